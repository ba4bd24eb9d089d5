// Package correction puts a mistake right. It plays the action again with the change, then each later one with the dice
// that it had, and stops at the first that no longer fits.
package correction

import (
	"cmp"
	"slices"
	"strings"

	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// move is an action as it was played, or one of the rolls that the app went on to make by itself.
// Its Before is the table that it was meant for.
type move struct {
	history.Action
	added    bool         // by the correction, for the table as it then stands
	insisted bool         // the GM wants it done, though it was refused
	leftOut  bool         // by the GM
	swap     swap         // of the target, if it is a part of an exchange that now has another
	instead  *game.Result // dice that the GM gave, because its own no longer fit
}

type swap struct{ from, to view.ID }

func (s swap) of(id view.ID) view.ID { return game.Swapped(id, s.from, s.to) }

// with returns the move with another command, forced if its own was.
func (m move) with(cmd game.Command) move {
	if _, forced := m.Command.(game.Force); forced {
		cmd = game.Force{Command: cmd}
	}
	m.Command = cmd
	return m
}

// roll returns the throw of a move that does nothing but answer the roll that was waited for.
func (m move) roll() (throw game.Fall, ok bool) {
	if _, answers := game.Unforced(m.Command).(game.Answer); !answers || len(m.Throws) == 0 {
		return game.Fall{}, false
	}
	return m.Throws[0], true
}

// answering returns the move as one that gives a roll a result.
func (m move) answering(roll *game.Roll, result game.Result) move {
	m.Command = game.AnswerWith(roll, result)
	m.Throws = slices.Concat([]game.Fall{{Roll: *roll, Result: result, Given: true}}, m.Throws[min(1, len(m.Throws)):])
	return m
}

func (m move) opens() bool { return len(m.Before.Fight.Pending) == 0 }

func (m move) closes() bool { return len(m.After.Fight.Pending) == 0 }

// title names a move by its roll, or else by its first line of the log.
func (m move) title(log []view.Entry) string {
	if throw, ok := m.roll(); ok {
		return rollName(m.Before, throw.Roll)
	}
	if m.added || m.Lines.From == m.Lines.To {
		return m.Command.Name()
	}
	return strings.TrimSuffix(log[m.Lines.From].Text, ".")
}

// movesOf gives each roll that the app made by itself a move of its own, so that a modifier can come before it.
func movesOf(actions []*history.Action) ([]move, error) {
	var moves []move
	for _, action := range actions {
		parts, err := split(*action)
		if err != nil {
			return nil, err
		}
		moves = append(moves, parts...)
	}
	return moves, nil
}

func split(action history.Action) ([]move, error) {
	isUnasked := func(t game.Fall) bool { return t.Unasked }
	if !slices.ContainsFunc(action.Throws, isUnasked) {
		return []move{{Action: action}}, nil
	}
	var moves []move
	next, left := move{Action: action}, action.Throws
	for {
		played, logged, err := next.Again(next.Before)
		if err != nil {
			return nil, err
		}
		played.Lines.To = min(played.Lines.From+len(logged), action.Lines.To)
		moves = append(moves, move{Action: played})
		left = left[min(len(left), len(played.Throws)):]
		if len(left) == 0 {
			return moves, nil
		}
		next = move{Action: action}
		next.Before, next.Throws, next.Lines.From, next.Aside = played.After, left, played.Lines.To, false
		next = next.answering(&left[0].Roll, left[0].Result)
	}
}

// involved lists, in order, those whom the step in play is about.
func involved(s *game.State) []view.ID {
	if step, ok := game.Top[game.Step](s); ok {
		return slices.Sorted(slices.Values(step.Involves()))
	}
	return nil
}

// subject lists those whom a move's exchange is between.
func (m move) subject() []view.ID {
	if m.opens() {
		return involved(m.After)
	}
	return involved(m.Before)
}

func nameIn(s *game.State, id view.ID) string {
	if c := s.Who(id); c != nil {
		return c.Title()
	}
	return ""
}

// rollName gives "Fenn's attack roll".
func rollName(s *game.State, roll game.Roll) string {
	name := cmp.Or(roll.Name, "Roll")
	if by := nameIn(s, roll.By); by != "" {
		return by + "'s " + strings.ToLower(name)
	}
	return name
}
