package correction

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Corrector works out corrections for a campaign's history as it stands, with the dice that the app rolls.
type Corrector struct {
	History *history.History
	Dice    *rand.Rand
}

// plan is what a correction is to play.
type plan struct {
	Corrector
	present *game.State // for which it holds
	title   string
	kept    *history.Action // the last that is not played again
	moves   []move
}

// editing returns the plan with its moves in a new list.
func (p plan) editing() plan {
	p.moves = slices.Clone(p.moves)
	return p
}

// Correction implements view.Correction.
type Correction struct {
	plan
	state   *game.State
	again   []history.Replayed
	leftOut []string
	hitch   *view.Hitch
}

// Name implements view.Command.
func (*Correction) Name() string { return "Correction" }

// run plays the plan. After a hitch it goes on with nothing but the notes and the prep.
func (p plan) run() *Correction {
	c := &Correction{plan: p, state: p.moves[0].Before}
	for at, m := range p.moves {
		switch {
		case m.leftOut:
			c.leaveOut(m, "you left it out")
			c.endTurnOf(m)
		case c.hitch == nil:
			c.hitch = c.try(at)
			if c.hitch != nil {
				c.hitch.Later = countPlay(p.moves[at:])
			}
		case m.Aside:
			if err := c.play(m); err != nil {
				c.leaveOut(m, err.Error())
			}
		}
	}
	return c
}

func countPlay(moves []move) int {
	count := 0
	for _, m := range moves {
		if !m.Aside && !m.leftOut && !m.added && !isRemark(m.Command) {
			count++
		}
	}
	return count
}

func (c *Correction) leaveOut(m move, why string) {
	c.leftOut = append(c.leftOut, fmt.Sprintf("%s: %s.", m.title(c.History.Log()), why))
}

func (c *Correction) play(m move) error {
	if m.insisted {
		m.Command = game.Force{Command: game.Unforced(m.Command)}
	}
	action, logged, err := m.Again(c.state)
	if err == nil {
		c.state, c.again = action.After, append(c.again, history.Replayed{Action: action, Log: logged})
	}
	return err
}

// try plays a move, or passes over one that is no longer needed, or says why it does not fit.
func (c *Correction) try(at int) *view.Hitch {
	m := c.moves[at]
	if m.Aside || m.added || isRemark(m.Command) {
		return c.hitchAt(at, c.play(m))
	}
	if !m.findsItsPlace(c.state) && !m.lasts(c.state) {
		return c.tryOutOfPlace(at)
	}
	if throw, ok := m.roll(); ok {
		return c.tryRoll(at, throw)
	}
	if m.handsOnInVain(c.state) {
		c.leaveOut(m, "it is no longer needed")
		return nil
	}
	m, err := m.endingMobTurn(c.state).transferred(c.state)
	if err == nil {
		err = m.objection(c.state)
	}
	if err == nil {
		err = c.play(m)
	}
	return c.hitchAt(at, err)
}

func (c *Correction) tryOutOfPlace(at int) *view.Hitch {
	m, waiting := c.moves[at], c.state.Waiting()
	_, isRoll := m.roll()
	_, declines := game.Unforced(m.Command).(game.Cancel)
	switch {
	case (isRoll || declines || m.wasForFallenOfMob(c.state)) && m.isOrphan(c.state), isRoll && c.isAnsweredAfter(at):
		c.leaveOut(m, "it is no longer needed")
		return nil
	case waiting != nil && !m.isOrphan(c.state) && !c.isAnsweredAfter(at):
		return c.askForRoll(at, waiting)
	}
	return c.hitchAt(at, m.outOfPlace(c.state))
}

// isAnsweredAfter reports whether a later move of the same exchange has the dice that are waited for.
func (c *Correction) isAnsweredAfter(at int) bool {
	for _, m := range c.moves[at+1:] {
		if m.opens() {
			break
		}
		if _, isRoll := m.roll(); isRoll && !m.added && !m.leftOut && m.findsItsPlace(c.state) {
			return true
		}
	}
	return false
}

func (c *Correction) tryRoll(at int, throw game.Fall) *view.Hitch {
	m, waiting := c.moves[at], c.state.Waiting()
	if m.instead != nil {
		return c.hitchAt(at, c.play(m.answering(waiting, *m.instead)))
	}
	result, fits := throw.For(*waiting)
	switch {
	case c.state.ThrowsRealDice(waiting.By) && c.state.AppRollsFor(throw.By):
		return c.askPlayer(at, waiting)
	case m.Before.DueUnasked() && c.state.AppRollsFor(waiting.By) && !c.state.DueUnasked() && !m.insisted:
		return c.hitchAt(at, view.Refusal("there is now something to choose before the app rolls it"))
	case !fits:
		return c.askForOtherDice(at, throw, waiting)
	}
	return c.hitchAt(at, c.play(m.answering(waiting, result)))
}

// hitchAt returns nil for no error.
func (c *Correction) hitchAt(at int, err error) *view.Hitch {
	if err == nil {
		return nil
	}
	hitch := &view.Hitch{Action: c.moves[at].title(c.History.Log()), Why: err.Error()}
	hitch.LeaveOut = func() view.Correction {
		p := c.editing()
		p.leaveOut(at)
		return p.run()
	}
	if view.Forcible(err) {
		hitch.Insist = func() view.Correction {
			p := c.editing()
			p.moves[at].insisted = true
			return p.run()
		}
	}
	return hitch
}

// leaveOut drops a move, and if it opened an exchange, the rest of that.
func (p plan) leaveOut(at int) {
	p.moves[at].leftOut = true
	if !p.moves[at].opens() {
		return
	}
	for at++; at < len(p.moves) && !p.moves[at].opens(); at++ {
		p.moves[at].leftOut = !p.moves[at].Aside
	}
}
