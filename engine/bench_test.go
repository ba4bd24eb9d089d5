package engine_test

import (
	"testing"

	"gmscreen/engine/balance"
	"gmscreen/engine/internal/playtest"
)

func BenchmarkACommandAndItsViewWith200Combatants(b *testing.B) {
	table := playtest.New(b, balance.System)
	for _, aid := range table.GM().World.Aids {
		_, _ = table.Run("aid " + aid.ID + " on") // the pot is on already
	}
	table.Play("add 100 sky pirate\nadd 100 toll bandit as party\nstake all foes loot\nstake all party takings\nstart")
	for view := table.GM().Table(); b.Loop(); view = table.GM().Table() {
		if _, err := table.Do(view.Tray.Primary.Command); err != nil {
			b.Fatal(err)
		}
	}
}
