package campaign

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/forecast"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/balance"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/kombat"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/internal/rules/tactical"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/internal/store"
	"gmscreen/engine/view"
)

// atTable plays a forecast's fight as the window would.
type atTable struct {
	*Campaign
	viewed bool
}

func (a atTable) Now() *game.State { return a.history.State() }

func (a atTable) Make(move game.Move) error {
	_, err := a.Do(move.Command)
	if a.viewed {
		a.GM().Table()
	}
	return err
}

// seeded returns a new campaign on the same state, with the dice of a seed.
func seeded(s *game.State, seed uint64) *Campaign {
	return newCampaign(&store.Saved{State: s}, Options{Seed: &seed})
}

func sampleOf(tb testing.TB, system *game.System) *Campaign {
	c, err := Sample(registry.Named(system), Options{})
	require.NoError(tb, err)
	return c
}

func trial(tb testing.TB, name string, system *game.System) *Campaign {
	script, err := os.ReadFile("testdata/trials/" + name + ".table")
	require.NoError(tb, err)
	c := NewForWindow(name, registry.Named(system), Options{Seed: new(uint64(1))})
	for line := range strings.Lines(string(script)) {
		_, err := c.Run(line)
		require.NoError(tb, err, line)
	}
	return c
}

func briefForecast(tb testing.TB, c *Campaign, opts forecast.Options) view.Forecast {
	tb.Helper()
	opts.Brief = true
	result, err := c.Forecaster(nil).Run(tb.Context(), opts, nil)
	require.NoError(tb, err)
	return result
}

func requireReplay(t *testing.T, start *game.State, level view.Tactics, seed uint64, about string) {
	how := start.Tactics()
	how.Party, how.Foes = level, level
	quick := forecast.InPlace(start, seed)
	before := encoded(t, start, nil)
	want, err := forecast.Play(t.Context(), quick, how, seed)
	require.NoError(t, err)
	require.Equal(t, string(before), string(encoded(t, start, nil)), "%s changed what it started from", about)
	require.True(t, want.Finished, about)

	waiting := *start
	waiting.RealDice = game.Optional
	slow := atTable{Campaign: seeded(&waiting, seed)}
	got, err := forecast.Play(t.Context(), slow, how, seed)
	require.NoError(t, err)
	require.Equal(t, want, got, about)
	require.Equal(t, string(encoded(t, quick.Now(), nil)), string(encoded(t, slow.Now(), nil)), about)
}

func TestAForecastsFightEndsTheSameThroughDo(t *testing.T) {
	for _, system := range registry.Shipped().Systems() {
		mixes := 1 << (len(registry.Shipped().Aids()) - len(system.Home))
		for mix := range mixes {
			if !soak.Running() && mix != 0 && mix != mixes-1 {
				continue
			}
			start := newPlayer(t, system, 0, map[string]int{}).borrowing(mix).history.State()
			for seed := range soak.Size(1, 3) {
				level := view.AllTactics()[(seed+1)%3]
				requireReplay(t, start, level, uint64(seed), fmt.Sprint(system.ID, " mix ", mix, " seed ", seed))
			}
		}
	}
	requireReplay(t, trial(t, "mill", tactical.System).history.State(), view.UsualTactics, 7, "the mill")
}

func TestEveryShippedFightEnds(t *testing.T) {
	whole, err := Sample(registry.System{}, Options{})
	require.NoError(t, err)
	campaigns := []*Campaign{whole, trial(t, "mill", tactical.System), trial(t, "feast", balance.System)}
	for _, system := range registry.Shipped().Systems() {
		inWindow, err := SampleForWindow(registry.Named(system), Options{})
		require.NoError(t, err)
		campaigns = append(campaigns, sampleOf(t, system), inWindow)
	}
	for _, c := range campaigns {
		for _, e := range append(c.GM().Encounters(), nil) {
			for _, level := range view.AllTactics() {
				opts := forecast.Options{Fights: soak.Size(2, 100), Tactics: level, FoeTactics: level, Brief: true}
				result, err := c.Forecaster(e).Run(t.Context(), opts, nil)
				require.NoError(t, err)
				assert.Zero(t, result.Unfinished, "%s, %s, %s", c.now().Name, c.now().System().ID, level)
			}
		}
	}
}

