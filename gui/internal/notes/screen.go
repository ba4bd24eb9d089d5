package notes

import (
	"errors"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"gmscreen/engine/view"
	"gmscreen/gui/internal/popover"
	"gmscreen/gui/internal/sketch"
)

// Screen lists the pages at the left, and shows one in the middle.
type Screen struct {
	sketch.Drawn
	*pane
	Bar fyne.CanvasObject // the command bar
	// Side is the column at the right. A narrow window shows it in place of the page, when asked.
	Side Panel
	// Sections gives those over the pages and those under them. A page that one of them lists is not listed again.
	Sections func() (above, below []Section)
	// Foot gives the button beside the one for a new page.
	Foot func() view.Offer
	// PageMenu gives more for the menu of a page.
	PageMenu func(view.PageID) []view.Offer

	side, middle *sketch.Drawn
	list         *list
	search       *search
	current      view.TextID
	visited      []view.TextID // for going back
	showsSide    bool
}

// New returns the screen.
func New(w Window) *Screen {
	n := &Screen{}
	n.side, n.middle = sketch.NewDrawn(n.paintList), sketch.NewDrawn(n.paintPage)
	n.pane = newPane(w, false, n.middle.Refresh)
	n.list, n.search = newList(n), newSearch(n)
	n.Extend(n, n.paint)
	return n
}

// Forget starts afresh, for another campaign.
func (n *Screen) Forget() {
	n.current, n.visited = view.TextID{}, nil
	clear(n.list.toggled)
	n.stopEditing()
	n.search.end()
}

// Update shows the campaign as it now is. In place of a page that is gone it shows the one before.
func (n *Screen) Update() {
	notebook := n.notebook()
	n.list.update(notebook)
	for notebook.Name(n.current) == "" && len(n.visited) > 0 {
		n.current = n.lastVisited()
	}
	if notebook.Name(n.current) == "" {
		n.current, _ = n.list.next(-1, 1)
	}
	n.show(n.current, notebook)
	n.wantForecasts()
	if n.search.active() {
		n.search.update()
	}
	if n.Side != nil {
		n.Side.Update()
	}
	n.search.entry.Refresh() // the theme may have changed while it was out of sight
	n.list.rows.Refresh()
	n.Refresh()
	n.side.Refresh()
	n.middle.Refresh()
}

// wantForecasts asks for the words of the encounters on the page, and then of those in the list.
func (n *Screen) wantForecasts() {
	var encounters []string
	for _, name := range slices.Sorted(maps.Keys(n.reader.fights)) {
		if card := n.reader.fights[name]; !card.OnTable {
			encounters = append(encounters, card.Name)
		}
	}
	for i := range n.list.lines {
		if row, _ := n.list.rowAt(i); row.Forecast {
			encounters = append(encounters, row.Encounter)
		}
	}
	n.Forecasts.WantWords(encounters...)
}

func (n *Screen) lastVisited() view.TextID {
	last := n.visited[len(n.visited)-1]
	n.visited = n.visited[:len(n.visited)-1]
	return last
}

// Current is the page that is shown, or 0.
func (n *Screen) Current() view.PageID { return n.current.Page }

// Shown is the text that is shown, if any.
func (n *Screen) Shown() view.TextID { return n.current }

// Open shows a page.
func (n *Screen) Open(page view.PageID) { n.OpenText(view.TextID{Page: page}, 0) }

// OpenText shows a text, turned to a place in it.
func (n *Screen) OpenText(id view.TextID, at int) {
	const mostVisited = 50
	n.Leave(func() {
		if id != n.current && !n.isEmpty() {
			n.visited = append(n.visited[max(0, len(n.visited)-mostVisited):], n.current)
		}
		n.current, n.showsSide = id, false
		n.Say(popover.Notice{})
		n.Update()
		n.list.reveal(id, n.notebook())
		n.reader.turnTo(at)
	})
}

func (n *Screen) back() {
	n.Leave(func() {
		if len(n.visited) > 0 {
			n.current = n.lastVisited()
			n.Update()
			n.list.reveal(n.current, n.notebook())
		}
	})
}

// Append adds a paragraph of Markdown to the text that is shown.
func (n *Screen) Append(markdown string) {
	if n.isEmpty() {
		n.complain(errors.New("no page is open: start one with + Page"))
	} else if n.Do(n.notebook().Append(n.current, markdown)) {
		n.reader.turnTo(len(n.doc().Text))
	}
}

// Write opens the page that was added last, to be written in.
func (n *Screen) Write() {
	n.Open(n.notebook().Newest())
	n.edit()
}

// NewPage asks for the name of a page, and opens it to be written in.
func (n *Screen) NewPage(beside fyne.CanvasObject) {
	fields := []view.Field{{ID: view.NameField, Label: "Name", Example: "The ferryman's price"}}
	n.Leave(func() {
		n.Popovers.Close()
		n.Popovers.Form("New page", fields, func(values []string) error {
			name := popover.Answer(fields, values, view.NameField)
			if err := n.Keep(n.notebook().Add(name, ""), 0); err != nil {
				return err
			}
			n.Popovers.Close()
			n.search.end()
			n.Write()
			return nil
		}, beside)
	})
}

// Search gives the keyboard to the search field, with some words in it or with "" as it is.
func (n *Screen) Search(words string) {
	if words != "" {
		n.search.entry.Fill(words)
	}
	sketch.GiveFocus(n.search.entry)
	if words == "" {
		n.search.entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// Escape takes back the writing or the search, and reports whether there was one.
func (n *Screen) Escape() bool { return n.StopEditing() || n.search.end() }

// rowItems lists what can be done with a row of the list.
func (n *Screen) rowItems(row Row) []popover.Item {
	var offers []view.Offer
	if row.Menu != nil {
		offers = row.Menu()
	}
	if row.Page == 0 {
		return popover.Items(offers)
	}
	if n.PageMenu != nil && row.Menu == nil {
		offers = n.PageMenu(row.Page)
	}
	own := popover.Items(append(offers, n.notebook().Offers(row.Page)...))
	last := max(0, len(own)-1) // deleting stays last
	return append(append(own[:last:last], n.FileItems(row.Page)...), own[last:]...)
}

func (n *Screen) pageMenu(beside fyne.CanvasObject) {
	if n.isEmpty() {
		n.fileMenu(beside)
		return
	}
	row := Row{Page: n.current.Page}
	if at := n.list.placeOf(n.current); at >= 0 {
		row, _ = n.list.rowAt(at)
	}
	items := []popover.Item{
		action("Its links, dice and checkboxes…", "L", n.listLinks),
		action("Add a picture…", "", func() { n.ChoosePicture(n.current) }),
	}
	items = append(items, popover.Leading("Import, or export all", "", func() { n.fileMenu(nil) }))
	n.Popovers.Menu(popover.Among(n.doc().Name, append(items, n.rowItems(row)...)), beside)
}

func (n *Screen) fileMenu(beside fyne.CanvasObject) {
	n.Popovers.Menu(popover.Among("Markdown files", n.FileItems(0)), beside)
}

func (n *Screen) listLinks() {
	if items := n.reader.items(); len(items) > 0 {
		n.Popovers.Menu(popover.Among("On this page", items), nil)
	} else {
		n.complain(errors.New("this page has no link, dice, checkbox or quotation"))
	}
}

func (n *Screen) rename(beside fyne.CanvasObject) {
	if offer, found := view.FindOffer(n.notebook().Offers(n.current.Page), view.RenamePage); found {
		n.Take(offer, beside)
	}
}
