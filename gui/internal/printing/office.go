// Package printing shows pages as they will print: the Print screen, and a live pane for an editor.
package printing

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/widgets"
)

// Printer returns the printer, with the fonts that the window draws in.
var Printer = sync.OnceValues(func() (*engine.Printer, error) {
	return engine.NewPrinter(theme.DefaultTextFont().Content(), theme.DefaultTextBoldFont().Content())
})

// Office is what printing needs of the window.
type Office struct {
	widgets.Host
	Settings func() *engine.Settings
	Post     func(func()) // runs a function on the window's goroutine
	Form     func(title string, fields []view.Field, submit func(values []string) error, beside fyne.CanvasObject)
	Choose   func(title string, labels []string, chosen func(at int), beside fyne.CanvasObject)
}

// switchPaper changes to the other paper, and remembers it.
func (o Office) switchPaper() error {
	settings, other := o.Settings(), engine.Letter
	if settings.UsualPaper() == engine.Letter {
		other = engine.A4
	}
	settings.Paper = other
	return settings.Save()
}

func (o Office) paperName() string { return view.Capital(o.Settings().UsualPaper()) }

// task is work in the background. Starting one cancels the one before.
type task struct {
	post    func(func())
	changed func()
	cancel  context.CancelFunc // nil while nothing runs
	doing   string             // empty until it has run long enough to be worth showing
	done    float64
}

// start runs work, and then on the window's goroutine what work returns, unless it was cancelled.
func (t *task) start(doing string, work func(context.Context, engine.Progress) (then func())) {
	const beat = 100 * time.Millisecond
	t.stop()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	tell := func(news func()) {
		t.post(func() {
			if ctx.Err() == nil {
				news()
				t.changed()
			}
		})
	}
	go func() {
		last := time.Now()
		then := work(ctx, func(done float64) {
			if time.Since(last) > beat {
				last = time.Now()
				tell(func() { t.doing, t.done = doing, done })
			}
		})
		tell(func() { t.stop(); then() })
	}()
}

func (t *task) stop() {
	if t.cancel != nil {
		t.cancel()
	}
	t.cancel, t.doing = nil, ""
}
