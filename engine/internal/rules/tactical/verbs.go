package tactical

import (
	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

var verbs = []game.Verb{
	{Usage: "sneak WHO [off]", Help: "Someone, or a whole side, hides before the fight.", Read: readStance(hiding)},
	{Usage: "guard WHO [off]", Help: "They are on guard, and will roll Wariness.", Read: readStance(onGuard)},
	{Usage: "hurry WHO [off]", Help: "They come faster than half speed.", Read: readStance(hurrying)},
	{Usage: "scout [secretly]", Help: "Set Wariness against Stealth.", Read: readScout},
	{Usage: "aware WHO", Help: "Someone, or a whole side, learns of the fight.", Read: readAware},
	{Usage: "unaware WHO", Help: "They do not know of the fight.", Read: readUnaware},
	{Usage: "ambush [by SIDE]", Help: "Start the fight with the side that is aware going first.", Read: readAmbush},
	{
		Usage: "declare [an] ambush by SIDE",
		Help:  "Start the fight with one side going first, and all others unaware.",
		Read:  readDeclareAmbush,
	},
	{Usage: "initiative WHO N", Help: "Take someone's initiative as it is called out.", Read: readCallOut},
	{
		Usage: "attack TARGET [by WHO] [with WEAPON]",
		Help:  "Attack, with the likeliest weapon unless one is named.",
		Read:  readAttack,
	},
	{Usage: "enough", Help: "Let the attack in play be the last of its row.", Read: game.Plain(endRow{})},
	{Usage: "use WEAPON", Help: "Change the attacker's weapon before the roll.", Read: readWield},
	{Usage: "skill SKILL [by WHO]", Help: "Attack or defend with another skill than the usual one.", Read: readRely},
	{Usage: "deflect", Help: "Defend with Armor.", Read: game.Plain(defend{how: deflect})},
	{Usage: "parry [with WEAPON]", Help: "Defend with a weapon's skill.", Read: readParry},
	{Usage: "dodge", Help: "Defend with Dodge.", Read: game.Plain(defend{how: dodge})},
	{Usage: "take [the] [hit|it]", Help: "Take the hit, at no cost in AP.", Read: game.Plain(defend{how: takeHit})},
	{Usage: "winner WHO [by N degrees|degree]", Help: "Settle the challenge with no more dice.", Read: readWinner},
	{Usage: "tie", Help: "Settle the challenge as a tie.", Read: game.Plain(declareWinner{})},
	{Usage: "manoeuvre NAME", Help: "Use a manoeuvre that was earned. Cancel uses none.", Read: readManoeuvre},
	{Usage: "maneuver NAME", Help: "The same.", Read: readManoeuvre},
	{
		Usage: "ready [WEAPON] [by WHO]",
		Help:  "Draw, load, recover or retrieve a weapon, or set a polearm.",
		Read:  readReady,
	},
	{Usage: "aim [WEAPON] [for N ap] [by WHO]", Help: "Put AP into aiming.", Read: readAim},
	{
		Usage: "weapon WHO WEAPON is ready|stowed|unloaded|dropped",
		Help:  "Say what state a weapon is in, at no cost.",
		Read:  readHandle,
	},
	{
		Usage: "cast SPELL [at TARGET] [by WHO]",
		Also:  []phrase.Pattern{"cast SPELL on TARGET [by WHO]"},
		Help:  "Start a spell. One that covers a zone is cast at the zone.",
		Read:  readCast,
	},
	{Usage: "target WHO [off]", Help: "Add a target to an area effect, or leave one out.", Read: readInclude},
	{
		Usage: "let WHO deflect|parry|dodge",
		Also:  []phrase.Pattern{"let WHO take [the] hit|it"},
		Help:  "Choose a target's defence before an area effect is rolled. They can also take the hit.",
		Read:  readDefendInBlast,
	},
	{
		Usage: "do DEED taking TIME [by WHO] [provoking]",
		Also:  []phrase.Pattern{"do DEED by WHO taking TIME [provoking]"},
		Help:  "Any other action. It takes free, 2 AP, d4 AP or 3 rounds.",
		Read:  readAct,
	},
	{Usage: "stop [WHO]", Help: "Abandon a spell or another long action.", Read: readStop},
	{
		Usage: "save WHO at N [on DIE1] [against DANGER]",
		Help:  "Call for a save: one die, at or under a number.",
		Read:  readSave,
	},
	{Usage: "try SKILL [against N] [by WHO]", Help: "Call for a challenge of one skill.", Read: readChallenge},
	{Usage: "pass", Help: "A save, check or challenge succeeds with no roll.", Read: game.Plain(verdict{true})},
	{Usage: "fail", Help: "It fails with no roll.", Read: game.Plain(verdict{false})},
	{Usage: "blow WHO [for REASON]", Help: "Deal a blow to someone's morale.", Read: readBlow},
	{Usage: "blows", Help: "Deal every blow to morale that is suggested.", Read: readBlows},
	{Usage: "rest WHO", Help: "Someone, or a whole side, gets back all HP and loses all strain.", Read: readRest},
	{Usage: "setting morale on|off", Help: "Choose whether the Stability meter is kept.", Read: readUseMorale},
}

func readStance(how stance) func(*game.Args) game.Command {
	return func(a *game.Args) game.Command { return takeStance{who: readGroup(a), how: how, on: !a.Has("off")} }
}

func readScout(a *game.Args) game.Command { return scout{secretly: a.Has("secretly")} }

func readAware(a *game.Args) game.Command { return alert{who: readGroup(a), aware: true} }

func readUnaware(a *game.Args) game.Command { return alert{who: readGroup(a), aware: false} }

func readAmbush(a *game.Args) game.Command {
	if sides := awareSides(a.State); !a.Has("SIDE") && len(sides) > 0 {
		return ambush{sides[0]}
	}
	names := view.Each(a.View(false).Sides(), func(s view.Side) string { return string(s) })
	return ambush{view.Side(a.Choose("SIDE", "side", names))}
}

func readDeclareAmbush(a *game.Args) game.Command {
	names := view.Each(a.View(false).Sides(), func(s view.Side) string { return string(s) })
	a.Suggest("SIDE", func() []string { return names })
	return declareAmbush{side: view.Side(names[a.PickCalled(string(a.SideMeant(a.Words("SIDE"))), "side", names)])}
}

func readCallOut(a *game.Args) game.Command {
	return callOut{who: a.Combatant("WHO"), total: a.Int("N")}
}

func readAttack(a *game.Args) game.Command {
	if !a.Has("WEAPON") {
		return attack{target: a.Combatant("TARGET"), by: a.Actor("WHO")}
	}
	cmd := attack{by: a.Actor("WHO")}
	cmd.weapon = readWeapon(a, cmd.by, nil)
	if a.Failed() {
		return nil
	}
	covers := weaponOf(a.State, a.Who(cmd.by), cmd.weapon).Covers
	var spread Spread
	cmd.target, spread = readTarget(a, covers)
	if covers == "" {
		return cmd
	}
	return sweep{attack: cmd, spread: spread}
}

func readWield(a *game.Args) game.Command {
	return wield{readWeapon(a, readExchange(a).Attack.Who, nil)}
}

func readRely(a *game.Args) game.Command {
	cmd := rely{who: a.Combatant("WHO")}
	if h, err := cmd.hand(a.State); err == nil {
		cmd.skill = readSkill(a, h.Who, "SKILL")
	}
	return cmd
}

func readParry(a *game.Args) game.Command {
	return defend{how: parry, weapon: readWeapon(a, readExchange(a).Defence.Who, nil)}
}

func readWinner(a *game.Args) game.Command {
	return declareWinner{who: a.Combatant("WHO"), degrees: a.IntOr("N", 0)}
}

func readManoeuvre(a *game.Args) game.Command {
	o, ok := game.Top[*opening](a.State)
	if !ok {
		a.Check(errNoOpening)
		return nil
	}
	names := view.Each(o.Earned, func(m Manoeuvre) string { return m.Name })
	return manoeuvre{a.Choose("NAME", "earned manoeuvre", names)}
}

func readReady(a *game.Args) game.Command {
	who := a.Actor("WHO")
	return ready{who: who, weapon: readWeapon(a, who, needsReadying)}
}

func readAim(a *game.Args) game.Command {
	who := a.Actor("WHO")
	weapon := readWeapon(a, who, func(w Weapon, _ readiness) bool { return w.shoots() })
	return takeAim{who: who, weapon: weapon, ap: a.IntOr("N", 0)}
}

func readHandle(a *game.Args) game.Command {
	who, state := a.Combatant("WHO"), readiness(a.Text("ready"))
	if a.Says("ready", "ready") {
		state = inHand
	}
	return handle{who: who, weapon: readWeapon(a, who, nil), state: state}
}

func readCast(a *game.Args) game.Command {
	c := a.Who(a.Actor("WHO"))
	if c == nil {
		return nil
	}
	names := view.Each(statsOf(c).Spells, func(p Spell) string { return p.Name })
	spell := a.Choose("SPELL", "spell of "+c.Title(), names)
	covers := statsOf(c).spell(spell).Covers
	target, spread := readTarget(a, covers)
	return cast{who: c.ID, target: target, spell: spell, spread: spread, covers: covers != ""}
}

func readAct(a *game.Args) game.Command {
	return act{who: a.Actor("WHO"), deed: a.Text("DEED"), time: readTime(a, "TIME"), provokes: a.Has("provoking")}
}

func readStop(a *game.Args) game.Command { return stop{a.Actor("WHO")} }

func readSave(a *game.Args) game.Command {
	return callSave{who: a.Combatant("WHO"), number: a.Int("N"), die: readDie(a, "DIE1"), about: a.Text("DANGER")}
}

func readChallenge(a *game.Args) game.Command {
	who := a.Actor("WHO")
	return callChallenge{who: who, skill: readSkill(a, who, "SKILL"), number: a.IntOr("N", 0)}
}

func readBlow(a *game.Args) game.Command {
	return shake{[]blow{{Who: a.Combatant("WHO"), Reason: a.Text("REASON")}}}
}

func readBlows(a *game.Args) game.Command { return shake{rulesOf(a.State).Suggested} }

func readRest(a *game.Args) game.Command { return rest{readSide(a, a.Fight.Combatants)} }

func readUseMorale(a *game.Args) game.Command { return useMorale{on: a.Says("on", "on")} }
