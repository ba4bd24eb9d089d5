package gui

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/gui/internal/sketch"
)

func homeFile(t *testing.T, name, text string) string {
	path := filepath.Join(os.Getenv("HOME"), name)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestAFolderIsBrowsedForByMouseAndByKeys(t *testing.T) {
	g := sit(t, "balance")
	old := homeFile(t, "Documents/Games/Spare.yaml", "mine")
	games := filepath.Dir(old)

	g.chord("Ctrl+S")
	g.write("Spare")
	g.click("Documents", "Games", "Games")
	g.sees("It will be called Spare 2.yaml")
	g.click("Save")
	text, err := os.ReadFile(old)
	require.NoError(t, err)
	assert.Equal(t, "mine", string(text), "no file is replaced")

	g.chord("Ctrl+S")
	g.press(fyne.KeyTab)
	g.write("~/Documents/Games")
	g.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	g.enter("Old ones")
	g.enter("Kept")
	assert.FileExists(t, filepath.Join(games, "Old ones", "Kept.yaml"))

	g.chord("Ctrl+O")
	g.press(fyne.KeyTab, fyne.KeyTab, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn) // among the places
	g.enter("gam")
	g.enter("nothing")
	g.sees("Nothing here is called nothing")
	g.popovers.Refocus() // which selects what was typed
	g.enter("spare 2")
	assert.Equal(t, filepath.Join(games, "Spare 2.yaml"), g.campaign.Path())

	g.chord("Ctrl+O")
	g.enter(`"` + filepath.Join(games, "Old ones", "Kept.yaml") + `"`)
	assert.Equal(t, "Kept.yaml", filepath.Base(g.campaign.Path()))

	g.click("Campaign", "Change that folder…", "Documents", "Use this folder")
	assert.Equal(t, filepath.Dir(games), g.workspace.Folder)
}

func TestAFolderOfCampaignsThatIsNotMadeYetIsEmpty(t *testing.T) {
	g := sit(t, "balance")
	g.workspace.Folder = filepath.Join(t.TempDir(), "GM Screen")
	g.chord("Ctrl+O")
	g.click("Campaigns")
	g.sees("There is no file of this kind here.")
}

func TestThePictureThatIsPointedAtIsShown(t *testing.T) {
	g := sit(t, "balance")
	var tower bytes.Buffer
	require.NoError(t, png.Encode(&tower, image.NewGray(image.Rect(0, 0, 300, 960))))
	homeFile(t, "tower.png", tower.String())
	homeFile(t, "wrong.png", "no picture")
	shown := func() (size image.Point) {
		walk(g.popovers, fyne.Position{}, func(o fyne.CanvasObject, _ sketch.Box) {
			if picture, ok := o.(*canvas.Image); ok && picture.Resource == nil && picture.Image != nil {
				size = picture.Image.Bounds().Size()
			}
		})
		return size
	}

	g.click("Players", "Show a picture…", "tower.png")
	g.waitUntil("the picture", func() bool { return shown() == image.Pt(150, 480) })
	g.press(fyne.KeyDown)
	assert.Zero(t, shown(), "no picture stands for another file")
	g.await("This picture cannot be read.")
}
