package tactical

import (
	"strconv"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Guide implements game.Guided.
func (st *Stats) Guide(_ *game.Character, rules, _ game.House) game.Guide {
	h := rules.(*house)
	return game.Guide{
		Carried: []string{"hp_lost", "strain"},
		Wide:    []string{"weapons.leaves", "spells.leaves"},
		Words:   []string{"weapons.skill", "spells.skill"},
		Labels: map[string]string{
			"manoeuvres.in":     "Used in",
			"manoeuvres.leaves": "Leaves the condition",
			"weapons.stowed":    "Starts stowed",
			"stability":         "Stability (0: no morale)",
		},
		Asides: map[string]view.Badge{
			"skills": {Text: "The rules ask for Intuition, Wariness, Stealth, Armor, Dodge"},
		},
		Headings: map[string]string{"hp": "Body and nerve", "morale": "What keeps them fighting", "hp_lost": "Wounds"},
		Usual: map[string]string{
			"nerve":          strconv.Itoa(h.Nerve),
			"armor.passive":  strconv.Itoa(st.passive(h)),
			"weapons.size":   "arm",
			"weapons.skill":  "its name",
			"weapons.damage": "such as d8+1",
			"weapons.leaves": "a condition, such as Prone or Dazed -1 for 2 rounds",
			"spells.leaves":  "a condition, such as Prone or Dazed -1 for 2 rounds",
			"spells.skill":   "its name",
			"spells.time":    "such as 2 AP",
		},
	}
}
