package logbook

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// PreviewPage shows what a correction would change, and asks what to do about an action that no longer fits.
type PreviewPage struct {
	correctionPage
	fix     view.Correction
	shown   view.Preview
	preview func(view.Correction)
	dice    *sketch.Entry // nil unless some are missing
	ways    []way         // on from a hitch
	strayed bool          // a key that has no use was pressed, so the Enter after it may not be meant
}

type way struct {
	label, key string
	take       func()
}

// NewPreviewPage returns the page. Each way on from a hitch leads to another correction, which it hands to preview.
func NewPreviewPage(
	host pieces.Host, layer *popover.Layer, fix view.Correction, preview func(view.Correction),
) *PreviewPage {
	p := &PreviewPage{fix: fix, shown: fix.Preview(), preview: preview}
	p.host, p.layer, p.title = host, layer, view.Capital(p.shown.Title)
	p.setUp(p, p.paintBody, p.paintChoice)
	if hitch := p.shown.Hitch; hitch != nil {
		p.addWays(hitch)
	}
	return p
}

func (p *PreviewPage) addWays(hitch *view.Hitch) {
	leadsTo := func(label, key string, next func() view.Correction) {
		if next != nil {
			p.ways = append(p.ways, way{label: label, key: key, take: func() { p.preview(next()) }})
		}
	}
	if hitch.Dice != nil {
		p.dice = p.newEntry(hitch.Dice.Example)
		p.dice.OnSubmitted, p.dice.OnKey = p.takeDice, p.key
		leadsTo("Have the app roll", "R", hitch.Dice.Roll)
	}
	leadsTo("Do it anyway", "A", hitch.Insist)
	leadsTo("Leave it out, and go on", "L", hitch.LeaveOut)
	p.ways = append(p.ways, way{label: "Stop there", key: "S", take: p.accept})
	for _, way := range p.ways {
		p.letters[way.key] = way.take
	}
}

func (p *PreviewPage) takeDice(text string) {
	if strings.TrimSpace(text) == "" {
		p.refuse(errors.New("type the dice, or press R to have the app roll them"))
		return
	}
	next, err := p.shown.Hitch.Dice.Typed(text)
	if err != nil {
		p.refuse(err)
		return
	}
	p.trouble = ""
	p.preview(next)
}

func (p *PreviewPage) accept() {
	p.layer.Close()
	p.host.Do(p.fix)
}

// TakeKeyboard implements popover.Fitted.
func (p *PreviewPage) TakeKeyboard() {
	if p.dice != nil {
		sketch.GiveFocus(p.dice)
	} else {
		sketch.GiveFocus(p)
	}
}

func (p *PreviewPage) key(key fyne.KeyName) bool {
	const line = 40
	switch key {
	case fyne.KeyDown:
		p.rows.ScrollBy(line)
	case fyne.KeyUp:
		p.rows.ScrollBy(-line)
	case fyne.KeyTab: // there is one field at most
	default:
		return p.turnPage(key)
	}
	return true
}

// TypedKey implements fyne.Focusable. Enter never stops at a hitch, which drops play.
func (p *PreviewPage) TypedKey(event *fyne.KeyEvent) {
	switch {
	case p.key(event.Name), !sketch.IsEnter(event.Name):
	case p.shown.Hitch != nil:
		p.refuse(errors.New("an action no longer fits: choose what to do about it, or go back with Esc"))
	case p.strayed:
		p.strayed = false
		p.refuse(errors.New("what you typed is not used. Press Enter again to accept, or Esc to go back"))
	default:
		p.accept()
	}
}

// TypedRune implements fyne.Focusable.
func (p *PreviewPage) TypedRune(r rune) {
	if !p.press(string(r)) {
		p.strayed = true
		p.refuse(fmt.Errorf("%c is not used here", r))
	}
}

