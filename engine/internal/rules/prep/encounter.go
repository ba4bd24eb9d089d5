package prep

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// CheckEncounters finds the hand edits that would leave an encounter unplayable.
func CheckEncounters(s *game.State, r *yamlio.Reader) {
	for i, e := range s.Encounters {
		if e.Fight == nil || e.Fight.Rules == nil || e.Fight.Phase != view.Setup {
			r.Failf(&s.Encounters[i],
				"this encounter needs a fight with rules and phase: setup. Restore it from a copy, or delete it")
			continue
		}
		for _, c := range e.Fight.Everyone() {
			s.LastID = max(s.LastID, c.ID)
			if c.System() != e.System() {
				r.Failf(&c.Name, "%s is not of the encounter's system, %s: remove them", c.Name, e.System().ID)
			}
		}
		for _, kind := range e.System().Home {
			if !e.Fight.HasAid(kind) {
				r.Failf(&s.Encounters[i], "an encounter of %s needs %s: add - aid: %s under aids",
					e.System().Name, kind.Name, kind.ID)
			}
		}
	}
}

func checkEncounter(s *game.State, at int) error {
	if at < 0 || at >= len(s.Encounters) {
		return errors.New("there is no such encounter: prepare one first")
	}
	return nil
}

const newEncounter = -1

// checkEncounterName says why a name cannot be that of the encounter at a place in the list.
func checkEncounterName(s *game.State, self int, name string) error {
	for at, e := range s.Encounters {
		if at != self && phrase.Same(e.Fight.Name, game.Tidy(name)) {
			return fmt.Errorf("there is already an encounter called %s: choose another name", e.Fight.Name)
		}
	}
	return game.CheckName("encounter", name)
}

// plan adds an encounter: a copy of from, or else one of a system, with its party in it.
type plan struct {
	name   string
	system *game.System
	from   *game.Encounter
	aid    game.Aid // may be nil
}

func (plan) Name() string { return "New encounter" }

func (p plan) Check(s *game.State) error { return checkEncounterName(s, newEncounter, p.name) }

func (p plan) Apply(t *game.Transaction) {
	e := game.Copy(p.from)
	if e == nil {
		e = &game.Encounter{Fight: game.NewFight(p.system)}
		stage := t.Offstage(Rehearsal(t.State, e))
		if p.aid != nil {
			replaced := func(aid game.Aid) bool { return aid.Kind() == p.aid.Kind() }
			e.Fight.Aids = slices.DeleteFunc(e.Fight.Aids, replaced)
			stage.UseAid(game.Copy(p.aid))
		}
		stage.SeatParty()
	}
	e.Fight.Name = game.Tidy(p.name)
	e.Fight.Now, e.Fight.Seen = game.Moment{}, game.Moment{}
	e.Fight.Encounter, e.Fight.Page = "", 0
	t.Encounters = append(t.Encounters, e)
	t.Note("The GM prepares the encounter %s.", e.Fight.Name).InPrep()
}

// PlanOn returns the command for a new encounter of the fight's system, with its party and with one aid as it is given.
func PlanOn(s *game.State, name string, aid game.Aid) game.Command {
	return plan{name: name, system: s.System(), aid: aid}
}

// editEncounter returns an encounter for a command to change: a copy, which takes its place.
func editEncounter(t *game.Transaction, at int) *game.Encounter {
	t.Encounters[at] = game.Copy(t.Encounters[at])
	return t.Encounters[at]
}

// Describe names an encounter, and sets its notes.
type Describe struct {
	Encounter    int
	Title, Notes string
}

// Name implements game.Command.
func (Describe) Name() string { return "Edit the encounter" }

// Check implements game.Command.
func (d Describe) Check(s *game.State) error {
	return cmp.Or(checkEncounter(s, d.Encounter), checkEncounterName(s, d.Encounter, d.Title))
}

// Apply implements game.Command.
func (d Describe) Apply(t *game.Transaction) {
	e := editEncounter(t, d.Encounter)
	old := e.Fight.Name
	e.Fight.Name, e.Notes = game.Tidy(d.Title), game.ValidText(d.Notes)
	if old != e.Fight.Name && cmp.Or(t.Fight.Encounter, t.Fight.Name) == old {
		t.Fight.Encounter = e.Fight.Name
	}
	t.KeepLinks(old, e.Fight.Name)
	t.EditScenes(func(scene *game.Scene) {
		if scene.Encounter == old {
			scene.Encounter = e.Fight.Name
		}
	})
	t.Note("The GM edits the encounter %s.", e.Fight.Name).InPrep()
}

