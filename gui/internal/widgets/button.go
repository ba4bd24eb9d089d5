package widgets

import (
	"runtime"
	"strings"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
)

// Button is a label with its key.
type Button struct {
	Label, Key string
	Hint       string // after the label, in small type
	Primary    bool
	Dim        bool
	Ticked     bool
	Drops      bool // it opens a list of choices
}

const buttonPad = 10

// KeyName writes a key as this computer's keyboard has it.
func KeyName(key string) string {
	if runtime.GOOS == "darwin" {
		return strings.ReplaceAll(key, "Ctrl", "Cmd")
	}
	return key
}

func (b Button) font() look.Font {
	switch {
	case b.Dim:
		return look.Body.In(look.Faint)
	case b.Primary:
		return look.Font{Size: 14, Bold: true, Color: look.Ink}
	case b.Ticked:
		return look.Body.In(look.Gold)
	}
	return look.Body
}

// Width is what the button takes with nothing shortened.
func (b Button) Width() float32 {
	w := b.font().Width(b.Label) + 2*buttonPad + 1
	for _, small := range []string{KeyName(b.Key), b.Hint} {
		if small != "" {
			w += look.Key.Width(small) + buttonPad
		}
	}
	if b.Drops || b.Ticked {
		w += 18
	}
	return w
}

// New returns the button as a widget.
func (b Button) New(host Host, tapped func()) *Spot {
	var spot *Spot
	spot = NewSpot(host, b.Label, func(s *Sketch, box Box) {
		if b.Width() > box.W+1 && spot.Tip == "" {
			spot.Tip = b.Label
		}
		b.paint(s, box, spot.Hovered)
	}, tapped)
	spot.Glows = true
	return spot
}

func (b Button) paint(s *Sketch, box Box, hovered bool) {
	font, small := b.font(), look.Key
	switch {
	case b.Dim:
		s.Rect(box, 7, look.None, look.Raised)
		small.Color = look.Faint
	case b.Primary && hovered:
		s.Rect(box, 7, look.Mix(look.Gold, look.Text, 0.25), look.None)
	case b.Primary:
		s.Rect(box, 7, look.Gold, look.None)
	case hovered:
		s.Rect(box, 7, look.Raised, look.Muted)
	case b.Ticked:
		s.Rect(box, 7, look.Card, look.Gold)
	default:
		s.Rect(box, 7, look.Card, look.Edge)
	}
	if b.Primary && !b.Dim {
		small.Color = look.Ink
	}
	if b.Key == "" && b.Hint == "" && !b.Drops && !b.Ticked {
		s.Centred(box.Inset(4, 0), b.Label, font)
		return
	}
	box = box.Inset(buttonPad, 0)
	if b.Key != "" {
		box.CutRight(s.Right(box, KeyName(b.Key), small) + buttonPad - 2)
	}
	if b.Drops {
		s.Icon(box.CutRight(18).Centre(14, 14), "down", small.Color)
	} else if b.Ticked {
		s.Icon(box.CutLeft(18).Centre(14, 14), "tick", font.Color)
	}
	box.CutLeft(s.Text(box, b.Label, font) + buttonPad - 2)
	s.Text(box, b.Hint, small)
}

// Offered returns the button for an offer. One that cannot be done is dimmed, with the reason.
func Offered(o view.Offer) Button {
	b := Button{Label: o.Label, Key: o.Key, Hint: o.Hint, Dim: o.Why != nil, Ticked: o.Tick}
	if o.Why != nil {
		b.Label, b.Hint = Undotted(b.Label)+": "+Reason(o.Why), ""
	}
	return b
}

// Undotted drops the dots that say that a label leads to a menu or a form.
func Undotted(label string) string { return strings.TrimSuffix(label, "…") }

// Reason is the first part of an error: what is wrong, without the mend.
func Reason(err error) string {
	reason, _, _ := strings.Cut(err.Error(), ": ")
	return reason
}

// Sentence words an error for the screen.
func Sentence(err error) string {
	text := view.Capital(err.Error())
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	return text
}

// For returns the button as a widget that takes an offer.
func (b Button) For(host Host, o view.Offer) *Spot {
	var spot *Spot
	spot = b.New(host, func() { host.Take(o, spot) })
	if o.Why != nil {
		spot.Tip = Sentence(o.Why)
	}
	return spot
}
