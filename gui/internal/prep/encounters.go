package prep

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/game"
	"gmscreen/gui/internal/editor"
	"gmscreen/gui/internal/logbook"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/widgets"
)

const startLabel = "Start the encounter"

// encountersPage lists the prepared encounters and then the past fights, the last first. It shows one of them.
type encountersPage struct {
	*Screen
	list        *list
	stage       *stage
	name, notes *widgets.Entry
	log         *logbook.Log
	state       *game.State
	at          int
	shown       game.Describe // what the two fields were filled with
	changed     time.Time
	logged      int // the fight that the log shows
}

func newEncountersPage(p *Screen) *encountersPage {
	e := &encountersPage{Screen: p, log: logbook.New(p), state: &game.State{},
		name: widgets.NewEntry("Name"), notes: widgets.NewEntry("For your eyes only. They are written in the log when it starts.")}
	e.stage = newStage(e)
	heading := func(i int) string {
		if i < len(e.state.Encounters) {
			return "Prepared"
		}
		return "Past fights"
	}
	e.list = newList(p, func() int { return len(e.state.Encounters) + len(e.state.Past) }, heading, e.line, e.choose)
	e.notes.MultiLine, e.notes.Wrapping = true, fyne.TextWrapWord
	for field, next := range map[*widgets.Entry]*widgets.Entry{e.name: e.notes, e.notes: e.name} {
		field.OnChanged = func(string) { e.changed = time.Now() }
		field.OnKey = func(key fyne.KeyName) bool {
			moves := key == fyne.KeyTab || widgets.IsEnter(key) && !field.MultiLine
			if moves {
				e.Leave(func() { widgets.GiveFocus(next) })
			}
			return moves
		}
	}
	return e
}

func (e *encountersPage) encounter() *game.Encounter {
	if e.at < len(e.state.Encounters) {
		return e.state.Encounters[e.at]
	}
	return nil
}

// fight returns the number of the past fight on a row.
func (e *encountersPage) fight(row int) int { return e.list.count() - row }

func (e *encountersPage) choose(i int) {
	e.at = i
	e.refresh(true)
}

func (e *encountersPage) step(by int) { e.list.move(e.at, by) }

func (e *encountersPage) begin() {
	if e.encounter() != nil {
		widgets.GiveFocus(e.name)
	}
}

func (e *encountersPage) typed() game.Describe {
	return game.Describe{Encounter: e.shown.Encounter, Title: e.name.Text, Notes: e.notes.Text}
}

func (e *encountersPage) commit() error {
	typed := e.typed()
	if typed == e.shown {
		return nil
	}
	err := e.apply(typed)
	if err == nil {
		e.shown = typed
	}
	return err
}

// tick saves once the typing has stopped. A name that cannot be saved is reported when its field is left.
func (e *encountersPage) tick(now time.Time) {
	if now.Sub(e.changed) > editor.Pause {
		_ = e.commit()
	}
}

func (e *encountersPage) update(fresh bool) {
	before := len(e.state.Encounters)
	if e.state = e.gm().State; len(e.state.Encounters) > before && !fresh {
		e.at = len(e.state.Encounters) - 1
	}
	e.at = max(0, min(e.at, e.list.count()-1))
	now := game.Describe{}
	if encounter := e.encounter(); encounter != nil {
		now = game.Describe{Encounter: e.at, Title: encounter.Fight.Name, Notes: encounter.Notes}
		e.stage.update()
	} else if fight := e.fight(e.at); fresh || fight != e.logged {
		e.logged = fight
		e.log.Update(slices.DeleteFunc(slices.Clone(e.Campaign().Log()), func(entry game.Entry) bool { return entry.Fight != fight }), true)
	}
	if fresh || e.typed() == e.shown && now != e.shown || before != len(e.state.Encounters) {
		e.shown = now
		e.name.Fill(now.Title)
		e.notes.SetText(now.Notes)
	}
	e.list.Refresh()
}

func (e *encountersPage) systemName(id string) string {
	if system, err := e.state.World.System(id); err == nil {
		return system.Name
	}
	return id
}

func (e *encountersPage) line(i int) line {
	if i < len(e.state.Encounters) {
		encounter := e.state.Encounters[i]
		count := english.Plural(len(encounter.Fight.Combatants)+len(encounter.Fight.Reserves), "combatant", "")
		return line{name: encounter.Fight.Name, about: dotted(encounter.System().Name, count), chosen: i == e.at}
	}
	record := e.state.Past[e.fight(i)-1]
	return line{name: cmp.Or(record.Name, fmt.Sprint("Fight ", e.fight(i))), chosen: i == e.at,
		about: dotted(e.systemName(record.System), english.Plural(record.Rounds, "round", ""))}
}

