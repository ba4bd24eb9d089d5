package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const oldText, newText = "the old fight\n", "the new fight, which is longer\n"

func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "a.yaml")
	require.NoError(t, os.WriteFile(path, []byte(oldText), 0o644))
	return path
}

func textOf(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func filesBeside(t *testing.T, path string) int {
	files, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	return len(files) - 1
}

func always() error { return nil }

func needUnix(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs Unix modes and links")
	}
}

// wholly is what the file must hold when so many of the steps are done: only the last comes after the rename.
func wholly(done, steps int) string {
	if done >= steps-1 {
		return newText
	}
	return oldText
}

func TestAFailureAtEachStepLeavesTheFileWhole(t *testing.T) {
	full := errors.New("no space left on device")
	for at := range new(replacement).steps(always) {
		for _, tookEffect := range []bool{false, true} {
			r := &replacement{path: oldFile(t), data: []byte(newText)}
			steps := r.steps(always)
			step, done := steps[at], at
			steps[at] = func() error {
				if tookEffect {
					require.NoError(t, step())
					done++
				}
				return full
			}
			require.ErrorIs(t, r.run(steps), full)
			assert.Equal(t, wholly(done, len(steps)), textOf(t, r.path), "step %d", at)
			assert.Zero(t, filesBeside(t, r.path), "step %d", at)
		}
	}
}

func TestACrashAfterEachStepLeavesTheFileWholeAndIsSweptUp(t *testing.T) {
	for done := range len(new(replacement).steps(always)) + 1 {
		r := &replacement{path: oldFile(t), data: []byte(newText)}
		steps := r.steps(always)
		require.NoError(t, r.run(steps[:done]))
		_ = r.temp.Close() // as the system does for a program that died
		assert.Equal(t, wholly(done, len(steps)), textOf(t, r.path), "after %d steps", done)
		Sweep(filepath.Dir(r.path), func(name string) bool { return name == "a.yaml" })
		assert.Zero(t, filesBeside(t, r.path), "after %d steps", done)
	}
}

func TestSweepLeavesOtherFilesAlone(t *testing.T) {
	path := oldFile(t)
	for _, name := range []string{".b.yaml.12.tmp", ".a.yaml.notes.tmp", ".a.yaml.lock"} {
		require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(path), name), nil, 0o644))
	}
	Sweep(filepath.Dir(path), func(name string) bool { return name == "a.yaml" })
	assert.Equal(t, 3, filesBeside(t, path))
}

func TestTheModeIsKeptAndReadOnlyIsObeyed(t *testing.T) {
	needUnix(t)
	path := oldFile(t)
	require.NoError(t, os.Chmod(path, 0o440))
	require.ErrorIs(t, Write(path, []byte(newText)), fs.ErrPermission)
	assert.Equal(t, oldText, textOf(t, path))

	require.NoError(t, os.Chmod(path, 0o640))
	require.NoError(t, Write(path, []byte(newText)))
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o640), info.Mode().Perm())
}

func TestALinkIsFollowedEvenWhileItsFileIsGone(t *testing.T) {
	needUnix(t)
	path, link := oldFile(t), filepath.Join(t.TempDir(), "link.yaml")
	relative, err := filepath.Rel(filepath.Dir(link), path)
	require.NoError(t, err)
	require.NoError(t, os.Symlink(relative, link))
	require.NoError(t, Write(link, []byte(newText)))
	assert.Equal(t, newText, textOf(t, path))

	require.NoError(t, os.RemoveAll(filepath.Dir(path)))
	require.ErrorIs(t, Write(link, []byte(oldText)), fs.ErrNotExist)
	_, err = os.Readlink(link)
	assert.NoError(t, err, "it is still a link")
}

func TestALockIsTakenAgainWhenItsFileWasDeleted(t *testing.T) {
	needUnix(t)
	path := oldFile(t)
	first, second := NewLock(path), NewLock(path)
	require.NoError(t, first.Hold())
	require.ErrorIs(t, second.Hold(), ErrLocked)

	require.NoError(t, os.Remove(Beside(path, "lock")))
	require.NoError(t, second.Hold())
	require.ErrorIs(t, first.Hold(), ErrLocked)
	second.Release()
	require.NoError(t, first.Hold())
	first.Release()
}
