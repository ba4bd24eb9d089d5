package phrase

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// Pattern is the shape of a command, such as "hurt WHO by N [TRACK]". Words in lower case stand for themselves
// (a|b for either), words in upper case are slots, and brackets mark an optional part. N and M take one number,
// a slot that ends in 1 takes one word, and any other slot takes one or more. The slot called Prose takes all the rest.
type Pattern string

// Prose is the slot for a user's own sentences, in which no word means anything to a command.
const Prose = "TEXT"

// Slots holds the text that each slot took, and each fixed word that was typed under its first spelling.
type Slots map[string]string

// Verb returns the pattern's first word.
func (p Pattern) Verb() string {
	verb, _, _ := strings.Cut(string(p), " ")
	return verb
}

// Cuts yields every way in which line fits the pattern, those that use optional parts first.
// After them come those with the last optional parts in another order.
// Quotes keep words together, and stop them being taken for fixed words.
func (p Pattern) Cuts(line string) iter.Seq[Cut] {
	return func(yield func(Cut) bool) {
		words := split(line)
		c := cutter{line: line, words: words, yield: yield}
		parts := p.parts()
		if !c.fitAll(shapes(parts)) {
			return
		}
		if moved, differs := inTypedOrder(parts, words); differs {
			c = cutter{line: line, words: words, yield: yield, reordered: true}
			c.fitAll(shapes(moved))
		}
	}
}

// Beginning is a reading of a line that stops in a slot, or just before one.
type Beginning struct {
	Slots Slots
	Last  string // that slot
	At    int    // where in the line its text starts
}

// Beginnings yields every way in which line could be the start of the pattern.
func (p Pattern) Beginnings(line string) iter.Seq[Beginning] {
	const cursor = "\uE000" // makes a word of the empty place after a space
	return func(yield func(Beginning) bool) {
		c := cutter{line: line + cursor, words: split(line + cursor)}
		seen := map[string]bool{}
		for _, shape := range shapes(p.parts()) {
			for end, last := range shape {
				key := strings.Join(shape[:end+1], " ")
				if isFixed(last) || seen[key] {
					continue
				}
				seen[key] = true
				c.yield = func(cut Cut) bool {
					cut.Slots[last] = strings.TrimSuffix(cut.Slots[last], cursor)
					return yield(Beginning{Slots: cut.Slots, Last: last, At: len(line) - len(cut.Slots[last])})
				}
				if !c.fit(shape[:end+1], 0, nil) {
					return
				}
			}
		}
	}
}

// part is one word of a pattern, or all that stand in one pair of brackets.
type part struct {
	words    []string
	optional bool
}

var partPattern = regexp.MustCompile(`\[[^\]]+\]|\S+`)

func (p Pattern) parts() []part {
	var parts []part
	for _, text := range partPattern.FindAllString(string(p), -1) {
		parts = append(parts, part{words: strings.Fields(strings.Trim(text, "[]")), optional: text[0] == '['})
	}
	return parts
}

func isFixed(name string) bool { return name != strings.ToUpper(name) }

func isNumberSlot(name string) bool { return name == "N" || name == "M" }

// shapes spells a pattern out with and without each optional part, the longest first.
func shapes(parts []part) [][]string {
	all := [][]string{nil}
	for _, part := range parts {
		var next [][]string
		for _, shape := range all {
			next = append(next, slices.Concat(shape, part.words))
			if part.optional {
				next = append(next, shape)
			}
		}
		all = next
	}
	slices.SortStableFunc(all, func(a, b []string) int { return len(b) - len(a) })
	return all
}

// movable reports whether a part can be told by its look, wherever it stands.
func (p part) movable() bool { return p.optional && (isFixed(p.words[0]) || isNumberSlot(p.words[0])) }

// placeIn returns where a movable part shows among the words after the verb, or -1.
func (p part) placeIn(words []word) int {
	fixed := slices.IndexFunc(p.words, isFixed)
	for at := 1; at < len(words); at++ {
		signed := !words[at].quoted && IsNumber(words[at].text) && !digitAt(words[at].text, 0)
		if fixed < 0 && signed || fixed >= 0 && words[at].is(p.words[fixed]) {
			return at
		}
	}
	return -1
}

// inTypedOrder puts the movable parts at the end of a pattern in the order in which a line has them.
func inTypedOrder(parts []part, words []word) (moved []part, differs bool) {
	first := len(parts)
	for first > 0 && parts[first-1].movable() {
		first--
	}
	typed := slices.DeleteFunc(slices.Clone(parts[first:]), func(p part) bool { return p.placeIn(words) < 0 })
	byPlace := func(a, b part) int { return a.placeIn(words) - b.placeIn(words) }
	differs = !slices.IsSortedFunc(typed, byPlace)
	slices.SortStableFunc(typed, byPlace)
	if prose := slices.IndexFunc(typed, func(p part) bool { return slices.Contains(p.words, Prose) }); prose >= 0 {
		typed = typed[:prose+1]
	}
	return slices.Concat(parts[:first], typed), differs
}
