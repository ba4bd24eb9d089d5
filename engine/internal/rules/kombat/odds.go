package kombat

import (
	"errors"
	"strconv"
	"strings"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

const maxShift = 1000

// odds counts every roll, and every secret roll against it, and returns the chance of each band, the worst first.
func (c contest) odds() []dice.Outcome {
	counts, total := map[band]int{}, 0
	low, high := 0, 0
	if c.Secret {
		low, high = fumble, perfect
	}
	for gm := low; gm <= high; gm++ {
		for roll := fumble; roll <= perfect; roll++ {
			counts[c.judge(roll, gm)]++
			total++
		}
	}
	return view.Each(c.bands(), func(b band) dice.Outcome {
		return dice.Outcome{Name: string(b), Chance: float64(counts[b]) / float64(total)}
	})
}

// oddsTable answers "gmscreen odds kombat +25", which reads the table.
func oddsTable(args []string) ([]dice.Outcome, error) {
	shift, err := 0, error(nil)
	if len(args) > 0 {
		shift, err = strconv.Atoi(strings.ReplaceAll(args[0], "−", "-"))
	}
	if err != nil || len(args) > 1 {
		return nil, errors.New("give the sum of the modifiers as one whole number, as in odds kombat +25")
	}
	if err := game.Between("the modifier", shift, -maxShift, maxShift); err != nil {
		return nil, err
	}
	return contest{shift: shift}.odds(), nil
}
