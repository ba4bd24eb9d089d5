package gui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
	"gmscreen/gui/internal/welcome"
)

// welcomeScreen is the welcome, with the way back from it.
type welcomeScreen struct {
	*welcome.Screen
	from fyne.CanvasObject // nil while no campaign is open
}

func (w *window) welcoming() bool { return w.welcome != nil && w.screen == w.welcome.Screen }

func (w *window) lacksCampaign() bool { return w.welcoming() && w.welcome.from == nil }

// showWelcome lays the welcome over the campaign that is open.
func (w *window) showWelcome() {
	if !w.welcoming() {
		w.leave(func() { w.switchToWelcome(w.screen) })
	}
}

func (w *window) switchToWelcome(from fyne.CanvasObject) {
	if w.welcome == nil { // most starts never need it
		w.welcome = &welcomeScreen{Screen: welcome.New(welcome.Window{
			Host:         w,
			Try:          w.openSample,
			Start:        w.startIn,
			Open:         w.open,
			Browse:       w.browse,
			Back:         w.leaveWelcome,
			Folder:       func() string { return shortPath(w.workspace.Folder) },
			ChangeFolder: w.changeFolder,
		})}
	}
	w.welcome.from = from
	shown := welcome.Shown{Recent: slices.DeleteFunc(slices.Clone(w.workspace.Recent), func(path string) bool {
		_, missing := os.Stat(path)
		return missing != nil || w.isOpen(path)
	})}
	if from != nil {
		shown.Behind = w.view.Campaign
	}
	w.welcome.Enter(shown)
	w.messages.Say(popover.Notice{})
	w.switchScreen(w.welcome.Screen)
}

// shortPath leaves the home folder out of a path that lies in it.
func shortPath(path string) string {
	home, _ := os.UserHomeDir() // without one, the path stays whole
	if within, err := filepath.Rel(home, path); err == nil && filepath.IsLocal(within) && within != "." {
		return filepath.Join("Home", within)
	}
	return path
}

// leaveWelcome goes back to the campaign that is open, if one is.
func (w *window) leaveWelcome() {
	if w.welcoming() && w.welcome.from != nil {
		w.switchScreen(w.welcome.from)
	}
}

// typeAtWelcome takes what is typed for the name of a new campaign.
func (w *window) typeAtWelcome(r rune) {
	if !unicode.IsSpace(r) {
		w.askNewCampaign("New campaign", everyBeginning(), nil)
		w.Canvas().Focused().TypedRune(r)
	}
}

func (w *window) dropOnWelcome(paths []string) {
	if len(paths) == 1 {
		w.open(paths[0])
	} else {
		w.complain(errors.New("drop one campaign here to open it; for other files, open a campaign first"))
	}
}

// openSample opens a fresh copy of a system's sample, or for none in particular of the one with every aid.
func (w *window) openSample(system engine.System) {
	err := w.switchTo(func() (*engine.Campaign, error) {
		campaign, err := engine.SampleForWindow(system, w.workspace.options)
		if err == nil {
			err = w.workspace.keep(campaign)
		}
		return campaign, err
	})
	if err != nil {
		w.complain(err)
		return
	}
	w.show(w.table)
}

// placeSampleNote cuts a button off the right of a row, which says that this is a sample and leads on from it.
func (w *window) placeSampleNote(s *sketch.Sketch, row *sketch.Box) {
	note := sketch.Button{Label: "This is a sample. Start your own campaign…", Key: "Ctrl+N"}
	if row.W < 3*note.Width() {
		note.Label, note.Key = "Sample: start your own…", ""
	}
	if w.campaign.IsSample() && row.W >= 2*note.Width() {
		s.Place(note.New(w, w.showWelcome), row.CutRight(note.Width()))
		row.CutRight(margin)
	}
}
