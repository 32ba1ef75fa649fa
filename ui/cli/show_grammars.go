package cli

import (
	"fmt"
	"strings"

	"pupil/grammar"
	"pupil/grammar/treebank"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds/grammars"
	"pupil/ui/narrate"
	"pupil/ui/parseboard"
)

type shownGrammarLine struct {
	Kind string `json:"kind"`
	*grammars.LexiconFields
}

func (a *app) grammarInput(path, text string, f showFlags) (input, error) {
	a.Own += text
	g, err := grammar.ReadGrammar(path, text, f.style)
	if err != nil {
		return input{}, err
	}
	in := input{Source: grammarboard.GrammarExports(g, a.exportOptions(f))}
	in.Reading = fmt.Sprintf("a categorial grammar of %s, in %v notation, with the sentence type %s",
		narrate.Count(len(g.Entries()), "word"), g.Style().Notation, g.Style().Sentence)
	if g.Calculus().NLTK {
		in.Reading = strings.Replace(in.Reading, "a categorial grammar", "an NLTK lexicon", 1)
	}
	in.printJSON = func() error { return printing(a, shownGrammarLine{"grammar", grammars.LexiconOf(g)})() }
	return in, nil
}

type shownStructuresLine struct {
	Kind       string `json:"kind"`
	Structures int    `json:"structures"`
}

func (a *app) structuresInput(path, text string, f showFlags) (input, error) {
	a.Own += text
	style, err := grammar.ReadStyle(path, text, f.style)
	if err != nil {
		return input{}, err
	}
	all, err := grammar.ReadStructures(path, text)
	if err != nil {
		if _, unread := (grammar.Reading{Notation: style.Notation}).Sample(path, text); unread == nil {
			err = fmt.Errorf("%s: this sample has more than structures; "+
				"`pupil grammar learn` and `teach` take it", path)
		}
		return input{}, err
	}
	distinct := grammar.Distinct(all)
	in := input{Source: grammarboard.StructureExports(style, distinct, a.exportOptions(f))}
	in.Reading = "a sample of " + narrate.Count(len(distinct), "functor-argument structure")
	in.printJSON = printing(a, shownStructuresLine{"structures", len(distinct)})
	if repeats := len(all) - len(distinct); repeats > 0 {
		in.Reading += ", with " + narrate.Count(repeats, "repeat") + " left out"
	}
	return in, nil
}

type shownTreebankLine struct {
	Kind        string `json:"kind"`
	Format      string `json:"format"`
	Derivations int    `json:"derivations"`
	Learnable   int    `json:"learnable"`
}

func (a *app) treebankInput(path, text string, f showFlags) (input, error) {
	bank, err := treebank.Read(path, text)
	if err != nil {
		return input{}, err
	}
	in := input{Source: parseboard.TreebankExports(bank, f.style.Or(bank.Style()), a.exportOptions(f))}
	in.Reading = fmt.Sprintf("a CCG treebank in %s, with %s", bank.Format, narrate.Count(len(bank.Trees), "derivation"))
	format, learnable := strings.ToLower(string(bank.Format)), len(bank.Reduce().Structures)
	in.printJSON = printing(a, shownTreebankLine{"treebank", format, len(bank.Trees), learnable})
	return in, nil
}
