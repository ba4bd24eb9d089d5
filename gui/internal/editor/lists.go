package editor

import (
	"cmp"
	"slices"
	"strings"

	"gmscreen/engine"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/widgets"
)

func (e *Editor) list(s *widgets.Sketch, b *widgets.Box, in *engine.Input) {
	if in.NewItem().Kind != engine.GroupInput {
		e.chips(s, b, in, look.Muted)
		return
	}
	for at := range in.Parts {
		e.item(s, b, in, at)
	}
	e.problems(s, b, in)
	row, label := b.CutTop(rowHeight-4), "+ "+e.singular(in)
	b.CutTop(gap)
	e.button(s, row.CutLeft(max(90, look.Body.Width(label)+28)), in.ID+" add", label, func() {
		item := in.NewItem()
		in.Add(item.Value())
		e.begun = item.Parts[0].ID
		e.reshape(e.begun)
	})
	row.CutLeft(gap)
	e.picker(s, row.CutLeft(80), in)
}

// item puts an item of a list on one row, or if it has much to say on a card with its labels.
func (e *Editor) item(s *widgets.Sketch, b *widgets.Box, list *engine.Input, at int) {
	fields, nested := e.split(list.Parts[at])
	name, rest := fields[0], fields[1:]
	short := len(rest) <= 2 && !slices.ContainsFunc(rest, func(in *engine.Input) bool {
		return in.Kind != engine.NumberInput && in.Kind != engine.ChoiceInput
	})
	row := b.CutTop(rowHeight)
	b.CutTop(gap)
	remove := row.CutRight(26)
	if !short {
		e.field(s, row, name, e.singular(list))
		e.problems(s, b, name, list.Parts[at])
		inside := *b
		inside.CutLeft(14)
		e.cells(s, &inside, rest)
		e.remover(s, remove, list, at) // after the fields, for Tab
		s.Rect(widgets.Box{X: b.X + 3, Y: b.Y, W: 2, H: inside.Y - b.Y - gap}, 1, look.Edge, look.None)
		b.CutTop(inside.Y - b.Y + 6)
	} else {
		// An empty list with nothing to say for itself needs no row of its own.
		tucked := len(nested) == 1 && len(nested[0].Parts) == 0 && e.draft.Guide.Asides[nested[0].ID].Text == ""
		var corner widgets.Box
		if tucked {
			corner = row.CutRight(chipWidth(e.addLabel(nested[0]))+gap).Inset(0, (rowHeight-chipHeight)/2)
			corner.CutLeft(gap)
		}
		boxes := make([]widgets.Box, len(rest))
		for i, in := range slices.Backward(rest) {
			boxes[i] = row.CutRight(width(in))
			row.CutRight(gap)
		}
		e.field(s, row, name, e.singular(list))
		for i, in := range rest {
			e.place(s, boxes[i], in)
		}
		if tucked {
			e.adder(s, corner, nested[0])
			nested = nil
		}
		e.remover(s, remove, list, at)
		e.problems(s, b, append(fields, list.Parts[at])...)
	}
	for _, part := range nested {
		inside := b.Inset(14, 0)
		e.chips(s, &inside, part, look.Violet)
		b.CutTop(inside.Y - b.Y + 2)
	}
}

// singular names one item of a list.
func (e *Editor) singular(list *engine.Input) string {
	label := e.draft.Label(list)
	for plural, one := range map[string]string{"ies": "y", "uses": "us"} {
		if stem, found := strings.CutSuffix(label, plural); found {
			return stem + one
		}
	}
	return cmp.Or(strings.TrimSuffix(label, "s"), label)
}
