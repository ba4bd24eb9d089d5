//go:build ci

package display

// answers is true because this build draws its windows in memory.
func answers() bool { return true }
