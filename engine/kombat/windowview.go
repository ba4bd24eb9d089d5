package kombat

import (
	"fmt"
	"time"

	"gmscreen/engine/game"
)

// Window is the action window as both screens show it.
type Window struct {
	Length, Left time.Duration // Left is 0 once it has closed
	Entries      []Entry
	Add          *game.Offer // nil for players
}

// Entry is one player's action in a Window.
type Entry struct {
	Player, Action string
	Roll           int    // 0 if there is none yet
	At             string // since the window opened
	Verdict        string // whether it counts, and why
	Counts, Picked bool
	Menu           *game.Offer // nil for players
}

// Clock writes a time as a countdown shows it: 9:05, or 2:00:00.
func Clock(d time.Duration) string {
	seconds := int((d + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Lines implements game.Panel.
func (w Window) Lines() []string {
	lines := []string{"Action window: closed"}
	if w.Left > 0 {
		lines[0] = "Action window: " + Clock(w.Left) + " left"
	}
	for i, e := range w.Entries {
		mark, roll := " ", ""
		if e.Picked {
			mark = ">"
		}
		if e.Roll != 0 {
			roll = fmt.Sprint(" ", e.Roll)
		}
		lines = append(lines, fmt.Sprintf("%s %d. at %s %s: %s%s (%s)", mark, i+1, e.At, e.Player, e.Action, roll, e.Verdict))
	}
	return lines
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

func (r *rules) Panel(v *game.Viewer) game.Panel {
	w := r.Window
	if w == nil {
		return nil
	}
	panel := Window{Length: seconds(w.Seconds)}
	if !w.Closed {
		panel.Left = min(max(0, w.Opened.Add(panel.Length).Sub(v.Time())), panel.Length)
	}
	picked := w.picked()
	for i, verdict := range w.verdicts() {
		e := &w.Entries[i]
		row := Entry{Player: e.Player, Action: e.Action, Roll: e.Roll, At: Clock(seconds(e.At)),
			Verdict: string(verdict), Counts: verdict.counts(), Picked: e == picked}
		if !v.Players {
			row.Menu = new(w.entryMenu(v, i))
		}
		panel.Entries = append(panel.Entries, row)
	}
	if !v.Players {
		panel.Add = new(entriesOffer(v))
	}
	return panel
}

func entriesOffer(v *game.Viewer) game.Offer {
	return v.Ask("Add entries…", "L", []game.Field{{Label: "One a line", Example: "Mira: sweep the legs 74\nJo: throw sand in his eyes", Long: true}},
		func(a *game.Args) game.Command { return enter{a.Text("One a line")} })
}

func (w *window) entryMenu(v *game.Viewer, at int) game.Offer {
	e := &w.Entries[at]
	return game.Menu(e.Player+": "+e.Action, "", func() []game.Offer {
		first := v.Offer("Pick this one", "", pick{at}).Ticked(e == w.picked())
		if e.Roll == 0 {
			first = v.Ask("Give it its roll…", "", []game.Field{{Label: "Roll", Example: "74"}},
				func(a *game.Args) game.Command { return readLateRoll(a, at, "Roll") })
		}
		return []game.Offer{first, v.Offer("Thrown out", "", veto{at, !e.Vetoed}).Ticked(e.Vetoed)}
	})
}

// windowOffer opens a window, or has all that can be done with the one there is.
func windowOffer(v *game.Viewer) game.Offer {
	w := rulesOf(v.State).Window
	if w == nil {
		return v.Ask("Window…", "O", []game.Field{{Label: "Minutes", Value: fmt.Sprint(houseOf(v.State).Minutes)}},
			func(a *game.Args) game.Command { return openWindow{a.Int("Minutes")} })
	}
	return game.Menu("Window…", "O", func() []game.Offer {
		var offers []game.Offer
		for i, verdict := range w.verdicts() {
			offers = append(offers, w.entryMenu(v, i).Hinted(string(verdict)).Ticked(&w.Entries[i] == w.picked()))
		}
		return append(offers, v.Offer("Close it now", "", closeWindow{}), v.Offer("Discard it", "", closeWindow{true}))
	})
}
