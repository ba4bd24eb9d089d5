package pot

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// Shop is a system that has more for XP to buy.
type Shop interface {
	Wares(v *game.Viewer, c *game.Combatant) []view.Offer
}

// perCombatant offers a menu for each of some combatants, or just the one menu if there is only one.
func perCombatant(v *game.Viewer, all []*game.Combatant, hint func(*game.Combatant) string,
	offers func(*game.Viewer, *game.Combatant) []view.Offer,
) func() []view.Offer {
	return func() []view.Offer {
		if len(all) == 1 {
			return offers(v, all[0])
		}
		return view.Each(all, func(c *game.Combatant) view.Offer {
			return view.Menu(c.Title(), "", func() []view.Offer { return offers(v, c) }).Hinted(hint(c))
		})
	}
}

func (p *Pot) stakeOffers(v *game.Viewer, c *game.Combatant) []view.Offer {
	var offers []view.Offer
	if p.Friendly == "" {
		for _, focus := range p.Unstaked(c) {
			offers = append(offers, chip(v, c, focus).Move.Hinted(fmt.Sprintf("level %d", focus.Level)))
		}
		if hasLife(c) && p.stake(c.ID, Life) == nil {
			offers = append(offers, v.Offer("Stake their Life", "", put{c.ID, Life}).Hinted("covers any bid"))
		}
	}
	for _, name := range p.Staked(c.ID) {
		offers = append(offers, v.Offer("Take back "+name, "", withdraw{c.ID, name}))
	}
	if p.seat(c.ID) == nil && (p.Friendly != "" || !hasLife(c) && len(c.Focuses) == 0) {
		offers = append(offers, v.Offer("Join with nothing to stake", "", join{c.ID}))
	}
	for _, leader := range p.seated(v.State) {
		if cmd := (follow{c.ID, leader.ID}); v.AtHome(p) && leader.Side == c.Side && cmd.Check(v.State) == nil {
			offers = append(offers, v.Offer("Fight under "+leader.Title()+"'s stake", "", cmd))
		}
	}
	return append(offers, v.Offer("Fold", "", game.Leave{Who: c.ID, How: game.Folded}))
}

func (p *Pot) standing(v *game.Viewer, c *game.Combatant) string {
	switch short := p.short(v.State, c); {
	case !v.AtHome(p):
		return fmt.Sprintf("%d staked", p.total(c))
	case p.seat(c.ID) == nil:
		return "not in"
	case short > 0:
		return fmt.Sprintf("%d short", short)
	}
	return "in"
}

// Offers are staking before and between exchanges, and the spoils afterwards.
func (p *Pot) Offers(v *game.Viewer) []view.Offer {
	switch {
	case len(v.Fight.Pending) > 0:
		return nil
	case v.Fight.Phase == view.Over:
		return p.spoilsOffers(v)
	case len(v.Standing()) == 0:
		return nil
	}
	hint := func(c *game.Combatant) string { return p.standing(v, c) }
	offers := []view.Offer{view.Menu("Stake or fold…", "S", perCombatant(v, v.Standing(), hint, p.stakeOffers))}
	if v.Fight.Phase == view.Setup && v.AtHome(p) {
		offers = append(offers, view.Menu("Terms of the fight…", "T", func() []view.Offer { return p.termsOffers(v) }))
	}
	return offers
}

func (p *Pot) termsOffers(v *game.Viewer) []view.Offer {
	return []view.Offer{
		view.Menu("Say who starts it…", "", func() []view.Offer {
			return view.Each(v.Standing(), func(starter *game.Combatant) view.Offer {
				return view.Menu(starter.Title()+" drags in…", "", func() []view.Offer {
					return view.Each(v.Standing(), func(c *game.Combatant) view.Offer {
						return v.Offer(c.Title(), "", challenge{starter.ID, c.ID})
					})
				})
			})
		}),
		p.bidOffer(v),
		v.Ask("Make it a friendly…", "", []view.Field{{Label: "Fought over", Value: p.Friendly, Example: "the last pie"}},
			func(a *game.Args) game.Command { return friendly{a.Text("Fought over")} }).Ticked(p.Friendly != ""),
	}
}

func (p *Pot) bidOffer(v *game.Viewer) view.Offer {
	const label = "Bid (0 lets it float)"
	return v.Ask("Fix the bid…", "", []view.Field{{Label: label, Value: strconv.Itoa(max(1, p.bid(v.State)))}},
		func(a *game.Args) game.Command { return fixBid{a.Int(label)} })
}

