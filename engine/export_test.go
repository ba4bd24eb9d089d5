package engine

import "gmscreen/engine/internal/rules/game"

// These let the tests look behind the face.

func (c *Campaign) Viewer() *game.Viewer { return c.GM().v }

func (b *Block) Character() *game.Character { return b.c }

var BlockOf = blockOf

func (s System) Rules() *game.System { return s.rules() }
