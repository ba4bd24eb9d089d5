// Package pack is a zip file that holds a campaign with all that it needs, or one encounter or character of it.
package pack

import (
	"archive/zip"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/store"
)

// Extension ends a pack's name, so that any computer can look into it.
const Extension = ".zip"

// What is in a pack. Unzipped by hand, the campaign opens with its pictures.
const (
	labelFile      = "GM Screen pack.yaml"
	campaignFile   = "campaign.yaml"
	picturesFolder = store.PicturesFolder + "/"
	libraryFolder  = "Library/"
	tablesFolder   = "Tables/"
)

// The limits of a pack, which is held in memory while it is opened.
const (
	MostFiles = 20_000
	MostBytes = 512 << 20 // of all its files, unpacked
)

const version = 1

// Kind is what a pack holds.
type Kind string

// The kinds. A part is stored as a campaign that has nothing else.
const (
	Campaign  Kind = "campaign"
	Encounter Kind = "encounter"
	Character Kind = "character"
)

// label is the file that makes a zip a pack.
type label struct {
	Version int         `yaml:"gmscreen_pack"`
	Holds   Kind        `yaml:"holds" oneof:"campaign,encounter,character"`
	Names   []plainName `yaml:"file_names,omitempty"`
}

// plainName is a file that is stored under a name in ASCII, which no program that zips it again can garble.
type plainName struct {
	Stored string `yaml:"stored"`
	Real   string `yaml:"real"`
}

// Is reports whether a path is meant for a pack: a zip file, or the folder, the label or the campaign of one that was
// unzipped. To open that campaign by itself would leave its stat blocks and tables behind.
func Is(path string) bool {
	return strings.EqualFold(filepath.Ext(path), Extension) && !isFolder(path) || unzippedIn(path) != ""
}

// IsZipped reports whether a file is a zip with a pack's label in it, whatever it is called.
func IsZipped(file string) bool {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return false
	}
	defer func() { _ = archive.Close() }() // it is only read
	return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return path.Base(nameIn(f)) == labelFile })
}

// unzippedIn returns the folder of the unzipped pack that a path stands for, or "".
func unzippedIn(path string) string {
	if name := filepath.Base(path); name == labelFile || name == campaignFile {
		path = filepath.Dir(path)
	}
	if _, err := os.Stat(filepath.Join(path, labelFile)); err != nil || path == "" {
		return ""
	}
	return path
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isOfPack tells what a pack has at its top from whatever else lies where it was unzipped.
func isOfPack(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return top == labelFile || top == campaignFile ||
		slices.Contains([]string{picturesFolder, libraryFolder, tablesFolder}, top+"/")
}

// Tally says what went into a pack, or came out of one.
type Tally struct {
	Problems []problem.Problem // what was left out

	pictures, blocks, tables int
}

// String lists what there is some of, as in "2 pictures and 1 table".
func (t Tally) String() string {
	var parts []string
	add := func(count int, noun string) {
		if count > 0 {
			parts = append(parts, humanize.Comma(int64(count))+" "+english.PluralWord(count, noun, ""))
		}
	}
	add(t.pictures, "picture")
	add(t.blocks, "stat block")
	add(t.tables, "table")
	return english.WordSeries(parts, "and")
}

// sizeLimit holds the files of a pack to its limits.
type sizeLimit struct {
	files int
	bytes uint64
}

func (l *sizeLimit) take(name string, size uint64) error {
	l.files++
	if size > disk.MaxSize {
		return fmt.Errorf("a file in a pack is at most %s, and %s is larger", humanize.IBytes(disk.MaxSize), name)
	}
	l.bytes += size
	if l.files > MostFiles || l.bytes > MostBytes {
		return errTooLarge
	}
	return nil
}

var errTooLarge = fmt.Errorf("a pack holds at most %s files and %s, and this is more",
	humanize.Comma(MostFiles), humanize.IBytes(MostBytes))
