package tactical

import (
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

var (
	_ game.Mustering      = (*rules)(nil)
	_ game.Grouping       = (*rules)(nil)
	_ game.StrikingInARow = (*rules)(nil)
)

// Mustered implements game.Mustering: a new mob has the initiative of its first, or of whoever has one.
func (*rules) Mustered(t *game.Transaction, first *game.Combatant) {
	if place := fighterOf(t.State, first.ID).Initiative; place != nil {
		shareInitiative(t, first, *place)
	} else if place := initiativesOfMobs(t.State)[first.Mob]; place != nil {
		seat(t, first, *place)
	}
}

// HandedOn implements game.Mustering.
func (r *rules) HandedOn(*game.Transaction) { r.Last = nil }

// shareInitiative gives one initiative to all in a combatant's mob who are aware.
func shareInitiative(t *game.Transaction, c *game.Combatant, place standing) {
	for _, member := range t.MobOf(c) {
		if f := edit(t, member.ID); !f.Unaware {
			f.Initiative = new(place)
		}
	}
}

// initiativesOfMobs has the initiative of each mob that has a place in the order.
func initiativesOfMobs(s *game.State) map[int]*standing {
	places := map[int]*standing{}
	for _, c := range s.Fight.Combatants {
		if c.Mob != 0 && places[c.Mob] == nil {
			places[c.Mob] = fighterOf(s, c.ID).Initiative
		}
	}
	return places
}

// RowOffer implements game.StrikingInARow.
func (*rules) RowOffer(v *game.Viewer, by []*game.Combatant, target *game.Combatant) view.Offer {
	opponents := game.Those(by, func(c *game.Combatant) bool { return c.Side != target.Side })
	cmd := attackInARow{by: game.IDs(opponents), target: target.ID}
	able, why := game.Feasible(v.State, cmd.attacks())
	if why != nil {
		return view.Offer{Label: "Attack " + target.Title(), Command: cmd, Why: why}
	}
	return cmd.offer(v, able)
}

// offer offers a row, given the attacks of it that can be made. Its hint is the chance of the first.
func (a attackInARow) offer(v *game.Viewer, able []attack) view.Offer {
	first, target := v.Who(able[0].by), v.Who(a.target)
	label := fmt.Sprintf("%d attack %s", len(able), target.Title())
	if len(able) == 1 {
		label = first.Title() + " attacks " + target.Title()
	}
	hint := view.Percent(chance(v.State, first, target, able[0].arm(v.State)))
	return view.Offer{Label: label, Hint: hint, Command: a}
}

func rowMenu(v *game.Viewer, label, key string, by []*game.Combatant) view.Offer {
	return view.Menu(label, key, func() []view.Offer {
		foes := game.Those(targets(v.State, by[0]), func(c *game.Combatant) bool { return c.Side != by[0].Side })
		return view.Each(foes, func(foe *game.Combatant) view.Offer { return rulesOf(v.State).RowOffer(v, by, foe) })
	})
}

func isStillToAct(s *game.State, c *game.Combatant) bool {
	return slices.Contains(s.Fight.YetToAct, c.ID)
}

// offerMob adds to the turn of a mob's member what they can do together.
func offerMob(v *game.Viewer, c *game.Combatant, tray *view.Tray) {
	if mob := v.StandingMob(c); len(mob) > 1 {
		tray.Offers = append(tray.Offers, rowMenu(v, "The mob attacks…", "G", mob))
		tray.Hint = "The whole mob: drag its card, or Q to move and G to attack"
	}
}

// GroupOffers implements game.Grouping.
func (*rules) GroupOffers(v *game.Viewer, all []*game.Combatant) []view.Offer {
	all = game.Those(all, func(c *game.Combatant) bool { return c.Out == "" })
	switch {
	case len(all) == 0 || v.Fight.Phase == view.Over:
		return nil
	case v.Fight.Phase == view.Setup:
		return []view.Offer{view.Menu("Scouting…", "", func() []view.Offer { return stanceOffers(v, all...) })}
	}
	offers := []view.Offer{rowMenu(v, "Attack in a row…", "", all)}
	if shaken := game.Those(all, func(c *game.Combatant) bool { return keepsMorale(v.State, c) }); len(shaken) > 0 {
		blows := view.Each(shaken, func(c *game.Combatant) blow { return blow{Who: c.ID} })
		offers = append(offers, v.Offer("A blow to their morale", "", shake{blows}))
	}
	return append(offers, unawareOffer(v, all...))
}
