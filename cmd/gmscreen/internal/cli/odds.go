package cli

import (
	"slices"
	"strings"

	"gmscreen/engine"
)

// odds leaves its arguments to the system, where a signed number is never a flag.
func odds(con Console, args []string) error {
	args = slices.DeleteFunc(args, func(arg string) bool { return arg == "--" })
	// A flag before the system's id belongs to that system.
	for i, arg := range args {
		for _, system := range engine.Systems() {
			if strings.EqualFold(arg, system.ID) && strings.HasPrefix(args[0], "--") {
				args = slices.Concat(args[i:], args[:i])
			}
		}
	}
	outcomes, err := engine.Odds(args)
	if err != nil {
		return wrongCall{err}
	}
	var table strings.Builder
	for _, outcome := range outcomes {
		table.WriteString(outcome.Name + "\t" + outcome.Percentage() + "\n")
	}
	return con.print(table.String())
}
