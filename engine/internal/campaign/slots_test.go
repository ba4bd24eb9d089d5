package campaign

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// eachTray plays every system at random, with every mix of aids. It shows each tray that comes up to look.
func eachTray(t *testing.T, look func(p *player, tray view.Tray)) {
	soak.Only(t)
	const steps = 1500
	mixes := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, everyAid}
	for _, system := range registry.Shipped().Systems() {
		for i, mix := range mixes {
			p := newPlayer(t, system, uint64(200+i), map[string]int{}).borrowing(mix)
			for range steps {
				shown := table.View(p.Viewer())
				look(p, shown.Tray)
				p.wander(shown)
			}
		}
	}
}

// wander mostly takes the tray's suggestion, sometimes another of its offers, and now and then one from a menu.
func (p *player) wander(shown view.Table) {
	offers := p.trayOffers(shown.Tray)
	switch roll := p.rand.IntN(20); {
	case roll == 0 || shown.Tray.Primary == nil:
		offers = append(p.fightOffers(shown), p.cardOffers(shown, false)...)
	case roll < 14 || len(offers) == 0:
		offers = []view.Offer{*shown.Tray.Primary}
	}
	if reached := p.reach(offers[p.rand.IntN(len(offers))]); len(reached) > 0 {
		_ = p.do(reached[p.rand.IntN(len(reached))].Command) // a refusal only costs a step
	}
}

func TestNoTraySlotChangesItsPlace(t *testing.T) {
	slots := map[view.OfferID]view.Slot{} // of all the systems together
	rows := map[string]int{}              // by system and aids
	eachTray(t, func(p *player, tray view.Tray) {
		about := fmt.Sprintf("%s, seed %d, %s: %s", p.now().System().ID, p.seed, tray.Title, tray.Prompt)
		for _, button := range tray.Buttons {
			require.NotEmpty(t, button.ID, "%q has a slot but no id; %s", button.Label, about)
			if _, seen := slots[button.ID]; !seen {
				slots[button.ID] = button.Slot
			}
			require.Equal(t, slots[button.ID], button.Slot, "%q moved; %s", button.ID, about)
		}
		requireAWholeGrid(t, tray, about)
		if tray.Rule != "" {
			_, topic := p.RuleInPlay()
			require.Equal(t, tray.Rule, topic, "the reference has no such topic; %s", about)
		}
		requireEveryOfferInItsPlace(t, tray, slots, about)

		fight := fmt.Sprint(p.now().System().ID, view.Each(p.now().Fight.Aids, aidID))
		if _, seen := rows[fight]; !seen {
			rows[fight] = tray.Rows
		}
		require.Equal(t, rows[fight], tray.Rows, about)
	})
	require.Greater(t, len(slots), 50, "too little of the game was played")
}

func aidID(aid game.Aid) string { return aid.Kind().ID }

// requireAWholeGrid wants no two buttons with one slot or one key, none outside the grid, and no gap in the lowest row.
func requireAWholeGrid(t *testing.T, tray view.Tray, about string) {
	taken, keys := map[view.Slot]bool{}, map[string]bool{}
	for _, button := range tray.Buttons {
		slot := button.Slot
		require.False(t, taken[slot], "%q shares its slot; %s", button.Label, about)
		require.True(t, slot.Row >= 1 && slot.Row <= tray.Rows && slot.Column >= 1 && slot.Column <= view.SlotColumns,
			"%q is outside the grid; %s", button.Label, about)
		require.NotEmpty(t, button.Label, about)
		taken[slot] = true
	}
	for _, offer := range slices.Concat(tray.Buttons, underMore(t, tray)) {
		require.False(t, offer.Key != "" && keys[offer.Key], "%q shares its key; %s", offer.Label, about)
		keys[offer.Key] = true
	}
	for column := 1; column <= view.SlotColumns; column++ {
		require.True(t, taken[view.Slot{Row: 1, Column: column}], "slot %d is empty; %s", column, about)
	}
}

func underMore(t *testing.T, tray view.Tray) []view.Offer {
	more, found := view.FindOffer(tray.Buttons, view.MoreOffers)
	require.True(t, found)
	return more.More()
}

// requireEveryOfferInItsPlace wants an offer with a slot to stand in it, and any other to be under More with its key.
func requireEveryOfferInItsPlace(t *testing.T, tray view.Tray, slots map[view.OfferID]view.Slot, about string) {
	offers := slices.Clone(tray.Offers)
	for _, corner := range tray.Corners {
		offers = append(offers, corner.Picks...)
	}
	for _, offer := range offers {
		among := underMore(t, tray)
		if _, hasSlot := slots[offer.ID]; hasSlot || offer.Slot != (view.Slot{}) {
			among = tray.Buttons
		}
		same := func(other view.Offer) bool { return other.Label == offer.Label && other.Key == offer.Key }
		require.True(t, slices.ContainsFunc(among, same), "%q is not in its place; %s", offer.Label, about)
	}
}

// TestTheGoldButtonIsNeverDrastic judges by what the button does, and not by how its offer is marked.
func TestTheGoldButtonIsNeverDrastic(t *testing.T) {
	tried := 0
	eachTray(t, func(p *player, tray view.Tray) {
		gold := tray.Primary
		if gold == nil || gold.Command == nil || gold.Why != nil {
			return
		}
		before, about := p.now(), fmt.Sprintf("%s, seed %d: %s", p.now().System().ID, p.seed, gold.Label)
		after, _, err := game.Do(before, gold.Command.(game.Command), p.rand)
		require.NoError(t, err, about)
		require.False(t, gold.Drastic, about)
		if gold.ID == view.EndFight {
			require.True(t, before.Decided() || len(before.Standing()) < 2, about)
		}
		for _, c := range before.Fight.Combatants {
			now := after.Who(c.ID)
			require.NotNil(t, now, about)
			require.Equal(t, c.Dead, now.Dead, about)
			require.Equal(t, c.Out == game.Folded, now.Out == game.Folded, about)
		}
		_, passes := gold.Command.(game.Next) // which may bring up a spell that the GM aimed earlier
		if len(before.Fight.Pending) == 0 && !passes {
			requireNoAttackOnAFriend(t, after, about)
		}
		tried++
	})
	require.Greater(t, tried, 300)
}

func requireNoAttackOnAFriend(t *testing.T, s *game.State, about string) {
	for _, action := range s.Actions() {
		if action.Kind == game.Attack && action.Target != 0 {
			require.False(t, s.TurnsOnAFriend(s.Who(action.Who), s.Who(action.Target)), about)
		}
	}
}
