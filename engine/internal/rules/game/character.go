package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// Character is a stat block, with whatever has lasted from earlier fights.
type Character struct {
	Name        string    `yaml:"name,need"`
	Stats       Stats     `yaml:",inline"`
	Tags        []string  `yaml:"tags,omitempty"`
	Side        view.Side `yaml:"side,omitempty"`
	AP          int       `yaml:"ap,omitempty" range:"1,20"` // 0 is the usual number
	XP          int       `yaml:"xp,omitempty" range:"0,9999"`
	Focuses     []Focus   `yaml:"focuses,omitempty,flow"`
	Injuries    []string  `yaml:"injuries,omitempty"`
	Description string    `yaml:"description,omitempty"`
	Notes       string    `yaml:"notes,omitempty"`    // for the GM alone
	Portrait    string    `yaml:"portrait,omitempty"` // a small picture, as a data: address
	Extra       string    `yaml:",extra"`
}

// Focus is something that a character cares about, and can stake.
type Focus struct {
	Name   string  `yaml:"name,need"`
	Level  int     `yaml:"level,need" range:"1,99"`
	Limits []Limit `yaml:"limits,omitempty,flow"`
	Extra  string  `yaml:",extra"`
}

// Limit is a special ability on a Focus. With a name alone, it is the one of that name in the house rules.
type Limit struct {
	Name   string `yaml:"name,need,short"`
	Tier   string `yaml:"tier,omitempty" oneof:"minor,significant,major"`
	Effect string `yaml:"effect,omitempty" oneof:"nudge,reroll all,reroll some,add dice,set a die,discard highest,text"`
	Dice   int    `yaml:"dice,omitempty" range:"1,20"` // how many dice the effect touches
	Text   string `yaml:"text,omitempty"`
	Extra  string `yaml:",extra"`
}

// Focus returns the Focus of that name, or nil.
func (c *Character) Focus(name string) *Focus {
	if at := slices.IndexFunc(c.Focuses, func(f Focus) bool { return phrase.Same(f.Name, name) }); at >= 0 {
		return &c.Focuses[at]
	}
	return nil
}

// Lose takes a Focus away for good.
func (c *Character) Lose(focus string) {
	c.Focuses = slices.DeleteFunc(c.Focuses, func(f Focus) bool { return phrase.Same(f.Name, focus) })
}

// Tagged reports whether the character has one of the tags.
func (c *Character) Tagged(tags ...string) bool {
	return slices.ContainsFunc(c.Tags, func(tag string) bool { return slices.Contains(tags, phrase.Fold(tag)) })
}

// Out says how a combatant left the fight, and is empty while they are in it.
type Out string

// The ways out of a fight.
const (
	Beaten      Out = "out"
	Down        Out = "down"
	Folded      Out = "folded"
	Fled        Out = "fled"
	Surrendered Out = "surrendered"
)

// GaveUp reports whether the combatant left by their own choice.
func (o Out) GaveUp() bool { return o == Folded || o == Fled || o == Surrendered }

// Combatant is a character in a fight: a copy, which the library never changes.
type Combatant struct {
	ID           view.ID `yaml:"id"`
	Character    `yaml:",inline"`
	Number       int         `yaml:"number,omitempty"` // 0 while the only one of its name
	Hidden       bool        `yaml:"hidden,omitempty"`
	Alias        string      `yaml:"public_name,omitempty"`
	PublicNumber int         `yaml:"public_number,omitempty"` // counts only the copies that players have seen
	Recurring    bool        `yaml:"recurring,omitempty"`     // stays in the campaign after the fight
	Out          Out         `yaml:"out,omitempty" oneof:"out,down,folded,fled,surrendered"`
	Dead         bool        `yaml:"dead,omitempty"`
	Conditions   []Condition `yaml:"conditions,omitempty,flow"`
	HadTurn      int         `yaml:"had_turn_in_round,omitempty"`
}

// Title is the name that the GM sees, with the copy's number.
func (c *Combatant) Title() string { return numbered(c.Name, c.Number) }

// PublicTitle is the name that players see.
func (c *Combatant) PublicTitle() string { return numbered(c.publicName(), c.PublicNumber) }

func (c *Combatant) publicName() string { return cmp.Or(c.Alias, c.Name) }

func numbered(name string, number int) string {
	if number == 0 {
		return name
	}
	return name + " " + strconv.Itoa(number)
}

// initials gives "Ka" for Kaede, "MV" for Marshal Vey and "B2" for Toll Bandit 2.
func initials(title string) string {
	words := make([]string, 0, 8)
	for word := range strings.FieldsFuncSeq(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' }) {
		words = append(words, word)
	}
	if len(words) > 1 && strings.EqualFold(words[0], "the") {
		words = words[1:]
	}
	if len(words) == 0 {
		return "?"
	}
	letter := func(word string) string {
		first, _ := utf8.DecodeRuneInString(word)
		return string(unicode.ToUpper(first))
	}
	switch last := words[len(words)-1]; {
	case len(words) == 1:
		runes := []rune(last)
		return letter(last) + string(runes[1:min(2, len(runes))])
	case len(last) <= 3 && strings.Trim(last, "0123456789") == "":
		return letter(words[len(words)-2]) + last
	default:
		return letter(words[0]) + letter(last)
	}
}

const maxName = 200

// Tidy makes typed text fit for a name: one line, with single spaces.
func Tidy(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}

// CheckName says why text cannot be the name of a noun.
func CheckName(noun, text string) error {
	switch n := len([]rune(Tidy(text))); {
	case n == 0:
		return fmt.Errorf("the %s needs a name: type one", noun)
	case n > maxName:
		return fmt.Errorf("that name has %d letters: keep it to %d", n, maxName)
	}
	return nil
}

// CheckNames tidies the names in a list of a stat block file, and reports one that is unfit or given twice.
func CheckNames[T any](r *yamlio.Reader, noun string, items []T, name func(*T) *string) {
	seen := map[string]bool{}
	for i := range items {
		at := name(&items[i])
		*at = Tidy(*at)
		if err := CheckName(noun, *at); err != nil {
			r.Failf(at, "%v", err)
		} else if seen[phrase.Fold(*at)] {
			r.Failf(at, "the %s %s is given twice: delete or rename one", noun, *at)
		}
		seen[phrase.Fold(*at)] = true
	}
}
