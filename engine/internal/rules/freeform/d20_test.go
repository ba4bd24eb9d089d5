package freeform_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/freeform"
)

func TestAdvantage(t *testing.T) {
	const attack = duel + "attack goblin\n" // 60% with one die
	playtest.Cases(t, freeform.System, map[string]string{
		"keeps the better face":         attack + "with advantage\n? Hit 84%\ndice 2 9\n= hits",
		"disadvantage keeps the worse":  attack + "with disadvantage\n? Hit 36%\ndice 8 19\n= misses",
		"can be taken back":             attack + "with advantage\nwith neither\n? Hit 60%",
		"is for one roll":               attack + "with advantage\ndice 2 3\nattack goblin\n? Hit 60%",
		"comes too late after the dice": attack + "dice 9\nwith advantage\n! no roll is coming up",
		"is not for dice other than a d20": duel + `
			give torvald roll Dare is 2d6+1
			roll dare
			*- Advantage
			with advantage
			! that is for a lone d20`,
	})
}

func TestWhereLowRollsWinAdvantageKeepsTheLowerFace(t *testing.T) {
	withHouseRule(t, "success", "equal or lower").Play(duel + `
		give torvald roll Spot is d20 against 10
		roll spot
		with advantage
		? Success 75%
		dice 19 10
		= succeeds`)
}

func TestANatural20Or1IsMarked(t *testing.T) {
	const attack = duel + "attack goblin\n"
	playtest.Cases(t, freeform.System, map[string]string{
		"a 20":                       attack + "modifier -2\ndice 20\n= rolls a natural 20.\n? Natural 20",
		"a 1, which can still hit":   attack + "modifier +9\ndice 1\n= rolls a natural 1.\n= hits",
		"the face that is kept":      attack + "with advantage\ndice 1 20\n= natural 20",
		"not the face that is not":   attack + "with disadvantage\ndice 20 7\n=- natural",
		"not a total of 20":          attack + "dice 14\n=- natural",
		"not a total that is called": attack + "total 26\n=- natural",
		"not other dice":             duel + "give torvald roll Dare is 2d10\nroll dare\ndice 10 10\n=- natural",
		"not to players, if the foe is hidden": duel + `
			hide goblin
			attack torvald by goblin
			dice 20
			@- atural`,
	})
}

func TestThePlayerScreenMarksAFoesNatural20OnlyIfItShowsTheDice(t *testing.T) {
	table := play(t, duel+"screen numbers words\nattack torvald by goblin\ndice 20\ndice 1\n@ natural 20")
	assert.Equal(t, "Natural 20", table.Stage().Event.Aside)
	table.Play("screen numbers none\n@- atural")
	assert.Empty(t, table.Stage().Event.Aside)
}
