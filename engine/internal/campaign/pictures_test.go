package campaign

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/print"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

func pictureFile(t *testing.T, width, height int) string {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	require.NoError(t, encoder.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	path := filepath.Join(t.TempDir(), "map.png")
	require.NoError(t, os.WriteFile(path, data.Bytes(), 0o600))
	return path
}

// illustrated returns a campaign whose map has a picture, and which has no file yet.
func illustrated(t *testing.T) *Campaign {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	c, err := Sample(registry.System{ID: "tactical"}, Options{})
	require.NoError(t, err)
	t.Cleanup(func() { _ = c.Close() })
	layBackdrop(t, c, pictureFile(t, 300, 200))
	return c
}

func layBackdrop(t *testing.T, c *Campaign, path string) {
	name, err := c.AddPicture(t.Context(), path, nil)
	require.NoError(t, err)
	board, _ := boardOf(c.GM().Table())
	cmd, err := board.Tools.Picture.Form.Submit([]string{name})
	require.NoError(t, err)
	_, err = c.Do(cmd)
	require.NoError(t, err)
}

func backdropOf(shown view.Table) image.Image {
	board, _ := boardOf(shown)
	return board.Backdrop.Image()
}

func backdropIn(t *testing.T, path string) image.Image {
	c, err := Read(path, Options{})
	require.NoError(t, err)
	return backdropOf(c.GM().Table())
}

func picturesBeside(t *testing.T, campaign string) []string {
	paths, err := filepath.Glob(filepath.Join(filepath.Dir(campaign), "GM Screen pictures", "*"))
	require.NoError(t, err)
	return paths
}

func TestAPictureIsStoredOnceAndGoesWithEveryCopy(t *testing.T) {
	c := illustrated(t)
	first, second := filepath.Join(t.TempDir(), "a.yaml"), filepath.Join(t.TempDir(), "b.yaml")
	require.NoError(t, c.SaveAs(first))
	layBackdrop(t, c, pictureFile(t, 300, 200))
	assert.Len(t, picturesBeside(t, first), 1)
	assert.NotNil(t, backdropIn(t, first))
	assert.NotNil(t, backdropOf(c.Players()))

	copied := filepath.Join(t.TempDir(), "copy.yaml")
	require.NoError(t, c.SaveCopy(copied))
	assert.NotNil(t, backdropIn(t, copied))

	layBackdrop(t, c, pictureFile(t, 200, 300))
	require.NoError(t, c.SaveAs(second))
	require.NoError(t, os.RemoveAll(filepath.Dir(first)))
	require.NoError(t, c.Undo())
	require.NoError(t, c.Flush())
	assert.Equal(t, 300, backdropIn(t, second).Bounds().Dx(), "even one that only undo brings back")
}

func TestBackupsAndRecoveryFindThePictures(t *testing.T) {
	c, path := illustrated(t), filepath.Join(t.TempDir(), "a.yaml")
	require.NoError(t, c.SaveAs(path))
	require.NoError(t, c.Flush())
	backup := c.Backups()[0]
	assert.NotNil(t, backdropIn(t, backup.Path))
	layBackdrop(t, c, pictureFile(t, 200, 300))
	require.NoError(t, c.Restore(backup))
	assert.Equal(t, 300, backdropOf(c.GM().Table()).Bounds().Dx())
	require.NoError(t, c.Close())

	require.NoError(t, os.WriteFile(path, []byte("gmscreen: ["), 0o600))
	_, err := Open(path, Options{})
	var unreadable *Unreadable
	require.ErrorAs(t, err, &unreadable)
	recovered, err := unreadable.Recover(t.TempDir(), Options{})
	require.NoError(t, err)
	require.NoError(t, recovered.Close())
	assert.NotNil(t, backdropOf(recovered.GM().Table()))
}

func TestAMissingOrDamagedPictureIsOnlyLeftOut(t *testing.T) {
	c, path := illustrated(t), filepath.Join(t.TempDir(), "a.yaml")
	require.NoError(t, c.SaveCopy(path))
	stored := picturesBeside(t, path)[0]
	require.NoError(t, os.WriteFile(stored, []byte("no picture"), 0o600))
	assert.Nil(t, backdropIn(t, path))
	require.NoError(t, os.Remove(stored))

	opened, err := Open(path, Options{})
	require.NoError(t, err)
	defer func() { assert.NoError(t, opened.Close()) }()
	assert.Nil(t, backdropOf(opened.GM().Table()))
	require.NoError(t, opened.SaveCopy(filepath.Join(t.TempDir(), "b.yaml")))
	unforecast := print.WithForecaster(opened.Material(), nil)
	job := print.Job{From: []print.Material{unforecast}, Layout: print.EncounterSheet}
	_, err = newPrinter(t).Lay(t.Context(), job, nil)
	require.NoError(t, err)

	layBackdrop(t, opened, pictureFile(t, 300, 200))
	assert.NotNil(t, backdropOf(opened.GM().Table()), "dropping it again mends it")
}

func TestALargePictureIsScaledDownWithProgress(t *testing.T) {
	side := soak.Size(2400, 8000)
	c, path := illustrated(t), pictureFile(t, side, side)
	var told []float64
	name, err := c.AddPicture(t.Context(), path, func(done float64) { told = append(told, done) })
	require.NoError(t, err)
	assert.Equal(t, image.Rect(0, 0, 1920, 1920), c.pictures.Picture(name).Bounds())
	assert.InDelta(t, 1, told[len(told)-1], 0)
	assert.Greater(t, len(slices.Compact(told)), 2)

	ctx, stop := context.WithCancel(t.Context())
	_, err = c.AddPicture(ctx, path, func(float64) { stop() })
	require.ErrorIs(t, err, context.Canceled)
	_, err = c.AddPicture(t.Context(), "pictures_test.go", nil)
	assert.ErrorContains(t, err, "choose a PNG")
}

func TestTheMapIsOnTheEncounterSheet(t *testing.T) {
	c := illustrated(t)
	for _, line := range []string{"link ford to reed beds called causeway", "feature mill is Dark -2 against"} {
		_, err := c.Run(line)
		require.NoError(t, err)
	}
	sheet := func(players bool) string {
		unforecast := print.WithForecaster(c.Material(), nil)
		job := print.Job{From: []print.Material{unforecast}, Layout: print.EncounterSheet, Players: players}
		out, err := newPrinter(t).Lay(t.Context(), job, nil)
		require.NoError(t, err)
		var text string
		for n := range out.Pages() {
			text += out.Text(n)
		}
		return text
	}
	assert.Regexp(t, `(?s)MAP.*causeway.*The ford.*IM.*CS.*Dark -2 against.*Who is there`, sheet(false))
	assert.NotContains(t, sheet(true), "CS", "the hidden have no token")
}
