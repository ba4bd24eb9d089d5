package pot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/game"
)

// View is the pot as it is shown.
type View struct {
	Bid    string // "Bid 5", or what stands in its place
	Places []Place
	Footer string // what to do next
}

// Place is one combatant's part of the pot.
type Place struct {
	game.Face
	Status string // "4 of 5 · 1 short"
	Short  bool
	Stakes []Stake
}

// Stake is one Focus in the pot.
type Stake struct {
	game.Chip
	Fate   string // how it was lost, if it was
	Limits []Limit
}

// Limit is a Limit on a staked Focus.
type Limit struct {
	Name string
	Used bool
}

// Panel implements game.Presenter.
func (p *Pot) Panel(v *game.Viewer) game.Panel {
	view := View{Bid: "No bid yet", Footer: "Drag a Focus here to stake it"}
	if bid := p.bid(v.State); bid > 0 {
		view.Bid = fmt.Sprintf("Bid %d", bid)
	}
	switch {
	case p.Friendly != "":
		view.Bid, view.Footer = "Friendly", "At stake: "+p.Friendly
	case p.Spoils > 0 && !v.Players:
		view.Footer = fmt.Sprintf("%d XP for those who remain", p.Spoils)
	case v.Players:
		view.Footer = ""
	case v.Fight.Phase == game.Over:
		view.Footer = "Survivors keep their stakes"
	}
	for _, seat := range p.Seats {
		if c := v.Who(seat.Who); c != nil && v.Sees(c.ID, seat.Leader) {
			view.Places = append(view.Places, p.placeOf(v, c, seat))
		}
	}
	return view
}

func (p *Pot) placeOf(v *game.Viewer, c *game.Combatant, seat seat) Place {
	place := Place{Face: v.Face(c)}
	covered, short := p.total(c), p.short(v.State, c)
	for _, st := range seat.Stakes {
		shown := Stake{Chip: game.Chip{Name: st.Name, Level: p.worth(v.State, c, &st)}, Fate: string(st.Fate)}
		if st.Life {
			covered += shown.Level
		}
		if focus := c.Focus(st.Name); focus != nil && st.Fate == "" && v.AtHome(p) {
			for i, limit := range focus.Limits {
				shown.Limits = append(shown.Limits, Limit{limit.Name, slices.Contains(st.Used, i)})
			}
		}
		if st.Fate == "" && !v.Players {
			shown.Move = v.Offer("Take back "+st.Name, "", withdraw{c.ID, st.Name})
			if v.Fight.Phase == game.Over {
				shown.Move = v.Offer("Cede "+st.Name, "", cede{c.ID, st.Name})
			}
		}
		place.Stakes = append(place.Stakes, shown)
	}
	switch bid := p.bid(v.State); {
	case c.Out != "":
		place.Status = string(c.Out)
	case p.Friendly != "":
		place.Status = "in"
	case seat.Leader != 0:
		place.Status = "follows " + v.Name(seat.Leader)
	case !v.AtHome(p):
		place.Status = fmt.Sprintf("%d staked", covered)
	case short > 0:
		place.Status, place.Short = fmt.Sprintf("%d short", short), true
	case covered < bid && !hasLife(c) || covered == 0:
		place.Status = "all in"
	default:
		place.Status = fmt.Sprintf("%d of %d", covered, max(1, bid))
	}
	return place
}

// Lines implements game.Panel.
func (view View) Lines() []string {
	lines := []string{"Focus pot: " + view.Bid}
	for _, place := range view.Places {
		lines = append(lines, fmt.Sprintf("  %s (%s)", place.Name, place.Status))
		for _, st := range place.Stakes {
			line := fmt.Sprintf("    %d %s", st.Level, st.Name)
			notes := game.Each(st.Limits, func(l Limit) string {
				if l.Used {
					return l.Name + ", used"
				}
				return l.Name
			})
			if note := cmp.Or(st.Fate, strings.Join(notes, "; ")); note != "" {
				line += " (" + note + ")"
			}
			lines = append(lines, line)
		}
	}
	if view.Bid == "Friendly" || strings.Contains(view.Footer, "XP") {
		lines = append(lines, "  "+view.Footer)
	}
	return lines
}

// Card adds the Focuses that are not staked. Players see only the party's.
func (p *Pot) Card(v *game.Viewer, c *game.Combatant, card *game.Card) {
	open := c.Out == "" && v.Fight.Phase != game.Over
	if short := p.short(v.State, c); open && short > 0 && v.AtHome(p) && !c.Hidden {
		if p.seat(c.ID) != nil {
			card.Badges = append(card.Badges, game.Badge{Text: fmt.Sprintf("%d short", short), Tone: game.Red})
		} else if v.Fight.Phase == game.Fighting {
			card.Badges = append(card.Badges, game.Badge{Text: "Not in: must match the bid", Tone: game.Gold})
		}
	}
	if open && v.Fight.Phase == game.Setup && v.AtHome(p) && resting(v.State, c.ID) {
		card.Badges = append(card.Badges, game.Badge{Text: "No rematch"})
	}
	if !v.Knows(c) {
		return
	}
	if c.XP > 0 {
		card.Badges = append(card.Badges, game.Badge{Text: fmt.Sprintf("%d XP", c.XP), Tone: game.Gold})
	}
	for _, focus := range p.Unstaked(c) {
		card.Chips = append(card.Chips, chip(v, c, focus))
	}
	if open && hasLife(c) && v.AtHome(p) && !p.In(v.State, c) {
		card.Chips = append(card.Chips, chip(v, c, game.Focus{Name: Life}))
	}
}

func chip(v *game.Viewer, c *game.Combatant, focus game.Focus) game.Chip {
	chip := game.Chip{Name: focus.Name, Level: focus.Level}
	if !v.Players {
		chip.Move = v.Offer("Stake "+focus.Name, "", put{c.ID, focus.Name})
	}
	return chip
}
