package freeform

import (
	"cmp"
	"errors"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/view"
)

var verbs = []game.Verb{
	{
		Usage: "attack TARGET [with NAME] [by ATTACKER]",
		Help:  "Attack with a named roll, or with the best one that deals damage.",
		Read:  readAttack,
	},
	{
		Usage: "roll NAME [against TARGET] [by WHO]",
		Help:  "Make a named roll, as in roll perception by torvald.",
		Read:  readAttempt,
	},
	{Usage: "hit", Help: "Say that the roll in play hits.", Read: game.Plain(judge{verdict: hit})},
	{Usage: "miss", Help: "Say that it misses.", Read: game.Plain(judge{verdict: miss})},
	{
		Usage: "with advantage|disadvantage|neither",
		Help:  "Throw the d20 in play twice, for the better or the worse face.",
		Read:  func(a *game.Args) game.Command { return throwWith{how: said(a, "advantage", throwings)} },
	},
	{
		Usage: "damage whole|half|double|none",
		Help:  "Say how much of the damage counts, before it is rolled or just after.",
		Read:  readRescale,
	},
	{Usage: "take out", Help: "Take out all whose vital track is at its end.", Read: game.Plain(takeOut{})},
	{
		Usage: "stay WHO",
		Help:  "Keep someone in the fight at the end of their vital track.",
		Read:  game.ForWho(func(who view.ID) stayIn { return stayIn{who: who} }),
	},
	{
		Usage: "initiative [of] WHO [is] N",
		Help:  "Give someone's initiative as it is called out, or change it.",
		Read:  func(a *game.Args) game.Command { return callOut{who: a.Combatant("WHO"), total: a.Int("N")} },
	},
	{
		Usage: "next is WHO",
		Also:  []phrase.Pattern{"next WHO"},
		Help:  "Give the turn to someone who has yet to act.",
		Read:  game.ForWho(func(who view.ID) game.HandTo { return game.HandTo{Who: who} }),
	},
	{
		Usage: "turns initiative|sides|chosen|none",
		Help:  "Choose the campaign's turn order.",
		Read:  readOrder,
	},
	{Usage: "preset NAME", Help: "Set the campaign up for a kind of game.", Read: prep.ReadPreset},
	{
		Usage: "give WHO track NAME N [up] [refills rest|fight|turn|never]",
		Help:  "Add a track, or change one: give torvald track Rage 3 refills fight.",
		Read:  readTrack,
	},
	{
		Usage: "give WHO value NAME is TEXT",
		Also:  []phrase.Pattern{"give WHO value NAME N"},
		Help:  "Add a value, or change one: give all goblins value AC is 15.",
		Read:  readValue,
	},
	{
		Usage: "give WHO roll NAME is DICE [against VALUE] [damage DAMAGE] [ranged]",
		Also:  []phrase.Pattern{"give WHO roll NAME is damage DAMAGE [ranged]"},
		Help:  "Add a roll, or change one: give thorin roll Axe is d20+5 against AC damage d12+3.",
		Read:  readNewRoll,
	},
	{Usage: "erase NAME from WHO", Help: "Remove a track, a value or a roll.", Read: readErase},
	{Usage: "rest", Help: "The party rests, between fights.", Read: game.Plain(prep.RestParty())},
}

func pickRoll(a *game.Args, c *game.Combatant) string {
	return a.Choose("NAME", "roll of "+c.Title(), view.Each(statsOf(c).Rolls, Roll.name))
}

func readAttack(a *game.Args) game.Command {
	target, by := a.Who(a.Combatant("TARGET")), a.Who(a.Actor("ATTACKER"))
	if by == nil || target == nil {
		return nil
	}
	if a.Has("NAME") {
		return attempt{by: by.ID, target: target.ID, roll: pickRoll(a, by)}
	}
	attack, found := likeliest(a.State, by, target)
	if !found {
		a.Check(errors.New(by.Title() + " has no roll with damage: add one on their card, or hurt the target instead"))
	}
	return attack
}

// readAttempt leaves dice to the roll on the side.
func readAttempt(a *game.Args) game.Command {
	if words := a.Words("NAME"); dice.Begins(words) && !a.Quoted("NAME") {
		_, err := dice.Parse(words)
		if err == nil {
			err = errors.New("dice alone are rolled on the side, with no target: add them as a roll on the card")
		}
		a.Check(err)
		return nil
	}
	by := a.Who(a.Actor("WHO"))
	if by == nil {
		return nil
	}
	return attempt{by: by.ID, roll: pickRoll(a, by), target: a.Combatant("TARGET")}
}

// said returns which of a slot's fixed words was typed, or nothing if the slot was left out.
func said[T ~string](a *game.Args, slot string, words []T) T {
	for _, word := range words {
		if a.Says(slot, string(word)) {
			return word
		}
	}
	return ""
}

func readRescale(a *game.Args) game.Command { return rescale{to: said(a, "whole", scales)} }

func readOrder(a *game.Args) game.Command { return setOrder{to: said(a, "initiative", orders)} }

func readTrack(a *game.Args) game.Command {
	who := a.Combatant("WHO")
	track := Track{Name: newName(a.Text("NAME")), Max: a.Int("N")}
	track.Refills = unlessUsual(said(a, "rest", refillings), atRest)
	if a.Has(up) {
		track.Counts = up
	}
	return putTrack{who: who, track: track}
}

func readValue(a *game.Args) game.Command {
	value := Value{Name: valueName(a.State, a.Text("NAME")), Value: game.Tidy(cmp.Or(a.Text("TEXT"), a.Words("N")))}
	return putValue{who: a.Combatant("WHO"), value: value}
}

func readNewRoll(a *game.Args) game.Command {
	who, roll := a.Combatant("WHO"), readRoll(a, "NAME")
	if a.Has("ranged") {
		roll.Range = game.Ranged
	}
	return putRoll{who: who, roll: roll}
}

func readErase(a *game.Args) game.Command {
	c := a.Who(a.Combatant("WHO"))
	if c == nil {
		return nil
	}
	all := erasable(c)
	at := a.Pick("NAME", "track, value or roll", view.Each(all, func(e erase) string { return e.name }))
	if a.Failed() || len(all) == 0 {
		return nil
	}
	return all[at]
}
