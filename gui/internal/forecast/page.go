package forecast

import (
	"context"

	"fyne.io/fyne/v2"

	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

const titleHeight = 40

// page is a popover with a title, whose work in the background ends when it is closed.
type page struct {
	sketch.Drawn
	popover.HoldsKeyboard
	popovers *popover.Layer
	size     fyne.Size
	ctx      context.Context
	cancel   context.CancelFunc
	onKey    func(fyne.KeyName)
	onRune   func(rune)
	onClose  func()
}

var (
	_ popover.Fitted  = (*page)(nil)
	_ popover.Closing = (*page)(nil)
)

func newPage(popovers *popover.Layer, title string, size fyne.Size, paint func(*sketch.Sketch, sketch.Box)) *page {
	p := &page{popovers: popovers, size: size, onKey: func(fyne.KeyName) {}, onRune: func(rune) {}, onClose: func() {}}
	p.ctx, p.cancel = context.WithCancel(context.Background())
	p.Extend(p, func(s *sketch.Sketch, b sketch.Box) {
		b = b.Inset(18, 0)
		b.CutBottom(14)
		head := b.CutTop(titleHeight)
		head.CutRight(s.Right(head, "Esc", look.Key) + 8)
		s.Text(head, title, look.Body.Strong())
		paint(s, b)
	})
	return p
}

func (p *page) Wants() fyne.Size { return p.size }

func (p *page) TakeKeyboard() { sketch.GiveFocus(p) }

func (p *page) Closed() {
	p.cancel()
	p.onClose()
}

func (p *page) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		p.popovers.Back()
	} else {
		p.onKey(event.Name)
	}
}

func (p *page) TypedRune(r rune) { p.onRune(r) }

// inBackground does some work for a page. Unless that has been closed, what the work returns runs in the window.
func (p *Panel) inBackground(on *page, work func(context.Context) (show func())) {
	go func() {
		show := work(on.ctx)
		p.Runner.post(func() {
			if on.ctx.Err() == nil {
				show()
				on.Refresh()
			}
		})
	}()
}
