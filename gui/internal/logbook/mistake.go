package logbook

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

const (
	// targetKeys are letters, so that a number which is typed can never choose a target.
	targetKeys = "ABCDEFGHI"
	anotherKey = "T"
	rewindKey  = "R"
)

// MistakePage asks what was wrong with an action: its target, a modifier or its dice.
type MistakePage struct {
	correctionPage
	preview func(view.Correction)
	rewind  Remedy
	all     []view.Retarget
	targets []keyedTarget // those that have a button
	rolls   []*rollRow
	usual   []int
	cursor  int           // the roll that typing goes to
	field   *sketch.Entry // that has the keyboard, if any
}

type keyedTarget struct {
	view.Retarget
	key string
}

// rollRow is a roll with its fields. Each is nil if the roll has no use for it.
type rollRow struct {
	view.Rolled
	modifier, dice *sketch.Entry
	top, bottom    float32
}

// NewMistakePage returns the page. It hands each correction that the GM tries to preview.
func NewMistakePage(
	host pieces.Host, layer *popover.Layer, mistake view.Mistake, rewind Remedy, preview func(view.Correction),
) *MistakePage {
	p := &MistakePage{preview: preview, rewind: rewind, all: mistake.Targets, usual: mistake.UsualModifiers}
	p.host, p.layer, p.title = host, layer, "Correct: "+mistake.Title
	p.setUp(p, p.paintBody, p.paintRewind)
	p.letters[rewindKey] = rewind.Run
	p.addTargets()
	for i, rolled := range mistake.Rolls {
		row := &rollRow{Rolled: rolled}
		row.modifier, row.dice = p.newField(i, "Other", rolled.Modify), p.newField(i, "Other dice", rolled.Retype)
		p.rolls = append(p.rolls, row)
	}
	return p
}

func (p *MistakePage) addTargets() {
	keys := strings.Split(targetKeys, "")
	for _, target := range p.all {
		switch {
		case target.Current:
			p.targets = append(p.targets, keyedTarget{Retarget: target})
		case len(keys) > 0:
			p.targets = append(p.targets, keyedTarget{Retarget: target, key: keys[0]})
			p.letters[keys[0]] = p.aimAt(target)
			keys = keys[1:]
		default:
			p.letters[anotherKey] = p.listTargets
		}
	}
}

func (p *MistakePage) aimAt(target view.Retarget) func() {
	return func() { p.preview(target.Correct()) }
}

func (p *MistakePage) listTargets() {
	p.layer.Menu(popover.Among("Another target", view.Each(p.all, func(target view.Retarget) popover.Item {
		return popover.Leading(target.Name, "", p.aimAt(target))
	})), nil)
}

type reading func(typed string) (view.Correction, error)

func (p *MistakePage) newField(row int, placeholder string, read reading) *sketch.Entry {
	if read == nil {
		return nil
	}
	field := p.newEntry(placeholder)
	field.OnSubmitted, field.OnKey = func(text string) { p.try(read, text) }, p.key
	field.OnFocus = func() {
		if field.Typing {
			p.field, p.cursor = field, row
			p.rows.Refresh()
		}
	}
	return field
}

func (p *MistakePage) try(read reading, typed string) {
	fix, err := read(typed)
	if err != nil {
		p.refuse(err)
		return
	}
	p.trouble = ""
	p.preview(fix)
}

// ForAModifier starts the page with the keyboard in the first field for a modifier.
func (p *MistakePage) ForAModifier() *MistakePage {
	if at := slices.IndexFunc(p.rolls, func(row *rollRow) bool { return row.modifier != nil }); at >= 0 {
		p.cursor, p.field = at, p.rolls[at].modifier
	}
	return p
}

