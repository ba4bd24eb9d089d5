package correction

import (
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// site is the exchange, or the other action, that a line of the log belongs to.
type site struct {
	Corrector
	present *game.State
	before  *history.Action // the last action before it
	moves   []move          // its own, and then all that followed
	own     int             // how many of those are its own
	chosen  int             // the move that wrote the line
}

func (cr Corrector) inThisFight(a *history.Action) bool {
	return a != nil && len(a.Before.Past) == len(cr.History.State().Past)
}

func (cr Corrector) siteOf(line int) (*site, error) {
	h := cr.History
	writer := h.Played().Writer(line)
	switch {
	case line < 0 || line >= len(h.Log()) || h.Log()[line].Undone:
		return nil, errors.New("this line was undone: choose one that stands")
	case writer == nil:
		return nil, errors.New("only what was played since the campaign was opened can be corrected")
	case !cr.inThisFight(writer):
		return nil, errors.New("only the fight in play can be corrected")
	}
	first := writer
	for !writer.Aside && len(first.Before.Fight.Pending) > 0 && first.Previous() != nil {
		first = first.Previous()
	}
	moves, err := movesOf(h.Played().Since(first.Previous()))
	if err != nil {
		return nil, fmt.Errorf("this cannot be played again: %w", err)
	}
	s := &site{Corrector: cr, present: h.State(), before: first.Previous(), moves: moves, own: 1}
	for !writer.Aside && s.own < len(moves) && !moves[s.own-1].closes() {
		s.own++
	}
	s.chosen = max(0, slices.IndexFunc(moves[:s.own], func(m move) bool { return m.Lines.Holds(line) }))
	return s, nil
}

// Mistake says what can be corrected about a line of the log, or why nothing.
func (cr Corrector) Mistake(line int) (view.Mistake, error) {
	s, err := cr.siteOf(line)
	if err != nil {
		return view.Mistake{}, err
	}
	mistake := view.Mistake{Line: line, Targets: s.targets(), Rolls: view.Each(s.rolls(), s.shown)}
	mistake.UsualModifiers = s.present.System().UsualModifiers
	if mistake.UsualModifiers == nil {
		mistake.UsualModifiers = []int{-2, -1, 1, 2}
	}
	s.tellApart(mistake.Rolls)
	if len(mistake.Targets)+len(mistake.Rolls) == 0 {
		return view.Mistake{}, errors.New("this has no target and no roll to correct")
	}
	mistake.Title = s.moves[s.chosen].title(cr.History.Log())
	if at, aimed := s.aimed(); aimed {
		mistake.Title = s.moves[at].title(cr.History.Log())
	}
	return mistake, nil
}

// from returns the plan that keeps the moves before one, and plays the others again.
func (s *site) from(at int, title string) plan {
	kept := s.before
	for _, m := range s.moves[:at] {
		kept = kept.Then(m.Action)
	}
	return plan{Corrector: s.Corrector, present: s.present, title: title, kept: kept, moves: slices.Clone(s.moves[at:])}
}

// aimed finds the move that has the target: the chosen one, or else the one that opened the exchange.
func (s *site) aimed() (at int, found bool) {
	for _, at := range []int{s.chosen, 0} {
		if aimed, ok := game.Unforced(s.moves[at].Command).(game.Targeting); ok && aimed.Target() != 0 {
			return at, true
		}
	}
	return 0, false
}

// targets lists those for whom the action was not plainly impossible. The target's own side comes first, and of
// that side those whom the rules allow.
func (s *site) targets() []view.Retarget {
	at, found := s.aimed()
	if !found {
		return nil
	}
	m := s.moves[at]
	aimed, v := game.Unforced(m.Command).(game.Targeting), m.Before.At(m.At).View(false)
	old := v.Who(aimed.Target())
	var likely, refused, others []view.Retarget
	for _, c := range slices.SortedFunc(slices.Values(v.Fight.Combatants), game.AsListed) {
		target := view.Retarget{Face: v.Face(c), Current: c == old}
		target.Correct = func() view.Correction { return s.retarget(at, old, c) }
		switch err := aimed.WithTarget(c.ID).Check(v.State); {
		case err != nil && !view.Forcible(err):
		case c.Side != old.Side:
			others = append(others, target)
		case err != nil:
			refused = append(refused, target)
		default:
			likely = append(likely, target)
		}
	}
	return slices.Concat(likely, refused, others)
}

func (s *site) retarget(at int, old, target *game.Combatant) *Correction {
	p := s.from(at, fmt.Sprintf("the target is %s, not %s", target.Title(), old.Title()))
	p.moves[0] = p.moves[0].with(game.Unforced(p.moves[0].Command).(game.Targeting).WithTarget(target.ID))
	if p.moves[0].opens() {
		for i := range s.own - at {
			p.moves[i].swap = swap{from: old.ID, to: target.ID}
		}
	}
	return p.run()
}
