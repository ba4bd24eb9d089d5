//go:build !windows

package main

import (
	"io"
	"os"
)

func errorOutput() io.Writer { return os.Stderr }
