package forecast

import (
	"cmp"
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// series is fights that are played from one start, and their tally so far.
type series struct {
	start  *game.State
	how    game.Tactics
	seed   uint64
	cores  int
	sides  []view.Side
	heroes []*game.Combatant

	mu sync.Mutex // guards the tally while fights are played
	tally
}

func (f *Forecaster) newSeries(opts Options) (*series, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	start, err := f.opening()
	if err != nil {
		return nil, err
	}
	how := start.Tactics()
	how.Party, how.Foes = cmp.Or(opts.Tactics, how.Party), cmp.Or(opts.FoeTactics, how.Foes)
	heroes := game.Those(start.Fight.Everyone(), func(c *game.Combatant) bool { return c.Side == view.Party })
	return &series{
		start:  start,
		how:    how,
		seed:   opts.Seed,
		cores:  opts.cores(),
		sides:  sidesOf(start),
		heroes: heroes,
		tally:  newTally(heroes),
	}, nil
}

func (s *series) hasParty() bool { return len(s.heroes) > 0 }

// seedOf gives each fight its own dice, so that it does not matter who plays it, or when.
func (s *series) seedOf(fight int) uint64 { return rand.NewPCG(s.seed, uint64(fight)).Uint64() }

// play plays the fight of that number, and returns it with the state in which it ended.
func (s *series) play(ctx context.Context, fight int) (Result, *game.State, error) {
	table := InPlace(s.start, s.seedOf(fight))
	result, err := Play(ctx, table, s.how, s.seedOf(fight))
	return result, table.Now(), err
}

// playUpTo plays on until the tally has that many fights.
func (s *series) playUpTo(ctx context.Context, fights int) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var taken atomic.Int64
	taken.Store(int64(s.fights))
	work := func() (err error) {
		defer crash.Catch(&err)
		for next := int(taken.Add(1)); next <= fights; next = int(taken.Add(1)) {
			result, end, err := s.play(ctx, next-1)
			if err != nil {
				return err
			}
			s.count(result, end)
		}
		return nil
	}
	var workers sync.WaitGroup
	for range s.cores {
		workers.Go(func() {
			if err := work(); err != nil {
				stop(err)
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}

func (s *series) count(result Result, end *game.State) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.add(result, end)
}
