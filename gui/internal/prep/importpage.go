package prep

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// mostProblems is how many a preview lists. Each is measured whenever the list is drawn.
const mostProblems = 100

// importPage shows what an import has found, and asks what to do about names that are taken.
// Its list has the errors first, then the clashes, the warnings, and the stat blocks that are new.
type importPage struct {
	sketch.Drawn
	popover.HoldsKeyboard
	host           pieces.Host
	preview        *engine.ImportPreview
	system         engine.System // of the campaign
	cancel, accept func()
	asPages        func() // takes its notes to the notebook instead

	rows     *sketch.Rows
	clashes  []clash
	problems []engine.Problem // errors first
	errors   int              // how many of those are
	fresh    []*engine.Found
	chosen   int // the clash that the keys change
}

// clash is a row with choices: for one stat block, or for all whose names are taken.
type clash []*engine.Found

var importChoices = []struct {
	choice engine.ImportChoice
	label  string
	key    rune
}{
	{choice: engine.Skip, label: "Skip", key: 'S'},
	{choice: engine.Replace, label: "Replace", key: 'R'},
	{choice: engine.KeepBoth, label: "Keep both", key: 'K'},
}

const pagesKey = 'N'

func (c clash) is(choice engine.ImportChoice) bool {
	return !slices.ContainsFunc(c, func(f *engine.Found) bool { return f.Choice != choice })
}

func newImportPage(host pieces.Host, preview *engine.ImportPreview, system engine.System) *importPage {
	p := &importPage{host: host, preview: preview, system: system}
	var all, same clash
	for _, f := range preview.Found {
		switch f.Clash {
		case engine.NoClash:
			p.fresh = append(p.fresh, f)
		case engine.ClashWithSame:
			same = append(same, f)
		default:
			all = append(all, f)
		}
	}
	all = append(all, same...) // so that what has changed since the last import is at the top
	for _, f := range all {
		p.clashes = append(p.clashes, clash{f})
	}
	if len(all) > 1 {
		p.clashes = slices.Insert(p.clashes, 0, all)
	}
	p.problems = slices.Concat(problemsOf(preview, false), problemsOf(preview, true))
	p.problems = p.problems[:min(len(p.problems), mostProblems)]
	p.errors = min(len(problemsOf(preview, false)), mostProblems)
	p.rows = sketch.NewRows(p.count, p.paintRow)
	p.Extend(p, p.paint)
	return p
}

func (p *importPage) count() int { return len(p.clashes) + len(p.problems) + len(p.fresh) }

func problemsOf(preview *engine.ImportPreview, warnings bool) []engine.Problem {
	isOther := func(p engine.Problem) bool { return p.Warning != warnings }
	return slices.DeleteFunc(slices.Clone(preview.Problems), isOther)
}

func (p *importPage) choose(row int, choice engine.ImportChoice) {
	p.chosen = row
	for _, f := range p.clashes[row] {
		f.Choice = choice
	}
	p.redraw()
}

func (p *importPage) redraw() {
	p.Refresh()
	p.rows.Refresh()
}

// coming counts the stat blocks that are not skipped.
func (p *importPage) coming() int {
	count := 0
	for _, f := range p.preview.Found {
		if f.Choice != engine.Skip {
			count++
		}
	}
	return count
}

func (p *importPage) finish() {
	switch {
	case p.coming() > 0:
		p.accept()
	case p.onlyPages():
		p.asPages()
	default:
		p.cancel()
	}
}

// onlyPages reports whether the files are notes with no stat block, which can only be meant for the notebook.
func (p *importPage) onlyPages() bool {
	return len(p.preview.Found) == 0 && p.preview.Notes > 0 && p.preview.PlainNotes == p.preview.Notes
}

// TakeKeyboard implements popover.Fitted.
func (p *importPage) TakeKeyboard() { sketch.GiveFocus(p) }

// TypedKey implements fyne.Focusable.
func (p *importPage) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape:
		p.cancel()
	case fyne.KeyReturn, fyne.KeyEnter:
		p.finish()
	case fyne.KeyDown:
		p.step(1)
	case fyne.KeyUp:
		p.step(-1)
	case fyne.KeyPageDown:
		p.rows.Page(1)
	case fyne.KeyPageUp:
		p.rows.Page(-1)
	}
}

// step goes to another clash, and beyond them scrolls.
func (p *importPage) step(by int) {
	to := p.chosen + by
	if to < 0 || to >= len(p.clashes) {
		p.rows.Page(0.2 * float32(by))
		return
	}
	p.chosen = to
	p.redraw()
	p.rows.Reveal(p.errors + to)
}

// TypedRune implements fyne.Focusable.
func (p *importPage) TypedRune(r rune) {
	if unicode.ToUpper(r) == pagesKey && p.preview.Notes > 0 {
		p.asPages()
	}
	for _, c := range importChoices {
		if c.key == unicode.ToUpper(r) && len(p.clashes) > 0 {
			p.choose(p.chosen, c.choice)
			p.rows.Reveal(p.errors + p.chosen)
		}
	}
}
