package tactical

import (
	"fmt"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

// mostTiles is against how many foes the tray shows the chance to hit.
const mostTiles = 4

// nextStep is the obvious way to get at a foe: an attack, or what must come before one.
func nextStep(v *game.Viewer, c, foe *game.Combatant) view.Offer {
	if k, found := obviousStrike(v.State, c, foe); found {
		return k.command(v.State, view.PlainTactics).Suggestion(v)
	}
	return zones.Of(v.State).Pursuit(v.State, c, foe).Suggestion(v)
}

// supposed is the attack as it would open against a target who defends as well as they can, and the state with it.
func supposed(s *game.State, c, target *game.Combatant, w Weapon) (*exchange, *game.State) {
	if !w.shoots() && c.Side != target.Side {
		s = zones.Of(s).Supposing(s, c.ID, target.ID)
	}
	return newExchange(s, c, target, w), s
}

// chance is that of doing damage with such an attack.
func chance(s *game.State, c, target *game.Combatant, w Weapon) float64 {
	e, s := supposed(s, c, target, w)
	return e.chance(s)
}

func (e *exchange) chance(s *game.State) float64 {
	e.chooseDefence(s)
	odds := e.odds(s)
	return odds.Win + odds.Tie
}

func outlook(v *game.Viewer, c *game.Combatant, foes []*game.Combatant) view.Outlook {
	title := "The chance to hit or graze, against their likeliest defence"
	if more := len(foes) - mostTiles; more > 0 {
		title += fmt.Sprintf(" · %d more under Attack", more)
		foes = withTiles(v.State, c, foes)
	}
	rows := view.Each(foes, func(foe *game.Combatant) view.Chance { return outlookOn(v, c, foe) })
	return view.Outlook{Title: title, Rows: rows}
}

func outlookOn(v *game.Viewer, c, foe *game.Combatant) view.Chance {
	row := view.Chance{Face: v.Face(foe), Take: new(nextStep(v, c, foe))}
	w := likeliest(v.State, c, foe)
	distance := string(zones.Of(v.State).Between(v.State, c.ID, foe.ID))
	switch k, reaches := obviousStrike(v.State, c, foe); {
	case k.spell != nil:
		row.How = k.spell.Name
		e := k.spell.exchange(v.State, c, foe)
		row.Chance = e.chance(v.State)
		row.Out = e.chanceToDrop(v.State)
	case w.unfit(v.State, c, foe) != nil:
		row.NoOdds, row.Figure = true, "Too far"
		if reaches {
			row.Figure = "Not ready"
		}
		row.How = row.Take.Label
	default:
		row.How = w.Name + " at " + distance
		e, s := supposed(v.State, c, foe, w)
		row.Chance = e.chance(s)
		row.Out = e.chanceToDrop(s)
	}
	return row
}
