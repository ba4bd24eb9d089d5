package campaign

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"gmscreen/engine/internal/gm"
	"gmscreen/engine/internal/print"
	"gmscreen/engine/internal/soak"

	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

const (
	secretWord  = "Zzyzx"
	bookFights  = 4
	bookSteps   = 1500 // a fight by the book must be over by then
	wildSteps   = 100
	extraFights = 40 // at most, for each system, until the rarest commands have occurred
)

// TestRandomPlay plays every system's sample fight with random offered actions.
// At each step a refusal changes nothing, an offered action succeeds, undo and
// redo are exact, so are save and load, and so is calling off. By the book a fight reaches its own
// end; played wildly, with every menu, with overrides and with every mix of aids, every kind of command occurs.
// All of that takes minutes, so a short run plays only the start of one wild fight in each system.
func TestRandomPlay(t *testing.T) {
	systems, aids := registry.Shipped().Systems(), registry.Shipped().Aids()
	seen, played := map[string]int{}, 0
	for _, system := range systems {
		t.Run(system.ID, func(t *testing.T) {
			played++
			newPlayer(t, system, 99, seen).borrowing(everyAid).playWildly(true)
			if !soak.Running() {
				return
			}
			newPlayer(t, system, 50, seen).prepareWildly()
			newPlayer(t, system, 51, seen).writeWildly()
			newPlayer(t, system, 52, seen).passAnEvening()
			newPlayer(t, system, 53, seen).tryWhatIfs()
			for seed := range uint64(bookFights) {
				newPlayer(t, system, seed, seen).borrowing(everyAidIfOdd(int(seed))).playByTheBook()
			}
			for mix := range 1 << (len(aids) - len(system.Home)) {
				newPlayer(t, system, uint64(100+mix), seen).borrowing(mix).playWildly(mix%4 != 3)
			}
		})
	}
	require.NotZero(t, seen[cancelled])
	if soak.Running() && played == len(systems) { // or else only some were asked for
		huntTheRest(t, seen)
	}
}

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // these tests write and read thousands of saves
	m.Run()
}

// everyAid is the mix with all of its bits set.
const everyAid = -1

func everyAidIfOdd(n int) int {
	if n%2 == 1 {
		return everyAid
	}
	return 0
}

// huntTheRest plays on until every kind of command has occurred.
func huntTheRest(t *testing.T, seen map[string]int) {
	systems, missing := registry.Shipped().Systems(), commandKinds(t)
	for fight := 0; !t.Failed(); fight++ {
		missing = slices.DeleteFunc(missing, func(kind string) bool { return seen[kind] > 0 })
		if len(missing) == 0 {
			return
		}
		require.Less(t, fight, extraFights*len(systems), "these commands were never on offer: %v", missing)
		p := newPlayer(t, systems[fight%len(systems)], uint64(1000+fight), seen)
		p.borrowing(everyAidIfOdd(fight / len(systems))).hunt()
	}
}

// commandKinds reads from the source which types are commands, so that none can be forgotten.
func commandKinds(t *testing.T) []string {
	paths, err := filepath.Glob("../rules/*/*.go")
	require.NoError(t, err)
	var kinds []string
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv != nil && fn.Name.Name == "Apply" {
				kinds = append(kinds, fmt.Sprint(file.Name, ".", fn.Recv.List[0].Type))
			}
		}
	}
	require.NotEmpty(t, kinds)
	return kinds
}

// playByTheBook takes only what the tray offers, and never overrides, gives up or stops early.
func (p *player) playByTheBook() {
	for range bookSteps {
		if p.now().Fight.Phase == view.Over {
			return
		}
		p.pick(p.byTheBook())
	}
	shown, _ := p.Show(false)
	p.t.Fatalf("seed %d: the fight did not end:\n%s", p.seed, shown[:min(len(shown), 3000)])
}

