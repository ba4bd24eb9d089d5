package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine"
	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/abstract"
	"gmscreen/engine/internal/rules/balance"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/kombat"
	"gmscreen/engine/internal/rules/tactical"
)

func TestAWholeFightWithEveryAid(t *testing.T) {
	playtest.New(t, balance.System).PlayFile("testdata/every_aid.table")
}

func TestTheFirstSampleHasEveryAidOn(t *testing.T) {
	sample, err := engine.Sample(engine.System{}, engine.Options{})
	require.NoError(t, err)
	assert.Len(t, sample.Viewer().Fight.Aids, len(sample.Viewer().World.Aids))
}

func TestTheAidsAwayFromHome(t *testing.T) {
	const (
		ford  = "aid pot on\naid meter on\nadd isolde\nadd ford robber\ngive robber focus The toll at 3\nstake robber toll\nstart\ninitiative isolde 20\ninitiative robber 5\n"
		pit   = "aid pot on\naid ap on\nadd iyra\nadd pit hound\ngive hound focus Its bone at 2\nstake hound bone\nstart\n"
		pumps = "aid pot on\naid meter on\nadd ysolde\nadd salt raider\ngive raider focus The key at 4\nstake raider key\nready\ndice 6 6 1 2 3 4\ndice 5 4 2 1\n"
	)
	for name, c := range map[string]struct {
		system *game.System
		script string
	}{
		"one who drops to 0 HP loses their stake to the attacker": {tactical.System, ford + `set robber hp to 1
			attack robber
			take the hit
			dice 10 10
			dice 6
			= Isolde Marsh earns 3 XP
			? 3 The toll (destroyed)`},
		"nobody has to cover the bid, and fleeing folds": {tactical.System, ford + "flee robber\n? 3 The toll (folded)\nend\n= Isolde Marsh takes 3 XP"},
		"Enhanced is a step up the ladder":               {tactical.System, ford + "attack robber\ndodge\nenhanced\n? Waiting for dice: 2d12"},
		"a condition can be a step too":                  {tactical.System, ford + "make isolde winded -1 step\nattack robber\ndodge\n? Waiting for dice: 2d8"},
		"a beaten fighter loses their stake":             {kombat.System, pit + "attack hound by iyra\ndice 99\n= Iyra Stormheel earns 2 XP"},
		"a condition moves the d100":                     {kombat.System, pit + "make iyra dazed -10\nattack hound by iyra\ndice 65\n= Dazed -10\n= moderate"},
		"a foe's condition helps the hero":               {kombat.System, pit + "make hound blind -10\nattack hound by iyra\ndice 55\n= success"},
		"Enhanced is 2 on a set, and Effect is a hit":    {abstract.System, pumps + "attack raider by ysolde\nenhanced\n? 9 Effect\nsettle\n? Meter 1⅓ bars"},
		"a condition is on a set's total":                {abstract.System, pumps + "make ysolde shaken -3\nattack raider by ysolde\n? 4 Effect"},
	} {
		t.Run(name, func(t *testing.T) { playtest.New(t, c.system).Play(c.script) })
	}
}
