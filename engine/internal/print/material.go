package print

import (
	"cmp"
	"slices"

	"gmscreen/engine/internal/forecast"
	"gmscreen/engine/internal/gm"
	"gmscreen/engine/internal/library"
	"gmscreen/engine/internal/notebook"
	"gmscreen/engine/internal/print/sheets"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/statblock"
	"gmscreen/engine/view"
)

// Material is what is printed from, as it was at one moment. Any goroutine may use it.
type Material struct {
	state           *game.State
	blocks          []*game.Character    // nil for the campaign itself
	forecaster      *forecast.Forecaster // of its fight; nil for stat blocks
	only            func(*game.Combatant) bool
	log, playersLog []view.Entry
	notes           string // on a prepared fight
	page            view.Document
	library         *library.Library // that links lead into; nil for the shipped stat blocks
	unstaged        *Material        // the campaign itself, while an encounter stands in for its fight
}

// OfCampaign returns a campaign as it now is: everyone in it, its fight, and its log for the GM and for players.
func OfCampaign(s *game.State, stock *library.Library, log, playersLog []view.Entry) Material {
	standing := slices.DeleteFunc(slices.Clone(log), func(e view.Entry) bool { return e.Undone })
	return Material{state: s, library: stock, log: standing, playersLog: playersLog}
}

// OfBlocks returns stat blocks to print under a campaign's house rules.
func OfBlocks(s *game.State, blocks []*statblock.Block) Material {
	return Material{state: s, blocks: view.Each(blocks, statblock.Character)}
}

// With returns other stat blocks under the same house rules.
func (m Material) With(blocks ...*statblock.Block) Material { return OfBlocks(m.state, blocks) }

// Staged returns the campaign with an encounter, and the GM's notes on it, in place of the fight on the table.
func (m Material) Staged(e *gm.Encounter) Material {
	state := *m.state
	state.Fight, state.Bench, state.Past = gm.FightOf(e), nil, nil
	staged := Material{state: &state, notes: e.Notes, library: m.library, unstaged: cmp.Or(m.unstaged, &m)}
	if m.forecaster != nil {
		staged.forecaster = forecast.OfEncounter(e, m.forecaster)
	}
	return staged
}

func (m Material) notebook() *notebook.Notebook {
	return notebook.Of(m.state, cmp.Or(m.library, library.New("")), nil, &notebook.Index{})
}

// WithPage returns a campaign's material with one page of its notebook.
func WithPage(m Material, page view.Document) Material {
	m.page = page
	return m
}

// Only keeps a campaign's sheets and cards to those of whom is holds. With nil they are everyone's.
func (m Material) Only(is func(view.Face) bool) Material {
	m.only = nil
	if is != nil {
		m.only = func(c *game.Combatant) bool { return is(m.state.View(false).Face(c)) }
	}
	return m
}

// Fights names the campaign's fights, the one on the table last. Stat blocks have none.
func (m Material) Fights() []string {
	if m.blocks != nil {
		return nil
	}
	names := append(view.Each(m.state.Past, func(r game.Record) string { return r.Name }), m.state.Fight.Name)
	for i, name := range names {
		names[i] = game.FightName(name, i)
	}
	return names
}

// Systems lists the fight's system, or those of the stat blocks.
func (m Material) Systems() []registry.System {
	if len(m.blocks) == 0 {
		return []registry.System{registry.Named(m.state.System())}
	}
	return slices.DeleteFunc(registry.Shipped().Names(), func(system registry.System) bool {
		return !slices.ContainsFunc(m.blocks, func(c *game.Character) bool { return c.System().ID == system.ID })
	})
}

func (m Material) source(players bool) sheets.Source {
	src := sheets.Source{
		Viewer: m.state.View(players),
		Blocks: m.blocks,
		Only:   m.only,
		Log:    m.log,
	}
	if players {
		src.Log = m.playersLog
		return src
	}
	src.Difficulty = m.difficulty
	if m.notes != "" {
		src.Notes = notebook.Passages(m.notebook(), view.TextID{Encounter: m.state.Fight.Name}, m.notes)
	}
	return src
}
