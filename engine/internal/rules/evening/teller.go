package evening

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// teller puts fights and facts into sentences, for the GM or for the players. For players it first drops everyone
// whom they did not know of, and gives the rest their public names, so no sentence has a secret to tell.
type teller struct{ players bool }

// known returns someone as the listeners know them, and reports whether they do.
func (t teller) known(p game.Person) (game.Person, bool) {
	if !t.players {
		return p, p.ID != 0
	}
	if p.PublicName == "" {
		return game.Person{}, false
	}
	p.Name, p.Number = p.PublicName, p.PublicNumber
	return p, true
}

func (t teller) knownFighters(all []game.Fighter) (fighters []game.Fighter) {
	for _, f := range all {
		if person, known := t.known(f.Person); known {
			f.Person = person
			fighters = append(fighters, f)
		}
	}
	return fighters
}

func (t teller) knownFacts(all []game.Fact) (facts []game.Fact) {
	for _, fact := range all {
		who, known := t.known(fact.Who)
		by, byKnown := t.known(fact.By)
		if t.players && (!known || isKeptFromPlayers(fact, byKnown)) {
			continue
		}
		fact.Who, fact.By = who, by
		facts = append(facts, fact)
	}
	return facts
}

// isKeptFromPlayers keeps what others than the party gain, and a fate that is the doing of someone unseen.
func isKeptFromPlayers(fact game.Fact, byKnown bool) bool {
	switch fact.Kind {
	case game.LostFocus, game.CededFocus, game.BurnedFocus, game.Injured, game.Shamed, game.Met:
		return false
	case game.Killed, game.Spared:
		return !byKnown
	case game.WonFocus, game.RaisedFocus, game.FixedFocus, game.EarnedXP, game.Healed:
		return fact.Who.Side != view.Party
	}
	return true
}

// account tells a fight: how it ended, who fell, and then its facts.
func (t teller) account(record game.Record, over bool, facts []game.Fact) []string {
	fighters, facts := t.knownFighters(record.Fighters), t.knownFacts(facts)
	rounds := record.Rounds
	if t.players {
		rounds = record.SeenRounds
	}
	lines := []string{fmt.Sprintf("It was still going on in round %d.", max(1, rounds))}
	if over {
		lines = []string{fmt.Sprintf("%s after %s.", ending(fighters), english.Plural(max(1, rounds), "round", ""))}
	}
	party, others := bySide(fighters)
	lines = slices.Concat(lines, fates(party, facts), fates(others, facts))
	if left := standing(fighters); len(left) > 0 && !t.players {
		lines = append(lines, "Still standing: "+namesOf(left)+".")
	}
	return append(lines, sentences(facts)...)
}

// bySide keeps the party apart, so that no sentence runs a fallen hero together with the foes.
func bySide(fighters []game.Fighter) (party, others []game.Fighter) {
	for _, f := range fighters {
		if f.Side == view.Party {
			party = append(party, f)
		} else {
			others = append(others, f)
		}
	}
	return party, others
}

func standing(fighters []game.Fighter) []game.Fighter {
	return slices.DeleteFunc(slices.Clone(fighters), func(f game.Fighter) bool { return f.Out != "" || f.Dead })
}

func ending(fighters []game.Fighter) string {
	left := standing(fighters)
	if len(left) == 0 {
		return "Nobody was left standing"
	}
	side := left[0].Side
	opposed := func(f game.Fighter) bool { return f.Side != side }
	switch {
	case slices.ContainsFunc(left, opposed):
		return "It was broken off"
	case slices.ContainsFunc(fighters, opposed):
		return "The " + string(side) + " won"
	case len(left) == 1 && len(fighters) > 1:
		return left[0].Title() + " won"
	}
	return "It ended"
}

// waysOut words how a fighter who is still alive left the fight, in the order in which a recap tells it.
var waysOut = []struct {
	verb string
	outs []game.Out
}{
	{verb: "fell", outs: []game.Out{game.Beaten, game.Down}},
	{verb: "folded", outs: []game.Out{game.Folded}},
	{verb: "fled", outs: []game.Out{game.Fled}},
	{verb: "surrendered", outs: []game.Out{game.Surrendered}},
}

// fates tells who died, fell or gave up. It leaves out a death that a fact tells better.
func fates(fighters []game.Fighter, facts []game.Fact) (lines []string) {
	tell := func(verb string, befell func(game.Fighter) bool) {
		those := slices.DeleteFunc(slices.Clone(fighters), func(f game.Fighter) bool { return !befell(f) })
		if len(those) > 0 {
			lines = append(lines, namesOf(those)+" "+verb+".")
		}
	}
	tell("died", func(f game.Fighter) bool {
		tellsDeath := func(fact game.Fact) bool { return fact.Kind == game.Killed && fact.Who.ID == f.ID }
		return f.Dead && !slices.ContainsFunc(facts, tellsDeath)
	})
	for _, way := range waysOut {
		tell(way.verb, func(f game.Fighter) bool { return !f.Dead && slices.Contains(way.outs, f.Out) })
	}
	return lines
}

