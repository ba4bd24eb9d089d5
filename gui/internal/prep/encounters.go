package prep

import (
	"slices"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine"
	"gmscreen/engine/view"
	"gmscreen/gui/internal/forecast"
	"gmscreen/gui/internal/logbook"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/pieces"
	"gmscreen/gui/internal/sketch"
)

// encountersPage lists the prepared encounters and then the past fights, the last first. It shows one of them.
type encountersPage struct {
	*Screen
	list        *list
	stage       *stage
	lineUp      *lineUp
	description *description
	forecast    *forecast.Panel
	log         *logbook.Log
	summary     *sketch.Rows // of a past fight
	prepared    []*engine.Encounter
	past        []engine.PastFight
	at          int
	logged      int   // the fight that the log shows
	tab         tab   // that the GM chose last
	tabs        []tab // as last painted
}

func newEncountersPage(p *Screen) *encountersPage {
	e := &encountersPage{Screen: p, log: logbook.New(p)}
	e.stage, e.description = newStage(e), newDescription(e)
	e.lineUp = newLineUp(e.stage)
	e.forecast = forecast.NewPanel(forecast.Window{Host: p, Popovers: p.Popovers, Runner: p.Forecasts, Leave: p.Leave})
	e.summary = sketch.NewRows(func() int { return 1 }, e.paintSummary)
	e.list = newList(p, func() int { return len(e.prepared) + len(e.past) }, e.heading, e.line, e.choose)
	return e
}

func (e *encountersPage) heading(row int) string {
	if row < len(e.prepared) {
		return "Prepared"
	}
	return "Past fights"
}

func (e *encountersPage) encounter() *engine.Encounter {
	if e.at < len(e.prepared) {
		return e.prepared[e.at]
	}
	return nil
}

// fight returns the number of the past fight on a row.
func (e *encountersPage) fight(row int) int { return e.list.count() - row }

func (e *encountersPage) choose(row int) {
	e.at = row
	e.refresh(true)
}

func (e *encountersPage) step(by int) { e.list.move(e.at, by) }

func (e *encountersPage) begin() {
	switch {
	case e.list.count() == 0:
		e.run(planEncounter, nil)
	case e.encounter() != nil:
		e.description.begin()
	}
}

func (e *encountersPage) commit() error { return e.description.commit() }

func (e *encountersPage) update(fresh bool) {
	before, wasAt := e.prepared, e.at
	e.prepared, e.past = e.gm().Encounters(), e.gm().PastFights()
	if changed, found := changedAmong(before, e.prepared); found && !fresh {
		e.at = changed
	}
	e.at = max(0, min(e.at, e.list.count()-1))
	another := fresh || e.at != wasAt || len(before) != len(e.prepared)
	if !another && e.encounter() != nil {
		e.Forecasts.Renamed(before[e.at].Name, e.encounter().Name)
	}
	e.wantForecasts()
	if encounter := e.encounter(); encounter != nil {
		e.stage.update(another)
		e.forecast.TurnTo(encounter.Name)
	} else if fight := e.fight(e.at); fresh || fight != e.logged {
		e.logged = fight
		ofAnother := func(entry view.Entry) bool { return entry.Fight != fight }
		e.log.Update(slices.DeleteFunc(slices.Clone(e.Campaign().Log()), ofAnother), true)
	}
	e.description.update(e.at, e.encounter(), another)
	e.list.Refresh()
	if another {
		e.list.Reveal(e.at)
	}
}

// changedAmong finds the encounter that has come, or the only one that has changed, so that nothing is undone unseen.
func changedAmong(before, now []*engine.Encounter) (at int, found bool) {
	var changed []int
	for i, encounter := range now {
		if i >= len(before) || encounter.ChangedSince(before[i]) {
			changed = append(changed, i)
		}
	}
	if len(now) > len(before) || len(now) == len(before) && len(changed) == 1 {
		return changed[0], true
	}
	return 0, false
}

// wantForecasts asks for the whole forecast of the encounter that is open, and the words of those yet to be played.
func (e *encountersPage) wantForecasts() {
	if !e.InSight() {
		return
	}
	var listed []string
	for _, encounter := range e.prepared {
		if whenPlayed(encounter) == "" {
			listed = append(listed, encounter.Name)
		}
	}
	if encounter := e.encounter(); encounter != nil {
		e.Forecasts.WantAll(encounter.Name, listed...)
	} else {
		e.Forecasts.WantWords(listed...)
	}
}

// whenPlayed is empty for an encounter that never has been.
func whenPlayed(encounter *engine.Encounter) string {
	switch played := encounter.Played; {
	case played.OnTable:
		return "On the table"
	case played.Tonight:
		return "Played tonight"
	case !played.On.IsZero():
		return "Played on " + played.On.Format("2 Jan")
	case played.Before:
		return "Played"
	}
	return ""
}

func (e *encountersPage) line(row int) line {
	if row >= len(e.prepared) {
		record := e.past[e.fight(row)-1]
		rounds := english.Plural(record.Rounds, "round", "")
		return line{name: record.Name, about: pieces.Dotted(record.System.Name, rounds), chosen: row == e.at}
	}
	encounter := e.prepared[row]
	l := line{name: encounter.Name, about: whenPlayed(encounter), chosen: row == e.at}
	if l.about == "" {
		word := forecast.Word{Place: "Prep's list", Font: look.Small, Otherwise: encounter.System.Name}
		l.paintAbout = func(s *sketch.Sketch, b sketch.Box) { e.Forecasts.PlaceWord(s, b, encounter.Name, word) }
	}
	return l
}

const aboutEncounters = "An encounter is a fight that is set up beforehand: who is in it, where they stand and what " +
	"they stake. Its forecast says how hard it is. Start it with a click, as often as you like. " +
	"Past fights are listed here too."

func (e *encountersPage) paint(s *sketch.Sketch, side, main sketch.Box) {
	s.Place(e.list.Rows, side)
	switch {
	case e.list.count() == 0:
		e.paintInvitation(s, main)
	case e.encounter() == nil:
		e.paintPastFight(s, main)
	default:
		e.paintEncounter(s, main)
	}
}

// paintInvitation fills the page while there is no encounter and no past fight.
func (e *encountersPage) paintInvitation(s *sketch.Sketch, b sketch.Box) {
	b = e.panel(s, b).Centre(460, 170)
	s.Text(b.CutTop(34), "No encounter is prepared yet", look.Large)
	s.Paragraph(&b, aboutEncounters, look.Body.In(look.Muted))
	b.CutTop(16)
	row, button := b.CutTop(42), sketch.Button{Label: "Prepare an encounter", Key: "Enter", Primary: true}
	s.Place(button.New(e, func() { e.run(planEncounter, nil) }), row.CutLeft(button.Width()+24))
}

func (e *encountersPage) paintPastFight(s *sketch.Sketch, b sketch.Box) {
	s.Place(e.log, b.CutRight(b.W*0.55))
	b.CutRight(margin)
	s.Place(e.summary, e.panel(s, b).Inset(10, 6))
	e.summary.Refresh()
}

func (e *encountersPage) paintSummary(s *sketch.Sketch, _ int, b sketch.Box) float32 {
	if e.encounter() != nil || e.list.count() == 0 { // it is no longer in sight
		return 0
	}
	b = b.Inset(10, 0)
	row := e.line(e.at)
	s.Paragraph(&b, row.name, look.Large)
	s.Paragraph(&b, row.about, look.Small)
	b.CutTop(12)
	for _, line := range e.past[e.fight(e.at)-1].Summary {
		s.Paragraph(&b, line, look.Reading)
		b.CutTop(6)
	}
	return b.Y
}
