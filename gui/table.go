package gui

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/board"
	"gmscreen/gui/internal/cards"
	"gmscreen/gui/internal/logbook"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
	"gmscreen/gui/internal/tray"
)

const (
	margin         = 10
	leastBoard     = 150
	leastFigure    = 110 // of a panel that asks for its own height
	leastLog       = 130
	usualLog       = 250 // about ten lines, which a scene and the players' copy leave to it
	underCards     = 38  // the button, and the gap over it
	tabButtonWidth = 26
	// narrow is the width below which the right column goes, and its panels share the middle's top by turns.
	narrow = 1080
)

// table is the Table screen. A panel that is not in use gives its room to the others.
type table struct {
	sketch.Drawn
	window   *window
	cards    *cards.List
	sheet    *cards.Sheet
	add      *sketch.Spot
	tray     *tray.Tray
	log      *logbook.Log
	bar      *commandBar
	drawings *pieces.Drawings
	// The middle scrolls when a small window cannot hold the board and the tray.
	middle                *sketch.Rows
	middleHeight          float32
	tab                   int // which panel a narrow window shows
	fight                 int // whose cards are shown
	left, right, overTray *sketch.Divider
}

func newTable(w *window) *table {
	t := &table{
		window:   w,
		cards:    cards.New(w, w.choose),
		tray:     tray.New(trayHost{window: w}, figures),
		log:      logbook.New(w),
		bar:      newCommandBar(w),
		drawings: pieces.NewDrawings(w, panels),
	}
	t.sheet = cards.NewSheet(t.cards)
	t.log.Remedies = w.remedies
	t.tray.OnRule, t.tray.OnUndo, t.tray.OnRefusal = w.showRule, w.undo, w.complain
	t.tray.HasSelection = func() bool { return len(w.selected) > 0 }
	t.add = sketch.Button{Label: "+  Add combatant", Key: "A"}.New(w, t.chooseWhomToAdd)
	t.middle = sketch.NewRows(func() int { return 1 }, t.paintMiddle)
	t.middle.KeepAtEnd(true)
	t.left = sketch.NewDivider(w, "Width of the cards", t.sizeCards, w.keepSettings)
	t.right = sketch.NewDivider(w, "Width of the log", t.sizeLog, w.keepSettings)
	t.overTray = sketch.NewDivider(w, "Height of the board", t.sizeBoard, w.keepSettings)
	t.Extend(t, t.paint)
	return t
}

// subjectOf is the tray's stage for a menu that opens from the tray, so that the dice stay in sight.
func (t *table) subjectOf(beside sketch.Box) fyne.CanvasObject {
	if t.window.screen == t && sketch.BoxOf(t.tray).Holds(sketch.At(beside.X+1, beside.Y+1)) {
		return t.tray.Stage()
	}
	return nil
}

func (t *table) sizeCards(pointer fyne.Position) {
	t.window.workspace.Window.Cards = max(1, int(pointer.X-sketch.BoxOf(t).X))
	t.redraw()
}

func (t *table) sizeLog(pointer fyne.Position) {
	whole := sketch.BoxOf(t)
	t.window.workspace.Window.Log = max(1, int(whole.X+whole.W-pointer.X))
	t.redraw()
}

func (t *table) sizeBoard(pointer fyne.Position) {
	t.window.workspace.Window.Board = max(1, int(pointer.Y-sketch.BoxOf(t).Y))
	t.redraw()
}

func (t *table) update(viewer *engine.GM) {
	t.drawings.Update(t.window.view.Panels)
	if m := board.Among(t.drawings.InUse()); m != nil {
		m.OnWheel = t.scrollMiddle
	}
	t.showCards(viewer)
	t.tray.Update(t.window.campaign.WithLateModifier(t.window.view.Tray))
	t.log.Update(t.window.campaign.Log(), false)
	t.redraw()
}

