package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"pupil/automata"
	"pupil/grammar"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/teacher"
	"pupil/ui/export"
	"pupil/ui/home"
	"pupil/ui/kinds"
	"pupil/ui/kinds/teaching"
	"pupil/ui/modes/learners"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

type runFlags struct {
	kinds.Flags
	budget int
}

func (a *app) addRunFlags(cmd *cobra.Command, f *runFlags) {
	flags := cmd.Flags()
	once(flags, &f.Command, "command",
		"a `program` as the teacher: it reads a word a line and prints y or n, or an input and its output")
	flags.DurationVar(&f.Timeout, "timeout", teacher.DefaultTimeout, "how long that program may take for one answer")
	flags.IntVar(&f.budget, "budget", 0,
		"stop after `N` membership queries, or resets and inputs; 0 for no limit. A large one also tests more")
	flags.StringVarP(&f.Output, "output", "o", "", "write the result to this `file`, in the format of its extension")
	a.outputFlags(cmd)
}

func syntaxFlag(cmd *cobra.Command, syntax *automata.Syntax) {
	choice(cmd, cmd.Flags(), "syntax", []string{automata.SyntaxTextbook: "textbook", automata.SyntaxGo: "go"},
		"how to read + and . in a regex", func(s automata.Syntax) { *syntax = s })
}

func styleFlags(cmd *cobra.Command, style *grammar.Style) {
	choice(cmd, cmd.Flags(), "notation", []string{grammar.Lambek: "lambek", grammar.Steedman: "steedman"},
		"how a grammar's types are written", func(n grammar.Notation) { style.Notation = n })
	cmd.Flags().StringVar(&style.Sentence, "sentence-type", "", "the `type` of a sentence (default t)")
}

