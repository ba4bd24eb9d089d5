// Package cards is the list of combatants, in turn order, and the stat block of the one who is selected.
package cards

import (
	"slices"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

const scrollBar = 6

// Shown is what the list shows.
type Shown struct {
	Viewer     *engine.GM // nil on the players' screen
	Cards      []view.Card
	Selected   []view.ID
	Compact    bool // no card takes more than a row, unless it is open
	Fresh      bool // these are the cards of another fight
	WithSheets bool // the window has no other place for the stat block of the selected card
}

// List shows a card for each combatant, folded as far as it takes for all to fit.
type List struct {
	sketch.Drawn
	Shown
	rows     *sketch.Rows
	host     pieces.Host
	choose   func([]view.ID)
	unfolded map[string]bool // the groups whose copies have a card each
	briefs   map[view.ID]view.Brief
	layout
	selection
}

// New returns the list. It calls choose with a new selection.
func New(host pieces.Host, choose func([]view.ID)) *List {
	l := &List{host: host, choose: choose, unfolded: map[string]bool{}}
	l.rows = sketch.NewRows(func() int { return len(l.heights) }, l.row)
	l.Extend(l, l.paint)
	host.Drags().Accept(l)
	return l
}

// Update shows the cards. If they do not all fit, it scrolls to one that has just been selected, added or given the
// turn.
func (l *List) Update(now Shown) {
	was := l.Shown
	l.Shown, l.briefs = now, map[view.ID]view.Brief{}
	l.Selected = slices.Clone(now.Selected)
	if now.Fresh {
		l.layout, l.unfolded = layout{}, map[string]bool{}
	}
	l.followSelection(was)
	l.arrange()
	l.holdClicked()
	if at := worthShowing(was, now); at >= 0 && at < len(now.Cards) {
		l.rows.Reveal(l.lineOf(now.Cards[at]))
	}
}

// arrange lays the list out afresh.
func (l *List) arrange() {
	l.lines, l.heights = l.linesWith(l.unfolded), nil
	l.Refresh()
}

func activeIn(cards []view.Card) int {
	return slices.IndexFunc(cards, func(c view.Card) bool { return c.Active })
}

// turnIn names whoever has the turn.
func turnIn(cards []view.Card) string {
	if at := activeIn(cards); at >= 0 {
		return cards[at].Name
	}
	return ""
}

// worthShowing returns the card that a change draws the eye to, or -1.
func worthShowing(was, now Shown) int {
	active := activeIn(now.Cards)
	added := len(now.Cards) > len(was.Cards) && len(was.Cards) > 0
	switch {
	case len(now.Selected) > 0 && !slices.Equal(now.Selected, was.Selected):
		last := now.Selected[len(now.Selected)-1]
		return slices.IndexFunc(now.Cards, func(c view.Card) bool { return c.ID == last })
	case now.Fresh:
		return max(0, active)
	case added && active < 0 && now.Viewer != nil:
		return len(now.Cards) - 1
	case turnIn(now.Cards) == turnIn(was.Cards) && now.Compact == was.Compact:
		return -1
	}
	return active
}

// ShowSheets says whether the selected card holds its stat block.
func (l *List) ShowSheets(on bool) {
	if on != l.WithSheets {
		l.WithSheets = on
		l.arrange()
	}
}

// Fold has the copies of a name share a card, or gives each their own.
func (l *List) Fold(group string, folded bool) {
	if group == "" {
		return
	}
	l.unfolded[group], l.shield = !folded, nil
	l.arrange()
}

func (l *List) brief(c view.Card) view.Brief {
	brief, known := l.briefs[c.ID]
	if !known && l.Viewer != nil {
		brief = l.Viewer.Brief(c.ID)
		l.briefs[c.ID] = brief
	}
	return brief
}

func (l *List) paint(s *sketch.Sketch, b sketch.Box) {
	l.fit(b.W-scrollBar, b.H)
	size := l.rows.Size()
	s.Place(l.rows, b)
	if l.rows.Size() == size { // or else placing it has painted it
		l.rows.Refresh()
	}
	if l.shield != nil {
		s.Place(l.shield, l.shield.box)
	}
	if len(l.Cards) == 0 && l.Viewer != nil {
		b.W -= scrollBar
		s.Rect(b, 10, look.Panel, look.None)
		s.Centred(b, "Nobody is here yet. Add a combatant below.", look.Small)
	}
}

func (l *List) row(s *sketch.Sketch, i int, b sketch.Box) float32 {
	d := l.drawer(l.fold)
	b.W, b.H = b.W-scrollBar, l.heights[i]
	if s != nil && b.H > 0 {
		d.line(s, b, l.lines[i])
	}
	return d.withGap(b.H)
}
