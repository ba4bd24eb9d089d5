package abstract

import (
	"cmp"
	"fmt"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// track is Alertness or Performance.
type track string

const (
	alertness   track = "alertness"
	performance track = "performance"
)

var tracks = []track{alertness, performance}

func (t track) String() string { return view.Capital(string(t)) }

func (t track) other() track {
	if t == alertness {
		return performance
	}
	return alertness
}

func (t track) tone() view.Tone {
	if t == alertness {
		return view.Violet
	}
	return view.Green
}

// condition is a level of a track, from Zed (0) to Six.
type condition int

const (
	one condition = 1
	six condition = 6
)

func (c condition) String() string {
	return []string{"Zed", "One", "Two", "Three", "Four", "Five", "Six"}[c]
}

// gauge is how a track stands.
type gauge struct{ left, full int }

func (g gauge) condition() condition { return condition((int(six)*g.left + g.full - 1) / g.full) }

// most is the highest number of points that is still at a Condition.
func (g gauge) most(c condition) int { return int(c) * g.full / int(six) }

func (st *Stats) points(t track) (full, missing *int) {
	if t == alertness {
		return &st.Alertness, &st.Missing.Alertness
	}
	return &st.Performance, &st.Missing.Performance
}

func (st *Stats) gauge(h *house, t track) gauge {
	given, missing := st.points(t)
	full := max(int(six), cmp.Or(*given, h.TrackPoints))
	return gauge{min(max(0, full-*missing), full), full}
}

func gaugeOf(s *game.State, c *game.Combatant, t track) gauge { return statsOf(c).gauge(houseOf(s), t) }

// setTrack leaves a track with so many points, and says what changed.
func setTrack(s *game.State, c *game.Combatant, t track, left int) string {
	was := gaugeOf(s, c, t)
	_, missing := statsOf(c).points(t)
	*missing = was.full - max(0, left)
	now := gaugeOf(s, c, t)
	return fmt.Sprintf("%s %d to %d, Condition %s", t, was.left, now.left, now.condition())
}

// worseTrack is the track in the worse Condition, or the one that this fight wears down.
func worseTrack(s *game.State, c *game.Combatant) track {
	t := rulesOf(s).Kind.track()
	if gaugeOf(s, c, t.other()).condition() < gaugeOf(s, c, t).condition() {
		return t.other()
	}
	return t
}

func worstCondition(s *game.State, c *game.Combatant) condition {
	return gaugeOf(s, c, worseTrack(s, c)).condition()
}

// penalty is what comes off each rolled die.
func penalty(s *game.State, c *game.Combatant) int { return houseOf(s).penalty(worstCondition(s, c)) }

// kind is the sort of fight, which decides the track that Effect comes off.
type kind string

var kinds = []string{"psychic", "authority", "unarmed", "melee", "ranged", "magic", "other"}

// track is where Effect goes unless the GM picks.
func (k kind) track() track {
	if k == "psychic" || k == "authority" {
		return alertness
	}
	return performance
}

// allows says why Effect cannot come off a track in this kind of fight.
func (k kind) allows(t track) error {
	if (k == "authority" || k == "ranged" || k == "other") && t != k.track() {
		return game.Refuse("when the kind of fight is %s, Effect comes off %s", k, k.track())
	}
	return nil
}

// reach names the tracks that Effect can come off, the usual one first.
func (k kind) reach() string {
	if k.allows(k.track().other()) != nil {
		return k.track().String()
	}
	return fmt.Sprintf("%s or %s", k.track(), k.track().other())
}

// setKind changes the kind of fight, from the next exchange on.
type setKind struct{ kind kind }

func (setKind) Name() string { return "Kind of fight" }

func (setKind) Check(s *game.State) error { return cmp.Or(s.Unfinished(), s.Settled()) }

func (k setKind) Apply(t *game.Table) {
	rulesOf(t.State).Kind = k.kind
	t.Log("The kind of fight is %s.", k.kind).Detail("Effect comes off %s.", k.kind.reach())
}

func kindOffer(v *game.Viewer, key string) view.Offer {
	now := rulesOf(v.State).Kind
	return view.Menu(fmt.Sprintf("Kind: %s…", now), key, func() []view.Offer {
		return view.Each(kinds, func(name string) view.Offer {
			k := kind(name)
			return v.Offer(view.Capital(k), "", setKind{k}).Hinted(k.reach()).Ticked(k == now)
		})
	})
}
