package widgets

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Rows is a scrolling list of rows of any height, of which only those in sight
// are drawn. Fyne's List would take the keyboard, and hides where its rows are.
type Rows struct {
	Drawn
	count  func() int
	row    func(s *Sketch, i int, b Box) float32
	scroll *container.Scroll
	sheet  *Drawn
	tops   []float32 // of each row, and then the bottom of the last
	atEnd  bool
}

// NewRows returns a list. row draws one in a box of no height and returns the height that it took; to measure, it gets a nil Sketch.
func NewRows(count func() int, row func(s *Sketch, i int, b Box) float32) *Rows {
	r := &Rows{count: count, row: row, tops: []float32{0}}
	r.sheet = NewDrawn(func(s *Sketch, b Box) {
		first, end := r.InSight()
		for i := first; i < end; i++ {
			r.row(s, i, Box{Y: r.tops[i], W: b.W})
		}
	})
	r.scroll = container.NewVScroll(r.sheet)
	r.scroll.OnScrolled = func(fyne.Position) { r.sheet.Refresh() }
	r.Extend(r, r.paint)
	return r
}

func (r *Rows) paint(s *Sketch, b Box) {
	r.tops = r.tops[:1]
	for i := range r.count() {
		r.tops = append(r.tops, r.tops[i]+r.row(nil, i, Box{W: b.W}))
	}
	total, size := r.zoom*r.tops[len(r.tops)-1], r.Size()
	r.sheet.Least.Height, r.sheet.zoom = total, r.zoom
	if r.atEnd {
		r.scroll.Offset.Y = total
	}
	r.scroll.Offset.Y = max(0, min(r.scroll.Offset.Y, total-size.Height))
	r.sheet.Resize(fyne.NewSize(size.Width, max(total, size.Height)))
	s.Place(r.scroll, b)
	r.scroll.Refresh()
	r.sheet.Refresh()
}

// InSight returns the first row that can be seen, and the one after the last.
func (r *Rows) InSight() (first, end int) {
	rows, top := min(len(r.tops)-1, r.count()), r.scroll.Offset.Y
	return sort.Search(rows, func(i int) bool { return r.zoom*r.tops[i+1] > top }),
		sort.Search(rows, func(i int) bool { return r.zoom*r.tops[i] >= top+r.Size().Height })
}

// Where returns a row's place, measured from the top of what can be seen.
func (r *Rows) Where(i int) Box {
	return Box{0, r.tops[i] - r.scroll.Offset.Y, r.Size().Width, r.tops[i+1] - r.tops[i]}
}

// Reveal scrolls just far enough to show a row, and its top if it is too tall.
func (r *Rows) Reveal(i int) {
	if i < 0 || i+1 >= len(r.tops) {
		return
	}
	r.scroll.Offset.Y = min(r.zoom*r.tops[i], max(r.scroll.Offset.Y, r.zoom*r.tops[i+1]-r.Size().Height))
	r.scroll.Refresh()
	r.sheet.Refresh()
}

// KeepAtEnd says whether the list shows its last row whenever it is drawn afresh.
func (r *Rows) KeepAtEnd(on bool) { r.atEnd = on }

// Page scrolls by most of the list's height, down for 1 and up for -1.
func (r *Rows) Page(direction float32) {
	r.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -direction*0.8*r.Size().Height)})
}
