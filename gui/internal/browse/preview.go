package browse

import (
	"context"
	"image"
	"runtime/debug"
	"sync"

	"fyne.io/fyne/v2/canvas"

	"gmscreen/engine"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/sketch"
)

const (
	previewWidth  = 240
	previewPixels = 2 * previewWidth // for large text and fine screens
)

// preview shows the picture that is pointed at. It is read in the background.
type preview struct {
	sketch.Drawn
	post func(func())

	path       string // empty while no file is pointed at
	picture    *canvas.Image
	unreadable bool
	cancel     context.CancelFunc
	reading    sync.Mutex // one at a time, since a photo takes hundreds of megabytes
}

func newPreview(post func(func())) *preview {
	p := &preview{post: post, cancel: func() {}}
	p.Extend(p, p.paint)
	return p
}

// show turns to a file, or with an empty path to none.
func (p *preview) show(path string) {
	if path == p.path {
		return
	}
	p.cancel()
	p.path = path
	p.picture, p.unreadable = nil, false
	p.Refresh()
	if path != "" {
		var ctx context.Context
		ctx, p.cancel = context.WithCancel(context.Background())
		go p.read(ctx, path)
	}
}

func (p *preview) read(ctx context.Context, path string) {
	p.reading.Lock()
	defer p.reading.Unlock()
	picture, err := engine.PreviewPicture(ctx, path, previewPixels)
	p.post(func() {
		if ctx.Err() == nil {
			p.take(picture, err)
		}
	})
	if ctx.Err() == nil {
		debug.FreeOSMemory() // Go would keep a photo's for minutes in a window that is idle
	}
}

func (p *preview) take(picture image.Image, err error) {
	p.unreadable = err != nil
	if err == nil {
		p.picture = &canvas.Image{Image: picture, FillMode: canvas.ImageFillContain}
	}
	p.Refresh()
}

func (p *preview) paint(s *sketch.Sketch, b sketch.Box) {
	s.Rect(b, 8, look.Well, look.None)
	b = b.Inset(gap, gap)
	switch {
	case p.picture != nil:
		s.Place(p.picture, b)
	case p.unreadable:
		s.Centred(b, "This picture cannot be read.", look.Small.In(look.Red))
	case p.path != "":
		s.Centred(b, "Reading…", look.Small)
	default:
		s.Centred(b, "Click a picture to see it.", look.Small)
	}
}
