package cli_test

import (
	"slices"
	"strings"
	"testing"

	"pupil/ui/termtest"
)

func TestHomeOpensAFileByWhatItHolds(t *testing.T) {
	for _, c := range []struct{ kind, text, expected string }{
		{"grammar", "john -> np\nruns -> np\\t\n", "Lexicon"},
		{"structures", "ba(john,runs)\n", "rigid"},
		{"word list", "ab\nabab\n", "examples alone"},
		{"automaton", `{"alphabet":["a"],"start":0,"accepting":[0],"next":[[0]]}`, "an automaton in a file"},
	} {
		t.Run(c.kind, func(t *testing.T) {
			d := newDesk(t)
			d.write("mine.txt", c.text)
			u := d.open(80, 24)
			lines := strings.Split(u.see("Open a file"), "\n")
			row := func(text string) int {
				return slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) })
			}
			u.press(strings.Repeat(termtest.Down, row("Open a file")-row("▸"))+termtest.Enter, "mine.txt")
			u.press("mine"+termtest.Enter, c.expected)
		})
	}
}
