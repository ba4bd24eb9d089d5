package view

import (
	"fmt"
)

// Tray says what the fight is waiting for, and what can be done about it.
type Tray struct {
	Title   string
	Prompt  string
	Rule    string   // the title of the reference topic in play
	Corners []Corner // the two sides of an exchange
	Figure  Panel    // a system's own drawing
	Lines   []string
	Odds    []Share
	Offers  []Offer
	Primary *Offer // the likeliest choice, on Enter
	Cancel  *Offer // on Esc
	Play    *Offer // has tactics play a foe's turn; the GM's tray always has it, dimmed if it cannot be done
	Roll    *Roll  // real dice can be typed
	Tally   *Tally // the number keys answer it

	// Buttons holds what stands in each slot that is in use, dimmed if it cannot be done now. Those of the Offers and
	// the corners' Picks that have no slot are in the menu with the id MoreOffers.
	Buttons []Offer
	Rows    int // of slots, the same for as long as the fight has the same aids

	Forecast []Share   // the Odds as the window draws them: against a sensible defence, and with who may fall
	Facing   []Corner  // the two who are likeliest to meet next, while there are no Corners
	Lineup   []Fighter // everyone who could be paired, where the GM pairs them
	Hint     string    // after the Prompt: how else it can be answered, or what to bear in mind
	Staged   bool      // the system draws the fight here, so the tray wants most of the room
}

// Slot is a place among the tray's buttons. Rows count from 1 at the bottom, and columns from 1 at the left.
// The zero Slot is none.
type Slot struct{ Row, Column int }

// SlotColumns is how many slots a row has.
const SlotColumns = 4

// Fighter is one of a tray's Lineup.
type Fighter struct {
	Face
	InPlay   bool
	HasActed bool // in this round
	Pairing  *Pairing
}

// Pairing is how a fighter is set against an opponent. It is nil for one who cannot be paired now.
type Pairing struct {
	Menu    Offer // of everyone whom they could attack
	Against func(opponent ID) Offer
}

// Roll is a throw of dice that the fight waits for.
type Roll struct {
	Name    string // what it is for, such as "Attack roll"
	By      ID     // whose dice they are; 0 for the GM's own
	Dice    string // in dice notation, with every modifier in it
	Example string // what to type in answer; empty if there are no dice
	Signs   bool   // an answer may start with + or -
	Typed   func(text string) Command
	// Instead has the app roll. It is set where someone throws real dice, and the tray's Primary asks for those.
	Instead *Offer
}

// Tally offers the counts that the app can roll with, from 1 up. Each offer's key is its number.
type Tally struct {
	Label  string
	Offers []Offer
}

// Corner is one side of an exchange.
type Corner struct {
	Title   string
	Side    Side
	Picks   []Offer // choices, each labelled with the one in force
	Counter *Counter
	Lines   []string
	Dice    []Die
	Won     bool
	Face    Face
	Gauges  []Gauge // as on their card
	Loss    int     // the health that the exchange has just cost them
	Risked  Health  // the one pool of several that the exchange draws on, if there is such a one
}

// Counter is a number that the GM counts up as a player talks.
type Counter struct {
	Label    string
	Value    int
	Max      int  // more can be counted, but adds nothing
	Listens  bool // takes the number keys
	Commands func(n int) Command
	Slot     Slot // of the one that Listens
}

// Die is one die, rolled or still to roll.
type Die struct {
	Sides int    `yaml:"sides"`
	Face  int    `yaml:"face,omitempty"` // 0 before it is rolled
	Mark  Mark   `yaml:"mark,omitempty" range:"0,3"`
	Name  string `yaml:"name,omitempty"` // what it says before it is rolled, if that is not its size: "dF", "d6!"
}

// Mark is what is special about a die.
type Mark int

// The marks of a die.
const (
	Unmarked Mark = iota
	Matched       // one of several alike
	Deciding      // shows the face that settled the exchange
	Dropped       // discarded or spent
)

// Share is one outcome's part of the odds bar.
type Share struct {
	Label  string
	Chance float64
	Side   Side // whom it favours, if anyone
	Out    Knockout
}

// Knockout is the chance, of all outcomes together, that someone is taken out by the side that a Share favours.
type Knockout struct {
	Label  string // "to drop Robber 2", which follows the percentage; empty if it is not worked out
	Chance float64
}

// Outlook is a figure that compares the chance of something against several combatants.
type Outlook struct {
	Title string
	Rows  []Chance
}

// Chance is a row of an Outlook.
type Chance struct {
	Face
	How    string
	Chance float64
	Take   *Offer  // what a click on the row does, if anything
	Out    float64 // the chance that it also takes them out, where that is less than Chance

	NoOdds bool   // there is no Chance to show
	Figure string // what is shown in place of it, if anything
	Waited bool   // the tray waits for them
}

// Shown is the chance as a percentage, or what stands in its place.
func (c Chance) Shown() string {
	if c.NoOdds {
		return c.Figure
	}
	return Percent(c.Chance)
}

// Lines implements Panel.
func (o Outlook) Lines() []string {
	return append([]string{o.Title + ":"}, Each(o.Rows, func(c Chance) string {
		line := fmt.Sprintf("  %s: %s", c.Name, c.Shown())
		if c.How != "" {
			line += " (" + c.How + ")"
		}
		return line
	})...)
}

// Holdings is a figure of what each combatant has that can be clicked now: Focuses to stake, or pools.
type Holdings []Holding

// Holding is one combatant's part of Holdings.
type Holding struct {
	Face
	Status string
	Waited bool // the tray waits for them
	Gauges []Gauge
	Chips  []Chip // those that can be staked now
	Places []Chip // all that they own, staked or not, so that each chip keeps its place
	Take   *Offer // what a click on the row does, if anything
}

// Lines implements Panel. It has none, since the cards say the same.
func (Holdings) Lines() []string { return nil }
