package gui

import (
	"slices"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/gui/internal/hint"
	"gmscreen/gui/internal/keys"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// hints is which of a sample's hints the table shows. They have room of their own there for as long as any is to come,
// so that one covers nothing, and moves nothing as it comes and goes.
type hints struct {
	shown  *engine.Hint
	toCome []engine.Hint // with the one that is shown
	passed []string      // the ids of those whose moment went by while they were shown
}

// chooseHint keeps a hint for as long as it is due, and then takes the next that has not been seen.
func (w *window) chooseHint() {
	h, dismissed, all := &w.hints, w.workspace.Hints, w.campaign.Hints()
	stillDue := func(one engine.Hint) bool { return one.Due && one.ID == h.shown.ID }
	if h.shown != nil && !slices.ContainsFunc(all, stillDue) {
		h.passed = append(h.passed, h.shown.ID)
		h.shown = nil
	}
	h.toCome = slices.DeleteFunc(all, func(one engine.Hint) bool {
		return dismissed.Off || slices.Contains(dismissed.Read, one.ID) || slices.Contains(h.passed, one.ID)
	})
	if at := slices.IndexFunc(h.toCome, func(one engine.Hint) bool { return one.Due }); at >= 0 && h.shown == nil {
		h.shown = &h.toCome[at]
	}
}

func (w *window) dismissHint() {
	if w.hints.shown != nil {
		w.workspace.Hints.Read = append(w.workspace.Hints.Read, w.hints.shown.ID)
		w.hints.shown = nil
		w.update()
		w.keepSettings()
	}
}

// switchHints has every hint come up again, or none.
func (w *window) switchHints(on bool) {
	w.workspace.Hints.Off = !on
	w.workspace.Hints.Read = nil
	w.hints = hints{}
	w.update()
	w.keepSettings()
}

func (w *window) hintBindings() []binding {
	return []binding{
		onKey(fyne.KeyF3, "Dismiss the hint", w.dismissHint),
		{chord: keys.With(keys.Shift, fyne.KeyF3), does: "No more hints", run: func() { w.switchHints(false) }},
	}
}

func (w *window) hintsItem() popover.Item {
	on := !w.workspace.Hints.Off
	item := action("Hints in a sample's first fight", "", func() { w.switchHints(!on) })
	item.Tick = on
	return item
}

// balloon returns the hint that is shown, if there is one.
func (t *table) balloon() (_ hint.Balloon, shown bool) {
	w := t.window
	if w.hints.shown == nil {
		return hint.Balloon{}, false
	}
	return hint.Balloon{
		Hint:      *w.hints.shown,
		Host:      w,
		Dismiss:   w.dismissHint,
		SwitchOff: func() { w.switchHints(false) },
	}, true
}

// placeCards shares a column between the cards and a hint about them, which follows the last card, or about the tray,
// which stands level with that.
func (t *table) placeCards(s *sketch.Sketch, column sketch.Box) {
	if len(t.window.hints.toCome) == 0 || t.isNarrow() {
		s.Place(t.cards, column)
		return
	}
	const scrollBar = 6
	room := column.CutBottom(hint.UsualHeight)
	room.W -= scrollBar
	column.CutBottom(margin)
	s.Place(t.cards, column)
	balloon, shown := t.balloon()
	if !shown || balloon.Beside == engine.BesidePot {
		return
	}
	b := room.CutBottom(balloon.Height(room.W))
	if balloon.Beside == engine.BesideTray {
		balloon.Paint(s, b, hint.Right)
		return
	}
	b.Y = min(b.Y, column.Y+t.cards.Filled()+margin/2)
	balloon.Paint(s, b, hint.Up)
}

// placePotHint cuts a hint about the pot off the top of the right column: the pot is over it, or in the middle.
// It gives way to a stat block, and to a scene that needs the room.
func (t *table) placePotHint(s *sketch.Sketch, column *sketch.Box) {
	balloon, shown := t.balloon()
	if !shown || balloon.Beside != engine.BesidePot || t.sheet.Height(column.W) > 0 {
		return
	}
	height := balloon.Height(column.W)
	if column.H-height-t.sceneHeight(*column) < leastLog/2 {
		return
	}
	way := hint.Up
	if _, over := t.drawings.Arranged(); len(over) == 0 {
		way = hint.Left
	}
	balloon.Paint(s, column.CutTop(height), way)
	column.CutTop(margin)
}

// placeBar cuts the command bar off the foot of the table. A narrow window has no other room for a hint, so there the
// row is higher, and is shared with it.
func (t *table) placeBar(s *sketch.Sketch, b *sketch.Box) {
	const barHeight, leastBar = 36, 220
	if !t.isNarrow() || len(t.window.hints.toCome) == 0 {
		s.Place(t.bar, b.CutBottom(barHeight))
		return
	}
	row := b.CutBottom(hint.StripHeight)
	if balloon, shown := t.balloon(); shown && !t.bar.entry.Typing {
		at := b.W * 0.6
		if balloon.Beside == engine.BesideCards {
			at = b.W * 0.15
		}
		balloon.PaintStrip(s, row.CutLeft(row.W-leastBar), at)
		row.CutLeft(margin)
	}
	s.Place(t.bar, row.Centre(row.W, barHeight))
}
