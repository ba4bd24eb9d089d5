package evening

import (
	"errors"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pages"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/view"
)

const maxScenes = 200

var errTooManyScenes = fmt.Errorf("an evening has at most %d scenes: take one off first", maxScenes)

// Scenes lists tonight's scenes in their order, without those whose page or encounter has been deleted.
func Scenes(s *game.State) []game.Scene {
	return slices.DeleteFunc(slices.Clone(s.Tonight.Scenes), func(scene game.Scene) bool {
		return SceneName(s, scene) == ""
	})
}

// SceneName is the name of a scene's page or encounter, or is empty if there is no such thing.
func SceneName(s *game.State, scene game.Scene) string {
	if page := s.Page(scene.Page); page != nil {
		return page.Name
	}
	if placeOfEncounter(s, scene) >= 0 {
		return scene.Encounter
	}
	return ""
}

func placeOfEncounter(s *game.State, scene game.Scene) int {
	return slices.IndexFunc(s.Encounters, func(e *game.Encounter) bool { return e.Fight.Name == scene.Encounter })
}

// NextScene returns the first scene that has not been played.
func NextScene(s *game.State) (next game.Scene, found bool) {
	for _, scene := range Scenes(s) {
		if !scene.Played {
			return scene, true
		}
	}
	return game.Scene{}, false
}

func findScene(s *game.State, scene game.Scene) error {
	if !slices.ContainsFunc(Scenes(s), scene.Is) {
		return errors.New("that is not among tonight's scenes: add it first")
	}
	return nil
}

// Plan puts a scene at a place among tonight's, counted from 1. One that is there already is moved.
type Plan struct {
	Scene game.Scene
	Place int // 0 for the last
}

// Name implements game.Command.
func (Plan) Name() string { return "Plan a scene" }

func (p Plan) others(s *game.State) []game.Scene { return slices.DeleteFunc(Scenes(s), p.Scene.Is) }

// Check implements game.Command.
func (p Plan) Check(s *game.State) error {
	others := len(p.others(s))
	switch {
	case SceneName(s, p.Scene) == "":
		return errors.New("there is no such page or encounter: make it first")
	case others >= maxScenes:
		return errTooManyScenes
	case p.Place == 0:
		return nil
	}
	return game.Between("the place", p.Place, 1, others+1)
}

// Apply implements game.Command.
func (p Plan) Apply(t *game.Transaction) {
	scene, others := game.Scene{Page: p.Scene.Page, Encounter: p.Scene.Encounter}, p.others(t.State)
	if at := slices.IndexFunc(t.Tonight.Scenes, scene.Is); at >= 0 {
		scene = t.Tonight.Scenes[at]
	}
	if p.Place == 0 {
		p.Place = len(others) + 1
	}
	t.Tonight.Scenes = slices.Insert(others, p.Place-1, scene)
	t.Note("%s is scene %d tonight.", SceneName(t.State, scene), p.Place).InPrep()
}

// newScene makes an empty page, and plans it last.
type newScene struct{ name string }

func (newScene) Name() string { return "New scene" }

func (n newScene) Check(s *game.State) error {
	if len(Scenes(s)) >= maxScenes {
		return errTooManyScenes
	}
	return pages.Add{Title: n.name}.Check(s)
}

func (n newScene) Apply(t *game.Transaction) {
	page := t.AddPage(game.Page{Name: game.Tidy(n.name)})
	Plan{Scene: game.Scene{Page: page.ID}}.Apply(t)
}

// unplan takes a scene off tonight's list, and leaves its page or encounter.
type unplan struct{ scene game.Scene }

func (unplan) Name() string { return "Take a scene off" }

func (u unplan) Check(s *game.State) error { return findScene(s, u.scene) }

func (u unplan) Apply(t *game.Transaction) {
	t.Tonight.Scenes = slices.DeleteFunc(Scenes(t.State), u.scene.Is)
	t.Note("%s is off tonight's list.", SceneName(t.State, u.scene)).InPrep()
}

// markPlayed says whether a scene has been played.
type markPlayed struct {
	scene  game.Scene
	played bool
}

func (markPlayed) Name() string { return "Mark a scene" }

func (m markPlayed) Check(s *game.State) error { return findScene(s, m.scene) }