// namesOf gives "Wren and 5 Ford Robbers".
func namesOf(fighters []game.Fighter) string {
	counts := map[string]int{}
	for _, f := range fighters {
		counts[f.Name]++
	}
	var names []string
	for _, f := range fighters {
		if count := counts[f.Name]; count == 1 {
			names = append(names, f.Title())
		} else if count > 1 {
			names = append(names, fmt.Sprint(count, " ", phrase.Plural(strings.TrimPrefix(f.Name, "The "))))
		}
		delete(counts, f.Name)
	}
	return english.WordSeries(names, "and")
}

// sentences tells facts in their order, and last the XP, added up.
func sentences(facts []game.Fact) (lines []string) {
	var told []game.Fact // those of the last line
	for _, fact := range facts {
		switch line := sentence(fact); {
		case line == "":
		case len(told) > 0 && areOneLoss(told[0], fact):
			told = append(told, fact)
			lines[len(lines)-1] = lostFocuses(told...)
		default:
			told = []game.Fact{fact}
			lines = append(lines, line)
		}
	}
	if earned := earnings(facts); len(earned) > 0 {
		lines = append(lines, "XP earned: "+strings.Join(earned, ", ")+".")
	}
	return lines
}

// sentence is empty for the kinds of fact that are told together.
func sentence(fact game.Fact) string {
	who, by, what := fact.Who.Title(), fact.By.Title(), fact.What
	switch fact.Kind {
	case game.LostFocus:
		return lostFocuses(fact)
	case game.CededFocus:
		return fmt.Sprintf("%s ceded the Focus “%s”.", who, what)
	case game.BurnedFocus:
		return fmt.Sprintf("%s burned the Focus “%s”.", who, what)
	case game.WonFocus:
		return fmt.Sprintf("%s gained the Focus “%s”, at level %d.", who, what, fact.Amount)
	case game.RaisedFocus:
		return fmt.Sprintf("%s raised the Focus “%s” to level %d.", who, what, fact.Amount)
	case game.FixedFocus:
		return fmt.Sprintf("%s fixed “%s” for good.", who, what)
	case game.Injured:
		return fmt.Sprintf("%s was injured: %s", who, game.Sentenced(what))
	case game.Healed:
		return fmt.Sprintf("%s was healed: %s", who, game.Sentenced(what))
	case game.Killed:
		return quoting(fmt.Sprintf("%s killed %s.", by, who), what)
	case game.Spared:
		return quoting(fmt.Sprintf("%s spared %s.", by, who), what)
	case game.Shamed:
		return who + " declined a challenge, in shame."
	}
	return ""
}

func areOneLoss(a, b game.Fact) bool {
	return a.Kind == game.LostFocus && b.Kind == game.LostFocus && a.Who.ID == b.Who.ID && a.By.ID == b.By.ID
}

// lostFocuses tells of all that one character lost to one victor.
func lostFocuses(losses ...game.Fact) string {
	names := view.Each(losses, func(loss game.Fact) string { return "“" + loss.What + "”" })
	noun := english.PluralWord(len(names), "Focus", "Focuses")
	line := fmt.Sprintf("%s lost the %s %s", losses[0].Who.Title(), noun, english.WordSeries(names, "and"))
	if by := losses[0].By.Title(); by != "" {
		line += " to " + by
	}
	return line + "."
}

func quoting(sentence, words string) string {
	if words == "" {
		return sentence
	}
	return sentence + " “" + words + "”"
}

func earnings(facts []game.Fact) (earned []string) {
	sums := map[view.ID]int{}
	for _, fact := range facts {
		if fact.Kind == game.EarnedXP {
			sums[fact.Who.ID] += fact.Amount
		}
	}
	for _, fact := range facts {
		if xp := sums[fact.Who.ID]; fact.Kind == game.EarnedXP && xp > 0 {
			earned = append(earned, fmt.Sprint(xp, " for ", fact.Who.Title()))
			delete(sums, fact.Who.ID)
		}
	}
	return earned
}

// Summary tells a past fight to the GM. Of one from before fighters were remembered, it gives what was written then.
func Summary(record game.Record) []string {
	if len(record.Fighters) == 0 {
		return record.Outcome
	}
	return teller{}.account(record, true, record.Facts)
}
