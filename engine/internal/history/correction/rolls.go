package correction

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// rolled is something that a move settled: an action that could have had a modifier, or a throw, or both.
type rolled struct {
	at     int          // the move
	action *game.Action // nil for a throw alone
	throw  int          // among the move's throws; noThrow for an action alone
}

const noThrow = -1

// rolls lists all that was settled in the exchange. Of a long row of exchanges it lists those like the chosen one.
func (s *site) rolls() []rolled {
	var all []rolled
	for at, m := range s.moves[:s.own] {
		if !m.Aside || at == s.chosen {
			all = append(all, settledBy(at, m)...)
		}
	}
	const oneExchange = 4
	if len(all) <= oneExchange {
		return all
	}
	chosen := s.moves[s.chosen] // which may end one exchange, and open the next
	alike := slices.DeleteFunc(slices.Clone(all), func(r rolled) bool {
		subject := s.moves[r.at].subject()
		return !isAmong(subject, chosen.subject()) && !isAmong(subject, involved(chosen.After))
	})
	if len(alike) == 0 { // as in a round of initiative: the chosen one comes first
		own := slices.DeleteFunc(slices.Clone(all), func(r rolled) bool { return r.at != s.chosen })
		return append(own, slices.DeleteFunc(all, func(r rolled) bool { return r.at == s.chosen })...)
	}
	return alike
}

// isAmong lets the one attack roll of an area effect go with the defence of each whom it covers.
func isAmong(some, all []view.ID) bool {
	return len(some) > 0 && !slices.ContainsFunc(some, func(id view.ID) bool { return !slices.Contains(all, id) })
}

func settledBy(at int, m move) []rolled {
	var all []rolled
	for _, action := range closedActions(m.Action) {
		all = append(all, rolled{at: at, action: action, throw: noThrow})
	}
	_, isRoll := m.roll()
	for i, throw := range m.Throws {
		answers := isRoll && i == 0
		switch {
		case len(throw.Dice.Terms) == 0, throw.Given && !answers:
		case answers && len(all) > 0 && (throw.By == all[0].action.Who || throw.By == 0):
			all[0].throw = i
		default:
			all = append(all, rolled{at: at, throw: i})
		}
	}
	return all
}

// closedActions lists those that could still be modified before an action, and no longer after it.
func closedActions(a history.Action) []*game.Action {
	switch game.Unforced(a.Command).(type) {
	case game.Cancel, game.Next, game.End:
		return nil
	}
	var open []*game.Action
	for _, step := range a.After.Fight.Pending {
		if acting, ok := step.(game.Acting); ok {
			open = append(open, acting.Actions()...)
		}
	}
	return slices.DeleteFunc(a.Before.Actions(), func(was *game.Action) bool {
		return slices.ContainsFunc(open, func(now *game.Action) bool {
			sameRole := (was.Kind == game.Attack) == (now.Kind == game.Attack)
			return !now.Spent && sameRole && was.Who == now.Who && was.Target == now.Target
		})
	})
}

// label gives "Fenn's attack", or "Fenn's damage roll".
func (s *site) label(r rolled) string {
	m := s.moves[r.at]
	if r.action == nil {
		return rollName(m.Before, m.Throws[r.throw].Roll)
	}
	who := nameIn(m.Before, r.action.Who)
	switch {
	case r.action.Kind == game.Attack:
		return who + "'s attack"
	case r.action.Kind == game.Defence, r.action.Kind == game.Passive && r.throw == noThrow:
		return who + "'s defence"
	case r.throw != noThrow:
		return who + "'s " + strings.ToLower(m.Throws[r.throw].Name)
	}
	return who + "'s roll"
}

func (s *site) shown(r rolled) view.Rolled {
	m := s.moves[r.at]
	shown, whose := view.Rolled{Label: s.label(r)}, view.ID(0)
	if r.throw != noThrow {
		throw := m.Throws[r.throw]
		shown.Shown, whose = fallen(throw), throw.By
		shown.Retype = func(typed string) (view.Correction, error) { return s.retype(r, typed) }
	}
	if r.action != nil {
		whose = r.action.Who
		shown.Modify = func(typed string) (view.Correction, error) {
			modifier, err := readModifier(typed)
			if err != nil {
				return nil, err
			}
			return s.modify(r, modifier)
		}
	}
	if c := m.Before.Who(whose); c != nil {
		shown.Face = m.Before.View(false).Face(c)
	}
	return shown
}

// tellApart says against whom each of several rolls with the same label was made.
func (s *site) tellApart(shown []view.Rolled) {
	count := map[string]int{}
	for _, r := range shown {
		count[r.Label]++
	}
	for i, r := range s.rolls() {
		if count[shown[i].Label] > 1 && r.action != nil && r.action.Target != 0 {
			shown[i].Label += " against " + nameIn(s.moves[r.at].Before, r.action.Target)
		}
	}
}

// fallen gives "2d10+4 shows 9 8".
func fallen(throw game.Fall) string {
	if len(throw.Faces) == 0 {
		return fmt.Sprintf("%s comes to %d", throw.Dice, throw.Total)
	}
	return fmt.Sprintf("%s shows %s", throw.Fell(), throw.Fell().Show(throw.Faces))
}

func (s *site) retype(r rolled, typed string) (view.Correction, error) {
	throw := s.moves[r.at].Throws[r.throw]
	result, err := throw.Read(typed)
	if err != nil {
		return nil, err
	}
	throw.Result = result
	p := s.from(r.at, fmt.Sprintf("for %s, %s", s.label(r), fallen(throw)))
	p.moves[0].Throws = slices.Clone(p.moves[0].Throws)
	p.moves[0].Throws[r.throw] = throw
	return p.run(), nil
}

var typedModifier = regexp.MustCompile(`(?i)^(.+?)\s*(steps?)?$`)

// readModifier reads "+2" or "-1 step".
func readModifier(typed string) (game.Modifier, error) {
	if parts := typedModifier.FindStringSubmatch(strings.TrimSpace(typed)); parts != nil {
		if amount, err := strconv.ParseInt(phrase.PlainNumber(parts[1]), 10, 32); err == nil {
			return table.NewModifier("", int(amount), parts[2] != ""), nil
		}
	}
	return game.Modifier{}, fmt.Errorf("%.40q is not a modifier: type one such as +2", typed)
}

func (s *site) modify(r rolled, modifier game.Modifier) (view.Correction, error) {
	m := s.moves[r.at]
	cmd := table.AddModifier(m.Before, r.action.Who, modifier)
	if err := cmd.Check(m.Before); err != nil {
		return nil, err
	}
	p := s.from(r.at, fmt.Sprintf("%s on %s", strings.TrimSpace(modifier.String()), s.label(r)))
	if modifier.Modifies() {
		added := history.Action{Command: cmd, Before: m.Before, At: m.At, Luck: m.Luck}
		p.moves = slices.Insert(p.moves, 0, move{Action: added, added: true})
	}
	return p.run(), nil
}
