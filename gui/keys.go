package gui

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gmscreen/engine/view"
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
	atTable := func(run func()) func() {
		return func() {
			if w.screen == w.table {
				run()
			}
		}
	}
	return append([]binding{
		{"Enter", "Do what the tray suggests", nil, press("Enter")},
		{"N", "Next turn", nil, func() { w.Take(w.view.Next, nil) }},
		{"Space", "Count one more detail (or type the number)", nil, press("Space")},
		{"Backspace", "Count one detail fewer", nil, press("-")},
		{"D", "Type real dice", nil, func() { w.table.tray.Type('d') }},
		{"Esc", "Close, drop, deselect or cancel", nil, w.escape},
		{"A", "Add a combatant", nil, w.table.chooseWhomToAdd},
		{"Down", "Select the next card", nil, func() { w.selectNext(1, widgets.Shifted()) }},
		{"Up", "Select the card before", nil, func() { w.selectNext(-1, widgets.Shifted()) }},
		{"Ctrl+Down", "Select the next card as well (or Shift+Down)", ctrl(fyne.KeyDown, 0), atTable(func() { w.selectNext(1, true) })},
		{"Ctrl+Up", "Select the card before as well", ctrl(fyne.KeyUp, 0), atTable(func() { w.selectNext(-1, true) })},
		{"Ctrl+A", "Select all copies of the card, or everyone", &fyne.ShortcutSelectAll{}, atTable(w.selectAll)},
		{"Left", "Fold the card's group of copies", nil, func() { w.foldGroup(true) }},
		{"Right", "Unfold it", nil, func() { w.foldGroup(false) }},
		{"C", "The menu of the selected card, or the active one", nil, w.cardMenu},
		{"I", "Give them a condition", nil, func() { w.cardKey("I") }},
		{"H", "Hurt them (or type the damage while they are selected)", nil, func() { w.cardKey("H") }},
		{"V", "Change one of their values", nil, func() { w.cardKey("V") }},
		{"Delete", "Remove the selected card", nil, w.removeSelected},
		{"Alt+Down", "Move them down the order", alt(fyne.KeyDown), atTable(func() { w.moveCard(1) })},
		{"Alt+Up", "Move them up the order", alt(fyne.KeyUp), atTable(func() { w.moveCard(-1) })},
		{"PgUp", "Scroll the log back", nil, func() { w.table.log.Page(-1) }},
		{"PgDn", "Scroll the log on", nil, func() { w.table.log.Page(1) }},
		{"Ctrl+Z", "Undo", &fyne.ShortcutUndo{}, w.undo},
		{"Ctrl+Y", "Redo", &fyne.ShortcutRedo{}, w.redo},
		{"Ctrl+Shift+Z", "Redo", ctrl(fyne.KeyZ, fyne.KeyModifierShift), w.redo},
		{"Ctrl+Enter", "Do it anyway, after a refusal", ctrl(fyne.KeyReturn, 0), w.doItAnyway},
		{"Ctrl+K", "Type a table command", ctrl(fyne.KeyK, 0), w.table.bar.begin},
		{"/", "Type a table command", nil, w.table.bar.begin},
		{"Ctrl+F", "The fight's menu", ctrl(fyne.KeyF, 0), w.fightMenu},
		{"Ctrl+G", "The campaign's menu", ctrl(fyne.KeyG, 0), w.campaignMenu},
		{"Ctrl+N", "New campaign", ctrl(fyne.KeyN, 0), w.newCampaign},
		{"Ctrl+O", "Open a campaign", ctrl(fyne.KeyO, 0), w.browse},
		{"Ctrl+S", "Save a copy", ctrl(fyne.KeyS, 0), w.saveCopy},
		{"Ctrl+B", "Backups", ctrl(fyne.KeyB, 0), w.listBackups},
		{"Ctrl+P", "Print, or save a PDF", ctrl(fyne.KeyP, 0), w.print},
		{"Ctrl+1", "The table", ctrl(fyne.Key1, 0), func() { w.show(w.table) }},
		{"Ctrl+3", "The rules", ctrl(fyne.Key3, 0), func() { w.show(w.rules) }},
		{"F2", "The rule in play", nil, w.showRule},
		{"Ctrl+T", "The player screen's menu", ctrl(fyne.KeyT, 0), w.screenMenu},
		{"Ctrl+U", "Blank the player screen, or show it again", ctrl(fyne.KeyU, 0), func() { w.Take(w.campaign.GM().ScreenOffers()[0], nil) }},
		{"Ctrl+E", "The View menu: theme, text size, cards, export", ctrl(fyne.KeyE, 0), w.viewMenu},
		{"Ctrl+D", "Compact cards, or full ones", ctrl(fyne.KeyD, 0), w.toggleCompact},
		{"Ctrl+L", "In a narrow window, the next panel", ctrl(fyne.KeyL, 0), w.table.nextTab},
		{"Ctrl+=", "Larger text", ctrl(fyne.KeyEqual, 0), func() { w.stepText(1) }},
		{"Ctrl+-", "Smaller text", ctrl(fyne.KeyMinus, 0), func() { w.stepText(-1) }},
		{"Ctrl+Q", "Quit", ctrl(fyne.KeyQ, 0), w.quit},
		{"F1", "This list", nil, w.listKeys},
	}, w.prepBindings()...)
}

