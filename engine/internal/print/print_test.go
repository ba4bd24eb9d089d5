package print_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"gmscreen/engine"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/statblock"
	"gmscreen/engine/view"
)

func newPrinter(t testing.TB) *engine.Printer {
	printer, err := engine.NewPrinter(goregular.TTF, gobold.TTF)
	require.NoError(t, err)
	return printer
}

// laid lays out a job, and checks that nothing lies where a printer would lose it.
func laid(t testing.TB, job engine.PrintJob, from ...engine.Material) *engine.Printout {
	t.Helper()
	job.From = from
	out, err := newPrinter(t).Lay(t.Context(), job, nil)
	require.NoError(t, err)
	const edge = 16
	width, _ := out.Size()
	for n := range out.Pages() {
		picture := out.Picture(n, int(width))
		w, h := picture.Bounds().Dx(), picture.Bounds().Dy()
		sides := []image.Rectangle{
			image.Rect(0, 0, w, edge), image.Rect(0, h-edge, w, h),
			image.Rect(0, 0, edge, h), image.Rect(w-edge, 0, w, h),
		}
		for _, side := range sides {
			require.EqualValues(t, 0xff, darkest(picture, side), "page %d has ink in %v", n+1, side)
		}
	}
	return out
}

func savedPDF(t testing.TB, out *engine.Printout) string {
	path := filepath.Join(t.TempDir(), "out.pdf")
	require.NoError(t, out.Save(t.Context(), path, nil))
	return path
}

// poppler runs one of its tools, which must find nothing wrong, and returns its words a space apart.
func poppler(t testing.TB, tool string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(tool, " is missing: make test installs it")
	}
	var complaints strings.Builder
	cmd := exec.Command(tool, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	require.NoError(t, err)
	require.Empty(t, complaints.String())
	return strings.Join(strings.Fields(string(out)), " ")
}

func readBack(t testing.TB, out *engine.Printout) string {
	t.Helper()
	return poppler(t, "pdftotext", "-raw", savedPDF(t, out), "-")
}

func materialIn(t testing.TB, path string) engine.Material {
	material, problems := engine.ReadMaterial(path)
	require.False(t, slices.ContainsFunc(problems, func(p engine.Problem) bool { return !p.Warning }), problems)
	return material
}

func fullBlock(system engine.System) string { return "testdata/blocks/" + system.ID + ".yaml" }

func sampleToPrint(t testing.TB, system engine.System, commands ...string) *engine.Campaign {
	campaign, err := engine.Sample(system, engine.Options{})
	require.NoError(t, err)
	for _, line := range commands {
		_, err := campaign.Run(line)
		require.NoError(t, err, line)
	}
	return campaign
}

func labelled(offers []view.Offer, words string) view.Offer {
	return offers[slices.IndexFunc(offers, func(o view.Offer) bool { return strings.Contains(o.Label, words) })]
}

// changed is a shipped stat block with a change.
func changed(change func(c *game.Character)) engine.Material {
	block := game.Copy(statblock.Character(engine.NewLibrary("").Blocks()[0]))
	change(block)
	return engine.New("", engine.Systems()[0], engine.Options{}).MaterialOf(statblock.Of(block))
}

func TestEveryFieldOfAStatBlockIsPrinted(t *testing.T) {
	for _, system := range engine.Systems() {
		source, err := os.ReadFile(fullBlock(system))
		require.NoError(t, err)
		want := []string{
			"Odile Marrow", system.Name, "ferrywoman, outlaw", "smugglers", "7 AP", "13 XP", "Cracked rib",
			"The last lantern", "Lucky Break", "the foe slips", "Zażółć gęślą jaźń. Καλημέρα κόσμε. Привет, мир.",
			"Secretly the heir.", "The drowned mill", "Page 1 of 1",
		}
		for _, line := range regexp.MustCompile(`# prints: (.*)`).FindAllStringSubmatch(string(source), -1) {
			want = append(want, strings.Split(line[1], " | ")...)
		}
		for _, layout := range []engine.Layout{engine.Sheets, engine.Cards} {
			t.Run(system.ID+" "+string(layout), func(t *testing.T) {
				out := laid(t, engine.PrintJob{Layout: layout}, materialIn(t, fullBlock(system)))
				text := readBack(t, out)
				for _, field := range want {
					assert.Contains(t, text, field)
				}
				assert.Empty(t, out.Warning())

				text = readBack(t,
					laid(t, engine.PrintJob{Layout: layout, Players: true}, materialIn(t, fullBlock(system))))
				assert.Contains(t, text, "The last lantern")
				assert.NotRegexp(t, "Secretly|GM NOTES|drowned mill|Old Bram|outlaw|Runs from dogs", text)
			})
		}
	}
}

