package freeform

import (
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

func (r *rules) Tray(v *game.Viewer) view.Tray {
	var tray view.Tray
	switch {
	case v.Players:
		r.showLast(v, &tray)
		return tray
	case v.Fight.Phase == view.Over:
		return overTray(v)
	case v.Fight.Phase == view.Setup:
		tray = setupTray(v)
	default:
		tray = r.turnTray(v)
		r.showLast(v, &tray)
	}
	offerTakingOut(v, &tray)
	return tray
}

func setupTray(v *game.Viewer) view.Tray {
	start := startButton.Offer(v, game.Start{})
	tray := view.Tray{
		Title:   "Getting ready",
		Rule:    orderTopic,
		Prompt:  "Turn order: " + orderWords[houseOf(v.State).Order],
		Offers:  []view.Offer{orderOffer(v), presetButton.Holds(presetOffer(v))},
		Primary: &start,
		Figure:  roster(v),
	}
	switch houseOf(v.State).Order {
	case byInitiative:
		start.Label = "Roll initiative"
		tray.Offers = append(tray.Offers, callOutMenu(v))
	case bySides:
		tray.Offers = append(tray.Offers, firstButton.Menu(func() []view.Offer { return firstSideOffers(v) }))
	case chosen:
		opener := firstButton.Menu(func() []view.Offer { return table.HandToOffers(v) })
		tray.Offers, tray.Primary = append(tray.Offers, start), &opener
	case noOrder:
	}
	return tray
}

// roster has a tile for everyone, which leads to what can be added to them.
func roster(v *game.Viewer) view.Outlook {
	tiles := view.Each(oneOfEachMob(v.State), func(c *game.Combatant) view.Chance {
		mob := v.StandingMob(c)
		face := v.JointCorner(mob, "").Face
		menu := view.Menu(face.Name, "", func() []view.Offer { return game.AllFormsFor(face.Name, editOffers(v, mob)) })
		return tile(face, c, menu)
	})
	return view.Outlook{Title: "Click someone to add a track, a value or a roll", Rows: tiles}
}

// tile shows a combatant with their first value and their rolls.
func tile(face view.Face, c *game.Combatant, take view.Offer) view.Chance {
	st := statsOf(c)
	shown := view.Chance{Face: face, Take: &take, NoOdds: true, How: strings.Join(view.Each(st.Rolls, Roll.name), ", ")}
	if len(st.Values) > 0 {
		shown.Figure = st.Values[0].String()
	}
	return shown
}

func firstSideOffers(v *game.Viewer) (offers []view.Offer) {
	for _, side := range v.Sides() {
		if all := game.Those(v.Fight.Combatants, func(c *game.Combatant) bool { return c.Side == side }); len(all) > 0 {
			offers = append(offers, v.Offer(view.Capital(side), "", table.ReorderAll{Who: game.IDs(all), Place: 1}))
		}
	}
	return offers
}

func overTray(v *game.Viewer) view.Tray {
	tray := view.Tray{
		Title:  "After the fight",
		Rule:   trackTopic,
		Prompt: "Ready for the next fight",
		Lines:  append(slices.Clone(v.Fight.Outcome), "Tracks that refill at a rest stay as they are until then."),
	}
	needsRest := func(c *game.Combatant) bool {
		worn := func(k Track) bool { return k.Used > 0 && k.refills() != never }
		return c.Side == view.Party && slices.ContainsFunc(statsOf(c).Tracks, worn)
	}
	if slices.ContainsFunc(v.Fight.Combatants, needsRest) {
		tray.Offers = []view.Offer{restButton.Offer(v, prep.RestParty())}
	}
	return tray
}

// showLast puts the last exchange in the tray. Beside a map there is no room for more.
func (r *rules) showLast(v *game.Viewer, tray *view.Tray) {
	if r.Last == nil || v.Turnless() && !v.Players && v.Active() != nil && v.Active().ID != r.Last.Action.Who {
		return
	}
	tray.Title, tray.Rule, tray.Corners = "Roll", rollTopic, r.Last.corners(v)
	if v.Players {
		return
	}
	tray.Prompt = phrase.Dotted(r.Last.naturalMark(v.State), r.Last.summary(v))
	if hasMap(v.State) {
		tray.Figure = nil
	}
	if scalable(v.State) != nil {
		tray.Offers = append(tray.Offers, r.Last.scaleMenu(v))
	}
}

// offerTakingOut comes before all else once a vital track is at its end.
func offerTakingOut(v *game.Viewer, tray *view.Tray) {
	spent := spentOnes(v.State)
	if len(spent) == 0 {
		return
	}
	names, vital := v.ShortNames(spent), statsOf(spent[0]).vital()
	tray.Prompt = fmt.Sprintf("%s: %s %s", names, vital.Name, vital.figures())
	tray.Primary = new(v.Offer("Take "+names+" out", "", takeOut{}))
	stay := stayButton.Offer(v, stayIn{who: spent[0].ID})
	if len(spent) > 1 {
		tray.Prompt = names + " are spent"
		tray.Primary.Label = fmt.Sprintf("Take all %d out", len(spent))
		if len(spent) == 2 {
			tray.Primary.Label = "Take both out"
		}
		stay = stayButton.Menu(func() []view.Offer {
			return view.Each(spent, func(c *game.Combatant) view.Offer {
				return v.Offer(c.Title(), "", stayIn{who: c.ID})
			})
		})
	}
	tray.Offers = slices.DeleteFunc(tray.Offers, func(o view.Offer) bool { return o.Slot == stay.Slot })
	tray.Offers = append(tray.Offers, stay)
}
