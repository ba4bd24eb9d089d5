package printing

import (
	"context"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gmscreen/engine"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/widgets"
)

const pageGap = 10

// preview is a job's pages, one below another. The last ones stay until the next are laid out.
type preview struct {
	widgets.Drawn
	task
	printout *engine.Printout
	instead  string // why there are no pages
	rows     *widgets.Rows
	zoomed   bool // pages fill the width, and not the height
}

func newPreview(office Office, changed func()) *preview {
	p := &preview{task: task{post: office.Post, changed: changed}}
	p.rows = widgets.NewRows(p.pages, p.row)
	p.Extend(p, func(s *widgets.Sketch, b widgets.Box) {
		if p.printout != nil {
			s.Place(p.rows, b)
			return
		}
		font := look.Body.In(look.Muted)
		b = b.Centre(min(b.W-20, 420), 60)
		for _, line := range widgets.Wrap(p.instead, font, b.W) {
			s.Centred(b.CutTop(font.Line()), line, font)
		}
	})
	return p
}

func (p *preview) pages() int {
	if p.printout == nil {
		return 0
	}
	return len(p.printout.Pages)
}

// lay lays out a job in the background. job is called there too, as it may have a library to read.
func (p *preview) lay(job func() engine.PrintJob, then func()) {
	p.start("Laying out", func(ctx context.Context, report engine.Progress) func() {
		var printout *engine.Printout
		printer, err := Printer()
		if err == nil {
			printout, err = printer.Lay(ctx, job(), report)
		}
		return func() {
			if err != nil {
				p.empty(widgets.Sentence(err))
				return
			}
			p.printout = printout
			p.redraw()
			then()
		}
	})
}

func (p *preview) empty(why string) {
	p.stop()
	p.printout, p.instead = nil, why
	p.redraw()
}

func (p *preview) redraw() {
	p.Refresh()
	p.rows.Refresh()
}

// turn goes on or back by a page, or by a screenful where a page is taller than that.
func (p *preview) turn(step int) {
	if first, _ := p.rows.InSight(); p.zoomed {
		p.rows.Page(float32(step))
	} else {
		p.rows.Reveal(p.pages() - 1) // so that the page comes in at the top
		p.rows.Reveal(max(0, first+step))
	}
}

func (p *preview) row(s *widgets.Sketch, i int, b widgets.Box) float32 {
	width, height := float32(p.printout.Width), float32(p.printout.Height)
	scale := min(b.W/width, 2)
	if !p.zoomed {
		scale = min(scale, p.Size().Height/height)
	}
	b.H = float32(int(height * scale))
	if s != nil {
		drawPage(s, b.Centre(width*scale, b.H), p.printout.Pages[i], scale)
	}
	if i == p.pages()-1 {
		return b.H
	}
	return b.H + pageGap
}

// drawPage draws in the colours of paper and ink, whatever the window's theme.
func drawPage(s *widgets.Sketch, paper widgets.Box, marks engine.Page, scale float32) {
	const ascent = 1.069 // of the font, by its size
	grey := func(level uint8) color.NRGBA { return color.NRGBA{R: level, G: level, B: level, A: 0xff} }
	s.Rect(paper, 2, grey(0xff), look.Edge)
	for _, m := range marks {
		b := widgets.Box{X: paper.X + float32(m.X)*scale, Y: paper.Y + float32(m.Y)*scale, W: float32(m.W) * scale, H: float32(m.H) * scale}
		size := float32(m.Size) * scale
		// A stroke is at least a pixel wide, so a finer one is drawn paler.
		stroke, ink := max(1, size), look.Mix(grey(0xff), grey(m.Grey), min(1, 0.4+size))
		switch {
		case m.Shape == engine.TextMark:
			text := &canvas.Text{Text: m.Text, TextSize: size, TextStyle: fyne.TextStyle{Bold: m.Bold}, Color: grey(m.Grey)}
			s.Place(text, widgets.Box{X: b.X, Y: b.Y - ascent*size, W: b.W, H: text.MinSize().Height})
		case m.Shape == engine.LineMark && m.W != 0 && m.H != 0:
			s.Line(fyne.NewPos(b.X, b.Y), fyne.NewPos(b.X+b.W, b.Y+b.H), 1, ink)
		case m.Shape == engine.LineMark:
			s.Rect(widgets.Box{X: min(b.X, b.X+b.W), Y: min(b.Y, b.Y+b.H), W: max(stroke, b.W, -b.W), H: max(stroke, b.H, -b.H)}, 0, ink, look.None)
		case m.Shape == engine.RingMark:
			s.Frame(b, b.H, look.None, ink, stroke)
		case m.Shape == engine.PanelMark:
			s.Frame(b, engine.PanelRadius*scale, look.None, ink, stroke)
		default:
			s.Frame(b, 0, look.None, ink, stroke)
		}
	}
}
