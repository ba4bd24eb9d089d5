package balance

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pot"
	"gmscreen/engine/view"
)

// outlooks is for how many foes the tray shows the odds of a Finishing Move.
const outlooks = 4

// targets lists whom c could attack: the last target, then other foes, then hidden ones, then friends.
func (r *rules) targets(v *game.Viewer, c *game.Combatant) []*game.Combatant {
	lastID := r.Habits[c.ID].Target
	var last, foes, friends, hidden []*game.Combatant
	for _, other := range pot.Of(v.State).Fighters(v) {
		switch {
		case other == c:
		case other.Side == c.Side:
			friends = append(friends, other)
		case other.ID == lastID:
			last = append(last, other)
		case other.Hidden:
			hidden = append(hidden, other)
		default:
			foes = append(foes, other)
		}
	}
	return slices.Concat(last, foes, hidden, friends)
}

// turnTray is the tray of one who has yet to take their turn.
func (r *rules) turnTray(v *game.Viewer, c *game.Combatant) view.Tray {
	tray := view.Tray{Title: "Exchange", Rule: exchangeTitle}
	targets := r.targets(v, c)
	if len(targets) == 0 {
		tray.Prompt = c.Title() + " has nobody to attack"
		tray.Lines = []string{"Add a combatant and stake for them, or end the fight."}
		tray.Primary = new(v.EndOffer())
		return tray
	}
	suggested := suggestedAttack(v, c, targets[0])
	targets = slices.Insert(game.Without(targets, suggested.target), 0, v.Who(suggested.target))
	if r.Last == nil {
		tray.Figure = outlook(v, c, targets)
		tray.Facing = []view.Corner{v.Corner(c.ID, c.Title()), v.Corner(targets[0].ID, targets[0].Title())}
	} else { // someone else's attack, such as a free reaction, which has not used up this turn
		tray.Corners = r.Last.corners(v)
	}
	usual := suggested.Suggestion(v)
	usual.Drastic = v.TurnsOnAFriend(c, targets[0])
	if usual.Why == nil {
		tray.Prompt = c.Title() + " attacks, or tries a Finishing Move"
		tray.Primary = &usual
		if !usual.Drastic {
			tray.Tally = suggested.tally(v)
		}
	} else { // an aid forbids it, so Enter passes the turn
		usual.Key = "W"
		tray.Prompt = c.Title() + " cannot attack just now"
		tray.Offers = []view.Offer{usual}
	}
	another := targetButton.Menu(func() []view.Offer { return attackOffers(v, c, targets[1:]) })
	if len(targets) == 1 {
		another.Why = errors.New("nobody else is in")
	}
	finish := finisherButton.Menu(func() []view.Offer { return finisherOffers(v, c, targets) })
	tray.Offers = append(tray.Offers, another, finish)
	return tray
}

func attackOffers(v *game.Viewer, c *game.Combatant, targets []*game.Combatant) []view.Offer {
	return view.Each(targets, func(target *game.Combatant) view.Offer {
		return v.MarkedIfOnAFriend(c, target, v.Offer(target.Title(), "", attack{by: c.ID, target: target.ID}))
	})
}

// outlook shows the odds of a Finishing Move on the likeliest target, and on the next few foes.
func outlook(v *game.Viewer, c *game.Combatant, targets []*game.Combatant) view.Outlook {
	shown := view.Outlook{Title: "Odds of a Finishing Move (F), with every detail narrated"}
	for i, target := range targets {
		if i > 0 && (target.Side == c.Side || len(shown.Rows) == outlooks) {
			continue
		}
		best := bestFinisher(v, c, target)
		how := fmt.Sprintf("%s against %d · %s", dice.Count(best.attack), best.defence, best.skill.Name)
		row := view.Chance{Face: v.Face(target), Chance: best.win, How: how, Take: new(waysToAttack(v, c, target))}
		shown.Rows = append(shown.Rows, row)
	}
	return shown
}

// waysToAttack is the choice between a plain attack on one target and the Finishing Moves.
func waysToAttack(v *game.Viewer, c, target *game.Combatant) view.Offer {
	return view.Menu("Go for "+target.Title()+"…", "", func() []view.Offer {
		offers := []view.Offer{v.Offer("Attack", "", attack{by: c.ID, target: target.ID})}
		for _, finisher := range finisherOffers(v, c, []*game.Combatant{target}) {
			finisher.Label = "Finishing Move on " + finisher.Label
			offers = append(offers, finisher)
		}
		return offers
	})
}

// prospect is a Finishing Move with one skill, and every detail narrated.
type prospect struct {
	skill           Skill
	attack, defence int // dice
	win             float64
}

// bestFinisher finds the skill that gives a Finishing Move the best odds, and of equals the highest.
func bestFinisher(v *game.Viewer, c, target *game.Combatant) prospect {
	best := prospect{win: -1}
	for _, k := range statsOf(c).skills() {
		if fitsAttack(c, k) != nil {
			continue
		}
		e := attack{by: c.ID, target: target.ID, skill: k.Name, details: k.Level, finisher: true}.exchange(v.State)
		try := prospect{skill: k, attack: e.size(v.State, &e.Attack), defence: e.size(v.State, &e.Defence)}
		try.win = chanceToWin(try.attack, try.defence)
		if try.win > best.win || try.win == best.win && k.Level > best.skill.Level {
			best = try
		}
	}
	return best
}

func finisherOffers(v *game.Viewer, c *game.Combatant, targets []*game.Combatant) []view.Offer {
	var offers []view.Offer
	for _, target := range targets {
		best := bestFinisher(v, c, target)
		for _, aim := range aims(v.State, target.ID) {
			move := attack{by: c.ID, target: target.ID, skill: best.skill.Name, finisher: true, aim: aim}
			label := target.Title() + ": " + cmp.Or(pot.Spoken(aim), "nothing staked")
			offer := v.Offer(label, "", move).Hinted("up to " + view.Percent(best.win))
			offers = append(offers, v.MarkedIfOnAFriend(c, target, offer))
		}
	}
	return offers
}
