package ap

import (
	"fmt"

	"gmscreen/engine/game"
)

// Card shows AP as counters: gold while it is their turn, and blue while they are held.
func (l *ledger) Card(v *game.Viewer, c *game.Combatant, card *game.Card) {
	if v.Fight.Phase != game.Fighting || c.Out != "" {
		return
	}
	p := l.Purses[c.ID]
	gauge := game.Gauge{Name: "AP", Value: p.Left, Max: max(p.Left, Allowance(v.State, c)), Style: game.Counters, Tone: game.Gold}
	if p.Left > 0 && v.Now().Turn != c.ID && !v.System().Turnless {
		gauge.Tone, gauge.Caption = game.Blue, fmt.Sprintf("%d held", p.Left)
	}
	card.Gauges = append(card.Gauges, gauge)
	if p.Overdraft > 0 {
		penalty := v.Fight.Rules.Rates(v.State).Modifier(overdraft(p.Overdraft))
		card.Badges = append(card.Badges, game.Badge{Text: penalty.String(), Tone: game.Red})
	}
}

func (l *ledger) Values(s *game.State, c *game.Combatant) []game.Value {
	p := l.Purses[c.ID]
	return []game.Value{
		{Name: "AP", Now: p.Left, Max: maxAP, Set: func(t *game.Table, c *game.Combatant, n int) {
			ledgerOf(t.State).change(c.ID, func(p *purse) { p.Left = n })
		}},
		{Name: "Overdraft", Now: p.Overdraft, Max: maxAP, Set: func(t *game.Table, c *game.Combatant, n int) {
			ledgerOf(t.State).change(c.ID, func(p *purse) { p.Overdraft = n })
		}},
		{Name: "AP a turn", Now: Allowance(s, c), Min: 1, Max: maxAP, Set: func(_ *game.Table, c *game.Combatant, n int) { c.AP = n }},
	}
}

// Offers lets a system that borrows AP charge for what it has no rule for.
func (l *ledger) Offers(v *game.Viewer) []game.Offer {
	if v.AtHome(l) || v.Fight.Phase != game.Fighting || len(v.Fight.Pending) > 0 {
		return nil
	}
	fields := []game.Field{{Label: "AP", Value: "1"}, {Label: "On", Example: "barring the door"}}
	return []game.Offer{game.Menu("Spend AP…", "P", func() []game.Offer {
		return game.Each(v.Standing(), func(c *game.Combatant) game.Offer {
			return v.Ask(c.Title(), "", fields, func(a *game.Args) game.Command {
				return spend{c.ID, a.Int("AP"), a.Text("On")}
			}).Hinted(fmt.Sprintf("%d AP", l.Purses[c.ID].Left))
		})
	})}
}
