package correction

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// Preview implements view.Correction.
func (c *Correction) Preview() view.Preview {
	was, now := c.oldLines(), c.newLines()
	preview := view.Preview{
		Title:   c.title,
		Changes: changes(c.present, c.state),
		Gone:    notIn(now, was),
		New:     notIn(was, now),
		LeftOut: c.leftOut,
		Hitch:   c.hitch,
		Same:    c.changesNothing(),
	}
	if next := awaited(c.state); next != awaited(c.present) {
		preview.Next = next
	}
	return preview
}

func (c *Correction) changesNothing() bool {
	sameWords := func(a, b view.Entry) bool { return wordsOf(a) == wordsOf(b) }
	return c.hitch == nil && c.History.Holds(c.state) && slices.EqualFunc(c.oldLines(), c.newLines(), sameWords)
}

func (c *Correction) oldLines() []view.Entry {
	var lines []view.Entry
	for _, m := range c.moves {
		lines = append(lines, c.History.Log()[m.Lines.From:m.Lines.To]...)
	}
	return lines
}

func (c *Correction) newLines() []view.Entry {
	var lines []view.Entry
	for _, again := range c.again {
		lines = append(lines, view.Each(again.Log, func(e game.Entry) view.Entry { return e.Entry })...)
	}
	return lines
}

func wordsOf(e view.Entry) [2]string { return [2]string{e.Text, e.Detail} }

// notIn returns the lines that others lack.
func notIn(others, lines []view.Entry) []view.Entry {
	count := map[[2]string]int{}
	for _, e := range others {
		count[wordsOf(e)]++
	}
	return slices.DeleteFunc(slices.Clone(lines), func(e view.Entry) bool {
		count[wordsOf(e)]--
		return count[wordsOf(e)] >= 0
	})
}

// changes compares the cards of two tables.
func changes(was, now *game.State) []view.Change {
	old, corrected := table.View(was.View(false)).Cards, table.View(now.View(false)).Cards
	var all []view.Change
	for _, card := range corrected {
		text := "Back at the table"
		if at := placeOf(old, card.ID); at >= 0 {
			text = strings.Join(differences(old[at], card), " · ")
		}
		if text != "" {
			all = append(all, view.Change{Face: card.Face, Text: view.Capital(text)})
		}
	}
	for _, card := range old {
		if placeOf(corrected, card.ID) < 0 {
			all = append(all, view.Change{Face: card.Face, Text: "Not at the table"})
		}
	}
	return all
}

func placeOf(cards []view.Card, id view.ID) int {
	return slices.IndexFunc(cards, func(c view.Card) bool { return c.ID == id })
}

func differences(was, now view.Card) []string {
	var words []string
	for _, gauge := range now.Gauges {
		at := slices.IndexFunc(was.Gauges, func(g view.Gauge) bool { return g.Name == gauge.Name })
		if at >= 0 && was.Gauges[at].Value != gauge.Value {
			words = append(words, fmt.Sprintf("%s %d instead of %d", gauge.Name, gauge.Value, was.Gauges[at].Value))
		}
	}
	before, after := standingOf(was), standingOf(now)
	if gained := lacking(before, after); gained != "" {
		words = append(words, "Now: "+gained)
	}
	if lost := lacking(after, before); lost != "" {
		words = append(words, "No longer: "+lost)
	}
	return words
}

// lacking lists the words that others lack.
func lacking(others, words []string) string {
	isShared := func(word string) bool { return slices.Contains(others, word) }
	return strings.Join(slices.DeleteFunc(slices.Clone(words), isShared), ", ")
}

// standingOf lists what a card says besides its numbers and its notes.
func standingOf(card view.Card) []string {
	var words []string
	for _, badge := range card.Badges {
		if !badge.Note {
			words = append(words, badge.Text)
		}
	}
	if card.Out != "" {
		words = append(words, card.Out)
	}
	if card.Hidden {
		words = append(words, "hidden")
	}
	return slices.Compact(words)
}

// remark tells in the GM's log what was corrected.
type remark struct{ text string }

func (remark) Name() string { return "Correction" }

func (remark) Check(*game.State) error { return nil }

func (r remark) Apply(t *game.Transaction) {
	t.Note("Corrected: %s.", r.text)
	t.RollWhatIsDue()
}

func isRemark(cmd game.Command) bool {
	_, is := cmd.(remark)
	return is
}

// Accept puts the correction in the history, as one step of undo, unless it changes nothing.
// play does a last command as the campaign does any, so the app makes the rolls that have become its to make.
func (c *Correction) Accept(h *history.History, play PlayFunc) error {
	switch {
	case h != c.History || h.State() != c.present:
		return errors.New("the table has changed since this correction was worked out: choose the line again")
	case c.changesNothing():
		return nil
	}
	action, logged, err := play(h.WithPresentSettings(c.state), remark{text: c.title})
	if err != nil {
		return err
	}
	return h.Correct(c.Name(), c.kept, append(slices.Clip(c.again), history.Replayed{Action: action, Log: logged}))
}

// PlayFunc does a command on a state.
type PlayFunc func(*game.State, game.Command) (history.Action, []game.Entry, error)
