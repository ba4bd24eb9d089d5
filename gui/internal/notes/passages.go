package notes

import (
	"strings"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/sketch"
)

// passage cuts a passage off the top of a box.
func (r *reader) passage(s *sketch.Sketch, outer *sketch.Box, p *view.Passage, font look.Font) {
	b := *outer
	if p.Depth > 0 {
		indent := r.sized(26, 22)
		b.CutLeft(min(float32(p.Depth-1)*indent, b.W/2))
		margin := b.CutLeft(max(indent, font.Width(p.Marker)+8))
		margin.H = r.lineHeight(font)
		r.marker(s, margin, b, p, font)
	}
	if p.Box != nil && p.Box.Ticked {
		font.Color = look.Muted
	}
	switch p.Kind {
	case view.HeadingPassage:
		r.write(s, &b, p.Spans, r.headingFont(p.Level))
	case view.QuotationPassage:
		r.quotation(s, &b, p)
	case view.CodePassage:
		r.framed(s, &b, func(s *sketch.Sketch, b *sketch.Box) { r.write(s, b, p.Spans, font) })
	case view.RulePassage:
		s.Rect(b.CutTop(9).Centre(b.W, 1), 0, look.Edge, look.None)
	case view.GridPassage:
		r.grid(s, &b, p.Cells, font)
	case view.PicturePassage:
		r.picture(s, &b, p)
	case view.FightPassage:
		r.fights[p.Link.To].paint(s, &b)
	default:
		r.write(s, &b, p.Spans, font)
	}
	outer.CutTop(b.Y - outer.Y)
}

func (r *reader) headingFont(level int) look.Font {
	font := r.body().Strong()
	font.Serif = true
	font.Size += max(0, r.sized(float32(10-3*level), float32(3-level)))
	return font
}

// marker draws the bullet, the number or the checkbox of an item. A click on the item's first line ticks it too.
func (r *reader) marker(s *sketch.Sketch, b, item sketch.Box, p *view.Passage, font look.Font) {
	if s == nil {
		return
	}
	if p.Box == nil {
		s.Text(b.Inset(2, 0), p.Marker, font.In(look.Muted))
		return
	}
	var spot *sketch.Spot
	spot = sketch.NewSpot(r, wordsIn(p.Spans), func(s *sketch.Sketch, b sketch.Box) {
		side := r.sized(16, 14)
		box := b.CutLeft(side+2).Centre(side, side)
		switch {
		case p.Box.Ticked:
			s.Rect(box, 4, look.Green, look.None)
			s.Icon(box.Inset(1, 1), "tick", look.Ink)
		case spot.Hovered:
			s.Frame(box, 4, look.Raised, look.Gold, 1.5)
		default:
			s.Frame(box, 4, look.None, look.Muted, 1.2)
		}
	}, func() { r.Do(p.Box.Toggle) })
	spot.Glows = true
	b.W += min(item.W, r.flowOf(p.Spans, font, item.W).width)
	s.Place(spot, b)
}

func wordsIn(spans []view.TextSpan) string {
	written := strings.Join(view.Each(spans, func(s view.TextSpan) string { return s.Text }), "")
	return strings.Join(strings.Fields(written), " ")
}

// framed cuts a card with something in it off the top of a box, and returns the card.
func (r *reader) framed(s *sketch.Sketch, b *sketch.Box, inside func(*sketch.Sketch, *sketch.Box)) sketch.Box {
	pad := r.sized(12, 6)
	start := sketch.Box{X: b.X, Y: b.Y + pad, W: b.W}.Inset(r.sized(20, 10), 0)
	end := start
	inside(nil, &end)
	card := b.CutTop(end.Y - b.Y + pad)
	if s != nil {
		s.Rect(card, 8, look.Card, look.None)
		inside(s, &start)
	}
	return card
}

// quotation has its button beside the words where there is room, and else under them.
func (r *reader) quotation(s *sketch.Sketch, b *sketch.Box, p *view.Passage) {
	const roomy, buttonRoom = 520, 150
	font := r.body()
	font.Italic = true
	card := r.framed(s, b, func(s *sketch.Sketch, b *sketch.Box) {
		words, beside := *b, b.W >= roomy && p.Show != nil
		if beside {
			words.CutRight(buttonRoom)
		}
		if len(p.Spans) > 0 {
			r.write(s, &words, p.Spans, look.Small.Strong())
		}
		for i := range p.Inner {
			words.CutTop(r.gapBefore(p.Inner, i) / 2)
			r.passage(s, &words, &p.Inner[i], font)
		}
		height := r.sized(30, 26)
		if beside {
			b.CutTop(max(0, words.Y-b.Y-height))
		} else {
			b.CutTop(words.Y - b.Y + 2)
		}
		if p.Show != nil {
			row := b.CutTop(height)
			row.W += r.sized(8, 4)
			r.showButton(s, row, p)
		}
	})
	s.Rect(card.CutLeft(r.sized(4, 3)), 2, look.Gold, look.None)
}

func (r *reader) showButton(s *sketch.Sketch, row sketch.Box, p *view.Passage) {
	if s == nil {
		return
	}
	face := sketch.Button{Label: "Show players", Ticked: p.Up}
	if p.Up {
		face.Label = "Take down"
	}
	if !r.compact && p == r.nextToShow() {
		face.Key = "S"
	}
	button(s, r, &row, face, func(*sketch.Spot) { r.Do(p.Show) })
}

// nextToShow is what the key puts up or takes down: what is up, or else the first that is in sight.
func (r *reader) nextToShow() (next *view.Passage) {
	first, end := r.InSight()
	for i := end - 1; i >= first; i-- {
		if p := &r.doc.Passages[i]; p.Show != nil && (next == nil || !next.Up) {
			next = p
		}
	}
	return next
}

const cellPad = 8

// grid gives each column what it needs, and has the widest share what is left.
func (r *reader) grid(s *sketch.Sketch, b *sketch.Box, rows [][][]view.TextSpan, font look.Font) {
	fontOfRow := func(i int) look.Font {
		if i == 0 {
			return font.Strong().In(look.Muted)
		}
		return font
	}
	needs := make([]float32, len(rows[0]))
	for i, row := range rows {
		for column, cell := range row {
			needs[column] = max(needs[column], r.flowOf(cell, fontOfRow(i), b.W).width+2*cellPad+1)
		}
	}
	widths := sketch.ShareWidth(needs, b.W)
	for i, row := range rows {
		rest, bottom := *b, b.Y
		for column, cell := range row {
			inside := rest.CutLeft(widths[column]).Inset(cellPad, 2)
			r.write(s, &inside, cell, fontOfRow(i))
			bottom = max(bottom, inside.Y+2)
		}
		b.CutTop(bottom - b.Y)
		if line := b.CutTop(1); s != nil && r.inSight(line) {
			s.Rect(line, 0, look.Edge, look.None)
		}
	}
}
