package campaign

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// robbersUp is a fight in which a mob of three is to act, beside two heroes.
const robbersUp = "tactical; mobs on; add isolde; add fenn; add 3 ford robber; start; initiative robber 1 30; " +
	"initiative isolde 2; initiative fenn 1; "

func (s scripted) refuses(line, why string) {
	s.t.Helper()
	before := pictureOf(s.t, s.Campaign)
	_, err := s.Run(line)
	require.ErrorContains(s.t, err, why)
	require.Equal(s.t, before, pictureOf(s.t, s.Campaign))
}

func TestAMobsTurnIsPlayedAsByHandAndIsOneStepToUndo(t *testing.T) {
	const onTheHill = robbersUp + "zone add Hill; place all robbers in hill; set all robbers ap to 7"
	s, byHand := script(t, onTheHill), script(t, onTheHill)
	before := pictureOf(t, s.Campaign)
	s.play("play turn")
	byHand.play("move all robbers to scene; roll; attack isolde by all robbers; roll")
	assert.Equal(t, withoutRemarks(t, byHand.Campaign), withoutRemarks(t, s.Campaign))

	after := pictureOf(t, s.Campaign)
	assert.Equal(t, "Play their turn", s.UndoName())
	s.play("undo")
	assert.Equal(t, before, pictureOf(t, s.Campaign))
	s.play("redo")
	assert.Equal(t, after, pictureOf(t, s.Campaign))
}

func TestPlayingATurnStopsForAPlayer(t *testing.T) {
	for _, dice := range []string{"optional", "party", "everyone", "nobody"} {
		s := script(t, robbersUp+"real dice "+dice+"; play turn")
		require.NotNil(t, s.now().Waiting(), dice)
		assert.Equal(t, "Isolde Marsh", s.now().Who(s.now().Waiting().By).Name, dice)
		s.refuses("play turn", "Isolde Marsh must choose or roll first")
		s.refuses("force play turn", "must choose or roll first")
	}
	script(t, brawl).refuses("play turn", "it is for Isolde Marsh to act")
	script(t, robbersUp+"player of robber 1 is Kim").refuses("play turn", "it is for Ford Robber 1 to act")
	script(t, "tactical; add isolde; add ford robber").refuses("play turn", "has not started")
}

func TestPlayingATurnWaitsOnceForWhatPlayersMayChoose(t *testing.T) {
	const witchUp = "tactical; add isolde; add fenn; add bog witch; start; initiative witch 30; initiative isolde 2; " +
		"initiative fenn 1; "
	for name, setUp := range map[string]string{
		"defences against an area effect": witchUp,
		"a Breaker":                       robbersUp + "aid meter on; set isolde meter to 2; ",
	} {
		s := script(t, setUp+"play turn")
		assert.Equal(t, "Attack roll", s.now().Waiting().Name, name)
		s.play("play turn")
		assert.Equal(t, "Defence roll", s.now().Waiting().Name, name)
	}
}

func TestPlayingATurnLeavesWhatIsDrasticToTheGM(t *testing.T) {
	script(t, robbersUp+"blow robber 1; blow robber 1; fail").refuses("play turn", "yours to decide")
	script(t, robbersUp+"out all party").refuses("play turn", "yours to decide")

	s := script(t, robbersUp+"unaware party; set all robbers ap to 0; play turn")
	assert.Equal(t, 2, s.now().Fight.Now.Round)
	assert.NotContains(t, shownOf(t, s.Campaign), "are aware", "nobody is woken for the GM")
}

func TestInKombatAPlayedTurnIsAFoesAttack(t *testing.T) {
	s := script(t, match+"set korrow meter to 3; play turn")
	assert.Contains(t, shownOf(t, s.Campaign), "attacks Iyra Stormheel")
	assert.Equal(t, "Iyra Stormheel", s.now().Who(s.now().Waiting().By).Name)
	foes, err := s.now().ActionOf(s.now().Fight.Combatants[1].ID)
	require.NoError(t, err)
	assert.Equal(t, []game.EdgeKind{game.XRay}, foes.Moves)
}

