package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/game"
	"gmscreen/engine/internal/page"
	"gmscreen/engine/internal/sheets"
)

// Layout is a kind of printout.
type Layout string

// The layouts.
const (
	Sheets         Layout = "sheet"
	Cards          Layout = "cards"
	FocusCards     Layout = "focuses"
	EncounterSheet Layout = "encounter"
	FightLog       Layout = "log"
	RulesReference Layout = "rules"
	BlankSheet     Layout = "blank"
)

// Layouts lists them all.
func Layouts() []Layout {
	return []Layout{Sheets, Cards, FocusCards, EncounterSheet, FightLog, RulesReference, BlankSheet}
}

// Title names a layout for people.
func (l Layout) Title() string {
	return map[Layout]string{Sheets: "Full sheets", Cards: "Cards, 4 a page", FocusCards: "Focus cards", EncounterSheet: "Encounter sheet",
		FightLog: "Log of a fight", RulesReference: "Rules reference", BlankSheet: "Blank sheet"}[l]
}

// OfCharacters reports whether a layout prints characters, one after another.
func (l Layout) OfCharacters() bool { return l == Sheets || l == Cards || l == FocusCards }

// OfSystem reports whether a layout prints something of a system's, whoever plays it.
func (l Layout) OfSystem() bool { return l == RulesReference || l == BlankSheet }

// Material is what is printed from, as it was at one moment. Any goroutine may use it.
type Material struct {
	state         *game.State
	blocks        []*game.Character // nil for the campaign itself
	only          func(*game.Combatant) bool
	log, inPublic []game.Entry
}

// Material returns the campaign as it now is: everyone in it, its fight and its log.
func (c *Campaign) Material() Material {
	m := c.MaterialOf()
	m.blocks, m.inPublic = nil, c.PlayersLog()
	m.log = slices.DeleteFunc(slices.Clone(c.log), func(e game.Entry) bool { return e.Undone })
	return m
}

// MaterialOf returns stat blocks to print under the campaign's house rules. They must not be changed afterwards.
func (c *Campaign) MaterialOf(blocks ...*game.Character) Material {
	state := *c.now()
	state.World = new(*state.World) // the campaign goes on telling its own the time
	return Material{state: &state}.With(blocks...)
}

// With returns other stat blocks under the same house rules.
func (m Material) With(blocks ...*game.Character) Material {
	return Material{state: m.state, blocks: append([]*game.Character{}, blocks...)}
}

// Only keeps a campaign's sheets and cards to those of whom is holds. With nil they are everyone's.
func (m Material) Only(is func(*game.Combatant) bool) Material {
	m.only = is
	return m
}

// ReadMaterial reads a campaign or a file of stat blocks, and takes no lock. With an error among the problems there is no material.
func ReadMaterial(path string) (Material, []Problem) {
	docs, problems := readYAML(path)
	if len(problems) > 0 {
		return Material{}, problems
	}
	if !isCampaign(docs) {
		blocks, problems := decodeBlocks(path, docs)
		return New("", systems[0], Options{}).MaterialOf(blocks...), problems
	}
	file, problems := decodeCampaign(path, docs)
	if file == nil {
		return Material{}, problems
	}
	return newCampaign(&file.State, game.Each(file.Log, storedEntry.entry), Options{}).Material(), problems
}

// Fights names the campaign's fights, the one on the table last. Stat blocks have none.
func (m Material) Fights() []string {
	if m.blocks != nil {
		return nil
	}
	names := append(game.Each(m.state.Past, func(r game.Record) string { return r.Name }), m.state.Fight.Name)
	for i, name := range names {
		names[i] = cmp.Or(name, fmt.Sprint("Fight ", i+1))
	}
	return names
}

// Systems lists the fight's system, or those of the stat blocks.
func (m Material) Systems() []*game.System {
	if len(m.blocks) == 0 {
		return []*game.System{m.state.System()}
	}
	return slices.DeleteFunc(Systems(), func(system *game.System) bool {
		return !slices.ContainsFunc(m.blocks, func(c *game.Character) bool { return c.Stats.System() == system })
	})
}

func (m Material) source(players bool) sheets.Source {
	src := sheets.Source{Viewer: m.state.View(players), Blocks: m.blocks, Only: m.only, Log: m.log, Rules: func(id string) game.House {
		if at := slices.IndexFunc(defaults(), func(d houseRules) bool { return d.id == id }); at >= 0 {
			return m.state.House[at]
		}
		return nil
	}}
	if players {
		src.Log = m.inPublic
	}
	return src
}

