package tactical

import (
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

var (
	_ game.Eventful = (*exchange)(nil)
	_ game.Eventful = (*blast)(nil)
	_ game.Eventful = (*trial)(nil)
	_ game.Deciding = (*opening)(nil)
)

func (h *hand) throw(s *game.State, does, with string) game.Throw {
	th := game.Throw{Who: h.Who, Does: does, With: with, Modifiers: s.Modifiers(&h.Action)}
	return th.Rolled(h.dice(s), h.Rolled)
}

// Event implements game.Eventful.
func (e *exchange) Event(s *game.State) game.Event {
	if e.callsOnlyTheDefender(s) {
		return e.defendersCall(s)
	}
	if e.Margin == nil {
		attack, defence := e.throws(s)
		if !e.Attack.Spent {
			attack = attack.Asking(e.Attack.dice(s), "to attack")
		} else if e.waitsForDefence(s) {
			defence = defence.Asking(e.Defence.dice(s), "to "+string(e.How))
		}
		return game.Event{Throws: []game.Throw{attack, defence}}
	}
	event := e.outcome(s)
	if e.lands(*e.Margin) && !e.onlyAfflicts() {
		event.Throws = append(event.Throws, e.damageThrow(s, nil).Asking(e.damage(s), "for damage"))
	}
	return event
}

func (e *exchange) throws(s *game.State) (attack, defence game.Throw) {
	attack, defence = e.Attack.throw(s, "attacks", e.Weapon), e.Defence.throw(s, e.How.does(), e.Parrying)
	if e.passive() {
		defence.Dice, defence.Bonus, defence.Private = nil, 0, true
	}
	if e.How == takeHit { // it lands whatever the totals, and a higher one would look like a miss
		defence.Total = nil
	}
	return attack, defence
}

func (e *exchange) waitsForDefence(s *game.State) bool {
	return e.Attack.Spent && e.Margin == nil && !e.passive() && !e.betterTaken(s)
}

// callsOnlyTheDefender reports whether a player must roll against someone hidden. The GM has to ask for those dice
// in any case, so the player screen may ask too.
func (e *exchange) callsOnlyTheDefender(s *game.State) bool {
	defender := s.Who(e.Defence.Who)
	isPlayers := defender.Side == view.Party && !defender.Hidden && !s.AppRollsFor(defender.ID)
	return s.Who(e.Attack.Who).Hidden && isPlayers && e.waitsForDefence(s)
}

// defendersCall has nothing of the attack. Nor does it name a modifier, whose reason may tell of the attacker.
func (e *exchange) defendersCall(s *game.State) game.Event {
	defence := e.Defence.throw(s, e.How.does(), e.Parrying).Asking(e.Defence.dice(s), "to "+string(e.How))
	defence.Modifiers = nil
	return game.Event{Throws: []game.Throw{defence}}
}

// outcome is the challenge once it is settled. Dice that the GM's word has spared are left out.
func (e *exchange) outcome(s *game.State) game.Event {
	attack, defence := e.throws(s)
	for _, th := range []*game.Throw{&attack, &defence} {
		if th.Total == nil {
			th.Dice, th.Bonus = nil, 0
		}
	}
	var event game.Event
	switch {
	case !e.lands(*e.Margin):
		event.Verdict, defence.Won = "Miss", true
	case e.halved():
		event.Verdict = "Graze"
	default:
		event.Verdict, attack.Won = "Hit", true
		event.Aside = when(e.degrees(s, *e.Margin) > 0, degreeCount(e.degrees(s, *e.Margin)))
	}
	event.Throws = []game.Throw{attack, defence}
	return event
}

func (e *exchange) damageThrow(s *game.State, roll *game.Result) game.Throw {
	return game.Throw{Who: e.Attack.Who, Does: "damage", Modifiers: e.harm()}.Rolled(e.damage(s), roll)
}

// wounding is the whole exchange, once the damage is rolled.
func (e *exchange) wounding(s *game.State, roll game.Result) game.Event {
	event := e.outcome(s)
	event.Throws = append(event.Throws, e.damageThrow(s, &roll))
	victim := event.ThrowOf(e.Defence.Who)
	victim.Loss, victim.Track = e.Lost, "HP"
	if e.Lost == 0 {
		event.Aside = "no harm done"
	} else if e.Lost < roll.Total {
		event.Margin = fmt.Sprintf("%d of %d gets through", e.Lost, roll.Total)
	}
	return event
}

// Event implements game.Eventful. Each target's defence is an event of its own exchange.
func (b *blast) Event(s *game.State) game.Event {
	attack := b.Attack.throw(s, "attacks", b.Weapon)
	if b.Harm == nil {
		return game.Event{Throws: []game.Throw{attack.Asking(b.Attack.dice(s), "to attack")}}
	}
	damage := game.Throw{Who: b.Attack.Who, Does: "damage", Modifiers: b.Harm.Modifiers}.Rolled(b.damage(), nil)
	return game.Event{Throws: []game.Throw{attack, damage.Asking(b.damage(), "for damage")}}
}

func (tr *trial) throw(s *game.State) game.Throw {
	expr, number := tr.terms(s)
	if tr.Kind == challenge {
		return tr.Hand.throw(s, "tries "+tr.Hand.Skill, when(tr.judged(), fmt.Sprint("against ", number)))
	}
	th := game.Throw{Who: tr.Hand.Who, Does: "makes a " + tr.name(), With: fmt.Sprintf("needs %d or under", number)}
	return th.Rolled(expr, tr.Hand.Rolled)
}

// Event implements game.Eventful.
func (tr *trial) Event(s *game.State) game.Event {
	expr, _ := tr.terms(s)
	return game.Event{Throws: []game.Throw{tr.throw(s).Asking(expr, "for the "+string(tr.Kind))}}
}

func (tr *trial) outcome(s *game.State, passed bool) game.Event {
	th := tr.throw(s)
	th.Won = passed
	if tr.Hand.Rolled == nil {
		th.Dice, th.Bonus = nil, 0
	}
	event := game.Event{Throws: []game.Throw{th}, Verdict: "Fails"}
	switch {
	case passed && tr.Kind == breakCheck:
		event.Verdict = "Holds"
	case passed:
		event.Verdict = "Passes"
	case tr.Kind == breakCheck:
		event.Verdict = "Breaks"
		event.Highlights = []view.Highlight{{Kind: view.MoraleBroken, Title: "Morale broken"}}
	}
	return event
}

// event has the player who is to roll, after the last two who have. The GM's rolls are not shown.
func (rc *RollCall) event(s *game.State, does, purpose string) (event game.Event) {
	const shown = 3
	for i := range rc.Hands {
		h := &rc.Hands[i]
		if slices.Contains(rc.ByGM, h.Who) || h.Kind == game.Passive || s.Who(h.Who).Hidden {
			continue
		}
		th := h.throw(s, does, h.Skill)
		if h.Rolled == nil {
			event.Throws = append(event.Throws, th.Asking(h.dice(s), purpose))
			break
		}
		event.Throws = append(event.Throws, th)
	}
	event.Throws = event.Throws[max(0, len(event.Throws)-shown):]
	return event
}

// Event implements game.Eventful.
func (in *initiative) Event(s *game.State) game.Event {
	return in.event(s, "initiative", "for initiative")
}

// Choice implements game.Deciding.
func (o *opening) Choice(*game.State) (view.ID, string) { return o.Who, "which manoeuvre, if any?" }
