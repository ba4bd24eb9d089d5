package tactical

import (
	"cmp"
	"fmt"
	"slices"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// cover says whom a spell or a weapon catches. Empty is its one target.
type cover string

const (
	wholeZone  cover = "zone"
	chosenOnes cover = "chosen"
)

func (c cover) words() string {
	switch c {
	case wholeZone:
		return "covers a zone"
	case chosenOnes:
		return "covers chosen targets"
	}
	return ""
}

func (h *house) leaving(condition game.Affliction) string {
	return when(condition.Name != "", "leaves "+condition.InFull(h.Conditions).String())
}

// Spread is what an area effect is aimed at besides its one target: more of them, or a zone in their place.
// It is exported only so that the task that embeds it is saved with it.
type Spread struct {
	Also []view.ID `yaml:"also_at,omitempty,flow"`
	Zone int       `yaml:"zone,omitempty"`
}

func placeWithID(s *game.State, id int) (game.Place, bool) {
	return findPlace(s, func(p game.Place) bool { return p.ID == id })
}

func placeAround(s *game.State, who view.ID) game.Place {
	place, _ := findPlace(s, func(p game.Place) bool { return p.Holds(who) })
	return place
}

func findPlace(s *game.State, is func(game.Place) bool) (_ game.Place, found bool) {
	places := s.Places()
	if at := slices.IndexFunc(places, is); at >= 0 {
		return places[at], true
	}
	return game.Place{}, false
}

// fixed turns the target of what covers a zone into the zone in which they stand now.
func (sp Spread) fixed(s *game.State, covers cover, target view.ID) Spread {
	if covers == wholeZone {
		return Spread{Zone: cmp.Or(sp.Zone, placeAround(s, target).ID)}
	}
	return sp
}

// check says why something that covers so much cannot be aimed so.
func (sp Spread) check(s *game.State, name string, covers cover, target view.ID) error {
	if err := s.InFight(sp.Also...); err != nil {
		return err
	}
	place, found := placeWithID(s, sp.fixed(s, covers, target).Zone)
	switch {
	case covers != wholeZone && sp.Zone != 0, covers == "" && len(sp.Also) > 0:
		return fmt.Errorf("%s does not cover that much: name its target", name)
	case covers != wholeZone:
		return nil
	case !found:
		return fmt.Errorf("%s covers a zone: name one, or someone in it", name)
	case slices.ContainsFunc(sp.Also, func(id view.ID) bool { return !place.Holds(id) }):
		return fmt.Errorf("%s covers one zone, and they are in several: name the zone", name)
	}
	return nil
}

// catches lists whom it would catch now, other than its maker. The one whom it is most plainly aimed at comes first.
func (sp Spread) catches(s *game.State, by *game.Combatant, target view.ID) []*game.Combatant {
	place, _ := placeWithID(s, sp.Zone)
	all := game.Those(s.Standing(), func(c *game.Combatant) bool {
		if sp.Zone != 0 {
			return c != by && place.Holds(c.ID)
		}
		return c != by && (c.ID == target || slices.Contains(sp.Also, c.ID))
	})
	rank := func(c *game.Combatant) int {
		if c.ID == target {
			return -1
		}
		return enmityRank(by, c)
	}
	slices.SortStableFunc(all, func(a, b *game.Combatant) int { return rank(a) - rank(b) })
	return all
}

// with adds another command's target to a command's own.
func (sp Spread) with(target view.ID) Spread {
	sp.Also = append(slices.Clip(sp.Also), target)
	return sp
}

// catchesAFriend reports whether aiming at a target would catch someone of the maker's own side too.
func catchesAFriend(s *game.State, covers cover, by, target *game.Combatant) bool {
	isFriend := func(c *game.Combatant) bool { return c != by && c.Side == by.Side }
	return covers == wholeZone && slices.ContainsFunc(placeAround(s, target.ID).Standing, isFriend)
}

// readTarget reads whom something is aimed at. For what covers a zone, the name of a zone comes before a combatant's.
func readTarget(a *game.Args, covers cover) (view.ID, Spread) {
	if covers != wholeZone || !a.Has("TARGET") {
		return a.Combatant("TARGET"), Spread{}
	}
	places, typed := a.Places(), a.Words("TARGET")
	names := game.PlaceNames(places)
	isNamed := func(c *game.Combatant) bool { return phrase.Same(c.Title(), typed) }
	if typed != "" && len(phrase.Matches(typed, names)) == 0 || slices.ContainsFunc(a.Fight.Combatants, isNamed) {
		return a.Combatant("TARGET"), Spread{}
	}
	return 0, Spread{Zone: places[a.Pick("TARGET", "zone", names)].ID}
}

// zoneOffers has an offer for each zone, with whom it would catch. Those with more foes than friends come first.
func zoneOffers(v *game.Viewer, by *game.Combatant, aim func(zone int) game.Command) []view.Offer {
	count := func(p game.Place) (foes, friends int) {
		others := game.Without(p.Standing, by.ID)
		friends = len(game.Those(others, func(c *game.Combatant) bool { return c.Side == by.Side }))
		return len(others) - friends, friends
	}
	lead := func(p game.Place) int {
		foes, friends := count(p)
		return foes - friends
	}
	places := v.Places()
	slices.SortStableFunc(places, func(a, b game.Place) int { return lead(b) - lead(a) })
	return view.Each(places, func(p game.Place) view.Offer {
		foes, friends := count(p)
		hint := phrase.Dotted(headCount(foes, "opponent"), headCount(friends, "friend"))
		return v.Offer("On "+p.Name, "", aim(p.ID)).Hinted(cmp.Or(hint, "nobody"))
	})
}
