package gui

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine"
	"gmscreen/engine/view"
)

// exportPages asks for a new folder, and writes to it in the background.
func (w *window) exportPages(name string, only view.PageID) {
	w.askPath("Export to a new folder", name, engine.FreeFolder, func(dir string) error {
		if err := w.commitPages(); err != nil {
			return err
		}
		export := w.campaign.PageExport(dir, only)
		w.fileWork.Go(func() {
			missing, err := export()
			w.post(func() { w.tellOfExport(dir, missing, err) })
		})
		return nil
	})
}

func (w *window) tellOfExport(dir string, missing []string, err error) {
	switch {
	case err != nil:
		w.complain(err)
	case len(missing) > 0:
		pictures := english.Plural(len(missing), "picture", "")
		const text = "exported to %s, but for %s whose file is missing, such as %s"
		w.complain(fmt.Errorf(text, dir, pictures, missing[0]))
	default:
		w.say("Exported to " + dir)
	}
}
