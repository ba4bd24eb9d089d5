package prep

import (
	"fmt"
	"reflect"
	"slices"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pages"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// What is shared with another campaign travels as a campaign that holds nothing else but the house rules.

func bareCampaign(s *game.State, name string, system *game.System) *game.State {
	return &game.State{Name: name, House: s.House, Fight: game.NewFight(system)}
}

// EncounterAlone returns a campaign with just one encounter. The party stays at home, and the rest of the cast go as
// copies of what they now are.
func EncounterAlone(s *game.State, at int) *game.State {
	e := UpToDate(s, at)
	stage := game.Offstage(Rehearsal(s, e))
	for _, c := range slices.Clone(e.Fight.Combatants) {
		if member := Member(s, c.ID); member != nil && member.Side == view.Party {
			stage.Remove(c)
		}
	}
	stage.CloseRanks()
	for _, c := range e.Fight.Everyone() {
		c.Recurring = false
	}
	alone := bareCampaign(s, e.Fight.Name, e.System())
	alone.Encounters = []*game.Encounter{e}
	alone.Attachments = pages.ShownIn(s, &game.Page{Text: e.Notes})
	return alone
}

// MemberAlone returns a campaign with just one of the cast, as they are between fights.
func MemberAlone(s *game.State, member *game.Combatant) *game.State {
	alone := bareCampaign(s, member.Title(), member.System())
	alone.PutOnBench(member)
	return alone
}

// Adopt takes in what EncounterAlone or MemberAlone made of another campaign. A name that is taken gets a number.
type Adopt struct{ From *game.State }

// Name implements game.Command.
func (a Adopt) Name() string { return "Take in " + a.From.Name }

// Check implements game.Command.
func (a Adopt) Check(s *game.State) error {
	if len(s.Attachments)+len(a.From.Attachments) > pages.MostPictures {
		return fmt.Errorf("%s brings pictures, and the campaign has no room for more: delete some first", a.From.Name)
	}
	for _, e := range a.From.Encounters {
		if err := game.CheckName("encounter", e.Fight.Name); err != nil {
			return err
		}
	}
	return nil
}

// Apply implements game.Command.
func (a Adopt) Apply(t *game.Transaction) {
	for _, e := range a.From.Encounters {
		a.adoptEncounter(t, game.Copy(e))
	}
	for _, member := range a.From.Bench {
		a.adoptMember(t, game.Copy(member))
	}
}

func (a Adopt) adoptEncounter(t *game.Transaction, e *game.Encounter) {
	renumber(t, e, e.Fight.Everyone())
	e.Fight.Name = freeName(e.Fight.Name, func(name string) bool { return t.EncounterCalled(name) >= 0 })
	e.Notes = pages.BringPictures(t, e.Notes, a.From.Attachments)
	t.Offstage(Rehearsal(t.State, e)).SeatParty()
	t.Encounters = append(t.Encounters, e)
	a.tell(t, t.Note("The GM takes in the encounter %s.", e.Fight.Name), e.System())
}

func (a Adopt) adoptMember(t *game.Transaction, member *game.Combatant) {
	renumber(t, member, []*game.Combatant{member})
	member.Recurring = true
	member.Name = freeName(member.Name, func(name string) bool {
		return slices.ContainsFunc(Cast(t.State), func(other *game.Combatant) bool {
			return other.System() == member.System() && phrase.Same(other.Title(), name)
		})
	})
	t.Bench = append(t.Bench, member)
	a.tell(t, t.Note("The GM takes %s into the cast.", member), member.System())
}

// tell adds to a line that the house rules have stayed as they are, if the other campaign's differ.
func (a Adopt) tell(t *game.Transaction, line *game.Line, system *game.System) {
	line.InPrep()
	isIts := func(house game.House) bool { return house.For() == system.ID }
	ours, theirs := slices.IndexFunc(t.House, isIts), slices.IndexFunc(a.From.House, isIts)
	if ours >= 0 && theirs >= 0 && len(yamlio.Changes(t.House[ours], a.From.House[theirs])) > 0 {
		line.Detail("It comes from a campaign with other house rules of %s, and yours are kept.", system.Name)
	}
}

func freeName(name string, isTaken func(string) bool) string {
	free := name
	for n := 2; isTaken(free); n++ {
		free = fmt.Sprintf("%.190s (%d)", name, n)
	}
	return free
}

// renumber gives some combatants ids of this campaign, wherever in a value the rules and the aids have noted them.
// Any other id there is of someone who stayed in the other campaign, and becomes nobody's.
func renumber(t *game.Transaction, pointer any, combatants []*game.Combatant) {
	ids := map[view.ID]view.ID{}
	for _, old := range slices.Sorted(slices.Values(game.IDs(combatants))) {
		t.LastID++
		ids[old] = t.LastID
	}
	replaceIDs(reflect.ValueOf(pointer), ids)
}

// replaceIDs goes by type, so that no system or aid has to list where it keeps ids.
func replaceIDs(v reflect.Value, ids map[view.ID]view.ID) {
	changed := func(fixed reflect.Value) reflect.Value {
		copied := reflect.New(fixed.Type()).Elem()
		copied.Set(fixed)
		replaceIDs(copied, ids)
		return copied
	}
	switch {
	case v.Type() == reflect.TypeFor[view.ID]():
		v.SetInt(int64(ids[view.ID(v.Int())]))
	case v.IsZero(), v.Type() == reflect.TypeFor[*game.System](), v.Type() == reflect.TypeFor[*game.AidKind]():
	case v.Kind() == reflect.Pointer:
		replaceIDs(v.Elem(), ids)
	case v.Kind() == reflect.Interface:
		v.Set(changed(v.Elem()))
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			replaceIDs(v.Index(i), ids)
		}
	case v.Kind() == reflect.Map:
		fresh := reflect.MakeMap(v.Type())
		for key, value := range v.Seq2() {
			if newKey := changed(key); key.IsZero() || !newKey.IsZero() {
				fresh.SetMapIndex(newKey, changed(value))
			}
		}
		v.Set(fresh)
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if value.CanSet() || field.Anonymous && value.Kind() == reflect.Struct {
				replaceIDs(value, ids)
			}
		}
	}
}
