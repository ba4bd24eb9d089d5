package engine

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// deletedFolder keeps a copy of each deleted stat block, for after the app has closed. Being hidden, it is not read.
const deletedFolder = ".deleted"

// ErrBlockChanged says that a stat block is no longer in its file as it was read.
var ErrBlockChanged = errors.New("it was changed or removed outside GM Screen, so it was not overwritten")

// revision is one change to one file. No text stands for no file.
type revision struct {
	name, path    string
	before, after []byte
	was, is       *Block // the stat block that it is about, on each side
}

// Save stores a stat block in place of old, or with nil as a new one. A shipped one is never changed: the user gets a file that wins over it.
func (l *Library) Save(old *Entry, c *Block) (*Entry, error) {
	if other := l.loaded().Find(c.System(), c.Name()); other != nil && (old == nil || other.key != old.key) {
		return nil, fmt.Errorf("there is already a stat block called %s: choose another name", other.Name())
	}
	change, err := revision{name: "New " + c.Name(), path: FreePath(l.dir, c.Name()), is: c}, error(nil)
	if old != nil {
		change.name, change.was = "Edit "+c.Name(), old.Block
	}
	if old == nil || old.File == "" {
		change.after, err = encodeBlocks(c.c)
	} else {
		err = change.replace(old, c.c)
	}
	if err == nil {
		err = l.do(change)
	}
	if err != nil {
		return nil, err
	}
	if saved := l.Catalogue().Find(c.System(), c.Name()); saved != nil {
		return saved, nil
	}
	return nil, Problem{File: change.path, Text: "it was saved, but does not load: undo the change"}
}

// Deletable says why a stat block cannot be deleted.
func (e *Entry) Deletable() error {
	if e.File == "" {
		return fmt.Errorf("%s ships with the app: only your own stat blocks can be deleted", e.Name())
	}
	return nil
}

// Delete takes a stat block out of its file, and removes a file that held nothing else.
func (l *Library) Delete(old *Entry) error {
	if err := old.Deletable(); err != nil {
		return err
	}
	change := revision{name: "Delete " + old.Name(), was: old.Block}
	if err := change.replace(old, nil); err != nil {
		return err
	}
	spare, err := change.before, error(nil)
	if change.after != nil {
		spare, err = encodeBlocks(old.c)
	}
	if err == nil {
		err = put(FreePath(filepath.Join(l.dir, deletedFolder), old.Name()), spare)
	}
	if err != nil {
		return err
	}
	return l.do(change)
}

// replace works on the file as it is now, so that edits made outside to its other stat blocks are kept.
func (r *revision) replace(old *Entry, with any) error {
	r.path = old.File
	r.before, _ = readFile(r.path) // in a file that cannot be read, the stat block is not found
	docs, _ := parseYAML(r.path, r.before)
	entries := yamlio.Entries(docs)
	for at, n := range entries {
		if name := valueOf(entries[at:], "name"); name != nil && game.Tidy(name.Value) != old.Name() || // which spares decoding it
			!reflect.DeepEqual(decodeBlock(&yamlio.Reader{Schema: schema()}, n), old.c) {
			continue
		}
		var err error
		if with != nil || len(entries) > 1 {
			r.after, err = schema().Replace(r.before, docs, at, with)
		}
		if err != nil {
			return Problem{File: r.path, Text: err.Error() + ": duplicate the stat block, or use a text editor"}
		}
		return nil
	}
	return fmt.Errorf("%s: %w", old.Name(), ErrBlockChanged)
}

// Import copies a file of stat blocks into the library as it is, comments and all, and returns its stat blocks.
func (l *Library) Import(path string) ([]*Block, error) {
	text, problem := readFile(path)
	if problem != nil {
		return nil, *problem
	}
	docs, problems := parseYAML(path, text)
	if len(problems) > 0 {
		return nil, failure(problems)
	} else if isCampaign(docs) {
		return nil, Problem{File: path, Text: "this is a campaign: open it from the campaign's menu"}
	}
	characters, problems := decodeBlocks(path, docs)
	blocks := view.Each(characters, blockOf)
	if len(blocks) == 0 {
		return nil, failure(problems)
	}
	for _, c := range blocks {
		if own := l.loaded().Find(c.System(), c.Name()); own != nil && own.File != "" {
			return nil, Problem{File: path, Text: fmt.Sprintf("your library already has %s: rename or delete one of the two first", c.Name())}
		}
	}
	name := filepath.Base(path)
	return blocks, l.do(revision{name: "Import " + name, path: FreePath(l.dir, strings.TrimSuffix(name, filepath.Ext(name))), after: text, is: blocks[0]})
}

// Export writes stat blocks to a new file. It never replaces one.
func Export(path string, blocks ...*Block) error {
	if err := vacant(path); err != nil {
		return err
	}
	text, err := encodeBlocks(charactersOf(blocks)...)
	if err != nil {
		return err
	}
	return put(path, text)
}

func put(path string, text []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil && text == nil {
		err = os.Remove(path)
	} else if err == nil {
		err = disk.Write(path, text)
	}
	if err != nil {
		return Problem{File: path, Text: fmt.Sprintf("it cannot be written (%v): check the folder's permissions and free space", cause(err))}
	}
	return nil
}

func (l *Library) do(change revision) error {
	if err := l.write(change); err != nil {
		return err
	}
	l.done, l.undone = append(l.done, change), nil
	return nil
}

// write changes a file only if it still holds what the change starts from.
func (l *Library) write(change revision) error {
	if l.dir == "" {
		return errors.New("this library has no folder to save in")
	}
	defer l.Refresh()
	l.mu.Lock()
	defer l.mu.Unlock()
	if now, err := os.ReadFile(change.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Problem{File: change.path, Text: fmt.Sprintf("it cannot be read (%v): check its permissions", cause(err))}
	} else if !bytes.Equal(now, change.before) {
		return fmt.Errorf("%s: %w", filepath.Base(change.path), ErrBlockChanged)
	}
	if known := l.files[change.path]; known != nil {
		known.size = -2 // so that it is read again, even if its size and time are the same
	}
	return put(change.path, change.after)
}

// Undo takes back the last change to the library. It returns the stat block that this brought back, if any.
func (l *Library) Undo() (*Block, error) { return l.travel(&l.done, &l.undone, "undo") }

// Redo is the opposite of Undo.
func (l *Library) Redo() (*Block, error) { return l.travel(&l.undone, &l.done, "redo") }

func (l *Library) travel(from, to *[]revision, verb string) (*Block, error) {
	if len(*from) == 0 {
		return nil, fmt.Errorf("there is nothing to %s in the library", verb)
	}
	r := (*from)[len(*from)-1]
	r.before, r.after, r.was, r.is = r.after, r.before, r.is, r.was
	if err := l.write(r); errors.Is(err, ErrBlockChanged) { // which would bar the way to the changes of other files for good
		*from = slices.DeleteFunc(*from, func(other revision) bool { return other.path == r.path })
		return nil, err
	} else if err != nil {
		return nil, err
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, r)
	return r.is, nil
}

// History names the changes that Undo and Redo would make. A name is empty if there is none.
func (l *Library) History() (undo, redo string) {
	last := func(all []revision) string {
		if len(all) == 0 {
			return ""
		}
		return all[len(all)-1].name
	}
	return last(l.done), last(l.undone)
}
