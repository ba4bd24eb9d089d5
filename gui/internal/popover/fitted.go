package popover

import (
	"fyne.io/fyne/v2"

	"gmscreen/gui/internal/sketch"
)

// Fitted is a page that another package draws, and that says how large it is.
type Fitted interface {
	fyne.CanvasObject
	Wants() fyne.Size
	// TakeKeyboard gives the focus to the page, or to one of its fields.
	TakeKeyboard()
}

// Closing is a Fitted page that wants to hear when it has been closed.
type Closing interface{ Closed() }

func tellClosed(pages []page) {
	for _, p := range pages {
		if f, isFitted := p.(*fitted); isFitted {
			if closing, ok := f.content.(Closing); ok {
				closing.Closed()
			}
		}
	}
}

type fitted struct {
	sketch.Drawn
	content Fitted
}

// Open opens such a page, over any that is open. Esc is the page's own to handle, with Back.
func (l *Layer) Open(content Fitted) {
	f := &fitted{content: content}
	f.Extend(f, func(s *sketch.Sketch, b sketch.Box) { s.Place(content, b) })
	l.anchor, l.subject = nil, nil
	l.open(f, nil)
}

// leadsOn reports whether the page in sight is such a one, which a form may open in answer.
func (l *Layer) leadsOn() bool {
	_, is := l.top().(*fitted)
	return is
}

func (f *fitted) wants() fyne.Size { return f.content.Wants() }

func (*fitted) within(fyne.Size) (fyne.Size, bool) { return fyne.Size{}, false }

func (f *fitted) focus() { f.content.TakeKeyboard() }

// HoldsKeyboard is embedded by a Fitted page that takes keys itself, and looks the same with or without the focus.
type HoldsKeyboard struct{}

// AcceptsTab implements fyne.Tabbable, so that Tab cannot reach a field behind the page.
func (HoldsKeyboard) AcceptsTab() bool { return true }

// FocusGained implements fyne.Focusable.
func (HoldsKeyboard) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (HoldsKeyboard) FocusLost() {}
