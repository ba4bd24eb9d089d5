package gui

import (
	"slices"

	"gmscreen/engine"
	"gmscreen/gui/internal/popover"
)

func (w *window) screenMenu() { w.openMenu("Player screen", w.screenItems(), w.screenButton()) }

func (w *window) screenItems() []popover.Item {
	items := []popover.Item{action("Open the player screen", "", w.openPlayers)}
	if w.players != nil {
		items = []popover.Item{
			action("Close the player screen", "", w.closePlayers),
			action("Player screen: full screen on or off", "", w.togglePlayersFullScreen),
		}
	}
	withLog := action("Show the log", "", func() {
		w.setAppearance(func(l *engine.Window) { l.PlayersLog = !l.PlayersLog })
	})
	moving := action("Motion", "", func() {
		w.setAppearance(func(l *engine.Window) { l.PlayersStill = !l.PlayersStill })
	})
	withLog.Tick, moving.Tick = w.workspace.Window.PlayersLog, !w.workspace.Window.PlayersStill
	viewer := w.campaign.GM()
	offers := popover.Items(slices.Concat(viewer.ShowOffers(), viewer.ScreenOffers()))
	return slices.Concat(items, offers, []popover.Item{withLog, moving})
}
