package game

import (
	"slices"

	"gmscreen/engine/view"
)

// Place is a zone of the scene, with those who stand in it. One who is on the way counts where they set out.
type Place struct {
	ID       int
	Name     string
	Standing []*Combatant // in turn order
}

// Places lists the zones of the scene, or none if the fight has no map.
func (s *State) Places() []Place {
	for _, aid := range s.Fight.Aids {
		if placing, ok := aid.(Placing); ok {
			return placing.Places(s)
		}
	}
	return nil
}

// PlaceNames lists what some places are called.
func PlaceNames(places []Place) []string {
	return view.Each(places, func(p Place) string { return p.Name })
}

// IDs lists who stands in the place.
func (p Place) IDs() []view.ID { return IDs(p.Standing) }

// Holds reports whether a combatant stands in the place.
func (p Place) Holds(who view.ID) bool { return slices.Contains(p.IDs(), who) }
