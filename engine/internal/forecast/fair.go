package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gmscreen/engine/internal/crash"
	"gmscreen/engine/view"
)

const (
	mostPulls   = 24
	mostReturns = 3   // changes that went too far, from which a way back is looked for
	trialFights = 100 // by which changes are compared
)

// candidate is a plan with the fights that it has had so far.
type candidate struct {
	plan
	*series
}

// standing is the party's chance, plus a little for their lead in health at the end. The lead tells changes apart in
// a fight that the party always wins, or always loses.
func (c candidate) standing() float64 {
	const weight = 0.25
	return c.chance().Win + weight*float64(c.lead)/whole/float64(c.fights)
}

// search makes one small change after another. All its fights have the usual dice, so that the change which it finds
// gets the very forecast that was promised.
type search struct {
	goal     view.Difficulty
	way      effect
	tried    int
	progress func(tried int)
}

// MakeIt looks for the smallest change that gives the fight a difficulty: the fewest steps, and of those the mildest.
// If there is none, it returns the nearest that it found. progress, which may be nil, is told how many it has tried.
func (f *Forecaster) MakeIt(
	ctx context.Context, goal view.Difficulty, progress func(tried int),
) (_ view.WhatIf, err error) {
	defer crash.Catch(&err)
	now, err := f.startSearch(ctx, goal)
	if err != nil {
		return view.WhatIf{}, err
	}
	s := &search{goal: goal, way: easier, progress: progress}
	if rank(now.chance().Word) < rank(goal) {
		s.way = harder
	}
	ends, err := s.walk(ctx, now)
	if err != nil {
		return view.WhatIf{}, err
	}
	// Where every last step is too large, a step back of another kind may land on the goal.
	overshot := slices.DeleteFunc(slices.Clone(ends), func(c candidate) bool { return !s.hasOvershot(c) })
	slices.SortStableFunc(overshot, s.byNearness)
	s.way = -s.way
	for _, from := range overshot[:min(mostReturns, len(overshot))] {
		back, err := s.walk(ctx, from)
		if err != nil {
			return view.WhatIf{}, err
		}
		if back[0].chance().Word == goal {
			return back[0].whatIf(back[0].chance()), nil
		}
	}
	return s.nearest(ctx, ends)
}

// walk takes steps until one reaches the goal, and returns that alone. Otherwise it returns all that overshot the
// goal, and the last that fell short.
func (s *search) walk(ctx context.Context, now candidate) ([]candidate, error) {
	var overshot []candidate
	for range mostPulls {
		next, err := s.next(ctx, now)
		if err != nil {
			return nil, err
		}
		var short []candidate
		for _, c := range next {
			if err := s.decide(ctx, c); err != nil {
				return nil, err
			}
			switch word := c.chance().Word; {
			case word == s.goal:
				return []candidate{c}, nil
			case word == "":
			case s.hasOvershot(c):
				overshot = append(overshot, c)
			default:
				short = append(short, c)
			}
		}
		if len(short) == 0 {
			break
		}
		now = short[len(short)-1]
	}
	return append(overshot, now), nil
}

func (s *search) hasOvershot(c candidate) bool {
	word := c.chance().Word
	return word != "" && (rank(word)-rank(s.goal))*int(s.way) < 0
}

func (f *Forecaster) startSearch(ctx context.Context, goal view.Difficulty) (candidate, error) {
	if rank(goal) < 0 {
		return candidate{}, fmt.Errorf("there is no difficulty called %q: choose easy, fair, hard or deadly", goal)
	}
	fights, err := f.newSeries(Options{})
	switch {
	case err != nil:
		return candidate{}, err
	case !fights.hasParty():
		return candidate{}, errors.New("there is no party to make it " + string(goal) + " for: add someone to it")
	case fights.start.Fight.Phase != view.Setup:
		return candidate{}, errors.New("the fight has started: only one that is being set up can be changed")
	}
	now := candidate{plan: plan{Forecaster: f}, series: fights}
	if err := (&search{goal: goal}).decide(ctx, now); err != nil {
		return candidate{}, err
	}
	switch now.chance().Word {
	case goal:
		return candidate{}, fmt.Errorf("it is %s already", goal)
	case "":
		return candidate{}, errors.New("most of its fights do not end: read one to see why")
	}
	return now, nil
}

// next tries each step that leads the right way, and lists them from the mildest.
func (s *search) next(ctx context.Context, from candidate) ([]candidate, error) {
	var next []candidate
	for _, l := range from.levers() {
		if l.effect == -s.way {
			continue
		}
		changed, err := from.with(l)
		if err != nil {
			return nil, err
		}
		fights, err := changed.newSeries(Options{})
		if err != nil {
			return nil, err
		}
		if err := fights.playUpTo(ctx, trialFights); err != nil {
			return nil, err
		}
		next = append(next, candidate{plan: changed, series: fights})
		s.tried++
		if s.progress != nil {
			s.progress(s.tried)
		}
	}
	slices.SortStableFunc(next, func(a, b candidate) int {
		return int(s.way) * cmp.Compare(a.standing(), b.standing())
	})
	return next, nil
}

// decide plays on until a candidate's word is ruled out as the goal, or it has had all the usual fights.
func (s *search) decide(ctx context.Context, c candidate) error {
	for c.fights < usualFights && s.mayReach(c) {
		if err := c.playUpTo(ctx, min(usualFights, max(trialFights, 2*c.fights))); err != nil {
			return err
		}
	}
	return nil
}

// mayReach reports whether more fights could still give a candidate the goal's word. It allows for one standard error
// only, because a candidate that is wrongly given up costs just one more step.
func (s *search) mayReach(c candidate) bool {
	low, high := c.bounds(1)
	house := c.start.ForecastHouse()
	return rank(house.Word(high)) <= rank(s.goal) && rank(s.goal) <= rank(house.Word(low))
}

func (s *search) nearest(ctx context.Context, all []candidate) (view.WhatIf, error) {
	all = slices.DeleteFunc(all, func(c candidate) bool { return len(c.pulls) == 0 })
	if len(all) == 0 {
		return view.WhatIf{}, fmt.Errorf("no small change makes it %s: add or replace a foe", s.goal)
	}
	best := slices.MinFunc(all, s.byNearness)
	err := best.playUpTo(ctx, usualFights)
	return best.whatIf(best.chance()), err
}

func (s *search) byNearness(a, b candidate) int { return cmp.Compare(s.miss(a), s.miss(b)) }

// miss is how far a candidate's chance lies from the middle of the goal, in percent.
func (s *search) miss(c candidate) float64 {
	house := c.start.ForecastHouse()
	edges := []int{100, house.Easy, house.Fair, house.Hard, 0}
	middle := float64(edges[rank(s.goal)]+edges[rank(s.goal)+1]) / 2
	return math.Abs(100*c.chance().Win - middle)
}
