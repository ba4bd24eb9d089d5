package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Steps are the steps that a fight of any system can have.
var Steps = map[string]func() game.Step{
	"hurting": func() game.Step { return &hurting{} },
}

// hurting waits for one amount that hurts or heals several, and meanwhile for the share that each takes.
type hurting struct {
	Amount  dice.Expr `yaml:"amount,need"`
	Heals   bool      `yaml:"heals,omitempty"`
	Targets []target  `yaml:"targets,need,flow"`
}

var (
	_ game.Rolling    = (*hurting)(nil)
	_ game.Resuming   = (*hurting)(nil)
	_ game.Cancelling = (*hurting)(nil)
)

// target is one who is to be hurt or healed.
type target struct {
	Who   view.ID `yaml:"who,need"`
	Track string  `yaml:"track,need"`
	Takes share   `yaml:"takes,need" oneof:"all,half,none"`
}

// share is how much of an amount one takes.
type share string

const (
	takesAll  share = "all"
	takesHalf share = "half"
	takesNone share = "none"
)

var shares = []share{takesAll, takesHalf, takesNone}

func (sh share) of(amount int) int {
	switch sh {
	case takesAll:
		return max(0, amount)
	case takesHalf:
		return (max(0, amount) + 1) / 2
	}
	return 0
}

// title gives "Hurt by 2d6".
func (h *hurting) title() string { return hurt{heal: h.Heals}.Name() + " by " + h.Amount.String() }

// Involves is nobody: it goes on without whoever leaves.
func (*hurting) Involves() []view.ID { return nil }

// present lists the targets who are still at the table.
func (h *hurting) present(s *game.State) []target {
	return slices.DeleteFunc(slices.Clone(h.Targets), func(to target) bool { return s.Who(to.Who) == nil })
}

func (h *hurting) Resume(t *game.Transaction) bool {
	h.Targets = h.present(t.State)
	if len(h.Targets) == 0 {
		t.Finish(h)
	}
	return len(h.Targets) == 0
}

// Roll is always open, since the shares are chosen before it.
func (h *hurting) Roll(*game.State) *game.Roll {
	label := h.title()
	if len(h.Amount.Terms) > 0 {
		label = "Roll " + h.Amount.String()
	}
	return &game.Roll{Name: h.title(), Label: label, Dice: h.Amount, ByTotal: true, Open: true}
}

func (h *hurting) Answer(t *game.Transaction, roll game.Result) {
	t.Finish(h)
	forgetExchange(t)
	if len(h.Amount.Terms) > 0 {
		line := t.Note("%s comes to %d.", h.Amount, roll.Total)
		if len(roll.Faces) > 0 {
			line.Detail("The dice show %s.", h.Amount.Show(roll.Faces))
		}
	}
	for _, to := range h.present(t.State) {
		points := to.Takes.of(roll.Total)
		if _, err := findValue(t.State, to.Who, to.Track); err != nil || points == 0 {
			t.Log("%s takes none of it.", to.Who)
			continue
		}
		hurt{who: to.Who, track: to.Track, points: points, heal: h.Heals}.Apply(t)
	}
}

func (*hurting) Cancellable(*game.State) error { return nil }

func (h *hurting) Cancel(t *game.Transaction) { t.Note("%s is called off.", h.title()) }

// hurtInShares hurts or heals by an amount that waits in the tray.
type hurtInShares struct {
	amount  dice.Expr
	heal    bool
	targets []target
}

var _ game.Joint = hurtInShares{}

// HurtSeveral hurts the first track of each by one amount, once the GM has said who takes half or none.
// Each must have a track.
func HurtSeveral(s *game.State, all []*game.Combatant, amount dice.Expr) game.Command {
	targets := view.Each(all, func(c *game.Combatant) target {
		return target{Who: c.ID, Track: trackNames(s, c)[0], Takes: takesAll}
	})
	return hurtInShares{amount: amount, targets: targets}
}

func (h hurtInShares) Name() string { return hurt{heal: h.heal}.Name() }

func (h hurtInShares) Check(s *game.State) error {
	for _, to := range h.targets {
		if _, err := findValue(s, to.Who, to.Track); err != nil {
			return err
		}
	}
	if _, most := h.amount.Range(); most < 1 {
		return fmt.Errorf("%s never comes to more than 0: give a larger amount", h.amount)
	}
	return nil
}

func (h hurtInShares) Apply(t *game.Transaction) {
	t.Push(&hurting{Amount: h.amount, Heals: h.heal, Targets: slices.Clone(h.targets)})
	ids := view.Each(h.targets, func(to target) view.ID { return to.Who })
	t.Note("%s by %s: %s.", h.Name(), h.amount, groupName(t.View(false), ids))
}

// Jointly implements game.Joint: the amount is rolled once for all.
func (h hurtInShares) Jointly(all []game.Command) (game.Command, bool) {
	h.targets = nil
	for _, cmd := range all {
		one, same := cmd.(hurtInShares)
		if !same {
			return nil, false
		}
		h.targets = append(h.targets, one.targets...)
	}
	return h, true
}

// takeShare says how much one takes of the amount that waits.
type takeShare struct {
	who   view.ID
	takes share
}

func (k takeShare) Name() string { return "Take " + string(k.takes) }

func (k takeShare) target(s *game.State) (*target, error) {
	h, ok := game.Top[*hurting](s)
	if !ok {
		return nil, errors.New("no amount is waiting to be shared out: hurt or heal by dice first")
	}
	at := slices.IndexFunc(h.Targets, func(to target) bool { return to.Who == k.who })
	if err := s.Present(k.who); at < 0 || err != nil {
		return nil, cmp.Or(err, errors.New("they are not among the targets: choose one who is"))
	}
	return &h.Targets[at], nil
}

func (k takeShare) Check(s *game.State) error {
	_, err := k.target(s)
	return err
}

// Apply logs nothing: the lines of the roll say what each took in the end.
func (k takeShare) Apply(t *game.Transaction) {
	to, _ := k.target(t.State)
	to.Takes = k.takes
}

func readTakeShare(a *game.Args) game.Command {
	at := slices.IndexFunc(shares, func(sh share) bool { return a.Says("all", string(sh)) })
	return takeShare{who: a.Combatant("WHO"), takes: shares[max(0, at)]}
}
