package engine_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine"
)

// The files under testdata/saves were written by the program, one folder for each format version. They are never made again.
func TestSavesOfEveryFormatOpenWholeAndResumeTheirExchange(t *testing.T) {
	for file, resume := range map[string]struct{ command, result string }{
		"1/balance.yaml":  {"dice 1 1 2", "6 4 4 4 1 against 2 1 1: more sixes. Marshal Vey's Might 5 to 4."},
		"1/tactical.yaml": {"total 20", "Isolde Marsh rolls 20 to attack."},
		"1/kombat.yaml":   {"dice 30", "74 against 30: a margin of 44."},
		"1/abstract.yaml": {"settle", "Ysolde Kerrow beats Brine Reeve: Effect 1."},
	} {
		t.Run(file, func(t *testing.T) {
			text, err := os.ReadFile("testdata/saves/" + file)
			require.NoError(t, err)
			c, err := engine.Read("testdata/saves/"+file, engine.Options{})
			require.NoError(t, err)
			assert.Len(t, c.Log(), strings.Count(string(text), "\n  - {fight: "))
			assert.Len(t, c.Viewer().Fight.Combatants, strings.Count(string(text), "\n    - id: "))
			printed, err := c.Run(resume.command)
			require.NoError(t, err)
			assert.Contains(t, strings.Join(printed, "\n"), resume.result)
		})
	}
}
