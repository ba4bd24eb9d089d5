package tactical

import (
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// readSide reads a side's name as those of all who are on it, and anything else as one combatant.
func readSide(a *game.Args, all []*game.Combatant) []view.ID {
	side := game.Those(all, func(c *game.Combatant) bool { return a.Says("WHO", string(c.Side), "everyone") })
	if len(side) > 0 {
		return game.IDs(side)
	}
	return []view.ID{a.Combatant("WHO")}
}

func readGroup(a *game.Args) []view.ID { return readSide(a, a.Standing()) }

func readExchange(a *game.Args) *exchange {
	e, err := inExchange(a.State)
	if err != nil {
		a.Check(err)
		return &exchange{}
	}
	return e
}

// readWeapon reads a weapon's name. Left out, it is the first that suits, if there is such a test.
func readWeapon(a *game.Args, who view.ID, suits func(Weapon, readiness) bool) string {
	c := a.Who(who)
	switch {
	case c == nil || !a.Has("WEAPON") && suits == nil:
		return ""
	case a.Has("WEAPON"):
		return a.Choose("WEAPON", "weapon of "+c.Title(), weaponNames(arms(a.State, c)))
	}
	if suitable := armsThat(a.State, c, suits); len(suitable) > 0 {
		return suitable[0].Name
	}
	a.Check(fmt.Errorf("%s has no weapon that needs it", c.Title()))
	return ""
}

// readSkill completes the name of a listed skill. Any other is tried as it was typed, at 0.
func readSkill(a *game.Args, who view.ID, slot string) string {
	if c := a.Who(who); c != nil && a.Has(slot) {
		names := view.Each(statsOf(c).Skills, func(k Skill) string { return k.Name })
		if len(phrase.Matches(a.Text(slot), names)) > 0 {
			return a.Choose(slot, "skill", names)
		}
	}
	return a.Text(slot)
}

func readTime(a *game.Args, slot string) (tm Time) {
	a.Check(tm.UnmarshalText([]byte(a.Words(slot))))
	return tm
}

func readDie(a *game.Args, slot string) int {
	if !a.Has(slot) {
		return 0
	}
	expr := a.Dice(slot)
	switch sides := expr.Sides(); {
	case len(sides) > 0 && expr.Extra() != "":
		a.Check(fmt.Errorf("a save is one die of the ladder, with no %s: write it like d20", expr.Extra()))
	case len(sides) != 1 || !slices.Contains(ladder, sides[0]):
		a.Check(errors.New("a save is one die of the ladder: write it like d20"))
	default:
		return sides[0]
	}
	return 0
}