func TestASystemWithNoDesignForPaperPrintsItsSheet(t *testing.T) {
	campaign := sampleToPrint(t, engine.Systems()[0])
	block := *statblock.Character(campaign.GM().Cast()[1].Block)
	block.Stats = struct{ game.Stats }{block.Stats}
	assert.Contains(t,
		readBack(t, laid(t, engine.PrintJob{Layout: engine.Sheets}, campaign.MaterialOf(statblock.Of(&block)))),
		"Petal Storm Magic 5")
}

func TestBorrowedAidsGetTheirTracksAndRules(t *testing.T) {
	for _, system := range engine.Systems() {
		campaign := sampleToPrint(t, system)
		for _, offer := range campaign.GM().FightOffers() {
			if strings.HasPrefix(offer.Label, "Play with") && !offer.Tick {
				_, err := campaign.Do(offer.Command)
				require.NoError(t, err)
			}
		}
		text := readBack(t, laid(t, engine.PrintJob{Layout: engine.EncounterSheet}, unforecast(campaign)))
		assert.Equal(t, len(campaign.GM().Table().Cards), strings.Count(text, "Meter Enhanced Breaker X-Ray"),
			system.ID)
		assert.Contains(t, text, "FOCUS POT", system.ID)
		rules := laid(t, engine.PrintJob{Layout: engine.RulesReference, Paper: engine.Letter}, unforecast(campaign))
		assert.Equal(t, 1, rules.Pages(), system.ID)
		assert.Contains(t, readBack(t, rules), "Building meter", system.ID)
	}
}

func TestLongTextAndListsFlowOn(t *testing.T) {
	var words []string
	material := changed(func(c *game.Character) {
		for i := range 3000 {
			words = append(words, fmt.Sprintf("w%d.", i))
		}
		c.Name, c.Notes, c.Description = strings.Repeat("Ж", 200), strings.Join(words, " "), strings.Repeat("ø", 5000)
		for i := range 150 {
			words = append(words, fmt.Sprintf("f%d.", i))
			c.Focuses = append(c.Focuses, game.Focus{Name: words[len(words)-1], Level: 99})
		}
	})
	for _, layout := range []engine.Layout{engine.Sheets, engine.Cards} {
		text := readBack(t, laid(t, engine.PrintJob{Layout: layout, Paper: engine.Letter}, material))
		missing := map[string]bool{}
		for _, word := range words {
			missing[word] = true
		}
		for word := range strings.FieldsSeq(text) {
			delete(missing, word)
		}
		assert.Empty(t, missing, layout)
		assert.Equal(t, 5000, strings.Count(text, "ø"), layout)
		assert.Contains(t, strings.ReplaceAll(text, " ", ""), strings.Repeat("Ж", 200), layout)
		assert.Contains(t, text, "continued", layout)
	}
}

func TestTextThatLooksLikePDFStaysText(t *testing.T) {
	const hostile = `) Tj ET \ endstream %%EOF <FEFF> %s`
	out := laid(t, engine.PrintJob{Layout: engine.Sheets},
		changed(func(c *game.Character) { c.Name, c.Notes = hostile, "a\tb\x00c\u200d e\u0301" }))
	assert.Contains(t, readBack(t, out), hostile)
	assert.Contains(t, readBack(t, out), "a b c é")
	assert.Contains(t, poppler(t, "pdfinfo", savedPDF(t, out)), "Title: "+hostile)
}

func TestPagesHaveTheirSizeAndTheirFonts(t *testing.T) {
	sizes := map[engine.Paper]string{engine.A4: "595.28 x 841.89 pts (A4)", engine.Letter: "612 x 792 pts (letter)"}
	for paper, size := range sizes {
		path := savedPDF(t,
			laid(t, engine.PrintJob{Layout: engine.Sheets, Paper: paper}, changed(func(*game.Character) {})))
		assert.Contains(t, poppler(t, "pdfinfo", path), size)
		assert.Equal(t, 2, strings.Count(poppler(t, "pdffonts", path), "Identity-H yes"), "both fonts are embedded")
	}
}

