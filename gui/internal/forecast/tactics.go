package forecast

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// tactics is the page that says how each side is played. It shows the settings' form as buttons, which act at once.
type tactics struct {
	*page
	panel    *Panel
	settings *view.Form
	topics   []view.Topic
	rows     *sketch.Rows
	at       int // the setting that the arrow keys change
	trouble  error
}

func (p *Panel) showTactics(fyne.CanvasObject) {
	t := &tactics{panel: p}
	t.page = newPage(p.Popovers, "Tactics", fyne.NewSize(680, 2000), t.paint)
	t.rows = sketch.NewRows(func() int { return len(t.topics) }, t.paintTopic)
	t.onKey = t.key
	t.update()
	p.Popovers.Open(t.page)
}

func (t *tactics) update() {
	t.settings = t.panel.campaign().GM().ForecastSettings().Form
	if forecaster := t.panel.outlook().forecaster; forecaster != nil {
		t.topics = forecaster.Tactics()
	}
	t.Refresh()
	t.rows.Refresh()
}

func (t *tactics) key(key fyne.KeyName) {
	count := len(t.settings.Fields)
	switch key {
	case fyne.KeyTab:
		by := 1
		if sketch.Shifted() {
			by = -1
		}
		t.at = (t.at + by + count) % count
		t.Refresh()
	case fyne.KeyLeft:
		t.step(t.at, -1)
	case fyne.KeyRight:
		t.step(t.at, 1)
	default:
		t.rows.Page(popover.PagesFor(key))
	}
}

// step sets a setting to the next of its choices, or to the next number.
func (t *tactics) step(at, by int) {
	field := t.settings.Fields[at]
	if len(field.Choices) == 0 {
		t.set(at, strconv.Itoa(max(0, numberIn(field)+by)))
	} else if to := slices.Index(field.Choices, field.Value) + by; to >= 0 && to < len(field.Choices) {
		t.set(at, field.Choices[to])
	}
}

func numberIn(field view.Field) int {
	number, _ := strconv.Atoi(field.Value) // the engine wrote it
	return number
}

func (t *tactics) set(at int, value string) {
	t.at, t.trouble = at, nil
	if value != t.settings.Fields[at].Value {
		values := view.Each(t.settings.Fields, func(field view.Field) string { return field.Value })
		values[at] = value
		cmd, err := t.settings.Submit(values)
		t.trouble = err
		if err == nil {
			t.panel.Do(cmd)
		}
	}
	t.update()
}

func (t *tactics) paint(s *sketch.Sketch, b sketch.Box) {
	const perRow = 2
	word := Word{Place: "Tactics", Font: look.Body.Strong(), AtRight: true}
	title := sketch.Box{X: b.X, Y: b.Y - titleHeight, W: b.W - 40, H: titleHeight}
	t.panel.Runner.PlaceWord(s, title.CutRight(word.Width()), t.panel.fight, word)
	for first := 0; first < len(t.settings.Fields); first += perRow {
		for i, box := range b.CutTop(58).Columns(perRow, 24) {
			if first+i < len(t.settings.Fields) {
				t.paintSetting(s, box, first+i)
			}
		}
	}
	foot := b.CutBottom(32)
	b.CutBottom(10)
	s.Place(sketch.Button{Label: "Close"}.New(t.panel, t.popovers.Back), foot.CutRight(90))
	if t.trouble != nil {
		s.Text(foot, pieces.Sentence(t.trouble), look.Small.In(look.Red))
	} else {
		s.Text(foot, "They hold for the whole campaign. Tab picks a setting, and Left or Right changes it.", look.Small)
	}
	s.Rect(b.CutTop(1), 0, look.Edge, look.None)
	b.CutTop(8)
	b.W += scrollRoom
	s.Place(t.rows, b)
}

func (t *tactics) paintSetting(s *sketch.Sketch, b sketch.Box, at int) {
	field, font := t.settings.Fields[at], look.Small
	if at == t.at {
		font = font.Strong().In(look.Text)
	}
	s.Text(b.CutTop(19), field.Label, font)
	row := b.CutTop(30)
	put := func(face sketch.Button, name string, box sketch.Box, tapped func()) {
		spot := face.New(t.panel, tapped)
		spot.Label = field.Label + ": " + name
		s.Place(spot, box)
	}
	if len(field.Choices) == 0 {
		put(sketch.Button{Label: "–", Dim: numberIn(field) == 0}, "fewer", row.CutLeft(36), func() { t.step(at, -1) })
		s.Centred(row.CutLeft(44), field.Value, look.Reading.Strong())
		put(sketch.Button{Label: "+"}, "more", row.CutLeft(36), func() { t.step(at, 1) })
		return
	}
	for i, box := range row.Columns(len(field.Choices), buttonGap) {
		choice := field.Choices[i]
		put(sketch.Button{Label: choice, Ticked: choice == field.Value}, choice, box, func() { t.set(at, choice) })
	}
}

func (t *tactics) paintTopic(s *sketch.Sketch, i int, b sketch.Box) float32 {
	top := b.Y
	b.W -= scrollRoom + 4
	s.Text(b.CutTop(28), t.topics[i].Title, look.Title)
	for paragraph := range strings.SplitSeq(t.topics[i].Text, "\n\n") {
		s.Paragraph(&b, paragraph, look.Body)
		b.CutTop(6)
	}
	return b.Y - top + 6
}
