package abstract

import (
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

func (r *rules) Tray(v *game.Viewer) view.Tray {
	var tray view.Tray
	splitting := len(v.Visible(choosers(v.State))) > 0 && !oneSideLeft(v.State)
	switch {
	case v.Fight.Phase == view.Over && !r.Recovering:
		return restTray(v)
	case r.Recovering:
		tray = recoveryTray(v)
	case v.Fight.Phase == view.Setup || splitting:
		tray = splitTray(v)
	case unfought(v.State) != nil:
		tray = pairingTray(v)
	case len(v.Standing()) > len(v.Contenders()) || len(buyers(v.State)) > 0 && !oneSideLeft(v.State):
		tray = closingTray(v)
	default:
		tray = recoveryTray(v)
	}
	if r.News.Who != 0 && !v.Players {
		tray.Lines = append(tray.Lines, fmt.Sprintf("%s %s.", v.Name(r.News.Who), r.News.Text))
	}
	return tray
}

func title(v *game.Viewer, stage string) string {
	return fmt.Sprintf("Sequence %d · %s", rulesOf(v.State).Sequence, stage)
}

// opponents lists whom c could meet: the last target, then other foes, then friends, then those who cannot act or are hidden.
func opponents(v *game.Viewer, c *game.Combatant) []*game.Combatant {
	rank := func(o *game.Combatant) int {
		able := handOf(v.State, o.ID).Fate != stunned
		return slices.Index([]bool{able && o.ID == handOf(v.State, c.ID).Target,
			able && !o.Hidden && o.Side != c.Side, able && o.Side != c.Side, able && !o.Hidden, true}, true)
	}
	all := game.Those(v.Visible(v.Standing()), func(o *game.Combatant) bool { return o != c })
	slices.SortStableFunc(all, func(a, b *game.Combatant) int { return rank(a) - rank(b) })
	return all
}

// nextPair suggests an exchange: those with a set take it in turns, and the hidden wait. Either may be nil.
func nextPair(v *game.Viewer) (by, target *game.Combatant) {
	all := v.Fight.Combatants
	after := slices.IndexFunc(all, func(c *game.Combatant) bool { return c.ID == rulesOf(v.State).Attacker }) + 1
	able := v.Visible(armed(v.State))
	for _, c := range slices.Concat(all[after:], all[:after]) {
		if slices.Contains(able, c) && (by == nil || by.Hidden && !c.Hidden) {
			by = c
		}
	}
	if by == nil {
		return nil, nil
	}
	return by, firstOf(opponents(v, by))
}

func firstOf(all []*game.Combatant) *game.Combatant {
	if len(all) == 0 {
		return nil
	}
	return all[0]
}

func pairingTray(v *game.Viewer) view.Tray {
	by, target := nextPair(v)
	tray := view.Tray{Title: title(v, "Sets"), Rule: "Exchanges", Prompt: "Who meets whom?", Figure: facing(v, by, "", target, "")}
	if v.Players {
		return tray
	}
	tray.Primary = new(attackOffer(v, by, target, by.Title()+" attacks "+target.Title()))
	tray.Offers = append([]view.Offer{view.Menu("Another pair…", "T", func() []view.Offer {
		return view.Each(armed(v.State), func(c *game.Combatant) view.Offer {
			return view.Menu(c.Title()+" attacks…", "", func() []view.Offer {
				return view.Each(opponents(v, c), func(o *game.Combatant) view.Offer { return attackOffer(v, c, o, o.Title()) })
			}).Hinted(handOf(v.State, c.ID).totals())
		})
	})}, locusOffers(v)...)
	return tray
}

func attackOffer(v *game.Viewer, by, target *game.Combatant, label string) view.Offer {
	return v.Offer(label, "", attack{by.ID, target.ID}).
		Hinted(fmt.Sprintf("%d to %d", handOf(v.State, by.ID).best().total(), handOf(v.State, target.ID).best().total()))
}

func buyOffer(v *game.Viewer, c *game.Combatant, key string) view.Offer {
	cmd := buy{who: c.ID}
	return v.Offer(c.Title()+" spends Locus", key, cmd).Hinted(fmt.Sprintf("d%d", cmd.die(v.State).Sides))
}

// locusOffers has at most one offer, for all who could buy an action.
func locusOffers(v *game.Viewer) []view.Offer {
	all := buyers(v.State)
	if len(all) < 2 {
		return view.Each(all, func(c *game.Combatant) view.Offer { return buyOffer(v, c, "L") })
	}
	return []view.Offer{view.Menu("Spend Locus…", "L", func() []view.Offer {
		return view.Each(all, func(c *game.Combatant) view.Offer { return buyOffer(v, c, "") })
	})}
}

// closingTray comes before an end of the sequence that would cost someone their chance to act.
func closingTray(v *game.Viewer) view.Tray {
	fallen := game.Those(v.Standing(), func(c *game.Combatant) bool { return handOf(v.State, c.ID).Fate != "" })
	tray := view.Tray{Title: title(v, "Sets"), Rule: "Recovery", Prompt: "No sets are left", Figure: hands(v, fallen...),
		Primary: new(v.Offer("End the sequence", "", endSequence{}))}
	if oneSideLeft(v.State) {
		tray.Prompt = "Only one side can go on"
	} else if tray.Offers = locusOffers(v); len(tray.Offers) > 0 {
		tray.Prompt = "No sets are left, but Locus can buy an action"
	}
	return tray
}

func (e *exchange) Tray(v *game.Viewer) view.Tray {
	does := func(verb string, a *game.Action) string { // a total could betray a secret modifier to players
		return either(v.Players, verb, fmt.Sprintf("%s with %d", verb, total(v.State, a)))
	}
	figure := facing(v, v.Who(e.Attack.Who), does("attacks", &e.Attack), v.Who(e.Defence.Who), does("defends", &e.Defence))
	tray := view.Tray{Title: title(v, either(e.Attack.Free, "Free reaction", "Exchange")), Rule: "Exchanges", Figure: figure}
	for _, a := range e.Actions() {
		if modifiers := v.Describe(v.Modifiers(a)); modifiers != "" {
			tray.Lines = append(tray.Lines, v.Name(a.Who)+": "+modifiers)
		}
	}
	lead, loser := e.lead(v.State), e.Defence.Who
	if lead < 0 {
		lead, loser = -lead, e.Attack.Who
	}
	tray.Prompt = either(lead == 0, "A tie as it stands", fmt.Sprintf("As it stands, %d Effect on %s's %s", lead, v.Name(loser), e.Track))
	tray.Primary = new(v.Offer("Settle the exchange", "", settle{}))
	tray.Offers = []view.Offer{
		v.Offer("Aim at "+e.Track.other().String(), "T", aim{e.Track.other()}),
		view.Menu("Declare a winner…", "W", func() []view.Offer {
			return append(view.Each(e.Involves(), func(who view.ID) view.Offer {
				return v.Ask(v.Name(who)+" wins…", "", []view.Field{{Label: "Effect", Value: fmt.Sprint(e.leadOf(v.State, who))}},
					func(a *game.Args) game.Command { return declareWinner{who, a.Int("Effect")} })
			}), v.Offer("It is a tie", "", declareWinner{}))
		}),
	}
	return tray
}

func (b *blow) Tray(v *game.Viewer) view.Tray {
	c := v.Who(b.Target)
	figure := facing(v, c, fmt.Sprintf("faces %d Effect", b.Effect), v.Who(b.By), "")
	takeOn := func(t track, key string) view.Offer {
		g := gaugeOf(v.State, c, t)
		after := gauge{max(0, g.left-b.Effect), g.full}.condition()
		hint := either(after == g.condition(), "stays at ", "down to ") + after.String()
		switch h := handOf(v.State, c.ID); {
		case h.Fate != "" && houseOf(v.State).EffectEndsComeback:
			hint = "out for good"
		case after <= one:
			hint = "eliminated"
		case game.Copy(h).routedBy(max(penalty(v.State, c), houseOf(v.State).penalty(after))):
			hint = "out: no dice left"
		}
		return v.Offer(fmt.Sprintf("Take %d on %s", b.Effect, t), key, take{t}).Hinted(hint)
	}
	return view.Tray{
		Title: title(v, "Effect"), Rule: "Effect", Figure: figure,
		Prompt:  fmt.Sprintf("Does %s spend a Contingency die to cancel %d Effect?", v.Name(c.ID), b.Effect),
		Primary: new(takeOn(b.Track, "")),
		Offers:  []view.Offer{v.Offer("Cancel it with a Contingency die", "K", negate{}), takeOn(b.Track.other(), "T")},
	}
}

func (q *quality) Tray(v *game.Viewer) view.Tray {
	ladder := view.Ladder(houseOf(v.State).Quality.rungs(q.expr().Bonus))
	for i, c := range colours {
		ladder[i].Click = click(v, c.name, nameColour{c})
	}
	c := v.Who(q.Roller.Who)
	tray := view.Tray{Title: "Quality Roll", Prompt: v.Name(c.ID) + " is eliminated: roll, or name the colour", Figure: ladder,
		Lines: []string{fmt.Sprintf("Spent dice: %d. Locus: %d. The ranges are a house rule.", handOf(v.State, c.ID).count(spent), statsOf(c).locus())}}
	if len(q.Roller.Modifiers) > 0 {
		tray.Lines = append(tray.Lines, v.Describe(q.Roller.Modifiers))
	}
	tray.Offers = []view.Offer{view.Menu("Name the colour…", "K", func() []view.Offer {
		return view.Each(colours, func(c colour) view.Offer { return v.Offer(c.name, "", nameColour{c}).Hinted(c.effect()) })
	})}
	return tray
}
