package gui

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/sketch"
)

// waitUntil runs what is posted to the window until something is so.
func (g *gm) waitUntil(what string, done func() bool) {
	g.t.Helper()
	deadline := time.Now().Add(2 * time.Minute)
	for g.catchUp(); !done(); g.catchUp() {
		require.True(g.t, time.Now().Before(deadline), "waited in vain for %s in:\n%s", what, g.text())
		time.Sleep(2 * time.Millisecond)
	}
}

func (g *gm) awaitForecasts() {
	g.t.Helper()
	g.waitUntil("the forecasts", func() bool { return !g.forecasts.Busy() })
}

// awaitPage waits until the page over the window no longer says something.
func (g *gm) awaitPage(waiting string) {
	g.t.Helper()
	g.waitUntil("the end of "+waiting, func() bool { return !strings.Contains(textIn(g.popovers), waiting) })
}

// forecastOf is what the engine makes of an encounter, or with -1 of the table.
func (g *gm) forecastOf(at int) view.Forecast {
	g.t.Helper()
	var encounter *engine.Encounter
	if at >= 0 {
		encounter = g.campaign.GM().Encounters()[at]
	}
	options := engine.ForecastOptions{Fights: g.forecasts.Fights, Brief: true}
	forecast, err := g.campaign.Forecaster(encounter).Run(context.Background(), options, nil)
	require.NoError(g.t, err)
	return forecast
}

func wordAndChance(f view.Forecast) string {
	return view.Capital(f.Word) + " · " + view.Percent(f.Win)
}

func partyWins(f view.Forecast) string {
	return "The party wins " + view.Percent(f.Win) + " of the time"
}

func TestEverySystemsEncounterShowsItsForecast(t *testing.T) {
	for _, system := range engine.Systems() {
		t.Run(system.ID, func(t *testing.T) {
			g := atTheCrossing(t, system.ID)
			g.forecasts.Fights = 4
			g.sees("Playing the first fights…")
			g.awaitForecasts()
			want := g.forecastOf(0)
			g.sees("The crossing "+wordAndChance(want), partyWins(want), "4 fights", "goes down", "usually", "Apply")
			assert.NotContains(t, g.text(), "playing…")
		})
	}
}

func TestAWhatIfIsAppliedInOneClickAndTheForecastFollows(t *testing.T) {
	g := atTheCrossing(t, "kombat")
	tactics, tacticsAt := g.find("Tactics")
	g.awaitForecasts()
	filled, filledAt := g.find("Tactics")
	assert.Same(t, tactics, filled, "a button that is made anew loses a click that has begun")
	assert.Equal(t, tacticsAt, filledAt)

	before := g.campaign.GM().Encounters()[0]
	whatIf, _ := g.find("Apply: ")
	label := strings.TrimPrefix(whatIf.(*sketch.Spot).Label, "Apply: ")
	g.click("Apply: " + label)
	assert.Equal(t, label, g.campaign.UndoName())
	assert.True(t, g.campaign.GM().Encounters()[0].ChangedSince(before))
	assert.NotContains(t, g.text(), "Apply", "what-ifs of the old encounter cannot be clicked")
	g.awaitForecasts()
	g.sees(partyWins(g.forecastOf(0)))

	g.click("Undo")
	assert.False(t, g.campaign.GM().Encounters()[0].ChangedSince(before))
	g.awaitForecasts()
	g.chord("Ctrl+R")
	g.enter("What if: " + label)
	assert.Equal(t, label, g.campaign.UndoName())
}

func TestNothingIsPlayedOutOfSightOrForAChangeThatDoesNotMatter(t *testing.T) {
	g := atTheCrossing(t, "kombat")
	for _, away := range []string{"Ctrl+1", "Alt+2", "Ctrl+4"} {
		g.chord("Alt+3")
		require.True(t, g.forecasts.Busy())
		g.chord(away)
		assert.False(t, g.forecasts.Busy(), away)
	}
	g.chord("Alt+3")
	g.awaitForecasts()
	g.longField("GM notes")
	g.write("The hound is chained.")
	g.aSecondPasses()
	require.NotEmpty(t, g.campaign.GM().Encounters()[0].Notes)
	assert.False(t, g.forecasts.Busy())
}

func TestAnEncounterWithNoFoeSaysWhatItsForecastLacks(t *testing.T) {
	g := prepare(t, "kombat")
	g.click("Encounters", "New encounter…")
	g.enter("The ford")
	g.awaitForecasts()
	g.sees("No forecast", "add a foe")
	g.click("Make it fair…", "Fair")
	g.awaitPage("Looking for")
	assert.Contains(t, textIn(g.popovers), "add a foe")
}

