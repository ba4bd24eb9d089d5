package freeform

import (
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

// The buttons of a turn. The map, if there is one, takes the slot of the one for someone else.
var (
	rollButtons = []game.Button{
		game.Choice("first roll", 1).Named("First roll", "K"),
		game.Choice("second roll", 2).Named("Second roll", "L"),
		game.Choice("third roll", 3).Named("Third roll", "O"),
	}
	someoneButton = game.Choice("someone else", 4).Named("Someone else…", "W")
	scaleButton   = game.Button{ID: "scale damage", Row: 1, Column: 1, Label: "Half or double…", Key: "F"}
	stayButton    = game.Button{ID: "stay in", Row: 1, Column: 2, Label: "Stays in", Key: "U"}
)

// The buttons of an exchange.
var (
	hitButton  = game.Choice("call a hit", 1).Named("Hit", "Y")
	missButton = game.Choice("call a miss", 2).Named("Miss", "O")
	sumButton  = game.Choice("call a total", 3).Named("Type the total…", "T")

	advantageButton = game.Choice("advantage", 4).Named("Advantage…", "G")
)

// The buttons before the fight, of initiative, and after the fight.
var (
	startButton  = game.StartButton.Named("Start the fight", "G")
	orderButton  = game.Button{ID: "turn order", Row: 2, Column: 3, Label: "Turn order…", Key: "O"}
	presetButton = game.Button{ID: "preset", Row: 1, Column: 2, Label: "Kind of game…", Key: "K"}
	totalButton  = game.Button{ID: "type an initiative", Row: 1, Column: 1, Label: "Initiative of…", Key: "E"}
	firstButton  = game.Button{ID: "who goes first", Row: 1, Column: 1, Label: "Who goes first…", Key: "E"}
	restButton   = game.RestButton.Named("The party rests", "R")
)

var (
	_ game.Slotted = (*rules)(nil)
	_ game.Slotted = (*exchange)(nil)
)

func hasMap(s *game.State) bool { return s.Fight.HasAid(zones.Kind) }

// Dimmed implements game.Slotted.
func (*rules) Dimmed(v *game.Viewer, phase view.Phase) []view.Offer {
	switch phase {
	case view.Setup:
		return []view.Offer{
			startButton.Dimmed(game.OnlyBetweenSteps),
			orderButton.Dimmed(game.OnlyBetweenSteps),
			firstButton.Dimmed("this fight has no turn order"),
		}
	case view.Over:
		return []view.Offer{restButton.Dimmed("nobody needs it")}
	default:
		offers := []view.Offer{scaleButton.Dimmed("that is for the damage of a roll, just before or after it")}
		if len(v.Fight.Pending) > 0 {
			return offers
		}
		for _, button := range rollButtons {
			offers = append(offers, button.Dimmed("that is for whoever acts, in the first of these that is free"))
		}
		return append(offers, someoneButton.Dimmed("nobody else has a roll"))
	}
}

// Dimmed implements game.Slotted.
func (*exchange) Dimmed(v *game.Viewer, _ view.Phase) []view.Offer {
	const why = "that is for a roll against a target, until it is settled"
	offers := []view.Offer{
		hitButton.Dimmed(why),
		missButton.Dimmed(why),
		sumButton.Dimmed("no dice are waited for"),
		scaleButton.Dimmed("this roll deals no damage"),
	}
	if !hasMap(v.State) {
		offers = append(offers, advantageButton.Dimmed("that is for a lone d20, until it is thrown"))
	}
	return offers
}
