package engine

import (
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"gmscreen/engine/game"
	"gmscreen/engine/internal/disk"
)

const retryAfter = 3 * time.Second

// entries are log entries that are new or have changed, by their place in the log.
type entries map[int]game.Entry

func numbered(log []game.Entry, from, to int) entries {
	changed := make(entries, to-from)
	for i := from; i < to; i++ {
		changed[i] = log[i]
	}
	return changed
}

// writer writes a campaign file, and keeps the log entries that it has encoded.
type writer struct {
	path string
	log  [][]byte
}

func (w *writer) write(s *game.State, changed entries) (err error) {
	defer catch(&err)
	for i, entry := range changed {
		w.log = append(w.log, make([][]byte, max(0, i+1-len(w.log)))...)
		if w.log[i], err = encodeEntry(entry); err != nil {
			return err
		}
	}
	text, err := encodeCampaign(s, w.log)
	if err == nil {
		err = disk.Write(w.path, text)
	}
	if err != nil {
		return Problem{File: w.path, Text: fmt.Sprintf("it could not be saved (%v): free some space, or save to another folder", cause(err))}
	}
	return nil
}

// saver saves the newest state in the background, so that the table never waits for the disk.
type saver struct {
	writer
	lock       *flock.Flock
	wake, quit chan struct{}
	writing    sync.Mutex // held for a whole save

	mu      sync.Mutex  // guards what follows
	state   *game.State // nil when the file is up to date
	changed entries
	status  SaveStatus
	report  func(SaveStatus)
}

func newSaver(path string, lock *flock.Flock, log []game.Entry) *saver {
	s := &saver{
		writer: writer{path: path}, lock: lock, wake: make(chan struct{}, 1), quit: make(chan struct{}),
		changed: numbered(log, 0, len(log)), status: SaveStatus{At: time.Now()},
	}
	go s.run()
	return s
}

func (s *saver) run() {
	var retry <-chan time.Time
	for {
		select {
		case <-s.quit:
			return
		case <-s.wake:
		case <-retry:
		}
		if retry = nil; s.flush() != nil {
			retry = time.After(retryAfter)
		}
	}
}

func (s *saver) submit(state *game.State, changed entries) {
	s.mu.Lock()
	s.state = state
	maps.Copy(s.changed, changed)
	s.mu.Unlock()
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

func (s *saver) flush() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	state, changed := s.state, s.changed
	if state != nil {
		s.state, s.changed = nil, entries{}
	}
	s.mu.Unlock()
	if state == nil {
		return nil
	}
	err := s.write(state, changed)

	s.mu.Lock()
	if s.status.Err = err; err == nil {
		s.status.At = time.Now()
	} else { // it is all owed again, under whatever has come since
		maps.Copy(changed, s.changed)
		if s.changed = changed; s.state == nil {
			s.state = state
		}
	}
	status, report := s.status, s.report
	s.mu.Unlock()
	if report != nil {
		report(status)
	}
	return err
}

func (s *saver) close() error {
	close(s.quit)
	s.mu.Lock()
	s.report = nil
	s.mu.Unlock()
	err := s.flush()
	s.writing.Lock() // no retry may write once the lock is gone
	defer s.writing.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = nil
	return errors.Join(err, s.lock.Unlock())
}
