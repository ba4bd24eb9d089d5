package kombat

import (
	"fmt"
	"strings"

	"gmscreen/engine/game"
)

// Scale is the d100 from 1 to 100, cut into what each natural roll would mean.
type Scale struct {
	Title string
	Spans []Span // none where that would tell players a secret
	Roll  int    // where the die or the picked entry fell, or 0
}

// Span is one band of a Scale.
type Span struct {
	Name     string
	From, To int // both 0 while a secret roll is still to come, so that only the chance is known
	Chance   float64
	Effect   string // who would take what
	Lead     int    // from -4 for a critical failure to 4 for a critical success
}

// Rolls gives "31–60".
func (s Span) Rolls() string {
	switch s.To {
	case 0:
		return ""
	case s.From:
		return fmt.Sprint(s.From)
	}
	return fmt.Sprintf("%d–%d", s.From, s.To)
}

// Lines implements game.Panel.
func (s Scale) Lines() []string {
	if len(s.Spans) == 0 {
		return nil
	}
	return []string{s.Title + ": " + strings.Join(game.Each(s.Spans, func(span Span) string {
		return strings.TrimSpace(span.Rolls() + " " + span.Name + " " + game.Percent(span.Chance))
	}), ", ")}
}

// spans joins the neighbouring rolls that mean the same.
func spans(judge func(roll int) band) []Span {
	var all []Span
	for roll := fumble; roll <= perfect; roll++ {
		if b := judge(roll); len(all) == 0 || all[len(all)-1].Name != string(b) {
			all = append(all, Span{Name: string(b), From: roll, Lead: b.lead()})
		}
		last := &all[len(all)-1]
		last.To, last.Chance = roll, float64(roll-last.From+1)/perfect
	}
	return all
}

// effect says what a band would do in this exchange.
func (e *exchange) effect(v *game.Viewer, b band) string {
	dealt, taken := e.damage(v.State, &e.Hero, b), e.damage(v.State, &e.Foe, b)
	switch {
	case dealt > 0 && taken > 0:
		return fmt.Sprintf("both take %d", dealt)
	case dealt > 0:
		return fmt.Sprintf("%s takes %d", v.Name(e.Foe.Who), dealt)
	case taken > 0:
		return fmt.Sprintf("%s takes %d", v.Name(e.Hero.Who), taken)
	}
	return "nobody is hurt"
}

// scale shows the roll that is waited for, or the hero's once the exchange is settled.
func (e *exchange) scale(v *game.Viewer) Scale {
	scale := e.cut(v)
	for i, span := range scale.Spans {
		scale.Spans[i].Effect = e.effect(v, band(span.Name))
	}
	return scale
}

func (e *exchange) cut(v *game.Viewer) Scale {
	c := e.contest(v.State)
	scale := Scale{Title: "The d100", Roll: e.Natural}
	if picked := e.entry(v.State); picked != nil && !c.Secret {
		scale.Roll = picked.Roll
	}
	if c.shift != 0 {
		scale.Title += fmt.Sprintf(" at %+d", c.shift)
	}
	switch {
	case v.Players && (c.opposed() || anySecret(e.tableModifiers(v.State))):
		return Scale{Title: "The d100", Roll: scale.Roll}
	case !c.Secret || e.Against != 0:
		scale.Spans = spans(func(roll int) band { return c.judge(roll, e.Against) })
	case e.Natural != 0:
		return Scale{Title: "The GM's d100, and what it means for the hero", Spans: spans(func(gm int) band { return c.judge(e.Natural, gm) })}
	default:
		scale.Title += ", against any secret roll"
		for _, o := range c.odds() {
			if o.Chance > 0 {
				scale.Spans = append(scale.Spans, Span{Name: o.Name, Chance: o.Chance, Lead: band(o.Name).lead()})
			}
		}
	}
	return scale
}