func TestThePreviewLooksLikeThePDF(t *testing.T) {
	out := laid(t, engine.PrintJob{Layout: engine.Cards, Paper: engine.Letter},
		sampleToPrint(t, engine.Systems()[0]).Material())
	path := savedPDF(t, out)
	poppler(t, "pdftoppm", "-r", "144", "-png", "-singlefile", path, path)
	file, err := os.ReadFile(path + ".png")
	require.NoError(t, err)
	printed, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	shown := out.Picture(0, printed.Bounds().Dx())
	require.Equal(t, printed.Bounds(), shown.Bounds())
	for _, pair := range [][2]image.Image{{printed, shown}, {shown, printed}} {
		inked, alone := 0, 0
		for y := range printed.Bounds().Dy() {
			for x := range printed.Bounds().Dx() {
				if darkest(pair[0], image.Rect(x, y, x+1, y+1)) > 0x80 {
					continue
				}
				inked++
				if darkest(pair[1], image.Rect(x-2, y-2, x+3, y+3)) > 0xd0 {
					alone++
				}
			}
		}
		assert.Greater(t, inked, 10000)
		assert.Zero(t, alone, "ink with none near it in the other")
	}
}

func darkest(picture image.Image, area image.Rectangle) uint8 {
	pixels, least := picture.(*image.RGBA), 0xff
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := pixels.RGBAAt(x, y)
			least = min(least, (299*int(c.R)+587*int(c.G)+114*int(c.B)+500)/1000) // its shade of grey
		}
	}
	return uint8(least)
}

func TestAPreparedFightPrintsWithItsNotes(t *testing.T) {
	empty := engine.New("Winter", engine.Systems()[0], engine.Options{}).Material()
	sample := sampleToPrint(t, engine.Systems()[0])
	keep, err := sample.GM().KeepTableOffer().Form.Submit([]string{"The bridge"})
	require.NoError(t, err)
	_, err = sample.Do(keep)
	require.NoError(t, err)
	_, err = sample.Do(sample.GM().Encounters()[0].Describe("The bridge", "The floor gives way."))
	require.NoError(t, err)
	staged := empty.Staged(sample.GM().Encounters()[0])
	assert.Regexp(t, "Winter.*Marshal Vey.*The floor gives way",
		readBack(t, laid(t, engine.PrintJob{Layout: engine.EncounterSheet}, staged)))
	assert.NotContains(t, readBack(t, laid(t, engine.PrintJob{Layout: engine.EncounterSheet, Players: true}, staged)),
		"floor")
}

func TestAnEncounterKeepsItsNotesOnPaperOnceItIsStarted(t *testing.T) {
	campaign := sampleToPrint(t, engine.Systems()[0])
	keep, err := campaign.GM().KeepTableOffer().Form.Submit([]string{"The bridge"})
	require.NoError(t, err)
	_, err = campaign.Do(keep)
	require.NoError(t, err)
	_, err = campaign.Do(campaign.GM().Encounters()[0].Describe("The bridge", "The floor gives way."))
	require.NoError(t, err)
	_, err = campaign.Run("force encounter bridge")
	require.NoError(t, err)
	assert.Contains(t, readBack(t, laid(t, engine.PrintJob{Layout: engine.EncounterSheet}, unforecast(campaign))),
		"The floor gives way.")
}

func TestAPortraitIsPrintedAndPreviewed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "face.png")
	var black bytes.Buffer
	require.NoError(t, png.Encode(&black, image.NewGray(image.Rect(0, 0, 8, 8))))
	require.NoError(t, os.WriteFile(path, black.Bytes(), 0o600))
	portrait, err := engine.ReadPortrait(path)
	require.NoError(t, err)
	for layout, at := range map[engine.Layout]image.Point{engine.Sheets: {530, 60}, engine.Cards: {270, 55}} {
		out := laid(t, engine.PrintJob{Layout: layout}, changed(func(c *game.Character) { c.Portrait = portrait }))
		assert.Regexp(t, "image +160 +160", poppler(t, "pdfimages", "-list", savedPDF(t, out)), layout)
		assert.Less(t, darkest(out.Picture(0, 595), image.Rect(at.X, at.Y, at.X+1, at.Y+1)), uint8(0x10), layout)
	}
}

