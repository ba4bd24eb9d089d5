package campaign

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// slip is an action in some random play, which a second table with the same seed can play in another way.
type slip struct {
	*player
	system  *game.System
	actions []*history.Action
	at      int
	mistake view.Mistake
}

// forEachSlip plays at random, and stops a few actions after each one that can be corrected.
func forEachSlip(t *testing.T, system *game.System, seed uint64, try func(slip)) {
	const actionsLater = 4
	p := newPlayer(t, system, seed, map[string]int{}).withRealDiceIf(seed%2 == 0)
	for step := 0; step < 45 && p.step() != nil; step++ {
		actions := p.history.Played().Since(nil)
		at := max(0, len(actions)-1-int(seed+3)%(actionsLater+1))
		if lines := actions[at].Lines; lines.From < lines.To {
			if mistake, err := p.Mistake(lines.From); err == nil {
				try(slip{player: p, system: system, actions: actions, at: at, mistake: mistake})
			}
		}
	}
}

// withRealDiceIf has the app roll unasked for all but the party.
func (p *player) withRealDiceIf(wanted bool) *player {
	if wanted {
		_, err := p.Run("real dice for party")
		require.NoError(p.t, err)
	}
	return p
}

// way is how the second table does an action.
type way func(c *Campaign, at int, cmd game.Command) error

// playedRight plays the actions at a fresh table, where right may do something else in place of each.
func (e slip) playedRight(right way, about string) string {
	var now time.Time
	c, err := Sample(registry.Named(e.system), Options{Seed: &e.seed, Clock: func() time.Time { return now }})
	require.NoError(e.t, err)
	for at, action := range e.actions {
		now = action.At
		require.NoError(e.t, right(c, at, action.Command), "%s, at %#v", about, action.Command)
	}
	return withoutRemarks(e.t, c)
}

func withoutRemarks(t *testing.T, c *Campaign) string {
	var lines []string
	for _, entry := range c.Log() {
		if !entry.Undone && !strings.HasPrefix(entry.Text, "Corrected: ") {
			lines = append(lines, fmt.Sprint(entry))
		}
	}
	state, fight := *c.history.State(), *c.history.State().Fight
	state.Fight, fight.Staged = &fight, game.Staged{} // players are shown only the last roll of a correction
	return string(encoded(t, &state, nil)) + strings.Join(lines, "\n")
}

func do(c *Campaign, cmd game.Command) error {
	_, err := c.Do(cmd)
	return err
}

// doWithDice has the app roll, so that later rolls fall as they did, and then gives other faces in their place.
func doWithDice(c *Campaign, cmd game.Command, throw game.Fall, faces []int) error {
	throw.Dice.Roll(c.dice)
	answer := cmd.(game.Answer)
	answer.Faces = new(dice.Join(faces))
	return do(c, answer)
}

// requireAsIfRight compares a correction that fits with playing it right, and then undoes it.
// It reports false if the correction has a hitch, leaves something out, or leads to dice that the app has yet to roll.
func (e slip) requireAsIfRight(fix view.Correction, right way) bool {
	preview, before := fix.Preview(), pictureOf(e.t, e.Campaign)
	about := fmt.Sprintf("%s, seed %d: %s", e.system.ID, e.seed, preview.Title)
	rollsAnew := preview.Next != "" && e.now().RealDice != game.Optional
	if preview.Hitch != nil || len(preview.LeftOut) > 0 || preview.Same || rollsAnew {
		return false
	}
	want := e.playedRight(right, about)
	require.NoError(e.t, e.do(fix), about)
	require.Equal(e.t, want, withoutRemarks(e.t, e.Campaign), about)
	require.NoError(e.t, e.Undo())
	require.Equal(e.t, before, pictureOf(e.t, e.Campaign), "one undo, %s", about)
	return true
}

// otherTarget aims an attack elsewhere, with the choices that were made for its target.
func (e slip) otherTarget() bool {
	opener, aimed := e.actions[e.at].Command.(game.Targeting)
	if !aimed || len(e.mistake.Targets) < 2 {
		return false
	}
	target := e.mistake.Targets[e.rand.IntN(len(e.mistake.Targets))]
	if s := e.actions[e.at].Before; s.AppRollsFor(target.ID) && !s.AppRollsFor(opener.Target()) {
		return false // the second table would roll by itself, where this one has a player's dice
	}
	inExchange := false
	return e.requireAsIfRight(target.Correct(), func(c *Campaign, at int, cmd game.Command) (err error) {
		inExchange = inExchange && len(c.now().Fight.Pending) > 0
		step, _ := game.Top[game.Step](c.now())
		choice, isChoice := cmd.(game.Transferable)
		if isChoice && inExchange && !slices.Contains(step.Involves(), opener.Target()) { // as in their free reaction
			cmd, err = choice.Transferred(c.now(), opener.Target(), target.ID)
			if err != nil {
				return err
			}
		}
		if at == e.at {
			cmd, inExchange = opener.WithTarget(target.ID), true
		}
		return do(c, cmd)
	})
}

