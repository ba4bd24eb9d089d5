package gui

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/keys"
	"gmscreen/gui/internal/notes"
	"gmscreen/gui/internal/popover"
)

func (w *window) notesWindow() notes.Window {
	return notes.Window{
		Host:          w,
		Popovers:      w.popovers,
		Campaign:      func() *engine.Campaign { return w.campaign },
		Keep:          w.keep,
		SavingChanged: w.header.updateStatus,
		Say:           func(notice popover.Notice) { w.messages.Say(notice) },
		Post:          w.post,
		Forecasts:     w.forecasts,
		Open:          w.openTarget,
		ShowTable:     func() { w.show(w.table) },
		OpenInPrep:    func(name string) { w.onScreen(w.prep, func() { w.prep.OpenEncounter(name) }) },
		ChoosePicture: w.choosePagePicture,
		Print:         w.printPage,
		FileItems:     w.pageFileItems,
	}
}

// makeNotes makes the Notes screen, and the Scene panel of the table.
func (w *window) makeNotes() {
	w.notes, w.scene = notes.New(w.notesWindow()), notes.NewScene(w.notesWindow(), w.table.redraw)
	w.notes.Bar = w.table.bar
}

func (w *window) notesBindings() []binding {
	return []binding{
		onCtrl(fyne.Key4, "Notes", func() { w.show(w.notes) }),
		{chord: keys.With(keys.Ctrl|keys.Shift, fyne.KeyK), does: "Search everything", run: func() { w.search("") }},
		{
			chord: keys.With(keys.Ctrl|keys.Shift, fyne.KeyN),
			does:  "The scene beside the fight: write, tick, roll, pin a page",
			run:   func() { w.onScreen(w.table, w.sceneMenu) },
		},
	}
}

// notesKeyItems lists the letters of the Notes screen, which can be chosen from anywhere.
func (w *window) notesKeyItems() []popover.Item {
	return view.Each(w.notes.Letters(), func(item popover.Item) popover.Item {
		return action(item.Label, item.Key, func() { w.onScreen(w.notes, item.Run) })
	})
}

func (w *window) sceneMenu() {
	w.table.showScene()
	w.scene.Menu(nil)
}

func (w *window) search(words string) {
	w.onScreen(w.notes, func() {
		w.popovers.Close()
		w.notes.Search(words)
	})
}

// showPage goes to a page in Notes.
func (w *window) showPage(id view.PageID) { w.onScreen(w.notes, func() { w.notes.Open(id) }) }

// openTarget goes to what a link leads to, or a search has found.
func (w *window) openTarget(target view.Target, beside fyne.CanvasObject) {
	notebook := w.campaign.Notebook()
	switch target.Kind {
	case view.ToPage, view.ToEncounter:
		w.onScreen(w.notes, func() { w.notes.OpenText(target.Text, target.At) })
	case view.ToCharacter, view.ToBlock:
		if card, found := notebook.Card(target); found {
			notes.ShowCard(w.notesWindow(), card)
		} else {
			w.complain(errors.New(target.Name + " is no longer there"))
		}
	case view.ToTable:
		notes.DoAndTell(w.notesWindow(), notebook.Draw(target.Name), w.screen != w.table)
	case view.ToRule:
		w.onScreen(w.rules, func() { w.rules.Open(target.Chapter, target.Name) })
	case view.ToLog:
		w.onScreen(w.table, func() {
			w.table.showLog()
			w.table.log.SearchFor(target.Name)
		})
	default:
		create := action("Make the page "+target.Name, "", func() {
			if w.Do(notebook.AddLinked(target.Name)) {
				w.onScreen(w.notes, w.notes.Write)
			}
		})
		w.openMenu("Nothing is called that yet", []popover.Item{create}, beside)
	}
}

// foundItems lists the first few things that a line of the command bar finds, and then the whole search.
func (w *window) foundItems(line string) []popover.Item {
	const most = 4
	found := w.campaign.Notebook().Search(line, most)
	if len(found) == 0 {
		return nil
	}
	items := view.Each(found[:min(len(found), most)], func(target view.Target) popover.Item {
		return hinted(target.Name, string(target.Kind), func() { w.openTarget(target, nil) })
	})
	return append(items, action("All that is found…", "", func() { w.search(line) }))
}

// page is a text that can be written in: that of Notes, or the scene.
type page interface {
	Tick(now time.Time)
	Unsaved() bool
}

func (w *window) pages() []page { return []page{w.notes, w.scene} }

func (w *window) tickPages(now time.Time) {
	for _, p := range w.pages() {
		p.Tick(now)
	}
	if w.searchable != w.campaign {
		w.searchable = w.campaign
		go w.campaign.Notebook().PrepareSearch()()
	}
	if catalogue := w.workspace.options.Library.Catalogue(); catalogue != w.linkable { // links may lead into it
		w.linkable = catalogue
		w.updatePages()
	}
}

// updatePages shows the page that is in sight as it now is.
func (w *window) updatePages() {
	switch {
	case w.screen == w.notes:
		w.notes.Update()
	case w.screen == w.table && w.scene.Shown() != view.TextID{}:
		w.scene.Update()
		w.table.Refresh()
	}
}

// commitPages saves what has been typed in a page, so that what is done next comes after it.
func (w *window) commitPages() error { return cmp.Or(w.notes.Commit(), w.scene.Commit()) }

func (w *window) pagesUnsaved() bool { return slices.ContainsFunc(w.pages(), page.Unsaved) }

func (w *window) pagesStuck() error { return cmp.Or(w.notes.Stuck(), w.scene.Stuck()) }

// leave saves all that is being written, and then goes on. What cannot be saved is mended or given up first.
func (w *window) leave(then func()) { w.leavePages(func() { w.prep.Leave(then) }) }

func (w *window) leavePages(then func()) { w.notes.Leave(func() { w.scene.Leave(then) }) }

// followRename makes links follow a stat block to its new name, and reports false if that name is not free for them.
func (w *window) followRename(old, name string) bool {
	cmd, free := w.campaign.Notebook().Relink(old, name)
	if cmd != nil {
		return w.keep(cmd, 0) == nil
	}
	return free
}

// nextPanel turns to the next of the panels that a narrow window shows by turns.
func (w *window) nextPanel() {
	switch w.screen {
	case w.notes:
		w.notes.NextPanel()
	case w.prep:
		w.prep.NextPanel()
	default:
		w.leavePages(w.table.nextTab)
	}
}
