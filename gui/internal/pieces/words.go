package pieces

import (
	"slices"
	"strings"

	"gmscreen/engine/view"
)

// Sentence words an error for the screen.
func Sentence(err error) string {
	text := view.Capital(err.Error())
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	return text
}

// Joined joins the texts that are not empty.
func Joined(separator string, texts ...string) string {
	kept := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
	return strings.Join(kept, separator)
}

// Dotted lists the texts that are not empty, with a dot between each two.
func Dotted(texts ...string) string { return Joined(" · ", texts...) }
