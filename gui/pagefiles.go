package gui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/browse"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/prep"
)

// pageFileItems lists the ways to bring Markdown files in and to write them out, or for one page just its export.
func (w *window) pageFileItems(only view.PageID) []popover.Item {
	if only != 0 {
		name := w.campaign.Notebook().Name(view.TextID{Page: only})
		return []popover.Item{action("Export as Markdown…", "", func() { w.exportPages(name, only) })}
	}
	importOne := func(path string) { w.importPages([]string{path}, popover.Notice{}) }
	file := browse.Request{Title: "Import a Markdown file", Verb: "Import", Extensions: []string{".md", ".markdown"}}
	folder := browse.Request{
		Title:      "Import a folder of pages",
		Verb:       "Import",
		Extensions: file.Extensions,
		Folders:    true,
	}
	export := action("Export all pages…", "", func() { w.exportPages(w.view.Campaign+" notes", 0) })
	if w.campaign.Notebook().Newest() == 0 {
		export = popover.Item{Offer: export.Unless(errors.New("there is no page yet"))}
	}
	return []popover.Item{
		action("Import a Markdown file…", "", func() { w.askToRead(file, importOne) }),
		action("Import a folder of pages…", "", func() { w.askToRead(folder, importOne) }),
		export,
	}
}

func (w *window) choosePagePicture(id view.TextID) {
	w.choosePictureFile(func(path string) { w.takePagePicture(id, path) })
}

func (w *window) takePagePicture(id view.TextID, path string) {
	w.takePicture(w.campaign.Notebook().PictureOffer(id, filepath.Base(path)), path)
}

// dropOnNotes takes notes and folders, and in Notes a picture for the open page. It reports whether the files were for
// that. Prep reads all that is dropped on it for stat blocks.
func (w *window) dropOnNotes(paths []string) bool {
	isOther := func(path string) bool { return !prep.IsPicture(path) }
	switch {
	case w.screen == w.prep || len(paths) == 0:
		return false
	case w.screen == w.notes && !slices.ContainsFunc(paths, isOther):
		w.dropPictures(paths)
	case slices.ContainsFunc(paths, mayHoldPages):
		w.sortNotes(paths)
	default:
		return false
	}
	return true
}

func mayHoldPages(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || engine.IsPage(path)
}

// sortNotes makes pages of notes that are dropped on Notes, or that mostly have no stat block. Others go to Prep.
// Either way the other use is on offer.
func (w *window) sortNotes(paths []string) {
	campaign, screen := w.campaign, w.screen
	w.prep.ReadFiles(paths, func(found *engine.ImportPreview) {
		carryOn := func() { w.reviewBlocks(paths, found) }
		onlyBlocks := found.Notes == 0 && len(found.Found) > 0
		if screen == w.notes && !onlyBlocks || 2*found.PlainNotes > found.Notes {
			carryOn = func() { w.importPagesAndOffer(paths, found) }
		}
		switch {
		case w.campaign != campaign || w.stopped:
		case w.screen == screen && !w.popovers.IsOpen():
			carryOn()
		default: // the GM has gone on to something else
			text := "The import of " + found.Title + " is ready."
			w.messages.Say(popover.Notice{Text: text, Label: "Go on", Act: carryOn})
		}
	})
}

func (w *window) reviewBlocks(paths []string, found *engine.ImportPreview) {
	w.onScreen(w.prep, func() { w.prep.Review(found, paths) })
}

// importPagesAndOffer brings notes in as pages, and then offers those of their stat blocks that the library lacks.
func (w *window) importPagesAndOffer(paths []string, blocks *engine.ImportPreview) {
	var next popover.Notice
	if slices.ContainsFunc(blocks.Found, func(f *engine.Found) bool { return f.Clash != engine.ClashWithSame }) {
		next.Label = "Import " + english.Plural(len(blocks.Found), "stat block", "") + "…"
		next.Act = func() { w.reviewBlocks(paths, blocks) }
	}
	w.onScreen(w.notes, func() { w.importPages(paths, next) })
}

// dropPictures puts pictures in the open page, one after another.
func (w *window) dropPictures(paths []string) {
	id := w.notes.Shown()
	if id == (view.TextID{}) {
		w.complain(errors.New("a picture goes into a page: start one with + Page, and drop it again"))
		return
	}
	offer := w.campaign.Notebook().PictureOffer(id, filepath.Base(paths[0]))
	submit := offer.Form.Submit
	offer.Form.Submit = func(values []string) (view.Command, error) {
		if len(paths) > 1 {
			w.post(func() { w.dropPictures(paths[1:]) })
		}
		return submit(values)
	}
	w.takePicture(offer, paths[0])
}

// importPages reads files while play goes on, and then brings them in. The notice of that has the button of next.
func (w *window) importPages(paths []string, next popover.Notice) {
	campaign := w.campaign
	w.readInBackground(paths[0], func(ctx context.Context, report func(float64)) (func(), error) {
		found, err := campaign.ReadPages(ctx, paths, report)
		return func() { w.offerImport(found, next) }, err
	})
}

func (w *window) offerImport(found *engine.FoundPages, next popover.Notice) {
	_ = w.commitPages() // the editor shows what is wrong
	offers, clashes := w.campaign.ImportOffers(found)
	if len(clashes) == 0 {
		w.bringIn(offers[0], found, next)
		return
	}
	items := view.Each(offers, func(offer view.Offer) popover.Item {
		return popover.Item{Offer: offer, Run: func() { w.bringIn(offer, found, next) }}
	})
	title := clashes[0] + " is already here, in another version"
	if len(clashes) > 1 {
		title = fmt.Sprintf("%d are already here, in other versions", len(clashes))
		items[0].Hint = fmt.Sprintf("%.60s", strings.Join(clashes, ", "))
	}
	w.openMenu(title, items, nil)
}

// bringIn does an import, and says what came of it and what was left out.
func (w *window) bringIn(offer view.Offer, found *engine.FoundPages, next popover.Notice) {
	newest := w.campaign.Notebook().Newest()
	notice := popover.Notice{Trouble: offer.Why != nil, Label: next.Label, Act: next.Act}
	switch {
	case offer.Why != nil:
		notice.Text = pieces.Sentence(offer.Why)
	case w.Do(offer.Command):
		last := w.campaign.Log()[len(w.campaign.Log())-1]
		notice.Text = strings.TrimSpace(last.Text + " " + last.Detail)
	default:
		return
	}
	for _, page := range w.campaign.Notebook().Pages() {
		if page.ID > newest && w.screen == w.notes {
			w.notes.Open(page.ID)
			break
		}
	}
	w.messages.Say(withProblems(notice, found.Problems))
}
