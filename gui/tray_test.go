package gui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/sketch"
)

var screenSizes = []fyne.Size{{Width: 1280, Height: 720}, {Width: 1366, Height: 768}, {Width: 1920, Height: 1080}}

// inTray returns where the tray draws what has a label.
func (g *gm) inTray(label string) (where sketch.Box) {
	g.t.Helper()
	tray := sketch.BoxOf(g.table.tray)
	origin := fyne.NewPos(tray.X, tray.Y).Subtract(g.table.tray.Position())
	walk(g.table.tray, origin, func(o fyne.CanvasObject, b sketch.Box) {
		if spot, ok := o.(interface{ Words() string }); ok && spot.Words() == label {
			where = b
		}
	})
	require.NotZero(g.t, where, "the tray has nothing labelled %q in:\n%s", label, textIn(g.table.tray))
	return where
}

func (g *gm) clickInTray(labels ...string) {
	g.t.Helper()
	for _, label := range labels {
		g.clickAt(middle(g.inTray(label)))
	}
}

// searchFields counts those of the menu that is open.
func (g *gm) searchFields() (count int) {
	walk(g.popovers, fyne.Position{}, func(o fyne.CanvasObject, _ sketch.Box) {
		if _, ok := o.(*sketch.Entry); ok {
			count++
		}
	})
	return count
}

func TestTheTraysButtonsStayPutOnTheScreen(t *testing.T) {
	mixes := [][]string{nil}
	if inSoak() {
		mixes = append(mixes, []string{"aid zones on", "aid pot on", "aid ap on", "aid meter on"})
	}
	for system, setup := range map[string][]string{
		"balance": started, "tactical": nil, "kombat": nil, "abstract": nil, "freeform": nil,
	} {
		for _, aids := range mixes {
			g := sit(t, system, setup...)
			for _, line := range aids {
				_, _ = g.campaign.Run(line) // the system's own is on already
			}
			g.after(nil)
			places := map[string]sketch.Box{}
			for step := 0; step < 25 && g.view.Phase != view.Over; step++ {
				g.requireButtonsAt(places)
				g.press(fyne.KeyReturn)
				g.popovers.Close()
			}
			assert.Greater(t, len(places), 8, system)
		}
	}
}

// requireButtonsAt compares the place of each button in the tray with where it was first seen.
func (g *gm) requireButtonsAt(places map[string]sketch.Box) {
	tray := g.view.Tray
	now := map[string]sketch.Box{}
	for _, button := range tray.Buttons {
		box := g.inTray(button.Label)
		if button.ID == "counter" { // while it counts, its label is only the part between − and +
			box = sketch.Box{X: middle(box).X, Y: box.Y, H: box.H}
		}
		now[string(button.ID)] = box
	}
	if g.view.Tray.Cancel != nil {
		now["cancel"] = g.inTray(tray.Cancel.Label)
	}
	if tray.Primary.Why == nil {
		now["gold"] = g.goldButton()
	}
	for id, box := range now {
		if was, seen := places[id]; seen {
			require.Equal(g.t, was, box, "%s moved, at %s: %s", id, tray.Title, tray.Prompt)
		}
		places[id] = box
	}
}

func TestTheBoardKeepsItsSizeFromStepToStep(t *testing.T) {
	g := sit(t, "tactical", atTheFord("place sedge in ford")...)
	was := sketch.BoxOf(g.table.tray)
	for range 15 {
		g.press(fyne.KeyReturn)
		g.popovers.Close()
		require.Equal(t, was, sketch.BoxOf(g.table.tray), g.view.Tray.Prompt)
	}
}

func TestAClickMeantForTheFinishingMoveNeverFolds(t *testing.T) {
	g := sit(t, "balance", started...)
	aim := g.inTray("Finishing Move…")
	g.click("Attack Marshal Vey", "Roll the attack", "Roll the defence")
	assert.Equal(t, aim, g.inTray("Finishing Move…"), "it is dimmed, and not gone")
	g.clickAt(middle(aim))
	assert.False(t, g.popovers.IsOpen())
	g.sees("Finishing Move: that is for someone who has yet to act")
}

