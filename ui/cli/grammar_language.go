package cli

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"pupil/grammar/search"
	"pupil/sessions/categorial"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds/grammars"
)

// listingFlags adds the flags of a command that lists a language.
func (r *grammarRun) listingFlags(cmd *cobra.Command) {
	countFlag(cmd, &r.Setup.MaxWords, "max-words", "list members of up to `N` words (default 12)")
	countFlag(cmd, &r.Setup.Limit, "limit", "list at most `N` members (default 100)")
	cmd.Flags().BoolFunc("structures", "list structures, not sentences", func(on string) error {
		structures, err := strconv.ParseBool(on)
		if err != nil {
			return errors.New("give true or false, or no value")
		}
		r.Setup.Strings = !structures
		return nil
	})
}

func (a *app) grammarGenerate() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate GRAMMAR",
		Short: "List the sentences of a grammar, shortest first",
		Example: `  pupil grammar generate english.cg
  pupil grammar generate english.cg --structures --limit 1000 -o sample.txt`,
		Args: needs(1, 1, "one grammar file"),
	}
	r := a.grammarRun(cmd, categorial.GenerateLanguage, "the list")
	r.listingFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		state, err := r.load(args[0])
		if err != nil {
			return err
		}
		if r.NeedsSteps() {
			return r.Start()
		}
		return r.Generate(state)
	}
	return cmd
}

func (a *app) grammarWitness() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "witness N",
		Short: "Show a grammar that separates two levels of the sum-valued hierarchy",
		Long: `Show the grammar of Theorem 8 for the sentences of 1 to N times the word a. Each
has one type more than the one before.`,
		Example: "  pupil grammar witness 4\n  pupil grammar witness 6 -o six.cg",
		Args:    needs(1, 1, "one number, the length of the longest sentence"),
	}
	r := a.grammarRun(cmd, categorial.GenerateLanguage, "the grammar")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		n, err := grammars.ReadNumbers(args[0], 1, 1)
		if err != nil {
			return errors.New(args[0] + ": " + err.Error())
		}
		g, err := search.Witness(n[0], r.Setup.Style())
		if err == nil && r.Output != "" {
			if err = r.protect(); err == nil {
				err, r.Output = grammarboard.WriteGrammar(r.Output, g), ""
			}
		}
		if err != nil {
			return err
		}
		r.Title = cmp.Or(r.Title, "witness "+args[0])
		r.Setup.Grammar, r.Setup.MaxWords = g.String(), max(r.Setup.MaxWords, 2*n[0])
		if r.NeedsSteps() {
			return r.Start()
		}
		r.PrintGiven(g, "The sentences are 1 to "+args[0]+" times the word a.")
		return nil
	}
	return cmd
}
