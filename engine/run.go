package engine

import (
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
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
		return c.help(append(words, "")[1])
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
func (c *Campaign) Parse(line string) (cmd view.Command, err error) {
	defer catch(&err)
	return c.now().Parse(line)
}

// verbs lists every table command of the fight in play.
func (c *Campaign) verbs() []game.Verb {
	return append(c.state.Verbs(),
		game.Verb{Usage: "undo", Help: "Take back the last action."},
		game.Verb{Usage: "redo", Help: "Bring back what was undone."},
		game.Verb{Usage: "force COMMAND", Help: "Do what the rules refuse."},
		game.Verb{Usage: "help [VERB]", Help: "List the commands."})
}

// Help lists the table commands whose verb starts with about: each with its usage, what it does, and the start of its line.
func (c *Campaign) Help(about string) []view.Completion {
	var found []view.Completion
	for _, verb := range c.verbs() {
		if name := verb.Usage.Verb(); strings.HasPrefix(name, about) {
			found = append(found, view.Completion{Line: name + " ", Label: string(verb.Usage), Hint: verb.Help})
		}
	}
	return found
}

func (c *Campaign) help(about string) ([]string, error) {
	var lines []string
	for _, verb := range c.Help(about) {
		lines = append(lines, verb.Label, "    "+verb.Hint)
	}
	if len(lines) == 0 {
		return nil, fmt.Errorf("there is no command %q: type help for the list", about)
	}
	return lines, nil
}

// HasVerb reports whether a line starts like a table command.
func (c *Campaign) HasVerb(line string) bool { return len(c.state.Usages(line)) > 0 }
