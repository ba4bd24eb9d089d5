package gui

import (
	"fmt"
	"path/filepath"
	"strings"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/popover"
)

// withProblems adds to a notice what was left out of an import or a pack.
func withProblems(notice popover.Notice, problems []engine.Problem) popover.Notice {
	lines := view.Each(problems, func(p engine.Problem) string {
		p.File, p.Warning = filepath.Base(p.File), false
		return p.Error()
	})
	notice.Text = strings.TrimSpace(notice.Text + "\n" + firstProblems(lines))
	notice.Trouble = notice.Trouble || len(problems) > 0
	return notice
}

func firstProblems(lines []string) string {
	return shortList(lines, 5, "There are %d more like these.")
}

// firstLines is for the problems of a campaign's file.
func firstLines(err error) string {
	return shortList(strings.Split(err.Error(), "\n"), 3, "gmscreen check lists %d more.")
}

// shortList keeps a long list from covering the window. The format says how many lines were left out.
func shortList(lines []string, most int, format string) string {
	if more := len(lines) - most; more > 1 {
		lines = append(lines[:most], fmt.Sprintf(format, more))
	}
	return strings.Join(lines, "\n")
}
