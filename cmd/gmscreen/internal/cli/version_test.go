package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestVersionAndLicencesOpenNoWindow(t *testing.T) {
	for flag, want := range map[string]string{"--version": "short", "--licences": "long", "--licenses": "long"} {
		var out strings.Builder
		con := Console{Out: &out, Err: &out, About: func() (string, string) { return "short", "long" }}
		assert.Zero(t, Run([]string{flag}, con, nil))
		assert.Equal(t, want, out.String())
	}
}
