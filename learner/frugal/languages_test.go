package frugal

import (
	"regexp"
	"strings"

	"pupil/automata"
	"pupil/automata/automatatest"
)

// A definition gives a language over one-byte letters by a test on its words.
type definition struct {
	name, letters string
	has           func(w string) bool
}

// matches is the test of a regular expression on a whole word.
func matches(pattern string) func(string) bool {
	return regexp.MustCompile("^(?:" + pattern + ")$").MatchString
}

// occurrences counts part in w, overlaps included.
func occurrences(w, part string) (n int) {
	for i := range len(w) {
		if strings.HasPrefix(w[i:], part) {
			n++
		}
	}
	return n
}

// value reads a word of digits as a number.
func value(w string, base int) (n int) {
	for _, digit := range w {
		n = n*base + int(digit-'0')
	}
	return n
}

// explore builds the minimal automaton of a machine with finitely many states.
func explore[S comparable](alphabet *automata.Alphabet, start S, step func(S, int) S, accepts func(S) bool) *automata.DFA {
	d := &automata.DFA{Alphabet: alphabet}
	number, states := map[S]automata.State{start: 0}, []S{start}
	for i := 0; i < len(states); i++ {
		d.Accepting = append(d.Accepting, accepts(states[i]))
		for a := range alphabet.Len() {
			next := step(states[i], a)
			if _, seen := number[next]; !seen {
				number[next] = automata.State(len(states))
				states = append(states, next)
			}
			d.Next = append(d.Next, number[next])
		}
	}
	return d.Minimal()
}

// compile takes two words for one state if no short suffix tells them apart.
func compile(definitions []definition) (languages []automatatest.Language) {
	for _, l := range definitions {
		suffixes := []string{""}
		for i := 0; len(suffixes) < 1000; i++ {
			for _, a := range l.letters {
				suffixes = append(suffixes, suffixes[i]+string(a))
			}
		}
		first := map[string]string{}
		step := func(w string, a int) string {
			if a >= 0 {
				w += l.letters[a : a+1]
			}
			row := make([]byte, len(suffixes))
			for i, suffix := range suffixes {
				if l.has(w + suffix) {
					row[i] = 1
				}
			}
			if _, seen := first[string(row)]; !seen {
				first[string(row)] = w
			}
			return first[string(row)]
		}
		alphabet := automata.MustAlphabet(l.letters)
		languages = append(languages, automatatest.Language{Name: l.name, DFA: explore(alphabet, step("", -1), step, l.has)})
	}
	return languages
}