func (m markPlayed) Apply(t *game.Transaction) {
	t.EditScenes(func(scene *game.Scene) {
		if scene.Is(m.scene) {
			scene.Played = m.played
		}
	})
	if name := SceneName(t.State, m.scene); m.played {
		t.Note("%s has been played.", name)
	} else {
		t.Note("%s is still to be played.", name)
	}
}

// SceneOffers lists what can be done with a page or an encounter as one of tonight's scenes.
func SceneOffers(v *game.Viewer, scene game.Scene) []view.Offer {
	scenes := Scenes(v.State)
	at := slices.IndexFunc(scenes, scene.Is)
	if at < 0 {
		return []view.Offer{v.Offer("Add to Tonight", "", Plan{Scene: scene})}
	}
	played := scenes[at].Played
	offers := []view.Offer{
		v.Offer("Played", "", markPlayed{scene: scene, played: !played}).Ticked(played).WithID(view.MarkPlayed),
	}
	if at > 0 {
		offers = append(offers, v.Offer("Play it earlier", "", Plan{Scene: scene, Place: at}))
	}
	if at+1 < len(scenes) {
		offers = append(offers, v.Offer("Play it later", "", Plan{Scene: scene, Place: at + 2}))
	}
	return append(offers, v.Offer("Take off Tonight", "", unplan{scene: scene}))
}

// plannable lists every page and encounter.
func plannable(s *game.State) []game.Scene {
	var all []game.Scene
	for _, page := range s.Pages {
		all = append(all, game.Scene{Page: page.ID})
	}
	for _, e := range s.Encounters {
		all = append(all, game.Scene{Encounter: e.Fight.Name})
	}
	return all
}

// AddSceneOffer is a menu of what could be added to tonight's scenes, and of a new page.
func AddSceneOffer(v *game.Viewer) view.Offer {
	field := view.Field{Label: "Name", Example: "The ferryman's price"}
	create := func(name string) game.Command { return newScene{name: name} }
	fresh := v.AskText("A new scene…", field, create).WithID(view.StartPage)
	menu := view.Menu("Add a scene…", "", func() []view.Offer {
		offers := []view.Offer{fresh}
		for _, scene := range plannable(v.State) {
			if slices.ContainsFunc(v.Tonight.Scenes, scene.Is) || scene.Page != 0 && v.IsRecap(scene.Page) {
				continue
			}
			offer := v.Offer(SceneName(v.State, scene), "", Plan{Scene: scene})
			if scene.Encounter != "" {
				offer.Hint = "an encounter"
			}
			offers = append(offers, offer)
		}
		return offers
	})
	menu.ID, menu.Form = fresh.ID, fresh.Form // for a typed name that no page has
	return menu
}

// TonightOffer is a menu of tonight's scenes, each with what can be done with it.
func TonightOffer(v *game.Viewer) view.Offer {
	return view.Menu("Tonight's scenes…", "", func() []view.Offer {
		menus := view.Each(Scenes(v.State), func(scene game.Scene) view.Offer {
			menu := view.Menu(SceneName(v.State, scene), "", func() []view.Offer { return SceneOffers(v, scene) })
			return menu.Ticked(scene.Played)
		})
		return append(menus, AddSceneOffer(v))
	})
}

// InTonightsOrder puts offers to start encounters first if they are still to be played tonight, the next one first.
func InTonightsOrder(s *game.State, offers []view.Offer) []view.Offer {
	var first []view.Offer
	for _, scene := range Scenes(s) {
		run := prep.Run{Encounter: placeOfEncounter(s, scene)}
		at := slices.IndexFunc(offers, func(offer view.Offer) bool { return offer.Command == run })
		if at >= 0 && !scene.Played {
			first = append(first, offers[at].Hinted("planned for tonight"))
			offers = slices.Delete(offers, at, at+1)
		}
	}
	return append(first, offers...)
}

// readScene reads the name of a page or an encounter among some. Of a page and an encounter with one name, it is the
// page.
func readScene(a *game.Args, noun string, scenes []game.Scene) game.Scene {
	names := view.Each(scenes, func(scene game.Scene) string { return SceneName(a.State, scene) })
	if at := a.Pick("SCENE", noun, names); at < len(scenes) {
		return scenes[at]
	}
	return game.Scene{}
}
