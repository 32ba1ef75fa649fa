// Pupil learns a language by asking, and shows everything that it thinks on the way.
package main

import (
	"os"

	"pupil/ui/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
