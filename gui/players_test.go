package gui

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/board"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/players"
	"gmscreen/gui/internal/sketch"
)

func (g *gm) playersSee(texts ...string) {
	g.t.Helper()
	for _, text := range texts {
		assert.Contains(g.t, textIn(g.players.Content()), text)
	}
}

// requireLegible holds every text on the player screen to the least size, and to the screen. The names on the map are
// exempt, and so are initials, which stand beside their names.
func (g *gm) requireLegible(size fyne.Size) {
	g.t.Helper()
	g.players.Resize(size)
	exempt := map[string]bool{}
	stage := g.campaign.Stage()
	for _, card := range stage.Cards {
		exempt[card.Initials] = true
	}
	onMap := map[fyne.CanvasObject]bool{}
	walk(g.players.Content(), fyne.Position{}, func(o fyne.CanvasObject, b sketch.Box) {
		if m, isMap := o.(*board.Map); isMap {
			walk(m, fyne.Position{}, func(o fyne.CanvasObject, _ sketch.Box) { onMap[o] = true })
		}
		text, isText := o.(*canvas.Text)
		if !isText || onMap[o] || exempt[text.Text] {
			return
		}
		least := float32(int(22 * size.Height / players.Height))
		require.GreaterOrEqual(g.t, text.TextSize, least, "%q, under %q", text.Text, stage.Line)
		inside := b.X >= 0 && b.Y >= 0 && b.X+b.W <= size.Width+1 && b.Y+b.H <= size.Height+1
		require.True(g.t, inside, "%q is at %v, under %q", text.Text, b, stage.Line)
	})
}

func TestThePlayerScreenCanBeReadFromAcrossARoomAtEveryStep(t *testing.T) {
	for _, system := range []string{"", "balance", "tactical", "kombat", "abstract", "freeform"} {
		g := sit(t, system)
		g.openPlayers()
		for step := 0; step < 30 && g.view.Phase != view.Over; step++ {
			g.requireLegible(fyne.NewSize(1366, 768))
			offer := *g.view.Tray.Primary
			for offer.More != nil {
				offer = offer.More()[0]
			}
			if offer.Command == nil {
				break
			}
			must(g.campaign.Do(offer.Command))
			g.view = g.campaign.GM().Table()
			g.updatePlayers()
		}
		g.enter("/end")
		g.requireLegible(fyne.NewSize(3840, 2160))
	}
}

func TestAMomentIsCalledOutAndUndoTakesItBack(t *testing.T) {
	g := sit(t, "kombat", "start", "attack korrow")
	g.openPlayers()
	g.playersSee("d100", "Iyra Stormheel rolls d100.")
	waiting := textIn(g.players.Content())
	g.enter("/dice 100")
	g.playersSee("100", "CRITICAL SUCCESS", "–35")
	g.chord("Ctrl+Z")
	assert.Equal(t, waiting, textIn(g.players.Content()))
}

func TestTheGMSeesWhatPlayersSeeOnEveryScreen(t *testing.T) {
	g := sit(t, "kombat", "start", "attack korrow", "dice 100")
	g.click("Players", "Open the player screen")
	assert.Equal(t, textIn(g.players.Content()), textIn(g.players.copy))
	g.click("What players see", "Show the log")
	g.playersSee("Iyra Stormheel rolls 100", "Meter:")

	g.chord("Ctrl+2")
	thumbnail, _ := g.find("Players")
	assert.True(t, sketch.BoxOf(g.players.thumbnail).Holds(middle(sketch.BoxOf(thumbnail))))
	g.click("Players", "Motion")
	assert.True(t, g.workspace.Window.PlayersStill)
}

func TestATextIsPutUpAndOneKeyTakesItDown(t *testing.T) {
	g := sit(t, "balance", started...)
	g.click("Players", "Open the player screen")
	g.enter("/screen show Turn back, or pay the toll.")
	assert.Equal(t, "Turn back, or pay the toll.", textIn(g.players.Content()))
	g.press(fyne.KeyF4)
	g.playersSee("Kaede's turn")
	g.chord("Ctrl+Z")
	g.click("Take it down")
	g.playersSee("Kaede's turn")

	must(g.campaign.Run("screen show " + strings.Repeat("The mill wheel turns. ", 54)))
	g.update()
	g.requireLegible(fyne.NewSize(1366, 768))
	assert.Equal(t, 54, strings.Count(textIn(g.players.Content()), "turns."))
}

