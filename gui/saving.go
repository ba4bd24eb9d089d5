package gui

import (
	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/widgets"
)

// watchSaving keeps the header's status true, and remembers the campaign's file among the recent ones.
func (w *window) watchSaving() {
	campaign := w.campaign
	w.saving = campaign.OnSave(func(status engine.SaveStatus) {
		w.post(func() {
			if w.campaign == campaign {
				w.showSaving(status)
			}
		})
	})
	w.header.status.Refresh()
	if campaign.Path() == "" {
		return
	}
	w.shelf.Remember(campaign.Path())
	if err := w.shelf.Save(); err != nil {
		w.complain(err)
	}
}

func (w *window) showSaving(status engine.SaveStatus) {
	failedBefore := w.saving.Err != nil
	w.saving = status
	w.header.status.Refresh()
	if status.Err != nil && !failedBefore {
		w.explainSaving()
	}
}

func (w *window) explainSaving() {
	if w.saving.Err == nil {
		w.messages.Say(popover.Notice{Text: "Every action is saved at once, to " + w.campaign.Path()})
		return
	}
	w.messages.Say(popover.Notice{Text: widgets.Sentence(w.saving.Err), Trouble: true, Label: "Save elsewhere…", Act: w.saveElsewhere})
}

// quit closes the window once all is on disk. If it is not, the GM decides.
func (w *window) quit() {
	if err := w.campaign.Flush(); err != nil {
		w.messages.Say(popover.Notice{Trouble: true, Label: "Quit anyway", Act: fyne.CurrentApp().Quit,
			Text: "The last actions would be lost. " + widgets.Sentence(err) + " Click NOT SAVED to save elsewhere."})
		return
	}
	w.Close()
}
