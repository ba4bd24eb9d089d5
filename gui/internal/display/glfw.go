//go:build !ci

package display

import (
	"io"
	"log"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// answers starts GLFW, as Fyne would next. A start that failed is only logged, and shows as a panic in the next call.
func answers() bool {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() { _ = recover() }() // which returns false
	err := glfw.Init()
	glfw.GetTime()
	return err == nil
}
