package gui

import (
	"math"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/clocks"
	"gmscreen/gui/internal/sketch"
)

// sceneHeight is what the scene needs of the column at the right, as far as the log and a stat block can spare it.
func (t *table) sceneHeight(column sketch.Box) float32 {
	const least, leastSheet = 150, 220
	scene := t.window.scene
	room := max(column.H/2, min(column.H*0.6, column.H-usualLog-margin))
	if sheet := t.sheet.Height(column.W); sheet > 0 {
		room = column.H - leastLog - min(sheet, leastSheet) - margin
	}
	if scene.IsEditing() {
		room = column.H - leastLog
	}
	return min(scene.Height(column.W), max(least, min(room, column.H-leastLog)))
}

// showScene brings the scene into sight in a narrow window.
func (t *table) showScene() {
	if t.isNarrow() && t.window.scene.HasSomething() {
		t.tab = len(t.tabs()) - 1
		t.redraw()
		t.scrollToScene()
	}
}

// scrollToScene shows its top in a window so small that it and the tray do not both fit.
func (t *table) scrollToScene() {
	if t.isNarrow() && t.shownTab() == t.window.scene {
		t.middle.ScrollBy(-math.MaxFloat32)
	}
}

// sceneFoot stands under the scene beside a fight: the clocks, and once the fight is over, the next scene.
type sceneFoot struct {
	sketch.Drawn
	window  *window
	clocks  *clocks.List
	next    engine.Scene
	hasNext bool
}

const nextSceneRow = 38

func newSceneFoot(w *window) *sceneFoot {
	f := &sceneFoot{window: w, clocks: clocks.NewList(w)}
	f.Extend(f, f.paint)
	return f
}

// Update implements notes.Footer.
func (f *sceneFoot) Update() {
	w := f.window
	f.next, f.hasNext = nextScene(w.evening())
	f.hasNext = f.hasNext && w.view.Phase == view.Over
	f.clocks.Update(w.evening(), w.view.Clocks)
	f.Refresh()
}

// Height implements notes.Footer. Of many clocks it shows a few and a half, so that they are seen to scroll.
func (f *sceneFoot) Height(float32) float32 {
	const mostClocks = 3.5
	height := min(float32(f.clocks.Count()), mostClocks) * clocks.Tight
	if f.hasNext {
		height += nextSceneRow
	}
	return height
}

func (f *sceneFoot) paint(s *sketch.Sketch, b sketch.Box) {
	if f.hasNext {
		next := sketch.Button{Label: "Next: " + f.next.Name}.New(f.window, f.window.goToNextScene)
		row := b.CutBottom(nextSceneRow)
		s.Place(next, row.CutBottom(30))
	}
	b.W += 8 // for the scroll bar
	s.Place(f.clocks.Rows, b)
}
