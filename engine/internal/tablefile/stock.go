// Package tablefile finds the tables that lie outside any campaign: those in the user's folder, and the shipped ones.
package tablefile

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"gmscreen/data"
	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/markdown"
	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/rolltable"
	"gmscreen/engine/internal/yamlio"
)

// freshFor is how long the folder is taken to be unchanged, so that a page with many links looks at it once.
const freshFor = 500 * time.Millisecond

// Stock is the user's tables and the shipped ones. It also remembers what a campaign's pages were read as.
// It is safe for use by several goroutines.
type Stock struct {
	dir string

	mu     sync.Mutex
	looked time.Time
	tables []*rolltable.Table
	files  map[string]knownFile
	pages  map[int]knownPage
}

type knownFile struct {
	size     int64
	modified time.Time
	table    *rolltable.Table
}

type knownPage struct {
	name, text string
	table      *rolltable.Table
}

// New returns the tables in dir and below it, whose names win over shipped ones. With "" it has only the shipped.
func New(dir string) *Stock { return &Stock{dir: dir, pages: map[int]knownPage{}} }

// Kept lists the user's tables, and then the shipped ones. Of two with one name, the first counts.
func (s *Stock) Kept() []*rolltable.Table {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.looked) > freshFor {
		s.tables, s.looked = slices.Concat(s.readFolder(), shipped()), time.Now()
	}
	return s.tables
}

// OfPage returns the table that a page of a campaign is, or nil.
func (s *Stock) OfPage(id int, name, text string) *rolltable.Table {
	s.mu.Lock()
	defer s.mu.Unlock()
	known := s.pages[id]
	if known.name != name || known.text != text {
		known = knownPage{name: name, text: text, table: rolltable.Read(name, "", text)}
		s.pages[id] = known
	}
	return known.table
}

// readFolder reads the files that are new or have changed.
func (s *Stock) readFolder() (tables []*rolltable.Table) {
	files := map[string]knownFile{}
	for _, name := range Paths(s.dir) {
		path := filepath.Join(s.dir, name)
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		known, found := s.files[path]
		if !found || known.size != info.Size() || !known.modified.Equal(info.ModTime()) {
			known = knownFile{size: info.Size(), modified: info.ModTime(), table: readFile(path)}
		}
		files[path] = known
		if known.table != nil {
			tables = append(tables, known.table)
		}
	}
	s.files = files
	return tables
}

// Paths lists the files in dir and below it that may be tables, with slashes and from there.
func Paths(dir string) (paths []string) {
	if dir == "" {
		return nil
	}
	visit := func(name string, entry fs.DirEntry, _ error) error {
		switch {
		case name == ".": // which has no entry if the folder is missing
		case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir() && IsNote(name):
			paths = append(paths, name)
		}
		return nil
	}
	_ = fs.WalkDir(os.DirFS(dir), ".", visit) // visit returns no error
	return paths
}

// IsNote reports whether a name is that of a Markdown file that is not hidden.
func IsNote(path string) bool {
	return markdown.IsFile(path) && !strings.HasPrefix(filepath.Base(path), ".")
}

// readFile returns nil for a file that is no table.
func readFile(path string) *rolltable.Table {
	name := phrase.FromFileName(disk.Stem(path))
	bytes, unread := disk.Read(path)
	if unread != nil {
		return rolltable.Unreadable(name, path, *unread)
	}
	text, trouble := yamlio.DecodeStatBlocks(bytes)
	if trouble != nil && !trouble.Warning {
		return rolltable.Unreadable(name, path, yamlio.In(path, *trouble)[0])
	}
	return rolltable.Read(name, path, string(text))
}

var shipped = sync.OnceValue(func() (tables []*rolltable.Table) {
	paths, _ := fs.Glob(data.Files, "tables/*.md") // the pattern is sound
	for _, path := range paths {
		text, _ := data.Files.ReadFile(path) // it is built in
		tables = append(tables, rolltable.Read(disk.Stem(path), "", string(text)))
	}
	return tables
})

// Write keeps a table in a new file in dir, and returns its path. It never replaces a file.
func Write(dir, name, text string) (string, error) {
	path := filepath.Join(dir, phrase.ToFileName(name)+".md")
	if _, err := os.Lstat(path); err == nil {
		return "", problem.With(path, "your folder has a table of this name: delete that file, or rename the page")
	}
	if err := cmp.Or(os.MkdirAll(dir, disk.FolderMode), disk.Write(path, []byte(text))); err != nil {
		const mend = "it could not be written (%v): check the folder's permissions"
		return "", problem.With(path, mend, problem.Cause(err))
	}
	return path, nil
}
