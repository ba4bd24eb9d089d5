package gui

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gmscreen/engine/game"
	"gmscreen/gui/internal/cards"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/widgets"
)

// binding is a key, as the list of keys shows it, and what it does.
type binding struct {
	key, does string
	shortcut  fyne.Shortcut // nil for a plain key, which works only while no field has the keyboard
	run       func()
}

func ctrl(key fyne.KeyName, more fyne.KeyModifier) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | more}
}

func alt(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierAlt}
}

func (w *window) bindings() []binding {
	press := func(key string) func() { return func() { w.table.tray.Press(key) } }
	return []binding{
		{"Enter", "Do what the tray suggests", nil, press("Enter")},
		{"N", "Next turn", nil, func() { w.Take(w.view.Next, nil) }},
		{"Space", "Count one more detail (or type the number)", nil, press("Space")},
		{"Backspace", "Count one detail fewer", nil, press("-")},
		{"D", "Type real dice", nil, func() { w.table.tray.Type('d') }},
		{"Esc", "Close, drop, deselect or cancel", nil, w.escape},
		{"A", "Add a combatant", nil, w.table.chooseWhomToAdd},
		{"Down", "Select the next card", nil, func() { w.selectNext(1) }},
		{"Up", "Select the card before", nil, func() { w.selectNext(-1) }},
		{"C", "The menu of the selected card, or the active one", nil, w.cardMenu},
		{"H", "Hurt them", nil, func() { w.cardKey("H") }},
		{"V", "Change one of their values", nil, func() { w.cardKey("V") }},
		{"Delete", "Remove the selected card", nil, w.removeSelected},
		{"Alt+Down", "Move them down the order", alt(fyne.KeyDown), func() { w.moveCard(1) }},
		{"Alt+Up", "Move them up the order", alt(fyne.KeyUp), func() { w.moveCard(-1) }},
		{"PgUp", "Scroll the log back", nil, func() { w.table.log.Page(-1) }},
		{"PgDn", "Scroll the log on", nil, func() { w.table.log.Page(1) }},
		{"Ctrl+Z", "Undo", &fyne.ShortcutUndo{}, w.undo},
		{"Ctrl+Y", "Redo", &fyne.ShortcutRedo{}, w.redo},
		{"Ctrl+Shift+Z", "Redo", ctrl(fyne.KeyZ, fyne.KeyModifierShift), w.redo},
		{"Ctrl+Enter", "Do it anyway, after a refusal", ctrl(fyne.KeyReturn, 0), w.messages.Act},
		{"Ctrl+K", "Type a table command", ctrl(fyne.KeyK, 0), w.table.bar.focus},
		{"/", "Type a table command", nil, w.table.bar.focus},
		{"Ctrl+F", "The fight's menu", ctrl(fyne.KeyF, 0), w.fightMenu},
		{"Ctrl+M", "The campaign's menu", ctrl(fyne.KeyM, 0), w.campaignMenu},
		{"Ctrl+N", "New campaign", ctrl(fyne.KeyN, 0), w.newCampaign},
		{"Ctrl+O", "Open a campaign", ctrl(fyne.KeyO, 0), w.browse},
		{"Ctrl+S", "Save a copy", ctrl(fyne.KeyS, 0), w.saveCopy},
		{"Ctrl+1", "The table", ctrl(fyne.Key1, 0), func() { w.show(w.table) }},
		{"Ctrl+3", "The rules", ctrl(fyne.Key3, 0), func() { w.show(w.rules) }},
		{"Ctrl+Q", "Quit", ctrl(fyne.KeyQ, 0), w.quit},
		{"F1", "This list", nil, w.listKeys},
	}
}

var keyNames = map[fyne.KeyName]string{
	fyne.KeyReturn: "Enter", fyne.KeyEnter: "Enter", fyne.KeyEscape: "Esc", fyne.KeyBackspace: "Backspace", fyne.KeyDelete: "Delete",
	fyne.KeyDown: "Down", fyne.KeyUp: "Up", fyne.KeyPageUp: "PgUp", fyne.KeyPageDown: "PgDn", fyne.KeyF1: "F1",
}

func (w *window) listen() {
	plain := map[string]func(){"?": w.listKeys}
	for _, b := range w.bindings() {
		if b.shortcut == nil {
			plain[b.key] = b.run
		} else {
			w.Canvas().AddShortcut(b.shortcut, func(fyne.Shortcut) { b.run() })
		}
	}
	w.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		switch run := plain[keyNames[event.Name]]; {
		case event.Name == fyne.KeyEscape:
			w.escape()
		case w.popovers.IsOpen():
			w.popovers.Refocus()
		case w.screen == w.rules:
			w.rules.Key(event.Name)
		case run != nil:
			run()
		}
	})
	// Letters are taken as characters, so that one which opens a field is not also typed into it.
	w.Canvas().SetOnTypedRune(func(r rune) {
		if w.screen != w.table || w.popovers.IsOpen() || w.table.tray.Type(r) {
			return
		}
		if run := plain[strings.ToUpper(string(r))]; run != nil {
			run()
		}
	})
}

// escape takes back the most fleeting thing that there is.
func (w *window) escape() {
	switch {
	case w.drags.Cancel(), w.messages.Say(popover.Notice{}):
	case w.popovers.IsOpen():
		w.popovers.Back()
	case w.screen != w.table:
		w.show(w.table)
	case w.selected != 0:
		w.Select(0)
	default:
		w.table.tray.Press("Esc")
	}
}

func (w *window) selectNext(step int) {
	if n := len(w.view.Cards); n > 0 {
		at := w.current()
		if w.selected != 0 || at < 0 {
			at = (max(at, -step) + step + n) % n
		}
		w.Select(w.view.Cards[at].ID)
	}
}

// withCard calls do for the selected card, or else the active one.
func (w *window) withCard(do func(at int, card game.Card)) {
	if at := w.current(); at >= 0 {
		do(at, w.view.Cards[at])
	} else {
		w.complain(errors.New("no card is selected: click one, or press Down"))
	}
}

func (w *window) cardMenu() {
	w.withCard(func(_ int, card game.Card) { w.Take(cards.Menu(w.campaign.GM(), card.Face), nil) })
}

func (w *window) cardKey(key string) {
	w.withCard(func(_ int, card game.Card) {
		for _, offer := range w.campaign.GM().CardOffers(card.ID) {
			if offer.Key == key {
				offer.Label = card.Name + ": " + offer.Label
				w.Take(offer, nil)
			}
		}
	})
}

func (w *window) removeSelected() {
	if w.selected != 0 {
		w.cardKey("Delete")
	}
}

func (w *window) moveCard(step int) {
	w.withCard(func(at int, card game.Card) {
		if to := at + step; to >= 0 && to < len(w.view.Cards) && !w.popovers.IsOpen() {
			w.Do(game.Reorder{Who: card.ID, Place: to + 1})
		}
	})
}

func (w *window) listKeys() {
	w.popovers.Close()
	w.popovers.Menu(popover.Among("Keys (the tray's buttons show their own)", game.Each(w.bindings(), func(b binding) popover.Item {
		return popover.Item{Offer: game.Offer{Label: b.does, Hint: widgets.KeyName(b.key)}, Run: b.run}
	})), nil)
}
