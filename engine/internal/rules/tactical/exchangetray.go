package tactical

import (
	"fmt"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/ap"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/view"
)

func (e *exchange) corners(v *game.Viewer) []view.Corner {
	attack, guard := e.attackCorner(v), e.defenceCorner(v)
	if e.Margin != nil {
		attack.Won = e.lands(*e.Margin) && !e.halved()
		guard.Won, guard.Loss = !e.lands(*e.Margin), e.Lost
	}
	return []view.Corner{attack, guard}
}

func (e *exchange) attackCorner(v *game.Viewer) view.Corner {
	does := " attacks"
	if e.Attack.Free {
		does = " reacts"
	}
	return e.Attack.corner(v, v.Name(e.Attack.Who)+does, e.Attack.termsWith(v.State, e.Weapon))
}

func (e *exchange) defenceCorner(v *game.Viewer) view.Corner {
	title := v.Name(e.Defence.Who) + " " + e.How.does()
	if !e.passive() {
		return e.Defence.corner(v, title, e.Defence.termsWith(v.State, e.Parrying))
	}
	corner := e.Defence.corner(v, title, fmt.Sprintf("Passive %d", passiveTotal(v.State, &e.Defence)))
	corner.Dice = nil
	return corner
}

func (e *exchange) Tray(v *game.Viewer) view.Tray {
	tray := e.ownTray(v)
	e.showRow(v, &tray)
	return tray
}

func (e *exchange) ownTray(v *game.Viewer) view.Tray {
	tray := view.Tray{Title: "Exchange", Rule: attackTopic}
	if e.Attack.Free {
		tray.Title = "Free reaction"
	}
	if e.Margin != nil {
		attack := e.attackCorner(v)
		attack.Won = !e.halved()
		tray.Prompt, tray.Corners = "Roll the damage", []view.Corner{attack, e.damageCorner(v)}
		tray.Forecast = e.damageForecast(v)
		return tray
	}
	tray.Corners = e.corners(v)
	if v.Players {
		return tray
	}
	attackers, rest := e.oddsBar(v)
	tray.Odds = append([]view.Share{attackers}, rest...)
	attackers.Out = view.Knockout{Label: "to drop " + v.Name(e.Defence.Who), Chance: e.chanceToDrop(v.State)}
	tray.Forecast = append([]view.Share{attackers}, rest...)
	tray.Prompt = "Roll the attack"
	if e.How != unaware {
		tray.Offers, tray.Prompt = e.defenceOffers(v), "Choose "+v.Name(e.Defence.Who)+"'s defence, then roll"
	}
	if e.How != unaware && !e.Attack.Spent && v.AppRollsFor(e.Defence.Who) && !e.defenceIsOpen(v.State) {
		tray.Prompt = "Choose " + v.Name(e.Defence.Who) + "'s defence now: the app rolls it after the attack"
	}
	if e.Attack.Spent && !e.passive() && e.unstoppable(v.State) {
		tray.Prompt = "No defence can stop it: take the hit?"
	}
	if e.betterTaken(v.State) {
		tray.Primary = new(v.Offer(defenceButtons[takeHit].Label, "", defend{how: takeHit}))
		tray.Hint = "or choose a defence, in Overdraft"
	}
	if !e.passive() {
		engageBack := zones.Of(v.State).EngageBack(v, engageBackButton.Key, e.Defence.Who, e.Attack.Who)
		tray.Offers = append(tray.Offers, view.Each(engageBack, engageBackButton.Holds)...)
	}
	if !e.Attack.Spent || !e.passive() {
		tray.Offers = append(tray.Offers, e.weaponMenu(v))
	}
	tray.Offers = append(tray.Offers, e.winnerMenu(v))
	return tray
}

// betterTaken reports whether the defence that the app picked would cost Overdraft, and could not stop the attack.
func (e *exchange) betterTaken(s *game.State) bool {
	waits := e.Attack.Spent && e.Margin == nil && !e.passive() && !e.DefenceChosen
	return waits && ap.On(s) && ap.Left(s, e.Defence.Who) < e.Defence.Cost && e.unstoppable(s)
}

