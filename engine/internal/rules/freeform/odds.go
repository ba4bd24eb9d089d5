package freeform

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/paper"
	"gmscreen/engine/view"
)

// chanceOf adds up the totals that pass a test. It is not known for a roll of too many dice.
func chanceOf(expr dice.Expr, test func(total int) bool) (chance float64, known bool) {
	totals, err := expr.Distribution()
	for i, p := range totals.P {
		if test(totals.Min + i) {
			chance += p
		}
	}
	return min(1, chance), err == nil
}

// chance is that of success. It is not known where the GM is to judge the roll.
func (e *exchange) chance(s *game.State) (chance float64, known bool) {
	if e.stage() == toHarm {
		return 1, true
	}
	needed, known := e.needed(s)
	if !known {
		return 0, false
	}
	h := houseOf(s)
	return chanceOf(e.dice(s), func(total int) bool { return h.succeeds(total, needed) })
}

// chanceToDrop is the chance that a hit brings the target's vital track to its end.
func (e *exchange) chanceToDrop(s *game.State) float64 {
	vital := statsOf(s.Who(e.Action.Target)).vital()
	if vital == nil || !e.With.harms() {
		return 0
	}
	chance, _ := chanceOf(e.With.Damage, func(total int) bool { return e.Scale.of(total) >= vital.left() })
	return chance
}

// worth is the damage that an attack can expect. One that the GM judges is taken to hit half the time.
func (e *exchange) worth(s *game.State) float64 {
	chance, known := e.chance(s)
	if !known {
		chance = 0.5
	}
	low, high := e.With.Damage.UnexplodedRange()
	return chance * float64(low+high) / 2
}

// bestFirst lists a combatant's rolls with damage, by what they are worth against a target. Those of damage alone
// come last: one that cannot miss is most often a spell or a breath, which is not for every turn.
func bestFirst(s *game.State, by, target *game.Combatant) []Roll {
	attacks := slices.DeleteFunc(slices.Clone(statsOf(by).Rolls), func(r Roll) bool { return !r.harms() })
	slices.SortStableFunc(attacks, func(a, b Roll) int {
		switch {
		case a.hasDice() && !b.hasDice():
			return -1
		case b.hasDice() && !a.hasDice():
			return 1
		}
		return cmp.Compare(newExchange(by.ID, target.ID, b).worth(s), newExchange(by.ID, target.ID, a).worth(s))
	})
	return attacks
}

// oddsBar is by success and failure, or else by the bands. It is empty if there is nothing to read the roll by.
func (e *exchange) oddsBar(v *game.Viewer) []view.Share {
	own, other := v.Who(e.Action.Who).Side, view.Side("")
	if e.hasTarget() {
		other = v.Who(e.Action.Target).Side
	}
	chance, known := e.chance(v.State)
	switch {
	case e.stage() == toJudge:
		return nil
	case e.stage() == toHarm:
		drops := e.chanceToDrop(v.State)
		return []view.Share{
			{Label: v.Name(e.Action.Target) + " drops", Chance: drops, Side: own},
			{Label: "Stays up", Chance: 1 - drops, Side: other},
		}
	case !known:
		return bandOdds(houseOf(v.State), e.dice(v.State), own)
	case !e.hasTarget():
		return []view.Share{{Label: "Success", Chance: chance, Side: own}, {Label: "Failure", Chance: 1 - chance}}
	}
	hits := view.Share{Label: "Hit", Chance: chance, Side: own}
	if e.With.harms() {
		hits.Out = view.Knockout{Label: "to drop " + v.Name(e.Action.Target), Chance: chance * e.chanceToDrop(v.State)}
	}
	return []view.Share{hits, {Label: "Miss", Chance: 1 - chance, Side: other}}
}

// bandOdds gives the best band the colour of whoever rolls, and the worst that of their opponents.
func bandOdds(h *house, expr dice.Expr, own view.Side) (shares []view.Share) {
	other := view.Party
	if own == view.Party {
		other = view.Foes
	}
	for at, b := range h.Bands {
		chance, known := chanceOf(expr, func(total int) bool { return h.bandOf(total) == at })
		if !known {
			return nil
		}
		share := view.Share{Label: b.Name, Chance: chance}
		switch at {
		case h.worstBand():
			share.Side = other
		case len(h.Bands) - 1 - h.worstBand():
			share.Side = own
		}
		shares = append(shares, share)
	}
	return shares
}

// oddsTable answers "gmscreen odds freeform DICE N".
func oddsTable(args []string) ([]dice.Outcome, error) {
	usage := errors.New("give dice and the number that they are against, as in odds freeform d20+6 15")
	if len(args) < 2 {
		return nil, usage
	}
	number, err := strconv.Atoi(args[len(args)-1])
	if err != nil {
		return nil, usage
	}
	expr, err := dice.Parse(strings.Join(args[:len(args)-1], " "))
	if err != nil {
		return nil, err
	}
	totals, err := expr.Distribution()
	if err != nil {
		return nil, err
	}
	odds := totals.Against(dice.Distribution{Min: number, P: []float64{1}})
	return []dice.Outcome{
		{Name: "higher", Chance: odds.Win},
		{Name: "equal", Chance: odds.Tie},
		{Name: "lower", Chance: odds.Lose},
	}, nil
}

var _ game.Tabled = (*house)(nil)

// OddsTables implements game.Tabled, for the campaign's usual dice with a bonus.
func (h *house) OddsTables() []view.Topic {
	if len(h.Initiative.Terms) == 0 {
		return nil
	}
	low, high := h.Initiative.UnexplodedRange()
	var numbers []int
	for n := high; n > low; n -= 1 + (high-low)/8 {
		numbers = slices.Insert(numbers, 0, n)
	}
	table := paper.OddsTable("Bonus", []int{0, 1, 2, 4, 6, 8}, numbers, strconv.Itoa, func(bonus, number int) float64 {
		if h.lowWins() {
			bonus = -bonus
		}
		chance, _ := chanceOf(h.Initiative.Plus(bonus), func(total int) bool { return h.succeeds(total, number) })
		return chance
	})
	return []view.Topic{{Title: "Odds of " + h.Initiative.String() + " against a number", Table: table}}
}
