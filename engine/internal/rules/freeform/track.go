package freeform

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// Track counts down from its maximum, or up to it.
type Track struct {
	Name    string `yaml:"name,need"`
	Max     int    `yaml:"max,need" range:"1,99999"`
	Counts  string `yaml:"counts,omitempty" oneof:"down,up"`
	Refills string `yaml:"refills,omitempty" oneof:"rest,fight,turn,never"`
	Used    int    `yaml:"used,omitempty" range:"0,99999"` // lost, or for one that counts up marked
}

// The ways in which a track counts, and the times at which it refills. Usually it counts down, and refills at rest.
const (
	down = "down"
	up   = "up"

	atRest    = "rest"
	eachFight = "fight"
	eachTurn  = "turn"
	never     = "never"
)

func (k Track) fills() bool { return k.Counts == up }

func (k Track) refills() string { return cmp.Or(k.Refills, atRest) }

// left is how far the track is from its end.
func (k Track) left() int { return k.Max - k.Used }

// shows is the number on the card.
func (k Track) shows() int {
	if k.fills() {
		return k.Used
	}
	return k.left()
}

func (k Track) figures() string { return fmt.Sprintf("%d of %d", k.shows(), k.Max) }

// habits says how the track differs from the usual one.
func (k Track) habits() string {
	var habits []string
	if k.fills() {
		habits = append(habits, "counts up")
	}
	switch k.refills() {
	case eachFight, eachTurn:
		habits = append(habits, "refills each "+k.Refills)
	case never:
		habits = append(habits, "never refills")
	}
	return strings.Join(habits, ", ")
}

func (k Track) check() error {
	return cmp.Or(
		game.Between("the maximum of "+k.Name, k.Max, 1, mostPoints),
		game.Between("what is used of "+k.Name, k.Used, 0, k.Max),
	)
}

func checkTracks(r *yamlio.Reader, tracks []Track) {
	game.CheckNames(r, "track", tracks, func(k *Track) *string { return &k.Name })
	checkPoints(r, tracks)
}

func checkPoints(r *yamlio.Reader, tracks []Track) {
	for i := range tracks {
		if err := tracks[i].check(); err != nil {
			r.Failf(&tracks[i].Max, "%v", err)
		}
	}
}

// vital is the track that hurting goes to, or nil.
func (st *Stats) vital() *Track {
	if len(st.Tracks) == 0 {
		return nil
	}
	return &st.Tracks[0]
}

func (st *Stats) isSpent() bool { return st.vital() != nil && st.vital().left() <= 0 }

// refill returns the names of the tracks that it changed.
func (st *Stats) refill(times ...string) (names []string) {
	for i, k := range st.Tracks {
		if k.Used > 0 && slices.Contains(times, k.refills()) {
			st.Tracks[i].Used = 0
			names = append(names, k.Name)
		}
	}
	return names
}

var _ game.Resting = (*Stats)(nil)

// Rest implements game.Resting.
func (st *Stats) Rest(game.House) { st.refill(atRest, eachFight, eachTurn) }

func refill(t *game.Transaction, c *game.Combatant, times ...string) {
	if names := statsOf(c).refill(times...); len(names) > 0 {
		t.Note("%s's %s: refilled.", c, strings.Join(names, ", "))
		rulesOf(t.State).forgetStaying(c)
	}
}

func (r *rules) forgetStaying(c *game.Combatant) {
	if !statsOf(c).isSpent() {
		r.Staying = without(r.Staying, c.ID)
	}
}

// use sets how much of a track is used. One who is down gets up again when their vital track is healed.
func use(t *game.Transaction, c *game.Combatant, track, used int) {
	k := &statsOf(c).Tracks[track]
	healed := used < k.Used
	k.Used = min(max(0, used), k.Max)
	rulesOf(t.State).forgetStaying(c)
	if track == 0 && healed {
		getUp(t, c)
	}
}

func getUp(t *game.Transaction, c *game.Combatant) {
	if c.Out == game.Down && !c.Dead && !statsOf(c).isSpent() {
		c.Out = ""
		t.Log("%s is up again.", c)
	}
}

var _ game.Revising = (*rules)(nil)

// Revised implements game.Revising.
func (r *rules) Revised(t *game.Transaction, c *game.Combatant) {
	r.Last = nil
	r.forgetStaying(c)
	getUp(t, c)
}

// Values are the tracks, and the values that are numbers.
func (*rules) Values(s *game.State, c *game.Combatant) []game.Value {
	st := statsOf(c)
	var values []game.Value
	for i, k := range st.Tracks {
		set := func(t *game.Transaction, c *game.Combatant, n int) {
			rulesOf(t.State).Last = nil
			if !k.fills() {
				n = k.Max - n
			}
			use(t, c, i, n)
		}
		values = append(values, game.Value{
			Name:   k.Name,
			Now:    k.shows(),
			Max:    k.Max,
			Track:  true,
			Fills:  k.fills(),
			Secret: !s.View(true).Exact(c),
			Set:    set,
		})
	}
	for i, v := range st.Values {
		n, rest, isNumber := v.number()
		if !isNumber {
			continue
		}
		set := func(_ *game.Transaction, c *game.Combatant, n int) {
			statsOf(c).Values[i].Value = strconv.Itoa(n) + rest
		}
		value := game.Value{Name: v.Name, Now: n, Max: mostPoints, Secret: true, Set: set}
		if n < 0 || strings.HasPrefix(v.Value, "+") {
			value.Min = -mostPoints
		}
		values = append(values, value)
	}
	return values
}

// spentOnes lists those whom the GM is offered to take out: their vital track is at its end.
func spentOnes(s *game.State) []*game.Combatant {
	return game.Those(s.Fight.Combatants, func(c *game.Combatant) bool {
		return c.Out == "" && statsOf(c).isSpent() && !slices.Contains(rulesOf(s).Staying, c.ID)
	})
}

func checkSpent(s *game.State) error {
	if len(spentOnes(s)) == 0 {
		return errors.New("nobody's vital track is at its end: to take someone out anyway, type out and the name")
	}
	return cmp.Or(s.Unfinished(), s.Settled())
}

// takeOut puts down all whose vital track is at its end.
type takeOut struct{}

func (takeOut) Name() string { return "Take out" }

func (takeOut) Check(s *game.State) error { return checkSpent(s) }

func (takeOut) Apply(t *game.Transaction) {
	last := rulesOf(t.State).Last
	for _, c := range spentOnes(t.State) {
		t.LogAlike(c, func(who game.Subject) *game.Line { return t.Log("%s %s down.", who, who.Verb("is", "are")) })
		if last == nil || last.Action.Target != c.ID {
			t.TakeOut(c, game.Down, nil)
			continue
		}
		t.TakeOut(c, game.Down, t.Who(last.Action.Who))
		t.Restage(last.Involves(), func(*game.Event) {}) // the blow stays on show, and now says who fell
	}
}

// stayIn keeps someone in the fight at the end of their vital track.
type stayIn struct{ who view.ID }

func (stayIn) Name() string { return "Stay in" }

func (k stayIn) Check(s *game.State) error {
	if c := s.Who(k.who); c != nil && !slices.Contains(spentOnes(s), c) {
		return fmt.Errorf("%s is not about to be taken out", c.Title())
	}
	return cmp.Or(s.Present(k.who), s.Unfinished())
}

func (k stayIn) Apply(t *game.Transaction) {
	r := rulesOf(t.State)
	r.Staying = with(r.Staying, k.who)
	t.Note("%s stays in the fight.", k.who)
}
