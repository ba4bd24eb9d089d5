package balance

import (
	"fmt"
	"strconv"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// The titles of the topics to which a tray points.
const (
	exchangeTitle  = "An exchange"
	finishingTitle = "Finishing Moves"
	limitsTitle    = "Limits"
	burningTitle   = "Burning and recovery"
)

func (h *house) Reference() []view.Topic {
	return []view.Topic{
		h.charactersTopic().At(view.Basics),
		h.exchangeTopic(),
		h.finishingTopic(),
		h.limitsTopic(),
		limitOddsTopic().At(view.ToLookUp),
		burningTopic().At(view.AfterABlow),
		narratingTopic().At(view.Basics),
		game.NewCommonTopic(h.Conditions),
	}
}

func (h *house) charactersTopic() view.Topic {
	return game.NewTopic("Characters",
		game.BookRule("A character has three stats: Might, Mind and Magic. Each is also the size of a defence pool. "+
			"A skill has any name, a level and one stat."),
		game.HouseRule("A new character spends %d points on stats, "+
			"%d on skills (levels 1 to 6 cost 1, 3, 6, 10, 15, 21) "+
			"and %d on Focuses (levels 1, 2, 4, 8 cost 1, 2, 3, 4). "+
			"House rule: both series go on, and a Focus between two levels costs as the higher.",
			statBudget, skillBudget, focusBudget),
		game.BookRule("Places and things fight like anyone else, but have no Life unless given one. "+
			"A swarm of mooks is one combatant, "+
			"which may defend with Wave After Wave when an attack took a mook down. "+
			"A leader can instead have an army as an ordinary skill."),
		game.HouseRule("House rule: the next level of a skill costs %d XP for each level that it will then have.",
			h.SkillXP),
	)
}

func (h *house) exchangeTopic() view.Topic {
	return game.NewTopic(exchangeTitle,
		game.HouseRule("A turn is one attack or one Finishing Move. "+
			"Each side names a skill and gets a die for every detail that they narrate, up to the skill's level. "+
			"House rule: never fewer than %d.", h.LeastDice),
		game.BookRule("The attacker rolls and may use Limits; then the defender rolls. More sixes wins. "+
			"If those are level, more fives, and so on down to ones. Identical rolls tie."),
		game.BookRule("The loser, attacker or defender, loses 1 from the pool of their own skill's stat. "+
			"An empty pool knocks nobody out."),
		game.BookRule("A skill that hardly fits is unlikely: "+
			"its highest die is discarded before anything else looks at the roll."),
		game.BookRule("Any contest can be played this way: words, wits or chess."),
	)
}

func (h *house) finishingTopic() view.Topic {
	return game.NewTopic(finishingTitle,
		game.BookRule("The attacker names one of the defender's stakes, and rolls as usual. "+
			"A Life can be named only when nothing else of theirs is in the pot. "+
			"The defender narrates nothing, and rolls twice their current pool of the attacking skill's stat."),
		game.BookRule("In this campaign %s. A named Life is lost only if the GM confirms it.",
			finisherEffect(h.OneAtATime)),
		game.BookRule("If the defender wins, the attacker's pool of that stat loses as many points "+
			"as the defender's holds. A tie changes nothing."),
	)
}

func (h *house) limitsTopic() view.Topic {
	topic := game.NewTopic(limitsTitle,
		game.BookRule("A Limit works while its Focus is staked, once a fight, "+
			"between the attacker's roll and the defender's. A Minor one needs two dice alike and costs 1 XP, "+
			"a Significant one three and 3 XP, a Major one four and 5 XP. "+
			"The roll is judged again after each, so one can unlock a bigger one. "+
			"A Focus holds Limits worth at most its level."),
		game.HouseRule("House rule: this list and its tiers."),
	)
	topic.Table = [][]string{{"Limit", "Tier", "Effect"}}
	for _, l := range h.Limits {
		topic.Table = append(topic.Table, []string{l.Name, tierOf(l).name, effectOf(l)})
	}
	return topic
}

func limitOddsTopic() view.Topic {
	const mostDice = 12
	topic := game.NewTopic("How often Limits come up",
		game.BookRule("The chance that one roll unlocks each tier, and the mean number of rolls from one to the next."),
	)
	heading := []string{"Dice"}
	for _, t := range tiers {
		heading = append(heading, t.name)
	}
	topic.Table = [][]string{heading}
	for n := 1; n <= mostDice; n++ {
		row := []string{strconv.Itoa(n)}
		for _, t := range tiers {
			row = append(row, howOften(chanceAlike(n, t.alike)))
		}
		topic.Table = append(topic.Table, row)
	}
	return topic
}

func howOften(chance float64) string {
	if chance == 0 {
		return "never"
	}
	return fmt.Sprintf("%.1f%% · every %.1f rolls", 100*chance, 1/chance)
}

func burningTopic() view.Topic {
	return game.NewTopic(burningTitle,
		game.BookRule("At any moment a character may burn a Focus that is not staked. "+
			"It is gone for good, and costs no turn. "+
			"Each of its levels gives 3 points back to anyone's pool, or takes 1 from anyone's."),
		game.BookRule("After the fight each pool of those who took part recovers by itself. "+
			"One that lost points gets all but one of them back; one that lost none gains 1. "+
			"What is still missing carries into the next fight."),
	)
}

func narratingTopic() view.Topic {
	return game.NewTopic("Narrating",
		game.BookRule("What is narrated happens, whatever the dice say: "+
			"they decide only whether it moves the fight on. There are two exceptions. "+
			"Nobody is maimed, except by a Finishing Move on their Life. "+
			"And to destroy or seize a staked Focus is a Finishing Move, which is retold as a defeat if it fails."),
		game.BookRule("1. Leave other people's characters mostly to them."),
		game.BookRule("2. What has been told stands, so build on it."),
		game.BookRule("3. Let everyone shine: wild stunts are safe, and are where details come from."),
		game.BookRule("4. Keep it bloodless, at least for anyone with a name."),
		game.BookRule("5. Play in good faith. The table and the GM stop anyone who abuses this freedom."),
	)
}
