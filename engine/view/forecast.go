package view

// Tactics says how well a side plays.
type Tactics string

// The tactics, from the weakest.
const (
	PlainTactics Tactics = "plain" // makes the obvious attack, and spends nothing
	UsualTactics Tactics = "usual" // plays as a sensible table does
	SharpTactics Tactics = "sharp" // focuses its attacks, and goes by the exact odds
)

// AllTactics lists the tactics, from the weakest.
func AllTactics() []Tactics { return []Tactics{PlainTactics, UsualTactics, SharpTactics} }

// Difficulty is a forecast in one word.
type Difficulty string

// The difficulties, from the easiest.
const (
	Easy   Difficulty = "easy"
	Fair   Difficulty = "fair"
	Hard   Difficulty = "hard"
	Deadly Difficulty = "deadly"
)

// Forecast is what came of playing one fight many times. Every chance and share is from 0 to 1.
type Forecast struct {
	Fights  int     // played so far
	Tactics Tactics // the party's

	Prospect // of the party
	// Possible lists the words that lie within the margin. It is empty once the usual number of fights is played.
	Possible []Difficulty
	// Low and High are the party's chance by its worst and its best tactics. They count once HasRange is set.
	Low, High float64
	HasRange  bool

	Wins       []SideWins // the party first
	Draws      float64    // fights that ended with no side left, or with several
	Unfinished float64    // fights that did not end

	Heroes []HeroRisk
	Length Length

	WhatIfs  []WhatIf // those that have been played so far
	Unplayed []string // sentences that name what the tactics cannot play
}

// Prospect is how often the party wins.
type Prospect struct {
	Word   Difficulty // empty if there is no party
	Win    float64
	Margin float64 // the true chance is within this of Win, 19 times in 20
}

// SideWins is the share of the fights that one side won.
type SideWins struct {
	Side  Side
	Share float64
}

// HeroRisk is what a fight may cost one of the party.
type HeroRisk struct {
	Face       Face
	Down, Dies float64
	Flees      float64     // or gives up in another way
	Focuses    []FocusRisk // all that they have, if the fight has a pot
	// Left is the mean share of their health that they have after a win. Health is the system's name for that.
	Left   float64
	Health string
}

// FocusRisk is the chance that a Focus is lost for good.
type FocusRisk struct {
	Name string
	Lost float64
}

// Length is how many rounds the fights took that ended.
type Length struct {
	Mean     float64
	From, To int       // the middle two thirds of them
	Shares   []float64 // by the number of rounds
}

// WhatIf is a change to an encounter, and the party's chance after it.
type WhatIf struct {
	Label string // "One Ford Robber fewer"
	Prospect
	Command Command // makes the change, as one step to undo
}
