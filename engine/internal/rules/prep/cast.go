// Package prep is what the GM does between fights: the cast, encounters, reserves, quick NPCs and house rules.
package prep

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// Cast lists the recurring characters, at the table or not: the party first, and each side by name.
func Cast(s *game.State) []*game.Combatant {
	cast := game.Those(s.Fight.Combatants, func(c *game.Combatant) bool { return c.Recurring })
	cast = append(cast, s.Bench...)
	slices.SortStableFunc(cast, func(a, b *game.Combatant) int {
		return cmp.Or(compareSides(a.Side, b.Side), cmp.Compare(phrase.Fold(a.Title()), phrase.Fold(b.Title())))
	})
	return cast
}

func compareSides(a, b view.Side) int {
	switch {
	case a == b:
		return 0
	case a == view.Party:
		return -1
	case b == view.Party:
		return 1
	}
	return cmp.Compare(a, b)
}

// Member returns the recurring character with that id, or nil. To change them, use editMember.
func Member(s *game.State, id view.ID) *game.Combatant {
	if c := s.Who(id); c != nil && c.Recurring {
		return c
	}
	return s.Benched(id)
}

// editMember returns a member of the cast for a command to change. One on the bench is shared with earlier states,
// so a copy takes their place.
func editMember(t *game.Transaction, id view.ID) *game.Combatant {
	member := Member(t.State, id)
	if at := slices.Index(t.Bench, member); at >= 0 {
		member = game.Copy(member)
		t.Bench[at] = member
	}
	return member
}

// AtLeisure says why a member of the cast cannot be changed between fights just now.
func AtLeisure(s *game.State, id view.ID) error {
	c := Member(s, id)
	switch {
	case c == nil:
		return errors.New("that character is not in the cast: choose one who is")
	case s.Who(id) == nil:
		return nil
	case s.Fight.Phase == view.Fighting:
		return fmt.Errorf("%s is in the fight: use their card at the table, or end the fight first", c.Title())
	}
	return s.Settled()
}

// checkCastName says why a stat block's name cannot be that of the member self, or with 0 of a new one.
func checkCastName(s *game.State, self view.ID, block *game.Character) error {
	for _, other := range Cast(s) {
		if other.ID != self && other.System() == block.System() && phrase.Same(other.Title(), block.Name) {
			return fmt.Errorf("the cast already has %s: rename one of them", block.Name)
		}
	}
	return game.CheckName("character", block.Name)
}

// describeChanges lists in words how two stat blocks, or two sets of house rules, differ.
func describeChanges(before, after any) string {
	changes := view.Each(yamlio.Changes(before, after), game.Spelled)
	if len(changes) == 0 {
		return "Nothing is different"
	}
	return view.Capital(strings.Join(changes, ", "))
}

// enlist puts a copy of a stat block in the cast.
type enlist struct {
	block *game.Character
	side  view.Side // empty for their own
}

// Enlist puts a copy of a stat block in the cast, on its own side.
func Enlist(block *game.Character) game.Command { return enlist{block: block} }

func (e enlist) Name() string { return "Add " + e.block.Name }

func (e enlist) Check(s *game.State) error { return checkCastName(s, 0, e.block) }

func (e enlist) Apply(t *game.Transaction) {
	t.LastID++
	c := &game.Combatant{ID: t.LastID, Character: game.Copy(*e.block), Recurring: true}
	c.Side = cmp.Or(e.side, c.Side, view.Foes)
	t.Bench = append(t.Bench, c)
	t.Note("%s joins the cast, on the side of the %s.", c, c.Side).InPrep()
}

// EnlistOffer offers to put a copy of a stat block in the cast, on a side or with "" on its own.
func EnlistOffer(v *game.Viewer, block *game.Character, side view.Side) view.Offer {
	offer := v.Offer(block.Name, "", enlist{block: block, side: side})
	return offer.Hinted(block.System().Name + " · " + block.Stats.Summary())
}

// dismiss takes a character out of the cast. One who is at the table stays there until the fight is cleared away.
type dismiss struct{ who view.ID }

func (dismiss) Name() string { return "Remove from the cast" }

func (d dismiss) Check(s *game.State) error { return AtLeisure(s, d.who) }

func (d dismiss) Apply(t *game.Transaction) {
	c := editMember(t, d.who)
	c.Recurring = false
	t.Bench = game.Without(t.Bench, c.ID)
	t.Note("%s is no longer in the cast.", c).InPrep()
}

// MemberOffers lists what can be done with one of the cast between fights.
// Each has an id, by which Prep finds it again after saving what was being edited.
func MemberOffers(v *game.Viewer, c *game.Combatant) []view.Offer {
	spend := view.Menu("Spend XP…", "", func() []view.Offer { return spendingOffers(v, c.ID) })
	return []view.Offer{
		game.FormsFor(c.Title(), spend.Unless(AtLeisure(v.State, c.ID))).WithID("spend xp"),
		healOffer(v, c).WithID("heal member"),
		v.Offer("Rest", "", rest{who: c.ID}).WithID("rest member"),
		v.Offer("Remove", "", dismiss{who: c.ID}).WithID(view.DismissMember),
	}
}
