package campaign

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/rules/balance"
	"gmscreen/engine/internal/rules/tactical"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/internal/store"
	"gmscreen/engine/view"
)

func (p prepper) mobs() []int {
	return view.Each(p.GM().Table().Cards, func(c view.Card) int { return c.Mob })
}

func TestAnEncounterKeepsItsMobsAndReinforcementsFormTheirOwn(t *testing.T) {
	p := newPrepper(t, tactical.System)
	p.plan("The ford")
	p.prepare("add 4 ford robber")
	p.play("mobs on")
	p.holdBack("Ford Robber 3")
	p.holdBack("Ford Robber 4")
	for _, offer := range p.GM().Encounters()[0].SetUpOffers() {
		assert.NotContains(t, offer.Label, "ambush", "which would start the fight")
	}
	p.play("encounter ford", "start", "roll")
	assert.Equal(t, []int{1, 1}, p.mobs())
	p.take(p.GM().FightOffers(), "Reinforcements", "Bring them all in")
	assert.Equal(t, []int{1, 1, 2, 2}, p.mobs())
	p.play("mob robbers", "next", "next")
	assert.Equal(t, []int{3, 3, 3, 3}, p.mobs())
	assert.Contains(t, p.shown(false), "> Ford Robber 3", "those who join have their turn in this round")
}

func TestCopiesFormMobsOnlyWhereThereAreZones(t *testing.T) {
	p := newPrepper(t, balance.System, "mobs on", "add 2 toll bandit")
	assert.Equal(t, []int{0, 0}, p.mobs())
	p.play("aid zones on")
	assert.Equal(t, []int{1, 1}, p.mobs())
}

// saveOfAMob is a save in which a mob of two has begun something.
func saveOfAMob(t *testing.T, lines ...string) string {
	p := newPrepper(t, tactical.System, "mobs on", "zone add Mill", "add isolde", "add 2 ford robber")
	p.play("declare ambush by foes", "aware isolde")
	p.play(lines...)
	return string(encoded(t, p.history.State(), nil))
}

func TestAMobsStepsSurviveAnyHandEdit(t *testing.T) {
	soak.Only(t)
	ownConfig(t)
	begun := map[string][]string{
		"march": {"move all robbers to mill"},
		"row":   {"attack isolde by all robbers"},
	}
	ofTheMob := regexp.MustCompile(`^/fight/(pending/0|yet_to_act|combatants/0/mob)`)
	for name, lines := range begun {
		requireUsable(t, name, []byte(saveOfAMob(t, lines...)), ofTheMob.MatchString)
	}
}

func TestAMobThatCannotBeIsRefusedOnItsLine(t *testing.T) {
	ownConfig(t)
	save := saveOfAMob(t)
	edits := []struct{ from, to, line, says string }{
		{from: "mob: 1", to: "mob: lots", line: "mob: lots", says: "number"},
		{from: "mob: 1", to: "mob: -1", line: "mob: -1", says: "0"},
		{from: "side: foes", to: "side: watch", line: "mob: 1", says: "one name and one side"},
		{from: "yet_to_act: [3]", to: "yet_to_act: [9]", line: "yet_to_act", says: "not in the fight"},
	}
	for _, edit := range edits {
		text := strings.Replace(save, edit.from, edit.to, 1)
		_, problems := store.Decode("save", []byte(text))
		require.Error(t, problem.Failure(problems), edit.to)
		assert.Contains(t, strings.Split(text, "\n")[problems[0].Line-1], edit.line)
		assert.Contains(t, problems[0].Text, edit.says)
	}
}

func TestARowOfAttacksIsCorrectedToAnotherTarget(t *testing.T) {
	const play = "tactical; mobs on; add isolde; add odo; add 2 ford robber; start; initiative robber 1 30; " +
		"initiative isolde 2; initiative odo 1; attack X by all robbers; dodge; total 9; dice 7 7; total 8; dice 6 6"
	s := script(t, strings.ReplaceAll(play, "X", "isolde"))
	s.gives(s.retarget("Ford Robber 1 attacks", "Odo Greatheart"), strings.ReplaceAll(play, "X", "odo"))
}

func TestAMobsRollIsCorrectedForThemAll(t *testing.T) {
	const play = "tactical; mobs on; zone add Mill; add isolde; add 3 ford robber; declare ambush by foes; " +
		"move all robbers to mill; dice X"
	s := script(t, strings.ReplaceAll(play, "X", "5"))
	rolls := s.mistake("head for Mill").Rolls
	require.Len(t, rolls, 1)
	s.gives(s.must(rolls[0].Retype("1")), strings.ReplaceAll(play, "X", "1"))
}
