package gm

import (
	"slices"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// Chapter is the rules reference of one system or aid.
type Chapter struct {
	ID, Name string
	Topics   []view.Topic
}

// Reference returns the rules in short, with this campaign's house values.
func Reference(s *game.State) []Chapter {
	return view.Each(registry.Shipped().Houses(), func(house registry.House) Chapter {
		return Chapter{ID: house.ID, Name: house.Name, Topics: s.HouseFor(house.ID).Reference()}
	})
}

// RuleInPlay names the chapter and the topic of the reference to which the tray points, or else the system's first.
func RuleInPlay(s *game.State) (chapter, topic string) {
	rule := table.Tray(s.View(false)).Rule
	inPlay := []string{s.System().ID}
	for _, aid := range s.Fight.Aids {
		inPlay = append(inPlay, aid.Kind().ID)
	}
	chapters := slices.DeleteFunc(Reference(s), func(c Chapter) bool { return !slices.Contains(inPlay, c.ID) })
	for _, c := range chapters {
		if slices.ContainsFunc(c.Topics, func(t view.Topic) bool { return t.Title == rule }) {
			return c.Name, rule
		}
	}
	return chapters[0].Name, chapters[0].Topics[0].Title
}
