package prep

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"gmscreen/engine"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

const (
	importWidth  = 780
	importTop    = 72
	importBottom = 58
	importMargin = 16
	foundHeight  = 50
	systemHeight = 28
)

// Wants implements popover.Fitted. The page is as tall as its list needs, up to a screenful.
func (p *importPage) Wants() fyne.Size {
	const tallest = 560
	height := float32(importTop + importBottom)
	if p.otherSystem() != "" {
		height += systemHeight
	}
	for row := 0; row < p.count() && height < tallest; row++ {
		height += p.paintRow(nil, row, sketch.Box{W: importWidth - 2*importMargin})
	}
	return fyne.NewSize(importWidth, min(height+1, tallest))
}

func (p *importPage) paint(s *sketch.Sketch, b sketch.Box) {
	b = b.Inset(importMargin, 0)
	top := b.CutTop(importTop).Inset(10, 10)
	if p.preview.Notes > 0 && !p.onlyPages() {
		pages := sketch.Button{Label: p.pagesLabel(), Key: string(pagesKey)}
		s.Place(pages.New(p.host, p.asPages), top.CutRight(pages.Width()).Inset(0, 10))
	}
	s.Text(top.CutTop(30), "Import "+p.preview.Title, look.Large)
	s.Text(top, p.summary(), look.Body.In(look.Muted))
	p.paintButtons(s, b.CutBottom(importBottom).Inset(10, 13))
	if other := p.otherSystem(); other != "" {
		s.Text(b.CutTop(systemHeight).Inset(10, 4), other, look.Body.In(look.Gold))
	}
	s.Place(p.rows, b)
}

func (p *importPage) pagesLabel() string {
	return "Add " + counted(p.preview.Notes, "page") + " to Notes"
}

// otherSystem says so if none of the stat blocks can be played in this campaign.
func (p *importPage) otherSystem() string {
	found := p.preview.Found
	if len(found) == 0 || slices.ContainsFunc(found, func(f *engine.Found) bool { return f.System() == p.system }) {
		return ""
	}
	const text = "This campaign plays %s. The library will keep these for one of %s."
	return fmt.Sprintf(text, p.system.Name, found[0].System().Name)
}

func (p *importPage) summary() string {
	facts := []string{counted(len(p.preview.Found), "stat block") + " found"}
	if len(p.preview.Found) == 0 {
		facts[0] = "No stat block found"
	}
	if taken := len(p.preview.Found) - len(p.fresh); taken > 0 {
		facts = append(facts, counted(taken, "name")+" already taken")
	}
	if count := len(problemsOf(p.preview, false)); count > 0 {
		facts = append(facts, counted(count, "error"))
	}
	if count := len(problemsOf(p.preview, true)); count > 0 {
		facts = append(facts, counted(count, "warning"))
	}
	if len(p.problems) < len(p.preview.Problems) {
		facts = append(facts, fmt.Sprint("the first ", mostProblems, " are listed"))
	}
	return pieces.Dotted(facts...)
}

func counted(count int, noun string) string {
	return humanize.Comma(int64(count)) + " " + english.PluralWord(count, noun, "")
}

func (p *importPage) paintButtons(s *sketch.Sketch, b sketch.Box) {
	const acceptWidth = 230 // whatever the count, so that Cancel keeps its place
	accept := sketch.Button{Label: "Import " + counted(p.coming(), "stat block"), Key: "Enter", Primary: true}
	if p.onlyPages() {
		accept.Label = p.pagesLabel()
	} else if p.coming() == 0 {
		accept = sketch.Button{Label: "Nothing to import", Dim: true}
	}
	s.Place(accept.New(p.host, p.finish), b.CutRight(max(acceptWidth, accept.Width())))
	b.CutRight(buttonGap)
	cancel := sketch.Button{Label: "Cancel", Key: "Esc"}
	s.Place(cancel.New(p.host, p.cancel), b.CutRight(cancel.Width()))
	if len(p.clashes) > 0 {
		s.Text(b, "Up and Down choose a name; S skips, R replaces, K keeps both.", look.Small)
	}
}

func (p *importPage) paintRow(s *sketch.Sketch, row int, b sketch.Box) float32 {
	clash, fresh := row-p.errors, row-len(p.problems)-len(p.clashes)
	switch {
	case row < p.errors:
		return p.paintProblem(s, p.problems[row], b)
	case clash >= len(p.clashes) && fresh < 0:
		return p.paintProblem(s, p.problems[row-len(p.clashes)], b)
	case s == nil:
	case fresh >= 0:
		inside := b.CutTop(foundHeight).Inset(10, 6)
		s.Right(inside.CutRight(60), "New", look.Small)
		paintFound(s, inside, p.fresh[fresh])
	default:
		p.paintClash(s, clash, b.CutTop(foundHeight))
	}
	return foundHeight
}

func (p *importPage) paintClash(s *sketch.Sketch, row int, b sketch.Box) {
	if row == p.chosen {
		s.Frame(b.Inset(1, 1), 8, look.Card, look.Muted, 1)
	}
	b = b.Inset(10, 6)
	for _, c := range slices.Backward(importChoices) {
		width := sketch.Button{Label: c.label, Ticked: true}.Width()
		button := sketch.Button{Label: c.label, Ticked: p.clashes[row].is(c.choice)}
		s.Place(button.New(p.host, func() { p.choose(row, c.choice) }), b.CutRight(width).Inset(0, 4))
		b.CutRight(buttonGap)
	}
	if all := p.clashes[row]; len(all) > 1 {
		s.Text(b, "Every name that is taken", look.Body.Strong())
	} else {
		paintFound(s, b, all[0])
	}
}

func paintFound(s *sketch.Sketch, b sketch.Box, f *engine.Found) {
	pieces.Token(s, b.CutLeft(30).Centre(30, 30), f.Face(), f.Choice == engine.Skip)
	b.CutLeft(10)
	s.Text(b.CutTop(20), f.Name(), look.Body.Strong())
	if taken := takenBy(f); taken != "" {
		b.CutLeft(s.Text(b, taken, look.Small.In(look.Gold)) + 8)
	}
	s.Text(b, pieces.Dotted(f.System().Name, f.Summary(), strings.Join(f.Tags(), ", ")), look.Small)
}

func takenBy(f *engine.Found) string {
	switch f.Clash {
	case engine.ClashWithOwn:
		return "You have another of this name."
	case engine.ClashWithSame:
		return "You have the very same."
	case engine.ClashWithShipped:
		return "One of this name ships with the app."
	case engine.ClashWithEarlier:
		return "The name comes twice in this import."
	default:
		return ""
	}
}

func (p *importPage) paintProblem(s *sketch.Sketch, problem engine.Problem, b sketch.Box) float32 {
	top := b.Y
	b = b.Inset(10, 0)
	b.CutTop(6)
	heading, font := "Not imported: ", look.Body.Strong().In(look.Red)
	if problem.Warning {
		heading, font.Color = "Warning: ", look.Gold
	}
	heading += filepath.Base(problem.File)
	if problem.Line > 0 {
		heading += fmt.Sprint(", line ", problem.Line)
	}
	s.Text(b.CutTop(22), heading, font)
	s.Paragraph(&b, pieces.Sentence(errors.New(problem.Text)), look.Body)
	return b.Y - top + 8
}
