package sketch

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
)

// Box is a rectangle to draw in. Its Cut methods take a strip off it and return that strip.
type Box struct{ X, Y, W, H float32 }

// At is a point.
func At(x, y float32) fyne.Position { return fyne.NewPos(x, y) }

// BoxOf returns where an object is in its window.
func BoxOf(o fyne.CanvasObject) Box {
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(o)
	return Box{X: at.X, Y: at.Y, W: o.Size().Width, H: o.Size().Height}
}

// Inset returns the box with a margin taken off each side.
func (b Box) Inset(x, y float32) Box { return Box{X: b.X + x, Y: b.Y + y, W: b.W - 2*x, H: b.H - 2*y} }

// Centre returns a box of the given size in the middle of b.
func (b Box) Centre(w, h float32) Box { return b.Inset((b.W-w)/2, (b.H-h)/2) }

// Holds reports whether a point is in the box.
func (b Box) Holds(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

// Overlaps reports whether two boxes share more than an edge.
func (b Box) Overlaps(other Box) bool {
	return b.X < other.X+other.W && other.X < b.X+b.W && b.Y < other.Y+other.H && other.Y < b.Y+b.H
}

// CutTop takes a strip off the top.
func (b *Box) CutTop(h float32) Box {
	b.Y, b.H = b.Y+h, b.H-h
	return Box{X: b.X, Y: b.Y - h, W: b.W, H: h}
}

// CutBottom takes a strip off the bottom.
func (b *Box) CutBottom(h float32) Box {
	b.H -= h
	return Box{X: b.X, Y: b.Y + b.H, W: b.W, H: h}
}

// CutLeft takes a strip off the left.
func (b *Box) CutLeft(w float32) Box {
	b.X, b.W = b.X+w, b.W-w
	return Box{X: b.X - w, Y: b.Y, W: w, H: b.H}
}

// CutRight takes a strip off the right.
func (b *Box) CutRight(w float32) Box {
	b.W -= w
	return Box{X: b.X + b.W, Y: b.Y, W: w, H: b.H}
}

// Columns splits the box into n of equal width, a gap apart.
func (b Box) Columns(n int, gap float32) []Box {
	columns := make([]Box, n)
	w := (b.W - gap*float32(n-1)) / float32(n)
	for i := range columns {
		columns[i] = Box{X: b.X + float32(i)*(w+gap), Y: b.Y, W: w, H: b.H}
	}
	return columns
}

// ShareWidth gives each of some things the width that it needs. If they do not all fit in the room, the widest are cut
// to one width.
func ShareWidth(needs []float32, room float32) []float32 {
	most := float32(math.MaxFloat32)
	for i, need := range slices.Sorted(slices.Values(needs)) {
		if share := room / float32(len(needs)-i); need > share {
			most = share
			break
		}
		room -= need
	}
	widths := make([]float32, len(needs))
	for i, need := range needs {
		widths[i] = min(need, most)
	}
	return widths
}

// Flow lays things of one height out in rows, like words.
type Flow struct {
	Box       // X, Y and W bound it, and H is the height of a row
	Gap       float32
	used      float32
	fullLines int
}

// Next returns the place for a thing of width w, which is cut to fit a row.
func (f *Flow) Next(w float32) Box {
	w = min(w, f.W)
	if f.used > 0 && f.used+w > f.W {
		f.used, f.fullLines = 0, f.fullLines+1
	}
	f.used += w + f.Gap
	return Box{X: f.X + f.used - w - f.Gap, Y: f.Y + float32(f.fullLines)*(f.H+f.Gap), W: w, H: f.H}
}

// Height is what the rows so far take, with the gap below them.
func (f *Flow) Height() float32 {
	if f.used == 0 {
		return 0
	}
	return float32(f.fullLines+1) * (f.H + f.Gap)
}

func (b Box) times(by float32) Box { return Box{X: b.X * by, Y: b.Y * by, W: b.W * by, H: b.H * by} }

func (b Box) rounded() Box {
	round := func(v float32) float32 { return float32(math.Round(float64(v))) }
	return Box{X: round(b.X), Y: round(b.Y), W: round(b.W), H: round(b.H)}
}
