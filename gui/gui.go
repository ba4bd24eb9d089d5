// Package gui is the window.
package gui

import "errors"

// Run opens the window.
func Run(string) error { return errors.New("the window is not built yet") }
