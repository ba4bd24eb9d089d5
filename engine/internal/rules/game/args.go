package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/view"
)

// Verb is one table command.
type Verb struct {
	Usage phrase.Pattern
	Help  string
	Read  func(a *Args) Command
}

// Args is the text of a typed line's slots, or of a form's fields. The first
// mistake is kept and makes the command void, so readers need check nothing.
type Args struct {
	*State
	slots phrase.Slots
	read  int // slots read before the first mistake
	err   error
	// When a line is completed instead of read, open is the slot that it ends in, and names are what that could be.
	open  string
	names []string
}

func (a *Args) offer(slot string, names func() []string) {
	if slot == a.open && a.err == nil {
		a.names = names()
	}
}

// Fail notes a mistake, or with nil a slot that was read well.
func (a *Args) Fail(err error) {
	if a.err == nil {
		if a.err = err; err == nil {
			a.read++
		}
	}
}

// Has reports whether a slot or an optional word was typed.
func (a *Args) Has(slot string) bool { return slot == a.open || strings.TrimSpace(a.slots[slot]) != "" }

// Text returns a slot as it was typed.
func (a *Args) Text(slot string) string { return strings.ToValidUTF8(a.slots[slot], "\uFFFD") }

// Says reports whether a slot is one of some fixed words, given in lower case.
func (a *Args) Says(slot string, words ...string) bool {
	return slices.Contains(words, phrase.Fold(a.slots[slot]))
}

// Int reads a whole number.
func (a *Args) Int(slot string) int {
	if a.open != "" && !a.Has(slot) {
		return 0
	}
	n, err := strconv.ParseInt(strings.ReplaceAll(strings.TrimSpace(a.slots[slot]), "−", "-"), 10, 32)
	if errors.Is(err, strconv.ErrRange) {
		err = fmt.Errorf("%s is too large: type a smaller number", a.slots[slot])
	} else if err != nil {
		err = fmt.Errorf("%q is not a whole number: type one, such as 3", a.slots[slot])
	}
	a.Fail(err)
	return int(n)
}

// IntOr reads a whole number that may be left out.
func (a *Args) IntOr(slot string, otherwise int) int {
	if !a.Has(slot) {
		return otherwise
	}
	return a.Int(slot)
}

// Dice reads dice notation.
func (a *Args) Dice(slot string) dice.Expr {
	expr, err := dice.Parse(a.slots[slot])
	a.Fail(err)
	return expr
}

// Pick returns the index of the name that a slot means, and 0 if it was left out or is wrong.
func (a *Args) Pick(slot, noun string, names []string) int {
	a.offer(slot, func() []string { return names })
	if !a.Has(slot) {
		return 0
	}
	at, err := phrase.Pick(noun, a.slots[slot], names)
	a.Fail(err)
	return at
}

// Choose is Pick, giving the name itself.
func (a *Args) Choose(slot, noun string, names []string) string {
	if at := a.Pick(slot, noun, names); at < len(names) {
		return names[at]
	}
	return ""
}

// Combatant reads the name of someone at the table, and gives 0 if it was left out or is wrong.
func (a *Args) Combatant(slot string) view.ID {
	at := a.Pick(slot, "combatant", view.Each(a.Fight.Combatants, (*Combatant).Title))
	if !a.Has(slot) || a.err != nil {
		return 0
	}
	return a.Fight.Combatants[at].ID
}

// Verbs lists the table commands of this fight: the system's, those of the aids that are on, and the common ones.
func (s *State) Verbs() []Verb {
	verbs := slices.Clone(s.System().Verbs)
	for _, aid := range s.Fight.Aids {
		verbs = append(verbs, aid.Kind().Verbs...)
	}
	return slices.Concat(verbs, commonVerbs, prepVerbs)
}

// Parse turns a typed line into a command. Where names let a line be read in
// several ways, the first that makes sense wins; if none does, the error is
// that of the reading that got furthest.
func (s *State) Parse(line string) (Command, error) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return nil, errors.New("type a command, or help for the list")
	}
	if strings.EqualFold(words[0], "force") {
		cmd, err := s.Parse(strings.TrimSpace(line)[len(words[0]):])
		if _, again := cmd.(Force); again || err != nil {
			return cmd, err
		}
		return Force{cmd}, nil
	}
	cmd, err := s.parse(line)
	if expr, notDice := dice.Parse(line); notDice == nil && len(expr.Terms) > 0 {
		return sideRoll{expr}, nil
	}
	if err != nil && len(words) > 2 && strings.EqualFold(words[1], "all") && len(s.Usages(line)) > 0 {
		return s.parseForAll(words)
	}
	return cmd, err
}

// Usages lists the shapes of the command that a line starts with.
func (s *State) Usages(line string) []string {
	return view.Each(s.verbsFor(line), func(v Verb) string { return string(v.Usage) })
}

func firstWord(line string) string { return strings.ToLower(append(strings.Fields(line), "")[0]) }

func (s *State) verbsFor(line string) []Verb {
	first := firstWord(line)
	return slices.DeleteFunc(s.Verbs(), func(v Verb) bool { return v.Usage.Verb() != first })
}

func (s *State) parse(line string) (Command, error) {
	var best *Args
	for _, verb := range s.verbsFor(line) {
		for slots := range verb.Usage.Readings(line) {
			a := &Args{State: s, slots: slots}
			if cmd := verb.Read(a); a.err == nil {
				return cmd, nil
			}
			if best == nil || a.read > best.read {
				best = a
			}
		}
	}
	switch usages := s.Usages(line); {
	case best != nil:
		return nil, best.err
	case len(usages) > 0:
		return nil, fmt.Errorf("write it as: %s", strings.Join(usages, "  or  "))
	}
	return nil, s.unknownVerb(firstWord(line))
}

func (s *State) unknownVerb(word string) error {
	verb := func(v Verb) string { return v.Usage.Verb() }
	for _, aid := range s.World.Aids {
		if slices.Contains(view.Each(aid.Verbs, verb), word) {
			return fmt.Errorf("%s belongs to %s, which is off in this fight: type aid %s on", word, aid.Name, aid.ID)
		}
	}
	if near := phrase.Nearest(word, append(view.Each(s.Verbs(), verb), "undo", "redo", "help")); near != "" {
		return fmt.Errorf("there is no command %q: did you mean %s?", word, near)
	}
	return fmt.Errorf("there is no command %q in a fight of %s: type help for the list", word, s.System().Name)
}
