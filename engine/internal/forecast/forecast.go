// Package forecast plays a fight many times by its system's tactics, and sums up how it goes.
package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"

	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/gm"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/view"
)

// OnTable stands for the fight on the table, in place of an encounter's place in the list.
const OnTable = -1

const (
	usualFights = 2000
	mostFights  = 100_000_000
	// Each of the other tactics gets this share of the fights.
	rangeShare = 2
)

// Options say how to make a forecast. Their zero value is what the window uses.
type Options struct {
	Fights     int          // 0 for 2,000
	Tactics    view.Tactics // the party's; empty for those of the house rules
	FoeTactics view.Tactics // the same for all other sides
	Seed       uint64       // the same seed gives the same forecast
	Brief      bool         // leave out the range and the what-ifs
	Cores      int          // 0 for all but one, which is left to the window
}

func (o Options) check() error {
	for _, tactics := range []view.Tactics{o.Tactics, o.FoeTactics} {
		if tactics != "" && !slices.Contains(view.AllTactics(), tactics) {
			return fmt.Errorf("there are no tactics called %q: choose plain, usual or sharp", tactics)
		}
	}
	return game.Between("the number of fights", o.fights(), 1, mostFights)
}

func (o Options) fights() int { return cmp.Or(o.Fights, usualFights) }

func (o Options) cores() int { return max(1, cmp.Or(o.Cores, runtime.GOMAXPROCS(0)-1)) }

// Forecaster forecasts one fight of a campaign as it was at one moment. Any goroutine may use it.
type Forecaster struct {
	campaign  *game.State
	encounter int
	memory    *Memory // may be nil
}

// Of returns the forecaster of an encounter, or of the fight OnTable. Finished forecasts are kept in memory.
func Of(s *game.State, encounter int, memory *Memory) *Forecaster {
	return &Forecaster{campaign: s, encounter: encounter, memory: memory}
}

// OfEncounter returns the forecaster of an encounter. It shares the memory of another, if that is not nil.
func OfEncounter(e *gm.Encounter, other *Forecaster) *Forecaster {
	s, at := gm.PlaceOf(e)
	f := Of(s, at, nil)
	if other != nil {
		f.memory = other.memory
	}
	return f
}

func (f *Forecaster) fight() *game.Fight {
	if f.encounter == OnTable {
		return f.campaign.Fight
	}
	return f.campaign.Encounters[f.encounter].Fight
}

// SameAs reports whether another forecaster's results hold for this one too. The other may be nil.
func (f *Forecaster) SameAs(other *Forecaster) bool {
	// States share what did not change, and DeepEqual does not follow pointers that are equal.
	return other != nil && f.encounter == other.encounter && reflect.DeepEqual(f.inputs(), other.inputs())
}

// inputs lists all of the campaign that a forecast depends on.
func (f *Forecaster) inputs() []any {
	s := f.campaign
	inputs := []any{f.fight(), s.House, s.Fixed, s.Fixtures, s.Mobs, s.Conditions, s.Screen.Reveal}
	if f.encounter == OnTable {
		return inputs
	}
	for _, member := range prep.Cast(s) {
		named := slices.ContainsFunc(f.fight().Combatants, func(c *game.Combatant) bool { return c.ID == member.ID })
		if named || member.Side == view.Party && member.System() == f.fight().Rules.System() {
			inputs = append(inputs, member.ID, member.Dead, &member.Character)
		}
	}
	return inputs
}

// opening returns the state from which each fight is played.
func (f *Forecaster) opening() (*game.State, error) {
	s := f.campaign
	if f.encounter != OnTable {
		trial := s.Trial()
		prep.Run{Encounter: f.encounter}.Apply(trial)
		s = trial.State
	}
	switch sides := sidesOf(s); {
	case s.Fight.Phase == view.Over:
		return nil, errors.New("the fight is over: choose an encounter, or start the next fight")
	case len(sides) == 0:
		return nil, errors.New("nobody is in this fight: add the party and a foe")
	case len(sides) == 1 && sides[0] == view.Party:
		return nil, errors.New("the party has nobody to fight: add a foe")
	case len(sides) == 1:
		return nil, errors.New("everyone is on one side: add someone to the party")
	}
	if rules, ok := s.Fight.Rules.(game.Forecastable); ok {
		return s, rules.CanForecast(s)
	}
	return s, nil
}

// sidesOf lists the sides in a fight, with the party first.
func sidesOf(s *game.State) []view.Side {
	var sides []view.Side
	for _, c := range s.Fight.Everyone() {
		switch {
		case slices.Contains(sides, c.Side):
		case c.Side == view.Party:
			sides = slices.Insert(sides, 0, c.Side)
		default:
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// Run makes the forecast. As that fills in, it is passed to progress, which may be nil.
func (f *Forecaster) Run(ctx context.Context, opts Options, progress func(view.Forecast)) (_ view.Forecast, err error) {
	defer crash.Catch(&err)
	if progress == nil {
		progress = func(view.Forecast) {}
	}
	main, err := f.newSeries(opts)
	if err != nil {
		return view.Forecast{}, err
	}
	var result view.Forecast
	for main.fights < opts.fights() {
		if err := main.playUpTo(ctx, min(opts.fights(), nextReport(main.fights))); err != nil {
			return view.Forecast{}, err
		}
		result = main.summary()
		progress(result)
	}
	if opts.fights() == usualFights && opts.Seed == 0 && main.how == main.start.Tactics() {
		f.memory.keep(f, result)
	}
	if !opts.Brief && main.hasParty() {
		if err := f.addRange(ctx, opts, &result); err != nil {
			return view.Forecast{}, err
		}
		progress(result)
		if err := f.addWhatIfs(ctx, opts, &result, progress); err != nil {
			return view.Forecast{}, err
		}
	}
	progress(result)
	return result, nil
}

// nextReport says after how many fights to report again: soon at first, and then about ten times in all.
func nextReport(played int) int {
	const first, steady = 30, 250
	return played + max(first, min(played, steady), played/10)
}

func (f *Forecaster) addRange(ctx context.Context, opts Options, result *view.Forecast) error {
	result.Low, result.High = result.Win, result.Win
	for _, tactics := range view.AllTactics() {
		if tactics == result.Tactics {
			continue
		}
		opts.Tactics = tactics
		chance, err := f.chanceBy(ctx, opts, max(1, opts.fights()/rangeShare))
		if err != nil {
			return err
		}
		result.Low, result.High = min(result.Low, chance.Win), max(result.High, chance.Win)
	}
	result.HasRange = true
	return nil
}

// chanceBy is the party's chance by that many fights.
func (f *Forecaster) chanceBy(ctx context.Context, opts Options, fights int) (view.Prospect, error) {
	side, err := f.newSeries(opts)
	if err != nil {
		return view.Prospect{}, err
	}
	err = side.playUpTo(ctx, fights)
	return side.chance(), err
}

// Known returns the brief forecast by the usual options, if one that still holds has been made.
func (f *Forecaster) Known() (view.Forecast, bool) { return f.memory.recall(f) }

// Word returns the word of the forecast by the usual options, or none. It plays only until that is beyond doubt, and
// asks goOn now and then.
func Word(f *Forecaster, goOn func() error) view.Difficulty {
	if known, ok := f.Known(); ok {
		return known.Word
	}
	main, err := f.newSeries(Options{})
	if err != nil || !main.hasParty() {
		return ""
	}
	const batch = 25
	for main.fights < usualFights && len(main.possibleWords()) > 1 {
		if goOn() != nil || main.playUpTo(context.Background(), main.fights+batch) != nil {
			return ""
		}
	}
	return main.chance().Word
}
