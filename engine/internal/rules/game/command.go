package game

import (
	"math/rand/v2"
	"time"

	"gmscreen/engine/view"
)

// Transaction is the copy of the state that one command works on, with the lines that it has logged.
type Transaction struct {
	*State
	log     []*Line
	dice    *rand.Rand
	staging staging
	throws  *throws // nil if no record is kept
	unseen  bool    // see Unseen
}

// Do applies a command to a copy of s, and returns that copy and what it logged.
func Do(s *State, cmd Command, dice *rand.Rand) (*State, []Entry, error) {
	outcome, err := Play(s, cmd, dice)
	return outcome.State, outcome.Log, err
}

func play(s *State, cmd Command, dice *rand.Rand, record *throws) (Outcome, error) {
	if err := cmd.Check(s); err != nil {
		return Outcome{}, err
	}
	t := &Transaction{State: s.workingCopy(), dice: dice, throws: record}
	t.apply(cmd)
	t.rollUnasked(s, cmd)
	t.keepStaged(s)
	t.shareWith(s)
	t.Time = time.Time{} // it belongs to this command, not to the campaign
	return Outcome{State: t.State, Log: view.Each(t.log, (*Line).finished), Throws: record.made}, nil
}

func (t *Transaction) apply(cmd Command) {
	cmd.Apply(t)
	t.finishCommand()
}

func (t *Transaction) finishCommand() {
	t.CloseRanks()
	t.playOn()
}

// playOn plays all that needs neither a decision nor dice.
func (t *Transaction) playOn() {
	for t.resume() {
		continue
	}
	if len(t.Fight.Pending) == 0 {
		for _, part := range t.Parts() {
			part.Cleared(t)
		}
	}
}

// resume plays one thing that needs no decision, and reports whether there was one.
func (t *Transaction) resume() bool {
	if step, ok := Top[Resuming](t.State); ok {
		return step.Resume(t)
	}
	f := t.Fight
	betweenTurns := f.Phase == view.Fighting && f.Now.Turn == 0 && len(f.Pending) == 0
	if !betweenTurns || t.Turnless() {
		return false
	}
	return t.passTurn(0)
}

// Trial returns a transaction on a copy of s, to find out what a command would do. Its dice are always the same.
func (s *State) Trial() *Transaction {
	return &Transaction{State: s.workingCopy(), dice: rand.New(rand.NewPCG(0, 0))}
}

// Offstage returns a transaction that changes stage in place. Its log is lost, unless it is passed to Retell.
func Offstage(stage *State) *Transaction { return &Transaction{State: stage} }

// Offstage is the function of that name, with this transaction's dice.
func (t *Transaction) Offstage(stage *State) *Transaction {
	return &Transaction{State: stage, dice: t.dice, throws: t.throws, unseen: t.unseen}
}

// Force overrides the rules' refusal of a command.
type Force struct{ Command }

// Unforced returns a command without the GM's override.
func Unforced(cmd Command) Command {
	if forced, ok := cmd.(Force); ok {
		return forced.Command
	}
	return cmd
}

// Check lets a Refusal pass.
func (f Force) Check(s *State) error {
	if err := f.Command.Check(s); !view.Forcible(err) {
		return err
	}
	return nil
}

// Apply logs the override.
func (f Force) Apply(t *Transaction) {
	if err := f.Command.Check(t.State); err != nil {
		t.Note("The GM overrides the rules.").Detail("%s.", view.Capital(err.Error()))
	}
	f.Command.Apply(t)
}

// Swapped returns to in place of from, and any other id as it is.
func Swapped(id, from, to view.ID) view.ID {
	if id == from {
		return to
	}
	return id
}
