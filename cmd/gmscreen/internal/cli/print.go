package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"gmscreen/engine"
	"gmscreen/engine/view"
)

func printPDF(con Console, args []string) error {
	job, files, path, err := readPrintCall(args)
	if err != nil {
		return err
	}
	settings := engine.LoadSettings()
	opts := engine.Options{Library: engine.NewLibrary(settings.Library()), Tables: settings.Tables()}
	var failures []error
	for _, file := range files {
		material, problems := engine.ReadMaterialWith(file, opts)
		job.From = append(job.From, material)
		failures = append(failures, con.printWarnings(problems)...)
	}
	if len(failures) > 0 {
		return errors.Join(failures...)
	}
	printer, err := con.Printer()
	if err != nil {
		return err
	}
	// Ctrl+C needs no handling: the file is replaced in one step, at the very end.
	meter := newMeter(con)
	printout, err := printer.Lay(context.Background(), job, meter.of("Laying out"))
	if err == nil {
		err = printout.Save(context.Background(), path, meter.of("Writing"))
	}
	meter.clear()
	if err == nil && printout.Warning() != "" {
		con.warn(engine.Problem{File: path, Text: printout.Warning(), Warning: true})
	}
	return err
}

func readPrintCall(args []string) (job engine.PrintJob, files []string, path string, err error) {
	flags := newFlags()
	flags.StringVarP(&path, "output", "o", "", "")
	paper := flags.String("paper", string(engine.LoadSettings().UsualPaper()), "")
	layout := flags.String("layout", string(engine.Sheets), "")
	system := flags.String("system", "", "")
	flags.BoolVar(&job.Players, "players", false, "")
	flags.Var((*count)(&job.Fight), "fight", "")
	files, err = parse(flags, args)
	if err != nil {
		return job, nil, "", err
	}
	job.Paper, job.Layout = engine.Paper(strings.ToLower(*paper)), engine.Layout(strings.ToLower(*layout))
	if *system != "" {
		job.System, err = engine.FindSystem(*system)
	}
	switch {
	case err != nil:
		err = wrongCall{err}
	case job.Paper != engine.A4 && job.Paper != engine.Letter:
		err = wrongCallf("there is no paper called %q: write a4 or letter", *paper)
	case !slices.Contains(engine.Layouts(), job.Layout):
		names := view.Each(engine.Layouts(), func(l engine.Layout) string { return string(l) })
		err = wrongCallf("there is no layout called %q: write one of %s", *layout, strings.Join(names, ", "))
	case job.System.ID != "" && !job.Layout.OfSystem():
		err = wrongCallf("--system goes with --layout rules or blank")
	case flags.Changed("fight") && job.Layout != engine.FightLog:
		err = wrongCallf("--fight goes with --layout log")
	case len(files) == 0 && job.Layout.OfSystem() && job.System.ID == "":
		err = wrongCallf("name a file, or a system with --system")
	case len(files) == 0 && job.System.ID == "":
		err = wrongCallf("name the stat block files or the campaign to print")
	case path == "":
		err = wrongCallf("name the PDF to write, as in -o sheets.pdf")
	}
	return job, files, path, err
}

// meter shows a long job's progress on one line of a terminal, and nothing anywhere else.
type meter struct {
	terminal *os.File
	next     time.Time
	shown    bool
}

func newMeter(con Console) *meter {
	m := &meter{next: time.Now().Add(500 * time.Millisecond)}
	if file, ok := con.Err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		m.terminal = file
	}
	return m
}

func (m *meter) of(stage string) engine.Progress {
	return func(done float64) {
		if m.terminal != nil && time.Now().After(m.next) {
			m.next, m.shown = time.Now().Add(100*time.Millisecond), true
			m.line(fmt.Sprintf("%s: %.0f%% (Ctrl+C cancels)", stage, 100*done))
		}
	}
}

func (m *meter) line(text string) { _, _ = fmt.Fprintf(m.terminal, "\r%-40s\r", text) }

func (m *meter) clear() {
	if m.shown {
		m.line("")
	}
}
