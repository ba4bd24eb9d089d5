package abstract

import (
	"fmt"
	"slices"

	"gmscreen/engine/dice"
	"gmscreen/engine/game"
)

// splitTray has the fighters choose their Contingency dice, with the odds of one of them.
func splitTray(v *game.Viewer) game.Tray {
	tray := game.Tray{Title: title(v, "Split"), Rule: "Fight Dice", Prompt: "Click a die to hold it back, or to roll it"}
	all := v.Visible(choosers(v.State))
	if v.Players { // whose split the GM is weighing is part of the secret
		tray.Figure = hands(v)
		return tray
	}
	tray.Primary = new(v.Offer("All have chosen", "", ready{}))
	if len(all) == 0 {
		tray.Prompt, tray.Figure, tray.Offers = "Nobody has dice to split", hands(v), []game.Offer{restOffer(v)}
		return tray
	}
	at := max(0, slices.Index(all, v.Who(rulesOf(v.State).Chooser)))
	c, rivals := all[at], opponents(v, all[at])
	rival := firstOf(rivals)
	// The hands keep their order, so that none moves from under the pointer.
	page := all[at-at%maxHands:]
	figure := hands(v, page...)
	for i := range figure {
		figure[i].InPlay = i == at%maxHands
	}
	h := handOf(v.State, c.ID)
	tray.Figure, tray.Corners = figure, []game.Corner{{Title: c.Title() + " holds back", Side: c.Side, Counter: &game.Counter{
		Label: dice.Count(h.count(toHold)), Value: h.count(toHold), Max: len(h.loose()), Listens: true,
		Commands: func(n int) game.Command { return hold{c.ID, h.smallest(n)} },
	}}}
	tray.Offers = []game.Offer{game.Menu("Compare splits…", "B", func() []game.Offer { return holdOffers(v, c, rival) })}
	if next := all[(at+1)%len(all)]; next != c {
		tray.Offers = append(tray.Offers, v.Offer("Next fighter", "F", weigh{who: next.ID}))
	}
	if len(rivals) > 1 {
		tray.Offers = append(tray.Offers, game.Menu("Odds against…", "O", func() []game.Offer {
			return game.Each(rivals, func(o *game.Combatant) game.Offer {
				return v.Offer(o.Title(), "", weigh{c.ID, o.ID}).Ticked(o == rival)
			})
		}))
	}
	if rival != nil {
		tray.Odds = v.Odds(c.ID, rival.ID, firstExchange(v.State, c, rival, h))
	}
	tray.Offers = append(tray.Offers, kindOffer(v, "K"))
	if v.Fight.Phase == game.Setup && len(weary(v.State)) > 0 {
		tray.Offers = append(tray.Offers, restOffer(v))
	}
	return tray
}

// holdOffers has every size of reserve, each with the chance to win the first exchange. rival may be nil.
func holdOffers(v *game.Viewer, c, rival *game.Combatant) []game.Offer {
	h := handOf(v.State, c.ID)
	var offers []game.Offer
	for n := range len(h.loose()) + 1 {
		trial := game.Copy(h)
		trial.hold(h.smallest(n))
		label := fmt.Sprintf("%s holds %s", c.Title(), either(n == 0, "none", dice.Count(n)))
		offer := v.Offer(label, "", hold{c.ID, h.smallest(n)}).Ticked(n == h.count(toHold))
		if rival != nil {
			offer.Hint = "wins " + game.Percent(firstExchange(v.State, c, rival, trial).Win)
		}
		offers = append(offers, offer)
	}
	return offers
}

func (w *throw) Tray(v *game.Viewer) game.Tray {
	c := v.Who(w.Who)
	rival := firstOf(opponents(v, c))
	tray := game.Tray{Title: title(v, "Roll"), Rule: "Fight Dice", Figure: facing(v, c, "", rival, ""),
		Prompt: fmt.Sprintf("%s rolls %s", v.Name(c.ID), w.Roll(v.State).Dice)}
	if rival != nil && !v.Players && handOf(v.State, c.ID).count(rolled) == 0 {
		tray.Odds = v.Odds(c.ID, rival.ID, firstExchange(v.State, c, rival, handOf(v.State, c.ID)))
	}
	return tray
}
