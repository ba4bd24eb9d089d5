package tray

import (
	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/widgets"
)

const outlookHead, outlookRow = 26, 44

// outlook draws a chance against each of several combatants.
type outlook struct{ widgets.Shows[view.Outlook] }

func newOutlook(host widgets.Host) *outlook {
	o := &outlook{}
	o.Host = host
	o.Extend(o, o.paint)
	return o
}

func (o *outlook) Height(float32) float32 { return outlookHead + outlookRow*float32(len(o.View.Rows)) }

func (o *outlook) paint(s *widgets.Sketch, b widgets.Box) {
	s.Text(b.CutTop(outlookHead), o.View.Title, look.Body.In(look.Muted))
	for _, chance := range o.View.Rows {
		row := b.CutTop(outlookRow).Inset(0, 5)
		s.Token(row.CutLeft(row.H), chance.Face, false)
		row.CutLeft(10)
		s.Right(row.CutRight(54), view.Percent(chance.Chance), look.Title)
		bar := row.CutRight(row.W*0.42).Inset(0, 11)
		s.Rect(bar, 4, look.Well, look.Edge)
		s.Rect(bar.CutLeft(bar.W*float32(chance.Chance)), 4, look.Gold, look.None)
		row.CutRight(10)
		s.Name(o.Host, row.CutTop(row.H/2), chance.Name, look.Body.Strong())
		s.Name(o.Host, row, chance.How, look.Small)
	}
}
