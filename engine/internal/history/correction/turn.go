package correction

import (
	"slices"

	"gmscreen/engine/internal/rules/game"
)

// A mob's turn is one turn, whoever holds the marker. With a member more or fewer, it takes another number of
// "Next turn" to get through it.

// sameTurn reports whether it is the turn of one combatant, or of one mob, on both tables.
func sameTurn(was, now *game.State) bool {
	if was.Fight.Now.Turn == now.Fight.Now.Turn {
		return true
	}
	then, active := now.Who(was.Fight.Now.Turn), now.Active()
	return then != nil && active != nil && then.InMobWith(active) && was.Fight.Now.Round == now.Fight.Now.Round
}

func (m move) passesTheMarker() bool {
	switch game.Unforced(m.Command).(type) {
	case game.Next, game.EndMobTurn:
		return true
	}
	return false
}

// endsATurn reports whether the move ended a combatant's turn, or that of a whole mob.
func (m move) endsATurn() bool {
	newRound := m.Before.Fight.Now.Round != m.After.Fight.Now.Round
	return m.Before.Active() != nil && (newRound || !sameTurn(m.Before, m.After))
}

// handsOnInVain reports whether the move passed the marker within a mob, and it is now past that member already or
// has nobody to go to.
func (m move) handsOnInVain(s *game.State) bool {
	if !m.passesTheMarker() || len(m.Before.RestOfMob()) == 0 || m.endsATurn() || !sameTurn(m.Before, s) {
		return false
	}
	holder, rest := m.Before.Fight.Now.Turn, game.IDs(s.RestOfMob())
	return len(rest) == 0 || holder != s.Fight.Now.Turn && !slices.Contains(rest, holder)
}

// endingMobTurn returns a move that ended a mob's turn as one that still does, however many are yet to act.
func (m move) endingMobTurn(s *game.State) move {
	switch {
	case !m.passesTheMarker() || !m.endsATurn():
		return m
	case len(s.RestOfMob()) > 0:
		return m.with(game.EndMobTurn{})
	case len(s.Fight.YetToAct) == 0:
		return m.with(game.NewNext(s))
	}
	return m
}

// endTurnOf ends the turn that a move which is left out would have ended, so that later ones find their own turns.
func (c *Correction) endTurnOf(m move) {
	if c.hitch != nil || !m.endsATurn() || m.After.Fight.Phase != m.Before.Fight.Phase || !sameTurn(m.Before, c.state) {
		return
	}
	m.Command, m.Throws, m.insisted = game.NewNext(c.state), nil, len(c.state.Fight.Pending) > 0
	if c.play(m.endingMobTurn(c.state)) == nil {
		c.leftOut[len(c.leftOut)-1] += " The turn ends there all the same."
	}
}
