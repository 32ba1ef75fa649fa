// Package noquery stops Bubble Tea from asking the terminal for its colours
// while the program starts. That query runs for every command, swallows lines
// typed ahead, and stalls for five seconds on a terminal that does not answer.
// The screens ask for themselves, when they open.
//
// Go initialises this package before Bubble Tea because it needs fewer others.
// A test on a silent terminal holds that.
package noquery

import "github.com/charmbracelet/lipgloss"

func init() { lipgloss.SetHasDarkBackground(true) }
