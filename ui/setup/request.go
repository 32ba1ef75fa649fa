// Package setup turns what a person asks for, by flags or on the home screen,
// into the set-up of a run: it reads the files, joins their alphabets and fills
// in the defaults.
package setup

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"pupil/automata"
	"pupil/grammar"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/teacher"
	"pupil/ui/modes/learners"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// A Request holds the choices of `pupil learn`. Empty fields are not chosen.
type Request struct {
	Title    string
	Alphabet string
	Machine  *regular.Machine // a target's file tells its own

	Target, Regex, Grammar, Command string
	Syntax                          automata.Syntax
	Style                           grammar.Style
	Referee                         bool // Target or Regex checks a person's answers instead of giving them

	Samples, Positive, Negative []string // files
	Examples                    []string // words that are in, to start from

	Algorithm string
	Queries   *regular.Queries
	Method    learner.Method
	Budget    *int
	PAC       *string // as typed: ε,δ
	Seed      uint64
}

// A Plan is a request that is ready to run.
type Plan struct {
	Title   string
	Setup   regular.Setup
	Notices []string
}

// errNoAlphabet says that nothing in a request gives the letters.
var errNoAlphabet = errors.New("the alphabet is empty; " +
	"give it with --alphabet, as in --alphabet ab or --alphabet coin,push")

// Learner returns the one that is asked for.
func (r Request) Learner() *scene.Learner {
	return scene.LearnerOf(regular.Setup{Algorithm: r.Algorithm})
}

// Files returns every file that the request reads.
func (r Request) Files() []string {
	return given(slices.Concat([]string{r.Target, r.Grammar}, r.Samples, r.Positive, r.Negative))
}

func (r Request) teachers() []string { return given([]string{r.Target, r.Regex, r.Grammar, r.Command}) }

func (r Request) hasSample() bool { return len(r.Samples)+len(r.Positive)+len(r.Negative) > 0 }

func given(choices []string) []string {
	return slices.DeleteFunc(choices, func(choice string) bool { return choice == "" })
}

// Load reads the request's files, "-" from stdin, and checks its choices.
func (r Request) Load(stdin io.Reader) (Plan, error) {
	if err := r.check(); err != nil {
		return Plan{}, err
	}
	var p Plan
	var alphabet *automata.Alphabet
	groups, err := r.groups()
	if groups != nil {
		alphabet, err = automata.AlphabetOf(groups)
	}
	if err != nil {
		return Plan{}, err
	}
	if r.Machine != nil {
		p.Setup.Machine = *r.Machine
	}
	if alphabet, err = p.loadTutor(r, alphabet, stdin); err != nil {
		return Plan{}, err
	}
	if err := p.loadSample(r, alphabet, stdin); err != nil {
		return Plan{}, err
	}
	if err := p.addExamples(r.Examples); err != nil {
		return Plan{}, err
	}
	if p.Setup.PAC, err = r.pac(); err != nil {
		return Plan{}, err
	}
	p.choose(r)
	p.Setup.ChooseClasses(groups...)
	p.Title = cmp.Or(r.Title, p.Title, [...]string{
		regular.Acceptor: "my language", regular.Mealy: "my machine",
	}[p.Setup.Machine])
	return p, p.Setup.Check()
}

func (r Request) check() error {
	teachers, files := r.teachers(), r.Files()
	byPerson := (len(teachers) == 0 || r.Referee) && r.queries().Allowed().Membership
	isStdin := func(path string) bool { return path == "-" || path == "/dev/stdin" }
	switch fromStdin := slices.IndexFunc(files, isStdin); {
	case len(teachers) > 1:
		return errors.New("there can be one teacher; choose among --target, --regex, --grammar and --command")
	case r.Referee && r.Target == "" && r.Regex == "":
		return errors.New("--referee needs a --target or a --regex to check your answers against")
	case r.Learner().Needs == learner.SamplesAlone && !r.hasSample():
		return fmt.Errorf("%s learns from examples; give them with --sample, or --positive and --negative", r.Algorithm)
	case fromStdin >= 0 && slices.ContainsFunc(files[fromStdin+1:], isStdin):
		return errors.New("only one file can come from standard input")
	case fromStdin >= 0 && byPerson:
		return errors.New("standard input is needed for your answers, so no file can come from it; " +
			"give the file by name")
	case r.Alphabet == "" && len(files)+len(r.Examples) == 0 && r.Regex == "":
		return errNoAlphabet
	}
	return nil
}

func (r Request) queries() regular.Queries {
	needs, automatic := r.Learner().Needs, len(r.teachers()) > 0
	switch {
	case r.Queries != nil:
		return *r.Queries
	case needs == learner.SamplesAlone, needs == learner.AnySources && r.hasSample() && !automatic && r.PAC == nil:
		return regular.NoQueries
	}
	return regular.Both
}

