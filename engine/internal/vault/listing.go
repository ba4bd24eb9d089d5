package vault

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/markdown"
	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pages"
)

// mostFiles is how many are looked at, of any kind, so that a whole disk is soon refused.
const mostFiles = 50_000

// file is a page or a picture on the disk.
type file struct {
	root   *os.Root
	name   string // in that root, with slashes
	folder string // in the notebook, of the root
	size   int64
}

func (f *file) onDisk() string { return filepath.Join(f.root.Name(), filepath.FromSlash(f.name)) }

func (f *file) inNotebook() string { return path.Join(f.folder, f.name) }

// listing is the files that were dropped, before any is read.
type listing struct {
	roots    []*os.Root
	pages    []*file
	pictures game.PathIndex[*file]
	looked   int
	problems []problem.Problem
}

func (l *listing) close() {
	for _, root := range l.roots {
		_ = root.Close() // it is only read
	}
}

func (l *listing) open(dir string) *os.Root {
	if at := slices.IndexFunc(l.roots, func(r *os.Root) bool { return r.Name() == dir }); at >= 0 {
		return l.roots[at]
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		l.problems = append(l.problems, problem.Opening(dir, err))
		return nil
	}
	l.roots = append(l.roots, root)
	return root
}

// add lists a file or a folder. A folder that comes alone is the whole notebook, and one among others a part of it.
func (l *listing) add(ctx context.Context, dropped string, amongOthers bool) error {
	info, err := os.Stat(dropped)
	if err != nil {
		l.problems = append(l.problems, problem.Opening(dropped, err))
		return nil
	}
	if !info.IsDir() {
		l.addFile(dropped, info)
		return nil
	}
	root, folder := l.open(dropped), ""
	if root == nil {
		return nil
	}
	if amongOthers {
		folder = filepath.Base(dropped)
	}
	return l.walk(ctx, root, folder)
}

func (l *listing) addFile(dropped string, info fs.FileInfo) {
	if !info.Mode().IsRegular() || !markdown.IsFile(dropped) && !markdown.IsPicture(dropped) {
		const text = "this is no page, whose name ends in .md: it is left out"
		l.problems = append(l.problems, problem.With(dropped, text))
		return
	}
	if target, err := filepath.EvalSymlinks(dropped); err == nil { // the GM has chosen it, wherever it lies
		dropped = target
	}
	if root := l.open(filepath.Dir(dropped)); root != nil {
		l.note(&file{root: root, name: filepath.Base(dropped), size: info.Size()})
	}
}

func (l *listing) note(f *file) {
	if markdown.IsFile(f.name) {
		l.pages = append(l.pages, f)
	} else if markdown.IsPicture(f.name) {
		l.pictures.Add(f.inNotebook(), f)
	}
}

// walk passes over what is hidden, as Obsidian's settings and its bin are, and follows no symbolic link.
func (l *listing) walk(ctx context.Context, root *os.Root, folder string) error {
	return fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		f := &file{root: root, name: name, folder: folder}
		l.looked++
		switch {
		case l.looked > mostFiles:
			const text = "it holds more than %s files: drop the folder that has just your notes"
			return problem.With(root.Name(), text, humanize.Comma(mostFiles))
		case err != nil:
			l.problems = append(l.problems, problem.Opening(f.onDisk(), err))
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type().IsRegular():
			if info, err := entry.Info(); err == nil {
				f.size = info.Size()
			}
			l.note(f)
		case !entry.IsDir():
			const text = "this only points to something else, and is left out: drop that itself"
			l.problems = append(l.problems, problem.With(f.onDisk(), text))
		}
		return ctx.Err()
	})
}

// longestFile leaves room for a page that is saved as UTF-16.
const longestFile = 2*pages.LongestPage + 2

// checkSize refuses what no campaign could hold, before any of it is read.
func (l *listing) checkSize() error {
	var size int64
	for _, f := range l.pages {
		size += min(f.size, longestFile)
	}
	if len(l.pages) > pages.MostPages || size > 2*pages.LongestBook {
		const text = "that is %s with %s of text, and a campaign holds at most %s with %s: drop a smaller folder"
		return fmt.Errorf(text, english.Plural(len(l.pages), "page", ""), humanize.IBytes(uint64(size)),
			humanize.Comma(pages.MostPages), humanize.IBytes(pages.LongestBook))
	}
	return nil
}
