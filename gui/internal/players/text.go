package players

import (
	"image/color"
	"strings"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/sketch"
)

// leastType can be read from across a room. Words that do not fit are shrunk no further, and then shortened.
const leastType = 22

func plain(size float32) look.Font { return look.Font{Size: size, Color: look.Text} }

func quiet(size float32) look.Font { return look.Font{Size: size, Color: look.Muted} }

func figures(size float32) look.Font { return look.Font{Size: size, Bold: true, Color: look.Text} }

// story is for sentences, and headline for names and calls.
func story(size float32) look.Font { return look.Font{Size: size, Serif: true, Color: look.Text} }

func headline(size float32) look.Font { return story(size).Strong() }

func nameFont(face view.Face, size float32) look.Font { return headline(size).In(colourOf(face)) }

func colourOf(face view.Face) color.NRGBA {
	if face.Fallen {
		return look.Faint
	}
	return look.Side(face.Side)
}

// shrunk makes a font as much smaller as a text needs to fit a width.
func shrunk(text string, font look.Font, width float32) look.Font {
	if whole := font.Width(text); whole > width {
		font.Size = max(leastType, float32(int(font.Size*width/whole)))
	}
	for font.Size > leastType && font.Width(text) > width {
		font.Size--
	}
	return font
}

// paintCentred writes one line in the middle of a box, as large as fits.
func paintCentred(s *sketch.Sketch, b sketch.Box, text string, font look.Font) {
	s.Centred(b, text, shrunk(text, font, b.W))
}

// lineOf is closer than the window's own lines, as suits large type.
func lineOf(font look.Font) float32 { return font.Size * 1.25 }

// paintWrapped writes a text in the middle of a box, in as large a font as lets all its lines in.
func paintWrapped(s *sketch.Sketch, b sketch.Box, text string, font look.Font) {
	lines := sketch.Wrap(text, font, b.W)
	for font.Size > leastType && float32(len(lines))*lineOf(font) > b.H {
		font.Size = max(leastType, font.Size-2)
		lines = sketch.Wrap(text, font, b.W)
	}
	if most := max(1, int(b.H/lineOf(font))); len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], " ")) // which is shortened
	}
	b = b.Centre(b.W, float32(len(lines))*lineOf(font))
	for _, line := range lines {
		s.Centred(b.CutTop(lineOf(font)), line, font)
	}
}

// paintTag writes a word on a pill, around the middle of a box.
func paintTag(s *sketch.Sketch, b sketch.Box, text string, fill, ink color.NRGBA) {
	font := figures(leastType).In(ink)
	b = b.Centre(font.Width(text)+18, 28)
	s.Disc(b, fill, look.None)
	s.Centred(b, text, font)
}

// paintRule draws a line with a diamond in its middle.
func paintRule(s *sketch.Sketch, b sketch.Box, c color.NRGBA) {
	const diamond = 9
	x, y := b.X+b.W/2, b.Y+b.H/2
	s.Line(sketch.At(b.X, y), sketch.At(x-3*diamond, y), 2, c)
	s.Line(sketch.At(x+3*diamond, y), sketch.At(b.X+b.W, y), 2, c)
	s.Line(sketch.At(x-diamond/2, y-diamond/2), sketch.At(x+diamond/2, y+diamond/2), diamond*1.2, c)
}

// mirror lays a row out from the left, or from the right.
type mirror bool

const (
	fromLeft  mirror = false
	fromRight mirror = true
)

func (m mirror) cut(b *sketch.Box, width float32) sketch.Box {
	if m == fromRight {
		return b.CutRight(width)
	}
	return b.CutLeft(width)
}

func (m mirror) text(s *sketch.Sketch, b sketch.Box, text string, font look.Font) float32 {
	if m == fromRight {
		return s.Right(b, text, font)
	}
	return s.Text(b, text, font)
}

// healthInWords is the figures of someone's health, or the word that stands in for them.
func healthInWords(health view.Health) string {
	if health.Word != "" || !health.Known() {
		return health.Word
	}
	return health.Figures()
}
