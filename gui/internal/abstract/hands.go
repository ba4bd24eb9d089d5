// Package abstract draws the figures of Abstract Combat: the fighters' dice, and the colours of the Quality Roll.
package abstract

import (
	"slices"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/widgets"
)

const (
	across            = 2
	gap               = 8
	leastDie, mostDie = 30, 46
	headHeight        = 26
)

type hands struct {
	widgets.Drawn
	host widgets.Host
	view view.Hands
	rows *widgets.Rows
	die  float32 // the size that dice are drawn at
}

// NewHands returns the figure of the fighters' dice.
func NewHands(host widgets.Host) widgets.Figure {
	h := &hands{host: host}
	h.rows = widgets.NewRows(h.rowCount, func(s *widgets.Sketch, i int, b widgets.Box) float32 { return h.row(s, i, b, h.die) })
	h.Extend(h, h.paint)
	return h
}

func (h *hands) Update(panel view.Panel) bool {
	view, ok := panel.(view.Hands)
	if ok {
		h.view = view
		h.Refresh()
	}
	return ok
}

func (h *hands) rowCount() int { return (len(h.view) + across - 1) / across }

// focus is the row of the first hand in play.
func (h *hands) focus() int {
	return max(0, slices.IndexFunc(h.view, func(hand view.Hand) bool { return hand.InPlay })) / across
}

// Height is that of the tallest row, so that it stays the same as the tray turns from one fighter to the next. The other rows scroll.
func (h *hands) Height(width float32) float32 {
	tallest, _ := h.measure(width, leastDie)
	return tallest
}

func (h *hands) measure(width, die float32) (tallest, all float32) {
	for i := range h.rowCount() {
		row := h.row(nil, i, widgets.Box{W: width}, die)
		tallest, all = max(tallest, row), all+row
	}
	return tallest, all
}

// fits reports whether dice of a size wrap no more than the smallest, and leave every hand in sight if those would.
func (h *hands) fits(b widgets.Box, die float32) bool {
	inside := b.Columns(across, gap)[0].Inset(gap, 0)
	lines := func(hand view.Hand, die float32) float32 {
		return h.groups(nil, inside, hand, die) / (groupHeight(die) + groupGap)
	}
	needed, all := h.measure(b.W, die)
	if _, least := h.measure(b.W, leastDie); least <= b.H {
		needed = all
	}
	return needed <= b.H && !slices.ContainsFunc(h.view, func(hand view.Hand) bool { return lines(hand, die) > lines(hand, leastDie) })
}

func (h *hands) paint(s *widgets.Sketch, b widgets.Box) {
	for h.die = mostDie; h.die > leastDie && !h.fits(b, h.die); {
		h.die -= 2
	}
	s.Place(h.rows, b)
	h.rows.Refresh()
	h.rows.Reveal(h.focus())
}

func (h *hands) row(s *widgets.Sketch, i int, b widgets.Box, die float32) float32 {
	row, columns := h.view[i*across:min((i+1)*across, len(h.view))], b.Columns(across, gap)
	height := float32(0)
	for n, hand := range row {
		height = max(height, h.hand(nil, columns[n], hand, die))
	}
	for n, hand := range row {
		if columns[n].H = height; hand.InPlay {
			s.Rect(columns[n], 9, look.Card, look.Mix(look.Side(hand.Side), look.Card, 0.35))
		} else {
			s.Rect(columns[n], 9, look.None, look.Raised)
		}
		h.hand(s, columns[n], hand, die)
	}
	if i < h.rowCount()-1 {
		height += gap
	}
	return height
}

// hand draws one fighter's dice, and returns the height that they take.
func (h *hands) hand(s *widgets.Sketch, b widgets.Box, hand view.Hand, die float32) float32 {
	top := b.Y
	b = b.Inset(gap, 0)
	b.CutTop(3)
	h.heading(s, b.CutTop(headHeight), hand)
	if len(hand.Tracks) > 0 {
		for i, column := range b.CutTop(trackHeight).Columns(len(hand.Tracks), groupGap) {
			h.track(s, column, hand.Name, hand.Tracks[i])
		}
		b.CutTop(groupGap)
	}
	return b.Y + h.groups(s, b, hand, die) + 3 - top
}

func (h *hands) groups(s *widgets.Sketch, b widgets.Box, hand view.Hand, die float32) float32 {
	flow := widgets.Flow{Box: widgets.Box{X: b.X, Y: b.Y, W: b.W, H: groupHeight(die)}, Gap: groupGap}
	for _, group := range hand.Groups {
		// A group that is wider than the hand goes on in the next row.
		for part := range slices.Chunk(group.Dice, max(1, int((b.W-2*groupPad)/pitch(die)))) {
			group.Dice = part
			h.group(s, flow.Next(groupWidth(group, die)), hand.Name, group, die)
		}
	}
	return flow.Height()
}

func (h *hands) heading(s *widgets.Sketch, b widgets.Box, hand view.Hand) {
	if hand.Colour != "" {
		font := look.Small.Strong()
		width := font.Width(hand.Colour) + 18
		swatch(s, b.CutRight(width).Centre(width, widgets.BadgeHeight), hand.Colour, font)
		b.CutRight(gap)
	}
	caption := look.Body.In(look.Muted)
	if hand.InPlay {
		caption = look.Body.Strong()
	}
	b.CutRight(s.Right(b, hand.Caption, caption) + gap)
	s.Name(h.host, b, hand.Name, look.Font{Size: 14, Bold: true, Color: look.Side(hand.Side)})
}

// clickable draws something that takes an offer when it is clicked. With no offer it is only drawn.
func clickable(s *widgets.Sketch, host widgets.Host, b widgets.Box, label string, offer *view.Offer, paint func(*widgets.Sketch, widgets.Box)) {
	if offer == nil || s == nil {
		paint(s, b)
		return
	}
	var spot *widgets.Spot
	spot = widgets.NewSpot(host, label+offer.Label, func(s *widgets.Sketch, b widgets.Box) {
		if paint(s, b); spot.Hovered {
			s.Rect(b, 7, look.Fade(look.Text, 0.12), look.Gold)
		}
	}, func() { host.Take(*offer, spot) })
	spot.Tip, spot.Glows = offer.Label, true
	s.Place(spot, b)
}
