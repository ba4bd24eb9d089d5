package gui

import (
	"slices"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/prep"
)

// beginning is one way to start a campaign: a system, with one of its presets if it has any.
type beginning struct {
	system engine.System
	label  string
	preset *engine.Preset // may be nil
}

func beginningsIn(system engine.System) []beginning {
	presets := engine.Presets(system)
	if len(presets) == 0 {
		return []beginning{{system: system, label: system.Name}}
	}
	return view.Each(presets, func(p engine.Preset) beginning {
		return beginning{system: system, label: system.Name + ", " + p.Name, preset: &p}
	})
}

func everyBeginning() []beginning {
	return slices.Concat(view.Each(engine.Systems(), beginningsIn)...)
}

// startIn asks for the preset, if there is a choice of them, and then for the name.
func (w *window) startIn(system engine.System, beside fyne.CanvasObject) {
	all := beginningsIn(system)
	ask := func(b beginning) { w.askNewCampaign("New campaign: "+b.label, []beginning{b}, beside) }
	if len(all) == 1 {
		ask(all[0])
		return
	}
	w.openMenu("What is your game like?", view.Each(all, func(b beginning) popover.Item {
		return popover.Leading(b.preset.Name, b.preset.About, func() { ask(b) })
	}), beside)
}

// askNewCampaign makes a campaign, and goes to its party.
func (w *window) askNewCampaign(title string, among []beginning, beside fyne.CanvasObject) {
	labels := view.Each(among, func(b beginning) string { return b.label })
	fields := []view.Field{{ID: view.NameField, Label: "Name", Example: "The Long Winter"}}
	if len(among) > 1 {
		fields = append(fields, view.Field{ID: view.SystemField, Label: "Game", Choices: labels})
	}
	w.popovers.Form(title, fields, func(values []string) error {
		chosen := among[0]
		if len(among) > 1 {
			chosen = among[slices.Index(labels, popover.Answer(fields, values, view.SystemField))]
		}
		err := w.switchTo(func() (*engine.Campaign, error) {
			return w.workspace.create(popover.Answer(fields, values, view.NameField), chosen.system)
		})
		if err != nil {
			return err
		}
		if chosen.preset != nil {
			w.Do(chosen.preset.Command())
		}
		w.onScreen(w.prep, func() { w.prep.Open(prep.Cast) })
		return nil
	}, beside)
}
