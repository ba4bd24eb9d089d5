package tactical

import (
	"cmp"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

// prospect is someone who could be attacked, with what ranks them. In each rank, less is likelier.
type prospect struct {
	who                         *game.Combatant
	enmity, distance, attention int
}

func (p prospect) compare(other prospect) int {
	return cmp.Or(p.enmity-other.enmity, p.distance-other.distance, p.attention-other.attention)
}

func prospectsAmong(s *game.State, c *game.Combatant, others []*game.Combatant) []prospect {
	board, distances := zones.Of(s), zones.Distances()
	return view.Each(others, func(o *game.Combatant) prospect {
		return prospect{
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
	all := prospectsAmong(s, c, game.Without(s.Standing(), c.ID))
	slices.SortStableFunc(all, prospect.compare)
	return view.Each(all, func(p prospect) *game.Combatant { return p.who })
}

// withTiles picks the foes who get a tile, and keeps their order. Of equals, it leaves out the least hurt.
func withTiles(s *game.State, c *game.Combatant, foes []*game.Combatant) []*game.Combatant {
	ranked := prospectsAmong(s, c, foes)
	slices.SortStableFunc(ranked, func(a, b prospect) int {
		return cmp.Or(a.compare(b), statsOf(b.who).Wounds-statsOf(a.who).Wounds)
	})
	return game.Those(foes, func(foe *game.Combatant) bool {
		return slices.IndexFunc(ranked, func(p prospect) bool { return p.who == foe }) < outlooks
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
