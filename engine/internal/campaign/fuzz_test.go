package campaign

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gmscreen/data"
	"gmscreen/engine/internal/blockfile"
	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/internal/statblock"
	"gmscreen/engine/internal/store"
	"gmscreen/engine/view"
)

// These call the rules directly, past the campaign's guard, so that a panic is a finding.

func samples(t testing.TB) []*Campaign {
	return view.Each(registry.Shipped().Systems(), func(system *game.System) *Campaign {
		c, err := Sample(registry.Named(system), Options{Seed: new(uint64(1))})
		require.NoError(t, err)
		return c
	})
}

// playOn takes what the tray suggests for some steps, and returns every state on the way.
func playOn(c *Campaign, steps int) []*game.State {
	states := []*game.State{c.now()}
	for s := c.history.State(); len(states) <= steps; states = append(states, s) {
		table.View(s.View(true))
		offer := table.View(s.View(false)).Tray.Primary
		for offer != nil && offer.More != nil && len(offer.More()) > 0 {
			offer = &offer.More()[0]
		}
		if offer == nil || offer.Command == nil {
			break
		}
		var err error
		s, _, err = game.Do(s, offer.Command.(game.Command), c.dice)
		if err != nil {
			break
		}
	}
	return states
}

func encoded(t require.TestingT, s *game.State, log []game.Entry) []byte {
	text, err := store.Encode(store.Whole(s, log, time.Time{}))
	require.NoError(t, err)
	return text
}

func decoded(text []byte) (*store.Saved, error) {
	saved, problems := store.Decode("save", text)
	return saved, problem.Failure(problems)
}

func requireRoundTrip(t *testing.T, c *Campaign) {
	text := encoded(t, c.history.State(), c.history.Entries())
	again, err := decoded(text)
	require.NoError(t, err)
	require.Equal(t, string(text), string(encoded(t, again.State, again.Log)))
}

// doUnguarded is Do without its guard against panics.
func doUnguarded(c *Campaign, cmd game.Command) error {
	next, logged, err := game.Do(c.now(), cmd, c.dice)
	if err == nil {
		c.history.Add(history.Action{Command: cmd, Before: c.history.State(), After: next}, logged)
	}
	return err
}

// FuzzCommands plays any lines on a sample: none panics, and what comes of them is saved and loaded exactly.
// A long run starts from every verb of every system.
func FuzzCommands(f *testing.F) {
	starts := samples(f)
	for i, c := range starts {
		f.Add(uint8(i), strings.Join(midExchange, "\n")+"\nroll\nnext\nend\nnew fight")
		if !soak.Running() {
			continue
		}
		name := c.history.State().Fight.Combatants[0].Title()
		fill := strings.NewReplacer("WHO", name, "NAME", name, " N", " 2", "DICE", "2d6", "FACES", "6 1", "[", "", "]",
			"")
		for _, verb := range c.verbs() {
			f.Add(uint8(i), "force "+fill.Replace(string(verb.Usage)))
		}
	}
	f.Fuzz(func(t *testing.T, system uint8, script string) {
		start := starts[int(system)%len(starts)].history.State()
		c := newCampaign(&store.Saved{State: start}, Options{Seed: new(uint64(1))})
		for line := range strings.Lines(script) {
			if cmd, err := table.Parse(c.now(), line); err == nil {
				_ = doUnguarded(c, cmd) // a refusal is no finding
			}
		}
		playOn(c, 2)
		requireRoundTrip(t, c)
	})
}

// FuzzStatBlocks reads any text: a block that loads is written so that it loads the same, and can be played.
func FuzzStatBlocks(f *testing.F) {
	for _, system := range registry.Shipped().Systems() {
		text, err := data.Files.ReadFile("statblocks/" + system.ID + ".yaml")
		require.NoError(f, err)
		f.Add(text)
	}
	if soak.Running() {
		for _, block := range statblock.Shipped() {
			text, err := statblock.Encode(block)
			require.NoError(f, err)
			f.Add(text)
		}
	}
	read := func(text []byte) ([]*game.Character, []problem.Problem) {
		file := blockfile.Read("blocks.yaml", text)
		return file.Blocks, file.Problems
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		blocks, _ := read(text)
		for _, block := range blocks {
			written, err := statblock.Encode(block)
			require.NoError(t, err)
			again, problems := read(written)
			require.NoError(t, problem.Failure(problems), "%s", written)
			rewritten, err := statblock.Encode(again[0])
			require.NoError(t, err)
			require.Equal(t, string(written), string(rewritten))

			c := New("Fuzz", statblock.Of(block).System(), Options{Seed: new(uint64(1))})
			require.NoError(t, doUnguarded(c, game.Add{Candidate: game.Candidate{Character: block}, Count: 2}))
			playOn(c, 2)
			requireRoundTrip(t, c)
		}
	})
}

// FuzzCampaign reads any text: it is refused with a line, or it loads, and is then saved and loaded exactly.
func FuzzCampaign(f *testing.F) {
	ownConfig(f)
	for _, c := range samples(f) {
		for i, s := range playOn(c, soak.Size(8, 24)) {
			if i%4 == 0 {
				f.Add(encoded(f, s, c.history.Entries()[:2]))
			}
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		file, err := decoded(text)
		if err != nil {
			require.Regexp(t, `^save:\d+: `, err.Error())
			return
		}
		requireRoundTrip(t, newCampaign(file, Options{}))
	})
}
