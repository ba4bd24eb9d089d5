package tactical

import (
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// The buttons of a turn.
var (
	attackButton = game.TargetButton.Named("Attack…", "K")
	readyButton  = game.Button{ID: "ready or aim", Row: 2, Column: 2, Label: "Ready or aim…", Key: "R"}
	castButton   = game.Button{ID: "cast", Row: 2, Column: 3, Label: "Cast…", Key: "L"}
	otherButton  = game.Button{ID: "other action", Row: 1, Column: 1, Label: "Other…", Key: "O"}
	blowsButton  = game.Button{ID: "blows to morale", Row: 1, Column: 2, Label: "Blows to morale…", Key: "B"}
)

// The buttons of an exchange.
var (
	defenceButtons = map[defence]game.Button{
		deflect: game.Choice("deflect", 1).Named("Deflect", "F"),
		parry:   game.Choice("parry", 2).Named("Parry", "Y"),
		dodge:   game.Choice("dodge", 3).Named("Dodge", "G"),
		takeHit: game.Choice("take the hit", 4).Named("Take the hit", "K"),
	}
	weaponButton     = game.SkillButton.Named("Weapon or skill…", "W")
	engageBackButton = game.Button{ID: "engage back", Row: 1, Column: 3, Label: "Engage back", Key: "E"}
)

// The buttons before the fight.
var (
	startButton    = game.StartButton.Named("Roll initiative", "G")
	stanceButton   = game.Button{ID: "hide or watch", Row: 2, Column: 2, Label: "Hide or watch…", Key: "W"}
	distanceButton = game.Button{ID: "opening distance", Row: 2, Column: 3, Label: "Opening distance…", Key: "O"}
	ambushButton   = game.Button{ID: "ambush", Row: 1, Column: 2, Label: "Declare an ambush…", Key: "B"}
	secretButton   = game.Button{ID: "scout in secret", Row: 1, Column: 1, Label: "In secret", Key: "R"}
)

// The buttons of the other steps, and after the fight.
var (
	passButton      = game.Choice("pass", 1).Named("Passes, with no roll", "Y")
	failButton      = game.Choice("fail", 2).Named("Fails, with no roll", "F")
	fleeButton      = game.Choice("flee", 1)
	surrenderButton = game.Choice("surrender", 2)
	escapeButton    = game.Choice("escape", 3)
	oneByOneButton  = game.Choice("one by one", 4).Named("One by one…", "O")
	wakeAllButton   = game.Choice("wake everyone", 1)
	totalButton     = game.Button{ID: "type a total", Row: 1, Column: 1, Label: "Type a total…", Key: "E"}
	restButton      = game.RestButton.Named("The party rests", "R")
)

var (
	_ game.Slotted = (*rules)(nil)
	_ game.Slotted = (*exchange)(nil)
	_ game.Slotted = (*opening)(nil)
)

// Dimmed implements game.Slotted.
func (*rules) Dimmed(v *game.Viewer, phase view.Phase) []view.Offer {
	noBlows := blowsButton.Dimmed("none is suggested: give one from a card, under Other")
	switch c := v.Active(); {
	case phase == view.Setup:
		return []view.Offer{
			startButton.Dimmed("nobody is aware: say who is first"),
			stanceButton.Dimmed(game.OnlyBetweenSteps),
			distanceButton.Dimmed(game.OnlyBetweenSteps),
			secretButton.Dimmed("there is no scouting to roll: say who hides first"),
			ambushButton.Dimmed(game.OnlyBetweenSteps),
		}
	case phase == view.Over:
		return []view.Offer{restButton.Dimmed("nobody needs it")}
	case c != nil && c.Out == "" && len(v.Fight.Pending) == 0:
		return []view.Offer{
			readyButton.Dimmed(c.Title() + " has nothing to ready or aim"),
			castButton.Dimmed(c.Title() + " has no spell"),
			noBlows,
		}
	}
	actions := []game.Button{attackButton, readyButton, castButton, otherButton}
	offers := view.Each(actions, func(b game.Button) view.Offer { return b.Dimmed(game.OnlyOnATurn) })
	return append(offers, noBlows)
}

// Dimmed implements game.Slotted.
func (e *exchange) Dimmed(*game.Viewer, view.Phase) []view.Offer {
	why := "the defence is settled: undo the roll to change it"
	if e.How == unaware {
		why = "one who is unaware has no defence"
	}
	offers := view.Each(defences, func(how defence) view.Offer { return defenceButtons[how].Dimmed(why) })
	return append(offers,
		weaponButton.Dimmed("nobody has a skill left to roll"),
		engageBackButton.Dimmed("the defender has no engagement to answer"))
}

// button gives a manoeuvre the slot of its place in the winner's skill, whichever others were earned.
func (o *opening) button(s *game.State, m Manoeuvre) game.Button {
	n := 1 + slices.IndexFunc(o.known(s), func(known Manoeuvre) bool { return known.Name == m.Name })
	if n < 1 || n > view.SlotColumns {
		return game.Button{}
	}
	return game.Choice(view.OfferID(fmt.Sprint("manoeuvre ", n)), n).Named(m.Name, "")
}

func (o *opening) known(s *game.State) []Manoeuvre {
	return statsOf(s.Who(o.Who)).skill(o.Skill).Manoeuvres
}

// Dimmed implements game.Slotted.
func (o *opening) Dimmed(v *game.Viewer, _ view.Phase) []view.Offer {
	return view.Each(o.known(v.State), func(m Manoeuvre) view.Offer {
		return o.button(v.State, m).Dimmed("not earned, or of no use: it takes " + m.price())
	})
}
