package abstract_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gmscreen/engine"
	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/abstract"
)

func TestOddsEqualTheReference(t *testing.T) {
	assert.Equal(t, 6, playtest.Contests(t, abstract.System))
}

func TestOddsRefuseWhatIsNotFightDice(t *testing.T) {
	for args, mend := range map[string]string{
		"3d6":        "odds abstract DICE DICE",
		"3 2":        "does not say which dice",
		"3d6+1 2d6":  "no bonus",
		"4d6kh3 2d6": "no bonus",
		"31d6 2d6":   "at most 30",
		"d200 2d6":   "at most a d100",
		"sword 2d6":  "not dice notation",
	} {
		_, err := engine.Odds(strings.Fields("abstract " + args))
		assert.ErrorContains(t, err, mend, args)
	}
}

func BenchmarkOdds12MixedDiceASide(b *testing.B) {
	for b.Loop() {
		if _, err := engine.Odds([]string{"abstract", "2d4+2d6+2d8+2d10+2d12+2d20", "3d6+3d8+3d12+3d20"}); err != nil {
			b.Fatal(err)
		}
	}
}
