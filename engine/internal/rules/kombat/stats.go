package kombat

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

const (
	usualBonus = 10
	maxHealth  = 9999
)

// Stats is a stat block of Kombat.
type Stats struct {
	Health int      `yaml:"health,omitempty" range:"1,9999"` // 0 is the house rules' number
	Skills []Skill  `yaml:"skills,omitempty,pairs"`
	Moves  []Move   `yaml:"moves,omitempty"`
	Shame  int      `yaml:"shame,omitempty" range:"0,99"` // challenges declined
	Record []string `yaml:"record,omitempty"`             // how past matches ended
}

// Skill adds its bonus to a roll that it fits.
type Skill struct {
	Name  string `yaml:"name,need,short"`
	Bonus int    `yaml:"bonus,omitempty" range:"1,99"` // 0 is the usual +10
	Extra string `yaml:",extra"`
}

// Move is a special move.
type Move struct {
	Name        string `yaml:"name,need,short"`
	Description string `yaml:"description,omitempty"`
	Enhanced    string `yaml:"enhanced,omitempty"`                     // what else happens when it lands Enhanced
	Damage      *int   `yaml:"enhanced_damage,omitempty" range:"0,99"` // nil is the house rules' number
	Extra       string `yaml:",extra"`
}

func statsOf(c *game.Combatant) *Stats { return c.Stats.(*Stats) }

func (k Skill) modifier() game.Modifier {
	return game.Modifier{Name: k.Name, Points: cmp.Or(k.Bonus, usualBonus)}
}

func (m Move) extraDamage(h *house) int {
	if m.Damage != nil {
		return *m.Damage
	}
	return h.Damage.Enhanced
}

func (st *Stats) fullHealth(h *house) int { return max(1, cmp.Or(st.Health, h.Health)) }

func (st *Stats) skillNames() []string {
	return view.Each(st.Skills, func(k Skill) string { return k.Name })
}

func (st *Stats) moveNames() []string {
	return view.Each(st.Moves, func(m Move) string { return m.Name })
}

func (st *Stats) skill(name string) *Skill {
	if at := slices.Index(st.skillNames(), name); at >= 0 {
		return &st.Skills[at]
	}
	return nil
}

func (st *Stats) move(name string) *Move {
	if at := slices.Index(st.moveNames(), name); at >= 0 {
		return &st.Moves[at]
	}
	return nil
}

// System implements game.Stats.
func (*Stats) System() *game.System { return System }

// Check implements game.Stats.
func (st *Stats) Check(r *yamlio.Reader, _ *game.Character, _ game.House) {
	game.CheckNames(r, "skill", st.Skills, func(k *Skill) *string { return &k.Name })
	game.CheckNames(r, "special move", st.Moves, func(m *Move) *string { return &m.Name })
}

// Summary implements game.Stats.
func (st *Stats) Summary() string {
	moves := english.Plural(len(st.Moves), "move", "")
	if st.Health == 0 {
		return moves
	}
	return fmt.Sprintf("%d health · %s", st.Health, moves)
}

// Sheet implements game.Stats.
func (st *Stats) Sheet(c *game.Character, rules game.House) []view.Section {
	h := rules.(*house)
	body := view.Section{Title: "Body", Rows: []view.Row{{Name: "Health", Value: fmt.Sprint(st.fullHealth(h))}}}
	for _, injury := range c.Injuries {
		body.Rows = append(body.Rows, view.Row{Name: injury, Value: "injury"})
	}
	skills := view.Section{Title: "Skills", Rows: view.Each(st.Skills, func(k Skill) view.Row {
		return view.Row{Name: k.Name, Value: fmt.Sprintf("%+d", k.modifier().Points)}
	})}
	moves := view.Section{Title: "Special moves"}
	for _, m := range st.Moves {
		moves.Rows = append(moves.Rows, view.Row{Name: m.Name})
		if m.Description != "" {
			moves.Rows = append(moves.Rows, view.Row{Name: m.Description, Under: true})
		}
		moves.Rows = append(moves.Rows, view.Row{Name: "Enhanced: " + cmp.Or(m.Enhanced, "it hits harder."),
			Value: fmt.Sprintf("%+d damage", m.extraDamage(h)), Under: true})
	}
	record := view.Section{Title: "Record", Rows: view.Each(st.Record, func(line string) view.Row { return view.Row{Name: line} })}
	if st.Shame > 0 {
		record.Rows = append(record.Rows, view.Row{Name: "Shame", Value: fmt.Sprint(st.Shame)})
	}
	return slices.DeleteFunc([]view.Section{body, skills, moves, record}, func(s view.Section) bool { return len(s.Rows) == 0 })
}
