package prep

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Ranks lists how strong a quick NPC can be. Each is the name of a starter of every system.
func Ranks() []string { return []string{"weak", UsualRank, "strong", "boss"} }

const (
	// UsualRank is how strong someone is unless the GM says otherwise.
	UsualRank = "average"
	// Blank is the rank of a stat block with only what its system cannot do without.
	Blank = "blank"
)

// Quick returns a stat block of a rank, ready to play.
func Quick(starters []*game.Character, system *game.System, name, rank string) (*game.Character, error) {
	for _, starter := range starters {
		if starter.System() == system && phrase.Same(starter.Name, rank) {
			block := game.Copy(starter)
			block.Name = game.Tidy(name)
			return block, game.CheckName("stat block", name)
		}
	}
	return nil, fmt.Errorf("%s has no ready-made %s character: duplicate a stat block instead", system.Name, rank)
}

// QuickOffer offers to make up someone and add them as how says.
func QuickOffer(v *game.Viewer, name string, how game.Add) view.Offer {
	nameLabel := "Name"
	if v.World.WholeNPCs {
		nameLabel = "Name, or none to have one drawn"
	}
	fields := []view.Field{
		{ID: "name", Label: nameLabel, Value: view.Capital(game.Tidy(name)), Example: "Dock Thug"},
		{ID: "rank", Label: "How strong", Value: UsualRank, Choices: append(Ranks(), Things()...)},
	}
	offer := v.Ask("Quick NPC…", "", fields, func(a *game.Args) game.Command {
		return addQuick(a, "name", a.Text("rank"), how)
	})
	return offer.Hinted("make someone up")
}

var countFirst = regexp.MustCompile(`^\s*(\d{1,4})\s*[x×]?\s+(\S.*)$`)

// addQuick takes a number before the name for a count, unless the name is in quotes.
func addQuick(a *game.Args, slot, rank string, how game.Add) game.Command {
	name, quoted := phrase.Unquoted(a.Text(slot))
	if found := countFirst.FindStringSubmatch(name); found != nil && !quoted && !a.Quoted(slot) {
		how.Count, _ = strconv.Atoi(found[1]) // the pattern has only digits
		a.Check(game.Between("the count", how.Count, 1, game.MaxCombatants))
		name, _ = phrase.Unquoted(found[2])
	}
	if a.World.WholeNPCs {
		return addNPC{name: name, rank: rank, how: how}
	}
	block, err := quickFor(a.State, name, rank)
	a.Check(err)
	how.Candidate = game.Candidate{Character: block}
	how.Count = cmp.Or(how.Count, 1)
	return how
}

// quickFor is Quick in the system and the house rules of a fight.
func quickFor(s *game.State, name, rank string) (*game.Character, error) {
	block, err := Quick(s.World.Starters(), s.System(), name, rank)
	if err == nil {
		Fit(s, block)
	}
	return block, err
}

// Fit changes a copy of a starter to suit a campaign's house rules.
func Fit(s *game.State, starter *game.Character) {
	if stats, ok := starter.Stats.(game.Fitting); ok {
		stats.Fit(s.HouseFor(starter.System().ID))
	}
}
