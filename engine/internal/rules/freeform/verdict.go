package freeform

import (
	"cmp"
	"errors"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// verdict is whether a roll succeeded. It is empty until that is known, and for a roll that is against nothing.
type verdict string

const (
	hit  verdict = "hit"
	miss verdict = "miss"
)

func verdictOf(succeeds bool) verdict {
	if succeeds {
		return hit
	}
	return miss
}

// settle plays out a verdict, which leaves only the damage to wait for.
func (e *exchange) settle(t *game.Transaction, v verdict) {
	e.Verdict = v
	var line *game.Line
	if e.hasTarget() {
		line = t.Log("%s %s %s.", e.Action.Who, e.verb(), e.Action.Target)
	} else {
		line = t.Log("%s %s at %s.", e.Action.Who, e.verb(), e.nameOfRoll(t.State, "a roll"))
	}
	if needed, known := e.needed(t.State); known && e.Rolled != nil {
		e.explain(t, line)
		owner := t.Who(cmp.Or(e.Action.Target, e.Action.Who))
		line.DetailOf(owner, "It takes %s.", houseOf(t.State).needs(needed))
	} else {
		line.Detail("The GM's call.")
	}
	if v == miss || !e.hasTarget() || !e.With.harms() {
		e.finish(t)
	}
}

func (e *exchange) verb() string {
	switch {
	case e.hasTarget() && e.Verdict == hit:
		return "hits"
	case e.hasTarget():
		return "misses"
	case e.Verdict == hit:
		return "succeeds"
	}
	return "fails"
}

// judge is the GM's word on a roll: before its dice, or after them if the app knows no number to hold them against.
type judge struct{ verdict verdict }

func (j judge) Name() string { return view.Capital(j.verdict) }

func (judge) Check(s *game.State) error {
	e, ok := game.Top[*exchange](s)
	if !ok || !e.hasTarget() || e.stage() == toHarm {
		return errors.New("no roll against a target waits for a verdict: declare one first")
	}
	return nil
}

func (j judge) Apply(t *game.Transaction) {
	e, _ := game.Top[*exchange](t.State)
	e.spend(t)
	e.settle(t, j.verdict)
}