// TakeKeyboard implements popover.Fitted.
func (p *MistakePage) TakeKeyboard() {
	if p.field == nil {
		sketch.GiveFocus(p)
		return
	}
	sketch.GiveFocus(p.field)
	p.field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// TypedKey implements fyne.Focusable.
func (p *MistakePage) TypedKey(event *fyne.KeyEvent) { p.key(event.Name) }

func (p *MistakePage) key(key fyne.KeyName) bool {
	switch {
	case p.turnPage(key):
	case len(p.rolls) == 0:
	case key == fyne.KeyDown:
		p.moveTo((p.cursor + 1) % len(p.rolls))
	case key == fyne.KeyUp:
		p.moveTo((p.cursor + len(p.rolls) - 1) % len(p.rolls))
	case key == fyne.KeyTab:
		p.nextField()
	default:
		return false
	}
	return true
}

// moveTo points at another roll, and keeps to the kind of field that had the keyboard.
func (p *MistakePage) moveTo(at int) {
	from, to := p.rolls[p.cursor], p.rolls[at]
	switch p.field {
	case nil:
	case from.modifier:
		p.field = to.modifier
	default:
		p.field = to.dice
	}
	p.cursor = at
	p.TakeKeyboard()
	p.showCursor()
}

func (p *MistakePage) showCursor() {
	p.rows.Refresh()
	row, offset := p.rolls[p.cursor], p.rows.Where(0).Y
	p.rows.ScrollBy(min(0, row.top+offset) + max(0, row.bottom+offset-p.rows.Size().Height))
}

// nextField goes through the fields, and then back to the page, where letters choose.
func (p *MistakePage) nextField() {
	var fields []*sketch.Entry
	for _, row := range p.rolls {
		fields = append(fields, row.modifier, row.dice)
	}
	fields = append(slices.DeleteFunc(fields, func(f *sketch.Entry) bool { return f == nil }), nil)
	p.field = fields[(slices.Index(fields, p.field)+1)%len(fields)]
	p.TakeKeyboard()
	p.showCursor()
}

// TypedRune implements fyne.Focusable. A sign starts a modifier, and a digit starts other dice.
func (p *MistakePage) TypedRune(r rune) {
	if p.press(string(r)) {
		return
	}
	field := p.fieldFor(r)
	if field == nil {
		p.refuse(fmt.Errorf("%c is not used: %w", r, errHowToCorrect))
		return
	}
	sketch.GiveFocus(field)
	field.Fill(string(r))
}

var errHowToCorrect = errors.New("press a target's letter, or choose a roll with Up and Down and type +2 or its dice")

func (p *MistakePage) fieldFor(r rune) *sketch.Entry {
	switch {
	case len(p.rolls) == 0:
		return nil
	case r == '+' || r == '-':
		return p.rolls[p.cursor].modifier
	case unicode.IsDigit(r):
		return p.rolls[p.cursor].dice
	}
	return nil
}

func (p *MistakePage) paintBody(s *sketch.Sketch, b *sketch.Box) {
	if len(p.targets) > 0 {
		caption(s, b, "Another target", "")
		p.paintTargets(s, b)
	}
	if len(p.rolls) > 0 {
		caption(s, b, "A forgotten modifier, or other dice", "Up and Down choose. Type +2, or the dice")
	}
	for i, row := range p.rolls {
		row.top = b.Y
		p.paintRoll(s, b.CutTop(48), row, i == p.cursor)
		row.bottom = b.Y
		b.CutTop(4)
	}
}

func (p *MistakePage) paintTargets(s *sketch.Sketch, b *sketch.Box) {
	const across = 3
	flow := sketch.Flow{Box: sketch.Box{X: b.X, Y: b.Y, W: b.W, H: 38}, Gap: gap}
	width := (b.W-(across-1)*gap)/across - 0.1
	for _, target := range p.targets {
		s.Place(p.targetButton(target), flow.Next(width))
	}
	if list, needed := p.letters[anotherKey]; needed {
		s.Place(sketch.Button{Label: "Someone else…", Key: anotherKey}.New(p.host, list), flow.Next(width))
	}
	b.CutTop(flow.Height() + 4)
}

func (p *MistakePage) targetButton(target keyedTarget) (spot *sketch.Spot) {
	spot = sketch.NewSpot(p.host, target.Name, func(s *sketch.Sketch, b sketch.Box) {
		sketch.Button{Dim: target.Current}.Paint(s, b, spot.Hovered)
		b = b.Inset(6, 0)
		pieces.Token(s, b.CutLeft(28).Centre(28, 28), target.Face, target.Current)
		b = b.Inset(6, 0)
		font, note := look.Body, target.key
		if target.Current {
			font, note = font.In(look.Muted), "was"
		}
		b.CutRight(s.Right(b, note, look.Key) + gap)
		s.Name(p.host, b, target.Name, font)
	}, p.aimAt(target.Retarget))
	spot.Glows = true
	return spot
}

func (p *MistakePage) paintRoll(s *sketch.Sketch, b sketch.Box, row *rollRow, pointedAt bool) {
	edge := look.None
	if pointedAt {
		edge = look.Gold
	}
	s.Rect(b, 8, look.Well, edge)
	b = b.Inset(8, 6)
	dice, other := b.CutRight(112), b.CutRight(72+gap)
	if row.dice != nil {
		s.Place(row.dice, dice)
	}
	if row.modifier != nil {
		s.Place(row.modifier, other.CutLeft(72))
		for _, points := range slices.Backward(p.usual) {
			amount := fmt.Sprintf("%+d", points)
			b.CutRight(4)
			drawn := sketch.Button{Label: strings.Replace(amount, "-", "–", 1)}
			button := drawn.New(p.host, func() { p.try(row.Modify, amount) })
			button.Label = amount + " on " + row.Label
			s.Place(button, b.CutRight(max(34, look.Body.Width(drawn.Label)+16)))
		}
	}
	b.CutRight(gap)
	if row.Face.Name != "" {
		pieces.Token(s, b.CutLeft(30).Centre(30, 30), row.Face, false)
		b.CutLeft(8)
	}
	if row.Shown != "" {
		s.Name(p.host, b.CutBottom(b.H/2), row.Shown, look.Small)
	}
	s.Name(p.host, b, row.Label, look.Body)
}

func (p *MistakePage) paintRewind(s *sketch.Sketch, b *sketch.Box) {
	row := b.CutTop(controlHeight)
	spot, width := p.rewind.button(p.host, rewindKey)
	s.Place(spot, row.CutRight(width))
	s.Text(row, "You see what would change before anything does.", look.Small)
}
