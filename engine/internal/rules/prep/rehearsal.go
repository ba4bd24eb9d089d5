package prep

import (
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Rehearsal returns the state as it would be with an encounter on the table.
// A command that is played on it changes the encounter, and harms nobody of the cast.
func Rehearsal(s *game.State, e *game.Encounter) *game.State {
	stage := *s
	stage.Fight, stage.Bench, stage.Past = e.Fight, nil, nil
	stage.House = slices.Clone(s.House)
	for _, member := range Cast(s) {
		if stage.Who(member.ID) == nil {
			stage.PutOnBench(member)
		}
	}
	return &stage
}

// UpToDate returns a copy of an encounter in which the cast are as they now are, and the whole party is.
func UpToDate(s *game.State, at int) *game.Encounter {
	e := game.Copy(s.Encounters[at])
	stage := game.Offstage(Rehearsal(s, e))
	for _, c := range e.Fight.Combatants {
		if member := Member(s, c.ID); member != nil {
			stage.Update(c, &member.Character)
		}
	}
	stage.SeatParty()
	return e
}

// IsHero reports whether someone is of the party's cast, and so comes to every encounter of their system.
func IsHero(s *game.State, id view.ID) bool {
	member := Member(s, id)
	return member != nil && member.Side == view.Party
}

// playOffstage plays a command on another state than the table's, and keeps all that it logs from players.
// What it changes of the campaign itself holds for the table too.
func playOffstage(t *game.Transaction, stage *game.State, cmd game.Command, prefix string) []*game.Line {
	offstage := t.Offstage(stage)
	cmd.Apply(offstage)
	t.Name, t.LastID, t.House = stage.Name, stage.LastID, stage.House
	t.Fixed, t.Fixtures = stage.Fixed, stage.Fixtures
	return t.Retell(offstage, prefix)
}

var errNotPrepared = errors.New("that belongs to the fight itself, and cannot be prepared: start the encounter first")

// Prepare does a command of the table to an encounter, so that every system and aid sets one up in its own way.
type Prepare struct {
	Encounter int // its place in the campaign's list
	game.Command
}

// Check implements game.Command. It tries the command out,
// because one that starts the fight or asks for dice cannot be prepared.
func (p Prepare) Check(s *game.State) error {
	if err := checkEncounter(s, p.Encounter); err != nil {
		return err
	}
	stage := Rehearsal(s, UpToDate(s, p.Encounter))
	objection := p.Command.Check(stage)
	if objection != nil && !view.Forcible(objection) {
		return objection
	}
	heroes := game.Those(stage.Fight.Combatants, func(c *game.Combatant) bool {
		return IsHero(s, c.ID) && !Member(s, c.ID).Dead
	})
	trial := stage.Trial()
	fight := trial.Fight
	p.Command.Apply(trial)
	begun := fight.Phase != view.Setup || len(fight.Pending) > 0 || fight.Now.Turn != 0
	if begun || trial.Fight != fight {
		return errNotPrepared
	}
	for _, hero := range heroes {
		if trial.Who(hero.ID) == nil {
			return fmt.Errorf("the whole party comes to every encounter: start it, and then remove %s", hero.Title())
		}
	}
	return objection
}

// Apply implements game.Command.
func (p Prepare) Apply(t *game.Transaction) {
	e, lastKnown := UpToDate(t.State, p.Encounter), t.LastID
	t.Encounters[p.Encounter] = e
	earlier := view.Each(e.Fight.Everyone(), func(c *game.Combatant) view.ID { return c.ID })
	for _, line := range playOffstage(t, Rehearsal(t.State, e), p.Command, "For "+e.Fight.Name+": ") {
		line.InPrep()
	}
	stage := t.Offstage(Rehearsal(t.State, e))
	startApart(stage, earlier)
	stage.CloseRanks()
	for _, c := range e.Fight.Combatants {
		if c.ID > lastKnown && c.Side != view.Party { // so that they are the same each time that it is run
			c.Recurring = false
		}
	}
}

// startApart keeps those who were not there earlier away from the party.
func startApart(stage *game.Transaction, earlier []view.ID) {
	newcomers := game.Those(stage.Fight.Combatants, func(c *game.Combatant) bool {
		return !slices.Contains(earlier, c.ID)
	})
	for _, part := range stage.Parts() {
		if spacing, ok := part.(game.Spacing); ok {
			spacing.StartApart(stage, newcomers)
		}
	}
}

// LeadsNowhere reports whether an offer is a menu that Prepared has left empty.
func LeadsNowhere(offer view.Offer) bool { return offer.More != nil && len(offer.More()) == 0 }

// Prepared turns offers made in an encounter's rehearsal into changes to it, and drops those that cannot be prepared.
func Prepared(s *game.State, encounter int, offers []view.Offer) []view.Offer {
	prepare := func(cmd game.Command) game.Command { return Prepare{Encounter: encounter, Command: cmd} }
	var kept []view.Offer
	for _, offer := range offers {
		prepared := game.Wrapped(offer, prepare)
		prepared.Key = "" // the keys are the table's
		if offer.More != nil {
			prepared.More = func() []view.Offer { return Prepared(s, encounter, offer.More()) }
		} else if offer.Command != nil {
			prepared.Why = prepared.Command.(game.Command).Check(s)
		}
		if prepared.Why == nil || view.Forcible(prepared.Why) {
			kept = append(kept, prepared)
		}
	}
	return kept
}
