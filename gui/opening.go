package gui

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
)

// greet explains the trouble that there was at the start. A table with no file keeps that as its status.
func (w *window) greet(trouble error) {
	if w.workspace.Window.Players {
		w.openPlayers()
		w.RequestFocus() // the GM has not asked for it just now
	}
	if trouble == nil || w.campaign.Path() != "" || w.welcoming() {
		w.explainOpening(trouble)
		return
	}
	w.saving.Err = trouble
	w.header.updateStatus()
	w.explainSaving()
}

// explainOpening says what went wrong in opening a campaign, or what is amiss in one that opened.
func (w *window) explainOpening(err error) {
	switch bad, unreadable := errors.AsType[*engine.Unreadable](err); {
	case unreadable && bad.Backup != nil:
		w.offerRecovery(bad)
	case err != nil:
		w.complain(errors.New(firstLines(err)))
	default:
		if notice := w.withWarnings(w.withDroppedUndo(w.unsavedNotice())); notice.Text != "" {
			w.messages.Say(notice)
		}
	}
}

// unsavedNotice points to play that never reached the campaign's file. It is empty if there is none.
func (w *window) unsavedNotice() popover.Notice {
	b := w.campaign.Unsaved()
	if b == nil {
		return popover.Notice{}
	}
	text := "The last actions never reached this file, " +
		fmt.Sprintf("but the backup of %s has them: %s.", when(*b), b.Holds())
	return popover.Notice{Text: text, Trouble: true, Label: "Restore it", Act: func() { w.restore(*b) }}
}

// withDroppedUndo adds to a notice why undo starts afresh, if it does.
func (w *window) withDroppedUndo(notice popover.Notice) popover.Notice {
	if why := w.campaign.UndoDropped(); why != nil {
		notice.Text = strings.TrimSpace(notice.Text + "\n" + pieces.Sentence(why))
	}
	return notice
}

// withWarnings adds to a notice what looked like a slip in the file that was just read.
func (w *window) withWarnings(notice popover.Notice) popover.Notice {
	warnings := view.Each(w.campaign.Warnings(), func(p engine.Problem) error {
		p.File = filepath.Base(p.File)
		return p
	})
	if len(warnings) > 0 {
		notice.Text = strings.TrimSpace(notice.Text + "\n" + firstLines(errors.Join(warnings...)))
		notice.Trouble = true
	}
	return notice
}

// offerRecovery says why a file did not open, and offers its newest good backup.
func (w *window) offerRecovery(bad *engine.Unreadable) {
	text := "The campaign did not open, and its file is left as it is.\n" + firstLines(bad.Err) + "."
	if bad.Backup == nil {
		w.messages.Say(popover.Notice{Text: text + "\nIt has no backup.", Trouble: true})
		return
	}
	text += fmt.Sprintf("\nNewest good backup: %s (%s).", when(*bad.Backup), bad.Backup.Holds())
	w.messages.Say(popover.Notice{Text: text, Trouble: true, Label: "Open the backup", Act: func() {
		err := w.switchTo(func() (*engine.Campaign, error) {
			_ = w.workspace.makeFolders() // it is only the second choice of folder
			return bad.Recover(w.workspace.Campaigns(), w.workspace.options)
		})
		if err != nil {
			w.complain(err)
			return
		}
		w.say("Play goes on from the backup, in " + w.campaign.Path())
	}})
}