func (e *encountersPage) actions() []action {
	v := e.gm()
	all := []action{offer(underList, v.PlanOffer(v.System())), offer(underList, v.KeepTableOffer())}
	if e.at >= len(v.Encounters) {
		return all
	}
	offers := v.EncounterOffers(e.at)
	start := offer(atRight, offers[0])
	start.Run = e.start
	return append(all, start,
		do(underMain, "+ Add someone…", e.stage.chooseWhom),
		offer(underMain, game.Menu("Aids and setting up…", "", e.stage.setUpOffers)),
		offer(inMenu, game.Menu("Change a combatant…", "", e.stage.rosterOffers)),
		do(underMain, printLabel, func() { e.PrintFight(e.encounter().Fight, e.encounter().Notes) }),
		offer(underMain, offers[1]), offer(underMain, offers[2]))
}

func (e *encountersPage) start() {
	var cmd game.Command = game.Run{Encounter: e.at}
	run := func() {
		if e.Do(cmd) {
			e.ShowTable()
		}
	}
	if err := cmd.Check(e.gm().State); game.Forcible(err) {
		cmd = game.Force{Command: cmd}
		e.Say(popover.Notice{Text: widgets.Sentence(err), Trouble: true, Label: "Do it anyway", Act: run})
		return
	}
	run()
}

// invite asks which encounter a stat block is to join, and how many of it. The encounter may be a new one.
func (e *encountersPage) invite(block *game.Character) {
	v, system := e.gm(), block.Stats.System()
	add := func(at int, count string) error {
		n, err := strconv.Atoi(strings.TrimSpace(count))
		if err != nil {
			return fmt.Errorf("%q is not a whole number: type one, such as 3", count)
		}
		who := candidate(e.gm().Rehearsal(e.gm().Encounters[at]).View(false), block)
		err = e.apply(game.Prepare{Encounter: at, Command: game.Add{Candidate: who, Count: n}})
		if err == nil {
			e.at = at
			e.Say(popover.Notice{Text: block.Name + " is in " + e.gm().Encounters[at].Fight.Name + ".", Label: "Show it", Act: func() { e.Open(2) }})
		}
		return err
	}
	count := game.Field{Label: "How many", Value: "1"}
	var items []popover.Item
	for at, encounter := range v.Encounters {
		if encounter.System() == system {
			items = append(items, item(encounter.Fight.Name, false, func() {
				e.Popovers.Form(block.Name, []game.Field{count}, func(values []string) error { return add(at, values[0]) }, nil)
			}))
		}
	}
	items = append(items, item("A new encounter…", false, func() {
		plan, at := v.PlanOffer(system).Form, len(v.Encounters)
		e.Popovers.Form("New encounter", []game.Field{plan.Fields[0], count}, func(values []string) error {
			cmd, err := plan.Submit([]string{values[0], system.Name})
			if err == nil && len(e.gm().Encounters) == at { // and not again, after a mistake in the count
				err = e.apply(cmd)
			}
			if err != nil {
				return err
			}
			return add(at, values[1])
		}, nil)
	}))
	e.Popovers.Menu(popover.Among("Add "+block.Name+" to", items), nil)
}

func (e *encountersPage) paint(s *widgets.Sketch, side, main widgets.Box) {
	s.Place(e.list.Rows, side)
	switch {
	case e.list.count() == 0:
		e.advise(s, main, "No encounter is prepared yet",
			"An encounter is a fight that is set up beforehand: who is in it, where they stand and what they stake. Start it with a click, as often as you like. Past fights are listed here too.")
	case e.encounter() == nil:
		s.Place(e.log, main.CutRight(main.W*0.55))
		main.CutRight(margin)
		main = e.panel(s, main).Inset(20, 6)
		row := e.line(e.at)
		s.Paragraph(&main, row.name, look.Large)
		s.Paragraph(&main, row.about, look.Small)
		main.CutTop(12)
		s.Paragraph(&main, strings.Join(e.state.Past[e.fight(e.at)-1].Outcome, "\n"), look.Body)
	default:
		main = e.panel(s, main).Inset(14, 2)
		left := main.CutLeft(min(max(340, main.W*0.36), 520))
		main.CutLeft(14)
		s.Place(e.name, left.CutTop(36))
		aids := game.Each(e.encounter().Fight.Aids, func(aid game.Aid) string { return aid.Kind().Name })
		s.Name(e, left.CutTop(28), dotted(e.encounter().System().Name, strings.Join(aids, ", ")), look.Small)
		s.Place(e.stage.roster, left)
		if len(e.stage.drawings.InUse()) > 0 {
			e.stage.paintPanels(s, main.CutTop(main.H-130))
		}
		s.Text(main.CutTop(30), "GM NOTES", look.Caption)
		s.Place(e.notes, main)
	}
}
