package game

import (
	"cmp"
	"slices"
	"strconv"

	"gmscreen/engine/view"
)

// Combatant is a character in a fight: a copy, which the library never changes.
type Combatant struct {
	ID           view.ID `yaml:"id"`
	Character    `yaml:",inline"`
	Number       int         `yaml:"number,omitempty"` // 0 while the only one of its name
	Hidden       bool        `yaml:"hidden,omitempty"`
	Alias        string      `yaml:"public_name,omitempty"`
	PublicNumber int         `yaml:"public_number,omitempty"` // counts only the copies that players have seen
	Recurring    bool        `yaml:"recurring,omitempty"`     // stays in the campaign after the fight
	Out          Out         `yaml:"out,omitempty" oneof:"out,down,folded,fled,surrendered"`
	Dead         bool        `yaml:"dead,omitempty"`
	Conditions   []Condition `yaml:"conditions,omitempty,flow"`
	HadTurn      int         `yaml:"had_turn_in_round,omitempty"`
	Mob          int         `yaml:"mob,omitempty"` // the same for all of one mob, and 0 for none
}

// Title is the name that the GM sees, with the copy's number.
func (c *Combatant) Title() string { return numbered(c.Name, c.Number) }

// PublicTitle is the name that players see.
func (c *Combatant) PublicTitle() string { return numbered(c.PublicName(), c.PublicNumber) }

// PublicName is PublicTitle without the number.
func (c *Combatant) PublicName() string { return cmp.Or(c.Alias, c.Name) }

func numbered(name string, number int) string {
	if number == 0 {
		return name
	}
	return name + " " + strconv.Itoa(number)
}

// CanUpdate says why the fight cannot go on with a newer version of someone's stat block.
func (s *State) CanUpdate(c *Combatant, newer *Character) error {
	return s.objection(func(p Part) error {
		if relying, ok := p.(Relying); ok && s.Who(c.ID) != nil {
			return relying.CanUpdate(s, c, newer)
		}
		return nil
	})
}

// Update gives a combatant a newer version of their stat block. They keep their side, and all that the fight has
// made of them. Whoever holds something that follows from the stat block is told.
func (t *Transaction) Update(c *Combatant, newer *Character) {
	if newer.Name != c.Name {
		c.Number = 0
	}
	side := c.Side
	c.Character = Copy(*newer)
	c.Side = side
	if t.Who(c.ID) != c {
		return
	}
	for _, part := range t.allParts() {
		if revising, ok := part.(Revising); ok {
			revising.Revised(t, c)
		}
	}
}

// SetRecurring says whether a combatant stays in the cast after the fight.
func (t *Transaction) SetRecurring(c *Combatant, recurring bool) {
	c.Recurring = recurring
	if recurring {
		t.Note("%s stays in the cast after this fight.", c)
	} else {
		t.Note("%s is forgotten after this fight.", c)
	}
}

// Keep has a combatant stay in the cast after the fight, unless that is so already.
func (t *Transaction) Keep(c *Combatant) {
	if !c.Recurring {
		t.SetRecurring(c, true)
	}
}

// Out says how a combatant left the fight, and is empty while they are in it.
type Out string

// The ways out of a fight.
const (
	Beaten      Out = "out"
	Down        Out = "down"
	Folded      Out = "folded"
	Fled        Out = "fled"
	Surrendered Out = "surrendered"
)

// GaveUp reports whether the combatant left by their own choice.
func (o Out) GaveUp() bool { return o == Folded || o == Fled || o == Surrendered }

var leavingWords = map[Out]struct{ one, several string }{
	Beaten:      {one: "is out", several: "are out"},
	Down:        {one: "is down", several: "are down"},
	Folded:      {one: "folds", several: "fold"},
	Fled:        {one: "flees", several: "flee"},
	Surrendered: {one: "surrenders", several: "surrender"},
}

// TakeOut puts a combatant out of the fight, and drops the steps that wait on them.
// The caller logs it first. by may be nil.
func (t *Transaction) TakeOut(c *Combatant, how Out, by *Combatant) {
	if c.Out != "" {
		return
	}
	c.Out = how
	t.dropSteps(c)
	for _, part := range t.Parts() {
		part.TakenOut(t, c, by)
	}
}

// Leave puts a combatant out by the GM's word or by their own choice.
type Leave struct {
	Who view.ID
	How Out
}

// Name implements Command.
func (l Leave) Name() string { return "Mark as " + string(l.How) }

// Check implements Command.
func (l Leave) Check(s *State) error {
	if err := cmp.Or(s.Unfinished(), s.InFight(l.Who)); err != nil {
		return err
	}
	return s.objection(func(p Part) error {
		if binding, ok := p.(Binding); ok && l.How.GaveUp() {
			return binding.CanGiveUp(s, s.Who(l.Who))
		}
		return nil
	})
}

// Apply implements Command.
func (l Leave) Apply(t *Transaction) {
	words := leavingWords[l.How]
	t.LogAlike(t.Who(l.Who), func(who Subject) *Line {
		return t.Log("%s %s.", who, who.Verb(words.one, words.several))
	})
	t.TakeOut(t.Who(l.Who), l.How, nil)
}

// Everyone lists those at the table, and then those who are held back.
func (f *Fight) Everyone() []*Combatant { return slices.Concat(f.Combatants, f.Reserves) }

// AsListed orders combatants so that one is quickly found among many: the party first, and copies by their numbers.
func AsListed(a, b *Combatant) int {
	rank := func(c *Combatant) int {
		if c.Side == view.Party {
			return 0
		}
		return 1
	}
	return cmp.Or(rank(a)-rank(b), cmp.Compare(a.ID, b.ID))
}
