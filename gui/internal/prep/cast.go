package prep

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gmscreen/engine"
	"gmscreen/engine/game"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/widgets"
)

// mostListed keeps a menu of the library quick. The rest are found by typing.
const mostListed = 200

// castPage lists the recurring characters, and edits one with what they carry between fights.
type castPage struct {
	*Screen
	list   *list
	cast   []*game.Combatant
	member *game.Combatant // as the editor has them; nil while the cast is empty
}

func newCastPage(p *Screen) *castPage {
	c := &castPage{Screen: p}
	heading := func(i int) string {
		if c.cast[i].Side == game.Party {
			return "The party"
		}
		return "The rest of the cast"
	}
	c.list = newList(p, func() int { return len(c.cast) }, heading, c.line, func(i int) { c.choose(c.cast[i]) })
	return c
}

func (c *castPage) commit() error { return c.Editor.Commit() }

func (c *castPage) begin() {
	if c.member != nil && c.gm().AtLeisure(c.member.ID) == nil {
		c.Editor.Begin()
	}
}

func (c *castPage) step(by int) { c.list.move(slices.IndexFunc(c.cast, c.chosen), by) }

func (c *castPage) chosen(member *game.Combatant) bool {
	return c.member != nil && member.ID == c.member.ID
}

func (c *castPage) choose(member *game.Combatant) {
	c.member = member
	c.refresh(true)
}

func (c *castPage) update(fresh bool) {
	c.cast = c.gm().Cast()
	defer c.list.Refresh()
	switch at := slices.IndexFunc(c.cast, c.chosen); {
	case len(c.cast) == 0:
		c.member = nil
		c.Editor.Open(nil, nil)
	case at < 0 || fresh:
		c.member = c.cast[max(at, 0)]
		c.Editor.Open(c.Campaign().EditMember(c.member), c.save)
	case c.Editor.Unsaved():
	case !reflect.DeepEqual(c.cast[at], c.member):
		c.member = c.cast[at]
		c.Editor.Reload(c.Campaign().EditMember(c.member))
	}
}

// apply does a command for an editor, which shows in place why it cannot be done.
func (p *Screen) apply(cmd game.Command) error {
	err := cmd.Check(p.gm().State)
	if err == nil && !p.Do(cmd) {
		err = fmt.Errorf("%s did not work", cmd.Name())
	}
	return err
}

func (c *castPage) save() error {
	block := c.Editor.Draft().Character()
	if reflect.DeepEqual(block, &c.member.Character) {
		return nil
	}
	err := c.apply(game.Revise{Who: c.member.ID, As: block})
	c.member = c.gm().Member(c.member.ID)
	return err
}

func (c *castPage) line(i int) line {
	member := c.cast[i]
	row := line{name: member.Title(), who: &member.Character, chosen: c.chosen(member), dim: member.Dead}
	state := strings.Join(member.Injuries, ", ")
	if member.Dead {
		state = "Dead"
	}
	if state != "" {
		row.tint = look.Red
	}
	row.about = dotted(state, member.Stats.Summary(), fmt.Sprint(member.XP, " XP"), member.Stats.System().Name)
	return row
}

func (c *castPage) actions() []action {
	v := c.gm()
	all := []action{do(underList, "+ Add…", c.chooseWhom), offer(underList, v.RestOffer())}
	if c.member == nil || v.Member(c.member.ID) == nil {
		return all
	}
	offers := v.MemberOffers(v.Member(c.member.ID))
	for _, o := range offers[:len(offers)-1] {
		all = append(all, offer(underMain, o))
	}
	all = append(all, offer(atRight, offers[len(offers)-1]), do(inMenu, printLabel, c.printSheet))
	if v.AtLeisure(c.member.ID) == nil {
		all = append(all, do(inMenu, portraitLabel, c.portraitMenu))
	}
	return all
}

// enlist adds someone to the cast, and opens them.
func (c *castPage) enlist(block *game.Character, side game.Side) error {
	err := c.apply(c.gm().EnlistOffer(block, side).Command)
	if err == nil {
		c.choose(c.gm().Member(c.gm().LastID))
	}
	return err
}

func (c *castPage) chooseWhom() {
	from := func(side game.Side) func() {
		return func() {
			c.Popovers.Menu(popover.Menu{Title: "A copy from the library", Placeholder: "Search name, tag or skill", Search: func(words string) []popover.Item {
				catalogue := c.Library().Catalogue()
				if catalogue == nil {
					return nil
				}
				found := catalogue.Search(engine.Query{Words: words})
				return game.Each(found[:min(len(found), mostListed)], func(e *engine.Entry) popover.Item {
					return popover.Item{Offer: c.gm().EnlistOffer(e.Character, side), Run: func() { c.check(c.enlist(e.Character, side)) }}
				})
			}}, nil)
		}
	}
	c.Popovers.Menu(popover.Among("Add to the cast", []popover.Item{
		item("A new hero…", false, func() {
			c.askBlock("New hero", c.gm().System(), func(block *game.Character) error { return c.enlist(block, game.Party) })
		}),
		item("To the party, from the library…", false, from(game.Party)),
		item("On their own side, from the library…", false, from("")),
	}), nil)
}

func (c *castPage) paint(s *widgets.Sketch, side, main widgets.Box) {
	s.Place(c.list.Rows, side)
	if c.member == nil {
		c.advise(s, main, "Nobody is in the cast yet",
			"Add your players' heroes, and the foes who will be back. They keep their XP, wounds and injuries from fight to fight.")
	} else if busy := c.gm().AtLeisure(c.member.ID); busy != nil {
		if pane, fits := cutPane(&main); fits {
			s.Place(c.Sheet, pane)
		}
		c.advise(s, main, "Not just now", widgets.Sentence(busy))
	} else {
		c.edit(s, main)
	}
}
