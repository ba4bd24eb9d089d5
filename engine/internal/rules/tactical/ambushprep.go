package tactical

import (
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

var _ game.Arranging = (*rules)(nil)

func (*rules) Arranged(s *game.State) string {
	side, found := aloneAware(s)
	return when(found, "an ambush by the "+string(side))
}

// ArrangeOffers lays an ambush without springing it: all others are unaware until the encounter is started.
func (*rules) ArrangeOffers(v *game.Viewer) []view.Offer {
	everyone := v.Standing()
	if len(everyone) == 0 {
		return nil
	}
	ambushing, isLaid := aloneAware(v.State)
	wakeAll := alert{who: game.IDs(everyone), aware: true}
	return []view.Offer{view.Menu("Surprise…", "", func() []view.Offer {
		var offers []view.Offer
		for _, side := range v.Sides() {
			ambushers, victims := declareAmbush{side: side}.camps(v.State)
			if len(ambushers) == 0 || len(victims) == 0 {
				continue
			}
			lay := game.Sequence{Title: "Lay an ambush", Commands: []game.Command{
				alert{who: game.IDs(ambushers), aware: true},
				alert{who: game.IDs(victims), aware: false},
			}}
			offer := v.Offer("An ambush by the "+string(side), "", lay).Hinted("all others are unaware")
			offers = append(offers, offer.Ticked(isLaid && side == ambushing))
		}
		return append(offers, v.Offer("Nobody is surprised", "", wakeAll).Hinted("everyone is aware").Ticked(!isLaid))
	})}
}
