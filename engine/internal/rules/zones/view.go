package zones

import (
	"cmp"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Panel implements game.Part.
func (b *Board) Panel(v *game.Viewer) view.Panel {
	shown := b.shown(v)
	board := view.Board{Links: b.links(v), Paths: b.paths(v), Arrows: b.arrows(v.State, shown), Backdrop: b.backdrop(v)}
	for i, area := range b.areas() {
		z := b.Zones[i]
		if z.Dark && v.Players {
			z.Feature = feature{}
		}
		drawn := view.Zone{
			Name:         z.Name,
			Feature:      z.Feature.label(v.State),
			FeatureWords: z.Feature.Words,
			Modifier:     z.Feature.worth(v.State),
			Dark:         z.Dark,
			Area:         area,
		}
		board.Zones = append(board.Zones, drawn)
	}
	footings := b.footings(v.State, layer(v.Players), v.Fight.Phase)
	board.Tokens = slices.Grow(board.Tokens, len(shown))
	for _, c := range shown {
		token := b.token(v, c)
		token.Footing = cmp.Or(footings[c.ID], usualFooting(c))
		board.Tokens = append(board.Tokens, token)
	}
	if !v.Players {
		b.addOffers(v, &board, shown)
	}
	return board
}

func (b *Board) backdrop(v *game.Viewer) *view.Backdrop {
	if !b.Backdrop.isSet() || v.Players && b.Backdrop.Secret {
		return nil
	}
	return &view.Backdrop{Picture: b.Backdrop.Picture, Area: b.Backdrop.Area, From: v.World.Pictures}
}

// shown lists those who have a token, in order of arrival, so that tokens stay put when the turn order changes.
func (b *Board) shown(v *game.Viewer) []*game.Combatant {
	if len(b.Zones) == 0 {
		return nil
	}
	shown := game.Those(v.Visible(v.Fight.Combatants), func(c *game.Combatant) bool { return c.Out != game.Fled })
	slices.SortFunc(shown, func(x, y *game.Combatant) int { return cmp.Compare(x.ID, y.ID) })
	return shown
}

func (b *Board) links(v *game.Viewer) []view.Link {
	ways := map[zoneID]map[zoneID]way{}
	if b.isLinked() {
		for _, z := range b.Zones {
			ways[z.ID] = b.waysFrom(z.ID)
		}
	}
	var links []view.Link
	for i, z := range b.Zones {
		for j, other := range b.Zones[:i] {
			pair := b.direct(v.State, other.ID, z.ID)
			pair.Distance = b.distanceBy(v.State, ways[min(z.ID, other.ID)][max(z.ID, other.ID)], other.ID, z.ID)
			link := view.Link{From: j, To: i, Distance: string(pair.Distance), Label: b.rangeLabel(v.State, pair)}
			if !v.Players {
				link.Menu = b.routeMenuAt(v, pair)
			}
			links = append(links, link)
		}
	}
	return links
}

func (b *Board) paths(v *game.Viewer) []view.Path {
	var paths []view.Path
	for _, link := range b.Links {
		if b.exists(link.From, link.To) != nil {
			continue
		}
		path := view.Path{From: b.place(link.From), To: b.place(link.To), Short: string(link.Distance)}
		path.Label = link.label(v.State)
		if link.Label != "" {
			path.Short, path.Label = link.Label, link.Label+", "+path.Label
		}
		if !v.Players {
			path.Menu = b.linkMenu(v, link)
		}
		paths = append(paths, path)
	}
	return paths
}

func (b *Board) token(v *game.Viewer, c *game.Combatant) view.Token {
	sp := b.spot(c.ID)
	token := view.Token{
		Face:    v.Face(c),
		Active:  v.Now().Turn == c.ID,
		Out:     c.Out != "",
		Zone:    b.place(sp.Zone),
		Heading: b.place(sp.Heading),
		Goal:    b.place(sp.Goal),
	}
	if token.Heading >= 0 {
		token.ToGo = sp.toGo(v, c)
	}
	return token
}

func (sp spot) toGo(v *game.Viewer, c *game.Combatant) string {
	if !v.SeesNumbersOf(c.Side) {
		return "some way to go"
	}
	return fmt.Sprintf("%d AP to go", sp.Owed)
}

func (b *Board) arrows(s *game.State, shown []*game.Combatant) []view.Arrow {
	var arrows []view.Arrow
	for from, c := range shown {
		target := b.Engaged(s, c)
		if target == nil {
			continue
		}
		to, back := slices.Index(shown, target), b.Spots[target.ID]
		mutual := back.Engages == c.ID
		if to < 0 || mutual && to < from {
			continue
		}
		grapple := b.Spots[c.ID].Grappling || mutual && back.Grappling
		arrows = append(arrows, view.Arrow{From: from, To: to, Mutual: mutual, Grapple: grapple})
	}
	return arrows
}

func (b *Board) addOffers(v *game.Viewer, board *view.Board, shown []*game.Combatant) {
	board.Add = new(b.addOffer(v))
	board.Tools = &view.MapTools{Menu: b.mapMenu(v), Layouts: b.layoutOffers(v), Picture: pictureOffer(v)}
	board.Tools.Together = func(who []view.ID) view.TokenGroup { return b.together(v, who, shown) }
	board.Tools.Draw = func(area view.Area, linkedTo int) view.Offer {
		if linkedTo < 0 {
			return b.drawOffer(v, area, 0)
		}
		return b.drawOffer(v, area, b.Zones[linkedTo].ID)
	}
	for i, z := range b.Zones {
		shownZone := &board.Zones[i]
		shownZone.Menu = b.zoneMenu(v, z)
		shownZone.ShiftTo = func(to int) view.Offer {
			return v.Offer("Move "+z.Name, "", shiftZone{zone: z.ID, place: to + 1})
		}
		shownZone.SwapWith = func(other int) view.Offer {
			return v.Offer("Swap with "+b.Zones[other].Name, "", swapZones{one: z.ID, other: b.Zones[other].ID})
		}
		shownZone.Reshape = func(area view.Area) view.Offer {
			return v.Offer(z.Name, "", reshape{zone: z.ID, area: area})
		}
		shownZone.LinkTo = func(to int) view.Offer { return b.linkOffer(v, z.ID, b.Zones[to].ID) }
	}
	for i, c := range shown {
		token := &board.Tokens[i]
		token.Menu = b.tokenMenu(v, c)
		token.ToZone = func(to int) view.Offer { return b.moveOffer(v, c, b.Zones[to].ID, nowhere) }
		token.ToSpot = func(to int, at view.Footing) (view.Offer, []int) {
			return b.dropOffer(v, c, b.Zones[to].ID, at)
		}
		token.OnToken = func(on int) view.Offer { return targetMenu(v, c, shown[on]) }
	}
}

// hamperers gives, for each combatant, those of their unanswered engagers whom the viewer can see.
func (b *Board) hamperers(v *game.Viewer) map[view.ID][]*game.Combatant {
	return game.Once(v, b, func() map[view.ID][]*game.Combatant {
		byTarget := map[view.ID][]*game.Combatant{}
		for _, c := range v.Visible(v.Fight.Combatants) {
			if target := b.Engaged(v.State, c); target != nil && b.Spots[target.ID].Engages != c.ID {
				byTarget[target.ID] = append(byTarget[target.ID], c)
			}
		}
		return byTarget
	})
}

// Card implements game.Part.
func (b *Board) Card(v *game.Viewer, c *game.Combatant, card *view.Card) {
	if m := penalty(v.State, b.hamperers(v)[c.ID]); m.Modifies() {
		badge := view.Badge{Text: m.String(), Tone: view.Red}
		if !v.SeesNumbersOf(c.Side) {
			badge.Text = m.Name
		}
		card.Badges = append(card.Badges, badge)
	}
	if sp := b.Spots[c.ID]; sp.Heading != 0 {
		card.Badges = append(card.Badges, view.Badge{Text: "Moving: " + sp.toGo(v, c), Tone: view.Gold})
	} else if sp.Goal != 0 {
		card.Badges = append(card.Badges, view.Badge{Text: "Bound for " + b.name(sp.Goal), Tone: view.Gold})
	}
}

// Values has what is left of a move.
func (b *Board) Values(_ *game.State, c *game.Combatant) []game.Value {
	sp := b.spot(c.ID)
	if sp.Heading == 0 {
		return nil
	}
	return []game.Value{{Name: "AP to go", Now: sp.Owed, Max: maxCost, Set: setOwed}}
}

func setOwed(t *game.Transaction, c *game.Combatant, n int) {
	b := Of(t.State)
	b.change(c.ID, func(sp *spot) { sp.Owed = n })
	if n == 0 {
		b.Collect(t, c)
	}
}
