package welcome

import (
	"path/filepath"
	"slices"
	"strings"

	"gmscreen/engine"
	"gmscreen/gui/internal/look"
	"gmscreen/gui/internal/sketch"
)

const (
	cornerRadius = 10
	widest       = 1440
	leastPicture = 56
	tagline      = "Your fights, maps and notes in one window."
	promise      = " It keeps count, so that you can watch the table."
	goldLabel    = "Try a sample fight"
	goldCaption  = "A palace coup with every aid on, and hints as you go"
)

// sizes are the measures of the page.
type sizes struct {
	side, gap, padding        float32
	heading, caption, button  float32 // heights
	logo                      float32
	title, name, about, small look.Font
}

func sizesFor(width, height float32) sizes {
	serif := func(size float32) look.Font { return look.Font{Size: size, Bold: true, Serif: true, Color: look.Text} }
	if width < 1100 || height < 620 {
		return sizes{
			side: 4, gap: 8, padding: 8, heading: 62, caption: 26, button: 28, logo: 48,
			title: serif(24), name: serif(14), about: look.Small, small: look.Small,
		}
	}
	return sizes{
		side: 36, gap: 16, padding: 14, heading: 116, caption: 40, button: 36, logo: 76,
		title: serif(38), name: serif(18), about: look.Body.In(look.Muted), small: look.Reading.In(look.Muted),
	}
}

// paintPage gives the pictures what height the rest leaves, up to that of the art, and centres the whole.
func (sc *Screen) paintPage(s *sketch.Sketch, _ int, b sketch.Box) float32 {
	z := sizesFor(b.W, sc.height)
	b = b.Inset(max(z.side, (b.W-widest)/2), 0)
	cardWidth := b.Columns(len(sc.systems), z.gap)[0].W
	z.name = sc.nameFont(z.name, cardWidth-2*z.padding)
	names, abouts := sc.textHeights(z, cardWidth-2*z.padding)
	underPicture := 2.8*z.padding + names + abouts + 2*z.button + 6
	rest := z.heading + 2*z.caption + underPicture + z.openHeight() + z.gap
	pictureHeight := max(leastPicture, min(sc.height-rest, cardWidth*0.8))
	spare := max(0, sc.height-rest-pictureHeight)
	if s == nil {
		return rest + pictureHeight + spare
	}

	sc.buttons = [rowCount][]*sketch.Spot{}
	b.CutTop(spare * 0.35)
	sc.paintHeading(s, z, b.CutTop(z.heading))
	caption(s, b.CutTop(z.caption), "Or choose your game")
	for i, card := range b.CutTop(pictureHeight+underPicture).Columns(len(sc.systems), z.gap) {
		s.Rect(card, cornerRadius, look.Panel, look.None)
		sc.placePicture(s, card.CutTop(pictureHeight), sc.systems[i])
		sc.paintCard(s, z, card.Inset(z.padding, z.padding), sc.systems[i], names)
	}
	b.CutTop(min(spare*0.2, z.gap))
	heading := b.CutTop(z.caption)
	caption(s, heading, "Your campaigns")
	sc.paintCampaigns(s, z, b.CutTop(z.openHeight()))
	sc.placeFolder(s, heading)
	return rest + pictureHeight + spare
}

func (z sizes) openHeight() float32 { return z.button * 1.25 }

// nameFont is a little smaller if that keeps every system's name on one line.
func (sc *Screen) nameFont(usual look.Font, width float32) look.Font {
	for font := usual; font.Size >= 0.8*usual.Size; font.Size-- {
		if !slices.ContainsFunc(sc.systems, func(s system) bool { return font.Width(s.Name) > width }) {
			return font
		}
	}
	return usual
}

// textHeights returns what the longest name and the longest line take, so that those of all cards are level.
func (sc *Screen) textHeights(z sizes, width float32) (names, abouts float32) {
	height := func(text string, font look.Font) float32 {
		return float32(len(sketch.Wrap(text, font, width))) * font.Line()
	}
	for _, system := range sc.systems {
		names = max(names, height(system.Name, z.name)+4)
		abouts = max(abouts, height(system.about, z.about))
	}
	return names, abouts
}

func caption(s *sketch.Sketch, b sketch.Box, text string) {
	b.CutBottom(b.H / 6)
	s.Text(b.CutBottom(18), strings.ToUpper(text), look.Caption)
}