// sedgeUp has a foe who attacks two heroes who cannot defend, and then holds.
const sedgeUp = "tactical; add isolde; add fenn; add odo; add captain sedge; start; initiative sedge 30; " +
	"initiative isolde 3; initiative fenn 2; initiative odo 1; set sedge ap to 2; unaware isolde; unaware fenn; "

func TestAPlayedTurnCanBeCorrectedAndRewoundInto(t *testing.T) {
	s := script(t, sedgeUp+"make sedge sure +30; play turn")
	require.Equal(t, "Odo Greatheart", s.now().Active().Name)
	fix := s.retarget("attacks Isolde", "Fenn")
	_, err := s.Do(fix)
	require.NoError(t, err)
	assert.Contains(t, shownOf(t, s.Campaign), "Captain Sedge hits Fenn")
	s.play("undo")

	_, err = s.Rewind(lineOf(t, s.Campaign, "attacks Isolde"))
	require.NoError(t, err)
	assert.Equal(t, "Attack roll", s.now().Waiting().Name)
}

func TestPlayersStillSeeTheLastRollOfAPlayedTurn(t *testing.T) {
	s := script(t, sedgeUp+"play turn")
	require.Equal(t, "Odo Greatheart", s.now().Active().Name)
	require.NotNil(t, s.Stage().Event)
	assert.Equal(t, "Captain Sedge", s.Stage().Event.Throws[0].Name)
}

func TestAPlayedTurnOfTheHiddenTellsPlayersNothing(t *testing.T) {
	s := script(t, "tactical; add isolde; add ford robber; add reed sniper hidden; start; initiative robber 30; "+
		"initiative sniper 20; initiative isolde 1; weapon sniper crossbow is unloaded; next")
	stage, lines := s.Stage(), len(s.PlayersLog())
	s.play("play turn")
	assert.Contains(t, shownOf(t, s.Campaign), "Reed Sniper loads the Crossbow")
	require.Len(t, s.PlayersLog(), lines+1)
	assert.Equal(t, "Isolde Marsh's turn.", s.PlayersLog()[lines].Text)
	assert.Equal(t, stage.Event, s.Stage().Event)
}

// In every system, with no aid borrowed and with all, the app plays the foes whenever it can. The gold button plays
// the rest.
func TestThePlayedTurnsOfAFightNeverActForAPlayer(t *testing.T) {
	for _, system := range registry.Shipped().Systems() {
		played := 0
		for seed := range soak.Size[uint64](2, 8) {
			p := newPlayer(t, system, seed, map[string]int{}).borrowing(everyAidIfOdd(int(seed)))
			for step := 0; step < soak.Size(35, 200) && p.now().Fight.Phase != view.Over; step++ {
				if table.Tray(p.Viewer()).Play.Why == nil {
					p.playTheirTurn()
					played++
				} else {
					p.step()
				}
			}
		}
		assert.NotZero(t, played, system.ID)
	}
}

func (p *player) playTheirTurn() {
	about, earlier := fmt.Sprintf("%s, seed %d", p.now().System().ID, p.seed), p.history.Played()
	require.NoError(p.t, p.do(game.PlayTurn{}), about)
	for _, action := range p.history.Played().Since(earlier) {
		for _, throw := range action.Throws {
			require.False(p.t, action.Before.IsPlayers(throw.By) && !throw.Unasked, "%s: %s", about, throw.Name)
		}
		for _, c := range action.Before.Fight.Combatants {
			now := action.After.Who(c.ID)
			require.Equal(p.t, c.Dead, now.Dead, about)
			require.Equal(p.t, c.Out.GaveUp(), now.Out.GaveUp(), about)
		}
	}
	require.Equal(p.t, view.Fighting, p.now().Fight.Phase, about)
}
