package freeform

import (
	"errors"
	"slices"
	"strconv"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// exchange is a named roll in play: its dice, then the verdict on them, and then its damage.
type exchange struct {
	With    Roll         `yaml:"with,flow"`
	Action  game.Action  `yaml:"action"`
	Guard   *game.Action `yaml:"guard,omitempty"` // the target's, who rolls nothing but may have cover or a Breaker
	Rolled  *game.Result `yaml:"rolled,omitempty,flow"`
	Verdict verdict      `yaml:"verdict,omitempty" oneof:"hit,miss"`
	Harm    *game.Result `yaml:"damage_rolled,omitempty,flow"`
	Scale   scale        `yaml:"damage_applied,omitempty" oneof:"whole,half,double,none"`
	Lost    int          `yaml:"lost,omitempty"` // of the target's vital track
}

var (
	_ game.Rolling    = (*exchange)(nil)
	_ game.Acting     = (*exchange)(nil)
	_ game.Cancelling = (*exchange)(nil)
)

// newExchange takes 0 for no target.
func newExchange(by, target view.ID, with Roll) *exchange {
	e := &exchange{With: with, Action: game.Action{Who: by, Kind: game.Other, Cost: 1}}
	if target != 0 {
		e.Action.Target, e.Action.Kind, e.Action.Range = target, game.Attack, with.reach()
		e.Guard = &game.Action{Who: target, Target: by, Kind: game.Passive}
	}
	return e
}

func (e *exchange) hasTarget() bool { return e.Guard != nil }

func (e *exchange) Involves() []view.ID {
	if e.hasTarget() {
		return []view.ID{e.Action.Who, e.Action.Target}
	}
	return []view.ID{e.Action.Who}
}

// Actions implements game.Acting.
func (e *exchange) Actions() []*game.Action {
	if e.hasTarget() {
		return []*game.Action{&e.Action, e.Guard}
	}
	return []*game.Action{&e.Action}
}

var _ game.Guarding = (*rules)(nil)

// CanBreak implements game.Guarding. Damage that needs no roll to hit cannot be spoiled.
func (*rules) CanBreak(s *game.State) bool {
	e, ok := game.Top[*exchange](s)
	return ok && e.stage() == toRoll
}

func points(s *game.State, a *game.Action) int {
	if a == nil {
		return 0
	}
	points, _ := s.Modifiers(a).Sum()
	return points
}

// against is the number that the roll is against, before any modifier.
func (e *exchange) against(s *game.State) (n int, known bool) {
	if n, fixed := e.With.difficulty(); fixed || !e.hasTarget() || e.With.Against == "" {
		return n, fixed
	}
	values := statsOf(s.Who(e.Action.Target)).Values
	if at := placeOf(values, e.With.Against); at >= 0 {
		n, _, known = values[at].number()
	}
	return n, known
}

// needed is the total that succeeds. A bonus always helps, so where low rolls win it raises this number.
func (e *exchange) needed(s *game.State) (n int, known bool) {
	n, known = e.against(s)
	if houseOf(s).lowWins() {
		return n + points(s, &e.Action) - points(s, e.Guard), known
	}
	return n + points(s, e.Guard), known
}

// dice are the roll's, with those of its modifiers that are not in the number needed.
func (e *exchange) dice(s *game.State) dice.Expr {
	if !houseOf(s).lowWins() {
		return e.With.Dice.Plus(points(s, &e.Action))
	}
	if _, known := e.against(s); known {
		return e.With.Dice
	}
	return e.With.Dice.Plus(-points(s, &e.Action))
}

// stage is what an exchange waits for.
type stage int

const (
	toRoll stage = iota
	toJudge
	toHarm
)

// stage is toHarm at once for damage that needs no roll to hit.
func (e *exchange) stage() stage {
	switch {
	case e.Verdict == hit || !e.With.hasDice():
		return toHarm
	case e.Rolled != nil:
		return toJudge
	}
	return toRoll
}

// Roll implements game.Rolling.
func (e *exchange) Roll(s *game.State) *game.Roll {
	roll := &game.Roll{ByTotal: true, By: e.Action.Who}
	switch e.stage() {
	case toRoll:
		roll.Name, roll.Label, roll.Dice = "Roll", "Roll "+e.With.Name, e.dice(s)
		if e.hasTarget() {
			roll.Name = "Attack roll"
		}
	case toJudge:
		return nil
	case toHarm:
		roll.Name, roll.Label, roll.Dice = "Damage roll", "Roll the damage", e.With.Damage
		if len(roll.Dice.Terms) == 0 {
			roll.Label = "Deal " + roll.Dice.String() + " damage"
		}
	}
	return roll
}

// Answer implements game.Rolling.
func (e *exchange) Answer(t *game.Transaction, result game.Result) {
	e.spend(t)
	if e.stage() == toHarm {
		e.wound(t, result)
		return
	}
	e.Rolled = &result
	e.logNatural(t)
	needed, known := e.needed(t.State)
	switch {
	case known:
		e.settle(t, verdictOf(houseOf(t.State).succeeds(result.Total, needed)))
	case e.hasTarget():
		e.logTotal(t)
	default:
		e.logTotal(t)
		e.finish(t)
	}
}

// spend pays for the roll, and counts it as what its maker does with their turn.
func (e *exchange) spend(t *game.Transaction) {
	if e.Action.Spent {
		return
	}
	for _, a := range e.Actions() {
		t.Spend(a)
	}
	r := rulesOf(t.State)
	inTurn := t.Turnless() || t.Fight.Now.Turn == e.Action.Who || slices.Contains(t.Fight.YetToAct, e.Action.Who)
	if inTurn && !e.Action.Free {
		r.Acted = with(r.Acted, e.Action.Who)
	}
	if e.hasTarget() {
		put(&r.Targets, e.Action.Who, e.Action.Target)
	}
}

// nameOfRoll keeps from players what a foe's stat block calls it.
func (e *exchange) nameOfRoll(s *game.State, otherwise string) game.Secret {
	if s.Who(e.Action.Who).Side == view.Party {
		otherwise = e.With.Name
	}
	return game.Secret{GM: e.With.Name, Players: otherwise}
}

// logTotal logs a roll that is against no number, with its band.
func (e *exchange) logTotal(t *game.Transaction) {
	total, name := strconv.Itoa(e.Rolled.Total), e.nameOfRoll(t.State, "the dice")
	if reading := houseOf(t.State).reading(e.Rolled.Total); reading != "" {
		total += ", " + reading
	}
	line := t.Log("%s rolls %s: %s", e.Action.Who, name, game.Sentenced(total)).About(e.Involves()...)
	e.explain(t, line.TellsNumbersOf(e.Action.Who).Otherwise("%s rolls.", e.Action.Who))
}

// explain adds the dice to a line.
func (e *exchange) explain(t *game.Transaction, line *game.Line) {
	by, expr := t.Who(e.Action.Who), e.dice(t.State)
	if len(e.Rolled.Faces) == 0 {
		line.DetailOf(by, "%s%s comes to %d.", expr, e.Action.Modifiers, e.Rolled.Total)
		return
	}
	line.DetailOf(by, "%s%s shows %s: %d.", expr, e.Action.Modifiers, expr.Show(e.Rolled.Faces), e.Rolled.Total)
}

func (e *exchange) finish(t *game.Transaction) {
	t.Finish(e)
	rulesOf(t.State).Last = e
	t.Stage(e.Event(t.State))
	if e.hasTarget() && e.Verdict == hit {
		t.Hit(t.Who(e.Action.Who), t.Who(e.Action.Target))
	}
}

// Cancellable implements game.Cancelling.
func (e *exchange) Cancellable(*game.State) error {
	if e.Action.Spent {
		return errors.New("the dice have fallen: go on, or undo")
	}
	return nil
}

// Cancel implements game.Cancelling.
func (e *exchange) Cancel(t *game.Transaction) {
	t.Log("%s's roll is called off.", e.Action.Who).About(e.Involves()...)
	callOffRow(t, e)
}
