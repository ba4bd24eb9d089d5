package tactical

import (
	"cmp"
	"iter"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

const bareHands = "Bare hands"

// readiness is the state that a weapon is in.
type readiness string

const (
	inHand     readiness = ""
	stowed     readiness = "stowed"
	unloaded   readiness = "unloaded"
	offBalance readiness = "off balance"
	dropped    readiness = "dropped"
	braced     readiness = "set" // a polearm, against whoever closes in
)

func (r readiness) ready() bool { return r == inHand || r == braced }

func (r readiness) held() bool { return r != stowed && r != dropped }

// remedy is what is done next with a weapon in this state.
func (r readiness) remedy() string {
	switch r {
	case inHand:
		return "set"
	case stowed:
		return "draw"
	case unloaded:
		return "load"
	case offBalance:
		return "recover"
	case dropped:
		return "retrieve"
	}
	return "check"
}

func (f *fighter) leave(weapon string, state readiness) {
	if state == inHand {
		delete(f.Weapons, weapon)
		return
	}
	if f.Weapons == nil {
		f.Weapons = map[string]readiness{}
	}
	f.Weapons[weapon] = state
	if f.Aim.Weapon == weapon {
		f.Aim = aim{}
	}
}

// arms lists a combatant's weapons, and last their bare hands.
func arms(s *game.State, c *game.Combatant) []Weapon {
	return slices.AppendSeq(make([]Weapon, 0, len(statsOf(c).Weapons)+1), eachArm(s, c))
}

func fists(s *game.State) Weapon {
	return Weapon{Name: bareHands, Skill: unarmed, Damage: houseOf(s).BareHands}
}

func armsThat(s *game.State, c *game.Combatant, are func(Weapon, readiness) bool) []Weapon {
	var those []Weapon
	states := fighterOf(s, c.ID).Weapons
	for w := range eachArm(s, c) {
		if are(w, states[w.Name]) {
			those = append(those, w)
		}
	}
	return those
}

// eachArm goes through arms without copying them.
func eachArm(s *game.State, c *game.Combatant) iter.Seq[Weapon] {
	return func(yield func(Weapon) bool) {
		own := statsOf(c).Weapons
		for _, w := range own {
			if !yield(w) {
				return
			}
		}
		if !slices.ContainsFunc(own, Weapon.bare) {
			yield(fists(s))
		}
	}
}

// weaponsFor lists those of a combatant's weapons that go with a skill.
func weaponsFor(s *game.State, c *game.Combatant, skill string) []Weapon {
	return armsThat(s, c, func(w Weapon, _ readiness) bool { return sameSkill(w.skill(), skill) })
}

func weaponNames(weapons []Weapon) []string {
	return view.Each(weapons, func(w Weapon) string { return w.Name })
}

// weaponOf falls back on bare hands.
func weaponOf(s *game.State, c *game.Combatant, name string) Weapon {
	own := statsOf(c).Weapons
	if at := slices.IndexFunc(own, func(w Weapon) bool { return w.Name == name }); at >= 0 {
		return own[at]
	}
	if at := slices.IndexFunc(own, Weapon.bare); at >= 0 {
		return own[at]
	}
	return fists(s)
}

func (w Weapon) longest(h *house) zones.Distance {
	if !w.shoots() {
		return zones.Reach
	}
	return cmp.Or(w.Range, h.Range)
}

func (w Weapon) how() game.Range {
	if w.shoots() {
		return game.Ranged
	}
	return game.Melee
}

func (w Weapon) unready(s *game.State, c *game.Combatant) error {
	if state := fighterOf(s, c.ID).Weapons[w.Name]; !state.ready() {
		return game.Refuse("%s's %s is %s: %s it first", c.Title(), w.Name, state, state.remedy())
	}
	return nil
}

// carries reports whether a weapon can be used at a distance.
func (w Weapon) carries(s *game.State, distance zones.Distance) bool {
	return !distance.Beyond(w.longest(houseOf(s)))
}

func (w Weapon) short(s *game.State, c, target *game.Combatant) error {
	if distance := zones.Of(s).Between(s, c.ID, target.ID); !w.carries(s, distance) {
		return game.Refuse("%s is at %s distance, and %s's %s needs %s or nearer",
			target.Title(), distance, c.Title(), w.Name, w.longest(houseOf(s)))
	}
	return nil
}

// unfit says why a weapon cannot be used on a target just now.
func (w Weapon) unfit(s *game.State, c, target *game.Combatant) error {
	return cmp.Or(w.unready(s, c), w.short(s, c, target))
}

// fitWeapons lists those that c can use on a target just now.
func fitWeapons(s *game.State, c, target *game.Combatant) []Weapon {
	return armsThat(s, c, func(w Weapon, _ readiness) bool { return w.unfit(s, c, target) == nil })
}

// likeliest returns the weapon that c would use on a target.
func likeliest(s *game.State, c, target *game.Combatant) Weapon {
	return slices.MaxFunc(arms(s, c), func(a, b Weapon) int {
		return cmp.Compare(a.appeal(s, c, target), b.appeal(s, c, target))
	})
}

// appeal is how likely a weapon is to be used, from the least.
type appeal int

const (
	tooShort appeal = iota
	notReady
	reckless // it would catch a friend too
	usable
	atBlows // a melee weapon that is fit, other than bare hands
	aimed
)

func (w Weapon) appeal(s *game.State, c, target *game.Combatant) appeal {
	switch {
	case !w.carries(s, zones.Of(s).Between(s, c.ID, target.ID)):
		return tooShort
	case !fighterOf(s, c.ID).Weapons[w.Name].ready():
		return notReady
	case catchesAFriend(s, w.Covers, c, target):
		return reckless
	case fighterOf(s, c.ID).Aim.Weapon == w.Name:
		return aimed
	case !w.shoots() && !w.bare():
		return atBlows
	}
	return usable
}
