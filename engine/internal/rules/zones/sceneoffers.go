package zones

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/view"
)

// distanceField asks how far apart two zones are.
func distanceField(now Distance) view.Field {
	return view.Field{ID: "distance", Label: "Distance", Value: string(now), Choices: words(Distances()[1:])}
}

// addOffer asks on a map with links which zone the new one is linked to.
func (b *Board) addOffer(v *game.Viewer) view.Offer {
	usual := houseOf(v.State).Usual
	fields := []view.Field{{ID: "name", Label: "Name", Example: "Gallery"}, distanceField(usual)}
	if b.isLinked() {
		fields = append(fields, view.Field{ID: "link", Label: "Linked to", Choices: append(b.names(), "no zone")})
	}
	return v.Ask("Add a zone…", "", fields, func(a *game.Args) game.Command {
		add := addZone{name: a.Text("name"), distance: readDistance(a, "distance")}
		if add.distance == usual { // which then gives way to links that are made later
			add.distance = ""
		}
		if b.isLinked() && a.Choice("link") < len(b.Zones) {
			add.linkedTo = b.Zones[a.Choice("link")].ID
		}
		return add
	})
}

// drawOffer asks for the name of a zone that the GM has drawn.
func (b *Board) drawOffer(v *game.Viewer, area view.Area, linkedTo zoneID) view.Offer {
	unnamed := b.numberedName()
	add := func(name string) game.Command {
		return addZone{name: cmp.Or(game.Tidy(name), unnamed), area: area, linkedTo: linkedTo}
	}
	offer := v.AskText("A new zone", view.Field{Label: "Name", Example: unnamed}, add)
	if linkedTo != 0 {
		offer.Hint = "linked to " + b.name(linkedTo)
	}
	return offer.Unless(cmp.Or(b.checkArea(area, 0), add("").Check(v.State)))
}

func (b *Board) others(z zone) []zone {
	return slices.DeleteFunc(slices.Clone(b.Zones), func(other zone) bool { return other.ID == z.ID })
}

func (b *Board) zoneMenu(v *game.Viewer, z zone) view.Offer {
	return view.Menu(z.Name, "", func() []view.Offer {
		rename := func(name string) game.Command { return renameZone{zone: z.ID, name: name} }
		name := view.Field{Label: "Name", Value: z.Name}
		offers := table.PlaceOffers(v, b.Places(v.State)[b.place(z.ID)])
		offers = append(offers, v.AskText("Rename…", name, rename), featureOffer(v, z))
		if z.Feature.Words != "" {
			offers = append(offers, v.Offer("Remove the feature", "", setFeature{zone: z.ID}))
		}
		forOthers := func(label string, offer func(other zone) view.Offer) view.Offer {
			return view.Menu(label, "", func() []view.Offer { return view.Each(b.others(z), offer) })
		}
		if len(b.Zones) > 1 {
			offers = append(offers,
				forOthers("Link to…", func(other zone) view.Offer { return b.linkOffer(v, z.ID, other.ID) }),
				forOthers("Distance to…", func(other zone) view.Offer { return b.routeMenu(v, z.ID, other.ID) }),
				forOthers("Move on the board…", func(other zone) view.Offer {
					shift := shiftZone{zone: z.ID, place: b.place(other.ID) + 1}
					return v.Offer("To where "+other.Name+" is", "", shift)
				}))
		}
		return append(offers,
			darkOffer(v, z),
			b.areaOffer(v, z),
			v.Offer("Tidy its tokens", "", tidy{z.ID}),
			v.Offer("Remove the zone", "", removeZone{z.ID}))
	})
}

// areaOffer does by keys what dragging a zone or its corner does.
func (b *Board) areaOffer(v *game.Viewer, z zone) view.Offer {
	now := b.areas()[b.place(z.ID)]
	fields := []view.Field{
		{ID: "x", Label: "From the left", Value: strconv.Itoa(now.X)},
		{ID: "y", Label: "From the top", Value: strconv.Itoa(now.Y)},
		{ID: "width", Label: "Width", Value: strconv.Itoa(now.W)},
		{ID: "height", Label: "Height", Value: strconv.Itoa(now.H)},
	}
	return v.Ask("Place and size…", "", fields, func(a *game.Args) game.Command {
		return reshape{zone: z.ID, area: view.Area{X: a.Int("x"), Y: a.Int("y"), W: a.Int("width"), H: a.Int("height")}}
	})
}

// linkOffer links two zones, or leads to the menu of the link that they have.
func (b *Board) linkOffer(v *game.Viewer, from, to zoneID) view.Offer {
	if now, linked := findRoute(b.Links, from, to); linked {
		menu := b.linkMenu(v, now).Ticked(true)
		menu.Label = b.name(to) + "…"
		return menu
	}
	offer := v.Offer(b.name(to), "", link{route: route{From: from, To: to}, byHand: true})
	return offer.Hinted(b.direct(v.State, from, to).label(v.State))
}