func (p *PreviewPage) paintBody(s *sketch.Sketch, b *sketch.Box) {
	if p.shown.Same {
		s.Paragraph(b, "That is how it was played. Nothing would change.", look.Body)
		return
	}
	heading := "What would change"
	if p.shown.Hitch != nil {
		p.paintHitch(s, b)
		heading = "If you stop there"
	}
	caption(s, b, heading, "")
	for _, change := range p.shown.Changes {
		p.paintChange(s, b, change)
	}
	if len(p.shown.Changes) == 0 {
		s.Paragraph(b, "Every card stays as it is.", look.Body.In(look.Muted))
	}
	if p.shown.Next != "" {
		s.Paragraph(b, "Next at the table: "+p.shown.Next, look.Body.In(look.Gold))
	}
	for _, leftOut := range p.shown.LeftOut {
		s.Paragraph(b, "Left out. "+leftOut, look.Small)
	}
	b.CutTop(gap)
	p.paintLines(s, b)
}

func (p *PreviewPage) paintHitch(s *sketch.Sketch, b *sketch.Box) {
	hitch := p.shown.Hitch
	words := func(s *sketch.Sketch) float32 {
		inside := b.Inset(10, 8)
		s.Paragraph(&inside, "“"+hitch.Action+"” no longer fits.", look.Body.Strong())
		s.Paragraph(&inside, pieces.Sentence(errors.New(hitch.Why)), look.Body)
		dropped := "Stopping there takes it back."
		if hitch.Later > 1 {
			later := english.Plural(hitch.Later-1, "later action", "")
			dropped = fmt.Sprintf("Stopping there takes back this and %s.", later)
		}
		s.Paragraph(&inside, dropped+" Notes and prep are kept.", look.Small)
		return inside.Y - b.Y + 8
	}
	frame := *b
	frame.H = words(nil)
	s.Rect(frame, 8, look.Mix(look.Panel, look.Gold, 0.12), look.Gold)
	words(s)
	b.CutTop(frame.H + gap)
}

func (p *PreviewPage) paintChange(s *sketch.Sketch, b *sketch.Box, change view.Change) {
	const face, nameWidth = 34, 150
	words := *b
	who := words.CutLeft(face + 8 + nameWidth + 12)
	who.H = face
	pieces.RingedToken(s, who.CutLeft(face), change.Face)
	who.CutLeft(8)
	s.Name(p.host, who.CutLeft(nameWidth), change.Name, look.Body.Strong())
	words.CutTop((face - look.Body.Line()) / 2)
	s.Paragraph(&words, change.Text, look.Body)
	b.CutTop(max(face, words.Y-b.Y) + 4)
}

// paintLines sets what the log would no longer say beside what it would.
func (p *PreviewPage) paintLines(s *sketch.Sketch, b *sketch.Box) {
	if len(p.shown.Gone)+len(p.shown.New) == 0 {
		return
	}
	columns := b.Columns(2, pageMargin)
	paintColumn(s, &columns[0], "Struck out of the log", p.shown.Gone, true)
	paintColumn(s, &columns[1], "In its place", p.shown.New, false)
	b.CutTop(max(columns[0].Y, columns[1].Y) - b.Y)
}

func paintColumn(s *sketch.Sketch, b *sketch.Box, heading string, lines []view.Entry, undone bool) {
	const most = 30
	caption(s, b, heading, "")
	for _, line := range lines[:min(most, len(lines))] {
		line.Undone = undone
		entry(s, b, line)
		b.CutTop(4)
	}
	if len(lines) > most {
		s.Paragraph(b, fmt.Sprintf("And %d more.", len(lines)-most), look.Small)
	}
}

func (p *PreviewPage) paintChoice(s *sketch.Sketch, b *sketch.Box) {
	if p.shown.Hitch == nil {
		row := b.CutTop(controlHeight + 4)
		accept := sketch.Button{Label: "Accept", Key: "Enter", Primary: true}
		s.Place(accept.New(p.host, p.accept), row.CutLeft(200))
		s.Right(row, "One Undo takes the correction back.", look.Small)
		return
	}
	if p.dice != nil {
		s.Paragraph(b, p.shown.Hitch.Dice.Prompt, look.Body.Strong().In(look.Gold))
		b.CutTop(4)
	}
	row := b.CutTop(controlHeight + 4)
	for i := len(p.ways) - 1; i >= 0; i-- {
		button := sketch.Button{Label: p.ways[i].label, Key: p.ways[i].key}
		s.Place(button.New(p.host, p.ways[i].take), row.CutRight(button.Width()))
		row.CutRight(gap)
	}
	if p.dice != nil {
		s.Place(p.dice, row)
	}
}
