package campaign

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pages"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// picture is all that undo must bring back: the state, and the lines of the log that stand.
func pictureOf(t *testing.T, c *Campaign) string {
	standing := slices.DeleteFunc(slices.Clone(c.Log()), func(e view.Entry) bool { return e.Undone })
	return string(encoded(t, c.history.State(), nil)) + fmt.Sprintln(standing)
}

func (p *player) reopen() {
	path := p.Path()
	require.NoError(p.t, p.Close())
	var err error
	p.Campaign, err = Open(path, Options{Seed: new(p.rand.Uint64()), Clock: p.clock})
	require.NoError(p.t, err)
	require.NoError(p.t, p.UndoDropped())
}

// step takes one choice by the book, and returns its command.
func (p *player) step() view.Command {
	for p.now().Fight.Phase != view.Over {
		if offers := p.byTheBook(); len(offers) > 0 {
			if offer := offers[p.rand.IntN(len(offers))]; offer.Why == nil {
				require.NoError(p.t, p.do(offer.Command))
				return offer.Command
			}
		}
	}
	return nil
}

// The model is a list of pictures with a finger on the present one.
func TestUndoAndRedoAfterReopeningGiveExactlyTheEarlierStates(t *testing.T) {
	soak.Only(t)
	ownConfig(t)
	for _, system := range registry.Shipped().Systems() {
		for seed := range uint64(20) {
			p := newPlayer(t, system, seed, map[string]int{})
			require.NoError(t, p.SaveAs(filepath.Join(t.TempDir(), "game.yaml")))
			pictures, at := []string{pictureOf(t, p.Campaign)}, 0
			for range 45 {
				switch choice := p.rand.IntN(10); {
				case choice == 0:
					p.reopen()
				case choice <= 2 && at > 0:
					require.NoError(t, p.Undo())
					at--
				case choice == 3 && at < len(pictures)-1:
					require.NoError(t, p.Redo())
					at++
				case p.step() != nil:
					pictures, at = append(pictures[:at+1], pictureOf(t, p.Campaign)), at+1
				}
				require.Equal(t, pictures[at], pictureOf(t, p.Campaign), "%s, seed %d", system.ID, seed)
			}
			p.reopen()
			for ; at > 0; at-- {
				require.NoError(t, p.Undo())
				require.Equal(t, pictures[at-1], pictureOf(t, p.Campaign), "%s, seed %d", system.ID, seed)
			}
			require.Error(t, p.Undo())
			p.reopen()
			for range pictures[1:] {
				require.NoError(t, p.Redo())
			}
			require.Equal(t, pictures[len(pictures)-1], pictureOf(t, p.Campaign), "%s, seed %d", system.ID, seed)
			require.NoError(t, p.Close())
		}
	}
}

func TestTheLast500ActionsAreKeptInASmallFile(t *testing.T) {
	d := newDesk(t)
	for i := range 510 {
		d.play(fmt.Sprint("title Fight number ", i))
	}
	d.reopen()
	info, err := os.Stat(disk.Beside(d.path, "undo"))
	require.NoError(t, err)
	assert.Less(t, info.Size(), int64(40_000))
	_, err = d.Rewind(len(d.Log()) - 500)
	require.NoError(t, err)
	d.play("undo")
	assert.Equal(t, "Fight number 9", d.now().Fight.Name)
	assert.Empty(t, d.UndoName(), "the file is capped")
}

func TestUndoAfterReopeningLeavesThePlayerScreenAlone(t *testing.T) {
	d := newDesk(t, "hurt vey by 1", "screen numbers none", "hurt vey by 2", "screen off")
	screen := d.now().Screen
	d.reopen()
	d.play("undo", "undo")
	assert.Equal(t, screen, d.now().Screen)
	assert.Empty(t, d.UndoName())
}

func TestACampaignThatWasEditedByHandDropsItsHistoryAndSaysSoOnce(t *testing.T) {
	d := newDesk(t, "title The stairs")
	require.NoError(t, d.Close())
	d.edit("The stairs", "The cellar")
	d.reopen()
	require.ErrorIs(t, d.UndoDropped(), history.ErrStale)
	assert.Empty(t, d.UndoName())
	d.reopen()
	require.NoError(t, d.UndoDropped())
	d.play("title The roof")
	d.reopen()
	d.play("undo")
	assert.Equal(t, "The cellar", d.now().Fight.Name)
}

func TestAHistoryThatIsMissingOrDamagedCostsOnlyUndo(t *testing.T) {
	for text, want := range map[string]error{"": nil, "\x00": history.ErrDamaged, "gmscreen: 2\n": history.ErrDamaged} {
		d := newDesk(t, midExchange...)
		shown := shownOf(t, d.Campaign)
		require.NoError(t, d.Close())
		require.NoError(t, os.Remove(disk.Beside(d.path, "undo")))
		if text != "" {
			require.NoError(t, os.WriteFile(disk.Beside(d.path, "undo"), []byte(text), 0o644))
		}
		d.reopen()
		assert.Equal(t, want, d.UndoDropped())
		assert.Empty(t, d.UndoName())
		assert.Equal(t, shown, shownOf(t, d.Campaign))
	}
}

func TestUndoGoesAlongToAnotherFileAndNotToANewCampaignOfTheSameName(t *testing.T) {
	d := newDesk(t, "hurt vey by 1")
	d.reopen()
	first := d.path
	d.path = filepath.Join(t.TempDir(), "moved.yaml")
	require.NoError(t, d.SaveAs(d.path))
	d.reopen()
	assert.Equal(t, "Hurt", d.UndoName())

	require.NoError(t, os.Remove(first))
	require.NoError(t, d.Close())
	d.Campaign, d.path = New("Another", registry.System{}, Options{}), first
	require.NoError(t, d.SaveAs(first))
	d.reopen()
	require.NoError(t, d.UndoDropped())
	assert.Empty(t, d.UndoName())
}

