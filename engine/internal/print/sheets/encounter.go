package sheets

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/print/page"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/paper"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// Encounter lays out the fight on the table, to be run without the app: first all that is marked in play, then each
// stat block once.
func (d *Document) Encounter(src Source) error {
	blocks, err := d.fightSheet(src)
	d.statBlocks(blocks)
	return err
}

// fightSheet lays out the line-up, the map and the notes, and returns each stat block once.
func (d *Document) fightSheet(src Source) (blocks []figure, err error) {
	shown := table.View(src.Viewer)
	if len(shown.Cards) == 0 {
		return nil, nil
	}
	flow, s := d.column(8.5)
	title := cmp.Or(shown.Fight, "Encounter")
	flow.Again = s.again(title)
	flow.Pour(s.title(title, phrase.Dotted(shown.Campaign, shown.Heading, d.forecast(src)), 2.4)...)
	rounds := paper.Track{Name: "Rounds", Round: true}
	for n := range 20 {
		rounds.Bands = append(rounds.Bands, paper.Band{Name: strconv.Itoa(max(1, src.Now().Round) + n), Points: 1})
	}
	flow.Pour(s.tracks([]paper.Track{rounds})...)
	flow.Pour(s.heading("Line-up", "in order")...)
	all := append(src.lineUp(shown), src.heldBack()...)
	for i, next := range all {
		if err := d.Step(float64(i) / float64(len(all))); err != nil {
			return nil, err
		}
		f := next()
		marked, fixed := split(f.Tracks)
		if f.stranger {
			marked = fixed
		}
		flow.Pour(s.beside(f.name, f.standing, marked))
		f.name, f.standing, f.About, f.Tracks = f.kind, "", nil, fixed
		f.hero = false
		if !f.stranger && !slices.ContainsFunc(blocks, func(other figure) bool { return reflect.DeepEqual(f, other) }) {
			blocks = append(blocks, f)
		}
	}
	var board view.Board
	var rest []page.Strip
	for _, panel := range shown.Panels {
		if zones, ok := panel.(view.Board); ok {
			board, rest = zones, slices.Concat(s.zones(zones), rest)
		} else {
			rest = append(rest, s.list(panelList(panel))...)
		}
	}
	notes := s.fightNotes(src)
	rest = append(rest, s.section("Notes", notes)...)
	flow.Pour(s.mapAbove(board, page.Height(rest), flow.Left())...)
	flow.Pour(rest...)
	if len(notes) == 0 {
		s.ruled(flow, "Notes", 99)
	} else {
		s.ruled(flow, "", 99)
	}
	d.Pages = append(d.Pages, flow.Pages...)
	return blocks, nil
}

// fightNotes gives the encounter's notes, and then those in the fight's log.
func (s style) fightNotes(src Source) []page.Strip {
	notes := s.passages(src.Notes, src.World.Pictures)
	for _, e := range src.Log {
		if e.Note && e.Fight == len(src.Past)+1 {
			notes = append(notes, s.text(strings.TrimPrefix(e.Text, game.NotePrefix), s.body())...)
		}
	}
	return notes
}

// forecast is empty if there is none. A job that was cancelled meanwhile stops at its next step.
func (d *Document) forecast(src Source) string {
	if src.Difficulty == nil {
		return ""
	}
	word := src.Difficulty(func() error { return d.Step(0) })
	if word == "" {
		return ""
	}
	return "Forecast: " + string(word)
}

// split tells the tracks with boxes from the plain numbers.
func split(tracks []paper.Track) (marked, fixed []paper.Track) {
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

// beside sets a name with its tracks at its right, in as few rows as they fit.
func (s style) beside(name, about string, tracks []paper.Track) (row page.Strip) {
	side, rest := s.narrowed(s.width*0.19), s.narrowed(s.width*0.8)
	row.Place(stack(append(side.text(name, s.strong()), side.text(about, s.small())...)), 0, s.size*0.3)
	rest.size *= 1.1 // these are the boxes that are marked in play
	row.Place(stack(rest.inRows(slices.Concat(view.Each(tracks, rest.shortTrack)...))), s.width*0.2, s.size*0.5)
	row.Add(s.rule(s.size*0.25, 0, 0.4, faint))
	return row
}

// statBlocks sets figures one after another, in two columns.
func (d *Document) statBlocks(figures []figure) {
	if len(figures) == 0 {
		return
	}
	flow := &page.Flow{Frames: d.inside(margin).Grid(2, 1, 22)}
	s := style{Setter: d.Setter, width: flow.Frames[0].W, size: 8.5}
	flow.Next()
	for _, f := range figures {
		strips := s.character(f, 1.5)
		if h := page.Height(strips); h > flow.Left() && (h < flow.Frames[0].H || flow.Left() < 20*s.size) {
			flow.Next()
		}
		flow.Again = s.again(f.name)
		flow.Pour(append(strips, page.Gap(2*s.size))...)
	}
	d.Pages = append(d.Pages, flow.Pages...)
}
