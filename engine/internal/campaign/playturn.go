package campaign

import (
	"gmscreen/engine/internal/history"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/view"
)

func playsATurn(cmd game.Command) bool {
	_, plays := game.Unforced(cmd).(game.PlayTurn)
	return plays
}

// playTurn does each move of a foe's turn just as if the GM had, so that the log, the secrets and a correction see no
// difference. Together they are one step of undo.
func (c *Campaign) playTurn() ([]view.Entry, error) {
	start := c.now()
	auto, err := start.BeginAutoplay()
	if err != nil {
		return nil, err
	}
	var moves []history.Replayed
	state, lines := c.history.State(), 0
	for cmd := auto.Next(start); cmd != nil; cmd = auto.Next(state.At(start.Time)) {
		action, logged, err := c.play(state, cmd)
		if err != nil {
			return nil, err
		}
		moves = append(moves, history.Replayed{Action: action, Log: logged})
		state, lines = action.After, lines+len(logged)
	}
	moves[len(moves)-1].After = state.StillShowing(start)
	c.history.AddAll(game.PlayTurn{}.Name(), moves)
	c.save()
	return c.lastEntries(lines), nil
}
