package gui

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"gmscreen/engine"
	"gmscreen/gui/internal/keys"
	"gmscreen/gui/internal/sketch"
)

// gm is a game master at a window that is drawn in memory.
type gm struct {
	*window
	t      testing.TB
	inputs int // clicks and keys so far

	mu     sync.Mutex
	posted []func()
}

func emptyHome(t testing.TB) string {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "APPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME"} {
		t.Setenv(name, home)
	}
	return home
}

// sit opens the window on a system's sample fight, or with "" on that of every aid, and plays some table commands.
func sit(t testing.TB, system string, commands ...string) *gm {
	emptyHome(t)
	workspace := newWorkspace(engine.LoadSettings())
	return sitAt(t, workspace, playedSample(t, workspace, system, commands...))
}

func playedSample(t testing.TB, workspace *workspace, system string, commands ...string) *engine.Campaign {
	workspace.options.Seed = new(uint64(1))
	campaign, err := engine.Sample(engine.System{ID: system}, workspace.options)
	require.NoError(t, err)
	require.NoError(t, workspace.keep(campaign))
	for _, line := range commands {
		_, err := campaign.Run(line)
		require.NoError(t, err, line)
	}
	return campaign
}

func sitAt(t testing.TB, workspace *workspace, campaign *engine.Campaign) *gm {
	g, a := &gm{t: t}, testApp()
	chooseAppearance(workspace.Window)
	g.window = newWindow(a, workspace, campaign, func(f func()) {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.posted = append(g.posted, f)
	})
	g.forecasts.Fights = 20
	t.Cleanup(func() {
		g.forecasts.WantWords()
		_ = g.campaign.Close()
		for _, window := range slices.Clone(a.Driver().AllWindows()[1:]) { // the first is the driver's own
			window.SetOnClosed(nil)
			window.Close()
		}
		if t, isTest := t.(*testing.T); isTest {
			a.driver.forgetWidgets(t)
		}
		g.t = nil // Fyne's own widgets keep the window, which must not keep the test's list of widgets to forget
	})
	return g
}

// catchUp runs what other goroutines have posted to the window.
func (g *gm) catchUp() {
	g.mu.Lock()
	posted := g.posted
	g.posted = nil
	g.mu.Unlock()
	for _, f := range posted {
		f()
	}
}

// walk visits all that is shown in an object, back to front, with where it is.
func walk(o fyne.CanvasObject, origin fyne.Position, visit func(fyne.CanvasObject, sketch.Box)) {
	if !o.Visible() {
		return
	}
	at := origin.Add(o.Position())
	visit(o, sketch.Box{X: at.X, Y: at.Y, W: o.Size().Width, H: o.Size().Height})
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		walk(child, at, visit)
	}
}

func middle(b sketch.Box) fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// find returns the front-most thing whose label starts so, an exact label first.
func (g *gm) find(label string) (found fyne.CanvasObject, where sketch.Box) {
	g.t.Helper()
	exact := false
	walk(g.Content(), fyne.Position{}, func(o fyne.CanvasObject, b sketch.Box) {
		if spot, ok := o.(interface{ Words() string }); ok &&
			(spot.Words() == label || !exact && strings.HasPrefix(spot.Words(), label)) {
			found, where, exact = o, b, spot.Words() == label
		}
	})
	require.NotNil(g.t, found, "nothing is labelled %q in:\n%s", label, g.text())
	return found, where
}

// at returns the middle of what has a label.
func (g *gm) at(label string) fyne.Position {
	g.t.Helper()
	_, b := g.find(label)
	return middle(b)
}

// atText returns the middle of a text that is drawn.
func (g *gm) atText(text string) (at fyne.Position) {
	g.t.Helper()
	walk(g.Content(), fyne.Position{}, func(o fyne.CanvasObject, b sketch.Box) {
		if drawn, ok := o.(*canvas.Text); ok && drawn.Text == text && at.IsZero() {
			at = middle(b)
		}
	})
	require.False(g.t, at.IsZero(), "%q is not drawn in:\n%s", text, g.text())
	return at
}

