package gui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/clocks"
	"gmscreen/gui/internal/display"
	"gmscreen/gui/internal/draws"
	"gmscreen/gui/internal/keys"
	"gmscreen/gui/internal/notes"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// makeEvenings puts the tables, the clocks and tonight's scenes into Notes and into the Scene panel.
func (w *window) makeEvenings() {
	w.notes.Side, w.scene.Foot = newSideColumn(w), newSceneFoot(w)
	w.notes.Sections = w.eveningSections
	w.notes.PageMenu = func(page view.PageID) []view.Offer { return w.evening().SceneOffers(page, "") }
	w.notes.Foot = func() view.Offer {
		offer := w.evening().EndOffer()
		offer.Label = pieces.Undotted(offer.Label)
		return offer
	}
}

func (w *window) eveningBindings() []binding {
	return []binding{
		{chord: keys.With(keys.Ctrl|keys.Shift, fyne.KeyD), does: "Draw from a table", run: w.drawMenu},
		{
			chord: keys.With(keys.Ctrl|keys.Shift, fyne.KeyE),
			does:  "The evening: clocks, tonight's scenes, what was drawn",
			run:   w.eveningMenu,
		},
	}
}

// drawMenu says what was drawn, unless the log or the Draw panel is in sight.
func (w *window) drawMenu() {
	items := view.Each(w.campaign.GM().Draws().All().More(), func(offer view.Offer) popover.Item {
		return hinted(offer.Label, offer.Hint, func() {
			inSight := w.screen == w.table && !w.table.isNarrow() || w.screen == w.notes && w.notes.ShowsSide()
			notes.DoAndTell(w.notesWindow(), offer.Command, !inSight)
		})
	})
	w.openMenu("Draw from a table", items, nil)
}

func (w *window) eveningMenu() {
	all := w.campaign.GM().Draws()
	items := append(popover.Items(w.evening().Offers()), action("Go to the next scene", "", w.goToNextScene))
	if last, drawn := all.Last(); drawn {
		toPage := func() { w.onScreen(w.notes, func() { w.notes.Append(last.Markdown) }) }
		items = append(items, hinted("Write what was drawn on the open page", last.Title, toPage))
		for _, strength := range all.Strengths() {
			label := fmt.Sprintf("Bring %s to the table: %s", last.Title, strength.Rank)
			item := hinted(label, strength.Block.Summary(), func() { w.seatNPC(strength.ToTable) })
			item.Why = strength.ToTable.Why
			items = append(items, item)
		}
	}
	items = append(items, popover.Leading("Edit tables…", "", func() { w.editTables(nil) }))
	w.openMenu(fmt.Sprint("Evening ", w.evening().Number()), items, nil)
}

func (w *window) seatNPC(seat view.Offer) {
	if w.Do(seat.Command) {
		w.show(w.table)
	}
}

// editTables lists every table. One that is no page of the campaign is copied to one first.
func (w *window) editTables(beside fyne.CanvasObject) {
	all, folder := w.campaign.GM().Draws(), w.workspace.Tables()
	items := popover.Items([]view.Offer{all.NewOffer()})
	if _, isTable := all.OfPage(w.notes.Current()); isTable {
		items = append(items, action("Keep this page for all campaigns", "", func() {
			if path, err := all.Keep(w.notes.Current(), folder); err != nil {
				w.complain(err)
			} else {
				w.say("Saved as " + path)
			}
		}))
	}
	items = append(items, action("Open your folder of tables", "", func() {
		if w.workspace.makeFolders() != nil || display.Open(folder) != nil {
			w.say("Your tables for all campaigns are the Markdown files in " + folder)
		}
	}))
	for _, table := range all.Editables() {
		hint := table.Source
		if table.Copy != nil {
			hint += ": edit a copy"
		}
		items = append(items, hinted(table.Name, hint, func() {
			if table.Copy == nil {
				w.showPage(table.Page)
			} else if w.Do(table.Copy) {
				w.onScreen(w.notes, w.notes.Write)
			}
		}))
	}
	w.popovers.Menu(popover.Among("Edit tables", items), beside)
}

// sideColumn is the Draw panel over the clocks. It scrolls when a small window cannot hold both.
type sideColumn struct {
	sketch.Drawn
	window *window
	draws  *draws.Panel
	clocks *clocks.Panel
	rows   *sketch.Rows
	height float32
}

func newSideColumn(w *window) *sideColumn {
	c := &sideColumn{window: w, clocks: clocks.NewPanel(w)}
	c.draws = draws.New(draws.Window{Host: w, Edit: w.editTables, ToPage: w.notes.Append, ToTable: w.seatNPC})
	c.rows = sketch.NewRows(func() int { return 1 }, c.paintPanels)
	c.Extend(c, func(s *sketch.Sketch, b sketch.Box) {
		c.height = b.H
		s.Place(c.rows, b)
	})
	return c
}

// Update implements notes.Panel.
func (c *sideColumn) Update() {
	gm := c.window.campaign.GM()
	c.draws.Update(gm.Draws(), c.window.notes.Current())
	c.clocks.Update(gm.Evening(), c.window.view.Clocks)
}

func (c *sideColumn) paintPanels(s *sketch.Sketch, _ int, b sketch.Box) float32 {
	const sideBySide, leastClocks = 560, 150
	if b.W >= sideBySide { // as it is in a narrow window, in place of the page
		b.H = c.height
		s.Place(c.draws, b.CutLeft(b.W*0.56))
		b.CutLeft(margin)
		s.Place(c.clocks, b)
		return b.H
	}
	s.Place(c.draws, b.CutTop(draws.Height))
	b.CutTop(margin)
	s.Place(c.clocks, b.CutTop(max(leastClocks, c.height-b.Y)))
	return b.Y
}
