package gui

import (
	"strings"

	"fyne.io/fyne/v2"

	"gmscreen/engine/game"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/widgets"
)

// commandBar takes table commands.
type commandBar struct {
	widgets.Drawn
	window  *window
	entry   *widgets.Entry
	history []string
	back    int // how far up the history the line came from
}

func newCommandBar(w *window) *commandBar {
	b := &commandBar{window: w, entry: widgets.NewEntry("Type a command:  add 5 bandit   ·   hurt vey by 2   ·   roll 2d6+1   ·   help")}
	b.entry.OnSubmitted, b.entry.OnKey = b.run, b.key
	b.Extend(b, func(s *widgets.Sketch, box widgets.Box) {
		keys := widgets.Button{Label: "Keys", Key: "F1"}
		s.Place(keys.New(w, w.listKeys), box.CutRight(keys.Width()))
		box.CutRight(margin)
		s.Place(b.entry, box)
		s.Right(box.Inset(12, 0), widgets.KeyName("Ctrl+K"), look.Key)
	})
	return b
}

func (b *commandBar) focus() {
	if b.window.screen != b.window.table {
		b.window.show(b.window.table)
	}
	b.window.popovers.Close()
	widgets.GiveFocus(b.entry)
}

func (b *commandBar) key(key fyne.KeyName) bool {
	step := map[fyne.KeyName]int{fyne.KeyUp: 1, fyne.KeyDown: -1}[key]
	if key == fyne.KeyEscape {
		b.window.messages.Say(popover.Notice{})
	}
	if step == 0 {
		return false
	}
	b.back = max(0, min(b.back+step, len(b.history)))
	b.entry.Fill(append(b.history[:len(b.history):len(b.history)], "")[len(b.history)-b.back])
	return true
}

// run keeps a line that was refused, so that it can be mended.
func (b *commandBar) run(line string) {
	w := b.window
	switch first, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), " "); first {
	case "":
		widgets.Unfocus(b)
		return
	case "help":
		b.entry.SetText("")
		b.listVerbs(rest)
		return
	}
	_, err := w.campaign.Run(line)
	if game.Forcible(err) {
		w.refuse(err, func() { b.run("force " + line) })
	} else if w.after(err) {
		b.history, b.back = append(b.history, line), 0
		b.entry.SetText("")
	}
}

// listVerbs shows the commands. Choosing one starts its line.
func (b *commandBar) listVerbs(about string) {
	var items []popover.Item
	for _, verb := range b.window.campaign.Verbs() {
		if strings.HasPrefix(verb.Usage.Verb(), about) {
			items = append(items, popover.Item{Offer: game.Offer{Label: string(verb.Usage), Hint: verb.Help}, Run: func() {
				b.focus()
				b.entry.Fill(verb.Usage.Verb() + " ")
			}})
		}
	}
	b.window.popovers.Menu(popover.Among("Table commands", items), b)
}
