package prep

import (
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// These commands make a fight that is being set up easier or harder. For an encounter they go through Prepare.

func findAnyone(s *game.State, id view.ID) (*game.Combatant, error) {
	if c := s.Reserve(id); c != nil {
		return c, nil
	}
	return s.Who(id), s.Present(id)
}

// bringOn puts one who is held back on the table without a word, and reports whether they were held back.
func bringOn(t *game.Transaction, id view.ID) bool {
	if t.Reserve(id) == nil {
		return false
	}
	reinforce{who: id}.Apply(t.Offstage(t.State))
	return true
}

// OneFewer takes someone out of the fight, whether they are at the table or held back.
type OneFewer struct{ Who view.ID }

// Name implements game.Command.
func (OneFewer) Name() string { return "Remove" }

// Check implements game.Command.
func (o OneFewer) Check(s *game.State) error {
	_, err := findAnyone(s, o.Who)
	return err
}

// Apply implements game.Command.
func (o OneFewer) Apply(t *game.Transaction) {
	gone, _ := findAnyone(t.State, o.Who)
	if bringOn(t, o.Who) {
		t.Note("%s is held back no more, and stays away.", new(*gone))
		t.Offstage(t.State).Remove(gone)
	} else {
		t.Remove(gone)
	}
	if t.Fight.Phase == view.Setup {
		giveNumberBack(t.Fight, gone.Name)
	}
}

// giveNumberBack lets the next copy follow the highest that is left, so that counting down and up leaves no gap.
func giveNumberBack(f *game.Fight, name string) {
	left := game.Those(f.Everyone(), func(c *game.Combatant) bool { return c.Name == name })
	delete(f.Copies, name)
	for _, c := range left {
		if len(left) == 1 && c.Number == 1 {
			c.Number = 0
		}
		if f.Copies == nil {
			f.Copies = map[string]int{}
		}
		f.Copies[name] = max(f.Copies[name], c.Number, 1)
	}
}

// OneMore adds a copy of someone, who starts as they do: in their zone, as hidden, or held back with them.
type OneMore struct{ Like view.ID }

// Name implements game.Command.
func (OneMore) Name() string { return "Add one more" }

// Check implements game.Command.
func (o OneMore) Check(s *game.State) error {
	original, err := findAnyone(s, o.Like)
	if err != nil {
		return err
	}
	return addLike(original).Check(s)
}

func addLike(c *game.Combatant) game.Add {
	return game.Add{Candidate: game.Candidate{Character: &c.Character}, Count: 1, Hidden: c.Hidden, Passing: true}
}

// Apply implements game.Command.
func (o OneMore) Apply(t *game.Transaction) {
	original, _ := findAnyone(t.State, o.Like)
	if t.Reserve(o.Like) == nil {
		addTwin(t, original)
		return
	}
	twin := addTwin(t.Offstage(t.State), original)
	t.NumberTheFirst(original)
	holdBack{who: twin.ID}.Apply(t)
}

func addTwin(t *game.Transaction, original *game.Combatant) *game.Combatant {
	addLike(original).Apply(t)
	twin := t.Who(t.LastID)
	if t.Fight.Phase == view.Setup {
		moveBehindFellows(t, twin)
	}
	if original.Alias != "" {
		t.SetAlias(twin, original.Alias)
	}
	for _, part := range t.Parts() {
		if twinning, ok := part.(game.Twinning); ok {
			twinning.Twinned(t, twin, original)
		}
	}
	return twin
}

// moveBehindFellows puts a copy in the order straight after the last other one of its name.
func moveBehindFellows(t *game.Transaction, twin *game.Combatant) {
	others := game.Without(t.Fight.Combatants, twin.ID)
	for at, c := range slices.Backward(others) {
		if c.Name == twin.Name && c.Side == twin.Side {
			t.Fight.Combatants = slices.Insert(others, at+1, twin)
			return
		}
	}
}

// Tuned returns a stat block one step stronger, or with -1 weaker. It is nil if there is no such step.
func Tuned(s *game.State, block *game.Character, by int) *game.Character {
	tuned := game.Copy(block)
	if stats, ok := tuned.Stats.(game.Tunable); ok && stats.Tune(by, s.HouseFor(block.System().ID)) {
		return tuned
	}
	return nil
}

// Tune makes some combatants one step stronger, or with -1 weaker.
type Tune struct {
	Who []view.ID
	By  int
}

// Name implements game.Command.
func (Tune) Name() string { return "Change a stat block" }

// Check implements game.Command.
func (u Tune) Check(s *game.State) error {
	if s.Fight.Phase != view.Setup {
		return errors.New("the fight has started: use their cards instead")
	}
	for _, id := range u.Who {
		c, err := findAnyone(s, id)
		if err != nil {
			return err
		}
		if Tuned(s, &c.Character, u.By) == nil {
			return fmt.Errorf("%s cannot be changed any further in that way", c.Title())
		}
	}
	return nil
}

// Apply implements game.Command.
func (u Tune) Apply(t *game.Transaction) {
	for _, id := range u.Who {
		c, _ := findAnyone(t.State, id)
		tuned := Tuned(t.State, &c.Character, u.By)
		t.Note("The GM edits %s.", c).Detail("%s.", describeChanges(&c.Character, tuned))
		t.Update(c, tuned)
	}
}

// Reinforce returns the command that brings in all who are held back.
func Reinforce() game.Command { return reinforce{} }

// RestParty returns the command that rests the whole party.
func RestParty() game.Command { return rest{} }
