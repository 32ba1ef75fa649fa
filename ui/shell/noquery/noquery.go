// Package noquery stops Bubble Tea from asking the terminal for its colours
// while the program starts. That query would run for every command, swallow
// lines typed ahead, and stall for five seconds on a terminal that does not
// answer. The screens ask for themselves, when they open.
//
// Bubble Tea does not ask while CI is set. This package is initialised before
// it because it imports nothing but os; a test on a silent terminal holds that.
package noquery

import "os"

var original, wasSet = os.LookupEnv("CI")

func init() { os.Setenv("CI", "1") }

// Restore puts the environment back. Call it once Bubble Tea is initialised.
func Restore() {
	if wasSet {
		os.Setenv("CI", original)
	} else {
		os.Unsetenv("CI")
	}
}
