package tactical

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/rules/ap"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

// task is an action that may take more than one turn. It takes all AP until it is done.
type task struct {
	Kind   string  `yaml:"kind" oneof:"readying,casting,other"`
	Name   string  `yaml:"name"`
	Target view.ID `yaml:"target,omitempty"`
	Owed   int     `yaml:"ap_to_go,omitempty"`
	Rounds int     `yaml:"rounds_to_go,omitempty"`
}

const (
	readying = "readying"
	casting  = "casting"
	other    = "other"
)

func (k *task) toGo() string {
	if k.Rounds > 0 {
		return english.Plural(k.Rounds, "round", "") + " to go"
	}
	return fmt.Sprintf("%d AP to go", k.Owed)
}

// badge names a spell only to those who know it.
func (k *task) badge(known bool) string {
	switch {
	case k.Kind == other:
		return view.Capital(k.Name) + ": " + k.toGo()
	case k.Kind == casting && !known:
		return "Casting a spell"
	}
	return view.Capital(k.Kind) + " " + k.Name + ": " + k.toGo()
}

// begin starts a task in place of any other, and finishes it at once if the AP is there.
func begin(t *game.Table, c *game.Combatant, k task) {
	edit(t, c.ID).Task, rulesOf(t.State).Last = &k, nil
	work(t, c)
}

// Collect implements ap.Creditor.
func (*rules) Collect(t *game.Table, c *game.Combatant) {
	if k := fighterOf(t.State, c.ID).Task; k != nil {
		k.Rounds = max(0, k.Rounds-1)
		work(t, c)
	}
}

func work(t *game.Table, c *game.Combatant) {
	f := edit(t, c.ID)
	k, owed := f.Task, f.Task.Owed
	if k.Owed = ap.Pay(t, c.ID, owed); k.Owed > 0 || k.Rounds > 0 {
		ap.Drain(t, c.ID)
		t.Log("%s is busy.", c).Detail("%s.", game.Secret{GM: k.badge(true), Players: k.badge(c.Side == view.Party)})
		return
	}
	f.Task = nil
	var line *game.Line
	switch k.Kind {
	case readying:
		line = finishReadying(t, c, k.Name)
	case casting:
		line = release(t, c, statsOf(c).spell(k.Name), k.Target)
	default:
		line = t.Log("%s is done: %s.", c, k.Name)
	}
	if owed > 0 {
		line.Detail("%d AP paid, %d left.", owed, ap.Left(t.State, c.ID))
	}
}

// release lets go of a spell whose time is paid.
func release(t *game.Table, c *game.Combatant, spell Spell, at view.ID) *game.Line {
	if at != 0 && t.InFight(at) != nil {
		return t.Log("%s's %s is lost: its target is gone.", c, spell.Name)
	}
	var line *game.Line
	if at == 0 {
		line = t.Log("%s casts %s.", c, spell.Name)
	} else {
		line = t.Log("%s casts %s at %s.", c, spell.Name, at)
	}
	if spell.Effect != "" {
		line.Detail("%s", view.Capital(spell.Effect))
	}
	switch {
	case spell.harms() && at != 0:
		e := newExchange(t.State, c, t.Who(at), Weapon{Name: spell.Name, Skill: spell.skill(), Damage: spell.Damage})
		e.Spell, e.Attack.Cost, e.Attack.Range = true, 0, ""
		e.chooseDefence(t.State)
		t.Push(e)
		t.Declare(&e.Attack.Action)
	case spell.Skill != "":
		t.Push(&trial{Hand: handOf(c, spell.Skill, game.Action{Kind: game.Other}), Kind: challenge, About: spell.Name})
	}
	return line
}

// effort is a spell or another action that waits for its time to be rolled, and for the reactions that it provokes.
type effort struct {
	Who      view.ID `yaml:"who"`
	Task     task    `yaml:"task,flow"`
	Time     Time    `yaml:"time"`
	Provokes bool    `yaml:"provokes,omitempty"`
	Priced   bool    `yaml:"priced,omitempty"`
}

func (e effort) start(t *game.Table) {
	rulesOf(t.State).Last = nil
	if e.Time.free() {
		e.Time = Time{Unit: "AP"}
	} else if e.Time.slow() { // the GM overrode the refusal
		e.Time = Time{dice.Expr{Bonus: 1}, "round"}
	}
	t.Push(&e)
	if len(e.Time.Amount.Terms) == 0 {
		e.Answer(t, game.Result{Total: e.Time.Amount.Bonus})
	}
}

func (e effort) check(s *game.State) error {
	if e.Time.slow() {
		return game.Refuse("%s takes %s, which is too long for a fight", e.Task.Name, e.Time)
	}
	action := game.Action{Who: e.Who, Kind: game.Other, Cost: 1}
	if e.Time.free() {
		action.Cost = 0
	}
	return s.Allow(&action)
}

