package game

import (
	"slices"

	"gmscreen/engine/internal/yamlio"
)

// HouseFor returns the campaign's house rules for the system or aid with that id, or nil.
func (s *State) HouseFor(id string) House {
	for _, house := range s.House {
		if house.For() == id {
			return house
		}
	}
	return nil
}

// EditHouse returns the house rules of type H and that id, for a command to change: a copy, which takes their place.
func EditHouse[H House](t *Transaction, id string) H {
	house := Copy(t.HouseFor(id))
	t.SetHouse(house)
	return house.(H)
}

// SetHouse puts house rules in force, in place of those for the same system or aid.
func (t *Transaction) SetHouse(house House) {
	at := slices.IndexFunc(t.House, func(other House) bool { return other.For() == house.For() })
	t.House[at] = house
}

// CheckRising reports a bound of a table that lies below the one before it.
func CheckRising(r *yamlio.Reader, bounds ...*int) {
	for i, bound := range bounds[1:] {
		if before := *bounds[i]; *bound < before {
			r.Failf(bound, "%d is below the row before it: give at least %d", *bound, before)
		}
	}
}

// Preset is a ready-made set of one system's house rules.
type Preset struct {
	Name  string `yaml:"name,need"`
	About string `yaml:"about,need"`
	House House  `yaml:",inline"`
}
