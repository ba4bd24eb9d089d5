package campaign

import (
	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/form"
	"gmscreen/engine/internal/gm"
	"gmscreen/engine/internal/print"
	"gmscreen/engine/internal/report"
	"gmscreen/engine/internal/rules/table"
	"gmscreen/engine/internal/statblock"
	"gmscreen/engine/view"
)

// GM returns the GM's side of the campaign as it now is.
func (c *Campaign) GM() *gm.GM { return gm.Of(c.now()) }

// Players returns what players may know of the table.
func (c *Campaign) Players() view.Table { return table.View(c.now().View(true)) }

// stageLines is how much of the log the player screen is given.
const stageLines = 6

// Stage returns what the player screen shows.
func (c *Campaign) Stage() view.Stage { return table.Stage(c.now(), c.history.PlayersTail(stageLines)) }

// Log returns the GM's log of all fights, undone lines included. It must not be changed.
func (c *Campaign) Log() []view.Entry { return c.history.Log() }

// PlayersLog returns the lines that players may read, in their words.
func (c *Campaign) PlayersLog() []view.Entry { return c.history.PlayersLog() }

func (c *Campaign) logFor(players bool) []view.Entry {
	if players {
		return c.PlayersLog()
	}
	return c.Log()
}

// Show returns the fight and the whole log as text, as the GM or as the players see them.
func (c *Campaign) Show(players bool) (text string, err error) {
	defer crash.Catch(&err)
	if c.unfit != nil {
		return "", c.unfit
	}
	return report.Text(table.View(c.now().View(players)), c.logFor(players)), nil
}

// ExportLog writes the log as Markdown, the GM's or the players', to a new file in dir, and returns its path.
func (c *Campaign) ExportLog(dir string, players bool) (string, error) {
	return report.ExportLog(dir, c.now().Name, c.logFor(players), players)
}

// HouseRules lists the house rules of every system, and of every aid that has any.
func (c *Campaign) HouseRules() []gm.HouseRules { return gm.AllHouseRules(c.now()) }

// Reference returns the rules in short, with this campaign's house values.
func (c *Campaign) Reference() []gm.Chapter { return gm.Reference(c.now()) }

// RuleInPlay names the chapter and the topic of the reference to which the tray points.
func (c *Campaign) RuleInPlay() (chapter, topic string) { return gm.RuleInPlay(c.now()) }

// EditBlock returns a draft of a library's stat block.
func (c *Campaign) EditBlock(block *statblock.Block) *form.Draft { return form.OfBlock(block, c.now()) }

// EditMember returns a draft of one of the cast, with what they carry between fights.
func (c *Campaign) EditMember(member gm.Member) *form.Draft {
	return form.OfMember(member.Block, c.now())
}

// Material returns the campaign as it now is: everyone in it, its fight and its log.
func (c *Campaign) Material() print.Material {
	return print.WithForecaster(print.OfCampaign(c.now(), c.library, c.Log(), c.PlayersLog()), c.Forecaster(nil))
}

// MaterialOf returns stat blocks to print under the campaign's house rules.
func (c *Campaign) MaterialOf(blocks ...*statblock.Block) print.Material {
	return print.OfBlocks(c.now(), blocks)
}
