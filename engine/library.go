package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"gmscreen/data"
	"gmscreen/engine/game"
	"gmscreen/engine/internal/phrase"
)

// Library is a folder of stat block files, together with the shipped stat blocks. It is read when first needed.
type Library struct {
	dir      string
	once     sync.Once
	blocks   []*game.Character
	problems []Problem
}

// NewLibrary returns the library in dir, whose names win over shipped ones. With "" it has only the shipped.
func NewLibrary(dir string) *Library { return &Library{dir: dir} }

// Blocks lists the stat blocks by name. They must not be changed.
func (l *Library) Blocks() []*game.Character {
	l.once.Do(l.load)
	return l.blocks
}

// Problems lists what is wrong with the files. A bad file hides no other.
func (l *Library) Problems() []Problem {
	l.once.Do(l.load)
	return l.problems
}

func (l *Library) load() {
	from := map[string]string{}
	keep := func(path string, blocks []*game.Character, shipped bool) {
		for _, block := range blocks {
			key := block.Stats.System().ID + " " + phrase.Fold(block.Name)
			if first, taken := from[key]; !taken {
				from[key], l.blocks = path, append(l.blocks, block)
			} else if !shipped {
				text := fmt.Sprintf("%s is also in %s, and that one is used: rename one of them", block.Name, first)
				l.problems = append(l.problems, Problem{File: path, Text: text, Warning: true})
			}
		}
	}
	for _, path := range l.files() {
		docs, problems := readYAML(path)
		if len(problems) == 0 && !isCampaign(docs) {
			var blocks []*game.Character
			blocks, problems = decodeBlocks(path, docs)
			keep(path, blocks, false)
		}
		l.problems = append(l.problems, problems...)
	}
	keep("", shippedBlocks(), true)
	slices.SortStableFunc(l.blocks, func(a, b *game.Character) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
}

// files lists the YAML files in the folder and below it, leaving out hidden ones.
func (l *Library) files() []string {
	if l.dir == "" {
		return nil
	}
	var paths []string
	_ = fs.WalkDir(os.DirFS(l.dir), ".", func(name string, entry fs.DirEntry, err error) error { // it never returns an error
		path := filepath.Join(l.dir, name)
		switch ext := strings.ToLower(filepath.Ext(name)); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			l.problems = append(l.problems, Problem{File: path, Text: fmt.Sprintf("this folder cannot be read (%v): check its permissions", cause(err))})
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && (ext == ".yaml" || ext == ".yml"):
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

var shippedBlocks = sync.OnceValue(func() []*game.Character {
	var all []*game.Character
	for _, system := range systems {
		path := "statblocks/" + system.ID + ".yaml"
		text, err := data.Files.ReadFile(path)
		docs, syntax := parseYAML(path, text)
		blocks, problems := decodeBlocks(path, docs)
		if err != nil || len(syntax)+len(problems) > 0 {
			panic(fmt.Sprint("the shipped stat blocks do not load: ", err, syntax, problems))
		}
		all = append(all, blocks...)
	}
	return all
})
