package pieces

import (
	"slices"
	"strings"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/sketch"
)

// Odds draws a bar that the outcomes share by their chances, with the first and the last named at its ends.
// The faces are those whose names may be shortened.
func Odds(s *sketch.Sketch, host Host, b sketch.Box, shares []view.Share, faces []view.Face) {
	rest := b
	for _, share := range shares {
		if width := b.W * float32(share.Chance); width >= 1 {
			s.Rect(rest.CutLeft(width), 5, look.Wash(look.Side(share.Side)), look.None)
		}
	}
	knockout(s, b, shares[0], false)
	knockout(s, b, shares[len(shares)-1], true)
	nameShares(s, b, shares, faces)
	s.Tip(host, b, strings.Join(view.Each(shares, shareInFull), "\n"))
}

func shareInFull(share view.Share) string {
	text := share.Label + " " + view.Percent(share.Chance)
	switch share.Out.Chance {
	case 0:
		return text
	case share.Chance: // every win does it
		return text + ", enough " + share.Out.Label
	}
	return text + ", and " + view.Percent(share.Out.Chance) + " " + share.Out.Label
}

// shareLabel says as much of a share as fits on its own part of a bar. Names are shortened first, then words give way
// to figures, and the chance is the last to stay. The bar's tip has it all.
// A label as short as "Graze 6%" is always whole, and the label at the other end leaves it that room.
func shareLabel(share view.Share, barWidth float32, faces []view.Face) string {
	const margins, shortLabel = 14, 76
	if share.Chance == 0 {
		return ""
	}
	chance := view.Percent(share.Chance)
	wordings := []string{shareInFull(share)}
	if share.Out.Chance > 0 {
		figures := chance + ", knockout " + view.Percent(share.Out.Chance)
		if share.Out.Chance == share.Chance {
			figures = chance + ", by knockout"
		}
		wordings = append(wordings, share.Label+" "+figures, figures, share.Label+" "+chance)
	}
	room := max(shortLabel, min(barWidth*float32(share.Chance), barWidth-shortLabel-margins)-margins)
	for _, wording := range wordings {
		if short, fits := ShortenNames(wording, faces, look.Body.Strong(), room); fits {
			return short
		}
	}
	return chance
}

// knockout marks the part of the bar in which someone is taken out, from the left end or from the right.
func knockout(s *sketch.Sketch, bar sketch.Box, share view.Share, fromRight bool) {
	strip, width := bar.CutBottom(4), bar.W*float32(share.Out.Chance)
	if width < 1 {
		return
	}
	if fromRight {
		strip.CutLeft(strip.W - width)
	}
	s.Rect(strip.CutLeft(width), 2, look.Side(share.Side), look.None)
}

// hasTie reports whether the shares are a win, a tie that can happen, and a loss.
func hasTie(shares []view.Share) bool { return len(shares) == 3 && shares[1].Chance > 0 }

func nameShares(s *sketch.Sketch, bar sketch.Box, shares []view.Share, faces []view.Face) {
	if hasTie(shares) { // if a side cannot win, the tie lies at that end and is named there
		shares = slices.DeleteFunc(slices.Clone(shares), func(share view.Share) bool { return share.Chance == 0 })
	}
	font, room := look.Body.Strong(), bar.Inset(12, 0)
	first := s.Text(room, shareLabel(shares[0], bar.W, faces), font)
	if len(shares) > 1 {
		room.CutRight(s.Right(room, shareLabel(shares[len(shares)-1], bar.W, faces), font))
	}
	room.CutLeft(first)
	if hasTie(shares) {
		middle := bar.X + bar.W*float32(shares[0].Chance+shares[1].Chance/2)
		nameTie(s, room.Inset(8, 0), shares[1], middle)
	}
}

// nameTie writes a label over the middle of a share, which is most often narrower than that. If the sides' labels
// leave no room there, it writes the chance alone, or nothing.
func nameTie(s *sketch.Sketch, room sketch.Box, tie view.Share, middle float32) {
	font := look.Small.In(look.Text)
	half := min(middle-room.X, room.X+room.W-middle)
	room.X, room.W = middle-half, 2*half
	for _, label := range []string{shareInFull(tie), view.Percent(tie.Chance)} {
		if font.Width(label) <= room.W {
			s.Centred(room, label, font)
			return
		}
	}
}
