package players

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

func highlightColour(kind view.HighlightKind) color.NRGBA {
	switch kind {
	case view.LimitUsed:
		return look.Violet
	case view.XRayLanded:
		return look.Teal
	case view.Mercy:
		return look.Green
	case view.FocusDestroyed, view.Fumble, view.MoraleBroken, view.Finish:
		return look.Red
	}
	return look.Gold
}

// merged has each title once, with all that it is about.
func merged(highlights []view.Highlight) (all []view.Highlight) {
	for _, h := range highlights {
		at := slices.IndexFunc(all, func(other view.Highlight) bool { return other.Title == h.Title })
		if at < 0 {
			all = append(all, h)
		} else if all[at].About != h.About {
			all[at].About += " · " + h.About
		}
	}
	return all
}

// paintHighlights calls out the rare things in an event, cutting their room off the top of a box. The first has its
// title in large letters. The line under it says what that is about, or else what came after it.
func (st *Stage) paintHighlights(s *sketch.Sketch, b *sketch.Box, highlights []view.Highlight) {
	all := merged(highlights)
	if len(all) == 0 {
		return
	}
	first, last := all[0], all[len(all)-1]
	title := b.CutTop(60)
	if shown := st.motion.highlight(highlights[0]); shown > 0 {
		title.Y -= (1 - shown) * 24
		paintCentred(s, title, strings.ToUpper(first.Title), headline(54).In(highlightColour(first.Kind)))
	}
	text, font := first.About, story(30)
	if len(all) > 1 {
		text = pieces.Joined(": ", last.Title, last.About)
		font = headline(30).In(highlightColour(last.Kind))
	}
	if text == "" {
		return
	}
	line := b.CutTop(38)
	if font.Width(text)*leastType/font.Size > line.W {
		line.H += b.CutTop(20).H
	}
	if st.motion.highlight(highlights[len(highlights)-1]) > 0 {
		paintWrapped(s, line, text, font)
	}
	b.CutTop(4)
}

// paintRays draws a burst around a disc. At a share of 1 it is whole.
func paintRays(s *sketch.Sketch, disc sketch.Box, share float32, c color.NRGBA) {
	const rays = 24
	x, y, inner := disc.X+disc.W/2, disc.Y+disc.H/2, disc.W/2+12
	for i := range rays {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / rays)
		outer := inner + share*float32(16+16*(i%2))
		from := sketch.At(x+inner*float32(cos), y+inner*float32(sin))
		s.Line(from, sketch.At(x+outer*float32(cos), y+outer*float32(sin)), 5, c)
	}
}
