package gm

import (
	"reflect"
	"slices"
	"time"

	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/statblock"
	"gmscreen/engine/view"
)

// Encounter is a fight that is prepared and has not started. Its commands and offers change it, and leave the table
// alone.
type Encounter struct {
	Name, Notes string
	System      registry.System
	Aids        []string
	Combatants  int // with those who are held back
	Played      Played

	at       int
	campaign *game.Viewer
}

// Encounters lists the prepared encounters.
func (g *GM) Encounters() []*Encounter {
	all := make([]*Encounter, len(g.v.Encounters))
	for at, e := range g.v.Encounters {
		all[at] = &Encounter{
			Name:       e.Fight.Name,
			Notes:      e.Notes,
			System:     registry.Named(e.System()),
			Aids:       view.Each(e.Fight.Aids, func(aid game.Aid) string { return aid.Kind().Name }),
			Combatants: len(e.Fight.Combatants) + len(e.Fight.Reserves),
			Played:     lastPlayed(g.v.State, e.Fight.Name),
			at:         at,
			campaign:   g.v,
		}
	}
	return all
}

// Played says when an encounter was last played. Its zero value is never.
type Played struct {
	OnTable bool // it has been started, and is not over
	Tonight bool
	Before  bool      // on an earlier evening
	On      time.Time // of that evening, if it is known
}

func lastPlayed(s *game.State, name string) Played {
	if s.Fight.Encounter == name {
		if s.Fight.Phase != view.Over {
			return Played{OnTable: true}
		}
		return playedOn(s, s.Fight.Evening)
	}
	for _, record := range slices.Backward(s.Past) {
		if record.Name == name && record.Rounds > 0 {
			return playedOn(s, record.Evening)
		}
	}
	return Played{}
}

func playedOn(s *game.State, evening int) Played {
	if evening == s.EveningNumber() {
		return Played{Tonight: true}
	}
	played := Played{Before: true}
	if evening > 0 && evening <= len(s.Evenings) {
		played.On, _ = time.Parse(time.DateOnly, s.Evenings[evening-1].Date) // it was checked as the file was opened
	}
	return played
}

// ChangedSince reports whether the encounter is another than it was in an earlier listing.
func (e *Encounter) ChangedSince(earlier *Encounter) bool {
	now, was := e.campaign.Encounters[e.at], earlier.campaign.Encounters[earlier.at]
	return now != was && !reflect.DeepEqual(now, was)
}

// Arrangements says in a few words each what is special about it, such as an ambush.
func (e *Encounter) Arrangements() []string { return table.Arrangements(e.rehearsal().v.State) }

// PlanOffer offers a form for a new encounter: its name, and its system, which starts as the one given.
func (g *GM) PlanOffer(system registry.System) view.Offer {
	rules, err := registry.Shipped().Rules(system)
	if err != nil {
		return prep.PlanOffer(g.v, g.v.System()).Unless(err)
	}
	return prep.PlanOffer(g.v, rules)
}

// KeepTableOffer offers to make an encounter of the fight that is being set up.
func (g *GM) KeepTableOffer() view.Offer { return prep.KeepTableOffer(g.v) }

// FightOf returns a copy of an encounter's fight, in which the cast are as they now are.
func FightOf(e *Encounter) *game.Fight { return prep.UpToDate(e.campaign.State, e.at).Fight }

// EncounterAlone returns a campaign with nothing but an encounter, to share.
func EncounterAlone(e *Encounter) *game.State { return prep.EncounterAlone(e.campaign.State, e.at) }

// rehearsal is the campaign as it would be with the encounter on the table.
func (e *Encounter) rehearsal() *GM {
	return Of(prep.Rehearsal(e.campaign.State, prep.UpToDate(e.campaign.State, e.at)))
}

// Offers lists what can be done with the encounter as a whole, starting it first.
func (e *Encounter) Offers() []view.Offer { return prep.EncounterOffers(e.campaign, e.at) }

// Describe names the encounter, and sets its notes.
func (e *Encounter) Describe(name, notes string) view.Command {
	return prep.Describe{Encounter: e.at, Title: name, Notes: notes}
}

// Add puts copies of a stat block in the encounter, or else the member of the cast who has its name.
func (e *Encounter) Add(block *statblock.Block, count int) view.Command {
	return e.Prepare(e.rehearsal().Add(block, count))
}

// AddOffers offers to add whoever fits a search.
func (e *Encounter) AddOffers(search string) []view.Offer {
	return view.Each(e.rehearsal().AddOffers(search, Adding{Count: 1}), e.PrepareOffer)
}

// SetUpOffers lists what the system and the aids can arrange before the fight.
func (e *Encounter) SetUpOffers() []view.Offer {
	offers := prep.Prepared(e.campaign.State, e.at, table.SetUpOffers(e.rehearsal().v))
	return slices.DeleteFunc(offers, prep.LeadsNowhere)
}

// Part is one combatant of an encounter.
type Part struct {
	view.Card
	Block    *statblock.Block
	HeldBack bool
	Menu     view.Offer
}

// Stage lays the encounter out like a table. What its panels and chips offer must go through Prepare or PrepareOffer.
func (e *Encounter) Stage() (parts []Part, panels []view.Panel) { return e.stage(e.rehearsal().v) }

func (e *Encounter) stage(v *game.Viewer) (parts []Part, panels []view.Panel) {
	shown := table.View(v)
	for i, c := range v.Fight.Everyone() {
		part := Part{
			Card:     view.Card{Face: v.Face(c)},
			Block:    statblock.Of(&c.Character),
			HeldBack: i >= len(v.Fight.Combatants),
		}
		if part.HeldBack {
			part.Badges = prep.Brings(v.State, c)
		} else {
			part.Card = shown.Cards[i]
		}
		if member := prep.Member(e.campaign.State, c.ID); member != nil && member.Dead {
			part.Badges = append(part.Badges, view.Badge{Text: "Dead, so will be left out"})
		}
		isGuest := c.Side == view.Party && prep.Member(e.campaign.State, c.ID) == nil
		if isGuest && c.Recurring {
			part.Badges = slices.Insert(part.Badges, 0, view.Badge{Text: "Will join the party for good"})
		}
		part.Menu = view.Menu(c.Title(), "", func() []view.Offer {
			if part.HeldBack {
				return prep.Prepared(e.campaign.State, e.at, []view.Offer{prep.ReinforceOffer(v, c)})
			}
			offers := table.PartOffers(v, c.ID)
			if isGuest {
				offers = slices.Insert(offers, 0, table.StaysOffer(v, c))
			}
			return prep.Prepared(e.campaign.State, e.at, offers)
		})
		parts = append(parts, part)
	}
	return parts, shown.Panels
}

// Prepare turns a command of the Stage into a change to the encounter.
func (e *Encounter) Prepare(cmd view.Command) view.Command { return e.prepare(cmd.(game.Command)) }

// PrepareOffer does so with every command that an offer leads to.
func (e *Encounter) PrepareOffer(offer view.Offer) view.Offer { return game.Wrapped(offer, e.prepare) }

func (e *Encounter) prepare(cmd game.Command) game.Command {
	return prep.Prepare{Encounter: e.at, Command: cmd}
}
