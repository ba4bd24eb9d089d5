package freeform_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/view"
)

// choose goes down the tray's menus, and does what it finds at the end.
func choose(t *testing.T, table *playtest.Table, labels ...string) view.Offer {
	offer := view.Offer{More: func() []view.Offer { return table.GM().Table().Tray.Offers }}
	for _, label := range labels {
		offers := offer.More()
		at := slices.IndexFunc(offers, func(o view.Offer) bool { return o.Label == label })
		require.GreaterOrEqual(t, at, 0, "%s is not on offer", label)
		offer = offers[at]
	}
	_, err := table.Do(offer.Command)
	require.NoError(t, err)
	return offer
}

func TestAnAttackThatTheAppRollsGetsAdvantageBeforeItsTarget(t *testing.T) {
	table := play(t, "real dice party\nadd Ada 20 AC 11 init 1 as party\nadd Rat 3 init 9 bite +0 d4 as foe\nstart")
	assert.Equal(t, "75% to hit", choose(t, table, "Bite…", "With advantage…", "Ada").Hint)
	log, err := table.Show(false)
	require.NoError(t, err)
	assert.Contains(t, log, "2d20kh1 shows")
}

func TestDamageAloneCanCatchSeveral(t *testing.T) {
	const fight = `
		add Ada 20 init 9 sword +5 d8 as party
		add Wren 20 init 2 as party
		add 3 rat 30 init 1 as foe
		give ada roll Fireball is damage 8d6 ranged
		erase hp from rat 3
		start
	`
	table := play(t, fight)
	choose(t, table, "Fireball…", "All opponents")
	table.Play(`
		? 2 targets
		let rat 2 take half
		total 20
		? Rat 1 (foes): HP 10/30
		? Rat 2 (foes): HP 20/30
		? Wren (party): HP 20/20`)

	table = play(t, fight+"aid zones on")
	choose(t, table, "Fireball…", "All in The scene")
	table.Play("total 8\n? Wren (party): HP 12/20\n? Ada (party): HP 20/20")
}

func TestDamageAloneIsNotTheLikeliestAttack(t *testing.T) {
	play(t, duel+"give torvald roll Fireball is damage 8d6\nattack goblin\n= Warhammer")
}
