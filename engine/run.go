package engine

import (
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/game"
)

// Run carries out one line of the table-command language, and returns the lines
// to show for it. A blank line, or one that starts with #, does nothing.
func (c *Campaign) Run(line string) ([]string, error) {
	words := strings.Fields(strings.ToLower(line))
	if len(words) > 1 && words[0] == "force" && slices.Contains([]string{"undo", "redo", "help"}, words[1]) {
		words = words[1:]
	}
	switch {
	case len(words) == 0 || strings.HasPrefix(words[0], "#"):
		return nil, nil
	case words[0] == "help":
		return c.help(words[1:])
	case words[0] == "undo":
		return step(words, "Undone: "+c.UndoName(), c.Undo)
	case words[0] == "redo":
		return step(words, "Redone: "+c.RedoName(), c.Redo)
	}
	cmd, err := c.Parse(line)
	if err != nil {
		return nil, err
	}
	logged, err := c.Do(cmd)
	return logLines(logged), err
}

func step(words []string, report string, move func() error) ([]string, error) {
	if len(words) > 1 {
		return nil, fmt.Errorf("%s goes one action at a time: write just %s", words[0], words[0])
	}
	if err := move(); err != nil {
		return nil, err
	}
	return []string{report + "."}, nil
}

// Parse turns a typed line into the command that it stands for, without doing it. Undo, redo and help are not commands.
func (c *Campaign) Parse(line string) (cmd game.Command, err error) {
	defer catch(&err)
	return c.now().Parse(line)
}

// Verbs lists every table command of the fight in play.
func (c *Campaign) Verbs() []game.Verb {
	return append(c.state.Verbs(),
		game.Verb{Usage: "undo", Help: "Take back the last action."},
		game.Verb{Usage: "redo", Help: "Bring back what was undone."},
		game.Verb{Usage: "force COMMAND", Help: "Do what the rules refuse."},
		game.Verb{Usage: "help [VERB]", Help: "List the commands."})
}

func (c *Campaign) help(about []string) ([]string, error) {
	var lines []string
	for _, verb := range c.Verbs() {
		if len(about) == 0 || strings.HasPrefix(verb.Usage.Verb(), about[0]) {
			lines = append(lines, string(verb.Usage), "    "+verb.Help)
		}
	}
	if len(lines) == 0 {
		return nil, fmt.Errorf("there is no command %q: type help for the list", about[0])
	}
	return lines, nil
}