// loadTutor returns the chosen alphabet, widened by the teacher's.
func (p *Plan) loadTutor(r Request, alphabet *automata.Alphabet, stdin io.Reader) (*automata.Alphabet, error) {
	tutor := &p.Setup.Tutor
	var own *automata.Alphabet
	switch {
	case r.Target != "" || r.Regex != "":
		language, err := Source{
			File: r.Target, Regex: r.Regex, Syntax: r.Syntax, OrMealy: r.Machine == nil || p.Setup.Mealy(),
		}.Load(alphabet, stdin)
		if err == nil && (language.DFA.IsMealy() || p.Setup.Mealy()) {
			p.Setup.Machine, err = regular.Mealy, language.AsMealy(alphabet)
		}
		if err != nil {
			return nil, err
		}
		*tutor = regular.Tutor{Kind: regular.Target, Name: language.Name, DFA: language.DFA}
		own, p.Notices = language.DFA.Alphabet, language.Notices
		if r.Referee {
			tutor.Kind = regular.Person
		}
	case r.Grammar != "":
		text, err := ReadText(r.Grammar, stdin)
		if err != nil {
			return nil, err
		}
		g, err := grammar.ReadGrammar(r.Grammar, text, r.Style)
		if err != nil {
			return nil, err
		}
		parser, err := teacher.NewGrammar(g)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.Grammar, err)
		}
		*tutor, own = regular.Tutor{Kind: regular.Grammar, Name: Stem(r.Grammar), Grammar: g.String()}, parser.Alphabet
	case r.Command != "":
		*tutor = regular.Tutor{Kind: regular.Program, Name: "the program"}
	}
	p.Title = tutor.Name
	return union(alphabet, own)
}

// union joins alphabets of which either may be nil.
func union(a, b *automata.Alphabet) (*automata.Alphabet, error) {
	if a == nil || b == nil {
		return cmp.Or(a, b), nil
	}
	return a.Union(b)
}

func (p *Plan) loadSample(r Request, alphabet *automata.Alphabet, stdin io.Reader) error {
	sample, err := ReadSample(r.Samples, r.Positive, r.Negative, alphabet, stdin)
	if err != nil {
		return err
	}
	wider, err := union(alphabet, sample.Alphabet)
	if err != nil {
		return err
	}
	if r.Alphabet != "" && wider.Len() > alphabet.Len() {
		return outside(sample, alphabet)
	}
	if wider.Len() == 0 && p.Setup.Tutor.DFA == nil && r.queries().Allowed().Membership {
		return errNoAlphabet
	}
	p.Setup.Sample, p.Notices = sample.Over(wider), append(p.Notices, sample.Notices...)
	if files := r.Files(); p.Title == "" && len(files) > 0 {
		p.Title = Stem(files[0])
	}
	if tutor := &p.Setup.Tutor; tutor.DFA != nil && !p.Setup.Mealy() {
		tutor.DFA = tutor.DFA.Over(wider)
		sample.Sample = p.Setup.Sample
		return contradiction(sample, *tutor)
	}
	return nil
}

// outside names a word of the sample that the chosen alphabet cannot spell.
func outside(sample Examples, alphabet *automata.Alphabet) error {
	for w := range sample.All() {
		for _, symbol := range sample.Alphabet.Spell(w) {
			if _, ok := alphabet.Letter(symbol); !ok {
				return sample.fault(w, fmt.Sprintf("has %q, which is not in the alphabet %v; "+
					"mend the word, or widen --alphabet or leave it out", symbol, alphabet))
			}
		}
	}
	return fmt.Errorf("the sample has the alphabet %v; widen --alphabet to hold it", sample.Alphabet)
}

func contradiction(sample Examples, tutor regular.Tutor) error {
	for w, in := range sample.All() {
		if tutor.DFA.Accepts(w) != in {
			return sample.fault(w, fmt.Sprintf("is %s here, but %s %s it; mend one of them, or leave one out",
				narrate.Label(in).Text, tutor.Name, narrate.Outcome(!in).Text))
		}
	}
	return nil
}

// choose fills in the learner's settings and notes those that have no effect.
func (p *Plan) choose(r Request) {
	s := &p.Setup
	s.Algorithm, s.Method, s.Queries = r.Algorithm, r.Method, r.queries()
	if s.Settings().PaysResets && r.Method == "" {
		s.Algorithm = cmp.Or(r.Algorithm, learners.ForSystems.Name)
	}
	s.Tutor.Seed = r.Seed
	isSystem := s.Mealy() && s.Tutor.Kind == regular.Program
	switch {
	case r.Budget != nil:
		s.Budget, s.Tutor.Thorough = *r.Budget, isSystem && *r.Budget > 0
	case isSystem:
		s.Budget = teacher.SystemBudget
	case s.Tutor.Kind == regular.Grammar || s.Tutor.Kind == regular.Program:
		s.Budget = teacher.BudgetFor(s.Alphabet())
	}
	note := func(applies bool, notice string) {
		if applies && notice != "" {
			p.Notices = append(p.Notices, notice)
		}
	}
	note(true, narrate.Unused(*s))
	note(true, narrate.Workload(*s))
	note(r.Method != "" && (s.Learner().Methods == nil || s.Merges()),
		"--counterexamples goes unused: it is for "+learners.Usual.Name+" with membership queries.")
	note(s.Merges() && s.Tutor.DFA != nil,
		"The target goes unused in learning, since nothing is asked; the result is compared with it.")
	note(s.Merges() && s.Tutor.DFA == nil && s.Tutor.Kind != regular.Person,
		"The teacher goes unused, since nothing is asked.")
}
