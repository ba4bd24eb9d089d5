package gui

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// dunstanFirst starts the sample of Any game on his turn.
var dunstanFirst = []string{
	"initiative dunstan 40", "initiative pell 3", "initiative ansa 2", "initiative teodric 1", "start",
}

func TestANewCampaignOfAnyGameHasItsFirstDamageWithin25Inputs(t *testing.T) {
	g := firstLaunch(t)
	g.click("New campaign: Any game", "d20 and hit points")
	g.answer("Tuesdays")
	g.click("Table")
	g.sees("Thorin 45")
	for _, line := range []string{"Thorin 45", "Wilhelmina 31", "Brother Osk 38", "Yara 24", "5 goblin 7"} {
		g.write("a")
		g.answer(line)
	}
	g.click("Roll initiative")
	for _, total := range []string{"23", "9", "14", "4"} {
		g.answer(total)
	}
	g.sees("Thorin's turn")
	g.click("Hurt Goblin 2")
	g.answer("5")

	assert.LessOrEqual(t, g.inputs, 25)
	assert.Regexp(t, `(?s)Thorin has initiative 23.*Yara has initiative 4.*Goblin 2 is hurt by 5`, g.saved())
	assert.Contains(t, g.saved(), "Yara (party)")
	assert.Contains(t, g.saved(), "HP 2/7")
}

func TestALineThatMakesNoSenseStaysToBeMended(t *testing.T) {
	g := sit(t, "freeform")
	g.write("a")
	g.enter("Thorin 45 17")
	g.sees("Write it as in Thorin 45 AC 17")
	g.enter(" AC")
	assert.Contains(t, g.saved(), "Thorin joins the table.")
}

func TestAPlayerOfAnyGameCanCallOutTheirTotal(t *testing.T) {
	g := sit(t, "freeform", append(slices.Clone(dunstanFirst), "attack sexton")...)
	g.click("Type the total…")
	g.enter("14")
	assert.Contains(t, g.saved(), "Dunstan Tallow misses", "14 on the die would have hit")
}

func TestATrackAValueAndARollAreAddedOnACardInMidFight(t *testing.T) {
	g := sit(t, "freeform", append(slices.Clone(dunstanFirst), "add Wyvern 59")...)
	for label, fields := range map[string][]string{
		"Add a track…": {"stings", "2"},
		"Add a value…": {"ac", "13"},
		"Add a roll…":  {"tail", "d20+7", "ac", "2d6+4"},
	} {
		g.click("Menu of Wyvern", label)
		for _, text := range fields {
			g.write(text)
			g.press(fyne.KeyTab)
		}
		g.press(fyne.KeyReturn)
	}
	assert.Contains(t, g.saved(), "Stings 2/2")
	assert.Contains(t, g.saved(), "Tail d20+7 against AC, damage 2d6+4")
	g.sees("Maul · AC 13")
}

func TestFoesAreTypedIntoAnEncounterToo(t *testing.T) {
	g := atTheCrossing(t, "freeform")
	g.click("+ Add someone…")
	g.enter("2 wolves 11 AC 13 bite +4 2d4+2")
	assert.Subset(t, g.lineUp(), []string{"Wolf 1", "Wolf 2"})
	assert.NotContains(t, g.saved(), "Wolf 1 (foes)", "the table is left alone")
}

func TestATargetThatHasNoRoomIsInAMenu(t *testing.T) {
	g := sit(t, "freeform", append(slices.Clone(dunstanFirst), "add 40 rat 1", "add Zombie 22")...)
	g.Resize(fyne.NewSize(1280, 720))
	more := regexp.MustCompile(`\d+ more…`).FindString(textIn(g.table.tray))
	require.NotEmpty(t, more)
	g.click(more)
	g.enter("zombie")
	assert.Contains(t, g.saved(), "Dunstan Tallow attacks Zombie.")
}

func TestAnAttackOfAnyGameByKeys(t *testing.T) {
	g := sit(t, "freeform", dunstanFirst...)
	g.write("k")
	g.enter("gnawer 2")
	g.sees("75%")
	g.enter("6")
	g.enter("1 2")
	assert.Contains(t, g.saved(), "Dunstan Tallow deals 7 damage to Crypt Gnawer 2")
	g.press(fyne.KeyReturn)
	assert.Contains(t, g.saved(), "Crypt Gnawer 2 is down.")
}

func TestAdvantageIsChosenByKeysWhileTheDiceAreWaitedFor(t *testing.T) {
	g := sit(t, "freeform", append(slices.Clone(dunstanFirst), "real dice party", "attack sexton")...)
	g.write("g")
	g.press(fyne.KeyReturn)
	g.enter("3 20")
	assert.Contains(t, g.saved(), "Dunstan Tallow rolls a natural 20.")
}

func TestThoseWhoSaveAgainstAnAreaSpellTakeHalf(t *testing.T) {
	g := sit(t, "freeform", append(slices.Clone(dunstanFirst), "add 3 wolf 11")...)
	g.click("Select Wolf × 3")
	g.click("3 selected: act…", "Hurt, some by half…")
	g.answer("12")
	g.click("Wolf 2: Half")
	g.press(fyne.KeyReturn)
	assert.Regexp(t, `(?s)Wolf 1 is hurt by 12.*Wolf 2 is hurt by 6.*Wolf 3 is hurt by 12`, g.saved())
	g.sees("Take both out")
}

func TestANewAttackGoesAgainstArmour(t *testing.T) {
	g := sit(t, "freeform", dunstanFirst...)
	g.click("Menu of Dunstan Tallow", "Add a roll…")
	for _, text := range []string{"kick", "d20+4", "", "d4"} {
		g.write(text)
		g.press(fyne.KeyTab)
	}
	g.press(fyne.KeyReturn)
	assert.Contains(t, g.saved(), "Kick d20+4 against AC, damage d4")
}

func TestAnOpenCardSaysItsArmourOnce(t *testing.T) {
	g := sit(t, "freeform", append(slices.Clone(dunstanFirst), "add Wyvern 59 AC 23 as foe")...)
	g.clickAt(g.nameOn("Wyvern"))
	card, _ := g.cardOf("Wyvern")
	assert.Contains(t, textIn(card), "HP 59/59")
	assert.Equal(t, 1, strings.Count(textIn(card), "AC 23"))
}

func TestTheEmptyPageOfEncountersOffersTheFirst(t *testing.T) {
	g := prepare(t, "freeform")
	g.click("Encounters", "Prepare an encounter")
	g.answer("Reed gate")
	g.sees("Reed gate", "Start the encounter")
}

func TestAnImportOfSeveralSystemsSaysWhatWentWhere(t *testing.T) {
	g, path := prepare(t, "freeform"), filepath.Join(t.TempDir(), "marsh.yaml")
	const blocks = "- {name: Eel, system: tactical, hp: 8}\n- {name: Hound, system: freeform, tracks: {HP: 9}}\n"
	require.NoError(t, os.WriteFile(path, []byte(blocks), 0o600))
	g.dropFile(path)
	g.click("Import 2 stat blocks")
	g.sees("1 for Any game, 1 for Tactical")
}
