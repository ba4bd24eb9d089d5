package look

import (
	"bytes"
	"fmt"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"gmscreen/icons"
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

type drawing struct {
	name          string
	colour        color.NRGBA
	width, height int
}

// drawn is used on the window's goroutine only.
var drawn = map[drawing]image.Image{}

// IconPixels draws an icon. Fyne would read the SVG again for each new image, and then draw the whole window a second time.
func IconPixels(name string, c color.NRGBA, width, height int) image.Image {
	key := drawing{name, c, width, height}
	if drawn[key] == nil {
		icon, err := oksvg.ReadIconStream(bytes.NewReader(Icon(name, c).Content()))
		if err != nil {
			panic(err)
		}
		pixels := image.NewRGBA(image.Rect(0, 0, width, height))
		icon.SetTarget(0, 0, float64(width), float64(height))
		icon.Draw(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, pixels, pixels.Rect)), 1)
		drawn[key] = pixels
	}
	return drawn[key]
}
