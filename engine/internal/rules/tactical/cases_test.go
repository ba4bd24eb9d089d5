package tactical_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gmscreen/engine"
	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/tactical"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

const (
	// start skips initiative, so everyone acts in the order in which they were added.
	start = "start\ncancel\n"
	duel  = "add hero\nadd thug\n" + start
	mob   = "add hero\nadd 3 thug\n" + start
	shoot = "add archer\nadd 3 thug\n" + start
	cast  = "add mage\nadd thug\n" + start
	round = "next\nnext\n" // of a fight between two
)

func play(t *testing.T, scripts map[string]string) { playtest.Cases(t, tactical.System, scripts) }

func TestAnAmbushOfSixOnFour(t *testing.T) {
	playtest.New(t, tactical.System).PlayFile("testdata/ambush.table")
}

func TestScouting(t *testing.T) {
	const hiding = "add hero\nadd thug\nsneak foes\n"
	play(t, map[string]string{
		"passive Wariness loses a tie to the hider's roll": hiding + `scout
			dice 5 4
			= Hero notices nobody
			= Passive Wariness 12
			* Ambush by the foes
			? area or estate
			@- Unaware`,
		"a watcher who beats the hider is aware": hiding + `scout
			dice 4 4
			= Hero notices Thug
			*- Ambush
			ambush
			! alone is aware`,
		"a guard rolls, and must beat the hider": hiding + `guard hero
			scout
			dice 5 5
			total 13
			= notices nobody
			undo
			total 14
			= Hero notices Thug`,
		"the GM can roll it all in secret": hiding + `guard hero
			scout secretly
			? 4d10
			dice 9 9 1 1
			= Hero rolls 20 for Wariness
			@- Wariness`,
		"hurrying costs a step, or two passive points": hiding + `hurry everyone
			scout
			? Waiting for dice: 2d8+3
			dice 3 3
			= Passive Wariness 10 (Hurrying -1 step)`,
		"sides that miss each other meet close": hiding + `sneak hero
			scout
			dice 9 9
			dice 9 9
			? room, reach or contact
			* They run into each other`,
		"somebody has to hide": `add hero
			scout
			! nobody is hiding`,
		"the opening distance parts the sides": hiding + `opening area
			? Further off: Thug
			? The scene to Further off: area
			opening reach
			? The scene: Hero, Thug`,
		"a hider who is removed is not waited for": hiding + `guard hero
			scout
			remove thug
			dice 1 1
			?- Unaware`,
	})
}

func TestInitiative(t *testing.T) {
	play(t, map[string]string{
		"foes roll in one throw, then each player": `add hero
			add 2 thug
			start
			? Waiting for dice: 4d10
			dice 1 2 9 9
			= Thug 2 has initiative 18
			total 10
			= Thug 2's turn
			next
			= Hero's turn`,
		"Combat Fluency takes the place of Intuition": `add archer
			start
			? Combat Fluency 1`,
		"a tie goes to the higher skill": `add thug
			add hero
			start
			initiative thug 12
			initiative hero 12
			= Hero's turn`,
		"an order that was dragged stays": mob + `order thug 3 to 1
			next
			next
			next
			next
			= Round 2
			= Thug 3's turn`,
		"a guard who wakes in round 1 rolls as round 2 starts": `add hero
			add thug
			unaware thug
			ambush
			= Hero's turn
			aware thug
			? AP 0/2
			next
			= Round 2
			? Initiative
			dice 10 10
			= Hero's turn
			next
			= Thug's turn`,
		"the unaware only roll saves": `add hero
			add thug
			unaware thug
			ambush
			attack hero by thug
			! unaware
			engage hero by thug
			! unaware
			save thug at 10
			dice 10
			= passes
			next
			= Hero's turn`,
		"a side that is unaware has not lost": `add hero
			add 2 thug
			unaware foes
			ambush
			hurt thug 1 by 99
			*- End the fight`,
		"one added during the rolls takes part": `add hero
			start
			add thug
			dice 9 9
			total 5
			= Thug's turn`,
		"a condition ends though its bearer has no turn": `add hero
			add thug
			unaware thug
			ambush
			make thug drowsy for 1 round
			next
			next
			?- Drowsy`,
		"rolling it gives away nobody who is hidden": `screen reveals on
			add hero
			add thug hidden
			sneak thug
			scout
			roll
			start
			roll
			@- Thug`,
		"a latecomer waits for the next round": duel + `add slinger
			next
			next
			= Round 2
			dice 9 9
			= Slinger's turn`,
	})
}

