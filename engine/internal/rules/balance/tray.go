package balance

import (
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pot"
	"gmscreen/engine/view"
)

func (r *rules) Tray(v *game.Viewer) view.Tray {
	active := v.Active()
	mayAttack := active != nil && active.Out == "" && !r.Acted && !v.Players
	switch {
	case v.Fight.Phase == view.Setup:
		return pot.Of(v.State).StakingTray(v)
	case v.Fight.Phase == view.Over:
		tray := pot.Of(v.State).SpoilsTray(v)
		tray.Lines = append(tray.Lines, "A pool that was hit has got back all but one of the points that it lost. "+
			"One that was not hit has got back 1 from earlier fights.")
		return tray
	case mayAttack:
		return r.turnTray(v, active)
	case r.Last != nil:
		return view.Tray{Title: "Exchange", Rule: exchangeTitle, Prompt: r.Last.summary(v), Corners: r.Last.corners(v)}
	}
	return view.Tray{Title: "Exchange", Rule: exchangeTitle, Prompt: "This turn is over"}
}

// Offers has burning, which can be done at any moment of a fight.
func (*rules) Offers(v *game.Viewer) []view.Offer {
	if _, busy := game.Top[*burning](v.State); busy || v.Fight.Phase != view.Fighting {
		return nil
	}
	return []view.Offer{burnOffer(v)}
}

func (e *exchange) Tray(v *game.Viewer) view.Tray {
	tray := view.Tray{
		Title:   "Exchange",
		Rule:    exchangeTitle,
		Corners: []view.Corner{e.corner(v, &e.Attack), e.corner(v, &e.Defence)},
	}
	if e.Finisher {
		tray.Title, tray.Rule = "Finishing Move", finishingTitle
	}
	if v.Players {
		return tray
	}
	stat, defender := e.Attack.Skill.Stat, statsOf(v.Who(e.Defence.Who))
	if loss := defender.pool(stat); e.Finisher && loss > 0 {
		tray.Lines = []string{fmt.Sprintf("If it fails, %s loses %d %s.", v.Name(e.Attack.Who), loss, stat)}
	}
	if e.Owed == 0 {
		tray.Odds, tray.Forecast = e.oddsBar(v), e.forecast(v)
	}
	e.addStage(v, &tray)
	tray.Tally = e.tally(v)
	if wave, ok := defender.skill(waveAfterWave); ok && !e.Finisher && !e.Defence.Skill.isWave() {
		mookDown := v.Offer("A mook went down: "+wave.Name, "O", describe{who: e.Defence.Who, skill: wave.Name})
		tray.Offers = append(tray.Offers, mookButton.Holds(mookDown))
	}
	tray.Offers = append(tray.Offers, view.Menu("Declare…", "G", func() []view.Offer { return e.declareOffers(v) }))
	e.suggestForFoe(v, &tray)
	return tray
}

func (e *exchange) oddsBar(v *game.Viewer) []view.Share {
	attack, tie, defence := e.shares(v)
	return []view.Share{attack, tie, defence}
}

// shares says on how many dice a side's chance rests while its details are not counted yet.
func (e *exchange) shares(v *game.Viewer) (attack, tie, defence view.Share) {
	share := func(h *hand, chance float64) view.Share {
		label := v.Name(h.Who) + " wins"
		if e.uncounted(v.State, h) {
			label = "On " + dice.Count(e.size(v.State, h)) + ", " + label
		}
		return view.Share{Label: label, Chance: chance, Side: v.Who(h.Who).Side}
	}
	odds := e.odds(v.State)
	return share(&e.Attack, odds.Win), view.Share{Label: "Tie", Chance: odds.Tie}, share(&e.Defence, odds.Lose)
}

