package zones

import (
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

var _ game.Placing = (*Board)(nil)

// Places implements game.Placing.
func (b *Board) Places(s *game.State) []game.Place {
	places := view.Each(b.Zones, func(z zone) game.Place { return game.Place{ID: int(z.ID), Name: z.Name} })
	for _, c := range s.Fight.Combatants {
		if at := b.place(b.spot(c.ID).Zone); at >= 0 && c.Out == "" {
			places[at].Standing = append(places[at].Standing, c)
		}
	}
	return places
}
