package players

import (
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

// paintBlow draws the roll of a duel: one large die, and under it what it means.
func (st *Stage) paintBlow(s *sketch.Sketch, b sketch.Box, scale view.Scale) {
	event := st.shown.Event
	roller := event.Throws[0]
	b = b.Centre(b.W, min(b.H, 500))
	if roller.Words != "" {
		paintWrapped(s, b.CutBottom(64), "“"+roller.Words+"”", story(26).In(look.Muted))
	}
	call := b.CutBottom(128)
	switch {
	case len(roller.Dice) == 1:
		st.paintGreatDie(s, b, roller)
	case len(roller.Dice) == 0 && !roller.HasTotal:
		call.Y -= b.H / 2
	default:
		st.paintRoll(s, b.Centre(b.W, largestDie+gap), roller)
	}
	if event.Verdict == "" && len(event.Highlights) == 0 {
		paintScale(s, call.Centre(call.W, 70), scale)
		return
	}
	st.paintCall(s, call, event)
}

// paintCall writes the greatest highlight large, or else the verdict, and the rest on a line under it.
func (st *Stage) paintCall(s *sketch.Sketch, b sketch.Box, event view.Event) {
	if st.motion.outcome() == 0 {
		return
	}
	calls := view.Each(event.Highlights, func(h view.Highlight) string { return h.Title })
	if event.Verdict != "" && !slices.Contains(calls, event.Verdict) {
		calls = slices.Insert(calls, 0, event.Verdict)
	}
	last := len(calls) - 1
	rest := slices.Clone(calls[:last])
	font := headline(64).In(look.Side(event.Favours))
	if event.Favours == "" {
		font.Color = look.Text
	}
	if len(event.Highlights) > 0 {
		greatest := event.Highlights[len(event.Highlights)-1]
		font = headline(72).In(highlightColour(greatest.Kind))
		rest = append(rest, greatest.About)
	}
	title := b.CutTop(84)
	title.Y -= (1 - st.motion.outcome()) * 24
	paintCentred(s, title, strings.ToUpper(calls[last]), font)
	paintCentred(s, b, pieces.Dotted(rest...), story(32))
}

func (st *Stage) paintGreatDie(s *sketch.Sketch, b sketch.Box, th view.Throw) {
	now, size := st.motion.throw(th), float32(int(min(220, b.H-92)))
	disc, die := b.Centre(size, size), now.Dice[0]
	if all := st.shown.Event.Highlights; len(all) > 0 && st.motion.outcome() > 0 {
		paintRays(s, disc, st.motion.outcome(), highlightColour(all[len(all)-1].Kind))
	}
	if die.Face == 0 {
		paintDie(s, disc, die, th.Due)
		return
	}
	body := look.Bone
	if st.motion.isTumbling(th) {
		body = look.Faint
	}
	pieces.DieBody(s, disc, die.Sides, body, look.None)
	s.Centred(disc, fmt.Sprint(die.Face), figures(float32(int(size*0.46))).In(look.Ink))
	if now.HasTotal {
		sum := b.CutRight((b.W-size)/2-50).Centre(130, 120)
		s.Centred(sum.CutTop(40), fmt.Sprintf("%+d", now.Bonus), quiet(32))
		s.Centred(sum, fmt.Sprint(now.Total), figures(68))
	}
}

// paintScale shows what the die could mean. As on the GM's bar, the best is on the left, where the hero stands.
// A band has its rolls under it only if they fit, so that no two run together.
func paintScale(s *sketch.Sketch, b sketch.Box, scale view.Scale) {
	bar, font := b.CutTop(30), quiet(leastType)
	width, free := bar.W, bar.X+bar.W+2*gap // labels may stand left of free
	for _, span := range scale.Spans {
		colour, strength := look.Green, float32(span.Lead)
		if span.Lead < 0 {
			colour, strength = look.Red, -strength
		}
		band := bar.CutRight(width * float32(span.Chance))
		s.Rect(band.Inset(1, 0), 3, look.Mix(look.Edge, colour, strength/4), look.None)
		label := span.Rolls()
		under := sketch.Box{X: band.X, Y: b.Y, W: band.W, H: b.H}.Centre(font.Width(label)+1, b.H)
		if band.W >= under.W*0.75 && under.X+under.W <= free {
			s.Centred(under, label, font)
			free = under.X - gap
		}
	}
}
