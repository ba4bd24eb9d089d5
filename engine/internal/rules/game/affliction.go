package game

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/yamlio"
	"gmscreen/engine/view"
)

// MaxRounds is the longest that a timed condition lasts.
const MaxRounds = 999

// Affliction is a condition that is ready to be given to anyone. It is written as "Prone -2",
// "Dazzled -1 for 2 rounds" or "Stunned -1 step until end of turn". The zero Affliction is none.
type Affliction struct {
	Modifier
	Rounds int
	Until  TurnPart // of the next turn of whoever has it
}

// TurnPart is one end of a turn.
type TurnPart string

// The two ends.
const (
	TurnStart TurnPart = "start"
	TurnEnd   TurnPart = "end"
)

// Terms gives all but the name: "-1 for 2 rounds".
func (a Affliction) Terms() string {
	a.Name = ""
	return strings.TrimSpace(a.String())
}

func (a Affliction) String() string {
	text := Condition{Modifier: a.Modifier}.Label()
	switch {
	case a.Rounds > 0:
		return text + " for " + english.Plural(a.Rounds, "round", "")
	case a.Until != "":
		return text + " until " + string(a.Until) + " of turn"
	}
	return text
}

// MarshalText writes what UnmarshalText reads.
func (a Affliction) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

var (
	afflictionPattern = regexp.MustCompile(`(?i)^(?P<name>.*?)` +
		`(?:[ ,:]+(?P<points>[-+]\d{1,4})(?: points?| dice| die)?)?` +
		`(?:[ ,:]+(?P<steps>[-+]\d{1,4}) steps?)?` +
		`(?:[ ,]+for (?P<rounds>\d{1,4}) (?:round|turn)s?` +
		`|[ ,]+(?P<until>until|till) (?:the )?(?:(?P<part>start|end) of )?(?:their |the )?(?:next )?turn)?\.?$`)
	// termsInName finds a modifier or a duration that the pattern did not understand.
	termsInName = regexp.MustCompile(`(?i)(^|[\s(,])[-+]?\d+|\pL[-+]\d|\b(until|till)\b|\s(rounds?|turns|steps?)$`)
	minusSigns  = strings.NewReplacer("−", "-", "–", "-")
)

// UnmarshalText reads an affliction. Empty text is none.
func (a *Affliction) UnmarshalText(text []byte) error {
	typed := minusSigns.Replace(Tidy(string(text)))
	if typed == "" {
		*a = Affliction{}
		return nil
	}
	found := afflictionPattern.FindStringSubmatch(typed)
	part := func(name string) string { return found[afflictionPattern.SubexpIndex(name)] }
	number := func(name string) int {
		n, _ := strconv.Atoi(part(name)) // 0 if it is left out
		return n
	}
	if part("name") == "" || termsInName.MatchString(part("name")) {
		return fmt.Errorf("%.60q is not a condition: write it like Prone -2, Dazzled -1 for 2 rounds "+
			"or Stunned -1 step until end of turn", typed)
	}
	read := Affliction{Rounds: number("rounds")}
	read.Modifier = Modifier{Name: view.Capital(part("name")), Points: number("points"), Steps: number("steps")}
	if part("until") != "" {
		read.Until = cmp.Or(TurnPart(strings.ToLower(part("part"))), TurnStart)
	}
	err := cmp.Or(CheckName("condition", read.Name), read.CheckSize())
	if part("rounds") != "" {
		err = cmp.Or(err, Between("the rounds", read.Rounds, 1, MaxRounds))
	}
	if err == nil {
		*a = read
	}
	return err
}

// CheckSize says that a modifier is too large, if it is.
func (m Modifier) CheckSize() error {
	return cmp.Or(Between("a modifier", m.Points, -100, 100), Between("steps", m.Steps, -9, 9))
}

// CheckAfflictions reports a ready condition of some house rules that is given twice, or that the system cannot use.
func CheckAfflictions(r *yamlio.Reader, all []Affliction, rates Rates) {
	for i, a := range all {
		switch {
		case a.Name == "":
			r.Failf(&all[i], "a condition needs a name: type one")
		case slices.ContainsFunc(all[:i], a.isNamesake):
			r.Failf(&all[i], "the condition %s is given twice: delete or rename one", a.Name)
		case a.Steps != 0 && !rates.HaveSteps():
			r.Failf(&all[i], "this system has no steps: give the modifier of %s in points", a.Name)
		}
	}
}

func (a Affliction) isNamesake(other Affliction) bool { return phrase.Same(a.Name, other.Name) }
