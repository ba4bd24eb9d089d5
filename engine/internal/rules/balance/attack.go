package balance

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pot"
	"gmscreen/engine/view"
)

const maxDetails = 99

// attack opens an exchange. What is left empty is as last time.
type attack struct {
	by, target view.ID
	skill      string
	details    int
	unlikely   bool
	finisher   bool
	aim        string
}

func (a attack) Name() string {
	if a.finisher {
		return "Finishing Move"
	}
	return "Attack"
}

// exchange returns the exchange that the attack would open.
func (a attack) exchange(s *game.State) *exchange {
	habits := rulesOf(s).Habits
	e := &exchange{
		Finisher: a.finisher,
		Attack: hand{
			Action: game.Action{Who: a.by, Target: a.target, Kind: game.Attack, Cost: 1},
			Skill:  statsOf(s.Who(a.by)).usual(cmp.Or(a.skill, habits[a.by].Attack)), Details: a.details, Unlikely: a.unlikely,
		},
		Defence: hand{
			Action: game.Action{Who: a.target, Target: a.by, Kind: game.Defence, Cost: 1},
			Skill:  statsOf(s.Who(a.target)).usual(habits[a.target].Defence),
		},
	}
	if a.finisher {
		e.Defence = hand{Action: game.Action{Who: a.target, Target: a.by, Kind: game.Passive}}
		e.Aim = cmp.Or(a.aim, aims(s, a.target)[0])
	}
	return e
}

// aims lists what a Finishing Move on a combatant could name: their stakes, a friendly's stake, or nothing.
func aims(s *game.State, target view.ID) []string {
	if staked := pot.Of(s).Staked(target); len(staked) > 0 {
		return staked
	}
	return []string{pot.Of(s).Friendly}
}

func (a attack) Check(s *game.State) error {
	if err := cmp.Or(s.Running(), s.Settled(), s.InFight(a.by, a.target), game.Between("the details", a.details, 0, maxDetails)); err != nil {
		return err
	}
	by, target, e := s.Who(a.by), s.Who(a.target), a.exchange(s)
	switch aims := aims(s, a.target); {
	case by == target:
		return fmt.Errorf("%s cannot attack themselves: choose another target", by.Title())
	case a.finisher && !slices.Contains(aims, e.Aim):
		return fmt.Errorf("%s has not staked %s: name something of theirs in the pot", target.Title(), e.Aim)
	case a.finisher && e.Aim == pot.Life && len(aims) > 1:
		return game.Refuse("%s's Life cannot be named while %s is in the pot", target.Title(), aims[0])
	case s.Active() != by:
		return game.Refuse("it is not %s's turn", by.Title())
	case rulesOf(s).Acted:
		return game.Refuse("%s has had this turn: go on to the next", by.Title())
	case !pot.Of(s).In(s, target):
		return game.Refuse("%s is not in the fight until they match the bid", target.Title())
	}
	return cmp.Or(fitsAttack(by, e.Attack.Skill), s.Allow(&e.Attack.Action))
}

func fitsAttack(c *game.Combatant, k Skill) error {
	if k.isWave() && len(statsOf(c).skills()) > 1 {
		return game.Refuse("%s is a defence, for when a mook goes down", waveAfterWave)
	}
	return nil
}

func (a attack) Apply(t *game.Table) {
	e := a.exchange(t.State)
	rulesOf(t.State).Last = nil
	if !a.finisher {
		t.Log("%s attacks %s.", a.by, a.target)
	} else if line := t.Log("%s tries a Finishing Move on %s.", a.by, a.target); e.Aim != "" {
		line.Detail("It names %s.", aimWords(e.Aim))
	}
	t.Push(e)
	t.Declare(&e.Attack.Action)
}

func (*rules) CanReact(s *game.State, by, target *game.Combatant) error {
	if !pot.Of(s).In(s, by) || !pot.Of(s).In(s, target) {
		return errors.New("only those who cover the bid can fight")
	}
	return nil
}

func (r *rules) React(t *game.Table, by, target *game.Combatant) {
	e := attack{by: by.ID, target: target.ID}.exchange(t.State)
	e.Attack.Free, e.Attack.Cost, r.Last = true, 0, nil
	t.Push(e)
}

func aimWords(aim string) string {
	if aim == pot.Life {
		return "their Life"
	}
	return aim
}

// describe changes how one side of the exchange goes about it, until that side has rolled. What is nil or empty stays.
type describe struct {
	who      view.ID
	skill    string
	details  *int
	unlikely *bool
}

func (d describe) Name() string {
	switch {
	case d.skill != "":
		return "Choose a skill"
	case d.details != nil:
		return "Count details"
	}
	return "Unlikely skill"
}

// side returns a combatant's hand, or with 0 the one that rolls next.
func (e *exchange) side(who view.ID) *hand {
	switch {
	case who == e.Attack.Who, who == 0 && !e.Attack.Spent:
		return &e.Attack
	case who == e.Defence.Who, who == 0:
		return &e.Defence
	}
	return nil
}

func (d describe) Check(s *game.State) error {
	e, err := inExchange(s)
	if err != nil {
		return err
	}
	switch h := e.side(d.who); {
	case h == nil:
		return errors.New("they are not in this exchange: name the attacker or the defender")
	case h.Spent:
		return errors.New("those dice are already rolled: undo the roll to change them")
	case h.Kind == game.Passive:
		return errors.New("nothing is narrated against a Finishing Move: the defender rolls twice their pool")
	case d.details != nil && game.Between("the details", *d.details, 0, maxDetails) != nil:
		return game.Between("the details", *d.details, 0, maxDetails)
	case d.skill != "" && h.Kind == game.Attack:
		return fitsAttack(s.Who(h.Who), statsOf(s.Who(h.Who)).usual(d.skill))
	}
	return nil
}

// Apply logs nothing: the roll's line says what was chosen in the end.
func (d describe) Apply(t *game.Table) {
	e, _ := inExchange(t.State)
	h := e.side(d.who)
	if d.skill != "" {
		h.Skill = statsOf(t.Who(h.Who)).usual(d.skill)
	}
	if d.details != nil {
		h.Details = *d.details
	}
	if d.unlikely != nil {
		h.Unlikely = *d.unlikely
	}
}

// narrate writes down what a player described, for everyone to read.
type narrate struct{ text string }

func (narrate) Name() string { return "Narration" }

func (n narrate) Check(s *game.State) error {
	if game.Tidy(n.text) == "" {
		return errors.New("the narration is empty: type what happens")
	}
	_, err := inExchange(s)
	return err
}

func (n narrate) Apply(t *game.Table) {
	e, _ := inExchange(t.State)
	t.Log("%s: “%s”", e.side(0).Who, game.Tidy(n.text)).About(e.Involves()...)
}
