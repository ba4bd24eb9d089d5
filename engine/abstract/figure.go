package abstract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gmscreen/engine/game"
)

// maxHands is how many fighters the tray draws. The cards give the sets of all.
const maxHands = 8

// Hands is the figure of the fighters' dice. Those whom the tray is about come first.
type Hands []Hand

// Hand is one fighter's dice.
type Hand struct {
	game.Face
	InPlay  bool
	Caption string
	Colour  string // of their Quality Roll, while it matters
	Groups  []Group
	Tracks  []Track // during recovery, and after the fight
}

// Group is a set, or some other dice that belong together.
type Group struct {
	Label string // a set's total, or what the dice are for
	Role  Role
	Dice  []Die
}

// Role is what a group of dice is.
type Role int

// The roles of a group.
const (
	Unspent Role = iota // a set, or dice to roll
	Best
	Reserve
	Spent // or lost
)

// Die is a die with the penalty on it.
type Die struct {
	game.Die
	Penalty int
	Click   *game.Offer // moves it between the roll and the reserve, or spends it
}

// Track is a track that a Contingency die could restore.
type Track struct {
	Name, Condition string
	Level           int // from 0 to 6
	Tone            game.Tone
	Click           *game.Offer // restores a level
}

// Lines implements game.Panel.
func (hs Hands) Lines() []string {
	return game.Each(hs, func(h Hand) string {
		facts := slices.Concat([]string{h.Colour, h.Caption},
			game.Each(h.Tracks, func(t Track) string { return t.Name + " " + t.Condition }), game.Each(h.Groups, Group.text))
		return h.Name + ": " + strings.Join(slices.DeleteFunc(facts, func(f string) bool { return f == "" }), "; ")
	})
}

func (g Group) text() string {
	return fmt.Sprintf("%s [%s]", g.Label, strings.Join(game.Each(g.Dice, func(d Die) string {
		switch {
		case d.Face == 0:
			return fmt.Sprintf("d%d", d.Sides)
		case d.Penalty > 0:
			return fmt.Sprintf("%d-%d", d.Face, d.Penalty)
		}
		return fmt.Sprint(d.Face)
	}), " "))
}

// Ladder is the figure of the Quality Roll's colours, the worst first.
type Ladder []Rung

// Rung is one colour of the Quality Roll.
type Rung struct {
	Colour, Totals, Effect string
	Chance                 float64
	Click                  *game.Offer // names this colour
}

// Lines implements game.Panel.
func (l Ladder) Lines() []string {
	return game.Each(l, func(r Rung) string {
		return fmt.Sprintf("%s %s (%s): %s", r.Totals, r.Colour, game.Percent(r.Chance), r.Effect)
	})
}

// click is an offer inside a figure. Players get none.
func click(v *game.Viewer, label string, cmd game.Command) *game.Offer {
	if v.Players {
		return nil
	}
	return new(v.Offer(label, "", cmd))
}

// hands draws those in play, then the others who are standing, then whom the last news is about.
func hands(v *game.Viewer, inPlay ...*game.Combatant) Hands {
	all := slices.Concat(inPlay, v.Standing(), []*game.Combatant{v.Who(rulesOf(v.State).News.Who)})
	return game.Each(shortlist(v, all), func(c *game.Combatant) Hand { return drawHand(v, c, slices.Contains(inPlay, c)) })
}

// shortlist keeps as many as there is room for of those whom the viewer may see, each once.
func shortlist(v *game.Viewer, all []*game.Combatant) []*game.Combatant {
	var shown []*game.Combatant
	for _, c := range all {
		if c != nil && len(shown) < maxHands && !slices.Contains(shown, c) && v.Sees(c.ID) {
			shown = append(shown, c)
		}
	}
	return shown
}

// conditions draws everyone's tracks and reserve, first of those who can still recover.
func conditions(v *game.Viewer, waiting []*game.Combatant) Hands {
	return game.Each(shortlist(v, slices.Concat(waiting, v.Fight.Combatants)), func(c *game.Combatant) Hand {
		drawn := drawHand(v, c, slices.Contains(waiting, c))
		undecided := handOf(v.State, c.ID).choosing()
		drawn.Groups = slices.DeleteFunc(drawn.Groups, func(g Group) bool { return g.Role != Reserve || undecided })
		for _, t := range tracks {
			level := gaugeOf(v.State, c, t).condition()
			shown := Track{Name: t.String(), Condition: level.String(), Level: int(level), Tone: t.tone()}
			if drawn.InPlay && level < six {
				shown.Click = click(v, "Restore "+t.String(), restore{c.ID, t})
			}
			drawn.Tracks = append(drawn.Tracks, shown)
		}
		return drawn
	})
}

