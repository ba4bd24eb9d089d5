package gui

import (
	"context"
	"slices"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/browse"
	"gmscreen/gui/internal/prep"
)

func asksForPicture(form *view.Form) bool {
	return slices.ContainsFunc(form.Fields, func(f view.Field) bool { return f.Picture })
}

func (w *window) choosePicture(offer view.Offer) {
	w.choosePictureFile(func(path string) { w.takePicture(offer, path) })
}

// takePicture reads a picture while play goes on, and then answers an offer's form with it.
func (w *window) takePicture(offer view.Offer, path string) {
	campaign := w.campaign
	w.readInBackground(path, func(ctx context.Context, report func(float64)) (func(), error) {
		name, err := campaign.AddPicture(ctx, path, report)
		return func() {
			if err := w.submit(offer.Form, []string{name}); err != nil {
				w.complain(err)
			}
		}, err
	})
}

func (w *window) choosePictureFile(chosen func(path string)) {
	request := browse.Request{Title: "Choose a picture", Verb: "Choose", Extensions: prep.PictureTypes, Pictures: true}
	w.askToRead(request, chosen)
}
