package tactical_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine"
	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/tactical"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

func forecastOf(t *testing.T, table *playtest.Table, fights int, tactics view.Tactics) view.Forecast {
	if soak.Running() {
		fights *= 10
	}
	options := engine.ForecastOptions{Fights: fights, Tactics: tactics, Brief: true}
	forecast, err := table.Forecaster(nil).Run(t.Context(), options, nil)
	require.NoError(t, err)
	return forecast
}

func TestSharpBeatsPlain(t *testing.T) {
	table := playtest.New(t, tactical.System).Play("add isolde\nadd fenn\nadd 4 ford robber\nadd reed sniper")
	plain, sharp := forecastOf(t, table, 60, view.PlainTactics), forecastOf(t, table, 60, view.SharpTactics)
	assert.Greater(t, sharp.Win-sharp.Margin, plain.Win+plain.Margin)
}

func TestTheMillEndsByAnyTactics(t *testing.T) {
	table := playtest.New(t, tactical.System).PlayFile("testdata/mill.table")
	for _, more := range []string{"", "mob all robbers\nmob all snipers\nsneak foes\naid meter on"} {
		table.Play(more)
		for _, tactics := range view.AllTactics() {
			assert.Zero(t, forecastOf(t, table, 5, tactics).Unfinished, "%s %s", tactics, more)
		}
	}
}

func TestAFightWithNoWayBetweenTheSidesIsUnfinished(t *testing.T) {
	table := playtest.New(t, tactical.System).Play(`add isolde
		add ford robber
		zone add Hall
		zone add Cellar
		link scene to hall
		place robber in cellar`)
	assert.InDelta(t, 1, forecastOf(t, table, 2, view.UsualTactics).Unfinished, 0)
}

func TestTheUnawareJoinAFightThatCannotReachThem(t *testing.T) {
	table := playtest.New(t, tactical.System).Play(`add isolde
		add fenn
		add ford robber
		zone add Hill at estate distance
		distance scene to hill is room
		place robber in hill
		unaware party`)
	assert.Zero(t, forecastOf(t, table, 5, view.UsualTactics).Unfinished)
}

func TestWhatTacticsCannotPlayIsNamed(t *testing.T) {
	table := playtest.New(t, tactical.System).Play("add pyromancer\nadd wren\nadd bog witch")
	assert.Equal(t, []string{
		"Spells that help a friend are not played: Warmth.",
		"Spells with only a text effect are not played: Smoke, Noonday, Vigil, Fen Fog and Drowning Curse.",
		"Manoeuvres with only a text effect are not played: Crack.",
	}, forecastOf(t, table, 1, view.UsualTactics).Unplayed)
}

// foeUp starts a fight in which a foe has the first turn, against Isolde and Fenn.
func foeUp(foe, setUp string) string {
	return "add isolde\nadd fenn\nadd " + foe + "\n" + setUp + "\nstart\ninitiative " + foe + " 30\n" +
		"initiative isolde 2\ninitiative fenn 1\n"
}

func TestTheGoldButtonOfAFoe(t *testing.T) {
	const apart = "zone add Hill\nplace isolde in hill\nplace fenn in hill"
	const engaged = "hurt fenn by 3\nengage robber by isolde"
	const unloaded = apart + "\nweapon sniper crossbow is unloaded"
	for name, c := range map[string]struct{ script, gold string }{
		"goes for the most hurt":     {foeUp("robber", "hurt fenn by 3"), "Attack Fenn"},
		"but first for its engager":  {foeUp("robber", engaged), "Attack Isolde Marsh"},
		"passes over the hidden":     {foeUp("robber", "hurt fenn by 3\nhide fenn"), "Attack Isolde Marsh"},
		"closes the distance":        {foeUp("robber", apart), "Move to Hill"},
		"loads":                      {foeUp("sniper", unloaded), "Load the Crossbow"},
		"picks up a dropped weapon":  {foeUp("sedge", "weapon sedge sabre is dropped"), "Retrieve the Cavalry sabre"},
		"turns to an engager":        {foeUp("sniper", "engage sniper by fenn"), "Engage Fenn"},
		"hampers several at once":    {foeUp("witch", ""), "Grasping Reeds at 2 targets"},
		"but not twice":              {foeUp("witch", "make all party entangled"), "Leech Hex at Isolde Marsh"},
		"throws fire on the others":  {foeUp("boiler", apart), "Attack Isolde Marsh"},
		"but never on a friend":      {foeUp("boiler", apart) + "add robber\nplace robber in hill", "Move to Hill"},
		"holds an AP while in melee": {foeUp("robber", "") + "attack fenn\ntie\ndice 1", "Hold 1 AP, next turn"},
		"takes the shorter way": {
			foeUp("robber", "zone add Hall\nzone add Loft\nlink scene to hall\nlink hall to loft\n"+
				"place isolde in loft\nplace fenn in hall"),
			"Move to Hall",
		},
		"sets a pike against one who is coming": {
			foeUp("pikeman", apart) + "move fenn to scene\ndice 6",
			"Set the Pike",
		},
		"or just waits for them": {foeUp("robber", apart) + "move isolde to scene\ndice 6", "Hold 2 AP, next turn"},
	} {
		t.Run(name, func(t *testing.T) {
			gold := playtest.New(t, tactical.System).Play(c.script).GM().Table().Tray.Primary
			assert.Equal(t, c.gold, gold.Label)
			assert.NoError(t, gold.Why)
		})
	}
}

func TestTheLossOfAMookShakesOnlyItsOwnKind(t *testing.T) {
	const line = "add isolde\nadd sedge\nadd reed sniper\nadd 3 robber\nstart\ninitiative sniper 30\n" +
		"initiative isolde 5\ninitiative sedge 4\n" +
		"initiative robber 1 3\ninitiative robber 2 2\ninitiative robber 3 1\n" +
		"set sniper ap to 0\n"
	playtest.Cases(t, tactical.System, map[string]string{
		"a mook": line + `hurt robber 1 by 9
			play their turn
			= shaken by an ally down
			=- Captain Sedge is shaken
			=- Reed Sniper is shaken`,
		"their captain": line + `hurt sedge by 30
			play their turn
			= Reed Sniper is shaken`,
		"the GM may still deal it": line + `hurt robber 1 by 9
			blows
			= Captain Sedge is shaken`,
	})
}

func TestAHeroWhoLosesHasGoneDownOrFled(t *testing.T) {
	forecast := playtest.New(t, tactical.System).Play("add fenn\nadd wren\nadd 4 ford robber\nadd sedge").Forecast(40)
	fled := 0.0
	for _, hero := range forecast.Heroes {
		assert.GreaterOrEqual(t, hero.Down+hero.Flees+1e-9, 1-forecast.Win, hero.Face.Name)
		fled += hero.Flees
	}
	assert.Positive(t, fled)
}