func TestReinforcementsArePrintedForTheGMAlone(t *testing.T) {
	campaign := sampleToPrint(t, engine.Systems()[0], "add sky pirate")
	keep, err := campaign.GM().KeepTableOffer().Form.Submit([]string{"The bridge"})
	require.NoError(t, err)
	_, err = campaign.Do(keep)
	require.NoError(t, err)
	parts, _ := campaign.GM().Encounters()[0].Stage()
	_, err = campaign.Do(labelled(parts[len(parts)-1].Menu.More(), "Hold back").Command)
	require.NoError(t, err)
	_, err = campaign.Run("encounter bridge")
	require.NoError(t, err)
	for _, layout := range []engine.Layout{engine.EncounterSheet, engine.Cards} {
		assert.Regexp(t, "Sky Pirate.* held back",
			readBack(t, laid(t, engine.PrintJob{Layout: layout}, unforecast(campaign))), layout)
		assert.NotContains(t, readBack(t, laid(t, engine.PrintJob{Layout: layout, Players: true}, campaign.Material())),
			"Pirate", layout)
	}
}

func TestFourCardsShareAPage(t *testing.T) {
	blocks := engine.NewLibrary("").Blocks()
	out := laid(t, engine.PrintJob{Layout: engine.Cards, Paper: engine.Letter},
		engine.New("", engine.Systems()[0], engine.Options{}).MaterialOf(blocks...))
	assert.Equal(t, (len(blocks)+3)/4, out.Pages())
}

func TestReferenceAndBlankSheetTakeOnePage(t *testing.T) {
	for _, system := range engine.Systems() {
		for _, paper := range []engine.Paper{engine.A4, engine.Letter} {
			blank := laid(t, engine.PrintJob{Layout: engine.BlankSheet, Paper: paper, System: system})
			assert.Equal(t, 1, blank.Pages(), system.ID)
			assert.Contains(t, readBack(t, blank), system.Name)

			campaign := sampleToPrint(t, system)
			rules := laid(t, engine.PrintJob{Layout: engine.RulesReference, Paper: paper}, campaign.Material())
			assert.Equal(t, 1, rules.Pages(), system.ID)
			text := readBack(t, rules)
			assert.Contains(t, text, "Odds o", system.ID)
			for _, topic := range campaign.Reference()[slices.Index(engine.Systems(), system)].Topics {
				assert.Contains(t, text, strings.Join(strings.Fields(topic.Title+" "+topic.Text), " "))
			}
		}
	}
}

func TestReferenceHasTheCampaignsHouseRules(t *testing.T) {
	campaign := sampleToPrint(t, engine.Systems()[0])
	before := campaign.Material()
	offers := campaign.GM().FightOffers()
	_, err := campaign.Do(labelled(offers, "one Focus at a time").Command)
	require.NoError(t, err)
	const rule = "destroys only the Focus that it names"
	assert.NotContains(t, readBack(t, laid(t, engine.PrintJob{Layout: engine.RulesReference}, before)), rule)
	assert.Contains(t, readBack(t, laid(t, engine.PrintJob{Layout: engine.RulesReference}, campaign.Material())), rule)
}

func TestPlayersGetNoNoteAndNobodyHidden(t *testing.T) {
	library := engine.NewLibrary("testdata/blocks")
	for _, system := range engine.Systems() {
		campaign := sampleToPrint(t, system, "note the bridge is rigged")
		campaign.UseLibrary(library)
		_, err := campaign.Run("add odile marrow hidden")
		require.NoError(t, err)
		layouts := []engine.Layout{
			engine.Sheets, engine.Cards, engine.FocusCards, engine.EncounterSheet, engine.FightLog,
		}
		for _, layout := range layouts {
			job := engine.PrintJob{Layout: layout, From: []engine.Material{unforecast(campaign)}}
			assert.Contains(t, readBack(t, laid(t, job, job.From...)), "Odile Marrow", system.ID, layout)
			job.Players = true
			out, err := newPrinter(t).Lay(t.Context(), job, nil)
			if layout == engine.FocusCards && err != nil {
				assert.ErrorContains(t, err, "nobody in the party has a Focus")
				continue
			}
			require.NoError(t, err)
			text := readBack(t, out)
			assert.Contains(t, text, campaign.Players().Cards[0].Name, system.ID, layout)
			assert.NotRegexp(t, "Odile|Secretly|rigged|GM NOTES|smugglers|"+campaign.GM().Table().Fight, text,
				system.ID, layout)
		}
	}
}

