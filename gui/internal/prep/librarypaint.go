package prep

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

func (l *libraryPage) line(row int) line {
	if row < len(l.troubles) {
		return l.fileLine(l.troubles[row])
	}
	e := l.found[row-len(l.troubles)]
	about := pieces.Dotted(e.Summary(), strings.Join(e.Tags(), ", "))
	if l.query.System != e.System() {
		about = pieces.Dotted(e.System().Name, about)
	}
	return line{name: e.Name(), about: about, who: e.Block, chosen: l.editing() && l.open.is(e)}
}

func countFiles(problems []engine.Problem) int {
	return len(slices.Compact(view.Each(problems, func(p engine.Problem) string { return p.File })))
}

func filesTitle(problems []engine.Problem) string {
	if count := countFiles(problems); count > 1 {
		return counted(count, "more file")
	}
	return filepath.Base(problems[0].File)
}

// fileLine shows a file's first error, or else its first warning.
func (l *libraryPage) fileLine(problems []engine.Problem) line {
	first := problems[0]
	row := line{name: filesTitle(problems), chosen: first.File == l.file}
	row.about, row.tint = "Warning: "+first.Text, look.Gold
	if at := slices.IndexFunc(problems, func(p engine.Problem) bool { return !p.Warning }); at >= 0 {
		row.about, row.tint = "Error: "+problems[at].Text, look.Red
	}
	return row
}

func (l *libraryPage) paint(s *sketch.Sketch, side, main sketch.Box) {
	s.Place(l.search, side.CutTop(36))
	l.paintFilters(s, side.CutTop(42).Inset(0, 10))
	if l.catalogue == nil {
		l.paintProgress(s, side, main)
		return
	}
	s.Place(l.list.Rows, side)
	if l.list.count() == 0 {
		s.Paragraph(&side, "Nothing matches. Try fewer words.", look.Small)
	}
	switch {
	case len(l.problems()) > 0:
		main = l.panel(s, main).Inset(24, 10)
		s.Text(main.CutTop(34), filesTitle(l.problems()), look.Large)
		s.Paragraph(&main, "In "+filepath.Dir(l.file)+". A file is read again as soon as you change it.", look.Small)
		s.Place(l.problemRows, main.Inset(0, 12))
	case l.open == nil:
		const advice = "Choose one in the list, make a new one, or drop a file on the window."
		l.advise(s, main, "No stat block is open", advice)
	default:
		l.paintEditor(s, main, l.copies, "The cast has a copy of this stat block.")
	}
}

func (l *libraryPage) paintProgress(s *sketch.Sketch, side, main sketch.Box) {
	read, total := l.Library().Progress()
	count := humanize.Comma(int64(read)) + " of " + humanize.Comma(int64(total))
	l.advise(s, main, "Reading the library…", count+" files. The table is ready meanwhile.")
	bar := side.CutTop(20).Inset(0, 7)
	s.Rect(bar, 3, look.Well, look.None)
	s.Rect(bar.CutLeft(bar.W*float32(read)/float32(max(1, total))), 3, look.Gold, look.None)
}

func (l *libraryPage) paintProblem(s *sketch.Sketch, i int, b sketch.Box) float32 {
	top, problem := b.Y, l.problems()[i]
	kind, font := "Error", look.Body.Strong().In(look.Red)
	if problem.Warning {
		kind, font.Color = "Warning", look.Gold
	}
	if problem.Line > 0 {
		kind += fmt.Sprint(" on line ", problem.Line)
	}
	if all := l.problems(); all[0].File != all[len(all)-1].File {
		kind += " in " + filepath.Base(problem.File)
	}
	s.Text(b.CutTop(22), kind, font)
	s.Paragraph(&b, pieces.Sentence(errors.New(problem.Text)), look.Body)
	return b.Y - top + 14
}
