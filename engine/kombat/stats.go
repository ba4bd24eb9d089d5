package kombat

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/game"
	"gmscreen/engine/internal/yamlio"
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
	return game.Each(st.Skills, func(k Skill) string { return k.Name })
}

func (st *Stats) moveNames() []string {
	return game.Each(st.Moves, func(m Move) string { return m.Name })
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
func (st *Stats) Sheet(c *game.Character, rules game.House) []game.Section {
	h := rules.(*house)
	body := game.Section{Title: "Body", Rows: []game.Row{{Name: "Health", Value: fmt.Sprint(st.fullHealth(h))}}}
	for _, injury := range c.Injuries {
		body.Rows = append(body.Rows, game.Row{Name: injury, Value: "injury"})
	}
	skills := game.Section{Title: "Skills", Rows: game.Each(st.Skills, func(k Skill) game.Row {
		return game.Row{Name: k.Name, Value: fmt.Sprintf("%+d", k.modifier().Points)}
	})}
	moves := game.Section{Title: "Special moves"}
	for _, m := range st.Moves {
		moves.Rows = append(moves.Rows, game.Row{Name: m.Name})
		if m.Description != "" {
			moves.Rows = append(moves.Rows, game.Row{Name: m.Description, Under: true})
		}
		moves.Rows = append(moves.Rows, game.Row{Name: "Enhanced: " + cmp.Or(m.Enhanced, "it hits harder."),
			Value: fmt.Sprintf("%+d damage", m.extraDamage(h)), Under: true})
	}
	record := game.Section{Title: "Record", Rows: game.Each(st.Record, func(line string) game.Row { return game.Row{Name: line} })}
	if st.Shame > 0 {
		record.Rows = append(record.Rows, game.Row{Name: "Shame", Value: fmt.Sprint(st.Shame)})
	}
	return slices.DeleteFunc([]game.Section{body, skills, moves, record}, func(s game.Section) bool { return len(s.Rows) == 0 })
}
