package evening

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/markdown"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// sceneLines names the scenes that were played, and those that were not, as links.
func sceneLines(s *game.State) (lines []string) {
	var played, left []string
	for _, scene := range Scenes(s) {
		if link := linkTo(SceneName(s, scene)); scene.Played {
			played = append(played, link)
		} else {
			left = append(left, link)
		}
	}
	if len(played) > 0 {
		lines = append(lines, "Played: "+english.WordSeries(played, "and")+".")
	}
	if len(left) > 0 {
		lines = append(lines, "Left for next time: "+english.WordSeries(left, "and")+".")
	}
	return lines
}

func linkTo(name string) string {
	if markdown.CanLink(name) {
		return "[[" + name + "]]"
	}
	return markdown.Escape(name)
}

const nothingHappened = "Nothing was recorded this evening. Write here what happened."

// gmsRecap is a page of Markdown, which starts with a link to the players' own.
func gmsRecap(s *game.State, date, playersPage string) string {
	blocks := []string{fmt.Sprintf("Evening %d, %s. To read aloud: %s.", s.EveningNumber(), date, linkTo(playersPage))}
	blocks = append(blocks, sceneLines(s)...)
	for _, c := range (teller{}).recap(s) {
		items := view.Each(c.lines, func(line string) string { return "- " + markdown.Escape(line) })
		blocks = append(blocks, "## "+markdown.Escape(c.title), strings.Join(items, "\n"))
	}
	if len(blocks) == 1 {
		blocks = append(blocks, nothingHappened)
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

// The most that one quotation holds, so that it fits the player screen.
const (
	quotedLines = 10
	quotedBytes = 1000
)

// playersRecap is a page of quotations, each of which can be put on the player screen.
func playersRecap(s *game.State, date string) string {
	blocks := []string{fmt.Sprintf("Evening %d, %s.", s.EveningNumber(), date)}
	var quoted []string
	finish := func() {
		if len(quoted) > 0 {
			blocks, quoted = append(blocks, "> "+strings.Join(quoted, "\n>\n> ")), nil
		}
	}
	for _, c := range (teller{players: true}).recap(s) {
		for _, paragraph := range c.paragraphs() {
			if len(quoted) >= quotedLines || len(strings.Join(quoted, "\n\n"))+len(paragraph) > quotedBytes {
				finish()
			}
			quoted = append(quoted, paragraph)
		}
	}
	finish()
	if len(blocks) == 1 {
		blocks = append(blocks, nothingHappened)
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

// paragraphs runs a chapter's lines together after its title, and starts afresh where that would grow too long.
func (c chapter) paragraphs() []string {
	all := []string{"**" + markdown.Escape(game.Sentenced(c.title)) + "**"}
	for _, line := range c.lines {
		line = markdown.Escape(game.Sentenced(line))
		if last := &all[len(all)-1]; len(*last)+len(line) < quotedBytes {
			*last += " " + line
		} else {
			all = append(all, line)
		}
	}
	return all
}
