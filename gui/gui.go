// Package gui is GM Screen's window.
package gui

import (
	"errors"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"gmscreen/engine"
	_ "gmscreen/gui/internal/locale" // must run before Fyne
	"gmscreen/gui/internal/look"
)

// metadata repeats FyneApp.toml, which lies outside this package and so cannot be embedded.
var metadata = fyne.AppMetadata{
	ID: "app.gmscreen", Name: "GM Screen", Version: "0.1.0", Build: 1,
	Migrations: map[string]bool{"fyneDo": true},
}

var errNoDisplay = errors.New("gmscreen: there is no display to open the window on; to play in this terminal, run gmscreen play FILE")

// Run opens the window on a campaign file, or with "" on the last one, and returns when it is closed.
func Run(path string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errNoDisplay
	}
	shelf := newShelf(engine.LoadSettings())
	campaign, trouble := shelf.first(path)
	if campaign == nil {
		return trouble
	}
	app.SetMetadata(metadata)
	a := app.NewWithID(metadata.ID)
	a.SetIcon(look.Icon("app", look.Gold))
	w := newWindow(a, shelf, campaign, fyne.Do)
	if trouble != nil {
		w.complain(trouble)
	}
	go func() {
		for range time.Tick(30 * time.Second) {
			fyne.Do(w.header.status.Refresh)
		}
	}()
	w.ShowAndRun()
	return w.campaign.Close()
}