func TestRestoringABackupDropsTheHistoryForGood(t *testing.T) {
	d := newDesk(t, midExchange...)
	require.NoError(t, d.Restore(d.Backups()[0]))
	d.reopen()
	require.NoError(t, d.UndoDropped())
	assert.Empty(t, d.UndoName())
}

func TestTheHistoryIsAsPrivateAsItsCampaign(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs Unix modes")
	}
	d := newDesk(t)
	require.NoError(t, os.Chmod(d.path, 0o600))
	d.play("note the duke did it")
	require.NoError(t, d.Flush())
	info, err := os.Stat(disk.Beside(d.path, "undo"))
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
}

// lineOf finds the last line that stands and has some words.
func lineOf(t *testing.T, c *Campaign, words string) int {
	t.Helper()
	for at, entry := range slices.Backward(c.Log()) {
		if !entry.Undone && strings.Contains(entry.Text, words) {
			return at
		}
	}
	require.Fail(t, "no line says "+words, shownOf(t, c))
	return 0
}

func TestOneRedoTakesARewindBackAlsoAfterReopening(t *testing.T) {
	for _, reopens := range []string{"never", "before", "after"} {
		d := newDesk(t, midExchange[:4]...)
		then := pictureOf(t, d.Campaign)
		d.play("attack vey 3 details", "dice 6 6 1", "dice 2", "next")
		now := pictureOf(t, d.Campaign)
		if reopens == "before" {
			d.reopen()
		}
		news, err := d.Rewind(lineOf(t, d.Campaign, "begins"))
		require.NoError(t, err)
		assert.Equal(t, "Rewound 4 actions.", news)
		if reopens == "after" {
			d.reopen()
		}
		assert.Equal(t, then, pictureOf(t, d.Campaign), reopens)
		assert.Equal(t, "4 rewound actions", d.RedoName())
		d.play("redo")
		assert.Equal(t, now, pictureOf(t, d.Campaign), reopens)
		assert.Equal(t, "Next turn", d.UndoName(), "each action is a step again")
		assert.Empty(t, d.RedoName())
	}
}

func TestARewindKeepsNotesAndPrep(t *testing.T) {
	edits := []string{"notes vey are Afraid of geese", "note the door is barred", "campaign The long war"}
	right := newDesk(t, slices.Concat(midExchange[:4], edits)...)
	d := newDesk(t, midExchange[:4]...)
	d.play("attack vey 3 details", edits[0], "dice 6 6 1", edits[1], "dice 2", edits[2], "next")
	now := pictureOf(t, d.Campaign)
	_, err := d.Rewind(lineOf(t, d.Campaign, "begins"))
	require.NoError(t, err)
	d.reopen()
	assert.Equal(t, pictureOf(t, right.Campaign), pictureOf(t, d.Campaign))
	d.play("undo", "redo", "redo")
	assert.Equal(t, now, pictureOf(t, d.Campaign))

	news, err := d.Rewind(lineOf(t, d.Campaign, "begins"))
	require.NoError(t, err)
	assert.Contains(t, news, "3 edits of notes or prep that could not be kept", "they are from before it was opened")
}

func TestARewindIsRefusedWithItsReason(t *testing.T) {
	d := newDesk(t, "hurt vey by 1", "note a thought", "hurt vey by 2", "undo")
	assert.ErrorContains(t, d.CanRewind(0), "undo does not reach")
	assert.ErrorContains(t, d.CanRewind(lineOf(t, d.Campaign, "hurt by 1")), "nothing has been played since")
	assert.ErrorContains(t, d.CanRewind(len(d.Log())-1), "was undone")
	assert.Error(t, d.CanRewind(-1))
}

// withANotebook returns a campaign in a file, with a sample fight and so many pages of some 2,000 letters.
func withANotebook(t testing.TB, count int) *Campaign {
	ownConfig(t)
	sample, err := Sample(registry.System{ID: "balance"}, Options{})
	require.NoError(t, err)
	saved := sample.stored()
	state := *saved.State
	for n := range count {
		text := strings.Repeat(fmt.Sprintf("The miller owes %d marks to the reeve.\n", n), 50)
		state.Pages = append(state.Pages, &game.Page{ID: view.PageID(n + 1), Name: fmt.Sprint("Page ", n), Text: text})
	}
	saved.State = &state
	c := newCampaign(&saved, Options{})
	require.NoError(t, c.SaveAs(filepath.Join(t.TempDir(), "game.yaml")))
	return c
}

func TestTheHistoryStaysSmallBesideALargeNotebook(t *testing.T) {
	c := withANotebook(t, 200)
	for n := range 10 {
		page := c.now().Pages[n*19]
		_, err := c.Do(pages.Write{ID: view.TextID{Page: page.ID}, Text: "Paid. " + page.Text})
		require.NoError(t, err)
		_, err = c.Run(fmt.Sprint("title Fight ", n))
		require.NoError(t, err)
	}
	path := c.Path()
	require.NoError(t, c.Close())
	info, err := os.Stat(disk.Beside(path, "undo"))
	require.NoError(t, err)
	assert.Less(t, info.Size(), int64(3000), "the notebook has 400,000 bytes")

	c, err = Open(path, Options{})
	require.NoError(t, err)
	require.NoError(t, errors.Join(c.Undo(), c.Undo(), c.Close()))
	assert.Contains(t, c.now().Pages[8*19].Text, "Paid.")
	assert.NotContains(t, c.now().Pages[9*19].Text, "Paid.")
}
