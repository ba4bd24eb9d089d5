package abstract

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// The odds do not group dice as play does, so every roll of some mixed dice is played out against them.
func TestOddsAgreeWithPlayOnEveryRoll(t *testing.T) {
	sizes := []int{4, 6, 6, 8, 10}
	const rolls = 4 * 6 * 6 * 8 * 10
	for less := range 7 {
		odds := bestTotal(sizes, less)
		played := make([]float64, len(odds.P))
		for roll := range rolls {
			var h hand
			for _, sides := range sizes {
				h.Dice = append(h.Dice, die{Sides: sides, Place: rolled, Face: roll%sides + 1})
				roll /= sides
			}
			h.penalise(less)
			played[h.best().total()] += 1.0 / rolls
		}
		assert.InDeltaSlice(t, played, odds.P, 1e-9, "penalty %d", less)
	}
}
