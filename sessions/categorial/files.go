package categorial

import (
	"fmt"
	"strings"

	"pupil/grammar"
	"pupil/grammar/treebank"
)

// ReadGrammar reads a grammar or a lexicon, and says what to do with a treebank.
func ReadGrammar(file, text string, chosen grammar.Style) (*grammar.Grammar, error) {
	g, err := grammar.ReadGrammar(file, text, chosen)
	if err != nil && treebank.Recognise(text) != "" {
		err = fmt.Errorf("%s: this is a treebank, not a grammar; `pupil grammar browse` shows its derivations", file)
	}
	return g, err
}

// asSample turns a treebank into the text of a sample, and refuses the other
// files that linguists have, whose lines would pass for sentences.
func asSample(file, text string, sentences bool) (sample string, notices []string, err error) {
	if treebank.Recognise(text) == "" {
		if grammar.OpensAsNLTK(text) {
			const advice = "`pupil grammar parse` takes it"
			return "", nil, fmt.Errorf("%s: this is an NLTK lexicon, not a sample; "+advice, file)
		}
		return text, nil, grammar.RefuseForeign(file, text)
	}
	bank, err := treebank.Read(file, text)
	if err != nil {
		return "", nil, err
	}
	reduced := bank.Reduce()
	notices = ReductionNotices(bank, reduced)
	if len(reduced.Structures) == 0 {
		return "", nil, fmt.Errorf("%s: there is nothing to learn from. %s", file, strings.Join(notices, "\n"))
	}
	var lines strings.Builder
	for _, structure := range grammar.Distinct(reduced.Structures) {
		if sentences {
			lines.WriteString("+ " + structure.Sentence().String() + "\n") // so that no word is taken for a label
		} else {
			lines.WriteString(structure.String() + "\n")
		}
	}
	return lines.String(), notices, nil
}

// ReductionNotices say what a learner takes of a treebank, and what it drops and why.
func ReductionNotices(bank *treebank.Treebank, r treebank.Reduction) []string {
	notices := []string{fmt.Sprintf("Sentences that need only application: %d of %d, and %d of those are distinct. "+
		"Left out of them: punctuation (%d) and the step from N to NP (%d).",
		len(r.Structures), len(bank.Trees), len(grammar.Distinct(r.Structures)), r.Punctuation, r.BareNouns)}
	for _, drop := range r.Dropped {
		const dropped = "Dropped %d: each %s. The first is on line %d."
		notices = append(notices, fmt.Sprintf(dropped, len(drop.Trees), drop.Reason, drop.Trees[0].Line))
	}
	return notices
}

// ReadClassical reads a grammar that a learner can work with.
func ReadClassical(file, text string, chosen grammar.Style) (*grammar.Grammar, error) {
	g, err := ReadGrammar(file, text, chosen)
	if err != nil {
		return nil, err
	}
	if err := g.CheckClassical(); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return g, nil
}
