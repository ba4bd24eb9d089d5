package zones_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gmscreen/engine"
	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/tactical"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

func boardOf(table view.Table) view.Board { return table.Panels[0].(view.Board) }

func footings(table view.Table) map[string]view.Footing {
	all := map[string]view.Footing{}
	for _, token := range boardOf(table).Tokens {
		all[token.Name] = token.Footing
	}
	return all
}

func areas(tb *playtest.Table) []view.Area {
	return view.Each(boardOf(tb.GM().Table()).Zones, func(z view.Zone) view.Area { return z.Area })
}

func take(t *testing.T, tb *playtest.Table, offer view.Offer, answers ...string) {
	t.Helper()
	cmd, err := offer.Command, offer.Why
	if offer.Form != nil {
		cmd, err = offer.Form.Submit(answers)
	}
	require.NoError(t, err)
	_, err = tb.Do(cmd)
	require.NoError(t, err)
}

func TestNoLayoutHasZonesThatOverlap(t *testing.T) {
	tb := playtest.New(t, tactical.System)
	apart := func(layout string) {
		all := areas(tb)
		for i, area := range all {
			require.GreaterOrEqual(t, min(area.W, area.H), 85, "%s of %d", layout, len(all))
			require.False(t, slices.ContainsFunc(all[:i], area.Overlaps), "%s of %d", layout, len(all))
		}
	}
	for n := 2; n <= soak.Size(12, 29); n++ {
		tb.Play(fmt.Sprint("zone add Cave ", n))
		apart("no links")
		for _, layout := range []string{"line", "ring", "hall"} {
			for _, line := range []string{"map " + layout, "zone add Annex", "map automatic"} {
				tb.Play(line)
				apart(line)
			}
			tb.Play("undo\nundo\nundo")
		}
	}
}

func TestTypedLinksLayTheMapOutUntilTheFightStarts(t *testing.T) {
	tb := playtest.New(t, tactical.System).Play("zone add Loft\nzone add Mill\nlink scene to mill\nlink mill to loft")
	before := areas(tb)
	assert.True(t, before[0].X < before[2].X && before[2].X < before[1].X, "the mill lies between: %v", before)
	tb.Play("add isolde\nadd sedge\nstart\ncancel\nlink scene to loft\nzone add Cellar\nunlink mill from loft")
	assert.Equal(t, before, areas(tb)[:3])
}

func TestAZoneCannotBeDrawnOverAnother(t *testing.T) {
	board := boardOf(playtest.New(t, tactical.System).Play("zone add Hall").GM().Table())
	assert.ErrorContains(t, board.Tools.Draw(board.Zones[1].Area, -1).Why, "Hall is in the way")
	assert.ErrorContains(t, board.Zones[0].Reshape(board.Zones[1].Area).Why, "Hall is in the way")
	assert.ErrorContains(t, board.Zones[0].Reshape(view.Area{W: 10, H: 10}).Why, "too small")
}

func TestEngagingMovesOnlyTheEngager(t *testing.T) {
	tb := playtest.New(t, tactical.System).Play("add isolde\nadd fenn\nadd 3 wolf\nstart\ncancel")
	before := footings(tb.GM().Table())
	tb.LeavesNothing("attack wolf 2\ncancel").Play("engage wolf 2")
	after := footings(tb.GM().Table())
	assert.Equal(t, after["Marsh Wolf 2"].Down, after["Isolde Marsh"].Down)
	assert.InDelta(t, after["Marsh Wolf 2"].Across, after["Isolde Marsh"].Across, 130)
	before["Isolde Marsh"] = after["Isolde Marsh"]
	assert.Equal(t, before, after)

	tb.Play("engage isolde by wolf 2")
	assert.Equal(t, after, footings(tb.GM().Table()), "one who is next to their foe stays")
	assert.Equal(t, after, footings(tb.Players()))
}