func (e *effort) Involves() []view.ID { return []view.ID{e.Who} }

func (e *effort) Roll(*game.State) *game.Roll {
	return &game.Roll{Name: "Time roll", Label: "Roll the time", Dice: e.Time.Amount, ByTotal: true}
}

func (e *effort) Answer(t *game.Table, roll game.Result) {
	switch e.Priced = true; e.Time.Unit {
	case "round":
		e.Task.Rounds = roll.Total
	case "moment":
		e.Task.Owed = roll.Total * houseOf(t.State).Moment
	default:
		e.Task.Owed = roll.Total
	}
	deed := game.Secret{GM: e.Task.Name, Players: e.Task.Name}
	if e.Task.Kind == casting && t.Who(e.Who).Side != view.Party {
		deed.Players = "a spell"
	}
	line := t.Log("%s starts on %s.", e.Who, deed).Detail("Time: %s.", Time{dice.Expr{Bonus: roll.Total}, e.Time.Unit})
	if len(e.Time.Amount.Terms) > 0 {
		line.Detail("%s.", working(e.Time.Amount, roll))
	}
	if e.Provokes {
		zones.Of(t.State).Provoke(t, e.Who, e.Task.Target)
	}
}

// Resume does a free action beside whatever else is under way.
func (e *effort) Resume(t *game.Table) bool {
	if !e.Priced {
		return false
	}
	t.Finish(e)
	earlier := fighterOf(t.State, e.Who).Task
	if begin(t, t.Who(e.Who), e.Task); e.Time.free() {
		edit(t, e.Who).Task = earlier
	}
	return true
}

func (*effort) Cancellable(*game.State) error { return nil }

func (e *effort) Cancel(t *game.Table) { t.Log("%s thinks better of it.", e.Who) }

func (e *effort) Tray(v *game.Viewer) view.Tray {
	if !v.Knows(v.Who(e.Who)) {
		return view.Tray{}
	}
	return view.Tray{Title: "Action", Rule: actionTopic, Prompt: "Roll how long it takes", Corners: []view.Corner{{
		Title: v.Name(e.Who) + ": " + e.Task.Name, Side: v.Who(e.Who).Side, Lines: []string{e.Time.String()}, Dice: game.DiceOf(e.Time.Amount, nil),
	}}}
}

// cast starts a spell. Only one that does damage needs a target.
type cast struct {
	who, target view.ID
	spell       string
}

func (cast) Name() string { return "Cast a spell" }

func (c cast) effort(s *game.State) effort {
	return effort{Who: c.who, Task: task{Kind: casting, Name: c.spell, Target: c.target}, Time: statsOf(s.Who(c.who)).spell(c.spell).Time, Provokes: true}
}

func (c cast) Check(s *game.State) error {
	if err := canAct(s, c.who); err != nil {
		return err
	}
	switch spell := statsOf(s.Who(c.who)).spell(c.spell); {
	case spell.Name == "":
		return errors.New("they have no such spell: add it to the stat block")
	case spell.harms() && (c.target == 0 || c.target == c.who):
		return fmt.Errorf("%s needs a target: cast it at someone else", spell.Name)
	case c.target != 0 && s.InFight(c.target) != nil:
		return s.InFight(c.target)
	}
	return c.effort(s).check(s)
}

func (c cast) Apply(t *game.Table) { c.effort(t.State).start(t) }

// act is any other action, at the price that the GM names.
type act struct {
	who      view.ID
	deed     string
	time     Time
	provokes bool
}

func (act) Name() string { return "Other action" }

func (a act) effort() effort {
	return effort{Who: a.who, Task: task{Kind: other, Name: game.Tidy(a.deed)}, Time: a.time, Provokes: a.provokes}
}

func (a act) Check(s *game.State) error {
	if err := cmp.Or(canAct(s, a.who), game.CheckName("action", a.deed)); err != nil {
		return err
	}
	return a.effort().check(s)
}

func (a act) Apply(t *game.Table) { a.effort().start(t) }

// stop abandons a task. What was paid is lost.
type stop struct{ who view.ID }

func (stop) Name() string { return "Stop" }

func (p stop) Check(s *game.State) error {
	if c := s.Who(p.who); c != nil && fighterOf(s, p.who).Task == nil {
		return fmt.Errorf("%s is not busy with anything", c.Title())
	}
	return s.Present(p.who)
}

func (p stop) Apply(t *game.Table) {
	edit(t, p.who).Task = nil
	t.Log("%s breaks off what they were doing.", p.who)
}
