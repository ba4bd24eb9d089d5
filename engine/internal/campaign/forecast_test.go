package campaign

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/forecast"
	"gmscreen/engine/internal/rules/freeform"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/kombat"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/internal/rules/tactical"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// atTheFord has two heroes in the cast, and an encounter that the lines set up.
func atTheFord(t *testing.T, lines ...string) prepper {
	p := newPrepper(t, tactical.System, "add isolde", "add odo")
	p.plan("The ford")
	p.prepare(lines...)
	return p
}

func (p prepper) forecaster() *forecast.Forecaster { return p.Forecaster(p.GM().Encounters()[0]) }

func (p prepper) forecast(opts forecast.Options) view.Forecast {
	p.t.Helper()
	result, err := p.forecaster().Run(p.t.Context(), opts, nil)
	require.NoError(p.t, err)
	return result
}

func (p prepper) setForecastHouse(change func(*game.ForecastHouse)) {
	house := *p.now().ForecastHouse()
	change(&house)
	p.do(prep.ChangeHouse{House: &house})
}

func TestAForecastIsTheSameOnAnyNumberOfCores(t *testing.T) {
	p := atTheFord(t, "add 3 ford robber")
	one := p.forecast(forecast.Options{Fights: 40, Seed: 5, Cores: 1, Brief: true})
	assert.Equal(t, one, p.forecast(forecast.Options{Fights: 40, Seed: 5, Cores: 7, Brief: true}))
	assert.NotEqual(t, one, p.forecast(forecast.Options{Fights: 40, Seed: 6, Cores: 1, Brief: true}))
	assert.InDelta(t, 1, one.Wins[0].Share+one.Wins[1].Share+one.Draws+one.Unfinished, 1e-9)
	assert.Equal(t, []view.Side{view.Party, view.Foes}, []view.Side{one.Wins[0].Side, one.Wins[1].Side})
	assert.Len(t, one.Heroes, 2)
	assert.True(t, one.Length.From <= one.Length.To && one.Length.Mean >= 1, one.Length)
}

