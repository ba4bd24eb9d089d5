package tactical

import (
	"cmp"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

// rankedTarget is someone who could be attacked, with what ranks them. In each rank, less is likelier.
type rankedTarget struct {
	who                         *game.Combatant
	enmity, distance, attention int
}

func (p rankedTarget) compare(other rankedTarget) int {
	return cmp.Or(p.enmity-other.enmity, p.distance-other.distance, p.attention-other.attention)
}

func rankAll(s *game.State, c *game.Combatant, others []*game.Combatant) []rankedTarget {
	board, distances := zones.Of(s), zones.Distances()
	return view.Each(others, func(o *game.Combatant) rankedTarget {
		return rankedTarget{
			who:       o,
			enmity:    enmityRank(c, o),
			distance:  slices.Index(distances, board.Between(s, c.ID, o.ID)),
			attention: attentionRank(s, board, c, o),
		}
	})
}

// targets lists whom c could attack: foes, then hidden foes, then friends.
// Of each, the nearest come first, and of those, the ones who are engaged with c.
func targets(s *game.State, c *game.Combatant) []*game.Combatant {
	all := rankAll(s, c, game.Without(s.Standing(), c.ID))
	slices.SortStableFunc(all, rankedTarget.compare)
	return view.Each(all, func(p rankedTarget) *game.Combatant { return p.who })
}

// withTiles picks the foes who get a tile, and keeps their order. Of equals, it leaves out the least hurt.
func withTiles(s *game.State, c *game.Combatant, foes []*game.Combatant) []*game.Combatant {
	ranked := rankAll(s, c, foes)
	slices.SortStableFunc(ranked, func(a, b rankedTarget) int {
		return cmp.Or(a.compare(b), statsOf(b.who).Wounds-statsOf(a.who).Wounds)
	})
	return game.Those(foes, func(foe *game.Combatant) bool {
		return slices.IndexFunc(ranked, func(p rankedTarget) bool { return p.who == foe }) < mostTiles
	})
}

func enmityRank(c, other *game.Combatant) int {
	switch {
	case other.Side == c.Side:
		return 2
	case other.Hidden:
		return 1
	}
	return 0
}

func attentionRank(s *game.State, board *zones.Board, c, other *game.Combatant) int {
	switch {
	case board.Engaged(s, c) == other:
		return 0
	case board.Engaged(s, other) == c:
		return 1
	}
	return 2
}
