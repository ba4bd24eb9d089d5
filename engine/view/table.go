// Package view is what a screen shows of a campaign, as plain data: cards, the
// tray, the aids' panels, the log, and offers of what can be done next.
package view

// Table is the table as the GM or the players see it.
type Table struct {
	Campaign string
	Fight    string
	Number   int    // of the fight, counted from 1
	Heading  string // the system and the round
	Phase    Phase
	Cards    []Card
	Panels   []Panel
	Clocks   []ProgressClock
	Tray     Tray
	Next     Offer
	Blank    bool // the GM has blanked the players' screen
	// AddExample is a line that adds someone who has no stat block, if the system takes one.
	AddExample string
}

// Phase says how far a fight has come.
type Phase string

// A fight goes through these in order.
const (
	Setup    Phase = "setup"
	Fighting Phase = "fighting"
	Over     Phase = "over"
)

// Panel is an aid's own part of the table, or a drawing in the tray. The window knows how to draw each type.
type Panel interface {
	Lines() []string // the same as plain text
}

// Entry is one line of the log, in the GM's words and in the players'.
type Entry struct {
	Fight        int
	Text         string
	Detail       string // the working
	Public       string // empty if players see nothing
	PublicDetail string
	PartyDetail  string // what is left of that while foes' numbers are kept from players
	Foes         bool   // its working may hold the numbers of someone outside the party
	FoesInText   bool   // so may Public itself
	PartyText    string // what stands in for Public while no such numbers are shown, if anything
	Heading      bool   // opens a round, or opens or closes a fight
	Prep         bool   // a change made in Prep, of which there can be many in a row
	Note         bool   // it holds the GM's own words
	Minor        bool   // bookkeeping, which is never the one line that says what just happened
	Outdates     bool   // players saw a change with it, so that no earlier line says what just happened
	Undone       bool
}

// Completion is one way to go on with a line.
type Completion struct {
	Line  string // the whole line, completed
	Label string
	Hint  string
}
