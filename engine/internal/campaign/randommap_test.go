package campaign

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/rules/zones"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// TestNoTokenMovesUnlessItIsMoved plays on a linked map, and half of the time drags something on it.
// The check itself is a part of every step of random play.
func TestNoTokenMovesUnlessItIsMoved(t *testing.T) {
	soak.Only(t)
	seen := map[string]int{}
	for _, system := range registry.Shipped().Systems() {
		for seed := range uint64(6) {
			p := newPlayer(t, system, 200+seed, seen).borrowing(everyAid)
			ring, err := p.parse("map ring")
			require.NoError(t, err)
			p.try(p.offer("Ring", ring))
			for range wildSteps {
				if p.now().Fight.Phase == view.Over {
					break
				}
				if p.rand.IntN(2) == 0 {
					p.pick(p.byTheBook())
				} else {
					p.pickRare(p.reach(p.mapOffers(table.View(p.Viewer()))...))
				}
			}
		}
	}
	for _, kind := range []string{"zones.move", "zones.engage", "zones.stand", "zones.place", "zones.link", stayed} {
		require.NotZero(t, seen[kind], kind)
	}
}

func boardOf(shown view.Table) (view.Board, bool) {
	for _, panel := range shown.Panels {
		if board, ok := panel.(view.Board); ok {
			return board, true
		}
	}
	return view.Board{}, false
}

// mapOffers are some of the drags that can be made on the map, and a picture whose file is missing.
func (p *player) mapOffers(shown view.Table) []view.Offer {
	board, ok := boardOf(shown)
	if !ok {
		return nil
	}
	anyZone := func() int { return p.rand.IntN(len(board.Zones)) }
	area := view.Area{X: p.rand.IntN(1200) - 200, Y: p.rand.IntN(700) - 200, W: 60 + p.rand.IntN(300), H: 150}
	picture, err := board.Tools.Picture.Form.Submit([]string{game.PictureName([]byte("lost"), 800, 600)})
	require.NoError(p.t, err)
	zone := board.Zones[anyZone()]
	offers := []view.Offer{
		board.Tools.Draw(area, anyZone()-1),
		zone.Reshape(area),
		zone.LinkTo(anyZone()),
		zone.SwapWith(anyZone()),
		p.offer("Picture", picture),
	}
	if p.rand.IntN(4) == 0 {
		offers = append(offers, board.Tools.Menu, zone.Menu)
	}
	for range min(5, len(board.Tokens)) {
		token := board.Tokens[p.rand.IntN(len(board.Tokens))]
		drop, _ := token.ToSpot(anyZone(), view.Footing{Across: p.rand.IntN(1001), Down: p.rand.IntN(1001)})
		offers = append(offers, drop, token.OnToken(p.rand.IntN(len(board.Tokens))))
	}
	return offers
}

// standing is where a token is drawn, and what it is about.
type standing struct {
	area    view.Area
	zone    string
	footing view.Footing
	seen    view.Footing // by players, once the fight has started
	moving  bool
	engages view.ID
}

func (p *player) standings() map[view.ID]standing {
	zoned, on := game.AidOf[*zones.Board](p.now())
	if !on {
		return nil
	}
	board, public := zoned.Panel(p.Viewer()).(view.Board), zoned.Panel(p.now().View(true)).(view.Board)
	all := map[view.ID]standing{}
	for _, token := range board.Tokens {
		zone := board.Zones[token.Zone]
		now := standing{area: zone.Area, zone: zone.Name, footing: token.Footing}
		if len(board.Zones) == 1 { // which fills the panel, whatever its area
			now.area = view.Area{}
		}
		now.moving = token.Heading >= 0 || token.Goal >= 0 || p.isSettingOut(token.ID)
		if !token.Hidden {
			if p.now().Fight.Phase != view.Setup {
				now.seen = public.Tokens[0].Footing
			}
			public.Tokens = public.Tokens[1:]
		}
		all[token.ID] = now
	}
	engage := func(who, target view.ID) {
		now := all[who]
		now.engages = target
		all[who] = now
	}
	for _, arrow := range board.Arrows {
		engage(board.Tokens[arrow.From].ID, board.Tokens[arrow.To].ID)
		if arrow.Mutual {
			engage(board.Tokens[arrow.To].ID, board.Tokens[arrow.From].ID)
		}
	}
	return all
}

func (p *player) isSettingOut(who view.ID) bool {
	return slices.ContainsFunc(p.now().Fight.Pending, func(step game.Step) bool {
		if fmt.Sprintf("%T", step) == "*zones.march" {
			return isAmong(reflect.ValueOf(step).Elem().FieldByName("Movers"), "Who", who)
		}
		return fmt.Sprintf("%T", step) == "*zones.departure" && slices.Contains(step.Involves(), who)
	})
}

// stayed counts the tokens that were found where they had been, beside the kinds of command.
const stayed = "stayed put"

// redraws are the commands whose very point is to move zones, or several tokens.
var redraws = []string{
	"zones.reshape", "zones.shiftZone", "zones.removeZone", "zones.layOut", "zones.useMap", "zones.tidy", "zones.Open",
	"zones.swapZones", "game.NextFight", "prep.Run",
}

func isBy(cmd view.Command, who view.ID) bool {
	return reflect.ValueOf(cmd).FieldByName("who").Int() == int64(who)
}

// isAmong reports whether a field of one of a list's items is a combatant's id.
func isAmong(list reflect.Value, field string, who view.ID) bool {
	for _, item := range list.Seq2() {
		if reflect.Indirect(item).FieldByName(field).Int() == int64(who) {
			return true
		}
	}
	return false
}

// makesRoomForAZone reports whether the zones shift for a new one: in the set-up, or if one filled the panel.
func (p *player) makesRoomForAZone() bool {
	board, _ := boardOf(p.Players())
	return p.now().Fight.Phase == view.Setup || len(board.Zones) == 2
}

// requireTokensStay lets a token move only if it was dragged, placed or sent, or has turned to another foe.
func (p *player) requireTokensStay(before map[view.ID]standing, cmd view.Command, about string) {
	if forced, ok := cmd.(game.Force); ok {
		cmd = forced.Command
	}
	kind := kindOf(cmd)
	if slices.Contains(redraws, kind) || kind == "zones.addZone" && p.makesRoomForAZone() {
		return
	}
	var moved []view.ID
	for id, now := range p.standings() {
		was, wasThere := before[id]
		bothSeen := was.seen != view.Footing{} && now.seen != view.Footing{}
		switch {
		case !wasThere:
		case was.area == now.area && was.footing == now.footing && (!bothSeen || was.seen == now.seen):
			p.seen[stayed]++
		case was.moving && was.zone != now.zone:
		case kind == "game.Cancel" && now.moving && was.zone != now.zone: // their arrival is taken back
		case was.zone == now.zone && was.area == now.area && was.engages != now.engages:
		case kind == "zones.engage" && isBy(cmd, id): // taking hold of the same foe, or letting go
		case kind == "zones.placeAll" && isAmong(reflect.ValueOf(cmd).FieldByName("places"), "who", id):
		case kind == "zones.moveAll" && isAmong(reflect.ValueOf(cmd).FieldByName("moves"), "who", id):
		default:
			moved = append(moved, id)
		}
	}
	if slices.Contains([]string{"zones.stand", "zones.place", "zones.move"}, kind) {
		require.LessOrEqual(p.t, len(moved), 1, "other tokens moved too, %s", about)
	} else {
		require.Empty(p.t, moved, "tokens moved by themselves, %s", about)
	}
}
