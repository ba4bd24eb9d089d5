package balance

import (
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pot"
	"gmscreen/engine/view"
)

// result is the last exchange, which stays on show until the turn ends.
type result struct {
	Attack   hand   `yaml:"attack"`
	Defence  hand   `yaml:"defence"`
	Finisher bool   `yaml:"finishing_move,omitempty"`
	Lead     int    `yaml:"lead,omitempty"` // above 0 if the attacker won
	Face     int    `yaml:"deciding_face,omitempty"`
	Change   string `yaml:"change,omitempty"` // to the loser's pool
}

// settle plays out the end of an exchange. With no deciding face, the GM named the winner.
func (e *exchange) settle(t *game.Transaction, lead, face int) {
	t.Finish(e)
	last := &result{Attack: e.Attack, Defence: e.Defence, Finisher: e.Finisher, Lead: lead, Face: face}
	rulesOf(t.State).Last = last
	if !t.Unseen() {
		t.Stage(e.outcome(t.State, last))
	}
	if lead == 0 {
		t.Log("%s and %s tie.", e.Attack.Who, e.Defence.Who).Detail("The rolls are the same, so nothing happens.")
		return
	}
	won, lost := &e.Attack, &e.Defence
	if lead < 0 {
		won, lost = lost, won
	}
	winner, loser := t.Who(won.Who), t.Who(lost.Who)
	line := t.Log(e.verdict(lead), winner, loser)
	if face == 0 {
		line.Detail("The GM says so.")
	} else if !t.Unseen() {
		line.Detail("%s against %s: more %s.", dice.Join(won.Faces), dice.Join(lost.Faces), faceWord(face))
	}
	if e.Finisher && lead > 0 {
		t.Hit(winner, loser)
		e.finish(t, winner, loser)
		return
	}
	loss := 1
	if e.Finisher {
		loss = statsOf(winner).pool(lost.Skill.Stat)
	}
	last.Change = statsOf(loser).shift(lost.Skill.Stat, -loss)
	t.Restage(e.Involves(), func(event *game.Event) {
		th := event.ThrowOf(loser.ID)
		th.Loss, th.Track = loss, lost.Skill.Stat.String()
	})
	line.Detail("%s's %s.", loser, last.Change)
	t.Hit(winner, loser)
}

func (e *exchange) verdict(lead int) string {
	switch {
	case !e.Finisher:
		return "%s beats %s."
	case lead > 0:
		return "%s lands the Finishing Move on %s."
	}
	return "%s withstands %s's Finishing Move."
}

// finish plays out a Finishing Move that landed.
func (e *exchange) finish(t *game.Transaction, winner, loser *game.Combatant) {
	p := pot.Of(t.State)
	switch {
	case p.Friendly != "":
	case e.Aim == pot.Life && slices.Contains(p.Staked(loser.ID), pot.Life):
		t.Push(&mercy{Victor: winner.ID, Loser: loser.ID})
		return
	case houseOf(t.State).OneAtATime:
		p.Destroy(t, loser, e.Aim, winner)
		if len(p.Staked(loser.ID)) > 0 {
			return
		}
	}
	t.Log("%s is out.", loser)
	t.TakeOut(loser, game.Beaten, winner)
}

// declareWinner settles the exchange by the GM's word. 0 is a tie.
type declareWinner struct{ who view.ID }

func (declareWinner) Name() string { return "Declare the winner" }

func (d declareWinner) Check(s *game.State) error {
	e, err := inExchange(s)
	if err == nil && e.side(d.who) == nil {
		return errBystander
	}
	return err
}

func (d declareWinner) Apply(t *game.Transaction) {
	e, _ := inExchange(t.State)
	e.commitAttack(t)
	e.commitDefence(t)
	lead := 0
	switch d.who {
	case e.Attack.Who:
		lead = 1
	case e.Defence.Who:
		lead = -1
	}
	e.settle(t, lead, 0)
}

// mercy waits for the GM to confirm that a Life is lost.
type mercy struct {
	Victor view.ID `yaml:"victor"`
	Loser  view.ID `yaml:"loser"`
}

func (m *mercy) Involves() []view.ID { return []view.ID{m.Victor, m.Loser} }

func (*mercy) Concludes() {}

func (m *mercy) Tray(v *game.Viewer) view.Tray {
	loser := v.Name(m.Loser)
	tray := view.Tray{
		Title:   "Finishing Move",
		Rule:    finishingTitle,
		Prompt:  fmt.Sprintf("Does %s lose their Life?", loser),
		Offers:  []view.Offer{killButton.Holds(v.Offer(loser+" dies", "K", takeLife{dies: true})).AsDrastic()},
		Primary: new(spareButton.Holds(v.Offer(loser+" is out, but lives", "", takeLife{dies: false}))),
	}
	if last := rulesOf(v.State).Last; last != nil {
		tray.Corners = last.corners(v)
	}
	return tray
}

// takeLife answers whether the named Life is lost.
type takeLife struct{ dies bool }

func (l takeLife) Name() string {
	if l.dies {
		return "Take a Life"
	}
	return "Spare a Life"
}

func (takeLife) Check(s *game.State) error {
	if _, ok := game.Top[*mercy](s); !ok {
		return errors.New("no Life is at stake just now: that takes a Finishing Move which names it")
	}
	return nil
}

func (l takeLife) Apply(t *game.Transaction) {
	m, _ := game.Top[*mercy](t.State)
	t.Finish(m)
	victor, loser := t.Who(m.Victor), t.Who(m.Loser)
	loser.Dead = l.dies
	if l.dies {
		pot.Of(t.State).Destroy(t, loser, pot.Life, victor)
	} else {
		t.Log("%s is out, but lives.", loser)
	}
	t.TakeOut(loser, game.Beaten, victor)
}
