// Package browse asks for a file or a folder, by mouse or by keys. It only ever names one: Fyne's own Save dialog
// empties the file that is chosen, and its other dialogs cannot be used by keys.
package browse

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// Request says what is asked for. With Name it is a new file, and else one that is there, or a folder, or either.
type Request struct {
	Title      string
	Verb       string   // on the gold button
	Start      string   // the folder that is shown first
	Extensions []string // of the files that can be chosen
	Folders    bool     // a folder can be chosen
	Pictures   bool     // the file that is pointed at is shown

	Name   string                           // suggested for the new file
	PathIn func(folder, name string) string // gives it a path that is free
	Usual  string                           // a folder that is made when it is first saved in

	Note  string       // stands under the title
	Other popover.Item // a button beside the note, if it has a label

	// Use is given the answer. While it returns an error the browser stays, and shows it.
	Use func(path string) error
}

func (r Request) saves() bool { return r.PathIn != nil }

const noRow = -1

type browser struct {
	sketch.Drawn
	Request
	host   pieces.Host
	layer  *popover.Layer
	places []Place

	name, path *sketch.Entry // name searches the folder, unless a new file is asked for
	rows       *sketch.Rows
	preview    *preview
	folder     string
	entries    []entry // of the folder
	unread     error   // why it has none
	listed     []entry
	cursor     int
	inPlaces   bool // the keyboard is
	mistake    string
}

// Open opens a browser in place of any menu. It offers some places, and then the usual ones of this computer.
// post runs a function on the window's goroutine.
func Open(host pieces.Host, layer *popover.Layer, post func(func()), places []Place, request Request) {
	b := &browser{Request: request, host: host, layer: layer, places: append(places, usualPlaces()...)}
	b.Extend(b, b.paint)
	b.preview = newPreview(post)
	b.rows = sketch.NewRows(func() int { return len(b.listed) }, b.paintRow)
	b.name, b.path = sketch.NewEntry("Type to find, or paste a whole path"), sketch.NewEntry("")
	if b.saves() {
		b.name.PlaceHolder, b.name.Suggested = b.Name, b.Name
		b.name.SetText(b.Name)
	}
	b.goTo(b.Start)
	b.name.OnKey, b.name.OnChanged = b.key, func(string) { b.list() }
	b.path.OnKey, b.path.OnChanged = b.key, b.followPath
	layer.Close()
	layer.Open(b)
}

// goTo shows a folder, and writes its path in the field.
func (b *browser) goTo(folder string) {
	if !b.saves() {
		b.name.SetText("")
	}
	b.show(folder)
	b.path.Fill(folder)
}

func (b *browser) show(folder string) {
	b.folder = folder
	b.entries, b.unread = entriesIn(folder, b.Extensions)
	if b.mayBeUnmade(folder) && errors.Is(b.unread, os.ErrNotExist) {
		b.unread = nil
	}
	b.list()
	b.rows.Reveal(0)
}

// mayBeUnmade reports whether a folder is one of the app's own, which are only made when first saved in.
func (b *browser) mayBeUnmade(folder string) bool {
	isOffered := func(place Place) bool { return place.Path == folder }
	return folder == b.Usual || !b.saves() && slices.ContainsFunc(b.places, isOffered)
}

// followPath shows the folder that has been typed, as soon as there is one.
func (b *browser) followPath(typed string) {
	if path := asPath(typed); path != b.folder && isFolder(path) {
		b.show(path)
	} else {
		b.point(noRow)
	}
}

// search is the part of a name that is looked for.
func (b *browser) search() string {
	if b.saves() {
		return ""
	}
	return strings.TrimSpace(b.name.Text)
}

