package gui

import (
	"slices"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/popover"
)

// action is a line of a menu for something that the window does itself.
func action(label, key string, run func()) popover.Item {
	return popover.Item{Offer: view.Offer{Label: label, Key: key}, Run: run}
}

// hinted is an action with a few words beside its label.
func hinted(label, hint string, run func()) popover.Item {
	return popover.Item{Offer: view.Offer{Label: label, Hint: hint}, Run: run}
}

// openMenu opens a menu in place of any that is open.
func (w *window) openMenu(title string, items []popover.Item, beside fyne.CanvasObject) {
	w.popovers.Close()
	w.popovers.Menu(popover.Among(title, items), beside)
}

// closeMenus closes every dialog, menu and form, drops what is dragged, and takes the keyboard from any field.
func (w *window) closeMenus() {
	for _, overlay := range slices.Backward(slices.Clone(w.Canvas().Overlays().List())) {
		overlay.Hide()
	}
	w.popovers.Close()
	w.drags.Cancel()
	w.Canvas().Unfocus()
}
