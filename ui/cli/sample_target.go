package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"pupil/ui/setup"
)

// targetFlags adds the flags by which `sample` and `compare` are given a language.
func targetFlags(cmd *cobra.Command, r *setup.Request, targetUsage string) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&r.Target, "target", "", targetUsage)
	flags.StringVar(&r.Regex, "regex", "", "the language as a regular `expression`")
	flags.StringVar(&r.Alphabet, "alphabet", "",
		"the `symbols`, as in ab, a-z0-9 or coin,push; may widen those of the file or regex")
	syntaxFlag(cmd, &r.Syntax)
}

// chooseTarget lets an argument stand for --target, and checks that there is
// just one language. The advice is for a person who gave none, or several.
func chooseTarget(r *setup.Request, path, advice string) error {
	given := 0
	for _, flag := range []string{path, r.Target, r.Regex} {
		if flag != "" {
			given++
		}
	}
	if given != 1 {
		return errors.New("give one target: an automaton's file, or --regex and a regular expression; " + advice)
	}
	r.Target += path
	if path != "" && setup.Missing(path) {
		return errors.New(path + ": there is no such file; a regular expression needs --regex before it")
	}
	return nil
}
