package prep

import (
	"context"

	"gmscreen/gui/internal/popover"
)

// readInBackground reads something after the changes that are on their way to the library, with a notice of its
// progress. It calls then with the result, unless the reading failed or the GM stopped it.
func readInBackground[T any](
	p *Screen, what string, read func(ctx context.Context, report func(float64)) (T, error), then func(T),
) {
	progress, ctx := popover.NewProgress("Reading "+what, p.Say, p.Post)
	var result T
	work := func() (err error) {
		result, err = read(ctx, progress.Report)
		return err
	}
	p.library.writes.add(write{work: work, done: func(err error) {
		stopped := progress.Ended()
		progress.End()
		switch {
		case stopped:
		case err != nil:
			p.complain(err)
		default:
			then(result)
		}
	}})
}