// mirror has two copies of a sample's first hero on each side.
func mirror(t *testing.T, system *game.System, sides ...view.Side) *Campaign {
	hero := game.Copy(&sampleOf(t, system).now().Fight.Combatants[0].Character)
	p := newPrepper(t, system)
	for i, side := range slices.Repeat(sides, 2) {
		twin := game.Copy(hero)
		twin.Name, twin.Player = fmt.Sprint("Twin ", string(rune('A'+i))), ""
		p.do(game.Add{Candidate: game.Candidate{Character: twin}, Count: 1, Side: side})
	}
	return p.Campaign
}

// noise is three standard errors of the difference between two shares of that many fights each.
func noise(fights int) float64 { return 3 * math.Sqrt(0.5/float64(fights)) }

func TestEqualSidesWinEquallyButForWhoGoesFirst(t *testing.T) {
	fights := soak.Size(30, 600)
	for _, system := range registry.Shipped().Systems() {
		var party, foes float64
		for _, order := range [][]view.Side{{view.Party, view.Foes}, {view.Foes, view.Party}} {
			opts := forecast.Options{Fights: fights, Tactics: view.PlainTactics, FoeTactics: view.PlainTactics}
			opts.Seed = uint64(len(order[0]))
			c := mirror(t, system, order...)
			if system == kombat.System { // its table of results favours the hero, and opposed rolls do not
				_, err := c.Run("mode opposed")
				require.NoError(t, err)
			}
			wins := briefForecast(t, c, opts).Wins
			party, foes = party+wins[0].Share/2, foes+wins[1].Share/2
		}
		assert.InDelta(t, party, foes, noise(fights), system.ID)
		assert.Greater(t, party+foes, 0.5, system.ID)
	}
}

func TestMoreOrStrongerFoesNeverHelpAndSharpBeatsPlain(t *testing.T) {
	fights := soak.Size(20, 600)
	for _, system := range registry.Shipped().Systems() {
		c := mirror(t, system, view.Party, view.Foes)
		win := func(level view.Tactics) float64 {
			return briefForecast(t, c, forecast.Options{Fights: fights, Tactics: level}).Win
		}
		plain, usual, sharp := win(view.PlainTactics), win(view.UsualTactics), win(view.SharpTactics)
		t.Logf("%s: plain %.2f, usual %.2f, sharp %.2f", system.ID, plain, usual, sharp)
		if soak.Running() {
			assert.Greater(t, sharp, plain, system.ID)
		}
		foe := c.now().Fight.Combatants[1].ID
		for _, worse := range []game.Command{prep.OneMore{Like: foe}, prep.Tune{Who: []view.ID{foe}, By: 1}} {
			_, err := c.Do(worse)
			require.NoError(t, err, system.ID)
			assert.LessOrEqual(t, win(view.UsualTactics), usual+noise(fights), "%s: %s", system.ID, worse.Name())
			require.NoError(t, c.Undo())
		}
	}
}

// A weak foe can help the party by falling, so this has the shipped fights, with their mooks and their morale.
func TestMoreMooksNeverHelpInAShippedFight(t *testing.T) {
	soak.Only(t)
	const fights, added = 500, 4
	campaigns := []*Campaign{trial(t, "mill", tactical.System), trial(t, "feast", balance.System)}
	for _, system := range registry.Shipped().Systems() {
		campaigns = append(campaigns, sampleOf(t, system))
	}
	for _, c := range campaigns {
		before := briefForecast(t, c, forecast.Options{Fights: fights}).Win
		for _, copies := range game.ByCopies(c.now().Fight.Combatants) {
			if copies[0].Side == view.Party {
				continue
			}
			oneMore := []game.Command{prep.OneMore{Like: copies[0].ID}}
			more := game.Sequence{Title: "More", Commands: slices.Repeat(oneMore, added)}
			_, err := c.Do(more)
			require.NoError(t, err)
			after := briefForecast(t, c, forecast.Options{Fights: fights}).Win
			t.Logf("%s, with %d more of %s: from %.2f to %.2f",
				c.now().Fight.Name, added, copies[0].Name, before, after)
			assert.LessOrEqual(t, after, before+noise(fights), copies[0].Name)
			require.NoError(t, c.Undo())
		}
	}
}
