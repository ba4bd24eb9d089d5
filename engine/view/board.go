package view

import (
	"fmt"
	"image"
	"strings"
)

// Board is the map as it is shown. Its parts refer to one another by their places in its lists.
type Board struct {
	Zones    []Zone
	Tokens   []Token
	Links    []Link // how far apart each pair of zones is
	Paths    []Path // the links that the GM has made. If there are any, movers keep to them
	Arrows   []Arrow
	Backdrop *Backdrop
	Add      *Offer    // nil for players, who get no offer at all
	Tools    *MapTools // likewise
}

// MapTools is what the GM can do to the map as a whole.
type MapTools struct {
	Menu    Offer   // all of it
	Layouts []Offer // the ready ones
	Picture Offer   // a form whose one field is a Picture
	// Draw offers a new zone, with a link to another unless that is -1.
	Draw func(area Area, linkedTo int) Offer
	// Together offers what can be done with several who have tokens. The first is the one whose way is shown.
	Together func(who []ID) TokenGroup
}

// TokenGroup is several tokens that are handled as one.
type TokenGroup struct {
	Menu Offer
	// ToSpots is a Token's ToSpot for them all. Those who are given no footing find their own.
	ToSpots func(zone int, at map[ID]Footing) (offer Offer, way []int)
	OnToken func(token int) Offer
}

// Backdrop is the picture behind the zones.
type Backdrop struct {
	Picture string // its name among the Pictures
	Area    Area
	From    Pictures
}

// Pictures are those that are kept beside a campaign. Any goroutine may use them.
type Pictures interface {
	Picture(name string) image.Image // nil if it is missing
}

// Image returns the picture, or nil if there is none or it is missing.
func (b *Backdrop) Image() image.Image {
	if b == nil || b.From == nil {
		return nil
	}
	return b.From.Picture(b.Picture)
}

// Zone is one place on the board.
type Zone struct {
	Name         string
	Feature      string // FeatureWords and then Modifier
	FeatureWords string
	Modifier     string // what the feature is worth, with a space before it; empty if nothing
	Dark         bool   // players cannot see into it
	Area         Area
	Menu         Offer
	ShiftTo      func(zone int) Offer // drawing it where that zone is
	SwapWith     func(zone int) Offer
	Reshape      func(area Area) Offer
	LinkTo       func(zone int) Offer
}

// Token is one combatant on the board.
type Token struct {
	Face
	Active, Out bool
	Zone        int
	Footing     Footing
	Heading     int    // the zone that they are on the way to, or -1
	Goal        int    // the zone at the end of a way of several links, or -1
	ToGo        string // "3 AP to go"
	Menu        Offer
	ToZone      func(zone int) Offer // its hint is the cost
	// ToSpot is ToZone for one spot, which may be in their own zone. The way is its zones from first to last.
	ToSpot  func(zone int, at Footing) (offer Offer, way []int)
	OnToken func(token int) Offer
}

// Path is a link between two zones, along which one can move.
type Path struct {
	From, To int
	Short    string // its name, or else its distance
	Label    string // with its distance and its cost
	Menu     Offer
}

// Link is the distance between two zones.
type Link struct {
	From, To int
	Distance string
	Label    string // the distance with its cost
	Menu     Offer
}

// Arrow is an engagement. A mutual one is listed once.
type Arrow struct {
	From, To        int
	Mutual, Grapple bool
}

// Extent is the part of the map that has zones on it.
func (b Board) Extent() Area { return Around(Each(b.Zones, func(z Zone) Area { return z.Area })...) }

// Scale says by how much to multiply the map's units so that its zones fill some room. A picture keeps its shape.
// Without one the zones may be stretched a little, and a lone zone as far as it takes.
func (b Board) Scale(width, height float64) (across, down float64) {
	const mostStretch = 1.5
	extent := b.Extent()
	across, down = width/float64(max(1, extent.W)), height/float64(max(1, extent.H))
	least := min(across, down)
	switch {
	case b.Backdrop != nil:
		return least, least
	case len(b.Zones) == 1:
		return across, down
	}
	return min(across, least*mostStretch), min(down, least*mostStretch)
}

// Lines implements Panel.
func (b Board) Lines() []string {
	lines := []string{"Zones"}
	for i, z := range b.Zones {
		var here []string
		for _, token := range b.Tokens {
			if token.Zone == i && token.Heading >= 0 {
				to := b.Zones[token.Heading].Name
				here = append(here, fmt.Sprintf("%s (on the way to %s, %s)", token.Name, to, token.ToGo))
			} else if token.Zone == i {
				here = append(here, token.Name)
			}
		}
		if len(here) == 0 {
			here = []string{"nobody"}
		}
		lines = append(lines, fmt.Sprintf("  %s: %s", z.Name, strings.Join(here, ", ")))
	}
	for _, z := range b.Zones {
		if z.Feature != "" {
			lines = append(lines, fmt.Sprintf("  Feature of %s: %s", z.Name, z.Feature))
		}
	}
	for _, path := range b.Paths {
		from, to := b.Zones[path.From].Name, b.Zones[path.To].Name
		lines = append(lines, fmt.Sprintf("  %s is linked to %s: %s", from, to, path.Label))
	}
	for _, link := range b.Links {
		lines = append(lines, fmt.Sprintf("  %s to %s: %s", b.Zones[link.From].Name, b.Zones[link.To].Name, link.Label))
	}
	for _, engagement := range b.Engagements() {
		lines = append(lines, "  "+engagement)
	}
	return lines
}

// Engagements says in a line for each arrow who engages or grapples whom.
func (b Board) Engagements() []string {
	var lines []string
	for _, arrow := range b.Arrows {
		format := "%s %ss %s"
		if arrow.Mutual {
			format = "%[1]s and %[3]s %[2]s each other"
		}
		verb := "engage"
		if arrow.Grapple {
			verb = "grapple"
		}
		lines = append(lines, fmt.Sprintf(format, b.Tokens[arrow.From].Name, verb, b.Tokens[arrow.To].Name))
	}
	return lines
}
