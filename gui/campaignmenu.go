package gui

import (
	"path/filepath"
	"slices"
	"strings"

	"gmscreen/engine"
	"gmscreen/gui/internal/popover"
)

func (w *window) campaignMenu() { w.openMenu("Campaign", w.campaignItems(), w.header.campaign.Spot) }

func (w *window) campaignItems() []popover.Item {
	items := []popover.Item{
		action("New campaign…", "Ctrl+N", w.showWelcome),
		action("Open…", "Ctrl+O", w.browse),
		action("Save a copy…", "Ctrl+S", w.saveCopy),
		action("Pack…", packKey, w.pack),
		action("Print…", "Ctrl+P", w.print),
		action("Print tonight's pack", "", w.printTonight),
		action("Backups…", "Ctrl+B", w.listBackups),
	}
	if w.saving.Err != nil {
		items = slices.Insert(items, 0, action("Why it is not saved…", "", w.explainSaving))
	}
	for _, path := range w.workspace.Recent {
		if !w.isOpen(path) {
			name := strings.TrimSuffix(filepath.Base(path), ".yaml")
			items = append(items, hinted("Recent: "+name, filepath.Base(filepath.Dir(path)), func() { w.open(path) }))
		}
	}
	return append(items,
		popover.Leading("Samples", "", func() { w.openMenu("Samples", w.sampleItems(), w.header.campaign.Spot) }),
		action("Show the folder of campaigns and stat blocks", "", w.showFolder),
		action("Change that folder…", "", w.changeFolder),
		action("About "+metadata.Name, "", w.showAbout),
		action("Quit", "Ctrl+Q", w.quit))
}

func (w *window) sampleItems() []popover.Item {
	items := []popover.Item{action("Sample: every aid at once", "", func() { w.openSample(engine.System{}) })}
	for _, system := range engine.Systems() {
		items = append(items, action("Sample: "+system.Name, "", func() { w.openSample(system) }))
	}
	return items
}
