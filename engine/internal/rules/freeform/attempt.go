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
	_ game.Targeting      = attempt{}
	_ game.Joint          = attempt{}
	_ game.Targeting      = inARow{}
	_ game.Striking       = (*rules)(nil)
	_ game.StrikingInARow = (*rules)(nil)
	_ game.Resuming       = (*row)(nil)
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

// RowOffer implements game.StrikingInARow.
func (*rules) RowOffer(v *game.Viewer, by []*game.Combatant, target *game.Combatant) view.Offer {
	a, _ := likeliest(v.State, by[0], target)
	return inARow{by: game.IDs(by), target: target.ID, roll: a.roll}.Suggestion(v)
}

// Suggestion implements game.Suggestible.
func (a attempt) Suggestion(v *game.Viewer) view.Offer {
	return v.Offer("Attack "+v.Name(a.target), "", a).Hinted(a.roll)
}

// Suggestion implements game.Suggestible.
func (r inARow) Suggestion(v *game.Viewer) view.Offer {
	return v.Offer(fmt.Sprintf("All %d attack %s", len(r.by), v.Name(r.target)), "", r).Hinted(r.roll)
}

// Jointly implements game.Joint, for several with one roll and one target.
func (a attempt) Jointly(all []game.Command) (game.Command, bool) {
	joint := inARow{target: a.target, roll: a.roll}
	for _, cmd := range all {
		one, same := cmd.(attempt)
		if !same || one.target != a.target || one.roll != a.roll {
			return nil, false
		}
		joint.by = append(joint.by, one.by)
	}
	return joint, true
}

// inARow has several make one roll, one after another. Those who cannot are left out, if anyone can.
type inARow struct {
	by     []view.ID
	target view.ID
	roll   string
}

func (r inARow) Name() string { return r.roll + " in a row" }

func (r inARow) Target() view.ID { return r.target }

func (r inARow) WithTarget(target view.ID) game.Command {
	r.target = target
	return r
}

func (r inARow) feasible(s *game.State) ([]attempt, error) {
	return game.Feasible(s, view.Each(r.by, func(by view.ID) attempt {
		return attempt{by: by, target: r.target, roll: r.roll}
	}))
}

func (r inARow) Check(s *game.State) error {
	_, err := r.feasible(s)
	return err
}

func (r inARow) Apply(t *game.Transaction) {
	able, refusal := r.feasible(t.State)
	waiting := view.Each(able, func(a attempt) view.ID { return a.by })
	t.Push(&row{Waiting: waiting, Target: r.target, Roll: r.roll, Forced: refusal != nil})
}

// row lies under the exchanges of several, and opens each as the last is over.
type row struct {
	Waiting []view.ID `yaml:"still_to_roll,omitempty,flow"`
	Target  view.ID   `yaml:"target,omitempty"`
	Roll    string    `yaml:"roll"`
	Forced  bool      `yaml:"forced,omitempty"`
}

func (r *row) Involves() []view.ID {
	if r.Target == 0 {
		return nil
	}
	return []view.ID{r.Target}
}

func (*row) Tray(*game.Viewer) view.Tray { return view.Tray{} }

// Resume stops once the target is to be taken out, so that the rest can turn on someone else.
func (r *row) Resume(t *game.Transaction) bool {
	t.Finish(r) // nobody can roll while something is pending
	if slices.Contains(game.IDs(spentOnes(t.State)), r.Target) {
		return true
	}
	for len(r.Waiting) > 0 {
		next := attempt{by: r.Waiting[0], target: r.Target, roll: r.Roll}
		r.Waiting = without(r.Waiting, next.by)
		if err := next.Check(t.State); err == nil || r.Forced && view.Forcible(err) {
			t.Push(r)
			next.Apply(t)
			break
		}
	}
	return true
}

// callOffRow ends the row of an exchange that has been called off.
func callOffRow(t *game.Transaction, e *exchange) {
	if r, inRow := game.Top[*row](t.State); inRow && !e.Action.Free {
		t.Finish(r)
	}
}
