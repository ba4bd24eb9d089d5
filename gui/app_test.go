package gui

import (
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gmscreen/engine"
)

// testApp serves all tests. A new app, or a new theme, has Fyne read its fonts again, which takes longer than most
// tests.
var testApp = sync.OnceValue(func() *tidyApp {
	plain := test.NewApp()
	a := &tidyApp{App: plain, driver: &tidyDriver{Driver: plain.Driver(), painted: map[fyne.Widget]bool{}}}
	fyne.SetCurrentApp(a)
	applyAppearance(a, engine.Window{})
	return a
})

// tidyApp can make Fyne let go of a test's widgets. Only a real window clears Fyne's cache of renderers, so the tests
// would otherwise keep all that they ever drew: some gigabytes.
type tidyApp struct {
	fyne.App
	driver *tidyDriver
}

func (a *tidyApp) Driver() fyne.Driver { return a.driver }

type tidyDriver struct {
	fyne.Driver
	mu      sync.Mutex
	painted map[fyne.Widget]bool
}

// CanvasForObject is asked by every widget that paints itself.
func (d *tidyDriver) CanvasForObject(o fyne.CanvasObject) fyne.Canvas {
	d.mu.Lock()
	defer d.mu.Unlock()
	if w, isWidget := o.(fyne.Widget); isWidget {
		d.painted[w] = true
	}
	return d.Driver.CanvasForObject(o)
}

// forgetWidgets throws away, at the end of a test, the renderers of those that have been painted so far.
func (d *tidyDriver) forgetWidgets(t *testing.T) {
	d.mu.Lock()
	painted := d.painted
	d.painted = map[fyne.Widget]bool{}
	d.mu.Unlock()
	for w := range painted {
		test.TempWidgetRenderer(t, w)
	}
}
