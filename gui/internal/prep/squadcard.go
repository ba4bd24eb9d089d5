package prep

import (
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

const (
	slimHeight, tallHead = 40, 64
	cardPad              = 9
	stepWidth            = 30 // of − and +
	countWidth           = 3 * stepWidth
	gaugeHeight          = 30
	smallChip            = 23
)

// card is a line of an encounter's line-up.
type card struct {
	engine.Squad
	stage  *stage
	chips  bool
	detail detail
}

// paint draws it in a box of no height, and returns the height that it takes.
func (c card) paint(s *sketch.Sketch, b sketch.Box) float32 {
	body := b.Inset(cardPad, 0)
	head := body.CutTop(c.headHeight())
	measured := body
	c.paintBody(nil, &measured)
	b.H = measured.Y - b.Y
	if s == nil {
		return b.H
	}
	var spot *sketch.Spot
	spot = sketch.NewSpot(c.stage, c.Name, func(s *sketch.Sketch, b sketch.Box) {
		fill := look.Card
		if spot.Hovered {
			fill = look.Raised
		}
		s.Rect(b, 8, fill, look.None)
		b = b.Inset(cardPad, 0)
		c.paintHead(s, b.CutTop(c.headHeight()), spot)
	}, func() { c.stage.takePrepared(c.Menu, spot) })
	spot.OnMenu, spot.Glows = spot.OnTap, true
	s.Place(spot, b)
	if !c.Hero {
		head.W += cardPad / 2
		c.paintCount(s, head.CutRight(countWidth).Centre(countWidth, stepWidth))
	}
	c.paintBody(s, &body)
	return b.H
}

func (c card) headHeight() float32 {
	if c.detail == slim {
		return slimHeight
	}
	return tallHead
}

func (c card) paintHead(s *sketch.Sketch, b sketch.Box, spot *sketch.Spot) {
	face, name, remarks := float32(28), look.Body.Strong(), c.remarks()
	if c.detail != slim {
		face, name = 48, look.Font{Size: 17, Bold: true, Serif: true, Color: look.Text}
	}
	pieces.Token(s, b.CutLeft(face).Centre(face, face), c.Face, c.HeldBack)
	b.CutLeft(9)
	switch {
	case !c.Hero:
		b.CutRight(countWidth)
	case c.detail == slim:
		b.CutRight(s.Right(b, healthOf(c.Health), look.Small) + 8)
	}
	spot.Tip = strings.TrimSpace(c.Parts[0].Block.Summary() + "\n" + remarks)
	if name.Width(c.Name) > b.W {
		spot.Tip = c.Name + "\n" + spot.Tip
	}
	if remarks != "" {
		b = b.Centre(b.W, name.Line()+look.Key.Line())
		s.Text(b.CutBottom(look.Key.Line()), remarks, look.Key)
	}
	s.Text(b, c.Name, name)
}

func healthOf(h view.Health) string {
	switch {
	case !h.Known():
		return ""
	case h.Left == h.Full:
		return fmt.Sprintf("%s %d", h.Name, h.Full)
	}
	return fmt.Sprintf("%s %d of %d", h.Name, h.Left, h.Full)
}

// remarks says what has been arranged for them, and for how many if not for all.
func (c card) remarks() string {
	var all []string
	counts := map[string]int{}
	for _, part := range c.Parts {
		for _, remark := range remarksOf(part) {
			counts[remark]++
			if counts[remark] == 1 {
				all = append(all, remark)
			}
		}
	}
	for i, remark := range all {
		if counts[remark] < len(c.Parts) {
			all[i] = fmt.Sprintf("%s (%d)", remark, counts[remark])
		}
	}
	return pieces.Dotted(all...)
}

func remarksOf(part engine.Part) (remarks []string) {
	if part.HeldBack {
		remarks = append(remarks, "Held back")
	}
	if part.Hidden {
		remarks = append(remarks, "Hidden")
	}
	for _, badge := range part.Badges {
		if !badge.Note && !slices.Contains(remarks, badge.Text) {
			remarks = append(remarks, badge.Text)
		}
	}
	return remarks
}

func (c card) paintCount(s *sketch.Sketch, b sketch.Box) {
	step := func(at sketch.Box, sign, label string, offer view.Offer) {
		var spot *sketch.Spot
		spot = sketch.NewSpot(c.stage, label+" "+c.Parts[0].Block.Name(), func(s *sketch.Sketch, b sketch.Box) {
			font := look.Font{Size: 17, Color: look.Muted}
			if spot.Hovered {
				s.Rect(b, 7, look.Raised, look.Muted)
				font.Color = look.Text
			}
			s.Centred(b, sign, font)
		}, func() { c.stage.takePrepared(offer, spot) })
		spot.Glows = true
		s.Place(spot, at)
	}
	// A click between the two must not open the card's menu.
	s.Place(sketch.NewSpot(c.stage, "", func(*sketch.Sketch, sketch.Box) {}, nil), b)
	step(b.CutLeft(stepWidth), "–", "One fewer", c.Fewer)
	step(b.CutRight(stepWidth), "+", "One more", c.More)
	s.Centred(b, fmt.Sprint(len(c.Parts)), look.Body.Strong())
}

func (c card) paintBody(s *sketch.Sketch, b *sketch.Box) {
	if c.detail != slim {
		c.paintGauges(s, b)
	}
	switch c.detail {
	case whole:
		pieces.Sections(s, b, c.Sheet)
	case brief:
		for _, things := range [][]string{c.Brief.Attacks, c.Brief.Defences} {
			if len(things) > 0 {
				s.Paragraph(b, pieces.Dotted(things...), look.Small)
			}
		}
		b.CutTop(cardPad)
	}
	if c.chips {
		c.paintChips(s, b)
	}
}

func (c card) paintGauges(s *sketch.Sketch, b *sketch.Box) {
	const mostAcross = 3
	gauges := slices.DeleteFunc(slices.Clone(c.Parts[0].Gauges), func(g view.Gauge) bool { return g.Fills })
	for row := range slices.Chunk(gauges, mostAcross) {
		for i, box := range b.CutTop(gaugeHeight).Columns(len(row), 10) {
			box.CutBottom(7)
			pieces.SmallGauge(s, box, row[i])
		}
	}
}

// paintChips draws the Focuses of the first. Another copy stakes from their own menu.
func (c card) paintChips(s *sketch.Sketch, b *sketch.Box) {
	flow := sketch.Flow{Box: sketch.Box{X: b.X, Y: b.Y, W: b.W, H: smallChip}, Gap: 5}
	for _, chip := range c.Parts[0].Chips {
		at := flow.Next(pieces.ChipWidthAt(chip, smallChip))
		if s != nil {
			s.Place(pieces.NewChip(c.stage, pieces.Focus{Chip: chip}, c.Side), at)
		}
	}
	if height := flow.Height(); height > 0 {
		b.CutTop(height + 2)
	}
}
