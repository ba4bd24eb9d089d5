package campaign

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// Two GMs set up the same fight by the same random steps. One of them also adds someone in the open, does things to
// them in between, and hides them at last. Their players must not be able to tell the two fights apart.
func TestHidingSomeoneBeforeTheFightIsAsIfTheyWereNeverAdded(t *testing.T) {
	seeds := soak.Size[uint64](3, 300)
	for _, system := range registry.Shipped().Systems() {
		for seed := range seeds {
			t.Run(fmt.Sprint(system.ID, " ", seed), func(t *testing.T) { setUpTwice(t, system, seed) })
		}
	}
}

type twoTables struct {
	t             *testing.T
	rand          *rand.Rand
	plain, secret prepper
	others        int // how many both have added
	script        []string
}

func setUpTwice(t *testing.T, system *game.System, seed uint64) {
	tables := &twoTables{t: t, rand: rand.New(rand.NewPCG(seed, 2))}
	tables.plain, tables.secret = newPrepper(t, system), newPrepper(t, system)
	for _, aid := range registry.Shipped().Aids() {
		if tables.rand.IntN(2) == 0 {
			tables.onBoth("aid " + aid.ID + " on")
		}
	}
	const steps = 16
	lurker, arrival := view.ID(0), tables.rand.IntN(steps/2)
	for step := range steps {
		switch {
		case step == arrival:
			tables.onSecret("add " + tables.anyMook())
			lurker = tables.secret.now().LastID
		case lurker != 0 && tables.rand.IntN(2) == 0:
			tables.onSecret(tables.anyLine(tables.secret.now().Who(lurker)))
		case tables.others == 0 || tables.rand.IntN(4) == 0:
			tables.others++
			tables.onBoth(fmt.Sprintf("add %s as %s", tables.anyMook(), tables.oneOf("party", "foes")))
			tables.placeTheNewest()
		default:
			tables.toAnother(lurker)
		}
	}
	tables.onSecret(`hide "` + tables.secret.now().Who(lurker).Title() + `"`)
	tables.requireAlike()
}

func (tt *twoTables) oneOf(choices ...string) string { return choices[tt.rand.IntN(len(choices))] }

// anyMook often names the same stat block again, so that there are copies to number.
func (tt *twoTables) anyMook() string {
	var mooks []string
	for _, candidate := range tt.plain.now().Candidates() {
		if candidate.Tagged("mook") && len(mooks) < 2 {
			mooks = append(mooks, candidate.Name)
		}
	}
	return tt.oneOf(mooks...)
}

func (tt *twoTables) anyLine(c *game.Combatant) string { return fmt.Sprintf(tt.anyFormat(), c.Title()) }

func (tt *twoTables) anyFormat() string {
	return tt.oneOf(
		"hurt %q by 1",
		"make %q poised +1 for 2 rounds",
		"give %q focus A grudge at 4",
		"stake %q grudge",
		"stake %q life",
		"join %q",
		"order %q to 1",
		"side %q to watch",
		"alias %q as Hooded figure",
		"place %q in cellar",
		"guard %q",
		"set %q meter to 4",
		"out %q",
	)
}

// toAnother does something to the same one of the others at both tables, whatever number each GM knows them by.
func (tt *twoTables) toAnother(lurker view.ID) {
	byAge := func(p prepper) []*game.Combatant {
		all := slices.Clone(p.now().Fight.Combatants)
		slices.SortFunc(all, func(a, b *game.Combatant) int { return int(a.ID - b.ID) })
		return all
	}
	at, format := tt.rand.IntN(tt.others), tt.anyFormat()
	tt.onBoth("zone add Cellar")
	_, _ = tt.plain.Run(fmt.Sprintf(format, byAge(tt.plain)[at].Title()))
	tt.onSecret(fmt.Sprintf(format, game.Without(byAge(tt.secret), lurker)[at].Title()))
}

// placeTheNewest is needed because a newcomer starts beside an ally. Hiding that ally later moves no other token.
func (tt *twoTables) placeTheNewest() {
	for _, p := range []prepper{tt.plain, tt.secret} {
		_, _ = p.Run(fmt.Sprintf("place %q in scene", p.now().Who(p.now().LastID).Title())) // if there are zones
	}
}

func (tt *twoTables) onBoth(line string) {
	_, _ = tt.plain.Run(line) // what a system or an aid does not have is passed over
	tt.onSecret(line)
}

func (tt *twoTables) onSecret(line string) {
	if _, err := tt.secret.Run(line); err == nil {
		tt.script = append(tt.script, line)
	}
}

func (tt *twoTables) requireAlike() {
	script := strings.Join(tt.script, "; ")
	require.Equal(tt.t, tt.plain.shown(true), tt.secret.shown(true), script)
	require.Equal(tt.t, tt.plain.Players(), tt.secret.Players(), script)
}
