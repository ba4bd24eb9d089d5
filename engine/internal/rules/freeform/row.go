package freeform

import (
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// inARow has several make one roll, one after another. Those who cannot are left out, if anyone can.
type inARow struct {
	by     []view.ID
	target view.ID
	roll   string
}

var (
	_ game.Targeting      = inARow{}
	_ game.StrikingInARow = (*rules)(nil)
	_ game.Resuming       = (*row)(nil)
)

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

// RowOffer implements game.StrikingInARow.
func (*rules) RowOffer(v *game.Viewer, by []*game.Combatant, target *game.Combatant) view.Offer {
	a, _ := likeliest(v.State, by[0], target)
	return inARow{by: game.IDs(by), target: target.ID, roll: a.roll}.Suggestion(v)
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