func TestPlayersGetOnlyThePublicNameOfAFoe(t *testing.T) {
	campaign := sampleToPrint(t, engine.Systems()[0])
	offers := campaign.GM().CardOffers(campaign.GM().Table().Cards[1].ID)
	cmd, err := labelled(offers, "public name").Form.Submit([]string{"Masked officer"})
	require.NoError(t, err)
	_, err = campaign.Do(cmd)
	require.NoError(t, err)
	for _, layout := range []engine.Layout{engine.Sheets, engine.EncounterSheet} {
		text := readBack(t, laid(t, engine.PrintJob{Layout: layout, Players: true}, campaign.Material()))
		assert.Contains(t, text, "Masked officer")
		assert.NotRegexp(t, "Vey|signet|Cleave|perfect manners", text)
	}
}

func TestEncounterHasTracksForEachCopyAndTheirStatBlockOnce(t *testing.T) {
	campaign := sampleToPrint(t, engine.Systems()[0], "add 3 sky pirate", "hurt pirate 2 by 1", "note undone", "undo")
	text := readBack(t, laid(t, engine.PrintJob{Layout: engine.EncounterSheet}, unforecast(campaign)))
	for n := 1; n <= 3; n++ {
		assert.Regexp(t, fmt.Sprintf(`Sky Pirate %d foes Might \d Mind \d Magic \d`, n), text)
	}
	assert.Equal(t, 4, strings.Count(text, "Sky Pirate"))
	assert.Regexp(t, "The throne room.*Assassin foes · hidden.*FOCUS POT.*NOTES The prince is locked", text)
	assert.NotContains(t, text, "undone")

	text = readBack(t, laid(t, engine.PrintJob{Layout: engine.FightLog}, campaign.Material()))
	assert.Regexp(t, `Sky Pirate 2 is hurt by 1. Might \d to \d`, text)
	assert.NotContains(t, text, "undone")
}

func TestOtherScriptsUseAnInstalledFontOrAreNamed(t *testing.T) {
	const nowhere = '\U0010FFFD'
	out := laid(t, engine.PrintJob{Layout: engine.Sheets},
		changed(func(c *game.Character) { c.Notes = "before 龍 and " + string(nowhere) + " after" }))
	text := readBack(t, out)
	assert.Regexp(t, "before . and . after", text)
	assert.Contains(t, out.Warning(), "U+10FFFD")
	assert.NotEqual(t, strings.Contains(text, "龍"), strings.Contains(out.Warning(), "龍"),
		"it is either printed or named")
	if fonts, _ := exec.Command("fc-list", ":charset=9f8d:fontformat=TrueType").Output(); len(fonts) > 0 {
		assert.Contains(t, text, "龍", "an installed font has it")
	}
}

func TestAFailedOrCancelledWriteLeavesWhatWasThere(t *testing.T) {
	out := laid(t, engine.PrintJob{Layout: engine.Sheets}, sampleToPrint(t, engine.Systems()[0]).Material())
	dir := t.TempDir()
	// The longest name that a folder takes leaves no room for that of the temporary file.
	tight := filepath.Join(dir, strings.Repeat("x", 250)+".pdf")
	earlier, campaign := filepath.Join(dir, "out.pdf"), filepath.Join(dir, "campaign.yaml")
	files := map[string]string{earlier: "%PDF earlier", tight: "%PDF earlier", campaign: "gmscreen: 1"}
	for path, text := range files {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	for _, share := range []float64{0, 0.9} {
		ctx, cancel := context.WithCancel(t.Context())
		assert.ErrorIs(t, out.Save(ctx, earlier, func(done float64) {
			if done >= share {
				cancel()
			}
		}), context.Canceled)
		cancel()
	}
	assert.ErrorContains(t, out.Save(t.Context(), tight, nil), "the PDF could not be written (")
	assert.ErrorContains(t, out.Save(t.Context(), campaign, nil), "this is not a PDF")
	assert.ErrorContains(t, out.Save(t.Context(), dir, nil), "this is not a PDF")
	assert.ErrorContains(t, out.Save(t.Context(), filepath.Join(dir, "no", "out.pdf"), nil),
		"its folder does not exist")
	left, _ := os.ReadDir(dir)
	assert.Len(t, left, len(files))
	for path, text := range files {
		now, _ := os.ReadFile(path)
		assert.Equal(t, text, string(now))
	}
}

func TestLayingOutReportsProgressAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports []float64
	job := engine.PrintJob{
		Layout: engine.Sheets,
		From:   []engine.Material{sampleToPrint(t, engine.Systems()[0]).Material()},
	}
	_, err := newPrinter(t).Lay(ctx, job, func(done float64) {
		reports = append(reports, done)
		if len(reports) == 3 {
			cancel()
		}
	})
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, []float64{0, 0.2, 0.4}, reports)
}
