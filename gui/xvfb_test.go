package gui

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"gmscreen/engine"
)

// patience is how long a slow machine gets before a test gives up. Nothing is judged by its speed.
const patience = time.Minute

// startEnv is the environment before any test pointed HOME elsewhere, which the Go tool needs for its caches.
var startEnv = os.Environ()

// buildDir holds the programs that the tests build.
var buildDir string

// build runs the Go tool to make a program. Without its symbol table that links sooner, and still traces a panic.
func build(name, verb string, args ...string) (path string, err error) {
	path = filepath.Join(buildDir, name)
	cmd := exec.Command("go", append([]string{verb, "-ldflags=-s -w", "-o", path}, args...)...)
	cmd.Env = startEnv
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
}

var builtApp = sync.OnceValues(func() (string, error) { return build("gmscreen", "build", "../cmd/gmscreen") })

// insteadOfTests is set where this program is started as a real window, which needs the main goroutine.
var insteadOfTests func()

func TestMain(m *testing.M) {
	if insteadOfTests != nil {
		insteadOfTests()
		return
	}
	buildDir = must(os.MkdirTemp("", "gmscreen-test"))
	debug.SetGCPercent(400) // at the usual setting, a third of the time goes into collecting what windows drew
	m.Run()
	_ = os.RemoveAll(buildDir)
}

// realApp is the built program, in a window on an X server of the test's own.
type realApp struct {
	t         *testing.T
	path      string // of its campaign
	display   string
	screenDir string // where the X server keeps its picture, if it does
	process   *exec.Cmd
}

// inSoak reports whether the tests are to run at their full length.
func inSoak() bool { return os.Getenv("GMSCREEN_LONG") != "" }

// onlyInSoak leaves a test that takes seconds to make soak.
func onlyInSoak(t *testing.T) {
	t.Helper()
	if !inSoak() {
		t.Skip("this runs with GMSCREEN_LONG=1")
	}
}

// needRealWindow leaves a test that builds the program, and waits for its window, to make soak.
func needRealWindow(t *testing.T) {
	onlyInSoak(t)
	if runtime.GOOS != "linux" {
		t.Skip("the real window is tested on Linux")
	}
	needTools(t, "Xvfb", "xdotool", "setxkbmap")
}

// needTools skips a test where a program is missing, except in CI, where the test then fails.
func needTools(t *testing.T, tools ...string) {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
			t.Skip("it needs", tool)
		}
	}
}

// launch opens the real program on a system's sample fight, after some table commands.
func launch(t *testing.T, system string, commands ...string) *realApp {
	needRealWindow(t)
	g := sit(t, system, commands...)
	a := &realApp{t: t, path: g.campaign.Path(), display: startXvfb(t)}
	require.NoError(t, g.campaign.Close())
	a.start()
	return a
}

func startXvfb(t *testing.T, more ...string) string {
	usual := []string{"-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"}
	server := exec.Command("Xvfb", append(usual, more...)...)
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { stop(server) })
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	return "DISPLAY=:" + strings.TrimSpace(number)
}

// stop ends a program politely; one that has already gone is no matter.
func stop(cmd *exec.Cmd) {
	_ = cmd.Process.Signal(syscall.SIGTERM)
	_ = cmd.Wait()
}

func (a *realApp) environment() []string {
	return append(os.Environ(), a.display, "FYNE_SCALE=1", "FYNE_DISABLE_DPI_DETECTION=true")
}

func (a *realApp) start() {
	program, err := builtApp()
	require.NoError(a.t, err)
	process := exec.Command(program)
	if a.path != "" {
		process.Args = append(process.Args, a.path)
	}
	process.Env, process.Stderr = a.environment(), os.Stderr
	require.NoError(a.t, process.Start())
	a.process = process
	a.t.Cleanup(func() { stop(process) })
	window := a.findWindow("GM Screen$")
	a.do("windowmove", window, "0", "0", "windowfocus", "--sync", window, "sleep", "1")
}

// findWindow waits for a window whose title fits a pattern, and returns its X id.
func (a *realApp) findWindow(title string) string {
	var ids []byte
	require.Eventually(a.t, func() bool {
		ids, _ = a.tool("search", "--onlyvisible", "--name", title).Output()
		return len(ids) > 0
	}, patience, 50*time.Millisecond, "the window did not open")
	return strings.Fields(string(ids))[0]
}

func (a *realApp) tool(args ...string) *exec.Cmd {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), a.display)
	return cmd
}

func (a *realApp) do(args ...string) {
	out, err := a.tool(args...).CombinedOutput()
	require.NoError(a.t, err, "%s", out)
}

// twin draws the saved campaign in memory, at the same size, to tell where things are in the real window.
func (a *realApp) twin() *gm {
	campaign, err := engine.Read(a.path, engine.Options{})
	require.NoError(a.t, err)
	return sitAt(a.t, newWorkspace(engine.LoadSettings()), campaign)
}

func (a *realApp) point(at fyne.Position) {
	a.do("mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "sleep", "0.2")
}

func (a *realApp) click(at fyne.Position) {
	a.point(at)
	a.do("click", "1", "sleep", "0.2")
}

// keys presses keys by their X names, such as "Return", "4" and "ctrl+z".
func (a *realApp) keys(keys ...string) { a.do(append([]string{"key", "--delay", "80"}, keys...)...) }

// saves waits until the campaign's file shows a text.
func (a *realApp) saves(text string) {
	a.t.Helper()
	for start := time.Now(); !strings.Contains(shownIn(a.t, a.path), text) && time.Since(start) < patience; {
		time.Sleep(50 * time.Millisecond)
	}
	require.Contains(a.t, shownIn(a.t, a.path), text)
}