func TestWhatIsUnderMoreIsReachedByItsKeyByTheMenuAndByBoth(t *testing.T) {
	for _, open := range []func(g *gm){
		func(g *gm) { g.write("g") },
		func(g *gm) { g.write(".g") },
		func(g *gm) { g.click("More…", "Declare…") },
	} {
		g := sit(t, "balance", append(slices.Clone(started), "attack vey")...)
		open(g)
		g.click("It is a tie")
		assert.Contains(t, g.saved(), "Kaede and Marshal Vey tie.")
	}
}

func TestTheDefendersDetailsCanBeCountedAheadUnderMore(t *testing.T) {
	g := sit(t, "balance", append(slices.Clone(started), "attack vey 4 details")...)
	g.sees("With 7 details, Marshal Vey wins 73%")
	g.click("More…", "0 details", "3")
	assert.Contains(t, g.saved(), "Marshal Vey defends: Might 7")
	assert.NotContains(t, g.text(), "With 7 details")
	g.sees("Kaede wins 62%")
}

func TestBurningALevelTwoTakesFourClicks(t *testing.T) {
	for _, size := range screenSizes {
		g := sit(t, "balance", append(slices.Clone(started), "hurt kaede by 3 magic",
			"add 4 toll bandit", "match all bandits", "give kaede focus A vow at 2")...)
		g.Resize(size)
		g.click("Burn a Focus…", "Kaede: A vow")
		g.clickInTray("Take 1 from Marshal Vey's Might", "Give 3 back to Kaede's Magic")
		assert.Equal(t, 4, g.inputs)
		for _, text := range []string{"Kaede burns A vow.", "Might 5 to 4", "Magic 2 to 5"} {
			assert.Contains(t, g.saved(), text)
		}
		assert.NotContains(t, g.text(), "left to assign")
	}
}

func TestAnAbstractPairingIsADrag(t *testing.T) {
	g := sit(t, "abstract", setsRolled...)
	before := g.saved()
	g.lift("Pair Tamrin Vale", g.at("Pair Tamrin Vale"))()
	assert.Equal(t, before, g.saved(), "nobody is paired with themselves")

	g.inputs = 0
	drop := g.lift("Pair Tamrin Vale", g.at("Pair Salt Raider"))
	assert.Contains(t, textIn(g.drags), "Tamrin Vale attacks Salt Raider: 9 to 6")
	drop()
	assert.Equal(t, 1, g.inputs)
	g.sees("attacks with 9", "defends with 6")
	assert.Contains(t, g.saved(), "Tamrin Vale attacks Salt Raider.")
}

func TestAKombatPairingIsADragOrTwoClicks(t *testing.T) {
	g := sit(t, "kombat", "add old tam", "start")
	g.sees("Drag a fighter onto an opponent")
	g.lift("Pair Old Tam", g.at("Pair Pit Hound"))()
	g.sees("Old Tam attacks", "Pit Hound defends", "Health 25/25", "% to beat Hound", "KO")
	g.click("Throw out", "Pair Pit Hound", "Iyra Stormheel")
	assert.Contains(t, g.saved(), "Pit Hound attacks Iyra Stormheel.")

	g = sit(t, "kombat", "remove hound", "remove knife", "start")
	assert.NotContains(t, g.text(), "Drag a fighter", "two need no pairing")
}

func TestBothSidesShowTheirFaceAndHealthWithTheChanceToDrop(t *testing.T) {
	g := sit(t, "tactical", atTheFord("place sedge in ford", "hurt sedge by 17", "attack sedge")...)
	g.inTray("Face of Isolde Marsh")
	g.inTray("Face of Captain Sedge")
	assert.Regexp(t, `HP 18/18.*HP 3/20`, textIn(g.table.tray))
	assert.Regexp(t, `Hit \d+%, and \d+% to drop Captain Sedge`, textIn(g.table.tray))
}

func TestThePotIsAsLargeAsItsStakes(t *testing.T) {
	g := sit(t, "balance")
	pot := g.table.drawings.InUse()[0]
	empty := pot.Size().Height
	assert.Less(t, empty, g.table.middleHeight/6)
	g.clickInTray("The prince's freedom")
	one := pot.Size().Height
	assert.Greater(t, one, empty)
	g.clickInTray("The claim to the Glass Throne", "Her good name")
	assert.Greater(t, pot.Size().Height, one)
	assert.Less(t, pot.Size().Height, g.table.middleHeight/2)
}

