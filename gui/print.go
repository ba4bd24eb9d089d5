package gui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/engine/game"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/printing"
)

// Printer returns a printer with the window's fonts. It needs no display.
func Printer() (*engine.Printer, error) { return printing.Printer() }

// press is the Print screen, with the way back from it.
type press struct {
	*printing.Screen
	from fyne.CanvasObject
}

func (w *window) office() printing.Office {
	return printing.Office{
		Host: w, Post: w.post, Form: w.popovers.Form,
		Settings: func() *engine.Settings { return w.shelf.Settings },
		Choose: func(title string, labels []string, chosen func(int), beside fyne.CanvasObject) {
			items := make([]popover.Item, len(labels))
			for i, label := range labels {
				items[i] = action(label, "", func() { chosen(i) })
			}
			w.popovers.Menu(popover.Among(title, items), beside)
		},
	}
}

func newPress(w *window) *press {
	p := &press{}
	p.Screen = printing.NewScreen(w.office(), func() { w.show(p.from) })
	return p
}

func (w *window) printing() bool { return w.screen == w.press.Screen }

// print opens the Print screen on the campaign, with the selected card chosen if there is one.
func (w *window) print() {
	if w.printing() {
		w.press.Press("Enter")
		return
	}
	w.openPress(w.campaign.Material(), "", w.selected)
}

// printBlocks opens the Print screen on stat blocks.
func (w *window) printBlocks(layout engine.Layout, blocks ...*game.Character) {
	material, name := w.campaign.MaterialOf(game.Copy(blocks)...), fmt.Sprintf("These %d stat blocks", len(blocks))
	if len(blocks) == 1 {
		name = blocks[0].Name
	}
	w.openPress(w.campaign.Material(), layout, 0, printing.Subject{Name: name, Of: func(engine.Material) engine.Material { return material }})
}

// openPress offers the subjects given, and then the usual ones. It starts on the first, unless someone is selected.
func (w *window) openPress(campaign engine.Material, layout engine.Layout, selected game.ID, subjects ...printing.Subject) {
	only := func(name string, is func(*game.Combatant) bool) printing.Subject {
		return printing.Subject{Name: name, Of: func(m engine.Material) engine.Material { return m.Only(is) }}
	}
	if c := w.campaign.GM().Who(selected); c != nil {
		subjects = append(subjects, only(c.Title(), func(other *game.Combatant) bool { return other.ID == selected }))
	}
	library := w.shelf.options.Library
	subjects = append(subjects,
		only("Everyone in the campaign", nil),
		only("The party", func(c *game.Combatant) bool { return c.Side == game.Party }),
		only("Everyone but the party", func(c *game.Combatant) bool { return c.Side != game.Party }),
		printing.Subject{Name: "The whole library", Of: func(m engine.Material) engine.Material { return m.With(library.Blocks()...) }})
	if !w.printing() {
		w.press.from = w.screen
	}
	w.press.Open(campaign, subjects, layout)
	w.show(w.press.Screen)
}

// newPrintPane returns a live preview to stand beside an editor.
func (w *window) newPrintPane() *printing.Pane {
	return printing.NewPane(w.office(), func(blocks ...*game.Character) engine.Material { return w.campaign.MaterialOf(blocks...) }, w.printBlocks)
}