func TestActionPoints(t *testing.T) {
	const missed = "attack hero by thug\ntotal 5\n"
	play(t, map[string]string{
		"each defence past 0 AP is a step further down": duel + `set thug ap to 9
			attack thug
			winner thug
			next
			set thug ap to 9
			? AP 1 held
			` + missed + `? Waiting for dice: 2d10+4
			total 9
			` + missed + `? Waiting for dice: 2d8+4
			total 9
			` + missed + `? Waiting for dice: 2d6+4
			total 9
			? Overdraft -2 steps
			next
			? Hero (party): HP 30/30, AP 2/2
			` + missed + "? Waiting for dice: 2d10+4",
		"AP never piles up": duel + round + "? Hero (party): HP 30/30, AP 2/2",
		"at 0 AP one can only react": duel + `set hero ap to 0
			attack thug
			! can only react
			force attack thug
			? Overdraft -1 step`,
		"taking the hit is free": duel + `attack thug
			take
			total 6
			dice 1
			? AP 2 held`,
		"a cancelled attack is free": duel + `attack thug
			cancel
			? AP 2/2`,
	})
}

func TestAttacks(t *testing.T) {
	const asleep = "add hero\nadd thug\nunaware thug\nambush\nattack thug\n"
	const engaged = duel + "engage hero by thug\n"
	play(t, map[string]string{
		"degrees step the damage, and armour absorbs": engaged + `attack thug
			dodge
			dice 9 8
			dice 5 4
			= with 2 degrees
			= margin of 10
			? Waiting for dice: d10
			dice 7
			= Thug loses 5 HP
			= HP 20 to 15
			? Damage: d10 shows 7, less 2 absorbed.
			@ HP 15/20
			screen numbers none
			@- HP 15/20
			@- HP 20 to 15`,
		"a tie does half, rounded up, before absorption": engaged + `set thug absorption to 1
			attack thug
			parry
			total 14
			total 14
			dice 5
			= Thug loses 2 HP`,
		"a hit that is taken always lands": duel + `attack thug
			take the hit
			total 9
			= hits Thug, with no degree`,
		"it can be taken after the attack is rolled": duel + `attack thug
			total 17
			take it
			= with 1 degree`,
		"a low roll misses the unaware, and wakes them": asleep + `dodge
			! unaware
			total 9
			= misses
			= Thug is aware`,
		"an equal roll hits the unaware in full": asleep + `total 12
			dice 6
			= loses 4 HP`,
		"absorption can take it all": duel + `set thug absorption to 3
			attack thug
			winner hero
			dice 2
			= loses no HP`,
		"bare hands, no skill and no armour": duel + `attack hero by thug with bare
			? Unarmed 0
			take
			? Passive 10
			total 10
			? Waiting for dice: d3`,
		"deflecting rolls Armor, however it is spelled": engaged + `attack thug
			deflect
			total 9
			? Waiting for dice: 2d10+1`,
		"points and steps both apply, within the ladder": duel + `attack thug
			modifier +1
			modifier +1 step for ledge
			? 2d12+5
			modifier 9 steps for ledge
			? 2d100+5
			modifier -9 steps for ledge
			? 2d2+5`,
		"the odds follow the defence": engaged + `modifier 1
			! no roll
			attack thug
			dodge
			? Hit 60%, Graze 6%, Miss 34%
			total 23
			? Hit 100%`,
		"the chance on offer counts the engagement to come": duel + `? Thug: 72%
			attack thug
			? Hit 66%, Graze 6%`,
		"at 0 HP one is down, and the fight can end": duel + `set thug hp to 1
			attack thug
			winner hero by 1 degree
			dice 8
			= Thug is down
			* End the fight`,
		"unanswered engagers cost a point each": mob + `engage hero by thug 1
			engage hero by thug 2
			engage hero by thug 3
			engage thug 1
			? Hero (party): HP 30/30, AP 2/2, Engaged -2
			attack thug 1
			? Waiting for dice: 2d10+2
			total 20
			? Waiting for dice: 2d10+2
			total 19
			? Waiting for dice: d6
			dice 1
			attack hero by thug 2
			? Waiting for dice: 2d10+2`,
		"a disarm is earned in attack": "add fencer\nadd thug\n" + start + `attack thug
			winner fencer by 1 degree
			dice 1
			*- Disarm
			attack thug
			winner fencer by 2 degrees
			dice 1
			manoeuvre disarm
			? Club dropped
			next
			attack fencer with club
			! retrieve it first`,
		"a riposte is earned in defence, and is free": "add thug\nadd fencer\n" + start + `attack fencer
			total 5
			total 10
			manoeuvre riposte
			? Fencer reacts
			winner thug
			? Fencer (party): HP 30/30, AP 1 held`,
		"with the meter, Enhanced is a step up": "aid meter on\n" + duel + `set hero meter to 3
			attack thug
			enhanced
			? Waiting for dice: 2d12+4`,
		"removing the target ends the exchange": mob + `attack thug 1
			total 12
			remove thug 1
			?- Waiting for dice
			?- engages
			attack thug 2`,
		"with the pot, the fallen lose their stakes": `aid pot on
			add hero
			add thug
			give thug focus Loot at 3
			stake thug loot
			` + start +
			"set thug hp to 1\nattack thug\nwinner hero\ndice 6\n? 3 XP\n? Loot (destroyed)",
	})
}