func TestAShortChoiceHasNoSearchBoxUntilSomethingIsTyped(t *testing.T) {
	g := sit(t, "kombat", "start", "attack")
	g.click("Skill…")
	assert.Zero(t, g.searchFields())
	g.write("rope")
	assert.Equal(t, 1, g.searchFields())
	assert.NotContains(t, textIn(g.popovers), "No skill")
	g.press(fyne.KeyEscape)
	g.chord("F1")
	assert.Equal(t, 1, g.searchFields(), "a long list has one")
}

func TestEnterInAMenuPassesOverWhatIsDrastic(t *testing.T) {
	g := sit(t, "balance", "stake kaede prince", "stake kaede good name", "stake kaede blade",
		"stake vey claim", "stake vey signet")
	g.sees("Stake for Kaede…")
	g.press(fyne.KeyReturn)
	g.sees("Stake their Life")
	before := g.saved()
	g.press(fyne.KeyReturn)
	assert.Equal(t, before, g.saved(), "only a Life and folding are left")
	assert.True(t, g.popovers.IsOpen())
	g.enter("life")
	assert.Contains(t, g.saved(), "Kaede stakes their Life")
}

func TestNoMenuOrFormOfTheTrayCoversTheDice(t *testing.T) {
	for system, setup := range map[string][]string{
		"balance":  append(slices.Clone(started), "attack vey 4 details", "dice 4 4 3 1"),
		"tactical": atTheFord("place sedge in ford", "attack sedge"),
		"kombat":   {"start", "attack"},
		"abstract": append(slices.Clone(setsRolled), "attack"),
		"freeform": append(slices.Clone(dunstanFirst), "attack sexton", "dice 15"),
	} {
		g := sit(t, system, setup...)
		for _, size := range screenSizes {
			g.Resize(size)
			for _, button := range g.view.Tray.Buttons {
				if button.Why != nil || button.Command != nil {
					continue
				}
				g.clickInTray(button.Label)
				g.requirePageClearOf(sketch.BoxOf(g.table.tray.Stage()), fmt.Sprint(system, size, button.Label))
				g.popovers.Close()
			}
		}
	}
}

func (g *gm) requirePageClearOf(dice sketch.Box, about string) {
	require.True(g.t, g.popovers.IsOpen(), about)
	walk(g.popovers, fyne.Position{}, func(o fyne.CanvasObject, b sketch.Box) {
		if text, ok := o.(*canvas.Text); ok {
			require.False(g.t, dice.Holds(middle(b)), "%s: %q lies over the dice", about, text.Text)
		}
	})
}

// goldButton returns the place of the lowest button that has the suggestion's label.
func (g *gm) goldButton() (where sketch.Box) {
	walk(g.Content(), fyne.Position{}, func(o fyne.CanvasObject, b sketch.Box) {
		if spot, ok := o.(*sketch.Spot); ok && spot.Label == g.view.Tray.Primary.Label && b.Y > where.Y {
			where = b
		}
	})
	return where
}

func TestChipsKeepTheirPlacesInTheTrayAsOthersAreStaked(t *testing.T) {
	for _, size := range screenSizes {
		for _, crowd := range []int{1, 6, 14} {
			g := sit(t, "balance", fmt.Sprint("add ", crowd, " toll bandit"))
			g.Resize(size)
			blade, debt := g.inTray("Mother's blade"), g.inTray("A debt owed")
			for _, name := range []string{"The prince's freedom", "The claim to the Glass Throne", "Her good name"} {
				was := g.inTray(name)
				g.clickAt(middle(was))
				require.Equal(t, blade, g.inTray("Mother's blade"), "%v, %d bandits, after %s", size, crowd, name)
				require.Equal(t, debt, g.inTray("A debt owed"))
				g.clickAt(middle(was))
				require.Equal(t, "Stake "+name, g.campaign.UndoName(), "a second click finds a gap")
			}
		}
	}
}

