package print

import (
	"cmp"
	"errors"
	"hash/fnv"
	"math/rand/v2"
	"reflect"
	"slices"

	"gmscreen/engine/internal/gm"
	"gmscreen/engine/internal/markdown"
	"gmscreen/engine/internal/notebook"
	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/print/sheets"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/evening"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/view"
)

// packing gathers what an evening needs from a campaign.
type packing struct {
	sheets.Tonight
	from Material
	book *notebook.Notebook
}

// tonight gathers the evening that is being prepared or played.
func (m Material) tonight() (sheets.Tonight, error) {
	if m.blocks != nil {
		return sheets.Tonight{}, errors.New("stat blocks alone have no evening to print: use a campaign")
	}
	if m.unstaged != nil {
		m = *m.unstaged
	}
	m.state.World.Library() // which waits until it is read, so that links to its stat blocks lead somewhere
	p := &packing{from: m, book: m.notebook()}
	p.Campaign, p.Heroes = m.source(false), m.source(true)
	p.Heroes.Only = func(c *game.Combatant) bool { return c.Side == view.Party && !c.Dead }
	if count := len(m.state.Evenings); count > 0 {
		last := m.state.Evenings[count-1]
		p.Recap, p.PlayersRecap = p.page(last.Recap), p.page(last.PlayersRecap)
	}
	p.addFightOnTheTable()
	for _, scene := range evening.Scenes(m.state) {
		p.addScene(scene)
	}
	p.addPage(m.state.Pinned)
	for _, doc := range slices.Clone(p.Pages) {
		p.followLinks(doc.ID, doc.Passages)
	}
	for _, fight := range slices.Clone(p.Fights) {
		p.followLinks(view.TextID{Encounter: cmp.Or(fight.Fight.Encounter, fight.Fight.Name)}, fight.Notes)
	}
	p.drawNames()
	return p.Tonight, nil
}

func (p *packing) page(id view.PageID) *view.Document {
	if doc, found := p.book.Document(view.TextID{Page: id}); found && id != 0 {
		return &doc
	}
	return nil
}

func (p *packing) addScene(scene game.Scene) {
	id := view.TextID{Page: scene.Page, Encounter: scene.Encounter}
	p.list(sheets.Scene{ID: id, Name: evening.SceneName(p.from.state, scene), Played: scene.Played})
	if scene.Page == 0 {
		p.addEncounter(scene.Encounter)
		return
	}
	for _, passage := range p.addPage(scene.Page) {
		if passage.Kind == view.FightPassage {
			name := passage.Link.To
			p.list(sheets.Scene{ID: view.TextID{Encounter: name}, Name: name, Played: scene.Played})
			p.addEncounter(name)
		}
	}
}

// list puts a scene in the running order, once. A page comes before the fight of its name, which it introduces.
func (p *packing) list(scene sheets.Scene) {
	if slices.ContainsFunc(p.Scenes, func(other sheets.Scene) bool { return other.ID == scene.ID }) {
		return
	}
	at := len(p.Scenes)
	if at > 0 && scene.ID.Page != 0 && phrase.Same(p.Scenes[at-1].ID.Encounter, scene.Name) {
		at--
	}
	p.Scenes = slices.Insert(p.Scenes, at, scene)
}

// addPage returns the page's passages, unless it is there already or is gone.
func (p *packing) addPage(id view.PageID) []view.Passage {
	isIt := func(doc view.Document) bool { return doc.ID.Page == id }
	if slices.ContainsFunc(p.Pages, isIt) || p.Recap != nil && isIt(*p.Recap) {
		return nil
	}
	doc := p.page(id)
	if doc == nil {
		return nil
	}
	p.Pages = append(p.Pages, *doc)
	return doc.Passages
}

// addFightOnTheTable takes it as it stands, if it has a foe and is still to be finished.
func (p *packing) addFightOnTheTable() {
	fight := p.from.state.Fight
	isFoe := func(c *game.Combatant) bool { return c.Side != view.Party }
	if fight.Phase == view.Over || !slices.ContainsFunc(fight.Combatants, isFoe) {
		return
	}
	table := p.from
	if at := table.state.EncounterCalled(fight.Encounter); at >= 0 { // its notes as they now are, and not as logged
		table.notes, table.log = table.state.Encounters[at].Notes, nil
	} else if at := table.state.EncounterCalled(fight.Name); at >= 0 { // kept from the table: it gets no other sheet
		table.notes = table.state.Encounters[at].Notes
	}
	src := table.source(false)
	p.list(sheets.Scene{ID: view.TextID{Encounter: fight.Name}, Name: game.FightName(fight.Name, len(src.Past))})
	p.addFight(src)
}

