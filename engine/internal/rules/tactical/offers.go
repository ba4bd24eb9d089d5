package tactical

import (
	"fmt"
	"slices"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

// actionOffers are the menus of what a combatant can spend AP on.
func actionOffers(v *game.Viewer, c *game.Combatant) []view.Offer {
	offers := []view.Offer{attackButton.Menu(func() []view.Offer {
		strikes := view.Each(targets(v.State, c), func(target *game.Combatant) view.Offer {
			return rulesOf(v.State).StrikeOffer(v, c, target)
		})
		return append(strikes, sweepOffers(v, c)...)
	})}
	var handling []view.Offer
	for _, w := range armsThat(v.State, c, needsReadying) {
		handling = append(handling, readyOffer(v, c, w))
	}
	for _, w := range armsThat(v.State, c, aimable) {
		handling = append(handling, aimOffer(v, c, w))
	}
	if len(handling) > 0 {
		offers = append(offers, readyButton.Menu(func() []view.Offer { return handling }))
	}
	if spells := statsOf(c).Spells; len(spells) > 0 {
		offers = append(offers, castButton.Menu(func() []view.Offer {
			return view.Each(spells, func(p Spell) view.Offer { return castOffer(v, c, p) })
		}))
	}
	return offers
}

// unkeyed takes the keys off offers for a menu, since those belong to the one whose turn it is.
func unkeyed(offers []view.Offer) []view.Offer {
	for i := range offers {
		offers[i].Key = ""
	}
	return offers
}

func aimOffer(v *game.Viewer, c *game.Combatant, w Weapon) view.Offer {
	cmd := takeAim{who: c.ID, weapon: w.Name}
	cost, after := cmd.outcome(v.State)
	hint := fmt.Sprintf("%d AP", cost)
	if after.steps(v.State, c) > 0 {
		hint = phrase.Dotted(hint, after.badge(v.State, c))
	}
	return v.Offer("Aim the "+w.Name, "", cmd).Hinted(hint)
}

func aimable(w Weapon, state readiness) bool { return w.shoots() && state.ready() }

// StrikeOffer implements game.Striking. It asks for the weapon where there is a real choice.
func (*rules) StrikeOffer(v *game.Viewer, c, target *game.Combatant) view.Offer {
	with := func(label string, w Weapon) view.Offer {
		offer := v.Offer(label, "", attack{by: c.ID, target: target.ID, weapon: w.Name})
		if offer.Why == nil {
			offer.Hint = phrase.Dotted(view.Percent(chance(v.State, c, target, w)), w.Covers.words())
		}
		return offer
	}
	offer := with(target.Title(), likeliest(v.State, c, target))
	fit := fitWeapons(v.State, c, target)
	if offer.Why != nil || !isRealChoice(v.State, c, fit) {
		return offer
	}
	return view.Menu(offer.Label, "", func() []view.Offer {
		return view.Each(fit, func(w Weapon) view.Offer { return with(w.Name+" ("+w.Damage.String()+")", w) })
	}).Hinted(offer.Hint)
}

// isRealChoice counts bare hands only for an archer who is engaged, because a shot provokes as it is declared.
func isRealChoice(s *game.State, c *game.Combatant, weapons []Weapon) bool {
	if len(weapons) == 2 && slices.ContainsFunc(weapons, Weapon.bare) {
		return slices.ContainsFunc(weapons, Weapon.shoots) && zones.Of(s).Pressed(s, c.ID)
	}
	return len(weapons) > 1
}

func readyOffer(v *game.Viewer, c *game.Combatant, w Weapon) view.Offer {
	label := view.Capital(fighterOf(v.State, c.ID).Weapons[w.Name].remedy()) + " the " + w.Name
	cost := houseOf(v.State).readyCost(w)
	return v.Offer(label, "", ready{who: c.ID, weapon: w.Name}).Hinted(fmt.Sprintf("%d AP", cost))
}

func castOffer(v *game.Viewer, c *game.Combatant, p Spell) view.Offer {
	return view.Menu(p.Name, "", func() []view.Offer {
		if p.Covers == wholeZone {
			return zoneOffers(v, c, func(zone int) game.Command {
				return cast{who: c.ID, spell: p.Name, spread: Spread{Zone: zone}}
			})
		}
		var offers []view.Offer
		if !p.touches() {
			offers = []view.Offer{v.Offer("At nobody in particular", "", cast{who: c.ID, spell: p.Name})}
		}
		for _, target := range targets(v.State, c) {
			cmd := cast{who: c.ID, target: target.ID, spell: p.Name}
			offers = append(offers, v.Offer("At "+target.Title(), "", cmd))
		}
		if p.touches() && !p.isOpposed(c, c) {
			offers = append(offers, v.Offer("At themselves", "", cast{who: c.ID, target: c.ID, spell: p.Name}))
		}
		return offers
	}).Hinted(phrase.Dotted(p.Time.String(), p.Covers.words()))
}

// otherOffers are the rarer things that a combatant does, or has done to them.
func otherOffers(v *game.Viewer, c *game.Combatant) []view.Offer {
	f := fighterOf(v.State, c.ID)
	offers := []view.Offer{actOffer(v, c), saveOffer(v, c), challengeOffer(v, c)}
	if f.Task != nil {
		offers = append(offers, v.Offer("Stop: "+f.Task.Name, "", stop{c.ID}))
	}
	if keepsMorale(v.State, c) {
		offers = append(offers, blowOffer(v, c))
	}
	offers = append(offers, unawareOffer(v, c))
	return game.AllFormsFor(c.Title(), offers)
}

func actOffer(v *game.Viewer, c *game.Combatant) view.Offer {
	fields := []view.Field{
		{ID: "deed", Label: "Action", Example: "barring the door"},
		{ID: "time", Label: "Takes", Value: "1 AP"},
		{ID: "provokes", Label: "Provokes", Choices: []string{"no", "yes"}},
	}
	return v.Ask("Another action…", "", fields, func(a *game.Args) game.Command {
		return act{who: c.ID, deed: a.Text("deed"), time: readTime(a, "time"), provokes: a.Says("provokes", "yes")}
	})
}

func saveOffer(v *game.Viewer, c *game.Combatant) view.Offer {
	fields := []view.Field{
		{ID: "number", Label: "At or under", Value: "10"},
		{ID: "die", Label: "Die", Value: fmt.Sprint("d", houseOf(v.State).CheckDie)},
		{ID: "danger", Label: "Against", Example: "poison"},
	}
	return v.Ask("A save…", "", fields, func(a *game.Args) game.Command {
		return callSave{who: c.ID, number: a.Int("number"), die: readDie(a, "die"), about: a.Text("danger")}
	})
}

func challengeOffer(v *game.Viewer, c *game.Combatant) view.Offer {
	fields := []view.Field{
		{ID: "skill", Label: "Skill", Example: "Athletics"},
		{ID: "number", Label: "Against", Example: "12"},
	}
	return v.Ask("A challenge…", "", fields, func(a *game.Args) game.Command {
		return callChallenge{who: c.ID, skill: readSkill(a, c.ID, "skill"), number: a.IntOr("number", 0)}
	})
}

func blowOffer(v *game.Viewer, c *game.Combatant) view.Offer {
	field := view.Field{Label: "Shaken by", Example: "a strong foe"}
	return v.AskText("A blow to morale…", field, func(reason string) game.Command {
		return shake{[]blow{{Who: c.ID, Reason: reason}}}
	})
}

func (*rules) CardOffers(v *game.Viewer, c *game.Combatant) []view.Offer {
	var offers []view.Offer
	switch {
	case v.Fight.Phase != view.Fighting:
		offers = []view.Offer{v.Offer("Rest", "", rest{[]view.ID{c.ID}})}
		if v.Fight.Phase == view.Setup {
			offers = append(offers, view.Menu("Scouting…", "", func() []view.Offer { return stanceOffers(v, c) }))
		}
	case c.Out == "":
		others := view.Menu("Other…", "", func() []view.Offer { return otherOffers(v, c) })
		offers = append(unkeyed(actionOffers(v, c)), others)
	}
	if weapons := statsOf(c).Weapons; len(weapons) > 0 && v.Fight.Phase != view.Over {
		offers = append(offers, view.Menu("Weapons in hand…", "", func() []view.Offer {
			return view.Each(weapons, func(w Weapon) view.Offer { return handleOffer(v, c, w) })
		}))
	}
	return offers
}

// handleOffer puts a weapon in hand, or away, by the GM's word.
func handleOffer(v *game.Viewer, c *game.Combatant, w Weapon) view.Offer {
	if state := fighterOf(v.State, c.ID).Weapons[w.Name]; !state.ready() {
		return v.Offer(w.Name, "", handle{who: c.ID, weapon: w.Name, state: inHand}).Hinted(string(state))
	}
	return v.Offer(w.Name, "", handle{who: c.ID, weapon: w.Name, state: stowed}).Ticked(true)
}
