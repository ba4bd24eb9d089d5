package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"gmscreen/engine"
	"gmscreen/engine/view"
)

const (
	mostFights = 10_000_000
	// gcPercent lets the heap grow by some megabytes. It is so small that much of the time would go into collecting it.
	gcPercent = 400
)

// forecast plays an encounter, or the fight on the table, many times.
func forecast(con Console, args []string) error {
	flags := newFlags()
	name := flags.String("encounter", "", "")
	fights := countFlag(flags, "fights", 2000)
	tactics, foes := flags.String("tactics", "", ""), flags.String("foe-tactics", "", "")
	seed := flags.Int64("seed", 0, "")
	whatIfs, asJSON := flags.Bool("what-ifs", false, ""), flags.Bool("json", false, "")
	path, err := oneFile(flags, args)
	if err != nil {
		return err
	}
	if *fights < 1 || *fights > mostFights {
		return wrongCallf("--fights cannot be %d: give a number from 1 to %d", *fights, mostFights)
	}
	if flags.Changed("encounter") && strings.TrimSpace(*name) == "" {
		return wrongCallf("--encounter is empty: give a name, or leave it out for the fight on the table")
	}
	opts := engine.ForecastOptions{Fights: *fights, Seed: uint64(*seed), Brief: !*whatIfs, Cores: runtime.GOMAXPROCS(0)}
	if flags.Changed("tactics") {
		opts.Tactics, err = readTactics("--tactics", *tactics)
		if err != nil {
			return err
		}
		opts.FoeTactics = opts.Tactics
	}
	if flags.Changed("foe-tactics") {
		opts.FoeTactics, err = readTactics("--foe-tactics", *foes)
		if err != nil {
			return err
		}
	}

	campaign, err := con.readCampaign(path)
	if err != nil {
		return err
	}
	var encounter *engine.Encounter
	if flags.Changed("encounter") {
		encounter, err = findEncounter(campaign.GM().Encounters(), *name)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	result, err := campaign.Forecaster(encounter).Run(context.Background(), opts, nil)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if *asJSON {
		return printForecastJSON(con, result)
	}
	return con.print(forecastText(result))
}

func readTactics(flag, text string) (view.Tactics, error) {
	tactics := view.Tactics(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains(view.AllTactics(), tactics) {
		return "", wrongCallf("%s cannot be %q: choose plain, usual or sharp", flag, text)
	}
	return tactics, nil
}

// findEncounter takes a whole name, or a part that only one has.
func findEncounter(all []*engine.Encounter, name string) (*engine.Encounter, error) {
	if len(all) == 0 {
		return nil, errors.New("this campaign has no encounters: leave out --encounter for the fight on the table")
	}
	names := view.Each(all, func(e *engine.Encounter) string { return e.Name })
	at, err := view.Pick("encounter", name, names)
	if err != nil {
		return nil, err
	}
	return all[at], nil
}
