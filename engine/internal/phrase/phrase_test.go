package phrase

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPickTakesAnyUnambiguousPart(t *testing.T) {
	names := []string{"Toll Bandit 1", "Toll Bandit 2", "Toll Bandit 12", "Vey", "Marshal Vey", "Zoë"}
	for query, want := range map[string]string{
		"bandit 2": "Toll Bandit 2", "BAN 1": "Toll Bandit 1", "12": "Toll Bandit 12",
		"vey": "Vey", "mar": "Marshal Vey", "zoe": "Zoë",
	} {
		if at, err := Pick("combatant", query, names); assert.NoError(t, err, query) {
			assert.Equal(t, want, names[at])
		}
	}
	for query, want := range map[string]string{
		"bandit":     "Toll Bandit 1, Toll Bandit 2 or Toll Bandit 12",
		"bandit 3":   "no combatant is called",
		"marshl vey": "did you mean Marshal Vey?",
	} {
		_, err := Pick("combatant", query, names)
		assert.ErrorContains(t, err, want)
	}
}

// read lists the slots of each cut that keeps the pattern's order.
func read(p Pattern, line string) (all []Slots) {
	for cut := range p.Cuts(line) {
		if !cut.Reordered {
			all = append(all, cut.Slots)
		}
	}
	return all
}

func TestAPatternYieldsEveryReading(t *testing.T) {
	assert.Equal(
		t,
		[]Slots{{"hurt": "hurt", "WHO": "Stand by Me 2", "by": "by", "N": "4"}},
		read("hurt WHO by N [TRACK]", "HURT Stand by Me 2 BY 4"),
	)
	assert.Equal(t, []Slots{{"add": "add", "NAME": "the hidden"}}, read("add NAME [hidden]", `add "the hidden"`))
	assert.Equal(t, []Slots{{"note": "note", "TEXT": `a:  "b" #c`}}, read("note TEXT", `note a:  "b" #c`))
	assert.Len(t, read("stake WHO FOCUS", "stake lord doom the will"), 3)
	assert.Empty(t, read("hurt WHO by N", "hurt vey by much"))
}

func TestAVeryLongLineHasABoundedNumberOfReadings(t *testing.T) {
	assert.Less(t, len(read("say A B C D", "say"+strings.Repeat(" word", 500))), maxTries)
}
