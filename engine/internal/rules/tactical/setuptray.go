package tactical

import (
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

// setupTray walks from who hides, through scouting and the opening distance, to an ambush or initiative.
func (r *rules) setupTray(v *game.Viewer) view.Tray {
	tray := view.Tray{Title: "Scouting", Rule: scoutingTopic, Lines: roster(v, "Unaware", unawareOnes(v.State))}
	tray.Offers = []view.Offer{
		stanceButton.Menu(func() []view.Offer { return stanceMenus(v) }),
		distanceMenu(v),
		ambushMenu(v),
	}
	if !r.Scouted && (scout{}).Check(v.State) == nil {
		offerScouting(v, &tray)
	} else {
		r.offerStart(v, &tray)
		tray.Lines = append(tray.Lines, r.placingAdvice(v.State))
	}
	if worn := wornHeroes(v.State); len(worn) > 0 {
		tray.Lines = append(tray.Lines, roster(v, "Not rested", worn)...)
		tray.Offers = append(tray.Offers, v.Offer(restButton.Label, "", rest{who: game.IDs(worn)}))
	}
	return tray
}

// roster gives a line that lists some combatants, or none if there are none.
func roster(v *game.Viewer, heading string, those []*game.Combatant) []string {
	if len(those) == 0 {
		return nil
	}
	return []string{heading + ": " + v.Names(those) + "."}
}

func startOffer(v *game.Viewer) view.Offer { return startButton.Offer(v, game.Start{}) }

func offerScouting(v *game.Viewer, tray *view.Tray) {
	tray.Prompt = "Find out who notices whom"
	tray.Primary = new(v.Offer("Roll Wariness against Stealth", "", scout{}))
	tray.Offers = append(tray.Offers, secretButton.Offer(v, scout{secretly: true}), startOffer(v))
	for _, how := range stances {
		holders := game.Those(v.Standing(), func(c *game.Combatant) bool { return holds(v.State, c, how) })
		tray.Lines = append(tray.Lines, roster(v, view.Capital(how), holders)...)
	}
}

func (r *rules) offerStart(v *game.Viewer, tray *view.Tray) {
	all, aware := v.Standing(), awareSides(v.State)
	switch side, alone := aloneAware(v.State); {
	case alone:
		tray.Prompt = "Only one side is aware"
		tray.Primary = new(v.Offer("Ambush by the "+string(side), "", ambush{side}))
		tray.Offers = append(tray.Offers, startOffer(v))
	case len(aware) == 0 && len(all) > 0:
		tray.Prompt = "Nobody is aware"
		tray.Primary = new(v.Offer("They run into each other", "", alert{who: game.IDs(all), aware: true}))
	case r.Scouted:
		tray.Prompt = "The sides know of each other: no ambush"
		tray.Primary = new(startOffer(v))
	default:
		tray.Prompt = "Say who hides, or start the fight"
		tray.Primary = new(startOffer(v))
	}
}

func (r *rules) placingAdvice(s *game.State) string {
	switch {
	case !r.Scouted:
		return "Drag the tokens to where they start. Until the fight begins, that costs nothing."
	case len(awareSides(s)) == 0:
		return "A likely opening distance: room, reach or contact."
	}
	return "A likely opening distance: area or estate."
}

func distanceMenu(v *game.Viewer) view.Offer {
	return distanceButton.Menu(func() []view.Offer {
		return view.Each(zones.Distances(), func(d zones.Distance) view.Offer {
			likely := d == zones.Area || d == zones.Estate
			if len(awareSides(v.State)) == 0 {
				likely = !d.Beyond(zones.Room)
			}
			return v.Offer(view.Capital(d), "", zones.Open{Distance: d}).Hinted(when(likely, "likely"))
		})
	})
}

// stanceMenus has a menu for each side, and then one for each combatant.
func stanceMenus(v *game.Viewer) []view.Offer {
	var menus []view.Offer
	for _, side := range v.Sides() {
		all := game.Those(v.Standing(), func(c *game.Combatant) bool { return c.Side == side })
		if len(all) > 1 {
			offers := func() []view.Offer { return stanceOffers(v, all...) }
			menus = append(menus, view.Menu("All of the "+string(side), "", offers))
		}
	}
	for _, c := range v.Standing() {
		menus = append(menus, view.Menu(c.Title(), "", func() []view.Offer { return stanceOffers(v, c) }))
	}
	return menus
}

func stanceOffers(v *game.Viewer, all ...*game.Combatant) []view.Offer {
	offers := view.Each(stances, func(how stance) view.Offer {
		holders := game.Those(all, func(c *game.Combatant) bool { return holds(v.State, c, how) })
		on := len(holders) == len(all)
		return v.Offer(view.Capital(how), "", takeStance{who: game.IDs(all), how: how, on: !on}).Ticked(on)
	})
	return append(offers, unawareOffer(v, all...))
}
