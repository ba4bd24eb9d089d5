package ap_test

import (
	"testing"

	"gmscreen/engine/internal/playtest"
	"gmscreen/engine/internal/rules/balance"
)

func TestBorrowedByWorldOfBalance(t *testing.T) {
	const fight = "add kaede\nadd vey\nfriendly over honour\nstart\naid ap on\n"
	for name, script := range map[string]string{
		"an attack and a defence cost 1 each":      "attack vey\ntie\n? Magic 5/5, AP 1/2\n? AP 1 held",
		"a defence past 0 AP loses a die":          "set vey ap to 0\nattack vey\nroll\ndetails 3\n? Waiting for dice: 2d6\nroll\n? Overdraft -1\nnext\n?- Overdraft",
		"a Finishing Move's defence is free":       "finish vey\ntie\n? AP 2 held",
		"with none left one cannot attack":         "spend 3 ap\n! Kaede has 2\nspend 2 ap on a speech\nattack vey\n! can only react",
		"a stat block can have more":               "set vey ap a turn to 4\nnext\n? AP 4/4",
		"switched off it keeps what it held":       "spend 2 ap\naid ap off\nattack vey\ncancel\naid ap on\n? AP 0/2",
		"a latecomer comes with AP to defend with": "add brannoch\n? Magic 4/4, AP 2 held",
	} {
		t.Run(name, func(t *testing.T) { playtest.New(t, balance.System).Play(fight + script) })
	}
}
