package pieces

import (
	"strings"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/sketch"
)

// Offered returns the button for an offer. One that cannot be done is dimmed, with the reason.
func Offered(o view.Offer) sketch.Button {
	b := sketch.Button{Label: o.Label, Key: o.Key, Hint: o.Hint, Dim: o.Why != nil, Ticked: o.Tick}
	if o.Why != nil {
		b.Label, b.Hint = Undotted(b.Label)+": "+o.Why.Error(), ""
	}
	return b
}

// Undotted drops the dots that say that a label leads to a menu or a form.
func Undotted(label string) string { return strings.TrimSuffix(label, "…") }

// NewOfferButton returns a button that takes an offer.
func NewOfferButton(host Host, b sketch.Button, o view.Offer) *sketch.Spot {
	var spot *sketch.Spot
	spot = b.New(host, func() { host.Take(o, spot) })
	if o.Why != nil {
		spot.Tip = Sentence(o.Why)
	}
	return spot
}

// AddingPlaceholder says what to type to add someone. The example is empty unless the system takes typed lines.
func AddingPlaceholder(example string) string {
	if example == "" {
		return "A name or a tag, or a count first: 5 bandit"
	}
	return "Type someone in: " + example
}
