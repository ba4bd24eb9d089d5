package game

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gmscreen/engine/dice"
	"gmscreen/engine/internal/phrase"
)

// View is the table as the GM or the players see it.
type View struct {
	Campaign string
	Fight    string
	Heading  string // the system and the round
	Cards    []Card
	Panels   []Panel
	Tray     Tray
	Next     Offer
	Blank    bool // the GM has blanked the players' screen
}

// Panel is an aid's own part of the table, or a drawing in the tray. The window knows how to draw each type.
type Panel interface {
	Lines() []string // the same as plain text
}

// Card is one combatant.
type Card struct {
	Face
	Active bool
	Next   bool   // has the turn after this one
	Group  string // the name that it shares with other copies, if it is one
	Out    string // how they left the fight, if they have
	Gauges []Gauge
	Badges []Badge
	Chips  []Chip
}

// Face is how a combatant is shown wherever they appear.
type Face struct {
	ID             ID // 0 for players, to whom a gap in the ids would tell
	Name, Initials string
	Side           Side
	Hidden         bool
}

// Gauge is a number with a maximum.
type Gauge struct {
	Name       string // with a Value of this name, a click sets it
	Value, Max int
	Style      GaugeStyle
	Tone       Tone
	Caption    string // in place of "3/4"
}

// GaugeStyle says how a gauge is drawn.
type GaugeStyle int

// The ways to draw a gauge.
const (
	Pips     GaugeStyle = iota // a small pool, point by point
	Bar                        // a large one
	Counters                   // discs beside the name
	Thirds                     // bars of three points each
)

// Tone is the meaning of a colour.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Red
	Green
	Violet
	Blue
	Gold
)

// Badge is a few words on a card.
type Badge struct {
	Text string
	Tone Tone
}

// Chip is a Focus that can be moved into the pot or out of it.
type Chip struct {
	Name  string
	Level int // 0 for one with no worth of its own
	Move  Offer
}

// Section is a part of a stat block.
type Section struct {
	Title, Aside string
	Rows         []Row
}

// Row is a line of a Section.
type Row struct {
	Name, Value string
	Under       bool // belongs to the row above
}

// Tray says what the fight is waiting for, and what can be done about it.
type Tray struct {
	Title   string
	Prompt  string
	Rule    string   // the title of the reference topic in play, if that is not like Title
	Corners []Corner // the two sides of an exchange
	Figure  Panel    // a system's own drawing
	Lines   []string
	Odds    []Share
	Offers  []Offer
	Primary *Offer // the likeliest choice, on Enter
	Cancel  *Offer // on Esc
	Roll    *Roll  // real dice can be typed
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
}

// Counter is a number that the GM counts up as a player talks.
type Counter struct {
	Label    string
	Value    int
	Max      int  // more can be counted, but adds nothing
	Listens  bool // takes the number keys
	Commands func(n int) Command
}

// Die is one die, rolled or still to roll.
type Die struct {
	Sides int
	Face  int // 0 before it is rolled
	Mark  Mark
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

// DiceOf returns the dice of a roll, with their faces if there are any yet.
func DiceOf(expr dice.Expr, faces []int) []Die {
	all := Each(expr.Sides(), func(sides int) Die { return Die{Sides: sides} })
	for i := range min(len(all), len(faces)) {
		all[i].Face = faces[i]
	}
	return all
}

// Share is one outcome's part of the odds bar.
type Share struct {
	Label  string
	Chance float64
	Side   Side // whom it favours, if anyone
}

// Percent rounds a chance, but never to a certainty that it is not.
func Percent(chance float64) string {
	const noise = 1e-12
	switch whole := math.Round(chance * 100); {
	case whole == 0 && chance > noise:
		return "<1%"
	case whole == 100 && chance < 1-noise:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", whole)
	}
}

// Topic is one section of the rules reference.
type Topic struct {
	Title string
	Text  string     // paragraphs, a blank line apart
	Table [][]string // the first row heads it
}

// Mentions reports whether every word of a search is in the topic.
func (t Topic) Mentions(query string) bool {
	text := phrase.Fold(fmt.Sprint(t.Title, " ", t.Text, " ", t.Table))
	return !slices.ContainsFunc(strings.Fields(phrase.Fold(query)), func(word string) bool { return !strings.Contains(text, word) })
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
}

// Lines implements Panel.
func (o Outlook) Lines() []string {
	return append([]string{o.Title + ":"}, Each(o.Rows, func(c Chance) string {
		return fmt.Sprintf("  %s: %s (%s)", c.Name, Percent(c.Chance), c.How)
	})...)
}
