package campaign

import (
	"gmscreen/engine/internal/forecast"
	"gmscreen/engine/internal/gm"
)

// Forecaster returns what forecasts an encounter, or with nil the fight on the table as it stands.
func (c *Campaign) Forecaster(e *gm.Encounter) *forecast.Forecaster {
	table := forecast.Of(c.now(), forecast.OnTable, c.forecasts)
	if e == nil {
		return table
	}
	return forecast.OfEncounter(e, table)
}