func TestWeapons(t *testing.T) {
	const archery = "add archer\nadd thug\n" + start
	const pike = "add halberdier\nadd hero\n" + start
	play(t, map[string]string{
		"loading and aiming a body-size crossbow": archery + `attack thug
			winner thug
			attack thug with crossbow
			! load it first
			` + round + `ready crossbow
			= 2 AP paid
			` + round + `aim
			= 2 AP paid
			?- step
			` + round + `aim
			? Aim +1 step
			aim
			! can aim no better
			attack thug
			? Waiting for dice: 2d12+1
			winner thug
			?- Aiming`,
		"a heavy weapon takes turns to recover": pike + `attack hero
			winner hero
			? Halberd off balance
			ready
			? Readying Halberd: 2 AP to go
			` + round + "= recovers the Halberd",
		"a polearm that is set meets a charge": pike + "ready\n" + round + `? Halberd set
			next
			attack halberdier
			* Halberdier reacts`,
		"a weapon carries only so far": archery + `zone add Hill at area distance
			place thug in hill
			ready sling
			attack thug with sling
			! needs room or nearer
			attack thug with bare
			! out of Archer's reach
			attack thug with crossbow`,
		"the GM can put a weapon in hand": archery + `weapon archer sling is READY
			attack thug with sling
			use crossbow
			? Crossbow 1`,
	})
}

