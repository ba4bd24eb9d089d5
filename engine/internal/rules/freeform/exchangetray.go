package freeform

import (
	"fmt"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

func (e *exchange) Tray(v *game.Viewer) view.Tray {
	tray := view.Tray{Title: "Roll", Rule: rollTopic, Corners: e.corners(v)}
	if e.Action.Free {
		tray.Title = "Free reaction"
	}
	if v.Players {
		return tray
	}
	tray.Odds = e.oddsBar(v)
	hits, misses := hitButton.Offer(v, judge{verdict: hit}), missButton.Offer(v, judge{verdict: miss})
	switch e.stage() {
	case toRoll:
		tray.Prompt = "Roll " + e.With.Name
		if e.hasTarget() {
			tray.Offers = []view.Offer{hits.Hinted("with no roll"), misses.Hinted("with no roll")}
		}
		tray.Offers = append(tray.Offers, e.advantageOffers(v)...)
	case toJudge:
		tray.Prompt = fmt.Sprintf("Does %d hit %s?", e.Rolled.Total, v.Name(e.Action.Target))
		tray.Offers = []view.Offer{hits, misses}
		tray.Primary = new(v.Offer("Hit", "", judge{verdict: hit}))
		if e.isInWorstBand(v.State) {
			tray.Primary = new(v.Offer("Miss", "", judge{verdict: miss}))
		}
		if e.With.Against != "" {
			tray.Hint = "Give them a number for " + e.With.Against + ", and the app will know"
		}
	case toHarm:
		tray.Prompt = "Roll the damage"
	}
	tray.Prompt = phrase.Dotted(e.naturalMark(v.State), tray.Prompt)
	if roll := e.Roll(v.State); roll != nil && len(roll.Dice.Terms) > 0 {
		tray.Offers = append(tray.Offers, totalOffer(v, roll))
	}
	if scalable(v.State) == e {
		tray.Offers = append(tray.Offers, e.scaleMenu(v))
	}
	return tray
}

// totalOffer is for a player who calls out "19 to hit". Typed as the dice, that would be the face of the d20.
func totalOffer(v *game.Viewer, roll *game.Roll) view.Offer {
	field := view.Field{ID: "total", Label: "What " + roll.Dice.String() + " came to, with its bonus"}
	return sumButton.Holds(v.Ask(sumButton.Label, sumButton.Key, []view.Field{field}, func(a *game.Args) game.Command {
		answer := game.NewAnswer(a.State)
		answer.Total = new(a.Int(field.ID))
		return answer
	}))
}

func (e *exchange) isInWorstBand(s *game.State) bool {
	h := houseOf(s)
	return len(h.Bands) > 1 && h.bandOf(e.Rolled.Total) == h.worstBand()
}

func (e *exchange) scaleMenu(v *game.Viewer) view.Offer {
	menu := scaleButton.Menu(func() []view.Offer {
		return view.Each(scales, func(sc scale) view.Offer {
			offer := v.Offer(view.Capital(sc), "", rescale{to: sc}).Ticked(sc == e.scale())
			if e.Harm != nil {
				offer.Hint = fmt.Sprint(sc.of(e.Harm.Total), " damage")
			}
			return offer
		})
	})
	if e.scale() != whole {
		menu.Hint = string(e.Scale)
	}
	return menu
}

// shownDice leaves out those of a total that was called out.
func shownDice(expr dice.Expr, result *game.Result) []view.Die {
	return game.Throw{}.Rolled(expr, result).Dice
}

// corners has the roll on the left, and on the right its target with the dice of the damage.
func (e *exchange) corners(v *game.Viewer) []view.Corner {
	by := v.Corner(e.Action.Who, v.Name(e.Action.Who)+" rolls")
	by.Won = e.Verdict == hit
	by.Lines = []string{e.With.Name}
	if e.With.hasDice() && (e.Rolled != nil || e.Verdict == "") {
		terms := e.With.Name + " " + e.dice(v.State).String()
		if e.Rolled != nil {
			terms += fmt.Sprint(" = ", e.Rolled.Total)
		}
		by.Dice = shownDice(e.dice(v.State), e.Rolled)
		by.Lines = []string{terms, v.Describe(v.Modifiers(&e.Action))}
	}
	if mark := e.naturalMark(v.State); mark != "" {
		by.Lines = append(by.Lines, mark)
	}
	if !e.hasTarget() {
		if needed, known := e.needed(v.State); known {
			by.Lines = append(by.Lines, "It takes "+houseOf(v.State).needs(needed))
		}
		return []view.Corner{by}
	}
	by.Title = v.Name(e.Action.Who) + " attacks"
	return []view.Corner{by, e.targetCorner(v)}
}

func (e *exchange) targetCorner(v *game.Viewer) view.Corner {
	corner := v.Corner(e.Action.Target, v.Name(e.Action.Target))
	corner.Won, corner.Loss = e.Verdict == miss, e.Lost
	if e.stage() == toHarm && e.With.harms() {
		if v.SeesNumbersOf(v.Who(e.Action.Who).Side) {
			corner.Dice = shownDice(e.With.Damage, e.Harm)
			corner.Lines = []string{e.damageLine()}
		}
		return corner
	}
	if needed, known := e.needed(v.State); known {
		corner.Lines = []string{e.defence(v.State) + ": it takes " + houseOf(v.State).needs(needed)}
	} else if e.With.Against != "" {
		corner.Lines = []string{"No number for " + e.With.Against}
	}
	corner.Lines = append(corner.Lines, v.Describe(v.Modifiers(e.Guard)))
	return corner
}

// defence gives "AC 15", for a roll that is against a known number.
func (e *exchange) defence(s *game.State) string {
	n, _ := e.against(s)
	if _, fixed := e.With.difficulty(); fixed {
		return fmt.Sprint("Against ", n)
	}
	return fmt.Sprint(e.With.Against, " ", n)
}

func (e *exchange) damageLine() string {
	line := "Damage " + e.With.Damage.String()
	if e.Harm != nil && len(e.With.Damage.Terms) > 0 {
		line += fmt.Sprint(" = ", e.Harm.Total)
	}
	if e.scale() != whole {
		line += ", " + string(e.Scale)
	}
	return line
}

// summary says what came of a finished exchange.
func (e *exchange) summary(v *game.Viewer) string {
	switch {
	case e.Harm != nil: // after a row of attacks, this is only the last
		return fmt.Sprintf("%s takes %d damage from %s", v.Name(e.Action.Target), e.dealt(), v.Name(e.Action.Who))
	case e.Verdict != "":
		return v.Name(e.Action.Who) + " " + e.verb()
	}
	summary := fmt.Sprint(e.With.Name, " ", e.Rolled.Total)
	if reading := e.reading(v.State); reading != "" {
		summary += ": " + reading
	}
	return summary
}

func (e *exchange) reading(s *game.State) string { return houseOf(s).reading(e.Rolled.Total) }
