package game

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gmscreen/engine/view"
)

// Secret is a log argument that players get in other words, or in none.
type Secret struct{ GM, Players string }

// Line is a log entry that is being written. It is nil where no log is kept, and its methods then do nothing.
type Line struct {
	entry   view.Entry
	wording *Wording // nil once the fight has started
	state   *State
	shared  *sharedLine // nil unless others of a mob can be added to it
}

// Log writes a line for everyone. Pass a combatant as a *Combatant, an ID or a []*Combatant, never by name:
// players then get the public name, and get no line that names someone hidden.
// Pass modifiers as Modifiers, for the same reason.
func (t *Transaction) Log(format string, args ...any) *Line {
	if t.unseen {
		return nil
	}
	said := t.say(format, args)
	line := &Line{state: t.State}
	line.entry = view.Entry{Fight: len(t.Past) + 1, Text: said.gm, Public: said.players, Foes: said.namesOthers}
	if t.Fight.Phase == view.Setup {
		line.wording = &Wording{Text: t.sentenceOf(format, args)}
	}
	t.log = append(t.log, line)
	return line
}

// Note writes a line for the GM alone.
func (t *Transaction) Note(format string, args ...any) *Line {
	line := t.Log(format, args...)
	if line != nil {
		line.entry.Public = ""
	}
	return line
}

// NotePrefix stands before the GM's own words in the log.
const NotePrefix = "Note: "

// Jot writes the GM's own words in the log, for the GM alone.
func (t *Transaction) Jot(words string) {
	if line := t.Note("%s%s", NotePrefix, ValidText(words)); line != nil {
		line.entry.Note = true
	}
}

// Retell copies the lines that were logged offstage, for the GM alone, each after a prefix.
func (t *Transaction) Retell(offstage *Transaction, prefix string) []*Line {
	return view.Each(offstage.log, func(told *Line) *Line {
		line := t.Note("%s%s", prefix, told.entry.Text)
		line.entry.Detail = told.entry.Detail
		return line
	})
}

// Kept reports whether the line will be read, so that its working is worth putting in words.
func (l *Line) Kept() bool { return l != nil }

// Detail adds a sentence of working under the line.
func (l *Line) Detail(format string, args ...any) *Line {
	if l == nil {
		return nil
	}
	return l.addDetail(l.state.say(format, args), format, args)
}

// DetailOf is Detail for working that gives a combatant's numbers, and does not name them.
func (l *Line) DetailOf(c *Combatant, format string, args ...any) *Line {
	if l == nil {
		return nil
	}
	said := l.state.say(format, args)
	if c.Side == view.Party {
		said.namesParty = true
	} else {
		said.namesOthers = true
	}
	if l.wording != nil && c.Side != view.Party {
		l.wording.Foes = true
	}
	return l.addDetail(said, format, args)
}

func (l *Line) addDetail(said sentence, format string, args []any) *Line {
	l.entry.Foes = l.entry.Foes || said.namesOthers
	l.entry.Detail = addSentence(l.entry.Detail, said.gm)
	if l.entry.Public == "" || said.players == "" {
		return l
	}
	addPublicDetail(&l.entry, said)
	if l.wording != nil {
		l.wording.Details = append(l.wording.Details, l.state.sentenceOf(format, args))
	}
	return l
}

func addPublicDetail(entry *view.Entry, said sentence) {
	entry.PublicDetail = addSentence(entry.PublicDetail, said.players)
	if said.namesParty && !said.namesOthers {
		entry.PartyDetail = addSentence(entry.PartyDetail, said.players)
	}
}

// addSentence adds a sentence to others, the last of which may be a user's words with no full stop.
func addSentence(text, more string) string {
	last, _ := utf8.DecodeLastRuneInString(text)
	if more != "" && (unicode.IsLetter(last) || unicode.IsDigit(last)) {
		text += "."
	}
	return strings.TrimSpace(text + " " + more)
}

// Numberless says that the line's working tells nothing of a foe's pools or tracks,
// so that players get it whatever the screen's setting.
func (l *Line) Numberless() *Line {
	if l == nil {
		return nil
	}
	l.entry.Foes = false
	if l.wording != nil {
		l.wording.Numberless = true
	}
	return l
}

