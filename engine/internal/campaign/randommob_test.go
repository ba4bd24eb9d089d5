package campaign

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// TestRandomPlayWithMobs plays every system with zones and a mob, and often takes several combatants at once.
// Besides all that random play checks at each step, a mob keeps its ranks and nobody is asked to act twice in a round.
func TestRandomPlayWithMobs(t *testing.T) {
	soak.Only(t)
	throwers := []string{"party", "nobody", "optional"}
	for _, system := range registry.Shipped().Systems() {
		t.Run(system.ID, func(t *testing.T) {
			seen := map[string]int{}
			for seed := range uint64(6) {
				p := newPlayer(t, system, 300+seed, seen).borrowing(everyAid)
				p.bringAMob("map ring", "real dice "+throwers[seed%3])
				p.playWithMobs()
			}
			require.NotZero(t, seen["zones.placeAll"]+seen["zones.moveAll"])
		})
	}
}

func (p *player) playWithMobs() {
	turns := map[game.Moment]bool{}
	for range wildSteps * 3 / 2 {
		if p.now().Fight.Phase == view.Over || len(p.now().Standing()) == 0 {
			return
		}
		was := p.now().Fight.Now
		p.stepWithMobs()
		p.requireClosedRanks()
		// Where there are no turns, the marker only says who acts, which anyone may do again.
		if now := p.now().Fight.Now; now != was && now.Round > 0 && now.Turn != 0 && !p.now().Turnless() {
			require.False(p.t, turns[now], "seed %d: a second turn at %+v", p.seed, now)
			turns[now] = true
		}
	}
}

// bringAMob adds four copies who come first in the order, and then plays those of some lines that the system has.
func (p *player) bringAMob(lines ...string) {
	_, err := p.Run("mobs on")
	require.NoError(p.t, err)
	block := game.Copy(*p.now().Candidates()[0].Character)
	block.Name, block.Player, block.Tags = "Mobster", "", []string{"mook"}
	require.NoError(p.t, p.do(game.Add{Candidate: game.Candidate{Character: &block}, Count: 4, Side: view.Foes}))
	for _, line := range slices.Insert(lines, 0, "order mobster 1 to 1") {
		_, _ = p.Run(line)
	}
	p.saved = p.encoded()
}

func (p *player) stepWithMobs() {
	if p.rand.IntN(3) > 0 {
		p.pick(p.byTheBook())
		return
	}
	offers := p.reach(p.groupOffers(table.View(p.Viewer()))...)
	p.pickRare(slices.DeleteFunc(offers, func(o view.Offer) bool {
		return kindOf(o.Command) == "table.together" && p.rand.IntN(8) > 0 // or few would be left standing
	}))
}

// groupOffers are the menu and some drags of a random selection, which is often a whole mob.
func (p *player) groupOffers(shown view.Table) []view.Offer {
	board, ok := boardOf(shown)
	if !ok || len(board.Tokens) == 0 {
		return nil
	}
	first := p.now().Who(board.Tokens[p.rand.IntN(len(board.Tokens))].ID)
	ids, spots := []view.ID{first.ID}, map[view.ID]view.Footing{}
	for _, token := range board.Tokens {
		if token.ID != first.ID && (p.now().Who(token.ID).InMobWith(first) || p.rand.IntN(4) == 0) {
			ids = append(ids, token.ID)
			spots[token.ID] = view.Footing{Across: p.rand.IntN(1001), Down: p.rand.IntN(1001)}
		}
	}
	group := board.Tools.Together(ids)
	drop, _ := group.ToSpots(p.rand.IntN(len(board.Zones)), spots)
	reorder := p.offer("Drag", table.Reorder{Who: first.ID, Place: 1 + p.rand.IntN(len(shown.Cards))})
	return []view.Offer{group.Menu, drop, group.OnToken(p.rand.IntN(len(board.Tokens))), reorder}
}

func (p *player) requireClosedRanks() {
	s := p.now()
	for _, c := range s.Fight.Combatants {
		if c.Mob == 0 {
			continue
		}
		mob := s.MobOf(c)
		first := s.Place(mob[0].ID)
		require.Greater(p.t, len(mob), 1, "seed %d: %s is a mob of one", p.seed, c.Title())
		require.True(p.t, c.IsCopyOf(mob[0]), "seed %d: %s is no copy", p.seed, c.Title())
		require.Equal(p.t, game.IDs(mob), game.IDs(s.Fight.Combatants[first:first+len(mob)]), "seed %d", p.seed)
	}
}
