package gui

import (
	"errors"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/forecast"
	"gmscreen/gui/internal/popover"
)

func (w *window) fightMenu() {
	w.messages.Say(popover.Notice{})
	items := []popover.Item{action(howIsItGoing, "Alt+G", w.forecastTheFight)}
	w.openMenu("This fight", append(items, popover.Items(w.campaign.GM().FightOffers())...), w.header.fight.Spot)
}

func (w *window) hurtZone() {
	if offer, found := view.FindOffer(w.campaign.GM().FightOffers(), view.HurtZone); found {
		w.Take(offer, nil)
	} else {
		w.complain(errors.New("this fight has no zones: select the cards and press H, or play with zones"))
	}
}

const howIsItGoing = "How is it going?"

// forecastTheFight opens the forecast of the fight on the table, from this moment.
func (w *window) forecastTheFight() {
	w.onScreen(w.table, func() {
		forecast.HowIsItGoing(forecast.Window{Host: w, Popovers: w.popovers, Runner: w.forecasts, Leave: w.leave})
	})
}
