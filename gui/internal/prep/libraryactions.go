package prep

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize/english"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/widgets"
)

const (
	portraitLabel = "Portrait…"
	allSystems    = "All systems"
)

var pictures = []string{".png", ".jpg", ".jpeg", ".gif", ".webp"}

func item(label string, ticked bool, run func()) popover.Item {
	return popover.Item{Offer: view.Offer{Label: label, Tick: ticked}, Run: run}
}

func (l *libraryPage) actions() []action {
	if l.catalogue == nil {
		return nil
	}
	all := []action{do(underList, "+ New", l.askNew)}
	if l.entry != nil && l.file == "" {
		v, block := l.gm(), l.entry.Block
		remove := do(atRight, "Delete", l.delete)
		remove.Why = l.entry.Deletable()
		all = append(all,
			do(underList, "Duplicate", func() { l.check(l.create(block)); l.begin() }),
			do(underMain, "To an encounter…", func() { l.encounters.invite(block) }),
			do(underMain, "To the fight", func() { l.send(v.Add(block, 1), "at the table") }),
			do(underMain, "To the cast", func() { l.send(v.EnlistOffer(block, "").Command, "in the cast") }),
			remove,
			do(atRight, "Export…", l.export),
			do(inMenu, printLabel, l.printSheet),
			do(inMenu, portraitLabel, l.portraitMenu))
	}
	return append(all,
		do(underList, "Import…", func() { l.Browse([]string{".yaml", ".yml"}, func(path string) { l.Dropped([]string{path}) }) }),
		do(inMenu, "Show one system…", func() { l.chooseSystem(nil) }),
		do(inMenu, "Show one tag…", func() { l.chooseTag(nil) }))
}

func (p *Screen) check(err error) {
	if err != nil {
		p.complain(err)
	}
}

func (l *libraryPage) send(cmd view.Command, where string) {
	if l.Do(cmd) {
		l.Say(popover.Notice{Text: "A copy of " + l.entry.Name() + " is " + where + "."})
	}
}

// askBlock asks for a name, a system and a rank, and makes a stat block of them.
func (p *Screen) askBlock(title string, system engine.System, made func(*engine.Block) error) {
	systems := engine.Systems()
	names := view.Each(systems, func(s engine.System) string { return s.Name })
	fields := []view.Field{{Label: "Name", Example: "Dock Thug"}, {Label: "Start as", Choices: engine.Ranks()},
		{Label: "System", Value: system.Name, Choices: names}}
	p.Popovers.Form(title, fields, func(values []string) error {
		block, err := engine.NewBlock(systems[slices.Index(names, values[2])], values[0], values[1])
		if err == nil {
			err = made(block)
		}
		if err == nil {
			p.Popovers.Close()
			p.page.begin()
		}
		return err
	}, nil)
}

func (l *libraryPage) askNew() {
	l.askBlock("New stat block", cmp.Or(l.query.System, l.gm().System()), func(block *engine.Block) error {
		_, err := l.Library().Save(nil, block)
		if err == nil {
			l.reveal(block)
		}
		return err
	})
}

func (l *libraryPage) delete() {
	name, at := l.entry.Name(), l.at()
	if err := l.Library().Delete(l.entry); err != nil {
		l.complain(err)
		return
	}
	l.reveal(nil)
	l.list.move(at, 0)
	l.Say(popover.Notice{Text: name + " is deleted.", Label: "Undo", Act: func() { l.travel(l.Library().Undo) }})
}

func (l *libraryPage) export() {
	choice := func(label, name string, entries ...*engine.Entry) popover.Item {
		blocks := view.Each(entries, func(e *engine.Entry) *engine.Block { return e.Block })
		return item(label, false, func() { l.AskWhere("Export", name, func(path string) error { return engine.Export(path, blocks...) }) })
	}
	items := []popover.Item{choice("Only "+l.entry.Name()+"…", l.entry.Name(), l.entry)}
	if len(l.found) > 1 {
		items = append(items, choice(fmt.Sprintf("All %d in the list…", len(l.found)), "Stat blocks", l.found...))
	}
	l.Popovers.Menu(popover.Among("Export", items), nil)
}

