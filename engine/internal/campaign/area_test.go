package campaign

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/rules/tactical"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/internal/store"
)

// amongBoilers has the tactical sample under way, with a Tar Boiler at the ford and a Bog Witch.
func amongBoilers(t *testing.T, seed uint64, more ...string) *player {
	p := newPlayer(t, tactical.System, seed, map[string]int{})
	setUp := []string{"add tar boiler", "place boiler in ford", "add bog witch", "start", "cancel"}
	for _, line := range append(setUp, more...) {
		_, err := p.Run(line)
		require.NoError(t, err, line)
	}
	p.saved = p.encoded()
	return p
}

// TestRandomAreaEffects plays each area effect to its end, with any choice of the tray and sometimes of a card's menu.
// Its targets thus fall, leave and change sides on the way.
func TestRandomAreaEffects(t *testing.T) {
	soak.Only(t)
	openings := []string{
		"attack ford by boiler with pot",
		"cast daybreak at reed beds by wren",
		"cast grasping at all party by witch",
		"hurt all in ford by 2d6",
	}
	const rounds = 25
	throwers := []string{"party", "optional", "nobody"}
	for seed := range rounds * len(openings) {
		p := amongBoilers(t, uint64(seed), "real dice "+throwers[seed%3])
		cmd, err := p.parse(openings[seed%len(openings)])
		require.NoError(t, err)
		p.try(p.offer("Open", cmd))
		for step := 0; len(p.now().Fight.Pending) > 0; step++ {
			require.Less(t, step, 300, "seed %d: it does not end", seed)
			if p.rand.IntN(5) == 0 {
				p.pick(p.reach(p.cardOffers(table.View(p.Viewer()), false)...))
			} else {
				p.pick(p.byTheBook())
			}
		}
	}
}

func areaSaves(t *testing.T) map[string][]byte {
	scenes := map[string][]string{
		"hurting": {"real dice party", "make odo cursed -1", "hurt all party by 2d6"},
		"blast":   {"cast daybreak at reed beds by wren", "dice 9 9", "dice 1 1", "dice 1 1"},
		"defence": {"cast grasping at all party by witch", "dice 9 9"},
	}
	texts := map[string][]byte{}
	for name, lines := range scenes {
		texts[name] = encoded(t, amongBoilers(t, 1, lines...).now(), nil)
	}
	return texts
}

func TestAnEditedAreaEffectIsRefusedOrCanBePlayed(t *testing.T) {
	soak.Only(t)
	ownConfig(t)
	for name, text := range areaSaves(t) {
		requireUsable(t, name, text, func(edit string) bool {
			return strings.HasPrefix(edit, "/fight/pending") || strings.Contains(edit, "/conditions")
		})
	}
}

func TestNonsenseAboutDiceAndConditionsIsRefusedOnItsLine(t *testing.T) {
	ownConfig(t)
	text := string(areaSaves(t)["hurting"])
	for was, nonsense := range map[string]string{
		"real_dice: party": "real_dice: 7",
		"Cursed -1":        "Cursed -1 for ever until dawn",
		"Prone -2":         "Prone -2000",
		"takes: all":       "takes: most",
		"amount: 2d6":      "amount: plenty",
	} {
		require.Contains(t, text, was)
		at := strings.Index(text, was)
		edited := text[:at] + nonsense + text[at+len(was):]
		_, problems := store.Decode("save", []byte(edited))
		require.Error(t, problem.Failure(problems), nonsense)
		require.Contains(t, strings.Split(edited, "\n")[problems[0].Line-1], nonsense)
	}
}

func TestAConditionGivenToAnotherByCorrectionEndsOnTheirTurn(t *testing.T) {
	p := amongBoilers(t, 1, "setting ready conditions on")
	cmd, err := p.parse("make odo stunned")
	require.NoError(t, err)
	fenn := p.now().Fight.Combatants[1].ID
	require.NoError(t, p.do(cmd.(game.Targeting).WithTarget(fenn)))
	require.Equal(t, fenn, p.now().Who(fenn).Conditions[0].Ends.Turn)
}
