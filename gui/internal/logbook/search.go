package logbook

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

// SearchKey is the chord that the window gives to Search.
const SearchKey = "Ctrl+Shift+F"

// Search opens the field to search in, and gives it the keyboard.
func (l *Log) Search() {
	if l.search == nil {
		l.search = sketch.NewEntry("A name, or some words")
		l.search.OnChanged, l.search.OnKey = func(string) { l.list() }, l.searchKey
		l.list()
	}
	l.host.Tip("", nil)
	sketch.GiveFocus(l.search)
}

// SearchFor lists the entries that have some words.
func (l *Log) SearchFor(words string) {
	l.Search()
	l.search.Fill(words)
}

// EndSearch shows the whole log again, and reports whether it was being searched.
func (l *Log) EndSearch() bool {
	if l.search == nil {
		return false
	}
	if l.search.Typing {
		sketch.Unfocus()
	}
	l.host.Tip("", nil)
	l.search = nil
	l.list()
	return true
}

func (l *Log) searchKey(key fyne.KeyName) bool {
	switch {
	case key == fyne.KeyEscape:
		l.EndSearch()
	case sketch.IsEnter(key):
		sketch.Unfocus()
	case key == fyne.KeyPageUp:
		l.Page(-1)
	case key == fyne.KeyPageDown:
		l.Page(1)
	default:
		return false
	}
	return true
}

// ShowsPrep reports whether the changes made in Prep are listed.
func (l *Log) ShowsPrep() bool { return l.withPrep }

// TogglePrep lists the changes made in Prep, or leaves them out again.
func (l *Log) TogglePrep() {
	l.withPrep = !l.withPrep
	l.list()
}

func (l *Log) query() string {
	if l.search == nil {
		return ""
	}
	return strings.TrimSpace(l.search.Text)
}

// wanted returns the places of the entries to list.
func (l *Log) wanted() []int {
	if l.query() != "" {
		return l.matches()
	}
	listed := l.listed[:0]
	for at := range l.all {
		if l.withPrep || !l.all[at].Prep {
			listed = append(listed, at)
		}
	}
	return listed
}

// matches lists the entries that have every word of the search, also those from Prep. Each comes under the heading of
// its round.
func (l *Log) matches() (listed []int) {
	texts := view.Each(l.all, func(e view.Entry) string { return e.Text + " " + e.Detail })
	words, has := strings.Fields(l.query()), make([]int, len(l.all))
	for _, word := range words {
		for _, at := range view.Matching(word, texts) {
			has[at]++
		}
	}
	var heading []int // until it is listed
	l.found = 0
	for at, e := range l.all {
		if e.Heading && !e.Undone {
			heading = nil
		}
		switch {
		case has[at] == len(words):
			listed = append(listed, heading...)
			listed = append(listed, at)
			heading = nil
			l.found++
		case e.Heading && !e.Undone:
			heading = []int{at}
		}
	}
	return listed
}

// paintControls fills the rest of the heading, and cuts the field off the top of the inside.
func (l *Log) paintControls(s *sketch.Sketch, heading sketch.Box, inside *sketch.Box) {
	heading.W += 6
	button := func(label, tip string, tapped func()) {
		spot := pieces.TextButton(s, l.host, &heading, label, func(*sketch.Spot) { tapped() })
		spot.Tip = tip
	}
	if l.search != nil {
		button("Close", "Esc", func() { l.EndSearch() })
		if l.query() != "" {
			s.Text(heading, fmt.Sprintf("%d found", l.found), look.Small)
		}
		s.Place(l.search, inside.CutTop(34))
		inside.CutTop(8)
		return
	}
	button("Search", sketch.KeyName(SearchKey), l.Search)
	switch {
	case l.withPrep:
		button("Hide prep", "Leave out the changes made in Prep", l.TogglePrep)
	case len(l.listed) < len(l.all):
		label := fmt.Sprintf("Show prep (%d)", len(l.all)-len(l.listed))
		button(label, "List the changes made in Prep as well", l.TogglePrep)
	}
}
