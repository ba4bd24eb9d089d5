package tactical_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/tactical"
)

func TestHidingBeforeTheFightLeavesNoTrace(t *testing.T) {
	play(t, map[string]string{
		"in the log or on the board": `add fenn
			add weir troll
			zone add Cellar
			place troll in cellar
			engage fenn by troll
			sneak foes
			@- Troll
			@- Engaged`,
		"nor in the wait for initiative": "add hero\nadd thug\nsneak foes\nstart\n@ Intuition 3",
	})
}

func TestAHiddenFoeOpensTheRound(t *testing.T) {
	const lurking = "add thug hidden\nadd hero\nstart\ninitiative thug 20\ninitiative hero 10\nnext\n"
	for name, c := range map[string]struct{ script, next string }{
		"players wait in the old one":    {"next\n@- Round 2", ""},
		"unless a hero rolls initiative": {"add archer\nnext\n@ · Round 2\ntotal 5", "Hero"},
		"and may be the next":            {"add archer\nnext\ntotal 15\n@ · Round 2", "Archer"},
		"or calls it out":                {"next\nadd archer\ninitiative archer 5\n@ · Round 2", "Hero"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := playtest.New(t, tactical.System).Play(lurking + c.script + "\n? > Thug")
			next := ""
			for _, card := range tb.Players().Cards {
				if card.Next {
					next = card.Name
				}
			}
			assert.Equal(t, c.next, next)
		})
	}
}

func TestAHeroIsCalledToDefendAgainstSomeoneHidden(t *testing.T) {
	const earlierRoll = duel + "add weir troll hidden\nattack thug\ntotal 8\ntotal 20\n"
	const attacked = "force attack hero by troll\ntotal 12\ndodge\n"

	tb := playtest.New(t, tactical.System).Play(earlierRoll)
	before := tb.Stage()
	tb.Play("force attack hero by troll")
	assert.Equal(t, before, tb.Stage(), "nothing shows until the attack is rolled")

	tb.Play("total 12\ndodge\nmodifier +1 for the troll's limp")
	stage := tb.Stage()
	assert.Regexp(t, `^Hero rolls 2d10\+\d to dodge\.$`, stage.Prompt)
	require.Len(t, stage.Event.Throws, 1)
	assert.Equal(t, "Hero", stage.Event.Throws[0].Name)
	assert.Empty(t, stage.Event.Throws[0].With)
	assert.NotContains(t, strings.ToLower(fmt.Sprintf("%+v", stage)), "troll")
	assert.Equal(t, "Players see only the call for dice", tb.GM().Table().Tray.Hint)

	tb.Play("dice 7 7")
	assert.Empty(t, tb.Stage().Event.Throws, "neither the outcome nor the earlier roll")

	for name, script := range map[string]string{
		"the hit is taken":          attacked + "take the hit",
		"the app rolls for players": "real dice nobody\nforce attack hero by troll",
		"the defender is a foe":     "force attack thug by troll\ntotal 12",
	} {
		t.Run("but not if "+name, func(t *testing.T) {
			assert.Empty(t, playtest.New(t, tactical.System).Play(earlierRoll+script).Stage().Prompt)
		})
	}
}

func TestPlayersGetNoNumberOfAFoes(t *testing.T) {
	const guarded = "screen numbers none\n"
	play(t, map[string]string{
		"of initiative": guarded + "add hero\nadd thug\nstart\ndice 9 8\n@ Thug rolls initiative\n@- 17",
		"of an attack": guarded + duel + `attack hero by thug
			dice 9 8
			@ Thug rolls to attack
			@- 19
			total 18
			@ Hero rolls 18
			@- d6
			dice 5
			@ Hero loses 5 HP
			@ HP 30 to 25
			@- shows 5`,
		"of a defence or a wound": guarded + duel + `attack thug
			total 15
			total 14
			dice 6
			@ Thug is wounded
			@- 14
			@- loses
			@- absorbed`,
		"of what they are busy with": guarded + duel + `do digging taking 7 ap by thug
			@ Digging
			@- 5 AP
			@- 7 AP`,
		"of their aim": guarded + "add hero\nadd slinger\n" + start + "aim by slinger\n@ Aiming\n@- 1 AP",
	})
}
