package tactical

import (
	"fmt"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

var (
	targetsButton  = game.Choice("area targets", 1).Named("Targets…", "T")
	defencesButton = game.Choice("area defences", 2).Named("Defences…", "F")
)

func (b *blast) Tray(v *game.Viewer) view.Tray {
	by, terms := b.Attack.Who, b.Attack.terms(v.State)
	if v.Players {
		attack := b.Attack.corner(v, v.Name(by)+" attacks", phrase.Dotted(b.Weapon, terms))
		return view.Tray{Title: b.Weapon, Corners: []view.Corner{attack}}
	}
	tray := view.Tray{Title: b.Weapon, Rule: areaTopic}
	if b.Harm != nil {
		tray.Prompt = fmt.Sprintf("Roll %s once, for all who are hit", b.damage())
		tray.Hint = v.Describe(b.Harm.Modifiers)
		outcome := func(to victim) view.TargetTile { return to.outcome(v) }
		tray.Figure = view.Targets(view.Each(b.caught(v.State), outcome))
		return tray
	}
	tray.Prompt = phrase.Dotted(v.Name(by), terms, v.Describe(v.Modifiers(&b.Attack.Action)))
	tray.Hint = headCount(len(b.caught(v.State)), "target") + ": choose defences first"
	choices := func(to victim) view.TargetTile { return b.choices(v, to) }
	tray.Figure = view.Targets(view.Each(b.inFight(v.State), choices))
	tray.Offers = []view.Offer{
		targetsButton.Menu(func() []view.Offer { return b.targetOffers(v) }),
		defencesButton.Menu(func() []view.Offer {
			return view.Each(b.caught(v.State), func(to victim) view.Offer {
				menu := b.defenceMenu(v, to)
				menu.Label, menu.Hint = v.Name(to.Who), menu.Label
				return menu
			})
		}),
	}
	return tray
}

// outcome shows how a target's defence went.
func (to victim) outcome(v *game.Viewer) view.TargetTile {
	c := v.Who(to.Who)
	shown := view.TargetTile{Face: v.Face(c), Status: "missed", Spared: to.Hit == nil}
	if to.Hit == nil {
		return shown
	}
	shown.Status = "hit"
	if to.Hit.halved() {
		shown.Status = "grazed"
	}
	if absorbs := statsOf(c).Armor.Absorption; absorbs > 0 {
		shown.Status += fmt.Sprint(", absorbs ", absorbs)
	}
	return shown
}

// choices shows whether someone is a target, and how they will defend.
func (b *blast) choices(v *game.Viewer, to victim) view.TargetTile {
	shown := view.TargetTile{Face: v.Face(v.Who(to.Who)), Status: "left out", Spared: to.Spared}
	toggle := v.Offer("Target", "", include{who: to.Who, in: to.Spared}).Ticked(!to.Spared)
	if to.Spared {
		shown.Choices = []view.Offer{toggle}
		return shown
	}
	shown.Status = b.exchange(v.State, to).How.does()
	shown.Choices = []view.Offer{b.defenceMenu(v, to), toggle}
	return shown
}

// defenceMenu goes by the name of the defence in force.
func (b *blast) defenceMenu(v *game.Viewer, to victim) view.Offer {
	e := b.exchange(v.State, to)
	return view.Menu(view.Capital(e.How), "", func() []view.Offer {
		return view.Each(defences, func(how defence) view.Offer {
			offer := v.Offer(view.Capital(how), "", defendInBlast{who: to.Who, how: how})
			return offer.Hinted(e.defenceHint(v.State, how)).Ticked(how == e.How)
		})
	})
}

func (b *blast) targetOffers(v *game.Viewer) []view.Offer {
	return view.Each(targets(v.State, v.Who(b.Attack.Who)), func(c *game.Combatant) view.Offer {
		to := b.victim(c.ID)
		caught := to != nil && !to.Spared
		return v.Offer(c.Title(), "", include{who: c.ID, in: !caught}).Ticked(caught)
	})
}
