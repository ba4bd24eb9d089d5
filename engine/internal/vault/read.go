// Package vault brings pages in from Markdown files, and writes them out again, as Obsidian keeps them.
// It reads and writes nothing outside the folder that it is given, whatever a page or a link is called.
package vault

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"

	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pages"
	"gmscreen/engine/internal/store"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// Found is what some files hold. Nothing is changed until one of its commands is done.
type Found struct {
	Problems []problem.Problem // with what is left out, or may have been misread
	brought  pages.Import
}

// Offers lists the ways to bring it into a campaign: just one, unless that has some of it in another version.
func Offers(f *Found, s *game.State) (offers []view.Offer, clashes []string) {
	offer := func(label string, how pages.OnClash) view.Offer {
		cmd := f.brought
		cmd.OnClash = how
		return s.View(false).Offer(label, "", cmd)
	}
	clashes = f.brought.Clashes(s)
	if len(clashes) == 0 {
		return []view.Offer{offer("Bring them in", pages.KeepBoth)}, nil
	}
	return []view.Offer{
		offer("Keep both versions", pages.KeepBoth),
		offer("Replace the campaign's", pages.Replace).AsDrastic(),
		offer("Keep the campaign's", pages.Skip),
	}, clashes
}

// Read reads Markdown files, and folders of them, with the pictures that they show. A file that cannot be read hides no
// other. It takes the pictures into the campaign's store, and changes nothing else.
func Read(ctx context.Context, paths []string, into *store.Pictures, report func(float64)) (_ *Found, err error) {
	defer crash.Catch(&err)
	l := &listing{pictures: game.PathIndex[*file]{}}
	defer l.close()
	for _, dropped := range paths {
		if err := l.add(ctx, dropped, len(paths) > 1); err != nil {
			return nil, err
		}
	}
	if err := l.checkSize(); err != nil {
		return nil, err
	}
	found := &Found{Problems: l.problems}
	var shown []*file
	for _, f := range l.pages {
		if page, ok := found.readPage(f); ok {
			shown = append(shown, l.picturesOf(page, f)...)
		}
	}
	if len(found.brought.Pages) == 0 {
		none := errors.New("there is no page in that: drop files that end in .md, or a folder with some")
		return nil, cmp.Or(problem.Failure(found.Problems), none)
	}
	linkByPageName(found.brought.Pages)
	return found, found.readPictures(ctx, shown, into, report)
}

func (found *Found) readPage(f *file) (_ game.Page, ok bool) {
	leaveOut := func(why any) (game.Page, bool) {
		found.Problems = append(found.Problems, problem.With(f.onDisk(), "it is left out, as %v", why))
		return game.Page{}, false
	}
	if f.size > longestFile {
		const text = "a page holds at most %s of text: split it into several"
		return leaveOut(fmt.Sprintf(text, humanize.IBytes(pages.LongestPage)))
	}
	data, err := f.root.ReadFile(f.name)
	if err != nil {
		found.Problems = append(found.Problems, problem.Opening(f.onDisk(), err))
		return game.Page{}, false
	}
	text, slip := yamlio.DecodeStatBlocks(data)
	if slip != nil {
		found.Problems = append(found.Problems, yamlio.In(f.onDisk(), *slip)...)
		if !slip.Warning {
			return game.Page{}, false
		}
	}
	folder, name := path.Split(strings.TrimSuffix(f.inNotebook(), path.Ext(f.name)))
	page := game.Page{Name: nameOf(name), Folder: nameOf(strings.TrimSuffix(folder, "/")), Text: string(text)}
	if err := errors.Join(game.CheckName("page", page.Name), pages.CheckText(page.Text)); err != nil {
		return leaveOut(err)
	}
	found.brought.Pages = append(found.brought.Pages, page)
	return page, true
}

// nameOf returns the name that a file's name stands for. Export spells unfit punctuation in its wide form, and this
// turns it back, except in Chinese, Japanese and Korean, where wide punctuation is usual.
func nameOf(fileName string) string {
	isWideScript := func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
	}
	if strings.ContainsFunc(fileName, isWideScript) {
		return game.Tidy(fileName)
	}
	return game.Tidy(phrase.FromFileName(fileName))
}