func (g *gm) clickAt(at fyne.Position) {
	g.inputs++
	sketch.Guard(func() { test.TapCanvas(g.Canvas(), at) })
	g.prep.Wait()
}

// click clicks on each label in turn, through Fyne's own hit test.
func (g *gm) click(labels ...string) {
	g.t.Helper()
	for _, label := range labels {
		g.clickAt(g.at(label))
	}
}

// lift drags what has a label to a point, and returns the function that lets go.
func (g *gm) lift(label string, to fyne.Position) (drop func()) {
	g.t.Helper()
	o, b := g.find(label)
	handle := o.(fyne.Draggable)
	g.inputs++
	for _, at := range []fyne.Position{middle(b), to} {
		pointer := fyne.PointEvent{AbsolutePosition: at, Position: at.SubtractXY(b.X, b.Y)}
		handle.Dragged(&fyne.DragEvent{PointEvent: pointer})
	}
	return handle.DragEnd
}

// write types characters, as the system and Fyne would deliver them.
func (g *gm) write(text string) {
	for _, r := range text {
		g.inputs++
		sketch.Guard(func() {
			if !g.keyboard.RuneTyped(r) && g.Canvas().Focused() != nil {
				g.Canvas().Focused().TypedRune(r)
			}
		})
	}
}

// fyneShortcuts are the chords that Fyne has types of its own for.
var fyneShortcuts = map[keys.Chord]fyne.Shortcut{
	keys.Undo:                       &fyne.ShortcutUndo{},
	keys.Redo:                       &fyne.ShortcutRedo{},
	keys.With(keys.Ctrl, fyne.KeyA): &fyne.ShortcutSelectAll{},
}

// send presses a key, as the system and Fyne would deliver it.
func (g *gm) send(press keys.Press) {
	g.inputs++
	defer g.prep.Wait()
	sketch.Guard(func() {
		if g.keyboard.KeyPressed(press) || g.Canvas().Focused() == nil {
			return
		}
		if press.IsPlain() {
			g.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: press.Key})
		} else if focused, ok := g.Canvas().Focused().(fyne.Shortcutable); ok {
			var custom fyne.Shortcut = &desktop.CustomShortcut{KeyName: press.Key, Modifier: press.Held}
			focused.TypedShortcut(cmp.Or(fyneShortcuts[press.Chord], custom))
		}
	})
}

func (g *gm) press(names ...fyne.KeyName) {
	for _, name := range names {
		g.send(keys.Press{Chord: keys.Plain(name)})
	}
}

// enter types characters and then Enter.
func (g *gm) enter(text string) {
	g.write(text)
	g.press(fyne.KeyReturn)
}

// chord presses a shortcut by its name in the list of keys, such as "Ctrl+Z".
func (g *gm) chord(name string) {
	g.t.Helper()
	at := slices.IndexFunc(g.keyboard.bindings, func(b binding) bool { return b.name() == name })
	require.GreaterOrEqual(g.t, at, 0, "there is no key %s", name)
	g.send(keys.Press{Chord: g.keyboard.bindings[at].chord})
}

// text is all the text that is drawn, in one line.
func (g *gm) text() string { return textIn(g.Content()) }

func textIn(root fyne.CanvasObject) string {
	var texts []string
	walk(root, fyne.Position{}, func(o fyne.CanvasObject, _ sketch.Box) {
		if drawn, ok := o.(*canvas.Text); ok {
			texts = append(texts, drawn.Text)
		}
	})
	return strings.Join(texts, " ")
}

func (g *gm) sees(texts ...string) {
	g.t.Helper()
	for _, text := range texts {
		require.Contains(g.t, g.text(), text)
	}
}

// saved returns what the campaign's file now holds, as "gmscreen show" prints it.
func (g *gm) saved() string {
	g.t.Helper()
	require.NoError(g.t, g.campaign.Flush())
	return shownIn(g.t, g.campaign.Path())
}

func shownIn(t testing.TB, path string) string {
	campaign, err := engine.Read(path, engine.Options{})
	require.NoError(t, err)
	text, err := campaign.Show(false)
	require.NoError(t, err)
	return text
}
