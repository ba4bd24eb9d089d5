package correction

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// A command means what it did only on a table like the one that it was given at: "Next turn" ends somebody's turn, and
// dice answer one roll. The functions here tell whether the table is still like that.

// isAbout reports whether a step is the one that the move was made in, with the old target or with the new.
func (m move) isAbout(step game.Step) bool {
	old, ok := game.Top[game.Step](m.Before)
	if !ok || reflect.TypeOf(old) != reflect.TypeOf(step) {
		return false
	}
	const pair = 2 // a step for a whole crowd is the same step when one of them has fallen
	was, now := involved(m.Before), slices.Sorted(slices.Values(step.Involves()))
	swapped := slices.Sorted(slices.Values(view.Each(was, m.swap.of)))
	return len(was) > pair || slices.Equal(was, now) || slices.Equal(swapped, now)
}

// inItsStep reports whether the step in play is the move's own, or there is none and was none.
func (m move) inItsStep(s *game.State) bool {
	if step, ok := game.Top[game.Step](s); ok {
		return m.isAbout(step) || m.sharesItsRoll(s)
	}
	return m.opens()
}

// isOrphan reports whether the step that the move was made in is gone.
func (m move) isOrphan(s *game.State) bool {
	return !m.opens() && !slices.ContainsFunc(s.Fight.Pending, m.isAbout)
}

// meetsItsRoll reports whether the table waits for the roll that it waited for when the move was made, or for none.
func (m move) meetsItsRoll(s *game.State) bool {
	was, now := m.Before.Waiting(), s.Waiting()
	if was == nil || now == nil {
		return was == now
	}
	return was.Name == now.Name && (was.By == now.By || m.swap.of(was.By) == now.By || m.sharesItsRoll(s))
}

// sharesItsRoll reports whether the roll that is waited for is a mob's, as the move's was, whoever now throws it.
func (m move) sharesItsRoll(s *game.State) bool {
	was, now := m.Before.Waiting(), s.Waiting()
	if was == nil || now == nil || was.Name != now.Name {
		return false
	}
	return slices.ContainsFunc(was.Serves, func(id view.ID) bool { return slices.Contains(now.Serves, id) })
}

// lasts reports whether the move is a choice that holds for the step in play as well as for its own.
func (m move) lasts(s *game.State) bool {
	choice, ok := game.Unforced(m.Command).(game.Lasting)
	return ok && choice.Lasts(m.Before, s)
}

// wasForFallenOfMob reports whether the move's step involved one of a mob who is now out.
func (m move) wasForFallenOfMob(s *game.State) bool {
	return slices.ContainsFunc(involved(m.Before), func(id view.ID) bool {
		c := s.Who(id)
		return c != nil && c.Mob != 0 && c.Out != ""
	})
}

func (m move) findsItsPlace(s *game.State) bool { return m.inItsStep(s) && m.meetsItsRoll(s) }

// transferred returns a choice that was made for the old target as one for the new.
func (m move) transferred(s *game.State) (move, error) {
	choice, ok := game.Unforced(m.Command).(game.Transferable)
	stillInIt := slices.Contains(involved(s), m.swap.from) // as the old target is, when they react
	if !ok || m.swap == (swap{}) || stillInIt {
		return m, nil
	}
	cmd, err := choice.Transferred(s, m.swap.from, m.swap.to)
	if err != nil {
		return m, err
	}
	return m.with(cmd), nil
}

// objection says why a move, which has found its place, should not be done now.
func (m move) objection(s *game.State) error {
	cmd := game.Unforced(m.Command)
	err := cmd.Check(s.At(m.At))
	_, forced := m.Command.(game.Force)
	switch {
	case err != nil && !view.Forcible(err):
		return err
	case !sameTurn(m.Before, s):
		return otherTurn(m.Before, s)
	case m.insisted:
		return nil
	case forced && errors.Is(cmd.Check(m.Before.At(m.At)), err): // the GM overrode this very refusal
	case err != nil:
		return err
	}
	if _, ends := cmd.(game.End); ends && m.Before.Decided() && !s.Decided() {
		return view.Refusal("more than one side is now left standing")
	}
	return nil
}

func otherTurn(was, now *game.State) error {
	whose := func(s *game.State) string {
		if c := s.Active(); c != nil {
			return c.Title() + "'s"
		}
		return "nobody's"
	}
	return fmt.Errorf("that was on %s turn, and it is now %s", whose(was), whose(now))
}

// outOfPlace says why a move has not found its place.
func (m move) outOfPlace(s *game.State) error {
	if m.isOrphan(s) || len(s.Fight.Pending) == 0 {
		return errors.New("what it was a part of no longer happens")
	}
	if err := game.Unforced(m.Command).Check(s.At(m.At)); m.inItsStep(s) && err != nil {
		return err
	}
	return fmt.Errorf("something else now comes first (%s)", awaited(s))
}

// awaited says what the table waits for.
func awaited(s *game.State) string {
	if roll := s.Waiting(); roll != nil {
		return rollName(s, *roll)
	}
	return table.Tray(s.View(false)).Prompt
}
