package correction

import (
	"slices"
	"strings"

	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// Latest returns a line of the last exchange in which a side has rolled, if that is only a few actions ago.
// It plays nothing again, so it can be asked for every view.
func (cr Corrector) Latest() (line int, found bool) {
	const fewActions = 12
	action := cr.History.Played()
	for range fewActions {
		if !cr.inThisFight(action) {
			break
		}
		if action.Lines.From < action.Lines.To && hasRolled(action) {
			return action.Lines.To - 1, true
		}
		action = action.Previous()
	}
	return 0, false
}

func hasRolled(a *history.Action) bool {
	return slices.ContainsFunc(a.Throws, func(t game.Fall) bool { return t.ForAction }) || len(closedActions(*a)) > 0
}

// Recent lists the fight's last exchanges and other actions that have a target or a roll, the newest first.
// The Line of each is its last.
func (cr Corrector) Recent(most int) []view.Mistake {
	var recent []view.Mistake
	listed, lastLine := false, -1 // of the exchange that is being passed through
	for action := cr.History.Played(); cr.inThisFight(action) && len(recent) < most; action = action.Previous() {
		if wrote := action.Lines.From < action.Lines.To; wrote && !listed && !action.Aside {
			lastLine = max(lastLine, action.Lines.To-1)
			if mistake, found := cr.mistakeIn(action); found {
				mistake.Line = lastLine
				recent, listed = append(recent, mistake), true
			}
		}
		if len(action.Before.Fight.Pending) == 0 {
			listed, lastLine = false, -1
		}
	}
	return recent
}

// mistakeIn passes quickly over an action that has neither a target nor a roll.
func (cr Corrector) mistakeIn(action *history.Action) (view.Mistake, bool) {
	_, aimed := game.Unforced(action.Command).(game.Targeting)
	if !aimed && len(action.Throws) == 0 && !hasRolled(action) {
		return view.Mistake{}, false
	}
	mistake, err := cr.Mistake(action.Lines.To - 1)
	return mistake, err == nil
}

// WithLateModifier returns a tray whose Modifier button, while no roll is coming, is for the last that was made.
func (cr Corrector) WithLateModifier(tray view.Tray) view.Tray {
	s := cr.History.State()
	if _, found := cr.Latest(); !found || s.Fight.Phase != view.Fighting || len(s.Actions()) > 0 {
		return tray
	}
	button := game.ModifierButton
	late := view.Offer{ID: view.LateModifier, Label: button.Label, Key: button.Key, Hint: "last roll"}
	tray.Buttons = slices.Clone(tray.Buttons)
	for i, offer := range tray.Buttons {
		if offer.ID == button.ID {
			late.Slot = offer.Slot
			tray.Buttons[i] = late
			return tray
		}
	}
	for i, offer := range tray.Buttons { // the slot is another button's just now
		if offer.ID == view.MoreOffers {
			tray.Buttons[i] = table.MoreOffer(append(slices.Clip(offer.More()), late))
		}
	}
	return tray
}

// rolledInPlay lists the sides that have rolled in the exchange that is still in play.
func (cr Corrector) rolledInPlay() (*site, []rolled) {
	line, found := cr.Latest()
	if !found {
		return nil, nil
	}
	s, err := cr.siteOf(line)
	if err != nil || s.moves[s.own-1].closes() {
		return nil, nil
	}
	inPlay := involved(s.present)
	return s, slices.DeleteFunc(s.rolls(), func(r rolled) bool {
		return r.action == nil || !isAmong(s.moves[r.at].subject(), inPlay)
	})
}

// WithRolledSides returns the tray's form for a modifier with more to choose from: those who have already rolled.
// For one of them, it gives a view.Correction.
func (cr Corrector) WithRolledSides(offer view.Offer) view.Offer {
	s, sides := cr.rolledInPlay()
	if len(sides) == 0 || offer.Form == nil {
		return offer
	}
	plain, form := offer.Form, *offer.Form
	at := slices.IndexFunc(form.Fields, func(f view.Field) bool { return f.ID == table.ModifierFor })
	coming := form.Fields[at].Choices
	labels := view.Each(sides, func(r rolled) string { return s.label(r) + ", already rolled" })
	form.Fields = slices.Clone(form.Fields)
	form.Fields[at].Choices = slices.Concat(coming, labels)
	form.Submit = func(values []string) (view.Command, error) {
		side := slices.Index(labels, values[at])
		if side < 0 {
			return plain.Submit(values)
		}
		values = slices.Clone(values)
		values[at] = coming[0]
		cmd, err := plain.Submit(values)
		if err != nil {
			return nil, err
		}
		_, modifier, _ := table.ModifierOf(cmd)
		modifier.Name = strings.TrimSpace(modifier.Name)
		return s.modify(sides[side], modifier)
	}
	offer.Form = &form
	return offer
}

// Late returns the correction for a typed modifier, if it names someone who has rolled in the exchange in play and has
// no roll coming. Otherwise it returns nil.
func (cr Corrector) Late(cmd game.Command) (view.Correction, error) {
	who, modifier, ok := table.ModifierOf(cmd)
	if _, err := cr.History.State().ActionOf(who); !ok || who == 0 || err == nil {
		return nil, nil
	}
	s, sides := cr.rolledInPlay()
	for _, side := range slices.Backward(sides) {
		if side.action.Who == who {
			return s.modify(side, modifier)
		}
	}
	return nil, nil
}
