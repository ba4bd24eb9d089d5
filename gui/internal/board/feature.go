package board

import (
	"strings"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/sketch"
)

func featureFont() look.Font { return look.Key.In(look.Teal) }

// paintFeature writes the feature beside the zone's name, or else wherever the zone has room for all of it.
// In a zone that is too full for that, it gives up words before the modifier.
func (m *Map) paintFeature(s *sketch.Sketch, i int, heading sketch.Box) {
	z, font := m.view.Zones[i], featureFont()
	heading.CutRight(5)
	var lines []string
	var b sketch.Box
	if font.Width(z.Feature) > heading.W {
		lines, b = m.roomForText(m.zones[i], z.Feature, font)
	}
	if lines == nil {
		text := shortFeature(z, heading.W)
		b = heading.CutRight(font.Width(text) + 1)
		s.Text(b, text, font)
	}
	rest := b
	for _, line := range lines {
		s.Text(rest.CutTop(nameHeight), line, font)
	}
	m.taken = append(m.taken, b)
	if !m.editing {
		var spot *sketch.Spot
		spot = sketch.NewSpot(m.host, "Feature of "+z.Name, paintNothing, func() { m.host.Take(z.Menu, spot) })
		spot.Tip = z.Feature
		s.Place(spot, b)
	}
}

// shortFeature cuts a feature's words to fit a width. Its modifier stays whole, and a mark stands for nothing at all.
func shortFeature(z view.Zone, width float32) string {
	font := featureFont()
	if font.Width(z.Feature) <= width {
		return z.Feature
	}
	words := sketch.Fit(z.FeatureWords, font, width-font.Width(z.Modifier))
	if text := strings.TrimSpace(words + z.Modifier); text != "" && font.Width(text) <= width+8 {
		return text
	}
	return "•"
}

// roomForText wraps a text into a clear part of a zone, as wide and as high up as it can. It gives no lines if
// there is none.
func (m *Map) roomForText(zone sketch.Box, text string, font look.Font) ([]string, sketch.Box) {
	const step, leastWidth = 4, 60
	floor := zone.Inset(9, 3)
	floor.CutTop(titleHeight - 4)
	for _, share := range []float32{1, 0.66, 0.5} {
		if floor.W*share < leastWidth {
			break
		}
		lines := sketch.Wrap(text, font, floor.W*share)
		b := sketch.Box{H: float32(len(lines)) * nameHeight}
		for _, line := range lines {
			b.W = max(b.W, font.Width(line)+1)
		}
		for b.Y = floor.Y; b.Y+b.H <= floor.Y+floor.H; b.Y += step {
			for _, b.X = range []float32{floor.X, floor.X + floor.W - b.W} {
				if m.isClear(b) {
					return lines, b
				}
			}
		}
	}
	return nil, sketch.Box{}
}
