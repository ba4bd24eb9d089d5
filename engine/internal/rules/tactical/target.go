package tactical

import (
	"fmt"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// What a correction needs to give an action another target.
var (
	_ game.Targeting    = attack{}
	_ game.Targeting    = attackInARow{}
	_ game.Targeting    = cast{}
	_ game.Targeting    = sweep{}
	_ game.Transferable = defendInBlast{}
	_ game.Transferable = defend{}
	_ game.Transferable = rely{}
	_ game.Transferable = declareWinner{}
)

func (a attack) Target() view.ID { return a.target }

func (a attack) WithTarget(target view.ID) game.Command {
	a.target = target
	return a
}

func (sw sweep) Target() view.ID { return sw.attack.target }

func (sw sweep) WithTarget(target view.ID) game.Command {
	sw.attack.target = target
	return sw
}

func (d defendInBlast) Transferred(_ *game.State, from, to view.ID) (game.Command, error) {
	d.who = game.Swapped(d.who, from, to)
	return d, nil
}

func (a attackInARow) Target() view.ID { return a.target }

func (a attackInARow) WithTarget(target view.ID) game.Command {
	a.target = target
	return a
}

func (c cast) Target() view.ID { return c.target }

func (c cast) WithTarget(target view.ID) game.Command {
	c.target = target
	return c
}

func (r rely) Transferred(_ *game.State, from, to view.ID) (game.Command, error) {
	r.who = game.Swapped(r.who, from, to)
	return r, nil
}

func (d declareWinner) Transferred(_ *game.State, from, to view.ID) (game.Command, error) {
	d.who = game.Swapped(d.who, from, to)
	return d, nil
}

func (d defend) Transferred(s *game.State, _, to view.ID) (game.Command, error) {
	if c := s.Who(to); d.weapon != "" && weaponOf(s, c, d.weapon).Name != d.weapon {
		return nil, fmt.Errorf("%s has no %s", c.Title(), d.weapon)
	}
	return d, nil
}
