package gui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/display"
	"gmscreen/gui/internal/popover"
)

func (w *window) saveCopy() {
	request := w.campaignPath("Save a copy", w.view.Campaign+" copy", w.campaign.SaveCopy)
	request.Note = "A copy has the campaign and its pictures. It leaves your own stat blocks and tables behind. " +
		"To move to another computer, pack it."
	request.Other = action("Pack…", packKey, w.pack)
	w.askBrowser(request)
}

const packKey = "Ctrl+Shift+S"

func (w *window) pack() {
	if err := w.keepTyping(); err != nil {
		w.complain(fmt.Errorf("your last changes in Prep or in a page are not saved: %w", err))
		return
	}
	const note = "One file with the campaign, its pictures, and all your own stat blocks and tables. " +
		"Open it in GM Screen on another computer. It holds your secrets too."
	w.askToPack("Pack the campaign", note, w.campaign.Pack())
}

// askToPack asks where a pack is to go, and writes it in the background.
func (w *window) askToPack(title, note string, job *engine.PackJob) {
	request := w.exportPath(title, job.Name(), engine.FreePackPath, func(path string) error {
		w.inBackground("Packing "+job.Name(), func(ctx context.Context, report func(float64)) (func(), error) {
			tally, err := job.Write(ctx, path, report)
			return func() { w.tellPacked(job.Name(), path, tally) }, err
		})
		return nil
	})
	request.Note = note
	w.askBrowser(request)
}

func withTally(name string, tally engine.PackTally) string {
	if tally.String() == "" {
		return name
	}
	return name + " with " + tally.String()
}

// tellPacked offers the pack's folder, since the GM's next step is to copy or send the file.
func (w *window) tellPacked(name, path string, tally engine.PackTally) {
	text := "Packed " + withTally(name, tally) + " as " + shortPath(path)
	notice := popover.Notice{Text: text, Label: "Show the folder"}
	notice.Act = func() {
		if folder := filepath.Dir(path); display.Open(folder) != nil {
			w.complain(notShown(folder))
		}
	}
	w.messages.Say(withProblems(notice, tally.Problems))
}

// dropPack opens a pack that was dropped alone. It reports whether there is one among the files.
func (w *window) dropPack(paths []string) bool {
	switch {
	case !slices.ContainsFunc(paths, engine.IsPack):
		return false
	case len(paths) > 1:
		w.complain(errors.New("nothing was taken in: drop one pack at a time, and with no other file"))
	default:
		w.openPack(paths[0])
	}
	return true
}

// openPack unpacks a campaign and opens it, or takes a shared encounter or character into this one.
func (w *window) openPack(path string) {
	options, campaign := w.workspace.options, w.campaign
	w.inBackground("Reading "+filepath.Base(path), func(ctx context.Context, report func(float64)) (func(), error) {
		p, err := engine.ReadPack(ctx, path, options, report)
		if err != nil || p.IsCampaign() {
			return func() { w.settleClashes(p) }, err
		}
		cmd, err := campaign.TakeIn(p)
		return func() { w.takeIn(campaign, p, cmd) }, err
	})
}

func (w *window) takeIn(campaign *engine.Campaign, p *engine.Pack, cmd view.Command) {
	if campaign != w.campaign || campaign.Path() == "" {
		w.complain(fmt.Errorf("%s goes into a campaign: open one, and then open this pack again", p.Name()))
		return
	}
	w.onScreen(w.prep, func() {
		w.prep.ShowAdded(func() {
			if w.Do(cmd) {
				last := campaign.Log()[len(campaign.Log())-1]
				notice := popover.Notice{Text: last.Text + " " + last.Detail, Label: "Undo", Act: w.undo}
				w.messages.Say(withProblems(notice, p.Problems()))
			}
		})
	})
}

// settleClashes asks what becomes of the user's own versions, if the pack has others.
func (w *window) settleClashes(p *engine.Pack) {
	clashes := p.Clashes()
	if len(clashes) == 0 {
		w.unpack(p, engine.Skip)
		return
	}
	title := "You have another version of " + clashes[0]
	if len(clashes) > 1 {
		title = fmt.Sprintf("You have other versions of %d stat blocks or tables", len(clashes))
	}
	replace := hinted("Use the pack's", "yours are put aside", func() { w.unpack(p, engine.Replace) })
	replace.Drastic = true
	w.openMenu(title, []popover.Item{
		hinted("Keep mine", fmt.Sprintf("%.80s", strings.Join(clashes, ", ")), func() { w.unpack(p, engine.Skip) }),
		hinted("Keep both", "the pack's get a number", func() { w.unpack(p, engine.KeepBoth) }),
		replace,
	}, nil)
}

func (w *window) unpack(p *engine.Pack, onClash engine.ImportChoice) {
	folder := w.workspace.Campaigns()
	w.inBackground("Unpacking "+p.Name(), func(ctx context.Context, report func(float64)) (func(), error) {
		path, tally, err := p.Unpack(ctx, folder, onClash, report)
		return func() {
			w.open(path)
			if w.isOpen(path) {
				text := "Unpacked " + withTally(p.Name(), tally) + ". Play goes on in " + shortPath(path)
				w.messages.Say(withProblems(popover.Notice{Text: text}, tally.Problems))
			}
		}, err
	})
}
