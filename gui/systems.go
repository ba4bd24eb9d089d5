package gui

import (
	"gmscreen/gui/internal/abstract"
	"gmscreen/gui/internal/board"
	"gmscreen/gui/internal/kombat"
	"gmscreen/gui/internal/pot"
	"gmscreen/gui/internal/widgets"
)

// The one list of what systems and aids draw for themselves. All else of theirs is shown by the shared cards and tray.
var (
	// panels stand beside the tray. The first in use gets the middle of the table.
	panels = []func(widgets.Host) widgets.Drawing{
		board.New,
		kombat.NewWindow,
		pot.New,
	}
	// figures stand in the tray.
	figures = []func(widgets.Host) widgets.Figure{
		kombat.NewScale, kombat.NewBanner,
		abstract.NewHands, abstract.NewLadder,
	}
)
