package printing

import (
	"cmp"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/gui/internal/sketch"
)

// Subject is some characters whom the GM can choose to print.
type Subject struct {
	Name string
	// Handout says that they are printed for players to hold, so choosing them chooses the players' version.
	Handout bool
	Of      func(campaign engine.Material) engine.Material // called in the background
}

// Screen has the choices on the left, and the pages on the right.
type Screen struct {
	sketch.Drawn
	window   Window
	leave    func()
	preview  *preview
	campaign engine.Material
	subjects []Subject
	subject  int
	job      engine.PrintJob // all but its material, its paper and whom it is for
	players  *bool           // once the GM has asked for the players' version, or for their own
	writing  task
	next     func() // what was asked for while the pages were being laid out
	folder   string // where the last PDF was saved
	news     string
	trouble  bool
}

// NewScreen returns the screen. leave goes back to the one before.
func NewScreen(window Window, leave func()) *Screen {
	sc := &Screen{window: window, leave: leave}
	sc.Extend(sc, sc.paint)
	sc.preview, sc.writing = newPreview(window, sc.Refresh), task{post: window.Post, changed: sc.Refresh}
	return sc
}

// Open starts afresh on a campaign, with the first of the subjects chosen. An empty layout is the one used last.
func (sc *Screen) Open(campaign engine.Material, subjects []Subject, layout engine.Layout) {
	sc.campaign, sc.subjects = campaign, subjects
	sc.subject = 0
	sc.players = nil
	if sc.job.Layout == engine.NotesPage || sc.job.Layout == engine.TonightsPack { // neither is ever the usual one
		sc.job.Layout = ""
	}
	sc.job = engine.PrintJob{
		Layout: cmp.Or(layout, sc.job.Layout, engine.Sheets),
		System: campaign.Systems()[0],
		Fight:  len(campaign.Fights()),
	}
	sc.preview.empty("")
	sc.lay()
}

// Follow keeps up with a campaign that has changed.
func (sc *Screen) Follow(campaign engine.Material) {
	sc.campaign, sc.job.Fight = campaign, min(sc.job.Fight, len(campaign.Fights()))
	sc.lay()
}

func (sc *Screen) forPlayers() bool {
	if sc.players != nil {
		return *sc.players
	}
	return sc.job.Layout.OfCharacters() && sc.subjects[sc.subject].Handout
}

func (sc *Screen) lay() {
	job, campaign, subject := sc.job, sc.campaign, sc.subjects[sc.subject]
	job.Paper, job.Players = sc.window.Settings().UsualPaper(), sc.forPlayers()
	sc.news, sc.next = "", nil
	sc.preview.lay(func() engine.PrintJob {
		if job.Layout.OfCharacters() {
			campaign = subject.Of(campaign)
		}
		job.From = []engine.Material{campaign}
		return job
	}, func() {
		sc.preview.rows.Reveal(0)
		if sc.next != nil {
			sc.next()
		}
	})
	sc.Refresh()
}

// busy returns the task whose progress is shown, or nil.
func (sc *Screen) busy() *task {
	for _, t := range []*task{&sc.writing, &sc.preview.task} {
		if t.doing != "" {
			return t
		}
	}
	return nil
}

// Key takes the keys that are no characters.
func (sc *Screen) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		sc.Print()
	case fyne.KeyPageDown, fyne.KeyRight:
		sc.preview.turn(1)
	case fyne.KeyPageUp, fyne.KeyLeft:
		sc.preview.turn(-1)
	case fyne.KeyDown:
		sc.preview.rows.Page(0.15)
	case fyne.KeyUp:
		sc.preview.rows.Page(-0.15)
	case fyne.KeyHome:
		sc.preview.rows.Reveal(0)
	case fyne.KeyEnd:
		sc.preview.goTo(sc.preview.count() - 1)
	}
}

// Escape cancels a long job, or else leaves the screen.
func (sc *Screen) Escape() {
	switch sc.busy() {
	case &sc.writing:
		sc.writing.stop()
		sc.news, sc.trouble = "Cancelled.", false
	case &sc.preview.task:
		sc.preview.empty("Cancelled. Choose what to print.")
	default:
		sc.preview.empty("") // lets go of the pages
		sc.leave()
	}
	sc.Refresh()
}
