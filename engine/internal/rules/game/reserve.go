package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/view"
)

// holdBack takes a combatant of an encounter off its table, to arrive later.
type holdBack struct{ who view.ID }

func (holdBack) Name() string { return "Hold back" }

func (h holdBack) Check(s *State) error {
	if c := s.Who(h.who); c != nil && c.Recurring {
		return fmt.Errorf("%s is one of the cast: remove them, and add them when they arrive", c.Title())
	}
	return s.Present(h.who)
}

func (h holdBack) Apply(t *Table) {
	c := t.Who(h.who)
	t.Note("%s is held back.", c)
	t.tellAll(func(p Part) { p.Left(t, c) })
	t.rehang(c)
	t.Fight.Combatants = Those(t.Fight.Combatants, func(o *Combatant) bool { return o != c })
	t.Fight.Reserves = append(t.Fight.Reserves, c)
}

// HoldOffer offers, in a rehearsal, to keep a combatant as a reinforcement.
func (v *Viewer) HoldOffer(who view.ID) view.Offer {
	return v.Offer("Hold back as a reinforcement", "", holdBack{who})
}

// reinforce brings in one who was held back, or with 0 all of them.
type reinforce struct{ who view.ID }

func (reinforce) Name() string { return "Reinforce" }

func (r reinforce) comes(c *Combatant) bool { return r.who == 0 || c.ID == r.who }

func (r reinforce) Check(s *State) error {
	if !slices.ContainsFunc(s.Fight.Reserves, r.comes) {
		return errors.New("nobody is held back: add someone instead")
	}
	return s.Unfinished()
}

func (r reinforce) Apply(t *Table) {
	arriving := Those(t.Fight.Reserves, r.comes)
	t.Fight.Reserves = slices.DeleteFunc(t.Fight.Reserves, r.comes)
	for _, c := range arriving {
		if c.PublicNumber = 0; c.Number == 0 && t.Fight.Copies[c.Name] > 1 { // the others came while it was held back
			c.Number = 1
		}
		t.numberInPublic(c)
		t.Fight.Combatants = append(t.Fight.Combatants, c)
	}
	t.Log("Reinforcements: %s.", arriving)
	for _, c := range arriving {
		t.tellAll(func(p Part) { p.Joined(t, c) })
	}
}

// ReinforceOffer offers to bring in one who was held back.
func (v *Viewer) ReinforceOffer(c *Combatant) view.Offer {
	return v.Offer("Bring in "+c.Title(), "", reinforce{c.ID})
}

// reserveOffers has a menu of the reinforcements, if there are any.
func (v *Viewer) reserveOffers() []view.Offer {
	if len(v.Fight.Reserves) == 0 {
		return nil
	}
	return []view.Offer{view.Menu("Reinforcements…", "", func() []view.Offer {
		return append([]view.Offer{v.Offer("Bring them all in", "", reinforce{})}, view.Each(v.Fight.Reserves, v.ReinforceOffer)...)
	}).Hinted(fmt.Sprint(len(v.Fight.Reserves), " held back"))}
}

// Ranks lists how strong a quick NPC can be.
func Ranks() []string { return []string{"weak", "average", "strong", "boss"} }

// Blank is the rank of a stat block with only what its system cannot do without.
const Blank = "blank"

// Quick returns a stat block of a rank, ready to play.
func (w *World) Quick(system *System, name, rank string) (*Character, error) {
	for _, starter := range w.Starters() {
		if starter.Stats.System() == system && phrase.Same(starter.Name, rank) {
			block := Copy(starter)
			block.Name = Tidy(name)
			return block, CheckName("stat block", name)
		}
	}
	return nil, fmt.Errorf("%s has no ready-made %s character: duplicate a stat block instead", system.Name, rank)
}

// QuickOffer offers to make up someone and add them as how says.
func (v *Viewer) QuickOffer(name string, how Add) view.Offer {
	fields := []view.Field{{Label: "Name", Value: view.Capital(Tidy(name)), Example: "Dock Thug"}, {Label: "How strong", Value: "average", Choices: Ranks()}}
	return v.Ask("Quick NPC…", "", fields, func(a *Args) Command {
		block, err := v.World.Quick(v.System(), a.Text("Name"), a.Text("How strong"))
		a.Fail(err)
		how.Candidate, how.Count = Candidate{Character: block}, cmp.Or(how.Count, 1)
		return how
	}).Hinted("make someone up")
}
