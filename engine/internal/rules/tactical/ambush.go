package tactical

import (
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// ambush starts the fight with one side first, and no roll for them.
type ambush struct{ side view.Side }

func (ambush) Name() string { return "Ambush" }

// awareSides lists the sides on which anyone is aware.
func awareSides(s *game.State) []view.Side {
	var sides []view.Side
	for _, c := range s.Standing() {
		if !fighterOf(s, c.ID).Unaware && !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// aloneAware returns the side that is aware, if it is the only one and has someone to catch out.
func aloneAware(s *game.State) (side view.Side, alone bool) {
	aware := awareSides(s)
	if len(aware) != 1 {
		return "", false
	}
	return aware[0], slices.ContainsFunc(s.Standing(), func(c *game.Combatant) bool { return c.Side != aware[0] })
}

func (a ambush) Check(s *game.State) error {
	if err := (game.Start{}).Check(s); err != nil {
		return err
	}
	switch sides := awareSides(s); {
	case !slices.Contains(sides, a.side):
		return errors.New("nobody on that side is aware: scout first, or make someone aware")
	case len(sides) > 1:
		return game.Refuse("only a side that alone is aware can ambush")
	}
	return nil
}

func (a ambush) Apply(t *game.Transaction) {
	ambushers := game.Those(t.Standing(), func(c *game.Combatant) bool {
		return c.Side == a.side && !fighterOf(t.State, c.ID).Unaware
	})
	t.Log("An ambush by %s.", ambushers)
	for _, c := range ambushers {
		if fighterOf(t.State, c.ID).Initiative == nil { // or else they were seated with their mob
			seat(t, c, standing{Ambusher: true})
		}
	}
	game.Start{}.Apply(t)
}

// declareAmbush is the GM's word that one side catches all the others unaware, with no scouting.
type declareAmbush struct{ side view.Side }

func (declareAmbush) Name() string { return ambush{}.Name() }

func (d declareAmbush) camps(s *game.State) (ambushers, victims []*game.Combatant) {
	return game.Those(s.Standing(), func(c *game.Combatant) bool { return c.Side == d.side }),
		game.Those(s.Standing(), func(c *game.Combatant) bool { return c.Side != d.side })
}

func (d declareAmbush) Check(s *game.State) error {
	start := game.Start{}.Check(s)
	if start != nil && !view.Forcible(start) {
		return start
	}
	ambushers, victims := d.camps(s)
	watchful := game.Those(victims, func(c *game.Combatant) bool { return !fighterOf(s, c.ID).Unaware })
	switch {
	case len(ambushers) == 0:
		return fmt.Errorf("nobody stands on the side of the %s: add someone first", d.side)
	case len(victims) == 0:
		return errors.New("there is nobody to ambush: add an opponent first")
	case rulesOf(s).Scouted && len(watchful) > 0:
		return game.Refuse("the scouting has left %s aware", s.View(false).ShortNames(watchful))
	}
	return start
}

// Apply leaves asleep those of the ambushers whom the GM has made unaware, unless that is all of them.
func (d declareAmbush) Apply(t *game.Transaction) {
	ambushers, victims := d.camps(t.State)
	if !slices.Contains(awareSides(t.State), d.side) {
		alert{who: game.IDs(ambushers), aware: true}.Apply(t)
	}
	alert{who: game.IDs(victims), aware: false}.Apply(t)
	ambush(d).Apply(t)
}

func ambushMenu(v *game.Viewer) view.Offer {
	return ambushButton.Menu(func() []view.Offer {
		others := slices.DeleteFunc(v.Sides(), func(side view.Side) bool { return side == view.Foes })
		sides := append([]view.Side{view.Foes}, others...) // the foes are the likeliest
		return view.Each(sides, func(side view.Side) view.Offer {
			offer := v.Offer("By the "+string(side), "", declareAmbush{side: side})
			return offer.Hinted("they go first, and all others are unaware")
		})
	})
}
