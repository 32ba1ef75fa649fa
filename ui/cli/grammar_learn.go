package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/ui/kinds/grammars"
)

const sampleHelp = `The file has one item a line, in any mix; - is standard input.

  john loves mary           a sentence
  (john (loves mary))       with its brackets
  ba(john,fa(loves,mary))   a structure
  * loves john mary         no sentence; + and - are labels too
  john -> NP                a fixed entry`

const stringsUsage = "the file has only sentences, and a bracket between blanks is a word"

func (a *app) grammarTeach() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "teach [FILE]",
		Short: "Teach pupil a grammar by saying yes and no",
		Long: `Give a few examples. pupil unifies types, asks about the new sentences that this
allows, and proposes a lexicon. With no file you type the examples.

` + sampleHelp + `

Exit codes: 0 a lexicon was accepted, 3 stopped before that.`,
		Example: `  pupil grammar teach
  pupil grammar teach examples.txt -o english.cg
  pupil grammar teach examples.txt --teacher english.cg   a grammar answers for you`,
		Args: needs(0, 1, "at most one file of examples"),
	}
	var sentences bool
	var teacher, referee string
	flags := cmd.Flags()
	flags.BoolVar(&sentences, "strings", false, stringsUsage)
	flags.StringVar(&teacher, "teacher", "", "let the grammar in this `file` answer")
	flags.StringVar(&referee, "referee", "", "let the grammar in this `file` flag your slips")
	cmd.MarkFlagsMutuallyExclusive("teacher", "referee")
	r := a.grammarRun(cmd, categorial.LearnGrammar, "the accepted grammar")
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		tutorFile := teacher + referee
		if err := r.protect(append(args, tutorFile)...); err != nil {
			return err
		}
		s := elicit.NewSetup(r.style, grammar.Sample{})
		if len(args) > 0 {
			s, err = r.loadExamples(args[0], sentences)
		}
		s.Strings = sentences
		if err == nil && tutorFile != "" {
			s.Tutor = new(elicit.Tutor)
			*s.Tutor, err = grammars.ReadTutor(tutorFile, r.style)
			s.Tutor.Referee = referee != ""
		}
		if err == nil {
			err = s.CheckTutor()
		}
		if err != nil {
			return err
		}
		return r.Teach(s)
	}
	return cmd
}

func (r *grammarRun) loadExamples(path string, sentences bool) (elicit.Setup, error) {
	text, err := r.readText(path)
	if err != nil {
		return elicit.Setup{}, err
	}
	s, notices, err := elicit.Load(path, text, r.style, sentences)
	r.Notice(notices...)
	return s, err
}

func (a *app) grammarLearn() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "learn FILE",
		Short: "Find a grammar for structures or sentences",
		Long: `Find a grammar that generates the right examples of a sample, and none of the wrong ones.

` + sampleHelp + `

Exit codes: 0 there is one, 1 there is none, 3 unknown when the time ran out.
If it runs out during --minimal, the grammar is only called consistent.`,
		Example: `  pupil grammar learn structures.txt                a rigid grammar
  pupil grammar learn structures.txt --max 2 -o found.cg
  pupil grammar learn sentences.txt --least sum --timeout 1m
  pupil grammar learn structures.txt --one-by-one   watch the guess converge
  pupil grammar learn structures.txt --reach found.cg --steps 3
  pupil grammar learn found.cg --manual             unify types inside a grammar`,
		Args: needs(1, 1, "one file of sentences or structures"),
	}
	var p categorial.Problem
	var sentences, oneByOne, merge bool
	var reach string
	flags := cmd.Flags()
	flags.BoolVar(&sentences, "strings", false, stringsUsage)
	countFlag(cmd, &p.Max, "max", "at most `K` types for each word (default 1: rigid)")
	countFlag(cmd, &p.Sum, "sum", "at most `K` types in all")
	numbersFlag(cmd, "holder", "with `K,P`, the P-norm of the words' numbers of types is at most K", 2, 1,
		func(n []int) { p.Holder = [2]int(n) })
	countFlag(cmd, &p.Types, "types", "at most `K` different types, which words may share")
	choice(cmd, flags, "least", categorial.LeastNames, "find the least K", func(l categorial.Least) { p.Least = l })
	numbersFlag(cmd, "steps", "within `U` unifications of the general form", 1, 0, func(n []int) { p.Steps = &n[0] })
	flags.StringVar(&reach, "reach", "", "with --steps: does the general form reach the grammar in this `file`?")
	flags.BoolVar(
		&p.Minimal,
		"minimal",
		false,
		"Kanazawa's choice: a grammar whose language is minimal; for small samples",
	)
	flags.BoolVar(
		&p.Manual,
		"manual",
		false,
		"stop at the general form, or start from a grammar, and pick the pairs yourself",
	)
	flags.BoolVar(&oneByOne, "one-by-one", false, "add the lines one at a time, with a guess after each")
	flags.BoolVar(&merge, "merge", false, "with --one-by-one and no screen: go on merging when a guess loses sentences")
	r := a.grammarRun(cmd, categorial.LearnGrammar, "the grammar")
	r.timeoutFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if merge && !oneByOne {
			return errors.New("--merge goes with --one-by-one, as only then is there an earlier guess")
		}
		if reach != "" {
			p.Reach, err = r.readTarget(reach)
		}
		if err := cmp.Or(err, p.Check(sentences)); err != nil {
			return err
		}
		r.Setup.Problem, r.Setup.Strings, r.Merge = p, sentences, merge
		state, err := r.load(args[0])
		switch {
		case err != nil:
			return err
		case oneByOne && state.HasPositives():
			first := len(state.Sample.Fixed) + 1
			r.Setup.Lines, r.Setup.Upcoming = r.Setup.Lines[:first], r.Setup.Lines[first:]
		case !r.NeedsSteps() && !p.Manual:
			return r.Solve(state)
		}
		return r.Start()
	}
	return cmd
}

// readTarget returns the text of the grammar that --reach names.
func (r *grammarRun) readTarget(path string) (string, error) {
	if err := r.protect(path); err != nil {
		return "", err
	}
	g, err := grammars.ReadGrammarFile(path, r.style)
	if err != nil {
		return "", err
	}
	return g.String(), nil
}
