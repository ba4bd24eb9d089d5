package prep

import (
	"maps"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// GuideTo returns the editor's guide to a stat block: its system's, and what holds for every system.
func GuideTo(c *game.Character, house, shipped game.House) game.Guide {
	var g game.Guide
	if guided, ok := c.Stats.(game.Guided); ok {
		g = guided.Guide(c, house, shipped)
	}
	g.Name, g.Tags, g.Portrait = "name", "tags", "portrait"
	if c.Side == view.Party {
		g.Player = "player"
	}
	g.Prose = append(g.Prose, "description", "notes")
	g.Words = append(g.Words, "side", "player")
	g.Last = append(g.Last, "side", "player", "ap", "xp")
	g.Carried = append(g.Carried, "injuries")
	g.Labels = withDefaults(g.Labels, map[string]string{"notes": "GM notes"})
	g.Usual = withDefaults(g.Usual, map[string]string{"side": string(view.Foes), "ap": "usual"})
	g.Headings = withDefaults(g.Headings, map[string]string{"side": "At the table"})
	return g
}

func withDefaults(own, defaults map[string]string) map[string]string {
	maps.Copy(defaults, own)
	return defaults
}
