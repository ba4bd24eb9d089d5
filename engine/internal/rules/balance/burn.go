package balance

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pot"
	"gmscreen/engine/view"
)

// What one level of a burned Focus does to a pool.
const (
	restores = 3
	drains   = 1
)

// burn gives up an unstaked Focus for good. It can interrupt an exchange, and costs no turn.
type burn struct {
	who   view.ID
	focus string
}

func (b burn) Name() string { return "Burn " + b.focus }

func (b burn) Check(s *game.State) error {
	if err := cmp.Or(s.Running(), s.InFight(b.who)); err != nil {
		return err
	}
	p, c := pot.Of(s), s.Who(b.who)
	switch {
	case b.focus == pot.Life:
		return errors.New("a Life cannot be burned: choose a Focus that is not staked")
	case c.Focus(b.focus) == nil:
		return fmt.Errorf("%s has no Focus called %s", c.Title(), b.focus)
	case slices.Contains(p.Staked(b.who), b.focus):
		return fmt.Errorf("%s is staked, so it cannot be burned: choose another, or take it back first", b.focus)
	}
	return p.CanFight(s, c)
}

func (b burn) Apply(t *game.Transaction) {
	c := t.Who(b.who)
	focus := *c.Focus(b.focus)
	place := slices.IndexFunc(c.Focuses, func(f game.Focus) bool { return f.Name == focus.Name })
	c.Lose(b.focus)
	t.Remember(c, game.Fact{Kind: game.BurnedFocus, What: focus.Name})
	t.Log("%s burns %s.", c, b.focus).Detail("It is gone for good, and gives %s to assign.", levelCount(focus.Level))
	t.Push(&burning{Who: b.who, Focus: focus, Levels: focus.Level, Later: len(c.Focuses) - place})
}

func levelCount(n int) string { return english.Plural(n, "level", "") }

func burnOffer(v *game.Viewer) view.Offer {
	burners := pot.Of(v.State).WithUnstaked(v)
	offer := burnButton.Menu(func() []view.Offer { return focusesToBurn(v, burners) })
	if len(burners) == 0 {
		offer.Why = errors.New("none is left unstaked")
	}
	return offer
}

func focusesToBurn(v *game.Viewer, burners []*game.Combatant) []view.Offer {
	var offers []view.Offer
	for _, c := range burners {
		for _, f := range pot.Of(v.State).Unstaked(c) {
			offer := v.Offer(c.Title()+": "+f.Name, "", burn{who: c.ID, focus: f.Name})
			offers = append(offers, offer.Hinted(fmt.Sprintf("level %d", f.Level)))
		}
	}
	return offers
}

// burning waits for each level of a burned Focus to be assigned.
type burning struct {
	Who    view.ID    `yaml:"who"`
	Focus  game.Focus `yaml:"focus,flow"`
	Levels int        `yaml:"levels_left"`
	Later  int        `yaml:"focuses_after,omitempty" range:"0,9999"` // in its owner's list, where it may go back
}

func (b *burning) Involves() []view.ID { return []view.ID{b.Who} }

func (*burning) Cancellable(*game.State) error { return nil }

func (b *burning) untouched() bool { return b.Levels == b.Focus.Level }

// Cancel gives the Focus back, unless a level of it has been used.
func (b *burning) Cancel(t *game.Transaction) {
	c := t.Who(b.Who)
	if !b.untouched() || c.Focus(b.Focus.Name) != nil {
		t.Log("%s lets the rest of %s go unused.", c, b.Focus.Name)
		return
	}
	c.Focuses = slices.Insert(c.Focuses, max(0, len(c.Focuses)-max(0, b.Later)), b.Focus)
	t.TakeBack(c, game.BurnedFocus)
	t.Log("%s keeps %s after all.", c, b.Focus.Name)
}

