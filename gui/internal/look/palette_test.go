package look

import (
	"image/color"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

// contrast is the ratio of WCAG 2.
func contrast(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(v uint8) float64 {
			if f := float64(v) / 255; f > 0.04045 {
				return math.Pow((f+0.055)/1.055, 2.4)
			}
			return float64(v) / 255 / 12.92
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestTextStandsOutInBothThemes(t *testing.T) {
	for _, light := range []bool{true, false} {
		Use(light)
		strong := []color.NRGBA{Gold, Red, Green, Violet, Blue, Teal, Muted}
		for _, back := range []color.NRGBA{Desk, Well, Panel, Card, Raised, Felt} {
			for _, text := range append(strong, Text, Faint) {
				assert.GreaterOrEqual(t, contrast(text, back), 4.5, "%v on %v", text, back)
			}
		}
		for _, back := range append(strong, Bone) {
			assert.GreaterOrEqual(t, contrast(Ink, back), 4.5, "ink on %v", back)
			assert.GreaterOrEqual(t, contrast(Text, Wash(back)), 4.5, "text on a wash of %v", back)
		}
	}
}
