package engine_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"gmscreen/engine"
	"gmscreen/engine/internal/playtest"
)

var tableBlock = regexp.MustCompile("(?s)```table (\\w+)\n(.*?)```")

func TestTheDocsTableCommandsPlay(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	require.NoError(t, err)
	played := 0
	for _, page := range pages {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, block := range tableBlock.FindAllStringSubmatch(string(text), -1) {
			played++
			t.Run(filepath.Base(page), func(t *testing.T) {
				system, err := engine.FindSystem(block[1])
				require.NoError(t, err)
				playtest.New(t, system.Rules()).Play(block[2])
			})
		}
	}
	require.NotZero(t, played)
}
