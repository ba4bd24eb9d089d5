package freeform

import (
	"cmp"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// attempt declares one of a combatant's named rolls. It need not be their turn: the GM knows when they may.
type attempt struct {
	by, target view.ID // the target is 0 for none
	roll       string
	how        throwing // empty for the roll as it is written
}

var (
	_ game.Targeting = attempt{}
	_ game.Joint     = attempt{}
	_ game.Striking  = (*rules)(nil)
)

func (a attempt) Name() string { return a.roll }

func (a attempt) Target() view.ID { return a.target }

func (a attempt) WithTarget(target view.ID) game.Command {
	a.target = target
	return a
}

func (a attempt) Check(s *game.State) error {
	if err := cmp.Or(s.Running(), s.Settled(), s.InFight(a.by, cmp.Or(a.target, a.by))); err != nil {
		return err
	}
	by := s.Who(a.by)
	at := placeOf(statsOf(by).Rolls, a.roll)
	if at < 0 {
		return fmt.Errorf("%s has no such roll: add one on their card", by.Title())
	}
	switch roll := statsOf(by).Rolls[at]; {
	case a.target == a.by:
		return fmt.Errorf("%s cannot be their own target: choose another", by.Title())
	case a.target == 0 && !roll.hasDice():
		return fmt.Errorf("%s only deals damage: choose a target", roll.Name)
	default:
		return s.Allow(&newExchange(a.by, a.target, roll).Action)
	}
}

// exchange is the one that the attempt opens. Its maker must have the roll.
func (a attempt) exchange(s *game.State) *exchange {
	rolls := statsOf(s.Who(a.by)).Rolls
	roll := rolls[placeOf(rolls, a.roll)]
	if a.how != "" {
		roll = houseOf(s).thrownWith(a.how, roll)
	}
	return newExchange(a.by, a.target, roll)
}

func (a attempt) Apply(t *game.Transaction) {
	by, e := t.Who(a.by), a.exchange(t.State)
	if e.hasTarget() {
		t.Log("%s attacks %s.", by, a.target).DetailOf(by, "%s", game.Sentenced(e.With.Name))
	}
	t.Push(e)
	t.Declare(&e.Action)
}

func isMelee(r Roll) bool { return r.reach() == game.Melee && r.harms() }

func (*rules) CanReact(_ *game.State, by, _ *game.Combatant) error {
	if !slices.ContainsFunc(statsOf(by).Rolls, isMelee) {
		return fmt.Errorf("%s has no melee roll with damage", by.Title())
	}
	return nil
}

// React does nothing for one who has no melee attack.
func (*rules) React(t *game.Transaction, by, target *game.Combatant) {
	rolls := statsOf(by).Rolls
	if at := slices.IndexFunc(rolls, isMelee); at >= 0 {
		e := newExchange(by.ID, target.ID, rolls[at])
		e.Action.Free, e.Action.Cost = true, 0
		t.Push(e)
	}
}

// likeliest is the attack that one would make on a target: the best that can be made now, or else the best.
func likeliest(s *game.State, by, target *game.Combatant) (_ attempt, found bool) {
	all := bestFirst(s, by, target)
	for _, roll := range all {
		if a := (attempt{by: by.ID, target: target.ID, roll: roll.Name}); a.Check(s) == nil {
			return a, true
		}
	}
	if len(all) == 0 {
		return attempt{by: by.ID, target: target.ID}, false
	}
	return attempt{by: by.ID, target: target.ID, roll: all[0].Name}, true
}

// StrikeOffer implements game.Striking.
func (*rules) StrikeOffer(v *game.Viewer, by, target *game.Combatant) view.Offer {
	a, _ := likeliest(v.State, by, target)
	return v.Offer(target.Title(), "", a)
}

// Suggestion implements game.Suggestible.
func (a attempt) Suggestion(v *game.Viewer) view.Offer {
	return v.Offer("Attack "+v.Name(a.target), "", a).Hinted(a.roll)
}
