package sheets

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gmscreen/engine/internal/page"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Encounter lays out the fight on the table, to be run without the app: first all that is marked in play, then each stat block once.
func (p *Press) Encounter(src Source) error {
	view := src.Table()
	if len(view.Cards) == 0 {
		return nil
	}
	flow, s := p.column(8.5)
	title := cmp.Or(view.Fight, "Encounter")
	flow.Again = s.again(title)
	flow.Pour(s.title(title, dotted(view.Campaign, view.Heading), 2.4)...)
	rounds := game.Track{Name: "Rounds", Round: true}
	for n := range 20 {
		rounds.Bands = append(rounds.Bands, game.Band{Name: strconv.Itoa(max(1, src.Now().Round) + n), Points: 1})
	}
	flow.Pour(s.tracks([]game.Track{rounds})...)
	flow.Pour(s.heading("Line-up", "in order")...)
	var blocks []figure
	for i, next := range src.lineUp(view) {
		if err := p.Step(float64(i) / float64(len(view.Cards))); err != nil {
			return err
		}
		f := next()
		marked, fixed := split(f.Tracks)
		if f.stranger {
			marked = fixed
		}
		flow.Pour(s.beside(f.name, f.standing, marked))
		f.name, f.standing, f.About, f.Tracks = f.kind, "", nil, fixed
		if !f.stranger && !slices.ContainsFunc(blocks, func(other figure) bool { return reflect.DeepEqual(f, other) }) {
			blocks = append(blocks, f)
		}
	}
	for _, panel := range view.Panels {
		flow.Pour(s.panel(panel.Lines())...)
	}
	notes := append(s.heading("Notes", ""), s.text(src.Notes, s.body())...)
	for _, e := range src.Log {
		if note, ok := strings.CutPrefix(e.Text, "Note: "); ok && !src.Players && e.Public == "" && e.Fight == len(src.Past)+1 {
			notes = append(notes, s.text(note, s.body())...)
		}
	}
	flow.Pour(append(notes, s.rule(15, 0, 0.5, faint))...)
	s.ruled(flow, "", 12)
	p.Pages = append(p.Pages, flow.Pages...)
	p.statBlocks(blocks)
	return nil
}

// split tells the tracks with boxes from the plain numbers.
func split(tracks []game.Track) (marked, fixed []game.Track) {
	for _, t := range tracks {
		if t.Points > 0 || len(t.Bands) > 0 {
			t.Note = ""
			marked = append(marked, t)
		} else {
			fixed = append(fixed, t)
		}
	}
	return marked, fixed
}

// beside sets a name with its tracks at its right.
func (s style) beside(name, about string, tracks []game.Track) (row page.Strip) {
	side := s.narrowed(s.width * 0.19)
	row.Place(stack(append(side.text(name, s.strong()), side.text(about, s.small())...)), 0, s.size*0.9)
	row.Place(stack(s.narrowed(s.width*0.8).tracks(tracks)), s.width*0.2, 0)
	row.Add(s.rule(s.size*0.6, 0, 0.4, faint))
	return row
}

// statBlocks sets figures one after another, in two columns.
func (p *Press) statBlocks(figures []figure) {
	if len(figures) == 0 {
		return
	}
	flow := &page.Flow{Frames: p.inside(margin).Grid(2, 1, 22)}
	s := style{p.Setter, flow.Frames[0].W, 8.5}
	flow.Next()
	for _, f := range figures {
		strips := slices.Concat(s.title(f.name, "", 1.5), s.text(f.description, s.body()), s.tracks(f.Tracks), s.lists(f))
		if h := page.Height(strips); h > flow.Left() && (h < flow.Frames[0].H || flow.Left() < 20*s.size) {
			flow.Next()
		}
		flow.Again = s.again(f.name)
		flow.Pour(append(strips, page.Gap(2*s.size))...)
	}
	p.Pages = append(p.Pages, flow.Pages...)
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

// Log lays out the log of one fight, counted from 1.
func (p *Press) Log(src Source, fight int) error {
	entries := slices.DeleteFunc(slices.Clone(src.Log), func(e view.Entry) bool { return e.Fight != fight })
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
