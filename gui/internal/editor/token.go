package editor

import (
	"cmp"

	"fyne.io/fyne/v2/canvas"

	"gmscreen/engine"
	"gmscreen/engine/game"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/widgets"
)

// Token draws a character's portrait, or else their initials, in their side's colour.
func Token(s *widgets.Sketch, b widgets.Box, c *game.Character, dim bool) {
	face := game.Face{Initials: c.Initials(), Side: cmp.Or(c.Side, game.Foes)}
	picture := engine.Portrait(c)
	if picture == nil {
		s.Token(b, face, dim)
		return
	}
	s.Place(&canvas.Image{Image: picture, CornerRadius: b.H / 2}, b)
	s.Disc(b, look.None, look.Side(face.Side))
}
