package pot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// lose marks a stake as lost, takes the Focus from its owner, and returns what it was worth.
func (p *Pot) lose(t *game.Table, owner *game.Combatant, st *stake, how fate) int {
	st.Worth = p.worth(t.State, owner, st)
	st.Fate = how
	if !st.Life {
		owner.Lose(st.Name)
	}
	return st.Worth
}

// Destroy destroys one stake, a Life too. Its level goes to whoever did it, or with nil to the spoils.
func (p *Pot) Destroy(t *game.Table, owner *game.Combatant, focus string, by *game.Combatant) {
	st := p.stake(owner.ID, focus)
	if st == nil {
		return
	}
	xp := p.lose(t, owner, st, destroyed)
	line := t.Log("%s loses %s.", owner, lossOf(st))
	if by == nil {
		p.Spoils += xp
		line.Detail("%d XP go to those who remain.", xp)
		return
	}
	by.XP += xp
	line.Detail("%s earns %d XP.", by, xp)
}

func lossOf(st *stake) string {
	if st.Life {
		return "their Life"
	}
	return st.Name
}

// TakenOut loses a combatant's stakes. Their Life leaves with them, and so do their followers.
func (p *Pot) TakenOut(t *game.Table, c, by *game.Combatant) {
	for _, st := range p.stakes(c.ID) {
		switch {
		case st.Life:
		case c.Out.GaveUp():
			p.Spoils += p.lose(t, c, st, folded)
			t.Log("%s leaves %s in the pot.", c, st.Name).Detail("%d XP go to those who remain.", st.Worth)
		default:
			p.Destroy(t, c, st.Name, by)
		}
	}
	if seat := p.seat(c.ID); seat != nil {
		seat.Stakes = slices.DeleteFunc(seat.Stakes, func(st stake) bool { return st.Fate == "" })
	}
	p.dismissFollowers(t, c)
}

func (p *Pot) dismissFollowers(t *game.Table, leader *game.Combatant) {
	for _, follower := range p.seated(t.State) {
		if p.seat(follower.ID).Leader == leader.ID && t.Fight.Phase != view.Over && t.AtHome(p) {
			t.Log("%s leaves with %s.", follower, leader)
			t.TakeOut(follower, game.Fled, nil)
		}
	}
}

// Left lets one who is removed take their stakes along: removing mends a mistake, and is not folding.
func (p *Pot) Left(t *game.Table, c *game.Combatant) {
	if t.Fight.Phase == view.Fighting {
		p.dismissFollowers(t, c)
	}
	p.unseat(c.ID)
	if t.Fight.Phase == view.Setup && slices.Contains(t.Fight.Openers, c.ID) {
		t.Fight.Openers = nil
	}
}

// survivors lists those with a claim on the spoils: followers have none.
func (p *Pot) survivors(s *game.State) []*game.Combatant {
	if !s.AtHome(p) {
		return s.Standing()
	}
	return game.Those(p.seated(s), func(c *game.Combatant) bool { return p.seat(c.ID).Leader == 0 })
}

// Ended gives a sole survivor all the spoils.
func (p *Pot) Ended(t *game.Table) {
	if left := p.survivors(t.State); len(left) == 1 && p.Spoils > 0 {
		award{left[0].ID, p.Spoils}.Apply(t)
	}
}

// Unsettled keeps the spoils from being forgotten.
func (p *Pot) Unsettled(s *game.State) error {
	if p.Spoils > 0 && len(p.survivors(s)) > 0 {
		return game.Refuse("%d XP in the pot are not divided yet", p.Spoils)
	}
	return nil
}

func afterEnd(s *game.State) error {
	if s.Fight.Phase != view.Over {
		return errors.New("the pot is divided when the fight is over: end it first")
	}
	return nil
}

// cede gives up a stake as part of the terms on which the fight stopped.
type cede struct {
	who   view.ID
	focus string
}

func (c cede) Name() string { return "Cede " + c.focus }

func (c cede) Check(s *game.State) error {
	if c.focus == Life {
		return errors.New("a Life cannot be ceded: choose a Focus")
	}
	return cmp.Or(afterEnd(s), staked(s, c.who, c.focus))
}

func (c cede) Apply(t *game.Table) {
	p := Of(t.State)
	xp := p.lose(t, t.Who(c.who), p.stake(c.who, c.focus), ceded)
	p.Spoils += xp
	t.Log("%s cedes %s.", c.who, c.focus).Detail("%d XP more to divide.", xp)
}

// award gives XP out of the spoils.
type award struct {
	who view.ID
	xp  int
}

func (award) Name() string { return "Award XP" }

func anySpoils(s *game.State) error {
	if Of(s).Spoils == 0 {
		return errors.New("there is no XP in the pot to divide")
	}
	return afterEnd(s)
}

func (a award) Check(s *game.State) error {
	if err := cmp.Or(anySpoils(s), s.Present(a.who), game.Between("the XP", a.xp, 1, Of(s).Spoils)); err != nil {
		return err
	}
	if c := s.Who(a.who); c.Out != "" {
		return game.Refuse("%s is out, and only those who remain divide the pot", c.Title())
	}
	return nil
}

func (a award) Apply(t *game.Table) {
	Of(t.State).Spoils -= a.xp
	t.Who(a.who).XP += a.xp
	t.Log("%s takes %d XP from the pot.", a.who, a.xp)
}

// divide shares the spoils evenly, with what is left over going to those who joined first.
type divide struct{}

func (divide) Name() string { return "Divide the pot" }

// sharers are the survivors who ceded nothing, or all of them if everyone did.
func (p *Pot) sharers(s *game.State) []*game.Combatant {
	all := p.survivors(s)
	kept := game.Those(all, func(c *game.Combatant) bool {
		seat := p.seat(c.ID)
		return seat == nil || !slices.ContainsFunc(seat.Stakes, func(st stake) bool { return st.Fate == ceded })
	})
	if len(kept) > 0 {
		return kept
	}
	return all
}

func (divide) Check(s *game.State) error {
	if err := anySpoils(s); err != nil || len(Of(s).sharers(s)) > 0 {
		return err
	}
	return fmt.Errorf("nobody remains to divide the %d XP: award it by hand", Of(s).Spoils)
}

func (divide) Apply(t *game.Table) {
	p := Of(t.State)
	sharers := p.sharers(t.State)
	for i, c := range sharers {
		waiting := len(sharers) - i
		if share := (p.Spoils + waiting - 1) / waiting; share > 0 {
			award{c.ID, share}.Apply(t)
		}
	}
}
