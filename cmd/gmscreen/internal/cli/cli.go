// Package cli is the command line. It does not import the window, so it builds and tests without one.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"gmscreen/engine"
)

const usage = `GM Screen runs tabletop fights.

  gmscreen [FILE]                  open the window
  gmscreen play FILE [--system ID] [--library DIR] [--seed N]
                                   play table commands from standard input
  gmscreen show FILE [--players]   print the fight and its log
  gmscreen check FILE...           validate stat blocks, a campaign or a pack
  gmscreen print FILE... -o OUT.pdf [--paper a4|letter] [--players]
      [--layout sheet|cards|roster|focuses|encounter|tonight|log|rules|blank]
      [--system ID] [--fight N]
                                   write stat blocks or a campaign as a PDF
  gmscreen draw TABLE.md [--count N] [--seed N]
                                   draw from a list, or a table with dice in its heading
  gmscreen forecast FILE [--encounter NAME] [--fights N] [--tactics plain|usual|sharp]
      [--foe-tactics plain|usual|sharp] [--seed N] [--what-ifs] [--json]
                                   play an encounter, or the fight on the table, many times
  gmscreen odds 2d6+1              the chance of each total
  gmscreen odds SYSTEM ...         the chance of each result, as in: odds balance 4 3
  gmscreen --version               the version, and the libraries and fonts that are built in
  gmscreen --licences              their licences in full
`

// Console is where a run reads and writes.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Printer  func() (*engine.Printer, error) // brings the window's fonts
	About    func() (version, licences string)
}

// wrongCall is a mistake in the arguments.
type wrongCall struct{ error }

func wrongCallf(format string, args ...any) error {
	return wrongCall{error: fmt.Errorf(format, args...)}
}

var subcommands = map[string]func(Console, []string) error{
	"play":     play,
	"show":     show,
	"check":    check,
	"print":    printPDF,
	"odds":     odds,
	"draw":     draw,
	"forecast": forecast,
	"help":     func(Console, []string) error { return pflag.ErrHelp },
}

// Run carries out a call and returns its exit status. window opens the window on a file, or with "" on the last one.
func Run(args []string, con Console, window func(path string) error) int {
	err := dispatch(args, con, window)
	if errors.Is(err, pflag.ErrHelp) {
		err = con.print(usage)
	}
	switch {
	case errors.As(err, &wrongCall{}):
		con.warn(fmt.Errorf("gmscreen: %w (see gmscreen --help)", err))
		return 2
	case err != nil:
		con.warn(err)
		return 1
	}
	return 0
}

func dispatch(args []string, con Console, window func(string) error) error {
	if slices.Contains(args, "--help") || slices.Contains(args, "-h") {
		return pflag.ErrHelp
	}
	// Flags may come first, so the subcommand is the first word that names one and has only flags and their values
	// before it.
	for i, arg := range args {
		if run, ok := subcommands[arg]; ok {
			return run(con, slices.Delete(slices.Clone(args), i, i+1))
		}
		if !strings.HasPrefix(arg, "-") && (i == 0 || !strings.HasPrefix(args[i-1], "-")) {
			break
		}
	}
	flags := newFlags()
	version, licences := flags.Bool("version", false, ""), flags.Bool("licences", false, "")
	flags.BoolVar(licences, "licenses", false, "")
	files, err := parse(flags, args)
	switch {
	case err != nil:
		return err
	case *version || *licences:
		text, full := con.About()
		if *licences {
			text = full
		}
		return con.print(text)
	case len(files) == 0:
		return window("")
	case len(files) > 1:
		return wrongCallf("%q is not a subcommand, and the window opens one file", files[0])
	}
	if _, err := os.Stat(files[0]); err != nil && !strings.ContainsAny(files[0], `./\`) {
		return wrongCallf("%q is neither a subcommand nor a file", files[0])
	}
	return window(files[0])
}

func newFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("gmscreen", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

// parse returns the arguments that are not flags.
func parse(flags *pflag.FlagSet, args []string) ([]string, error) {
	if err := flags.Parse(args); err != nil {
		return nil, wrongCall{err}
	}
	return flags.Args(), nil
}

func oneFile(flags *pflag.FlagSet, args []string) (string, error) {
	files, err := parse(flags, args)
	if err != nil {
		return "", err
	}
	if len(files) != 1 {
		return "", wrongCallf("name one campaign file")
	}
	return files[0], nil
}

func (con Console) print(text string) error {
	if _, err := io.WriteString(con.Out, text); err != nil {
		return fmt.Errorf("gmscreen: the output could not be written (%w): free some space, or send it elsewhere", err)
	}
	return nil
}

func (con Console) warn(err error) { _, _ = fmt.Fprintln(con.Err, err) } // there is nowhere left to say so

// readCampaign reads a campaign without taking its lock, and prints its warnings.
func (con Console) readCampaign(path string) (*engine.Campaign, error) {
	campaign, err := engine.Read(path, engine.Options{})
	if err != nil {
		return nil, err
	}
	con.printWarnings(campaign.Warnings())
	return campaign, nil
}

// printWarnings prints the warnings, and returns the other problems.
func (con Console) printWarnings(problems []engine.Problem) (failures []error) {
	for _, problem := range problems {
		if problem.Warning {
			con.warn(problem)
		} else {
			failures = append(failures, problem)
		}
	}
	return failures
}
