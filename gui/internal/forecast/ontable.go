package forecast

import (
	"unicode"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// HowIsItGoing opens the forecast of the fight on the table, from this moment. It is played only while it is open.
func HowIsItGoing(w Window) {
	p := NewPanel(w)
	p.underWay = p.campaign().GM().Table().Phase != view.Setup
	size := fyne.NewSize(780, 480) // with the what-ifs in a second column
	if p.underWay {
		size = fyne.NewSize(460, 560)
	}
	going := newPage(w.Popovers, "How is it going?", size, func(s *sketch.Sketch, b sketch.Box) {
		b.CutTop(-6)
		s.Place(p, b.Inset(-padding, 0))
	})
	going.onKey = func(key fyne.KeyName) { p.Page(popover.PagesFor(key)) }
	going.onRune = func(r rune) {
		for _, b := range p.footButtons() {
			if b.key == string(unicode.ToUpper(r)) {
				b.run(nil)
			}
		}
		if '1' <= r && r <= '9' {
			p.applyWhatIf(int(r - '1'))
		}
	}
	going.onClose = func() { w.Runner.WantWords() }
	w.Popovers.Close()
	w.Runner.WantAll(OnTable)
	p.TurnTo(OnTable)
	w.Popovers.Open(going)
}
