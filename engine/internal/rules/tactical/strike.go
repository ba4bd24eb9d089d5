package tactical

import (
	"iter"
	"slices"

	"gmscreen/engine/internal/rules/ap"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
)

// strike is one way to get at a target from where one stands: a weapon that carries so far, or a spell.
type strike struct {
	by, target *game.Combatant
	weapon     Weapon // for a spell, what it attacks as
	spell      *Spell
}

// strikes lists them all, the weapons first. It leaves out any that would catch a friend.
func strikes(s *game.State, c, target *game.Combatant) iter.Seq[strike] {
	return func(yield func(strike) bool) {
		distance, spells := zones.Of(s).Between(s, c.ID, target.ID), statsOf(c).Spells
		for w := range eachArm(s, c) {
			usable := w.carries(s, distance) && !catchesAFriend(s, w.Covers, c, target)
			if usable && !yield(strike{by: c, target: target, weapon: w}) {
				return
			}
		}
		for i := range spells {
			p := &spells[i]
			usable := p.whyUnplayed(s) == "" && !catchesAFriend(s, p.Covers, c, target)
			if usable && !yield(strike{by: c, target: target, weapon: p.asWeapon(), spell: p}) {
				return
			}
		}
	}
}

func (k strike) readiness(s *game.State) readiness {
	if k.spell != nil {
		return inHand
	}
	return fighterOf(s, k.by.ID).Weapons[k.weapon.Name]
}

func (k strike) provokes() bool { return k.spell != nil || k.weapon.shoots() }

// caught lists all whom the strike would be made against.
func (k strike) caught(s *game.State) []*game.Combatant {
	switch k.weapon.Covers {
	case wholeZone:
		return game.Without(placeAround(s, k.target.ID).Standing, k.by.ID)
	case chosenOnes:
		return game.Those(s.Opponents(k.by), func(foe *game.Combatant) bool {
			return k.spell != nil || k.weapon.carries(s, zones.Of(s).Between(s, k.by.ID, foe.ID))
		})
	}
	return []*game.Combatant{k.target}
}

// obviousStrike is the likeliest weapon if that is ready, or else the first harmful spell, or else a weapon that has to
// be readied. Bare hands come last.
func obviousStrike(s *game.State, c, foe *game.Combatant) (_ strike, found bool) {
	all, inUse := slices.Collect(strikes(s, c, foe)), likeliest(s, c, foe)
	isWeapon := func(k strike) bool { return k.spell == nil }
	isHarmfulSpell := func(k strike) bool { return k.spell != nil && k.spell.harms() }
	isReadyInHand := func(k strike) bool {
		return isWeapon(k) && k.weapon.Name == inUse.Name && !inUse.bare() && k.readiness(s).ready()
	}
	for _, suits := range []func(strike) bool{isReadyInHand, isHarmfulSpell, isWeapon} {
		if at := slices.IndexFunc(all, suits); at >= 0 {
			return all[at], true
		}
	}
	return strike{}, false
}

// bestStrike is the one that does the most to a foe for its AP, by rule of thumb. Bare hands are a last resort.
func bestStrike(s *game.State, c, foe *game.Combatant) (best strike, found bool) {
	most := 0.0
	for k := range strikes(s, c, foe) {
		worth := 0.0
		for _, victim := range k.caught(s) {
			worth += roughLoss(k.weapon, victim) + k.hindrance(s, victim)
		}
		if worth == 0 {
			continue
		}
		worth *= skillFactor(c, k.weapon) / k.price(s)
		if k.weapon.bare() {
			worth = 0
		}
		if !found || worth > most {
			best, most, found = k, worth, true
		}
	}
	return best, found
}

// sharpestStrike is the one that takes the most danger off the table for its AP, by the exact odds.
func sharpestStrike(s *game.State, c *game.Combatant, foes []*game.Combatant) (best strike, found bool) {
	most := 0.0
	for _, foe := range foes {
		for k := range strikes(s, c, foe) {
			worth := 0.0
			for _, victim := range k.caught(s) {
				hoped := k.exchange(s, victim).prospects(s)
				loss := hoped.loss + hoped.hit*k.hindrance(s, victim)
				worth += danger(s, victim) * loss / float64(max(1, statsOf(victim).left()))
			}
			worth /= k.price(s)
			if worth > most {
				best, most, found = k, worth, true
			}
		}
	}
	return best, found
}

// exchange is the one that the strike would open against a victim who defends with their best skill.
func (k strike) exchange(s *game.State, victim *game.Combatant) *exchange {
	e := newExchange(s, k.by, victim, k.weapon)
	if k.spell != nil {
		e = k.spell.exchange(s, k.by, victim)
	}
	e.chooseDefence(s)
	return e
}

// price is the AP that a strike takes. Each free reaction that it would provoke counts as one more.
func (k strike) price(s *game.State) float64 {
	h, price := houseOf(s), 1.0
	switch state := k.readiness(s); {
	case k.spell != nil && k.spell.Time.Unit == inRounds:
		price += mean(k.spell.Time.Amount) * float64(ap.Allowance(s, k.by))
	case k.spell != nil:
		price = max(1, mean(k.spell.Time.Amount)*float64(k.spell.Time.Unit.cost(h)))
	case !state.held(): // it then stays in hand, so the next attack shares the cost
		price += float64(h.readyCost(k.weapon)) / 2
	case !state.ready():
		price += float64(h.readyCost(k.weapon))
	}
	if !k.provokes() {
		return price
	}
	board := zones.Of(s)
	reactions := board.Engagers(s, k.by)
	if board.Engaged(s, k.target) == k.by {
		reactions--
	}
	return price + float64(reactions)
}

// hindrance is what the strike's condition is worth, at an HP for each point. It is nothing to one who has it already.
func (k strike) hindrance(s *game.State, victim *game.Combatant) float64 {
	leaves := k.weapon.Leaves
	if leaves.Name == "" || victim.HasCondition(leaves.Name) {
		return 0
	}
	return float64(max(0, penalty(s, leaves)))
}

func mean(roll dice.Expr) float64 {
	low, high := roll.UnexplodedRange()
	return float64(low+high) / 2
}

// roughLoss is about what a hit costs a victim. Degrees and luck get a little past any armour.
func roughLoss(w Weapon, victim *game.Combatant) float64 {
	damage := mean(w.Damage)
	return max(0, damage/10, damage-float64(statsOf(victim).Armor.Absorption))
}

// skillFactor makes a weapon a tenth better for each level of its skill.
func skillFactor(c *game.Combatant, w Weapon) float64 {
	return max(0.1, 1+float64(statsOf(c).skill(w.skill()).Level)/10)
}

// danger is about how much harm a combatant does in a round, with the best that they have.
func danger(s *game.State, c *game.Combatant) float64 {
	h, most := houseOf(s), mean(houseOf(s).BareHands)
	for _, w := range statsOf(c).Weapons {
		harm := mean(w.Damage) * skillFactor(c, w)
		if w.Heavy || w.shoots() {
			harm /= float64(1 + h.readyCost(w))
		}
		most = max(most, harm)
	}
	for _, p := range statsOf(c).Spells {
		if p.harms() && !p.Time.slow() {
			most = max(most, mean(p.Damage)*skillFactor(c, p.asWeapon())/2)
		}
	}
	return max(1, most) * float64(ap.Allowance(s, c))
}
