package game

import (
	"cmp"
	"errors"

	"gmscreen/engine/view"
)

// Actor reads who acts: the one whom the slot names, or else the one whose turn it is.
func (a *Args) Actor(slot string) view.ID {
	if a.Has(slot) {
		return a.Combatant(slot)
	}
	if a.Active() == nil {
		a.Fail(cmp.Or(a.Running(), errors.New("it is nobody's turn: name who does it")))
	}
	return a.Fight.Now.Turn
}
