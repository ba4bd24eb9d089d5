package tactical

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Sheet implements game.Stats.
func (st *Stats) Sheet(_ *game.Character, rules game.House) []view.Section {
	h := rules.(*house)
	body := view.Section{Title: "Body and mind", Rows: []view.Row{
		{Name: "HP", Value: fmt.Sprintf("%d of %d", st.left(), st.HP)},
		{Name: cmp.Or(st.Armor.Name, "Armour"), Value: fmt.Sprintf("passive %d · absorbs %d", st.passive(h), st.Armor.Absorption)},
	}}
	if st.Stability > 0 {
		body.Rows = append(body.Rows, view.Row{Name: "Stability", Value: fmt.Sprintf("%d · nerve %d", st.Stability, cmp.Or(st.Nerve, h.Nerve))})
	}
	if st.Morale != "" {
		body.Rows = append(body.Rows, view.Row{Name: st.Morale})
	}
	skills, weapons, spells := view.Section{Title: "Skills"}, view.Section{Title: "Weapons"}, view.Section{Title: "Spells"}
	for _, k := range st.Skills {
		skills.Rows = append(skills.Rows, view.Row{Name: k.Name, Value: fmt.Sprint(k.Level)})
		for _, m := range k.Manoeuvres {
			skills.Rows = append(skills.Rows, view.Row{Name: strings.TrimSuffix(m.Name+": "+m.Text, ": "),
				Value: degreeCount(m.needs()) + " in " + m.stage(), Under: true})
		}
	}
	for _, w := range st.Weapons {
		weapons.Rows = append(weapons.Rows, view.Row{Name: w.Name, Value: w.Damage.String()}, view.Row{Name: w.traits(h), Under: true})
	}
	for _, p := range st.Spells {
		spells.Rows = append(spells.Rows, view.Row{Name: p.Name, Value: p.Time.String()})
		if about := p.about(); about != "" {
			spells.Rows = append(spells.Rows, view.Row{Name: about, Under: true})
		}
	}
	return slices.DeleteFunc([]view.Section{body, skills, weapons, spells}, func(s view.Section) bool { return len(s.Rows) == 0 })
}

func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

func (w Weapon) traits(h *house) string {
	return dotted(w.skill(), when(w.Size != "", w.Size+" size"), when(w.Heavy, "heavy"), when(w.Polearm, "polearm"),
		when(w.shoots(), "up to "+string(w.longest(h))), when(w.Stowed, "stowed"), fmt.Sprintf("%d AP to ready", h.readyCost(w)))
}

func (p Spell) about() string {
	return dotted(p.Skill, when(p.harms(), p.Damage.String()+" damage"), p.Effect)
}

// Card does not tell players, before the fight, who has been fooled.
func (*rules) Card(v *game.Viewer, c *game.Combatant, card *view.Card) {
	st, f := statsOf(c), fighterOf(v.State, c.ID)
	badge := func(shown bool, tone view.Tone, text string) {
		if shown && c.Out == "" {
			card.Badges = append(card.Badges, view.Badge{Text: text, Tone: tone})
		}
	}
	card.Gauges = append(card.Gauges, view.Gauge{Name: "HP", Value: st.left(), Max: st.HP, Style: view.Bar, Tone: view.Green})
	if keepsMorale(v.State, c) {
		card.Gauges = append(card.Gauges,
			view.Gauge{Name: "Strain", Value: st.Strain, Max: st.Stability, Style: view.Bar, Tone: view.Violet},
			view.Gauge{Name: "Blows", Value: f.Blows, Max: st.Stability, Style: view.Bar, Tone: view.Red})
	}
	setup := v.Fight.Phase == view.Setup
	badge(f.Unaware && (!v.Players || !setup), view.Violet, "Unaware")
	for _, how := range f.Stances {
		badge(setup && v.Knows(c), view.Blue, view.Capital(how))
	}
	if f.Task != nil {
		badge(true, view.Violet, f.Task.badge(v.Knows(c)))
	}
	badge(f.Aim.Paid > 0, view.Gold, f.Aim.badge(v.State, c))
	for _, w := range st.Weapons {
		state := f.Weapons[w.Name]
		badge(state != inHand && (state != stowed || v.Knows(c)), view.Gold, w.Name+" "+string(state))
	}
	badge(st.Morale != "" && !v.Players, view.Neutral, st.Morale)
}

