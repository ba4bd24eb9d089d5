package pieces

import (
	"testing"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
)

func TestALabelOfTheOddsKeepsToItsShare(t *testing.T) {
	test.NewApp()
	faces := []view.Face{{Name: "Korrow the Tollkeeper"}, {Name: "Iyra Stormheel", Side: view.Party}}
	label := func(chance, out float64) string {
		knockout := view.Knockout{Label: "to drop Iyra Stormheel", Chance: out}
		return shareLabel(view.Share{Label: "Korrow the Tollkeeper wins", Chance: chance, Out: knockout}, 650, faces)
	}
	assert.Equal(t, "Korrow the Tollkeeper wins 60%", label(0.6, 0))
	assert.Equal(t, "Korrow wins 30%", label(0.3, 0))
	assert.Equal(t, "10%", label(0.1, 0))
	assert.Empty(t, label(0, 0))
	assert.Equal(t, "Korrow wins 50%, and 5% to drop Iyra", label(0.5, 0.05))
	assert.Equal(t, "30%, knockout 5%", label(0.3, 0.05))
	for chance := 0.07; chance <= 1; chance += 0.01 {
		assert.Less(t, look.Body.Strong().Width(label(chance, chance/2)), float32(650*chance))
	}
}
