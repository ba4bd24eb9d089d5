package engine

import (
	"context"
	"image"

	"gmscreen/engine/internal/blockfile"
	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/library"
	"gmscreen/engine/internal/picture"
	"gmscreen/engine/internal/statblock"
	"gmscreen/engine/view"
)

type (
	// Block is a stat block. It never changes: a Draft makes a new one.
	Block = statblock.Block
	// Library is a folder of stat block files, together with the shipped stat blocks.
	// It is read when first needed, and is safe for use by several goroutines.
	Library = library.Library
	// Catalogue is what a library held at one moment.
	Catalogue = library.Catalogue
	// Entry is a stat block in the library. It must not be changed.
	Entry = library.Entry
	// Query says which stat blocks to list. What is left empty lets all through.
	Query = library.Query
	// ImportPreview is what an import would bring. Nothing is changed until the library accepts it.
	ImportPreview = library.Preview
	// Found is a stat block that an import has found.
	Found = library.Found
	// ImportChoice is what an import does with a stat block that it has found.
	ImportChoice = library.Choice
)

// What can be done with a stat block whose name is taken.
const (
	Skip     = library.Skip
	Replace  = library.Replace
	KeepBoth = library.KeepBoth
)

// What a stat block that was found shares its name with.
const (
	NoClash          = library.NoClash
	ClashWithOwn     = library.WithOwn
	ClashWithSame    = library.WithSame
	ClashWithShipped = library.WithShipped
	ClashWithEarlier = library.WithEarlier
)

// ImportExtensions lists how the names of files of stat blocks end.
func ImportExtensions() []string { return blockfile.Extensions() }

// ErrBlockChanged says that a stat block is no longer in its file as it was read.
var ErrBlockChanged = library.ErrBlockChanged

// NewLibrary returns the library in dir, whose names win over shipped ones. With "" it has only the shipped.
func NewLibrary(dir string) *Library { return library.New(dir) }

// Export writes stat blocks to a new file: a spreadsheet if its name ends in .csv, and else YAML.
// It never replaces a file.
func Export(path string, blocks ...*Block) error { return library.Export(path, blocks...) }

// FreeCSVPath is FreePath for a spreadsheet.
func FreeCSVPath(dir, name string) string { return disk.FreePath(dir, name, ".csv") }

// Ranks lists how strong a new stat block can start, from blank to boss.
func Ranks() []string { return statblock.Ranks() }

// Starters lists all that a new stat block can start as: the Ranks, a swarm and a place.
func Starters() []string { return statblock.StarterNames() }

// HeroStarter is the one of the Starters that a new hero begins as.
const HeroStarter = "Strong"

// NewBlock returns a stat block of one of the Starters, ready to play.
func NewBlock(system System, name, rank string) (*Block, error) {
	return statblock.New(system, name, rank)
}

// ReadPortrait makes a small square of a picture file, as the text that a stat block holds.
func ReadPortrait(path string) (string, error) { return statblock.ReadPortrait(path) }

// DecodePortrait returns the picture of a face, or nil if it has none.
func DecodePortrait(portrait view.Portrait) image.Image { return statblock.DecodePortrait(portrait) }

// PreviewPicture returns the picture in a file, upright, and no wider and no higher than longest. Any goroutine may
// call it.
func PreviewPicture(ctx context.Context, path string, longest int) (image.Image, error) {
	return picture.Preview(ctx, path, longest)
}

// TakePortrait is ReadPortrait that tells what share is done, and can be stopped. Any goroutine may call it.
func TakePortrait(ctx context.Context, path string, report func(done float64)) (string, error) {
	return statblock.TakePortrait(ctx, path, report)
}
