package freeform

import (
	"fmt"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

func rollsMenu(v *game.Viewer, label string, c *game.Combatant) view.Offer {
	return view.Menu(label, "", func() []view.Offer {
		return view.Each(statsOf(c).Rolls, func(roll Roll) view.Offer { return rollOffer(v, c, roll) })
	})
}

// rollOffer makes a roll, or lists whom it could be against.
func rollOffer(v *game.Viewer, c *game.Combatant, roll Roll) view.Offer {
	alone := attempt{by: c.ID, roll: roll.Name}
	if !roll.takesATarget() {
		return v.Offer(roll.Name, "", alone).Hinted(roll.notation())
	}
	return view.Menu(roll.Name+"…", "", func() []view.Offer {
		offers := targetOffers(v, alone)
		if !roll.hasDice() {
			return append(areaOffers(v, c, roll), offers...)
		}
		offers = append(offers, v.Offer("No target", "", alone).Hinted("only the total"))
		// The app throws its own dice at once, so the choice has to come before the target.
		if _, isD20 := houseOf(v.State).throwingOf(roll); isD20 && v.AppRollsFor(c.ID) {
			offers = append(offers, targetsMenu(v, alone, advantage), targetsMenu(v, alone, disadvantage))
		}
		return offers
	}).Hinted(roll.notation())
}

func targetsMenu(v *game.Viewer, a attempt, how throwing) view.Offer {
	a.how = how
	return view.Menu("With "+string(how)+"…", "", func() []view.Offer { return targetOffers(v, a) })
}

// targetOffers aims an attempt at each of the others, opponents first.
func targetOffers(v *game.Viewer, a attempt) []view.Offer {
	c := v.Who(a.by)
	friends := game.Those(v.Standing(), func(o *game.Combatant) bool { return o != c && o.Side == c.Side })
	return view.Each(append(opponents(v.State, c), friends...), func(target *game.Combatant) view.Offer {
		a.target = target.ID
		offer := v.Offer(target.Title(), "", a)
		e, s := a.supposed(v.State)
		if chance, known := e.chance(s); known {
			offer.Hint = fmt.Sprint(view.Percent(chance), " to hit")
		}
		return offer
	})
}

// areaOffers deal a roll of damage alone to all opponents, or to all the others in a zone.
func areaOffers(v *game.Viewer, c *game.Combatant, roll Roll) (offers []view.Offer) {
	offer := func(label string, all []*game.Combatant) {
		caught := game.Those(all, func(o *game.Combatant) bool { return o != c && statsOf(o).vital() != nil })
		if len(caught) > 1 {
			hurt := table.HurtSeveral(v.State, caught, roll.Damage)
			offers = append(offers, v.Offer(label, "", hurt).Hinted(fmt.Sprint(len(caught), " targets")))
		}
	}
	offer("All opponents", opponents(v.State, c))
	for _, place := range v.Places() {
		offer("All in "+place.Name, place.Standing)
	}
	return offers
}
