package store

import (
	"fmt"
	"slices"
	"time"

	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/evening"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pages"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/statblock"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// checkStructure finds the hand edits that would leave the fight pointing at nothing.
func checkStructure(r *yamlio.Reader, s *game.State) {
	f := s.Fight
	if f == nil || f.Rules == nil || f.Phase == "" {
		r.Failf(&s.Fight, "the fight needs a phase and rules: restore them from a backup")
		return
	}
	s.House = registry.Shipped().CompleteHouse(s.House)
	s.ForecastHouse().CheckSave(r)
	prep.CheckEncounters(s, r)
	evening.CheckSave(s, r)
	s.Showing.CheckSave(r)
	seen := map[view.ID]bool{0: true}
	for _, c := range slices.Concat(f.Combatants, f.Reserves, s.Bench) {
		if seen[c.ID] {
			r.Failf(&c.ID, "%s needs an id that nobody else has: give it one above %d", c.Name, s.LastID)
		}
		seen[c.ID] = true
		s.LastID = max(s.LastID, c.ID)
	}
	system := s.System()
	for _, c := range f.Everyone() {
		if c.System() != system {
			const text = "%s is of the system %s, but the fight is %s: remove them"
			r.Failf(&c.Name, text, c.Name, c.System().ID, system.ID)
		}
	}
	for _, kind := range system.Home {
		if !f.HasAid(kind) {
			r.Failf(&f.Aids, "a fight of %s needs %s: add - aid: %s under aids", system.Name, kind.Name, kind.ID)
		}
	}
	checkMobs(r, s)
	for i, step := range f.Pending {
		if s.Present(step.Involves()...) != nil {
			r.Failf(&f.Pending[i], "this step is about a combatant who is not in the fight: delete the step")
		}
	}
	pages.CheckSave(s, r)
	if !yamlio.HasError(r.Problems) {
		checkParts(r, s)
	}
}

func checkMobs(r *yamlio.Reader, s *game.State) {
	firsts := map[int]*game.Combatant{}
	for _, c := range s.Fight.Combatants {
		if c.Mob < 0 {
			r.Failf(&c.Mob, "a mob cannot be numbered %d: write a number above 0, or delete the line", c.Mob)
		}
		if first := firsts[c.Mob]; first == nil {
			firsts[c.Mob] = c
		} else if c.Mob != 0 && !c.IsCopyOf(first) {
			const text = "%s is in a mob with %s, but a mob has one name and one side: delete mob from one of them"
			r.Failf(&c.Mob, text, c.Title(), first.Title())
		}
	}
	if s.Present(s.Fight.YetToAct...) != nil {
		r.Failf(&s.Fight.YetToAct, "yet_to_act lists a combatant who is not in the fight: delete the line")
	}
}

// checkParts asks the rules, the aids and the steps whether they can go on from what they hold.
func checkParts(r *yamlio.Reader, s *game.State) {
	ask := func(part any) {
		if checked, ok := part.(game.CheckedSave); ok {
			checked.CheckSave(r, s)
		}
	}
	for _, part := range s.Parts() {
		ask(part)
	}
	for _, step := range s.Fight.Pending {
		ask(step)
	}
}

// tryView finds the hand edits that pass for sound structure, but leave a table that cannot be drawn.
func tryView(s game.State) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			const text = "its fight does not fit together: take back the last edit, or restore a backup. %s"
			err = fmt.Errorf(text, crash.Log(fault))
		}
	}()
	s.World = registry.Shipped().World(statblock.Shipped, statblock.Starters)
	table.View(s.At(time.Now()).View(false))
	return nil
}
