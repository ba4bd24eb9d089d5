package campaign

import (
	"testing"

	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// TestRandomPlayWithRealDice holds the app's own rolls to all that random play asks of an action, undo above all.
// Whoever throws real dice is never rolled for by Enter, and no roll of the app's waits with nothing left to choose.
func TestRandomPlayWithRealDice(t *testing.T) {
	soak.Only(t)
	const steps = 300
	for _, system := range registry.Shipped().Systems() {
		for seed, who := range []string{"party", "nobody", "everyone"} {
			p := newPlayer(t, system, uint64(300+seed), map[string]int{})
			setting, err := p.parse("real dice " + who)
			require.NoError(t, err)
			p.try(p.offer("Real dice", setting))
			for step := 0; step < steps && p.now().Fight.Phase != view.Over; step++ {
				p.pick(p.byTheBook())
				p.requireTheRightHandHasTheDice()
			}
		}
	}
}

func (p *player) requireTheRightHandHasTheDice() {
	s := p.now()
	roll := s.Waiting()
	if roll == nil || len(roll.Dice.Terms) == 0 {
		return
	}
	if s.ThrowsRealDice(roll.By) {
		_, rolls := table.Tray(p.Viewer()).Primary.Command.(game.Answer)
		require.False(p.t, rolls, "seed %d: Enter makes the %s", p.seed, roll.Name)
	} else {
		require.True(p.t, roll.Open, "seed %d: the %s waits", p.seed, roll.Name)
	}
}
