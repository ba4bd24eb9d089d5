package zones

import (
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

const (
	movingTopic   = "Zones and moving"
	engagingTopic = "Engaging and free reactions"
)

type house struct {
	Usual     Distance `yaml:"usual_distance" oneof:"reach,room,area,estate,region"`
	Reactions int      `yaml:"reactions_per_opponent" range:"0,9"`
}

func (*house) For() string { return id }

func houseOf(s *game.State) *house { return s.HouseFor(id).(*house) }

func (h *house) Reference() []view.Topic {
	return []view.Topic{h.moving().At(view.OnATurn), h.engaging().At(view.OnATurn)}
}

func (h *house) moving() view.Topic {
	topic := game.NewTopic(movingTopic,
		game.HouseRule("A scene is a handful of named zones. House rule: two zones are at %s distance until the GM "+
			"says otherwise, all in one zone are at reach, and grapplers are at contact. "+
			"What else a grapple allows or forbids is for the GM to judge.", h.Usual),
		game.BookRule("A move's cost is rolled once, and paid in AP turn after turn. "+
			"Meanwhile only those on the same way can reach the mover, who can halt and go back. "+
			"The GM can name another cost. Without AP, moving is free."),
		game.BookRule("With links, movers take the cheapest way and pay each link. Range is its longest link, "+
			"and at least area over three."),
	)
	topic.Table = [][]string{
		{"Distance", "Cost"},
		{"reach", "1 AP"},
		{"room", "d6 AP"},
		{"area", "2d6 AP"},
		{"estate, region", "only at a cost that the GM names"},
	}
	return topic
}

func (h *house) engaging() view.Topic {
	return game.NewTopic(engagingTopic,
		game.HouseRule("To engage is free. Beyond room distance it takes a weapon or a spell that carries so far, "+
			"where the system has ranges. A melee attack needs reach and engages by itself. "+
			"House rule: one opponent at a time."),
		game.HouseRule("Every engager whom you do not engage in return hampers your rolls. "+
			"House rule: damage and the cost of a move are spared."),
		game.BookRule("To disengage costs 1 AP. Walking off or running from the scene without doing so gives all "+
			"your engagers a free reaction. So does shooting or casting, except to the one whom you both engage "+
			"and aim at. Those whom you leave behind cannot engage you again before their own turn."),
		game.HouseRule("A free reaction is an attack that costs nothing and overdraws nothing, and the GM may "+
			"decline it. House rule: each opponent gets %d for an action, however deep the reactions nest.",
			h.Reactions),
		game.BookRule("In a system that borrows zones, mark an attack as melee or ranged before it is rolled. "+
			"Unmarked, it needs no reach and provokes nobody."),
	)
}
