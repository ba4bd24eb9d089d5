package ap

import (
	"strconv"

	"gmscreen/engine/internal/rules/game"
)

// Track implements game.Tracked. AP is set afresh each turn, so none is printed as spent.
func (*ledger) Track(v *game.Viewer, c *game.Combatant) game.Track {
	points := allowance(v.State, c)
	return game.Track{Name: "AP", Value: strconv.Itoa(points), Points: points, Round: true}
}
