package prep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/browse"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

func (l *libraryPage) askImport() {
	request := browse.Request{
		Title:      "Import stat blocks",
		Note:       "A file or a whole folder: YAML, spreadsheets, notes, Fantasy Statblocks or Improved Initiative.",
		Verb:       "Import",
		Extensions: engine.ImportExtensions(),
		Folders:    true,
	}
	l.Browse(request, func(path string) { l.Dropped([]string{path}) })
}

func (l *libraryPage) importFiles(paths []string) {
	l.ReadFiles(paths, func(found *engine.ImportPreview) { l.offer(found, paths) })
}

// ReadFiles looks for stat blocks in files and folders. It does so in the background, and calls then unless the GM
// has stopped it.
func (p *Screen) ReadFiles(paths []string, then func(*engine.ImportPreview)) {
	library, system := p.Library(), p.library.systemShown()
	what := counted(len(paths), "file")
	if len(paths) == 1 {
		what = filepath.Base(paths[0])
	}
	read := func(ctx context.Context, report func(float64)) (*engine.ImportPreview, error) {
		return library.Preview(ctx, system, paths, report)
	}
	readInBackground(p, what, read, then)
}

// Review shows what ReadFiles has found, for the GM to accept. Prep must be in sight.
func (p *Screen) Review(found *engine.ImportPreview, paths []string) {
	p.Leave(func() { p.library.review(found, paths) })
}

func clipboardText() string { return fyne.CurrentApp().Clipboard().Content() }

// Paste imports what is on the clipboard, and reports false if the paste is meant for a field.
// The search takes one line, so several are meant for the library.
func (p *Screen) Paste() bool {
	if p.section != StatBlocks {
		return false
	}
	inField := sketch.Keyboard.Focused() != nil
	rowsInSearch := p.library.search.Typing && strings.Contains(strings.TrimSpace(clipboardText()), "\n")
	if inField && !rowsInSearch {
		return false
	}
	p.Leave(p.library.paste)
	return true
}

func (l *libraryPage) paste() {
	library, system, text := l.Library(), l.systemShown(), clipboardText()
	if strings.TrimSpace(text) == "" {
		l.complain(errors.New("there is nothing to paste: first copy rows of a spreadsheet, with their header"))
		return
	}
	var found *engine.ImportPreview
	l.Say(popover.Notice{Text: "Reading…"})
	work := func() error {
		found = library.PreviewText(system, text)
		return nil
	}
	l.writes.add(write{work: work, done: func(err error) {
		if err != nil {
			l.complain(err)
		} else {
			l.offer(found, nil)
		}
	}})
}

// systemShown is the one that a new stat block is for, unless it says otherwise.
func (l *libraryPage) systemShown() engine.System { return cmp.Or(l.query.System, l.gm().System()) }

// offer shows what was found, unless the GM has gone on to something else, whose keys the preview must not take.
func (l *libraryPage) offer(found *engine.ImportPreview, paths []string) {
	if l.InSight() && !l.Popovers.IsOpen() && !l.Editor.Unsaved() {
		l.review(found, paths)
		return
	}
	l.Say(popover.Notice{Text: "The import of " + found.Title + " is ready.", Label: "Show it", Act: func() {
		l.ShowPrep()
		l.review(found, paths)
	}})
}

func (l *libraryPage) review(found *engine.ImportPreview, paths []string) {
	l.Say(popover.Notice{})
	l.Popovers.Close()
	page := newImportPage(l.Host, found, l.gm().System())
	page.cancel = l.Popovers.Close
	page.accept = func() { l.accept(found) }
	page.asPages = func() {
		l.Popovers.Close()
		l.ImportPages(paths, found)
	}
	l.Popovers.Open(page)
}

func (l *libraryPage) accept(found *engine.ImportPreview) {
	l.Popovers.Close()
	library := l.Library()
	var blocks []*engine.Block
	work := func() (err error) {
		blocks, err = library.Accept(found)
		return err
	}
	l.Say(popover.Notice{Text: "Importing…"})
	l.change(work, func(err error) {
		if err != nil {
			l.complain(fmt.Errorf("nothing was imported: %w", err))
			return
		}
		l.showEntry(l.find(blocks[0]))
		notice := popover.Notice{Text: importedText(blocks), Label: "Undo", Act: l.undo}
		if heroes := l.gm().HeroesOffer(blocks); heroes.Why == nil {
			notice.Label, notice.Act = heroes.Label, func() { l.enlistHeroes(heroes) }
		}
		l.Say(notice)
	})
}

// importedText counts by system if there are several, since the list shows those of only one.
func importedText(blocks []*engine.Block) string {
	counts := map[string]int{}
	for _, block := range blocks {
		counts[block.System().Name]++
	}
	text := "Imported " + counted(len(blocks), "stat block")
	if len(counts) > 1 {
		each := func(system string) string { return fmt.Sprint(counts[system], " for ", system) }
		text += ": " + strings.Join(view.Each(slices.Sorted(maps.Keys(counts)), each), ", ")
	}
	return text + "."
}

func (l *libraryPage) enlistHeroes(offer view.Offer) {
	l.Leave(func() {
		l.ShowPrep()
		l.Open(Cast)
		l.act(offer.Command)
	})
}
