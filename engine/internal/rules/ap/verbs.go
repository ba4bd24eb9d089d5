package ap

import (
	"cmp"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

var verbs = []game.Verb{
	{Usage: "spend N ap [by WHO] [on DEED]", Help: "Pay AP for something that needs no roll.", Read: readSpend},
}

func readSpend(a *game.Args) game.Command {
	return spend{who: a.Actor("WHO"), cost: a.Int("N"), deed: a.Text("DEED")}
}

// Deed returns the action for something that the GM prices. It is a reaction, and so may overdraw, if it comes
// in another's turn from one who has no AP left, and would fit in a turn of their own. The aid must be on.
func Deed(s *game.State, c *game.Combatant, cost int) *game.Action {
	deed := &game.Action{Who: c.ID, Kind: game.Other, Cost: cost}
	outOfTurn := s.Fight.Now.Turn != 0 && s.Fight.Now.Turn != c.ID
	if outOfTurn && Left(s, c.ID) == 0 && cost > 0 && cost <= Allowance(s, c) {
		deed.Kind = game.Defence
	}
	return deed
}

// spend pays for something that no rule prices.
type spend struct {
	who  view.ID
	cost int
	deed string
}

func (spend) Name() string { return "Spend AP" }

func (p spend) action(s *game.State) *game.Action { return Deed(s, s.Who(p.who), p.cost) }

func (p spend) words() string { return cmp.Or(game.Tidy(p.deed), "something else") }

func (p spend) Check(s *game.State) error {
	if err := cmp.Or(s.Running(), s.InFight(p.who)); err != nil {
		return err
	}
	if err := cmp.Or(game.Between("the AP", p.cost, 1, maxAP), game.CheckName("deed", p.words())); err != nil {
		return err
	}
	return s.Allow(p.action(s))
}

func (p spend) Apply(t *game.Transaction) {
	t.Spend(p.action(t.State))
	line := t.Log("%s spends %d AP on %s.", p.who, p.cost, p.words())
	line.TellsNumbersOf(p.who).Otherwise("%s spends AP on %s.", p.who, p.words())
	line.Detail("%d left.", Left(t.State, p.who))
}
