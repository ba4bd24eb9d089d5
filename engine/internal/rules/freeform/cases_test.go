package freeform_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine"
	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/freeform"
	"gmscreen/engine/view"
)

// duel is on Torvald's turn.
const duel = `
	add torvald
	add cellar goblin
	start
	total 40
`

func play(t *testing.T, script string) *playtest.Table {
	return playtest.New(t, freeform.System).Play(script)
}

func cardNames(table *playtest.Table) []string {
	return view.Each(table.GM().Table().Cards, func(c view.Card) string { return c.Name })
}

func TestNamedRolls(t *testing.T) {
	playtest.Cases(t, freeform.System, map[string]string{
		"equal hits, and the damage leads to the offer to take out": duel + `
			? Cellar Goblin: 60%
			attack goblin
			? Hit 60%
			dice 9
			= Torvald Greyhand hits Cellar Goblin.
			dice 3
			= 7 damage
			= HP 0 of 7
			* Take Cellar Goblin out
			take out
			= Cellar Goblin is down.
			* End the fight`,
		"one less misses": duel + `
			attack goblin
			dice 8
			= Torvald Greyhand misses Cellar Goblin.
			damage half
			! no damage is coming`,
		"damage is scaled before the roll or after it": duel + `
			attack goblin
			dice 9
			damage half
			dice 1
			= HP 4 of 7
			damage double
			= takes 10 damage instead
			* Take Cellar Goblin out
			damage none
			= HP 7 of 7
			*- Take Cellar Goblin out
			damage whole
			= HP 2 of 7
			heal goblin by 1
			damage half
			! no damage is coming`,
		"the GM judges a roll against a value that the target lacks": duel + `
			erase ac from goblin
			attack goblin
			dice 2
			? Does 8 hit Cellar Goblin?
			hit
			dice 1
			= HP 2 of 7`,
		"a value counts by the number that it starts with, and cover adds to it": duel + `
			give goblin value ac is 16 (shield)
			attack goblin
			? Hit 55%
			modifier +2 on goblin for cover
			? Hit 45%
			dice 11
			= It takes 18 or more`,
		"a roll against a number needs no target": duel + `
			give torvald roll Climb is d20+1 against 12
			roll climb
			? Success 50%
			dice 11
			= succeeds at Climb`,
		"damage alone always hits": duel + `
			give torvald roll Dart is damage d4+1
			roll dart
			! choose a target
			roll dart against goblin
			dice 4
			= HP 2 of 7`,
		"bands read a roll with no target": duel + `
			preset 2d6 moves
			give torvald roll Dare is 2d6+1
			roll dare by torvald
			? Miss 28%
			dice 3 2
			= Dare: 6, Miss.
			roll dare by torvald
			total 7
			= 7, At a cost.
			roll dare by torvald
			total 10
			= 10, Full success.`,
		"dice alone are still rolled on the side": duel + `
			roll 2d6
			= Roll 2d6:`,
		"a mob attacks in a row, and stops when its target is spent": `
			mobs on
			add Hero 3 AC 1 as party
			add 3 cellar goblin
			start
			total -5
			attack hero by all goblins
			dice 10
			dice 1
			* Take Hero out
			roll
			! no roll is waited for`,
		"a mob that has no attack to make takes one press": `
			mobs on
			add Hero 3 init 1 as party
			add 3 wolf 11 init 9
			start
			* End the mob's turn`,
		"the aids have their points": duel + `
			aid meter on
			set torvald meter to 3
			attack goblin
			x-ray
			? Hit 85%
			dice 4
			dice 1
			= Meter:`,
	})
}

// withHouseRule starts a campaign with one house rule changed.
func withHouseRule(t *testing.T, key, value string) *playtest.Table {
	table := play(t, "")
	for _, house := range table.HouseRules() {
		if house.Name == freeform.System.Name {
			draft := house.Edit()
			draft.Type(draft.Root.Find(key), value)
			_, err := table.Do(house.Change(draft))
			require.NoError(t, err)
		}
	}
	return table
}

func TestInitiativeCanBeRolledAgainEachRound(t *testing.T) {
	table := withHouseRule(t, "initiative_each_round", "yes").Play(duel + `
		next
		next
		? Type the total of Torvald
		total -9
		= Cellar Goblin's turn.`)
	assert.Equal(t, []string{"Cellar Goblin", "Torvald Greyhand"}, cardNames(table))
}

