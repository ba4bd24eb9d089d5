package foreign

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
)

// attack is a named roll, as the text of an action gives it.
type attack struct {
	name, roll, against, damage string
	reach                       game.Range
	hasMoreDamage               bool // which its text ties to something
}

const bonusPattern = `([-+] ?\d{1,3})`

func pattern(parts ...string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)` + strings.Join(parts, ""))
}

var (
	// toHit finds "Melee Weapon Attack: +4 to hit", but not a trait that "gains +2 to hit".
	toHit = pattern(`^((?:.{0,80}?(?:[:.,;)]|attack|melee|ranged))??) ?\(?`, bonusPattern, ` (?:bonus )?to hit\b(.*)$`)
	// attackRoll finds "Melee Attack Roll: +4, reach 5 ft."
	attackRoll = pattern(`^(.{0,80}?attack(?: roll)?): ?`, bonusPattern, `((?:[,.;]| \(| reach| range).*)$`)
	// strike finds "jaws +9 (agile), Damage 1d8+4" under the name Melee or Ranged.
	strike     = pattern(`^([^+]{0,60}?)`, bonusPattern, `\b(.*?)(?:\bdamage\b:?(.*))?$`)
	strikeName = pattern(`^(melee|ranged)\b(?: strike)?(.*)$`)
	actionCost = pattern(`\(\d actions?\)|\[[\w -]*action\]|[^\pL\pN ()'’-]`)
	// versus finds a name such as "Club +6 vs. AC".
	versus = pattern(`^(?:([rc]): ?)?(.*?) ?`, bonusPattern, ` vs\.? (AC|PD|MD)\b`)

	hitMark      = pattern(`\bhit ?:`)
	spellcasting = pattern(`spell save|with spell attacks`)
	attackWords  = pattern(`\bto hit\b.*\bhit ?:|\battack(?: roll)?:|[-+]\d+ vs\b`)
	emphasis     = strings.NewReplacer("*", "", "_", "")
)

// attackText is the parts of an attack as they are written.
type attackText struct {
	name, bonus string
	against     string // empty for AC
	kind        string // the words that may tell whether it is melee or ranged
	effect      string // the words that start with its damage
}

// readAttack knows the wordings of the layouts that come with Fantasy Statblocks.
func readAttack(key string, t trait) (attack, bool) {
	name, text := game.Tidy(strings.TrimRight(t.name, ".:")), withoutEmphasis(t.text)
	written, found := splitToHit(key, name, text)
	if !found {
		written, found = splitVersus(name, text)
	}
	if !found {
		written, found = splitStrike(name, text)
	}
	if !found {
		return attack{}, false
	}

	a := attack{
		name:    game.Tidy(written.name),
		roll:    "d20" + strings.ReplaceAll(written.bonus, " ", ""),
		against: cmp.Or(written.against, "AC"),
	}
	a.damage, a.hasMoreDamage = readDamage(strings.TrimSpace(written.effect))
	if isRanged.MatchString(written.kind) && !isMelee.MatchString(written.kind) {
		a.reach = game.Ranged
	} else if a.damage == "" {
		a.reach = game.Melee
	}
	return a, true
}

func withoutEmphasis(text string) string {
	return phrase.PlainNumber(game.Tidy(emphasis.Replace(text)))
}

// splitToHit reads what toHit or attackRoll finds.
func splitToHit(key, name, text string) (attackText, bool) {
	parts := toHit.FindStringSubmatch(text)
	if parts == nil {
		parts = attackRoll.FindStringSubmatch(text)
	}
	onlyAddsToAttacks := key == "traits" && !hitMark.MatchString(text)
	if parts == nil || onlyAddsToAttacks {
		return attackText{}, false
	}
	before, bonus, after := parts[1], parts[2], parts[3]
	if spellcasting.MatchString(strings.TrimSuffix(text, after) + firstSentence(after)) {
		return attackText{}, false
	}
	if end := strings.IndexAny(before, ".:"); name == "" && end >= 0 {
		name = before[:end]
	}
	kind := before + " " + firstSentence(after)
	return attackText{name: name, bonus: bonus, kind: kind, effect: effectOfHit(after)}, true
}

// splitVersus reads an attack whose name has the roll, and whose text is only the effect.
func splitVersus(name, text string) (attackText, bool) {
	parts := versus.FindStringSubmatch(withoutEmphasis(name))
	if parts == nil {
		return attackText{}, false
	}
	rangeMark, weapon, bonus, defence := parts[1], parts[2], parts[3], parts[4]
	written := attackText{name: weapon, bonus: bonus, against: strings.ToUpper(defence), effect: text}
	if rangeMark != "" {
		written.kind = string(game.Ranged)
	}
	return written, true
}

// splitStrike reads an attack that is called Melee or Ranged, and names its weapon after that or in its text.
func splitStrike(name, text string) (attackText, bool) {
	inName, inText := strikeName.FindStringSubmatch(name), strike.FindStringSubmatch(text)
	if inName == nil || inText == nil {
		return attackText{}, false
	}
	kind, restOfName := inName[1], inName[2]
	beforeBonus, bonus, damage := inText[1], inText[2], inText[4]
	weapon := game.Tidy(actionCost.ReplaceAllString(restOfName+" "+beforeBonus, ""))
	return attackText{name: field{key: cmp.Or(weapon, kind)}.label(), bonus: bonus, kind: kind, effect: damage}, true
}

var (
	isRanged = pattern(`\branged?\b`)
	isMelee  = pattern(`\b(?:melee|reach)\b`)
	// targeting is what stands between the bonus and the damage where no "Hit:" does.
	targeting = pattern(`^(?:[ ,.;:…]|\)|(?:reach|range) [\d/]+ ?(?:ft|feet|m)\b|or\b|`,
		`(?:one|a single) (?:target|creature))*`)
)

func firstSentence(text string) string {
	first, _, _ := strings.Cut(text, ". ")
	return first
}

func effectOfHit(afterBonus string) string {
	if at := hitMark.FindStringIndex(afterBonus); at != nil {
		return afterBonus[at[1]:]
	}
	return targeting.ReplaceAllString(afterBonus, "")
}

// looksLikeAttack is for one that could not be read.
func looksLikeAttack(key string, t trait) bool {
	text := phrase.PlainNumber(game.Tidy(t.String()))
	if slices.Contains([]string{"attack", "atk", "melee", "ranged"}, key) {
		return true
	}
	isListed := slices.Contains([]string{"attacks", "actions"}, key)
	hasNumbers := bonusThenDice.MatchString(text) && !spellcasting.MatchString(text)
	return attackWords.MatchString(text) || isListed && hasNumbers
}

const (
	// amountPattern matches "6 (1d8 + 2)", "(1d8 + 2)", "1d8+2" or "6", and then the kind of damage.
	amountPattern = `(?:(?:\d+ ?)?\( ?(` + dicePattern + `) ?\)|(` + dicePattern + `)\b|` +
		`(\d+)(?: \(\d+\))?( \pL+)?? damage\b)`
	kindPattern = `((?: \pL+){0,2}? damage\b| \pL+)?`
)

var (
	bonusThenDice = pattern(`(?:^|[\pL:] )[-+]\d+\b.{0,100}\dd\d`)
	firstAmount   = pattern(`^(?:(?:the target takes|deals|dealing|for|damage:?) )?`, amountPattern)
	nextAmount    = pattern(`^`, kindPattern, `,? (?:plus|and|\+) (?:an (?:extra|additional) )?`, amountPattern)
	// nextKind finds the second of "2d6 cold 1d4 acid".
	nextKind = pattern(`^ \pL+ (`, dicePattern, `) \pL+$`)
	// conditional follows damage that is not dealt by every hit, or not at once.
	conditional = pattern(`^(?: \pL+){0,3}?,? \(?(?:if|when|while|unless|against|on|at|to|per|each|for|in|with|`,
		`persistent|ongoing|splash|dc|save|or half)\b`)
	unfinished = pattern(`^ ?(?:[+*×/]|- |x ?\d)`)
	anyDamage  = pattern(`\d ?d\d|\bd\d|\d(?: \pL+)? damage`)
)

// readDamage adds up the damage that every hit deals, and reports whether the text tells of more.
func readDamage(effect string) (damage string, hasMore bool) {
	amountIn := func(parts []string) string {
		last := len(parts) - 1
		return cmp.Or(parts[last-3], parts[last-2], parts[last-1])
	}
	first := firstAmount.FindStringSubmatch(effect)
	if first == nil {
		return "", anyDamage.MatchString(effect)
	}
	damage, rest := amountIn(first), effect[len(first[0]):]
	for {
		next := nextAmount.FindStringSubmatch(rest)
		if next == nil || isQualified.MatchString(next[0]) || conditional.MatchString(rest[len(next[0]):]) {
			break
		}
		damage, rest = damage+"+"+amountIn(next), rest[len(next[0]):]
	}
	if next := nextKind.FindStringSubmatch(rest); next != nil && !isQualified.MatchString(rest) {
		damage, rest = damage+"+"+next[1], ""
	}
	expr, err := dice.Parse(damage)
	if err != nil {
		return "", true
	}
	if _, most := expr.Range(); most < 1 {
		return "", anyDamage.MatchString(rest)
	}
	return expr.String(), unfinished.MatchString(rest) || anyDamage.MatchString(rest)
}

// isQualified finds a word that is no kind of damage, where one is expected.
var isQualified = pattern(`\b(?:or|ongoing|persistent|splash|then|crit|critical|versatile|miss|deadly|fatal)\b`)
