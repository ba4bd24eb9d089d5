package notebook

import (
	"regexp"
	"slices"
	"strings"

	"gmscreen/engine/internal/markdown"
	"gmscreen/engine/internal/rules/dice"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pages"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// Document returns a text with what each of its parts can do, or reports that it is gone.
func (n *Notebook) Document(id view.TextID) (_ view.Document, found bool) {
	text, err := pages.Find(n.v.State, id)
	if err != nil {
		return view.Document{}, false
	}
	passages := markdown.Parse(text.Written)
	if markdown.OpensWithTitle(passages, text.Name) {
		passages = passages[1:]
	}
	d := &reading{Notebook: n, id: id, folder: text.Folder, targets: map[string]view.Target{}}
	markdown.Walk(passages, d.addActions)
	if !n.isRecap(id) {
		passages = d.withFights(passages, text)
	}
	return view.Document{ID: id, Name: text.Name, Text: text.Written, Passages: passages}, true
}

// isRecap reports whether a text tells of a past evening. Its encounters are only links, since none is started from it.
func (n *Notebook) isRecap(id view.TextID) bool {
	hasIt := func(e game.PastEvening) bool { return e.Recap == id.Page }
	return id.Page != 0 && slices.ContainsFunc(n.v.Evenings, hasIt)
}

// Passages reads a text as Document does, with no encounter set into it.
func Passages(n *Notebook, id view.TextID, written string) []view.Passage {
	passages := markdown.Parse(written)
	markdown.Walk(passages, (&reading{Notebook: n, id: id, targets: map[string]view.Target{}}).addActions)
	return passages
}

// reading is a document that is being made.
type reading struct {
	*Notebook
	id      view.TextID
	folder  string
	targets map[string]view.Target // by link
}

// addActions gives a passage its links, its picture and its commands.
func (d *reading) addActions(p *view.Passage) {
	if p.Box != nil {
		p.Box.Toggle = pages.Tick{ID: d.id, At: p.Box.At, Ticked: !p.Box.Ticked, Words: markdown.Plain(p.Spans)}
	}
	switch p.Kind {
	case view.QuotationPassage:
		if words := markdown.Aloud(*p); words != "" {
			d.offerToShow(p, game.PutUp{Text: words})
		}
	case view.PicturePassage:
		type key struct{}
		if a := game.Once(d.v, key{}, d.v.AttachmentIndex).Find(p.Link.To, d.folder); a != nil {
			p.Picture = a.Picture
			p.Size.X, p.Size.Y, _ = game.PictureSize(a.Picture)
			d.offerToShow(p, game.PutUp{Picture: a.Picture})
		}
	case view.GridPassage:
		for _, row := range p.Cells {
			for i, cell := range row {
				row[i] = d.spans(cell)
			}
		}
	case view.ProsePassage, view.HeadingPassage:
		p.Spans = d.spans(p.Spans)
	}
}

// offerToShow gives players no title: a page's name is the GM's own.
func (d *reading) offerToShow(p *view.Passage, cmd game.PutUp) {
	p.Show, p.Up = cmd, d.v.Shows(cmd)
	if p.Up {
		p.Show = game.TakeDown{}
	}
}

func (d *reading) spans(written []view.TextSpan) (spans []view.TextSpan) {
	for _, span := range written {
		switch {
		case span.Link != nil:
			d.resolve(span.Link)
			spans = append(spans, span)
		case span.Code:
			span.Link = diceLink(strings.TrimPrefix(span.Text, "dice:")) // as Obsidian's dice roller has it
			spans = append(spans, span)
		default:
			spans = append(spans, withDiceApart(span)...)
		}
	}
	return spans
}

func (d *reading) target(link *view.PageLink) view.Target {
	target, known := d.targets[link.To]
	if !known {
		target = d.lookUp(d.id, link.To)
		if target.Kind == view.ToPage && target.Text != d.id && d.v.IsTable(link.To, d.v.Page(target.Text.Page)) {
			target.Kind = view.ToTable
		}
		d.targets[link.To] = target
	}
	return target
}

func (d *reading) resolve(link *view.PageLink) {
	if link.Kind != view.ToNothing {
		return
	}
	link.Kind = d.target(link).Kind
	if link.Kind == view.ToTable {
		link.Command = d.Draw(link.To)
	}
}

// diceLink returns nil for what is no dice.
func diceLink(written string) *view.PageLink {
	written = strings.TrimSpace(written)
	expr, err := dice.Parse(written)
	if err != nil || len(expr.Terms) == 0 {
		return nil
	}
	return &view.PageLink{Kind: view.ToDice, To: written, Command: table.SideRoll(expr)}
}

// diceInProse takes no minus that has spaces around it, which is more often a dash.
var diceInProse = regexp.MustCompile(`\b\d*d\d+(?:(?: ?\+ ?|[-−]| ?[×x*] ?)(?:\d*d)?\d+)*\b`)

func withDiceApart(span view.TextSpan) (spans []view.TextSpan) {
	part := func(text string, link *view.PageLink) {
		if text != "" {
			one := span
			one.Text, one.Link = text, link
			spans = append(spans, one)
		}
	}
	done := 0
	for _, at := range diceInProse.FindAllStringIndex(span.Text, -1) {
		if link := diceLink(span.Text[at[0]:at[1]]); link != nil {
			part(span.Text[done:at[0]], nil)
			part(link.To, link)
			done = at[1]
		}
	}
	part(span.Text[done:], nil)
	return spans
}

// withFights puts each encounter under the passage that first links to it, or in its place if the link is all of it.
// An encounter that has the text's own name comes at the end.
func (d *reading) withFights(written []view.Passage, text pages.Text) (passages []view.Passage) {
	var shown []string
	show := func(name string, at int) {
		if !slices.Contains(shown, name) {
			shown = append(shown, name)
			link := &view.PageLink{Kind: view.ToEncounter, To: name}
			passages = append(passages, view.Passage{Kind: view.FightPassage, At: at, Link: link})
		}
	}
	for _, p := range written {
		var names []string
		for _, span := range p.Spans {
			if span.Link != nil && span.Link.Kind == view.ToEncounter && !span.Aside {
				names = append(names, d.target(span.Link).Name)
			}
		}
		onlyLink := len(names) == 1 && len(p.Spans) == 1 && p.Kind == view.ProsePassage && p.Depth == 0
		if !onlyLink || slices.Contains(shown, names[0]) {
			passages = append(passages, p)
		}
		for _, name := range names {
			show(name, p.At)
		}
	}
	if at := d.v.EncounterCalled(text.Name); at >= 0 {
		show(d.v.Encounters[at].Fight.Name, len(text.Written))
	}
	return passages
}
