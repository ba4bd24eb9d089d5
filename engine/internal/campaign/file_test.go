package campaign

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/store"
)

// midExchange leaves the sample of World of Balance waiting for the defender.
var midExchange = []string{
	"stake kaede prince", "stake vey claim", "stake kaede life", "start", "attack vey 3 details", "dice 6 6 1",
}

// desk is a campaign in a file, with a home folder and a clock of its own.
type desk struct {
	*Campaign
	t    *testing.T
	path string
	time time.Time
}

func ownConfig(t testing.TB) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "APPDATA", "XDG_CONFIG_HOME"} {
		t.Setenv(name, home)
	}
}

func newDesk(t *testing.T, lines ...string) *desk {
	ownConfig(t)
	d := &desk{t: t, path: filepath.Join(t.TempDir(), "stick", "throne.yaml"), time: time.Now()}
	require.NoError(t, os.Mkdir(filepath.Dir(d.path), 0o755))
	system, err := registry.Shipped().Find("balance")
	require.NoError(t, err)
	d.Campaign, err = Sample(system, d.options())
	require.NoError(t, err)
	require.NoError(t, d.SaveAs(d.path))
	t.Cleanup(func() { _ = d.Close() })
	d.play(lines...)
	require.NoError(t, d.Flush())
	return d
}

func (d *desk) options() Options {
	return Options{Seed: new(uint64(1)), Clock: func() time.Time { return d.time }}
}

// play takes a second over each line.
func (d *desk) play(lines ...string) {
	d.t.Helper()
	for _, line := range lines {
		d.time = d.time.Add(time.Second)
		_, err := d.Run(line)
		require.NoError(d.t, err, line)
	}
}

func (d *desk) reopen() {
	d.t.Helper()
	_ = d.Close()
	c, err := Open(d.path, d.options())
	require.NoError(d.t, err)
	d.Campaign = c
}

func (d *desk) text() string {
	text, err := os.ReadFile(d.path)
	require.NoError(d.t, err)
	return string(text)
}

func (d *desk) overwrite(text string) {
	require.NoError(d.t, os.WriteFile(d.path, []byte(text), 0o644))
}

func (d *desk) edit(from, to string) {
	require.Contains(d.t, d.text(), from)
	d.overwrite(strings.Replace(d.text(), from, to, 1))
}

func shownOf(t require.TestingT, c *Campaign) string {
	text, err := c.Show(false)
	require.NoError(t, err)
	return text
}

func shownAt(t require.TestingT, path string) string {
	c, err := Read(path, Options{})
	require.NoError(t, err)
	return shownOf(t, c)
}

func needUnix(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs Unix links, or to move a folder that is in use")
	}
}

func TestAFightResumesInMidExchange(t *testing.T) {
	rest := []string{"details 2", "dice 6 5"}
	unbroken := newDesk(t, append(midExchange, rest...)...)
	d := newDesk(t)
	for _, line := range append(midExchange, rest...) {
		d.reopen()
		d.play(line)
	}
	require.NoError(t, d.Close())
	assert.Contains(t, shownAt(t, d.path), "Kaede beats Marshal Vey.")
	assert.Equal(t, unbroken.text(), d.text())
}

func TestUndoAndRedoReachTheFile(t *testing.T) {
	d := newDesk(t, "hurt vey by 2", "note one", "undo", "undo", "redo")
	assert.Equal(t, shownOf(t, d.Campaign), shownAt(t, d.path))
	assert.Contains(t, shownAt(t, d.path), "[undone] Note: one")
}

func TestOpeningAndClosingLeavesAHandEditedFileAsItIs(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.Close())
	d.edit("name: The Glass Throne", "# my campaign\nName:   The Iron Throne")
	edited := d.text()
	d.reopen()
	assert.Contains(t, shownOf(t, d.Campaign), "The Iron Throne")
	require.NoError(t, d.Close())
	assert.Equal(t, edited, d.text())
}

func TestASecondCopyCanReadButNotOpen(t *testing.T) {
	d := newDesk(t, "note first")
	_, err := Open(d.path, Options{})
	require.ErrorContains(t, err, "open in another GM Screen")
	assert.Contains(t, shownAt(t, d.path), "Note: first")
	d.reopen() // the lock's file is still there
	assert.Contains(t, shownOf(t, d.Campaign), "Note: first")
}

func TestALinkSharesItsFilesLockAndStaysALink(t *testing.T) {
	needUnix(t)
	d := newDesk(t)
	target, link := d.path, filepath.Join(t.TempDir(), "link.yaml")
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, os.Chmod(target, 0o600))
	_, err := Open(link, Options{})
	require.ErrorContains(t, err, "open in another GM Screen")

	d.path = link
	d.reopen()
	d.play("note through the link")
	require.NoError(t, d.Flush())
	assert.Contains(t, shownAt(t, target), "through the link")
	info, err := os.Lstat(target)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
}

func TestSaveAsAndSaveCopyNeverReplaceAFile(t *testing.T) {
	d := newDesk(t)
	other := filepath.Join(t.TempDir(), "other.yaml")
	require.NoError(t, os.WriteFile(other, []byte("mine"), 0o644))
	require.ErrorContains(t, d.SaveAs(other), "already a file of that name")
	require.ErrorContains(t, d.SaveCopy(other), "already a file of that name")
	text, err := os.ReadFile(other)
	require.NoError(t, err)
	assert.Equal(t, "mine", string(text))
	assert.Equal(t, d.path, d.Path())
}

