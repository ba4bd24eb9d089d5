package print_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine"
	"gmscreen/engine/internal/print"
	"gmscreen/engine/view"
)

func play(t testing.TB, campaign *engine.Campaign, script string) {
	t.Helper()
	for line := range strings.Lines(script) {
		_, err := campaign.Run(line)
		require.NoError(t, err, line)
	}
}

func do(t testing.TB, campaign *engine.Campaign, cmd view.Command) {
	t.Helper()
	_, err := campaign.Do(cmd)
	require.NoError(t, err)
}

func millOnTheTable(t testing.TB) *engine.Campaign {
	campaign := engine.New("The Salt Road", engine.System{ID: "tactical"}, engine.Options{})
	script, err := os.ReadFile("testdata/mill.table")
	require.NoError(t, err)
	play(t, campaign, string(script))
	return campaign
}

// secondEvening has a recap, two scenes, and an encounter that one of them leads to.
func secondEvening(t testing.TB) *engine.Campaign {
	campaign, dir := millOnTheTable(t), t.TempDir()
	require.NoError(t, campaign.SaveAs(filepath.Join(dir, "salt.yaml")))
	t.Cleanup(func() { _ = campaign.Close() })
	keep, err := campaign.GM().KeepTableOffer().Form.Submit([]string{"Ambush at the mill"})
	require.NoError(t, err)
	do(t, campaign, keep)
	const notes = "The **snipers** wait.\n\n> Straw drifts from the loft."
	do(t, campaign, campaign.GM().Encounters()[0].Describe("Ambush at the mill", notes))

	vault := filepath.Join(dir, "vault")
	require.NoError(t, os.CopyFS(vault, os.DirFS("testdata/evening")))
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 120, 40))))
	require.NoError(t, os.WriteFile(filepath.Join(vault, "ferry.png"), picture.Bytes(), 0o600))
	found, err := campaign.ReadPages(t.Context(), []string{vault}, nil)
	require.NoError(t, err)
	offers, _ := campaign.ImportOffers(found)
	do(t, campaign, offers[0].Command)
	play(t, campaign, `page Next week
write The duke is dead. in next week
new clock The flood of 6
tick flood
force start
hurt isolde by 3
end
end evening called Smoke over the fen
tonight the ferry
tonight ambush at the mill`)
	return campaign
}

func pageWith(pages []string, text string) int {
	return slices.IndexFunc(pages, func(page string) bool { return strings.Contains(page, text) })
}

func TestTonightsPackHasTheEveningInOrderAndThePlayersPagesApart(t *testing.T) {
	material := unforecast(secondEvening(t))
	for _, paper := range []engine.Paper{engine.A4, engine.Letter} {
		pages := words(t, engine.PrintJob{Layout: engine.TonightsPack, Paper: paper}, material)
		theirs := pageWith(pages, "Player Sam")
		require.Positive(t, theirs)
		for strings.Contains(pages[theirs-1], " Player ") {
			theirs--
		}
		gms, players := strings.Join(pages[:theirs], " "), strings.Join(pages[theirs:], " ")
		assert.Regexp(t, "^Evening 2.*The flood.*Smoke over the fen Last time.*two silver.*salt wagon.*"+
			"LINE-UP.*MAP.*The snipers wait.*Ford Robber Tactical.*SPARE NAMES", gms)
		assert.Contains(t, gms, "Old Dunmow", "a table that a scene draws from")
		assert.Contains(t, gms, "Toll Bandit World of Balance", "the card of one whom a scene names")
		assert.Equal(t, 1, strings.Count(gms, "Ford Robber Tactical"), "copies share a card")
		assert.NotContains(t, gms, "duke")
		assert.Zero(t, theirs%2, "the players' pages start a new sheet of paper")
		assert.Contains(t, gms, "For the players: sheets page "+strconv.Itoa(theirs+1))

		assert.Regexp(t, "Isolde.*Fog lies on the water.*The wheel turns.*Straw drifts", players)
		assert.NotRegexp(t, "the heir|warns the robbers|salt wagon|[Ss]niper|ledger|GM NOTES|Ambush|The ferry", players)
		job := engine.PrintJob{Layout: engine.TonightsPack, Paper: paper, Players: true}
		only := strings.Join(words(t, job, material), " ")
		assert.Regexp(t, "Isolde.*Straw drifts", only)
		assert.NotRegexp(t, "Evening 2 The Salt|LINE-UP|the heir|SPARE", only)
	}
	out := laid(t, engine.PrintJob{Layout: engine.TonightsPack, Paper: engine.Letter}, material)
	assert.Equal(t, 2, strings.Count(poppler(t, "pdfimages", "-list", savedPDF(t, out)), "image 120 40"),
		"a picture is in its page, and among the handouts")
}

