package home

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"pupil/grammar"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/teacher"
	"pupil/ui/ask"
	"pupil/ui/kinds/teaching"
	"pupil/ui/modes/learners"
	"pupil/ui/scene"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

// A Preset is how the form for a run starts out.
type Preset int

// All but the last are also the choices of teacher.
const (
	ByMe Preset = iota
	ByRegex
	ByFile
	FromExamples
	ByGrammar
	ByProgram
	Thriftily
)

func field(placeholder string) *shell.Field {
	f := shell.NewField("")
	f.Placeholder = placeholder
	return f
}

// NewForm returns the screen that sets up a run.
func NewForm(h *shell.Host, preset Preset) *Form {
	f := &Form{
		host: h, cursor: 1, teacher: int(preset), alphabet: field(""), source: field(""), sample: field("none"),
		positive: field("none"), negative: field("none"),
		sentenceType: field("t"), budget: field("the usual"), name: field("automatic"),
		session: field("with the others"), examples: field("none"),
	}
	if preset == Thriftily {
		f.teacher, f.algorithm = int(ByMe), slices.Index(regular.AlgorithmNames(), learners.Thriftiest.Name)
	}
	if preset == FromExamples {
		f.algorithm = slices.Index(regular.AlgorithmNames(), learners.Merger.Name)
	}
	return f
}

// The defaults that an empty field stands for, so that enter alone starts something.
const (
	defaultAlphabet = "ab"
	defaultRegex    = "(a|b)*abb"
)

func (f *Form) rows() []row {
	by := Preset(f.teacher)
	rows := []row{{label: "Teacher", chosen: &f.teacher, options: []option{
		ByMe:         {"me", "You think of a language and answer the questions."},
		ByRegex:      {"a regular expression", "It answers for you, one step at a time."},
		ByFile:       {"an automaton in a file", "A JFLAP, DOT or JSON file answers for you."},
		FromExamples: {"examples alone", "Nothing is asked: states are merged as far as labelled words allow."},
		ByGrammar: {
			"a categorial grammar", "It answers by parsing. Proposals are tested, so the result is never certain.",
		},
		ByProgram: {
			"a program",
			"It reads a word a line and prints y or n. Proposals are tested, so the result is never certain.",
		},
	}}}
	alphabet := row{label: "Alphabet", field: f.alphabet, offer: f.offerAlphabets,
		about: "The letters of your words: ab, a-z0-9, or long ones, as in coin,push. ctrl+o lists common ones. " +
			"Think of a rule, such as an even number of a's, or of a format, and give examples below."}
	samples := []row{
		fileRow("Labelled words", f.sample,
			"A file of words with labels: +/- lines, a spreadsheet's CSV, or Abbadingo's format."),
		fileRow("Words in", f.positive, "A plain list of words in the language, one a line."),
		fileRow("Words out", f.negative, "A plain list of words outside the language, one a line."),
	}
	f.alphabet.Placeholder, f.source.Placeholder = "as the teacher has it", "ctrl+o browses"
	switch by {
	case ByMe:
		f.alphabet.Placeholder = f.usualAlphabet()
	case ByRegex:
		f.source.Placeholder = defaultRegex
		rows = append(rows, row{
			label: "Expression",
			field: f.source,
			about: "As in a textbook or in Go: | is a choice, * repeats, ε is the empty word.",
		})
	case ByFile, ByGrammar:
		rows = append(rows, fileRow("File", f.source, "Type its name, or press ctrl+o to browse."))
	case FromExamples:
		rows = append(rows, samples...)
	case ByProgram:
		f.alphabet.Placeholder, f.source.Placeholder = defaultAlphabet, "such as: python3 -u oracle.py"
		rows = append(rows, row{
			label: "Command",
			field: f.source,
			about: "It is started once, through your shell, and ended when the run ends.",
		})
	}
	if f.hasOutputs() {
		alphabet.about = "The machine's inputs, as in coin,button."
	}
	if by != ByMe && by != ByProgram {
		alphabet.about = "Only needed to add letters that the teacher does not mention."
	}
	rows = append(rows, alphabet)
	if by == ByMe || by == ByProgram {
		rows = append(rows, f.machineRow())
	}
	if by == ByMe && !f.hasOutputs() {
		rows = append(rows, row{label: "Examples", field: f.examples,
			about: "A few words that are in, with blanks between them, as in 2027-03-14 1999-12-31. " +
				"They save questions, and can stand for the alphabet."})
	}
	rows = append(rows, row{label: "Learner", chosen: &f.algorithm, options: learnerOptions()},
		row{label: "More settings", chosen: &f.more, options: []option{
			{"no", "→ shows them: samples, the kinds of question, the use of counterexamples, " +
				"a budget and the session's name."},
			{"yes", "Each of these is also a flag of `pupil learn`."},
		}})
	if f.more == 0 {
		return rows
	}
	if by != FromExamples && !f.hasOutputs() {
		rows = append(rows, samples...)
	}
	return append(rows, f.moreSettings(by)...)
}

// hasOutputs reports whether a Mealy machine is asked for. The rows for examples are then left out.
func (f *Form) hasOutputs() bool {
	by := Preset(f.teacher)
	return (by == ByMe || by == ByProgram) && regular.Machine(f.machine) == regular.Mealy
}

// machineRow also chooses the thriftiest learner, once a program with outputs becomes the teacher.
func (f *Form) machineRow() row {
	isSystem := Preset(f.teacher) == ByProgram && f.hasOutputs()
	if isSystem && !f.wasSystem {
		f.algorithm = slices.Index(regular.AlgorithmNames(), learners.ForSystems.Name)
	}
	f.wasSystem = isSystem
	return row{label: "Answers", chosen: &f.machine, options: []option{
		regular.Acceptor: {"yes or no", "Each word is in a language or out of it."},
		regular.Mealy: {"outputs", "A Mealy machine, such as a vending machine: each input has an output. " +
			"A program prints it, and resets on an empty line."},
	}}
}