func (d *desk) pullStick() (plugIn func()) {
	needUnix(d.t)
	stick := filepath.Dir(d.path)
	require.NoError(d.t, os.Rename(stick, stick+" pulled"))
	return func() { require.NoError(d.t, os.Rename(stick+" pulled", stick)) }
}

func TestPlayGoesOnWithoutTheStickAndIsSavedWhenItIsBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock spares the wait for the retry
		d := newDesk(t)
		plugIn := d.pullStick()
		d.play("note one")
		require.ErrorContains(t, d.Flush(), "its folder is gone")
		d.play("note two")
		require.Error(t, d.Flush())
		assert.NoDirExists(t, filepath.Dir(d.path))
		assert.Equal(t, []string{"not saved"}, d.occasions(), "one backup has it all meanwhile")
		assert.Equal(t, shownOf(t, d.Campaign), shownAt(t, d.Backups()[0].Path))

		saved := make(chan store.Status, 100)
		require.Error(t, d.OnSave(func(s store.Status) { saved <- s }).Err)
		plugIn()
		for (<-saved).Err != nil { // the retry comes by itself
			continue
		}
		assert.Equal(t, shownOf(t, d.Campaign), shownAt(t, d.path))
		assert.NotContains(t, d.occasions(), "not saved")
	})
}

func TestWhatWasNeverSavedIsOfferedAtTheNextOpening(t *testing.T) {
	d := newDesk(t)
	assert.Nil(t, d.Unsaved())
	d.time = time.Now()
	plugIn := d.pullStick()
	d.play("note nearly lost")
	require.ErrorContains(t, d.Close(), "this backup holds what was not saved")
	plugIn()
	d.reopen()
	require.NotNil(t, d.Unsaved())
	require.NoError(t, d.Restore(*d.Unsaved()))
	require.NoError(t, d.Flush())
	assert.Contains(t, shownAt(t, d.path), "nearly lost")
}

func TestADeletedOrMerelyTouchedFileIsSavedAgain(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, os.Chtimes(d.path, time.Time{}, time.Now().Add(time.Hour)))
	d.play("note one")
	require.NoError(t, d.Flush())
	require.NoError(t, os.Remove(d.path))
	d.play("note two")
	require.NoError(t, d.Flush())
	assert.Equal(t, shownOf(t, d.Campaign), shownAt(t, d.path))
}

// changedBehind has an editor change the file, though not its size or date, and then plays on.
func changedBehind(t *testing.T) *desk {
	d := newDesk(t)
	info, err := os.Stat(d.path)
	require.NoError(t, err)
	d.edit("name: The Glass Throne", "name: The Brass Throne")
	require.NoError(t, os.Chtimes(d.path, time.Time{}, info.ModTime()))
	edited := d.text()
	d.play("note at the table")
	require.ErrorIs(t, d.Flush(), store.ErrChangedOutside)
	require.Equal(t, edited, d.text())
	return d
}

func TestKeepingTheTableBacksUpTheChangedFile(t *testing.T) {
	d := changedBehind(t)
	require.NoError(t, d.KeepTable())
	assert.Contains(t, shownAt(t, d.path), "Note: at the table")
	assert.Equal(t, []string{"in play", "changed outside", "opened"}, d.occasions())
	assert.Contains(t, shownAt(t, d.Backups()[1].Path), "The Brass Throne")
}

func TestReloadingTheChangedFileBacksUpTheTable(t *testing.T) {
	d := changedBehind(t)
	require.NoError(t, d.Reload())
	assert.Equal(t, []string{"opened", "before reloading", "opened"}, d.occasions())
	assert.Contains(t, shownAt(t, d.Backups()[1].Path), "Note: at the table")
	d.play("add palace guard")
	require.NoError(t, d.Flush())
	assert.Equal(t, shownOf(t, d.Campaign), shownAt(t, d.path))
	assert.Contains(t, d.text(), "The Brass Throne")
	assert.NotContains(t, d.text(), "Note: at the table")
}

func TestAChangeThatDoesNotLoadIsNotReloaded(t *testing.T) {
	d := changedBehind(t)
	d.overwrite("gmscreen: 1\n")
	require.ErrorContains(t, d.Reload(), "cut short")
	require.ErrorIs(t, d.Close(), store.ErrChangedOutside)
	assert.Contains(t, shownOf(t, d.Campaign), "Note: at the table")
	assert.Equal(t, "gmscreen: 1\n", d.text())
}

// faulty is a command with a bug.
type faulty struct{ game.Next }

func (faulty) Apply(t *game.Transaction) {
	t.Name = "Half done"
	t.Log("Half done.")
	panic("a bug in the rules")
}

func TestAPanicInACommandChangesNothingAndIsLogged(t *testing.T) {
	d := newDesk(t)
	before := shownOf(t, d.Campaign)
	_, err := d.Do(faulty{})
	require.ErrorContains(t, err, "nothing was changed")
	assert.Equal(t, before, shownOf(t, d.Campaign))
	_, path, _ := strings.Cut(err.Error(), "recorded in ")
	log, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(log), "panic: a bug in the rules")
	assert.Contains(t, string(log), "campaign.faulty.Apply")
}
