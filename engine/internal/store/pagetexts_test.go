package store

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestTheQuickWayReadsPagesAsYAMLDoes(t *testing.T) {
	const campaign = "gmscreen: 2\nfight:\n  phase: setup\n  rules: {system: kombat}\n  aids:\n    - aid: meter\n" +
		"pages:\n  - id: 1\n    name: A\n    text: \"%\"\n  - id: 2\n    name: B\n    text: \"b\\n\"\nlog:\nend: true\n"
	pieces := rapid.SampledFrom([]string{
		"a", "é", " ", "#", `\n`, `\t`, `\"`, `\\`, `\x85`, `\N`, `\0`, `\101`, `\u2028`, `\U0001F600`, `\`, `"`, "\t",
		"\n", "\n    text: \"", "\n  - id: 3\n    name: \"", "\n      ",
	})
	quick, checks := 0, 0
	property := func(t *rapid.T) {
		checks++
		written := strings.Join(rapid.SliceOfN(pieces, 0, 5).Draw(t, "pieces"), "")
		text := []byte(strings.Replace(campaign, "%", written, 1))
		var want *campaignFile
		if docs, problems := parse("", text); len(problems) == 0 {
			want, _ = decodeDocuments("", docs)
		}
		got, _ := decodeText("", text)
		require.Equal(t, want == nil, got == nil)
		if _, cut := cutPageTexts(text); want != nil {
			require.Equal(t, want.Pages, got.Pages)
			quick += len(cut)
		}
	}
	for checks < 100 { // however few make test asks for
		rapid.Check(t, property)
	}
	require.Greater(t, quick, 50)
}
