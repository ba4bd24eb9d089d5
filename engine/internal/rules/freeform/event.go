package freeform

import (
	"cmp"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

var _ game.Eventful = (*exchange)(nil)

// Event implements game.Eventful.
func (e *exchange) Event(s *game.State) game.Event {
	event := game.Event{Throws: []game.Throw{e.throw(s)}, Margin: e.naturalMark(s)}
	if !e.hasTarget() {
		switch {
		case e.Verdict != "":
			event.Verdict = view.Capital(e.verb())
		case e.Rolled != nil:
			event.Verdict = cmp.Or(e.reading(s), e.With.Name)
			if s.Who(e.Action.Who).Side != view.Party && (e.reading(s) == "" || s.Screen.Foes == game.NotAtAll) {
				event.Verdict = "Rolled"
			}
		}
		return event
	}
	guard := game.Throw{Who: e.Action.Target, Does: "defends", Private: true, Won: e.Verdict == miss, Loss: e.Lost}
	if needed, known := e.needed(s); known {
		guard.Total, guard.With, guard.Mixed = &needed, e.With.Against, houseOf(s).lowWins()
	}
	if vital := statsOf(s.Who(e.Action.Target)).vital(); vital != nil && e.Harm != nil {
		guard.Loss, guard.Track = e.dealt(), vital.Name // what they had left to lose is not told
	}
	event.Verdict, event.Throws = view.Capital(e.Verdict), append(event.Throws, guard)
	if e.stage() == toHarm && e.With.harms() {
		damage := game.Throw{Who: e.Action.Who, Does: "damage"}.Rolled(e.With.Damage, e.Harm)
		if e.Harm == nil {
			damage = damage.Asking(e.With.Damage, "for damage")
		}
		event.Throws = append(event.Throws, damage)
	}
	return event
}

func (e *exchange) throw(s *game.State) game.Throw {
	th := game.Throw{Who: e.Action.Who, Does: "rolls", With: e.With.Name, Won: e.Verdict == hit}
	purpose := "for " + e.With.Name
	if e.hasTarget() {
		th.Does, purpose = "attacks", "to attack"
	}
	if e.Rolled == nil && (e.Verdict != "" || !e.With.hasDice()) {
		return th
	}
	th.Modifiers = s.Modifiers(&e.Action)
	if houseOf(s).lowWins() { // they are no part of the total
		th.Modifiers = nil
	}
	th = th.Rolled(e.dice(s), e.Rolled)
	if e.Rolled == nil {
		th = th.Asking(e.dice(s), purpose)
	}
	return th
}
