package pieces

import (
	"gmscreen/engine/view"
	"gmscreen/gui/internal/sketch"
)

// Shows is a drawing of one type of panel. Embed it, and call Extend.
type Shows[P view.Panel] struct {
	sketch.Drawn
	Host Host
	View P
}

// Update implements Drawing.
func (d *Shows[P]) Update(panel view.Panel) (ok bool) {
	d.View, ok = panel.(P)
	if ok {
		d.Refresh()
	}
	return ok
}
