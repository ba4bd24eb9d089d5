package engine

import (
	"cmp"
	"fmt"
	"slices"

	"gmscreen/engine/game"
	"gmscreen/engine/internal/sheets"
)

// Material is what is printed from, as it was at one moment. Any goroutine may use it.
type Material struct {
	state         *game.State
	blocks        []*game.Character // nil for the campaign itself
	only          func(*game.Combatant) bool
	log, inPublic []game.Entry
	notes         string // on a prepared fight
}

// Material returns the campaign as it now is: everyone in it, its fight and its log.
func (c *Campaign) Material() Material {
	m := c.MaterialOf()
	m.blocks, m.inPublic = nil, c.PlayersLog()
	m.log = slices.DeleteFunc(slices.Clone(c.log), func(e game.Entry) bool { return e.Undone })
	return m
}

// MaterialOf returns stat blocks to print under the campaign's house rules. They must not be changed afterwards.
func (c *Campaign) MaterialOf(blocks ...*game.Character) Material {
	state := *c.now()
	state.World = new(*state.World) // the campaign goes on telling its own the time
	return Material{state: &state}.With(blocks...)
}

// With returns other stat blocks under the same house rules.
func (m Material) With(blocks ...*game.Character) Material {
	return Material{state: m.state, blocks: append([]*game.Character{}, blocks...)}
}

// Staged returns the campaign with a prepared fight, and the GM's notes on it, in place of the fight on the table.
func (m Material) Staged(fight *game.Fight, notes string) Material {
	state := *m.state
	state.Fight, state.Bench, state.Past = fight, nil, nil
	return Material{state: &state, notes: notes}
}

// Only keeps a campaign's sheets and cards to those of whom is holds. With nil they are everyone's.
func (m Material) Only(is func(*game.Combatant) bool) Material {
	m.only = is
	return m
}

// ReadMaterial reads a campaign or a file of stat blocks, and takes no lock. With an error among the problems there is no material.
func ReadMaterial(path string) (Material, []Problem) {
	docs, problems := readYAML(path)
	if len(problems) > 0 {
		return Material{}, problems
	}
	if !isCampaign(docs) {
		blocks, problems := decodeBlocks(path, docs)
		return New("", systems[0], Options{}).MaterialOf(blocks...), problems
	}
	file, problems := decodeCampaign(path, docs)
	if file == nil {
		return Material{}, problems
	}
	return newCampaign(&file.State, game.Each(file.Log, storedEntry.entry), Options{}).Material(), problems
}

// Fights names the campaign's fights, the one on the table last. Stat blocks have none.
func (m Material) Fights() []string {
	if m.blocks != nil {
		return nil
	}
	names := append(game.Each(m.state.Past, func(r game.Record) string { return r.Name }), m.state.Fight.Name)
	for i, name := range names {
		names[i] = cmp.Or(name, fmt.Sprint("Fight ", i+1))
	}
	return names
}

// Systems lists the fight's system, or those of the stat blocks.
func (m Material) Systems() []*game.System {
	if len(m.blocks) == 0 {
		return []*game.System{m.state.System()}
	}
	return slices.DeleteFunc(Systems(), func(system *game.System) bool {
		return !slices.ContainsFunc(m.blocks, func(c *game.Character) bool { return c.Stats.System() == system })
	})
}

func (m Material) source(players bool) sheets.Source {
	src := sheets.Source{Viewer: m.state.View(players), Blocks: m.blocks, Only: m.only, Log: m.log, Rules: func(id string) game.House {
		if at := slices.IndexFunc(defaults(), func(d houseRules) bool { return d.id == id }); at >= 0 {
			return m.state.House[at]
		}
		return nil
	}}
	if players {
		src.Log = m.inPublic
	} else {
		src.Notes = m.notes
	}
	return src
}
