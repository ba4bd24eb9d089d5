package prep

import (
	"slices"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// tab is one of the parts of an encounter that share its panel by turns.
type tab string

const (
	mapTab      tab = "Map"
	lineUpTab   tab = "Line-up"
	stakesTab   tab = "Stakes"
	notesTab    tab = "Notes"
	forecastTab tab = "Forecast"
)

const (
	leastForForecast = 880 // the width from which the forecast stands beside the encounter
	leastForBoth     = 440 // the height from which the line-up stands under the map or the stakes
	leastForAll      = 720 // and from which the notes stand under the stakes and the line-up
	leastPot         = 150
	leastNotes       = 96
	headHeight       = 54
)

func (e *encountersPage) paintEncounter(s *sketch.Sketch, b sketch.Box) {
	narrow := b.W < leastForForecast
	if !narrow {
		beside := b.CutRight(min(max(350, b.W*0.365), 500))
		b.CutRight(margin)
		s.Rect(beside, 10, look.Panel, look.None)
		beside.CutTop(-4)
		s.Place(e.forecast, beside.Inset(0, margin))
	}
	b = e.panel(s, b)
	head := b.CutTop(headHeight).Inset(14, 0)
	low := b.H < leastForBoth
	e.tabs = e.tabsFor(narrow, b.H)
	e.paintHead(s, head)
	if e.shownTab() == forecastTab {
		s.Place(e.forecast, b)
	} else {
		e.paintTab(s, b.Inset(14, 0), low)
	}
}

// tabsFor leaves out what has a place of its own.
func (e *encountersPage) tabsFor(narrow bool, height float32) []tab {
	var tabs []tab
	low := height < leastForBoth
	if low || !e.stage.hasMap {
		tabs = append(tabs, lineUpTab)
	}
	if e.stage.hasMap {
		tabs = append(tabs, mapTab)
	}
	if e.stage.hasPot && (low || e.stage.hasMap) {
		tabs = append(tabs, stakesTab)
	}
	if low || e.stage.hasMap || e.stage.hasPot && height < leastForAll {
		tabs = append(tabs, notesTab)
	}
	if narrow {
		tabs = append(tabs, forecastTab)
	}
	return tabs
}

func (e *encountersPage) shownTab() tab {
	if len(e.tabs) == 0 || slices.Contains(e.tabs, e.tab) {
		return e.tab
	}
	return e.tabs[0]
}

func (e *encountersPage) turnTo(t tab) {
	e.Leave(func() {
		sketch.Unfocus()
		e.tab = t
		e.Refresh()
	})
}

// writeNotes brings the notes into sight, and gives them the keyboard.
func (e *encountersPage) writeNotes() {
	e.turnTo(notesTab)
	e.description.notes.Focus()
}

func (e *encountersPage) tabItems() []popover.Item {
	items := []popover.Item{item("Write the notes", false, e.writeNotes)}
	for _, t := range e.tabs {
		if t != e.shownTab() && t != notesTab {
			items = append(items, item("Show: "+string(t), false, func() { e.turnTo(t) }))
		}
	}
	return items
}

func (e *encountersPage) paintHead(s *sketch.Sketch, b sketch.Box) {
	if len(e.tabs) > 1 {
		for _, t := range slices.Backward(e.tabs) {
			e.paintTabButton(s, &b, t)
		}
		b.CutRight(margin)
	}
	e.description.paintName(s, b.CutTop(32))
	about := b.CutTop(18).Inset(2, 0)
	if err := e.description.trouble; err != nil {
		s.Name(e, about, pieces.Sentence(err), look.Small.In(look.Red))
	} else {
		s.Name(e, about, e.stage.about, look.Small)
	}
}

func (e *encountersPage) paintTabButton(s *sketch.Sketch, row *sketch.Box, t tab) {
	const dot = 10 // for notes that have been written
	open, marked := t == e.shownTab(), t == notesTab && e.encounter().Notes != ""
	var spot *sketch.Spot
	spot = sketch.NewSpot(e, "Show: "+string(t), func(s *sketch.Sketch, b sketch.Box) {
		font := look.Body.In(look.Muted)
		if open {
			font = look.Body.Strong().In(look.Gold)
		}
		if open || spot.Hovered {
			s.Rect(b, 7, look.Raised, look.None)
		}
		s.Centred(b, string(t), font)
		if marked {
			s.Disc(sketch.Box{X: b.X + b.W - dot, Y: b.Y + 5, W: 5, H: 5}, look.Gold, look.None)
		}
	}, func() { e.turnTo(t) })
	spot.Glows, spot.Tip = true, "The next of these: "+sketch.KeyName("Ctrl+L")
	width := look.Body.Strong().Width(string(t)) + 2*dot
	s.Place(spot, row.CutRight(width).Centre(width, 30))
	row.CutRight(2)
}

func (e *encountersPage) paintTab(s *sketch.Sketch, b sketch.Box, low bool) {
	shown := e.shownTab()
	switch {
	case low && shown == lineUpTab:
		e.lineUp.paint(s, b, e.stage.hasPot, slim)
		return
	case shown == lineUpTab:
		e.paintWithoutMap(s, b)
		return
	case !low:
		height := b.H * 0.45
		if shown != stakesTab {
			height = min(height, e.lineUp.height(b.W, false, slim))
		}
		e.lineUp.paint(s, b.CutBottom(height), shown == stakesTab, slim)
		b.CutBottom(4)
	}
	switch shown {
	case mapTab:
		s.Place(e.stage.ground, b)
	case stakesTab:
		s.Place(e.stage.pot, b)
	default:
		s.Place(e.description.notes, b)
	}
}

// paintWithoutMap gives the room to the stakes, or else to as much of everyone's stat block as fits, and to the notes.
func (e *encountersPage) paintWithoutMap(s *sketch.Sketch, b sketch.Box) {
	if !e.stage.hasPot {
		room := b.H - leastNotes
		most := e.lineUp.mostThatFits(b.W, room)
		e.lineUp.paint(s, b.CutTop(min(room, e.lineUp.height(b.W, false, most))), false, most)
		e.paintNotes(s, b)
		return
	}
	if !slices.Contains(e.tabs, notesTab) {
		e.paintNotes(s, b.CutBottom(b.H*0.18))
	}
	s.Place(e.stage.pot, b.CutTop(max(leastPot, b.H*0.33)))
	b.CutTop(4)
	e.lineUp.paint(s, b, true, slim)
}

func (e *encountersPage) paintNotes(s *sketch.Sketch, b sketch.Box) {
	s.Text(b.CutTop(headingHeight).Inset(2, 0), "GM NOTES", look.Caption)
	s.Place(e.description.notes, b)
}

// aboutOf is the line under an encounter's name.
func aboutOf(system string, arrangements []string) string {
	return pieces.Dotted(append([]string{system}, view.Each(arrangements, view.Capital)...)...)
}