func (t *table) redraw() {
	writing := t.isNarrow() && t.window.scene.IsEditing()
	t.middle.KeepAtEnd(!writing)
	t.Refresh()
	t.middle.Refresh()
	if writing {
		t.scrollToScene()
	}
	t.window.messages.Follow()
}

// noticeArea is the log below its heading, where the oldest lines are, or in a narrow window the foot of the cards.
func (t *table) noticeArea() (b sketch.Box, atTop bool) {
	if t.isNarrow() {
		b = sketch.BoxOf(t.cards)
		b.H += underCards
		return b, false
	}
	b = sketch.BoxOf(t.log)
	b.CutTop(36)
	return b, true
}

func (t *table) showCards(viewer *engine.GM) {
	w := t.window
	t.cards.Update(cards.Shown{
		Viewer:     viewer,
		Cards:      w.view.Cards,
		Selected:   w.selected,
		Compact:    w.workspace.Window.Compact,
		Fresh:      t.fight != w.view.Number,
		WithSheets: t.isNarrow(),
	})
	t.sheet.Update()
	if m := board.Among(t.drawings.InUse()); m != nil {
		m.OnSelect = w.choose
		m.ShowSelected(w.selected)
	}
	t.fight = w.view.Number
}

func (t *table) isNarrow() bool { return t.Size().Width < narrow }

// hasSidePanel reports whether a panel, such as the pot beside a map, stands in the right column.
func (t *table) hasSidePanel() bool {
	_, beside := t.drawings.Arranged()
	return len(beside) > 0
}

// isCrowded reports whether a panel, a scene and the log leave the right column no room for the players' copy.
func (t *table) isCrowded() bool { return t.hasSidePanel() && t.window.scene.HasSomething() }

// within returns the size that the user has set, or else the usual one, kept within bounds.
func within(set int, usual, least, most float32) float32 {
	return max(least, min(cmp.Or(float32(set), usual), most))
}

func (t *table) paint(s *sketch.Sketch, b sketch.Box) {
	t.placeBar(s, &b)
	b.CutBottom(margin)
	width, appearance := b.W, t.window.workspace.Window
	t.paintCards(s, b.CutLeft(within(appearance.Cards, min(width*0.25, 420), min(316, width*0.3), width*0.34)))
	s.Place(t.left, b.CutLeft(4)) // the cards leave the rest of the margin, for their scroll bar
	if !t.isNarrow() {
		side := b.CutRight(within(appearance.Log, min(width*0.208, 400), 220, b.W-600))
		s.Place(t.right, b.CutRight(margin))
		t.window.placePlayers(s, &side)
		_, beside := t.drawings.Arranged()
		sharesBelow := float32(0.92)
		if t.window.scene.HasSomething() {
			sharesBelow *= 2
		}
		pieces.Stack(s, beside, &side, margin, sharesBelow)
		t.placePotHint(s, &side)
		if height := t.sceneHeight(side); height > 0 {
			s.Place(t.window.scene, side.CutTop(height))
			side.CutTop(margin)
		}
		if height := min(t.sheet.Height(side.W), side.H-leastLog); height > 0 {
			s.Place(t.sheet, side.CutTop(height))
			side.CutTop(margin)
		}
		s.Place(t.log, side)
	}
	t.middleHeight = b.H
	s.Place(t.middle, b)
}

func (t *table) paintCards(s *sketch.Sketch, b sketch.Box) {
	w := t.window
	row := b.CutBottom(underCards)
	row.W -= 6
	row.CutTop(6)
	if len(w.selected) > 1 {
		act := sketch.Button{Label: fmt.Sprintf("%d selected: act…", len(w.selected)), Key: "C", Primary: true}
		s.Place(act.New(w, w.cardMenu), row)
	} else {
		s.Place(t.add, row)
	}
	t.cards.ShowSheets(t.isNarrow())
	t.placeCards(s, b)
}

