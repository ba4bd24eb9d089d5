package tactical

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

// broken waits for the GM to say how one who failed a break check leaves the fight.
// All of a mob who are broken at once are asked about together.
type broken struct {
	Who view.ID `yaml:"who"`
}

var _ game.Declining = (*broken)(nil)

func (b *broken) Involves() []view.ID { return []view.ID{b.Who} }

// fellows lists the steps of the others in the mob who are broken too.
func (b *broken) fellows(s *game.State) (all []*broken) {
	for _, step := range s.Fight.Pending {
		if other, ok := step.(*broken); ok && other != b && s.Who(other.Who).InMobWith(s.Who(b.Who)) {
			all = append(all, other)
		}
	}
	return all
}

func (*broken) Cancellable(*game.State) error { return nil }

func (*broken) Declines() bool { return true }

func (b *broken) Cancel(t *game.Transaction) {
	for _, one := range append(b.fellows(t.State), b) {
		one.fightOn(t)
	}
}

func (b *broken) fightOn(t *game.Transaction) {
	t.Finish(b)
	t.LogAlike(t.Who(b.Who), func(who game.Subject) *game.Line {
		return t.Log("%s %s on regardless.", who, who.Verb("fights", "fight"))
	})
}

func (b *broken) Tray(v *game.Viewer) view.Tray {
	if fellows := b.fellows(v.State); len(fellows) > 0 && !v.Players {
		return b.mobTray(v, view.Each(append(fellows, b), func(one *broken) view.ID { return one.Who }))
	}
	name := v.Name(b.Who)
	flee := v.Offer(name+" flees", "", game.Leave{Who: b.Who, How: game.Fled})
	surrender := v.Offer(name+" surrenders", "U", game.Leave{Who: b.Who, How: game.Surrendered})
	tray := view.Tray{
		Facing:  []view.Corner{v.Corner(b.Who, name)},
		Title:   "Morale",
		Rule:    moraleTopic,
		Prompt:  name + " is broken: flee or surrender?",
		Lines:   b.advice(v.State),
		Primary: new(fleeButton.Holds(flee)),
		Offers:  []view.Offer{surrenderButton.Holds(surrender)},
		Cancel:  v.CancelOffer("Fights on"),
	}
	if zones.Of(v.State).Pressed(v.State, b.Who) {
		escape := v.Offer(fleeOpenly, "R", zones.Escape{Who: b.Who})
		tray.Offers = append(tray.Offers, escapeButton.Holds(escape))
	}
	return tray
}

const fleeOpenly = "Flees, open to free reactions"

func (b *broken) advice(s *game.State) []string {
	return []string{cmp.Or(statsOf(s.Who(b.Who)).Morale, "The stat block does not say what they would do.")}
}

func (b *broken) mobTray(v *game.Viewer, all []view.ID) view.Tray {
	names := v.ShortNames(view.Each(all, v.Who))
	flee := v.Offer(fmt.Sprintf("All %d flee", len(all)), "", rout{who: all, how: game.Fled})
	surrender := v.Offer(fmt.Sprintf("All %d surrender", len(all)), "U", rout{who: all, how: game.Surrendered})
	oneByOne := oneByOneButton.Menu(func() []view.Offer {
		return view.Each(all, func(who view.ID) view.Offer { return brokenMenu(v, who) })
	})
	tray := view.Tray{
		Facing:  []view.Corner{v.JointCorner(view.Each(all, v.Who), names)},
		Title:   "Morale",
		Rule:    moraleTopic,
		Prompt:  names + " are broken: flee or surrender?",
		Lines:   b.advice(v.State),
		Primary: new(fleeButton.Holds(flee)),
		Offers:  []view.Offer{surrenderButton.Holds(surrender), oneByOne},
		Cancel:  v.CancelOffer("They fight on"),
	}
	if slices.ContainsFunc(all, func(who view.ID) bool { return zones.Of(v.State).Pressed(v.State, who) }) {
		escape := v.Offer("Flee, open to free reactions", "R", rout{who: all, how: game.Fled, openly: true})
		tray.Offers = append(tray.Offers, escapeButton.Holds(escape))
	}
	return tray
}

func brokenMenu(v *game.Viewer, who view.ID) view.Offer {
	return view.Menu(v.Name(who), "", func() []view.Offer {
		offers := []view.Offer{
			v.Offer("Flees", "", game.Leave{Who: who, How: game.Fled}),
			v.Offer("Surrenders", "", game.Leave{Who: who, How: game.Surrendered}),
			v.Offer("Fights on", "", standFirm{who: who}),
		}
		if zones.Of(v.State).Pressed(v.State, who) {
			offers = append(offers, v.Offer(fleeOpenly, "", zones.Escape{Who: who}))
		}
		return offers
	})
}

// standFirm has one who is broken fight on, whatever the rest of their mob do.
type standFirm struct{ who view.ID }

func (standFirm) Name() string { return "Fight on" }

func (f standFirm) step(s *game.State) *broken {
	for _, step := range s.Fight.Pending {
		if b, ok := step.(*broken); ok && b.Who == f.who {
			return b
		}
	}
	return nil
}

func (f standFirm) Check(s *game.State) error {
	if f.step(s) == nil {
		return errors.New("they are not broken")
	}
	return nil
}

func (f standFirm) Apply(t *game.Transaction) { f.step(t.State).fightOn(t) }

// rout has several flee or surrender at once. For the morale of their allies that is one blow.
type rout struct {
	who    []view.ID
	how    game.Out
	openly bool // those who are engaged give free reactions first
}

func (r rout) Name() string { return game.Leave{How: r.how}.Name() }

func (r rout) leavings() []game.Leave {
	return view.Each(r.who, func(who view.ID) game.Leave { return game.Leave{Who: who, How: r.how} })
}

func (r rout) Check(s *game.State) error {
	_, err := game.Feasible(s, r.leavings())
	return err
}

func (r rout) Apply(t *game.Transaction) {
	rules := rulesOf(t.State)
	earlier := slices.Clone(rules.Suggested)
	leaving, _ := game.Feasible(t.State, r.leavings())
	var pressed []view.ID
	for _, leave := range leaving {
		if r.openly && zones.Of(t.State).Pressed(t.State, leave.Who) {
			pressed = append(pressed, leave.Who)
		} else {
			leave.Apply(t)
		}
	}
	suggested := slices.DeleteFunc(earlier, func(b blow) bool { return t.InFight(b.Who) != nil })
	kept := len(suggested)
	for _, b := range rules.Suggested[kept:] {
		if !slices.Contains(suggested[kept:], b) {
			suggested = append(suggested, b)
		}
	}
	rules.Suggested = suggested
	for _, who := range slices.Backward(pressed) {
		zones.Escape{Who: who}.Apply(t)
	}
}
