package abstract

import (
	"slices"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// addOdds gives a tray c's odds against a rival. In the window each is at the end where their hand is.
func addOdds(v *game.Viewer, tray *view.Tray, c, rival *game.Combatant) {
	tray.Odds = firstExchangeBar(v, c, rival)
	tray.Forecast = slices.Clone(tray.Odds)
	if all, ok := tray.Figure.(view.Hands); ok && rival.Side == all.LeftSide() && c.Side != rival.Side {
		slices.Reverse(tray.Forecast)
	}
}

// firstExchangeBar gives the odds of c's first exchange with a rival, and of its being the end of either.
func firstExchangeBar(v *game.Viewer, c, rival *game.Combatant) []view.Share {
	own := prospect(v.State, c, rival, handOf(v.State, c.ID), game.Attack)
	theirs := prospect(v.State, rival, c, handOf(v.State, rival.ID), game.Defence)
	odds := own.Against(theirs)
	win := view.Share{Label: v.Name(c.ID) + " wins", Chance: odds.Win, Side: c.Side}
	win.Out = knockout(v, game.Action{Who: rival.ID, Target: c.ID, Kind: game.Defence}, theirs, own)
	loss := view.Share{Label: v.Name(rival.ID) + " wins", Chance: odds.Lose, Side: rival.Side}
	loss.Out = knockout(v, game.Action{Who: c.ID, Target: rival.ID, Kind: game.Attack}, own, theirs)
	return []view.Share{win, {Label: "Tie", Chance: odds.Tie}, loss}
}

// knockout is the chance that one exchange eliminates whoever takes an action, or leaves them no die to fight with.
// own and against are what the two sides may count. One who holds a die back is taken to cancel such Effect.
func knockout(v *game.Viewer, a game.Action, own, against dice.Distribution) view.Knockout {
	c, h := v.Who(a.Who), handOf(v.State, a.Who)
	if h.count(toHold, held) > 0 && h.Fate != stunned {
		return view.Knockout{}
	}
	t := rulesOf(v.State).Kind.track()
	fatal := fatalEffect(v.State, c, t)
	own.Min += fatal - 1
	chance := against.Against(own).Win

	modifiers := v.Modifiers(&a)
	for _, roll := range frailRolls(v.State, c) {
		for i, p := range against.P {
			effect := against.Min + i - roll.counts(modifiers)
			if effect < fatal && roll.routedBy(v.State, c, t, effect) {
				chance += roll.chance * p
			}
		}
	}
	return view.Knockout{Label: "to take " + v.Name(c.ID) + " out", Chance: chance}
}

// fatalEffect is the least Effect on a track that eliminates a fighter, or puts them out for good.
func fatalEffect(s *game.State, c *game.Combatant, t track) int {
	if handOf(s, c.ID).Fate != "" && houseOf(s).EffectEndsComeback {
		return 1
	}
	effect := 1
	for conditionAfter(s, c, t, effect) > one {
		effect++
	}
	return effect
}

func conditionAfter(s *game.State, c *game.Combatant, t track, effect int) condition {
	g := gaugeOf(s, c, t)
	return gauge{left: max(0, g.left-effect), full: g.full}.condition()
}

// frailRoll is a way for a fighter's dice to fall in which a penalty could take all that their best set leaves.
type frailRoll struct {
	sorting
	chance float64
}

// sorting is what matters of the dice that have been looked at so far, from the highest face down.
type sorting struct {
	waiting  int // dice that show none of those faces
	best     int // the total of the best set, or 0 if the penalty has taken every die
	bestFace int
	nextFace int // the highest outside the best set, or 0
}

func (r frailRoll) counts(modifiers game.Modifiers) int {
	if r.best == 0 {
		return 0
	}
	return modified(r.best, modifiers)
}

func (r frailRoll) routedBy(s *game.State, c *game.Combatant, t track, effect int) bool {
	if r.best == 0 { // the roll itself has done it
		return true
	}
	return effect > 0 && r.nextFace > 0 && r.nextFace <= penaltyAfter(s, c, t, effect)
}

func penaltyAfter(s *game.State, c *game.Combatant, t track, effect int) int {
	return max(penalty(s, c), houseOf(s).penalty(conditionAfter(s, c, t, effect)))
}

// frailRolls lists them for the dice that a fighter is about to roll, or else for those that they have rolled.
func frailRolls(s *game.State, c *game.Combatant) []frailRoll {
	h := handOf(s, c.ID)
	if h.exempt() {
		return nil
	}
	if thrown := h.in(toRoll); len(thrown) > 0 {
		return dealFrailRolls(sizesOf(thrown), penalty(s, c), houseOf(s).penalty(one+1))
	}
	sets := h.sets(rolled)
	if len(sets) < 2 {
		return nil
	}
	roll := frailRoll{sorting: sorting{best: sets[0].total()}, chance: 1}
	for _, other := range sets[1:] {
		roll.nextFace = max(roll.nextFace, other[0].Face)
	}
	return []frailRoll{roll}
}

// dealFrailRolls deals the faces out as bestTotal does, and drops each way as soon as it leaves a die that even the
// worst penalty would spare.
func dealFrailRolls(sizes []int, less, worst int) []frailRoll {
	ofSize := map[int]int{}
	for _, sides := range sizes {
		ofSize[sides]++
	}
	rolls := []frailRoll{{chance: 1}}
	for face := slices.Max(sizes); face >= 1; face-- {
		var next []frailRoll
		places := map[sorting]int{}
		for _, roll := range rolls {
			roll.waiting += ofSize[face]
			for n, p := range dice.Showing(roll.waiting, face) {
				after := roll.with(n, face, less)
				if p == 0 || after.nextFace > worst {
					continue
				}
				if _, seen := places[after]; !seen {
					places[after] = len(next)
					next = append(next, frailRoll{sorting: after})
				}
				next[places[after]].chance += roll.chance * p
			}
		}
		rolls = next
	}
	return rolls
}

// with adds n dice that show a face lower than any so far. Of equal totals theirs is the best, as it has more dice.
func (s sorting) with(n, face, less int) sorting {
	s.waiting -= n
	switch total := n * (face - less); {
	case total <= 0:
	case total >= s.best:
		s.nextFace = max(s.nextFace, s.bestFace)
		s.best, s.bestFace = total, face
	default:
		s.nextFace = max(s.nextFace, face)
	}
	return s
}
