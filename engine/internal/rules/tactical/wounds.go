package tactical

import (
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// setHP plays out a new HP: down at 0, and up again above it. by may be nil.
func setHP(t *game.Transaction, c *game.Combatant, hp int, by *game.Combatant) {
	st := statsOf(c)
	wounded := hp < st.left()
	st.Wounds = st.HP - hp
	switch {
	case hp == 0 && c.Out == "":
		t.Log("%s is down.", c)
		t.TakeOut(c, game.Down, by)
	case hp > 0 && !wounded && c.Out == game.Down && !c.Dead:
		c.Out = ""
		t.Log("%s is up again.", c)
	case wounded:
		rulesOf(t.State).suggest(t.State, blow{Who: c.ID, Reason: "a wound"})
	}
}

// setHPByHand notes a wound to one who is unaware, so that the tray can ask whether it wakes them.
func setHPByHand(t *game.Transaction, c *game.Combatant, hp int) {
	if hp < statsOf(c).left() && fighterOf(t.State, c.ID).Unaware {
		edit(t, c.ID).Stirred = true
	}
	setHP(t, c, hp, nil)
}

// Revised implements game.Revising: one of the cast may have fallen or rested since their encounter was prepared.
func (*rules) Revised(t *game.Transaction, c *game.Combatant) {
	if k := fighterOf(t.State, c.ID).Task; k != nil && k.Kind == casting && statsOf(c).spell(k.Name).Name == "" {
		stop{who: c.ID}.Apply(t)
	}
	if hp := statsOf(c).left(); hp == 0 && c.Out == "" && t.Fight.Phase != view.Fighting {
		c.Out = game.Down
	} else {
		setHP(t, c, hp, nil)
	}
}

// rest gives back all HP and clears all strain.
type rest struct{ who []view.ID }

func (rest) Name() string { return "Rest" }

func (r rest) Check(s *game.State) error {
	if err := s.Present(r.who...); err != nil {
		return err
	}
	if s.Fight.Phase == view.Fighting {
		return game.Refuse("nobody rests in the middle of a fight")
	}
	return nil
}

func (r rest) Apply(t *game.Transaction) {
	for _, c := range view.Each(r.who, t.Who) {
		t.Log("%s rests.", c).Detail("HP is full, and strain is gone.")
		statsOf(c).Strain = 0
		setHP(t, c, statsOf(c).HP, nil)
	}
}

// Rest implements game.Resting.
func (st *Stats) Rest(game.House) { st.Wounds, st.Strain = 0, 0 }
