package kombat_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/kombat"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// ending is the exact chance of two ends of a duel, and its mean number of exchanges.
type ending struct{ wins, draws, exchanges float64 }

// solveDuel works from the rulebook's table alone, backwards from the last blow.
func solveDuel(hero, foe int, known map[[2]int]ending) ending {
	switch {
	case hero <= 0 && foe <= 0:
		return ending{draws: 1}
	case foe <= 0:
		return ending{wins: 1}
	case hero <= 0:
		return ending{}
	}
	if solved, ok := known[[2]int{hero, foe}]; ok {
		return solved
	}
	solved := ending{exchanges: 1}
	for _, row := range []struct{ from, to, taken, dealt int }{
		{1, 1, 35, 0}, {2, 10, 25, 0}, {11, 30, 15, 0}, {31, 60, 5, 5},
		{61, 90, 0, 15}, {91, 99, 0, 25}, {100, 100, 0, 35},
	} {
		chance, then := float64(row.to-row.from+1)/100, solveDuel(hero-row.taken, foe-row.dealt, known)
		solved.wins += chance * then.wins
		solved.draws += chance * then.draws
		solved.exchanges += chance * then.exchanges
	}
	known[[2]int{hero, foe}] = solved
	return solved
}

func TestAPlainDuelAgreesWithItsExactSolution(t *testing.T) {
	fights := soak.Size(2000, 40_000)
	within := func(chance float64) float64 { return 3.5 * math.Sqrt(chance*(1-chance)/float64(fights)) }
	for _, c := range []struct {
		script    string
		hero, foe int
	}{
		{"add iyra\nadd korrow", 100, 110},
		{"add iyra\nadd korrow\nstart\nset iyra health to 20\nset korrow health to 10", 20, 10},
	} {
		exact := solveDuel(c.hero, c.foe, map[[2]int]ending{})
		got := playtest.New(t, kombat.System).Play(c.script).
			PlayedBy(view.PlainTactics, view.PlainTactics, 0).Forecast(fights)
		assert.InDelta(t, exact.wins, got.Win, within(exact.wins))
		assert.InDelta(t, exact.draws, got.Draws, within(exact.draws))
		assert.InEpsilon(t, exact.exchanges, got.Length.Mean, 3/math.Sqrt(float64(fights)))
	}
}

func fightBy(t *testing.T, level view.Tactics, script string) string {
	return playtest.New(t, kombat.System).PlayedBy(level, level, 0).Play(script).OneFight()
}

func TestPlainTacticsUseNoSkillAndNoMeter(t *testing.T) {
	log := fightBy(t, view.PlainTactics, "add iyra\nadd korrow\nstart\nset iyra meter to 3")
	assert.Contains(t, log, "Friendship")
	assert.NotContains(t, log, "spends")
	assert.NotContains(t, log, "+")
}

func TestUsualTacticsUseEachSkillAndSaveForAnXRay(t *testing.T) {
	log := fightBy(t, view.UsualTactics, "add iyra\nadd korrow")
	for _, said := range []string{"Leg sweeps +10", "Rope walking +15", "Holding ground -15", "spends 3 bars: X-Ray"} {
		assert.Contains(t, log, said)
	}
}

func TestUsualTacticsSpendWhatIsThereNearTheEnd(t *testing.T) {
	log := fightBy(t, view.UsualTactics, "add bex\nadd pit hound")
	assert.Contains(t, log, "Bex Ironwren uses Piston Jab")
	assert.Contains(t, log, "spends 1 bar: Enhanced")
}

func TestSharpTacticsTakeTheWeakestFirstWithTheBestSkill(t *testing.T) {
	log := fightBy(t, view.SharpTactics, "add iyra\nadd korrow\nadd pit hound\nadd gate acolyte hidden\nstart")
	assert.Regexp(t, `^Iyra Stormheel attacks Pit Hound`, log)
	assert.NotContains(t, log, "Leg sweeps")
}

func TestEachHeroOpensOneExchangeARound(t *testing.T) {
	log := fightBy(t, view.PlainTactics, "add iyra\nadd korrow\nadd bex\nstart")
	assert.Regexp(t,
		`(?s)^Iyra Stormheel attacks[^\n]*\n.*?Bex Ironwren attacks.*?Round 2\. \nIyra Stormheel attacks`, log)
	assert.NotContains(t, log, "Tollkeeper attacks")
}

func TestTacticsEndAFightInAnyModeAndWithNoParty(t *testing.T) {
	for _, script := range []string{
		"add iyra\nadd sable hidden\nmode opposed",
		"add iyra\nadd sable\nmode flat 50\nstart\nattack",
		"add korrow\nadd sable\nadd brother moth\nside sable to cult\nside brother to monks",
	} {
		playtest.New(t, kombat.System).PlayedBy(view.SharpTactics, view.UsualTactics, 0).Play(script).Forecast(20)
	}
}

func TestAnEnhancedEffectWithNoDamageIsNamedAsUnplayed(t *testing.T) {
	unplayed := playtest.New(t, kombat.System).Play("add old tam\nadd korrow").Forecast(1).Unplayed
	assert.Equal(t, []string{"Enhanced effects with only a text are not played: Ladle of Regret."}, unplayed)
}

func TestAFoesMeterMoveIsOnTheGoldButtonAndTheRollIsThePlayers(t *testing.T) {
	tb := playtest.New(t, kombat.System).Play("add iyra\nadd korrow\nstart\nattack")
	assert.Equal(t, "Roll d100", tb.Gold())
	tb.Play("set korrow meter to 3\n* Roll d100")
	assert.Equal(t, "Korrow the Tollkeeper: X-Ray", tb.Gold())
	tb.Play("play their turn\n? X-Ray -25\n? Holding ground -15\n=- rolls")
	assert.Equal(t, "Roll d100", tb.Gold())
}

func TestPlayingAFoeChoosesNoFate(t *testing.T) {
	playtest.New(t, kombat.System).
		Play("add iyra\nadd korrow\nstart\nhurt iyra by 100\nplay their turn\n! yours to decide")
}
