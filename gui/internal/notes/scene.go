package notes

import (
	"slices"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// Scene is the panel beside the fight, with the encounter's notes or a page.
type Scene struct {
	sketch.Drawn
	*pane
	Foot Footer // stands under the text

	texts []view.TextID
	names []string
}

const (
	sceneInset = 14
	sceneFrame = 36 + 12 // the heading and the margin
	nameRow    = 26
	wideScene  = 420 // from which the names stand in the heading
	leastText  = 60
)

// NewScene returns the panel. resized is called when Height would answer differently, though no command was done.
func NewScene(w Window, resized func()) *Scene {
	p := &Scene{}
	p.pane = newPane(w, true, func() {
		p.Refresh()
		resized()
	})
	p.Extend(p, p.paint)
	return p
}

// Update shows the campaign as it now is. A text that has just come to the fight's side is the one that is shown.
func (p *Scene) Update() {
	if p.editing && !p.Unsaved() && sketch.Keyboard.Focused() != p.editor.field { // the GM has gone on playing
		p.stopEditing()
	}
	notebook, shown := p.notebook(), p.doc().ID
	texts := notebook.Scenes()
	if p.editing && notebook.Name(shown) != "" && !slices.Contains(texts, shown) {
		texts = append(texts, shown) // notes that are emptied on the way to new ones
	}
	isNew := func(id view.TextID) bool { return !slices.Contains(p.texts, id) }
	switch at := slices.IndexFunc(texts, isNew); {
	case len(texts) == 0:
		shown = view.TextID{}
	case at >= 0 && !p.editing:
		shown = texts[at]
	case !slices.Contains(texts, shown):
		shown = texts[0]
	}
	p.texts, p.names = texts, view.Each(texts, notebook.Name)
	for i, id := range texts {
		if id.Page == 0 && slices.Index(p.names, p.names[i]) < i {
			p.names[i] = "GM notes"
		}
	}
	p.show(shown, notebook)
	if p.Foot != nil {
		p.Foot.Update()
	}
	p.Refresh()
}

// Shown is the text that is shown, if any.
func (p *Scene) Shown() view.TextID { return p.doc().ID }

// IsEditing reports whether the text is being written in.
func (p *Scene) IsEditing() bool { return p.editing }

func (p *Scene) footHeight(inside float32) float32 {
	if p.Foot == nil || p.editing {
		return 0
	}
	return p.Foot.Height(inside)
}

func (p *Scene) textHeight(inside float32) float32 { return max(p.reader.Height(inside+barRoom)+4, 36) }

// Height is what the panel needs to show it all, or 0 while it has nothing to show.
func (p *Scene) Height(width float32) float32 {
	const toWriteIn = 2000
	inside := width - 2*sceneInset
	height := p.footHeight(inside)
	switch {
	case p.editing:
		return toWriteIn
	case !p.isEmpty():
		height += nameRow + p.textHeight(inside)
	case height == 0:
		return 0
	}
	return height + sceneFrame
}

// HasSomething reports whether there is anything to show.
func (p *Scene) HasSomething() bool { return !p.isEmpty() || p.footHeight(p.Size().Width) > 0 }

// Page scrolls the text down for 1 and up for -1.
func (p *Scene) Page(direction float32) { p.reader.Page(direction) }

func (p *Scene) paint(s *sketch.Sketch, b sketch.Box) {
	heading, inside := s.Panel(b, "Scene", look.Panel, look.None)
	heading.W += 6
	pieces.TextButton(s, p, &heading, "More", func(spot *sketch.Spot) { p.Menu(spot) })
	switch {
	case p.editing:
		pieces.TextButton(s, p, &heading, "Done", func(*sketch.Spot) { p.StopEditing() })
	case !p.isEmpty():
		pieces.TextButton(s, p, &heading, "Edit", func(*sketch.Spot) { p.edit() })
	}
	if height := p.footHeight(inside.W); height > 0 {
		if !p.isEmpty() {
			height = min(height, inside.H-nameRow-min(leastText, p.textHeight(inside.W)))
		}
		if height > 0 {
			s.Place(p.Foot, inside.CutBottom(height))
		}
	}
	if !p.isEmpty() {
		if inside.W >= wideScene {
			p.paintNames(s, heading.Inset(0, 5))
		} else {
			inside.Y, inside.H = inside.Y-4, inside.H+4
			p.paintNames(s, inside.CutTop(nameRow))
			inside.CutTop(4)
		}
		p.paintText(s, inside)
	}
}

// paintNames draws the name of the text, which opens it in Notes, and those of the others, which show them.
func (p *Scene) paintNames(s *sketch.Sketch, b sketch.Box) {
	const gap = 10
	fontOf := func(i int) look.Font {
		if p.texts[i] == p.doc().ID {
			return look.Font{Size: 14, Bold: true, Serif: true, Color: look.Text}
		}
		return look.Small
	}
	needs := make([]float32, len(p.texts))
	for i, name := range p.names {
		needs[i] = fontOf(i).Width(name) + gap + 1
	}
	for i, width := range sketch.ShareWidth(needs, b.W+gap) {
		id, name := p.texts[i], p.names[i]
		spot := sketch.NewSpot(p, name, func(s *sketch.Sketch, b sketch.Box) {
			s.Text(b, name, fontOf(i))
			if len(p.texts) > 1 && id == p.doc().ID {
				s.Rect(b.CutBottom(2), 1, look.Gold, look.None)
			}
		}, func() { p.choose(id) })
		spot.Tip = name
		if id == p.doc().ID {
			spot.Tip += "\nClick to open it in Notes"
		}
		s.Place(spot, b.CutLeft(width-gap))
		b.CutLeft(gap)
	}
}

func (p *Scene) choose(id view.TextID) {
	p.Leave(func() {
		if id == p.doc().ID {
			p.Open(view.Target{Kind: view.ToPage, Text: id}, nil)
			return
		}
		p.show(id, p.notebook())
		p.redraw()
	})
}

// Menu lists all that can be done with the panel and in its text.
func (p *Scene) Menu(beside fyne.CanvasObject) {
	var items []popover.Item
	if !p.isEmpty() {
		items = []popover.Item{
			action("Write in it", "", p.edit),
			action("Open it in Notes", "", func() { p.choose(p.doc().ID) }),
		}
	}
	for i, id := range p.texts {
		if id != p.doc().ID {
			items = append(items, action("Turn to "+p.names[i], "", func() { p.choose(id) }))
		}
	}
	items = append(items, popover.Items(p.notebook().SceneOffers())...)
	if !p.editing {
		items = append(items, p.reader.items()...)
	}
	p.Popovers.Close()
	p.Popovers.Menu(popover.Among("The scene", items), beside)
}
