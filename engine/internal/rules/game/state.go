// Package game holds what every fight has, whatever its rules: combatants, the
// turn order, the log, commands and views. It also says what a system and an
// aid must provide.
package game

import (
	"reflect"
	"slices"
	"time"

	"github.com/huandu/go-clone"

	"gmscreen/engine/view"
)

// State is everything that a command can change. A state is never changed once
// a command has made it: the next command works on a copy.
type State struct {
	Name   string       `yaml:"name"`
	LastID view.ID      `yaml:"last_id"`
	House  []House      `yaml:"house_rules"`
	Screen Screen       `yaml:"player_screen,omitempty,flow"`
	Fight  *Fight       `yaml:"fight"`
	Bench  []*Combatant `yaml:"cast,omitempty"`  // recurring characters who are not at the table
	Fixed  []string     `yaml:"fixed,omitempty"` // things that can never be staked again
	Past   []Record     `yaml:"past_fights,omitempty" clone:"shadowcopy"`

	Encounters []*Encounter `yaml:"encounters,omitempty"`

	World *World `yaml:"-" clone:"shadowcopy"`
}

// World is what the app brings to every campaign.
type World struct {
	Systems  []*System
	Aids     []*AidKind
	Library  func() []*Character
	Starters func() []*Character // what quick NPCs are copied from
	Time     time.Time           // set before each command and each view, because rules read no clock
}

// Time is the moment at which the present command is done, or the present view is built.
func (s *State) Time() time.Time { return s.World.Time }

// Fight is the fight on the table.
type Fight struct {
	Name  string     `yaml:"name,omitempty"`
	Kind  string     `yaml:"struggle,omitempty"` // words, wits, chess; empty for a plain fight
	Phase view.Phase `yaml:"phase" oneof:"setup,fighting,over"`
	Now   Moment     `yaml:",inline"`
	// Seen is the last turn that players were shown. It lags while a hidden combatant acts.
	Seen       Moment       `yaml:"players_see,omitempty,flow"`
	Seated     bool         `yaml:"ordered_by_hand,omitempty"`
	Combatants []*Combatant `yaml:"combatants"` // in turn order
	Reserves   []*Combatant `yaml:"held_back,omitempty"`
	// Copies and PublicCopies hold the last number given to each name, so that none is used twice.
	Copies       map[string]int `yaml:"copies,omitempty,flow"`
	PublicCopies map[string]int `yaml:"public_copies,omitempty,flow"`
	Rules        Rules          `yaml:"rules"`
	Aids         []Aid          `yaml:"aids,omitempty"`
	Shelved      []Aid          `yaml:"aids_off,omitempty"` // switched off, with what they held
	Pending      []Step         `yaml:"pending,omitempty"`  // the last is the one in play
	Outcome      []string       `yaml:"outcome,omitempty"`  // for the campaign's record
	Openers      []view.ID      `yaml:"openers,omitempty"`  // who started it, and who was dragged in
}

// Moment is a place in the turn order.
type Moment struct {
	Round int     `yaml:"round,omitempty"`
	Turn  view.ID `yaml:"turn,omitempty"`
}

// Record is what a campaign remembers of a finished fight.
type Record struct {
	Name    string    `yaml:"name,omitempty"`
	System  string    `yaml:"system"`
	Rounds  int       `yaml:"rounds"`
	Outcome []string  `yaml:"outcome,omitempty"`
	Openers []view.ID `yaml:"openers,omitempty"`
}

// System returns the system that resolves the fight.
func (s *State) System() *System { return s.Fight.Rules.System() }

// Who returns the combatant at the table with that id, or nil.
func (s *State) Who(id view.ID) *Combatant {
	if at := s.place(id); at >= 0 {
		return s.Fight.Combatants[at]
	}
	return nil
}

func (s *State) place(id view.ID) int {
	return slices.IndexFunc(s.Fight.Combatants, func(c *Combatant) bool { return c.ID == id })
}

// Active returns whose turn it is, or nil.
func (s *State) Active() *Combatant { return s.Who(s.Fight.Now.Turn) }

// Standing lists those who are not out, in turn order.
func (s *State) Standing() []*Combatant {
	return Those(s.Fight.Combatants, func(c *Combatant) bool { return c.Out == "" })
}

// Those returns the combatants of whom is holds, as a new list.
func Those(all []*Combatant, is func(*Combatant) bool) []*Combatant {
	var those []*Combatant
	for _, c := range all {
		if is(c) {
			those = append(those, c)
		}
	}
	return those
}

// HouseOf returns the campaign's house rules of type H.
func HouseOf[H House](s *State) H {
	house, _ := first[H](s.House)
	return house
}

// AidOf returns the aid of type A, if it is on.
func AidOf[A Aid](s *State) (A, bool) { return first[A](s.Fight.Aids) }

// Top returns the step in play, if it is of type S.
func Top[S any](s *State) (S, bool) {
	return first[S](s.Fight.Pending[max(0, len(s.Fight.Pending)-1):])
}

func first[T, E any](items []E) (found T, ok bool) {
	for _, item := range items {
		if found, ok = any(item).(T); ok {
			break
		}
	}
	return found, ok
}

// Copy returns a deep copy of value.
func Copy[T any](value T) T { return clone.Clone(value).(T) }

// share points s at the parts of old that did not change, which keeps undo cheap.
func (s *State) share(old *State) {
	before := make(map[view.ID]*Combatant, len(old.Fight.Combatants))
	for _, c := range old.Fight.Combatants {
		before[c.ID] = c
	}
	for i := range s.Fight.Combatants {
		reuse(&s.Fight.Combatants[i], before[s.Fight.Combatants[i].ID])
	}
	for i := range min(len(s.Fight.Aids), len(old.Fight.Aids)) {
		reuse(&s.Fight.Aids[i], old.Fight.Aids[i])
	}
	reuse(&s.House, old.House)
	reuse(&s.Bench, old.Bench)
	reuse(&s.Encounters, old.Encounters)
	reuse(&s.Fight.Rules, old.Fight.Rules)
	reuse(&s.Fight.Copies, old.Fight.Copies)
	reuse(&s.Fight.PublicCopies, old.Fight.PublicCopies)
}

func reuse[T any](now *T, old T) {
	if reflect.DeepEqual(*now, old) {
		*now = old
	}
}
