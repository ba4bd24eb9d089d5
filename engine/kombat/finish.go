package kombat

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/game"
)

// Fate is what became of one who lost.
type Fate string

// The fates.
const (
	Friendship Fate = "friendship"
	Fatality   Fate = "fatality"
	Shame      Fate = "shame"
)

// defeat is one fighter's leaving the fight, and what came of it.
type defeat struct {
	Loser  game.ID `yaml:"loser"`
	Victor game.ID `yaml:"victor,omitempty"` // until the fate is chosen, whoever took them out
	Fate   Fate    `yaml:"fate,omitempty" oneof:"friendship,fatality,shame"`
	Words  string  `yaml:"words,omitempty"`
}

// note keeps a defeat as the latest, in place of any earlier one of the same fighter.
func (r *rules) note(d defeat) {
	r.Defeats = append(slices.DeleteFunc(r.Defeats, func(o defeat) bool { return o.Loser == d.Loser }), d)
}

// TakenOut calls for the finish once a side is beaten. It goes under any other step, such as an X-Ray's injury.
func (r *rules) TakenOut(t *game.Table, c, by *game.Combatant) {
	d := defeat{Loser: c.ID}
	if by != nil {
		d.Victor = by.ID
	}
	r.note(d)
	called := slices.ContainsFunc(t.Fight.Pending, func(s game.Step) bool { _, ok := s.(*finishing); return ok })
	if r.finishDue(t.State) && !called {
		t.Fight.Pending = slices.Insert(t.Fight.Pending, 0, game.Step(&finishing{}))
	}
}

func (r *rules) finishDue(s *game.State) bool {
	return s.Fight.Phase == game.Fighting && s.Decided() && (len(s.Standing()) == 0 || len(r.atMercy(s)) > 0)
}

// atMercy lists the losers whose fate is still to be chosen, each with the victor who chooses it.
func (r *rules) atMercy(s *game.State) []defeat {
	var waiting []defeat
	for _, d := range slices.Backward(r.Defeats) {
		loser := s.Who(d.Loser)
		if d.Fate != "" || loser == nil || loser.Out != game.Beaten && loser.Out != game.Surrendered {
			continue
		}
		victors := game.Those(heroes(s), func(c *game.Combatant) bool { return c.ID == d.Victor || c.Side != loser.Side })
		if len(victors) > 0 {
			d.Victor = ranked(victors, func(c *game.Combatant) []bool { return []bool{c.ID == d.Victor} })[0].ID
			waiting = append(waiting, d)
		}
	}
	return waiting
}

// finishing waits for the fates of a beaten side, or for a victor if nobody stands.
type finishing struct{}

func (*finishing) Involves() []game.ID { return nil }

// Resume lets the fight go on if the story has brought someone in, or back.
func (f *finishing) Resume(t *game.Table) bool {
	due := rulesOf(t.State).finishDue(t.State)
	if !due {
		t.Finish(f)
	}
	return !due
}

func (*finishing) Tray(v *game.Viewer) game.Tray { return rulesOf(v.State).finishTray(v) }

// record writes a line into the campaign's record of the fight, and into that of each fighter.
func record(t *game.Table, line string, fighters ...*game.Combatant) {
	t.Fight.Outcome = append(t.Fight.Outcome, line)
	for _, c := range fighters {
		statsOf(c).Record = append(statsOf(c).Record, line)
	}
}

// seal chooses a loser's fate: with 0, that of the next in line. The last fate ends the fight.
type seal struct {
	loser game.ID
	all   bool
	fate  Fate
	words string
}

func (f seal) Name() string { return game.Capital(f.fate) }

func (f seal) defeats(s *game.State) []defeat {
	waiting := rulesOf(s).atMercy(s)
	if f.all || len(waiting) == 0 {
		return waiting
	}
	loser := cmp.Or(f.loser, waiting[0].Loser)
	return slices.DeleteFunc(waiting, func(d defeat) bool { return d.Loser != loser })
}

