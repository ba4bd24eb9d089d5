package game

// Sidelining is Rules under which someone can count as standing, and yet have no turns.
type Sidelining interface {
	SitsOut(s *State, c *Combatant) bool
}
