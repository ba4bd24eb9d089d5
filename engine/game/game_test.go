package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gmscreen/engine/balance"
	"gmscreen/engine/game"
	"gmscreen/engine/internal/playtest"
)

// five leaves Toll Bandit 3 to act, in the middle of five.
const five = "add 5 toll bandit\nfriendly over a pie\nstart\nnext\nnext\n"

func play(t *testing.T, scripts map[string]string) {
	for name, script := range scripts {
		t.Run(name, func(t *testing.T) { playtest.New(t, balance.System).Play(script) })
	}
}

func TestTheTurnOrder(t *testing.T) {
	play(t, map[string]string{
		"removing the first holds the turn":  five + "remove bandit 1\n=- turn\n? > Toll Bandit 3\nnext\n= Toll Bandit 4's turn",
		"removing a middle one holds it":     five + "remove bandit 4\n=- turn\n? > Toll Bandit 3\nnext\n= Toll Bandit 5's turn",
		"removing the last holds it":         five + "remove bandit 5\n? > Toll Bandit 3\nnext\nnext\n= Round 2",
		"removing the active passes it on":   five + "remove bandit 3\n? > Toll Bandit 4\n? Round 1",
		"removing the active last one wraps": five + "next\nnext\nremove bandit 5\n? > Toll Bandit 1\n? Round 2",
		"removing the only one leaves an empty table": `add kaede
			force start
			remove kaede
			next
			! nobody is left
			add kaede
			stake kaede life
			next
			? > Kaede`,
		"removing someone in mid-exchange drops it": five + "attack bandit 1\nroll\nremove bandit 1\n?- Waiting for dice\n? > Toll Bandit 3",
		"a defeat costs nobody else their turn":     five + "out bandit 2\nout bandit 4\nnext\n= Toll Bandit 5's turn\nnext\n= Round 2",
		"everyone acts once a round however the order changes": five + `order bandit 5 to 1
			order bandit 1 to 5
			? > Toll Bandit 3
			next
			= Toll Bandit 4's turn
			next
			= Toll Bandit 5's turn
			=- Round
			next
			= Round 2`,
		"a newcomer acts in this round":               five + "add kaede\nnext\nnext\nnext\n= Kaede's turn\n? Round 1",
		"before the fight, next passes the marker on": "add kaede\nadd vey\nnext\nnext\n? Waiting for Marshal Vey to stake",
	})
}

func TestCopiesAndNames(t *testing.T) {
	play(t, map[string]string{
		"a number is never used twice":         five + "remove bandit 5\nadd bandit\n= Toll Bandit 6",
		"a lone one gets a number with a twin": "add bandit\n? Toll Bandit (\nadd bandit\n? Toll Bandit 1\n? Toll Bandit 2",
		"copies change apart from each other and from the library": "add 2 bandit\nhurt bandit 2 by 1\nadd bandit\n" +
			"? Toll Bandit 1 (foes): Might 2/2\n? Toll Bandit 2 (foes): Might 1/2\n? Toll Bandit 3 (foes): Might 2/2",
		"a name is not given twice":     "add 2 bandit\nrename bandit 1 to Toll bandit 2\n! already a",
		"an unknown name lists choices": "add 2 bandit\nhurt bandit by 1\n! Toll Bandit 1 or Toll Bandit 2\nhurt zed by 1\n! no combatant is called\nadd zed\n! no stat block",
		"a malformed line shows its shape, and cannot be forced": `add bandit
			force hurt bandit by lots
			! write it as: hurt WHO by N
			hurt bandit by 1.5
			! not a whole number
			add 0 bandit
			! the count cannot be 0
			hrut bandit by 1
			! did you mean hurt?`,
		"mooks are forgotten, and the cast is not": `add bandit
			add vey
			hurt bandit by 1
			hurt vey by 1 mind
			new fight
			?- Vey
			add bandit
			add vey
			? Toll Bandit (foes): Might 2/2
			? Mind 3/4`,
	})
}

func TestWhatPlayersSee(t *testing.T) {
	play(t, map[string]string{
		"no note and no side roll": "add vey\nnote the door is barred\nroll 2d6+1\n= Roll 2d6+1\n@- door\n@- 2d6\n@- signet",
		"no one hidden, until revealed": `add marshal vey hidden
			hurt vey by 1
			@- Vey
			reveal vey
			@ Marshal Vey appears`,
		"no number that tells of hidden copies":  "add 2 bandit hidden\nadd bandit\n? Toll Bandit 3\n@ Toll Bandit (\n@- Bandit 3\nreveal bandit 1\n@ Toll Bandit 2 appears",
		"a public name in place of the true one": "add vey hidden\nalias vey as Hooded figure\nreveal vey\nhurt vey by 1\n@ Hooded figure is hurt\n@- Vey",
		"no undone line":                         "add vey\nhurt vey by 1\nundo\n@- hurt\nredo\n@ is hurt by 1",
		"no marker on a hidden turn":             five + "hide bandit 4\nnext\n? > Toll Bandit 4\n@ > Toll Bandit 3\nattack bandit 1\n@- attacks",
	})
}

type faulty struct{ game.Next }

func (faulty) Apply(t *game.Table) {
	t.Fight.Combatants[0].Name = "Changed"
	t.Log("Half done.")
	panic("a fault in a rule")
}

func TestAFaultInARuleChangesNothing(t *testing.T) {
	table := playtest.New(t, balance.System).Play("add kaede")
	_, err := table.Do(faulty{})
	assert.ErrorContains(t, err, "nothing was changed")
	table.Play("? Kaede\n@- Half done")
}

func TestStatesShareWhatDidNotChange(t *testing.T) {
	table := playtest.New(t, balance.System).Play("add kaede\nadd vey")
	before := table.GM().Fight.Combatants
	after := table.Play("hurt vey by 1").GM().Fight.Combatants
	assert.Same(t, before[0], after[0])
	assert.NotSame(t, before[1], after[1])
}
