package editor

import (
	"fyne.io/fyne/v2/canvas"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/widgets"
)

// Token draws a character's portrait, or else their initials, in their side's colour.
func Token(s *widgets.Sketch, b widgets.Box, face view.Face, block *engine.Block, dim bool) {
	picture := block.Portrait()
	if picture == nil {
		s.Token(b, face, dim)
		return
	}
	s.Place(&canvas.Image{Image: picture, CornerRadius: b.H / 2}, b)
	s.Disc(b, look.None, look.Side(face.Side))
}
