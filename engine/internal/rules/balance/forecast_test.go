package balance_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/balance"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

func TestTheChanceToTakeOutEqualsThatOfPlayingEveryRoll(t *testing.T) {
	tb := playtest.New(t, balance.System).Play(duel + "set doom magic to 1\nfinish doom with white 2 details")
	shown := tb.GM().Table().Tray.Forecast[0].Out
	assert.Equal(t, "to take Lord Doom out", shown.Label)
	assert.InDelta(t, tb.ChanceThat(func(after view.Table) bool { return after.Cards[1].Fallen }), shown.Chance, 1e-9)

	tb.Play("cancel\nattack doom")
	assert.Zero(t, tb.GM().Table().Tray.Forecast[0].Out, "only a Finishing Move takes anyone out")
}

func TestADefenderIsTakenToNarrateEveryDetailUntilTheAttackIsRolled(t *testing.T) {
	tb := playtest.New(t, balance.System).Play(duel + "attack doom 3 details")
	assumed := tb.GM().Table().Tray.Forecast
	most := tb.GM().Table().Tray.Corners[1].Counter.Max
	assert.Equal(t, fmt.Sprintf("With %d details, Lord Doom wins", most), assumed[2].Label)

	_, err := tb.Do(tb.GM().Table().Tray.Corners[1].Counter.Commands(most))
	require.NoError(t, err)
	assert.InDelta(t, tb.GM().Table().Tray.Forecast[0].Chance, assumed[0].Chance, 1e-9)
}

func TestAfterTheAttackTheOddsAreForTheDiceThatWouldBeRolled(t *testing.T) {
	soak.Only(t)
	tb := playtest.New(t, balance.System).Play(duel + "attack doom 3 details\ndice 5 5 2")
	attackerWon := func(after view.Table) bool { return after.Tray.Corners[0].Won }
	uncounted := tb.GM().Table().Tray.Forecast
	assert.Equal(t, "On 1 die, Lord Doom wins", uncounted[2].Label)
	assert.InDelta(t, tb.ChanceThat(attackerWon), uncounted[0].Chance, 1e-9)

	for _, details := range []int{2, tb.GM().Table().Tray.Corners[1].Counter.Max} {
		tb.Play(fmt.Sprintf("defend %d details", details))
		counted := tb.GM().Table().Tray.Forecast
		assert.Equal(t, "Lord Doom wins", counted[2].Label)
		assert.InDelta(t, tb.ChanceThat(attackerWon), counted[0].Chance, 1e-9)
	}
}

func TestTheOddsCountTheDetailsThatAFoesGoldButtonRolls(t *testing.T) {
	const defends, attacks = "attack doom\ndice 6 5 5 2", "next\nattack peter"
	for script, foe := range map[string]int{defends: 2, attacks: 0} {
		tb := playtest.New(t, balance.System).Play("real dice for party\n" + duel + script)
		tray := tb.GM().Table().Tray
		supposed := tray.Forecast[foe]
		assert.Equal(t, "With "+tray.Primary.Hint+", Lord Doom wins", supposed.Label)

		counter := tray.Corners[foe/2].Counter
		_, err := tb.Do(counter.Commands(counter.Max))
		require.NoError(t, err)
		assert.InDelta(t, tb.GM().Table().Tray.Forecast[foe].Chance, supposed.Chance, 1e-9)
	}
}

func TestTheOddsCountEveryDieThatAPlayerMayThrow(t *testing.T) {
	tb := playtest.New(t, balance.System).Play("real dice for party\n" + duel + "attack doom")
	tray := tb.GM().Table().Tray
	assert.Equal(t, fmt.Sprintf("With %d details, Peter wins", tray.Corners[0].Counter.Max), tray.Forecast[0].Label)
	assert.Equal(t, "only 1 die so far", tray.Roll.Instead.Hint)

	tb.Play("details 2")
	tray = tb.GM().Table().Tray
	assert.Equal(t, "Peter wins", tray.Forecast[0].Label)
	assert.Empty(t, tray.Roll.Instead.Hint)
}

func TestEachCornerHasThePoolThatTheExchangeDrawsOn(t *testing.T) {
	risked := func(tb *playtest.Table) []string {
		return view.Each(tb.GM().Table().Tray.Corners, func(c view.Corner) string {
			return c.Risked.Name + " " + c.Risked.Figures()
		})
	}
	tb := playtest.New(t, balance.System).Play(duel + "set doom magic to 1\nfinish doom with white")
	assert.Equal(t, []string{"Magic 3/3", "Magic 1/3"}, risked(tb))
	assert.Equal(t, []string{"Magic 2/3", "Magic 1/3"}, risked(tb.Play("winner doom")))
}

func TestAFinishingMoveOnAFriendIsMarked(t *testing.T) {
	tb := playtest.New(t, balance.System).Play(duel + "add kaede\nstake kaede life")
	offers := tb.GM().Table().Tray.Offers
	at := slices.IndexFunc(offers, func(o view.Offer) bool { return o.Label == "Finishing Move…" })
	moves := offers[at].More()
	require.Len(t, moves, 2)
	assert.False(t, moves[0].Drastic)
	assert.True(t, moves[1].Drastic)
	assert.Equal(t, "on the same side", moves[1].Hint)
}

func TestTheGoldButtonAttacksAHiddenFoeBeforeAFriend(t *testing.T) {
	tb := playtest.New(t, balance.System).Play(duel + "add kaede\nmatch kaede\nhide doom")
	assert.Equal(t, "Attack Lord Doom", tb.GM().Table().Tray.Primary.Label)
}
