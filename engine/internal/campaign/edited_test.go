package campaign

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/internal/store"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// editor changes a saved campaign in one place after another, as someone with a text editor might.
type editor struct {
	try func(edit string)
}

// editAll deletes each key and item under a node, and gives each value some others.
func (e editor) editAll(n *yaml.Node, path string) {
	if n.Kind == yaml.ScalarNode {
		was := *n
		for _, other := range otherValues(n) {
			*n = yaml.Node{Kind: yaml.ScalarNode, Value: other}
			e.try(path + " = " + other)
		}
		*n = was
		return
	}
	all, width := n.Content, 1
	if n.Kind == yaml.MappingNode {
		width = 2
	}
	for i := 0; i < len(all); i += width {
		inner := fmt.Sprint(path, "/", i)
		if width == 2 {
			inner = path + "/" + all[i].Value
		}
		n.Content = slices.Concat(all[:i], all[i+width:])
		e.try(inner + " deleted")
		n.Content = all
		e.editAll(all[i+width-1], inner)
	}
}

func otherValues(n *yaml.Node) []string {
	switch {
	case n.Tag == "!!int":
		return []string{"0", "-1", "2", "77"}
	case n.Tag == "!!bool" && n.Value == "true":
		return []string{"false"}
	case n.Tag == "!!bool":
		return []string{"true"}
	}
	return []string{"Other"}
}

// useAll shows a campaign to both sides, takes each offer of its tray, and then plays on. It has no guard.
func useAll(saved *store.Saved) {
	c := newCampaign(saved, Options{Seed: new(uint64(1))})
	s := c.now()
	tray := table.View(s.View(false)).Tray
	commands := []game.Command{game.Cancel{}}
	for _, offer := range append(slices.Clone(tray.Offers), table.View(s.View(false)).Next) {
		if offer.Command != nil {
			commands = append(commands, offer.Command.(game.Command))
		}
	}
	for _, cmd := range commands {
		if next, _, err := game.Do(s, cmd, c.dice); err == nil {
			table.View(next.View(false))
		}
	}
	playOn(c, 8)
}

// frozenSaves returns the saves of a format, by their paths.
func frozenSaves(t *testing.T, format string) map[string][]byte {
	paths, err := filepath.Glob("../../testdata/saves/" + format + "/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	texts := map[string][]byte{}
	for _, path := range paths {
		texts[path], err = os.ReadFile(path)
		require.NoError(t, err)
	}
	return texts
}

// savesOfEveryStep plays at random, and returns a save for each stack of steps and each prompt that comes up.
func savesOfEveryStep(t *testing.T) map[string][]byte {
	texts := map[string][]byte{}
	for _, system := range registry.Shipped().Systems() {
		for seed := range uint64(4) {
			p := newPlayer(t, system, seed, map[string]int{}).borrowing(everyAidIfOdd(int(seed)))
			for step := 0; step < 400 && p.now().Fight.Phase != view.Over; step++ {
				if offers := p.byTheBook(); len(offers) > 0 {
					_ = p.do(offers[p.rand.IntN(len(offers))].Command) // a refusal only costs a step
				}
				if s := p.now(); len(s.Fight.Pending) > 0 {
					kinds := view.Each(s.Fight.Pending, func(step game.Step) string { return fmt.Sprintf("%T", step) })
					texts[fmt.Sprint(kinds, s.Waiting() != nil)] = encoded(t, s, nil)
				}
			}
		}
	}
	return texts
}

// requireUsable makes each edit that is wanted. The file is then refused with a line and a cause, or can be played.
func requireUsable(t *testing.T, name string, text []byte, wanted func(edit string) bool) {
	var doc yaml.Node
	require.NoError(t, yaml.Unmarshal(text, &doc))
	root := doc.Content[0]
	yamlio.ValueOf(root, "log").Content = nil // which is most of the file
	try := func(edit string) {
		if !wanted(edit) {
			return
		}
		edited, err := yaml.Marshal(root)
		require.NoError(t, err)
		if saved, err := decoded(edited); err != nil {
			assert.Regexp(t, `^save:\d+: `, err.Error(), "%s: %s", name, edit)
			assert.NotContains(t, err.Error(), "does not fit together", "%s: %s", name, edit)
		} else {
			assert.NotPanics(t, func() { useAll(saved) }, "%s: %s", name, edit)
		}
	}
	editor{try: try}.editAll(root, "")
}

func TestWhatLoadsAfterAnEditCanBeShownAndPlayed(t *testing.T) {
	soak.Only(t)
	ownConfig(t)
	inStep := func(edit string) bool { return strings.HasPrefix(edit, "/fight/pending") }
	deletedInStep := func(edit string) bool { return inStep(edit) && strings.HasSuffix(edit, " deleted") }
	for name, text := range frozenSaves(t, "1") {
		requireUsable(t, name, text, func(string) bool { return true })
	}
	for name, text := range frozenSaves(t, "2") {
		requireUsable(t, name, text, deletedInStep)
	}
	for name, text := range savesOfEveryStep(t) {
		requireUsable(t, name, text, inStep)
	}
}

func TestAnEditThatWouldMisplayIsRefusedOnItsLine(t *testing.T) {
	ownConfig(t)
	refusal := func(file string, edit func(text string) string) (line, says string) {
		text := edit(string(frozenSaves(t, "1")["../../testdata/saves/1/"+file]))
		_, problems := store.Decode("save", []byte(text))
		require.Error(t, problem.Failure(problems))
		return strings.Split(text, "\n")[problems[0].Line-1], problems[0].Text
	}

	line, says := refusal("kombat.yaml", func(text string) string {
		return regexp.MustCompile(`(?s)(hero:.*?\n) +target: \d+\n`).ReplaceAllString(text, "$1")
	})
	assert.Contains(t, line, "who:")
	assert.Contains(t, says, "this side of the exchange needs target:")

	staked := ""
	line, says = refusal("balance.yaml", func(text string) string {
		staked = regexp.MustCompile(`stakes:\s+- \{name: ([^,}]+)`).FindStringSubmatch(text)[1]
		return strings.Replace(text, "name: "+staked, "name: Something else", 1)
	})
	assert.Contains(t, line, staked)
	assert.Contains(t, says, "but has no Focus of that name")
}
