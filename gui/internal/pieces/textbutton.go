package pieces

import (
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/sketch"
)

// TextButton cuts a few words that can be clicked off the right of a row, and returns their spot.
func TextButton(
	s *sketch.Sketch, host sketch.Host, row *sketch.Box, label string, tapped func(*sketch.Spot),
) *sketch.Spot {
	var spot *sketch.Spot
	spot = sketch.NewSpot(host, label, func(s *sketch.Sketch, b sketch.Box) {
		if spot.Hovered {
			s.Rect(b, 6, look.Raised, look.None)
		}
		s.Centred(b, label, look.Small)
	}, func() { tapped(spot) })
	spot.Glows = true
	width := min(row.W, look.Small.Width(label)+14)
	s.Place(spot, row.CutRight(width).Centre(width, 24))
	return spot
}
