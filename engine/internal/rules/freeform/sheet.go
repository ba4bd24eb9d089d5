package freeform

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/paper"
	"gmscreen/engine/view"
)

// Summary implements game.Stats.
func (st *Stats) Summary() string {
	var parts []string
	if vital := st.vital(); vital != nil {
		parts = append(parts, vital.Name+" "+strconv.Itoa(vital.Max))
	}
	if len(st.Values) > 0 {
		parts = append(parts, st.Values[0].String())
	}
	if len(st.Rolls) > 0 {
		parts = append(parts, st.Rolls[0].brief())
	}
	return cmp.Or(strings.Join(parts, ", "), "only a name")
}

// Sheet implements game.Stats.
func (st *Stats) Sheet(c *game.Character, _ game.House) []view.Section {
	values := view.Each(st.Values, func(v Value) view.Row { return view.Row{Name: v.Name, Value: v.Value} })
	if st.Initiative != nil {
		values = append(values, view.Row{Name: "Initiative", Value: st.Initiative.String()})
	}
	var tracks, rolls []view.Row
	for _, k := range st.Tracks {
		tracks = append(tracks, view.Row{Name: k.Name, Value: k.figures()})
		if k.habits() != "" {
			tracks = append(tracks, view.Row{Name: k.habits(), Under: true})
		}
	}
	for _, r := range st.Rolls {
		rolls = append(rolls, view.Row{Name: r.Name, Value: r.terms()})
	}
	focuses := view.Each(c.Focuses, func(f game.Focus) view.Row {
		return view.Row{Name: f.Name, Value: strconv.Itoa(f.Level)}
	})
	return slices.DeleteFunc([]view.Section{
		{Title: "Tracks", Rows: tracks},
		{Title: "Values", Rows: values},
		{Title: "Rolls", Rows: rolls},
		{Title: "Focuses", Rows: focuses},
	}, func(section view.Section) bool { return len(section.Rows) == 0 })
}

var (
	_ game.Printed = (*Stats)(nil)
	_ game.Guided  = (*Stats)(nil)
)

// Paper implements game.Printed: boxes for each track, and the first few short values in large type beside them.
func (st *Stats) Paper(*game.Viewer, *game.Combatant) paper.Sheet {
	const mostLarge = 3
	var sheet paper.Sheet
	for _, k := range st.Tracks {
		sheet.Tracks = append(sheet.Tracks, paper.Track{
			Name:   k.Name,
			Value:  strconv.Itoa(k.Max),
			Points: k.Max,
			Marked: k.Used,
			Note:   k.habits(),
		})
	}
	values := paper.List{Title: "Values"}
	for i, v := range st.Values {
		if i < mostLarge && v.isShort() && len(values.Items) == 0 {
			sheet.Tracks = append(sheet.Tracks, paper.Track{Name: v.Name, Value: v.Value})
		} else {
			values.Items = append(values.Items, paper.Item{Name: v.Name, Value: v.Value})
		}
	}
	if st.Initiative != nil {
		values.Items = append(values.Items, paper.Item{Name: "Initiative", Value: st.Initiative.String()})
	}
	rolls := view.Each(st.Rolls, func(r Roll) paper.Item { return paper.Item{Name: r.Name, Value: r.terms()} })
	sheet.Lists = []paper.List{{Title: "Rolls", Items: rolls}, values}
	return sheet
}

// Blank implements game.Printed, with the campaign's usual tracks.
func (*Stats) Blank(v *game.Viewer) paper.Sheet {
	return paper.Sheet{
		Tracks: view.Each(houseOf(v.State).Tracks, func(k Track) paper.Track {
			if k.Max >= longestPips { // it differs from one to the next
				return paper.Track{Name: k.Name, Bands: slices.Repeat([]paper.Band{{Points: 10}}, 4)}
			}
			return paper.Track{Name: k.Name, Points: k.Max, Note: k.habits()}
		}),
		Lists: []paper.List{
			{Title: "Rolls", Aside: "name, dice and damage", Items: paper.Lines(8, paper.Item{})},
			{Title: "Values", Items: paper.Lines(8, paper.Item{})},
			{Title: "Other tracks", Items: paper.Lines(3, paper.Item{})},
		},
	}
}

// Guide implements game.Guided.
func (*Stats) Guide(_ *game.Character, rules, _ game.House) game.Guide {
	return game.Guide{
		Carried: []string{"tracks.used"},
		Words:   []string{"values.value", "rolls.against"},
		Labels:  map[string]string{"tracks.max": "Maximum", "rolls.roll": "Dice"},
		Asides: map[string]view.Badge{
			"tracks": {Text: "Hurting goes to the first"},
			"values": {Text: "A number or a few words, such as AC 15"},
		},
		Usual: map[string]string{
			"initiative":     rules.(*house).Initiative.String(),
			"tracks.counts":  down,
			"tracks.refills": atRest,
			"values.value":   "such as 15",
			"rolls.roll":     "such as d20+4",
			"rolls.against":  "such as AC",
			"rolls.damage":   "none",
			"rolls.range":    string(game.Melee),
		},
	}
}
