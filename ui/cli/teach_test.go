package cli_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pupil/ui/termtest"
)

func evenEven(word string) bool {
	return strings.Count(word, "a")%2 == 0 && strings.Count(word, "b")%2 == 0
}

var askedWord = regexp.MustCompile(`Is  (\S+)  in your language\?`)

// answer answers the questions about words up to the next proposal, and returns
// the words. So many have been answered before.
func (u user) answer(before int, language func(string) bool) (asked []string) {
	u.Helper()
	for {
		// A frame arrives from the top down, so the count alone may come with the old question.
		tally := fmt.Sprintf(" %d word", before+len(asked))
		screen, err := u.Until(func(screen string) bool {
			word := askedWord.FindStringSubmatch(screen)
			fresh := word != nil && (len(asked) == 0 || word[1] != asked[len(asked)-1])
			return strings.Contains(screen, tally) && (fresh || strings.Contains(screen, "Is this your language?"))
		})
		if err != nil {
			u.Fatal(err)
		}
		word := askedWord.FindStringSubmatch(screen)
		if word == nil {
			return asked
		}
		asked = append(asked, word[1])
		u.press(answerKey(language(word[1])))
	}
}

func TestTeachEvenEvenByKeysAlone(t *testing.T) {
	d := newDesk(t)
	u := d.open(80, 24)
	u.see("Teach it your language")
	u.press(termtest.Enter, "Alphabet")
	u.press("ab"+termtest.Enter, "Is  ε  in your language?")
	asked := u.answer(0, evenEven)

	u.press("yyy", "Accept this automaton?")
	for i, counterexample := range []string{"ba", "abb"} {
		u.press("n"+counterexample, counterexample+": q0", "it accepts")
		u.press(termtest.Enter, fmt.Sprint(i+1, " proposal"), "in your language?")
		asked = append(asked, u.answer(len(asked), evenEven)...)
	}
	u.see("4 states")
	u.press("y"+termtest.Enter, "Learned: 4 states. Verdict: exact.", "q3 →", "3 proposals")

	seen := map[string]bool{}
	for _, word := range asked {
		if seen[word] {
			t.Errorf("%s was asked twice", word)
		}
		seen[word] = true
	}
	u.press("u", "Is this your language?")
	u.press("r", "Verdict: exact.")
	u.quit()
	u.see("pupil replay my-language")
}
