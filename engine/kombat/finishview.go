package kombat

import (
	"slices"
	"strings"

	"gmscreen/engine/game"
)

// outcomesShown is how many lines of the record fit over the banner. The log has them all.
const outcomesShown = 4

// Banner announces the start or the end of a match.
type Banner struct {
	Call     string      // in large letters
	Fighters []game.Face // two, or none
	Won      bool        // by the first of them
	Fate     Fate        // of the second, once it is chosen
	Caption  string
	Words    string // how the players told it
}

// Lines implements game.Panel.
func (f Banner) Lines() []string {
	lines := []string{strings.ToUpper(f.Call), f.Caption}
	if f.Words != "" {
		lines = append(lines, "“"+f.Words+"”")
	}
	return lines
}

func faces(v *game.Viewer, ids ...game.ID) []game.Face {
	return game.Each(ids, func(id game.ID) game.Face { return v.Face(v.Who(id)) })
}

// banner shows a defeat, before or after its fate is chosen.
func (d defeat) banner(v *game.Viewer) Banner {
	f := Banner{Call: game.Capital(d.Fate), Fate: d.Fate, Words: d.Words, Fighters: faces(v, d.Victor, d.Loser), Won: d.Fate != Shame}
	switch victor, loser := v.Name(d.Victor), v.Name(d.Loser); d.Fate {
	case Friendship:
		f.Caption = victor + " wins, and spares " + loser
	case Fatality:
		f.Caption = victor + " wins, and " + loser + " dies"
	case Shame:
		f.Caption = loser + " declines " + victor + "'s challenge"
	default:
		f.Call, f.Caption = "Finish them!", loser+" is at "+victor+"'s mercy"
	}
	return f
}

func (r *rules) finishTray(v *game.Viewer) game.Tray {
	tray := game.Tray{Title: "The finish", Rule: endTopic}
	waiting := r.atMercy(v.State)
	if len(waiting) == 0 {
		tray.Prompt, tray.Figure = "Name a victor, or call a draw", Banner{Call: "Double knockout", Caption: "Nobody is left standing"}
		tray.Primary = new(v.Offer("Call a draw", "", crown{}))
		tray.Offers = []game.Offer{victorOffer(v, "F")}
		return tray
	}
	d := waiting[0]
	tray.Prompt, tray.Figure = v.Name(d.Victor)+" chooses: friendship or fatality", d.banner(v)
	tray.Lines = v.Fight.Outcome[max(0, len(v.Fight.Outcome)-1):]
	tray.Primary = new(fateOffer(v, "Friendship…", "", seal{loser: d.Loser, fate: Friendship}))
	tray.Offers = []game.Offer{fateOffer(v, "Fatality…", "F", seal{loser: d.Loser, fate: Fatality})}
	if len(waiting) > 1 {
		tray.Offers = append(tray.Offers, game.Menu("One fate for all…", "G", func() []game.Offer {
			return []game.Offer{
				fateOffer(v, "Friendship…", "", seal{all: true, fate: Friendship}),
				fateOffer(v, "Fatality…", "", seal{all: true, fate: Fatality}),
			}
		}))
	}
	if v.Fight.Phase == game.Fighting {
		tray.Offers = append(tray.Offers, storyOffer(v))
	}
	return tray
}

func victorOffer(v *game.Viewer, key string) game.Offer {
	return game.Menu("Name the victor…", key, func() []game.Offer {
		return game.Each(v.Fight.Combatants, func(c *game.Combatant) game.Offer { return v.Offer(c.Title(), "", crown{c.ID}) })
	})
}

func fateOffer(v *game.Viewer, label, key string, cmd seal) game.Offer {
	field := game.Field{Label: "In words, if you like", Example: "She offers a hand, and a cup of tea"}
	if cmd.fate == Fatality {
		field = game.Field{Label: "How it is done", Example: "One last kick, over the edge of the bridge"}
	}
	return v.Ask(label, key, []game.Field{field}, func(a *game.Args) game.Command {
		cmd.words = a.Text(field.Label)
		return cmd
	})
}

// overTray shows how the match ended for the last to fall. Fates that are still open can be chosen from the loser's card.
func (r *rules) overTray(v *game.Viewer) game.Tray {
	tray := game.Tray{Title: "The finish", Rule: endTopic, Prompt: "Ready for the next fight"}
	sealed := slices.DeleteFunc(slices.Clone(r.Defeats), func(d defeat) bool { return d.Fate == "" || v.Present(d.Victor, d.Loser) != nil })
	switch {
	case r.Drawn:
		tray.Figure = Banner{Call: "Draw", Caption: "Neither side wins"}
	case len(sealed) > 0:
		tray.Figure = sealed[len(sealed)-1].banner(v)
	}
	if len(sealed) != 1 && !r.Drawn {
		tray.Lines = v.Fight.Outcome[max(0, len(v.Fight.Outcome)-outcomesShown):]
	}
	return tray
}

// CardOffers are the fate of one who is at a victor's mercy, and declining before the fight.
func (r *rules) CardOffers(v *game.Viewer, c *game.Combatant) []game.Offer {
	if v.Fight.Phase == game.Setup {
		return []game.Offer{v.Offer("Decline the challenge", "", decline{c.ID})}
	}
	if !slices.ContainsFunc(r.atMercy(v.State), func(d defeat) bool { return d.Loser == c.ID }) {
		return nil
	}
	return []game.Offer{
		fateOffer(v, "Friendship…", "", seal{loser: c.ID, fate: Friendship}),
		fateOffer(v, "Fatality…", "", seal{loser: c.ID, fate: Fatality}),
	}
}