func TestAForecastFillsInAndCanBeCancelled(t *testing.T) {
	p := atTheFord(t, "add ford robber")
	ctx, cancel := context.WithCancel(t.Context())
	var seen []int
	_, err := p.forecaster().Run(ctx, forecast.Options{}, func(so view.Forecast) {
		seen = append(seen, so.Fights)
		if len(seen) == 2 {
			cancel()
		}
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, []int{30, 60}, seen)
	_, known := p.forecaster().Known()
	assert.False(t, known)
}

func TestARoughForecastListsTheWordsWithinItsMargin(t *testing.T) {
	few := atTheFord(t, "add ford robber").forecast(forecast.Options{Fights: 10, Brief: true})
	require.InDelta(t, 1, few.Win, 0)
	assert.Equal(t, []view.Difficulty{view.Easy, view.Fair, view.Hard}, few.Possible, "ten wins allow 72%")
}

func TestAForecastGoesStaleOnlyWithWhatItDependsOn(t *testing.T) {
	p := atTheFord(t, "add ford robber")
	first := p.forecaster()
	p.do(p.GM().Encounters()[0].Describe("The ford", "It rains."))
	p.play("note Buy snacks", "add marsh wolf")
	assert.True(t, p.forecaster().SameAs(first))
	for _, change := range []func(){
		func() { p.play("hurt odo by 3") },
		func() { p.play("add wren") },
		func() { p.prepare("add marsh wolf") },
		func() { p.setForecastHouse(func(h *game.ForecastHouse) { h.Foes = view.SharpTactics }) },
	} {
		change()
		assert.False(t, p.forecaster().SameAs(first))
		require.NoError(t, p.Undo())
		assert.True(t, p.forecaster().SameAs(first))
	}
}

func TestAForecastTakesThePartyAsTheyAreAndTheReinforcements(t *testing.T) {
	p := atTheFord(t, "add ford robber", "add 4 weir troll")
	for _, troll := range p.stage().Fight.Combatants[3:] {
		p.do(prep.Prepare{Command: prep.HoldOffer(p.stage(), troll.ID).Command.(game.Command)})
	}
	brief := forecast.Options{Fights: 20, Brief: true}
	assert.Equal(t, view.Deadly, p.forecast(brief).Word)
	p.setForecastHouse(func(h *game.ForecastHouse) { h.Reinforcements = 0 })
	fresh := p.forecast(brief)
	assert.Equal(t, view.Easy, fresh.Word)
	p.play("hurt odo by 15")
	assert.Less(t, p.forecast(brief).Heroes[1].Left, fresh.Heroes[1].Left-0.3)
}

func TestAFightThatDoesNotEndIsCounted(t *testing.T) {
	p := atTheFord(t, "zone add Far hills at region distance", "add weir troll", "place troll in hills")
	p.setForecastHouse(func(h *game.ForecastHouse) { h.MostRounds = 1 })
	result := p.forecast(forecast.Options{Fights: 5, Brief: true})
	assert.InDelta(t, 1, result.Unfinished, 0)
	assert.Empty(t, result.Word)
}

func TestAForecastSaysWhyThereIsNone(t *testing.T) {
	p := atTheFord(t)
	_, err := p.forecaster().Run(t.Context(), forecast.Options{}, nil)
	require.ErrorContains(t, err, "add a foe")
	p.play("add ford robber", "start", "end")
	_, err = p.Forecaster(nil).Run(t.Context(), forecast.Options{}, nil)
	require.ErrorContains(t, err, "the fight is over")
}

// faultyAid is an aid whose tactics have a fault.
type faultyAid struct{ game.Idle }

func (*faultyAid) Kind() *game.AidKind                          { return &game.AidKind{} }
func (*faultyAid) NextMove(*game.State, game.Tactics) game.Move { panic("a fault") }

func TestAFaultInAForecastIsAnError(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	s := sampleOf(t, kombat.System).now().Trial().State
	s.Fight.Aids = append(s.Fight.Aids, &faultyAid{})
	_, err := forecast.Of(s, forecast.OnTable, nil).Run(t.Context(), forecast.Options{Cores: 3}, nil)
	require.ErrorContains(t, err, "a fault")
}

func TestAWhatIfIsOneStepAndDoesWhatItPromised(t *testing.T) {
	p := atTheFord(t, "zone add Reeds", "add 2 weir troll", "place all trolls in reeds", "add bog witch", "sneak foes")
	p.play("hurt odo by 9")
	before := string(encoded(t, p.history.State(), nil))
	result := p.forecast(forecast.Options{Fights: 8})
	require.Equal(t, []string{
		"Without Weir Trolls", "Without Bog Witch", "Nobody is surprised", "The party is rested",
		"Weir Trolls with -3 to every skill",
	}, view.Each(result.WhatIfs, func(w view.WhatIf) string { return w.Label }))
	assert.True(t, result.HasRange && result.Low <= result.Win && result.Win <= result.High)
	for _, whatIf := range result.WhatIfs {
		p.do(whatIf.Command)
		assert.Equal(t, whatIf.Label, p.UndoName())
		assert.Equal(t, whatIf.Prospect, p.forecast(forecast.Options{Fights: 8, Brief: true}).Prospect)
		require.NoError(t, p.Undo())
		require.Equal(t, before, string(encoded(t, p.history.State(), nil)))
	}
}

func TestAWhatIfNamesSeveralAsTheRestOfTheAppDoes(t *testing.T) {
	p := newPrepper(t, freeform.System, "add Ada hp 9 ac 12 +3 d6 as party")
	p.plan("The weir")
	p.prepare("add 3 Hound of the Weir hp 9 ac 12 +3 d6")
	whatIfs := p.forecast(forecast.Options{Fights: 8}).WhatIfs
	labels := view.Each(whatIfs, func(w view.WhatIf) string { return w.Label })
	assert.Contains(t, fmt.Sprint(labels), "Hounds of the Weir")
}

func TestOneMoreStartsAsItsFellowsDo(t *testing.T) {
	p := atTheFord(t,
		"zone add Reeds", "add 2 ford robber", "add marsh wolf", "place wolf in the scene", "sneak foes")
	p.do(prep.Prepare{Command: prep.OneMore{Like: p.stage().Fight.Combatants[2].ID}})
	stage := p.stage()
	twin := stage.Who(p.now().LastID)
	assert.True(t, twin.Hidden)
	assert.Contains(t, fmt.Sprint(p.Log()), "Ford Robber 3 is in Reeds")
}

func TestMakeItFindsTheDifficultyThatIsAskedFor(t *testing.T) {
	soak.Only(t)
	duel := newPrepper(t, kombat.System, "add iyra")
	duel.plan("The bridge")
	duel.prepare("add emperor")
	for _, p := range []prepper{atTheFord(t, "add 5 ford robber"), duel} {
		for _, goal := range []view.Difficulty{view.Fair, view.Hard} {
			change, err := p.forecaster().MakeIt(t.Context(), goal, nil)
			require.NoError(t, err)
			t.Log(change.Label, change.Prospect)
			require.Equal(t, goal, change.Word)
			p.do(change.Command)
			assert.Equal(t, change.Prospect, p.forecast(forecast.Options{Brief: true}).Prospect)
			known, _ := p.forecaster().Known()
			assert.Equal(t, change.Prospect, known.Prospect)
		}
	}
}

func TestMakeItRefusesAFightThatHasStarted(t *testing.T) {
	p := newPrepper(t, kombat.System, "add iyra", "add korrow", "start")
	_, err := p.Forecaster(nil).MakeIt(t.Context(), view.Fair, nil)
	require.ErrorContains(t, err, "has started")
}

func TestOneFightIsALogThatLeavesTheCampaignAlone(t *testing.T) {
	p := atTheFord(t, "add ford robber")
	lines := len(p.Log())
	summary, log, err := p.forecaster().OneFight(t.Context())
	require.NoError(t, err)
	assert.True(t, slices.ContainsFunc(log, func(e view.Entry) bool { return e.Text == "The fight is over." }))
	assert.Regexp(t, `^Out in round \d+: Ford Robber \((down|fled)\)\.$`, summary[0].Text)
	assert.Regexp(t, `^The party wins in round \d+\.$`, summary[1].Text)
	assert.Contains(t, fmt.Sprint(log), "Ford Robber")
	assert.Len(t, p.Log(), lines)
}

func TestAForecastsMemoryDoesNotGrowWithItsFights(t *testing.T) {
	soak.Only(t)
	var heaps []uint64
	opts := forecast.Options{Fights: 10_000, Brief: true}
	_, err := atTheFord(t, "add ford robber").forecaster().Run(t.Context(), opts, func(view.Forecast) {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		heaps = append(heaps, stats.HeapAlloc)
	})
	require.NoError(t, err)
	assert.Less(t, heaps[len(heaps)-1], heaps[4]+50_000)
}

func TestNonsenseInTheForecastsHouseRulesIsRefusedWithItsLine(t *testing.T) {
	text := string(encoded(t, atTheFord(t).history.State(), nil))
	for good, bad := range map[string]string{
		"easy_from: 90":       "easy_from: 101",
		"fair_from: 75":       "fair_from: 95",
		"party_plays: usual":  "party_plays: badly",
		"details_narrated: 0": "details_narrated: -1",
		"most_rounds: 100":    "most_rounds: 0",
	} {
		before, _, found := strings.Cut(text, good)
		require.True(t, found, good)
		_, err := decoded([]byte(strings.Replace(text, good, bad, 1)))
		require.ErrorContains(t, err, fmt.Sprintf(":%d:", strings.Count(before, "\n")+1), bad)
	}
}

func TestTheForecastsSettingsAreHouseRules(t *testing.T) {
	p := atTheFord(t)
	form := p.GM().ForecastSettings().Form
	_, err := form.Submit([]string{"Sharp", "Plain", "21", "2"})
	require.ErrorContains(t, err, "from 0 to 20")
	cmd, err := form.Submit([]string{"Sharp", "Plain", "5", "2"})
	require.NoError(t, err)
	p.do(cmd)
	assert.Equal(t, game.Tactics{Party: view.SharpTactics, Foes: view.PlainTactics, Details: 5}, p.now().Tactics())
	assert.Contains(t, fmt.Sprint(p.forecaster().Tactics()), "arrive in round 2")
}

func TestAWhatIfIsLargerWhereASmallOneWouldChangeNothing(t *testing.T) {
	p := newPrepper(t, kombat.System, "add iyra", "add bex", "add old tam", "add pit hound")
	result, err := p.Forecaster(nil).Run(t.Context(), forecast.Options{Fights: 20}, nil)
	require.NoError(t, err)
	require.Equal(t, view.Easy, result.Word)
	assert.Equal(t, "3 Pit Hounds more", result.WhatIfs[0].Label)
	p.do(result.WhatIfs[0].Command)
	assert.Len(t, p.now().Fight.Combatants, 7)
}
