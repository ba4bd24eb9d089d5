package game

import (
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/view"
)

// Plain returns the reader of a verb that has no slots.
func Plain(cmd Command) func(*Args) Command { return func(*Args) Command { return cmd } }

// ForWho returns the reader of a verb whose only slot is WHO.
func ForWho[C Command](build func(view.ID) C) func(*Args) Command {
	return func(a *Args) Command { return build(a.Combatant("WHO")) }
}

var commonVerbs = []Verb{
	{"add [N] NAME [as SIDE] [hidden]", "Bring copies of a stat block, or one of the cast, to the table.", func(a *Args) Command {
		a.offer("NAME", func() []string { return view.Each(a.Candidates(), func(c Candidate) string { return c.Name }) })
		candidate, err := a.candidate(a.Text("NAME"))
		a.Fail(err)
		return Add{Candidate: candidate, Count: a.IntOr("N", 1), Side: view.Side(a.Text("SIDE")), Hidden: a.Has("hidden")}
	}},
	{"remove WHO", "Take someone off the table.", ForWho(func(id view.ID) remove { return remove{id} })},
	{"rename WHO to NAME", "Change a name.", func(a *Args) Command { return rename{who: a.Combatant("WHO"), name: a.Text("NAME")} }},
	{"alias WHO [as NAME]", "Set or clear the name that players see.", func(a *Args) Command {
		return rename{a.Combatant("WHO"), a.Text("NAME"), true}
	}},
	{"hide WHO", "Hide someone from players.", ForWho(func(id view.ID) hide { return hide{id, true} })},
	{"reveal WHO", "Show someone to players.", ForWho(func(id view.ID) hide { return hide{id, false} })},
	{"side WHO to SIDE", "Change sides: party, foes or any other name.", func(a *Args) Command {
		return changeSide{a.Combatant("WHO"), a.Text("SIDE")}
	}},
	{"order WHO to N", "Move someone to a place in the turn order.", func(a *Args) Command { return Reorder{a.Combatant("WHO"), a.Int("N")} }},
	{"keep WHO", "Keep someone in the cast after this fight.", ForWho(func(id view.ID) recur { return recur{id, true} })},
	{"forget WHO", "Do not keep someone after this fight.", ForWho(func(id view.ID) recur { return recur{id, false} })},
	{"notes WHO [are TEXT]", "Set or clear the GM's notes on someone.", func(a *Args) Command {
		return annotate{a.Combatant("WHO"), a.Text("TEXT")}
	}},
	{"hurt WHO by N [TRACK]", "Take points off a pool or track, past any armour.", func(a *Args) Command {
		return readHurt(a, a.Combatant("WHO"), "N", "TRACK", false)
	}},
	{"heal WHO by N [TRACK]", "Give points back.", func(a *Args) Command { return readHurt(a, a.Combatant("WHO"), "N", "TRACK", true) }},
	{"set WHO VALUE to N", "Set any number on a card.", func(a *Args) Command {
		c := a.Who(a.Combatant("WHO"))
		if c == nil {
			return nil
		}
		return Set{c.ID, a.Choose("VALUE", "value", view.Each(a.values(c), valueName)), a.Int("N")}
	}},
	{"make WHO NAME [N] [step|steps] [for M rounds|round] [until start|end of TURN]",
		"Give a condition: make vey dazzled -1 for 2 rounds, or until end of kaede.", readAfflict},
	{"cure WHO [of] NAME", "End a condition.", readCure},
	{"out WHO", "Put someone out of the fight.", ForWho(func(id view.ID) Leave { return Leave{id, Beaten} })},
	{"flee WHO", "Someone flees.", ForWho(func(id view.ID) Leave { return Leave{id, Fled} })},
	{"surrender WHO", "Someone surrenders.", ForWho(func(id view.ID) Leave { return Leave{id, Surrendered} })},
	{"revive WHO", "Bring back someone who is out or dead.", ForWho(func(id view.ID) revive { return revive{id} })},
	{"start", "Start the fight.", Plain(Start{})},
	{"next", "Go to the next turn.", func(a *Args) Command { return newNext(a.State) }},
	{"roll [DICE]", "Have the app make the roll that is waited for. With dice, such as 2d6+1, roll on the side.", func(a *Args) Command {
		if a.Has("DICE") {
			return sideRoll{a.Dice("DICE")}
		}
		return newAnswer(a.State)
	}},
	{"dice FACES", "Answer the roll that is waited for with real dice.", func(a *Args) Command {
		cmd := newAnswer(a.State)
		cmd.faces = new(a.Text("FACES"))
		return cmd
	}},
	{"total N", "Answer a roll whose faces do not matter with its total, bonuses included.", func(a *Args) Command {
		cmd := newAnswer(a.State)
		cmd.total = new(a.Int("N"))
		return cmd
	}},
	{"modifier N [step|steps] [on WHO] [for REASON]", "Modify the coming roll. 0 takes that reason's modifier away.", func(a *Args) Command {
		m := modify{a.Combatant("WHO"), Modifier{Name: a.Text("REASON"), Points: a.Int("N")}}
		if a.Has("step") {
			m.Points, m.Steps = 0, m.Points
		}
		return m
	}},
	{"cancel", "Call off what the tray is waiting for.", Plain(cancel{})},
	{"note TEXT", "Write a line in the log, for the GM alone.", func(a *Args) Command { return note{a.Text("TEXT")} }},
	{"struggle [of KIND]", "Label the fight as a struggle of words, wits or anything else.", func(a *Args) Command {
		return label{a.Text("KIND"), true}
	}},
	{"title NAME", "Name the fight.", func(a *Args) Command { return label{text: a.Text("NAME")} }},
	{"campaign NAME", "Name the campaign.", func(a *Args) Command { return nameCampaign{a.Text("NAME")} }},
	{"aid AID on|off", "Switch an aid on or off.", readSwitchAid},
	{"screen numbers exact|words|none", "Say how players see foes' pools and tracks.", func(a *Args) Command { return a.Screen.withFoes(a.Text("exact")) }},
	{"screen reveals on|off", "Say whether the hidden appear with their first action.", func(a *Args) Command {
		return a.Screen.withReveal(a.Says("on", "on"))
	}},
	{"screen on|off", "Show the player screen, or blank it.", func(a *Args) Command { return a.Screen.withBlank(a.Says("on", "off")) }},
	{"end [fight]", "End the fight.", Plain(End{})},
	{"new fight [in SYSTEM] [called NAME]", "Clear the table for the next fight.", func(a *Args) Command {
		system := a.System()
		if a.Has("SYSTEM") {
			var err error
			system, err = a.World.System(a.Text("SYSTEM"))
			a.Fail(err)
		}
		return nextFight{system, a.Text("NAME")}
	}},
}

// System finds a system by its id, or by a part of its name.
func (w *World) System(query string) (*System, error) {
	for _, system := range w.Systems {
		if strings.EqualFold(system.ID, query) {
			return system, nil
		}
	}
	at, err := phrase.Pick("system", query, view.Each(w.Systems, func(s *System) string { return s.ID + " (" + s.Name + ")" }))
	if err != nil {
		return nil, err
	}
	return w.Systems[at], nil
}