func (p *Screen) portraitMenu() {
	browse := func() { p.Browse(pictures, p.setPortrait) }
	if p.Editor.Draft().Block().Portrait() == nil {
		browse()
		return
	}
	p.Popovers.Menu(popover.Among("Portrait", []popover.Item{
		item("Choose another…", false, browse), item("Remove it", false, func() { p.Editor.Put("portrait", "") }),
	}), nil)
}

func (p *Screen) setPortrait(path string) {
	if !slices.ContainsFunc(p.page.actions(), func(a action) bool { return a.Label == portraitLabel }) {
		p.complain(errors.New("a picture can be a portrait: open a stat block on the Prep screen first"))
	} else if portrait, err := engine.ReadPortrait(path); err != nil {
		p.complain(err)
	} else {
		p.Editor.Put("portrait", portrait)
	}
}

// Dropped imports files of stat blocks, and makes a picture the portrait of the character in the editor.
func (p *Screen) Dropped(paths []string) {
	p.Leave(func() {
		var blocks []*engine.Block
		var errs []error
		for _, path := range paths {
			if slices.Contains(pictures, strings.ToLower(filepath.Ext(path))) {
				p.setPortrait(path)
				continue
			}
			more, err := p.Library().Import(path)
			blocks, errs = append(blocks, more...), append(errs, err)
		}
		notice := popover.Notice{}
		if len(blocks) > 0 {
			p.Open(0)
			p.library.reveal(blocks[0])
			notice.Text = "Imported " + english.Plural(len(blocks), "stat block", "") + ". "
		}
		if err := errors.Join(errs...); err != nil {
			notice.Text, notice.Trouble = notice.Text+"Not imported: "+err.Error(), true
		}
		if notice.Text != "" {
			p.Say(notice)
		}
	})
}

func (l *libraryPage) show(system engine.System, tag string) {
	l.query.System, l.query.Tag = system, tag
	l.filter()
	l.narrow()
}

func (l *libraryPage) chooseSystem(beside fyne.CanvasObject) {
	items := view.Each(engine.Systems(), func(system engine.System) popover.Item {
		return item(system.Name, system == l.query.System, func() { l.show(system, "") })
	})
	items = append(items, item(allSystems, l.query.System.ID == "", func() { l.show(engine.System{}, "") }))
	l.Popovers.Menu(popover.Among("Show stat blocks of", items), beside)
}

func (l *libraryPage) chooseTag(beside fyne.CanvasObject) {
	l.Popovers.Menu(popover.Among("Show stat blocks tagged", view.Each(append([]string{""}, l.tags...), func(tag string) popover.Item {
		return item(cmp.Or(tag, "Any tag"), tag == l.query.Tag, func() { l.show(l.query.System, tag) })
	})), beside)
}

// paintFilters shows the system, the tag in force, as many of the commonest tags as fit, and a way to the rest.
func (l *libraryPage) paintFilters(s *widgets.Sketch, b widgets.Box) {
	if l.catalogue == nil {
		return
	}
	chip := func(at widgets.Box, label, text string, on bool, tapped func(fyne.CanvasObject)) {
		c := look.Muted
		if on {
			c = look.Gold
		}
		var spot *widgets.Spot
		spot = widgets.NewSpot(l, label, func(s *widgets.Sketch, b widgets.Box) { s.Badge(l, b, text, c) }, func() { tapped(spot) })
		s.Place(spot, at)
		b.CutLeft(4)
	}
	system := cmp.Or(l.query.System.Name, allSystems)
	more := b.CutRight(widgets.BadgeWidth("…"))
	chip(b.CutLeft(min(widgets.BadgeWidth(system), b.W*0.62)), "System", system, true, l.chooseSystem)
	others := slices.DeleteFunc(slices.Clone(l.tags), func(tag string) bool { return tag == l.query.Tag })
	if tag := l.query.Tag; tag != "" {
		chip(b.CutLeft(min(widgets.BadgeWidth(tag), b.W-4)), "Tag "+tag, tag, true, func(fyne.CanvasObject) { l.show(l.query.System, "") })
	}
	for _, tag := range others[:min(len(others), 8)] {
		if widgets.BadgeWidth(tag)+4 <= b.W {
			chip(b.CutLeft(widgets.BadgeWidth(tag)), "Tag "+tag, tag, false, func(fyne.CanvasObject) { l.show(l.query.System, tag) })
		}
	}
	more.X = b.X
	chip(more, "All tags", "…", false, l.chooseTag)
}
