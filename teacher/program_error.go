package teacher

import (
	"fmt"
	"strings"
	"unicode"
)

// A Fault is a way in which a program fails as a teacher.
type Fault uint8

const (
	Ended    Fault = iota // it exited or closed its output
	TimedOut              // it gave no answer in time
	Garbled               // it printed a line that is no answer
	Surplus               // it printed a line that nothing asked for
	Changed               // it gave one word both answers
)

// A ProgramError reports the fault that ended a Program. Its texts are safe to
// print in a terminal.
type ProgramError struct {
	Fault  Fault
	Word   string // the word at hand, ε if empty
	Detail string // the exit status, the time allowed, or the line printed
	Stderr string // the end of the program's standard error
}

func (e *ProgramError) Error() string {
	word := shorten(e.Word)
	var text string
	switch e.Fault {
	case Ended:
		text = fmt.Sprintf("the program ended (%s) before it answered for %s; "+
			"it must read words and answer them until its input closes", e.Detail, word)
	case TimedOut:
		text = fmt.Sprintf("the program gave no answer for %s within %s; "+
			"it must flush its output after each line, as print(…, flush=True) or python -u does", word, e.Detail)
	case Garbled:
		text = fmt.Sprintf("the program answered %q for %s; "+
			"it must print just y or n, and anything else to standard error; "+
			"for a system with outputs, add --machine mealy", shorten(e.Detail), word)
	case Surplus:
		text = fmt.Sprintf("the program printed %q unasked, at the word %s; "+
			"it must print one line for each word, and anything else to standard error", shorten(e.Detail), word)
	case Changed:
		text = fmt.Sprintf("the program changed its answer for %s to %q; an answer must depend on the word alone",
			word, e.Detail)
	}
	return text + e.stderrText()
}

func (e *ProgramError) stderrText() string {
	if e.Stderr == "" {
		return ""
	}
	return "\nits standard error ended with:\n  " + strings.ReplaceAll(e.Stderr, "\n", "\n  ")
}

func shorten(text string) string {
	const shown = 200
	if chars := []rune(text); len(chars) > shown {
		return string(chars[:shown]) + "…"
	}
	return text
}

// printable replaces whatever a terminal would obey instead of showing.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' || unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")))
}
