package freeform

import (
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/view"
)

var _ game.Grouping = (*rules)(nil)

func (*rules) CardOffers(v *game.Viewer, c *game.Combatant) []view.Offer {
	offers := editOffers(v, []*game.Combatant{c})
	if len(statsOf(c).Rolls) > 0 && v.Fight.Phase == view.Fighting && c.Out == "" {
		offers = slices.Insert(offers, 0, rollsMenu(v, "Roll…", c))
	}
	if houseOf(v.State).Order == byInitiative && v.Fight.Phase != view.Over && c.Out == "" {
		offers = append(offers, callOutOffer(v, "Initiative…", c).Hinted(initiativeText(v.State, c)))
	}
	act := v.Offer("Give them the turn", "", game.HandTo{Who: c.ID})
	if act.Why == nil && v.Fight.Phase == view.Fighting {
		offers = append(offers, act)
	}
	return offers
}

// GroupOffers implements game.Grouping.
func (r *rules) GroupOffers(v *game.Viewer, all []*game.Combatant) []view.Offer {
	offers := editOffers(v, all)
	if v.Fight.Phase != view.Fighting {
		return offers
	}
	if foes := opponents(v.State, all[0]); len(foes) > 0 && statsOf(all[0]).canAttack() {
		offers = append(offers, view.Menu("Attack in a row…", "", func() []view.Offer {
			return view.Each(foes, func(foe *game.Combatant) view.Offer { return r.RowOffer(v, all, foe) })
		}))
	}
	return offers
}

func (*rules) FightOffers(v *game.Viewer) []view.Offer {
	offers := []view.Offer{orderOffer(v), presetButton.Holds(presetOffer(v))}
	for i := range offers {
		offers[i].Key, offers[i].Slot = "", view.Slot{}
	}
	return offers
}

func presetOffer(v *game.Viewer) view.Offer {
	return presetButton.Menu(func() []view.Offer { return prep.PresetOffers(v) })
}
