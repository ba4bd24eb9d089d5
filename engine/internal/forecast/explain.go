package forecast

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// unplayed has a sentence for each kind of thing that the tactics leave out.
func unplayed(s *game.State) []string {
	var kinds []string
	names := map[string][]string{}
	for _, c := range s.Fight.Everyone() {
		for _, thing := range omitted(s, c) {
			if names[thing.Kind] == nil {
				kinds = append(kinds, thing.Kind)
			}
			if !slices.Contains(names[thing.Kind], thing.Name) {
				names[thing.Kind] = append(names[thing.Kind], thing.Name)
			}
		}
	}
	return view.Each(kinds, func(kind string) string {
		return kind + " are not played: " + english.WordSeries(names[kind], "and") + "."
	})
}

func omitted(s *game.State, c *game.Combatant) []game.Unplayable {
	return game.Gather(s, func(p game.Part) []game.Unplayable {
		if omitting, ok := p.(game.Omitting); ok {
			return omitting.Unplayed(s, c)
		}
		return nil
	})
}

// Tactics tells how this fight's system and aids are played: always, and then by each of the tactics.
func (f *Forecaster) Tactics() []view.Topic {
	s := f.stage()
	all := game.Gather(s, func(p game.Part) []game.Tactic {
		if explaining, ok := p.(game.Explaining); ok {
			return explaining.Tactics(s)
		}
		return nil
	})
	var topics []view.Topic
	for _, level := range append([]view.Tactics{""}, view.AllTactics()...) {
		var sentences []string
		for _, tactic := range all {
			if tactic.For == level {
				sentences = append(sentences, tactic.Text)
			}
		}
		title := view.Capital(level)
		if level == "" {
			title = "Always"
		}
		if len(sentences) > 0 {
			topics = append(topics, view.Topic{Title: title, Text: strings.Join(sentences, "\n\n")})
		}
	}
	return append(topics, s.ForecastHouse().Reference()...)
}
