package zones

import (
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Provoke offers the free reactions to a new action that lowers a combatant's guard. Its target may be 0.
func (b *Board) Provoke(t *game.Transaction, who, target view.ID) {
	b.Reacted = nil
	b.provoke(t, who, target)
}

// provoke leaves out the one who is both engaged and targeted.
func (b *Board) provoke(t *game.Transaction, who, target view.ID) {
	provoked := b.engagers(t.State, who)
	if b.Spots[who].Engages == target {
		provoked = game.Without(provoked, target)
	}
	b.Interrupt(t, who, provoked...)
}

// Interrupt offers some combatants a free reaction against another, before what is pending goes on.
func (*Board) Interrupt(t *game.Transaction, against view.ID, by ...*game.Combatant) {
	r := &reactions{Against: against, By: view.Each(by, func(c *game.Combatant) view.ID { return c.ID })}
	if able := r.able(t.State); len(able) > 0 {
		t.Log("%s is open to a free reaction from %s.", against, able)
		t.Push(r)
	}
}

// reactions waits for the GM to take or decline each free reaction to an action.
type reactions struct {
	Against view.ID   `yaml:"against"`
	By      []view.ID `yaml:"by,omitempty"`
	Done    []view.ID `yaml:"done,omitempty"` // those of By who have taken or declined theirs
}

var (
	_ game.Resuming  = (*reactions)(nil)
	_ game.Declining = (*reactions)(nil)
)

func (r *reactions) Involves() []view.ID { return []view.ID{r.Against} }

// able lists who can still react. Reactions nest, so some may have used theirs, or fallen, meanwhile.
func (r *reactions) able(s *game.State) []*game.Combatant {
	return game.Those(s.Standing(), func(c *game.Combatant) bool {
		waiting := slices.Contains(r.By, c.ID) && !slices.Contains(r.Done, c.ID)
		if !waiting || Of(s).reactionsUsed(c.ID) >= houseOf(s).Reactions {
			return false
		}
		return s.Fight.Rules.CanReact(s, c, s.Who(r.Against)) == nil
	})
}

func (b *Board) reactionsUsed(who view.ID) (used int) {
	for _, id := range b.Reacted {
		if id == who {
			used++
		}
	}
	return used
}

// giveBack puts a reaction that was called off on offer again.
func (r *reactions) giveBack(b *Board, who view.ID) {
	r.Done = withoutLast(r.Done, who)
	b.Reacted = withoutLast(b.Reacted, who)
}

func withoutLast(ids []view.ID, who view.ID) []view.ID {
	for i, id := range slices.Backward(ids) {
		if id == who {
			return slices.Delete(ids, i, i+1)
		}
	}
	return ids
}

func (r *reactions) Resume(t *game.Transaction) bool {
	if len(r.able(t.State)) > 0 {
		return false
	}
	t.Finish(r)
	return true
}

func (*reactions) Cancellable(*game.State) error { return nil }

func (*reactions) Declines() bool { return true }

func (r *reactions) Cancel(t *game.Transaction) {
	able := r.able(t.State)
	for _, c := range able {
		Of(t.State).Reacted = append(Of(t.State).Reacted, c.ID)
	}
	t.Log("No free reaction comes from %s.", able).About(r.Against)
}

func (r *reactions) Tray(v *game.Viewer) view.Tray {
	able := r.able(v.State)
	tray := view.Tray{
		Title:  "Free reaction",
		Rule:   engagingTopic,
		Prompt: v.Name(r.Against) + " is open to attack",
		Cancel: v.CancelOffer("Decline all"),
	}
	if len(able) == 0 || v.Players {
		return tray
	}
	first := able[0]
	tray.Lines = []string{
		fmt.Sprintf("%s may attack %s once, at no cost.", v.Names(able), v.Name(r.Against)),
		fmt.Sprintf("Then %s's action goes on.", v.Name(r.Against)),
	}
	tray.Primary = new(v.Offer(first.Title()+" reacts", "", react{who: first.ID}))
	decline := v.Offer(first.Title()+" declines", "K", react{who: first.ID, decline: true})
	tray.Offers = []view.Offer{declineButton.Holds(decline)}
	tray.Facing = []view.Corner{v.Corner(first.ID, first.Title()), v.Corner(r.Against, v.Name(r.Against))}
	if len(able) > 1 {
		tray.Offers = append(tray.Offers, reactionsButton.Menu(func() []view.Offer {
			return view.Each(able[1:], func(c *game.Combatant) view.Offer {
				return v.Offer(c.Title(), "", react{who: c.ID})
			})
		}))
	}
	return tray
}

// react takes or declines a free reaction. With 0 it is that of the first who has one.
type react struct {
	who     view.ID
	decline bool
}

func (r react) Name() string {
	if r.decline {
		return "Decline a reaction"
	}
	return "Free reaction"
}

func (r react) reactor(s *game.State) (*reactions, *game.Combatant, error) {
	step, ok := game.Top[*reactions](s)
	if !ok {
		return nil, nil, errors.New("no free reaction is on offer just now")
	}
	for _, c := range step.able(s) {
		if r.who == 0 || c.ID == r.who {
			return step, c, nil
		}
	}
	return nil, nil, fmt.Errorf("they have no free reaction: choose among %s", s.View(false).Names(step.able(s)))
}

func (r react) Check(s *game.State) error {
	_, _, err := r.reactor(s)
	return err
}

func (r react) Apply(t *game.Transaction) {
	step, c, _ := r.reactor(t.State)
	b := Of(t.State)
	step.Done = append(step.Done, c.ID)
	b.Reacted = append(b.Reacted, c.ID)
	if r.decline {
		t.Log("%s lets the chance go.", c).About(step.Against)
		return
	}
	t.Log("%s takes a free reaction against %s.", c, step.Against)
	t.Fight.Rules.React(t, c, t.Who(step.Against))
}
