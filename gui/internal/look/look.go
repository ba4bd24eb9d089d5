// Package look is the app's colours, type and icons.
package look

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"image/color"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/icons"
)

// Fade returns a colour that lets some of what is behind it through.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

// Mix returns the colour that lies a share of the way from a to b.
func Mix(a, b color.NRGBA, share float32) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8(float32(x) + share*(float32(y)-float32(x))) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
}

// Wash returns a strong colour toned down so far that Text can be read on it.
func Wash(c color.NRGBA) color.NRGBA { return Mix(c, Desk, 0.62) }

// Side returns the colour of a side.
func Side(side view.Side) color.NRGBA {
	switch side {
	case view.Party:
		return Blue
	case view.Foes:
		return Red
	case "":
		return Muted
	}
	hash := fnv.New32a()
	hash.Write([]byte(side))
	return []color.NRGBA{Green, Violet, Teal}[hash.Sum32()%3]
}

// Tone returns the colour of a tone.
func Tone(tone view.Tone) color.NRGBA {
	return map[view.Tone]color.NRGBA{view.Neutral: Muted, view.Red: Red, view.Green: Green, view.Violet: Violet, view.Blue: Blue, view.Gold: Gold}[tone]
}

// Font is a size, a weight and a colour.
type Font struct {
	Size  float32
	Bold  bool
	Color color.NRGBA
}

// In returns the font in another colour.
func (f Font) In(c color.NRGBA) Font {
	f.Color = c
	return f
}

// Strong returns the font in bold.
func (f Font) Strong() Font {
	f.Bold = true
	return f
}

// Width measures a text.
func (f Font) Width(text string) float32 {
	return fyne.MeasureText(text, f.Size, fyne.TextStyle{Bold: f.Bold}).Width
}

// Line is the height of one line.
func (f Font) Line() float32 { return float32(int(f.Size*1.4 + 0.5)) }

// Icon returns one of the app's icons in a colour.
func Icon(name string, c color.NRGBA) fyne.Resource {
	svg, err := icons.Files.ReadFile(name + ".svg")
	if err != nil {
		panic(err)
	}
	hex := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	return fyne.NewStaticResource(name+hex+".svg", bytes.ReplaceAll(svg, []byte("currentColor"), []byte(hex)))
}
