package zones

import (
	"math"
	"slices"

	"gmscreen/engine/view"
)

// The room that things take when a map is drawn at its usual size.
const (
	titleHeight            = 26
	seatWidth, seatHeight  = 68, 60 // a token with its name
	roomyWidth             = 88
	roomyHeight            = 72
	tokenWidth, edgeMargin = 36, 24
)

// mostSpaced is the crowd beyond which tokens are only kept off each other's very spot, which is quicker.
const mostSpaced = 60

// floor is the part of a zone that tokens stand on. It finds room for one more.
type floor struct {
	width, height float64
	crowd         int // with those who have no footing yet
	taken         []view.Footing
}

func (b *Board) floors() []*floor {
	shape := b.shape()
	across, down := shape.Scale(view.MapWidth, view.MapHeight)
	return view.Each(shape.Zones, func(z view.Zone) *floor {
		return &floor{
			width:  max(seatWidth, float64(z.Area.W)*across),
			height: max(seatHeight, float64(z.Area.H)*down-titleHeight),
		}
	})
}

// onFloor keeps a footing within bounds, and apart from nowhere.
func onFloor(at view.Footing) view.Footing {
	return view.Footing{Across: min(max(1, at.Across), view.FullFooting), Down: min(max(1, at.Down), view.FullFooting)}
}

func (f *floor) take(at view.Footing) view.Footing {
	at = onFloor(at)
	f.taken = append(f.taken, at)
	return at
}

func (f *floor) apart(a, b view.Footing) (x, y float64) {
	x, y = float64(a.Across-b.Across)*f.width, float64(a.Down-b.Down)*f.height
	return math.Abs(x) / view.FullFooting, math.Abs(y) / view.FullFooting
}

func (f *floor) distance(a, b view.Footing) float64 { return math.Hypot(f.apart(a, b)) }

// isClear reports whether every other token is at least so far to one side, or so far above or below.
func (f *floor) isClear(at view.Footing, across, down float64) bool {
	return !slices.ContainsFunc(f.taken, func(other view.Footing) bool {
		x, y := f.apart(at, other)
		return x < across && y < down
	})
}

// grid is seats in columns and rows.
type grid struct{ columns, rows int }

func (g grid) seats() int { return g.columns * g.rows }

func (g grid) seat(n int) view.Footing {
	return view.Footing{
		Across: (2*(n/g.rows) + 1) * view.FullFooting / (2 * g.columns),
		Down:   (2*(n%g.rows) + 1) * view.FullFooting / (2 * g.rows),
	}
}

// grid returns the roomiest grid that seats the crowd.
func (f *floor) grid() grid {
	const plenty = 12
	g := grid{columns: int(f.width / roomyWidth), rows: int(f.height / roomyHeight)}
	if g.seats() < max(plenty, f.crowd) {
		g = grid{columns: int(f.width / seatWidth), rows: int(f.height / seatHeight)}
	}
	for g.seats() < f.crowd {
		g = f.finer(g)
	}
	return g
}

func (f *floor) finer(g grid) grid {
	if f.width/float64(g.columns+1) >= f.height/float64(g.rows+1) {
		g.columns++
	} else {
		g.rows++
	}
	return g
}

// free returns the free seat that is nearest to a wish, or else the widest gap. Seats fill up in columns.
func (f *floor) free(wish view.Footing) view.Footing {
	if f.crowd > mostSpaced {
		return f.anyFree()
	}
	g := f.grid()
	across, down := 0.8*f.width/float64(g.columns), 0.8*f.height/float64(g.rows)
	best, least := nowhere, math.Inf(1)
	for n := range g.seats() {
		x, y := f.apart(g.seat(n), wish)
		if far := 4*x + y; far < least && f.isClear(g.seat(n), across, down) {
			best, least = g.seat(n), far
		}
	}
	if best == nowhere {
		return f.widestGap()
	}
	return best
}

// widestGap is where the largest token would fit between the others and the zone's edge.
func (f *floor) widestGap() view.Footing {
	const fine, overhang = 8, 4
	g := grid{columns: int(f.width / fine), rows: int(f.height / fine)}
	best, widest := nowhere, -1.0
	for n := range g.seats() {
		at := g.seat(n)
		left, top := f.apart(at, view.Footing{})
		room := 2 * (min(left, f.width-left, top, f.height-top) + overhang)
		for _, other := range f.taken {
			if room <= widest {
				break
			}
			across, down := f.apart(at, other)
			room = min(room, max(across, down))
		}
		if room > widest {
			best, widest = at, room
		}
	}
	return best
}

func (f *floor) anyFree() view.Footing {
	g := f.grid()
	for n := range g.seats() {
		if at := g.seat((n + len(f.taken)) % g.seats()); !slices.Contains(f.taken, at) {
			return at
		}
	}
	return g.seat(0)
}

// step returns the footing that lies some way from another, and reports whether a token has room there.
func (f *floor) step(from view.Footing, x, y float64) (view.Footing, bool) {
	x += float64(from.Across) * f.width / view.FullFooting
	y += float64(from.Down) * f.height / view.FullFooting
	inside := x >= edgeMargin && x <= f.width-edgeMargin && y >= edgeMargin && y <= f.height-edgeMargin
	return view.Footing{Across: int(x / f.width * view.FullFooting), Down: int(y / f.height * view.FullFooting)}, inside
}

// near returns a footing itself unless another token is in the way, and then the nearest that is clear.
func (f *floor) near(wish view.Footing) view.Footing {
	const turns = 16
	if f.isClear(wish, tokenWidth*0.6, tokenWidth*0.6) {
		return wish
	}
	for out := 8.0; out <= 2*tokenWidth; out += 8 {
		for turn := range turns {
			y, x := math.Sincos(2 * math.Pi * float64(turn) / turns)
			if at, inside := f.step(wish, x*out, y*out); inside && f.isClear(at, tokenWidth, tokenWidth) {
				return at
			}
		}
	}
	return f.free(wish)
}

// besides are the places next to a token, in seats. Those at its sides are best, where an arrow crosses no name.
var besides = [][][2]float64{
	{{-1, 0}, {1, 0}},
	{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, -0.5}, {1, -0.5}, {-1, 0.5}, {1, 0.5}},
	{{0, -1}, {0, 1}},
}

// beside returns the place next to a foe that is nearest to where a token is now. It stays if it is next to them
// already, or if there is no room.
func (f *floor) beside(foe, now view.Footing) view.Footing {
	g := f.grid()
	across, down := min(roomyWidth, f.width/float64(g.columns)), min(roomyHeight, f.height/float64(g.rows))
	x, y := f.apart(foe, now)
	isNext := x < across*1.3 && y < down*1.3
	if isNext && y < down/3 {
		return now
	}
	for _, places := range besides {
		best, least := nowhere, math.Inf(1)
		for _, place := range places {
			at, inside := f.step(foe, place[0]*across, place[1]*down)
			if far := f.distance(at, now); inside && far < least && f.isClear(at, across*0.8, down*0.8) {
				best, least = at, far
			}
		}
		if best != nowhere {
			return best
		}
		if isNext {
			break
		}
	}
	return now
}
