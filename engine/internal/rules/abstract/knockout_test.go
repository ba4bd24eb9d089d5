package abstract_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/abstract"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

func TestTheChanceOfAKnockoutEqualsThatOfPlayingEveryRoll(t *testing.T) {
	soak.Only(t)
	const fewDice = atTable + "give ash dice 2d6\ngive birch dice 3d4\n"
	for name, script := range map[string]string{
		"unhurt":          fewDice + "ready",
		"with a penalty":  fewDice + "hurt birch by 3\nready",
		"with a modifier": fewDice + "make birch blind -2\nready",
	} {
		t.Run(name, func(t *testing.T) {
			tb := playtest.New(t, abstract.System).Play(script)
			shown := tb.GM().Table().Tray.Forecast[0].Out
			assert.Equal(t, "to take Birch out", shown.Label)
			played := tb.ChanceThat(func(after view.Table) bool { return after.Cards[1].Fallen || birchFalls(t, tb) })
			assert.Positive(t, played)
			assert.InDelta(t, played, shown.Chance, 1e-9)
		})
	}
}

// birchFalls plays the first exchange, and takes it back.
func birchFalls(t *testing.T, tb *playtest.Table) bool {
	for _, line := range []string{"attack birch by ash", "settle"} {
		_, err := tb.Run(line)
		require.NoError(t, err)
	}
	after := tb.GM().Table()
	_, qualityRoll := after.Tray.Figure.(view.Ladder)
	require.NoError(t, tb.Undo())
	require.NoError(t, tb.Undo())
	return after.Cards[1].Fallen || qualityRoll && after.Tray.Title == "Quality Roll · Birch"
}

func TestOneWhoHoldsADieIsTakenToCancelAKnockout(t *testing.T) {
	tb := playtest.New(t, abstract.System).Play(atTable + "hold 1 for birch\nweigh ash against birch")
	assert.Zero(t, tb.GM().Table().Tray.Forecast[0].Out.Chance)
}

func TestTheGoldButtonCancelsEffectThatWouldBeTheEnd(t *testing.T) {
	tb := playtest.New(t, abstract.System).Play(struck)
	assert.Equal(t, "Take 4 on Performance", tb.GM().Table().Tray.Primary.Label)

	tb = playtest.New(t, abstract.System).Play(duel + "attack birch\nwinner ash by 15\n* Take 15 on Performance")
	assert.Equal(t, "Cancel it with a Contingency die", tb.GM().Table().Tray.Primary.Label)
}

func TestTheOddsKeepEachSideAtItsOwnEnd(t *testing.T) {
	for _, script := range []string{"weigh ash against birch", "weigh birch against ash", "ready", "ready\nroll"} {
		forecast := playtest.New(t, abstract.System).Play(atTable + script).GM().Table().Tray.Forecast
		assert.Equal(t, "Ash wins", forecast[0].Label, script)
		assert.Equal(t, "Birch wins", forecast[2].Label, script)
	}
}
