package freeform

import (
	"cmp"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// order is how the turns go round.
type order string

const (
	byInitiative order = "initiative"
	bySides      order = "sides"
	chosen       order = "chosen"
	noOrder      order = "none"
)

var orders = []order{byInitiative, bySides, chosen, noOrder}

var orderWords = map[order]string{
	byInitiative: "highest initiative first",
	bySides:      "one side after the other",
	chosen:       "whoever acted picks the next",
	noOrder:      "anyone acts at any time",
}

var (
	_ game.Ordering = (*rules)(nil)
	_ game.Ranking  = (*rules)(nil)
)

// TurnOrder implements game.Ordering.
func (*rules) TurnOrder(s *game.State) game.TurnOrder {
	switch houseOf(s).Order {
	case chosen:
		return game.ByChoice
	case noOrder:
		return game.NoTurns
	default:
		return game.ByCards
	}
}

// HighestFirst implements game.Ranking, so that an initiative that is changed in mid-round counts at once.
func (*rules) HighestFirst(s *game.State) bool { return houseOf(s).Order == byInitiative }

// Started has the party go first, unless the GM has put someone else there.
func (*rules) Started(t *game.Transaction) {
	if houseOf(t.State).Order == bySides && !t.Fight.OrderedByHand {
		gatherSides(t, view.Party)
	}
}

func (r *rules) RoundStarted(t *game.Transaction) {
	h := houseOf(t.State)
	if h.Order == bySides {
		gatherSides(t)
	}
	if h.EachRound && t.Fight.Now.Round > 1 {
		r.Initiatives = nil
	}
	r.callForInitiative(t)
}

// gatherSides puts each side's cards together: those of some sides first, and the rest where their first card is.
func gatherSides(t *game.Transaction, sides ...view.Side) {
	for _, c := range t.Fight.Combatants {
		if !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	slices.SortStableFunc(t.Fight.Combatants, func(a, b *game.Combatant) int {
		return cmp.Compare(slices.Index(sides, a.Side), slices.Index(sides, b.Side))
	})
}

// setOrder changes the campaign's house rule, and puts it in force at once.
type setOrder struct{ to order }

func (setOrder) Name() string { return "Turn order" }

func (setOrder) Check(s *game.State) error { return s.Settled() }

func (c setOrder) Apply(t *game.Transaction) {
	game.EditHouse[*house](t, id).Order = c.to
	t.Note("The turn order: %s.", orderWords[c.to])
	if t.Fight.Phase != view.Fighting {
		return
	}
	if c.to == bySides {
		gatherSides(t)
	}
	rulesOf(t.State).callForInitiative(t)
}

func orderOffer(v *game.Viewer) view.Offer {
	now := houseOf(v.State).Order
	return orderButton.Menu(func() []view.Offer {
		return view.Each(orders, func(o order) view.Offer {
			return v.Offer(view.Capital(o), "", setOrder{to: o}).Hinted(orderWords[o]).Ticked(o == now)
		})
	}).Hinted(string(now))
}
