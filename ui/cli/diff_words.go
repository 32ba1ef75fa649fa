package cli

import (
	"fmt"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/ui/dialogue"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

const (
	// furtherWords is how many words of each side alone are listed.
	furtherWords = 5
	// furtherMoves bounds the product automaton that finds them. The least
	// word needs no product, so large automata still get that.
	furtherMoves = 50_000
	// listedMistakes is how many of a sample's words a person is shown.
	listedMistakes = 20
)

type automataDiffLine struct {
	Answer     sameness   `json:"answer"`
	Alphabet   []string   `json:"alphabet"`
	Word       []string   `json:"word,omitzero"`
	In         string     `json:"in,omitempty"`
	OnlyFirst  [][]string `json:"onlyFirst,omitzero"`
	OnlySecond [][]string `json:"onlySecond,omitzero"`
}

func (a *app) diffAutomata(sides [2]*side, joined sharedAlphabet) sameness {
	alphabet := joined.alphabet
	n := a.Notation(alphabet)
	d := [2]*automata.DFA{sides[0].DFA.Over(alphabet), sides[1].DFA.Over(alphabet)}
	line := automataDiffLine{Answer: same, Alphabet: alphabet.Symbols()}
	lines := []string{fmt.Sprintf("Same language: %s and %s accept exactly the same words.", sides[0], sides[1])}
	if w, differ := automata.Difference(d[0], d[1]); differ {
		has := 0
		if d[1].Accepts(w) {
			has = 1
		}
		line.Answer, line.Word, line.In = different, alphabet.Spell(w), sideNames[has]
		word := n.Word(w)
		if len(w) == 0 {
			word += ", the empty word"
		}
		lines = []string{
			"Different languages. The shortest word that shows it is " + word + ":",
			fmt.Sprintf("  %s accepts it", sides[has]),
			fmt.Sprintf("  %s rejects it%s", sides[1-has], lackedSymbol(sides[1-has].symbols(), line.Word)),
		}
		if len(joined.unnamed) > 0 {
			a.Notice(fmt.Sprintf("A wildcard also stands for symbols that neither side names, such as %s; "+
				"--alphabet limits it.", joined.unnamed[0]))
		}
		for i, only := range []*[][]string{&line.OnlyFirst, &line.OnlySecond} {
			rest, ok := d[i].Minus(d[1-i], furtherMoves/max(alphabet.Len(), 1))
			if !ok {
				lines = append(lines, "The automata are too large to list further words.")
				break
			}
			words := rest.Words(true, furtherWords+1)
			*only = spellAll(alphabet, words[:min(len(words), furtherWords)])
			if len(words) == 0 {
				lines = append(lines, fmt.Sprintf("Every word that %s accepts, %s accepts too.", sides[i], sides[1-i]))
			} else {
				lines = append(lines, fmt.Sprintf("Only %s accepts: %s", sides[i], listWords(n, words, furtherWords)))
			}
		}
	}
	report(a, line, lines)
	return line.Answer
}

// lackedSymbol explains a rejection that is due to a symbol outside an alphabet.
func lackedSymbol(alphabet *automata.Alphabet, word []string) string {
	for _, symbol := range word {
		if _, ok := alphabet.Letter(symbol); !ok {
			return fmt.Sprintf(": it has no move on %s, its symbols being %v", symbol, alphabet)
		}
	}
	return ""
}

type sampleDiffLine struct {
	Answer          sameness   `json:"answer"`
	Words           int        `json:"words"`
	WronglyAccepted [][]string `json:"wronglyAccepted"`
	WronglyRejected [][]string `json:"wronglyRejected"`
}

func (a *app) diffSample(automaton, labelled *side, alphabet *automata.Alphabet) sameness {
	a.Notice(labelled.ReadAs())
	d, sample, n := automaton.DFA.Over(alphabet), labelled.Sample.Over(alphabet), a.Notation(alphabet)
	mistakes := func(words []automata.Word, in bool) []automata.Word {
		wrong := slices.DeleteFunc(slices.Clone(words), func(w automata.Word) bool { return d.Accepts(w) == in })
		slices.SortFunc(wrong, automata.Compare)
		return wrong
	}
	accepted, rejected := mistakes(sample.Negative, false), mistakes(sample.Positive, true)
	answer, total := same, narrate.Count(sample.Len(), "word")
	lines := []string{fmt.Sprintf("No difference: %s agrees with the %s of %s.", automaton, total, labelled)}
	if wrong := len(accepted) + len(rejected); wrong > 0 {
		answer, lines[0] = different, fmt.Sprintf("Different: %s is wrong on %d of the %s of %s.",
			automaton, wrong, total, labelled)
	}
	if len(accepted) > 0 {
		lines = append(lines, fmt.Sprintf("  It accepts %d that it should reject: %s",
			len(accepted), listWords(n, accepted, listedMistakes)))
	}
	if len(rejected) > 0 {
		lines = append(lines, fmt.Sprintf("  It rejects %d that it should accept: %s",
			len(rejected), listWords(n, rejected, listedMistakes)))
	}
	report(a, sampleDiffLine{answer, sample.Len(), spellAll(alphabet, accepted), spellAll(alphabet, rejected)}, lines)
	return answer
}

// report prints a result in the form that was asked for.
func report[T any](a *app, forScripts T, forPeople []string) {
	dialogue.PrintEither(a.Console, []T{forScripts}, forPeople)
}

// listWords writes the first words, and marks that there are more.
func listWords(n scene.Notation, words []automata.Word, limit int) string {
	var shown []string
	for _, w := range words[:min(len(words), limit)] {
		shown = append(shown, n.Short(w))
	}
	if len(words) > limit {
		return strings.Join(shown, ", ") + " and more"
	}
	return strings.Join(shown, ", ")
}

// spellAll never returns nil, so that JSON shows an empty list.
func spellAll(alphabet *automata.Alphabet, words []automata.Word) [][]string {
	spelled := make([][]string, len(words))
	for i, w := range words {
		spelled[i] = alphabet.Spell(w)
	}
	return spelled
}
