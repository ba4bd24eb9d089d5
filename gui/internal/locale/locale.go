// Package locale keeps Fyne from complaining on standard error, even in a
// subcommand, when the locale is C. Fyne does so while it is being initialised.
// Go initialises packages in the order of their paths as soon as their imports
// allow, so this one, which needs only os, runs before the log package that Fyne waits for.
package locale

import (
	"os"
	"runtime"
)

func init() {
	name := ""
	for _, variable := range []string{"LANG", "LC_MESSAGES", "LC_ALL"} { // the last that is set wins
		if value := os.Getenv(variable); value != "" {
			name = value
		}
	}
	plain := name == "" || name == "POSIX" || name == "C" || len(name) > 1 && name[:2] == "C."
	if plain && runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		_ = os.Setenv("LC_ALL", "en.UTF-8") // at worst the complaint stays
	}
}
