package prep

import (
	"image/color"
	"strings"

	"gmscreen/engine"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

const lineHeight = 54

// line is a row of a page's list.
type line struct {
	name, about string
	who         *engine.Block // for a token
	tint        color.NRGBA   // of about, if it is not the usual
	dim, chosen bool
	paintAbout  func(*sketch.Sketch, sketch.Box) // in place of about, if it is set
}

// list is the rows at the left of a page, of which only those in sight are made.
type list struct {
	*sketch.Rows
	count  func() int
	choose func(i int)
}

// newList returns a list. heading gives the title that stands above a row, if any.
func newList(p *Screen, count func() int, heading func(int) string, at func(int) line, choose func(int)) *list {
	row := func(s *sketch.Sketch, i int, b sketch.Box) float32 {
		top := b.Y
		if title := heading(i); title != "" && (i == 0 || title != heading(i-1)) {
			s.Text(b.CutTop(30).Inset(8, 0), strings.ToUpper(title), look.Caption)
		}
		if place := b.CutTop(lineHeight); s != nil {
			tapped := func() { p.Leave(func() { choose(min(i, count()-1)) }) }
			s.Place(at(i).spot(p, tapped), place.Inset(1, 2))
		}
		return b.Y - top
	}
	return &list{Rows: sketch.NewRows(count, row), count: count, choose: choose}
}

func noHeading(int) string { return "" }

// move chooses the row some steps from another.
func (l *list) move(from, by int) {
	if l.count() > 0 {
		to := min(max(from+by, 0), l.count()-1)
		l.choose(to)
		l.Reveal(to)
	}
}

func (l line) spot(host pieces.Host, tapped func()) *sketch.Spot {
	var spot *sketch.Spot
	spot = sketch.NewSpot(host, l.name, func(s *sketch.Sketch, b sketch.Box) {
		if l.chosen {
			s.Frame(b, 8, look.Card, look.Gold, 1.5)
		} else if spot.Hovered {
			s.Rect(b, 8, look.Card, look.None)
		}
		b = b.Inset(10, 6)
		if l.who != nil {
			pieces.Token(s, b.CutLeft(30).Centre(30, 30), l.who.Face(), l.dim)
			b.CutLeft(10)
		}
		name, about := look.Font{Size: look.Body.Size + 1, Bold: true, Color: look.Text}, look.Small
		if l.tint != look.None {
			about.Color = l.tint
		}
		if name.Width(l.name) > b.W || about.Width(l.about) > b.W {
			spot.Tip = strings.TrimSpace(l.name + "\n" + l.about)
		}
		s.Text(b.CutTop(20), l.name, name)
		if l.paintAbout != nil {
			l.paintAbout(s, b)
		} else {
			s.Text(b, l.about, about)
		}
	}, tapped)
	spot.Glows = true
	return spot
}