func TestFreeReactions(t *testing.T) {
	const pressed = shoot + "engage archer by thug 1\nengage archer by thug 2\nengage thug 1\n"
	play(t, map[string]string{
		"the target whom one engages gets none": pressed + `attack thug 1
			= free reaction from Thug 2.`,
		"shooting past them gives both one": pressed + `attack thug 3
			= free reaction from Thug 1 and Thug 2.`,
		"it is free, and the shot then goes on": pressed + `set thug 2 ap to 0
			attack thug 1
			react
			? Waiting for dice: 2d10+2
			winner archer
			? Archer attacks
			?- Overdraft`,
		"it can be declined": pressed + `attack thug 3
			waive thug 2
			react thug 2
			! no free reaction
			cancel
			? Archer attacks`,
		"one that fells ends the shot": pressed + `set archer hp to 1
			attack thug 3
			react
			winner thug 1
			dice 6
			= Archer is down
			?- Waiting for dice`,
		"a reactor can be removed": pressed + `attack thug 1
			react
			remove thug 2
			? Archer attacks`,
		"they nest, one to an opponent": `add archer
			add hero
			add slinger
			add thug
			` + start + `engage archer by slinger
			engage slinger by hero
			attack thug
			react
			= Slinger is open to a free reaction from Hero
			react
			winner slinger
			? Slinger reacts
			winner archer
			? Archer attacks`,
	})
}

func TestSpellsAndOtherActions(t *testing.T) {
	play(t, map[string]string{
		"a spell is cast over two turns": cast + `cast bolt at thug
			? Casting Bolt: 1 AP to go
			` + round + `= Mage casts Bolt at Thug
			? Waiting for dice: 2d10+4
			winner mage
			dice 8
			= loses 6 HP
			? Mage (party): HP 10/10, AP 1/2`,
		"an effect is rolled and read out": cast + `cast glow
			= The room lights up
			dice 3 4
			= rolls 11`,
		"rounds take whole turns": cast + "cast storm\n" + round + `? 1 round to go
			? AP 0/2
			` + round + `= It pours
			? AP 2/2`,
		"minutes are refused": cast + `cast rite
			! too long for a fight
			force cast rite
			? 1 round to go`,
		"casting provokes": cast + `engage mage by thug
			cast glow
			* Thug reacts
			waive
			= Mage casts Glow`,
		"a spell can be abandoned": cast + `cast bolt at thug
			stop
			` + round + "? AP 2/2",
		"a spell outlives no target": cast + `cast bolt at thug
			remove thug
			next
			= its target is gone`,
		"the GM prices anything else": duel + `do shouting taking free
			? AP 2/2
			do barring the door taking d4 AP
			dice 3
			? Barring the door: 1 AP to go
			do praying taking ages
			! is not a time`,
		"and says whether it provokes": duel + `engage hero by thug
			do drinking taking 1 provoking
			* Thug reacts`,
		"a penalty enlarges a save's die or lowers its number": duel + `engage hero by thug
			save hero at 8 on d12 against poison
			modifier -1 step
			? d20, at or under 7
			? Pass 35%
			dice 8
			= fails a save (poison)`,
		"a challenge wins a tie with a number": duel + `try dodge against 12
			total 12
			= passes
			try dodge against 12
			fail
			= fails`,
	})
}

func TestMorale(t *testing.T) {
	const shaken = duel + "blow thug\nblow thug for fire\nblow thug\n= must make a break check\n"
	play(t, map[string]string{
		"a failed check asks flee or surrender": shaken + `dice 14
			? flee or surrender
			* Thug flees
			* Thug surrenders
			surrender thug
			* End the fight`,
		"a pass clears the track": shaken + `dice 10
			? Blows 0/3`,
		"full strain asks for the same check": duel + `hurt thug by 3 strain
			? d20, at or under 10
			dice 14
			= fails a strain check
			?- flee`,
		"blows that lapse are in the GM's log": mob + `hurt thug 1 by 1
			hurt thug 2 by 1
			next
			= Not dealt in the last turn: 2 suggested blows to the morale of Thug 1 and 2.
			@- Not dealt
			next
			=- Not dealt`,
		"blows are suggested, not dealt": mob + `hurt thug 1 by 1
			flee thug 2
			?- Blows 1/3
			blows
			= Thug 1 is shaken by a wound
			= Thug 3 is shaken by an ally gone`,
		"the meter is optional": duel + `setting morale off
			?- Blows
			blow thug
			! no Stability meter`,
		"only the GM reads what makes them run": duel + `? Runs from fire
			@- Runs from fire`,
		"HP and strain last until a rest": duel + `set hero stability to 4
			hurt hero by 5
			hurt hero by 2 strain
			blow hero
			end
			new fight
			? HP 25/30, Strain 2/4, Blows 0/4
			rest party
			? HP 30/30, Strain 0/4`,
		"the fallen stay down until a rest": duel + `hurt hero by 99
			end
			new fight
			= still down
			rest hero
			= up again`,
	})
}

