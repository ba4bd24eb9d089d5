package forecast

import (
	"context"
	"slices"

	"gmscreen/engine"
	"gmscreen/engine/view"
)

// depth is how much of a forecast has been made.
type depth int

const (
	nothing  depth = iota
	rough          // a first word
	brief          // all the fights
	detailed       // with the range and the what-ifs
)

// outlook is what is known of one fight.
type outlook struct {
	view.Forecast
	stale bool  // the figures are from before the last change
	why   error // there is no forecast
	depth depth

	forecaster *engine.Forecaster
	stop       context.CancelFunc // nil unless it is being played
	aim        depth              // of that playing
}

func (o *outlook) halt() {
	if o.stop != nil {
		o.stop()
	}
	o.stop, o.aim = nil, nothing
}

// restart keeps a changed fight's old figures in sight until there are new ones, but nothing that can be applied.
func (o *outlook) restart(forecaster *engine.Forecaster) {
	o.halt()
	o.forecaster = forecaster
	o.depth = nothing
	o.stale = true
	o.why = nil
	o.HasRange, o.WhatIfs = false, nil
}

// recall takes up what the campaign remembers, and reports whether that is news.
func (o *outlook) recall() bool {
	if o.depth >= brief {
		return false
	}
	known, found := o.forecaster.Known()
	if found {
		o.take(known)
		o.depth = brief
	}
	return found
}

// take adds to what is known. It never goes back to fewer fights, and a what-if keeps its place as it gets more exact.
// The word stays for as long as it is possible, so that a chance near a border does not flip it back and forth.
func (o *outlook) take(result view.Forecast) {
	before := o.Forecast
	if !o.stale && slices.Contains(result.Possible, before.Word) {
		result.Word = before.Word
	}
	if o.stale || result.Fights >= o.Fights {
		o.Forecast, o.stale = result, false
	}
	ranged := before
	if result.HasRange {
		ranged = result
	}
	o.HasRange, o.Low, o.High = ranged.HasRange, min(ranged.Low, o.Win), max(ranged.High, o.Win)
	o.WhatIfs = slices.Clone(before.WhatIfs)
	for _, whatIf := range result.WhatIfs {
		if at := placeOf(o.WhatIfs, whatIf); at >= 0 {
			o.WhatIfs[at] = whatIf
		} else if len(o.WhatIfs) < whatIfSlots {
			o.WhatIfs = append(o.WhatIfs, whatIf)
		}
	}
}

func placeOf(all []view.WhatIf, whatIf view.WhatIf) int {
	return slices.IndexFunc(all, func(other view.WhatIf) bool { return other.Label == whatIf.Label })
}

func (o *outlook) finish(aim depth, result view.Forecast, err error) {
	if err != nil {
		o.Forecast = view.Forecast{}
		o.why = err
		o.stale = false
		o.depth = detailed // nothing more is to be played
		return
	}
	if aim >= brief {
		result.Possible = nil // there are no more fights to wait for
	}
	o.take(result)
	o.depth = aim
}