func TestALifeInThePotHasNoLevel(t *testing.T) {
	g := sit(t, "balance", started...)
	pot := textIn(g.table.drawings.InUse()[0])
	assert.Contains(t, pot, "Your Life")
	assert.NotRegexp(t, `\d Your Life`, pot)
}

func TestAClickTakesFromTheBurnersOpponentAndGivesToTheirSide(t *testing.T) {
	g := sit(t, "balance", append(slices.Clone(started), "hurt kaede by 4 magic",
		"give kaede focus A vow at 5", "burn kaede vow")...)
	for _, label := range []string{"Take 1 from Marshal Vey's Might", "Give 3 back to Kaede's Magic"} {
		pips := g.inTray(label)
		fifth := fyne.NewPos(pips.X+min(4.5*16, pips.W*0.9), middle(pips).Y)
		g.clickAt(fifth)
		g.clickAt(fifth)
	}
	g.clickInTray("Might 3/5")
	g.click("Give 3 back to Marshal Vey's Might")
	for _, text := range []string{"Might 5 to 4", "Might 4 to 3", "Magic 1 to 4", "Magic 4 to 5", "Might 3 to 5"} {
		assert.Contains(t, g.saved(), text)
	}
}

func TestANoticeLeavesTheMiddleAndTheCommandBarInSight(t *testing.T) {
	for _, size := range append(slices.Clone(screenSizes), fyne.NewSize(853, 480)) {
		g := sit(t, "balance", "stake kaede prince", "stake vey claim")
		g.Resize(size)
		g.table.middle.Page(-1) // in the smallest window the pot starts out of sight
		g.click("The prince's freedom")
		require.Contains(t, textIn(g.messages), "Do it anyway")
		walk(g.messages, fyne.Position{}, func(o fyne.CanvasObject, b sketch.Box) {
			if _, ok := o.(*sketch.Spot); !ok {
				return
			}
			for _, corner := range []fyne.Position{sketch.At(b.X+1, b.Y+1), sketch.At(b.X+b.W-1, b.Y+b.H-1)} {
				assert.False(t, sketch.BoxOf(g.table.middle).Holds(corner), size)
				assert.False(t, sketch.BoxOf(g.table.bar).Holds(corner), size)
			}
		})
	}
}

func TestThePotsBidIsInSightInASmallWindowWithLargeText(t *testing.T) {
	g := sit(t, "balance")
	g.Resize(fyne.NewSize(1366/1.5, 768/1.5))
	var heading sketch.Box
	walk(g.Content(), fyne.Position{}, func(o fyne.CanvasObject, b sketch.Box) {
		if text, ok := o.(*canvas.Text); ok && text.Text == "FOCUS POT" {
			heading = b
		}
	})
	assert.GreaterOrEqual(t, heading.Y, sketch.BoxOf(g.table.middle).Y)
}

func TestALongPromptIsShownWhole(t *testing.T) {
	g := sit(t, "tactical", "real dice party", "start", "initiative isolde 30", "initiative fenn 14",
		"initiative odo 11", "initiative wren 8", "force attack ford robber 1")
	g.Resize(screenSizes[0])
	prompt := g.view.Tray.Prompt
	require.Contains(t, prompt, "the app rolls it after the attack")
	assert.Contains(t, strings.Join(strings.Fields(textIn(g.table.tray)), " "), prompt)
}

func TestAButtonThatTheGoldOneRepeatsStaysInItsSlot(t *testing.T) {
	g := sit(t, "kombat")
	label := g.view.Tray.Primary.Label
	assert.Equal(t, 2, strings.Count(textIn(g.table.tray), label))
	slot := g.inTray(label)
	require.NotEqual(t, g.goldButton(), slot)
	g.clickAt(middle(slot))
	assert.Equal(t, view.Fighting, g.view.Phase)
}

func TestANarrowShareOfTheOddsKeepsAShortName(t *testing.T) {
	inTheMiddle := sit(t, "tactical", atTheFord("place sedge in ford", "attack sedge")...)
	assert.Regexp(t, `Graze \d%`, textIn(inTheMiddle.table.tray))
	atTheEnd := sit(t, "tactical", "declare ambush by party", "force attack robber 1 by isolde")
	assert.Contains(t, textIn(atTheEnd.table.tray), "Miss 6%")
}