func TestEnterAlonePlaysTheSampleToItsEnd(t *testing.T) {
	for seed := range soak.Size[uint64](1, 5) {
		c, err := engine.Sample(engine.System{ID: tactical.System.ID}, engine.Options{Seed: &seed})
		require.NoError(t, err)
		for presses := 0; c.GM().Table().Tray.Prompt != "Only one side is left standing"; presses++ {
			require.Less(t, presses, 1000, "seed %d", seed)
			offer := *c.GM().Table().Tray.Primary
			if offer.More != nil {
				offer = offer.More()[0]
			}
			_, err := c.Do(offer.Command)
			require.NoError(t, err, "seed %d: %s", seed, offer.Label)
		}
		_, err = c.Do(c.GM().Table().Tray.Primary.Command)
		require.NoError(t, err)
		require.Equal(t, view.Over, c.GM().Table().Phase)
	}
}

func TestTheDefenderCanEngageBack(t *testing.T) {
	play(t, map[string]string{
		"it is offered while it would end a penalty": duel + `attack thug
			* Engage back
			roll
			* Engage back
			engage hero by thug
			*- Engage back
			?- Engaged -1`,
		"one who engages another is asked to turn": mob + `engage thug 2
			attack hero by thug 1
			* Turn to this foe`,
		"a shot engages nobody": shoot + `attack thug 1
			*- Engage back`,
	})
}

func TestEitherSideRollsASkillOfTheirChoice(t *testing.T) {
	play(t, map[string]string{
		"the attacker, and then the defender": duel + `attack thug
			skill intu
			dice 5 5
			= Intuition 3: 2d10+3
			* Weapon or skill
			skill stealth
			dice 1 1
			= Stealth 3 (Engaged -1)
			? Waiting for dice: d8`,
		"the defender can choose first": duel + `attack thug
			skill tumbling by thug
			? Tumbling 0`,
		"not after the roll": duel + `attack thug
			roll
			skill dodge by hero
			! no roll to come`,
		"not for a hit that is taken": duel + `attack thug
			take it
			skill dodge by thug
			! choose an active defence`,
	})
}

func TestCopiesShareALineOfTheGMsThrow(t *testing.T) {
	playtest.New(t, tactical.System).
		Play("add hero\nadd 8 thug\nadd slinger\nstart\n? Thug 1 to Thug 8: Intuition 0\n? Slinger: Intuition 0")
}

func TestASpareWeaponIsNoNewsUntilNoOtherIsOut(t *testing.T) {
	playtest.New(t, tactical.System).
		Play("add archer\n?- Sling stowed\nweapon archer crossbow is stowed\n? Crossbow stowed\n? Sling stowed")
}

func TestTheBrokenMayBeCutDownAsTheyRun(t *testing.T) {
	playtest.New(t, tactical.System).Play(duel + `engage thug
		set thug blows to 3
		fail
		* Flees, open to free reactions
		escape thug
		waive
		= Thug flees
		* End the fight`)
}

func TestDamageTakesAModifier(t *testing.T) {
	const hit = duel + "attack thug\nwinner hero by 1 degree\n"
	play(t, map[string]string{
		"in steps and points": hit + `modifier +1 step for a sneak attack
			modifier +2 for rage
			? Waiting for dice: d10+2
			dice 9
			= (A sneak attack +1 step, Rage +2): 11, less 2`,
		"but none from an aid": "aid meter on\n" + hit + `set hero meter to 3
			engage hero by thug
			enhanced
			! would be wasted
			? Waiting for dice: d8
			`,
	})
}

