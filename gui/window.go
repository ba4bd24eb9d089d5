package gui

import (
	"fmt"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/cards"
	"gmscreen/gui/internal/display"
	"gmscreen/gui/internal/drag"
	"gmscreen/gui/internal/forecast"
	"gmscreen/gui/internal/notes"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/prep"
	"gmscreen/gui/internal/reference"
	"gmscreen/gui/internal/sketch"
)

// window is the GM's window. Every change goes through Do, and is followed by a fresh view.
type window struct {
	fyne.Window
	workspace *workspace
	campaign  *engine.Campaign
	view      view.Table
	selected  []view.ID
	players   *playerScreen // nil while it is closed
	saving    engine.SaveStatus
	kept      kept
	hints     hints
	reading   *popover.Progress // of the last picture or pages that were chosen
	folders   lastFolders
	stopped   bool         // Fyne's loop has ended, and with it the window
	post      func(func()) // runs a function on the window's goroutine

	searchable *engine.Campaign  // whose search has been prepared
	linkable   *engine.Catalogue // that the links in sight were looked up in
	fileWork   sync.WaitGroup    // exports, packing and unpacking, which quitting waits for

	keyboard *keyboard
	input    display.Input

	frame       *sketch.Drawn
	screen      fyne.CanvasObject // the one in sight
	header      *header
	table       *table
	prep        *prep.Screen
	notes       *notes.Screen
	scene       *notes.Scene
	rules       *reference.Screen
	printScreen *printScreen
	forecasts   *forecast.Runner
	welcome     *welcomeScreen // nil until it is first shown
	drags       *drag.Layer
	popovers    *popover.Layer
	messages    *popover.Messages
}

// newWindow opens on a campaign, or with nil on the welcome.
func newWindow(a fyne.App, workspace *workspace, campaign *engine.Campaign, post func(func())) *window {
	w := &window{Window: a.NewWindow(metadata.Name), workspace: workspace, drags: drag.New(), post: post}
	sketch.Keyboard = w.Canvas()
	w.forecasts = forecast.NewRunner(func() *engine.Campaign { return w.campaign }, post)
	w.popovers, w.messages = popover.New(w), popover.NewMessages(w)
	w.header, w.table, w.rules = newHeader(w), newTable(w), reference.New(w)
	w.printScreen = newPrintScreen(w)
	w.prep = newPrep(w)
	w.makeNotes()
	w.makeEvenings()
	w.screen, w.messages.Area = w.table, w.noticeArea
	w.popovers.Subject = w.table.subjectOf
	w.frame = sketch.NewDrawn(func(s *sketch.Sketch, b sketch.Box) {
		w.noteSize(b)
		if w.welcoming() {
			s.Place(w.screen, b.Inset(margin, margin))
			return
		}
		top := b.CutTop(48)
		s.Place(w.screen, b.Inset(margin, margin))
		s.Place(w.header, top) // last, or a map that is scrolled up under it would get its clicks
	})
	if campaign != nil {
		w.use(campaign)
	} else {
		w.use(workspace.placeholder())
		w.switchToWelcome(nil)
	}
	w.SetPadded(false)
	w.SetMaster()
	w.Resize(startSize(workspace.Window))
	w.SetContent(container.NewStack(w.frame, w.drags, w.table.bar.help, w.popovers, w.messages))
	w.frame.Least = fyne.NewSize(840, 470) // only now, or all would first be laid out at this size
	w.SetCloseIntercept(w.quit)
	w.SetOnClosed(w.keepSettings)
	w.keyboard = &keyboard{window: w, bindings: w.bindings()}
	return w
}

// use puts a campaign on the table.
func (w *window) use(campaign *engine.Campaign) {
	w.closeMenus()
	w.campaign, w.selected, w.kept = campaign, nil, kept{}
	w.hints = hints{}
	if w.welcoming() {
		w.screen = w.table
		defer w.frame.Refresh()
	}
	w.notes.Forget()
	w.table.log.Update(nil, true)
	w.table.cards.Update(cards.Shown{})
	w.watchSaving()
	w.update()
	w.openOnLastTime()
}

// update shows the campaign as it now is.
func (w *window) update() {
	if w.stopped {
		return
	}
	viewer := w.campaign.GM()
	couldCancel := w.canCancel()
	w.view = viewer.Table()
	if w.canCancel() && !couldCancel {
		w.selected = nil // so that Esc does what the tray now says
	}
	w.selected = slices.DeleteFunc(w.selected, func(id view.ID) bool {
		return !slices.ContainsFunc(w.view.Cards, func(c view.Card) bool { return c.ID == id })
	})
	w.Tip("", nil)
	w.SetTitle(w.title())
	w.chooseHint()
	w.table.bar.Refresh()
	w.scene.Update()
	w.table.update(viewer)
	w.header.Refresh() // after the table, which may have no room for the players' copy
	w.updatePlayers()
	if w.screen == w.rules {
		w.rules.Update(w.campaign.Reference(), viewer.System().ID)
	}
	if w.printing() {
		w.printScreen.Follow(w.material())
	}
	if w.screen == w.table {
		w.forecasts.Update()
	}
	if w.screen == w.prep {
		w.prep.Update()
	}
	if w.screen == w.notes {
		w.notes.Update()
	}
}

func (w *window) title() string {
	switch {
	case w.welcoming():
		return "Welcome – " + metadata.Name
	case w.campaign.IsSample():
		return fmt.Sprintf("%s (sample) – %s", w.view.Campaign, metadata.Name)
	}
	return fmt.Sprintf("%s – %s", w.view.Campaign, metadata.Name)
}

func (w *window) show(screen fyne.CanvasObject) {
	w.leave(func() { w.switchScreen(screen) })
}

// onScreen does something on a screen, going there first if need be.
func (w *window) onScreen(screen fyne.CanvasObject, do func()) {
	if w.screen == screen {
		do()
		return
	}
	w.leave(func() {
		w.switchScreen(screen)
		do()
	})
}

func (w *window) switchScreen(screen fyne.CanvasObject) {
	w.screen = screen
	w.forecasts.WantWords()
	w.closeMenus()
	w.update()
	w.frame.Refresh()
	w.messages.Follow()
	switch screen {
	case w.rules:
		w.rules.Search()
	case w.prep:
		w.prep.Enter()
	}
}

// noticeArea is where a notice covers least on the screen in sight.
func (w *window) noticeArea() (b sketch.Box, atTop bool) {
	if w.welcoming() {
		return w.welcome.NoticeArea(), true
	}
	switch w.screen {
	case w.table:
		return w.table.noticeArea()
	case w.notes:
		return w.notes.NoticeArea(), false
	case w.prep:
		return sketch.BoxOf(w.prep.Foot).Inset(margin, 0), false
	}
	b = sketch.BoxOf(w.screen).Inset(margin, margin)
	return b.Centre(min(b.W, 740), b.H), false
}

func (w *window) showRule() {
	w.onScreen(w.rules, func() { w.rules.Open(w.campaign.RuleInPlay()) })
}

// Tip implements pieces.Host. During a drag there is none, since it would cover what the drop will do.
func (w *window) Tip(text string, beside fyne.CanvasObject) {
	if w.drags.Dragging() {
		text = ""
	}
	w.messages.Tip(text, beside)
}

// Drags implements pieces.Host.
func (w *window) Drags() sketch.Drags { return w.drags }