var keyNames = map[fyne.KeyName]string{
	fyne.KeyReturn: "Enter", fyne.KeyEnter: "Enter", fyne.KeyEscape: "Esc", fyne.KeyBackspace: "Backspace", fyne.KeyDelete: "Delete",
	fyne.KeyDown: "Down", fyne.KeyUp: "Up", fyne.KeyPageUp: "PgUp", fyne.KeyPageDown: "PgDn", fyne.KeyF1: "F1", fyne.KeyF2: "F2",
	fyne.KeyLeft: "Left", fyne.KeyRight: "Right",
}

func (w *window) listen() {
	plain := map[string]func(){"?": w.listKeys}
	for _, b := range w.bindings() {
		if b.shortcut == nil {
			plain[b.key] = b.run
		} else {
			w.Canvas().AddShortcut(b.shortcut, func(fyne.Shortcut) {
				defer widgets.Survive()
				b.run()
			})
		}
	}
	w.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		defer widgets.Survive()
		switch run := plain[keyNames[event.Name]]; {
		case event.Name == fyne.KeyEscape:
			w.escape()
		case w.popovers.IsOpen():
			w.popovers.Refocus()
		case w.printing():
			w.press.Key(event.Name)
		case w.screen == w.prep && event.Name != fyne.KeyF1:
			w.prep.Key(event.Name)
		case w.screen == w.rules:
			w.rules.Key(event.Name)
		case run != nil:
			run()
		}
	})
	// Letters are taken as characters, so that one which opens a field is not also typed into it.
	w.Canvas().SetOnTypedRune(func(r rune) {
		defer widgets.Survive()
		if w.printing() && !w.popovers.IsOpen() {
			w.press.Press(string(r))
			return
		}
		if w.screen != w.table || w.popovers.IsOpen() || w.table.tray.Type(r) {
			return
		}
		switch run := plain[strings.ToUpper(string(r))]; {
		case run != nil:
			run()
		case r < '0' || r > '9':
		case len(w.selected) > 0:
			w.cardKey("H")
			w.Canvas().Focused().TypedRune(r)
		default:
			w.complain(errors.New("nothing needs a roll yet: declare the action in the tray first, or select a card to hurt it"))
		}
	})
}

// escape takes back the most fleeting thing that there is.
func (w *window) escape() {
	switch {
	case w.drags.Cancel(), w.messages.Say(popover.Notice{}):
	case w.popovers.IsOpen():
		w.popovers.Back()
	case w.printing():
		w.press.Escape()
	case w.screen != w.table:
		w.show(w.table)
	case len(w.selected) > 0:
		w.choose(nil)
	default:
		w.table.tray.Press("Esc")
	}
}

func (w *window) keyItems() []popover.Item {
	return view.Each(w.bindings(), func(b binding) popover.Item { return action(b.does, b.key, b.run) })
}

func (w *window) listKeys() {
	w.popovers.Close()
	w.popovers.Menu(popover.Among("Keys (the tray's buttons show their own)", w.keyItems()), nil)
}