func (f *Form) moreSettings(by Preset) (rows []row) {
	switch by {
	case ByRegex, ByFile:
		rows = append(rows, row{label: "Its role", chosen: &f.role, options: []option{
			{"teacher", "It answers every question."},
			{"referee", "You answer; it flags your slips, and suggests a counterexample if you ask."},
		}})
	case ByGrammar:
		rows = append(rows, row{label: "Notation", chosen: &f.notation, options: []option{
			{"as the file says", "Lambek's, unless the file names another."},
			grammar.Lambek:   {"lambek", `np\s takes np on its left.`},
			grammar.Steedman: {"steedman", `S\NP takes NP on its left.`},
		}}, row{label: "Sentence type", field: f.sentenceType, about: "The type that a whole sentence has."})
	}
	if f.learner().Needs == learner.AnySources && by != FromExamples {
		rows = append(rows, row{label: "Questions", chosen: &f.queries, options: []option{
			regular.Both: {
				"both kinds", "It may ask about words (MQ) and propose automata (EQ). The result is exact.",
			},
			regular.MembershipOnly: {
				"membership only", "It only asks about words. Examples must stand in for proposals.",
			},
			regular.EquivalenceOnly: {"equivalence only", "Without questions about words " + f.learner().Title +
				" cannot use proposals; it merges states instead."},
			regular.NoQueries: {"none", "It merges states, from the examples alone."},
		}}, row{label: "Counterexamples", chosen: &f.method, options: methodOptions(f.learner())})
	}
	return append(rows,
		row{
			label: "Budget",
			field: f.budget,
			about: "Stop after so many questions about words. Usually only programs and grammars have a limit.",
		},
		row{label: "Title", field: f.name, about: "What the session is called in the list."},
		row{label: "Session file", field: f.session, about: "A new file to keep the session in."})
}

func (f *Form) learner() *scene.Learner {
	return setup.Request{Algorithm: regular.AlgorithmNames()[f.algorithm]}.Learner()
}

func learnerOptions() (options []option) {
	for _, name := range regular.AlgorithmNames() {
		l := setup.Request{Algorithm: name}.Learner()
		options = append(options, option{cmp.Or(l.Label, name), l.About.Offered})
	}
	return options
}

func methodOptions(l *scene.Learner) (options []option) {
	for _, method := range l.Methods {
		options = append(options, option{string(method), l.AboutMethod[method].Offered})
	}
	return options
}

func text(f *shell.Field) string { return strings.TrimSpace(f.Text()) }

func files(f *shell.Field) []string {
	if text(f) == "" {
		return nil
	}
	return []string{shell.ExpandHome(text(f))}
}

func (f *Form) request() (r setup.Request, err error) {
	r = setup.Request{
		Title: text(f.name), Alphabet: text(f.alphabet), Algorithm: f.learner().Name,
		Samples: files(f.sample), Positive: files(f.positive), Negative: files(f.negative),
		Style: grammar.Style{Notation: grammar.Notation(f.notation), Sentence: text(f.sentenceType)},
	}
	by, source := Preset(f.teacher), text(f.source)
	if by == ByMe || by == ByProgram {
		r.Machine = new(regular.Machine(f.machine))
	}
	switch {
	case by == FromExamples && len(r.Files()) == 0:
		return r, errors.New("name a file of examples; ctrl+o browses")
	case f.learner().Needs == learner.SamplesAlone && len(r.Files()) == 0:
		return r, errors.New(r.Algorithm +
			" learns from examples; choose examples alone as the teacher, or name a file under More settings")
	case by == ByRegex:
		r.Regex, r.Referee = cmp.Or(source, defaultRegex), f.role == 1
	case by != ByMe && by != FromExamples && source == "":
		return r, errors.New("name the teacher's file or command first")
	case by == ByFile:
		r.Target, r.Referee = shell.ExpandHome(source), f.role == 1
	case by == ByGrammar:
		r.Grammar = shell.ExpandHome(source)
	case by == ByProgram:
		r.Command = source
	}
	if f.hasOutputs() {
		r.Samples, r.Positive, r.Negative = nil, nil, nil
	} else if by == ByMe {
		r.Examples = f.typedExamples()
	}
	if (by == ByMe || by == ByProgram) && len(r.Files())+len(r.Examples) == 0 {
		r.Alphabet = cmp.Or(r.Alphabet, defaultAlphabet)
	}
	if f.learner().Needs == learner.AnySources && by != FromExamples {
		r.Queries = new(regular.Queries(f.queries))
		if f.method != 0 {
			r.Method = f.learner().Methods[f.method]
		}
	}
	if text(f.budget) != "" {
		budget, err := strconv.Atoi(text(f.budget))
		if err != nil {
			return r, errors.New("the budget must be a whole number")
		}
		r.Budget = &budget
	}
	return r, nil
}

func (f *Form) start() {
	var r setup.Request
	r, f.err = f.request()
	if f.err != nil {
		return
	}
	ask.Plan(f.host, r, func(plan setup.Plan, err error) {
		f.err = err
		if err == nil {
			f.err = f.open(plan, r.Command)
		}
	})
}

func (f *Form) open(plan setup.Plan, command string) error {
	h, log := f.host, regular.New(plan.Title, plan.Setup)
	if path := files(f.session); path == nil {
		log.KeepIn(h.Store)
	} else if err := log.SaveAs(path[0]); err != nil {
		return err
	}
	h.Replace(f, teaching.NewLive(h, log, &teacher.Command{Line: command}, plan.Notices...))
	return nil
}
