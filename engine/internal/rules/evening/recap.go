package evening

import (
	"cmp"
	"fmt"
	"slices"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// chapter is a part of a recap, in plain text.
type chapter struct {
	title string
	lines []string
}

// fought is a fight, as far as it belongs to tonight.
type fought struct {
	game.Record
	number int
	over   bool
	told   bool // it ended on an earlier evening, and only its spoils are tonight's
}

func tonightsFights(s *game.State) (fights []fought) {
	tonight := s.EveningNumber()
	isOlder := func(f game.Fact) bool { return f.Evening != tonight }
	add := func(record game.Record, number int, over bool) {
		record.Facts = slices.DeleteFunc(slices.Clone(record.Facts), isOlder)
		told := over && record.Evening != tonight
		if !told || len(record.Facts) > 0 {
			fights = append(fights, fought{Record: record, number: number, over: over, told: told})
		}
	}
	for at, record := range s.Past {
		add(record, at+1, true)
	}
	if s.Fight.Phase != view.Setup {
		add(s.Record(), len(s.Past)+1, s.Fight.Phase == view.Over)
	}
	return fights
}

// recap tells the present evening.
func (t teller) recap(s *game.State) []chapter {
	var chapters []chapter
	var others []game.Fact
	fights := tonightsFights(s)
	for _, fight := range fights {
		if fight.told {
			others = append(others, fight.Facts...)
		} else if len(t.knownFighters(fight.Fighters)) > 0 {
			lines := t.account(fight.Record, fight.over, fight.Facts)
			chapters = append(chapters, chapter{title: t.fightTitle(fight), lines: lines})
		}
	}
	others = t.knownFacts(append(others, s.Tonight.Facts...))
	chapters = append(chapters,
		chapter{title: "Between fights", lines: sentences(others)},
		chapter{title: "New faces", lines: view.Each(t.newFaces(s, fights), face.String)},
		chapter{title: "Clocks", lines: t.clocks(s)},
		chapter{title: "Notes", lines: notes(others)})
	return slices.DeleteFunc(chapters, func(c chapter) bool { return len(c.lines) == 0 })
}

// fightTitle does not give players the name of a fight, which they never see.
func (t teller) fightTitle(fight fought) string {
	if !t.players {
		return game.FightName(fight.Name, fight.number-1)
	}
	title := "A " + (&game.Fight{Kind: fight.Kind}).Noun()
	ofTheParty := func(f game.Fighter) bool { return f.Side == view.Party }
	if others := slices.DeleteFunc(t.knownFighters(fight.Fighters), ofTheParty); len(others) > 0 {
		title += " with " + namesOf(others)
	}
	return title
}

// face is someone who was met.
type face struct {
	game.Person
	trade string
}

func (f face) String() string {
	if f.trade == "" {
		return f.Name
	}
	return f.Name + ", " + f.trade
}

// key is what someone is remembered by. It is their public name, or a recap would betray who is behind a new one.
func (f face) key() string { return phrase.Fold(cmp.Or(f.PublicName, f.Name)) }

// faces lists those with a name of their own who were at the table tonight.
func (t teller) faces(s *game.State, fights []fought) (all []face) {
	add := func(p game.Person, trade string) {
		p, known := t.known(p)
		if !known || p.Number > 0 || p.Nameless && trade == "" {
			return
		}
		if t.players { // who know only what the GM has told them
			trade = ""
		}
		met := face{Person: p, trade: trade}
		if at := slices.IndexFunc(all, func(f face) bool { return f.Name == met.Name }); at >= 0 {
			all[at].trade = cmp.Or(all[at].trade, trade)
		} else {
			all = append(all, met)
		}
	}
	facts := slices.Clone(s.Tonight.Facts)
	for _, fight := range fights {
		facts = append(facts, fight.Facts...)
		for _, f := range fight.Fighters {
			add(f.Person, "")
		}
	}
	for _, fact := range facts {
		if fact.Kind == game.Met {
			add(fact.Who, fact.What)
		}
	}
	for _, c := range s.Fight.Combatants {
		if c.Recurring {
			add(s.PersonOf(c), "")
		}
	}
	return all
}

// newFaces leaves out the party, who are always there.
func (t teller) newFaces(s *game.State, fights []fought) []face {
	return slices.DeleteFunc(t.faces(s, fights), func(f face) bool {
		return slices.Contains(s.Met, f.key()) || f.Side == view.Party && len(s.Evenings) == 0 && f.trade == ""
	})
}

func (t teller) clocks(s *game.State) (lines []string) {
	for _, c := range slices.Concat(s.Clocks, s.Tonight.Clocks) {
		if c.Filled == c.Was || t.players && !c.Public {
			continue
		}
		line := fmt.Sprintf("%s: %d of %d", c.Name, c.Filled, c.Segments)
		if c.Filled == c.Segments {
			line = c.Name + ": the clock is full"
		}
		switch {
		case t.players: // it may have been secret then
		case c.Filled > c.Was:
			line += fmt.Sprint(", up from ", c.Was)
		default:
			line += fmt.Sprint(", down from ", c.Was)
		}
		if !c.Public {
			line += " (secret)"
		}
		lines = append(lines, line+".")
	}
	return lines
}

func notes(facts []game.Fact) (lines []string) {
	for _, fact := range facts {
		if fact.Kind == game.Noted {
			lines = append(lines, fact.What)
		}
	}
	return lines
}
