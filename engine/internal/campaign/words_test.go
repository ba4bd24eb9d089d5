package campaign

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/soak"
)

// A verb that never looks at one of its slots would drop what was typed there.
func TestACommandThatIsAcceptedHasUsedEveryWord(t *testing.T) {
	soak.Only(t)
	random, accepted := rand.New(rand.NewPCG(1, 1)), 0
	for _, c := range samples(t) {
		for _, aid := range registry.Shipped().Aids() {
			_, _ = c.Run("aid " + aid.ID + " on") // its own are on already
		}
		for _, s := range playOn(c, 12) {
			for _, verb := range table.Verbs(s) {
				for _, pattern := range append([]phrase.Pattern{verb.Usage}, verb.Also...) {
					accepted += requireEveryWordUsed(t, s, verb, pattern, filledIn(pattern, s, random))
				}
			}
		}
	}
	assert.Greater(t, accepted, 1000)
}

func requireEveryWordUsed(t *testing.T, s *game.State, verb game.Verb, p phrase.Pattern, line string) (accepted int) {
	for cut := range p.Cuts(line) {
		reading := verb.ReadCut(s, cut)
		if reading.Err != nil || reading.Command.Check(s) != nil {
			continue
		}
		accepted++
		assert.Empty(t, reading.Unread, line)
		next := 0
		for _, piece := range cut.Pieces {
			require.Equal(t, next, piece.From, line)
			next = piece.To
		}
		require.Equal(t, len(strings.Fields(line)), next, line)
	}
	return accepted
}

var (
	optionalPart = regexp.MustCompile(`\[[^\]]*\]`)
	slotName     = regexp.MustCompile(`\b[A-Z]+1?\b`)
	spellings    = regexp.MustCompile(`\S+\|\S+`)
)

// filledIn makes a random line of a pattern, with names and numbers that fit the fight.
func filledIn(pattern phrase.Pattern, s *game.State, random *rand.Rand) string {
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	line := optionalPart.ReplaceAllStringFunc(string(pattern), func(part string) string {
		return oneOf("", strings.Trim(part, "[]"))
	})
	line = spellings.ReplaceAllStringFunc(line, func(words string) string {
		return oneOf(strings.Split(words, "|")...)
	})
	return slotName.ReplaceAllStringFunc(line, func(slot string) string {
		switch slot {
		case "N", "M", "FACES":
			return oneOf("1", "2")
		case "NAME", "TEXT", "REASON", "DEED":
			return oneOf("mud", "old rope")
		}
		return oneOf(append(game.Titles(s.Fight.Combatants), "a", "e", "2d6")...)
	})
}
