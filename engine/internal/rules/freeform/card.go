package freeform

import (
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// longestPips is the longest track that is drawn point by point.
const longestPips = 10

var tones = []view.Tone{view.Blue, view.Gold, view.Violet, view.Red}

func (*rules) Health(_ *game.State, c *game.Combatant) view.Health {
	vital := statsOf(c).vital()
	if vital == nil {
		return view.Health{}
	}
	return view.Health{Name: vital.Name, Left: vital.left(), Full: vital.Max, Fills: vital.fills()}
}

func (*rules) Brief(_ *game.State, c *game.Combatant) view.Brief {
	st := statsOf(c)
	return view.Brief{Attacks: view.Each(st.Rolls, Roll.brief), Defences: view.Each(st.Values, Value.String)}
}

// Card tells players of a foe's vital track alone, unless their numbers are shown: the others say what they can do.
func (*rules) Card(v *game.Viewer, c *game.Combatant, card *view.Card) {
	for i, k := range statsOf(c).Tracks {
		gauge := view.Gauge{Name: k.Name, Value: k.shows(), Max: k.Max, Fills: k.fills(), Private: true}
		switch {
		case i > 0 && !v.Exact(c):
			continue
		case i > 0:
			gauge.Tone = tones[(i-1)%len(tones)]
		case k.fills():
			gauge.Tone = view.Red
		default:
			gauge.Tone = view.Green
		}
		if k.Max > longestPips || !v.Exact(c) {
			gauge.Style = view.Bar
		}
		card.Gauges = append(card.Gauges, gauge)
	}
	if values := statsOf(c).Values; !v.Players && c != v.Active() && len(values) > 0 && values[0].isShort() {
		card.Badges = append(card.Badges, view.Badge{Text: values[0].String(), Note: true}) // such as AC, at a glance
	}
	if v.SeesNumbersOf(c.Side) && (!v.Players || v.Fight.Phase == view.Fighting) {
		card.Initiative = initiativeText(v.State, c)
	}
}
