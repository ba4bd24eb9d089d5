package forecast

import (
	"math"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pot"
	"gmscreen/engine/view"
)

func share(count, of int) float64 { return float64(count) / float64(max(1, of)) }

// Standard errors: the margin that is shown, and that beyond which a chance is taken to be ruled out.
const (
	shownErrors = 1.96
	sureErrors  = 3
)

// bounds is Wilson's interval for the party's chance, which holds near 0 and 1 too.
func (t *tally) bounds(errors float64) (low, high float64) {
	if t.fights == 0 {
		return 0, 1
	}
	n, p, z2 := float64(t.fights), share(t.wins[view.Party], t.fights), errors*errors
	middle := (p + z2/(2*n)) / (1 + z2/n)
	half := errors * math.Sqrt(p*(1-p)/n+z2/(4*n*n)) / (1 + z2/n)
	return middle - half, middle + half
}

// chance has no word without a party, or if most fights did not end.
func (s *series) chance() view.Prospect {
	win := share(s.wins[view.Party], s.fights)
	low, high := s.bounds(shownErrors)
	chance := view.Prospect{Win: win, Margin: max(win-low, high-win)}
	if s.hasParty() && 2*s.unfinished <= s.fights {
		chance.Word = s.start.ForecastHouse().Word(win)
	}
	return chance
}

// possibleWords lists those that more fights could still lead to.
func (s *series) possibleWords() []view.Difficulty { return s.wordsWithin(sureErrors) }

func (s *series) wordsWithin(errors float64) []view.Difficulty {
	low, high := s.bounds(errors)
	house := s.start.ForecastHouse()
	return difficulties[rank(house.Word(high)) : rank(house.Word(low))+1]
}

var difficulties = []view.Difficulty{view.Easy, view.Fair, view.Hard, view.Deadly}

// rank rises with the difficulty.
func rank(word view.Difficulty) int { return slices.Index(difficulties, word) }

func (s *series) summary() view.Forecast {
	forecast := view.Forecast{
		Fights:   s.fights,
		Tactics:  s.how.Party,
		Prospect: s.chance(),
		Wins: view.Each(s.sides, func(side view.Side) view.SideWins {
			return view.SideWins{Side: side, Share: share(s.wins[side], s.fights)}
		}),
		Draws:      share(s.wins[""], s.fights),
		Unfinished: share(s.unfinished, s.fights),
		Heroes:     view.Each(s.costs, s.risk),
		Length:     s.length(),
		Unplayed:   unplayed(s.start),
	}
	if forecast.Word != "" && s.fights < usualFights {
		forecast.Possible = slices.Clone(s.wordsWithin(shownErrors))
	}
	return forecast
}

func (s *series) risk(cost heroCost) view.HeroRisk {
	risk := view.HeroRisk{
		Face:   s.start.View(false).Face(cost.hero),
		Down:   share(cost.down, s.fights),
		Dies:   share(cost.dies, s.fights),
		Flees:  share(cost.flees, s.fights),
		Left:   float64(cost.left) / whole / float64(max(1, s.wins[view.Party])),
		Health: s.start.Fight.Rules.Health(s.start, cost.hero).Name,
	}
	if _, staked := game.AidOf[*pot.Pot](s.start); !staked { // without the pot, no Focus is at risk
		return risk
	}
	for i, focus := range cost.hero.Focuses {
		risk.Focuses = append(risk.Focuses, view.FocusRisk{Name: focus.Name, Lost: share(cost.lost[i], s.fights)})
	}
	return risk
}

func (t *tally) length() view.Length {
	ended, total := t.fights-t.unfinished, 0
	var length view.Length
	for rounds, count := range t.lengths {
		total += rounds * count
		length.Shares = append(length.Shares, share(count, ended))
	}
	length.Mean = share(total, ended)
	length.From, length.To = t.roundsBy(1.0/6), t.roundsBy(5.0/6)
	return length
}

// roundsBy returns the round by which that share of the finished fights was over.
func (t *tally) roundsBy(part float64) int {
	over := 0
	for rounds, count := range t.lengths {
		over += count
		if share(over, t.fights-t.unfinished) >= part {
			return rounds
		}
	}
	return 0
}
