package gui

import (
	"fmt"
	"slices"
	"testing"

	"gmscreen/engine/view"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// started is the sample with Kaede to attack Marshal Vey.
var started = []string{"stake kaede prince", "stake vey claim", "stake kaede life", "start"}

func TestAFocusIsDraggedIntoThePotAndBack(t *testing.T) {
	g := sit(t, "balance")
	drop := g.lift("The prince's freedom", g.atText("FOCUS POT"))
	assert.Equal(t, "4 The prince's freedom Stake The prince's freedom", textIn(g.drags),
		"a ghost follows, and the pot says what a drop does")
	drop()
	assert.Empty(t, textIn(g.drags))
	g.sees("Bid 4", "4 of 4", "Second Wind", "Undo: Stake")
	assert.Contains(t, g.saved(), "4 The prince's freedom (Nudge; Second Wind)")

	g.lift("The prince's freedom", g.atText("Brannoch"))()
	assert.Contains(t, g.saved(), "No bid yet")
}

func TestAMissOrEscChangesNothing(t *testing.T) {
	g := sit(t, "balance")
	before := g.saved()
	g.lift("Her good name", g.atText("LOG"))()
	drop := g.lift("Her good name", g.atText("FOCUS POT"))
	g.press(fyne.KeyEscape)
	assert.Empty(t, textIn(g.drags))
	drop()
	assert.Equal(t, before, g.saved())
}

func TestARefusalCanBeOverridden(t *testing.T) {
	g := sit(t, "balance", "stake kaede prince", "stake vey claim")
	g.click("The prince's freedom")
	g.sees("Someone has staked in answer")
	assert.Contains(t, g.saved(), "Kaede (1 short)")
	g.click("Do it anyway")
	assert.Contains(t, g.saved(), "The GM overrides the rules.")
	assert.NotContains(t, g.saved(), "Kaede (1 short)")
}

func TestAnExchangeOnAppDiceTakesSixInputs(t *testing.T) {
	g := sit(t, "balance", started...)
	g.press(fyne.KeyReturn)
	g.enter("4")
	g.enter("3")
	g.press(fyne.KeyReturn)
	assert.Equal(t, 6, g.inputs, "which includes passing the turn")
	for _, text := range []string{
		"Petal Storm (Magic 5), 4 details", "(Might 7), 3 details", " beats ", "> Marshal Vey",
	} {
		assert.Contains(t, g.saved(), text)
	}
}

func TestWrongRealDiceStayToBeMended(t *testing.T) {
	g := sit(t, "balance", append(started, "attack vey 3 details")...)
	g.enter("d6 7 1")
	g.sees("A d6 cannot show 7")
	g.press(fyne.KeyBackspace, fyne.KeyBackspace, fyne.KeyBackspace)
	g.enter("5 1")
	assert.Contains(t, g.saved(), "Kaede rolls 6 5 1.")
	assert.NotContains(t, g.text(), "cannot show")
}

func TestAWholeFightByKeysAlone(t *testing.T) {
	g := sit(t, "balance")
	g.enter("")
	g.enter("prince")
	g.enter("")
	g.enter("claim")
	g.sees("Kaede is 1 short")
	g.enter("")
	g.enter("life")
	g.sees("Waiting for Brannoch to stake")
	g.write("g")

	g.enter("")
	g.write("w")
	g.enter("rooftop")
	g.write("     ")
	g.press(fyne.KeyBackspace)
	g.sees("4 details", "Kaede wins 27%", "With 7 details, Marshal Vey wins 73%")
	g.enter("d4431")
	g.sees("Second Wind needs three alike")
	g.enter("l3 into a 4")
	g.write("l")
	g.enter("d6662")
	g.enter("bblade")
	g.enter("")
	g.enter("vey magic")
	g.write("u")
	g.enter("d6")
	g.sees("Wins with more sixes", "Might 5 to 4")
	g.write("nn")

	g.enter("fclaim")
	g.sees("FINISHING MOVE", "Twice a Magic pool of 2")
	g.enter("1d6")
	g.enter("d1234")
	g.sees("destroyed", "Only one side is left standing")
	g.enter("")
	g.enter("xnew focus")
	g.write("The Glass Throne")
	g.press(fyne.KeyTab)
	g.enter("3")
	g.enter("")
	if g.popovers.IsOpen() { // the choice of system
		g.enter("")
	}
	g.sees("Getting ready", "The Glass Throne", "2 XP", "Opened the last fight: may only join")
	assert.NotContains(t, g.saved()[:600], "Mother's blade")
}

func TestAWholeFightByMouseAlone(t *testing.T) {
	g := sit(t, "balance")
	g.click("The ferry Patience", "Her brother's signet", "The claim to the Glass Throne")
	g.click("Stake for Brannoch", "Stake their Life", "Start the fight")
	g.click("Attack Marshal Vey", "Roll the attack", "+", "+", "Roll the defence", "Next turn")
	g.sees("(Might 5), 0 details", "(Might 7), 2 details")
	g.click("Stake or fold", "Marshal Vey", "Fold", "End the fight")
	g.sees("folded", "Brannoch takes 7 XP")
	g.click("Spend or share ", "Fix The claim")
	assert.Contains(t, g.saved(), "Fixed for good: The claim to the Glass Throne.")
}

func TestTheRollButtonTakesDiceThatWereTyped(t *testing.T) {
	g := sit(t, "balance", append(started, "attack vey 5 details")...)
	g.write("d11223")
	g.click("Roll the attack")
	assert.Contains(t, g.saved(), "Kaede rolls 3 2 2 1 1.")
}

func TestTheStakeMenuSaysWhereEachFocusLeavesTheBid(t *testing.T) {
	g := sit(t, "balance", "stake vey signet")
	g.enter("skaede")
	g.sees("level 4 · raises the bid to 4", "level 1 · still 1 short", "Her good name and Mother's blade")
}

func TestMooksComeInAllAtOnce(t *testing.T) {
	g := sit(t, "balance", append(started, "add 3 sky pirate")...)
	g.enter("jfight under")
	g.sees("Follows Marshal Vey")
	assert.Contains(t, g.saved(), "Sky Pirate 3 fights under Marshal Vey's stake")
}

func TestAFocusThatWasWonCanBeTakenUp(t *testing.T) {
	g := sit(t, "balance", append(started, "finish vey", "winner kaede", "end")...)
	g.enter("xtake up")
	g.enter("")
	assert.Contains(t, g.saved(), "Kaede buys the Focus The claim to the Glass Throne at level 5")
}

func TestAVeryFullPotIsWholeOnThePlayerScreen(t *testing.T) {
	for _, count := range []int{10, 40} {
		g := sit(t, "balance", append(started, fmt.Sprint("add ", count, " toll bandit"), "match all bandits")...)
		g.click("Players", "Open the player screen")
		g.players.Resize(fyne.NewSize(1920, 1080))
		g.playersSee(fmt.Sprintf("× %d  Today's takings", count), "The prince's freedom")
	}
}

func TestFacesTypedWithoutTheirKeyAreDiceAndNoCount(t *testing.T) {
	for _, faces := range []string{"6 6 1", "661"} {
		g := sit(t, "balance", append(slices.Clone(started), "attack vey", "dice 2 2")...)
		g.enter(faces)
		assert.Contains(t, g.saved(), "Marshal Vey rolls 6 6 1.")
		g.chord("Ctrl+Z")
		assert.Equal(t, "Attack roll", g.campaign.UndoName())
	}
}

func TestAClickOnAPipSpendsALevelOfTheFocusThatIsBurned(t *testing.T) {
	g := sit(t, "balance", append(started, "hurt kaede by 3 magic", "give kaede focus A vow at 3", "burn kaede vow")...)
	g.click("Take 1 from Marshal Vey's Might")
	g.sees("2 levels left to assign", "Might 5 to 4")
	g.click("Give 3 back to Kaede's Magic")
	g.sees("1 level left to assign")
	g.clickAt(g.atText("Marshal Vey"))
	g.click("Might 4/5", "Take 1 from Marshal Vey's Might")
	g.sees("Might 4 to 3")
	assert.NotContains(t, g.text(), "left to assign")
	assert.NotContains(t, g.saved(), "The GM sets")
}

func TestTheSpoilsShowThePartyFirstAndAClickSpendsXP(t *testing.T) {
	won := []string{"match brannoch", "finish vey", "winner kaede", "end", "share 2 xp from kaede to brannoch"}
	g := sit(t, "balance", slices.Concat(started, won)...)
	names := view.Each(g.view.Tray.Figure.(view.Holdings), func(h view.Holding) string { return h.Name })
	assert.Equal(t, []string{"Kaede", "Brannoch"}, names[:2])
	assert.NotContains(t, names, "Marshal Vey", "he is beaten, and has nothing to spend")

	g.click("Spend or share Brannoch's 2 XP…", "Raise A debt owed to 3")
	assert.Contains(t, g.saved(), "3 A debt owed")
}

func TestTheOddsOfAFinishingMoveAreSaidOnce(t *testing.T) {
	g := sit(t, "balance", append(slices.Clone(started), "finish vey 4 details")...)
	g.sees("Kaede wins 33%, by knockout")
	g.Resize(fyne.NewSize(2560, 1440))
	g.sees("%, enough to take Marshal Vey out")
}

func TestADoubleClickDoesNotTakeADrasticLine(t *testing.T) {
	g := sit(t, "balance", "stake vey claim", "match kaede")
	_, gold := g.find("Stake for Brannoch…")
	g.click("Stake for Brannoch…")
	at := g.at("Stake their Life")
	require.True(t, gold.Holds(at), "the line at %v comes up over the button %v", at, gold)
	g.press(fyne.KeyEscape)

	g.clickAt(at)
	g.clickAt(at)
	assert.NotContains(t, g.saved(), "stakes their Life")
	g.clickAt(at)
	assert.Contains(t, g.saved(), "Brannoch stakes their Life")
}