// byTheBook lists the ways to go on: mostly the tray's suggestion, and sometimes another of its offers.
func (p *player) byTheBook() []view.Offer {
	tray := table.View(p.Viewer()).Tray
	require.NotNil(p.t, tray.Primary, "seed %d: the tray has nothing on Enter", p.seed)
	require.NotEmpty(p.t, tray.Prompt, "seed %d: the tray does not say what it waits for", p.seed)
	if rule := cmp.Or(tray.Rule, tray.Title); !p.rules[rule] {
		_, topic := p.RuleInPlay()
		require.NotEmpty(p.t, view.Matching(rule, []string{topic}), "the tray %q leads to no rule", tray.Title)
		p.rules[rule] = true
	}
	offers := p.reach(*tray.Primary)
	if tray.Roll != nil && tray.Roll.Instead != nil { // the suggestion is to type real dice
		offers = p.reach(*tray.Roll.Instead)
	}
	if others := p.trayOffers(tray); len(others) > 0 && p.rand.IntN(5) < 2 {
		offers = p.reach(others[p.rand.IntN(len(others))])
	}
	return slices.DeleteFunc(offers, func(o view.Offer) bool {
		return kindOf(o.Command) == "game.Leave" || kindOf(o.Command) == "game.End" && !p.now().Decided()
	})
}

// hunt hurries through a fight, and stops only to try the kinds of command that have not occurred yet.
func (p *player) hunt() {
	if p.seed%3 == 0 { // some commands are for copies, which not every sample has
		p.try(p.offer("Add", game.Add{Candidate: p.now().Candidates()[0], Count: 2, Side: view.Foes}))
		p.try(p.offer("Copies first", table.Reorder{Who: p.now().LastID, Place: 1}))
	}
	p.takeARareTurn()
	for step := 0; step < bookSteps && len(p.now().Past) == 0; step++ {
		shown := table.View(p.Viewer())
		offers := p.trayOffers(shown.Tray)
		if shown.Tray.Primary != nil {
			offers = append(offers, *shown.Tray.Primary)
		}
		if step%10 == 0 || p.now().Fight.Phase == view.Over {
			offers = slices.Concat(offers, p.fightOffers(shown), p.cardOffers(shown, true), p.groupOffers(shown))
		}
		offers = slices.DeleteFunc(p.reach(offers...), func(o view.Offer) bool { return !p.isNew(o) })
		if len(offers) > 0 {
			p.saved = p.encoded()
			p.pickRare(offers)
		} else if offers := p.byTheBook(); len(offers) > 0 {
			_ = p.do(offers[p.rand.IntN(len(offers))].Command) // a refusal only costs a step
		}
		if len(p.now().Standing()) == 0 || table.View(p.Viewer()).Tray.Primary == nil {
			return
		}
	}
}

// takeARareTurn brings some fights to where play by the book seldom comes.
func (p *player) takeARareTurn() {
	var lines []string
	switch p.seed % 7 {
	case 0:
		lines = []string{"add tar boiler", "force start", "cancel"}
	case 1:
		lines = []string{"quick weak Latecomer", "out latecomer", "friendly over a pie", "revive latecomer"}
	case 2:
		lines = []string{"force start", "out all party", "out all foes"}
	case 3:
		p.bringAMob("declare ambush by foes", "set all mobsters stability to 1", "blow all mobsters", "fail")
	case 4:
		p.bringAMob("opening reach", "declare ambush by foes")
	case 5:
		lines = append([]string{"scout"}, slices.Repeat([]string{"roll"}, 8)...)
		lines = append(lines, "aware foes", "unaware party")
	}
	for _, line := range lines {
		_, _ = p.Run(line) // not every system has each of them
	}
	p.saved = p.encoded()
	offers := p.reach(table.CardOffers(p.Viewer(), p.now().LastID)...)
	p.pickRare(slices.DeleteFunc(offers, func(o view.Offer) bool { return !p.isNew(o) }))
}

// isNew also wants a condition until one has been ended, or that would be left to luck.
func (p *player) isNew(o view.Offer) bool {
	kind := kindOf(o.Command)
	afflicted := func(c *game.Combatant) bool { return len(c.Conditions) > 0 }
	if kind == "table.afflict" && !slices.ContainsFunc(p.now().Fight.Combatants, afflicted) {
		kind = "table.cure"
	}
	return p.seen[kind] == 0 && (o.Why == nil || view.Forcible(o.Why))
}

func (p *player) fightOffers(shown view.Table) []view.Offer {
	v := p.Viewer()
	candidates := v.Candidates()
	add := game.Add{Candidate: candidates[p.rand.IntN(len(candidates))], Count: 1 + p.rand.IntN(2)}
	// The last setting of the screen reveals the hidden, who must stay hidden here.
	offers := append(table.FightOffers(v), table.ScreenOffers(v)[:4]...)
	offers = append(offers, table.ShowOffers(v)...)
	return slices.Concat(offers, p.mapOffers(shown), []view.Offer{shown.Next, v.Offer("Add", "", add)})
}

