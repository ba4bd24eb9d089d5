// Package look is the app's colours, type and icons.
package look

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"image/color"

	"fyne.io/fyne/v2"

	"gmscreen/engine/game"
	"gmscreen/icons"
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// The palette, from the back of the screen to the front.
var (
	Desk   = rgb(0x15161b)
	Well   = rgb(0x111217) // fields and chips
	Panel  = rgb(0x1e2027)
	Card   = rgb(0x272b35)
	Raised = rgb(0x333846) // under the pointer
	Edge   = rgb(0x414656)
	Felt   = rgb(0x18382c) // the pot

	Text  = rgb(0xeceef4)
	Muted = rgb(0xa6acbb)
	Faint = rgb(0x8f95a5) // what cannot be done
	Ink   = rgb(0x15161b) // on a bright colour
	Bone  = rgb(0xeceef4) // dice

	Gold   = rgb(0xf0bd4f)
	Red    = rgb(0xf27a6e)
	Green  = rgb(0x62cf94)
	Violet = rgb(0xb69cf6)
	Blue   = rgb(0x63a8f6)
	Teal   = rgb(0x5cd0d0)

	None = color.NRGBA{}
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

// Side returns the colour of a side.
func Side(side game.Side) color.NRGBA {
	switch side {
	case game.Party:
		return Blue
	case game.Foes:
		return Red
	case "":
		return Muted
	}
	hash := fnv.New32a()
	hash.Write([]byte(side))
	return []color.NRGBA{Green, Violet, Teal}[hash.Sum32()%3]
}

// Tone returns the colour of a tone.
func Tone(tone game.Tone) color.NRGBA {
	return map[game.Tone]color.NRGBA{game.Neutral: Muted, game.Red: Red, game.Green: Green, game.Violet: Violet, game.Blue: Blue, game.Gold: Gold}[tone]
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

// The type.
var (
	Large   = Font{20, true, Text}
	Title   = Font{16, true, Text}
	Body    = Font{13, false, Text}
	Small   = Font{12, false, Muted}
	Caption = Font{11, true, Muted} // panel headings, in capitals
	Key     = Font{11, false, Muted}
)

// Icon returns one of the app's icons in a colour.
func Icon(name string, c color.NRGBA) fyne.Resource {
	svg, err := icons.Files.ReadFile(name + ".svg")
	if err != nil {
		panic(err)
	}
	hex := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	return fyne.NewStaticResource(name+hex+".svg", bytes.ReplaceAll(svg, []byte("currentColor"), []byte(hex)))
}
