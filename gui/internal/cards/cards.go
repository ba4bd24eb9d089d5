// Package cards is the list of combatants, in turn order.
package cards

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"gmscreen/engine/game"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/widgets"
)

const gap, scrollBar = 8, 6

// List shows a card for each combatant. The selected one shows its whole stat block.
type List struct {
	widgets.Drawn
	host     widgets.Host
	rows     *widgets.Rows
	add      *widgets.Spot
	viewer   *game.Viewer
	cards    []game.Card
	selected game.ID
}

// New returns the list. add opens the choice of whom to add.
func New(host widgets.Host, add func()) *List {
	l := &List{host: host, add: widgets.Button{Label: "+  Add combatant", Key: "A"}.New(host, add)}
	l.rows = widgets.NewRows(func() int { return len(l.cards) }, l.row)
	l.Extend(l, l.paint)
	host.Drags().Accept(l)
	return l
}

// AddButton is where the choice of whom to add belongs.
func (l *List) AddButton() fyne.CanvasObject { return l.add }

// Update shows the cards, and scrolls to one that has just become active or selected.
func (l *List) Update(viewer *game.Viewer, cards []game.Card, selected game.ID) {
	active := func(c game.Card) bool { return c.Active }
	reveal := slices.IndexFunc(cards, active)
	if was := slices.IndexFunc(l.cards, active); reveal >= 0 && was >= 0 && cards[reveal].ID == l.cards[was].ID {
		reveal = -1
	}
	if len(cards) > len(l.cards) && len(l.cards) > 0 {
		reveal = len(cards) - 1
	}
	if selected != l.selected && selected != 0 {
		reveal = slices.IndexFunc(cards, func(c game.Card) bool { return c.ID == selected })
	}
	l.viewer, l.cards, l.selected = viewer, cards, selected
	l.Refresh()
	l.rows.Refresh()
	l.rows.Reveal(reveal)
}

func (l *List) paint(s *widgets.Sketch, b widgets.Box) {
	add := b.CutBottom(32)
	add.W -= scrollBar
	s.Place(l.add, add)
	b.CutBottom(gap)
	if s.Place(l.rows, b); len(l.cards) == 0 {
		s.Rect(b, 10, look.Panel, look.None)
		s.Centred(b, "Nobody is here yet. Add a combatant below.", look.Small)
	}
}

func (l *List) row(s *widgets.Sketch, i int, b widgets.Box) float32 {
	c := card{Card: l.cards[i], host: l.host, viewer: l.viewer, selected: l.cards[i].ID == l.selected}
	b.W -= scrollBar
	b.H = c.contents(nil, widgets.Box{W: b.W})
	if s != nil {
		s.Place(c.widget(), b)
	}
	return b.H + gap
}

// Landings implements widgets.DropTarget: a stake can come back anywhere, and a card goes between two others.
func (l *List) Landings(payload any) []widgets.Landing {
	switch payload := payload.(type) {
	case widgets.Focus:
		if payload.Staked {
			size := l.rows.Size()
			return []widgets.Landing{{Box: widgets.Box{W: size.Width, H: size.Height}, Hint: payload.Move.Label,
				Drop: func() { l.host.Take(payload.Move, nil) }}}
		}
	case dragged:
		return l.places(game.ID(payload))
	}
	return nil
}

func (l *List) places(id game.ID) []widgets.Landing {
	from := slices.IndexFunc(l.cards, func(c game.Card) bool { return c.ID == id })
	var landings []widgets.Landing
	first, end := l.rows.InSight()
	for i := first; i < end; i++ {
		b := l.rows.Where(i)
		mark := widgets.Box{Y: b.Y - gap/2 - 2, W: b.W, H: 4}
		if i > from {
			mark.Y += b.H
		}
		if i == len(l.cards)-1 { // the room below the last card is its too
			b.H = l.rows.Size().Height
		}
		b.CutTop(max(0, -b.Y))
		b.H = min(b.H, l.rows.Size().Height-b.Y)
		if i != from {
			landings = append(landings, widgets.Landing{Box: b, Mark: &mark, Hint: fmt.Sprintf("Move to place %d", i+1),
				Drop: func() { l.host.Do(game.Reorder{Who: id, Place: i + 1}) }})
		}
	}
	return landings
}