// PrintJob says what to print, and how.
type PrintJob struct {
	From    []Material
	Layout  Layout
	Paper   Paper
	Players bool         // no GM notes, and nobody hidden
	System  *game.System // of a reference or a blank sheet; nil for those of the material
	Fight   int          // whose log, counted from 1; 0 for the one on the table
}

// Title names a job, for the foot of its pages and for its file.
func (job PrintJob) Title() string {
	title := job.Layout.Title()
	switch {
	case job.Layout.OfSystem() && job.System != nil:
		title = job.System.Name + " – " + title
	case len(job.From) != 1:
	case len(job.From[0].blocks) == 1 && job.Layout.OfCharacters():
		title = job.From[0].blocks[0].Name
	case job.From[0].state.Name != "":
		title = job.From[0].state.Name + " – " + title
	}
	if job.Players {
		title += " (for players)"
	}
	return title
}

// Printer lays out pages. Several goroutines may share one.
type Printer struct{ fonts *page.Fonts }

// NewPrinter takes two TrueType fonts. For a character that they lack, it looks among the installed ones.
func NewPrinter(regular, bold []byte) (*Printer, error) {
	fonts, err := page.NewFonts(regular, bold)
	return &Printer{fonts}, err
}

// Progress is told what share of a job is done, from 0 to 1. It may be nil.
type Progress func(done float64)

func (report Progress) step(ctx context.Context) func(float64) error {
	return func(done float64) error {
		if report != nil {
			report(done)
		}
		return ctx.Err()
	}
}

// Lay lays out a job's pages, which serve both a preview and the PDF.
func (p *Printer) Lay(ctx context.Context, job PrintJob, report Progress) (out *Printout, err error) {
	defer catch(&err)
	press := &sheets.Press{Setter: p.fonts.NewSetter(), Size: job.Paper.size(), Step: report.step(ctx)}
	if err := job.lay(press); err != nil {
		return nil, err
	}
	if len(press.Pages) == 0 {
		return nil, errors.New("there is nothing to print: " + job.whyEmpty())
	}
	press.Number(job.Title())
	return &Printout{Title: job.Title(), Width: press.Size.W, Height: press.Size.H, Pages: press.Pages, Missing: press.Setter.Missing()}, nil
}

func (job PrintJob) lay(press *sheets.Press) error {
	if len(job.From) == 0 && job.System != nil {
		job.From = []Material{New("", job.System, Options{}).MaterialOf()}
	}
	sources := game.Each(job.From, func(m Material) sheets.Source { return m.source(job.Players) })
	switch job.Layout {
	case Sheets:
		return press.Sheets(sources)
	case Cards:
		return press.Cards(sources)
	case FocusCards:
		return press.Focuses(sources)
	}
	for i, m := range job.From {
		if err := job.layOne(press, m, sources[i]); err != nil {
			return err
		}
	}
	return nil
}

func (job PrintJob) layOne(press *sheets.Press, m Material, src sheets.Source) error {
	wanted, fights := m.Systems(), len(m.Fights())
	if job.System != nil {
		wanted = []*game.System{job.System}
	}
	switch {
	case job.Layout == RulesReference:
		for _, system := range wanted {
			press.Reference(src, system)
		}
	case job.Layout == BlankSheet:
		for _, system := range wanted {
			press.Blank(src.Viewer, system)
		}
	case !slices.Contains(Layouts(), job.Layout):
		return fmt.Errorf("there is no layout called %q", job.Layout)
	case fights == 0:
		return errors.New("stat blocks alone have no fight to print: use a campaign")
	case job.Layout == EncounterSheet:
		return press.Encounter(src)
	default:
		fight := cmp.Or(job.Fight, fights)
		if err := game.Between("the fight", fight, 1, fights); err != nil {
			return err
		}
		return press.Log(src, fight)
	}
	return nil
}

func (job PrintJob) whyEmpty() string {
	switch {
	case job.Layout == FocusCards && job.Players:
		return "nobody in the party has a Focus. Give them one, or print the GM's version"
	case job.Layout == FocusCards:
		return "nobody here has a Focus. Give them one, or choose another layout"
	case job.Layout == FightLog:
		return "the log of this fight is empty. Choose another fight, or play this one first"
	case job.Players:
		return "players can see nobody here. Add or reveal someone first"
	}
	return "nobody is here yet. Add someone first"
}
