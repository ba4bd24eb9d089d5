package gui

import (
	"cmp"
	"os"
	"path/filepath"

	"gmscreen/engine"
	"gmscreen/gui/internal/browse"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/prep"
)

// lastFolders are where the GM last read from and exported to, for as long as the window is open.
type lastFolders struct{ read, export string }

func (w *window) askBrowser(request browse.Request) {
	places := []browse.Place{
		{Name: "Campaigns", Path: w.workspace.Campaigns()},
		{Name: "GM Screen", Path: w.workspace.Folder},
	}
	w.messages.Say(popover.Notice{}) // it could cover the buttons
	browse.Open(w, w.popovers, w.post, places, request)
}

// askToRead asks for something that is there. Unless the request says where, it starts in the folder last read from.
func (w *window) askToRead(request browse.Request, chosen func(path string)) {
	home, _ := os.UserHomeDir() // without one, the workspace will do
	remember := request.Start == ""
	request.Start = cmp.Or(request.Start, w.folders.read, home, w.workspace.Folder)
	request.Use = func(path string) error {
		if remember {
			w.folders.read = filepath.Dir(path)
		}
		chosen(path)
		return nil
	}
	w.askBrowser(request)
}

// campaignPath asks where to save a campaign, and says so once it is saved.
func (w *window) campaignPath(title, name string, save func(path string) error) browse.Request {
	return browse.Request{
		Title:  title,
		Verb:   "Save",
		Start:  w.workspace.Campaigns(),
		Usual:  w.workspace.Campaigns(),
		Name:   name,
		PathIn: engine.FreePath,
		Use: func(path string) error {
			err := save(path)
			if err == nil {
				w.say("Saved as " + path)
			}
			return err
		},
	}
}

// exportPath asks where to write something that is meant to leave the app.
func (w *window) exportPath(title, name string, pathIn prep.PathIn, use func(path string) error) browse.Request {
	return browse.Request{
		Title:  title,
		Verb:   "Save",
		Start:  cmp.Or(w.folders.export, w.workspace.Exports()),
		Usual:  w.workspace.Exports(),
		Name:   name,
		PathIn: pathIn,
		Use: func(path string) error {
			w.folders.export = filepath.Dir(path)
			return use(path)
		},
	}
}

func (w *window) askPath(title, name string, pathIn prep.PathIn, use func(path string) error) {
	w.askBrowser(w.exportPath(title, name, pathIn, use))
}
