package prep

import (
	"strings"

	"gmscreen/engine/game"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/widgets"
)

// sheet is the pane beside the editor, which shows the character as it is typed.
type sheet struct {
	widgets.Drawn
	sections  func(*game.Character) []game.Section
	rows      *widgets.Rows
	character *game.Character
}

// NewSheet returns a Sheet that is drawn like a card at the table.
func NewSheet(sections func(*game.Character) []game.Section) Sheet {
	sh := &sheet{sections: sections}
	sh.rows = widgets.NewRows(func() int { return 1 }, sh.page)
	sh.Extend(sh, func(s *widgets.Sketch, b widgets.Box) {
		s.Rect(b, 10, look.Panel, look.None)
		s.Place(sh.rows, b.Inset(4, 14))
	})
	return sh
}

// Display shows a character, which may have mistakes in it.
func (sh *sheet) Display(c *game.Character) {
	sh.character = c
	sh.rows.Refresh()
}

func (sh *sheet) page(s *widgets.Sketch, _ int, b widgets.Box) float32 {
	c := sh.character
	if c == nil {
		return 0
	}
	b = b.Inset(22, 0)
	s.Paragraph(&b, c.Name, look.Large)
	s.Paragraph(&b, dotted(c.Stats.System().Name, strings.Join(c.Tags, ", ")), look.Small)
	s.Rect(b.CutTop(18).Inset(0, 8), 0, look.Muted, look.None)
	if c.Description != "" {
		s.Paragraph(&b, c.Description, look.Body)
		b.CutTop(10)
	}
	s.Sections(&b, sh.sections(c))
	if c.Notes != "" {
		s.Sections(&b, []game.Section{{Title: "GM notes", Rows: []game.Row{{Name: c.Notes}}}})
	}
	return b.Y
}
