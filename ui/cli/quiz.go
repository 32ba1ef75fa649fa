package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/sessions/quiz"
	"pupil/sessions/quizzes"
	"pupil/sessions/regular"
	"pupil/ui/dialogue"
	"pupil/ui/draw"
	"pupil/ui/export"
	"pupil/ui/kinds"
	"pupil/ui/kinds/quizzing"
	"pupil/ui/scene"
	"pupil/ui/setup"
	"pupil/ui/terms"
)

type quizFlags struct {
	source                    setup.Source
	language, alphabet, about string
	seed                      uint64
	title, session, output    string
	samples                   []string
	course                    regular.Setup
	seeded, exam              bool
	copies                    int
}

// subjectFlags choose what a quiz is about.
var subjectFlags = []string{"language", "target", "regex", "sample"}

// composingFlags are all that shape the questions.
var composingFlags = slices.Concat(subjectFlags, []string{"seed", "alphabet", "about", "algorithm", "counterexamples"})

func (a *app) quizCommand() *cobra.Command {
	var f quizFlags
	cmd := &cobra.Command{
		Use:   "quiz [NAME|FILE]",
		Short: "Predict a learner's steps, find counterexamples, or be the learner",
		Long: `Take a quiz that is marked at once, with the reason. No name lists the quizzes.
A quiz saves itself; the first answer to each question counts.

-o writes the quiz unanswered, to hand out. Taking it leaves that file as it is.
Such a file is for practice: it holds the solution.

--exam sets homework: a different file for each student, with no language and no
marks, and a key for you. "pupil mark" marks what is handed in, and "pupil show"
writes worksheets and answers in LaTeX and Markdown.`,
		Example: `  pupil quiz table
  pupil quiz counterexample --language even-even
  pupil quiz reverse --seed 7
  pupil quiz merge --sample words.csv -o practice.jsonl
  pupil quiz table --terms angluin --counterexamples prefixes
  pupil quiz table --exam --copies 40 --seed 9 -o week3
  pupil quiz copy-07.jsonl`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
			for _, q := range lessons.Quizzes() {
				names = append(names, cobra.CompletionWithDesc(string(q.Kind), q.About))
			}
			return names, cobra.ShellCompDirectiveDefault
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			f.seeded = cmd.Flags().Changed("seed")
			switch err := f.check(cmd, args); {
			case err != nil:
				return err
			case len(args) == 0:
				return a.listQuizzes()
			case f.exam:
				return a.setExam(args[0], f)
			}
			log, err := a.openQuiz(cmd, args[0], f)
			if err != nil {
				return err
			}
			return a.startQuiz(log, f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.language, "language", "", "a built-in language, by `name` or number")
	flags.StringVar(&f.source.File, "target", "", "your own language: a JFLAP, DOT or JSON `file`")
	flags.StringVar(&f.source.Regex, "regex", "", "your own language: a regular `expression`")
	flags.StringArrayVar(&f.samples, "sample", nil, "for merge, your own `file` of labelled words")
	flags.Uint64Var(&f.seed, "seed", 0, "a random language, or random types; the same `number` gives the same quiz")
	flags.StringVar(&f.alphabet, "alphabet", "",
		"the `symbols` of --target or --regex, if it has more than it mentions")
	syntaxFlag(cmd, &f.source.Syntax)
	flags.StringVar(&f.about, "about", "", "the language in `words`, as in \"the words that end in b\"")
	algorithms, methods := regular.AlgorithmNames(), regular.MethodNames()
	choice(cmd, flags, "algorithm", algorithms, "the learner to ask about, if it fills a table",
		func(i uint8) { f.course.Algorithm = algorithms[i] })
	choice(cmd, flags, "counterexamples", methods, "how "+algorithms[0]+" uses them",
		func(i uint8) { f.course.Method = learner.Method(methods[i]) })
	flags.BoolVar(&f.exam, "exam", false, "write homework to the folder of -o: the students' files and their key")
	flags.IntVar(&f.copies, "copies", 1, "the `number` of different files that --exam writes")
	flags.StringVar(&f.title, "title", "", "the quiz's `name`")
	flags.StringVar(&f.session, "session", "", "keep the answers in this new `file`")
	flags.StringVarP(&f.output, "output", "o", "",
		"write the quiz to this new `file`, unanswered, instead of taking it")
	a.outputFlags(cmd)
	cmd.MarkFlagsMutuallyExclusive(subjectFlags...)
	cmd.MarkFlagsMutuallyExclusive("session", "output")
	cmd.MarkFlagsMutuallyExclusive("about", "exam")
	return cmd
}

func (a *app) listQuizzes() error {
	if a.OnScreen() {
		return a.Show(quizzing.Menu)
	}
	type entry struct {
		Quiz     lessons.QuizKind `json:"quiz,omitempty"`
		Language string           `json:"language,omitempty"`
		About    string           `json:"about"`
	}
	var entries []entry
	lines := []string{"Quizzes, for `pupil quiz NAME`:"}
	for _, q := range lessons.Quizzes() {
		entries = append(entries, entry{Quiz: q.Kind, About: q.About})
		lines = append(lines, "  "+draw.Pad(string(q.Kind), 16)+q.Title+": "+a.Book.Reword(q.About))
	}
	lines = append(lines, "Languages, for --language:")
	for _, l := range lessons.Languages() {
		entries = append(entries, entry{Language: l.Name, About: l.About})
		lines = append(lines, "  "+draw.Pad(l.Name, 16)+l.About)
	}
	dialogue.PrintEither(a.Console, entries, lines)
	return nil
}

func (f quizFlags) check(cmd *cobra.Command, args []string) error {
	changed := cmd.Flags().Changed
	for _, name := range slices.Concat(composingFlags, []string{"title", "session", "output", "exam", "copies"}) {
		flag := cmd.Flags().Lookup(name)
		switch {
		case flag.Changed && flag.Value.Type() == "string" && flag.Value.String() == "":
			return errors.New("--" + name + " is empty; give it a value or leave it out")
		case flag.Changed && len(args) == 0:
			return errors.New("--" + name + " needs a quiz, as in `pupil quiz table`; `pupil quiz` lists them")
		}
	}
	switch {
	case !f.exam && changed("copies"):
		return errors.New("--copies goes with --exam")
	case !f.exam && f.seeded && slices.ContainsFunc(subjectFlags, changed):
		return errors.New("--seed draws a language at random; only with --exam does it go with one of your own")
	}
	if f.course.Learner().Needs == learner.SamplesAlone {
		return nil // the quiz says why it has no questions about that
	}
	return f.course.Check()
}

// openQuiz returns a built-in quiz or that of a file.
func (a *app) openQuiz(cmd *cobra.Command, name string, f quizFlags) (*sessions.Log, error) {
	q, builtIn := lessons.FindQuiz(name)
	if !builtIn {
		path, err := a.Store.Find(name)
		if err != nil || name == "" {
			return nil, fmt.Errorf("%s: there is no such quiz or file; `pupil quiz` lists the quizzes", name)
		}
		for _, flag := range composingFlags {
			if cmd.Flags().Changed(flag) {
				return nil, fmt.Errorf("%s: a quiz file has its questions already; leave --%s out", path, flag)
			}
		}
		return quizzing.Take(path)
	}
	subject, err := a.quizSubject(f)
	if err != nil {
		return nil, err
	}
	defer a.Progress(func() string { return "composing the quiz" })()
	return quizzes.Compose(a.Context, q, subject)
}

func (a *app) quizSubject(f quizFlags) (quizzes.Subject, error) {
	subject, err := a.quizLanguage(f)
	if f.seeded {
		subject.Seed = &f.seed
	}
	book := a.Book
	if f.course.Algorithm != "" || f.course.Method != "" {
		subject.Course, book = &f.course, cmp.Or(book, scene.LearnerOf(f.course).Book)
	}
	subject.Terms = terms.Names[book]
	return subject, err
}

func (a *app) quizLanguage(f quizFlags) (subject quizzes.Subject, err error) {
	own := f.source.File != "" || f.source.Regex != "" || f.samples != nil
	switch {
	case !own && (f.alphabet != "" || f.about != ""):
		return subject, errors.New("--alphabet and --about describe your own language; " +
			"give it with --target or --regex")
	case f.language != "":
		l, err := lessons.FindLanguage(f.language)
		if err != nil {
			return subject, err
		}
		return quizzes.BuiltIn(l), nil
	case !own:
		return subject, nil
	}
	alphabet, err := setup.ParseAlphabet(f.alphabet)
	if err != nil {
		return subject, fmt.Errorf("--alphabet: %w", err)
	}
	if f.samples != nil {
		read, err := setup.ReadSample(f.samples, nil, nil, alphabet, os.Stdin)
		a.Notice(read.Notices...)
		return quizzes.Subject{Sample: read.Sample, Name: setup.Stem(f.samples[0]), About: f.about}, err
	}
	l, err := f.source.Load(alphabet, os.Stdin)
	if err != nil {
		return subject, err
	}
	a.Notice(l.Notices...)
	if alphabet != nil {
		if alphabet, err = alphabet.Union(l.DFA.Alphabet); err != nil {
			return subject, err
		}
		l.DFA = l.DFA.Over(alphabet)
	}
	subject = quizzing.Own(l)
	subject.About = cmp.Or(f.about, subject.About)
	return subject, nil
}

func (a *app) startQuiz(log *sessions.Log, f quizFlags) error {
	if f.title != "" || f.output != "" {
		log.Close()
		log = log.Branch(cmp.Or(f.title, log.Header.Title), 0)
	}
	switch {
	case f.output != "":
		if !sessions.IsSession(f.output) {
			if err := export.ProtectText(f.output, sessions.Extension); err != nil {
				return err
			}
		}
		err := quizzing.HandOut(log, f.output)
		if err == nil {
			a.Notice(fmt.Sprintf("Quiz %s is in %s. Students take it with `pupil quiz FILE`.",
				quiz.MarksOf(log).Score.Quiz, f.output))
		}
		return err
	case (f.source.File == "-" || slices.Contains(f.samples, "-")) && !a.OnScreen():
		return errors.New("standard input cannot hold both the language and the answers; " +
			"give a file, or write the quiz with -o")
	case f.session != "":
		if err := log.SaveAs(f.session); err != nil {
			return err
		}
	case log.Path() == "":
		log.KeepIn(a.Store)
	}
	defer log.Close()
	return quizzing.Kind.Resume(a.Console, log, kinds.Flags{})
}
