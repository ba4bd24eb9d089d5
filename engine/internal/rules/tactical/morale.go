package tactical

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// blow is a blow to one combatant's morale.
type blow struct {
	Who    view.ID `yaml:"who"`
	Reason string  `yaml:"for,omitempty"`
	// Slight marks the loss of an underling of another kind. Tactics leave that blow to the GM, or each mook more
	// would bring their captain nearer to flight.
	Slight bool `yaml:"slight,omitempty"`
}

func keepsMorale(s *game.State, c *game.Combatant) bool {
	return houseOf(s).Morale && statsOf(c).Stability > 0
}

// suggest notes a blow that the GM may deal before the next turn.
func (r *rules) suggest(s *game.State, b blow) {
	if c := s.Who(b.Who); keepsMorale(s, c) && c.Out == "" && s.Fight.Phase == view.Fighting {
		r.Suggested = append(r.Suggested, b)
	}
}

// lapseBlows drops the suggestions that the GM did not take up, and says so.
func (r *rules) lapseBlows(t *game.Transaction) {
	lapsed := r.Suggested
	r.Suggested = nil
	if len(lapsed) == 0 || t.Unseen() {
		return
	}
	if spared := game.Subject(struckBy(t.State, lapsed)); len(spared) > 0 {
		count := english.Plural(len(lapsed), "suggested blow", "")
		t.Note("Not dealt in the last turn: %s to the morale of %s.", count, spared)
	}
}

// telling keeps the blows that are not slight.
func telling(blows []blow) []blow {
	return slices.DeleteFunc(slices.Clone(blows), func(b blow) bool { return b.Slight })
}

func (r *rules) suggestToAllies(t *game.Transaction, lost *game.Combatant) {
	reason := "an ally down"
	if lost.Out.GaveUp() {
		reason = "an ally gone"
	}
	underling := lost.Number > 0 || lost.Tagged("mook", "swarm")
	for _, c := range t.Standing() {
		if c.Side == lost.Side && !fighterOf(t.State, c.ID).Unaware && (c.Hidden || !lost.Hidden) {
			r.suggest(t.State, blow{Who: c.ID, Reason: reason, Slight: underling && !c.IsCopyOf(lost)})
		}
	}
}

// shake deals blows to morale.
type shake struct{ blows []blow }

func (shake) Name() string { return "Blow to morale" }

func (k shake) Check(s *game.State) error {
	if len(k.blows) == 0 {
		return errors.New("no blow is suggested just now: name who takes one, as in blow bandit 2")
	}
	for _, b := range k.blows {
		if err := cmp.Or(s.Running(), s.InFight(b.Who), game.CheckOptionalName(b.Reason)); err != nil {
			return err
		}
		if c := s.Who(b.Who); !keepsMorale(s, c) {
			return fmt.Errorf("%s has no Stability meter: give them a stability, with morale switched on", c.Title())
		}
	}
	return nil
}

func (k shake) Apply(t *game.Transaction) {
	r := rulesOf(t.State)
	for _, b := range k.blows {
		c := t.Who(b.Who)
		at := slices.IndexFunc(r.Suggested, func(o blow) bool { return o == b || o.Who == b.Who && b.Reason == "" })
		if at >= 0 {
			b = r.Suggested[at]
			r.Suggested = slices.Delete(r.Suggested, at, at+1)
		}
		blows := min(fighterOf(t.State, c.ID).Blows+1, statsOf(c).Stability)
		reason := game.Tidy(b.Reason)
		t.LogAlike(c, func(who game.Subject) *game.Line {
			line := t.Log("%s %s shaken%s.", who, who.Verb("is", "are"), when(reason != "", " by "+reason))
			return line.Detail("%d of %d.", blows, statsOf(c).Stability)
		})
		setBlows(t, c, blows)
	}
}

func setBlows(t *game.Transaction, c *game.Combatant, n int) {
	edit(t, c.ID).Blows = n
	checkIfFull(t, c, n, breakCheck)
}

func setStrain(t *game.Transaction, c *game.Combatant, n int) {
	statsOf(c).Strain = n
	checkIfFull(t, c, n, strainCheck)
}

func checkIfFull(t *game.Transaction, c *game.Combatant, n int, kind trialKind) {
	asked := slices.ContainsFunc(t.Fight.Pending, func(step game.Step) bool {
		tr, ok := step.(*trial)
		return ok && tr.Kind == kind && tr.Hand.Who == c.ID
	})
	if st := statsOf(c); n >= st.Stability && c.Out == "" && t.Fight.Phase != view.Over && !asked {
		t.LogAlike(c, func(who game.Subject) *game.Line { return t.Log("%s must make a %s.", who, kind) })
		check := newCheck(t.State, c.ID, kind, st.nerve(houseOf(t.State)))
		check.Origin.Due = true
		check.fallDue(t)
	}
}

func (r *rules) suggestedOffer(v *game.Viewer) view.Offer {
	return blowsButton.Menu(func() []view.Offer {
		offers := view.Each(r.Suggested, func(b blow) view.Offer {
			return v.Offer(v.Name(b.Who), "", shake{[]blow{b}}).Hinted(b.Reason)
		})
		for _, blows := range slices.Backward(r.mobsBlows(v.State)) {
			offers = slices.Insert(offers, 0, v.Offer(v.ShortNames(struckBy(v.State, blows)), "", shake{blows}))
		}
		if len(offers) > 1 {
			offers = slices.Insert(offers, 0, v.Offer("All of them", "", shake{r.Suggested}))
		}
		return offers
	}).Hinted(fmt.Sprintf("%d suggested", len(r.Suggested)))
}

// useMorale switches the Stability meter on or off for the campaign.
type useMorale struct{ on bool }

func (useMorale) Name() string { return "Morale setting" }

func (useMorale) Check(*game.State) error { return nil }

func (u useMorale) Apply(t *game.Transaction) {
	game.EditHouse[*house](t, id).Morale = u.on
	rulesOf(t.State).Suggested = nil
	if u.on {
		t.Note("Setting: morale is kept on the Stability meter.")
	} else {
		t.Note("Setting: morale is the GM's to judge.")
	}
}

func (*rules) FightOffers(v *game.Viewer) []view.Offer {
	on := houseOf(v.State).Morale
	return []view.Offer{v.Offer("Setting: morale on the Stability meter", "", useMorale{!on}).Ticked(on)}
}