// facing draws two fighters first, each with a caption if there is one. They stand
// in the order of the cards, so that they do not change places from step to step. Either may be nil.
func facing(v *game.Viewer, a *game.Combatant, aDoes string, b *game.Combatant, bDoes string) Hands {
	pair := game.Those(v.Visible(v.Fight.Combatants), func(c *game.Combatant) bool { return c == a || c == b })
	figure := hands(v, pair...)
	for i, c := range pair {
		figure[i].Caption = cmp.Or(either(c == a, aDoes, bDoes), figure[i].Caption)
	}
	return figure
}

func drawHand(v *game.Viewer, c *game.Combatant, inPlay bool) Hand {
	h := handOf(v.State, c.ID)
	drawn := Hand{Face: v.Face(c), InPlay: inPlay, Colour: h.Colour}
	add := func(label string, role Role, all []*die, offer func(*die) *game.Offer) {
		if len(all) > 0 {
			drawn.Groups = append(drawn.Groups, Group{label, role, game.Each(all, func(d *die) Die {
				return drawDie(d, role, offer)
			})})
		}
	}
	for i, s := range h.sets(rolled) {
		if i == 0 {
			add(fmt.Sprint("best ", s.total()), Best, s, nil)
		} else {
			add(fmt.Sprint(s.total()), Unspent, s, nil)
		}
	}
	_, throwing := game.Top[*throw](v.State)
	switch {
	case throwing:
		add("to roll", Unspent, h.loose(), nil)
	case v.Knows(c):
		toggle := func(d *die) *game.Offer { return toggleOffer(v, c, d) }
		add("to roll", Unspent, h.in(toRoll), toggle)
		add("to hold", Reserve, h.in(toHold), toggle)
	default:
		add("choosing", Unspent, h.loose(), nil)
	}
	add("held", Reserve, h.in(held), func(*die) *game.Offer {
		if b, ok := game.Top[*blow](v.State); ok && b.Target == c.ID {
			return click(v, "Cancel the Effect", negate{})
		}
		return nil
	})
	add("spent", Spent, slices.Concat(h.sets(spent)...), func(d *die) *game.Offer {
		if cmd := (buy{c.ID, d.Sides}); cmd.Check(v.State) == nil {
			return click(v, "Roll it again for 1 Locus", cmd)
		}
		return nil
	})
	add("lost", Spent, h.in(gone), nil)
	switch {
	case c.Out != "":
		drawn.Caption = string(c.Out)
	case statsOf(c).NeedsRest && h.Fate == "" && h.count(spent) == len(h.Dice):
		drawn.Caption = "no dice until rested"
	case h.Fate == stunned:
		drawn.Caption = "cannot act"
	case penalty(v.State, c) > 0 && !h.exempt():
		drawn.Caption = fmt.Sprintf("penalty %d", penalty(v.State, c))
	}
	return drawn
}

func drawDie(d *die, role Role, offer func(*die) *game.Offer) Die {
	mark := map[Role]game.Mark{Best: game.Deciding, Spent: game.Dropped}[role]
	drawn := Die{Die: game.Die{Sides: d.Sides, Face: d.Face, Mark: mark}, Penalty: d.Less}
	if offer != nil {
		drawn.Click = offer(d)
	}
	return drawn
}

// toggleOffer moves a loose die to the other side of the split.
func toggleOffer(v *game.Viewer, c *game.Combatant, d *die) *game.Offer {
	if canSplit(v.State, c.ID) != nil {
		return nil
	}
	kept := handOf(v.State, c.ID).in(toHold)
	if d.Place == toRoll {
		return click(v, fmt.Sprintf("Hold back a d%d", d.Sides), hold{c.ID, sizesOf(append(kept, d))})
	}
	return click(v, fmt.Sprintf("Roll a d%d", d.Sides), hold{c.ID, sizesOf(slices.DeleteFunc(kept, func(o *die) bool { return o == d }))})
}