func TestWithNothingPlannedThePackHasTheFightOnTheTable(t *testing.T) {
	campaign := millOnTheTable(t)
	pages := words(t, engine.PrintJob{Layout: engine.TonightsPack}, unforecast(campaign))
	assert.Contains(t, pages[0], "Ambush at the mill (encounter) page 2")
	assert.Contains(t, pages[1], "Ford Robber 1")
	assert.Equal(t, pages, words(t, engine.PrintJob{Layout: engine.TonightsPack}, unforecast(campaign)),
		"the spare names stay the same")

	_, err := newPrinter(t).Lay(t.Context(), engine.PrintJob{
		Layout: engine.TonightsPack,
		From:   []engine.Material{campaign.MaterialOf(engine.NewLibrary("").Blocks()[0])},
	}, nil)
	assert.ErrorContains(t, err, "use a campaign")
}

// unforecast spares a test the playing of every fight.
func unforecast(campaign *engine.Campaign) engine.Material {
	return print.WithForecaster(campaign.Material(), nil)
}

func TestEachFightOfASampleTakesOnePageOfItsPack(t *testing.T) {
	tables := map[string]string{"balance": "Overheard in a corridor", "tactical": "A bronze spear"}
	for id, table := range tables {
		campaign, err := engine.SampleForWindow(engine.System{ID: id}, engine.Options{})
		require.NoError(t, err)
		pages := words(t, engine.PrintJob{Layout: engine.TonightsPack, Paper: engine.Letter}, unforecast(campaign))
		first := pageWith(pages, "LINE-UP")
		for _, page := range pages[first : first+3] {
			assert.Regexp(t, "LINE-UP.*NOTES", page, id)
		}
		assert.NotContains(t, pages[first+3], "continued", id)
		assert.Contains(t, strings.Join(pages[:first], " "), table, id)
	}
}

func TestAnEncounterThatIsStillOnTheTableKeepsItsNotesAndFollowsItsPage(t *testing.T) {
	campaign := millOnTheTable(t)
	keep, err := campaign.GM().KeepTableOffer().Form.Submit([]string{"Ambush at the mill"})
	require.NoError(t, err)
	do(t, campaign, keep)
	do(t, campaign, campaign.GM().Encounters()[0].Describe("Ambush at the mill", "The miller hides."))
	play(t, campaign, "page Ambush at the mill\ntonight ambush at the mill")
	pages := words(t, engine.PrintJob{Layout: engine.TonightsPack}, unforecast(campaign))
	assert.Contains(t, pages[0], "Ambush at the mill page 1 Ambush at the mill (encounter) page 2")
	assert.Contains(t, strings.Join(pages, " "), "The miller hides.")
}

func TestTheWholeMillIsOnOnePageWithItsMapAndEachZoneHasARow(t *testing.T) {
	campaign := millOnTheTable(t)
	play(t, campaign, "link yard to bridge\nlink bridge to far bank at area distance\nfeature bridge is Slick -1")
	pages := words(t, engine.PrintJob{Layout: engine.EncounterSheet, Paper: engine.Letter}, unforecast(campaign))
	assert.Regexp(t, "Isolde Marsh party HP 18.*Bog Witch foes HP 12.*MAP", pages[0])
	assert.Regexp(t, `Bridge · Slick -1 Captain Sedge Yard \(room · d6\), Far bank \(area · 2d6\)`,
		strings.Join(pages, " "))
}
