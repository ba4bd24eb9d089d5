package sheets

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gmscreen/engine/game"
	"gmscreen/engine/internal/page"
)

// Encounter lays out the fight on the table, to be run without the app.
func (p *Press) Encounter(src Source) error {
	view := src.Table()
	if len(view.Cards) == 0 {
		return nil
	}
	flow, s := p.column(8.5)
	title := cmp.Or(view.Fight, "Encounter")
	flow.Again = s.again(title)
	flow.Pour(s.title(title, dotted(view.Campaign, view.Heading), 2.4)...)
	rounds := game.Track{Name: "Rounds", Points: 10, Marked: src.Now().Round - 1}
	flow.Pour(s.tracks([]game.Track{rounds})...)
	flow.Pour(s.list(game.List{Title: "Line-up", Aside: "in order", Items: []game.Item{
		{Name: strings.Join(game.Each(view.Cards, func(c game.Card) string { return c.Name }), ", ")}}})...)
	for _, panel := range view.Panels {
		flow.Pour(s.panel(panel.Lines())...)
	}
	groups := copies(game.Each(src.lineUp(view), func(f func() figure) figure { return f() }))
	for i, group := range groups {
		if err := p.Step(float64(i) / float64(len(groups))); err != nil {
			return err
		}
		flow.Pour(s.copies(group)...)
	}
	var notes []page.Strip
	for _, e := range src.Log {
		if note, ok := strings.CutPrefix(e.Text, "Note: "); ok && !src.Players && e.Public == "" && e.Fight == len(src.Past)+1 {
			notes = append(notes, s.text(note, s.body())...)
		}
	}
	flow.Pour(append(s.heading("Notes", ""), append(notes, s.rule(15, 0, 0.5, faint))...)...)
	s.ruled(flow, "", 8)
	p.Pages = append(p.Pages, flow.Pages...)
	return nil
}

// panel sets an aid's lines: a heading, then entries, each with any that are indented below it.
func (s style) panel(lines []string) []page.Strip {
	if len(lines) == 0 {
		return nil
	}
	var list game.List
	list.Title, list.Aside, _ = strings.Cut(lines[0], ": ")
	for _, line := range lines[1:] {
		if last := len(list.Items) - 1; last >= 0 && strings.HasPrefix(line, "    ") {
			list.Items[last].Under = append(list.Items[last].Under, game.Item{Name: line, Tick: "lost"})
		} else {
			list.Items = append(list.Items, game.Item{Name: line})
		}
	}
	if len(list.Items) == 0 {
		list.Items = game.Lines(2, game.Item{})
	}
	return s.list(list)
}

// copies groups those who differ only in their number and in what is marked on their tracks.
func copies(figures []figure) [][]figure {
	shared := func(f figure) figure {
		f.name, f.standing, f.About, f.Tracks = "", "", nil, fixed(f.Tracks)
		return f
	}
	var groups [][]figure
	for _, f := range figures {
		at := slices.IndexFunc(groups, func(g []figure) bool { return g[0].kind == f.kind && reflect.DeepEqual(shared(g[0]), shared(f)) })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], f)
	}
	return groups
}

func markable(t game.Track) bool { return t.Points > 0 || len(t.Bands) > 0 }

// fixed keeps the numbers that have nothing to mark.
func fixed(tracks []game.Track) []game.Track {
	return slices.DeleteFunc(slices.Clone(tracks), markable)
}

// copies sets the tracks of each copy, and their stat block once.
func (s style) copies(group []figure) []page.Strip {
	first, name := group[0], group[0].name
	if len(group) > 1 {
		name = fmt.Sprintf("%s × %d", first.kind, len(group))
	}
	head := s.pair(0, s.width, name, page.Font{Size: s.size * 1.45, Bold: true}, dotted(first.About[1:]...), s.small())
	strips := slices.Concat([]page.Strip{page.Gap(s.size * 1.6)}, page.Kept(append(head, s.rule(1, 3, 0.9, black))...), page.Kept(s.text(first.description, s.body())...))
	numbers := game.Each(fixed(first.Tracks), func(t game.Track) string {
		return strings.TrimSuffix(fmt.Sprintf("%s %s (%s)", t.Name, t.Value, t.Note), " ()")
	})
	strips = append(strips, page.Kept(s.text(dotted(numbers...), s.strong())...)...)
	for _, f := range group {
		side, row := s.narrowed(s.width*0.2), page.Strip{}
		tracks := slices.DeleteFunc(slices.Clone(f.Tracks), func(t game.Track) bool { return !markable(t) })
		for i := range tracks {
			tracks[i].Note = ""
		}
		if len(group) == 1 {
			strips = append(strips, s.tracks(tracks)...)
			break
		}
		row.Place(stack(append(side.text(f.name, s.strong()), side.text(f.standing, s.small())...)), 0, s.size)
		row.Place(stack(s.narrowed(s.width*0.79).tracks(tracks)), s.width*0.21, 0)
		strips = append(strips, row)
	}
	return append(strips, s.lists(first)...)
}

// Log lays out the log of one fight, counted from 1.
func (p *Press) Log(src Source, fight int) error {
	entries := slices.DeleteFunc(slices.Clone(src.Log), func(e game.Entry) bool { return e.Fight != fight })
	if len(entries) == 0 {
		return nil
	}
	name := src.Fight.Name
	if fight <= len(src.Past) {
		name = src.Past[fight-1].Name
	}
	if src.Players || name == "" { // a fight's name is the GM's own
		name = fmt.Sprint("Fight ", fight)
	}
	flow, s := p.column(9.5)
	flow.Again = s.again(name)
	flow.Pour(s.title(name, dotted(src.State.Name, "the log"), 2.2)...)
	for i, e := range entries {
		if err := p.Step(float64(i) / float64(len(entries))); err != nil {
			return err
		}
		strips := s.text(e.Text, s.body())
		if e.Heading {
			strips = page.Kept(append(s.text(e.Text, s.strong()), s.rule(1, 1, 0.5, faint))...)
			flow.Pour(page.Gap(s.size * 0.7))
		}
		if e.Detail != "" {
			strips = append(page.Kept(strips...), s.Row(page.Cell{X: s.size, W: s.width - s.size, Text: e.Detail, Font: s.small()})...)
		}
		flow.Pour(append(strips, page.Gap(2))...)
	}
	p.Pages = append(p.Pages, flow.Pages...)
	return nil
}
