package tactical

import (
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// chanceToDrop is the chance that the exchange leaves the defender with no HP, given the dice on the table.
func (e *exchange) chanceToDrop(s *game.State) float64 {
	return e.average(s, func(landed *exchange) float64 {
		return landed.chanceToCost(s, statsOf(s.Who(e.Defence.Who)).left())
	})
}

// average weighs what each way of landing comes to by its chance. A miss comes to 0.
func (e *exchange) average(s *game.State, worth func(landed *exchange) float64) float64 {
	type hit struct {
		degrees int
		halved  bool
	}
	known := map[hit]float64{} // many margins come to the same damage
	attack, defence := e.Attack.outcomes(s), e.against(s)
	sum := 0.0
	for i, p := range attack.P {
		for j, q := range defence.P {
			margin := attack.Min + i - defence.Min - j
			if !e.lands(margin) {
				continue
			}
			kind := hit{degrees: e.degrees(s, margin), halved: e.halvedAt(margin)}
			if _, ok := known[kind]; !ok {
				landed := *e
				landed.Margin = new(margin)
				known[kind] = worth(&landed)
			}
			sum += p * q * known[kind]
		}
	}
	return sum
}

// chanceToCost is the chance that an attack which has landed costs the defender at least so many HP.
// It is 0 for damage of too many dice to work out.
func (e *exchange) chanceToCost(s *game.State, hp int) float64 {
	damage, _ := e.damage(s).Distribution()
	absorbed := statsOf(s.Who(e.Defence.Who)).Armor.Absorption
	chance := 0.0
	for i, p := range damage.P {
		if e.dealt(s, damage.Min+i)-absorbed >= hp {
			chance += p
		}
	}
	return chance
}

// damageForecast is the odds bar of the damage roll.
func (e *exchange) damageForecast(v *game.Viewer) []view.Share {
	by, target := v.Who(e.Attack.Who), v.Who(e.Defence.Who)
	drops := e.chanceToCost(v.State, statsOf(target).left())
	return []view.Share{
		{Label: v.Name(target.ID) + " drops", Chance: drops, Side: by.Side},
		{Label: "Stays up", Chance: max(0, 1-drops), Side: target.Side},
	}
}

// against is what the defence's total can be.
func (e *exchange) against(s *game.State) dice.Distribution {
	if e.passive() {
		return certain(passiveTotal(s, &e.Defence))
	}
	return e.Defence.outcomes(s)
}

// odds are the attacker's, given the dice that are already on the table. Against armour alone there is no tie.
func (e *exchange) odds(s *game.State) dice.Contest {
	odds := e.Attack.outcomes(s).Against(e.against(s))
	switch e.How {
	case takeHit:
		return dice.Contest{Win: 1}
	case unaware:
		return dice.Contest{Win: odds.Win + odds.Tie, Lose: odds.Lose}
	default:
		return odds
	}
}

// oddsBar gives the attacker's share of the bar, and the shares that follow it.
func (e *exchange) oddsBar(v *game.Viewer) (attackers view.Share, rest []view.Share) {
	attacker, defender := v.Who(e.Attack.Who).Side, v.Who(e.Defence.Who).Side
	if e.How == takeHit {
		firstDegree := passiveTotal(v.State, &e.Defence) + houseOf(v.State).Degree
		better := e.Attack.outcomes(v.State).Against(certain(firstDegree))
		attackers = view.Share{Label: "With degrees", Chance: better.Win + better.Tie, Side: attacker}
		return attackers, []view.Share{{Label: "Plain hit", Chance: better.Lose}}
	}
	odds := e.odds(v.State)
	attackers = view.Share{Label: "Hit", Chance: odds.Win, Side: attacker}
	return attackers, []view.Share{
		{Label: "Graze", Chance: odds.Tie},
		{Label: "Miss", Chance: odds.Lose, Side: defender},
	}
}

// unstoppable reports whether the attack hits whatever the defence.
func (e *exchange) unstoppable(s *game.State) bool {
	const roundingError = 1e-9
	for _, how := range []defence{deflect, parry, dodge} {
		if e.oddsWith(s, how).Win < 1-roundingError {
			return false
		}
	}
	return true
}

func (e *exchange) oddsWith(s *game.State, how defence) dice.Contest {
	if how == e.How { // which may be with another weapon or skill than the usual
		return e.odds(s)
	}
	return e.guarded(s, how).odds(s)
}