// paintMiddle draws the first panel over the tray, whose buttons stay at the bottom whatever its height.
func (t *table) paintMiddle(s *sketch.Sketch, _ int, b sketch.Box) float32 {
	over, _ := t.drawings.Arranged()
	figure, sized := over.(pieces.Figure)
	switch {
	case t.isNarrow():
		t.paintTabs(s, b.CutTop(t.tabHeight(b.W)))
		s.Place(t.overTray, b.CutTop(margin))
	case sized:
		s.Place(over, b.CutTop(t.figureHeight(figure, b.W)))
		b.CutTop(margin)
	case over != nil:
		s.Place(over, b.CutTop(t.boardHeight()))
		s.Place(t.overTray, b.CutTop(margin))
	}
	s.Place(t.tray, b.CutTop(max(min(t.tray.Least(), t.middleHeight), t.middleHeight-b.Y)))
	return b.Y
}

// boardHeight is all that the tray leaves, or as much of that as the user has set. It is the same from step to step.
func (t *table) boardHeight() float32 {
	room := t.middleHeight - margin - t.tray.Least()
	if room < leastBoard*0.7 { // it has to be scrolled to anyway, so it may as well be a good size
		return t.middleHeight * 0.7
	}
	return within(t.window.workspace.Window.Board, room, min(leastBoard, room), room)
}

// tabHeight is boardHeight, but where that would scroll, a panel takes no more than it has a use for.
func (t *table) tabHeight(width float32) float32 {
	room := t.middleHeight - margin - t.tray.Least()
	if scene := t.window.scene; t.shownTab() == scene {
		return min(max(room, scene.Height(width-tabButtonWidth)), t.boardHeight())
	}
	if figure, sized := t.shownTab().(pieces.Figure); sized && room < leastFigure {
		return min(max(room, figure.Height(width-tabButtonWidth)), t.boardHeight())
	}
	return t.boardHeight()
}

// tabs lists the panels that a narrow window shows by turns, before the log.
func (t *table) tabs() []fyne.CanvasObject {
	tabs := view.Each(t.drawings.InUse(), func(d pieces.Drawing) fyne.CanvasObject { return d })
	if t.window.scene.HasSomething() {
		tabs = append(tabs, t.window.scene)
	}
	return tabs
}

func (t *table) shownTab() fyne.CanvasObject {
	inUse := t.tabs()
	if at := t.tab % (len(inUse) + 1); at < len(inUse) {
		return inUse[at]
	}
	return t.log
}

// figureHeight is what a panel has a use for, as far as the tray can spare it.
func (t *table) figureHeight(figure pieces.Figure, width float32) float32 {
	room := t.middleHeight - margin - max(t.tray.Least(), t.tray.Height(width))
	if room < leastFigure { // the tray scrolls, and would shift if the panel grew
		return leastFigure
	}
	return min(figure.Height(width), room)
}

func (t *table) paintTabs(s *sketch.Sketch, b sketch.Box) {
	if len(t.tabs()) > 0 {
		next := sketch.Button{Label: "›"}.New(t.window, t.window.nextPanel)
		next.Tip = "The next panel, or the log: " + sketch.KeyName("Ctrl+L")
		button := b.CutRight(tabButtonWidth)
		button.CutLeft(4)
		s.Place(next, button)
	}
	s.Place(t.shownTab(), b)
}

func (t *table) nextTab() {
	t.tab++
	t.redraw()
	t.scrollToScene()
}

// page scrolls the stat block that is shown, or if that has no more to show, the log. With Shift it scrolls the scene.
func (t *table) page(direction float32) {
	if sketch.Shifted() && t.window.scene.HasSomething() {
		t.window.scene.Page(direction)
	} else if !t.sheet.Page(direction) {
		t.log.Page(direction)
	}
}

// showLog brings the log into sight in a narrow window, where it is the last of the panels.
func (t *table) showLog() {
	if t.isNarrow() {
		t.tab = len(t.tabs())
		t.redraw()
	}
}
