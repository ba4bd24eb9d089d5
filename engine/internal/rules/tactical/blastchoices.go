package tactical

import (
	"cmp"
	"errors"
	"fmt"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// unrolledBlast returns the area effect in play, while its targets and their defences can be chosen.
func unrolledBlast(s *game.State) (*blast, error) {
	if b, ok := game.Top[*blast](s); ok && !b.Attack.Spent {
		return b, nil
	}
	return nil, errors.New("no area effect is waiting to be rolled: attack with one first, or undo its roll")
}

// include adds a target to an area effect, or leaves one out.
type include struct {
	who view.ID
	in  bool
}

func (i include) Name() string {
	if i.in {
		return "Add a target"
	}
	return "Leave out a target"
}

func (i include) Check(s *game.State) error {
	b, err := unrolledBlast(s)
	if err := cmp.Or(err, s.InFight(i.who)); err != nil {
		return err
	}
	c, to := s.Who(i.who), b.victim(i.who)
	switch caught := to != nil && !to.Spared; {
	case i.who == b.Attack.Who:
		return fmt.Errorf("%s cannot attack themselves: choose another target", c.Title())
	case caught && i.in:
		return fmt.Errorf("%s is a target already", c.Title())
	case i.in:
		return b.short(s, c)
	case !caught:
		return fmt.Errorf("%s is not a target", c.Title())
	case len(b.caught(s)) == 1:
		return errors.New("it needs a target: add another first, or cancel it")
	}
	return nil
}

// Apply logs nothing: each target's defence has its line.
func (i include) Apply(t *game.Transaction) {
	b, _ := unrolledBlast(t.State)
	if b.victim(i.who) == nil {
		b.Targets = append(b.Targets, b.newVictim(t.State, t.Who(i.who), false))
	}
	b.victim(i.who).Spared = !i.in
}

// defendInBlast chooses one target's defence against an area effect, before that is rolled.
type defendInBlast struct {
	who view.ID
	how defence
}

func (d defendInBlast) Name() string { return view.Capital(d.how) }

func (d defendInBlast) Check(s *game.State) error {
	effect, err := unrolledBlast(s)
	if err := cmp.Or(err, s.InFight(d.who)); err != nil {
		return err
	}
	switch c, to := s.Who(d.who), effect.victim(d.who); {
	case to == nil || to.Spared:
		return fmt.Errorf("%s is not a target", c.Title())
	case fighterOf(s, d.who).Unaware:
		return fmt.Errorf("%s is unaware, and has no defence: make them aware first", c.Title())
	}
	return nil
}

func (d defendInBlast) Apply(t *game.Transaction) {
	effect, _ := unrolledBlast(t.State)
	effect.victim(d.who).How = d.how
}

func readInclude(a *game.Args) game.Command {
	return include{who: a.Combatant("WHO"), in: !a.Has("off")}
}

func readDefendInBlast(a *game.Args) game.Command {
	cmd := defendInBlast{who: a.Combatant("WHO"), how: takeHit}
	for _, how := range []defence{deflect, parry, dodge} {
		if a.Says("deflect", string(how)) {
			cmd.how = how
		}
	}
	return cmd
}
