package campaign

import (
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/prep"
	"gmscreen/engine/view"
)

// whatIfOffers are the commands that a forecast's what-ifs are made of, for someone on a table that is being set up.
func (p *player) whatIfOffers() []view.Offer {
	v := p.Viewer()
	everyone := v.Fight.Everyone()
	if v.Fight.Phase != view.Setup || len(everyone) == 0 {
		return nil
	}
	id := everyone[p.rand.IntN(len(everyone))].ID
	steps := []game.Command{
		prep.OneMore{Like: id},
		prep.Tune{Who: []view.ID{id}, By: 2*p.rand.IntN(2) - 1},
		prep.OneFewer{Who: id},
	}
	steps = append(steps, game.Sequence{Title: "What if", Commands: steps})
	return view.Each(steps, func(cmd game.Command) view.Offer { return v.Offer("What if", "", cmd) })
}

// tryWhatIfs makes each kind of change.
func (p *player) tryWhatIfs() {
	for at := range p.whatIfOffers() {
		p.try(p.whatIfOffers()[at])
	}
}