func TestAPictureDroppedOnThePlayersMenuIsShown(t *testing.T) {
	g := sit(t, "tactical")
	path := filepath.Join(t.TempDir(), "mill.png")
	file := must(os.Create(path))
	require.NoError(t, png.Encode(file, image.NewGray(image.Rect(0, 0, 40, 30))))
	require.NoError(t, file.Close())

	g.dropped(g.at("Players"), []fyne.URI{storage.NewFileURI(g.campaign.Path())})
	g.sees("Players can be shown one picture")

	g.dropped(g.at("Players"), []fyne.URI{storage.NewFileURI(path)})
	for start := time.Now(); g.campaign.UndoName() == "" && time.Since(start) < patience; {
		time.Sleep(5 * time.Millisecond)
		g.catchUp()
	}
	assert.Equal(t, image.Pt(40, 30), g.campaign.Stage().Showing.Picture.Image().Bounds().Size())
	assert.Nil(t, g.view.Panels[0].(view.Board).Backdrop, "it is not for the map")
}

func TestAZoneIsMadeDarkFromItsMenu(t *testing.T) {
	g := sit(t, "tactical", "zone add Cellar", "reveal sedge", "place sedge in cellar")
	g.openPlayers()
	g.playersSee("Sedge")
	g.click("Zone Cellar", "Dark until it is entered")
	assert.NotContains(t, textIn(g.players.Content()), "Sedge")
}

func TestOnlyPublicClocksAreOnThePlayerScreen(t *testing.T) {
	for _, system := range []string{"tactical", "kombat"} {
		g := sit(t, system, "new clock The mill burns public", "new clock The witch wakes secret")
		g.openPlayers()
		for _, line := range []string{"start", "end", "new fight"} {
			g.playersSee("The mill burns")
			assert.NotContains(t, textIn(g.players.Content()), "wakes")
			g.enter("/" + line)
		}
		g.playersSee("The mill burns")
	}
}

func TestTheScaleRunsAsTheGMsDoesAndItsLabelsStandApart(t *testing.T) {
	g := sit(t, "kombat", "start", "attack korrow")
	g.openPlayers()
	g.players.Resize(fyne.NewSize(players.Width, players.Height))
	var labels []string
	left := float32(players.Width)
	walk(g.players.Content(), fyne.Position{}, func(o fyne.CanvasObject, b sketch.Box) {
		if text, ok := o.(*canvas.Text); ok && (strings.Contains(text.Text, "–") || text.Text == "1") {
			assert.Less(t, b.X+b.W+12, left, text.Text)
			labels, left = append(labels, text.Text), b.X
		}
	})
	assert.Subset(t, labels, []string{"2–10", "11–30", "31–60", "61–90"})
}

func TestTheThumbnailHasABarForEachLineOfAText(t *testing.T) {
	bars := func(text string) (count int) {
		g := sit(t, "balance", "screen show "+text)
		g.openPlayers()
		g.chord("Ctrl+2")
		walk(g.players.thumbnail, fyne.Position{}, func(o fyne.CanvasObject, _ sketch.Box) {
			if bar, ok := o.(*canvas.Rectangle); ok && bar.FillColor == look.Text {
				count++
			}
		})
		return count
	}
	assert.Equal(t, 1, bars("Turn back."))
	assert.Equal(t, 2, bars("Turn back, or pay the toll that the miller asks of all."))
}

func TestTheLogKeepsRoomBetweenASceneAndThePlayersCopy(t *testing.T) {
	longText := slices.Repeat([]string{"write The ropes fray. in bridge"}, 20)
	g := sit(t, "kombat", append([]string{"page Bridge", "pin bridge"}, longText...)...)
	g.openPlayers()
	for _, size := range screenSizes {
		g.Resize(size)
		require.True(t, g.scene.HasSomething())
		assert.Greater(t, g.table.log.Size().Height, float32(230), size)
		assert.Greater(t, g.scene.Size().Height, float32(230), size)
		stage := g.players.copy.stage.Size()
		assert.InDelta(t, 16.0/9, stage.Width/stage.Height, 0.1, "the copy has the shape of the screen")
	}
}

func TestThePlayersCopyGivesWayToAPotASceneAndTheLog(t *testing.T) {
	g := sit(t, "", "page Bridge", "write The ropes fray. in bridge")
	g.openPlayers()
	g.Resize(fyne.NewSize(1280, 720))
	g.find("What players see")
	g.enter("/pin bridge")
	assert.Greater(t, g.table.log.Size().Height, float32(160))
	thumbnail, _ := g.find("Players")
	assert.True(t, sketch.BoxOf(g.players.thumbnail).Holds(middle(sketch.BoxOf(thumbnail))))
}
