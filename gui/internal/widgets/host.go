package widgets

import (
	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
)

// Host is the window, as a widget sees it. Widgets report what the GM meant, and hold no rule.
type Host interface {
	// Take does an offer, or opens its menu or form beside an object, which may be nil.
	Take(offer view.Offer, beside fyne.CanvasObject)
	// Do does a command, or shows why not, and reports which.
	Do(cmd view.Command) bool
	// Select shows a combatant's whole stat block, or with 0 nobody's.
	Select(id view.ID)
	// Tip shows a text beside an object, until it is called with none.
	Tip(text string, beside fyne.CanvasObject)
	Drags() Drags
}

// Drags carries things from one widget to another.
type Drags interface {
	// Accept makes a lasting widget a place to drop things on.
	Accept(target DropTarget)
	Start(payload any, ghost fyne.CanvasObject, grip fyne.Position)
	Move(pointer fyne.Position)
	Drop()
}

// DropTarget is a widget that takes what is dragged.
type DropTarget interface {
	fyne.CanvasObject
	// Landings lists where in the widget the payload could go.
	Landings(payload any) []Landing
}

// Landing is one place to drop something. Where several hold the pointer, the first wins.
type Landing struct {
	Box         // in the target's own coordinates
	Mark *Box   // what lights up, only under the pointer, if not the box itself
	Hint string // what a drop would do
	Drop func()
}

// Drawing shows one type of view.Panel, and lasts as long as the window.
type Drawing interface {
	fyne.CanvasObject
	// Update shows a panel and reports true, or reports false if it is of another type.
	Update(panel view.Panel) bool
}

// Figure is a Drawing that says how much room it wants, in the tray or at the side.
type Figure interface {
	Drawing
	Height(width float32) float32
}
