package browse

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

const (
	rowHeight   = 30
	fieldHeight = 36
	placesWidth = 150
	goldWidth   = 190 // whatever it says, so that Cancel keeps its place
	gap         = 8
)

// Wants implements popover.Fitted.
func (*browser) Wants() fyne.Size { return fyne.NewSize(780, 560) }

func (b *browser) paint(s *sketch.Sketch, box sketch.Box) {
	box = box.Inset(16, 0)
	head := box.CutTop(42)
	head.CutRight(s.Right(head, "Tab: name, folder, places.  Up, Down: the list.", look.Key) + gap)
	s.Text(head, pieces.Undotted(b.Title), look.Body.Strong())
	b.paintNote(s, &box)
	label := "Find"
	if b.saves() {
		label = "Name"
	}
	paintField(s, &box, label, b.name)
	paintField(s, &box, "Folder", b.path)
	b.paintFoot(s, box.CutBottom(62).Inset(0, 14))
	b.paintPlaces(s, box.CutLeft(placesWidth))
	box.CutLeft(gap)
	if b.Pictures {
		s.Place(b.preview, box.CutRight(previewWidth))
		box.CutRight(gap)
	}
	s.Rect(box, 8, look.Well, look.None)
	box = box.Inset(4, 4)
	s.Place(b.rows, box)
	if lack := b.lack(); lack != "" {
		box.CutTop(float32(len(b.listed)) * rowHeight)
		s.Text(box.CutTop(rowHeight).Inset(34, 0), lack, look.Small)
	}
}

// lack says why the list has nothing of the folder's.
func (b *browser) lack() string {
	switch {
	case b.unread != nil:
		return "This folder cannot be read."
	case filepath.IsAbs(asPath(b.search())):
		return "Enter goes to this path."
	case len(b.listed) == 0 && b.search() != "":
		return "Nothing matches."
	case len(b.entries) == 0 && len(b.Extensions) > 0:
		return "There is no file of this kind here."
	}
	return ""
}

func (b *browser) paintNote(s *sketch.Sketch, box *sketch.Box) {
	if b.Note == "" {
		return
	}
	words := *box
	if b.Other.Label != "" {
		other := sketch.Button{Label: b.Other.Label, Key: b.Other.Key}
		place := words.CutRight(other.Width())
		s.Place(other.New(b.host, b.Other.Run), place.CutTop(32))
		words.CutRight(2 * gap)
	}
	s.Paragraph(&words, b.Note, look.Body.In(look.Muted))
	box.CutTop(max(words.Y-box.Y, 32) + gap)
}

func paintField(s *sketch.Sketch, box *sketch.Box, label string, field *sketch.Entry) {
	row := box.CutTop(fieldHeight)
	s.Text(row.CutLeft(56), label, look.Small)
	s.Place(field, row)
	box.CutTop(gap)
}

func (b *browser) paintPlaces(s *sketch.Sketch, box sketch.Box) {
	if b.inPlaces {
		s.Rect(box, 8, look.None, look.Gold)
	}
	box = box.Inset(4, 4)
	for _, place := range b.places[:min(len(b.places), max(0, int(box.H/rowHeight)))] {
		line := b.line(place.Name, "", place.Path == b.folder, func() {
			b.goTo(place.Path)
			b.TakeKeyboard()
		})
		s.Place(line, box.CutTop(rowHeight))
	}
}

func (b *browser) paintRow(s *sketch.Sketch, row int, box sketch.Box) float32 {
	if s == nil {
		return rowHeight
	}
	e := b.listed[row]
	icon, tapped := "folder", func() { b.tapped(row) }
	switch e.kind {
	case file:
		icon = "file"
	case wayUp:
		icon = "up"
	case newFolder:
		icon, tapped = "plus", b.askNewFolder
	default:
	}
	s.Place(b.line(e.name, icon, row == b.cursor, tapped), box.CutTop(rowHeight))
	return rowHeight
}

func (b *browser) line(name, icon string, chosen bool, tapped func()) (spot *sketch.Spot) {
	spot = sketch.NewSpot(b.host, name, func(s *sketch.Sketch, box sketch.Box) {
		if chosen {
			s.Rect(box, 6, look.Raised, look.Gold)
		} else if spot.Hovered {
			s.Rect(box, 6, look.Card, look.None)
		}
		box = box.Inset(gap, 0)
		if icon != "" {
			s.Icon(box.CutLeft(18).Centre(18, 18), icon, look.Muted)
			box.CutLeft(gap)
		}
		if look.Body.Width(name) > box.W {
			spot.Tip = name
		}
		s.Text(box, name, look.Body)
	}, tapped)
	spot.Glows = true
	return spot
}

// gold is the button that Enter presses.
func (b *browser) gold() sketch.Button {
	button := sketch.Button{Label: b.Verb, Key: "Enter", Primary: true}
	switch {
	case b.cursor == noRow && b.Folders:
		button.Label = b.Verb + " this folder"
	case b.cursor == noRow:
		button.Dim = !b.saves() && b.search() == "" && asPath(b.path.Text) == b.folder
	case b.listed[b.cursor].kind == newFolder:
		button.Label = "Make a folder"
	case b.listed[b.cursor].kind != file:
		button.Label = "Go there"
	}
	return button
}

func (b *browser) paintFoot(s *sketch.Sketch, box sketch.Box) {
	s.Place(b.gold().New(b.host, b.enter), box.CutRight(goldWidth))
	box.CutRight(gap)
	cancel := sketch.Button{Label: "Cancel", Key: "Esc"}
	s.Place(cancel.New(b.host, b.layer.Close), box.CutRight(cancel.Width()))
	box.CutRight(gap)
	switch {
	case b.mistake != "":
		box = box.Inset(0, -8)
		s.Paragraph(&box, b.mistake, look.Small.In(look.Red))
	case b.saves():
		s.Name(b.host, box, "It will be called "+filepath.Base(b.newPath(b.folder)), look.Small)
	case b.cursor != noRow:
		s.Text(box, "A second click does the same as Enter.", look.Small)
	}
}