type deleteEncounter struct{ at int }

func (deleteEncounter) Name() string { return "Delete the encounter" }

func (d deleteEncounter) Check(s *game.State) error { return checkEncounter(s, d.at) }

func (d deleteEncounter) Apply(t *game.Transaction) {
	t.Note("The GM deletes the encounter %s.", t.Encounters[d.at].Fight.Name).InPrep()
	gone := game.Scene{Encounter: t.Encounters[d.at].Fight.Name}
	t.Tonight.Scenes = slices.DeleteFunc(slices.Clone(t.Tonight.Scenes), gone.Is)
	t.Encounters = slices.Delete(t.Encounters, d.at, d.at+1)
}

// updateCopies gives an encounter's copies of a stat block its present version.
type updateCopies struct {
	at    int
	block *game.Character
}

func (u updateCopies) Name() string { return "Update " + u.block.Name }

func (u updateCopies) Check(s *game.State) error { return checkEncounter(s, u.at) }

// copies leaves out the cast, who come as they are.
func (u updateCopies) copies(s *game.State) []*game.Combatant {
	f := s.Encounters[u.at].Fight
	return game.Those(f.Everyone(), func(c *game.Combatant) bool {
		return c.Name == u.block.Name && c.System() == u.block.System() && Member(s, c.ID) == nil
	})
}

func (u updateCopies) Apply(t *game.Transaction) {
	e := editEncounter(t, u.at)
	stage := t.Offstage(Rehearsal(t.State, e))
	for _, c := range u.copies(t.State) {
		stage.Update(c, u.block)
	}
	t.Note("For %s: %s is now as in the library.", e.Fight.Name, u.block.Name).InPrep()
}

func updateOffers(v *game.Viewer, at int) []view.Offer {
	var offers []view.Offer
	for _, block := range v.World.Library() {
		cmd := updateCopies{at: at, block: block}
		copies := cmd.copies(v.State)
		if len(copies) == 0 {
			continue
		}
		newer := *block
		newer.Side = copies[0].Side // which an update keeps
		offers = append(offers, v.Offer(block.Name, "", cmd).Hinted(describeChanges(&copies[0].Character, &newer)))
	}
	return offers
}

func nameField(name string) view.Field {
	return view.Field{ID: view.NameField, Label: "Name", Value: name, Example: "Ambush at the ford"}
}

// copyOffer asks for the name of a new encounter that is a copy of another.
func copyOffer(v *game.Viewer, label, name string, from *game.Encounter) view.Offer {
	return v.AskText(label, nameField(name), func(name string) game.Command { return plan{name: name, from: from} })
}

// PlanOffer offers a new encounter, of any system, starting from one.
func PlanOffer(v *game.Viewer, system *game.System) view.Offer {
	names := view.Each(v.World.Systems, func(s *game.System) string { return s.Name })
	fields := []view.Field{nameField(""), {ID: view.SystemField, Label: "System", Value: system.Name, Choices: names}}
	return v.Ask("New encounter…", "", fields, func(a *game.Args) game.Command {
		return plan{name: a.Text(view.NameField), system: v.World.Systems[a.Choice(view.SystemField)]}
	})
}

// KeepTableOffer offers to make an encounter of the fight that is being set up.
func KeepTableOffer(v *game.Viewer) view.Offer {
	offer := copyOffer(v, "From the table…", v.Fight.Name, &game.Encounter{Fight: v.Fight})
	if v.Fight.Phase != view.Setup {
		return offer.Unless(errors.New("the fight on the table has started: only one that is being set up can be kept"))
	}
	return offer.Unless(v.Settled())
}

// EncounterOffers lists what can be done with an encounter as a whole, starting it first.
func EncounterOffers(v *game.Viewer, at int) []view.Offer {
	e := v.Encounters[at]
	return []view.Offer{
		v.Offer("Start the encounter", "", Run{Encounter: at}).WithID(view.StartEncounter),
		copyOffer(v, "Duplicate…", e.Fight.Name+" again", e),
		view.Menu("Update from library…", "", func() []view.Offer { return updateOffers(v, at) }),
		v.Offer("Delete", "", deleteEncounter{at: at}),
	}
}
