package engine

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"gmscreen/data"
	"gmscreen/engine/game"
)

// Options are the surroundings of a campaign.
type Options struct {
	Library *Library         // nil for the shipped stat blocks alone
	Seed    *uint64          // nil for dice that differ every time
	Clock   func() time.Time // nil for the real one
}

// Campaign is a campaign in play. It is not safe for use by several goroutines at once.
type Campaign struct {
	state        *game.State
	log          []game.Entry
	done, undone []action
	dice         *rand.Rand
	clock        func() time.Time
	file         *saver // nil while it is only in memory
}

// action is a command that was done: the state on its other side, and its lines of the log.
type action struct {
	name     string
	state    *game.State
	from, to int
}

// New returns a campaign in memory, with an empty fight.
func New(name string, system *game.System, opts Options) *Campaign {
	return newCampaign(&game.State{Name: game.Tidy(name), House: completeHouse(nil), Fight: game.NewFight(system)}, nil, opts)
}

func newCampaign(s *game.State, log []game.Entry, opts Options) *Campaign {
	if opts.Library == nil {
		opts.Library = NewLibrary("")
	}
	if opts.Clock == nil {
		opts.Clock = time.Now
	}
	seed := rand.Uint64()
	if opts.Seed != nil {
		seed = *opts.Seed
	}
	s.World = &game.World{Systems: systems, Aids: aids, Library: opts.Library.Blocks, Starters: starters}
	return &Campaign{state: s, log: log, dice: rand.New(rand.NewPCG(seed, 0)), clock: opts.Clock}
}

// now returns the present state, having told it the time.
func (c *Campaign) now() *game.State {
	c.state.World.Time = c.clock()
	return c.state
}

// Sample returns a campaign in memory, with a system's sample fight ready to play by the book. With nil it has a fight with every aid on.
func Sample(system *game.System, opts Options) (*Campaign, error) {
	name := "whole"
	if system != nil {
		name = system.ID
	}
	system = cmp.Or(system, systems[0])
	script, err := data.Files.ReadFile("samples/" + name + ".table")
	c := New("Sample of "+system.Name, system, Options{})
	for line := range strings.Lines(string(script)) {
		if err == nil {
			_, err = c.Run(line)
		}
	}
	// The log starts with the first combatant, not with the naming of the campaign.
	first := max(0, slices.IndexFunc(c.log, func(e game.Entry) bool { return e.Public != "" }))
	return newCampaign(c.state, c.log[first:], opts), err
}

// UseLibrary changes where stat blocks are added from.
func (c *Campaign) UseLibrary(library *Library) { c.state.World.Library = library.Blocks }

// Do applies a command and returns what it logged. A refusal, or a fault in the rules, changes nothing.
func (c *Campaign) Do(cmd game.Command) (logged []game.Entry, err error) {
	defer catch(&err)
	next, logged, err := game.Do(c.now(), cmd, c.dice)
	if err != nil {
		return nil, err
	}
	done := action{cmd.Name(), c.state, len(c.log), len(c.log) + len(logged)}
	if c.state, c.log = next, append(c.log, logged...); !game.IsSetting(cmd) {
		c.done, c.undone = append(c.done, done), nil
	}
	c.save(done)
	return logged, nil
}

// Undo restores the state before the last action, and strikes out its lines of the log.
func (c *Campaign) Undo() error { return c.travel(&c.done, &c.undone, true) }

// Redo brings back the last action that was undone, with the same dice.
func (c *Campaign) Redo() error { return c.travel(&c.undone, &c.done, false) }

func (c *Campaign) travel(from, to *[]action, back bool) error {
	if len(*from) == 0 && back {
		return errors.New("there is nothing to undo since the campaign was opened")
	} else if len(*from) == 0 {
		return errors.New("there is nothing to redo")
	}
	a := (*from)[len(*from)-1]
	if a.state.Screen != c.state.Screen {
		a.state = new(*a.state)
		a.state.Screen = c.state.Screen
	}
	c.state, a.state = a.state, c.state
	*from, *to = (*from)[:len(*from)-1], append(*to, a)
	for i := a.from; i < a.to; i++ {
		c.log[i].Undone = back
	}
	c.save(a)
	return nil
}

// UndoName names the action that Undo would take back, or is empty.
func (c *Campaign) UndoName() string { return lastName(c.done) }

// RedoName names the action that Redo would bring back, or is empty.
func (c *Campaign) RedoName() string { return lastName(c.undone) }

func lastName(actions []action) string {
	if len(actions) == 0 {
		return ""
	}
	return actions[len(actions)-1].name
}

// GM returns the GM's view of the present state. Nothing in it may be changed.
func (c *Campaign) GM() *game.Viewer { return c.now().View(false) }

// Players returns what players may know of the table.
func (c *Campaign) Players() game.View { return c.now().View(true).Table() }

// Log returns the GM's log of all fights, undone lines included. It must not be changed.
func (c *Campaign) Log() []game.Entry { return slices.Clip(c.log) }

// PlayersLog returns the lines that players may read, in their words.
func (c *Campaign) PlayersLog() []game.Entry {
	var public []game.Entry
	for _, e := range c.log {
		if e.Public != "" && !e.Undone {
			if e.Foes && c.state.Screen.Guarded() {
				e.PublicDetail = ""
			}
			public = append(public, game.Entry{Fight: e.Fight, Text: e.Public, Detail: e.PublicDetail, Public: e.Public, PublicDetail: e.PublicDetail, Heading: e.Heading})
		}
	}
	return public
}

// Chapter is the rules reference of one system or aid.
type Chapter struct {
	ID, Name string
	Topics   []game.Topic
}

// RuleInPlay names the chapter and the topic of the reference that fit the tray best.
func (c *Campaign) RuleInPlay() (chapter, topic string) {
	tray := c.GM().Table().Tray
	ids := []string{c.state.System().ID}
	for _, aid := range c.state.Fight.Aids {
		ids = append(ids, aid.Kind().ID)
	}
	chapters := slices.DeleteFunc(c.Reference(), func(ch Chapter) bool { return !slices.Contains(ids, ch.ID) })
	for _, ch := range chapters {
		if found := game.Matching(cmp.Or(tray.Rule, tray.Title), game.Each(ch.Topics, func(t game.Topic) string { return t.Title })); len(found) > 0 {
			return ch.Name, ch.Topics[found[0]].Title
		}
	}
	return chapters[0].Name, chapters[0].Topics[0].Title
}

// Reference returns the rules in short, with this campaign's house values.
func (c *Campaign) Reference() []Chapter {
	names := map[string]string{}
	for _, system := range systems {
		names[system.ID] = system.Name
	}
	for _, aid := range aids {
		names[aid.ID] = game.Capital(aid.Name)
	}
	chapters := make([]Chapter, len(c.state.House))
	for i, house := range c.state.House {
		id := defaults()[i].id
		chapters[i] = Chapter{id, names[id], house.Reference()}
	}
	return chapters
}