func TestTheWordStandsOnAPageAndInTonightsScenes(t *testing.T) {
	g := sit(t, "kombat")
	g.keepAs("The crossing")
	require.True(t, g.Do(g.campaign.Notebook().Add("The road", "They come to [[The crossing]].")))
	require.True(t, g.Do(g.evening().Plan(0, "The crossing", 1)))
	g.showPage(g.campaign.Notebook().Newest())
	g.awaitForecasts()
	want := g.forecastOf(0)
	g.sees(wordAndChance(want), view.Capital(want.Word)+" · next")
}

func TestTacticsAreListedAndChosenByMouseAndByKeys(t *testing.T) {
	g := atTheCrossing(t, "kombat")
	g.click("Tactics")
	g.sees("Plain", "Usual", "Sharp")
	g.click("The party plays: Plain")
	g.press(fyne.KeyTab, fyne.KeyRight, fyne.KeyEscape)
	assert.Regexp(t, "(?s)Party plays usual to plain.*Foes play usual to sharp", g.saved())
	g.awaitForecasts()
	want := g.forecastOf(0)
	assert.Equal(t, view.PlainTactics, want.Tactics)
	g.sees(partyWins(want))
}

func TestOneFightIsReadAndLeavesNoTrace(t *testing.T) {
	g := atTheCrossing(t, "kombat")
	logged := len(g.campaign.Log())
	g.click("Read one fight")
	g.awaitPage("Playing some fights")
	assert.Contains(t, textIn(g.popovers), "The fight begins")
	assert.Regexp(t, `(?s)In short.*Out in round \d+: .*In full`, textIn(g.popovers))
	g.press(fyne.KeyEscape)
	assert.Len(t, g.campaign.Log(), logged)
}

func TestMakeItFairOffersAChangeThatEnterApplies(t *testing.T) {
	onlyInSoak(t)
	g := atTheCrossing(t, "kombat")
	g.click("Make it fair…")
	g.press(fyne.KeyReturn)
	g.awaitPage("Looking for")
	g.sees("The smallest change")
	g.press(fyne.KeyReturn)
	g.forecasts.Fights = 0
	assert.Equal(t, view.Fair, g.forecastOf(0).Word)
}

func TestHowIsItGoingForecastsFromThisMomentForTheGMAlone(t *testing.T) {
	g := sit(t, "kombat", "force start", "hurt iyra by 99")
	told := fmt.Sprint(g.campaign.Log())
	g.click("Fight", howIsItGoing)
	g.awaitForecasts()
	want := g.forecastOf(-1)
	assert.Less(t, want.Win, 0.2)
	g.sees("FROM THIS MOMENT", partyWins(want))
	assert.Equal(t, told, fmt.Sprint(g.campaign.Log()))

	g.press(fyne.KeyEscape)
	g.chord("Ctrl+Z")
	assert.False(t, g.forecasts.Busy(), "it is not played while it is closed")
	g.chord("Alt+G")
	assert.True(t, g.forecasts.Busy())
	g.write("t")
	g.sees("The party plays")
}

// From a click on + or − until the panel has the first figures of the changed encounter.
func BenchmarkTheFirstAnswerOfAForecast(b *testing.B) {
	g := atTheCrossing(b, "tactical")
	g.forecasts.Fights = 0
	for i := 0; b.Loop(); i++ {
		if i%2 == 0 {
			g.click("One more Ford Robber")
		} else {
			g.click("One fewer Ford Robber")
		}
		g.waitUntil("the first answer", func() bool { return strings.Contains(g.text(), "fights, playing…") })
	}
}

func TestRoughWhatIfsComeEarlyAndKeepTheirPlaces(t *testing.T) {
	onlyInSoak(t)
	g := atTheCrossing(t, "kombat")
	g.forecasts.Fights = 0
	g.waitUntil("a what-if", func() bool { return strings.Contains(g.text(), "Apply") })
	first, firstAt := g.find("Apply: ")
	label := first.(*sketch.Spot).Label
	require.True(t, g.forecasts.Busy())
	g.awaitForecasts()
	exact, exactAt := g.find(label)
	assert.Same(t, first, exact)
	assert.Equal(t, firstAt, exactAt)
	g.sees("2,000 fights", partyWins(g.forecastOf(0)))
}

func TestBeforeTheFightHowIsItGoingHasWhatIfs(t *testing.T) {
	g := sit(t, "kombat")
	g.chord("Alt+G")
	g.awaitForecasts()
	g.sees("WHAT IF")
	before := len(g.campaign.Log())
	g.write("1")
	assert.Greater(t, len(g.campaign.Log()), before)
	assert.True(t, g.forecasts.Busy(), "the forecast follows the change")
	g.awaitForecasts()
	g.sees(partyWins(g.forecastOf(-1)))
}

func TestWhatIfsThatAreStillPlayedAreAwaitedInWords(t *testing.T) {
	g := atTheCrossing(t, "kombat")
	g.forecasts.Fights = 4
	g.sees("Trying small changes…")
	g.awaitForecasts()
	assert.NotContains(t, g.text(), "Trying small changes…")
}
