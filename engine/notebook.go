package engine

import (
	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/markdown"
	"gmscreen/engine/internal/notebook"
	"gmscreen/engine/internal/vault"
)

type (
	// Notebook is a campaign's pages as they were at one moment, with what their links lead to, and the search through
	// all of the campaign. It serves one goroutine.
	Notebook = notebook.Notebook
	// PageListing is a page in a list.
	PageListing = notebook.Listing
	// LinkedCard is a character or a stat block, as a link shows them.
	LinkedCard = notebook.Card
	// LinkedFight is an encounter, as a page shows it.
	LinkedFight = notebook.Fight
	// FoundPages is what some Markdown files hold.
	FoundPages = vault.Found
)

// IsPage reports whether a file's name is that of a Markdown page.
func IsPage(name string) bool { return markdown.IsFile(name) }

// FreeFolder is FreePath for a folder.
func FreeFolder(dir, name string) string { return disk.FreePath(dir, name, "") }