func (a *app) learnCommand() *cobra.Command {
	var r setup.Request
	var run runFlags
	var session, pac string
	var merges []string
	cmd := &cobra.Command{
		Use:   "learn",
		Short: "Learn a regular language or a Mealy machine from you, a file, a regex, a program or examples",
		Long: `Learn a regular language. You are the teacher, unless --target, --regex, --grammar
or --command gives another. With samples and no teacher it asks nothing.

Without a screen, answer y or n; answer a proposal with "yes" or "no WORD". At any
question: skip, all REGEX y|n, undo, redo, amend WORD y|n, stop.

With --machine mealy the answers are outputs. A --command then reads an input a line
and prints its output; on an empty line it resets, and prints a line.`,
		Example: `  pupil learn --alphabet ab                             you are the teacher
  pupil learn --example 9:41 --algorithm ` + learners.Thriftiest.Name + `         teach a format, in few questions
  pupil learn --regex '(a|b)*abb' -o abb.svg            watch it learn, and keep a picture
  pupil learn --sample words.csv --algorithm ` + learners.Merger.Name + `       merge states
  pupil learn --alphabet 01 --command ./oracle          a program teaches
  pupil learn --machine mealy --alphabet coin,button    a machine with outputs`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("%s: say what this is with a flag: --target, --sample, --regex or --alphabet",
					args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			r.Command = run.Command
			if cmd.Flags().Changed("budget") {
				r.Budget = &run.budget
			}
			if cmd.Flags().Changed("pac") {
				r.PAC = &pac
			}
			if cmd.Flags().NFlag() == 0 && a.OnScreen() {
				return a.Show(func(h *shell.Host) shell.Screen { return home.NewForm(h, home.ByMe) })
			}
			return a.learn(r, run, session, merges)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&r.Alphabet, "alphabet", "",
		"the `symbols`, as in ab or coin,push; may widen those of a file or regex")
	choice(cmd, flags, "machine", regular.MachineNames,
		"what to learn: a language, or outputs (default as the target is)", func(m regular.Machine) { r.Machine = &m })
	once(flags, &r.Target, "target", "an automaton as the teacher: a JFLAP, DOT or JSON `file`")
	once(flags, &r.Regex, "regex", "a regular `expression` as the teacher")
	once(flags, &r.Grammar, "grammar", "a categorial grammar `file` as the teacher")
	flags.BoolVar(&r.Referee, "referee", false, "you teach, and --target or --regex only flags your slips")
	flags.StringArrayVar(&r.Examples, "example", nil,
		"a `word` in the language to start from; these can stand for --alphabet")
	flags.StringArrayVar(&r.Samples, "sample", nil, "a `file` of labelled words; - is standard input")
	flags.StringArrayVar(&r.Positive, "positive", nil, "a `file` of words in the language, one a line")
	flags.StringArrayVar(&r.Negative, "negative", nil, "a `file` of words outside it")
	algorithms, methods := regular.AlgorithmNames(), regular.MethodNames()
	choice(cmd, flags, "algorithm", algorithms, "the learner (default "+algorithms[0]+")", func(i uint8) {
		r.Algorithm = algorithms[i]
	})
	choice(cmd, flags, "queries", regular.QueriesNames, "which questions may be asked",
		func(v regular.Queries) { r.Queries = &v })
	choice(cmd, flags, "counterexamples", methods, "how "+algorithms[0]+" uses them (default "+methods[0]+")",
		func(i uint8) { r.Method = learner.Method(methods[i]) })
	flags.StringArrayVar(&merges, "merge", nil,
		"a `pair` of states to merge before the learner's own choices, as in 'aa into b'")
	once(flags, &pac, "pac",
		"random words in place of proposals: given `ε,δ`, the error exceeds ε with a chance below δ")
	syntaxFlag(cmd, &r.Syntax)
	styleFlags(cmd, &r.Style)
	flags.Uint64Var(&r.Seed, "seed", 0, "the `number` that tests and the words of --pac are drawn from")
	flags.StringVar(&r.Title, "title", "", "the session's `name`")
	once(flags, &session, "session", "keep the session in this new `file`")
	a.addRunFlags(cmd, &run)
	groupFlags(cmd,
		flagGroup{"What to learn", "alphabet machine example"},
		flagGroup{"Who teaches, if not you", "target regex grammar command referee syntax notation sentence-type"},
		flagGroup{"Examples from files", "sample positive negative"},
		flagGroup{"The learner", "algorithm queries counterexamples merge"},
		flagGroup{"Testing", "pac seed timeout budget"},
		flagGroup{"Output and appearance", ""})
	return cmd
}

func (a *app) learn(r setup.Request, run runFlags, session string, merges []string) error {
	if err := run.check(append(r.Files(), session)...); err != nil {
		return err
	}
	plan, err := r.Load(os.Stdin)
	if errors.Is(err, setup.ErrSample) {
		return fmt.Errorf("%w; a sample goes with --sample", err)
	} else if err != nil {
		return err
	}
	if run.Output != "" && !plan.Setup.Mealy() {
		if err := export.CheckAlphabet(run.Output, plan.Setup.Alphabet()); err != nil {
			return err
		}
	}
	a.Spare(&plan.Setup)
	unattended := plan.Setup.Tutor.Kind != regular.Person || plan.Setup.Merges()
	isSystem := plan.Setup.Mealy() && plan.Setup.Tutor.Kind == regular.Program // whose answers are too dear to lose
	unkept := unattended && !isSystem && session == "" && !a.OnScreen()
	if unkept && merges == nil {
		a.Notice(plan.Notices...)
		return teaching.Unattended(a.Console, plan.Setup, run.Flags)
	}
	log := regular.New(plan.Title, plan.Setup)
	for _, pair := range merges {
		if err := regular.PickNext(a.Context, log, pair); err != nil {
			return fmt.Errorf("--merge %q: %w", pair, err)
		}
	}
	if session != "" {
		if err := log.SaveAs(session); err != nil {
			return err
		}
	} else if !unkept {
		log.KeepIn(a.Store)
	}
	log.Notices = plan.Notices
	return teaching.Teach(a.Console, log, run.Flags)
}

// check refuses flags that would fail only after the run.
func (f runFlags) check(inputs ...string) error {
	switch {
	case f.Timeout <= 0:
		return errors.New("--timeout must be more than 0, as in 30s")
	case f.Output == "":
		return nil
	}
	return export.Check(f.Output, inputs...)
}
