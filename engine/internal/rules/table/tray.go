package table

import (
	"slices"

	"gmscreen/engine/internal/rules/evening"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/view"
)

// Tray is the GM's tray, with its buttons in their slots.
func Tray(v *game.Viewer) view.Tray {
	tray := offeredTray(v)
	arrange(v, &tray)
	tray.Staged, tray.Play = v.System().Staged, playTurnOffer(v)
	if tray.Forecast == nil {
		tray.Forecast = tray.Odds
	}
	addGauges(v, tray.Corners)
	addGauges(v, tray.Facing)
	return tray
}

func addGauges(v *game.Viewer, corners []view.Corner) {
	for i, corner := range corners {
		if c := v.Who(corner.Face.ID); c != nil {
			corners[i].Gauges = cardOf(v, c).Gauges
		}
	}
}

// offeredTray adds to the rules' tray what is the same in every system.
func offeredTray(v *game.Viewer) view.Tray {
	if len(v.Fight.Combatants) == 0 && v.Fight.Phase == view.Setup {
		return emptyTray(v)
	}
	tray := rulesTray(v)
	own := slots(slices.Clip(tray.Offers))
	for _, part := range v.Parts() {
		// While a step has their slot for its question, what is otherwise always on offer waits for the answer.
		tray.Offers = append(tray.Offers, slices.DeleteFunc(part.Offers(v), own.holdsSlotOf)...)
	}
	tray.Offers = append(tray.Offers, mobTurnOffers(v)...)
	switch {
	case len(v.Fight.Pending) > 0:
		addStepOffers(v, &tray)
	case v.Fight.Phase == view.Over:
		addAftermath(v, &tray)
	case v.Fight.Phase == view.Fighting && v.Decided():
		tray.Prompt = "Only one side is left standing"
		suggest(&tray, v.Offer("End the "+v.Fight.ShortNoun(), "", game.End{}))
	case tray.Primary == nil || tray.Primary.Drastic:
		suggest(&tray, nextOffer(v))
	}
	suggestForFoe(v, &tray)
	return tray
}

// rulesTray is that of the step in play, or else the system's own.
func rulesTray(v *game.Viewer) view.Tray {
	if step, ok := game.Top[game.Step](v.State); ok {
		return step.Tray(v)
	}
	return v.Fight.Rules.Tray(v)
}

// suggest makes an offer the likeliest choice. The one that it displaces stays on offer, if it is worth having.
func suggest(tray *view.Tray, offer view.Offer) {
	if old := tray.Primary; old != nil && old.Why == nil && !isAlwaysAtHand(*old) {
		tray.Offers = slices.Insert(tray.Offers, 0, *old)
	}
	tray.Primary = &offer
}

// isAlwaysAtHand reports whether an offer has a place of its own: in a slot, or in the fight's menu.
func isAlwaysAtHand(offer view.Offer) bool {
	_, passesTheTurn := offer.Command.(game.Next)
	return passesTheTurn || offer.ID == game.NextButton.ID || offer.ID == view.EndFight
}

func addStepOffers(v *game.Viewer, tray *view.Tray) {
	step, _ := game.Top[game.Step](v.State)
	if involved := step.Involves(); len(involved) <= 2 {
		for _, id := range involved {
			if c := v.Who(id); c != nil && c.Hidden {
				seen := "players see none of this"
				if _, isCalled := v.PendingEvent(); isCalled {
					seen = "players see only the call for dice"
				}
				reveal := v.Offer("Reveal "+c.Title(), "", hide{who: id, hidden: false})
				tray.Offers = slices.Insert(tray.Offers, 0, reveal.Hinted(seen))
				tray.Hint = view.Capital(seen)
			}
		}
	}
	if len(v.Actions()) > 0 {
		tray.Offers = append(tray.Offers, game.ModifierButton.Holds(modifierOffer(v)))
	}
	if _, ok := step.(game.Cancelling); ok && tray.Cancel == nil {
		tray.Cancel = v.CancelOffer("Cancel")
	}
	if roll := v.Waiting(); roll != nil {
		addRoll(v, tray, roll)
	}
}

// addAftermath offers the next fight, and suggests it once nothing is left to settle.
func addAftermath(v *game.Viewer, tray *view.Tray) {
	if at := slices.IndexFunc(tray.Offers, settles); at >= 0 && tray.Primary == nil {
		tray.Prompt = "Something is left to settle before the next fight"
		tray.Primary = new(tray.Offers[at])
		tray.Offers = slices.Delete(tray.Offers, at, at+1)
	}
	if tray.Primary == nil {
		suggest(tray, game.NextFightButton.Holds(nextFightOffer(v, "")))
	} else {
		tray.Offers = append(tray.Offers, game.NextFightButton.Holds(nextFightOffer(v, "G")))
	}
}

func settles(offer view.Offer) bool {
	_, settling := offer.Command.(game.Settling)
	return settling && offer.Why == nil
}

// nextOffer offers the next turn, or the next round where there are no turns.
func nextOffer(v *game.Viewer) view.Offer {
	if asksWhoIsNext(v) {
		return game.NextButton.Holds(view.Menu("Who is next…", "N", func() []view.Offer { return HandToOffers(v) }))
	}
	next := game.NewNext(v.State)
	return game.NextButton.Holds(v.Offer(next.Name(), "N", next))
}

// emptyTray offers what has been prepared for a table at which nobody sits.
func emptyTray(v *game.Viewer) view.Tray {
	howToAdd := "Press A to add someone, or type add and a name below."
	if example := addingExample(v.State); example != "" {
		howToAdd = "Press A and type a line such as " + example + "."
	}
	tray := view.Tray{
		Title:  "Getting ready",
		Prompt: "Waiting for combatants",
		Lines: []string{
			"Nobody is at the table yet. " + howToAdd,
			"Prep is where you enter the party and prepare encounters.",
		},
	}
	if party := v.PartyOnBench(); len(party) > 0 {
		var seatAll together
		for _, c := range party {
			member := game.Candidate{Character: &c.Character, Member: c.ID}
			seatAll = append(seatAll, game.Add{Candidate: member, Count: 1})
		}
		suggest(&tray, v.Offer("Seat the party", "P", seatAll))
	}
	if len(v.Encounters) > 0 {
		suggest(&tray, view.Menu("Start an encounter…", "", func() []view.Offer {
			fresh, fought := prep.RunOffers(v)
			return evening.InTonightsOrder(v.State, slices.Concat(fresh, fought))
		}))
	}
	return tray
}

// playersTray copies only what players may have: no odds, no choices, and nothing that involves someone hidden.
func playersTray(s *game.State) view.Tray {
	v := s.View(true)
	if step, ok := game.Top[game.Step](s); ok && !v.Sees(step.Involves()...) {
		return view.Tray{}
	}
	full := rulesTray(v)
	if v.NamedHidden() || len(full.Corners) == 0 && full.Figure == nil {
		return view.Tray{}
	}
	tray := view.Tray{Title: full.Title, Figure: full.Figure}
	for _, corner := range full.Corners {
		shown := view.Corner{Title: corner.Title, Side: corner.Side, Won: corner.Won, Face: corner.Face}
		if v.SeesNumbersOf(corner.Side) {
			shown.Dice = corner.Dice
		}
		if v.ExactFor(corner.Side) {
			shown.Lines, shown.Loss = corner.Lines, corner.Loss
		}
		tray.Corners = append(tray.Corners, shown)
	}
	return tray
}
