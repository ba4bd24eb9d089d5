// Package soak tells a test whether it is part of make soak, which has minutes, or of make test, which has seconds.
package soak

import (
	"os"
	"testing"
)

// Running reports whether the tests are to run at their full length.
func Running() bool { return os.Getenv("GMSCREEN_LONG") != "" }

// Only skips a test that has no short form.
func Only(t testing.TB) {
	t.Helper()
	if !Running() {
		t.Skip("this runs with GMSCREEN_LONG=1")
	}
}

// Size is the first number in a short run, and the second in a long one.
func Size[N int | uint64](short, long N) N {
	if Running() {
		return long
	}
	return short
}
