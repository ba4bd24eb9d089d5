package freeform

import (
	"errors"
	"fmt"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// throwing is how a lone d20 is thrown: once, or twice for the better or the worse face.
type throwing string

const (
	advantage    throwing = "advantage"
	disadvantage throwing = "disadvantage"
	once         throwing = "neither"
)

var throwings = []throwing{advantage, disadvantage, once}

// d20 is the dice of a way of throwing. Where low rolls win, the better face is the lower.
func (h *house) d20(how throwing) dice.Expr {
	if how == once {
		return dice.Of(1, 20)
	}
	keepsLower := how == disadvantage
	if h.lowWins() {
		keepsLower = how == advantage
	}
	return dice.Expr{Terms: []dice.Term{{Count: 2, Sides: 20, Keep: 1, Lowest: keepsLower}}}
}

// throwingOf says how a roll is thrown, if its dice are a lone d20.
func (h *house) throwingOf(roll Roll) (_ throwing, isD20 bool) {
	for _, how := range throwings {
		if roll.Dice.SameDice(h.d20(how)) {
			return how, true
		}
	}
	return "", false
}

// thrownWith leaves alone a roll that is no lone d20.
func (h *house) thrownWith(how throwing, roll Roll) Roll {
	if _, isD20 := h.throwingOf(roll); isD20 {
		roll.Dice.Terms = h.d20(how).Terms
	}
	return roll
}

// natural is the face that counts of a lone d20, if that is a 1 or a 20. What comes of it is the GM's to say.
// A total that was called out has no face, as it may hold bonuses that the app does not know of.
func (e *exchange) natural(s *game.State) (face int, isNatural bool) {
	if e.Rolled == nil || len(e.Rolled.Faces) == 0 {
		return 0, false
	}
	face = e.With.Dice.Total(e.Rolled.Faces) - e.With.Dice.Bonus
	if face != 1 && face != 20 {
		return 0, false
	}
	_, isD20 := houseOf(s).throwingOf(e.With)
	return face, isD20
}

// naturalMark gives "Natural 20", or nothing.
func (e *exchange) naturalMark(s *game.State) string {
	if face, isNatural := e.natural(s); isNatural {
		return fmt.Sprint("Natural ", face)
	}
	return ""
}

func (e *exchange) logNatural(t *game.Transaction) {
	if face, isNatural := e.natural(t.State); isNatural {
		t.Log("%s rolls a natural %d.", e.Action.Who, face).About(e.Involves()...).TellsNumbersOf(e.Action.Who)
	}
}

// throwWith says how the d20 in play is to be thrown.
type throwWith struct{ how throwing }

func (w throwWith) Name() string {
	if w.how == once {
		return "No advantage"
	}
	return view.Capital(w.how)
}

func (throwWith) Check(s *game.State) error {
	e, ok := game.Top[*exchange](s)
	if !ok || e.stage() != toRoll {
		return errors.New("no roll is coming up: declare one first")
	}
	if _, isD20 := houseOf(s).throwingOf(e.With); !isD20 {
		return fmt.Errorf("that is for a lone d20, and this roll is %s: give it a modifier instead", e.With.Dice)
	}
	return nil
}

// Apply logs nothing: the roll's line has the dice that were thrown in the end.
func (w throwWith) Apply(t *game.Transaction) {
	e, _ := game.Top[*exchange](t.State)
	e.With = houseOf(t.State).thrownWith(w.how, e.With)
}

// advantageOffers has a menu while a lone d20 is waited for. The map, if there is one, takes its slot.
func (e *exchange) advantageOffers(v *game.Viewer) []view.Offer {
	now, isD20 := houseOf(v.State).throwingOf(e.With)
	if !isD20 {
		return nil
	}
	label := advantageButton.Label
	if now != once {
		label = "With " + string(now) + "…"
	}
	menu := view.Menu(label, advantageButton.Key, func() []view.Offer {
		return view.Each(throwings, func(how throwing) view.Offer {
			return v.Offer(view.Capital(how), "", throwWith{how: how}).Ticked(how == now)
		})
	})
	if !hasMap(v.State) {
		menu = advantageButton.Holds(menu)
	}
	return []view.Offer{menu}
}
