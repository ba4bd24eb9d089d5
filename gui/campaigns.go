package gui

import (
	"fmt"
	"os"

	"gmscreen/engine"
	"gmscreen/gui/internal/browse"
	"gmscreen/gui/internal/display"
	"gmscreen/gui/internal/popover"
)

func (w *window) isOpen(path string) bool {
	a, errA := os.Stat(path)
	b, errB := os.Stat(w.campaign.Path())
	return errA == nil && errB == nil && os.SameFile(a, b)
}

// switchTo opens another campaign, but only once this one is safely on disk.
func (w *window) switchTo(open func() (*engine.Campaign, error)) error {
	if err := w.keepTyping(); err != nil {
		return fmt.Errorf("your last changes in Prep or in a page are not saved: %w", err)
	}
	if err := w.unsaved(); err != nil {
		return fmt.Errorf("this campaign stays open until it is saved (click NOT SAVED): %w", err)
	}
	campaign, err := open()
	if err != nil {
		return err
	}
	w.closeMenus()
	closed := w.campaign.Close()
	w.messages.Say(popover.Notice{})
	w.use(campaign)
	return closed
}

func (w *window) open(path string) {
	if w.isOpen(path) {
		w.leaveWelcome()
		return
	}
	if w.dropPack([]string{path}) {
		return
	}
	w.explainOpening(w.switchTo(func() (*engine.Campaign, error) { return engine.Open(path, w.workspace.options) }))
}

func (w *window) browse() {
	w.askToRead(browse.Request{
		Title:      "Open a campaign or a pack",
		Verb:       "Open",
		Start:      w.workspace.Campaigns(),
		Extensions: []string{".yaml", ".yml", ".zip"},
	}, w.open)
}

func (w *window) saveElsewhere() {
	w.askBrowser(w.campaignPath("Go on in another file", w.view.Campaign, func(path string) error {
		err := w.campaign.SaveAs(path)
		if err == nil {
			w.watchSaving()
		}
		return err
	}))
}

func (w *window) showFolder() {
	err := w.workspace.makeFolders()
	if err == nil {
		w.say("Campaigns and stat blocks are kept in " + w.workspace.Folder)
		err = display.Open(w.workspace.Folder)
	}
	if err != nil {
		w.complain(notShown(w.workspace.Folder))
	}
}

func notShown(folder string) error {
	return fmt.Errorf("the folder %s could not be shown: open it in your file manager", folder)
}

func (w *window) changeFolder() {
	w.askBrowser(browse.Request{
		Title:   "Folder of campaigns and stat blocks",
		Note:    "Nothing is moved into it. New campaigns go there, and stat blocks and tables are read from there.",
		Verb:    "Use",
		Start:   w.workspace.Folder,
		Usual:   w.workspace.Folder,
		Folders: true,
		Use:     w.useFolder,
	})
}

func (w *window) useFolder(folder string) error {
	settings := *w.workspace.Settings
	settings.Folder = folder
	moved := newWorkspace(&settings)
	if err := moved.makeFolders(); err != nil {
		return err
	}
	w.workspace = moved
	if w.welcoming() {
		w.welcome.Refresh()
	}
	w.campaign.UseLibrary(moved.options.Library)
	w.campaign.UseTables(moved.options.Tables)
	return moved.Save()
}
