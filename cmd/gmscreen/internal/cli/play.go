package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gmscreen/engine"
	"gmscreen/engine/view"
)

const maxLine = 1 << 20

func play(con Console, args []string) error {
	flags := newFlags()
	systemID := flags.String("system", "", "")
	libraryDir := flags.String("library", "", "")
	seed := flags.Int64("seed", 0, "")
	path, err := oneFile(flags, args)
	if err != nil {
		return err
	}
	system, err := engine.FindSystem(cmp.Or(*systemID, engine.Systems()[0].ID))
	if err != nil {
		return wrongCall{err}
	}
	if info, err := os.Stat(*libraryDir); *libraryDir != "" && (err != nil || !info.IsDir()) {
		return engine.Problem{
			File: *libraryDir,
			Text: "there is no such folder: give --library a folder of stat block files",
		}
	}
	settings := engine.LoadSettings()
	opts := engine.Options{
		Library: engine.NewLibrary(cmp.Or(*libraryDir, settings.Library())),
		Tables:  settings.Tables(),
	}
	if flags.Changed("seed") {
		opts.Seed = new(uint64(*seed))
	}
	campaign, err := openOrCreate(path, system, opts)
	if err != nil {
		return err
	}
	if inPlay := campaign.GM().System(); *systemID != "" && inPlay != system {
		text := fmt.Sprintf("its fight is %s: for another, type new fight in %s", inPlay.Name, system.ID)
		con.warn(engine.Problem{File: path, Text: text, Warning: true})
	}
	if backup := campaign.Unsaved(); backup != nil {
		text := "the last play never reached this file: to go on from there, play a copy of " + backup.Path
		con.warn(engine.Problem{File: path, Text: text, Warning: true})
	}
	if why := campaign.UndoDropped(); why != nil {
		con.warn(engine.Problem{File: path, Text: why.Error(), Warning: true})
	}
	con.printWarnings(campaign.Warnings())
	for _, problem := range opts.Library.Problems() {
		con.warn(problem)
	}
	if err := readCommands(con, campaign); err != nil {
		_ = campaign.Close() // all that came before is flushed, or err says why not
		return err
	}
	return campaign.Close()
}

func openOrCreate(path string, system engine.System, opts engine.Options) (*engine.Campaign, error) {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return engine.Open(path, opts)
	}
	campaign := engine.New("New campaign", system, opts)
	return campaign, campaign.SaveAs(filepath.Clean(path))
}

// readCommands plays until the input ends. A signal to stop is obeyed between two commands.
func readCommands(con Console, campaign *engine.Campaign) error {
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	file, isFile := con.In.(*os.File)
	interactive := isFile && term.IsTerminal(int(file.Fd()))
	input := con.In
	if !interactive {
		input = withoutBOM(input)
	}
	lines := bufio.NewScanner(input)
	lines.Buffer(nil, maxLine)
	scanned := make(chan bool, 1)
	for number := 1; ; number++ {
		go func() { scanned <- lines.Scan() }()
		select {
		case <-stopping.Done():
			return errors.Join(errors.New("gmscreen: stopped by a signal"), campaign.Flush())
		case more := <-scanned:
			if !more {
				return unreadLine(number, lines.Err())
			}
		}
		if err := playLine(con, campaign, lines.Text(), number, interactive); err != nil {
			return err
		}
	}
}

// unreadLine words why the input stopped, and is nil if it simply ended.
func unreadLine(number int, err error) error {
	if err == nil {
		return nil
	}
	text := fmt.Sprintf("this line cannot be read (%v): a command is at most 1 MiB", err)
	return engine.Problem{File: "stdin", Line: number, Text: text}
}

// playLine prints a command's lines once it is on disk.
// At a terminal, neither a refusal nor a failed save is a reason to stop.
func playLine(con Console, campaign *engine.Campaign, line string, number int, interactive bool) error {
	printed, err := campaign.Run(line)
	if view.Forcible(err) {
		err = fmt.Errorf("%w (to do it anyway, start the line with force)", err)
	}
	if err != nil && interactive {
		con.warn(err)
	} else if err != nil {
		return engine.Problem{File: "stdin", Line: number, Text: err.Error()}
	}
	if err := campaign.Flush(); err != nil && interactive {
		con.warn(fmt.Errorf("NOT SAVED: %w", err))
	} else if err != nil {
		return err
	}
	if len(printed) == 0 {
		return nil
	}
	return con.print(strings.Join(printed, "\n") + "\n")
}

// withoutBOM reads scripts as Windows saves and pipes them.
func withoutBOM(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
