package tactical

import (
	"cmp"
	"fmt"
	"slices"

	"gmscreen/engine/internal/rules/ap"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

// alert is the GM's word on who knows of the fight. Those who learn of it react with 0 AP until they have a turn.
type alert struct {
	who   []view.ID
	aware bool
}

func (a alert) word() string {
	if a.aware {
		return "aware"
	}
	return "unaware"
}

func (a alert) Name() string { return "Make " + a.word() }

func (a alert) Check(s *game.State) error { return cmp.Or(s.Unfinished(), s.InFight(a.who...)) }

func (a alert) Apply(t *game.Transaction) {
	log := t.Log
	if t.Fight.Phase == view.Setup {
		log = t.Note
	}
	for _, c := range view.Each(a.who, t.Who) {
		f := edit(t, c.ID)
		if a.aware {
			f.wake()
		} else {
			f.Unaware, f.Stirred = true, false
			f.Initiative, f.Task, f.Aim = nil, nil, aim{}
			ap.Drain(t, c.ID)
		}
		t.LogAlike(c, func(who game.Subject) *game.Line {
			return log("%s %s %s.", who, who.Verb("is", "are"), a.word())
		})
	}
}

func (f *fighter) wake() { f.Unaware, f.Stirred = false, false }

func unawareOnes(s *game.State) []*game.Combatant {
	return game.Those(s.Standing(), func(c *game.Combatant) bool { return fighterOf(s, c.ID).Unaware })
}

// unawareOffer is a switch, which is ticked while all of some combatants are unaware.
func unawareOffer(v *game.Viewer, all ...*game.Combatant) view.Offer {
	anyAware := slices.ContainsFunc(all, func(c *game.Combatant) bool { return !fighterOf(v.State, c.ID).Unaware })
	return v.Offer("Unaware", "", alert{who: game.IDs(all), aware: !anyAware}).Ticked(!anyAware)
}

// wakeOffers keeps in sight those who have no turns until the GM says that they have noticed the fight.
func wakeOffers(v *game.Viewer) []view.Offer {
	asleep := unawareOnes(v.State)
	if len(asleep) == 0 {
		return nil
	}
	return []view.Offer{view.Menu(fmt.Sprintf("%d unaware…", len(asleep)), "U", func() []view.Offer {
		offers := []view.Offer{v.Offer("They all become aware", "", alert{who: game.IDs(asleep), aware: true})}
		for _, c := range asleep {
			offers = append(offers, v.Offer(c.Title()+" becomes aware", "", alert{who: []view.ID{c.ID}, aware: true}))
		}
		return offers
	})}
}

// promptWaking asks about those who were hurt while unaware. Only an attack wakes its victim by itself.
func promptWaking(v *game.Viewer, tray *view.Tray) {
	stirred := game.Those(unawareOnes(v.State), func(c *game.Combatant) bool {
		return fighterOf(v.State, c.ID).Stirred
	})
	if len(stirred) == 0 {
		return
	}
	label := "Make " + stirred[0].Title() + " aware"
	if len(stirred) > 1 {
		label = fmt.Sprintf("Make the %d who were hurt aware", len(stirred))
	}
	tray.Lines = append(tray.Lines, "Hurt, and still unaware: "+v.Names(stirred)+".")
	tray.Offers = append(tray.Offers, v.Offer(label, "E", alert{who: game.IDs(stirred), aware: true}))
}
