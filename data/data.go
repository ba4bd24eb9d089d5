// Package data embeds what ships with the app: house defaults, stat blocks and the sample campaign.
package data

import "embed"

// Files holds house/ID.yaml for each system and aid, statblocks/, and samples/ of table commands.
//
//go:embed house statblocks samples
var Files embed.FS
