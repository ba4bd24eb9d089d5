package notebook

import (
	"slices"
	"strings"

	"gmscreen/engine/internal/markdown"
	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pages"
	"gmscreen/engine/view"
)

// Follow returns what a link in some text leads to: a page, or else a character, an encounter, a stat block or a table.
func (n *Notebook) Follow(from view.TextID, target string) view.Target {
	n.v.World.Library() // which waits until the library is read
	found := n.lookUp(from, target)
	if found.Kind == view.ToPage {
		text, _ := pages.Find(n.v.State, found.Text)
		found.At = headingIn(text.Written, game.ReadLink(target).Heading)
	}
	return found
}

// lookUp is Follow that does not wait for the library, nor look for a heading.
func (n *Notebook) lookUp(from view.TextID, target string) view.Target {
	name, heading := game.ReadLink(target).Name, game.ReadLink(target).Heading
	if name == "" {
		return view.Target{Kind: view.ToPage, Name: n.Name(from), Text: from}
	}
	here, _ := pages.Find(n.v.State, from)
	page := n.index.of(n.v.Pages).byPath.Find(name, here.Folder)
	if page != nil && page.ID != from.Page {
		return pageTarget(page)
	}
	if c := n.characterCalled(name); c != nil {
		return characterTarget(c)
	}
	if at := n.v.EncounterCalled(name); at >= 0 {
		return encounterTarget(n.v.Encounters[at])
	}
	if block, found := n.blockCalled(name); found {
		return block
	}
	if page != nil { // a page may link to the character or the encounter whose name it has, and so comes last itself
		return pageTarget(page)
	}
	if n.v.IsTable(target, nil) {
		return view.Target{Kind: view.ToTable, Name: name + heading}
	}
	return view.Target{Name: name}
}

func pageTarget(p *game.Page) view.Target {
	return view.Target{Kind: view.ToPage, Name: p.Name, About: p.Folder, Text: view.TextID{Page: p.ID}}
}

func characterTarget(c *game.Combatant) view.Target {
	return view.Target{Kind: view.ToCharacter, Name: c.Title(), About: c.Stats.Summary(), Who: c.ID}
}

func encounterTarget(e *game.Encounter) view.Target {
	id := view.TextID{Encounter: e.Fight.Name}
	return view.Target{Kind: view.ToEncounter, Name: e.Fight.Name, About: e.System().Name, Text: id}
}

// characters lists everyone in the campaign: at the table, held back, and in the cast.
func (n *Notebook) characters() []*game.Combatant {
	return slices.Concat(n.v.Fight.Combatants, n.v.Fight.Reserves, n.v.Bench)
}

// characterCalled also finds one who was made up for an encounter, and is in no library.
func (n *Notebook) characterCalled(name string) *game.Combatant {
	type key struct{}
	characters := game.Once(n.v, key{}, func() map[string]*game.Combatant {
		byName := map[string]*game.Combatant{}
		for _, c := range slices.Backward(slices.Concat(n.characters(), n.madeUp())) {
			byName[phrase.Fold(c.Title())] = c
		}
		return byName
	})
	return characters[phrase.Fold(name)]
}

// madeUp lists those in encounters who are neither in the campaign nor in the library.
func (n *Notebook) madeUp() (all []*game.Combatant) {
	known := map[view.ID]bool{}
	for _, c := range n.characters() {
		known[c.ID] = true
	}
	for _, e := range n.v.Encounters {
		for _, c := range e.Fight.Everyone() {
			if known[c.ID] || c.Number > 0 {
				continue
			}
			known[c.ID] = true
			if _, inLibrary := n.blockCalled(c.Name); !inLibrary {
				all = append(all, c)
			}
		}
	}
	return all
}

// blockCalled prefers a stat block of the system in play.
func (n *Notebook) blockCalled(name string) (_ view.Target, found bool) {
	catalogue := n.library.Catalogue()
	if catalogue == nil {
		return view.Target{}, false
	}
	for _, system := range append([]registry.System{registry.Named(n.v.System())}, registry.Shipped().Names()...) {
		if entry := catalogue.Find(system, name); entry != nil {
			return blockTarget(entry), true
		}
	}
	return view.Target{}, false
}

// headingIn returns where the last heading of "#Act 1#Clues" starts, or 0.
func headingIn(text, heading string) int {
	wanted := heading[strings.LastIndex(heading, "#")+1:]
	if wanted == "" {
		return 0
	}
	if strings.HasPrefix(wanted, "^") {
		return max(0, strings.Index(text, " "+wanted))
	}
	for _, p := range markdown.Parse(text) {
		if p.Kind == view.HeadingPassage && phrase.Same(markdown.Plain(p.Spans), wanted) {
			return p.At
		}
	}
	return 0
}

// Complete lists at most so many names that a link could go on to, the likeliest first.
func (n *Notebook) Complete(typed string, most int) []view.Target {
	q := newQuery(typed)
	var found ranking
	index := n.index.of(n.v.Pages)
	for _, p := range index.sorted {
		target := pageTarget(p)
		fit := q.fitOfName(n.index.folded(p).name)
		if fit != noFit && index.byPath.Find(p.Name, "") != p {
			target.Name = p.Path()
		}
		found.add(fit, target)
	}
	n.findByName(q, &found)
	seen := map[string]bool{}
	var names []view.Target
	for _, target := range slices.Concat(found[:]...) {
		if len(names) == most {
			break
		}
		if target.Kind == view.ToCharacter && WhoIs(n, target).Number > 0 {
			continue // a link to a copy would not outlast the fight
		}
		if key := phrase.Fold(target.Name); !seen[key] && markdown.CanLink(target.Name) {
			seen[key] = true
			names = append(names, target)
		}
	}
	return names
}

// Draw returns the command that draws from a table.
func (*Notebook) Draw(table string) view.Command { return game.Draw{Table: table} }
