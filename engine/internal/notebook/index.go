package notebook

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"gmscreen/engine/internal/gm"
	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Index remembers what is slow to work out about a campaign, for as long as that does not change.
// The zero Index is ready, and any goroutine may use it.
type Index struct {
	pagesMu sync.Mutex
	filed   *filedPages
	texts   map[*game.Page]foldedPage

	logMu sync.Mutex
	log   []foldedEntry

	rulesMu sync.Mutex
	houses  []game.House
	rules   []foldedRule
}

// filedPages is one list of pages, in the orders that it is needed in.
type filedPages struct {
	all, sorted []*game.Page
	byPath      game.PathIndex[*game.Page]
}

// The folded types hold texts in the form in which they are searched.
type (
	foldedPage  struct{ name, text string }
	foldedEntry struct{ text, detail, folded string }
	foldedRule  struct {
		target      view.Target
		title, text string
	}
)

func (x *Index) of(all []*game.Page) *filedPages {
	x.pagesMu.Lock()
	defer x.pagesMu.Unlock()
	if x.filed != nil && slices.Equal(x.filed.all, all) {
		return x.filed
	}
	x.filed = &filedPages{all: all, sorted: byFolderAndName(all), byPath: (&game.State{Pages: all}).PageIndex()}
	if len(x.texts) > len(all)+100 {
		present := make(map[*game.Page]bool, len(all))
		for _, p := range all {
			present[p] = true
		}
		maps.DeleteFunc(x.texts, func(p *game.Page, _ foldedPage) bool { return !present[p] })
	}
	return x.filed
}

func (x *Index) folded(p *game.Page) foldedPage {
	x.pagesMu.Lock()
	defer x.pagesMu.Unlock()
	folded, known := x.texts[p]
	if !known {
		folded = foldedPage{name: phrase.SearchForm(p.Name), text: foldLines(p.Text)}
		if x.texts == nil {
			x.texts = map[*game.Page]foldedPage{}
		}
		x.texts[p] = folded
	}
	return folded
}

// foldLines keeps a text's lines apart, so that what is found in it can be found in the text itself.
func foldLines(text string) string {
	return strings.Join(view.Each(strings.Split(text, "\n"), phrase.SearchForm), "\n")
}

// foldedLog returns the log, entry by entry. It is good until logMu is let go.
func (x *Index) foldedLog(log []view.Entry) []foldedEntry {
	x.log = slices.Grow(x.log, max(0, len(log)-len(x.log)))[:len(log)]
	for at := range log {
		if e := &log[at]; x.log[at].text != e.Text || x.log[at].detail != e.Detail {
			x.log[at] = foldedEntry{text: e.Text, detail: e.Detail, folded: phrase.SearchForm(e.Text + " " + e.Detail)}
		}
	}
	return x.log
}

func (x *Index) foldedRules(s *game.State) []foldedRule {
	x.rulesMu.Lock()
	defer x.rulesMu.Unlock()
	if x.rules != nil && slices.Equal(x.houses, s.House) {
		return x.rules
	}
	x.houses, x.rules = s.House, nil
	for _, chapter := range gm.Reference(s) {
		for _, topic := range chapter.Topics {
			words := append(slices.Concat(topic.Table...), topic.Title, topic.Text)
			x.rules = append(x.rules, foldedRule{
				target: view.Target{Kind: view.ToRule, Name: topic.Title, About: chapter.Name, Chapter: chapter.Name},
				title:  phrase.SearchForm(topic.Title),
				text:   phrase.SearchForm(strings.Join(words, " ")),
			})
		}
	}
	return x.rules
}

// PrepareSearch returns the work that the first search would otherwise have to wait for. Any goroutine may do it.
func (n *Notebook) PrepareSearch() (work func()) {
	// The work gets copies, because undo changes the log in place, and UseLibrary changes the world.
	x, log := n.index, slices.Clone(n.log)
	s := new(*n.v.State)
	s.World = new(*s.World)
	return func() {
		for _, p := range s.Pages {
			x.folded(p)
		}
		x.foldedRules(s)
		s.TableNames() // for which each page is read once
		x.logMu.Lock()
		defer x.logMu.Unlock()
		x.foldedLog(log)
	}
}
