package prep

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gmscreen/engine/game"
	"gmscreen/gui/internal/editor"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/widgets"
)

// stage is an encounter laid out like a table. It is the host of the aids' own panels, and turns what is done in them into changes to the encounter.
type stage struct {
	widgets.Host
	page     *encountersPage
	viewer   *game.Viewer // of the rehearsal
	cards    []game.Card
	roster   *widgets.Rows
	drawings *widgets.Drawings
}

func newStage(page *encountersPage) *stage {
	st := &stage{Host: page.Host, page: page}
	st.roster = widgets.NewRows(st.count, st.row)
	st.drawings = widgets.NewDrawings(st, page.Panels)
	return st
}

func (st *stage) update() {
	st.viewer = st.page.state.Rehearsal(st.page.encounter()).View(false)
	view := st.viewer.Table()
	st.cards = view.Cards
	st.drawings.Update(view.Panels)
	st.roster.Refresh()
}

func (st *stage) prepare(cmd game.Command) game.Command {
	return game.Prepare{Encounter: st.page.at, Command: cmd}
}

// Take implements widgets.Host.
func (st *stage) Take(offer game.Offer, beside fyne.CanvasObject) {
	st.page.Leave(func() { st.Host.Take(offer.Wrapped(st.prepare), beside) })
}

// Do implements widgets.Host.
func (st *stage) Do(cmd game.Command) bool {
	return st.page.commit() == nil && st.Host.Do(st.prepare(cmd))
}

// Select implements widgets.Host.
func (st *stage) Select(id game.ID) {
	if c := st.viewer.Who(id); c != nil {
		st.page.Leave(func() { st.Host.Take(st.menu(c), nil) })
	}
}

func (st *stage) prepared(offers ...game.Offer) []game.Offer {
	return st.page.gm().Prepared(st.page.at, offers)
}

func (st *stage) menu(c *game.Combatant) game.Offer {
	return game.Menu(c.Title(), "", func() []game.Offer {
		if st.viewer.Who(c.ID) == nil {
			return st.prepared(st.viewer.ReinforceOffer(c))
		}
		return st.prepared(st.viewer.PartOffers(c.ID)...)
	})
}

func (st *stage) everyone() []*game.Combatant {
	return slices.Concat(st.viewer.Fight.Combatants, st.viewer.Fight.Reserves)
}

func (st *stage) rosterOffers() []game.Offer { return game.Each(st.everyone(), st.menu) }

func (st *stage) setUpOffers() []game.Offer { return st.prepared(st.viewer.SetUpOffers()...) }

func (st *stage) chooseWhom() {
	st.page.Popovers.Menu(popover.Menu{Title: "Add to the encounter", Placeholder: "A name or a tag, or a count first: 5 bandit",
		Search: func(query string) []popover.Item {
			offers := append(st.viewer.AddOffers(query, game.Add{Count: 1}), st.viewer.QuickOffer(query, game.Add{Count: 1}))
			return popover.Items(game.Each(offers, func(o game.Offer) game.Offer { return o.Wrapped(st.prepare) }))
		}}, nil)
}

func (st *stage) count() int {
	if st.viewer == nil {
		return 0
	}
	return max(1, len(st.cards)+len(st.viewer.Fight.Reserves))
}

func (st *stage) row(s *widgets.Sketch, i int, b widgets.Box) float32 {
	top, all := b.Y, st.everyone()
	b.CutRight(6)
	if len(all) == 0 {
		s.Paragraph(&b, "Nobody is in it yet. Add someone below; the party comes by itself.", look.Body.In(look.Muted))
		return b.Y - top
	}
	c, card := all[i], game.Card{}
	if i < len(st.cards) {
		card = st.cards[i]
	} else if i == len(st.cards) {
		s.Text(b.CutTop(30), "HELD BACK", look.Caption)
	}
	about := game.Each(card.Badges, func(badge game.Badge) string { return badge.Text })
	if c.Hidden {
		about = append(about, "Hidden")
	}
	inside := b.Inset(10, 0)
	inside.CutTop(50)
	flow := widgets.Flow{Box: widgets.Box{X: inside.X, Y: inside.Y, W: inside.W, H: widgets.ChipHeight}, Gap: 5}
	chips := game.Each(card.Chips, func(chip game.Chip) widgets.Box { return flow.Next(widgets.ChipWidth(chip)) })
	whole := b.CutTop(50 + flow.Height())
	if s == nil {
		return b.Y - top + 6
	}
	var spot *widgets.Spot
	spot = widgets.NewSpot(st, c.Title(), func(s *widgets.Sketch, b widgets.Box) {
		s.Rect(b, 8, look.Card, look.None)
		b = b.CutTop(50).Inset(10, 6)
		copied := c.Character
		copied.Name = c.Title() // for the number on the token
		editor.Token(s, b.CutLeft(30).Centre(30, 30), &copied, c.Hidden || i >= len(st.cards))
		s.Icon(b.CutRight(20).Centre(16, 16), "more", look.Muted)
		b.CutLeft(10)
		s.Text(b.CutTop(20), c.Title(), look.Body.Strong())
		s.Text(b, dotted(game.Capital(c.Side), strings.Join(about, " · "), c.Stats.Summary()), look.Small)
	}, func() { st.page.Leave(func() { st.Host.Take(st.menu(c), spot) }) })
	spot.OnMenu = spot.OnTap
	s.Place(spot, whole)
	for at, chip := range card.Chips {
		s.Place(widgets.NewChip(st, widgets.Focus{Chip: chip}, c.Side), chips[at])
	}
	return b.Y - top + 6
}

func (st *stage) paintPanels(s *widgets.Sketch, b widgets.Box) {
	height := (b.H + margin) / float32(len(st.drawings.InUse()))
	for _, drawing := range st.drawings.InUse() {
		s.Place(drawing, b.CutTop(height-margin))
		b.CutTop(margin)
	}
}
