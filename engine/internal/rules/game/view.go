package game

import (
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/view"
)

// DiceOf returns the dice of a roll, with their faces if there are any yet.
func DiceOf(expr dice.Expr, faces []int) []view.Die {
	all := view.Each(expr.Sides(), func(sides int) view.Die { return view.Die{Sides: sides} })
	for i := range min(len(all), len(faces)) {
		all[i].Face = faces[i]
	}
	return all
}
