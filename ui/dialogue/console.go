// Package dialogue is pupil without a screen: plain lines and JSON, and the one
// loop in which a session of any kind is answered.
package dialogue

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"

	"pupil/automata"
	"pupil/ui"
	"pupil/ui/draw"
	"pupil/ui/scene"
	"pupil/ui/shell"
)

// A Console is what all commands share: the preferences and the ways to speak.
// Everything printed passes through it, so that no control character from a
// file reaches the terminal.
type Console struct {
	shell.Preferences
	Context     context.Context // ends on Ctrl-C
	Plain, JSON bool
	Unwritten   error       // why standard output failed, if it has
	input       chan string // lines of standard input, once any is wanted
}

// OnScreen reports whether to open a screen rather than print lines.
func (c *Console) OnScreen() bool {
	return !c.Plain && !c.JSON && term.IsTerminal(os.Stdout.Fd()) && term.IsTerminal(os.Stdin.Fd()) &&
		os.Getenv("TERM") != "dumb"
}

// SuitTerminal turns to ASCII for a terminal that cannot show more.
// What goes to a pipe never depends on the locale.
func (c *Console) SuitTerminal() {
	if !c.JSON && term.IsTerminal(os.Stdout.Fd()) && shell.NeedsASCII() {
		c.ASCII, c.Empty = true, cmp.Or(c.Empty, `""`)
	}
}

// Show runs a screen.
func (c *Console) Show(first func(*shell.Host) shell.Screen) error {
	c.SuitTerminal()
	farewell, err := ui.Run(c.Context, c.Preferences, first)
	c.Notice(farewell)
	return err
}

// Notation returns how words over an alphabet are printed. Its symbols then stay as they are in ASCII.
func (c *Console) Notation(alphabet *automata.Alphabet) scene.Notation {
	c.Own += strings.Join(alphabet.Symbols(), "")
	return scene.Notation{Alphabet: alphabet, Wording: c.Wording}
}

func (c *Console) safe(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		line = draw.Clean(line)
		if c.ASCII {
			line = draw.ASCII(line, c.Own)
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}

// Print writes lines to standard output.
func (c *Console) Print(lines ...string) { c.Write(c.safe(lines)) }

func (c *Console) Write(text string) {
	if c.Unwritten == nil {
		_, c.Unwritten = os.Stdout.WriteString(text)
	}
}

// Notice writes each message that is not empty to standard error.
func (c *Console) Notice(messages ...string) {
	for _, message := range messages {
		if message != "" {
			message = strings.ReplaceAll(strings.TrimSpace(message), "\t", "  ")
			fmt.Fprint(os.Stderr, c.safe(strings.Split(message, "\n")))
		}
	}
}

// PrintJSON writes one value as one line of standard output.
func PrintJSON[T any](c *Console, value T) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // only pupil's own types come here
	}
	c.Write(draw.Clean(strings.TrimSuffix(line.String(), "\n")) + "\n")
}

// ReadLine returns the next line of standard input, or false once that has
// ended or the person has pressed Ctrl-C.
func (c *Console) ReadLine() (string, bool) {
	if c.Unwritten != nil {
		return "", false // nobody has seen the question
	}
	if c.input == nil {
		c.input = make(chan string)
		go func() {
			defer close(c.input)
			const longest = 16 << 20
			lines := bufio.NewScanner(os.Stdin)
			lines.Buffer(nil, longest)
			for lines.Scan() {
				c.input <- strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
			}
			if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
				c.Notice("standard input: a line is longer than the limit of 16 MB")
			} else if err != nil {
				c.Notice("standard input: " + err.Error())
			}
		}()
	}
	select {
	case line, ok := <-c.input:
		return line, ok
	case <-c.Context.Done():
		return "", false
	}
}

// An Exit ends a command with a code other than 0. Any other error is bad
// input or usage.
type Exit int

const (
	ExitNo      Exit = 1
	ExitBad     Exit = 2
	ExitStopped Exit = 3
)

func (e Exit) Error() string { return fmt.Sprint("exit status ", int(e)) }

// PrintEither prints a listing as JSON or as plain lines.
func PrintEither[T any](c *Console, entries []T, lines []string) {
	if !c.JSON {
		c.Print(lines...)
		return
	}
	for _, e := range entries {
		PrintJSON(c, e)
	}
}

// Texts returns lines without their styles.
func Texts(lines []draw.Line) (plain []string) {
	for _, line := range lines {
		plain = append(plain, line.String())
	}
	return plain
}

// Indented returns lines moved to the right.
func Indented(lines []string) (indented []string) {
	for _, line := range lines {
		indented = append(indented, "  "+line)
	}
	return indented
}
