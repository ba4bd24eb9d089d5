package freeform

import (
	"cmp"
	"slices"
	"strconv"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// editOffers add to the stat blocks of some combatants, or change what the first of them has in all of them.
func editOffers(v *game.Viewer, all []*game.Combatant) []view.Offer {
	offers := []view.Offer{
		trackForm(v, "Add a track…", all, Track{}).Hinted("such as spell slots"),
		valueForm(v, "Add a value…", all, Value{}).Hinted("such as AC"),
		addRollOffer(v, all).Hinted("such as an attack"),
	}
	st := statsOf(all[0])
	if len(st.Tracks)+len(st.Values)+len(st.Rolls) == 0 {
		return offers
	}
	change := view.Menu("Edit a track, value or roll…", "", func() []view.Offer {
		return slices.Concat(
			view.Each(st.Tracks, func(k Track) view.Offer { return trackForm(v, k.Name, all, k).Hinted(k.figures()) }),
			view.Each(st.Values, func(x Value) view.Offer { return valueForm(v, x.Name, all, x).Hinted(x.Value) }),
			view.Each(st.Rolls, func(r Roll) view.Offer { return rollForm(v, r.Name, all, r).Hinted(r.terms()) }),
			[]view.Offer{view.Menu("Remove one…", "", func() []view.Offer { return eraseOffers(v, all) })},
		)
	})
	return append(offers, change)
}

func eraseOffers(v *game.Viewer, all []*game.Combatant) []view.Offer {
	return view.Each(erasable(all[0]), func(e erase) view.Offer {
		return v.Offer(e.name, "", table.ForEach(game.IDs(all), func(who view.ID) game.Command {
			e.who = who
			return e
		}))
	})
}

// erasable has a command for each track, value and roll of a combatant.
func erasable(c *game.Combatant) (all []erase) {
	st := statsOf(c)
	for _, name := range append(view.Each(st.Tracks, Track.name), view.Each(st.Values, Value.name)...) {
		all = append(all, erase{who: c.ID, name: name})
	}
	for _, roll := range st.Rolls {
		all = append(all, erase{who: c.ID, name: roll.Name, isRoll: true})
	}
	return all
}

var (
	countings  = []string{down, up}
	refillings = []string{atRest, eachFight, eachTurn, never}
	ranges     = []string{string(game.Melee), string(game.Ranged)}
)

// unlessUsual leaves out the usual choice, as a stat block does.
func unlessUsual(choice, usual string) string {
	if choice == usual {
		return ""
	}
	return choice
}

func newName(typed string) string { return view.Capital(game.Tidy(typed)) }

// trackForm adds a track, or changes one that has a name.
func trackForm(v *game.Viewer, label string, all []*game.Combatant, k Track) view.Offer {
	maximum := view.Field{ID: "max", Label: "Maximum", Example: "3"}
	if k.Max > 0 {
		maximum.Value = strconv.Itoa(k.Max)
	}
	fields := []view.Field{
		{ID: "name", Label: "Track", Value: k.Name, Example: "Spell slots"},
		maximum,
		{ID: "counts", Label: "Counts", Value: cmp.Or(k.Counts, down), Choices: countings},
		{ID: "refills", Label: "Refills with each", Value: k.refills(), Choices: refillings},
	}
	return v.Ask(label, "", fields, func(a *game.Args) game.Command {
		track := Track{
			Name:    newName(a.Text("name")),
			Max:     a.Int("max"),
			Counts:  unlessUsual(countings[a.Choice("counts")], down),
			Refills: unlessUsual(refillings[a.Choice("refills")], atRest),
		}
		return table.ForEach(game.IDs(all), func(who view.ID) game.Command {
			return putTrack{who: who, was: k.Name, track: track}
		})
	})
}

func valueForm(v *game.Viewer, label string, all []*game.Combatant, old Value) view.Offer {
	fields := []view.Field{
		{ID: "name", Label: "Value", Value: old.Name, Example: "AC"},
		{ID: "value", Label: "A number or a few words", Value: old.Value, Example: "15"},
	}
	return v.Ask(label, "", fields, func(a *game.Args) game.Command {
		value := Value{Name: valueName(a.State, a.Text("name")), Value: game.Tidy(a.Text("value"))}
		if old.Name != "" { // so that its spelling can be changed
			value.Name = newName(a.Text("name"))
		}
		return table.ForEach(game.IDs(all), func(who view.ID) game.Command {
			return putValue{who: who, was: old.Name, value: value}
		})
	})
}

func addRollOffer(v *game.Viewer, all []*game.Combatant) view.Offer {
	return rollForm(v, "Add a roll…", all, Roll{})
}

func rollForm(v *game.Viewer, label string, all []*game.Combatant, old Roll) view.Offer {
	fields := []view.Field{
		{ID: "name", Label: "Roll", Value: old.Name, Example: "Sword"},
		{ID: "DICE", Label: "Dice", Value: written(old.Dice), Example: "d20+4"},
		{ID: "VALUE", Label: "Against a target's value, if any", Value: old.Against, Example: "AC"},
		{ID: "DAMAGE", Label: "Damage, if any", Value: written(old.Damage), Example: "d8+2"},
	}
	if hasMap(v.State) {
		reach := string(cmp.Or(old.Range, game.Melee))
		fields = append(fields, view.Field{ID: "range", Label: "Range", Value: reach, Choices: ranges})
	}
	return v.Ask(label, "", fields, func(a *game.Args) game.Command {
		roll := readRoll(a, "name")
		roll.Range = old.Range
		if isNewAttack := old.Name == "" && roll.hasDice() && roll.harms(); isNewAttack && knowsArmour(a.State) {
			roll.Against = cmp.Or(roll.Against, armourName)
		}
		if a.Has("range") {
			roll.Range = game.Range(unlessUsual(ranges[a.Choice("range")], string(game.Melee)))
		}
		return table.ForEach(game.IDs(all), func(who view.ID) game.Command {
			return putRoll{who: who, was: old.Name, roll: roll}
		})
	})
}

// written is empty for no dice and no number.
func written(expr dice.Expr) string {
	if len(expr.Terms) == 0 && expr.Bonus == 0 {
		return ""
	}
	return expr.String()
}

// readRoll reads the slots DICE, VALUE and DAMAGE of a typed line or a form.
func readRoll(a *game.Args, nameSlot string) Roll {
	roll := Roll{Name: newName(a.Text(nameSlot)), Against: valueName(a.State, a.Text("VALUE"))}
	if a.Has("DICE") {
		roll.Dice = a.Amount("DICE")
	}
	if a.Has("DAMAGE") {
		roll.Damage = a.Dice("DAMAGE")
	}
	return roll
}
