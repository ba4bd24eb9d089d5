package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/view"
)

// Modifier changes a roll. In a system of dice pools a point is a die.
type Modifier struct {
	Name   string `yaml:"name"`
	Points int    `yaml:"points,omitempty"`
	Steps  int    `yaml:"steps,omitempty"`  // rungs on a ladder of die sizes
	Secret bool   `yaml:"secret,omitempty"` // players are not told of it
}

// Modifies reports whether it changes anything.
func (m Modifier) Modifies() bool { return m.Points != 0 || m.Steps != 0 }

// String gives "Enhanced +1 step".
func (m Modifier) String() string {
	text := m.Name
	if m.Points != 0 || m.Steps == 0 {
		text += fmt.Sprintf(" %+d", m.Points)
	}
	if m.Steps != 0 {
		text += fmt.Sprintf(" %+d step", m.Steps)
	}
	if m.Steps > 1 || m.Steps < -1 {
		text += "s"
	}
	return text
}

// Modifiers is all that changes one roll.
type Modifiers []Modifier

// Sum adds up the points and the steps.
func (ms Modifiers) Sum() (points, steps int) {
	for _, m := range ms {
		points += m.Points
		steps += m.Steps
	}
	return points, steps
}

// String gives " (High ground +1, Engaged -2)", or nothing, to follow the dice in a sentence.
func (ms Modifiers) String() string {
	if len(ms) == 0 {
		return ""
	}
	return " (" + ms.list() + ")"
}

func (ms Modifiers) list() string { return strings.Join(view.Each(ms, Modifier.String), ", ") }

func (ms Modifiers) public() Modifiers {
	return slices.DeleteFunc(slices.Clone(ms), func(m Modifier) bool { return m.Secret })
}

// EdgeKind is a modifier in an aid's terms.
type EdgeKind string

// What the aids can do to a roll.
const (
	Engaged   EdgeKind = "engaged"   // for each unanswered engager
	Overdraft EdgeKind = "overdraft" // for each action past 0 AP
	Enhanced  EdgeKind = "enhanced"
	Breaker   EdgeKind = "breaker" // on the opponent of whoever paid for it
	XRay      EdgeKind = "x-ray"
)

// Edge is a number of like advantages or handicaps.
type Edge struct {
	Kind   EdgeKind
	Name   string
	Count  int
	Secret bool
	Worth  Rate // of one without a kind, which the GM has given in the system's own terms
}

// Rate is what an edge is worth in one system.
type Rate struct {
	Points int `yaml:"points,omitempty" range:"-100,100"`
	Steps  int `yaml:"steps,omitempty" range:"-9,9"`
	Per    int `yaml:"per,omitempty" range:"1,99"` // how many edges it takes; one if not given
}

// Rates turn edges into a system's own modifiers.
type Rates map[EdgeKind]Rate

// HaveSteps reports whether the system's dice move on a ladder.
func (r Rates) HaveSteps() bool { return r[Overdraft].Steps != 0 }

// Modifier returns what an edge is worth.
func (r Rates) Modifier(e Edge) Modifier {
	rate := cmp.Or(e.Worth, r[e.Kind])
	times := e.Count / cmp.Or(rate.Per, 1)
	return Modifier{Name: e.Name, Points: rate.Points * times, Steps: rate.Steps * times, Secret: e.Secret}
}
