// Package picture reads the pictures that a GM brings: portraits, and the backdrops of maps.
package picture

import (
	"bufio"
	"bytes"
	"context"
	"image"
	_ "image/gif" // a format that pictures come in
	"image/jpeg"
	_ "image/png" // likewise
	"io"
	"os"
	"slices"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // likewise

	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/problem"
)

const (
	mostPixels = 64 << 20
	// readShare is how much of taking a picture in is reading it. The rest is scaling it down.
	readShare = 0.7
)

var formats = []string{"png", "jpeg", "gif", "webp"}

// Progress is told, from any goroutine, what share of the work is done, from 0 to 1. It may be nil.
type Progress func(done float64)

// Tell reports how much is done.
func (p Progress) Tell(done float64) {
	if p != nil {
		p(done)
	}
}

// Decode returns a picture upright, or nil if it is none, or has more than so many pixels.
func Decode(from io.ReadSeeker, most int) image.Image {
	size, format, err := image.DecodeConfig(from)
	if err != nil || !slices.Contains(formats, format) || size.Width*size.Height > most || size.Width*size.Height <= 0 {
		return nil
	}
	if _, err := from.Seek(0, io.SeekStart); err != nil {
		return nil
	}
	// A phone stores it sideways.
	picture, err := imaging.Decode(bufio.NewReaderSize(from, 64<<10), imaging.AutoOrientation(true))
	if err != nil {
		return nil
	}
	return picture
}

// Read returns the picture in a file, upright. use says what it is to be, such as "a portrait".
func Read(ctx context.Context, path, use string, report Progress) (image.Image, error) {
	const unfit = "this cannot be %s: choose a PNG, JPEG, GIF or WebP picture of at most 64 megapixels"
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return nil, problem.With(path, unfit, use)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, problem.Opening(path, err)
	}
	defer func() { _ = file.Close() }() // it is only read
	watched := &watchedFile{ReadSeeker: file, watch: func(at int64) error {
		report.Tell(readShare * min(1, float64(at)/float64(max(1, info.Size()))))
		return ctx.Err()
	}}
	picture := Decode(watched, mostPixels)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case picture == nil:
		return nil, problem.With(path, unfit, use)
	}
	return picture, nil
}

// Preview is Read and then Shrunk.
func Preview(ctx context.Context, path string, longest int) (_ image.Image, err error) {
	defer crash.Catch(&err)
	whole, err := Read(ctx, path, "shown", nil)
	if err != nil {
		return nil, err
	}
	return Shrunk(whole, longest), nil
}

// watchedFile says how far it has been read, and stops if the answer is an error.
type watchedFile struct {
	io.ReadSeeker
	watch func(at int64) error
}

func (f *watchedFile) Read(p []byte) (int, error) {
	at, err := f.Seek(0, io.SeekCurrent)
	if err == nil {
		err = f.watch(at)
	}
	if err != nil {
		return 0, err
	}
	return f.ReadSeeker.Read(p)
}

// Shrunk returns a picture that is no wider and no higher than longest.
func Shrunk(picture image.Image, longest int) image.Image {
	size := picture.Bounds().Size()
	over := max(longest, size.X, size.Y)
	return imaging.Resize(picture, max(1, size.X*longest/over), max(1, size.Y*longest/over), imaging.Linear)
}

// JPEG encodes a picture, with white for what is transparent.
func JPEG(picture image.Image, quality int) ([]byte, error) {
	flat := image.NewRGBA(picture.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, flat.Rect.Min, draw.Over)
	var out bytes.Buffer
	err := jpeg.Encode(&out, flat, &jpeg.Options{Quality: quality})
	return out.Bytes(), err
}
