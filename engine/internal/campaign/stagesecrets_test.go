package campaign

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// walkValues visits a value and all that it holds, through pointers and interfaces. The store of pictures is no part of
// a view.
func walkValues(v reflect.Value, visit func(any)) {
	if !v.IsValid() || v.Type() == reflect.TypeFor[view.Pictures]() {
		return
	}
	visit(v.Interface())
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		walkValues(v.Elem(), visit)
	case reflect.Slice:
		for i := range v.Len() {
			walkValues(v.Index(i), visit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			walkValues(v.Field(i), visit)
		}
	}
}

// requireStageKeepsSecrets looks at every value that the player screen is given.
func (p *player) requireStageKeepsSecrets() {
	stage, foes := p.Stage(), p.now().Screen.Foes
	check := func(holds bool, value any) {
		if !holds {
			p.t.Fatalf("seed %d, after %#v: with foes %q the stage is given %+v", p.seed, p.last, foes, value)
		}
	}
	walkValues(reflect.ValueOf(stage), func(value any) {
		switch value := value.(type) {
		case view.ID:
			check(value == 0, value)
		case view.Offer:
			check(reflect.ValueOf(value).IsZero(), value)
		case view.Face:
			check(!value.Hidden && value.Name != "", value)
			check(value.Side == view.Party || foes != game.NotAtAll || !value.Health.Known(), value)
		case view.Card:
			inWords := value.Health.Word != "" || !value.Health.Known()
			check(value.Side == view.Party || foes != game.InWords || inWords, value)
		case view.Throw:
			guarded := value.Side != view.Party && p.now().Screen.Guarded()
			check(!guarded || value.Bonus == 0 && len(value.With) == 0, value)
			check(!guarded || foes == game.InWords || len(value.Dice)+value.Total+value.Lost == 0, value)
		}
		if text := reflect.ValueOf(value); text.Kind() == reflect.String {
			check(!strings.Contains(text.String(), secretWord), value)
		}
	})
}

// A foe whose true name, notes and portrait are secret fights under a public name, beside two who are hidden.
func TestTheStageKeepsSecretsWhateverIsPlayed(t *testing.T) {
	for _, system := range registry.Shipped().Systems() {
		rolled := false
		for seed, foes := range []game.Numbers{game.Exactly, game.InWords, game.NotAtAll} {
			p := newPlayer(t, system, uint64(seed), map[string]int{}).borrowing(everyAidIfOdd(seed))
			p.plantSecret()
			p.maskAFoe()
			for _, line := range []string{"screen numbers " + string(foes), "new clock " + secretWord + " secret"} {
				_, err := p.Run(line)
				require.NoError(t, err)
			}
			steps := soak.Size(wildSteps/3, 2*wildSteps)
			for step := 0; step < steps && p.now().Fight.Phase != view.Over; step++ {
				offers := slices.DeleteFunc(p.byTheBook(), func(o view.Offer) bool {
					return kindOf(o.Command) == "table.hide"
				})
				if len(offers) > 0 {
					_ = p.do(offers[p.rand.IntN(len(offers))].Command) // a refusal only costs a step
				}
				p.requireStageKeepsSecrets()
				rolled = rolled || len(p.Stage().Event.Throws) > 0
			}
			_, _ = p.Run("end") // unless it has ended by itself
			p.requireStageKeepsSecrets()
		}
		require.True(t, rolled, "the stage never showed a roll of %s", system.ID)
	}
}

func (p *player) maskAFoe() {
	foe := game.Those(p.now().Fight.Combatants, func(c *game.Combatant) bool { return c.Side == view.Foes })[0]
	block := game.Copy(foe.Character)
	block.Name, block.Notes, block.Portrait = "True"+secretWord, secretWord, secretWord
	require.NoError(p.t, p.do(game.Add{Candidate: game.Candidate{Character: &block}, Count: 1}))
	for _, line := range []string{"alias %s as Hooded figure", "order %s to 1"} {
		_, err := p.Run(fmt.Sprintf(line, block.Name))
		require.NoError(p.t, err)
	}
}
