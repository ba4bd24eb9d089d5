package board

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/widgets"
)

const (
	mostLinked  = 3 // zones, on a board that still has room for a label between every pair
	linkGap     = 92
	titleHeight = 25
	nameHeight  = 15
	mostTidied  = 40 // tokens in a zone whose arrows are still untangled
)

// arrange sets the zones out in columns, and gives the crowded ones more room.
func arrange(b widgets.Box, crowds []int) []widgets.Box {
	n := len(crowds)
	if n == 0 {
		return nil
	}
	across, gapX, gapY := min(4, (n+1)/2), float32(8), float32(8)
	if n <= mostLinked {
		across, gapX, gapY = min(2, n), linkGap, 28
	}
	need := func(crowd int) float32 { return 3 + float32(crowd) }
	columns, widths := make([][]float32, across), make([]float32, across)
	for c := range columns {
		for _, crowd := range crowds[c*n/across : (c+1)*n/across] {
			columns[c] = append(columns[c], float32(math.Sqrt(float64(need(crowd)))))
			widths[c] += need(crowd)
		}
		widths[c] = float32(math.Pow(float64(widths[c]), 0.7))
	}
	var boxes []widgets.Box
	for c, width := range share(b.W, gapX, widths) {
		column := b.CutLeft(width)
		b.CutLeft(gapX)
		for _, height := range share(column.H, gapY, columns[c]) {
			boxes = append(boxes, column.CutTop(height))
			column.CutTop(gapY)
		}
	}
	return boxes
}

// share divides a length by weights, less the gaps between the parts.
func share(length, gap float32, weights []float32) []float32 {
	var sum float32
	for _, w := range weights {
		sum += w
	}
	return view.Each(weights, func(w float32) float32 { return (length - gap*float32(len(weights)-1)) * w / sum })
}

// seat is where a token is drawn. A crowd leaves no room for names.
type seat struct{ disc, name widgets.Box }

// scale is a size of token, with the least room that each needs.
type scale struct{ disc, name, w, h float32 }

var scales = []scale{
	{36, nameHeight, 84, 66}, {32, nameHeight, 70, 54}, {28, nameHeight, 60, 47},
	{28, 0, 46, 42}, {26, 0, 40, 33}, {24, 0, 34, 27}, {22, 0, 26, 24},
}

// grid returns the seats of a zone, column by column, at the largest scale that holds n. Spare seats let arrows run clear.
func grid(b widgets.Box, n int) (seats []seat) {
	fits := func(sc scale) bool { return max(1, int(b.W/sc.w))*int(b.H/sc.h) >= n }
	sc := scales[len(scales)-1]
	if at := slices.IndexFunc(scales, fits); at >= 0 {
		sc = scales[at]
	}
	for !fits(sc) && sc.disc > 4 {
		sc = scale{sc.disc * 0.9, 0, sc.w * 0.9, sc.h * 0.9}
	}
	most := max(1, int(b.W/sc.w))
	rows := max((n+most-1)/most, min(int(b.H/sc.h), (n+1)/2), 1)
	cols := min(most, (n+rows-1)/rows+min(1, n/3))
	w, h := min(b.W/float32(cols), 130), min(b.H/float32(rows), 90)
	area := b.Centre(w*float32(cols), h*float32(rows))
	for i := range cols * rows {
		cell := widgets.Box{X: area.X + float32(i/rows)*w, Y: area.Y + float32(i%rows)*h, W: w, H: h}.Centre(w-2, sc.disc+sc.name)
		disc := cell.CutTop(sc.disc).Centre(sc.disc, sc.disc)
		cell.Y += 3
		seats = append(seats, seat{disc, cell})
	}
	return seats
}

// seatAll seats the party from the left of each zone and the others from the right, and then untangles the arrows.
func seatAll(board view.Board, boxes []widgets.Box) []seat {
	seats := make([]seat, len(board.Tokens))
	for z, b := range boxes {
		var party, others []int
		for i, token := range board.Tokens {
			if token.Zone == z && token.Side == view.Party {
				party = append(party, i)
			} else if token.Zone == z {
				others = append(others, i)
			}
		}
		n := len(party) + len(others)
		if n == 0 {
			continue
		}
		b.CutTop(titleHeight - 2)
		free := grid(b.Inset(4, 3), n)
		spare := slices.Repeat([]int{nobody}, len(free)-n)
		plan := seating{seats: free, sitters: slices.Concat(party, spare, others), arrows: board.Arrows}
		if n <= mostTidied {
			plan.untangle()
		}
		for at, token := range plan.sitters {
			if token != nobody {
				seats[token] = free[at]
			}
		}
	}
	return seats
}

const nobody = -1

// seating is who sits where in one zone.
type seating struct {
	seats   []seat
	sitters []int // a token for each seat, or nobody
	arrows  []view.Arrow
}

// tangle grows with the length of the zone's arrows, and much more with each token that one runs over.
func (p *seating) tangle() (sum float32) {
	for _, a := range p.arrows {
		from, to := slices.Index(p.sitters, a.From), slices.Index(p.sitters, a.To)
		start, end := centre(p.seats[from].disc), centre(p.seats[to].disc)
		sum += span(start, end)
		if start.X == end.X { // short, and through a name
			sum += 2 * p.seats[from].disc.W
		}
		for at, seat := range p.seats {
			if p.sitters[at] != nobody && at != from && at != to && crosses(start, end, seat.disc) {
				sum += 300
			}
		}
	}
	return sum
}

func crosses(from, to fyne.Position, disc widgets.Box) bool {
	c, length := centre(disc), max(1, span(from, to))
	ahead := ((c.X-from.X)*(to.X-from.X) + (c.Y-from.Y)*(to.Y-from.Y)) / length
	return ahead > 0 && ahead < length && span(c, along(from, to, ahead, 0)) < disc.W/2+3
}

// untangle swaps seats where that clearly helps, so that tokens mostly stay where the GM last saw them.
func (p *seating) untangle() {
	p.arrows = slices.DeleteFunc(slices.Clone(p.arrows), func(a view.Arrow) bool {
		return !slices.Contains(p.sitters, a.From) || !slices.Contains(p.sitters, a.To)
	})
	least := p.tangle()
	for _, a := range slices.Concat(p.arrows, p.arrows) {
		for _, token := range []int{a.From, a.To} {
			from := slices.Index(p.sitters, token)
			best := from
			for to := range p.sitters {
				p.swap(from, to)
				if now := p.tangle(); now < least-1.6*p.seats[to].disc.W || best != from && now < least {
					best, least = to, now
				}
				p.swap(from, to)
			}
			p.swap(from, best)
		}
	}
}

func (p *seating) swap(a, b int) { p.sitters[a], p.sitters[b] = p.sitters[b], p.sitters[a] }

// shortName drops words from the front until a name fits, which keeps a copy's number.
func shortName(name string, width float32) string {
	words := strings.Fields(name)
	for len(words) > 1 && look.Key.Width(strings.Join(words, " ")) > width && strings.Trim(words[1], "0123456789") != "" {
		words = words[1:]
	}
	return strings.Join(words, " ")
}
