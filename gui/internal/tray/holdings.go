package tray

import (
	"slices"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

const (
	holdingGap = 3
	// More than so many rows of Focuses are drawn tight, to leave room for the pot.
	roomyRows = 6
	// In a row of Focuses.
	leastName, chipHeight = 125, pieces.ChipHeight - 2
	holdingPadding        = 6
)

// holdings draws what each combatant has that can be clicked. It stands on the bottom of its room, so that it stays put
// as the pot above it grows.
type holdings struct{ pieces.Shows[view.Holdings] }

func newHoldings(host pieces.Host) *holdings {
	h := &holdings{}
	h.Host = host
	h.Extend(h, h.paint)
	return h
}

// grid is how the holdings are laid out.
type grid struct {
	rows        []view.Holdings
	across      int     // 0 if each row is shared among those in it
	least, most float32 // the height of a row
	paint       func(s *sketch.Sketch, b sketch.Box, holding view.Holding)
}

func (h *holdings) grid(width float32) grid {
	if slices.ContainsFunc(h.View, func(one view.Holding) bool { return len(one.Places) > 0 }) {
		return h.stakingGrid(width)
	}
	across := max(1, min(int(width/230), (len(h.View)+2)/3+1))
	rows := slices.Collect(slices.Chunk(h.View, across))
	if slices.ContainsFunc(h.View, func(one view.Holding) bool { return len(one.Gauges) > 0 }) {
		return grid{rows: rows, across: across, least: 56, most: 84, paint: h.pools}
	}
	return grid{rows: rows, across: across, least: 36, most: 72, paint: h.status}
}

// stakingGrid depends on nothing that staking changes. In a crowd, neighbours share a row if their chips stay whole.
func (h *holdings) stakingGrid(width float32) grid {
	if len(h.View) <= roomyRows {
		return grid{rows: slices.Collect(slices.Chunk(h.View, 1)), least: 32, most: 32, paint: h.focuses}
	}
	ownsLittle := func(one view.Holding) bool {
		room := chipRoom(sketch.Box{W: (width-gap)/2 - 2*holdingPadding})
		for _, chip := range chipWidths(one) {
			room -= chip
		}
		return room >= 0
	}
	g := grid{least: 26, most: 26, paint: h.focuses}
	for rest := h.View; len(rest) > 0; {
		n := 1
		if width >= 560 && len(rest) > 1 && ownsLittle(rest[0]) && ownsLittle(rest[1]) {
			n = 2
		}
		g.rows, rest = append(g.rows, rest[:n]), rest[n:]
	}
	return g
}

func (h *holdings) Height(width float32) float32 {
	g := h.grid(width)
	return float32(len(g.rows)) * (g.least + holdingGap)
}

func (h *holdings) paint(s *sketch.Sketch, b sketch.Box) {
	g := h.grid(b.W)
	rows := float32(len(g.rows))
	pitch := max(g.least+holdingGap, min(g.most+holdingGap, b.H/max(1, rows)))
	b = b.CutBottom(rows * pitch)
	for _, row := range g.rows {
		b.CutTop(holdingGap)
		cells := b.CutTop(pitch-holdingGap).Columns(max(g.across, len(row)), gap)
		for i, holding := range row {
			edge := look.None
			if holding.Waited {
				edge = look.Gold
			}
			s.Rect(cells[i], 8, look.Card, edge)
			g.paint(s, cells[i].Inset(holdingPadding, 2), holding)
			if holding.Take != nil {
				s.Place(clickableTile(h.Host, *holding.Take, ""), cells[i])
			}
		}
	}
}

// status draws a face and a name, and how things stand with them.
func (h *holdings) status(s *sketch.Sketch, b sketch.Box, holding view.Holding) {
	size := min(b.H-2, 56)
	pieces.Token(s, b.CutLeft(size).Centre(size, size), holding.Face, false)
	b.CutLeft(7)
	b.CutRight(s.Right(b, holding.Status, look.Small) + 6)
	s.Name(h.Host, b, holding.Name, look.Body.Strong())
}

// focuses draws the Focuses in one line, with a gap for each that is staked. The longest names give way first.
func (h *holdings) focuses(s *sketch.Sketch, b sketch.Box, holding view.Holding) {
	const withStatus, besideName = 140, 36
	name := b.CutLeft(b.W - chipRoom(b))
	if name.W < withStatus { // the pot has it too
		holding.Status = ""
		holding.Name = pieces.ShortName(holding.Face, look.Body.Strong(), name.W-besideName)
	}
	h.status(s, name, holding)
	b = b.Centre(b.W, chipHeight)
	widths := sketch.ShareWidth(chipWidths(holding), b.W)
	for i, place := range holding.Places {
		cell := b.CutLeft(widths[i])
		cell.CutLeft(holdingGap)
		if at := pieces.PlaceOf(holding.Chips, place); at >= 0 {
			s.Place(pieces.NewChip(h.Host, pieces.Focus{Chip: holding.Chips[at]}, holding.Side), cell)
		} else {
			s.Rect(cell, cell.H, look.None, look.Edge)
		}
	}
}

// chipRoom is the width that the name leaves of a row.
func chipRoom(row sketch.Box) float32 { return row.W - max(leastName, row.W*0.26) }

func chipWidths(holding view.Holding) []float32 {
	return view.Each(holding.Places, func(place view.Chip) float32 {
		return pieces.ChipWidthAt(place, chipHeight) + holdingGap
	})
}

// pools draws the gauges, whose pips take the likelier offer and whose names have both.
func (h *holdings) pools(s *sketch.Sketch, b sketch.Box, holding view.Holding) {
	gauges := b.CutBottom(pieces.GaugeHeight)
	h.status(s, b, holding)
	for i, column := range gauges.Columns(len(holding.Gauges), gap) {
		g := holding.Gauges[i]
		both := pieces.BothWays(holding.Name+": "+g.Name, g)
		pieces.Gauge(s, h.Host, column, g, nil, func() { h.Host.Take(both, h) })
	}
}
