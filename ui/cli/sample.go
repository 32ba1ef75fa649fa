package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"pupil/automata"
	"pupil/automata/format"
	"pupil/sessions/regular"
	"pupil/ui/dialogue"
	"pupil/ui/export"
	"pupil/ui/narrate"
	"pupil/ui/setup"
)

type sampleFlags struct {
	target                    setup.Request
	kinds                     []automata.SampleKind // the one chosen, if any
	check, positive, negative []string
	output                    string
}

func (f sampleFlags) checked() []string { return slices.Concat(f.check, f.positive, f.negative) }

var sampleKinds = []automata.SampleKind{automata.Representative, automata.Separative, automata.Characteristic}

func (a *app) sampleCommand() *cobra.Command {
	var f sampleFlags
	cmd := &cobra.Command{
		Use:   "sample [TARGET]",
		Short: "Build the examples that make a learner exact, or say what yours lack",
		Long: `Build a sample from which a learner is certain to find a target, or with --check
say what a sample lacks and which words would mend it.

  representative   positive words that use every move and accepting state;
                   enough for learn --queries membership
  separative       negative words that tell every two states apart; likewise
  characteristic   words of both labels; enough for RPNI, which asks nothing

Without --kind it builds a characteristic sample, and checks for all three kinds.
Exit codes: 0 built or complete, 1 the sample lacks something, 2 bad input.`,
		Example: `  pupil sample --regex '(a|b)*abb' | pupil learn --sample -
  pupil sample solution.jff --kind representative -o words.csv
  pupil sample solution.jff --check words.csv
  pupil sample --regex 'a*b' --positive in.txt --kind representative`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if err := chooseTarget(&f.target, argument(args), "a sample to check goes with --check"); err != nil {
				return err
			}
			return a.sample(f)
		},
	}
	targetFlags(cmd, &f.target, "the language as an automaton: a JFLAP, DOT or JSON `file`")
	var names []string
	for _, kind := range sampleKinds {
		names = append(names, kind.String())
	}
	flags := cmd.Flags()
	choice(cmd, flags, "kind", names, "the sample to build or check for", func(kind automata.SampleKind) {
		f.kinds = []automata.SampleKind{kind}
	})
	flags.StringArrayVar(&f.check, "check", nil, "say what this `file` of labelled words lacks; - is standard input")
	flags.StringArrayVar(&f.positive, "positive", nil, "check this `file` of words in the language, one a line")
	flags.StringArrayVar(&f.negative, "negative", nil, "check this `file` of words outside it")
	flags.StringVarP(&f.output, "output", "o", "", "write the sample to this `file`, in the format of its extension")
	a.outputFlags(cmd)
	return cmd
}

func (a *app) sample(f sampleFlags) error {
	inputs := append(f.checked(), f.target.Target)
	switch piped := slices.Index(inputs, "-"); {
	case piped >= 0 && slices.Contains(inputs[piped+1:], "-"):
		return errors.New("only one file can come from standard input")
	case f.output != "" && len(f.checked()) > 0:
		return errors.New("-o is for a sample that is built; checking one writes no file")
	}
	f.target.Machine = new(regular.Acceptor)
	plan, err := f.target.Load(os.Stdin)
	if err != nil {
		return err
	}
	a.Notice(plan.Notices...)
	target := plan.Setup.Tutor.DFA
	if len(f.checked()) > 0 {
		return a.checkSample(target, f)
	}
	return a.buildSample(target, append(f.kinds, automata.Characteristic)[0], f)
}

type builtSampleLine struct {
	Kind     string     `json:"kind"`
	Alphabet []string   `json:"alphabet"`
	Positive [][]string `json:"positive"`
	Negative [][]string `json:"negative"`
}

func (a *app) buildSample(target *automata.DFA, kind automata.SampleKind, f sampleFlags) error {
	sample, err := automata.BuildSample(target, kind)
	if err != nil {
		return err
	}
	if f.output != "" {
		if err := export.Protect(f.output, f.target.Target); err != nil {
			return err
		}
		if err := export.SampleOffers(sample).Save(a.Context, f.output, export.UsualPart); err != nil {
			return err
		}
		a.Notice(fmt.Sprintf("Wrote %s: a %v sample of %s.", f.output, kind, sampleSize(sample)))
	}
	switch alphabet := sample.Alphabet; {
	case a.JSON:
		dialogue.PrintJSON(a.Console, builtSampleLine{
			kind.String(),
			alphabet.Symbols(),
			spellAll(alphabet, sample.Positive),
			spellAll(alphabet, sample.Negative),
		})
	case f.output == "":
		// Abbadingo's format holds what lines cannot, such as no word at all.
		data, err := format.WriteSample(sample, format.SignedLines)
		if err != nil {
			if data, err = format.WriteSample(sample, format.Abbadingo); err != nil {
				return err
			}
		}
		// These are data to be read back, which --ascii must not respell.
		a.Write(string(data))
	}
	return nil
}

func sampleSize(s automata.Sample) string {
	return fmt.Sprintf("%d positive and %s", len(s.Positive), narrate.Count(len(s.Negative), "negative word"))
}
