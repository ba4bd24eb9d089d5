package campaign

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/history/correction"
	"gmscreen/engine/view"
)

// A line is given by its place in the Log.

// CanRewind says why play cannot be rewound to a line.
func (c *Campaign) CanRewind(line int) error { return c.history.CanRewind(line) }

// Rewind takes back all play after the action that wrote a line, and says what it did. Edits of notes and prep stay.
// One Redo brings it all back.
func (c *Campaign) Rewind(line int) (news string, err error) {
	defer crash.Catch(&err)
	var rewound history.Rewound
	err = c.move(func() (err error) {
		rewound, err = c.history.Rewind(line)
		return err
	})
	if err != nil {
		return "", err
	}
	news = "Rewound " + english.Plural(rewound.Actions, "action", "")
	if rewound.Edits > 0 {
		news += ", and " + english.Plural(rewound.Edits, "edit", "") + " of notes or prep that could not be kept"
	}
	return news + ".", nil
}

func (c *Campaign) corrector() correction.Corrector {
	return correction.Corrector{History: c.history, Dice: c.dice}
}

// Mistake says what can be corrected about a line, or why nothing. Do accepts any Correction that it leads to.
func (c *Campaign) Mistake(line int) (_ view.Mistake, err error) {
	defer crash.Catch(&err)
	return c.corrector().Mistake(line)
}

// RecentMistakes lists the fight's last exchanges and other actions that can be corrected, the newest first.
func (c *Campaign) RecentMistakes(most int) []view.Mistake { return c.corrector().Recent(most) }

// LatestMistake is that of the last exchange in which someone has rolled.
func (c *Campaign) LatestMistake() (view.Mistake, error) {
	line, _ := c.corrector().Latest()
	return c.Mistake(line)
}

// WithLateModifier returns the GM's tray with a view.LateModifier, if a roll has just been made and none is coming.
func (c *Campaign) WithLateModifier(tray view.Tray) view.Tray {
	return c.corrector().WithLateModifier(tray)
}

// WithRolledSides returns the tray's view.Modifier with those who have already rolled among its choices.
// For one of them, its form gives a view.Correction.
func (c *Campaign) WithRolledSides(offer view.Offer) view.Offer {
	return c.corrector().WithRolledSides(offer)
}

// correct accepts a correction, and returns what it logged.
func (c *Campaign) correct(fix *correction.Correction) ([]view.Entry, error) {
	lines := len(c.Log())
	if err := fix.Accept(c.history, c.play); err != nil || len(c.Log()) == lines {
		return nil, err
	}
	c.save()
	return c.lastEntries(len(c.Log()) - lines), nil
}

// understand is parse for Run and Preview, where a modifier may be meant for someone who has rolled.
// A typed line has no preview to accept, so it is refused unless all that followed still fits.
func (c *Campaign) understand(line string) (_ view.Command, err error) {
	defer crash.Catch(&err)
	cmd, err := c.parse(line)
	if err != nil {
		return nil, err
	}
	late, err := c.corrector().Late(cmd)
	if err != nil || late == nil {
		return cmd, err
	}
	if hitch := late.Preview().Hitch; hitch != nil {
		return nil, fmt.Errorf("%q would no longer fit, as %s: undo it, or correct it in the window's log",
			hitch.Action, hitch.Why)
	}
	return late, nil
}