// Values are HP, the two tracks of Stability, and the numbers of the stat block.
func (*rules) Values(s *game.State, c *game.Combatant) []game.Value {
	st, secret := statsOf(c), !s.View(true).Exact(c)
	values := []game.Value{{Name: "HP", Now: st.left(), Max: st.HP, Track: true, Secret: secret,
		Set: func(t *game.Table, c *game.Combatant, n int) { setHP(t, c, n, nil) }}}
	if keepsMorale(s, c) {
		values = append(values,
			game.Value{Name: "Strain", Now: st.Strain, Max: st.Stability, Track: true, Fills: true, Secret: secret, Set: setStrain},
			game.Value{Name: "Blows", Now: fighterOf(s, c.ID).Blows, Max: st.Stability, Track: true, Fills: true, Secret: secret, Set: setBlows})
	}
	number := func(name string, now, low, high int, set func(st *Stats, n int)) {
		values = append(values, game.Value{Name: name, Now: now, Min: low, Max: high, Secret: true,
			Set: func(_ *game.Table, c *game.Combatant, n int) { set(statsOf(c), n) }})
	}
	number("Max HP", st.HP, 1, maxHP, func(st *Stats, n int) { st.HP, st.Wounds = n, n-min(n, st.left()) })
	number("Stability", st.Stability, 0, maxLevel, func(st *Stats, n int) { st.Stability, st.Strain = n, min(n, st.Strain) })
	number("Nerve", cmp.Or(st.Nerve, houseOf(s).Nerve), 1, maxLevel, func(st *Stats, n int) { st.Nerve = n })
	number("Passive", st.passive(houseOf(s)), 1, 199, func(st *Stats, n int) { st.Armor.Passive = n })
	number("Absorption", st.Armor.Absorption, 0, 999, func(st *Stats, n int) {
		st.Armor.Passive, st.Armor.Absorption = st.passive(houseOf(s)), n
	})
	for i, k := range st.Skills {
		number("Skill "+k.Name, k.Level, -maxLevel, maxLevel, func(st *Stats, n int) { st.Skills[i].Level = n })
	}
	return values
}

// setHP plays out a new HP: down at 0, and up again above it. by may be nil.
func setHP(t *game.Table, c *game.Combatant, hp int, by *game.Combatant) {
	st := statsOf(c)
	wounded := hp < st.left()
	st.Wounds = st.HP - hp
	switch {
	case hp == 0 && c.Out == "":
		t.Log("%s is down.", c)
		t.TakeOut(c, game.Down, by)
	case hp > 0 && !wounded && c.Out == game.Down && !c.Dead:
		c.Out = ""
		t.Log("%s is up again.", c)
	case wounded:
		rulesOf(t.State).suggest(t.State, c, "a wound")
	}
}

// rest gives back all HP and clears all strain.
type rest struct{ who []view.ID }

func (rest) Name() string { return "Rest" }

func (r rest) Check(s *game.State) error {
	if err := s.Present(r.who...); err != nil {
		return err
	}
	if s.Fight.Phase == view.Fighting {
		return game.Refuse("nobody rests in the middle of a fight")
	}
	return nil
}

func (r rest) Apply(t *game.Table) {
	for _, c := range view.Each(r.who, t.Who) {
		t.Log("%s rests.", c).Detail("HP is full, and strain is gone.")
		statsOf(c).Strain = 0
		setHP(t, c, statsOf(c).HP, nil)
	}
}
