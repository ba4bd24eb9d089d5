package gui

import (
	"fmt"
	"slices"

	"gmscreen/engine/game"
	"gmscreen/gui/internal/cards"
	"gmscreen/gui/internal/logbook"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/tray"
	"gmscreen/gui/internal/widgets"
)

const (
	margin     = 10
	leastBoard = 150
)

// table is the Table screen. A panel that is not in use gives its room to the others.
type table struct {
	widgets.Drawn
	window   *window
	cards    *cards.List
	tray     *tray.Tray
	log      *logbook.Log
	bar      *commandBar
	drawings []widgets.Drawing
	inUse    []widgets.Drawing
}

func newTable(w *window) *table {
	t := &table{window: w, log: logbook.New(w), bar: newCommandBar(w)}
	t.cards = cards.New(w, t.chooseWhomToAdd)
	t.tray = tray.New(w, game.Each(figures, func(create func(widgets.Host) widgets.Figure) widgets.Figure { return create(w) }))
	t.drawings = game.Each(panels, func(create func(widgets.Host) widgets.Drawing) widgets.Drawing { return create(w) })
	t.Extend(t, t.paint)
	return t
}

func (t *table) update(viewer *game.Viewer) {
	view := t.window.view
	t.inUse = nil
	for _, drawing := range t.drawings {
		if slices.ContainsFunc(view.Panels, drawing.Update) {
			t.inUse = append(t.inUse, drawing)
			drawing.Show()
		} else {
			drawing.Hide()
		}
	}
	t.cards.Update(viewer, view.Cards, t.window.selected)
	t.tray.Update(view.Tray)
	t.log.Update(t.window.campaign.Log(), false)
	t.Refresh()
}

func (t *table) paint(s *widgets.Sketch, b widgets.Box) {
	s.Place(t.bar, b.CutBottom(36))
	b.CutBottom(margin)
	width := b.W
	s.Place(t.cards, b.CutLeft(min(max(316, width*0.25), 420)))
	b.CutLeft(4) // the cards leave the rest of the margin, for their scroll bar
	right := b.CutRight(min(max(250, width*0.208), 400))
	b.CutRight(margin)
	if len(t.inUse) > 0 {
		board := max(leastBoard, min(b.H*0.52, b.H-margin-t.tray.Height(b.W)))
		if len(t.inUse) == 1 {
			board = min(board, b.H*0.46)
		}
		s.Place(t.inUse[0], b.CutTop(board))
		b.CutTop(margin)
		share := right.H * 1.04 / float32(len(t.inUse))
		for _, drawing := range t.inUse[1:] {
			s.Place(drawing, right.CutTop(share))
			right.CutTop(margin)
		}
	}
	s.Place(t.tray, b)
	s.Place(t.log, right)
}

// chooseWhomToAdd searches the cast and the library, with a count, a side and hiding to choose.
func (t *table) chooseWhomToAdd() {
	w, how := t.window, game.Add{Count: 1}
	w.popovers.Menu(popover.Menu{
		Title: "Add to the table", Placeholder: "A name or a tag, or a count first: 5 bandit",
		Search: func(query string) []popover.Item { return popover.Items(w.campaign.GM().AddOffers(query, how)) },
		Tools: func(s *widgets.Sketch, b widgets.Box, changed func()) {
			button := func(face widgets.Button, at widgets.Box, change func()) {
				s.Place(face.New(w, func() { change(); changed() }), at)
			}
			button(widgets.Button{Label: "−", Dim: how.Count == 1}, b.CutLeft(32), func() { how.Count = max(1, how.Count-1) })
			s.Centred(b.CutLeft(40), fmt.Sprint(how.Count), look.Body.Strong())
			button(widgets.Button{Label: "+"}, b.CutLeft(32), func() { how.Count++ })
			button(widgets.Button{Label: "Hidden", Ticked: how.Hidden}, b.CutRight(88), func() { how.Hidden = !how.Hidden })
			b.CutRight(6)
			button(widgets.Button{Label: "As an ally", Ticked: how.Side == game.Party}, b.CutRight(104), func() {
				how.Side = map[game.Side]game.Side{"": game.Party}[how.Side]
			})
		},
	}, t.cards.AddButton())
	if problems := w.shelf.options.Library.Problems(); len(problems) > 0 {
		w.complain(fmt.Errorf("in the library, problem 1 of %d: %w", len(problems), problems[0]))
	}
}