func (b *browser) list() {
	b.listed = nil
	if b.search() != "" {
		names := view.Each(b.entries, func(e entry) string { return e.name })
		for _, at := range view.Matching(b.search(), names) {
			b.listed = append(b.listed, b.entries[at])
		}
		b.point(min(0, len(b.listed)-1))
		return
	}
	if above := filepath.Dir(b.folder); above != b.folder {
		b.listed = append(b.listed, entry{kind: wayUp, name: "Up to " + filepath.Base(above), path: above})
	}
	if b.saves() || len(b.Extensions) == 0 {
		b.listed = append(b.listed, entry{kind: newFolder, name: "New folder…"})
	}
	b.listed = append(b.listed, b.entries...)
	b.point(noRow)
}

func (b *browser) point(row int) {
	b.cursor, b.mistake = row, ""
	if b.Pictures && row != noRow && b.listed[row].kind == file {
		b.preview.show(b.listed[row].path)
	} else {
		b.preview.show("")
	}
	b.Refresh()
	b.rows.Refresh()
	b.rows.Reveal(row)
}

// Closed implements popover.Closing.
func (b *browser) Closed() { b.preview.show("") }

// tapped opens a row at its second click, so that a double click never lands in the folder that it has opened.
func (b *browser) tapped(row int) {
	again := row == b.cursor
	b.point(row)
	if again {
		b.enter()
	} else {
		b.TakeKeyboard()
	}
}

// enter does what the gold button says.
func (b *browser) enter() {
	if b.cursor == noRow {
		b.useTyped()
		return
	}
	switch e := b.listed[b.cursor]; e.kind {
	case file:
		b.use(e.path)
	case newFolder:
		b.askNewFolder()
	default:
		b.goTo(e.path)
		b.TakeKeyboard()
	}
}

// useTyped goes by the fields, while no row is pointed at.
func (b *browser) useTyped() {
	path, pasted := asPath(b.path.Text), asPath(b.search())
	switch {
	case b.saves():
		b.save(path)
	case isFolder(pasted):
		b.goTo(pasted)
	case isFile(pasted) && len(b.Extensions) > 0:
		b.use(pasted)
	case b.search() != "":
		b.complain(fmt.Errorf("nothing here is called %s", b.search()))
	case isFile(path) && len(b.Extensions) > 0:
		b.use(path)
	case !isFolder(path) && (!b.Folders || path != b.Usual):
		b.complain(noSuchFolder(path))
	case b.Folders:
		b.use(path)
	default:
		b.complain(errors.New("choose a file first"))
	}
}

func noSuchFolder(path string) error {
	return fmt.Errorf("there is no folder %s: choose one from the list, or type its whole path", path)
}

func (b *browser) makeUsual(folder string) {
	if folder == b.Usual {
		_ = os.MkdirAll(folder, folderMode) // the caller finds that it is missing
	}
}

func (b *browser) save(folder string) {
	b.makeUsual(folder)
	if !isFolder(folder) {
		b.complain(noSuchFolder(folder))
		return
	}
	b.use(b.newPath(folder))
}

func (b *browser) newPath(folder string) string {
	return b.PathIn(folder, cmp.Or(strings.TrimSpace(b.name.Text), b.Name))
}

// use closes the browser first, since the answer may open a menu of its own.
func (b *browser) use(path string) {
	b.layer.Close()
	if err := b.Use(path); err != nil {
		b.layer.Open(b)
		b.complain(err)
	}
}

func (b *browser) complain(err error) {
	b.mistake = pieces.Sentence(err)
	b.Refresh()
}

func (b *browser) askNewFolder() {
	fields := []view.Field{{ID: view.NameField, Label: "Name"}}
	b.layer.Form("New folder in "+filepath.Base(b.folder), fields, func(values []string) error {
		name := strings.TrimSpace(popover.Answer(fields, values, view.NameField))
		if name == "" {
			return errors.New("type a name for the folder")
		}
		b.makeUsual(b.folder)
		path := engine.FreeFolder(b.folder, name)
		if os.Mkdir(path, folderMode) != nil {
			return fmt.Errorf("no folder can be made in %s: choose another place", b.folder)
		}
		b.goTo(path)
		b.layer.Back()
		return nil
	}, nil)
}
