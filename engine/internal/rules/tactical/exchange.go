package tactical

import (
	"errors"
	"slices"

	"gmscreen/engine/internal/rules/ap"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// exchange is an attack in play: the attack roll, the defence, and then the damage.
type exchange struct {
	Attack   hand         `yaml:"attack"`
	Weapon   string       `yaml:"weapon"`
	Damage   dice.Expr    `yaml:"damage"` // before degrees
	Spell    bool         `yaml:"spell,omitempty"`
	Defence  hand         `yaml:"defence"`
	How      defence      `yaml:"how" oneof:"deflect,parry,dodge,take the hit,unaware"`
	Parrying string       `yaml:"parrying_with,omitempty"`
	Margin   *int         `yaml:"margin,omitempty"` // the attacker's, once the challenge is settled
	ByWord   bool         `yaml:"by_the_gms_word,omitempty"`
	Harm     *game.Action `yaml:"damage_roll,omitempty,flow"` // holds the GM's modifiers, once the attack lands
	Working  string       `yaml:"damage_rolled,omitempty"`
	Lost     int          `yaml:"hp_lost,omitempty"`
	InRow    bool         `yaml:"in_a_row,omitempty"`
	// Leaves is the condition that a hit leaves.
	Leaves    game.Affliction `yaml:"leaves,omitempty"`
	Area      bool            `yaml:"area,omitempty"`        // it is made with an area effect, which earns no degrees
	OneOfMany bool            `yaml:"one_of_many,omitempty"` // the step under it rolls the damage for all
	// These say that the GM chose, and the app did not, so that it can roll unasked.
	WeaponChosen  bool `yaml:"weapon_chosen,omitempty"`
	DefenceChosen bool `yaml:"defence_chosen,omitempty"`
	// These are for calling the attack off, and go as it is rolled.
	Origin  origin   `yaml:"origin,omitempty,flow"`
	Riposte *opening `yaml:"riposte_from,omitempty,flow"`
}

var (
	_ game.Rolling   = (*exchange)(nil)
	_ game.Acting    = (*exchange)(nil)
	_ game.Resuming  = (*exchange)(nil)
	_ game.Declining = (*exchange)(nil)
)

func newExchange(s *game.State, by, target *game.Combatant, w Weapon) *exchange {
	e := &exchange{
		Attack:  hand{Action: game.Action{Who: by.ID, Target: target.ID, Kind: game.Attack, Cost: 1}},
		Defence: hand{Action: game.Action{Who: target.ID, Target: by.ID}},
	}
	e.arm(s, w)
	return e
}

// arm sets the attacker's weapon, with the aim that has gone into it.
func (e *exchange) arm(s *game.State, w Weapon) {
	c, action := s.Who(e.Attack.Who), e.Attack.Action
	aim := fighterOf(s, c.ID).Aim
	bonus := aim.modifier(s, c)
	action.Range = w.how()
	action.Modifiers = slices.DeleteFunc(action.Modifiers, func(m game.Modifier) bool { return m == bonus })
	if aim.Weapon == w.Name && bonus.Steps > 0 {
		action.Modifiers = append(action.Modifiers, bonus)
	}
	e.Attack, e.Weapon, e.Damage = handOf(c, w.skill(), action), w.Name, w.Damage
	e.Leaves, e.Area = w.Leaves, w.Covers != ""
}

func inExchange(s *game.State) (*exchange, error) {
	if e, ok := game.Top[*exchange](s); ok {
		return e, nil
	}
	return nil, errors.New("no attack is in play: attack someone first, or settle what the tray is waiting for")
}

func (e *exchange) Involves() []view.ID { return []view.ID{e.Attack.Who, e.Defence.Who} }

func (e *exchange) isBetween(one, other view.ID) bool {
	return slices.Contains(e.Involves(), one) && slices.Contains(e.Involves(), other)
}

func (e *exchange) Actions() []*game.Action {
	if e.Harm != nil {
		return []*game.Action{e.Harm}
	}
	return []*game.Action{&e.Attack.Action, &e.Defence.Action}
}

// toRoll lists the hands whose dice are still to be thrown.
func (e *exchange) toRoll() []*hand {
	hands := []*hand{&e.Attack, &e.Defence}
	return slices.DeleteFunc(hands, func(h *hand) bool { return h.Spent || h.Kind == game.Passive })
}

func (e *exchange) passive() bool { return e.Defence.Kind == game.Passive }

// passiveTotal is a passive value with its modifiers, of which a step is worth points.
func passiveTotal(s *game.State, h *hand) int {
	points, steps := s.Modifiers(&h.Action).Sum()
	return h.Level + points + steps*houseOf(s).PassiveStep
}

// lands reports whether an attack with this margin does damage.
func (e *exchange) lands(margin int) bool { return margin >= 0 || e.How == takeHit && !e.ByWord }

func (e *exchange) halved() bool { return e.halvedAt(*e.Margin) }

func (e *exchange) halvedAt(margin int) bool { return margin == 0 && (!e.passive() || e.ByWord) }

func (e *exchange) degrees(s *game.State, margin int) int {
	if e.Area {
		return 0
	}
	return max(0, margin) / max(1, houseOf(s).Degree)
}

func (e *exchange) Roll(s *game.State) *game.Roll {
	roll := &game.Roll{ByTotal: true, By: e.Attack.Who}
	switch {
	case e.Margin != nil:
		roll.Name, roll.Label, roll.Dice = "Damage roll", "Roll the damage", e.damage(s)
	case !e.Attack.Spent:
		roll.Name, roll.Label, roll.Dice = "Attack roll", "Roll the attack", e.Attack.dice(s)
		roll.Open = e.weaponIsOpen(s)
	default:
		roll.Name, roll.Label, roll.Dice = "Defence roll", "Roll to "+string(e.How), e.Defence.dice(s)
		roll.By, roll.Open = e.Defence.Who, e.defenceIsOpen(s)
	}
	return roll
}

// weaponIsOpen reports whether the app picked the attacker's weapon from several that would do.
func (e *exchange) weaponIsOpen(s *game.State) bool {
	by := s.Who(e.Attack.Who)
	return !e.Spell && !e.WeaponChosen && isRealChoice(s, by, fitWeapons(s, by, s.Who(e.Defence.Who)))
}

// defenceIsOpen reports whether the defender has had no moment to choose. They have one while real dice are thrown.
func (e *exchange) defenceIsOpen(s *game.State) bool {
	return !e.DefenceChosen && s.AppRollsFor(e.Attack.Who)
}

func (e *exchange) Answer(t *game.Transaction, roll game.Result) {
	switch {
	case e.Margin != nil:
		e.wound(t, roll)
	case !e.Attack.Spent:
		unveil(t, t.Who(e.Attack.Who)) // first, so that players get the line
		line := e.Attack.logRoll(t, roll, "to attack").About(e.Defence.Who)
		e.commit(t)
		e.Attack.land(t, roll, line)
	default:
		if !t.Unseen() && e.callsOnlyTheDefender(t.State) {
			t.Fight.Staged = game.Staged{} // or the roll before the call would come back, as if it were the outcome
		}
		line := e.Defence.logRoll(t, roll, "to "+string(e.How)).About(e.Attack.Who)
		e.Defence.land(t, roll, line)
		e.settle(t, e.Attack.Rolled.Total-roll.Total)
	}
}

// Resume goes on where there is nothing to roll: a passive defence, or damage with no dice.
func (e *exchange) Resume(t *game.Transaction) bool {
	switch {
	case e.Margin == nil && e.Attack.Rolled != nil && e.passive():
		t.Spend(&e.Defence.Action)
		e.Defence.Rolled = &game.Result{Total: passiveTotal(t.State, &e.Defence)}
		e.settle(t, e.Attack.Rolled.Total-e.Defence.Rolled.Total)
	case e.Margin != nil && len(e.Damage.Terms) == 0:
		e.wound(t, game.Result{Total: e.Damage.Bonus})
	default:
		return false
	}
	return true
}

// commit pays for the attack.
func (e *exchange) commit(t *game.Transaction) {
	if e.Attack.Spent {
		return
	}
	t.Spend(&e.Attack.Action)
	e.Origin, e.Riposte = origin{}, nil
	useUp(t, e.Attack.Who, e.Weapon, e.Spell)
	// One whose weapon must be loaded or recovered still gets the marker, or they could never strike again.
	if e.InRow && fighterOf(t.State, e.Attack.Who).Weapons[e.Weapon].ready() {
		t.HasActed(e.Attack.Who)
	}
}

// useUp leaves a weapon as a shot or a swing does, and its wielder with no aim.
func useUp(t *game.Transaction, who view.ID, weapon string, spell bool) {
	rulesOf(t.State).Last = nil
	f := edit(t, who)
	f.Aim = aim{}
	switch w := weaponOf(t.State, t.Who(who), weapon); {
	case spell:
	case w.shoots():
		f.leave(w.Name, unloaded)
	case w.Heavy:
		f.leave(w.Name, offBalance)
	default:
		f.leave(w.Name, inHand)
	}
}

// settle says how the challenge came out. A miss ends the exchange.
func (e *exchange) settle(t *game.Transaction, margin int) {
	e.Margin = &margin
	e.logOutcome(t, margin)
	if e.lands(margin) && e.OneOfMany {
		e.waitForDamage(t)
		return
	}
	if e.lands(margin) {
		// It is passive so that no aid or condition touches the damage.
		e.Harm = &game.Action{Who: e.Attack.Who, Target: e.Defence.Who, Kind: game.Passive}
		return
	}
	t.StageIfSeen(func() game.Event { return e.Event(t.State) })
	e.close(t)
	if !e.passive() {
		t.Hit(t.Who(e.Defence.Who), t.Who(e.Attack.Who))
		offerOpening(t, &e.Defence, e.degrees(t.State, -margin), when(!e.Spell, e.Weapon))
	}
}

func (e *exchange) logOutcome(t *game.Transaction, margin int) {
	if t.Unseen() {
		return
	}
	by, target := e.Attack.Who, e.Defence.Who
	var line *game.Line
	switch {
	case !e.lands(margin):
		line = t.Log("%s misses %s.", by, target)
	case e.halved():
		line = t.Log("%s grazes %s.", by, target)
	case e.Area:
		line = t.Log("%s hits %s.", by, target)
	default:
		line = t.Log("%s hits %s, with %s.", by, target, degreeCount(e.degrees(t.State, margin)))
	}
	if e.ByWord {
		line.Detail("The GM says so.")
		return
	}
	attack, defence := e.Attack.Rolled.Total, e.Defence.Rolled.Total
	switch e.How {
	case takeHit:
		line.Detail("%d against passive %d%s: the hit is taken.", attack, defence, e.Defence.Modifiers)
	case unaware:
		line.Detail("%d against passive %d%s: caught unaware.", attack, defence, e.Defence.Modifiers)
	default:
		line.Detail("%d against %d: a margin of %d.", attack, defence, max(margin, -margin))
	}
}

// close ends the exchange. Whoever was attacked knows of the fight from now on.
func (e *exchange) close(t *game.Transaction) {
	t.Finish(e)
	rulesOf(t.State).Last = e
	if c := t.Who(e.Defence.Who); fighterOf(t.State, c.ID).Unaware && c.Out == "" {
		alert{who: []view.ID{c.ID}, aware: true}.Apply(t)
	}
}

func (e *exchange) Cancellable(*game.State) error {
	if e.Attack.Spent {
		return game.Refuse("the attack is already rolled: undo it instead")
	}
	return nil
}

func (e *exchange) Declines() bool { return e.Origin.Due }

// Cancel gives back the AP of a spell, and offers again the manoeuvres of which a riposte was one.
func (e *exchange) Cancel(t *game.Transaction) {
	t.Log("%s's attack is called off.", e.Attack.Who).About(e.Defence.Who)
	ap.Refund(t, e.Attack.Who, e.Origin.Refund)
	e.callOffRow(t)
	if e.Riposte != nil {
		t.Push(e.Riposte)
	}
}
