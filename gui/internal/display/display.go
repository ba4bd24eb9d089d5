// Package display tells whether a window can be opened. Fyne panics where it cannot.
package display

import (
	"os"
	"runtime"
)

// Available reports whether there is a display that answers. It must be called on the main goroutine.
func Available() bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return true
	}
	return os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != "" && answers()
}
