package game

import (
	"errors"
	"slices"

	"gmscreen/engine/view"
)

// Next ends the turn. Before the fight it starts the fight, or passes the marker on while that cannot start.
type Next struct{ round bool } // in a system without turns

// NewNext returns the command for the next turn, or for the next round where there are no turns.
func NewNext(s *State) Next { return Next{round: s.Turnless()} }

// Name implements Command.
func (n Next) Name() string {
	if n.round {
		return "Next round"
	}
	return "Next turn"
}

// Check implements Command.
func (Next) Check(s *State) error {
	if err := s.Unfinished(); err != nil {
		return err
	}
	if len(s.Standing()) == 0 {
		return errors.New("nobody is left to take a turn: add a combatant, or end the fight")
	}
	if len(s.Fight.Pending) > 0 {
		return Refuse(stillWaiting)
	}
	return nil
}

// Apply implements Command.
func (Next) Apply(t *Transaction) {
	t.Fight.Pending = nil
	t.lapseAtTurnEnd()
	from := t.placeAfter(t.Fight.Now.Turn)
	switch {
	case t.Fight.Phase == view.Setup:
		t.getReady(from)
	case t.Turnless():
		t.startRound()
	default:
		if passed := t.passTurn(from); !passed {
			t.startRound()
		}
	}
}

// placeAfter is where in the order the search begins for who follows someone's turn.
func (s *State) placeAfter(turn view.ID) int {
	if rules, ok := s.Fight.Rules.(Ranking); ok && s.Fight.Phase == view.Fighting && rules.HighestFirst(s) {
		return 0
	}
	return s.Place(turn) + 1
}

// getReady starts the fight if it can, and otherwise passes the marker on.
func (t *Transaction) getReady(from int) {
	if (Start{}).Check(t.State) == nil {
		Start{}.Apply(t)
		return
	}
	standing := Those(t.orderFrom(from), func(c *Combatant) bool { return c.Out == "" })
	t.markTurn(standing[0])
	t.Log("%s is next to get ready.", standing[0])
}

// orderFrom returns the turn order, starting at a place in it and going round.
func (s *State) orderFrom(place int) []*Combatant {
	return slices.Concat(s.Fight.Combatants[place:], s.Fight.Combatants[:place])
}

// takesTurns is false for nil.
func (s *State) takesTurns(c *Combatant) bool {
	if c == nil || c.Out != "" {
		return false
	}
	if rules, ok := s.Fight.Rules.(Sidelining); ok && rules.SitsOut(s, c) {
		return false
	}
	return s.Fight.Rules.TakesPart(s, c)
}

// passTurn gives the turn to the next who has not had one this round, and reports whether there is anyone.
// Going by who has acted keeps the round fair however the order is changed meanwhile.
func (t *Transaction) passTurn(from int) bool {
	if t.passTurnInMob() {
		return true
	}
	c := t.yetToAct(t.orderFrom(from), t.Fight.Now.Round)
	if c == nil {
		return false
	}
	t.giveTurn(c)
	return true
}

func (t *Transaction) giveTurn(c *Combatant) {
	t.markTurn(c)
	t.Log("%s's turn.", c)
	t.StartTurn(c)
	t.beginTurnsOfMob(c)
}

func (s *State) yetToAct(order []*Combatant, round int) *Combatant {
	for _, c := range order {
		if c.HadTurn < round && s.takesTurns(c) {
			return c
		}
	}
	return nil
}

// UpNext returns the next to have a turn among those whom the viewer can see, or nil.
func (v *Viewer) UpNext() *Combatant {
	if v.Fight.Phase != view.Fighting || v.TurnOrder() != ByCards {
		return nil
	}
	if rest := v.Visible(v.RestOfMob()); len(rest) > 0 {
		return rest[0]
	}
	now := v.Fight.Now
	if c := v.yetToAct(v.Visible(v.orderFrom(v.placeAfter(now.Turn))), now.Round); c != nil {
		return c
	}
	return v.yetToAct(v.Visible(v.Fight.Combatants), now.Round+1)
}

// markTurn moves the turn marker, and that of the players unless c is hidden.
func (t *Transaction) markTurn(c *Combatant) {
	t.Fight.Now.Turn = c.ID
	if c.Hidden {
		return
	}
	t.ShowRound()
	t.Fight.Seen = t.Fight.Now
}

// ShowRound starts the round for the players, if someone hidden opened it. Call it before they see anything of it.
func (t *Transaction) ShowRound() {
	if round := t.Fight.Now.Round; t.Fight.Seen.Round < round {
		t.Log("Round %d%s.", round, Secret{GM: " starts for the players"}).heading()
		t.Fight.Seen = Moment{Round: round}
	}
}

// StartTurn starts a combatant's turn. A system without a turn order calls StartExchange instead.
func (t *Transaction) StartTurn(c *Combatant) {
	c.HadTurn = t.Fight.Now.Round
	t.lapseAtTurn(c)
	for _, part := range t.Parts() {
		part.TurnStarted(t, c)
	}
}

func (t *Transaction) startRound() {
	t.startRoundWith(t.yetToAct(t.Fight.Combatants, t.Fight.Now.Round+1))
}

// startRoundWith is told who is to have the round's first turn, if anyone.
func (t *Transaction) startRoundWith(opener *Combatant) {
	round := t.Fight.Now.Round + 1
	t.Fight.Now = Moment{Round: round}
	if round > 1 && opener != nil && opener.Hidden && !t.Turnless() {
		// While someone hidden opens the round, players still see the end of the last one.
		t.Note("Round %d.", round).heading()
	} else {
		t.Fight.Seen = t.Fight.Now
		t.Log("Round %d.", round).heading()
	}
	t.lapseAtRound()
	for _, part := range t.Parts() {
		part.RoundStarted(t)
	}
	if t.Turnless() {
		for _, c := range t.Contenders() {
			t.StartTurn(c)
		}
	}
}
