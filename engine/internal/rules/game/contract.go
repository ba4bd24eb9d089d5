package game

import (
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/paper"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// This file is the whole contract between the engine and a system or an aid: first what each must have, and then
// what it may have. Each package lists what it implements as "var _ game.Resting = (*stats)(nil)", so that the
// compiler notices when a method no longer fits.

// System describes one tabletop system. Its New functions return pointers to structs of plain data,
// which are copied for each command and saved by their yaml tags.
type System struct {
	ID, Name       string
	Turnless       bool       // no turn order: "next" starts a round, and everyone's turn with it
	Staged         bool       // it has no board of its own, and draws the fight in the tray
	HasMobs        bool       // copies become mobs if the campaign says so, whichever aids are on
	Home           []*AidKind // aids that are always on
	UsualModifiers []int      // those that a correction offers, if not 1 and 2 either way
	NewStats       func() Stats
	NewHouse       func() House // filled from data/house/ID.yaml
	NewRules       func() Rules
	Steps          map[string]func() Step
	Verbs          []Verb
	OddsExample    string                                      // arguments that Odds answers
	Odds           func(args []string) ([]dice.Outcome, error) // answers "gmscreen odds ID ..."
}

// AidKind describes something that keeps track of one matter in a fight of any system.
type AidKind struct {
	ID, Name string
	HasMobs  bool // in a fight that has it, copies become mobs if the campaign says so
	New      func() Aid
	NewHouse func() House // nil if it has no house rules; filled from data/house/ID.yaml
	Steps    map[string]func() Step
	Verbs    []Verb
}

// Stats is the part of a stat block that belongs to its system.
type Stats interface {
	System() *System
	// Check reports what tags cannot: mistakes that span several fields of a file.
	Check(r *yamlio.Reader, c *Character, house House)
	Summary() string
	// Sheet lays out the system's part of the stat block.
	Sheet(c *Character, house House) []view.Section
}

// House is the house rules of one system or aid, which a campaign can change.
type House interface {
	For() string // the id of the system or aid
	// Reference returns the topics of the rules reference, with these house values in them.
	Reference() []view.Topic
}

// Rules is a system's part of one fight.
type Rules interface {
	Part
	System() *System
	TakesPart(s *State, c *Combatant) bool // whether one who is not out has turns and counts as standing
	Rates(s *State) Rates
	Brief(s *State, c *Combatant) view.Brief   // for the GM's card
	Health(s *State, c *Combatant) view.Health // for the bar and the ring that go with a face
	// CanReact says why by cannot make a free attack on target. React pushes one, over whatever is pending.
	CanReact(s *State, by, target *Combatant) error
	React(t *Transaction, by, target *Combatant)
	Tray(v *Viewer) view.Tray // what is shown while no step is pending
}

// Aid is an aid's part of one fight.
type Aid interface {
	Part
	Kind() *AidKind
}

// Part is what the rules and each aid that is on are told and asked, in that order. Embed Idle for the rest.
type Part interface {
	// It hears what happens in the fight.

	Joined(t *Transaction, c *Combatant) // an aid hears this and Left while it is off too
	Left(t *Transaction, c *Combatant)   // about to be removed
	Started(t *Transaction)
	RoundStarted(t *Transaction) // steps pushed here are played before the round's first turn
	TurnStarted(t *Transaction, c *Combatant)
	CalledOff(t *Transaction, a *Action) // its step is off the stack: undo whatever declaring it did
	Cleared(t *Transaction)              // a command has ended with no step pending
	Hit(t *Transaction, by, target *Combatant)
	TakenOut(t *Transaction, c, by *Combatant) // by may be nil
	Ended(t *Transaction)

	// It has a say in what may be done, and at what price.

	Ready(s *State) error     // why the fight cannot start yet
	Unsettled(s *State) error // why a fight that is over cannot be cleared away yet
	Allow(s *State, a *Action) error
	Declared(t *Transaction, a *Action) // may push a step to interrupt the action
	Edges(s *State, a *Action) []Edge
	Spend(t *Transaction, a *Action) // the dice are thrown, so the price is due

	// It adds to what is shown, and must put nothing secret in a players' view.

	Card(v *Viewer, c *Combatant, card *view.Card)
	Panel(v *Viewer) view.Panel                      // nil if it has none
	Offers(v *Viewer) []view.Offer                   // added to the tray
	CardOffers(v *Viewer, c *Combatant) []view.Offer // added to a combatant's menu
	FightOffers(v *Viewer) []view.Offer              // added to the fight's menu
	Values(s *State, c *Combatant) []Value           // numbers that the GM can set by hand
}

// Command is the one way to change a campaign. A click, a key, a drop and a typed line all become one.
type Command interface {
	view.Command
	// Check says why the command cannot be done. It returns a Refusal only after every other check has passed,
	// because a forced command is then applied.
	Check(s *State) error
	Apply(t *Transaction)
}

// Step is an unfinished piece of play, such as an exchange that waits for dice.
// Steps form a stack, so that one can interrupt another.
type Step interface {
	// Involves lists those without whom the step makes no sense: it is dropped when one of them is removed.
	Involves() []view.ID
	Tray(v *Viewer) view.Tray
}

// Optional, on Stats.
type (
	// Guided has labels, picks and budgets for the editor.
	// A stat block that is to load anywhere can name only what the shipped house rules list.
	Guided interface {
		Guide(c *Character, house, shipped House) Guide
	}

	// Fitting has starters that need changing where a campaign's house rules make another game of the system.
	Fitting interface {
		Fit(house House)
	}

	// Resting carries something between fights which a rest gives back.
	Resting interface {
		Rest(house House)
	}

	// Printed has a design for paper. Any other stat block is printed from its Sheet.
	Printed interface {
		// Paper must put nothing secret on the players' paper. c may be a stat block that is not at the table.
		Paper(v *Viewer, c *Combatant) paper.Sheet
		Blank(v *Viewer) paper.Sheet
	}

	// MaybeLifeless can be a thing, which has no Life to stake in the pot.
	MaybeLifeless interface {
		Lifeless() bool
	}
)

// Optional, on House.
type (
	// CheckedHouse has values that depend on each other.
	CheckedHouse interface {
		Check(r *yamlio.Reader)
	}

	// GuidedHouse has labels and usual values for the editor.
	GuidedHouse interface {
		Guide() Guide
	}

	// Afflicting has conditions that are ready made.
	Afflicting interface {
		ReadyConditions() []Affliction
	}

	// Tabled has tables of odds for the printed reference.
	Tabled interface {
		OddsTables() []view.Topic
	}
)

// Optional, on Rules.
type (
	// Sidelining lets someone count as standing, and yet have no turns.
	Sidelining interface {
		SitsOut(s *State, c *Combatant) bool
	}

	// Ordering lets a campaign say how the turns go round, in place of the system's Turnless.
	Ordering interface {
		TurnOrder(s *State) TurnOrder
	}

	// Ranking can have each turn go to the first of the cards who has yet to act, also one above whose turn it was.
	Ranking interface {
		HighestFirst(s *State) bool
	}

	// Improvising makes a stat block of a few typed words, such as "Thorin 45", or says what is wrong with them.
	// The name of several may be a plural. The reading tells the GM what was made of the words.
	Improvising interface {
		Improvise(s *State, typed string, several bool) (_ *Character, reading string, _ error)
		Example() string // of such a line
	}

	// Striking has an attack that needs only a target, so that the zone board can offer it.
	Striking interface {
		StrikeOffer(v *Viewer, by, target *Combatant) view.Offer
	}

	// StrikingInARow lets several attack one target, one after another and with no choices between.
	StrikingInARow interface {
		RowOffer(v *Viewer, by []*Combatant, target *Combatant) view.Offer
	}

	// Recalling keeps the last exchange in the tray, until someone is hurt or healed apart from it.
	Recalling interface {
		ForgetExchange()
	}

	// Mustering keeps something that a mob shares, or that is for one member's turn.
	Mustering interface {
		Mustered(t *Transaction, first *Combatant) // a mob has formed, at the place of this member
		HandedOn(t *Transaction)                   // the marker has gone to a member whose turn began earlier
	}

	// Engaging knows how far a combatant's threat carries. Without it anyone can engage at any distance.
	Engaging interface {
		CanEngage(s *State, by, target *Combatant) error
	}

	// Guarding has targets who never roll. Their passive action is spent all the same, so a Breaker can go with it.
	Guarding interface {
		CanBreak(s *State) bool
	}

	// Enhancing lets the meter make only some actions Enhanced.
	Enhancing interface {
		CanEnhance(s *State, a *Action) error
		HasSpecialMove(c *Combatant) bool
	}

	// Bloodless maims nobody for good, so that the meter's injuries end with the fight.
	Bloodless interface {
		Bloodless()
	}

	// Featuring has something of its own for the middle of the player screen.
	Featuring interface {
		Centrepiece(v *Viewer) view.Panel
	}

	// Shop has more for XP to buy than the pot offers.
	Shop interface {
		Wares(v *Viewer, c *Combatant) []view.Offer
	}
)

// Optional, on Rules or an Aid.
type (
	// Revising holds something that follows from a stat block, and must hear when that was edited.
	Revising interface {
		Revised(t *Transaction, c *Combatant)
	}

	// Relying has a part of someone's stat block in play, which an edit must not take away.
	Relying interface {
		CanUpdate(s *State, c *Combatant, newer *Character) error
	}

	// Awaiting keeps what was prepared for one who is held back, and puts it in play when they arrive.
	Awaiting interface {
		Brings(s *State, c *Combatant) string // in a few words, or none
		Arrived(t *Transaction, c *Combatant) // after Joined
	}

	// Arranging has something to say of an encounter, or to offer only while one is prepared.
	Arranging interface {
		Arranged(s *State) string // how it opens, in a few words, or none
		ArrangeOffers(v *Viewer) []view.Offer
	}

	// Rehearsing rules have a tray that makes sense only in play. These offers take its place in an encounter's set-up.
	Rehearsing interface {
		RehearsalOffers(v *Viewer) []view.Offer
	}

	// Grouping has things that several combatants do as one.
	Grouping interface {
		GroupOffers(v *Viewer, all []*Combatant) []view.Offer // added to the menu of a selection
	}

	// Binding can object to someone folding, fleeing or surrendering.
	Binding interface {
		CanGiveUp(s *State, c *Combatant) error
	}

	// Creditor has something that is paid for in AP over several turns.
	Creditor interface {
		Collect(t *Transaction, c *Combatant) // c's AP has just been set for a new turn
	}
)

// Optional, on Rules, an Aid or a Step.
type (
	// Slotted keeps its buttons in the tray while they are not on offer. Of two for one slot, the first is shown.
	Slotted interface {
		Dimmed(v *Viewer, phase view.Phase) []view.Offer // each made by Button.Dimmed
	}
)

// Optional, on an Aid.
type (
	// Tracked keeps something of each combatant's, which on paper takes a track.
	Tracked interface {
		Track(v *Viewer, c *Combatant) paper.Track
	}

	// Rewinding changes something at the start of a turn, and takes that back if the turn came with an exchange that
	// is called off.
	Rewinding interface {
		Excerpt(c *Combatant) Aid // an aid of its kind, with only what the start of c's turn can change
		Rewind(t *Transaction, excerpt Aid)
	}

	// Illustrated uses pictures that are kept beside the campaign, and must go with each copy of it.
	Illustrated interface {
		Pictures() []string
	}

	// Placing knows where everyone is.
	Placing interface {
		Places(s *State) []Place
	}

	// Choosing has something to offer before dice are thrown, so that the app must not throw them unasked.
	Choosing interface {
		HasChoice(s *State) bool // in the roll that is waited for
	}

	// Exhausting can leave someone with nothing more to do in their turn. In a mob the marker passes them over.
	Exhausting interface {
		Exhausted(s *State, c *Combatant) bool
	}

	// Spender lets XP be spent, also between fights.
	Spender interface {
		Spending(v *Viewer, c *Combatant) []view.Offer
	}
)

// Optional, on Stats, Rules or an Aid.
type (
	// Copier copies itself more quickly than reflection can, which tells in a fight of hundreds.
	// The copy is of the same type, and shares no list or map with the original.
	Copier interface {
		Copy() any
	}

	// Comparer compares itself more quickly than reflection can. A change that it overlooks is lost.
	Comparer interface {
		SameAs(other any) bool
	}

	// Sharing is for Rules that change in part at nearly every command. They point at the parts of the older rules
	// that are still the same, so that undo holds those only once.
	Sharing interface {
		ShareWith(old Rules)
	}
)

// Optional, on a Step.
type (
	// Rolling asks for dice.
	Rolling interface {
		Roll(s *State) *Roll // nil while it waits for something else
		Answer(t *Transaction, r Result)
	}

	// Eventful tells the player screen of its roll while that is in play. Transaction.Stage tells of the outcome.
	Eventful interface {
		Event(s *State) Event
	}

	// Deciding waits for someone's choice rather than for dice, and the player screen says so.
	Deciding interface {
		Choice(s *State) (who view.ID, question string) // players read the question as it is
	}

	// Acting has actions that the GM and the aids can still modify.
	Acting interface {
		Actions() []*Action // the first that is not spent is the one in play
	}

	// Resuming may be able to go on by itself. Resume is called while the step is on top after a command,
	// until it reports that it changed nothing.
	Resuming interface {
		Resume(t *Transaction) bool
	}

	// Cancelling can be called off.
	Cancelling interface {
		Cancellable(s *State) error
		Cancel(t *Transaction) // logs it; the step is already off the stack
	}

	// Declining is a Cancelling step that play itself may bring up, so that calling it off is a choice like any other.
	// Calling off any other step leaves things as they were before it was declared.
	Declining interface {
		Cancelling
		Declines() bool // whether play brought this one up
	}

	// Concluding comes after the dice of an exchange, and is still a part of it for those whom it involves.
	Concluding interface {
		Concludes()
	}

	// Aiming names a stake in the pot, and must hear when someone has staked or taken a stake back.
	Aiming interface {
		StakesChanged(t *Transaction, owner view.ID)
	}
)

// Optional, on Rules, an Aid or a Step.
type (
	// CheckedSave holds something that a hand edit of the campaign's file can leave unplayable. It is asked as the
	// file is opened, once all whom it Involves are known to be there, and must pass whatever play itself can lead to.
	CheckedSave interface {
		CheckSave(r *yamlio.Reader, s *State)
	}
)

// Optional, for tactics: how the app plays a side, in a forecast and at the table. State.NextMove says who is asked.
type (
	// Playing is Rules, an Aid or a Step that can choose. It is asked in every phase, some hundred times a fight and
	// from several goroutines. So it must be quick, build no view, and change nothing.
	Playing interface {
		NextMove(s *State, how Tactics) Move // its command passes Check; none leaves the choice to the next asked
	}

	// Enabling is an Aid that can remove its own objection to an action, as by closing in on the target.
	Enabling interface {
		MakeWay(s *State, how Tactics, a *Action) Move
	}

	// Inviting is an Aid or a Step that lets players choose something before a foe rolls. PlayTurn waits for them.
	Inviting interface {
		InvitesPlayers(s *State) bool
	}

	// Retaliating is Rules whose tactics leave it to the party to open exchanges. PlayTurn asks it for a foe's.
	Retaliating interface {
		FoesMove(s *State, how Tactics) Move
	}

	// Suggestible is a Command that tactics choose, and that can word itself for the gold button.
	Suggestible interface {
		Command
		Suggestion(v *Viewer) view.Offer
	}

	// Explaining is Rules or an Aid that tells the GM its tactics.
	Explaining interface {
		Tactics(s *State) []Tactic
	}

	// Omitting is Rules or an Aid whose tactics leave out a part of some stat blocks.
	Omitting interface {
		Unplayed(s *State, c *Combatant) []Unplayable
	}

	// Forecastable is Rules whose stat blocks may hold too little for a fight to be played.
	Forecastable interface {
		CanForecast(s *State) error
	}

	// Changing is Rules or an Aid that has what-ifs of its own for a fight that has not started.
	Changing interface {
		Changes(s *State) []Change
	}

	// Twinning is Rules or an Aid that lets one more copy start as another does, as in the same zone.
	Twinning interface {
		Twinned(t *Transaction, twin, original *Combatant) // after Joined
	}

	// Spacing is an Aid that starts those who are added to an encounter away from the party.
	Spacing interface {
		StartApart(t *Transaction, newcomers []*Combatant) // after Joined
	}

	// Tunable is Stats that a what-if can make stronger or weaker by steps.
	Tunable interface {
		Tune(by int, house House) bool // by 1 or -1; false if it can go no further
		Tuning(by int) string          // any number of steps: "+2 to every skill"
	}
)

// Optional, on a Command.
type (
	// Joint is done by several as one, or to several with one roll, and not for each in turn, when a line says "all".
	Joint interface {
		Jointly(all []Command) (joint Command, ok bool) // all are of its own type
	}

	// Settling clears up what keeps a finished fight on the table. The tray suggests it before the next fight.
	Settling interface {
		Settles()
	}

	// Targeting is done to one combatant, for whom a correction can put another.
	Targeting interface {
		Target() view.ID
		WithTarget(target view.ID) Command
	}

	// Transferable is a choice within an exchange. When a correction changes the target, it is asked to be the same
	// choice for the new one, or to say why it cannot be.
	Transferable interface {
		Transferred(s *State, from, to view.ID) (Command, error)
	}

	// Lasting is a choice that holds for the rest of a row, so a correction keeps it if its own exchange is gone.
	Lasting interface {
		Lasts(was, now *State) bool // from the step in play on one table to that on the other
	}

	// Aside changes the fight and is no play, as with the GM's notes on someone. Rewinding play keeps it.
	Aside interface {
		Aside()
	}

	// Rebasing carries a whole value that was edited, such as a stat block. When a correction has changed that value
	// beneath it, it gives the command that makes the same edit now.
	Rebasing interface {
		Rebased(was, now *State) Command
	}
)