// cardOffers opens the menu of a random card, and perhaps that of a selection of two.
func (p *player) cardOffers(shown view.Table, several bool) []view.Offer {
	if len(shown.Cards) == 0 {
		return nil
	}
	v, id := p.Viewer(), shown.Cards[p.rand.IntN(len(shown.Cards))].ID
	require.NotEmpty(p.t, table.Sheet(v, id))
	if first := shown.Cards[0].ID; several && first != id {
		both := []view.ID{first, id}
		dragged := v.Offer("Drag both", "", table.ReorderAll{Who: both, Place: 1})
		return slices.Concat(table.CardOffers(v, id), table.GroupOffers(v, both), []view.Offer{dragged})
	}
	return append(table.CardOffers(v, id), p.editOffer(id))
}

// playWildly takes anything from any menu, the rarest kinds first. With a secret, one combatant stays hidden
// throughout.
func (p *player) playWildly(secret bool) {
	banned := []string{}
	if secret {
		banned = []string{"table.hide", "table.recur"}
		p.plantSecret()
	}
	for range soak.Size(wildSteps/6, wildSteps) {
		shown := table.View(p.Viewer())
		offers := p.trayOffers(shown.Tray)
		if shown.Tray.Primary != nil {
			offers = append(offers, *shown.Tray.Primary)
		}
		switch roll := p.rand.IntN(10); {
		case roll < 4 && shown.Tray.Primary != nil:
			offers = []view.Offer{*shown.Tray.Primary}
		case roll == 8:
			offers = p.fightOffers(shown)
		case roll == 9:
			offers = p.cardOffers(shown, !secret)
		}
		offers = slices.DeleteFunc(p.reach(offers...),
			func(o view.Offer) bool { return slices.Contains(banned, kindOf(o.Command)) })
		p.pickRare(offers)
		if secret {
			shown, err := p.Show(true)
			require.NoError(p.t, err)
			require.NotContains(p.t, shown+fmt.Sprintf("%+v", p.Players()), secretWord, "seed %d", p.seed)
			p.requireStageKeepsSecrets()
		}
	}
	if secret {
		p.printForPlayers()
		p.keepSecretsFromTheRecap()
	}
}

func newPrinter(t *testing.T) *print.Printer {
	printer, err := print.NewPrinter(goregular.TTF, gobold.TTF)
	require.NoError(t, err)
	return printer
}

func (p *player) printForPlayers() {
	printer, pages := newPrinter(p.t), 0
	for _, layout := range print.Layouts() {
		// A layout with nothing to show, such as Focus cards where nobody has one, is refused.
		job := print.Job{From: []print.Material{p.Material()}, Layout: layout, Players: true}
		if out, err := printer.Lay(p.t.Context(), job, nil); err == nil {
			for n := range out.Pages() {
				require.NotContains(p.t, out.Text(n), secretWord, "seed %d, %s", p.seed, layout)
				pages++
			}
		}
	}
	require.Greater(p.t, pages, 2)
}

func (p *player) pickRare(offers []view.Offer) {
	if len(offers) == 0 {
		return
	}
	p.rand.Shuffle(len(offers), func(i, j int) { offers[i], offers[j] = offers[j], offers[i] })
	offer := offers[0]
	for _, o := range offers {
		if p.isNew(o) {
			offer = o
		}
	}
	p.try(offer)
	if view.Forcible(offer.Why) && (p.seen[kindOf(offer.Command)] == 0 || p.rand.IntN(2) == 0) {
		p.try(p.offer(offer.Label, gm.Force(offer.Command)))
		p.seen[kindOf(offer.Command)]++
	}
}

func (p *player) plantSecret() {
	byHand, err := p.parse("screen reveals off")
	require.NoError(p.t, err)
	p.try(p.offer("Reveal only by hand", byHand))
	block := game.Copy(*p.now().Candidates()[0].Character)
	block.Name, block.Notes, block.Tags, block.Side = secretWord, secretWord, []string{"mook"}, view.Foes
	p.try(p.offer("Add", game.Add{Candidate: game.Candidate{Character: &block}, Count: 2, Hidden: true}))
	_, err = p.Run("note " + secretWord)
	require.NoError(p.t, err)
	p.saved = p.encoded()
}
