package tactical

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// listedRollers is how many lines of the GM's rollers the tray has room for.
const listedRollers = 6

// RollCall is a challenge that many make. The GM rolls all of theirs in one throw, and then each player rolls.
// It is exported only so that the steps that embed it are saved with it.
type RollCall struct {
	Hands []hand    `yaml:"rolls,omitempty,flow"`
	ByGM  []view.ID `yaml:"rolled_by_the_gm,omitempty"`
}

func (rc *RollCall) call(s *game.State, h hand, byGM bool) {
	rc.add(s, h)
	if byGM && !slices.Contains(rc.ByGM, h.Who) {
		rc.ByGM = append(rc.ByGM, h.Who)
	}
}

// Involves is nobody: the roll call goes on without whoever leaves.
func (*RollCall) Involves() []view.ID { return nil }

func (rc *RollCall) excuse(who view.ID) {
	rc.Hands = slices.DeleteFunc(rc.Hands, func(h hand) bool { return h.Who == who })
}

// due lists the hands of the next throw. Of those who share their dice it has only the first.
func (rc *RollCall) due() []*hand {
	var gm, players []*hand
	listed := map[int]bool{}
	for i := range rc.Hands {
		h := &rc.Hands[i]
		if h.Rolled != nil || h.Kind == game.Passive || listed[h.Throw] {
			continue
		}
		listed[h.Throw] = h.Throw != 0
		if slices.Contains(rc.ByGM, h.Who) {
			gm = append(gm, h)
		} else {
			players = append(players, h)
		}
	}
	if len(gm) > 0 {
		return gm
	}
	return players[:min(1, len(players))]
}

// Actions implements game.Acting.
func (rc *RollCall) Actions() []*game.Action {
	return view.Each(rc.due(), func(h *hand) *game.Action { return &h.Action })
}

func (rc *RollCall) roll(s *game.State, name string) *game.Roll {
	due := rc.due()
	switch len(due) {
	case 0:
		return nil
	case 1:
		roll := &game.Roll{
			Name:    name,
			Label:   "Roll for " + rc.names(s.View(false), due[0]),
			Dice:    due[0].dice(s),
			ByTotal: true,
			Serves:  view.Each(rc.served(due[0]), func(h *hand) view.ID { return h.Who }),
		}
		if !slices.Contains(rc.ByGM, due[0].Who) {
			roll.By = due[0].Who
		}
		return roll
	}
	var all dice.Expr
	for _, h := range due {
		pair := h.dice(s).Terms[0]
		if last := len(all.Terms) - 1; last >= 0 && all.Terms[last].Sides == pair.Sides {
			all.Terms[last].Count += pair.Count
		} else {
			all.Terms = append(all.Terms, pair)
		}
	}
	return &game.Roll{Name: name, Label: fmt.Sprintf("Roll all %d", len(due)), Dice: all}
}

// land deals a throw out to its hands, two dice each.
func (rc *RollCall) land(t *game.Transaction, throw game.Result, logFor rollLine) {
	due := rc.due()
	for i, h := range due {
		roll := throw
		if len(due) > 1 {
			roll.Faces = slices.Clone(throw.Faces[2*i : 2*i+2])
			roll.Total = h.dice(t.State).Total(roll.Faces)
		}
		rc.landOnAll(t, h, roll, logFor)
	}
}

func (rc *RollCall) tray(v *game.Viewer, title string) view.Tray {
	due, tray := rc.seenBy(v).due(), view.Tray{Title: title, Rule: scoutingTopic}
	if len(due) == 1 && (!v.Players || !slices.Contains(rc.ByGM, due[0].Who)) {
		h := due[0]
		tray.Prompt = "Waiting for " + rc.names(v, h) + "'s roll"
		tray.Corners = []view.Corner{h.corner(v, rc.names(v, h), h.terms(v.State))}
		return tray
	}
	tray.Prompt = "The GM makes " + english.Plural(len(due), "roll", "") + " at once"
	tray.Lines = rc.rollers(v, due)
	if len(tray.Lines) > listedRollers {
		tray.Lines = append(tray.Lines[:listedRollers-1], "Then the rest, in the order of their cards")
	}
	return tray
}

// seenBy leaves out the hidden for players, to whom a wait for nobody would tell.
func (rc *RollCall) seenBy(v *game.Viewer) *RollCall {
	hands := slices.DeleteFunc(slices.Clone(rc.Hands), func(h hand) bool { return !v.Sees(h.Who) })
	return &RollCall{Hands: hands, ByGM: rc.ByGM}
}

// rollers gives a line to each hand, or to each run of copies that roll alike.
func (rc *RollCall) rollers(v *game.Viewer, due []*hand) (lines []string) {
	terms := func(h *hand) string {
		return phrase.Dotted(h.rank(), h.dice(v.State).String(), v.Describe(v.Modifiers(&h.Action)))
	}
	for len(due) > 0 {
		first, n := due[0], 1
		rollsAlike := func(h *hand) bool {
			areCopies := v.Who(h.Who).Name == v.Who(first.Who).Name
			return areCopies && h.Throw == 0 && first.Throw == 0 && terms(h) == terms(first)
		}
		for n < len(due) && rollsAlike(due[n]) {
			n++
		}
		who := rc.names(v, first)
		if first.Throw != 0 {
			who += ", with one roll"
		}
		if n > 1 {
			who += " to " + v.Name(due[n-1].Who)
		}
		lines = append(lines, who+": "+terms(first))
		due = due[n:]
	}
	return lines
}
