package tactical_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/tactical"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

func TestTheChanceToDropEqualsThatOfPlayingEveryRoll(t *testing.T) {
	soak.Only(t)
	for name, script := range map[string]string{
		"before the attack roll":     "set thug hp to 4\nattack thug",
		"where a graze can do it":    "set thug hp to 1\nattack thug",
		"after the attack roll":      "set thug hp to 6\nattack thug\ntotal 19",
		"against one who takes it":   "set thug hp to 6\nattack thug\ntake the hit",
		"against one who is unaware": "set thug hp to 5\nunaware thug\nattack thug",
	} {
		t.Run(name, func(t *testing.T) {
			tb := playtest.New(t, tactical.System).Play(duel + script)
			shown := tb.GM().Table().Tray.Forecast[0].Out.Chance
			assert.Positive(t, shown)
			assert.InDelta(t, tb.ChanceThat(func(after view.Table) bool { return after.Cards[1].Fallen }), shown, 1e-9)
		})
	}
}

func TestTheDamageRollAndTheOutlookShowTheChanceToDrop(t *testing.T) {
	tb := playtest.New(t, tactical.System).Play(duel + "set thug hp to 4")
	foreseen := tb.GM().Table().Tray.Figure.(view.Outlook).Rows[0].Out
	tb.Play("attack thug")
	require.Positive(t, foreseen)
	assert.InDelta(t, tb.GM().Table().Tray.Forecast[0].Out.Chance, foreseen, 1e-9)

	tb.Play("total 19\ntotal 8")
	drops := tb.GM().Table().Tray.Forecast[0]
	assert.Equal(t, "Thug drops", drops.Label)
	assert.InDelta(t, tb.ChanceThat(func(after view.Table) bool { return after.Cards[1].Fallen }), drops.Chance, 1e-9)
}
