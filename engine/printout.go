package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"

	"gmscreen/engine/game"
	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/page"
)

// Paper is a size of paper.
type Paper string

// The sizes of paper.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

func (p Paper) size() page.Size {
	if p == Letter {
		return page.Size{W: 612, H: 792}
	}
	return page.Size{W: 595.28, H: 841.89}
}

var letterRegions = strings.Fields("US CA MX BZ CL CO CR DO GT NI PA PH PR SV VE")

// UsualPaper is the paper that was chosen last, or else the locale's.
func (s *Settings) UsualPaper() Paper {
	switch {
	case s.Paper == A4 || s.Paper == Letter:
		return s.Paper
	case slices.Contains(letterRegions, region()):
		return Letter
	}
	return A4
}

// Printouts is the folder where the window saves PDFs.
func (s *Settings) Printouts() string { return filepath.Join(s.Folder, "Printouts") }

// FreePDFPath is FreePath for a PDF.
func FreePDFPath(dir, name string) string { return freePath(dir, name, ".pdf") }

func region() string {
	for _, variable := range []string{"LC_ALL", "LC_PAPER", "LANG"} {
		if _, rest, ok := strings.Cut(os.Getenv(variable), "_"); ok && len(rest) >= 2 {
			return rest[:2]
		}
	}
	found, _ := locale.GetRegion() // an unknown region has A4, like most
	return found
}

// Page is all that is drawn on one page, and Mark is one thing of it, measured in points from the top left.
type (
	Page = page.Page
	Mark = page.Mark
)

// The shapes of marks.
const (
	TextMark  = page.Text
	LineMark  = page.Line
	PanelMark = page.Panel
	RingMark  = page.Ring
)

// PanelRadius is the radius of a PanelMark's corners. Any other box has square ones.
const PanelRadius = page.PanelRadius

// Printout is a job that has been laid out.
type Printout struct {
	Title         string
	Width, Height float64
	Pages         []Page
	Missing       []rune // characters that no font has
}

// Warning names the characters that cannot be printed, or is empty.
func (p *Printout) Warning() string {
	const most = 40
	if len(p.Missing) == 0 {
		return ""
	}
	names := game.Each(p.Missing[:min(len(p.Missing), most)], func(r rune) string { return fmt.Sprintf("%#U", r) })
	if more := len(p.Missing) - most; more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return fmt.Sprintf("no font that can be embedded has %s. A stand-in is printed for each: install a TrueType font that has them", strings.Join(names, ", "))
}

// Save writes the PDF, wholly or not at all. It replaces an earlier PDF, and no other kind of file.
func (p *Printout) Save(ctx context.Context, path string, report Progress) (err error) {
	defer catch(&err)
	if !replaceable(path) {
		return Problem{File: path, Text: "this is not a PDF, so it is not replaced: choose another name"}
	}
	pdf, err := page.PDF(p.Title, page.Size{W: p.Width, H: p.Height}, p.Pages, report.step(ctx))
	if err != nil {
		return err
	}
	switch err := disk.Write(path, pdf); {
	case errors.Is(err, fs.ErrNotExist):
		return Problem{File: path, Text: "its folder does not exist: make it, or choose another"}
	case err != nil:
		return Problem{File: path, Text: fmt.Sprintf("the PDF could not be written (%v): close it in any viewer, or choose another folder", cause(err))}
	}
	return nil
}

// replaceable reports whether path is free, empty or a PDF. What cannot be looked at is left for the write to explain.
func replaceable(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return err != nil || info.Mode().IsRegular()
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // it is only read
	start, _ := io.ReadAll(io.LimitReader(file, 4))
	return string(start) == "%PDF" || strings.HasSuffix(strings.ToLower(disk.Resolve(path)), ".pdf")
}
