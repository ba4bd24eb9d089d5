package tactical

import (
	"cmp"
	"errors"
	"slices"

	"gmscreen/engine/internal/rules/ap"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// standing is what gave a combatant their place in the order.
type standing struct {
	Ambusher bool `yaml:"ambusher,omitempty"`
	Total    int  `yaml:"total"`
	Skill    int  `yaml:"skill,omitempty"`
}

func (a standing) before(b standing) bool {
	if a.Ambusher || b.Ambusher {
		return !b.Ambusher
	}
	return cmp.Or(cmp.Compare(a.Total, b.Total), cmp.Compare(a.Skill, b.Skill)) > 0
}

// seat gives a combatant and their mob a place, and leaves the order of the others as the GM may have dragged it.
func seat(t *game.Transaction, c *game.Combatant, place standing) {
	shareInitiative(t, c, place)
	mob, ofMobs := t.MobOf(c), initiativesOfMobs(t.State)
	order := game.Those(t.Fight.Combatants, func(o *game.Combatant) bool { return o != c && !o.InMobWith(c) })
	at := slices.IndexFunc(order, func(o *game.Combatant) bool {
		theirs := cmp.Or(ofMobs[o.Mob], fighterOf(t.State, o.ID).Initiative)
		return theirs == nil || place.before(*theirs)
	})
	if at < 0 {
		at = len(order)
	}
	t.Fight.Combatants = slices.Insert(order, at, mob...)
}

// SitsOut implements game.Sidelining: there is no turn without a place in the order.
func (*rules) SitsOut(s *game.State, c *game.Combatant) bool {
	f := fighterOf(s, c.ID)
	return f.Unaware || f.Initiative == nil
}

// RoundStarted leaves the unaware without AP, and has the aware who have no place roll for one,
// unless their mob has it.
func (*rules) RoundStarted(t *game.Transaction) {
	step, ofMobs := &initiative{}, initiativesOfMobs(t.State)
	for _, c := range t.Fight.Combatants {
		switch f := fighterOf(t.State, c.ID); {
		case f.Unaware:
			ap.Drain(t, c.ID)
		case f.Initiative == nil && ofMobs[c.Mob] != nil:
			edit(t, c.ID).Initiative = new(*ofMobs[c.Mob])
		case f.Initiative == nil && c.Out == "":
			step.ask(t, c)
		}
	}
	// Those with no place go to the end, so that whoever gets one is set among those who have one.
	unplaced := func(c *game.Combatant) bool {
		return cmp.Or(ofMobs[c.Mob], fighterOf(t.State, c.ID).Initiative) == nil
	}
	placed := game.Those(t.Fight.Combatants, func(c *game.Combatant) bool { return !unplaced(c) })
	t.Fight.Combatants = slices.Concat(placed, game.Those(t.Fight.Combatants, unplaced))
	if len(step.Hands) > 0 {
		t.Push(step)
	}
}

// initiative waits for the rolls of those who have no place in the order.
type initiative struct {
	RollCall `yaml:",inline"`
}

var (
	_ game.Rolling   = (*initiative)(nil)
	_ game.Acting    = (*initiative)(nil)
	_ game.Resuming  = (*initiative)(nil)
	_ game.Declining = (*initiative)(nil)
)

func (in *initiative) ask(t *game.Transaction, c *game.Combatant) {
	if !c.Hidden {
		t.ShowRound()
	}
	skill := intuition
	if statsOf(c).has(combatFluency) {
		skill = combatFluency
	}
	in.call(t.State, handOf(c, skill, game.Action{Kind: game.Other}), c.Side != view.Party)
}

func logInitiative(t *game.Transaction, who game.Subject, total int) *game.Line {
	line := t.Log("%s %s initiative %d.", who, who.Verb("has", "have"), total)
	return line.TellsNumbersOf(who[0].ID).Otherwise("%s %s initiative.", who, who.Verb("rolls", "roll"))
}

func (in *initiative) Roll(s *game.State) *game.Roll { return in.roll(s, "Initiative") }

func (in *initiative) Answer(t *game.Transaction, roll game.Result) {
	in.land(t, roll, func(who game.Subject, _ *hand, total int) *game.Line { return logInitiative(t, who, total) })
}

func (in *initiative) Resume(t *game.Transaction) bool {
	if len(in.due()) > 0 {
		return false
	}
	t.Finish(in)
	seated := map[int]bool{}
	for _, h := range in.Hands {
		if c := t.Who(h.Who); h.Rolled != nil && !seated[c.Mob] {
			seat(t, c, standing{Total: h.Rolled.Total, Skill: h.Level})
			seated[c.Mob] = c.Mob != 0
		}
	}
	return true
}

func (*initiative) Cancellable(*game.State) error { return nil }

func (*initiative) Declines() bool { return true }

// Cancel keeps the rolls that were made, and lets the others follow in the order of their cards.
func (in *initiative) Cancel(t *game.Transaction) {
	t.Note("The rest act in the order of their cards.")
	for i, h := range in.Hands {
		if h.Rolled == nil {
			in.Hands[i].Rolled, in.Hands[i].Level = &game.Result{}, 0
		}
	}
	in.Resume(t)
}

func (in *initiative) Tray(v *game.Viewer) view.Tray {
	tray := in.tray(v, "Initiative")
	tray.Cancel = v.CancelOffer("Skip")
	tray.Offers = []view.Offer{totalButton.Menu(func() []view.Offer {
		return view.Each(in.Hands, func(h hand) view.Offer { return callOutOffer(v, h.Who).Ticked(h.Rolled != nil) })
	})}
	return tray
}

// takeTotal answers for some combatants, and reports whether any of them was asked to roll.
func (in *initiative) takeTotal(who []view.ID, total int) (asked bool) {
	for i, h := range in.Hands {
		if slices.Contains(who, h.Who) {
			in.Hands[i].Rolled, asked = &game.Result{Total: total}, true
		}
	}
	return asked
}

func callOutOffer(v *game.Viewer, who view.ID) view.Offer {
	fields := []view.Field{{ID: "total", Label: "Total", Example: "14"}}
	offer := v.Ask(v.Name(who), "", fields, func(a *game.Args) game.Command {
		return callOut{who: who, total: a.Int("total")}
	})
	return game.FormsFor(v.Name(who), offer)
}

// callOut takes one combatant's initiative as it is called out, in any order, or changes it later.
type callOut struct {
	who   view.ID
	total int
}

func (callOut) Name() string { return "Initiative" }

func (c callOut) Check(s *game.State) error {
	inRange := game.Between("initiative", c.total, -game.MostCalled, game.MostCalled)
	if err := cmp.Or(s.Running(), s.InFight(c.who), inRange); err != nil {
		return err
	}
	if fighterOf(s, c.who).Unaware {
		return errors.New("the unaware have no place in the order: make them aware first")
	}
	return nil
}

func (c callOut) Apply(t *game.Transaction) {
	mob := game.Those(t.StandingMob(t.Who(c.who)), func(m *game.Combatant) bool {
		return !fighterOf(t.State, m.ID).Unaware
	})
	if len(t.View(true).Visible(mob)) > 0 {
		t.ShowRound()
	}
	logInitiative(t, mob, c.total).Detail("Called out.")
	if in, ok := game.Top[*initiative](t.State); ok && in.takeTotal(game.IDs(mob), c.total) {
		return
	}
	place := standing{Total: c.total}
	if was := fighterOf(t.State, c.who).Initiative; was != nil {
		place.Skill = was.Skill
	}
	seat(t, t.Who(c.who), place)
}
