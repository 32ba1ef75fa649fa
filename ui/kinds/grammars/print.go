package grammars

import (
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions/categorial"
	"pupil/ui/dialogue"
	"pupil/ui/export"
	"pupil/ui/grammarboard"
	"pupil/ui/setup"
)

// styleFields say in every JSON line how its types are written.
type styleFields struct {
	Notation     string   `json:"notation"`
	SentenceType string   `json:"sentenceType"`
	Definitions  []string `json:"definitions,omitempty"` // of the names @1, @2 for big shared parts
}

func (r *Run) styleFields(definitions []string) styleFields {
	style := r.Setup.Style()
	return styleFields{style.Notation.String(), style.Sentence, definitions}
}

func (r *Run) announceStyle() {
	if !r.JSON {
		r.Notice(grammarboard.StyleText(r.Setup.Style()))
	}
}

type grammarLine struct {
	Answer  string              `json:"answer"`
	Grammar map[string][]string `json:"grammar,omitempty"`
	Max     int                 `json:"max,omitempty"`
	Sum     int                 `json:"sum,omitempty"`
	Cover   []string            `json:"cover,omitempty"`
	Norm    float64             `json:"norm,omitempty"`
	Choice  string              `json:"choice,omitempty"`
	Steps   *int                `json:"steps,omitempty"`
	Lower   int                 `json:"lower,omitempty"`
	Upper   int                 `json:"upper,omitempty"`
	Reason  string              `json:"reason,omitempty"`
	Types   int                 `json:"types,omitempty"` // distinct ones, if the problem counts them
	Lost    []string            `json:"lost,omitempty"`
	Useless map[string][]string `json:"useless,omitempty"`

	MembershipQueries  *int `json:"membershipQueries,omitempty"`
	EquivalenceQueries *int `json:"equivalenceQueries,omitempty"`
	styleFields
}

// finish prints and writes an outcome, and returns its exit status.
func (r *Run) finish(state categorial.State) error {
	var status error
	switch end := state.End.(type) {
	case categorial.Concluded:
		r.printAnswer(state, end)
		status = map[search.Answer]error{search.No: dialogue.ExitNo, search.Unknown: dialogue.ExitStopped}[end.Answer]
	case categorial.Played:
		r.PrintGiven(state.Readable(), "Manual play has reached this grammar.")
	case categorial.Solved:
		r.printUnifier(end)
		if end.Type.IsZero() {
			status = dialogue.ExitNo
		}
	case categorial.Generated:
		r.printListing(end.Listing)
		r.Notice(grammarboard.UselessText(state.Grammar))
	default:
		r.printGrammar(grammarLine{Answer: search.Unknown.String()}, nil, 0, "The sample is empty.")
		status = dialogue.ExitStopped
	}
	if r.Output != "" {
		if _, err := r.writeOutput(state); err != nil {
			return err
		}
	}
	return status
}

// writeOutput writes the grammar or the list that -o asks for, or says that there is none.
func (r *Run) writeOutput(state categorial.State) (written bool, err error) {
	switch end := state.End.(type) {
	case categorial.Concluded:
		if end.Grammar != nil && end.Answer == search.Unknown && !setup.Missing(r.Output) {
			r.Notice(r.Output + " is left as it is, since the search stopped early.")
			return false, nil
		}
		if end.Grammar != nil {
			return true, grammarboard.WriteGrammar(r.Output, end.Grammar)
		}
	case categorial.Played:
		return true, grammarboard.WriteGrammar(r.Output, state.Readable())
	case categorial.Generated:
		return true, export.WriteLines(r.Output, r.members(end.Listing))
	}
	r.Notice(r.Output + " was not written, since there is no result for it.")
	return false, nil
}

func (r *Run) printAnswer(state categorial.State, end categorial.Concluded) {
	line := grammarLine{Answer: end.Answer.String(), Cover: end.Cover, Lower: end.Lower, Upper: end.Upper}
	if end.Grammar != nil {
		line.Choice = end.Choice.String()
	}
	if end.Grammar != nil && state.Problem.Steps != nil {
		line.Steps = &end.Steps
	}
	if end.Grammar != nil && state.Problem.Search().Class.Measure == search.Distinct {
		line.Types = end.Grammar.DistinctTypes()
	}
	line.Lost = categorial.Texts(end.Language.Lost)
	if end.Reason != nil {
		line.Reason = end.Reason.Explain(r.Setup.Style().Notation)
	}
	headline, grounds := grammarboard.Answer(&r.Setup, state, end)
	g := end.Grammar
	if state.AsksCover() && g != nil && !r.JSON {
		// The rest of the grammar is scaffolding.
		const word = grammarboard.CoverWord
		cover := grammar.New(g.Style(), grammar.Entry{Word: word, Types: g.Types(word)})
		r.Print(slices.Concat([]string{headline.String(), grounds.String()}, fileLines(cover),
			[]string{grammarboard.StyleText(g.Style())})...)
		return
	}
	r.printGrammar(line, g, state.Problem.Holder[1], headline.String(), grounds.String())
}

