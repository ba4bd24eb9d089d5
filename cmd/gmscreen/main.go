// Command gmscreen is a game master's screen for running tabletop fights.
package main

import (
	"os"

	"gmscreen/cmd/gmscreen/internal/cli"
	"gmscreen/gui"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], cli.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Printer: gui.Printer}, gui.Run))
}
