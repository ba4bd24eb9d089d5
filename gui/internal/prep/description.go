package prep

import (
	"time"

	"fyne.io/fyne/v2"

	"gmscreen/engine"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/sketch"
	"gmscreen/gui/internal/textfield"
)

// description is the fields for an encounter's name and notes.
type description struct {
	page     *encountersPage
	name     *sketch.Entry
	notes    *textfield.Field
	autosave textfield.Autosave
	naming   bool   // the name's field is shown
	trouble  error  // why they are not saved
	at       int    // the encounter's place in the list
	stored   stored // what the campaign had when they were last filled or saved
}

type stored struct{ name, notes string }

func storedOf(encounter *engine.Encounter) stored {
	if encounter == nil {
		return stored{}
	}
	return stored{name: encounter.Name, notes: encounter.Notes}
}

func newDescription(page *encountersPage) *description {
	d := &description{
		page:  page,
		name:  sketch.NewEntry("Name"),
		notes: textfield.New("For your eyes only. They stand beside the fight, and can be Markdown."),
	}
	d.notes.Label = "GM notes"
	d.name.OnFocus = func() { d.showField(d.name.Typing) }
	d.notes.OnChanged = func(string) { d.typed("notes") }
	d.name.OnKey = func(key fyne.KeyName) bool {
		return d.leaves(key == fyne.KeyTab || sketch.IsEnter(key), page.writeNotes)
	}
	d.notes.OnKey = func(key fyne.KeyName) bool { return d.leaves(key == fyne.KeyTab, d.begin) }
	return d
}

func (d *description) begin() {
	d.showField(true)
	sketch.GiveFocus(d.name)
}

func (d *description) showField(naming bool) {
	if naming != d.naming {
		d.naming = naming
		d.page.Refresh()
	}
}

// paintName draws the name as a headline, which a click turns into its field.
func (d *description) paintName(s *sketch.Sketch, b sketch.Box) {
	if d.naming || d.trouble != nil {
		s.Place(d.name, b.Inset(0, -1))
		return
	}
	font := look.Font{Size: 22, Bold: true, Serif: true, Color: look.Text}
	var title *sketch.Spot
	title = sketch.NewSpot(d.page, "Name of the encounter", func(s *sketch.Sketch, b sketch.Box) {
		if title.Hovered {
			s.Rect(b, 7, look.Raised, look.None)
		}
		s.Text(b.Inset(6, 0), d.name.Text, font)
	}, d.begin)
	title.Glows, title.Tip = true, "Rename it: Enter"
	b.CutLeft(-4)
	s.Place(title, b.CutLeft(min(b.W, font.Width(d.name.Text)+13)))
}

func (d *description) leaves(leaving bool, next func()) bool {
	if leaving {
		d.page.Leave(next)
	}
	return leaving
}

func (d *description) typed(field string) {
	d.autosave.Typed(field)
	d.showTrouble(nil)
}

func (d *description) showTrouble(err error) {
	changed := err != nil || d.trouble != nil
	d.trouble = err
	if changed {
		d.page.Refresh()
	}
	d.page.typed()
}

// update fills the fields afresh if they must be, and else leaves them as typed: a name is tidied as it is stored.
func (d *description) update(at int, encounter *engine.Encounter, fresh bool) {
	now := storedOf(encounter)
	if !fresh && (d.autosave.Unsaved() || at == d.at && now == d.stored) {
		return
	}
	d.at, d.stored = at, now
	d.autosave = textfield.Autosave{}
	d.trouble = nil
	d.name.OnChanged = nil
	d.name.Fill(now.name)
	d.name.OnChanged = func(string) { d.typed("name") }
	d.notes.SetText(now.notes)
}

func (d *description) commit() error {
	err := d.flush()
	if err == nil {
		d.autosave.EndSpell()
	}
	return err
}

func (d *description) tick(now time.Time) {
	if d.trouble == nil && d.autosave.Due(now) {
		_ = d.flush() // the page shows what is wrong
	}
}

func (d *description) flush() error {
	if !d.autosave.Unsaved() {
		return nil
	}
	var err error
	if typed := (stored{name: d.name.Text, notes: d.notes.Text()}); typed != d.stored {
		err = d.page.keep(d.page.prepared[d.at].Describe(typed.name, typed.notes), d.autosave.Spell())
	}
	if err == nil {
		d.stored = storedOf(d.page.prepared[d.at])
		d.autosave.Saved()
	}
	d.showTrouble(err)
	return err
}
