package forecast

import (
	"fmt"
	"reflect"
	"slices"

	"gmscreen/engine/internal/phrase"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/view"
)

// lever is one small change to a fight that has not started. It can often be made again.
type lever struct {
	id      leverID
	effect  effect
	label   func(times int) string
	command game.Command
}

// leverID knows a lever again after other changes have been made.
type leverID struct {
	kind leverKind
	name string
	side view.Side
}

type leverKind int

const (
	fewer leverKind = iota
	more
	ofSystem
	resting
	weaker
	stronger
)

// effect is which way a lever moves the party's chance.
type effect int

const (
	harder effect = -1
	either effect = 0
	easier effect = 1
)

// stage is the state in which the fight is set up: the table, or an encounter's rehearsal.
func (f *Forecaster) stage() *game.State {
	if f.encounter == OnTable {
		return f.campaign
	}
	return prep.Rehearsal(f.campaign, prep.UpToDate(f.campaign, f.encounter))
}

// staged turns a command for the stage into one for the campaign.
func (f *Forecaster) staged(cmd game.Command) game.Command {
	if f.encounter == OnTable {
		return cmd
	}
	return prep.Prepare{Encounter: f.encounter, Command: cmd}
}

// after returns the forecaster of the same fight, once a command has been done.
func (f *Forecaster) after(cmd game.Command) (*Forecaster, error) {
	changed, _, err := game.Do(f.campaign, cmd, diceOf(0))
	return Of(changed, f.encounter, nil), err
}

// levers lists the changes that can be made now, those that a GM thinks of first at the front.
func (f *Forecaster) levers() []lever {
	stage := f.stage()
	if stage.Fight.Phase != view.Setup {
		return nil
	}
	foes := game.Those(stage.Fight.Everyone(), func(c *game.Combatant) bool {
		member := prep.Member(f.campaign, c.ID)
		return c.Side != view.Party && c.Out == "" && (member == nil || !member.Dead)
	})
	groups := game.ByCopies(foes)
	slices.SortStableFunc(groups, func(a, b []*game.Combatant) int { return len(b) - len(a) })

	var all []lever
	for _, copies := range groups {
		if len(foes) > 1 {
			all = append(all, f.oneFewer(copies))
		}
		if len(copies) > 1 || copies[0].Tagged("mook", "swarm") {
			all = append(all, f.oneMore(copies))
		}
	}
	all = append(all, f.ownLevers(stage)...)
	all = append(all, f.rest()...)
	for _, copies := range groups {
		all = append(all, f.tunings(copies)...)
	}
	return slices.DeleteFunc(all, func(l lever) bool { return l.command.Check(f.campaign) != nil })
}

func idOf(kind leverKind, c *game.Combatant) leverID {
	return leverID{kind: kind, name: c.Name, side: c.Side}
}

func (f *Forecaster) oneFewer(copies []*game.Combatant) lever {
	last := slices.MaxFunc(copies, func(a, b *game.Combatant) int { return a.Number - b.Number })
	label := func(times int) string {
		if times == len(copies) {
			return "Without " + named(last.Name, times)
		}
		return counted(last.Name, times) + " fewer"
	}
	return lever{id: idOf(fewer, last), effect: easier, label: label, command: f.staged(prep.OneFewer{Who: last.ID})}
}

func (f *Forecaster) oneMore(copies []*game.Combatant) lever {
	like := copies[len(copies)-1]
	label := func(times int) string { return counted(like.Name, times) + " more" }
	return lever{id: idOf(more, like), effect: harder, label: label, command: f.staged(prep.OneMore{Like: like.ID})}
}

func named(name string, count int) string {
	if count == 1 {
		return name
	}
	return phrase.Plural(name)
}

func counted(name string, count int) string {
	if count == 1 {
		return "One " + name
	}
	return fmt.Sprint(count, " ", named(name, count))
}

func fixedLabel(label string) func(int) string { return func(int) string { return label } }

// ownLevers are those of the system and the aids.
func (f *Forecaster) ownLevers(stage *game.State) []lever {
	return game.Gather(stage, func(p game.Part) []lever {
		changing, ok := p.(game.Changing)
		if !ok {
			return nil
		}
		return view.Each(changing.Changes(stage), func(change game.Change) lever {
			return lever{
				id:      leverID{kind: ofSystem, name: change.Label},
				effect:  either,
				label:   fixedLabel(change.Label),
				command: f.staged(change.Command),
			}
		})
	})
}

// rest is a lever only if it would change something for this fight.
func (f *Forecaster) rest() []lever {
	rested, err := f.after(prep.RestParty())
	if err != nil || reflect.DeepEqual(f.inputs(), rested.inputs()) {
		return nil
	}
	label := fixedLabel("The party is rested")
	return []lever{{id: leverID{kind: resting}, effect: easier, label: label, command: prep.RestParty()}}
}

func (f *Forecaster) tunings(copies []*game.Combatant) []lever {
	first := copies[0]
	stats, ok := first.Stats.(game.Tunable)
	if !ok {
		return nil
	}
	tuning := func(kind leverKind, by int) lever {
		label := func(times int) string { return named(first.Name, len(copies)) + " with " + stats.Tuning(by*times) }
		return lever{id: idOf(kind, first), effect: effect(-by), label: label, command: f.tune(copies, by)}
	}
	return []lever{tuning(weaker, -1), tuning(stronger, 1)}
}

// tune changes those of the cast in the cast, since an encounter takes them as they are there.
func (f *Forecaster) tune(copies []*game.Combatant, by int) game.Command {
	var steps []game.Command
	var others []view.ID
	for _, c := range copies {
		member := prep.Member(f.campaign, c.ID)
		if f.encounter != OnTable && member != nil {
			if tuned := prep.Tuned(f.campaign, &member.Character, by); tuned != nil {
				steps = append(steps, prep.Revise{Who: c.ID, As: tuned})
				continue
			}
		}
		others = append(others, c.ID)
	}
	if len(others) > 0 {
		steps = append(steps, f.staged(prep.Tune{Who: others, By: by}))
	}
	return game.Sequence{Title: prep.Tune{}.Name(), Commands: steps}
}
