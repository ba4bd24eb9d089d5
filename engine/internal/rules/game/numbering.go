package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/view"
)

// Copies of one stat block are numbered twice: for the GM, and for players, who count only those that they have seen.
// The first goes without a number until there is a second.

// number gives a combatant the next number that leaves them with a title of their own.
func (t *Transaction) number(c *Combatant) {
	c.Number = t.freeNumber(c)
	if c.Number == 0 {
		return
	}
	for _, other := range t.Fight.Combatants {
		if other != c && other.Name == c.Name {
			t.NumberTheFirst(other)
		}
	}
}

// NumberTheFirst gives the first of a name their 1, now that there are others, unless someone is called that.
func (t *Transaction) NumberTheFirst(c *Combatant) {
	if c.Number == 0 && !t.titleTaken(numbered(c.Name, 1), c) {
		c.Number = 1
	}
}

func (t *Transaction) freeNumber(c *Combatant) int {
	for {
		if number := nextNumber(&t.Fight.Copies, c.Name); !t.titleTaken(numbered(c.Name, number), c) {
			return number
		}
	}
}

func (s *State) titleTaken(title string, by *Combatant) bool {
	hasIt := func(c *Combatant) bool { return c != by && strings.EqualFold(c.Title(), title) }
	return slices.ContainsFunc(s.Fight.Combatants, hasIt) || slices.ContainsFunc(s.Fight.Reserves, hasIt)
}

// NumberInPublic counts only those whom players have seen, so that no gap or lone "1" betrays the others.
func (t *Transaction) NumberInPublic(c *Combatant) {
	if c.Hidden {
		return
	}
	c.PublicNumber = nextNumber(&t.Fight.PublicCopies, c.PublicName())
	if c.PublicNumber == 0 {
		return
	}
	for _, other := range t.Fight.Combatants {
		if !other.Hidden && other.PublicName() == c.PublicName() && other.PublicNumber == 0 {
			other.PublicNumber = 1
		}
	}
}

// takeBackPublicNumber undoes NumberInPublic, unless a later number has been given out.
func (t *Transaction) takeBackPublicNumber(c *Combatant) {
	name := c.PublicName()
	if c.PublicNumber == 0 || t.Fight.PublicCopies[name] != c.PublicNumber {
		return
	}
	c.PublicNumber = 0
	t.Fight.PublicCopies[name]--
	for _, other := range t.Fight.Combatants {
		if other.PublicName() == name && !other.Hidden && t.Fight.PublicCopies[name] == 1 {
			other.PublicNumber = 0
		}
	}
}

// nextNumber counts one more of a name, and gives 0 for the first.
func nextNumber(counts *map[string]int, name string) int {
	if *counts == nil {
		*counts = map[string]int{}
	}
	number := (*counts)[name] + 1
	(*counts)[name] = number
	if number == 1 {
		return 0
	}
	return number
}

// RecountInPublic numbers everyone afresh for players, to whom a gap would betray those who were removed or held back.
func (t *Transaction) RecountInPublic() {
	t.Fight.PublicCopies = nil
	for _, c := range t.Fight.Combatants {
		if t.Fight.PublicCopies[c.PublicName()] == 0 {
			t.recount(c.PublicName())
		}
	}
}

// recountInSetUp closes the gaps among those of some public names.
// Once the fight has started, players know the numbers.
func (t *Transaction) recountInSetUp(names ...string) {
	if t.Fight.Phase != view.Setup {
		return
	}
	for _, name := range names {
		t.recount(name)
	}
}

// recount numbers those of one public name afresh, in the order of the numbers that they have.
func (t *Transaction) recount(name string) {
	namesakes := Those(t.Fight.Combatants, func(c *Combatant) bool { return c.PublicName() == name })
	slices.SortStableFunc(namesakes, func(a, b *Combatant) int { return cmp.Compare(a.PublicNumber, b.PublicNumber) })
	delete(t.Fight.PublicCopies, name)
	var seen []*Combatant
	for _, c := range namesakes {
		c.PublicNumber = 0
		if !c.Hidden {
			c.PublicNumber = nextNumber(&t.Fight.PublicCopies, name)
			seen = append(seen, c)
		}
	}
	if len(seen) > 1 {
		seen[0].PublicNumber = 1
	}
}

// CanRename says why a combatant cannot be called that.
func (s *State) CanRename(who view.ID, name string) error {
	for _, c := range s.Fight.Everyone() {
		if c.ID != who && phrase.SameLetters(c.Title(), Tidy(name)) {
			return fmt.Errorf("there is already a %s: choose another name", Tidy(name))
		}
	}
	return cmp.Or(s.Present(who), CheckName("combatant", name))
}

// Rename changes the name that the GM sees, which players see too unless there is a public name.
func (t *Transaction) Rename(c *Combatant, name string) {
	was := *c
	name = Tidy(name)
	if name != c.Title() {
		c.Name = name
		t.number(c)
		t.keepLinksTo(c, was.Title())
	}
	if c.PublicName() != was.PublicName() {
		t.NumberInPublic(c)
		t.recountInSetUp(was.PublicName(), c.PublicName())
	}
	if c.Alias != "" || t.Fight.Phase == view.Setup { // the lines of the set-up get the new name
		t.Note("%s is now called %s.", &was, c)
	} else {
		t.Log("%s is now called %s.", &was, c)
	}
}

// SetAlias changes the name that players see. An empty one is none.
func (t *Transaction) SetAlias(c *Combatant, alias string) {
	was := c.PublicName()
	c.Alias = Tidy(alias)
	if c.PublicName() != was {
		t.NumberInPublic(c)
		t.recountInSetUp(was, c.PublicName())
	}
	t.Note("Players know %s as %s.", c, c.PublicTitle())
}
