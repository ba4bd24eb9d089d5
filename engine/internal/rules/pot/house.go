package pot

import (
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

type house struct {
	LeastLife int  `yaml:"least_worth_of_a_life" range:"0,99"`
	Followers bool `yaml:"followers"`
}

func (*house) For() string { return id }

func houseOf(s *game.State) *house { return s.HouseFor(id).(*house) }

// The titles of the topics to which a tray points.
const (
	stakingTitle = "Staking"
	spoilsTitle  = "The spoils"
)

func (h *house) Reference() []view.Topic {
	return []view.Topic{
		stakingTopic().At(view.BeforeTheFight),
		h.lifeTopic().At(view.BeforeTheFight),
		spoilsTopic().At(view.AfterTheFight),
	}
}

func stakingTopic() view.Topic {
	return game.NewTopic(stakingTitle,
		game.BookRule("One character starts a fight and drags another in. Anyone else may join, then or later."),
		game.BookRule("The bid is the highest total of Focus levels that anyone has staked, unless the GM fixes it. "+
			"The others match it, raise it, stake their Life or fold. "+
			"The fight starts when two or more are in and all of them cover the bid. "+
			"From then on the bid stands, and latecomers match it."),
		game.BookRule("A stake can be taken back until someone answers it. "+
			"Whoever folds leaves their stakes in the pot, but takes their Life along. "+
			"Once the first die of an exchange is rolled, neither side of it can stake or fold."),
		game.BookRule("A friendly is fought over something agreed in words. It has no bid, no Limits and no XP."),
	)
}

func (h *house) lifeTopic() view.Topic {
	followers := game.HouseRule("House rule: followers are not allowed in this campaign.")
	if h.Followers {
		followers = game.HouseRule("House rule: followers may fight under their leader's stake. " +
			"They are worth no XP, and leave when the leader does.")
	}
	return game.NewTopic("Your Life",
		game.BookRule("People have one last Focus, their Life. It covers any bid and cannot be burned."),
		game.HouseRule("House rule: it is worth the part of the bid that it had to cover, and at least %d.",
			h.LeastLife),
		game.HouseRule("House rule: a swarm or a place with no Life covers any bid by staking all that it has."),
		followers,
	)
}

func spoilsTopic() view.Topic {
	return game.NewTopic(spoilsTitle,
		game.BookRule("A fight ends when one is left, or when all who still have stakes agree to stop. "+
			"Survivors keep their own stakes unless they cede them."),
		game.BookRule("Destroying an enemy's Focus earns its level in XP, which the earner may share. "+
			"Folded and ceded Focuses become XP for those who remain. Nobody wins the Focus itself, or its Limits."),
		game.BookRule("XP buys a new Focus or more levels on one, at 1 a level. "+
			"For its level in XP, a Focus that was just won can be fixed: "+
			"it is then part of the world, and can never be staked again. "+
			"Someone else's Focus of the same name is another thing."),
		game.BookRule("There is no rematch. The two who opened a fight can neither start the next one "+
			"nor be dragged into it, though they may join it by choice."),
	)
}
