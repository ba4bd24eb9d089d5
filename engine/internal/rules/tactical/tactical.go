// Package tactical plays the action-point system: opposed challenges on a ladder
// of dice, with AP to spend, zones to cross and opponents to engage.
package tactical

import (
	"cmp"
	"slices"

	"gmscreen/engine/internal/rules/ap"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

const id = "tactical"

// System describes the action-point system.
var System = &game.System{
	ID:       id,
	Name:     "Tactical (action points)",
	Home:     []*game.AidKind{ap.Kind, zones.Kind},
	NewStats: func() game.Stats { return &Stats{} },
	NewHouse: func() game.House { return &house{} },
	NewRules: func() game.Rules { return &rules{} },
	Steps: map[string]func() game.Step{
		"scouting":   func() game.Step { return &scouting{} },
		"initiative": func() game.Step { return &initiative{} },
		"exchange":   func() game.Step { return &exchange{} },
		"blast":      func() game.Step { return &blast{} },
		"opening":    func() game.Step { return &opening{} },
		"effort":     func() game.Step { return &effort{} },
		"trial":      func() game.Step { return &trial{} },
		"row":        func() game.Step { return &row{} },
		"broken":     func() game.Step { return &broken{} },
	},
	Verbs:       verbs,
	OddsExample: "2d10+4 2d8+2",
	Odds:        oddsTable,
}

// rules is what a tactical fight remembers between actions.
type rules struct {
	game.Idle `yaml:"-"`
	Fighters  map[view.ID]*fighter `yaml:"fighters,omitempty"`
	Scouted   bool                 `yaml:"scouted,omitempty"`
	Last      *exchange            `yaml:"last_exchange,omitempty"` // stays on show until something else is done
	Suggested []blow               `yaml:"suggested_blows,omitempty,flow"`
}

var (
	_ game.Sidelining = (*rules)(nil)
	_ game.Striking   = (*rules)(nil)
	_ game.Engaging   = (*rules)(nil)
	_ game.Revising   = (*rules)(nil)
	_ game.Creditor   = (*rules)(nil)
	_ game.Copier     = (*rules)(nil)
)

// fighter is what holds of a combatant for one fight only.
type fighter struct {
	Stances []stance `yaml:"stances,omitempty" oneof:"hiding,on guard,hurrying"`
	Unaware bool     `yaml:"unaware,omitempty"`
	Stirred bool     `yaml:"hurt_while_unaware,omitempty"`
	// Concealed is off the player screen by hiding, and not by the GM's word.
	Concealed  bool                 `yaml:"concealed,omitempty"`
	Initiative *standing            `yaml:"initiative,omitempty"` // nil until they have a place in the order
	Weapons    map[string]readiness `yaml:"weapons,omitempty" oneof:"stowed,unloaded,off balance,dropped,set"`
	Aim        aim                  `yaml:"aim,omitempty"`
	Task       *task                `yaml:"busy_with,omitempty"`
	Blows      int                  `yaml:"blows,omitempty"`
}

func rulesOf(s *game.State) *rules { return s.Fight.Rules.(*rules) }

// fighterOf gives a blank for anyone whom a hand-edited file left out, and changes nothing.
func fighterOf(s *game.State, who view.ID) fighter {
	if f := rulesOf(s).Fighters[who]; f != nil {
		return *f
	}
	return fighter{}
}

// edit returns a combatant's fighter for a command to change.
func edit(t *game.Transaction, who view.ID) *fighter {
	r := rulesOf(t.State)
	if r.Fighters == nil {
		r.Fighters = map[view.ID]*fighter{}
	}
	if r.Fighters[who] == nil {
		r.Fighters[who] = &fighter{}
	}
	return r.Fighters[who]
}

func (*rules) System() *game.System { return System }

func (*rules) Rates(s *game.State) game.Rates { return houseOf(s).Rates }

// TakesPart counts the unaware too: they have no turn, but their side has not lost.
func (*rules) TakesPart(*game.State, *game.Combatant) bool { return true }

func (*rules) Joined(t *game.Transaction, c *game.Combatant) {
	for _, w := range statsOf(c).Weapons {
		if w.Stowed {
			edit(t, c.ID).leave(w.Name, stowed)
		}
	}
	if statsOf(c).left() == 0 {
		c.Out = game.Down
		t.Log("%s is still down, and needs rest.", c)
	}
	// Any later newcomer rolls as the next round starts.
	if in, rolling := game.Top[*initiative](t.State); rolling && c.Out == "" {
		in.ask(t, c)
	}
}

func (r *rules) Left(t *game.Transaction, c *game.Combatant) {
	r.forget(t, c)
	delete(r.Fighters, c.ID)
	if r.Last != nil && slices.Contains(r.Last.Involves(), c.ID) {
		r.Last = nil
	}
}

func (r *rules) TakenOut(t *game.Transaction, c, _ *game.Combatant) {
	r.forget(t, c)
	r.suggestToAllies(t, c)
}

// forget drops what waits on a combatant who is no longer in the fight.
func (r *rules) forget(t *game.Transaction, c *game.Combatant) {
	r.Suggested = slices.DeleteFunc(r.Suggested, func(b blow) bool { return b.Who == c.ID })
	f := edit(t, c.ID)
	f.Task, f.Aim = nil, aim{}
	for _, step := range t.Fight.Pending {
		if round, ok := step.(interface{ excuse(view.ID) }); ok {
			round.excuse(c.ID)
		}
	}
}

func (r *rules) TurnStarted(t *game.Transaction, _ *game.Combatant) {
	r.Last = nil
	r.lapseBlows(t)
}

func (r *rules) Ended(*game.Transaction) { r.Fighters, r.Last, r.Suggested = nil, nil, nil }

// canAct says why a combatant cannot start an action. Held AP can be used between the actions of others, so no turn is
// needed.
func canAct(s *game.State, who view.ID) error {
	return cmp.Or(s.Running(), s.Settled(), s.InFight(who))
}

// Allow keeps the unaware from acting, and the busy from starting something else.
func (*rules) Allow(s *game.State, a *game.Action) error {
	switch f := fighterOf(s, a.Who); {
	case f.Unaware:
		return game.Refuse("%s is unaware, and can only roll saves", s.Who(a.Who).Title())
	case f.Task != nil && a.Cost > 0 && a.Kind != game.Defence:
		return game.Refuse("%s is busy with %s: stop that first", s.Who(a.Who).Title(), f.Task.Name)
	}
	return nil
}