func TestATokenArrivesWhereItWasLetGo(t *testing.T) {
	tb := playtest.New(t, tactical.System).Play(mill)
	aim := view.Footing{Across: 300, Down: 800}
	offer, way := boardOf(tb.GM().Table()).Tokens[0].ToSpot(2, aim)
	assert.Equal(t, "by Mill · 2d6", offer.Hint)
	assert.Equal(t, []int{0, 1, 2}, way)
	take(t, tb, offer)
	tb.Play("dice 3\n" + round + "dice 1")
	assert.Equal(t, aim, footings(tb.GM().Table())["Isolde Marsh"])
	assert.Equal(t, aim, footings(tb.Players())["Isolde Marsh"])
}

func TestNoTokenMakesRoomForSomeoneHiddenWherePlayersSee(t *testing.T) {
	const fight = "zone add Hall\nadd isolde\nadd sedge\nstart\ncancel\n"
	const more = "add 3 robber\nengage sedge\nengage isolde by robber 1\nplace fenn in scene"
	plain := playtest.New(t, tactical.System).Play(fight + "add fenn\n" + more)
	secret := playtest.New(t, tactical.System).
		Play(fight + "add 30 wolf hidden\nengage isolde by wolf 1\nadd fenn\n" + more)
	assert.Equal(t, footings(plain.Players()), footings(secret.Players()))
	assert.NotEqual(t, footings(plain.GM().Table())["Ford Robber 1"], footings(secret.GM().Table())["Ford Robber 1"])

	before := footings(secret.Players())
	secret.Play("reveal wolf 1")
	after := footings(secret.Players())
	delete(after, "Marsh Wolf")
	assert.Equal(t, before, after)
}

func TestAMapIsUsedAgain(t *testing.T) {
	tb := playtest.New(t, tactical.System).Play(mill + "feature loft is Dark -2 against")
	drawn := areas(tb)
	offers := boardOf(tb.GM().Table()).Tools.Menu.More()
	keep := slices.IndexFunc(offers, func(o view.Offer) bool { return o.Label == "Keep it as an encounter…" })
	take(t, tb, offers[keep], "The mill")
	tb.Play(`map from the mill
		! under way
		end
		new fight
		?- Loft
		map from mill
		? Yard: Isolde Marsh
		? Mill is linked to Loft
		? Dark -2 against
		@- The mill`)
	assert.Equal(t, drawn, areas(tb))

	take(t, tb, tb.GM().PlanOffer(tb.GM().System()), "The return", tactical.System.Name)
	second := tb.GM().Encounters()[1]
	_, panels := second.Stage()
	offers = panels[0].(view.Board).Tools.Menu.More()
	use := slices.IndexFunc(offers, func(o view.Offer) bool { return o.Label == "Use an encounter's map…" })
	take(t, tb, second.PrepareOffer(offers[use].More()[0]))
	tb.Play("zone remove loft\nencounter return\n? Mill is linked to Loft")
	assert.Equal(t, drawn, areas(tb))
}

func TestTheLinksOfALargeMapPassNoOtherZone(t *testing.T) {
	tb := playtest.New(t, tactical.System).Play("zone rename scene to Cave 1")
	for n := 2; n <= 20; n++ {
		tb.Play(fmt.Sprintf("zone add Cave %d\nlink cave %d to cave %d", n, n, n/2))
	}
	board := boardOf(tb.GM().Table())
	for _, path := range board.Paths {
		from, to := board.Zones[path.From].Area.LineTo(board.Zones[path.To].Area)
		assert.Less(t, math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)), 80.0, "%d to %d", path.From, path.To)
	}
}

func TestTheTokensOfAnOldSceneFindPlacesAndKeepThem(t *testing.T) {
	old, err := engine.Read("../../../testdata/saves/1/tactical.yaml", engine.Options{})
	require.NoError(t, err)
	before, seen := footings(old.GM().Table()), footings(old.Players())
	for _, line := range []string{"cancel", "remove fenn", "remove robber 1", "add wolf", "link ford to reed beds"} {
		_, err := old.Run(line)
		require.NoError(t, err)
	}
	for _, name := range []string{"Odo Greatheart", "Sister Wren", "Ford Robber 2"} {
		assert.NotZero(t, before[name])
		assert.Equal(t, before[name], footings(old.GM().Table())[name], name)
		assert.Equal(t, seen[name], footings(old.Players())[name], name)
	}
}
