package cli

import (
	"errors"

	"gmscreen/engine"
)

func check(con Console, args []string) error {
	files, err := parse(newFlags(), args)
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return wrongCallf("name the files to check")
	}
	var failures []error
	separator := ""
	for _, path := range files {
		canonical, problems := engine.Check(path)
		if len(canonical) > 0 {
			if err := con.print(separator + string(canonical)); err != nil {
				return err
			}
			separator = "---\n"
		}
		failures = append(failures, con.printWarnings(problems)...)
	}
	return errors.Join(failures...)
}
