package engine

import (
	"errors"
	"strconv"
	"strings"

	"gmscreen/engine/dice"
)

// Odds answers "gmscreen odds": a system's id with that system's arguments, or dice notation for the chance of each total.
func Odds(args []string) ([]dice.Outcome, error) {
	if len(args) == 0 {
		return nil, errors.New("say what to work out, as in odds 2d6+1 or odds balance 4 3")
	}
	for _, system := range systems {
		if strings.EqualFold(system.ID, args[0]) {
			return system.Odds(args[1:])
		}
	}
	expr, err := dice.Parse(strings.Join(args, " "))
	if err != nil {
		return nil, err
	}
	d, err := expr.Distribution()
	outcomes := make([]dice.Outcome, len(d.P))
	for i, chance := range d.P {
		outcomes[i] = dice.Outcome{Name: strconv.Itoa(d.Min + i), Chance: chance}
	}
	return outcomes, err
}
