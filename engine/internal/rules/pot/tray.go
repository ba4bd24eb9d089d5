package pot

import (
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// StakingTray is the tray of the pot's home system before the fight.
func (p *Pot) StakingTray(v *game.Viewer) view.Tray {
	l := p.ledgerOf(v)
	outsiders := l.outsiders()
	short := game.Those(outsiders, func(c *game.Combatant) bool { return l.seats[c.ID] != nil })
	unseated := game.Those(outsiders, func(c *game.Combatant) bool { return l.seats[c.ID] == nil })

	tray := view.Tray{Title: "Staking", Rule: stakingTitle}
	for _, c := range short {
		say(&tray, "%s is %d short, and must stake more, stake their Life or fold.", nameOf(v, c), l.short(c))
	}
	if len(l.seated) > 0 && len(unseated) > 0 {
		say(&tray, "Not in yet: %s. They can stake now, or match the bid later.", v.Names(unseated))
	}
	if oneSided(v.Standing()) {
		say(&tray, "Everyone here is on one side. Press A to add an opponent.")
	}
	if len(outsiders) == 0 {
		p.suggestStarting(v, &tray)
	} else {
		p.suggestStaking(v, &tray, slices.Concat(short, unseated))
	}
	return tray
}

func say(tray *view.Tray, format string, args ...any) {
	tray.Lines = append(tray.Lines, fmt.Sprintf(format, args...))
}

// nameOf names a combatant who is in sight, and spares the search that naming them by id takes.
func nameOf(v *game.Viewer, c *game.Combatant) string { return v.Names([]*game.Combatant{c}) }

func startOffer(v *game.Viewer) view.Offer {
	return game.StartButton.Holds(v.Offer("Start the "+v.Fight.ShortNoun(), "G", game.Start{}))
}

// toStake shows the GM what everyone could stake. Those who cover the bid stay, so that no row moves. next may be nil.
func (p *Pot) toStake(v *game.Viewer, next *game.Combatant) view.Panel {
	l := p.ledgerOf(v)
	return holdings(v, v.Standing(), func(c *game.Combatant) view.Holding {
		var card view.Card
		p.Card(v, c, &card)
		holding := view.Holding{Face: v.Face(c), Waited: c == next, Chips: card.Chips, Places: chipPlaces(c)}
		if l.seats[c.ID] != nil {
			holding.Status = l.standing(c)
		}
		return holding
	})
}

func chipPlaces(c *game.Combatant) []view.Chip {
	places := view.Each(c.Focuses, func(f game.Focus) view.Chip { return view.Chip{Name: f.Name, Level: f.Level} })
	if hasLife(c) {
		places = append(places, view.Chip{Name: Life})
	}
	return places
}

// holdings is a figure for the GM alone.
func holdings(v *game.Viewer, all []*game.Combatant, of func(*game.Combatant) view.Holding) view.Panel {
	if v.Players {
		return nil
	}
	return view.Holdings(view.Each(all, of))
}

func (p *Pot) suggestStarting(v *game.Viewer, tray *view.Tray) {
	start := startOffer(v)
	tray.Primary, tray.Figure = &start, p.toStake(v, nil)
	if start.Why != nil {
		tray.Prompt = "The fight cannot start yet"
		say(tray, "%s.", view.Capital(start.Why.Error()))
		return
	}
	tray.Prompt = "Everyone covers the bid"
	if openers := p.ledgerOf(v).openers(); len(openers) == 2 {
		say(tray, "%s starts the fight, and drags %s in.", v.Name(openers[0]), v.Name(openers[1]))
	}
}

// suggestStaking asks the first of those who are waited for, unless the turn marker is on another of them.
func (p *Pot) suggestStaking(v *game.Viewer, tray *view.Tray, waitedFor []*game.Combatant) {
	next := waitedFor[0]
	if slices.Contains(waitedFor, v.Active()) {
		next = v.Active()
	}
	say(tray, "Drag a Focus from a card into the pot, or click it. The highest total staked is the bid.")
	tray.Prompt = "Waiting for " + nameOf(v, next) + " to stake"
	tray.Hint = "Click a Focus, or drag it into the pot"
	stake := view.Menu("Stake for "+nameOf(v, next)+"…", "", func() []view.Offer { return p.stakeOffers(v, next) })
	tray.Primary, tray.Figure = &stake, p.toStake(v, next)
	tray.Offers = []view.Offer{startOffer(v)}
}

// SpoilsTray is the tray of the pot's home system after the fight.
func (p *Pot) SpoilsTray(v *game.Viewer) view.Tray {
	tray := view.Tray{Title: "The spoils", Rule: spoilsTitle, Prompt: "Ready for the next fight"}
	if left := v.Names(p.Fighters(v)); left != "" {
		say(&tray, "Still standing: %s.", left)
	}
	rich := game.Those(v.Fight.Combatants, func(c *game.Combatant) bool { return c.XP > 0 && v.Knows(c) })
	if len(rich) > 0 {
		tray.Prompt = "Spend XP, then start the next fight"
		purses := view.Each(rich, func(c *game.Combatant) string { return nameOf(v, c) + " " + xpOf(c) })
		say(&tray, "To spend now or keep: %s.", strings.Join(purses, ", "))
	}
	if divide := p.divideOffer(v, ""); divide.Why == nil {
		tray.Prompt, tray.Primary = "Those who remain divide the pot", &divide
		say(&tray, "The pot holds %d XP, for %s.", p.Spoils, v.Names(p.ledgerOf(v).sharers()))
	}
	tray.Figure = p.purses(v)
	if fixed := fixedNames(v.State); len(fixed) > 0 {
		say(&tray, "Fixed for good: %s.", strings.Join(fixed, "; "))
	}
	return tray
}

// purses shows the XP of the party, and then of the others who still stand or have some. A click spends it.
func (p *Pot) purses(v *game.Viewer) view.Panel {
	party := game.Those(v.Fight.Combatants, func(c *game.Combatant) bool { return c.Side == view.Party })
	others := game.Those(v.Fight.Combatants, func(c *game.Combatant) bool {
		return c.Side != view.Party && (c.Out == "" || c.XP > 0)
	})
	return holdings(v, slices.Concat(party, others), func(c *game.Combatant) view.Holding {
		purse := view.Holding{Face: v.Face(c), Status: xpOf(c), Waited: c.XP > 0}
		if c.XP > 0 {
			purse.Take = new(p.spendOwnOffer(v, c, ""))
		}
		return purse
	})
}
