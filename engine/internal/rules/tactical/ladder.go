package tactical

import (
	"cmp"
	"slices"

	"gmscreen/engine/internal/rules/dice"
)

var ladder = []int{2, 3, 4, 6, 8, 10, 12, 20, 30, 100}

const challengeDie = 10

// step moves a die along the ladder, and stops at its ends. A die that is not on it steps to the next one that is.
func step(sides, steps int) int {
	at, on := slices.BinarySearch(ladder, sides)
	if steps == 0 || steps > 0 && at == len(ladder) {
		return sides
	}
	if !on && steps > 0 {
		at--
	}
	return ladder[min(max(0, at+steps), len(ladder)-1)]
}

// stepped moves every die of a roll that adds to it. It goes rung by rung, so that a die such as d10>=8 stops at the
// last size at which it makes sense.
func stepped(roll dice.Expr, steps int) dice.Expr {
	direction := cmp.Compare(steps, 0)
	for range min(steps*direction, len(ladder)) {
		roll = roll.Resized(func(sides int) int { return step(sides, direction) })
	}
	return roll
}

// offTheLadder reports whether a roll has dice, and no step moves any of them.
func offTheLadder(roll dice.Expr) bool {
	return len(roll.Terms) > 0 && stepped(roll, 1).SameDice(stepped(roll, -1))
}
