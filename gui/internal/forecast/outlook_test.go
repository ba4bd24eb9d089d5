package forecast

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gmscreen/engine/view"
)

func after(fights int, word view.Difficulty, possible ...view.Difficulty) view.Forecast {
	return view.Forecast{Fights: fights, Prospect: view.Prospect{Word: word}, Possible: possible}
}

func TestTheWordStaysUntilItIsRuledOutOrAllIsPlayed(t *testing.T) {
	var o outlook
	wordAfter := func(result view.Forecast) view.Difficulty {
		o.take(result)
		return o.Word
	}
	assert.Equal(t, view.Fair, wordAfter(after(30, view.Fair, view.Fair, view.Hard)))
	assert.Equal(t, view.Hard, wordAfter(after(120, view.Hard, view.Hard, view.Deadly)), "Fair is ruled out")
	assert.Equal(t, view.Hard, wordAfter(after(240, view.Deadly, view.Hard, view.Deadly)))
	assert.Equal(t, view.Hard, wordAfter(after(490, view.Hard, view.Hard, view.Deadly)))
	assert.Equal(t, view.Deadly, wordAfter(after(2000, view.Deadly)))

	o.restart(nil)
	assert.Equal(t, view.Hard, wordAfter(after(30, view.Hard, view.Hard, view.Deadly)), "an edit starts afresh")
	o.finish(brief, after(60, view.Deadly, view.Hard, view.Deadly), nil)
	assert.Equal(t, view.Deadly, o.Word)
}
