package game

import (
	"slices"
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/view"
)

// Complete lists the verbs, or the names, that could stand at the end of a line that is being typed.
func (s *State) Complete(line string, verbs []Verb) []view.Completion {
	head := ""
	if len(line) > 6 && strings.EqualFold(line[:6], "force ") {
		head, line = line[:6], line[6:]
	}
	var all []view.Completion
	add := func(c view.Completion) {
		if !slices.ContainsFunc(all, func(o view.Completion) bool { return o.Label == c.Label }) {
			all = append(all, c)
		}
	}
	for _, verb := range verbs {
		if name := verb.Usage.Verb(); strings.HasPrefix(name, strings.ToLower(strings.TrimLeft(line, " "))) {
			add(view.Completion{Line: head + name + " ", Label: string(verb.Usage), Hint: verb.Help})
			continue
		}
		for begun := range verb.Usage.Beginnings(line) {
			names := s.namesFor(verb, begun)
			for _, at := range phrase.Containing(begun.Slots[begun.Last], names) {
				add(view.Completion{Line: head + line[:begun.At] + names[at] + " ", Label: names[at]})
			}
		}
	}
	return all
}

// namesFor lets a verb read a line that is only begun, and returns the names among which it picks the last slot.
func (s *State) namesFor(verb Verb, begun phrase.Beginning) []string {
	a := &Args{State: s, slots: begun.Slots, open: begun.Last}
	if verb.Read != nil {
		verb.Read(a)
	}
	return a.names
}
