package gm

import (
	"cmp"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// Squad is a line of an encounter's line-up: one combatant, or all the copies of one who arrive together on one side.
type Squad struct {
	view.Face        // it is hidden only if they all are
	Parts     []Part // in the order that they were added
	HeldBack  bool
	Hero      bool // one of the party's cast, who comes to every encounter, and so has no count
	Brief     view.Brief
	Sheet     []view.Section

	Menu, More, Fewer view.Offer
}

// LineUp is Stage with the copies counted together. The party comes first, and those who are held back last.
func (e *Encounter) LineUp() ([]Squad, []view.Panel) {
	v := e.rehearsal().v
	parts, panels := e.stage(v)
	slices.SortFunc(parts, func(a, b Part) int { return cmp.Compare(a.ID, b.ID) })
	type kind struct {
		name     string
		side     view.Side
		heldBack bool
		hero     view.ID
	}
	var squads []Squad
	places := map[kind]int{}
	for _, part := range parts {
		of := kind{name: part.Block.Name(), side: part.Side, heldBack: part.HeldBack}
		if part.Side == view.Party && prep.IsHero(e.campaign.State, part.ID) {
			of.hero = part.ID
		}
		if _, known := places[of]; !known {
			places[of] = len(squads)
			squads = append(squads, Squad{HeldBack: part.HeldBack, Hero: of.hero != 0})
		}
		squads[places[of]].Parts = append(squads[places[of]].Parts, part)
	}
	for i := range squads {
		e.describe(v, &squads[i])
	}
	slices.SortStableFunc(squads, func(a, b Squad) int { return a.rank() - b.rank() })
	return squads, panels
}

func (q Squad) rank() int {
	switch {
	case q.Hero:
		return 0
	case q.HeldBack:
		return 3
	case q.Side == view.Party:
		return 1
	}
	return 2
}

func (e *Encounter) describe(v *game.Viewer, q *Squad) {
	first, last := q.Parts[0], q.Parts[len(q.Parts)-1]
	c := cmp.Or(v.Who(first.ID), v.Reserve(first.ID))
	q.Face = first.Face
	q.Hidden = !slices.ContainsFunc(q.Parts, func(p Part) bool { return !p.Hidden })
	q.Brief, q.Sheet = v.Fight.Rules.Brief(v.State, c), table.StatSections(v, c)
	if q.Hero {
		q.Menu = first.Menu
		return
	}
	q.More = view.Offer{Label: "One more", Command: e.prepare(prep.OneMore{Like: last.ID})}
	q.Fewer = view.Offer{Label: "One fewer", Command: e.prepare(prep.OneFewer{Who: last.ID})}
	fewer, rest := q.Fewer, first.Menu.More
	if len(q.Parts) == 1 {
		// The last one goes only when asked, or a click too many on − would take the next line with it.
		fewer = fewer.AsDrastic()
		fewer.Label = "Take out of the encounter"
		q.Fewer = view.Menu(first.Name, "", func() []view.Offer { return []view.Offer{fewer} })
	} else {
		parts := q.Parts
		q.Name, q.Initials = first.Block.Name(), first.Block.Face().Initials
		rest = func() []view.Offer { return e.copiesOffers(v, parts) }
	}
	counts := []view.Offer{q.More, fewer}
	q.Menu = view.Menu(q.Name, "", func() []view.Offer {
		others := slices.DeleteFunc(rest(), func(o view.Offer) bool { return o.ID == view.RemoveCombatant })
		return slices.Concat(counts, others)
	})
}

// copiesOffers lists what can be arranged for them all, and then has a menu for each.
func (e *Encounter) copiesOffers(v *game.Viewer, parts []Part) []view.Offer {
	ids := view.Each(parts, func(p Part) view.ID { return p.ID })
	together := prep.Prepared(e.campaign.State, e.at, table.CopiesOffers(v, ids))
	return append(together, view.Each(parts, func(p Part) view.Offer { return p.Menu })...)
}
