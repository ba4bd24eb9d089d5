package zones

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// feature is what is special about a zone. Its modifier is on rolls that are made in the zone, or else on those that
// are aimed at anyone in it.
type feature struct {
	Words   string `yaml:"words"`
	Points  int    `yaml:"points,omitempty"`
	Steps   int    `yaml:"steps,omitempty"`
	Against bool   `yaml:"against,omitempty"`
}

func newFeature(m game.Modifier, against bool) feature {
	return feature{Words: view.Capital(game.Tidy(m.Name)), Points: m.Points, Steps: m.Steps, Against: against}
}

// modifier counts steps as points in a system that has none, to which a map may have been taken.
func (f feature) modifier(s *game.State) game.Modifier {
	if !table.HasSteps(s) {
		return game.Modifier{Name: f.Words, Points: f.Points + f.Steps}
	}
	return game.Modifier{Name: f.Words, Points: f.Points, Steps: f.Steps}
}

// label gives "Mud -1", or "Dark -2 against".
func (f feature) label(s *game.State) string { return f.Words + f.worth(s) }

// worth is what follows the words in a label.
func (f feature) worth(s *game.State) string {
	m := f.modifier(s)
	m.Name = ""
	switch {
	case !m.Modifies():
		return ""
	case f.Against:
		return m.String() + " against"
	default:
		return m.String()
	}
}

func (f feature) edge(s *game.State) game.Edge {
	m := f.modifier(s)
	return game.Edge{Name: f.Words, Count: 1, Worth: game.Rate{Points: m.Points, Steps: m.Steps}}
}

func (b *Board) featureAround(who view.ID) feature {
	if at := b.place(b.spot(who).Zone); at >= 0 {
		return b.Zones[at].Feature
	}
	return feature{}
}

// featureEdges are the features that bear on a roll. A defence is aimed at nobody.
func (b *Board) featureEdges(s *game.State, a *game.Action) (edges []game.Edge) {
	if own := b.featureAround(a.Who); own.Words != "" && !own.Against {
		edges = append(edges, own.edge(s))
	}
	if theirs := b.featureAround(a.Target); theirs.Against && a.Target != 0 && a.Kind != game.Defence {
		edges = append(edges, theirs.edge(s))
	}
	return edges
}

// setFeature gives a zone its feature, or with no words takes that away.
type setFeature struct {
	zone    zoneID
	feature feature
}

func (setFeature) Name() string { return "A zone's feature" }

func (f setFeature) Check(s *game.State) error {
	b, m := Of(s), game.Modifier{Points: f.feature.Points, Steps: f.feature.Steps}
	if err := b.exists(f.zone); err != nil {
		return err
	}
	switch {
	case f.feature.Words == "" && m.Modifies():
		return errors.New("the feature needs some words: say what it is, such as Mud")
	case f.feature.Words == "" && b.Zones[b.place(f.zone)].Feature.Words == "":
		return fmt.Errorf("%s has no feature: say what it is, such as Mud", b.name(f.zone))
	}
	return cmp.Or(game.CheckOptionalName(f.feature.Words), table.CheckModifier(s, m))
}

func (f setFeature) Apply(t *game.Transaction) {
	b, m := Of(t.State), f.feature.modifier(t.State)
	f.feature.Against = f.feature.Against && m.Modifies()
	b.Zones[b.place(f.zone)].Feature = f.feature
	log := t.Log
	if b.isDark(f.zone) || t.Fight.Phase == view.Setup { // when it may yet be made dark
		log = t.Note
	}
	if f.feature.Words == "" {
		log("%s has no feature any more.", b.name(f.zone))
		return
	}
	line := log("%s has a feature: %s.", b.name(f.zone), strings.TrimSuffix(f.feature.Words, "."))
	m.Name = ""
	switch amount := strings.TrimSpace(m.String()); {
	case f.feature.Against:
		line.Detail("%s on rolls against those in it.", amount)
	case m.Modifies():
		line.Detail("%s on rolls made in it.", amount)
	}
}

func readFeature(a *game.Args) game.Command {
	in, words := readZone(a, "ZONE"), a.Text("NAME")
	if !a.Quoted("NAME") && strings.ContainsAny(words, "0123456789") && strings.ContainsAny(words, "+-−") {
		a.Check(errors.New("write the modifier last, as in Dark -2 against, or put the words in quotes"))
	}
	if !a.Has("N") && (a.Has("step") || a.Has("against")) {
		a.Check(fmt.Errorf("say by how much, as in %s -2 against, or put the words in quotes", words))
	}
	m := table.NewModifier(words, a.IntOr("N", 0), a.Has("step"))
	return setFeature{zone: in, feature: newFeature(m, a.Has("against"))}
}

func readNoFeature(a *game.Args) game.Command { return setFeature{zone: readZone(a, "ZONE")} }

func featureOffer(v *game.Viewer, z zone) view.Offer {
	const madeIn, against = "Rolls made in it", "Rolls against those in it"
	now := z.Feature.modifier(v.State)
	fields := []view.Field{{ID: "words", Label: "Feature", Value: now.Name, Example: "Mud: hard to run"}}
	for _, field := range table.ModifierFields(v, fmt.Sprintf("%+d", now.Points+now.Steps)) {
		if len(field.Choices) > 0 && now.Steps != 0 {
			field.Value = table.StepsChoice
		}
		fields = append(fields, field)
	}
	scope := view.Field{ID: "scope", Label: "On", Value: madeIn, Choices: []string{madeIn, against}}
	if z.Feature.Against {
		scope.Value = against
	}
	offer := v.Ask("Feature…", "", append(fields, scope), func(a *game.Args) game.Command {
		m := table.AnsweredModifier(a, a.Text("words"))
		return setFeature{zone: z.ID, feature: newFeature(m, scope.Choices[a.Choice("scope")] == against)}
	})
	return offer.Hinted(z.Feature.label(v.State))
}
