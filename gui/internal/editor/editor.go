// Package editor is the form for a stat block or a set of house rules, whatever the system.
package editor

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gmscreen/engine"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/widgets"
)

// Pause is how long after the last key a change is saved, if the GM stays in the field.
const Pause = 1500 * time.Millisecond

// Editor shows a draft, and saves it as each field is left.
type Editor struct {
	widgets.Drawn
	OnChange   func() // the draft is different
	OnPortrait func() // the portrait was clicked

	host     widgets.Host
	popovers *popover.Layer
	draft    *engine.Draft
	save     func() error
	changed  time.Time // zero while all is saved
	trouble  error     // why a draft without mistakes was not saved
	begun    string    // the name of a new item, which is no mistake for being empty until it is left

	scroll   *container.Scroll
	sheet    *widgets.Drawn
	stops    map[string]stop // kept from one paint to the next, so that they keep the keyboard
	wheel    *wheel
	order    []string
	steppers map[string]*widgets.Spot
}

// stop is where Tab can go.
type stop interface {
	fyne.CanvasObject
	fyne.Focusable
}

// wheel lies over the form, whose text fields would each keep the mouse wheel to themselves.
type wheel struct {
	widgets.Drawn
	to fyne.Scrollable
}

func (w *wheel) Scrolled(event *fyne.ScrollEvent) { w.to.Scrolled(event) }

// New returns an editor with no draft.
func New(host widgets.Host, popovers *popover.Layer) *Editor {
	e := &Editor{host: host, popovers: popovers, OnChange: func() {}, steppers: map[string]*widgets.Spot{}}
	e.sheet = widgets.NewDrawn(func(s *widgets.Sketch, b widgets.Box) { e.layOut(s, b) })
	e.scroll = container.NewVScroll(e.sheet)
	e.wheel = &wheel{to: e.scroll}
	e.wheel.Extend(e.wheel, func(*widgets.Sketch, widgets.Box) {})
	e.Extend(e, e.paint)
	return e
}

// Open shows a draft from the top.
func (e *Editor) Open(draft *engine.Draft, save func() error) {
	e.stops, e.save, e.begun, e.scroll.Offset.Y = map[string]stop{}, save, "", 0
	e.Reload(draft)
}

// Reload shows a newer draft of the same thing, and drops what was not saved.
func (e *Editor) Reload(draft *engine.Draft) {
	e.draft, e.changed, e.trouble = draft, time.Time{}, nil
	e.Refresh()
	e.OnChange()
}

// Draft returns what is being edited, or nil.
func (e *Editor) Draft() *engine.Draft { return e.draft }

// Unsaved reports whether there is a change that has not been saved.
func (e *Editor) Unsaved() bool { return !e.changed.IsZero() }

// Stuck says why the changes cannot be saved, if there are any that cannot.
func (e *Editor) Stuck() error {
	if !e.Unsaved() {
		return nil
	}
	return cmp.Or(e.draft.Mistake(), e.trouble)
}

// Commit saves what has changed, or says why it cannot.
func (e *Editor) Commit() error {
	if !e.Unsaved() {
		return nil
	}
	if err := e.draft.Mistake(); err != nil {
		return err
	}
	if e.trouble = e.save(); e.trouble == nil {
		e.changed = time.Time{}
	}
	e.Refresh()
	e.OnChange()
	return e.trouble
}

// commit is Commit where the form itself shows what is wrong.
func (e *Editor) commit() { _ = e.Commit() }

// Tick saves once the typing has stopped.
func (e *Editor) Tick(now time.Time) {
	if e.trouble == nil && now.Sub(e.changed) > Pause {
		e.commit()
	}
}

// Put fills in a field as if it had been typed, and saves.
func (e *Editor) Put(id, text string) {
	e.enter(id, text)
	e.commit()
}

func (e *Editor) input(id string) *engine.Input { return e.draft.Root.Find(id) }

func (e *Editor) enter(id, text string) {
	if in := e.input(id); in != nil && e.draft.Text(in) != text {
		e.draft.Type(in, text)
		e.touch()
	}
}

func (e *Editor) touch() {
	e.changed, e.trouble = time.Now(), nil
	e.Refresh()
	e.OnChange()
}

// reshape follows a change to a list, and gives the keyboard to a stop.
func (e *Editor) reshape(focus string) {
	e.draft.Reshape()
	e.touch()
	e.commit()
	e.focus(focus)
}

// Begin gives the keyboard to the first field.
func (e *Editor) Begin() {
	if len(e.order) > 0 {
		e.focus(e.order[0])
	}
}

func (e *Editor) focus(id string) {
	if !slices.Contains(e.order, id) {
		return
	}
	to := e.stops[id]
	widgets.GiveFocus(to)
	if field, ok := to.(*field); ok && !field.MultiLine {
		field.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	const around = 44
	top, bottom := to.Position().Y-around, to.Position().Y+to.Size().Height+around
	e.scroll.Offset.Y = max(0, min(top, max(e.scroll.Offset.Y, min(bottom, e.sheet.Least.Height)-e.Size().Height)))
	e.scroll.Refresh()
}

// move goes to the next stop, or with Shift the one before. Enter passes over what would remove something.
func (e *Editor) move(from string, key fyne.KeyName) {
	e.commit()
	at, step := slices.Index(e.order, from), 1
	if widgets.Shifted() {
		step = len(e.order) - 1
	}
	for range e.order {
		at = (max(at, 0) + step) % len(e.order)
		if c, ok := e.stops[e.order[at]].(*control); !ok || !c.aside || key == fyne.KeyTab {
			e.focus(e.order[at])
			return
		}
	}
}

func (e *Editor) paint(s *widgets.Sketch, b widgets.Box) {
	if e.draft == nil {
		e.order = nil
		return
	}
	e.sheet.Least.Height = e.layOut(nil, widgets.Box{W: b.W})
	e.scroll.Offset.Y = max(0, min(e.scroll.Offset.Y, e.sheet.Least.Height-b.H))
	e.sheet.Resize(fyne.NewSize(b.W, max(e.sheet.Least.Height, b.H)))
	s.Place(e.scroll, b)
	s.Place(e.wheel, b)
	e.scroll.Refresh()
}