// damageCorner is on the defender's side, but its dice are the attacker's.
func (e *exchange) damageCorner(v *game.Viewer) view.Corner {
	by, target, damage := v.Who(e.Attack.Who), v.Who(e.Defence.Who), e.damage(v.State)
	corner := v.Corner(target.ID, "Damage to "+v.Name(target.ID))
	if v.SeesNumbersOf(by.Side) {
		how := fmt.Sprintf("%s, %s: %s", e.Damage, degreeCount(e.degrees(v.State, *e.Margin)), damage)
		if e.halved() {
			how = fmt.Sprintf("%s, cut to %d%% by the tie", damage, houseOf(v.State).TiePercent)
		}
		corner.Dice = game.DiceOf(damage, nil)
		corner.Lines = []string{how + e.harm().String()}
	}
	against := fmt.Sprintf("Absorption %d", statsOf(target).Armor.Absorption)
	if e.Defence.Rolled != nil {
		against = phrase.Dotted(fmt.Sprintf("Defence %d", e.Defence.Rolled.Total), against)
	}
	corner.Lines = append(corner.Lines, against)
	return corner
}

// defenceOffers are the four choices, each with its chance of turning the attack.
func (e *exchange) defenceOffers(v *game.Viewer) []view.Offer {
	return view.Each(defences, func(how defence) view.Offer {
		return defenceButtons[how].Offer(v, defend{how: how}).Hinted(e.defenceHint(v.State, how)).Ticked(how == e.How)
	})
}

func (e *exchange) defenceHint(s *game.State, how defence) string {
	if how == takeHit {
		return "no AP"
	}
	return "stops " + view.Percent(e.oddsWith(s, how).Lose)
}

// weaponMenu has the weapons and skills of whoever has still to roll.
func (e *exchange) weaponMenu(v *game.Viewer) view.Offer {
	return weaponButton.Menu(func() []view.Offer {
		var offers []view.Offer
		if !e.Attack.Spent && !e.Spell {
			for _, w := range arms(v.State, v.Who(e.Attack.Who)) {
				offer := v.Offer("Attack with "+w.Name, "", wield{w.Name})
				offers = append(offers, offer.Hinted(w.Damage.String()).Ticked(w.Name == e.Weapon))
			}
		}
		for _, w := range arms(v.State, v.Who(e.Defence.Who)) {
			if !w.shoots() {
				offer := v.Offer("Parry with "+w.Name, "", defend{how: parry, weapon: w.Name})
				offers = append(offers, offer.Ticked(w.Name == e.Parrying))
			}
		}
		for _, h := range e.toRoll() {
			if len(statsOf(v.Who(h.Who)).Skills) > 0 {
				offers = append(offers, skillMenu(v, h))
			}
		}
		return offers
	})
}

func skillMenu(v *game.Viewer, h *hand) view.Offer {
	return view.Menu(v.Name(h.Who)+" rolls another skill…", "", func() []view.Offer {
		return view.Each(statsOf(v.Who(h.Who)).Skills, func(k Skill) view.Offer {
			offer := v.Offer(k.Name, "", rely{who: h.Who, skill: k.Name})
			return offer.Hinted(fmt.Sprint(k.Level)).Ticked(k.Name == h.Skill)
		})
	})
}

func (e *exchange) winnerMenu(v *game.Viewer) view.Offer {
	return view.Menu("Winner…", "O", func() []view.Offer {
		tie := v.Offer("It is a tie", "", declareWinner{})
		return []view.Offer{winnerOffer(v, e.Attack.Who), winnerOffer(v, e.Defence.Who), tie}
	})
}

func winnerOffer(v *game.Viewer, who view.ID) view.Offer {
	fields := []view.Field{{ID: "degrees", Label: "Degrees", Value: "0"}}
	return v.Ask(v.Name(who)+" wins, with no roll…", "", fields, func(a *game.Args) game.Command {
		return declareWinner{who: who, degrees: a.Int("degrees")}
	})
}

// lines give the working of a finished exchange's damage.
func (e *exchange) lines() []string {
	if e.Working == "" {
		return nil
	}
	return []string{"Damage: " + e.Working + "."}
}

// summary says what came of a finished exchange.
func (e *exchange) summary(v *game.Viewer) string {
	if e.Margin == nil || !e.lands(*e.Margin) {
		return v.Name(e.Attack.Who) + " misses"
	}
	if e.onlyAfflicts() && e.halved() {
		return v.Name(e.Defence.Who) + " shakes it off"
	}
	if e.onlyAfflicts() {
		return v.Name(e.Defence.Who) + " is " + e.Leaves.Name
	}
	summary := v.Name(e.Defence.Who) + " loses " + hpCount(e.Lost)
	if v.Who(e.Defence.Who).Out == game.Down {
		summary += ", and is down"
	}
	return summary
}
