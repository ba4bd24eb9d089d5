package logbook

import (
	"strings"

	"fyne.io/fyne/v2"

	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

const (
	pageWidth     = 640
	pageMargin    = 16
	titleHeight   = 44
	controlHeight = 32
	gap           = 6
)

// correctionPage is what the two pages of a correction share: a title, a middle that scrolls, and a foot that
// stays in sight.
type correctionPage struct {
	sketch.Drawn
	popover.HoldsKeyboard
	host    pieces.Host
	layer   *popover.Layer
	title   string
	body    func(s *sketch.Sketch, b *sketch.Box)
	foot    func(s *sketch.Sketch, b *sketch.Box)
	rows    *sketch.Rows
	trouble string            // with what was typed
	letters map[string]func() // what each key does, by its capital
}

func (p *correctionPage) setUp(self fyne.Widget, body, foot func(s *sketch.Sketch, b *sketch.Box)) {
	p.body, p.foot, p.letters = body, foot, map[string]func(){}
	p.rows = sketch.NewRows(func() int { return 1 }, func(s *sketch.Sketch, _ int, b sketch.Box) float32 {
		return heightOf(s, b, p.body)
	})
	p.Extend(self, p.paint)
}

// heightOf draws a part from the top of a box, within the margins, and returns how much it took.
func heightOf(s *sketch.Sketch, b sketch.Box, part func(*sketch.Sketch, *sketch.Box)) float32 {
	inside := b.Inset(pageMargin, 0)
	part(s, &inside)
	return inside.Y - b.Y
}

// Wants implements popover.Fitted.
func (p *correctionPage) Wants() fyne.Size {
	b := sketch.Box{W: pageWidth}
	return fyne.NewSize(pageWidth, titleHeight+heightOf(nil, b, p.body)+heightOf(nil, b, p.paintFoot)+1)
}

func (p *correctionPage) paint(s *sketch.Sketch, b sketch.Box) {
	head := b.CutTop(titleHeight).Inset(pageMargin, 0)
	back := sketch.Button{Label: "Back", Key: "Esc"}
	s.Place(back.New(p.host, p.layer.Back), head.CutRight(back.Width()).Inset(0, 9))
	head.CutRight(gap)
	s.Name(p.host, head, p.title, look.Body.Strong())
	heightOf(s, b.CutBottom(heightOf(nil, b, p.paintFoot)), p.paintFoot)
	s.Place(p.rows, b)
	p.rows.Refresh()
}

func (p *correctionPage) paintFoot(s *sketch.Sketch, b *sketch.Box) {
	b.CutTop(gap)
	if p.trouble != "" {
		s.Paragraph(b, p.trouble, look.Body.In(look.Red))
		b.CutTop(gap)
	}
	p.foot(s, b)
	b.CutTop(pageMargin - 2)
}

// refuse says what is wrong, and leaves all as it is.
func (p *correctionPage) refuse(err error) {
	p.trouble = pieces.Sentence(err)
	p.layer.Refresh()
	p.Refresh()
}

// press does what a letter does, and reports whether it has a use.
func (p *correctionPage) press(letter string) bool {
	do, found := p.letters[strings.ToUpper(letter)]
	if found {
		do()
	}
	return found
}

// newEntry returns a field for numbers. While it is empty, the buttons keep their letters.
func (p *correctionPage) newEntry(placeholder string) *sketch.Entry {
	field := sketch.NewEntry(placeholder)
	field.OnChanged = func(text string) {
		if _, isKey := p.letters[strings.ToUpper(text)]; isKey {
			field.SetText("")
			p.press(text)
		}
	}
	return field
}

// turnPage handles the keys that mean the same on both pages, and reports whether it was one.
func (p *correctionPage) turnPage(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyEscape:
		p.layer.Back()
	case fyne.KeyPageDown:
		p.rows.Page(1)
	case fyne.KeyPageUp:
		p.rows.Page(-1)
	default:
		return false
	}
	return true
}

func caption(s *sketch.Sketch, b *sketch.Box, words, hint string) {
	row := b.CutTop(26)
	row.CutLeft(s.Text(row, strings.ToUpper(words), look.Caption) + 12)
	s.Right(row, hint, look.Key)
}
