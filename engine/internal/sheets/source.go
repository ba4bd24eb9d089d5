package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pot"
	"gmscreen/engine/view"
)

// Source is what is printed from: a campaign, or some stat blocks under its house rules.
type Source struct {
	*game.Viewer
	Blocks []*game.Character          // nil for everyone in the campaign
	Only   func(*game.Combatant) bool // of those; nil for all
	Log    []view.Entry               // in the viewer's words
	Notes  string                     // on the fight
	Rules  func(id string) game.House
}

// figure is one character, with only what the reader may know of them.
type figure struct {
	game.Paper
	name        string
	kind        string // the same for copies of one stat block
	standing    string // their side, and whatever else holds in this fight
	description string
	injuries    []string
	notes       string
	extra       string // keys of the stat block that the app does not know
	stranger    bool   // players know only what their screen shows
	life        bool   // they can stake their Life
}

// figures lists the stat blocks, or else those at the table and then the cast.
func (src Source) figures() []func() figure {
	if src.Blocks != nil {
		return view.Each(src.Blocks, func(c *game.Character) func() figure {
			return func() figure { return src.figure(&game.Combatant{Character: *c}) }
		})
	}
	// Players may not have met those who wait in the cast.
	cast := view.Each(game.Those(game.Those(src.Bench, src.Knows), src.wanted), func(c *game.Combatant) func() figure {
		return func() figure { return src.figure(c) }
	})
	return append(src.lineUp(src.Table()), cast...)
}

func (src Source) wanted(c *game.Combatant) bool { return src.Only == nil || src.Only(c) }

// lineUp lists those at the table. Of one who is not in the party, players get what their screen shows.
func (src Source) lineUp(view view.Table) []func() figure {
	var figures []func() figure
	for i, c := range src.Visible(src.Fight.Combatants) {
		if !src.wanted(c) {
			continue
		}
		figures = append(figures, func() figure {
			card := view.Cards[i]
			f := stranger(c, card)
			if src.Knows(c) {
				f = src.figure(c)
			}
			standing := []string{string(card.Side), strings.ToLower(card.Out)}
			if card.Hidden {
				standing = append(standing, "hidden")
			}
			f.standing = dotted(standing...)
			f.About = slices.Concat(f.About, slices.DeleteFunc(standing[1:], func(word string) bool { return word == "" }))
			return f
		})
	}
	return figures
}

func stranger(c *game.Combatant, card view.Card) figure {
	f := figure{name: card.Name, kind: cmp.Or(c.Alias, c.Name), stranger: true}
	f.Lists = []game.List{{Title: "What players see", Items: view.Each(card.Badges, game.BadgeItem)}}
	f.About = []string{c.Stats.System().Name, "side: " + string(card.Side)}
	if c.Alias == "" { // a description may give away who is behind a public name
		f.description = c.Description
	}
	f.Tracks = view.Each(card.Gauges, func(g view.Gauge) game.Track {
		return game.Track{Name: g.Name, Value: cmp.Or(g.Caption, fmt.Sprintf("%d of %d", g.Value, g.Max))}
	})
	return f
}

func (src Source) figure(c *game.Combatant) figure {
	f := figure{Paper: src.Paper(c), name: c.PublicTitle(), kind: cmp.Or(c.Alias, c.Name), description: c.Description, injuries: c.Injuries}
	f.About = slices.Insert(f.About, 0, c.Stats.System().Name)
	about := func(holds bool, format string, args ...any) {
		if holds {
			f.About = append(f.About, fmt.Sprintf(format, args...))
		}
	}
	if !src.Players {
		f.name, f.kind, f.notes, f.extra = c.Title(), c.Name, c.Notes, c.Extra
		about(len(c.Tags) > 0, "%s", strings.Join(c.Tags, ", "))
		about(c.Alias != "", "players see “%s”", c.PublicTitle())
	}
	about(c.Side != "", "side: %s", c.Side)
	about(c.AP > 0, "%d AP", c.AP)
	about(c.XP > 0, "%d XP", c.XP)
	thing, ok := c.Stats.(interface{ Lifeless() bool })
	f.life = (!ok || !thing.Lifeless()) && (len(c.Focuses) > 0 || slices.Contains(c.Stats.System().Home, pot.Kind))
	return f
}
