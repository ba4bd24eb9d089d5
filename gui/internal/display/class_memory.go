//go:build ci

package display

// SetClass does nothing, because no desktop sees this build's windows.
func SetClass(string) {}