// FightOffers has the bid, which the GM may override at any time.
func (p *Pot) FightOffers(v *game.Viewer) []view.Offer {
	if !v.AtHome(p) {
		return nil
	}
	return []view.Offer{p.bidOffer(v)}
}

// CardOffers are one combatant's stakes, Focuses and XP.
func (p *Pot) CardOffers(v *game.Viewer, c *game.Combatant) []view.Offer {
	var offers []view.Offer
	if c.Out == "" && v.Fight.Phase != view.Over {
		offers = append(offers, view.Menu("Stake or fold…", "", func() []view.Offer { return p.stakeOffers(v, c) }))
	}
	return append(offers,
		view.Menu("Spend or share XP…", "", func() []view.Offer { return p.spendOffers(v, c) }).Hinted(xpOf(c)),
		view.Menu("Give or take a Focus…", "", func() []view.Offer {
			give := v.Ask("Give a Focus…", "", focusFields("", 1), func(a *game.Args) game.Command {
				return grant{c.ID, a.Text("Focus"), a.Int("Level")}
			})
			return append([]view.Offer{give}, view.Each(c.Focuses, func(f game.Focus) view.Offer {
				return v.Offer("Take away "+f.Name, "", grant{c.ID, f.Name, 0})
			})...)
		}))
}

func focusFields(name string, level int) []view.Field {
	return []view.Field{{Label: "Focus", Value: name, Example: "A promise to keep"}, {Label: "Level", Value: strconv.Itoa(level)}}
}

func xpOf(c *game.Combatant) string { return fmt.Sprintf("%d XP", c.XP) }

func (p *Pot) spoilsOffers(v *game.Viewer) []view.Offer {
	var offers, cessions []view.Offer
	if names := view.Each(p.survivors(v.State), (*game.Combatant).Title); p.Spoils > 0 && len(names) > 0 {
		if !v.AtHome(p) {
			offers = append(offers, p.divideOffer(v, "E"))
		}
		fields := []view.Field{{Label: "To", Choices: names}, {Label: "XP", Value: strconv.Itoa(p.Spoils)}}
		offers = append(offers, v.Ask("Award XP from the pot…", "W", fields, func(a *game.Args) game.Command {
			return award{a.Combatant("To"), a.Int("XP")}
		}))
	}
	for _, c := range p.seated(v.State) {
		for _, name := range slices.DeleteFunc(p.Staked(c.ID), func(name string) bool { return name == Life }) {
			cessions = append(cessions, v.Offer(name, "", cede{c.ID, name}).Hinted(c.Title()))
		}
	}
	if len(cessions) > 0 {
		offers = append(offers, view.Menu("Cede a Focus…", "Y", func() []view.Offer { return cessions }))
	}
	rich := game.Those(v.Fight.Combatants, func(c *game.Combatant) bool { return c.XP > 0 })
	spend := view.Menu("Spend or share XP…", "X", perCombatant(v, rich, xpOf, p.spendOffers))
	if len(rich) == 0 {
		spend.Why = errors.New("nobody has any")
	}
	return append(offers, spend)
}

func (p *Pot) divideOffer(v *game.Viewer, key string) view.Offer {
	return v.Offer(fmt.Sprintf("Divide %d XP evenly", p.Spoils), key, divide{})
}

func (p *Pot) spendOffers(v *game.Viewer, c *game.Combatant) []view.Offer {
	offers := []view.Offer{v.Ask("Buy a new Focus…", "", focusFields("", 1), func(a *game.Args) game.Command {
		return invest{c.ID, a.Text("Focus"), a.Int("Level")}
	}).Hinted("1 XP a level")}
	for _, f := range c.Focuses {
		offers = append(offers, v.Offer(fmt.Sprintf("Raise %s to %d", f.Name, f.Level+1), "", invest{c.ID, f.Name, f.Level + 1}).Hinted("1 XP"))
	}
	if shop, ok := v.Fight.Rules.(Shop); ok {
		offers = append(offers, shop.Wares(v, c)...)
	}
	for _, st := range p.won(v.State, c.ID) {
		offers = append(offers, v.Offer("Fix "+st.Name+" for good", "", fix{c.ID, st.Name}).Hinted(fmt.Sprintf("%d XP", st.Worth)))
	}
	if others := game.Those(v.Fight.Combatants, func(o *game.Combatant) bool { return o != c }); len(others) > 0 {
		fields := []view.Field{{Label: "With", Choices: view.Each(others, (*game.Combatant).Title)}, {Label: "XP", Value: "1"}}
		offers = append(offers, v.Ask("Share XP…", "", fields, func(a *game.Args) game.Command {
			return share{c.ID, a.Combatant("With"), a.Int("XP")}
		}))
	}
	return offers
}