func TestTheAidsInPoints(t *testing.T) {
	const meter = duel + "aid meter on\nset torvald meter to 3\nset goblin meter to 3\nattack goblin\n"
	playtest.Cases(t, freeform.System, map[string]string{ // 60% with none
		"Enhanced":  meter + "enhanced\n? Hit 70%",
		"a Breaker": meter + "breaker for goblin\n? Hit 35%\ndice 13\n= spends 2 bars: Breaker\n= misses",
		"a foe's roll waits for a hero who can pay for a Breaker": duel + `
			real dice party
			aid meter on
			set torvald meter to 3
			attack torvald by goblin
			breaker for torvald
			? Hit 15%`,
		"an engager who is not answered": duel + `
			add Rat 3 init 1
			aid zones on
			force engage torvald by rat
			attack goblin
			? Hit 55%`,
		"an overdraft": duel + `
			aid ap on
			set torvald ap to 0
			force attack goblin
			? Hit 50%`,
	})
}

func TestWhereLowRollsWinABonusStillHelps(t *testing.T) {
	withHouseRule(t, "success", "equal or lower").Play(duel + `
		give torvald roll Spot is d100 against 55%
		roll spot
		? Success 55%
		modifier +10
		? Success 65%
		dice 65
		= succeeds
		roll spot
		dice 56
		= fails`)
}

func TestTracks(t *testing.T) {
	playtest.Cases(t, freeform.System, map[string]string{
		"one that counts up fills when hurt": `
			add countess
			hurt countess by 2
			? Stress 2/4
			heal countess by 1
			? Stress 1/4
			hurt countess by 9
			* Take The Countess out`,
		"each refills at its own time": duel + `
			give torvald track Reactions 1 refills turn
			give torvald track Rage 2 refills fight
			give torvald track Arrows 9 refills never
			hurt torvald by 1
			hurt torvald by 1 reactions
			hurt torvald by 1 rage
			hurt torvald by 1 arrows
			next
			? Reactions 0/1
			next
			? Reactions 1/1
			? Rage 1/2
			rest
			! fight
			end
			? Rage 2/2
			? HP 44/45
			rest
			? HP 45/45
			? Arrows 8/9`,
		"the offer can be declined, and healing gets the fallen up": duel + `
			hurt goblin by 7
			stay goblin
			*- Take Cellar Goblin out
			heal goblin by 1
			hurt goblin by 1
			take out
			heal goblin by 2
			= is up again`,
		"a new maximum keeps what was lost": duel + `
			hurt torvald by 5
			give torvald track HP 50
			? HP 45/50
			give torvald track AC 3
			! AC is a value of theirs`,
		"one with no track cannot be hurt": duel + `
			erase hp from goblin
			hurt goblin by 1
			! has no track: add one`,
		"players get no value of a foe, nor any track but the vital one": `
			screen numbers words
			add countess` + duel + `
			attack goblin
			dice 12
			@- 15
			@- Luck
			@- Knife`,
	})
}

func TestACopyKeepsWhatIsUsedOfEachTrackWhenItIsUpdated(t *testing.T) {
	table := play(t, "add torvald")
	block := table.GM().Cast()[0].Block
	table.Play("hurt torvald by 5\nerase spell slots from torvald\ngive torvald track Rage 3\nhurt torvald by 1 rage")
	_, err := table.Do(table.GM().CompareCopy(table.GM().Cast()[0].ID, block).Update.Command)
	require.NoError(t, err)
	table.Play("? HP 40/45\n? Spell slots 3/3")
}

func TestAQuickNPCSuitsThePreset(t *testing.T) {
	playtest.Cases(t, freeform.System, map[string]string{
		"d20":   "quick boss Baron\n? HP 75/75",
		"Fudge": "preset fudge\nquick weak Thug\n? Stress 0/2\nquick boss Baron\n? Stress 0/8",
		"2d6": `
			preset 2d6 moves
			add Ann 6 as party
			quick average Guard
			start
			attack ann by guard
			? 2d6+1
			total 8
			hit
			roll
			? Harm 1/6`,
	})
}

