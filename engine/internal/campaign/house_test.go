package campaign

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/form"
	"gmscreen/engine/internal/gm"
	"gmscreen/engine/internal/library"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/balance"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/internal/yamlio"
)

func TestAHouseRuleIsLoggedShownAndReset(t *testing.T) {
	p := newPrepper(t, balance.System)
	draft := p.HouseRules()[0].Edit()
	draft.Type(draft.Root.Find("least_dice"), "0")
	assert.ErrorContains(t, draft.Mistake(), "from 1 to 20")
	draft.Type(draft.Root.Find("least_dice"), "2")
	require.NoError(t, draft.Mistake())
	p.do(p.HouseRules()[0].Change(draft))
	assert.Contains(t, p.shown(false), "Least dice 1 to 2")
	assert.Contains(t, fmt.Sprint(p.Reference()), "never fewer than 2")
	p.do(p.HouseRules()[0].Reset.Command)
	assert.Empty(t, p.HouseRules()[0].Changes)
}

func TestACampaignsOwnLimitIsWrittenInFullSoThatItLoadsAnywhere(t *testing.T) {
	p := newPrepper(t, balance.System)
	house := p.HouseRules()[0].Edit()
	house.Type(house.Root.Find("limits.0.name"), "Lucky Break")
	p.do(p.HouseRules()[0].Change(house))
	l := library.New(t.TempDir())
	draft := p.EditBlock(tollBandit(l).Block)
	limits := draft.Root.Find("focuses.0.limits")
	draft.Take(limits, draft.Picks(limits)[0])
	saved, err := l.Save(tollBandit(l), draft.Block())
	require.NoError(t, err)
	text, err := os.ReadFile(saved.File)
	require.NoError(t, err)
	assert.Contains(t, string(text), "{name: Lucky Break, tier: minor, effect: nudge}")
}

// Whatever number the form lets through, a fight can still be shown and played.
func TestEveryHouseNumberIsSafeAtItsBounds(t *testing.T) {
	soak.Only(t)
	for _, system := range registry.Shipped().Systems() {
		sample, err := Sample(registry.Named(system), Options{})
		require.NoError(t, err)
		for at, rules := range sample.HouseRules() {
			if at < len(registry.Shipped().Systems()) && registry.Shipped().Systems()[at] != system {
				continue
			}
			for in := range rules.Edit().Root.All() {
				if in.Kind == yamlio.Number {
					playWithHouse(t, system, rules, in.ID, in.Min)
					playWithHouse(t, system, rules, in.ID, in.Max)
				}
			}
		}
	}
}

func playWithHouse(t *testing.T, system *game.System, house gm.HouseRules, id string, n int) {
	draft := house.Edit()
	draft.Type(draft.Root.Find(id), fmt.Sprint(n))
	if draft.Mistake() != nil {
		return
	}
	p := newPlayer(t, system, 1, map[string]int{})
	_, err := p.Do(prep.ChangeHouse{House: form.House(draft)})
	require.NoError(t, err)
	require.NotPanics(t, func() {
		p.Reference()
		for step := 0; step < 25 && p.GM().Table().Tray.Primary != nil; step++ {
			if offers := p.reach(*p.GM().Table().Tray.Primary); len(offers) > 0 && offers[0].Why == nil {
				_, err := p.Do(offers[0].Command)
				require.NoError(t, err, "%s: %s at %d", system.ID, id, n)
			}
		}
	}, "%s: %s at %d", system.ID, id, n)
}
