package cards

import (
	"fmt"
	"slices"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

const (
	pad       = 9
	menuWidth = 20
)

// drawer draws lines at one fold. With a nil Sketch its methods only measure.
type drawer struct {
	*List
	fold   fold
	opens  func(line, view.Card) bool // nil opens none
	sheets bool
}

func (l *List) drawer(f fold) drawer {
	return drawer{List: l, fold: f, opens: l.isOpen, sheets: l.WithSheets}
}

func (d drawer) withGap(height float32) float32 {
	if height == 0 {
		return 0
	}
	return height + d.fold.gap
}

// openIn lists the cards that a line draws whole.
func (d drawer) openIn(ln line) (open []view.Card) {
	for _, c := range ln.cards {
		if d.opens != nil && d.opens(ln, c) {
			open = append(open, c)
		}
	}
	return open
}

func (d drawer) height(ln line) float32 { return d.line(nil, sketch.Box{W: d.scene.width}, ln) }

// line draws in a box that is at least as tall as the height that it returns.
func (d drawer) line(s *sketch.Sketch, b sketch.Box, ln line) float32 {
	switch ln.kind {
	case single:
		return d.single(s, b, ln)
	case copies:
		return d.card(s, b, ln.cards, func(s *sketch.Sketch, b sketch.Box) float32 { return d.copies(s, b, ln) })
	case unfolded:
		return d.unfoldedHeading(s, b, ln)
	case turns:
		if len(ln.cards) == 1 && len(d.openIn(ln)) == 1 { // the card says all that the mark would
			return d.withOpen(s, b, ln, 0)
		}
		return d.withOpen(s, b, ln, d.turns(s, b, ln))
	}
	return d.withOpen(s, b, ln, d.fallen(s, b, ln))
}

func (d drawer) single(s *sketch.Sketch, b sketch.Box, ln line) float32 {
	c, open := ln.cards[0], len(d.openIn(ln)) > 0
	roomy := !c.Fallen && !d.unfolded[c.Group] // the fold was not chosen with unfolded copies in mind
	return d.card(s, b, ln.cards, func(s *sketch.Sketch, b sketch.Box) float32 {
		switch {
		case open, d.fold.form == wholeCard && roomy:
			return d.whole(s, b, c, true)
		case d.fold.form == withGauges && roomy:
			return d.whole(s, b, c, false)
		}
		return d.folded(s, b, c)
	})
}

// withOpen draws the open cards of a line below the part of it that is drawn already, and returns the height of both.
func (d drawer) withOpen(s *sketch.Sketch, b sketch.Box, ln line, used float32) float32 {
	for _, c := range d.openIn(ln) {
		used += d.openCard(s, sketch.Box{X: b.X, Y: b.Y + used, W: b.W}, c, true)
	}
	return used
}

// card puts contents on a card, which a click selects and which can be dragged.
func (d drawer) card(
	s *sketch.Sketch, b sketch.Box, cards []view.Card, contents func(*sketch.Sketch, sketch.Box) float32,
) float32 {
	if s == nil {
		return contents(nil, sketch.Box{W: b.W})
	}
	s.Place(d.handle(cards, func(s *sketch.Sketch, b sketch.Box) {
		d.frame(s, b, cards)
		contents(s, b)
	}), b)
	return b.H
}

func (d drawer) frame(s *sketch.Sketch, b sketch.Box, cards []view.Card) {
	radius := min(8, b.H/5)
	allSelected := !slices.ContainsFunc(cards, func(c view.Card) bool { return !d.isSelected(c) })
	switch c := cards[0]; {
	case len(cards) == 1 && c.Active:
		s.Frame(b, radius, look.Card, look.Gold, 2)
	case allSelected:
		s.Frame(b, radius, look.Card, look.Text, 2)
	case c.Fallen || len(cards) == 1 && c.Hidden:
		s.Rect(b, radius, look.Panel, look.Raised)
	default:
		s.Rect(b, radius, look.Card, look.None)
	}
}

// titleOf names a card, or the copies that share one.
func titleOf(cards []view.Card) string {
	if len(cards) == 1 {
		return cards[0].Name
	}
	return fmt.Sprintf("%s × %d", cards[0].Group, len(cards))
}

// menuOf offers all that can be done with some combatants.
func (l *List) menuOf(cards []view.Card) view.Offer {
	return view.Menu(titleOf(cards), "C", func() []view.Offer { return Offers(l.Viewer, idsOf(cards)...) })
}

// handle makes a drawing stand for some combatants.
func (d drawer) handle(cards []view.Card, paint func(*sketch.Sketch, sketch.Box)) *sketch.Handle {
	handle := sketch.NewHandle(d.host, titleOf(cards), pieces.Combatants(idsOf(cards)), paint, nil)
	handle.OnTap = func() { d.pick(idsOf(cards), sketch.Extending(), handle.TappedAt) }
	handle.OnMenu = func() { d.host.Take(d.menuOf(cards), handle) }
	handle.Ghost = func(s *sketch.Sketch, b sketch.Box) {
		b.W, b.H = d.scene.width, 36
		s.Rect(b, 8, look.Fade(look.Raised, 0.85), look.Muted)
		b = b.Inset(pad, 4)
		pieces.Token(s, b.CutLeft(b.H), cards[0].Face, false)
		s.Text(b.Inset(8, 0), titleOf(cards), look.Reading.Strong())
	}
	return handle
}

func unseen(*sketch.Sketch, sketch.Box) {}

// face is where a click adds the cards to the selection, or takes them out.
func (d drawer) face(s *sketch.Sketch, b sketch.Box, cards []view.Card, face view.Face) {
	if s == nil {
		return
	}
	switch {
	case !slices.ContainsFunc(cards, func(c view.Card) bool { return !d.isTicked(c) }):
		s.Disc(b, look.Text, look.None)
		s.Icon(b.Inset(b.W/5, b.H/5), "tick", look.Desk)
	case len(cards) == 1 && len(vitals(cards[0])) > 1 && b.H >= 32: // no one bar then tells how hurt they are
		pieces.RingedToken(s, b.Inset(-2, -2), face)
	default:
		pieces.Token(s, b, face, false)
	}
	initiativeTag(s, b, cards)
	spot := sketch.NewSpot(d.host, "Select "+titleOf(cards), unseen, nil)
	spot.OnTap = func() { d.pick(idsOf(cards), true, spot.TappedAt) }
	spot.OnMenu = func() { d.host.Take(d.menuOf(cards), spot) }
	spot.Tip = "Click faces to select several"
	s.Place(spot, b)
}

// initiativeTag puts the initiative that some cards share on the corner of their face.
func initiativeTag(s *sketch.Sketch, face sketch.Box, cards []view.Card) {
	const height, leastForBoth = 14, 24
	text, font := cards[0].Initiative, look.Font{Size: 11, Bold: true, Color: look.Text}
	if text == "" || slices.ContainsFunc(cards, func(c view.Card) bool { return c.Initiative != text }) {
		return
	}
	if face.H < leastForBoth { // the number takes the place of the initials, in the shape of their side
		numbered := cards[0].Face
		numbered.Initials, numbered.Portrait = text, ""
		pieces.Token(s, face, numbered, false)
		return
	}
	tag := sketch.Box{X: face.X - 5, Y: face.Y + face.H - height + 2, W: max(height, font.Width(text)+6), H: height}
	s.Rect(tag, 5, look.Desk, look.Side(cards[0].Side))
	s.Centred(tag, text, font)
}

// menu cuts the button for the cards' menu off the right of a row.
func (d drawer) menu(s *sketch.Sketch, row *sketch.Box, cards []view.Card) {
	if d.Viewer != nil {
		var button *sketch.Spot
		button = d.iconButton("Menu of "+titleOf(cards), "more", func() { d.host.Take(d.menuOf(cards), button) })
		s.Place(button, row.CutRight(menuWidth))
		row.CutRight(2)
	}
}

func (d drawer) iconButton(label, icon string, tapped func()) *sketch.Spot {
	var spot *sketch.Spot
	spot = sketch.NewSpot(d.host, label, func(s *sketch.Sketch, b sketch.Box) {
		if spot.Hovered {
			s.Rect(b, 5, look.Edge, look.None)
		}
		s.Icon(b.Centre(14, 14), icon, look.Muted)
	}, tapped)
	spot.Glows = true
	return spot
}

// name fills a row with a combatant's name, their counters and their menu.
func (d drawer) name(s *sketch.Sketch, row sketch.Box, c view.Card, font look.Font) (rest sketch.Box) {
	d.menu(s, &row, []view.Card{c})
	d.counters(s, &row, c, font.Width(c.Name))
	return d.nameAlone(s, row, c, font)
}

// nameAlone writes a name from the left of a row, and after it who is next. It returns the rest of the row.
func (d drawer) nameAlone(s *sketch.Sketch, row sketch.Box, c view.Card, font look.Font) (rest sketch.Box) {
	if c.Hidden || c.Fallen {
		font.Color = look.Muted
	}
	room, next := row, look.Key.In(look.Gold)
	if c.Next {
		room.CutRight(next.Width("next") + 7)
	}
	row.CutLeft(s.Name(d.host, room, c.Name, font) + 6)
	if c.Next {
		row.CutLeft(s.Text(row, "next", next) + 6)
	}
	return row
}
