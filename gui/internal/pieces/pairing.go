package pieces

import (
	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/sketch"
)

// Challenger is a fighter who is being dragged onto an opponent.
type Challenger struct {
	who     view.ID
	side    view.Side
	pairing view.Pairing
	clicked bool
}

// Clicked is the challenger after a click, when a second click picks an opponent. It never picks an ally.
func (c Challenger) Clicked() Challenger {
	c.clicked = true
	return c
}

// NewChallenger returns a patch that drags a fighter onto an opponent. A click on it lists the opponents.
func NewChallenger(host Host, face view.Face, pairing view.Pairing) *sketch.Handle {
	const ghostSize = 48
	var handle *sketch.Handle
	paint := func(s *sketch.Sketch, b sketch.Box) {
		if handle.Hovered {
			s.Rect(b, 9, look.None, look.Gold)
		}
	}
	payload := Challenger{who: face.ID, side: face.Side, pairing: pairing}
	handle = sketch.NewHandle(host, "Pair "+face.Name, payload, paint, func() { host.Take(pairing.Menu, handle) })
	handle.Glows = true
	handle.Ghost = func(s *sketch.Sketch, b sketch.Box) { Token(s, b, face, false) }
	handle.GhostSize = fyne.NewSquareSize(ghostSize)
	return handle
}

// Landings returns the place of one opponent, or none if that is the challenger or one of the fallen.
func (c Challenger) Landings(host Host, b sketch.Box, opponent view.Face) []sketch.Landing {
	if opponent.ID == c.who || opponent.Fallen || c.clicked && opponent.Side == c.side {
		return nil
	}
	offer := c.pairing.Against(opponent.ID)
	hint := Joined(": ", offer.Label, offer.Hint)
	if offer.Why != nil {
		hint = offer.Why.Error()
	}
	return []sketch.Landing{{Box: b, Hint: hint, Drop: func() { host.Take(offer, nil) }}}
}
