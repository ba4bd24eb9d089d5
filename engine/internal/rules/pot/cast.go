package pot

import (
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Spending implements game.Spender.
func (p *Pot) Spending(v *game.Viewer, c *game.Combatant) []view.Offer { return p.spendOffers(v, c) }

// Revised implements game.Revising. A Focus that its owner no longer has cannot stay in the pot.
func (p *Pot) Revised(_ *game.Table, c *game.Combatant) {
	if seat := p.seat(c.ID); seat != nil {
		seat.Stakes = slices.DeleteFunc(seat.Stakes, func(st stake) bool { return !st.Life && st.Fate == "" && c.Focus(st.Name) == nil })
	}
}
