package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"pupil/grammar"
	"pupil/sessions/categorial"
	"pupil/ui/export"
	"pupil/ui/kinds/grammars"
	"pupil/ui/setup"
)

type grammarRun struct {
	grammars.Run
	style grammar.Style
}

// grammarRun adds the flags that all grammar commands have. Output says what -o writes, if anything.
func (a *app) grammarRun(cmd *cobra.Command, task categorial.Task, output string) *grammarRun {
	r := &grammarRun{Run: grammars.Run{Console: a.Console, Setup: grammars.NewSetup(task, grammar.Style{})}}
	flags := cmd.Flags()
	flags.SortFlags = false
	styleFlags(cmd, &r.style)
	flags.BoolVar(&r.Explain, "explain", false, "without a screen, print every step with its reason")
	flags.StringVar(&r.Title, "title", "", "the session's `name`")
	flags.StringVar(&r.Session, "session", "", "keep the session in this new `file`")
	if output != "" {
		flags.StringVarP(&r.Output, "output", "o", "", "write "+output+" to this `file`")
	}
	a.outputFlags(cmd)
	cmd.MarkFlagsMutuallyExclusive("explain", "json")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		for _, name := range []string{"session", "output"} {
			if flag := flags.Lookup(name); flag != nil && flag.Changed && flag.Value.String() == "" {
				return errors.New("--" + name + " is empty; give it a value or leave it out")
			}
		}
		a.Plain = a.Plain || r.Explain
		r.Setup.SetStyle(r.style)
		return r.style.Check()
	}
	return r
}

// needs is cobra's check of the number of arguments, with a message that says what is missing.
func needs(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("`%s` takes %s; see `%[1]s --help`", cmd.CommandPath(), what)
		}
		return nil
	}
}

func (r *grammarRun) timeoutFlag(cmd *cobra.Command) {
	const usage = "answer unknown after this `time`; 0 for no limit (default 10s)"
	cmd.Flags().Func("timeout", usage, func(text string) error {
		limit, err := time.ParseDuration(text)
		if err != nil || limit < 0 {
			return errors.New("give a time with its unit, such as 10s or 2m")
		}
		r.Setup.Timeout = limit.Seconds()
		return nil
	})
}

// countFlag adds a flag that takes a whole number from 1.
func countFlag(cmd *cobra.Command, count *int, name, usage string) {
	numbersFlag(cmd, name, usage, 1, 1, func(n []int) { *count = n[0] })
}

// numbersFlag adds a flag that takes so many whole numbers.
func numbersFlag(cmd *cobra.Command, name, usage string, count, least int, set func([]int)) {
	cmd.Flags().Func(name, usage, func(text string) error {
		numbers, err := grammars.ReadNumbers(text, count, least)
		if err == nil {
			set(numbers)
		}
		return err
	})
}

// protect refuses an output that would replace an input or the session.
func (r *grammarRun) protect(inputs ...string) error {
	if r.Output == "" {
		return nil
	}
	// Neither need exist yet, so their names are compared. Abs fails only without a working folder.
	output, _ := filepath.Abs(r.Output)
	if session, _ := filepath.Abs(r.Session); r.Session != "" && output == session {
		return fmt.Errorf("%s: the session is kept there; choose another name for -o", r.Output)
	}
	return export.ProtectText(r.Output, ".txt or .cg", inputs...)
}

// readText reads the command's file, whose name is the title unless one is given.
func (r *grammarRun) readText(path string) (string, error) {
	r.Title = cmp.Or(r.Title, setup.Stem(path))
	return setup.ReadText(path, os.Stdin)
}

// load reads the command's file into its set-up.
func (r *grammarRun) load(path string) (categorial.State, error) {
	if err := r.protect(path); err != nil {
		return categorial.State{}, err
	}
	text, err := r.readText(path)
	if err != nil {
		return categorial.State{}, err
	}
	state, err := r.Setup.Load(path, text, r.style)
	if err == nil {
		r.Spare(&r.Setup)
		r.Notice(state.Notices...)
	}
	return state, err
}

