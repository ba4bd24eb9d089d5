package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"
)

// Faces reads what real dice show: "6 4 4 3", "6,4,4,3", or "6443" when every
// face is one digit. As on the dice themselves, 0 is a d10's 10 and 00 a d100's 100.
func (e Expr) Faces(text string) ([]int, error) {
	sides := e.Sides()
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(words) == 1 && len(sides) > 1 && slices.Max(sides) < 10 && strings.Trim(words[0], "0123456789") == "" {
		words = strings.Split(words[0], "")
	}
	faces := make([]int, len(words))
	for i, word := range words {
		face, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%q is not a face: type the number on each die, with spaces between", word)
		}
		if i < len(sides) && (word == "0" && sides[i] == 10 || word == "00" && sides[i] == 100) {
			face = sides[i]
		}
		faces[i] = face
	}
	return faces, e.Check(faces)
}

// Check says why faces cannot be a roll of e.
func (e Expr) Check(faces []int) error {
	sides := e.Sides()
	if len(faces) != len(sides) {
		return fmt.Errorf("this roll has %s, not %d: type one face for each die", Count(len(sides)), len(faces))
	}
	for i, face := range faces {
		if face < 1 || face > sides[i] {
			return fmt.Errorf("a d%d cannot show %d: type a face from 1 to %d", sides[i], face, sides[i])
		}
	}
	return nil
}

// Count returns "1 die" or "3 dice".
func Count(n int) string { return english.Plural(n, "die", "dice") }

// Join writes faces as they are typed.
func Join(faces []int) string {
	if len(faces) == 0 {
		return "no dice"
	}
	return strings.Trim(fmt.Sprint(faces), "[]")
}
