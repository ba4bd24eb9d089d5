package cli

import (
	"errors"
	"strings"

	"gmscreen/engine"
)

const mostDraws = 1_000_000

// draw prints results of a table, one a line.
func draw(con Console, args []string) error {
	flags := newFlags()
	count := countFlag(flags, "count", 1)
	seed := flags.Int64("seed", 0, "")
	files, err := parse(flags, args)
	switch {
	case err != nil:
		return err
	case len(files) != 1:
		return wrongCallf("name one Markdown file to draw from, in quotes if its name has a space")
	case *count < 1 || *count > mostDraws:
		return wrongCallf("--count cannot be %d: give a number from 1 to %d", *count, mostDraws)
	}
	opts := engine.Options{Tables: engine.LoadSettings().Tables()}
	if flags.Changed("seed") {
		opts.Seed = new(uint64(*seed))
	}
	drawer, problems := engine.OpenTable(files[0], opts)
	if err := errors.Join(con.printWarnings(problems)...); err != nil {
		return err
	}
	const batch = 64 << 10
	var results strings.Builder
	for range *count {
		results.WriteString(drawer.Draw() + "\n")
		if results.Len() < batch {
			continue
		}
		if err := con.print(results.String()); err != nil {
			return err
		}
		results.Reset()
	}
	return con.print(results.String())
}