func (f seal) Check(s *game.State) error {
	_, asked := game.Top[*finishing](s)
	switch {
	case len(f.defeats(s)) == 0 && len(s.Standing()) == 0:
		return errors.New("nobody stands to choose a fate: name a victor first, or call a draw")
	case len(f.defeats(s)) == 0:
		return errors.New("there is no such fate to choose: it takes a loser who is beaten or has surrendered, and a victor")
	case f.fate == Fatality && game.Tidy(f.words) == "":
		return errors.New("a fatality has to be described: type how it is done")
	case !asked && s.Settled() != nil:
		return s.Settled()
	}
	if err := checkWords(f.words); err != nil || s.Fight.Phase == game.Over || s.Decided() {
		return err
	}
	return game.Refuse("fates are chosen once a whole side is beaten")
}

func (f seal) Apply(t *game.Table) {
	r := rulesOf(t.State)
	for _, d := range slices.Backward(f.defeats(t.State)) {
		d.Fate, d.Words = f.fate, game.Tidy(f.words)
		r.note(d)
		victor, loser := t.Who(d.Victor), t.Who(d.Loser)
		format := "Friendship: %s spares %s."
		if f.fate == Fatality {
			format, loser.Dead = "Fatality: %s kills %s.", true
		}
		line, text := t.Log(format, victor, loser), fmt.Sprintf(format, victor.Title(), loser.Title())
		if d.Words != "" {
			line.Detail("“%s”", d.Words)
			text += " “" + d.Words + "”"
		}
		record(t, text, victor, loser)
	}
	if t.Fight.Phase == game.Fighting && t.Decided() && len(r.atMercy(t.State)) == 0 {
		game.End{}.Apply(t)
	}
}

// crown settles a fight in which both sides are beaten: the victor gets up, or with 0 it is a draw.
type crown struct{ victor game.ID }

func (c crown) Name() string {
	if c.victor == 0 {
		return "Draw"
	}
	return "Name the victor"
}

func (c crown) Check(s *game.State) error {
	if len(s.Standing()) > 0 {
		return errors.New("the GM names a victor or a draw only when both sides are beaten: to stop sooner, end the fight")
	}
	if victor := s.Who(c.victor); victor != nil && victor.Dead {
		return fmt.Errorf("%s is dead: name another victor, or bring them back first", victor.Title())
	}
	return s.Running()
}

func (c crown) Apply(t *game.Table) {
	if victor := t.Who(c.victor); victor != nil {
		victor.Out = ""
		t.Log("%s is the first to rise, and is the victor.", victor)
		return
	}
	rulesOf(t.State).Drawn = true
	t.Log("The match is a draw.")
	record(t, "A draw between "+t.View(false).Names(t.Fight.Combatants)+".", t.Fight.Combatants...)
	game.End{}.Apply(t)
}

// decline turns down the challenge. If that leaves nobody to answer it, there is no fight.
type decline struct{ who game.ID }

func (decline) Name() string { return "Decline the challenge" }

func (d decline) Check(s *game.State) error {
	if err := cmp.Or(s.Unfinished(), s.InFight(d.who)); err != nil {
		return err
	}
	if len(s.Standing()) < 2 {
		return errors.New("there is no challenge to decline: add the challenger first")
	}
	if s.Fight.Phase == game.Fighting {
		return game.Refuse("the fight has begun, so it is too late to decline: flee or surrender instead")
	}
	return nil
}

func (d decline) Apply(t *game.Table) {
	c := t.Who(d.who)
	challenger := opponents(t.State, c)[0]
	statsOf(c).Shame++
	t.Log("Shame: %s declines %s's challenge.", c, challenger)
	record(t, fmt.Sprintf("Shame: %s declines %s's challenge.", c.Title(), challenger.Title()), c)
	t.TakeOut(c, game.Fled, nil)
	rulesOf(t.State).note(defeat{Loser: c.ID, Victor: challenger.ID, Fate: Shame})
	if t.Decided() {
		game.End{}.Apply(t)
	}
}