func (b *Board) linkMenu(v *game.Viewer, now route) view.Offer {
	relink := func(to route) game.Command { return link{route: to, whole: true, byHand: true} }
	menu := view.Menu(b.name(now.From)+" to "+b.name(now.To), "", func() []view.Offer {
		offers := distanceOffers(v, now, relink)
		name := v.AskText("Name it…", view.Field{Label: "Name", Value: now.Label, Example: "ladder"},
			func(name string) game.Command {
				named := now
				named.Label = name
				return relink(named)
			})
		remove := v.Offer("Unlink", "", unlink{from: now.From, to: now.To})
		return append(offers, pricedOffer(v, now, relink), name, remove)
	})
	return menu.Hinted(now.label(v.State))
}

// distanceOffers offers each distance for a route, at that distance's own cost.
func distanceOffers(v *game.Viewer, now route, change func(route) game.Command) []view.Offer {
	return view.Each(Distances()[1:], func(d Distance) view.Offer {
		to := route{From: now.From, To: now.To, Distance: d, Label: now.Label}
		return v.Offer(view.Capital(to.label(v.State)), "", change(to)).Ticked(d == now.Distance && now.Cost == nil)
	})
}

func pricedOffer(v *game.Viewer, now route, change func(route) game.Command) view.Offer {
	cost := view.Field{ID: "cost", Label: "Cost in AP", Value: "d6+2"}
	if now.Cost != nil {
		cost.Value = now.Cost.String()
	}
	fields := []view.Field{distanceField(now.Distance), cost}
	return v.Ask("With a cost of its own…", "", fields, func(a *game.Args) game.Command {
		to := now
		to.Distance, to.Cost = readDistance(a, "distance"), readCost(a, "cost")
		return change(to)
	}).Ticked(now.Cost != nil)
}

// routeMenu sets the distance between two zones. On a map with links that is for range alone.
func (b *Board) routeMenu(v *game.Viewer, from, to zoneID) view.Offer {
	now := b.direct(v.State, from, to)
	if b.isLinked() {
		now.Distance, now.Cost = b.distance(v.State, from, to), nil
	}
	return b.routeMenuAt(v, now)
}

func (b *Board) routeMenuAt(v *game.Viewer, now route) view.Offer {
	set := func(to route) game.Command { return setDistance{to} }
	menu := view.Menu("Distance to "+b.name(now.To)+"…", "", func() []view.Offer {
		offers := distanceOffers(v, now, set)
		if !b.isLinked() {
			return append(offers, pricedOffer(v, now, set))
		}
		for i, d := range Distances()[1:] {
			offers[i].Label = view.Capital(d)
		}
		return append(offers, v.Offer("As the links have it", "", unsetDistance{from: now.From, to: now.To}))
	})
	return menu.Hinted(b.rangeLabel(v.State, now))
}

// rangeLabel has a cost only where one can go straight from zone to zone.
func (b *Board) rangeLabel(s *game.State, r route) string {
	if b.isLinked() {
		return string(r.Distance)
	}
	return r.label(s)
}

func (b *Board) layoutOffers(v *game.Viewer) []view.Offer {
	return view.Each(readyLayouts, func(ready *readyLayout) view.Offer {
		hint := fmt.Sprintf("%d zones, linked as a %s", max(ready.least, len(b.Zones)), ready.name)
		return v.Offer(view.Capital(ready.name), "", layOut{ready: ready}).Hinted(hint)
	})
}

func pictureOffer(v *game.Viewer) view.Offer {
	field := view.Field{Label: "Picture", Picture: true}
	return v.AskText("Picture…", field, func(name string) game.Command { return setBackdrop{picture: name} })
}

// mapMenu has what can be done with the map as a whole.
func (b *Board) mapMenu(v *game.Viewer) view.Offer {
	return view.Menu("The map…", "", func() []view.Offer {
		offers := append(b.layoutOffers(v), v.Offer("Lay it out afresh", "", layOut{}).Hinted("keeps the links"))
		offers = append(offers, pictureOffer(v).Hinted("or drop one on the map"))
		if b.Backdrop.Picture != "" {
			seen := !b.Backdrop.Secret
			offers = append(offers,
				v.Offer("Players see the picture", "", hideBackdrop{secret: seen}).Ticked(seen),
				v.Offer("Remove the picture", "", setBackdrop{}))
		}
		offers = append(offers, reuseMenu(v))
		if v.Fight.Phase != view.Setup { // until then Prep keeps the whole set-up
			name := view.Field{Label: "Name", Value: v.Fight.Name, Example: "The old mill"}
			keep := func(name string) game.Command { return prep.PlanOn(v.State, name, b.blank()) }
			offers = append(offers, v.AskText("Keep it as an encounter…", name, keep))
		}
		return offers
	})
}

func reuseMenu(v *game.Viewer) view.Offer {
	kept := keptMaps(v.State)
	menu := view.Menu("Use an encounter's map…", "", func() []view.Offer {
		return view.Each(kept, func(use useMap) view.Offer {
			return v.Offer(use.from, "", use).Hinted(english.Plural(len(use.board.Zones), "zone", ""))
		})
	})
	if len(kept) == 0 {
		return menu.Unless(errors.New("none has one yet: draw one in Prep"))
	}
	return menu
}
