package prep

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine"
	"gmscreen/gui/internal/popover"
)

const portraitLabel = "Portrait…"

var pictures = []string{".png", ".jpg", ".jpeg", ".gif", ".webp"}

func (p *Screen) portraitMenu() {
	browse := func() { p.Browse(pictures, p.setPortrait) }
	if p.Editor.Draft().Block().Portrait() == nil {
		browse()
		return
	}
	p.Popovers.Menu(popover.Among("Portrait", []popover.Item{
		item("Choose another…", false, browse), item("Remove it", false, func() { p.Editor.Put("portrait", "") }),
	}), nil)
}

func (p *Screen) setPortrait(path string) {
	if !slices.ContainsFunc(p.page.actions(), func(a action) bool { return a.Label == portraitLabel }) {
		p.complain(errors.New("a picture can be a portrait: open a stat block on the Prep screen first"))
	} else if portrait, err := engine.ReadPortrait(path); err != nil {
		p.complain(err)
	} else {
		p.Editor.Put("portrait", portrait)
	}
}

// Dropped imports files of stat blocks, and makes a picture the portrait of the character in the editor.
func (p *Screen) Dropped(paths []string) {
	p.Leave(func() {
		var blocks []*engine.Block
		var errs []error
		for _, path := range paths {
			if slices.Contains(pictures, strings.ToLower(filepath.Ext(path))) {
				p.setPortrait(path)
				continue
			}
			more, err := p.Library().Import(path)
			blocks, errs = append(blocks, more...), append(errs, err)
		}
		notice := popover.Notice{}
		if len(blocks) > 0 {
			p.Open(0)
			p.library.reveal(blocks[0])
			notice.Text = "Imported " + english.Plural(len(blocks), "stat block", "") + ". "
		}
		if err := errors.Join(errs...); err != nil {
			notice.Text, notice.Trouble = notice.Text+"Not imported: "+err.Error(), true
		}
		if notice.Text != "" {
			p.Say(notice)
		}
	})
}