func TestANewcomersCardSaysWhyTheyHaveNoTurn(t *testing.T) {
	playtest.New(t, tactical.System).
		Play(duel + "?- No turn\nadd slinger\n? No turn until next round\n" + round + "?- No turn\nroll\n?- No turn")
}

func TestTheCastComeToAnEncounterDownOrUpAsTheyNowAre(t *testing.T) {
	for before, since := range map[string]string{
		"": "hurt hero by 99\nencounter den\n? Hero (party, down)",
		"hurt hero by 99": `rest hero
			encounter den
			? Hero (party): HP 30`,
	} {
		tb := playtest.New(t, tactical.System).Play("add hero\nadd thug\n" + before)
		keep, err := tb.GM().KeepTableOffer().Form.Submit([]string{"Den"})
		require.NoError(t, err)
		_, err = tb.Do(keep)
		require.NoError(t, err)
		tb.Play(since)
	}
}

func TestFoesWhoHideAreOffThePlayerScreen(t *testing.T) {
	const hiding = "add hero\nadd thug\nsneak foes\n@- Thug (foes\n"
	play(t, map[string]string{
		"until they are noticed": hiding + `scout
			dice 1 1
			@ Thug (foes`,
		"until they attack": hiding + `scout
			dice 9 9
			ambush
			@- Thug (foes
			attack hero
			cancel
			@- Thug (foes
			attack hero
			total 12
			@ Thug (foes
			@ Thug rolls 12`,
		"until they stop hiding": hiding + `sneak foes off
			@ Thug (foes`,
		"but heroes stay on it": `add hero
			sneak hero
			@ Hero (party`,
	})
}

func TestTheTraySaysWhenNoDefenceCanStopAnAttack(t *testing.T) {
	play(t, map[string]string{
		"hopeless": duel + `attack thug
			modifier +20
			dice 10 10
			? No defence can stop it`,
		"not yet": duel + `attack thug
			dice 2 2
			?- No defence can stop it`,
	})
}

func TestAHopelessDefenceInOverdraftGivesWayToTakingTheHit(t *testing.T) {
	const drained, hopeless = "set thug ap to 0\n", "attack thug\nmodifier +20\ndice 10 10\n"
	after := func(script string) *playtest.Table {
		table := playtest.New(t, tactical.System)
		table.Play(duel + script)
		return table
	}
	asks := func(table *playtest.Table) bool { return strings.Contains(fmt.Sprint(table.Stage()), " to d") }

	table := after(drained + hopeless)
	require.Equal(t, "Take the hit", table.Gold())
	require.Contains(t, table.PressGold(), "the hit is taken")

	require.Contains(t, after("set thug ap to 1\n"+hopeless).Gold(), "Roll to", "with AP it may still save degrees")
	require.Contains(t, after(drained+"attack thug\ndice 1 1\n").Gold(), "Roll to", "it may stop the attack")
	require.Equal(t, "Roll to dodge", after(drained+hopeless+"dodge\n").Gold(), "the GM chose it")

	table = after("next\nset hero ap to 0\nattack hero\nmodifier +30\ndice 6 6\n")
	require.False(t, asks(table), "the player is not asked for dice")
	table.Play("dodge")
	require.True(t, asks(table))
}

func TestWhatAnEveningTripsOver(t *testing.T) {
	const coven = "add isolde\nadd wren as foes\n" + start + "next\n"
	play(t, map[string]string{
		"the tray keeps the unaware in sight": `add isolde
			add fenn
			add sedge
			unaware fenn
			` + start + "* 1 unaware",
		"the odds are those of the spell": coven + `weapon wren staff is stowed
			? (Spark)`,
		"a lost spell keeps its secret": coven + `add fenn
			cast pillar at isolde
			= Pillar of Flame, at Isolde Marsh
			out isolde
			next
			cancel
			@ spell is lost
			@- Pillar`,
		"the pot is divided before the next": "aid pot on\n" + duel + `give thug focus Loot at 2
			stake thug loot
			flee thug
			add fenn
			end
			? Something is left to settle`,
	})
}
