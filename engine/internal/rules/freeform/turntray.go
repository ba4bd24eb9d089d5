package freeform

import (
	"slices"

	"gmscreen/engine/internal/rules/ap"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

func (r *rules) turnTray(v *game.Viewer) view.Tray {
	tray := view.Tray{Title: "Turn", Rule: rollTopic, Prompt: "This turn is over"}
	c := v.Active()
	if c != nil && c.Out == "" {
		r.offerTurn(v, c, &tray)
	}
	if someone, found := someoneElse(v); found {
		tray.Offers = append(tray.Offers, someone)
	}
	isDone := c == nil || c.Out != "" || slices.Contains(r.Acted, c.ID)
	if (isDone || !statsOf(c).canAttack()) && v.TurnOrder() == game.ByCards && r.mobIsDone(v.State) {
		tray.Primary = new(v.Offer(game.EndMobTurn{}.Name(), "", game.EndMobTurn{}))
	}
	mobGoesOn := len(v.RestOfMob()) > 0 && !r.mobIsDone(v.State)
	if v.TurnOrder() == game.ByCards || !isDone || mobGoesOn || len(v.Standing()) == 0 {
		return tray
	}
	tray.Figure, tray.Facing = handingOn(v), nil
	if v.Turnless() || r.mobIsDone(v.State) {
		tray.Primary = new(view.Menu("Who is next…", "", func() []view.Offer { return table.HandToOffers(v) }))
	}
	if c == nil {
		tray.Rule, tray.Prompt = orderTopic, "Who acts?"
	}
	return tray
}

// offerTurn has a button for each of a combatant's rolls, and a tile for each opponent.
func (r *rules) offerTurn(v *game.Viewer, c *game.Combatant, tray *view.Tray) {
	tray.Prompt = c.Title() + "'s turn"
	rolls := statsOf(c).Rolls
	for i, roll := range rolls {
		offer := rollOffer(v, c, roll)
		if i < len(rollButtons) {
			offer.Key = rollButtons[i].Key
			offer = rollButtons[i].Holds(offer)
		}
		tray.Offers = append(tray.Offers, offer)
	}
	if len(rolls) < len(rollButtons) {
		add, button := game.FormsFor(c.Title(), addRollOffer(v, v.StandingMob(c))), rollButtons[len(rolls)]
		add.Key = button.Key
		tray.Offers = append(tray.Offers, button.Holds(add))
	}

	tray.Facing = []view.Corner{facing(v, c, view.Each(rolls, Roll.brief))}
	foes := opponents(v.State, c)
	if len(foes) == 0 {
		return
	}
	tray.Figure = outlook(v, c, foes)
	quarry := r.quarry(v.State, c)
	if quarry == nil || !statsOf(c).canAttack() {
		return
	}
	tray.Facing = append(tray.Facing, facing(v, quarry, view.Each(statsOf(quarry).Values, Value.String)))
	if attack := r.nextStep(v, c, quarry); attack.Why == nil && !slices.Contains(r.Acted, c.ID) {
		tray.Primary = &attack
	}
}

func facing(v *game.Viewer, c *game.Combatant, lines []string) view.Corner {
	const mostLines = 4
	corner := v.Corner(c.ID, c.Title())
	corner.Lines = lines[:min(len(lines), mostLines)]
	return corner
}

// mobIsDone reports whether the rest of a mob have no attack left to make, and so no use for the marker.
func (r *rules) mobIsDone(s *game.State) bool {
	rest := s.RestOfMob()
	canAttack := func(c *game.Combatant) bool { return statsOf(c).canAttack() }
	return len(rest) > 0 && !slices.ContainsFunc(r.yetToRoll(rest), canAttack) && !ap.On(s)
}

func (r *rules) yetToRoll(all []*game.Combatant) []*game.Combatant {
	return game.Those(all, func(c *game.Combatant) bool { return !slices.Contains(r.Acted, c.ID) })
}

// opponents lists those of other sides who stand, as they are listed, so that their tiles keep their places.
func opponents(s *game.State, c *game.Combatant) []*game.Combatant {
	foes := game.Those(s.Fight.Combatants, func(o *game.Combatant) bool { return o.Out == "" && o.Side != c.Side })
	slices.SortFunc(foes, game.AsListed)
	return foes
}

// quarry is the likeliest target: that of a foe's tactics, or the one whom a hero last attacked.
func (r *rules) quarry(s *game.State, c *game.Combatant) *game.Combatant {
	how := s.TableTactics()
	how.Party = view.UsualTactics
	return r.chooseTarget(s, c, how)
}

// nextStep is the likeliest way to get at a foe: an attack, or else a move towards them.
func (r *rules) nextStep(v *game.Viewer, c, foe *game.Combatant) view.Offer {
	offer := r.attackOf(v.State, c, foe).Suggestion(v)
	if offer.Why != nil && isFar(v.State, c, foe) {
		return zones.Of(v.State).Pursuit(v.State, c, foe).Suggestion(v)
	}
	return offer
}

// attackOf is the likeliest attack on a foe, which is that of all who have yet to roll in a mob whose turn it is.
func (r *rules) attackOf(s *game.State, c, foe *game.Combatant) game.Suggestible {
	a, _ := likeliest(s, c, foe)
	if mob := r.yetToRoll(append([]*game.Combatant{c}, s.RestOfMob()...)); len(mob) > 1 && mob[0] == c {
		return inARow{by: game.IDs(mob), target: foe.ID, roll: a.roll}
	}
	return a
}

// outlook has a tile for each foe. A click attacks them, or for one who has no attack asks for the damage.
func outlook(v *game.Viewer, c *game.Combatant, foes []*game.Combatant) view.Outlook {
	if !statsOf(c).canAttack() {
		tiles := view.Each(foes, func(foe *game.Combatant) view.Chance {
			return tile(v.Face(foe), foe, table.HurtOffer(v, foe))
		})
		return view.Outlook{Title: "Click someone to hurt them", Rows: tiles}
	}
	tiles := view.Each(foes, func(foe *game.Combatant) view.Chance {
		a, _ := likeliest(v.State, c, foe)
		shown := view.Chance{Face: v.Face(foe), How: a.roll, Take: new(a.Suggestion(v))}
		if shown.Take.Why != nil {
			shown.Take = new(rulesOf(v.State).nextStep(v, c, foe))
		}
		e, s := a.supposed(v.State)
		chance, known := e.chance(s)
		shown.Chance, shown.NoOdds, shown.Out = chance, !known, chance*e.chanceToDrop(s)
		if _, known := e.against(s); known {
			shown.How += " · " + e.defence(s)
		}
		return shown
	})
	return view.Outlook{Title: "The chance to hit: click a target", Rows: tiles}
}

// supposed is the exchange that an attempt would open, and the state with it: a melee attack engages its target.
func (a attempt) supposed(s *game.State) (*exchange, *game.State) {
	e := a.exchange(s)
	if hasMap(s) && e.Action.Range == game.Melee && s.Who(a.by).Side != s.Who(a.target).Side {
		s = zones.Of(s).Supposing(s, a.by, a.target)
	}
	return e, s
}

// handingOn has a tile for each who could act next.
func handingOn(v *game.Viewer) view.Outlook {
	all := v.CouldBeNext()
	if !v.Turnless() { // a mob takes one turn
		all = slices.CompactFunc(all, (*game.Combatant).InMobWith)
	}
	slices.SortFunc(all, game.AsListed)
	tiles := view.Each(all, func(c *game.Combatant) view.Chance {
		face := v.Face(c)
		if !v.Turnless() {
			face = v.JointCorner(v.StandingMob(c), "").Face
		}
		return tile(face, c, v.Offer(c.Title()+" acts", "", game.HandTo{Who: c.ID}))
	})
	return view.Outlook{Title: "Click who acts next", Rows: tiles}
}

// someoneElse is for rolls out of turn, such as a save. With no turn order it says who acts.
func someoneElse(v *game.Viewer) (_ view.Offer, found bool) {
	others := game.Those(v.Standing(), func(c *game.Combatant) bool {
		return c != v.Active() && (v.Turnless() || len(statsOf(c).Rolls) > 0)
	})
	menu := view.Menu(someoneButton.Label, someoneButton.Key, func() []view.Offer {
		if v.Turnless() {
			return table.HandToOffers(v)
		}
		return view.Each(others, func(c *game.Combatant) view.Offer { return rollsMenu(v, c.Title(), c) })
	})
	if !hasMap(v.State) {
		menu = someoneButton.Holds(menu)
	}
	return menu, len(others) > 0
}
