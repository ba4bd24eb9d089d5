package game

import (
	"cmp"
	"fmt"
	"strings"

	"gmscreen/engine/view"
)

// Paragraph is a part of a topic of the rules reference.
type Paragraph struct {
	text      string
	houseRule bool
}

// BookRule returns a paragraph that retells the game's own rules.
func BookRule(format string, args ...any) Paragraph {
	return Paragraph{text: fmt.Sprintf(format, args...)}
}

// HouseRule returns a paragraph that states a house rule. Prep quotes it beside the values that it is about.
func HouseRule(format string, args ...any) Paragraph {
	return Paragraph{text: fmt.Sprintf(format, args...), houseRule: true}
}

// NewTopic returns a topic of the rules reference.
func NewTopic(title string, paragraphs ...Paragraph) view.Topic {
	topic := view.Topic{Title: title}
	var texts []string
	for _, paragraph := range paragraphs {
		texts = append(texts, paragraph.text)
		if paragraph.houseRule {
			topic.HouseRules = append(topic.HouseRules, paragraph.text)
		}
	}
	topic.Text = strings.Join(texts, "\n\n")
	return topic
}

// CommonTopic is the topic of each system's reference on what all systems share.
const CommonTopic = "Conditions, hurting and healing"

// NewCommonTopic returns that topic, with a system's ready conditions.
func NewCommonTopic(ready []Affliction) view.Topic {
	list := cmp.Or(strings.Join(view.Each(ready, Affliction.String), "; "), "none")
	return NewTopic(CommonTopic,
		HouseRule("House rule: a condition's modifier is on all rolls. Ready made: %s.", list),
		HouseRule("House rule: hurting ignores armour. Dice are rolled once for all, and half is rounded up."),
	).At(view.AfterABlow)
}
