package freeform

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
)

// draft is a stat block that is being filled in from a typed line.
type draft struct {
	*Stats
	name  string // as it was typed
	state *game.State
	known labels
	// What the line has given so far. A roll may have the name of a track or a value.
	given, givenRolls labels
}

// once refuses a second number for one thing, which is how two combatants on one line show.
func (d *draft) once(name string) error {
	if d.given.has(name) {
		return givenTwice(name)
	}
	d.given = append(d.given, name)
	return nil
}

func (d *draft) rollOnce(name string) error {
	if d.givenRolls.has(name) {
		return givenTwice("the roll " + name)
	}
	d.givenRolls = append(d.givenRolls, name)
	return nil
}

func givenTwice(what string) error {
	return fmt.Errorf("%s is given twice: add one combatant at a time, as in Thorin 45 AC 17", what)
}

// take uses the first of some entries, or for an attack the first two, and says how many.
func (d *draft) take(entries []entry) (taken int, _ error) {
	e := entries[0]
	switch {
	case initiative.has(e.label):
		return 1, d.takeInitiative(e.amount)
	case hitPoints.has(e.label) || placeOf(d.Tracks, e.label) >= 0:
		return 1, d.takeTrack(e)
	case isRolled(e.amount) && len(entries) > 1 && isDamage(entries[1]):
		return 2, d.takeRoll(e, entries[1].amount)
	case damage.has(e.label):
		return 1, d.takeRoll(entry{}, e.amount)
	case e.label == "" && len(d.given) == 0 && len(d.givenRolls) == 0:
		return 1, d.takeTrack(e)
	case e.label == "":
		return 0, fmt.Errorf("say what %s is, as in initiative +2, or knife +4 d6+2", e.amount)
	case isDice(e.amount) || isRolled(e.amount) && toHit.has(e.label):
		return 1, d.takeRoll(e, "")
	case d.couldBeSomeone(e):
		return 0, fmt.Errorf("add one combatant at a time: if %s is a value, write %[1]s=%s", e.label, e.amount)
	case strings.Contains(e.amount, "/") && !phrase.Same(e.label, "CR"): // a challenge can be a fraction
		return 1, d.takeTrack(e)
	}
	return 1, d.takeValue(e)
}

// couldBeSomeone holds for the second half of "Thorin 45 Ada 20".
func (d *draft) couldBeSomeone(e entry) bool {
	if e.marked || d.known.has(e.label) || commonLabels.has(e.label) {
		return false
	}
	areInitials := inCapitals(e.label) && !inCapitals(d.name)
	return !areInitials && (e.parted || typedPoints.MatchString(e.amount))
}

// inCapitals is false for a script that has none.
func inCapitals(text string) bool {
	return text == strings.ToUpper(text) && text != strings.ToLower(text)
}

func isDamage(e entry) bool { return damage.has(e.label) || e.label == "" && isDice(e.amount) }

// withUsualDice makes a roll of a bonus alone.
func (d *draft) withUsualDice(amount string) []byte {
	if strings.ContainsAny(amount[:1], "+-") {
		amount = houseOf(d.state).Initiative.String() + amount
	}
	return []byte(amount)
}

func (d *draft) takeInitiative(amount string) error {
	d.Initiative = &Initiative{}
	return cmp.Or(d.once(initiativeName), d.Initiative.UnmarshalText(d.withUsualDice(amount)))
}

func (d *draft) takeValue(e entry) error {
	value := Value{Name: valueName(d.state, e.label), Value: strings.TrimPrefix(e.amount, "- ")}
	if armour.has(e.label) {
		value.Name = armourName
	}
	d.Values = withItem(d.Values, "", value)
	return cmp.Or(d.once(value.Name), game.CheckName("value", value.Name), value.check())
}

// takeRoll has an attack go against armour, if the table knows of any.
func (d *draft) takeRoll(e entry, harm string) error {
	roll := Roll{Name: newName(e.label)}
	if e.label == "" || toHit.has(e.label) {
		roll.Name = attackName
	}
	if e.amount != "" {
		if err := roll.Dice.UnmarshalText(d.withUsualDice(e.amount)); err != nil {
			return err
		}
	}
	if harm != "" {
		if err := roll.Damage.UnmarshalText([]byte(harm)); err != nil {
			return err
		}
	}
	hasArmour := placeOf(d.Values, armourName) >= 0 || knowsArmour(d.state)
	if hasArmour && roll.hasDice() && (roll.harms() || roll.Name == attackName) {
		roll.Against = armourName
	}
	d.Rolls = withItem(d.Rolls, "", roll)
	return cmp.Or(d.rollOnce(roll.Name), game.CheckName("roll", roll.Name), roll.check())
}

// typedPoints is a track's maximum, or as "30/45" also where it stands.
var typedPoints = regexp.MustCompile(`(?i)^(?:- )?(?:(\d{1,9})\s*(?:/|of)\s*)?(\d{1,9})$`)

// trackCalled finds or adds a track. With no name it is the vital one, as new hit points are.
func (d *draft) trackCalled(name string) *Track {
	at := placeOf(d.Tracks, name)
	switch {
	case at >= 0:
		return &d.Tracks[at]
	case name != "" && !hitPoints.has(name):
		d.Tracks = append(d.Tracks, Track{Name: newName(name)})
		return &d.Tracks[len(d.Tracks)-1]
	case len(d.Tracks) == 0 || name != "" && !hitPoints.has(d.vital().Name):
		d.Tracks = slices.Insert(d.Tracks, 0, Track{Name: hitPointsName})
	}
	return d.vital()
}

func (d *draft) takeTrack(e entry) error {
	track := d.trackCalled(e.label)
	parts := typedPoints.FindStringSubmatch(e.amount)
	if parts == nil {
		return fmt.Errorf("%.40q is no size for %s: give a whole number, as in Thorin 45", e.amount, track.Name)
	}
	track.Max, _ = strconv.Atoi(parts[2]) // the pattern has only digits
	track.Used = 0
	if now, err := strconv.Atoi(parts[1]); err == nil {
		if now > track.Max {
			return fmt.Errorf("%s cannot be %d of %d: write the maximum last, as in Thorin 30/45",
				track.Name, now, track.Max)
		}
		track.Used = track.Max - now
		if track.fills() {
			track.Used = now
		}
	}
	return cmp.Or(
		d.once(track.Name),
		game.CheckName("track", track.Name),
		checkUnused(d.Values, "value", track.Name),
		track.check(),
	)
}

// reading says all that the line gave, so that the GM sees how it was read before taking it.
func (d *draft) reading() string {
	var parts []string
	for i, k := range d.Tracks {
		switch {
		case k.Used > 0:
			parts = append(parts, k.Name+" "+k.figures())
		case i == 0 || d.given.has(k.Name):
			parts = append(parts, fmt.Sprint(k.Name, " ", k.Max))
		}
	}
	for i, v := range d.Values {
		if i == 0 || d.given.has(v.Name) {
			parts = append(parts, v.String())
		}
	}
	switch {
	case !d.given.has(initiativeName):
	case len(d.Initiative.Terms) == 0:
		parts = append(parts, "initiative always "+d.Initiative.String())
	default:
		parts = append(parts, "initiative "+d.Initiative.String())
	}
	for i, r := range d.Rolls {
		if i == 0 || d.givenRolls.has(r.Name) {
			parts = append(parts, r.brief())
		}
	}
	return cmp.Or(strings.Join(parts, ", "), d.Summary())
}
