package engine

import (
	"math/rand/v2"
	"slices"
	"strings"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// watchedDice notes whether a rehearsed command rolled.
type watchedDice struct {
	rand.PCG
	rolled bool
}

func (d *watchedDice) Uint64() uint64 {
	d.rolled = true
	return d.PCG.Uint64()
}

// Preview says what Run would do with a line, or why nothing. It changes nothing, and gives no roll away.
func (c *Campaign) Preview(line string) (text string, err error) {
	defer catch(&err)
	switch words := strings.Fields(strings.ToLower(line)); {
	case len(words) > 0 && words[0] == "help":
		return "List the commands.", nil
	case slices.Equal(words, []string{"undo"}) && c.UndoName() != "":
		return "Undo: " + c.UndoName() + ".", nil
	case slices.Equal(words, []string{"redo"}) && c.RedoName() != "":
		return "Redo: " + c.RedoName() + ".", nil
	case len(words) == 1 && (words[0] == "undo" || words[0] == "redo"):
		return "There is nothing to " + words[0] + ".", nil
	}
	cmd, err := c.Parse(line)
	if err != nil {
		return "", err
	}
	dice := &watchedDice{}
	_, logged, err := game.Do(c.now(), cmd.(game.Command), rand.New(dice))
	if err != nil {
		return "", err
	}
	if dice.rolled || len(logged) == 0 {
		return cmd.Name() + ".", nil
	}
	return game.Tidy(strings.Join(logLines(logged), " ")), nil
}

// Complete lists ways to go on with a line that is being typed.
func (c *Campaign) Complete(line string) []view.Completion {
	var ignored error // a line that a reader cannot cope with has no completions
	defer catch(&ignored)
	return c.now().Complete(line, c.verbs())
}
