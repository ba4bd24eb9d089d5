package prep

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/gui/internal/popover"
)

// PictureTypes are the endings of the picture files that can be read.
var PictureTypes = []string{".png", ".jpg", ".jpeg", ".gif", ".webp"}

// IsPicture goes by a file's name.
func IsPicture(path string) bool {
	return slices.Contains(PictureTypes, strings.ToLower(filepath.Ext(path)))
}

func (p *Screen) portraitMenu(beside fyne.CanvasObject) {
	browse := func() { p.ChoosePicture(p.setPortrait) }
	if p.Editor.Draft().Block().Portrait() == nil {
		browse()
		return
	}
	p.Popovers.Menu(popover.Among("Portrait", []popover.Item{
		item("Choose another…", false, browse),
		item("Remove it", false, func() { p.Editor.SetPortrait("") }),
	}), beside)
}

func (p *Screen) setPortrait(path string) {
	if _, possible := p.action(choosePortrait); !possible {
		p.complain(errors.New("a picture can be a portrait: open a stat block on the Prep screen first"))
		return
	}
	draft := p.Editor.Draft()
	read := func(ctx context.Context, report func(float64)) (string, error) {
		return engine.TakePortrait(ctx, path, report)
	}
	readInBackground(p, filepath.Base(path), read, func(portrait string) {
		if p.Editor.Draft() != draft {
			p.complain(errors.New("the stat block was closed before its portrait was read: open it, and try again"))
			return
		}
		p.Editor.SetPortrait(portrait)
	})
}

// dropPicture makes a picture the backdrop of the encounter in sight, or else a portrait.
func (p *Screen) dropPicture(path string) {
	if e := p.openEncounter(); e != nil && e.stage.hasMap {
		p.TakePicture(e.encounter().PrepareOffer(e.stage.ground.PictureOffer()), path)
		return
	}
	p.setPortrait(path)
}
