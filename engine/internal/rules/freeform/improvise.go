package freeform

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

var _ game.Improvising = (*rules)(nil)

// How the app spells what most games have.
const (
	hitPointsName  = "HP"
	armourName     = "AC"
	initiativeName = "initiative"
	attackName     = "Attack"
)

// The ways in which people name those things.
var (
	hitPoints  = labels{hitPointsName, "hps", "hit points", "hitpoints", "max HP", "health"}
	armour     = labels{armourName, "armour class", "armor class"}
	initiative = labels{initiativeName, "init", "ini"}
	toHit      = labels{attackName, "to hit", "atk"}
	damage     = labels{"damage", "dmg"}
)

// commonLabels are nobody's name, though they can end one.
var commonLabels = labels{
	"slots", "spell slots", "spells", "mana", "mp", "ki", "rage", "luck", "stress", "sanity", "ammo", "level", "armour",
	"armor", "defence", "defense", "morale", "perception", "passive perception",
	"arrows", "bolts", "potions", "gold", "xp", "cr", "dc", "save", "temp hp", "move", "parry", "toughness", "will",
	"str", "dex", "con", "int", "wis", "cha",
}

// Example implements game.Improvising.
func (*rules) Example() string { return "Thorin 45, or 3 goblin 7 AC 15" }

// Improvise implements game.Improvising. It reads a name, the size of the vital track, and then any values, tracks and
// rolls with their names: "Thorin 45", or "goblin, 7 HP, AC 15, initiative +2, knife +4 d6+2".
func (*rules) Improvise(s *game.State, typed string, several bool) (_ *game.Character, reading string, _ error) {
	known := knownLabels(s)
	name, rest := known.cutName(typed)
	if err := game.CheckName("combatant", name); err != nil {
		return nil, "", err
	}
	entries, ok := known.entries(rest)
	if !ok {
		return nil, "", errors.New(`write it as in Thorin 45 AC 17, and a name with a number as in "Guard 2" 11`)
	}
	c := startFrom(s, name, several && !nameInQuotes.MatchString(typed))
	d := draft{Stats: c.Stats.(*Stats), name: name, state: s, known: known}
	for len(entries) > 0 {
		taken, err := d.take(entries)
		if err != nil {
			return nil, "", err
		}
		entries = entries[taken:]
	}
	return c, d.reading(), nil
}

// knownLabels adds the names of the tracks and values in this campaign to those of most games.
func knownLabels(s *game.State) labels {
	known := slices.Concat(hitPoints, armour, initiative, toHit, damage, labels{"speed"})
	known = append(known, view.Each(houseOf(s).Tracks, Track.name)...)
	for _, c := range s.Fight.Combatants {
		st := statsOf(c)
		for _, name := range append(view.Each(st.Tracks, Track.name), view.Each(st.Values, Value.name)...) {
			if !slices.Contains(known, name) {
				known = append(known, name)
			}
		}
	}
	return known
}

// startFrom copies the stat block of just that name, or else starts one with the campaign's usual tracks.
func startFrom(s *game.State, name string, several bool) *game.Character {
	names := []string{name}
	if several {
		names = append(names, phrase.OneOf(name))
	}
	for _, candidate := range s.Candidates() {
		if labels(names).has(candidate.Name) {
			return game.Copy(candidate.Character)
		}
	}
	stats := &Stats{Tracks: slices.Clone(houseOf(s).Tracks)}
	return &game.Character{Name: view.Capital(names[len(names)-1]), Stats: stats}
}

func knowsArmour(s *game.State) bool { return knownValue(s, armourName) != "" }

// knownValue is how a value of someone at the table is spelled, or empty.
func knownValue(s *game.State, name string) string {
	for _, c := range s.Fight.Combatants {
		if at := placeOf(statsOf(c).Values, name); at >= 0 {
			return statsOf(c).Values[at].Name
		}
	}
	return ""
}

// valueName spells a typed name as the table does already. Two letters are taken for initials, as in AC.
func valueName(s *game.State, typed string) string {
	typed = game.Tidy(typed)
	if len(typed) == 2 {
		typed = strings.ToUpper(typed)
	}
	return cmp.Or(knownValue(s, typed), view.Capital(typed))
}