func (a *app) grammarCommand() *cobra.Command {
	examples := grammars.Examples()
	var names []string
	for _, e := range examples {
		names = append(names, e.Name)
	}
	cmd := &cobra.Command{
		Use:   "grammar",
		Short: "Learn categorial grammars by unification, step by step",
		Long: `Categorial grammars: each word has types that say how it combines, and pupil
learns them from example sentences. With no command it opens a starter example.`,
		Example: `  pupil grammar                             the starter example
  pupil grammar teach                       you teach, by saying yes and no
  pupil grammar --example failures
  pupil grammar learn structures.txt --max 2
  pupil grammar unify 'A/B' '(C\t)/C'
  pupil grammar parse english.cg john loves mary`,
		Args: cobra.NoArgs,
	}
	chosen := examples[0]
	choice(cmd, cmd.Flags(), "example", names, "a built-in example", func(i uint8) { chosen = examples[i] })
	r := a.grammarRun(cmd, categorial.LearnGrammar, "")
	cmd.RunE = func(*cobra.Command, []string) error {
		r.Setup, r.Explain = chosen.Setup(r.style), !a.JSON
		r.Title = cmp.Or(r.Title, chosen.Title)
		if !a.OnScreen() {
			r.Setup.Lines, r.Setup.Upcoming = slices.Concat(r.Setup.Lines, r.Setup.Upcoming), nil
		}
		return r.Start()
	}
	cmd.AddCommand(a.grammarTeach(), a.grammarLearn(), a.grammarUnify(), a.grammarParse(), a.grammarBrowse(),
		a.grammarGenerate(), a.grammarReduce(), a.grammarWitness())
	return cmd
}

func (a *app) grammarReduce() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reduce FILE --cover C",
		Short: "Solve Hitting Set through its reduction to grammar learning",
		Long: `Can C vertices hit every edge of a hypergraph? The file has one edge a line, as
in 1 2 3. It is turned into structures, a grammar is learned for them, and the
cover is read back from the grammar.

Exit codes: 0 they can, 1 they cannot, 3 unknown when the time ran out.`,
		Example: "  pupil grammar reduce edges.txt --cover 2\n  pupil grammar reduce edges.txt --cover 2 -o sample.txt",
		Args:    needs(1, 1, "one file with a hypergraph"),
	}
	var cover int
	countFlag(cmd, &cover, "cover", "at most `C` vertices")
	r := a.grammarRun(cmd, categorial.ReduceHypergraph, "the sample of structures")
	r.timeoutFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		r.Setup.Cover = cover
		if cover == 0 {
			return errors.New("say how many vertices the hitting set may have, as in --cover 2")
		}
		state, err := r.load(args[0])
		if err == nil && r.Output != "" {
			const heading = "# The reduction for a cover of %d. Learn it with --max %d."
			lines := []string{fmt.Sprintf(heading, cover, state.Problem.Max)}
			err, r.Output = export.WriteLines(r.Output, append(lines, categorial.Texts(state.Structures)...)), ""
		}
		switch {
		case err != nil:
			return err
		case r.NeedsSteps():
			return r.Start()
		}
		return r.Solve(state)
	}
	return cmd
}

func (a *app) grammarUnify() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "unify TYPE TYPE",
		Short: "Unify two types, binding by binding",
		Long: `Find the most general unifier of two types. Every name in them is a variable,
except the sentence type, those of --atoms, and those with features as in NP[sg].
In S[X], X is a variable for a feature. Put each type in single quotes, so that
the shell keeps its \.

Exit codes: 0 they unify, 1 they do not.`,
		Example: `  pupil grammar unify 'A/B' '(C\t)/C'
  pupil grammar unify 'A' 'A\t' --plain
  pupil grammar unify 'S[X]/NP[sg]' 'S[dcl]/NP'`,
		Args: needs(2, 2, "two types, each in single quotes"),
	}
	r := a.grammarRun(cmd, categorial.UnifyTypes, "")
	cmd.Flags().StringSliceVar(&r.Setup.Atoms, "atoms", nil, "these `names` are constants too, as in S,NP,N")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if _, err := r.Setup.ReadTypes(args); err != nil {
			return err
		}
		r.Setup.Lines = args
		r.Title = cmp.Or(r.Title, "two types")
		return r.Start()
	}
	return cmd
}