func fileLines(g *grammar.Grammar) []string {
	return strings.Split(strings.TrimSuffix(g.String(), "\n"), "\n")
}

func formatAll(p *grammar.Printer, types []grammar.Type) []string {
	texts := make([]string, len(types))
	for i, t := range types {
		texts[i] = p.Format(t)
	}
	return texts
}

func entriesOf(p *grammar.Printer, entries []grammar.Entry) map[string][]string {
	types := map[string][]string{}
	for _, entry := range entries {
		types[entry.Word] = formatAll(p, entry.Types)
	}
	return types
}

// printGrammar prints remarks and a grammar, which may be nil. With one, the plain
// form is a grammar file. A power other than 0 asks for that norm.
func (r *Run) printGrammar(line grammarLine, g *grammar.Grammar, power int, remarks ...string) {
	style := r.Setup.Style()
	switch {
	case r.JSON:
		line.styleFields = r.styleFields(nil)
		if g != nil {
			printer := g.Printer(style.Notation)
			line.Grammar, line.Definitions = entriesOf(printer, g.Entries()), printer.Definitions()
			line.Max, line.Sum = g.MaxValue(), g.SumValue()
			line.Useless = entriesOf(printer, g.Useless())
			if power > 0 {
				line.Norm = g.Norm(power)
			}
		}
		dialogue.PrintJSON(r.Console, line)
	case g == nil:
		r.Print(append(remarks, grammarboard.StyleText(style))...)
	default:
		useless := grammarboard.UselessText(g)
		if useless != "" {
			remarks = append(remarks, useless)
		}
		for _, remark := range append(remarks, "Values: "+strings.Join(grammarboard.Values(g.Values(), power), ", ")+".",
			grammarboard.StyleText(style)) {
			r.Print("# " + remark)
		}
		r.Print(fileLines(g)...)
	}
}

func (r *Run) printUnifier(end categorial.Solved) {
	var line struct {
		Answer       string            `json:"answer"`
		Type         string            `json:"type,omitempty"`
		Substitution map[string]string `json:"substitution,omitzero"`
		Failure      string            `json:"failure,omitempty"`
		Between      []string          `json:"between,omitempty"`
		styleFields
	}
	types := []grammar.Type{end.Type, end.Failed.A, end.Failed.B}
	for _, binding := range end.Substitution {
		types = append(types, binding.To)
	}
	style := r.Setup.Style()
	printer := grammar.NewPrinter(style.Notation, types...)
	var lines []string
	if end.Type.IsZero() {
		line.Answer, line.Failure = search.No.String(), end.Failed.Failure.String()
		line.Between = formatAll(printer, []grammar.Type{end.Failed.A, end.Failed.B})
		lines = []string{"No: the two types do not unify. " + grammarboard.WhyFailed(style, end.Failed).String()}
	} else {
		line.Answer, line.Type, line.Substitution = search.Yes.String(), printer.Format(end.Type), map[string]string{}
		lines = []string{"Yes: both become " + line.Type}
	}
	for _, binding := range end.Substitution {
		line.Substitution[binding.Variable.Name()] = printer.Format(binding.To)
		lines = append(lines, "  "+binding.Variable.Name()+grammarboard.Becomes(r.ASCII)+printer.Format(binding.To))
	}
	line.styleFields = r.styleFields(printer.Definitions())
	if r.JSON {
		dialogue.PrintJSON(r.Console, line)
		return
	}
	r.Print(slices.Concat(lines, line.Definitions, []string{grammarboard.StyleText(style)})...)
}

// LexiconFields are a grammar in JSON.
type LexiconFields struct {
	Grammar map[string][]string `json:"grammar"`
	Max     int                 `json:"max"`
	Sum     int                 `json:"sum"`
	Useless map[string][]string `json:"useless,omitempty"`
	styleFields
}

// LexiconOf returns nil for no grammar.
func LexiconOf(g *grammar.Grammar) *LexiconFields {
	if g == nil {
		return nil
	}
	style := g.Style()
	printer := g.Printer(style.Notation)
	return &LexiconFields{
		entriesOf(printer, g.Entries()), g.MaxValue(), g.SumValue(), entriesOf(printer, g.Useless()),
		styleFields{style.Notation.String(), style.Sentence, printer.Definitions()},
	}
}

// PrintGiven prints a grammar that needed no search.
func (r *Run) PrintGiven(g *grammar.Grammar, remark string) {
	r.printGrammar(grammarLine{Answer: search.Yes.String()}, g, 0, remark)
}