func (p *packing) addEncounter(name string) {
	isIt := func(fight sheets.Source) bool { return fight.Fight.Name == name }
	at := p.from.state.EncounterCalled(name)
	if at >= 0 && !slices.ContainsFunc(p.Fights, isIt) {
		p.addFight(p.from.Staged(gm.Of(p.from.state).Encounters()[at]).source(false))
	}
}

func (p *packing) addFight(src sheets.Source) {
	p.Fights = append(p.Fights, src)
	for _, c := range src.Fight.Everyone() {
		p.addNPC(c, game.FightName(src.Fight.Name, len(src.Past)))
	}
}

// addNPC gives a card to anyone who has no hero's sheet. Copies share one, which has no wounds.
func (p *packing) addNPC(c *game.Combatant, scene string) {
	state := p.from.state
	member := prep.Member(state, c.ID)
	if member != nil && member.Name == c.Name {
		c = member
	}
	if c.Side == view.Party && (c == member || c == state.Who(c.ID)) {
		return
	}
	npc := game.Copy(&c.Character)
	if resting, ok := npc.Stats.(game.Resting); ok && c.Number > 0 {
		resting.Rest(state.HouseFor(npc.System().ID))
	}
	at := slices.IndexFunc(p.NPCs, func(other sheets.NPC) bool { return reflect.DeepEqual(npc, other.Character) })
	if at < 0 {
		at, p.NPCs = len(p.NPCs), append(p.NPCs, sheets.NPC{Character: npc})
	}
	p.noteScene(at, scene)
}

func (p *packing) noteScene(npc int, scene string) {
	if !slices.Contains(p.NPCs[npc].Scenes, scene) {
		p.NPCs[npc].Scenes = append(p.NPCs[npc].Scenes, scene)
	}
}

// followLinks adds whom a text names, and the campaign's own tables that it draws from.
func (p *packing) followLinks(from view.TextID, passages []view.Passage) {
	markdown.Walk(passages, func(passage *view.Passage) {
		for _, span := range slices.Concat(passage.Spans, slices.Concat(slices.Concat(passage.Cells...)...)) {
			if span.Link != nil {
				p.follow(from, span.Link)
			}
		}
	})
}

func (p *packing) follow(from view.TextID, link *view.PageLink) {
	switch link.Kind {
	case view.ToTable:
		p.addPage(p.book.Follow(from, link.To).Text.Page)
	case view.ToCharacter, view.ToBlock:
		c := notebook.WhoIs(p.book, p.book.Follow(from, link.To))
		if c == nil {
			return
		}
		if at := p.npcCalled(c.Name); at >= 0 {
			p.noteScene(at, p.book.Name(from))
		} else {
			p.addNPC(c, p.book.Name(from))
		}
	}
}

func (p *packing) npcCalled(name string) int {
	return slices.IndexFunc(p.NPCs, func(npc sheets.NPC) bool { return phrase.Same(npc.Name, name) })
}

// drawNames gives the same names whenever one evening is printed, and others for the next.
func (p *packing) drawNames() {
	const wanted, tries = 24, 200
	state := p.from.state
	deck, _, err := state.Deck(prep.NamesTable)
	if err != nil {
		p.NoNames = err
		return
	}
	seed := fnv.New64()
	seed.Write([]byte(state.Name))
	luck := rand.New(rand.NewPCG(seed.Sum64(), uint64(state.EveningNumber())))
	roll := func(expr dice.Expr) int { return expr.Total(expr.Roll(luck)) }
	cast := game.Titles(prep.Cast(state))
	for try := 0; try < tries && len(p.Names) < wanted; try++ {
		name := deck.Draw(roll).Text
		if !slices.Contains(p.Names, name) && !slices.Contains(cast, name) && p.npcCalled(name) < 0 {
			p.Names = append(p.Names, name)
		}
	}
}
