package gui

import (
	"errors"

	"fyne.io/fyne/v2"

	"gmscreen/gui/internal/board"
	"gmscreen/gui/internal/keys"
	"gmscreen/gui/internal/prep"
)

// tableMap returns the map of the fight on the table, or nil if that has no zones.
func (w *window) tableMap() *board.Map { return board.Among(w.table.drawings.InUse()) }

func (w *window) mapBindings() []binding {
	onMap := func(do func(*board.Map)) func() {
		return func() {
			if m := w.tableMap(); m != nil {
				do(m)
			} else {
				w.complain(errors.New("this fight has no map: choose Play with zones in the fight's menu"))
			}
		}
	}
	pan := func(key fyne.KeyName, does string, right, down float32) binding {
		run := onMap(func(m *board.Map) { m.Pan(right, down) })
		return binding{chord: keys.With(keys.Alt|keys.Shift, key), does: does, run: run}.repeating()
	}
	return []binding{
		onAlt(fyne.KeyEqual, "Zoom in on the map", onMap((*board.Map).ZoomIn)),
		onAlt(fyne.KeyMinus, "Zoom out", onMap((*board.Map).ZoomOut)),
		onAlt(fyne.Key0, "Show the whole map", onMap((*board.Map).Fit)),
		pan(fyne.KeyLeft, "Look further left on the map", -1, 0),
		pan(fyne.KeyRight, "Look further right", 1, 0),
		pan(fyne.KeyUp, "Look further up", 0, -1),
		pan(fyne.KeyDown, "Look further down", 0, 1),
	}
}

// stopEditingMap reports whether the map was being edited.
func (w *window) stopEditingMap() bool {
	m := w.tableMap()
	return m != nil && m.Edit(false)
}

// dropOnMap lays a picture that was dropped on the table behind its zones, and reports whether it was one for that.
func (w *window) dropOnMap(paths []string) bool {
	m := w.tableMap()
	if m == nil || w.screen != w.table || len(paths) != 1 || !prep.IsPicture(paths[0]) {
		return false
	}
	w.takePicture(m.PictureOffer(), paths[0])
	return true
}

// scrollMiddle takes the wheel from the map in a window so small that the map has to be scrolled to.
func (t *table) scrollMiddle(e *fyne.ScrollEvent) bool {
	overflows := t.middle.Where(0).H > t.middleHeight+1
	if overflows {
		t.middle.Scrolled(e)
	}
	return overflows
}
