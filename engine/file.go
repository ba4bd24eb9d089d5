package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"gmscreen/engine/internal/disk"
)

// Open opens a campaign for play: every action is saved to it, and no other program can open it until Close.
func Open(path string, opts Options) (*Campaign, error) {
	if _, err := os.Stat(path); err != nil {
		return Read(path, opts) // for its message, before a lock file is left beside nothing
	}
	lock, err := takeLock(path)
	if err != nil {
		return nil, err
	}
	c, err := Read(path, opts)
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	c.file = newSaver(path, lock, c.log)
	return c, nil
}

// takeLock locks a file beside the campaign. The system lets go of it when a program dies, so a crash blocks nobody.
func takeLock(path string) (*flock.Flock, error) {
	dir, name := filepath.Split(disk.Resolve(path))
	lock := flock.New(filepath.Join(dir, "."+name+".lock"))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, Problem{File: path, Text: fmt.Sprintf("nothing can be saved in its folder (%v): use another folder", cause(err))}
	case !locked:
		return nil, Problem{File: path, Text: "it is open in another GM Screen: close that one first"}
	}
	return lock, nil
}

// SaveAs writes the campaign to a new file, and saves every later action there. It never replaces a file.
func (c *Campaign) SaveAs(path string) error {
	if err := vacant(path); err != nil {
		return err
	}
	lock, err := takeLock(path)
	if err != nil {
		return err
	}
	if err := c.SaveCopy(path); err != nil {
		return errors.Join(err, lock.Unlock())
	}
	_ = c.Close() // whatever the old file lacks is in the new one
	c.file = newSaver(path, lock, c.log)
	return nil
}

// SaveCopy writes the campaign to a new file, and goes on with the old one. It never replaces a file.
func (c *Campaign) SaveCopy(path string) error {
	if err := vacant(path); err != nil {
		return err
	}
	return (&writer{path: path}).write(c.state, numbered(c.log, 0, len(c.log)))
}

func vacant(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return Problem{File: path, Text: "there is already a file of that name: choose another"}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return Problem{File: path, Text: fmt.Sprintf("it cannot be written (%v): choose another name or folder", cause(err))}
	}
	return nil
}

func (c *Campaign) save(changed action) {
	if c.file != nil {
		c.file.submit(c.state, numbered(c.log, changed.from, changed.to))
	}
}

// Path is the file that the campaign is saved to, or is empty.
func (c *Campaign) Path() string {
	if c.file == nil {
		return ""
	}
	return c.file.path
}

// SaveStatus says how saving goes.
type SaveStatus struct {
	At  time.Time // when the file was last known to be up to date
	Err error     // why the last save failed; it is tried again
}

// OnSave has report called, from any goroutine, after each try at saving. It returns the present status.
func (c *Campaign) OnSave(report func(SaveStatus)) SaveStatus {
	if c.file == nil {
		return SaveStatus{Err: errors.New("this campaign has no file yet: save it to a folder")}
	}
	return c.file.watch(report)
}

// Flush returns once every action so far is safely on disk, or with the reason why not.
func (c *Campaign) Flush() error {
	if c.file == nil {
		return nil
	}
	return c.file.flush()
}

// Close flushes, and lets go of the file.
func (c *Campaign) Close() error {
	if c.file == nil {
		return nil
	}
	file := c.file
	c.file = nil
	return file.close()
}
