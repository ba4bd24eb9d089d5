package widgets

import "fyne.io/fyne/v2"

// PassOn hands a shortcut from a field to the window that holds it.
func PassOn(from fyne.CanvasObject, shortcut fyne.Shortcut) {
	if window, ok := canvasOf(from).(fyne.Shortcutable); ok {
		window.TypedShortcut(shortcut)
	}
}