func (sc *Screen) paintHeading(s *sketch.Sketch, z sizes, b sketch.Box) {
	b = b.CutBottom(z.logo + z.gap/2)
	b.CutBottom(z.gap / 2)
	gold := b.CutRight(z.small.Width(goldCaption) + 2*z.padding)
	s.Centred(gold.CutBottom(z.small.Line()), goldCaption, z.small)
	gold.CutBottom(z.gap / 3)
	face := sketch.Button{Label: goldLabel, Primary: true}
	if sc.marked == (place{}) {
		face.Key = "Enter"
	}
	sc.place(s, gold, goldRow, face.New(sc, func() { sc.Try(engine.System{}) }))

	b.CutRight(z.gap)
	s.Place(sc.heading, b)
	s.Icon(b.CutLeft(z.logo), "app", look.Gold)
	b.CutLeft(z.gap)
	s.Text(b.CutTop(b.H*0.64), "GM Screen", z.title)
	b.CutLeft(s.Text(b, tagline, z.small))
	if z.small.Width(promise) <= b.W {
		s.Text(b, promise, z.small)
	}
}

func (sc *Screen) placePicture(s *sketch.Sketch, b sketch.Box, system system) {
	system.picture.paint(s, b)
	spot := sketch.NewSpot(sc, system.Name, func(*sketch.Sketch, sketch.Box) {}, func() { sc.Try(system.System) })
	s.Place(spot, b)
}

func (sc *Screen) paintCard(s *sketch.Sketch, z sizes, b sketch.Box, system system, nameHeight float32) {
	name := b.CutTop(nameHeight)
	s.Paragraph(&name, system.Name, z.name)
	var start *sketch.Spot
	start = sketch.Button{Label: "New campaign"}.New(sc, func() { sc.Start(system.System, start) })
	start.Label += ": " + system.Name
	sc.place(s, b.CutBottom(z.button), startRow, start)
	b.CutBottom(6)
	try := sketch.Button{Label: "Try the sample"}.New(sc, func() { sc.Try(system.System) })
	try.Label += ": " + system.Name
	sc.place(s, b.CutBottom(z.button), tryRow, try)
	s.Paragraph(&b, system.about, z.about)
}

// paintCampaigns has a place under each card: for the way back, for as many recent campaigns as fit, and for Open.
func (sc *Screen) paintCampaigns(s *sketch.Sketch, z sizes, b sketch.Box) {
	places := b.Columns(len(sc.systems), z.gap)
	add := func(button *sketch.Spot) {
		sc.place(s, places[0], openRow, button)
		places = places[1:]
	}
	add(sketch.Button{Label: "Open…", Key: "Ctrl+O"}.New(sc, sc.Browse))
	if sc.shown.Behind != "" {
		add(sketch.Button{Label: "Back to " + sc.shown.Behind, Key: "Esc"}.New(sc, sc.Back))
	}
	for _, path := range sc.shown.Recent[:min(len(sc.shown.Recent), len(places))] {
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		recent := sketch.Button{Label: name}.New(sc, func() { sc.Open(path) })
		recent.Tip = path
		add(recent)
	}
	if sc.shown.Behind == "" && len(sc.shown.Recent) == 0 {
		b.CutLeft(places[0].X - b.X)
		s.Text(b, "Campaigns save themselves as you play, and will be listed here.", z.small)
	}
}

// placeFolder says at the right of a caption where campaigns are kept, and offers another place.
func (sc *Screen) placeFolder(s *sketch.Sketch, b sketch.Box) {
	b.CutBottom(b.H / 6)
	b = b.CutBottom(18)
	b.CutLeft(b.W / 3)
	const label = "Change…"
	change := sketch.NewSpot(sc, label, func(s *sketch.Sketch, b sketch.Box) {
		s.Centred(b, label, look.Small.In(look.Blue))
	}, sc.ChangeFolder)
	sc.place(s, b.CutRight(look.Small.Width(label)+12), openRow, change)
	s.Right(b, "Kept in "+sc.Folder(), look.Small)
}

// place puts a button next in its row, in a frame if it has the mark.
func (sc *Screen) place(s *sketch.Sketch, b sketch.Box, row int, button *sketch.Spot) {
	if sc.keyed && sc.marked == (place{row: row, column: len(sc.buttons[row])}) {
		s.Frame(b.Inset(-3, -3), cornerRadius, look.None, look.Gold, 2)
	}
	sc.buttons[row] = append(sc.buttons[row], button)
	s.Place(button, b)
}