// forgottenModifier gives +2 to the one who rolls, or whose sets are compared. A pool gets two more sixes.
func (e slip) forgottenModifier() bool {
	action := e.actions[e.at]
	open := action.Before.Actions()
	interrupts := len(action.After.Fight.Pending) > len(action.Before.Fight.Pending)
	if len(open) == 0 || interrupts || len(action.After.Actions()) >= len(open) || len(open[0].Modifiers) > 0 {
		return false
	}
	label := action.Before.Who(open[0].Who).Title() + "'s " + string(open[0].Kind)
	rows := slices.DeleteFunc(slices.Clone(e.mistake.Rolls), func(r view.Rolled) bool { return r.Label != label })
	_, answers := action.Command.(game.Answer)
	if _, cancels := action.Command.(game.Cancel); len(rows) != 1 || cancels || !answers && len(action.Throws) > 0 {
		return false
	}
	fix, err := rows[0].Modify("+2")
	require.NoError(e.t, err)
	hitch := fix.Preview().Hitch
	grows := answers && hitch != nil && strings.HasPrefix(hitch.Action, action.Before.Who(open[0].Who).Title()) &&
		hitch.Dice != nil && strings.Contains(hitch.Dice.Prompt, "2 dice more")
	if grows {
		fix, err = hitch.Dice.Typed("6 6")
		require.NoError(e.t, err)
	}
	return e.requireAsIfRight(fix, func(c *Campaign, at int, cmd game.Command) error {
		if at != e.at {
			return do(c, cmd)
		}
		require.NoError(e.t, do(c, table.AddModifier(c.now(), open[0].Who, game.Modifier{Points: 2})))
		if grows {
			return doWithDice(c, cmd, action.Throws[0], slices.Concat(action.Throws[0].Faces, []int{6, 6}))
		}
		return do(c, cmd)
	})
}

func (e slip) otherDice() bool {
	action := e.actions[e.at]
	if _, answers := action.Command.(game.Answer); !answers || len(action.Throws[0].Faces) == 0 {
		return false
	}
	throw := action.Throws[0]
	shown := fmt.Sprintf("%s shows %s", throw.Dice, throw.Dice.Show(throw.Faces))
	rows := slices.DeleteFunc(slices.Clone(e.mistake.Rolls), func(r view.Rolled) bool { return r.Shown != shown })
	require.NotEmpty(e.t, rows, "%s is not offered", shown)
	if len(rows) > 1 {
		return false
	}
	faces := throw.Dice.Roll(e.rand)
	fix, err := rows[0].Retype(dice.Join(faces))
	require.NoError(e.t, err)
	return e.requireAsIfRight(fix, func(c *Campaign, at int, cmd game.Command) error {
		if at == e.at {
			return doWithDice(c, cmd, throw, faces)
		}
		return do(c, cmd)
	})
}

func TestACorrectionGivesWhatPlayingItRightWouldHave(t *testing.T) {
	soak.Only(t)
	kinds := map[string]func(slip) bool{
		"target":   slip.otherTarget,
		"modifier": slip.forgottenModifier,
		"dice":     slip.otherDice,
	}
	for _, system := range registry.Shipped().Systems() {
		for kind, try := range kinds {
			compared := 0
			for seed := uint64(0); seed < 30 || compared < 3; seed++ {
				require.Less(t, seed, uint64(40), "no correction of the %s fits in %s", kind, system.ID)
				forEachSlip(t, system, seed, func(e slip) {
					if try(e) {
						compared++
					}
				})
			}
			t.Log(system.ID, kind, compared)
		}
	}
}

// idleCorrections lists every way to correct a mistake to just what it was.
func idleCorrections(t *testing.T, mistake view.Mistake) []view.Correction {
	var all []view.Correction
	for _, target := range mistake.Targets {
		if target.Current {
			all = append(all, target.Correct())
		}
	}
	for _, rolled := range mistake.Rolls {
		if rolled.Modify != nil {
			fix, err := rolled.Modify("0")
			require.NoError(t, err)
			all = append(all, fix)
		}
		if _, faces, found := strings.Cut(rolled.Shown, " shows "); found {
			fix, err := rolled.Retype(faces)
			require.NoError(t, err)
			all = append(all, fix)
		}
	}
	return all
}

func TestACorrectionThatChangesNothingChangesNothing(t *testing.T) {
	soak.Only(t)
	for _, system := range registry.Shipped().Systems() {
		tried := 0
		for seed := range uint64(20) {
			p := newPlayer(t, system, seed, map[string]int{}).borrowing(everyAidIfOdd(int(seed)))
			p.withRealDiceIf(seed%3 == 0)
			for step := 0; step < 90 || len(p.RecentMistakes(3)) < 3; step++ {
				if p.step() == nil {
					break
				}
			}
			state, lines, undo := p.history.State(), len(p.Log()), p.history.Trail()
			mistakes := p.RecentMistakes(lines)
			if len(mistakes) == 0 { // it ended without a roll
				continue
			}
			tried++
			for _, fix := range idleCorrections(t, mistakes[len(mistakes)-1]) {
				require.True(t, fix.Preview().Same, "%s, seed %d: %+v", system.ID, seed, fix.Preview().Hitch)
			}
			for _, fix := range idleCorrections(t, mistakes[p.rand.IntN(len(mistakes))]) {
				require.NoError(t, p.do(fix))
				require.Same(t, state, p.history.State(), "%s, seed %d: %s", system.ID, seed, fix.Preview().Title)
				require.Len(t, p.Log(), lines)
				require.True(t, undo == p.history.Trail())
			}
		}
		require.NotZero(t, tried, system.ID)
	}
}

// requireItPlaysAgain holds every kind of command to what a correction relies on.
func (p *player) requireItPlaysAgain(about string) {
	action := p.history.Played()
	again, _, err := action.Again(action.Before)
	require.NoError(p.t, err, "again, %s", about)
	if playsATurn(p.last.(game.Command)) { // its last roll stays on show past the end of the turn
		fight := *again.After.Fight
		again.After.Fight, fight.Staged = &fight, action.After.Fight.Staged
	}
	if !slices.ContainsFunc(action.Throws, func(throw game.Fall) bool { return throw.Unasked }) {
		require.True(p.t, reflect.DeepEqual(action.After, again.After), "again, %s", about)
	}
}
