package zones

import (
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/game"
)

// View is the board as it is shown. Its parts refer to one another by their places in its lists.
type View struct {
	Zones  []Zone
	Tokens []Token
	Links  []Link // one for each pair of zones
	Arrows []Arrow
	Add    *game.Offer // nil for players, who get no offer at all
}

// Zone is one place on the board.
type Zone struct {
	Name    string
	Menu    game.Offer
	ShiftTo func(zone int) game.Offer // drawing it where that zone is
}

// Token is one combatant on the board.
type Token struct {
	game.Face
	Active, Out bool
	Zone        int
	Heading     int    // the zone that they are on the way to, or -1
	ToGo        string // "3 AP to go"
	Menu        game.Offer
	ToZone      func(zone int) game.Offer // its hint is the cost
	OnToken     func(token int) game.Offer
}

// Link is the distance between two zones.
type Link struct {
	From, To int
	Distance string
	Label    string // the distance with its cost
	Menu     game.Offer
}

// Arrow is an engagement. A mutual one is listed once.
type Arrow struct {
	From, To        int
	Mutual, Grapple bool
}

// Panel implements game.Presenter.
func (b *Board) Panel(v *game.Viewer) game.Panel {
	var view View
	for i, z := range b.Zones {
		view.Zones = append(view.Zones, Zone{Name: z.Name})
		for j, other := range b.Zones[:i] {
			way := b.route(v.State, z.ID, other.ID)
			view.Links = append(view.Links, Link{From: j, To: i, Distance: string(way.Distance), Label: way.label(v.State)})
		}
	}
	shown := game.Those(v.Visible(v.Fight.Combatants), func(c *game.Combatant) bool { return c.Out != game.Fled && len(b.Zones) > 0 })
	// In order of arrival, so that tokens keep their places when the turn order changes.
	slices.SortFunc(shown, func(x, y *game.Combatant) int { return int(x.ID - y.ID) })
	for i, c := range shown {
		sp := b.spot(c.ID)
		token := Token{Face: v.Face(c), Active: v.Now().Turn == c.ID, Out: c.Out != "", Zone: b.place(sp.Zone), Heading: b.place(sp.Heading)}
		if token.Heading >= 0 {
			token.ToGo = fmt.Sprintf("%d AP to go", sp.Owed)
		}
		view.Tokens = append(view.Tokens, token)
		if to := slices.Index(shown, b.Engaged(v.State, c)); to >= 0 {
			back := b.spot(sp.Engages)
			if mutual := back.Engages == c.ID; !mutual || i < to {
				view.Arrows = append(view.Arrows, Arrow{i, to, mutual, sp.Grappling || mutual && back.Grappling})
			}
		}
	}
	if !v.Players {
		b.addOffers(v, &view, shown)
	}
	return view
}

func (b *Board) addOffers(v *game.Viewer, view *View, shown []*game.Combatant) {
	view.Add = new(b.addOffer(v))
	for i, z := range b.Zones {
		view.Zones[i].Menu = b.zoneMenu(v, z)
		view.Zones[i].ShiftTo = func(to int) game.Offer { return v.Offer("Move "+z.Name, "", shiftZone{z.ID, to + 1}) }
	}
	for i, link := range view.Links {
		view.Links[i].Menu = b.routeMenu(v, b.Zones[link.From].ID, b.Zones[link.To].ID)
	}
	for i, c := range shown {
		token := &view.Tokens[i]
		token.Menu = b.tokenMenu(v, c)
		token.ToZone = func(to int) game.Offer { return b.moveOffer(v, c, b.Zones[to].ID) }
		token.OnToken = func(on int) game.Offer { return targetMenu(v, c, shown[on]) }
	}
}

// Lines implements game.Panel.
func (view View) Lines() []string {
	lines := []string{"Zones"}
	for i, z := range view.Zones {
		var here []string
		for _, token := range view.Tokens {
			if token.Zone == i && token.Heading >= 0 {
				here = append(here, fmt.Sprintf("%s (on the way to %s, %s)", token.Name, view.Zones[token.Heading].Name, token.ToGo))
			} else if token.Zone == i {
				here = append(here, token.Name)
			}
		}
		if len(here) == 0 {
			here = []string{"nobody"}
		}
		lines = append(lines, fmt.Sprintf("  %s: %s", z.Name, strings.Join(here, ", ")))
	}
	for _, link := range view.Links {
		lines = append(lines, fmt.Sprintf("  %s to %s: %s", view.Zones[link.From].Name, view.Zones[link.To].Name, link.Label))
	}
	for _, arrow := range view.Arrows {
		format := "  %s %ss %s"
		if arrow.Mutual {
			format = "  %[1]s and %[3]s %[2]s each other"
		}
		verb := strings.ToLower(engage{grapple: arrow.Grapple}.Name())
		lines = append(lines, fmt.Sprintf(format, view.Tokens[arrow.From].Name, verb, view.Tokens[arrow.To].Name))
	}
	return lines
}

// Card implements game.Presenter.
func (b *Board) Card(v *game.Viewer, c *game.Combatant, card *game.Card) {
	if m := v.Fight.Rules.Rates(v.State).Modifier(hampering(v.Visible(b.unanswered(v.State, c.ID)))); m.Points != 0 || m.Steps != 0 {
		card.Badges = append(card.Badges, game.Badge{Text: m.String(), Tone: game.Red})
	}
	if sp := b.spot(c.ID); sp.Heading != 0 {
		card.Badges = append(card.Badges, game.Badge{Text: fmt.Sprintf("Moving: %d AP to go", sp.Owed), Tone: game.Gold})
	}
}

// Values has what is left of a move.
func (b *Board) Values(_ *game.State, c *game.Combatant) []game.Value {
	sp := b.spot(c.ID)
	if sp.Heading == 0 {
		return nil
	}
	return []game.Value{{Name: "AP to go", Now: sp.Owed, Max: maxCost, Set: func(t *game.Table, c *game.Combatant, n int) {
		b := Of(t.State)
		if b.change(c.ID, func(sp *spot) { sp.Owed = n }); n == 0 {
			b.Collect(t, c)
		}
	}}}
}
