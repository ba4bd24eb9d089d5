package freeform

import (
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/ap"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

var (
	_ game.Playing      = (*rules)(nil)
	_ game.Playing      = (*exchange)(nil)
	_ game.Explaining   = (*rules)(nil)
	_ game.Omitting     = (*rules)(nil)
	_ game.Forecastable = (*rules)(nil)
	_ game.Tunable      = (*Stats)(nil)
)

func (st *Stats) canAttack() bool { return slices.ContainsFunc(st.Rolls, Roll.harms) }

// NextMove implements game.Playing.
func (r *rules) NextMove(s *game.State, how game.Tactics) game.Move {
	if s.Fight.Phase != view.Fighting {
		return game.Move{}
	}
	if spent := spentOnes(s); len(spent) > 0 {
		isHero := func(c *game.Combatant) bool { return c.Side == view.Party }
		return game.Move{Command: takeOut{}, Drastic: how.AtTable && slices.ContainsFunc(spent, isHero)}
	}
	if !s.Turnless() || how.AtTable {
		if move := r.moveOf(s, s.Active(), how); move.Exists() {
			return move
		}
		return r.endOfTurn(s, how)
	}
	for _, c := range s.Fight.Combatants {
		move := r.moveOf(s, c, how)
		if _, waits := move.Command.(game.Next); move.Exists() && !waits {
			return move
		}
	}
	return game.Move{}
}

// endOfTurn leaves it to the GM to say who is next, where the cards do not.
func (r *rules) endOfTurn(s *game.State, how game.Tactics) game.Move {
	move := s.Try(s.Fight.Now.Turn, game.NewNext(s))
	staysInMob := len(s.RestOfMob()) > 0
	if r.mobIsDone(s) {
		move.Command, staysInMob = game.EndMobTurn{}, false
	}
	move.Drastic = how.AtTable && s.TurnOrder() != game.ByCards && !staysInMob
	return move
}

// moveOf is an attack, or a step towards one. There is none for nil.
func (r *rules) moveOf(s *game.State, c *game.Combatant, how game.Tactics) game.Move {
	if c == nil || c.Out != "" || !statsOf(c).canAttack() || !ap.On(s) && slices.Contains(r.Acted, c.ID) {
		return game.Move{}
	}
	target := r.chooseTarget(s, c, how)
	if target == nil {
		return game.Move{}
	}
	if move := s.Try(c.ID, r.attackOf(s, c, target)); move.Exists() {
		return move
	}
	return s.MakeWay(how, &game.Action{Who: c.ID, Target: target.ID, Kind: game.Attack, Range: game.Melee, Cost: 1})
}

// chooseTarget picks among the opponents who can be hurt, and of those among the ones in reach if there are any.
func (r *rules) chooseTarget(s *game.State, c *game.Combatant, how game.Tactics) *game.Combatant {
	foes := game.Those(s.Fight.Combatants, func(o *game.Combatant) bool {
		return o.Out == "" && o.Side != c.Side && statsOf(o).vital() != nil
	})
	if seen := game.Those(foes, func(o *game.Combatant) bool { return !o.Hidden }); len(seen) > 0 {
		foes = seen
	}
	if len(foes) == 0 {
		return nil
	}
	if hasMap(s) {
		near := game.Those(foes, func(o *game.Combatant) bool { return !isFar(s, c, o) })
		if len(near) == 0 && !slices.ContainsFunc(statsOf(c).Rolls, isRanged) {
			return foes[0] // the same from one move to the next
		}
		if len(near) > 0 {
			foes = near
		}
	}
	switch last := s.Who(r.Targets[c.ID]); {
	case how.Of(c) == view.SharpTactics:
		return soonestDown(s, c, foes)
	case how.Of(c) == view.UsualTactics && slices.Contains(foes, last):
		return last
	}
	return foes[how.Pick(len(foes))]
}

func isFar(s *game.State, c, other *game.Combatant) bool {
	return hasMap(s) && zones.Of(s).Between(s, c.ID, other.ID).Beyond(zones.Reach)
}

func isRanged(r Roll) bool { return r.Range == game.Ranged && r.harms() }

// soonestDown is the foe who would last the fewest of a combatant's best attacks.
func soonestDown(s *game.State, c *game.Combatant, foes []*game.Combatant) *game.Combatant {
	best, bestShare := foes[0], 0.0
	for _, foe := range foes {
		worth := newExchange(c.ID, foe.ID, bestFirst(s, c, foe)[0]).worth(s)
		if share := worth / float64(max(1, statsOf(foe).vital().left())); share > bestShare {
			best, bestShare = foe, share
		}
	}
	return best
}

// NextMove implements game.Playing. At the table the verdict is the GM's.
func (e *exchange) NextMove(s *game.State, how game.Tactics) game.Move {
	switch {
	case e.stage() != toJudge || how.AtTable:
		return game.Move{}
	case len(houseOf(s).Bands) > 1:
		return game.Move{Command: judge{verdict: verdictOf(!e.isInWorstBand(s))}}
	}
	return game.Move{Command: judge{verdict: verdictOf(how.Pick(2) == 0)}}
}

// Tactics implements game.Explaining.
func (*rules) Tactics(*game.State) []game.Tactic {
	return []game.Tactic{
		{Text: "Everyone makes one attack a turn, or with action points as many as they can pay for. " +
			"It is the roll with the most damage to expect. Damage alone is used only if no other attack can be made."},
		{Text: "Whoever comes to the end of their first track is out. Nobody heals, flees or scores a critical hit."},
		{Text: "A roll against no known number hits unless it is in the worst band, or with no bands half the time."},
		{Text: "A chosen order, or none, is played down the cards."},
		{For: view.PlainTactics, Text: "Each attack, or that of a whole mob, is on an opponent taken at random."},
		{For: view.UsualTactics, Text: "Each keeps to one opponent until they fall."},
		{For: view.SharpTactics, Text: "Each attacks the opponent whom they can bring down soonest."},
	}
}

// Unplayed implements game.Omitting.
func (*rules) Unplayed(s *game.State, c *game.Combatant) (left []game.Unplayable) {
	leave := func(kind, name string) { left = append(left, game.Unplayable{Kind: kind, Name: name}) }
	st := statsOf(c)
	if !st.canAttack() {
		leave("The turns of those who have no roll with damage", c.Name)
	}
	if st.vital() == nil {
		leave("Combatants who have no track, and so cannot fall", c.Name)
	}
	for _, roll := range st.Rolls {
		isUnknownOn := func(foe *game.Combatant) bool {
			_, known := newExchange(c.ID, foe.ID, roll).against(s)
			return !known
		}
		if !roll.harms() {
			leave("Rolls with no damage", roll.Name)
		} else if roll.hasDice() && slices.ContainsFunc(opponents(s, c), isUnknownOn) {
			leave("Attacks whose hits are guessed, for want of a number to roll against", roll.Name)
		}
	}
	for i := 1; i < len(st.Tracks); i++ {
		leave("Tracks after the first", st.Tracks[i].Name)
	}
	if c.Notes != "" {
		leave("Abilities that are only in the notes", c.Name)
	}
	return left
}

// CanForecast implements game.Forecastable.
func (*rules) CanForecast(s *game.State) error {
	everyone := s.Fight.Everyone()
	for _, c := range everyone {
		fightsForThem := func(o *game.Combatant) bool { return o.Side == c.Side && statsOf(o).canAttack() }
		if !slices.ContainsFunc(everyone, fightsForThem) {
			return fmt.Errorf("nobody of the %s has a roll with damage: add one on a card, or in a stat block", c.Side)
		}
	}
	if !slices.ContainsFunc(everyone, func(c *game.Combatant) bool { return statsOf(c).vital() != nil }) {
		return errors.New("nobody has a track for damage to go to: add one on a card, or in a stat block")
	}
	return nil
}

// Tune implements game.Tunable. A step is a tenth of the vital track, or at least one point.
func (st *Stats) Tune(by int, _ game.House) bool {
	vital := st.vital()
	if vital == nil {
		return false
	}
	tuned := vital.Max + by*max(1, vital.Max/10)
	if tuned <= vital.Used || tuned > mostPoints {
		return false
	}
	vital.Max = tuned
	return true
}

// Tuning implements game.Tunable.
func (st *Stats) Tuning(by int) string {
	if st.vital() == nil {
		return "no change"
	}
	tuned, step := st.Copy().(*Stats), max(-1, min(by, 1))
	for range by * step {
		tuned.Tune(step, nil)
	}
	return fmt.Sprintf("%+d %s", tuned.vital().Max-st.vital().Max, st.vital().Name)
}