func (b *burning) Tray(v *game.Viewer) view.Tray {
	restore := restoreButton.Menu(func() []view.Offer { return b.poolOffers(v, true) })
	drain := drainButton.Menu(func() []view.Offer { return b.poolOffers(v, false) })
	cancel := "Waste the rest"
	if b.untouched() {
		cancel = "Keep it after all"
	}
	return view.Tray{
		Title:  "Burning",
		Rule:   burningTitle,
		Prompt: levelCount(b.Levels) + " left to assign",
		Lines: []string{
			fmt.Sprintf("%s burns %s.", v.Name(b.Who), b.Focus.Name),
			fmt.Sprintf("Each level gives %d points back to anyone's pool, or takes %d from anyone's.",
				restores, drains),
			"Click an opponent's pips to take, or a friend's to give back. A pool's name offers both.",
		},
		Hint:    fmt.Sprintf("Click an opponent's pips to take %d, or a friend's to give %d", drains, restores),
		Figure:  b.pools(v),
		Offers:  []view.Offer{restore},
		Primary: &drain,
		Cancel:  v.CancelOffer(cancel),
	}
}

// pools draws everyone's pools for the GM to click.
func (b *burning) pools(v *game.Viewer) view.Panel {
	if v.Players {
		return nil
	}
	return view.Holdings(view.Each(v.Standing(), func(c *game.Combatant) view.Holding {
		var card view.Card
		v.Fight.Rules.Card(v, c, &card)
		return view.Holding{Face: v.Face(c), Waited: c.ID == b.Who, Gauges: card.Gauges}
	}))
}

// poolOffers lists everyone's pools, the likeliest first: friends' to restore, foes' to drain.
func (b *burning) poolOffers(v *game.Viewer, restore bool) []view.Offer {
	side := v.Who(b.Who).Side
	var likely, others []view.Offer
	for _, c := range v.Standing() {
		st, friend := statsOf(c), c.Side == side
		for _, stat := range allStats {
			offer := assign{who: c.ID, stat: stat, restore: restore}.offer(v, c, c.Title()+": "+stat.String())
			offer.Hint = fmt.Sprintf("%d of %d", st.pool(stat), *st.of(stat))
			if friend == restore && offer.Why == nil {
				likely = append(likely, offer)
			} else {
				others = append(others, offer)
			}
		}
	}
	return append(likely, others...)
}

// levelOffers are the two ways to spend a level of the burned Focus on one pool.
func levelOffers(v *game.Viewer, c *game.Combatant, stat Stat) (lower, raise *view.Offer) {
	pool := fmt.Sprintf("%s's %s", c.Title(), stat)
	drain := assign{who: c.ID, stat: stat}
	restore := assign{who: c.ID, stat: stat, restore: true}
	lower = new(drain.offer(v, c, fmt.Sprintf("Take %d from %s", drains, pool)))
	raise = new(restore.offer(v, c, fmt.Sprintf("Give %d back to %s", restores, pool)))
	return lower, raise
}

// assign spends one level of a burned Focus on a pool.
type assign struct {
	who     view.ID
	stat    Stat
	restore bool
}

func (assign) Name() string { return "Assign a level" }

func (a assign) Check(s *game.State) error {
	if _, ok := game.Top[*burning](s); !ok {
		return errors.New("no Focus is being burned: burn one first")
	}
	if err := s.Present(a.who); err != nil {
		return err
	}
	return a.checkFor(s, s.Who(a.who))
}

// checkFor is Check for a caller who has found the combatant already, while a Focus is being burned.
func (a assign) checkFor(s *game.State, c *game.Combatant) error {
	switch st := statsOf(c); {
	case c.Out != "":
		return s.InFight(c.ID)
	case a.restore && st.pool(a.stat) == *st.of(a.stat):
		return game.Refuse("that pool is full")
	case !a.restore && st.pool(a.stat) == 0:
		return game.Refuse("that pool is empty")
	}
	return nil
}

func (a assign) offer(v *game.Viewer, c *game.Combatant, label string) view.Offer {
	return view.Offer{Label: label, Command: a, Why: a.checkFor(v.State, c)}
}

func (a assign) Apply(t *game.Transaction) {
	b, _ := game.Top[*burning](t.State)
	verb, by := "drains", -drains
	if a.restore {
		verb, by = "restores", restores
	}
	change := statsOf(t.Who(a.who)).shift(a.stat, by)
	t.Log("%s %s %s.", b.Focus.Name, verb, a.who).About(b.Who).Detail("%s.", change)
	b.Levels--
	if b.Levels <= 0 {
		t.Finish(b)
	}
}
