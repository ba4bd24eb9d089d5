package engine

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/dustin/go-humanize"

	"gmscreen/engine/internal/yamlio"
)

const maxFileSize = 128 << 20

// Problem is something wrong with a file, worded with its mend.
type Problem struct {
	File    string
	Line    int // 0 if it is about the whole file
	Text    string
	Warning bool // the file still loads
}

func (p Problem) Error() string {
	place := p.File
	if p.Line > 0 {
		place = fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	if p.Warning {
		return place + ": warning: " + p.Text
	}
	return place + ": " + p.Text
}

func problemsIn(file string, found ...yamlio.Problem) []Problem {
	problems := make([]Problem, len(found))
	for i, p := range found {
		problems[i] = Problem{file, p.Line, p.Text, p.Warning}
	}
	return problems
}

// failure joins the problems that are no mere warnings.
func failure(problems []Problem) error {
	var errs []error
	for _, p := range problems {
		if !p.Warning {
			errs = append(errs, p)
		}
	}
	return errors.Join(errs...)
}

// cause is the system's reason for a failure, without the path and the call that it adds.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

func readFile(path string) ([]byte, *Problem) {
	fail := func(format string, args ...any) ([]byte, *Problem) {
		return nil, &Problem{File: path, Text: fmt.Sprintf(format, args...)}
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fail("there is no such file: check the name and the folder")
	} else if err != nil {
		return fail("it cannot be opened (%v): check its permissions", cause(err))
	}
	defer func() { _ = file.Close() }() // it is only read
	info, err := file.Stat()
	var text []byte
	if err == nil && info.Size() <= maxFileSize {
		text, err = io.ReadAll(io.LimitReader(file, maxFileSize+1))
	}
	if err != nil {
		return fail("it cannot be read (%v): name a YAML file", cause(err))
	}
	if info.Size() > maxFileSize || len(text) > maxFileSize {
		return fail("it is larger than %s: split it, or check that it is the right file", humanize.IBytes(maxFileSize))
	}
	return text, nil
}