// TellsNumbersOf says that the line itself, and not only its working, gives a number of some combatants:
// a roll's total, AP or meter. If one of them is outside the party, players get no such line while foes' numbers
// are not shown at all, unless it has an Otherwise.
func (l *Line) TellsNumbersOf(ids ...view.ID) *Line {
	if l == nil {
		return nil
	}
	l.entry.FoesInText = l.entry.FoesInText || l.state.anyOutsideParty(ids)
	if l.wording != nil {
		l.wording.NumbersOf = append(l.wording.NumbersOf, ids...)
	}
	return l
}

// Otherwise gives the words that players get in place of a line that TellsNumbersOf a foe.
func (l *Line) Otherwise(format string, args ...any) *Line {
	if l == nil {
		return nil
	}
	l.entry.PartyText = l.state.say(format, args).players
	if l.wording != nil {
		l.wording.Otherwise = l.state.sentenceOf(format, args)
	}
	return l
}

// InPrep marks the line as a change made in Prep.
func (l *Line) InPrep() *Line {
	if l == nil {
		return nil
	}
	l.entry.Prep = true
	return l
}

// Minor marks the line as bookkeeping, which the player screen does not announce.
func (l *Line) Minor() *Line {
	if l == nil {
		return nil
	}
	l.entry.Minor = true
	return l
}

func (l *Line) heading() *Line {
	if l == nil {
		return nil
	}
	l.entry.Heading = true
	return l
}

// About keeps the line from players if one of those whom it concerns is hidden, though it does not name them.
func (l *Line) About(ids ...view.ID) *Line {
	if l == nil {
		return nil
	}
	if l.state.anyHidden(ids) {
		l.entry.Public, l.entry.PublicDetail, l.entry.PartyDetail = "", "", ""
	}
	if l.wording != nil {
		l.wording.About = append(l.wording.About, ids...)
	}
	return l
}

// finished keeps the wording only where it could change. A line that players did not get stays the GM's own.
func (l *Line) finished() Entry {
	entry := Entry{Entry: trimmed(l.entry)}
	if l.wording != nil && entry.Public != "" && l.wording.concernsAnyone() {
		entry.Wording = l.wording
	}
	return entry
}

// trimmed drops the wordings for players that would never be needed.
func trimmed(entry view.Entry) view.Entry {
	if !entry.Foes {
		entry.PartyDetail = ""
	}
	if !entry.FoesInText || entry.Public == "" {
		entry.FoesInText, entry.PartyText = false, ""
	}
	return entry
}

// sentence is a part of a line, in the GM's words and in the players'.
type sentence struct {
	gm, players             string // players is empty if it names someone hidden
	namesParty, namesOthers bool
}

func (s *State) say(format string, args []any) sentence {
	var said sentence
	forGM, forPlayers := slices.Clone(args), slices.Clone(args)
	secret := false
	for i, arg := range args {
		if id, ok := arg.(view.ID); ok {
			arg = s.Who(id)
		}
		switch arg := arg.(type) {
		case *Combatant:
			forGM[i], forPlayers[i] = arg.Title(), arg.PublicTitle()
			secret = secret || arg.Hidden
			if arg.Side == view.Party {
				said.namesParty = true
			} else {
				said.namesOthers = true
			}
		case []*Combatant:
			visible := s.View(true).Names(arg)
			forGM[i], forPlayers[i] = s.View(false).Names(arg), visible
			secret = secret || len(arg) > 0 && visible == ""
		case Subject:
			visible := s.View(true).ShortNames(arg)
			forGM[i], forPlayers[i] = s.View(false).ShortNames(arg), visible
			secret = secret || visible == ""
			said.namesParty = said.namesParty || arg[0].Side == view.Party
			said.namesOthers = said.namesOthers || arg[0].Side != view.Party
		case newcomers:
			visible := arg.joining(s.View(true))
			forGM[i], forPlayers[i] = arg.joining(s.View(false)), visible
			secret = secret || visible == ""
		case Modifiers:
			forGM[i], forPlayers[i] = arg.String(), arg.public().String()
		case Secret:
			forGM[i], forPlayers[i] = arg.GM, arg.Players
		}
	}
	said.gm = fmt.Sprintf(format, forGM...)
	if !secret {
		said.players = fmt.Sprintf(format, forPlayers...)
	}
	return said
}
