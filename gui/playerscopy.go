package gui

import (
	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/display"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/players"
	"gmscreen/gui/internal/sketch"
)

const (
	copyBorder     = 3
	thumbnailWidth = 72
)

// liveCopy is the player screen in small, in the GM's window. A click on it opens that screen's menu.
type liveCopy struct {
	sketch.Drawn
	stage   *players.Stage
	showing bool // a text or a picture is up
}

// newLiveCopy returns a copy. One that has room also has a button that takes a text or a picture down.
func newLiveCopy(w *window, label string, hasRoom bool) *liveCopy {
	cover := sketch.NewSpot(w, label, func(*sketch.Sketch, sketch.Box) {}, w.screenMenu)
	cover.Tip = "What players see: " + sketch.KeyName("Ctrl+T")
	surround := sketch.NewSpot(w, "", func(*sketch.Sketch, sketch.Box) {}, w.screenMenu) // of a copy that is low
	c := &liveCopy{stage: players.NewStage(cover)}
	takeDown := sketch.Button{Label: "Take it down", Key: "F4"}
	c.Extend(c, func(s *sketch.Sketch, b sketch.Box) {
		s.Rect(b, 6, look.Desk, look.Edge)
		s.Place(surround, b)
		screen := b.Centre(min(b.W, b.H*players.Width/players.Height), b.H)
		s.Place(c.stage, screen.Inset(copyBorder, copyBorder))
		if c.showing && hasRoom {
			b = b.Inset(8, 8)
			row := b.CutBottom(26)
			s.Place(takeDown.New(w, w.takeDown), row.CutRight(takeDown.Width()))
		}
	})
	return c
}

func (c *liveCopy) update(shown players.Shown) {
	c.stage.Update(shown, false)
	if showing := shown.Scene == view.ShowingScene; showing != c.showing {
		c.showing = showing
		c.Refresh()
	}
}

// placePlayers cuts the live copy off the foot of a column. While the screen is closed and a TV is plugged in, a button
// that opens it stands there.
func (w *window) placePlayers(s *sketch.Sketch, column *sketch.Box) {
	var shown fyne.CanvasObject
	height := float32(32)
	switch {
	case w.players != nil && w.table.isCrowded(): // the header has a thumbnail
		return
	case w.players != nil:
		shown, height = w.players.copy, w.copyHeight(*column)
	case display.HasTwoMonitors():
		shown = sketch.Button{Label: "Show players on the other monitor"}.New(w, w.openPlayers)
	default:
		return
	}
	s.Place(shown, column.CutBottom(height))
	column.CutBottom(margin)
}

// copyHeight fills the column's width, unless the log needs the room under a scene or another panel. It does not follow
// their heights, so that the copy keeps its size during play.
func (w *window) copyHeight(column sketch.Box) float32 {
	const least, usualPanel = 90, 260
	height := min(column.W*players.Height/players.Width, column.H/3)
	if w.scene.HasSomething() || w.table.hasSidePanel() {
		spare := column.H - usualPanel - usualLog - 2*margin
		height = min(height, max(least, spare))
	}
	return height
}

// hasThumbnail reports whether the player screen is open, and its larger copy out of sight.
func (h *header) hasThumbnail() bool {
	w := h.window
	return w.players != nil && (w.screen != w.table || h.Size().Width-2*margin < narrow || w.table.isCrowded())
}

// placePlayers puts the thumbnail in the place of the menu's button, and reports whether there is one.
func (h *header) placePlayers(s *sketch.Sketch, row *sketch.Box) bool {
	w := h.window
	if !h.hasThumbnail() {
		return false
	}
	place := row.CutRight(h.menuWidth(h.screen))
	row.CutRight(buttonGap)
	width := min(place.W, thumbnailWidth)
	s.Place(w.players.thumbnail, place.Centre(width, width*players.Height/players.Width+copyBorder))
	return true
}
