package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"pupil/automata"
	"pupil/grammar"
	"pupil/ui/dialogue"
)

type diffFlags struct {
	alphabet  string
	syntax    automata.Syntax
	style     grammar.Style
	sentences bool
	length    int
	timeout   time.Duration
}

// A sameness is the answer of diff, as its JSON spells it.
type sameness string

const (
	same      sameness = "same"
	different sameness = "different"
	undecided sameness = "unknown"
)

func (s sameness) status() error {
	return map[sameness]error{different: dialogue.ExitNo, undecided: dialogue.ExitStopped}[s]
}

// sideNames is how JSON refers to the two sides.
var sideNames = [2]string{"first", "second"}

func (a *app) diffCommand() *cobra.Command {
	var f diffFlags
	var regexes []*side
	var places []int // of each regex among all the sides, as they were typed
	cmd := &cobra.Command{
		Use:   "diff A B",
		Short: "Say whether two languages are the same, and if not, where they differ",
		Long: `Say whether A and B have the same language. If not, name the shortest word on
which they differ and the side that has it.

A and B are automata (JFLAP, DOT, JSON), sessions, or - for standard input;
--regex stands for either or both. An automaton can also be held against a
labelled sample, a Mealy machine against another, and a categorial grammar against
another.

A wildcard such as . or [^a] also stands for symbols that neither side names,
unless --alphabet lists them all.

Exit codes: 0 the same, 1 different, 2 bad input, 3 unknown.`,
		Example: `  pupil diff mine.jff solution.jff
  pupil diff mine.jff --regex '(a|b)*abb'
  pupil diff --regex '(a*b*)*' --regex '(a|b)*'
  pupil diff mine.jff words.csv           the words that it gets wrong
  pupil diff learned.cg english.cg --strings --length 10`,
		ValidArgsFunction: a.completeSessions,
		RunE: func(cmd *cobra.Command, args []string) error {
			var sides []*side
			for _, path := range args {
				sides = append(sides, &side{name: path})
			}
			for i, regex := range regexes {
				sides = slices.Insert(sides, places[i], regex)
			}
			switch {
			case len(sides) != 2:
				return fmt.Errorf("diff takes two languages and was given %d; "+
					"name two files, a file and a --regex, or --regex twice", len(sides))
			case f.length < 1 || f.timeout <= 0:
				return errors.New("--length and --timeout must be above 0")
			}
			f.sentences = f.sentences || cmd.Flags().Changed("length")
			return a.diff([2]*side(sides), f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Func("regex", "a regular `expression` in the place of a file; may be given twice", func(text string) error {
		places = append(places, flags.NArg()+len(regexes))
		regexes = append(regexes, &side{name: text, isRegex: true})
		return nil
	})
	flags.StringVar(&f.alphabet, "alphabet", "",
		"the `symbols`, as in ab, a-z0-9 or coin,push, that a regex and its wildcards range over")
	syntaxFlag(cmd, &f.syntax)
	styleFlags(cmd, &f.style)
	flags.BoolVar(&f.sentences, "strings", false, "compare two grammars' sentences rather than their structures")
	flags.IntVar(&f.length, "length", 8, "compare sentences of up to `N` words")
	flags.DurationVar(&f.timeout, "timeout", 3*time.Second, "how long to compare two grammars")
	a.outputFlags(cmd)
	return cmd
}

func (a *app) diff(sides [2]*side, f diffFlags) error {
	joined, err := a.readSides(sides, f)
	if err != nil {
		return err
	}
	first, second := sides[0], sides[1]
	a.Notice(slices.Compact(slices.Concat(first.Notices, second.Notices))...)
	switch {
	case first.grammar != nil:
		return a.diffGrammars(sides, f).status()
	case f.sentences:
		return errors.New("--strings and --length are for two grammars; automata are compared on words of every length")
	case first.isMealy() || second.isMealy():
		return a.diffMealy(sides)
	case first.DFA != nil && second.DFA != nil:
		return a.diffAutomata(sides, joined).status()
	case first.DFA != nil:
		return a.diffSample(first, second, joined.alphabet).status()
	case second.DFA != nil:
		return a.diffSample(second, first, joined.alphabet).status()
	}
	return fmt.Errorf("%s and %s are both samples, and a sample fixes no language; "+
		"make one side an automaton or a --regex", first, second)
}
