package gui

import (
	"errors"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/display"
	"gmscreen/gui/internal/keys"
	"gmscreen/gui/internal/players"
	"gmscreen/gui/internal/prep"
	"gmscreen/gui/internal/sketch"
)

// playerScreen is the second window, with its copies in the first.
type playerScreen struct {
	*players.Window
	copy, thumbnail *liveCopy
}

// screenButton is what the player screen's menu opens under.
func (w *window) screenButton() fyne.CanvasObject {
	if w.header.hasThumbnail() {
		return w.players.thumbnail
	}
	return w.header.screen.Spot
}

func (w *window) toggleBlank() {
	if offer, found := view.FindOffer(w.campaign.GM().ScreenOffers(), view.BlankScreen); found {
		w.Take(offer, nil)
	}
}

func (w *window) takeDown() {
	if offer, found := view.FindOffer(w.campaign.GM().ShowOffers(), view.TakeDown); found {
		w.Take(offer, nil)
	}
}

// dropOnPlayers shows a picture that was dropped on the player screen's menu or its copy. It reports whether the drop
// was there.
func (w *window) dropOnPlayers(at fyne.Position, paths []string) bool {
	isOn := func(o fyne.CanvasObject) bool {
		b := sketch.BoxOf(o)
		return b.X > 0 && b.Holds(at) // what is out of sight is said to be in the corner
	}
	button := w.screenButton()
	if !isOn(button) && !w.popovers.OpensFrom(button) && (w.players == nil || !isOn(w.players.copy)) {
		return false
	}
	w.showPicture(paths)
	return true
}

func (w *window) showPicture(paths []string) {
	w.popovers.Close()
	if len(paths) != 1 || !prep.IsPicture(paths[0]) {
		w.complain(errors.New("players can be shown one picture at a time: drop a PNG, JPEG, GIF or WebP file"))
		return
	}
	if offer, found := view.FindOffer(w.campaign.GM().ShowOffers(), view.ShowPicture); found {
		w.takePicture(offer, paths[0])
	}
}

func (w *window) togglePlayersFullScreen() {
	if w.players != nil {
		w.players.ToggleFullScreen()
	}
}

// openPlayers fills a second monitor, and leaves the keyboard with the GM. With one monitor it opens in front.
func (w *window) openPlayers() {
	if w.players != nil {
		return
	}
	screen := players.New(fyne.CurrentApp().NewWindow("Players"))
	w.players = &playerScreen{
		Window:    screen,
		copy:      newLiveCopy(w, "What players see", true),
		thumbnail: newLiveCopy(w, "Players", false),
	}
	screen.SetCloseIntercept(w.askToClosePlayers)
	screen.SetOnDropped(func(_ fyne.Position, files []fyne.URI) { w.showPicture(pathsOf(files)) })
	w.setAppearance(func(l *engine.Window) { l.Players = true })
	screen.Show()
	w.input.Listen(screen.Window, playersKeyboard{keyboard: w.keyboard, screen: screen})
	if display.FillOtherMonitor(screen.Window, w.Window) {
		w.RequestFocus()
	} else {
		screen.RequestFocus()
	}
}

// updatePlayers has the copies painted with the GM's window, and the player screen only after that, so that the GM does
// not wait for it. While there is something to redo, the last change was an undo, which is followed with no motion.
func (w *window) updatePlayers() {
	screen := w.players
	if screen == nil {
		return
	}
	shown := players.Shown{Stage: w.campaign.Stage(), WithLog: w.workspace.Window.PlayersLog}
	screen.copy.update(shown)
	screen.thumbnail.update(shown)
	screen.Follow(shown, !w.workspace.Window.PlayersStill && w.campaign.RedoName() == "")
}

// askToClosePlayers waits to see whether the whole app is being closed: for Cmd+Q a Mac asks every window at once, the
// newest first.
func (w *window) askToClosePlayers() {
	asked := w.players
	asked.Closing = true
	w.post(func() {
		if asked.Closing && w.players == asked {
			w.closePlayers()
		}
	})
}

// keepPlayers withdraws a request to close the player screen that came with one to quit.
func (w *window) keepPlayers() {
	if w.players != nil {
		w.players.Closing = false
	}
}

// closePlayers is the GM's own closing. If the app ends with the screen open, it starts with it open.
func (w *window) closePlayers() {
	if w.players == nil { // it was closed while its menu was open
		return
	}
	w.players.Close()
	w.players = nil
	w.setAppearance(func(l *engine.Window) { l.Players = false })
}

// playersKeyboard is the GM's keyboard while the player screen has the focus. That keeps only its keys for full screen.
type playersKeyboard struct {
	*keyboard
	screen *players.Window
}

// KeyPressed implements display.Listener.
func (k playersKeyboard) KeyPressed(press keys.Press) (taken bool) {
	leaves := press.Key == fyne.KeyEscape && k.screen.FullScreen() && k.holder() == theTable
	if press.Repeat || press.Key != fyne.KeyF11 && !leaves {
		return k.keyboard.KeyPressed(press)
	}
	k.screen.ToggleFullScreen()
	return true
}
