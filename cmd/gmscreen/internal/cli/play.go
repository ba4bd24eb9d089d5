package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gmscreen/engine"
	"gmscreen/engine/game"
)

const maxLine = 1 << 20

func play(con Console, args []string) error {
	flags := newFlags()
	systemID, libraryDir, seed := flags.String("system", "", ""), flags.String("library", "", ""), flags.Int64("seed", 0, "")
	path, err := oneFile(flags, args)
	if err != nil {
		return err
	}
	system, err := engine.FindSystem(cmp.Or(*systemID, engine.Systems()[0].ID))
	if err != nil {
		return wrongCall{err}
	}
	if info, err := os.Stat(*libraryDir); *libraryDir != "" && (err != nil || !info.IsDir()) {
		return engine.Problem{File: *libraryDir, Text: "there is no such folder: give --library a folder of stat block files"}
	}
	opts := engine.Options{Library: engine.NewLibrary(cmp.Or(*libraryDir, engine.LoadSettings().Library()))}
	if flags.Changed("seed") {
		opts.Seed = new(uint64(*seed))
	}
	campaign, err := openOrCreate(path, system, opts)
	if err != nil {
		return err
	}
	if inPlay := campaign.GM().System(); *systemID != "" && inPlay != system {
		con.warn(engine.Problem{File: path, Warning: true, Text: fmt.Sprintf("its fight is %s: for another, type new fight in %s", inPlay.Name, system.ID)})
	}
	for _, problem := range opts.Library.Problems() {
		con.warn(problem)
	}
	if err := readCommands(con, campaign); err != nil {
		_ = campaign.Close() // all that came before is flushed, or err says why not
		return err
	}
	return campaign.Close()
}

func openOrCreate(path string, system *game.System, opts engine.Options) (*engine.Campaign, error) {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return engine.Open(path, opts)
	}
	campaign := engine.New("New campaign", system, opts)
	return campaign, campaign.SaveAs(filepath.Clean(path))
}

// readCommands prints each command's lines once it is on disk. At a terminal a refusal is no reason to stop.
func readCommands(con Console, campaign *engine.Campaign) error {
	file, isFile := con.In.(*os.File)
	interactive := isFile && term.IsTerminal(int(file.Fd()))
	input := con.In
	if !interactive {
		input = withoutBOM(input)
	}
	lines := bufio.NewScanner(input)
	lines.Buffer(nil, maxLine)
	number := 1
	for ; lines.Scan(); number++ {
		printed, err := campaign.Run(lines.Text())
		if game.Forcible(err) {
			err = fmt.Errorf("%w (to do it anyway, start the line with force)", err)
		}
		if err != nil && interactive {
			con.warn(err)
		} else if err != nil {
			return engine.Problem{File: "stdin", Line: number, Text: err.Error()}
		}
		if err := campaign.Flush(); err != nil {
			return err
		}
		if len(printed) > 0 {
			con.print(strings.Join(printed, "\n") + "\n")
		}
	}
	if err := lines.Err(); err != nil {
		return engine.Problem{File: "stdin", Line: number, Text: fmt.Sprintf("this line cannot be read (%v): a command is at most 1 MiB", err)}
	}
	return nil
}

// withoutBOM reads scripts as Windows saves and pipes them.
func withoutBOM(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
