package prep

import (
	"slices"

	"gmscreen/engine"
	"gmscreen/gui/internal/sketch"
	"gmscreen/gui/internal/textfield"
)

// libraryPage lists the stat blocks, under the files that have problems, and edits one.
type libraryPage struct {
	*Screen
	search      *sketch.Entry
	list        *list
	problemRows *sketch.Rows
	catalogue   *engine.Catalogue // nil until it has been read
	query       engine.Query
	inPlay      engine.System // which the list follows
	tags        []string
	troubles    [][]engine.Problem // by file
	found       []*engine.Entry
	open        *openBlock // in the editor, or nil
	file        string     // whose problems are shown in the editor's place

	writes             *queue
	unwritten          []*openBlock    // those that wait to be written, or could not be
	written            textfield.Spell // of typing, if the last write saved one
	undoName, redoName string
	actionsDone        []*campaignAction
	copies             engine.Copies // of the stat block in the editor
}

func newLibraryPage(p *Screen) *libraryPage {
	l := &libraryPage{Screen: p, search: sketch.NewEntry("Search name, tag or skill")}
	l.list = newList(p, func() int { return len(l.troubles) + len(l.found) }, noHeading, l.line, l.choose)
	l.problemRows = sketch.NewRows(func() int { return len(l.problems()) }, l.paintProblem)
	l.writes = newQueue(p.Post, l.writesChanged)
	l.search.OnKey = p.Key
	l.search.OnChanged = func(text string) {
		l.query.Words = text
		l.narrow()
	}
	return l
}

// editing reports whether the page has a stat block in its editor.
func (l *libraryPage) editing() bool { return l.open != nil && l.file == "" }

func (l *libraryPage) begin() {
	if l.editing() {
		l.Editor.Begin()
	}
}

// follow shows the library as it now is, if this is the page that has the editor.
func (l *libraryPage) follow() {
	if l.campaign != nil && l.section == StatBlocks {
		l.refresh(false)
	}
}

func (l *libraryPage) update(fresh bool) {
	// What is in the form, or on its way to a file, is newer than the library.
	ahead := l.Editor.Unsaved() && !fresh || slices.Contains(l.unwritten, l.open) || l.writes.busy()
	if system := l.gm().System(); system != l.inPlay && !ahead {
		l.inPlay = system
		l.query.System, l.query.Tag = system, ""
		l.open = nil
	}
	l.catalogue = l.Library().Catalogue()
	if l.catalogue == nil {
		l.open, l.found, l.troubles = nil, nil, nil
		return
	}
	l.filter()
	if len(l.problems()) == 0 {
		l.file = ""
	}
	if !ahead {
		l.catchUp(fresh)
	} else if fresh {
		l.edit(l.open)
	}
	l.findCopy()
	l.list.Refresh()
	l.problemRows.Refresh()
}

// catchUp brings the editor up to date with the library, where its stat block may have changed or gone.
func (l *libraryPage) catchUp(fresh bool) {
	switch now := l.entry(); {
	case now == nil && len(l.found) > 0:
		l.edit(l.opened(l.found[0]))
	case now == nil:
		l.edit(nil)
	case fresh:
		l.edit(l.opened(now))
	case !now.Same(l.open.entry.Block):
		l.open.entry, l.open.block = now, now.Block
		l.Editor.Reload(l.Campaign().EditBlock(now.Block))
	default:
		l.open.entry = now
	}
}

// entry returns the library's version of the stat block in the editor, or nil.
func (l *libraryPage) entry() *engine.Entry {
	if l.open == nil || l.open.entry == nil {
		return nil
	}
	return l.find(l.open.entry.Block)
}

func (l *libraryPage) find(block *engine.Block) *engine.Entry {
	return l.Library().Catalogue().Find(block.System(), block.Name())
}

// matches looks beyond the filters for words that find nothing within them.
func (l *libraryPage) matches() []*engine.Entry {
	if found := l.catalogue.Search(l.query); len(found) > 0 || l.query.Words == "" {
		return found
	}
	return l.catalogue.Search(engine.Query{Words: l.query.Words})
}

// mostTroubleRows keeps a folder of notes or pictures from pushing the stat blocks out of sight.
// The last of those rows stands for all the other files.
const mostTroubleRows = 4

func (l *libraryPage) filter() {
	l.found, l.tags, l.troubles = l.matches(), l.catalogue.Tags(l.query.System), nil
	for _, problem := range l.catalogue.Problems {
		if last := len(l.troubles) - 1; last >= 0 && l.troubles[last][0].File == problem.File {
			l.troubles[last] = append(l.troubles[last], problem)
		} else {
			l.troubles = append(l.troubles, []engine.Problem{problem})
		}
	}
	if len(l.troubles) > mostTroubleRows {
		last := mostTroubleRows - 1
		l.troubles = append(l.troubles[:last], slices.Concat(l.troubles[last:]...))
	}
	l.list.Refresh()
}

// narrow follows a change of the search, and opens the best match if the stat block in the editor is no longer one.
func (l *libraryPage) narrow() {
	if l.catalogue == nil {
		return
	}
	l.found = l.matches()
	if len(l.found) > 0 && (l.file != "" || !slices.ContainsFunc(l.found, l.open.is)) && l.commit() == nil {
		l.choose(len(l.troubles))
	}
	l.list.Refresh()
	l.list.Reveal(0)
	l.Refresh()
}

// reveal scrolls to the stat block in the editor, and widens the search if that hides it.
func (l *libraryPage) reveal() {
	l.catalogue = l.Library().Catalogue()
	l.filter()
	if !slices.ContainsFunc(l.found, l.open.is) {
		l.query = engine.Query{System: l.open.block.System()}
		l.search.SetText("")
		l.filter()
	}
	l.list.Reveal(l.at())
	l.Refresh()
}

// at returns the row that is chosen.
func (l *libraryPage) at() int {
	if l.file != "" {
		return slices.IndexFunc(l.troubles, func(all []engine.Problem) bool { return all[0].File == l.file })
	}
	return len(l.troubles) + slices.IndexFunc(l.found, l.open.is)
}

func (l *libraryPage) step(by int) { l.list.move(l.at(), by) }

func (l *libraryPage) choose(row int) {
	if row < len(l.troubles) {
		l.file = l.troubles[row][0].File
	} else {
		l.file = ""
		l.edit(l.opened(l.found[row-len(l.troubles)]))
	}
	l.list.Refresh()
	l.problemRows.Refresh()
	l.Refresh()
}

// problems lists those of the file that is chosen.
func (l *libraryPage) problems() []engine.Problem {
	if l.file == "" || l.at() < 0 {
		return nil
	}
	return l.troubles[l.at()]
}
