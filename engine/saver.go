package engine

import (
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

const (
	retryAfter  = 3 * time.Second
	backupEvery = 5 * time.Minute
)

// ErrChangedOutside is why a campaign is not saved over a file that another
// program has changed. KeepTable, Reload or SaveAs settles it.
var ErrChangedOutside = errors.New("it was changed by another program, so nothing is saved over it")

// saver saves the newest state in the background, so that the table never waits for the disk.
type saver struct {
	path       string
	wake, quit chan struct{}

	// Only the campaign's own goroutine uses these.
	last       *game.State
	lastBackup time.Time

	writing sync.Mutex // held for a whole save, and guards what follows
	draft   draft
	owed    bool   // the file lacks what the draft has
	closed  bool   // the lock is gone
	opened  []byte // the file as it was found, until that is backed up
	known   uint64 // the fingerprint of the file as it was last read or written
	rescue  string // the backup of what could not be saved
	rescued bool   // that backup is of the draft as it now is
	lock    disk.Lock
	backups backups

	mu     sync.Mutex // guards what follows
	queue  []snapshot // all but the last are due for a backup
	status SaveStatus
	report func(SaveStatus)
}

var fingerprintSeed = maphash.MakeSeed()

func fingerprint(text []byte) uint64 { return maphash.Bytes(fingerprintSeed, text) }

// newSaver takes over a locked file, whose text is that of the snapshot.
func newSaver(path string, lock disk.Lock, text []byte, now snapshot) *saver {
	s := &saver{
		path: path, wake: make(chan struct{}, 1), quit: make(chan struct{}), last: now.state, lastBackup: now.at,
		draft: draft{snapshot: now}, opened: text, known: fingerprint(text), lock: lock, backups: backupsOf(path),
		status: SaveStatus{At: time.Now()},
	}
	go s.run()
	return s
}

func (s *saver) run() {
	for {
		var retry <-chan time.Time
		if s.flush() != nil {
			retry = time.After(retryAfter)
		}
		select {
		case <-s.quit:
			return
		case <-s.wake:
		case <-retry:
		}
	}
}

func (s *saver) submit(now snapshot) {
	was, is, moved := s.last.Fight.Phase, now.state.Fight.Phase, len(now.state.Past)-len(s.last.Past)
	switch {
	case was == view.Fighting && moved > 0: // the table was cleared in mid-fight
		s.enqueue(snapshot{state: s.last, lines: now.lines - len(now.changed), at: now.at, backup: fightEnded})
	case was == view.Fighting && is == view.Over:
		now.backup = fightEnded
	case was == view.Setup && is == view.Fighting && moved == 0:
		now.backup = fightStarted
	case now.at.Sub(s.lastBackup) >= backupEvery:
		now.backup = inPlay
	}
	s.last = now.state
	s.enqueue(now)
}

func (s *saver) enqueue(now snapshot) {
	if now.backup != "" {
		s.lastBackup = now.at
	}
	s.mu.Lock()
	if n := len(s.queue); n > 0 && s.queue[n-1].backup == "" {
		s.queue[n-1].update(now)
	} else {
		s.queue = append(s.queue, now)
	}
	s.mu.Unlock()
	s.nudge()
}

func (s *saver) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *saver) watch(report func(SaveStatus)) SaveStatus {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.report = report
	return s.status
}

func (s *saver) tell(change func(*SaveStatus)) {
	s.mu.Lock()
	change(&s.status)
	status, report := s.status, s.report
	s.mu.Unlock()
	if report != nil {
		report(status)
	}
}

func (s *saver) flush() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.write()
}

// catchUp brings the draft up to date, and makes the backups that fall due on the way.
func (s *saver) catchUp() {
	noteBackup := func(_ string, err error) { s.tell(func(status *SaveStatus) { status.BackupErr = err }) }
	if s.opened != nil {
		dir, name := filepath.Split(disk.Resolve(s.path))
		disk.Sweep(dir, func(of string) bool { return of == name })
		if !s.backups.endWith(s.opened) {
			noteBackup(s.backups.add(opened, s.draft.at, s.draft.holds(), s.opened))
		}
		s.opened = nil
	}
	s.mu.Lock()
	queue := s.queue
	s.queue = nil
	s.mu.Unlock()
	for _, next := range queue {
		s.draft.update(next)
		if s.owed, s.rescued = true, false; next.backup != "" {
			noteBackup(s.backUp(next.backup))
		}
	}
}

func (s *saver) backUp(why occasion) (path string, err error) {
	text, err := s.draft.encode()
	if err != nil {
		return "", err
	}
	return s.backups.add(why, s.draft.at, s.draft.holds(), text)
}

// write saves what is owed. What cannot be saved goes into a backup, so that even a crash then costs nothing.
func (s *saver) write() error {
	if s.closed {
		return nil
	}
	s.catchUp()
	if !s.owed {
		return nil
	}
	text, err := s.draft.encode()
	if err = cmp.Or(err, s.lock.Hold()); err == nil {
		err = disk.WriteIf(s.path, text, s.unchanged)
	}
	if err == nil {
		s.settle(text)
		return nil
	}
	if !s.rescued {
		if path, err := s.backUp(notSaved); err == nil {
			s.dropRescue()
			s.rescue, s.rescued = path, true
		}
	}
	err = saveProblem(s.path, err)
	s.tell(func(status *SaveStatus) { status.Err, status.Rescued = err, s.rescued })
	if s.rescued {
		return errors.Join(err, Problem{File: s.rescue, Text: "this backup holds what was not saved"})
	}
	return err
}

// settle notes that the file, which holds text, is up to date.
func (s *saver) settle(text []byte) {
	s.known, s.owed = fingerprint(text), false
	s.dropRescue()
	s.tell(func(status *SaveStatus) { status.At, status.Err, status.Rescued = time.Now(), nil, false })
}

func (s *saver) dropRescue() {
	if s.rescue != "" {
		_ = os.Remove(s.rescue) // one backup too many does no harm
		s.rescue, s.rescued = "", false
	}
}

// unchanged goes by what the file holds: sync services change dates alone, and some disks count them in seconds.
func (s *saver) unchanged() error {
	file, err := os.Open(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it is only read
	var hash maphash.Hash
	hash.SetSeed(fingerprintSeed)
	if _, err = io.Copy(&hash, io.LimitReader(file, maxFileSize+1)); err == nil && hash.Sum64() != s.known {
		return fmt.Errorf("%s: %w", s.path, ErrChangedOutside)
	}
	return err
}

func (s *saver) close() error {
	close(s.quit)
	s.watch(nil)
	s.writing.Lock()
	defer s.writing.Unlock()
	err := s.write()
	s.closed = true
	s.lock.Release()
	return err
}
