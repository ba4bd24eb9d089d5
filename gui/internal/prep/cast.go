package prep

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
	"gmscreen/gui/internal/textfield"
)

// mostListed keeps a menu of the library quick. The rest are found by typing.
const mostListed = 200

// castPage lists the recurring characters and whoever else is at the table, and edits one with their wounds.
type castPage struct {
	*Screen
	list   *list
	cast   []engine.Member
	member engine.Member // as the editor has them; nobody while the cast is empty
	copies engine.Copies // of them, at the table
}

func newCastPage(p *Screen) *castPage {
	c := &castPage{Screen: p}
	heading := func(i int) string {
		switch {
		case c.cast[i].Extra:
			return "In this fight only"
		case c.cast[i].Side == view.Party:
			return "The party"
		}
		return "The rest of the cast"
	}
	c.list = newList(p, func() int { return len(c.cast) }, heading, c.line, func(i int) { c.choose(c.cast[i]) })
	return c
}

func (c *castPage) commit() error { return c.Editor.Commit() }

func (c *castPage) editable() bool { return c.member.ID != 0 && c.member.Busy == nil }

func (c *castPage) begin() {
	switch {
	case len(c.cast) == 0:
		c.addHero()
	case c.editable():
		c.Editor.Begin()
	}
}

func (c *castPage) step(by int) { c.list.move(slices.IndexFunc(c.cast, c.chosen), by) }

func (c *castPage) chosen(member engine.Member) bool { return member.ID == c.member.ID }

func (c *castPage) choose(member engine.Member) {
	c.member = member
	c.refresh(true)
}

func (c *castPage) update(fresh bool) {
	c.cast = append(c.gm().Cast(), c.gm().Extras()...)
	defer c.list.Refresh()
	defer func() { c.copies = c.gm().CompareOthers(c.member.ID) }()
	switch at := slices.IndexFunc(c.cast, c.chosen); {
	case len(c.cast) == 0:
		c.member = engine.Member{}
		c.Editor.Open(nil, nil)
	case at < 0 || fresh:
		c.member = c.cast[max(at, 0)]
		c.Editor.Open(c.Campaign().EditMember(c.member), c.save)
	case c.Editor.Unsaved() || c.cast[at].Block.Same(c.member.Block):
		edited := c.member.Block
		c.member = c.cast[at]
		c.member.Block = edited
	default:
		c.member = c.cast[at]
		c.Editor.Reload(c.Campaign().EditMember(c.member))
	}
}

func (c *castPage) save(spell textfield.Spell) error {
	block := c.Editor.Draft().Block()
	if block.Same(c.member.Block) {
		return nil
	}
	err := c.keep(engine.Revise(c.member.ID, block), spell)
	if at := slices.IndexFunc(c.cast, c.chosen); at >= 0 {
		c.member = c.cast[at]
	}
	return err
}

func (c *castPage) line(i int) line {
	member := c.cast[i]
	row := line{name: member.Name, who: member.Block, chosen: c.chosen(member), dim: member.Dead}
	state := strings.Join(member.Injuries, ", ")
	if member.Dead {
		state = "Dead"
	}
	if state != "" {
		row.tint = look.Red
	}
	xp := ""
	if member.XP > 0 {
		xp = fmt.Sprint(member.XP, " XP")
	}
	row.about = pieces.Dotted(state, member.Player, xp, member.Block.Summary(), member.Block.System().Name)
	return row
}

func (c *castPage) actions() []action {
	all := []action{
		do(underList, "add a hero", "+ Hero", c.addHero),
		opening(underList, "add", "+ Add…", c.chooseWhom),
		offer(underList, c.gm().RestOffer().WithID("rest the party")),
	}
	if c.member.ID == 0 {
		return all
	}
	for _, o := range c.gm().MemberOffers(c.member.ID) {
		if o.ID == view.DismissMember {
			all = append(all, offer(atRight, o))
		} else {
			all = append(all, offer(underMain, o))
		}
	}
	if c.member.AtTable {
		all = append(all, do(atRight, "to the table", "To the table", c.ShowTable))
	}
	if c.copies.Count > 0 {
		all = append(all, offer(inMenu, c.copies.Update.WithID(updateCopies)))
	}
	all = append(all, do(underMain, "share", "Share…", c.share), c.printAction())
	if c.editable() {
		all = append(all, c.portraitAction())
	}
	return all
}

// enlist adds someone to the cast, and opens them.
func (c *castPage) enlist(block *engine.Block, side view.Side) error {
	err := c.apply(c.gm().EnlistOffer(block, side).Command)
	if err == nil {
		c.choose(slices.MaxFunc(c.gm().Cast(), func(a, b engine.Member) int { return int(a.ID - b.ID) })) // the newest
	}
	return err
}

func (c *castPage) enlistCopy(block *engine.Block, side view.Side) {
	if err := c.enlist(block, side); err != nil {
		c.complain(err)
	}
}

func (c *castPage) chooseWhom(beside fyne.CanvasObject) {
	c.Popovers.Menu(popover.Among("Add to the cast", []popover.Item{
		item("A new hero…", false, c.askHero),
		item("To the party, from the library…", false, func() { c.chooseCopy(view.Party) }),
		item("On their own side, from the library…", false, func() { c.chooseCopy("") }),
	}), beside)
}

func (c *castPage) askHero() {
	enlist := func(block *engine.Block) error { return c.enlist(block, view.Party) }
	c.askBlock("New hero", "Ilse of the Ford", c.gm().System(), enlist)
}

func (c *castPage) chooseCopy(side view.Side) {
	copyOf := func(e *engine.Entry) popover.Item {
		return popover.Item{Offer: c.gm().EnlistOffer(e.Block, side), Run: func() { c.enlistCopy(e.Block, side) }}
	}
	c.Popovers.Menu(popover.Menu{
		Title:       "A copy from the library",
		Placeholder: "Search name, tag or skill",
		Search:      func(words string) []popover.Item { return view.Each(c.searchLibrary(words), copyOf) },
	}, nil)
}

// searchLibrary lists those of the system in play first.
func (c *castPage) searchLibrary(words string) []*engine.Entry {
	catalogue, inPlay := c.Library().Catalogue(), c.gm().System()
	if catalogue == nil {
		return nil
	}
	all := catalogue.Search(engine.Query{Words: words})
	others := slices.DeleteFunc(all, func(e *engine.Entry) bool { return e.System() == inPlay })
	found := append(catalogue.Search(engine.Query{Words: words, System: inPlay}), others...)
	return found[:min(len(found), mostListed)]
}

func (c *castPage) paint(s *sketch.Sketch, side, main sketch.Box) {
	s.Place(c.list.Rows, side)
	switch {
	case c.member.ID == 0:
		c.paintInvitation(s, main)
	case c.member.Busy != nil:
		if pane, fits := cutPane(&main); fits {
			s.Place(c.Sheet, pane)
		}
		c.advise(s, main, "Not just now", pieces.Sentence(c.member.Busy))
	default:
		c.paintEditor(s, main, c.copies, "At the table: "+english.Plural(c.copies.Count, "other copy", "other copies"))
	}
}
