package kombat

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/meter"
	"gmscreen/engine/view"
)

func (e *exchange) corners(v *game.Viewer) []view.Corner {
	hero, foe := e.corner(v, &e.Hero), e.corner(v, &e.Foe)
	hero.Dice = []view.Die{{Sides: perfect, Face: e.Natural}}
	if e.Mode.Secret && !v.Players {
		foe.Dice = []view.Die{{Sides: perfect, Face: e.Against}}
	}
	if e.Decreed {
		hero.Dice, foe.Dice = nil, nil
	}
	if !e.Hero.Spent && !v.Players {
		hero.Picks = []view.Offer{e.Hero.skillOffer(v), e.Hero.moveOffer(v)}
		foe.Picks = []view.Offer{modeOffer(v, e.Mode, "R"), view.Menu("Their move…", "F", func() []view.Offer {
			offers := append([]view.Offer{e.Foe.skillOffer(v), e.Foe.moveOffer(v)}, e.Foe.meterOffers(v)...)
			for i := range offers {
				offers[i].Key = "" // the keys are the hero's
			}
			return offers
		})}
	}
	return []view.Corner{hero, foe}
}

func (e *exchange) corner(v *game.Viewer, h *hand) view.Corner {
	verb := map[game.ActionKind]string{game.Attack: " attacks", game.Defence: " defends", game.Other: " moves"}[h.Kind]
	won, _ := e.winner()
	corner := view.Corner{Title: v.Name(h.Who) + verb, Side: v.Who(h.Who).Side, Won: h == won}
	if words := e.words(v.State); words != "" && h == e.actor() {
		corner.Lines = append(corner.Lines, "“"+words+"”")
	}
	facts := slices.DeleteFunc([]string{h.Move, e.working(v, h), e.harm(v, h)}, func(fact string) bool { return fact == "" })
	if len(facts) > 0 {
		corner.Lines = append(corner.Lines, view.Capital(strings.Join(facts, " · ")))
	}
	return corner
}

// entry is the one that would answer this exchange's roll, or nil.
func (e *exchange) entry(s *game.State) *entry {
	if e.Hero.Spent || e.actor().Free {
		return nil
	}
	return rulesOf(s).Window.picked()
}

// words is the action as the GM typed it, or else as the picked entry has it.
func (e *exchange) words(s *game.State) string {
	if picked := e.entry(s); picked != nil {
		return cmp.Or(e.Words, picked.Action)
	}
	return e.Words
}

// working names one side's modifiers, and what they came to. Players get no number of the GM's.
func (e *exchange) working(v *game.Viewer, h *hand) string {
	total, modifiers := e.total(v.State)
	rolled := e.Natural != 0 && critical(e.Natural) == 0 && !e.Decreed
	if h == &e.Foe {
		if !e.Mode.opposed() {
			return ""
		}
		total, modifiers = e.opposition(v.State), h.modifiers(v.State)
		rolled = !v.Players && e.Band != "" && !e.Decreed && critical(e.Against) == 0
	}
	text := v.Describe(modifiers)
	switch {
	case !rolled || v.Players && anySecret(modifiers):
	case text != "":
		return fmt.Sprintf("%s: %d", text, total)
	case h == &e.Foe && e.Mode.Flat != 0:
		return e.Mode.String()
	}
	return text
}

// harm says what a side took in a settled exchange.
func (e *exchange) harm(v *game.Viewer, h *hand) string {
	if damage := e.damage(v.State, e.side(h.Target), e.Band); damage > 0 {
		return fmt.Sprintf("takes %d", damage)
	}
	return ""
}

func (e *exchange) wordsOffer(v *game.Viewer) view.Offer {
	kinds := []string{"an attack", "a movement"}
	fields := []view.Field{{Label: "Action", Value: e.Words, Example: "Sweep the legs"}, {Label: "It is", Choices: kinds, Value: kinds[0]}}
	if e.actor().Kind == game.Other {
		fields[1].Value = kinds[1]
	}
	return v.Ask("In words…", "W", fields, func(a *game.Args) game.Command {
		return describe{new(a.Text("Action")), new(a.Choose("It is", "kind of action", kinds) == kinds[1])}
	})
}

func (h *hand) skillOffer(v *game.Viewer) view.Offer {
	c := v.Who(h.Who)
	offer := view.Menu(cmp.Or(h.Skill, "Skill…"), "K", func() []view.Offer {
		return append(view.Each(statsOf(c).Skills, func(k Skill) view.Offer {
			return v.Offer(k.Name, "", useSkill{h.Who, k.Name}).Hinted(fmt.Sprintf("%+d", k.modifier().Points)).Ticked(k.Name == h.Skill)
		}), v.Offer("No skill", "", useSkill{who: h.Who}).Ticked(h.Skill == ""))
	})
	if len(statsOf(c).Skills) == 0 {
		offer.Why = errors.New(c.Title() + " has no skill")
	}
	return offer
}

// moveMenu lists the side's special moves, plain or Enhanced.
func (h *hand) moveMenu(v *game.Viewer, label, key string, enhanced bool) view.Offer {
	c := v.Who(h.Who)
	offer := view.Menu(label, key, func() []view.Offer {
		offers := view.Each(statsOf(c).Moves, func(m Move) view.Offer {
			offer := v.Offer(m.Name, "", useMove{h.Who, m.Name, enhanced}).Ticked(m.Name == h.Move)
			if enhanced {
				offer.Hint = fmt.Sprintf("%+d damage", m.extraDamage(houseOf(v.State)))
			}
			return offer
		})
		if enhanced {
			return offers
		}
		return append(offers, v.Offer("No special move", "", useMove{who: h.Who}).Ticked(h.Move == ""))
	})
	if len(statsOf(c).Moves) == 0 {
		offer.Why = errors.New(c.Title() + " has no special move")
	}
	return offer
}

func (h *hand) moveOffer(v *game.Viewer) view.Offer {
	return h.moveMenu(v, cmp.Or(h.Move, "Special move…"), "S", false)
}

// meterOffers are the three meter moves. While no special move is chosen, an Enhanced that could be paid for asks for one.
func (h *hand) meterOffers(v *game.Viewer) []view.Offer {
	offers := meter.MoveOffers(v, &h.Action)
	moves, enhanced := statsOf(v.Who(h.Who)).Moves, offers[0]
	if len(moves) > 0 && h.Move == "" && !enhanced.Tick && (useMove{h.Who, moves[0].Name, true}).Check(v.State) == nil {
		offers[0] = h.moveMenu(v, enhanced.Label+"…", enhanced.Key, true).Hinted(enhanced.Hint)
	}
	return offers
}
