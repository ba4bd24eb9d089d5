package store

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/registry"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/soak"
	"gmscreen/engine/view"
)

// midExchange returns a campaign that is waiting for dice.
func midExchange(t testing.TB) *Saved {
	saved, err := Load("../../testdata/saves/1/balance.yaml")
	require.NoError(t, err)
	return saved
}

func encoded(t require.TestingT, s *game.State, log ...game.Entry) []byte {
	text, err := Encode(Whole(s, log, time.Time{}))
	require.NoError(t, err)
	return text
}

func decoded(text []byte) (*Saved, error) {
	saved, problems := Decode("save", text)
	return saved, problem.Failure(problems)
}

func TestAFileCutShortAnywhereIsKnownForThat(t *testing.T) {
	saved := midExchange(t)
	note := game.Entry{Entry: view.Entry{Fight: 1, Text: `Note: "end: true`}}
	text := string(encoded(t, saved.State, append(saved.Log, note)...))
	whole := len(strings.TrimSpace(text))
	for at := len("gmscreen: 1"); at < whole; at++ {
		atALine := text[at-1] == '\n' && (soak.Running() || at%7 == 0)
		if atALine || at%soak.Size(199, 23) == 0 || at > whole-30 {
			_, err := decoded([]byte(text[:at]))
			require.ErrorContains(t, err, "cut short", "after %q", text[max(0, at-60):at])
		}
	}
}

func TestAnyTextSurvivesSaveAndLoad(t *testing.T) {
	sample := midExchange(t)
	tricky := []string{
		"\n", "\r", "\t", " ", ": ", " #", "- ", "---", "end: true", "null", "~", "<<", "010", "1e3", "no", "'", `"`,
		`\`, "{", "]", ",", "&a", "*a", "!", "|", ">", "%", "?", "\x00", "\u0085", "\u00a0", "\u2028", "\uFEFF",
		"\uFFFE", "e\u0301", "🎲",
	}
	pieces := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(tricky), rapid.String()), 1, 4)
	texts := rapid.Map(pieces, func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		s := game.Copy(sample.State)
		who := s.Fight.Combatants[0]
		log := []view.Entry{{Fight: 1}}
		places := func(s *game.State, who *game.Combatant, e *view.Entry) []*string {
			return []*string{
				&s.Name, &s.Fight.Name, &s.Fixed[0],
				&who.Name, &who.Notes, &who.Tags[0], &who.Focuses[0].Name,
				&e.Text, &e.Detail, &e.Public, &e.PublicDetail,
			}
		}
		s.Fixed, who.Tags = []string{""}, []string{""}
		who.Focuses = append([]game.Focus{{Level: 1}}, who.Focuses...) // one that is not staked, so it can be renamed
		for _, place := range places(s, who, &log[0]) {
			*place = texts.Draw(t, "text")
		}
		s.Fight.Copies = map[string]int{who.Name: 2}

		file, problems := decodeText("save", encoded(t, s, game.Entry{Entry: log[0]}))
		require.Empty(t, problems)
		require.Equal(t, s.Fixed, file.Fixed)
		require.Equal(t, places(s, who, &log[0]),
			places(&file.State, file.Fight.Combatants[0], new(file.Log[0].entry().Entry)))
		require.Equal(t, s.Fight.Copies, file.Fight.Copies)
	})
}

func TestAFilePastALimitIsRefusedInLittleMemory(t *testing.T) {
	bomb := "gmscreen: 1\na0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i+1, i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	nested := func(depth int) string {
		return "gmscreen: 1\nname: " + strings.Repeat("[", depth) + strings.Repeat("]", depth) + "\nend: true\n"
	}
	for _, limit := range []struct {
		says, text string
		size       int64
	}{
		{"larger than 64 MiB", "gmscreen: 1\n", disk.MaxSize + 1},
		{"larger than 2,000,000 lines and commas", "[" + strings.Repeat("a,", disk.MaxParts+1) + "]", 0},
		{"more than 200,000 values", bomb + "end: true\n", 0},
		{"more than 50 deep", nested(60), 0},
		{"more than 50 deep", nested(1_000_000), 0},
		{"an alias contains itself", "gmscreen: 1\nname: &a [*a]\nend: true\n", 0},
	} {
		path := filepath.Join(t.TempDir(), "big.yaml")
		require.NoError(t, os.WriteFile(path, []byte(limit.text), 0o644))
		require.NoError(t, os.Truncate(path, max(limit.size, int64(len(limit.text)))))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Load(path)
		runtime.ReadMemStats(&after)
		assert.ErrorContains(t, err, limit.says)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(100<<20), limit.says)
	}
}

func TestACampaignIsNotSavedPastTheSizeThatOpens(t *testing.T) {
	e := encoder{Snapshot: Snapshot{State: midExchange(t).State}, log: [][]byte{make([]byte, disk.MaxSize)}}
	_, err := e.encode()
	require.ErrorIs(t, err, errOutgrown)
}

func TestTheLogReadsTheSameAsJSONAndAsYAML(t *testing.T) {
	state := registry.Shipped().NewState("Test", registry.Shipped().Systems()[0])
	rapid.Check(t, func(t *rapid.T) {
		odd := rapid.RuneFrom([]rune("\x00\n\r\t\x7f\u0085\u00a0\u2028\ufeff\ufffe\uffff\"\\/:,#{}<😀"), unicode.Letter)
		entry := game.Entry{
			Entry: view.Entry{
				Fight:  1,
				Text:   rapid.StringOf(odd).Draw(t, "text"),
				Public: rapid.String().Draw(t, "public"),
			},
			Wording: &game.Wording{Text: game.Sentence{{Who: 1}, {Words: rapid.StringOf(odd).Draw(t, "words")}}},
		}
		text := encoded(t, state, entry)
		_, _, quick := cutLog(text)
		require.True(t, quick)
		for _, text := range [][]byte{text, append(text, "# read as YAML\n"...)} {
			file, err := decoded(text)
			require.NoError(t, err)
			require.Equal(t, []game.Entry{entry}, file.Log)
		}
	})
}
