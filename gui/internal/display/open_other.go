//go:build !windows || ci

package display

import (
	"net/url"

	"fyne.io/fyne/v2"
)

// Open shows a file or a folder in the program that the user has for it.
func Open(path string) error { return fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: path}) }
