package freeform

import (
	"cmp"
	"fmt"
	"slices"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// The commands of this file change a stat block at the table. Each adds an item, or takes the place of the one that
// was called otherwise, or else of its namesake.

// checkRoom says why a list cannot take an item under a name.
func checkRoom[T named](items []T, noun, was, name string) error {
	at := placeOf(items, name)
	switch {
	case was != "" && at >= 0 && !phrase.Same(was, name):
		return fmt.Errorf("there is a %s called %s already: choose another name", noun, name)
	case was == "" && at < 0 && len(items) >= mostItems:
		return fmt.Errorf("that is more than %d of them: remove a %s first", mostItems, noun)
	}
	return game.CheckName(noun, name)
}

func checkUnused[T named](items []T, noun, name string) error {
	if placeOf(items, name) >= 0 {
		return fmt.Errorf("%s is a %s of theirs: choose another name, or remove that first", name, noun)
	}
	return nil
}

func withItem[T named](items []T, was string, item T) []T {
	if at := placeOf(items, cmp.Or(was, item.name())); at >= 0 {
		items[at] = item
		return items
	}
	return append(items, item)
}

// noteEdit gives a mob one line.
func noteEdit(t *game.Transaction, c *game.Combatant, news string) {
	t.LogAlike(c, func(who game.Subject) *game.Line { return t.Note("%s: %s", who, game.Sentenced(news)) })
}

// putTrack keeps what is used of the track that it replaces.
type putTrack struct {
	who   view.ID
	was   string
	track Track
}

func (p putTrack) Name() string { return "Track " + p.track.Name }

func (p putTrack) Check(s *game.State) error {
	if err := s.Present(p.who); err != nil {
		return err
	}
	st := statsOf(s.Who(p.who))
	return cmp.Or(
		checkRoom(st.Tracks, "track", p.was, p.track.Name),
		checkUnused(st.Values, "value", p.track.Name),
		p.track.check(),
	)
}

func (p putTrack) Apply(t *game.Transaction) {
	c, track := t.Who(p.who), p.track
	st := statsOf(c)
	if at := placeOf(st.Tracks, cmp.Or(p.was, track.Name)); at >= 0 {
		track.Used = min(st.Tracks[at].Used, track.Max)
	}
	st.Tracks = withItem(st.Tracks, p.was, track)
	rulesOf(t.State).Last = nil
	rulesOf(t.State).forgetStaying(c)
	news := track.Name + " " + track.figures()
	if habits := track.habits(); habits != "" {
		news += ", " + habits
	}
	noteEdit(t, c, news)
}

type putValue struct {
	who   view.ID
	was   string
	value Value
}

func (p putValue) Name() string { return "Value " + p.value.Name }

func (p putValue) Check(s *game.State) error {
	if err := s.Present(p.who); err != nil {
		return err
	}
	st := statsOf(s.Who(p.who))
	return cmp.Or(
		checkRoom(st.Values, "value", p.was, p.value.Name),
		checkUnused(st.Tracks, "track", p.value.Name),
		p.value.check(),
	)
}

func (p putValue) Apply(t *game.Transaction) {
	c := t.Who(p.who)
	statsOf(c).Values = withItem(statsOf(c).Values, p.was, p.value)
	noteEdit(t, c, p.value.String())
}

type putRoll struct {
	who  view.ID
	was  string
	roll Roll
}

func (p putRoll) Name() string { return "Add " + p.roll.Name }

func (p putRoll) Check(s *game.State) error {
	if err := s.Present(p.who); err != nil {
		return err
	}
	return cmp.Or(checkRoom(statsOf(s.Who(p.who)).Rolls, "roll", p.was, p.roll.Name), p.roll.check())
}

func (p putRoll) Apply(t *game.Transaction) {
	c := t.Who(p.who)
	statsOf(c).Rolls = withItem(statsOf(c).Rolls, p.was, p.roll)
	noteEdit(t, c, p.roll.Name+" "+p.roll.terms())
}

// erase removes a roll, or else a track or a value.
type erase struct {
	who    view.ID
	name   string
	isRoll bool
}

func (e erase) Name() string { return "Remove " + e.name }

func (e erase) Check(s *game.State) error {
	if err := s.Present(e.who); err != nil {
		return err
	}
	c := s.Who(e.who)
	found := placeOf(statsOf(c).Rolls, e.name) >= 0
	if !e.isRoll {
		found = placeOf(statsOf(c).Tracks, e.name) >= 0 || placeOf(statsOf(c).Values, e.name) >= 0
	}
	if !found {
		return fmt.Errorf("%s has no %s", c.Title(), e.name)
	}
	return nil
}

func (e erase) Apply(t *game.Transaction) {
	c := t.Who(e.who)
	if st := statsOf(c); e.isRoll {
		st.Rolls = withoutItem(st.Rolls, e.name)
	} else {
		st.Tracks, st.Values = withoutItem(st.Tracks, e.name), withoutItem(st.Values, e.name)
	}
	rulesOf(t.State).Last = nil
	noteEdit(t, c, e.name+" is removed")
}

func withoutItem[T named](items []T, name string) []T {
	items = slices.DeleteFunc(items, func(item T) bool { return phrase.Same(item.name(), name) })
	if len(items) == 0 {
		return nil
	}
	return items
}