func TestInitiativeIsRolledForFoesAndTypedForPlayers(t *testing.T) {
	table := play(t, `
		mobs on
		add Thorin 45 as party
		add Ada 20 as party
		add 2 goblin 7 init 12
		add Ogre 30
		start
		= Ogre has initiative
		= Goblin 1 and 2 have initiative 12.
		initiative ada 12
		initiative ogre -3`)
	_, err := table.Do(table.GM().Table().Tray.Roll.Typed("23")) // more than the die has
	require.NoError(t, err)
	assert.Equal(t, []string{"Thorin", "Ada", "Goblin 1", "Goblin 2", "Ogre"}, cardNames(table))
	assert.Equal(t, "23", table.GM().Table().Cards[0].Initiative)

	table.Play("? Thorin's turn\nadd Latecomer 5 init 20")
	assert.Equal(t, "Latecomer", cardNames(table)[1])
}

func TestTheHighestInitiativeThatHasYetToActIsNext(t *testing.T) {
	const onAdasTurn = `
		add Ada 20 init 91 as party
		add Rat 3 init 22 as foe
		add Wren 20 init 12 as party
		add Toad 3 init 5 as foe
		start
	`
	for name, c := range map[string]struct{ change, next, then string }{
		"whoever acts is lowered": {"initiative ada 19", "Rat", "Wren"},
		"another is raised":       {"initiative toad 99", "Toad", "Rat"},
		"a latecomer is quicker":  {"add Bat 3 init 99 as foe", "Bat", "Rat"},
	} {
		t.Run(name, func(t *testing.T) {
			table := play(t, onAdasTurn+c.change)
			marked := slices.DeleteFunc(table.GM().Table().Cards, func(card view.Card) bool { return !card.Next })
			require.Len(t, marked, 1)
			assert.Equal(t, c.next, marked[0].Name)
			table.Play("next\n= " + c.next + "'s turn.\nnext\n= " + c.then + "'s turn.\n=- Round 2")
		})
	}
}

func TestTurnOrders(t *testing.T) {
	const three = "add Cat 5\nadd Ann 5 as party\nadd Dog 5\n"
	playtest.Cases(t, freeform.System, map[string]string{
		"chosen: each acts once, and the last picks who opens the next round": three + `
			turns chosen
			next is dog
			= Dog's turn.
			* Who is next…
			next is dog
			! Dog has acted in this round
			next is cat
			next is dog
			! Dog has acted in this round
			next is ann
			=- Round 2
			next is ann
			= Round 2
			= Ann's turn.`,
		"sides": three + `
			turns sides
			start
			= Ann's turn.
			add Bob 5 as party
			next
			next
			next
			next
			= Round 2
			next
			= Bob's turn.`,
		"none": three + `
			turns none
			start
			=- turn
			next is dog
			next is ann
			next is dog
			remove dog
			=- Round 2
			next
			= Round 2`,
	})
}

func TestEveryPresetSetsTheTracksOfWhoeverIsTypedIn(t *testing.T) {
	want := map[string]string{
		"Plain":                 "HP 3/3",
		"d20 and hit points":    "HP 3/3",
		"Fudge dice and stress": "Stress 0/3",
		"2d6 moves":             "Harm 0/3",
	}
	presets := engine.Presets(engine.System{ID: freeform.System.ID})
	require.Len(t, presets, len(want))
	for _, preset := range presets {
		table := play(t, "")
		_, err := table.Do(preset.Command())
		require.NoError(t, err)
		table.Play("add Zed 3\n? " + want[preset.Name])
		for _, house := range table.HouseRules() {
			assert.NoError(t, house.Edit().Mistake(), preset.Name)
		}
	}
}

func TestAMapLeavesTheRollsOfAD20GameAlone(t *testing.T) {
	play(t, `
		preset d20
		add Ada 99 AC 15 sword +5 d8 as party
		add 3 rat 7 AC 12 bite +40 d4 as foe
		aid zones on
		initiative ada -50
		start
		attack ada by rat 1
		=- Ada is at
		dice 10
		dice 2
		? Ada takes 2 damage from Rat 1
		?- Engaged
		attack rat 2 by ada
		dice 10
		= d20+5 shows 10: 15.`)
}
