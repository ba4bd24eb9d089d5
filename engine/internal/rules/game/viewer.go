package game

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/view"
)

// Viewer builds a view of a state for the GM or for the players. It writes nothing to the state,
// so each goroutine that looks at one needs only a Viewer of its own.
type Viewer struct {
	*State
	Players     bool
	OnStage     bool // it is for the player screen, where health that is told in words has a rough bar too
	namedHidden bool
	cache       map[any]any
	faces       map[*Combatant]view.Face // a card, a token and a place in the pot all show the same
}

// View returns a viewer of s.
func (s *State) View(players bool) *Viewer { return &Viewer{State: s, Players: players} }

// Once returns what work gives, and works it out only once for a viewer and a key.
// It spares each card a search of the whole fight.
func Once[T any](v *Viewer, key any, work func() T) T {
	if known, ok := v.cache[key]; ok {
		return known.(T)
	}
	result := work()
	if v.cache == nil {
		v.cache = map[any]any{}
	}
	v.cache[key] = result
	return result
}

// Sees reports whether the viewer may know of all these combatants.
func (v *Viewer) Sees(ids ...view.ID) bool { return !v.Players || !v.anyHidden(ids) }

// Knows reports whether the viewer may see what a combatant keeps to themselves: players may for the party.
func (v *Viewer) Knows(c *Combatant) bool { return !v.Players || c.Side == view.Party && !c.Hidden }

// Exact reports whether the viewer may have the numbers of a combatant's pools and tracks.
func (v *Viewer) Exact(c *Combatant) bool { return v.ExactFor(c.Side) }

// ExactFor is Exact for anyone of a side.
func (v *Viewer) ExactFor(side view.Side) bool {
	return !v.Players || side == view.Party || !v.Screen.Guarded()
}

// SeesNumbersOf reports whether the viewer may have any number of a side's: even their rolls, AP and meter.
func (v *Viewer) SeesNumbersOf(side view.Side) bool {
	return !v.Players || side == view.Party || v.Screen.Foes != NotAtAll
}

// Visible keeps those of whom the viewer may know.
func (v *Viewer) Visible(all []*Combatant) []*Combatant {
	return Those(all, func(c *Combatant) bool { return !v.Players || !c.Hidden })
}

// Sides lists the two usual sides, then any others at the table.
func (v *Viewer) Sides() []view.Side {
	sides := []view.Side{view.Party, view.Foes}
	for _, c := range v.Visible(v.Fight.Combatants) {
		if !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// Now returns the round and the turn that this viewer knows of.
func (v *Viewer) Now() Moment {
	if v.Players {
		return v.Fight.Seen
	}
	return v.Fight.Now
}

// Name returns a combatant's name for this viewer.
func (v *Viewer) Name(id view.ID) string {
	if c := v.Who(id); c != nil {
		return v.title(c)
	}
	return "someone who left"
}

func (v *Viewer) title(c *Combatant) string {
	switch {
	case !v.Players:
		return c.Title()
	case c.Hidden:
		v.namedHidden = true
		return ""
	}
	return c.PublicTitle()
}

// NamedHidden reports whether this viewer was asked to name someone hidden to players.
// What it was building must then be dropped whole.
func (v *Viewer) NamedHidden() bool { return v.namedHidden }

// Names returns "A, B and C" of those who are visible.
func (v *Viewer) Names(all []*Combatant) string {
	return english.WordSeries(view.Each(v.Visible(all), v.title), "and")
}

// Face returns how a combatant is shown to this viewer.
func (v *Viewer) Face(c *Combatant) view.Face {
	face, known := v.faces[c]
	if known {
		return face
	}
	if v.faces == nil {
		v.faces = make(map[*Combatant]view.Face, len(v.Fight.Combatants))
	}
	face = v.newFace(c)
	v.faces[c] = face
	return face
}

func (v *Viewer) newFace(c *Combatant) view.Face {
	name := v.title(c)
	if v.Players && c.Hidden {
		return view.Face{Side: c.Side}
	}
	face := view.Face{
		Name:      name,
		Initials:  v.initials(name),
		Side:      c.Side,
		Fallen:    c.Out != "" || c.Dead,
		Afflicted: len(c.Conditions) > 0,
	}
	if !v.Players {
		face.ID, face.Hidden = c.ID, c.Hidden
	}
	if !v.Players || c.Alias == "" { // it would tell who is behind a public name
		face.Portrait = view.Portrait(c.Portrait)
	}
	face.Health = v.health(c)
	return face
}

// initials tells apart names of one word that begin alike, by the first letter in which they differ.
func (v *Viewer) initials(name string) string {
	short := initials(name)
	if strings.ContainsRune(name, ' ') {
		return short
	}
	letters, at := []rune(name), 1
	for _, other := range v.oneWordNames() {
		if other == name || !strings.HasPrefix(other, short) {
			continue
		}
		for at < len(letters)-1 && strings.HasPrefix(other, string(letters[:at+1])) {
			at++
		}
	}
	if at == 1 {
		return short
	}
	return string(letters[0]) + string(letters[at])
}

func (v *Viewer) oneWordNames() []string {
	type key struct{}
	return Once(v, key{}, func() []string {
		names := view.Each(v.Visible(v.Fight.Combatants), v.title)
		return slices.DeleteFunc(names, func(name string) bool { return strings.ContainsRune(name, ' ') })
	})
}

// Describe lists modifiers by name, without the secret ones for players.
func (v *Viewer) Describe(ms Modifiers) string {
	if v.Players {
		ms = ms.public()
	}
	return ms.list()
}

// Corner starts one side of an exchange.
func (v *Viewer) Corner(id view.ID, title string) view.Corner {
	c := v.Who(id)
	return view.Corner{Title: title, Side: c.Side, Face: v.Face(c)}
}