// forecast takes a side whose details are not counted yet to narrate all that their skill allows, and says so.
func (e *exchange) forecast(v *game.Viewer) []view.Share {
	supposed := *e
	for _, h := range []*hand{&supposed.Attack, &supposed.Defence} {
		if e.supposesAllDetails(v.State, e.side(h.Who)) {
			h.Details = h.Skill.Level
		}
	}
	attack, tie, defence := supposed.shares(v)
	if supposed.Attack.Details != e.Attack.Details {
		attack.Label = "With " + detailCount(supposed.Attack.Details) + ", " + attack.Label
	}
	if supposed.Defence.Details != e.Defence.Details {
		defence.Label = "With " + detailCount(supposed.Defence.Details) + ", " + defence.Label
	}
	if e.takesOut(v.State) {
		attack.Out = view.Knockout{Label: "to take " + v.Name(e.Defence.Who) + " out", Chance: attack.Chance}
	}
	return []view.Share{attack, tie, defence}
}

// supposesAllDetails reports whether the odds count on every detail of a side, as a foe's gold button rolls them and
// a player may throw them. They do not when the gold button is about to roll only what is counted.
func (e *exchange) supposesAllDetails(s *game.State, h *hand) bool {
	if !e.uncounted(s, h) || h.Counted {
		return false
	}
	if h != e.side(0) || s.ThrowsRealDice(h.Who) {
		return true
	}
	return s.AppRollsFor(h.Who) && !s.IsPlayers(h.Who)
}

// takesOut reports whether the attacker's win would put the defender out of the fight.
func (e *exchange) takesOut(s *game.State) bool {
	p := pot.Of(s)
	lastStake := e.Aim == pot.Life || len(p.Staked(e.Defence.Who)) <= 1
	return e.Finisher && (p.Friendly != "" || !houseOf(s).OneAtATime || lastStake)
}

// addStage says what the exchange waits for, and offers the Limits between the two rolls.
func (e *exchange) addStage(v *game.Viewer, tray *view.Tray) {
	attacker, defender := v.Name(e.Attack.Who), v.Name(e.Defence.Who)
	if e.Attack.Spent && e.Owed == 0 {
		tray.Offers = e.limitOffers(v)
	}
	switch {
	case !e.Attack.Spent:
		tray.Prompt = "Count " + attacker + "'s details, then roll"
	case e.Owed > 0:
		tray.Prompt = attacker + " rolls for the Limit"
	case slices.ContainsFunc(tray.Offers, func(o view.Offer) bool { return o.Why == nil }):
		tray.Prompt = attacker + " may use a Limit before the defence is rolled"
		tray.Rule = limitsTitle
	case e.Finisher:
		tray.Prompt = defender + " rolls twice their pool"
	default:
		tray.Prompt = "Count " + defender + "'s details, then roll"
	}
}

func (e *exchange) declareOffers(v *game.Viewer) []view.Offer {
	narration := view.Field{Label: "Narration", Example: "I swing from the banner"}
	write := func(text string) game.Command { return narrate{text: text} }
	return []view.Offer{
		v.Offer(v.Name(e.Attack.Who)+" wins, with no roll", "", declareWinner{who: e.Attack.Who}),
		v.Offer(v.Name(e.Defence.Who)+" wins, with no roll", "", declareWinner{who: e.Defence.Who}),
		v.Offer("It is a tie", "", declareWinner{}),
		v.AskText("Write down the narration…", narration, write),
	}
}

func (r *result) summary(v *game.Viewer) string {
	winner, loser := r.Attack.Who, r.Defence.Who
	if r.Lead < 0 {
		winner, loser = loser, winner
	}
	switch {
	case r.Lead == 0:
		return "A tie: nothing happens"
	case r.Change == "":
		return v.Name(winner) + " lands the Finishing Move"
	}
	return fmt.Sprintf("%s wins. %s: %s", v.Name(winner), v.Name(loser), r.Change)
}

var _ game.Recalling = (*rules)(nil)

// ForgetExchange implements game.Recalling.
func (r *rules) ForgetExchange() { r.Last = nil }
