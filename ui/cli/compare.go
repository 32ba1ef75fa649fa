package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/ui/compare"
	"pupil/ui/comparison"
	"pupil/ui/dialogue"
	"pupil/ui/narrate"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

func (a *app) compareCommand() *cobra.Command {
	var target setup.Request
	var each bool
	limits := comparison.DefaultLimits
	cmd := &cobra.Command{
		Use:   "compare [TARGET...]",
		Short: "Run every learner and information source on a target, and show what each costs",
		Long: `Run every learner, every counterexample method and all 16 combinations of
information sources on one target, or on each automaton in a folder, and show what
each run cost the teacher. Effort is the words asked plus 3 for each proposal.

On the screen, enter opens a run to watch. With no target it offers examples.
Exit codes: 0 done, 2 bad input, 3 some run was stopped.`,
		Example: `  pupil compare --regex '(a|b)*abb'
  pupil compare solution.jff --plain
  pupil compare exercises/ --json       totals over a folder`,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 && target.Target+target.Regex == "" && a.OnScreen() {
				return a.Show(compare.Start)
			}
			if err := chooseTarget(&target, argument(args), "a folder or several files give totals"); err != nil {
				return err
			}
			if limits.Budget < 0 || limits.Timeout < 0 {
				return errors.New("--budget and --timeout cannot be negative; 0 lifts a limit")
			}
			return a.compare(target, args, limits, each)
		},
	}
	targetFlags(cmd, &target, "the language as a JFLAP, DOT or JSON `file`, or a folder of them")
	flags := cmd.Flags()
	flags.IntVar(&limits.Budget, "budget", limits.Budget,
		"stop a run that asks, or would be given, over `N` words; 0 for no limit")
	flags.DurationVar(&limits.Timeout, "timeout", limits.Timeout, "stop a run that takes longer; 0 for no limit")
	flags.BoolVar(&each, "each", false, "print the figures of each target in a folder instead of the totals")
	a.outputFlags(cmd)
	return cmd
}

func (a *app) compare(target setup.Request, files []string, limits comparison.Limits, each bool) error {
	var targets comparison.Targets
	var err error
	if len(files) > 1 {
		targets, err = comparison.LoadFiles(a.Context, target, narrate.Count(len(files), "file"), files)
	} else {
		targets, err = comparison.Load(a.Context, target, os.Stdin)
	}
	if a.Context.Err() != nil {
		return dialogue.ExitStopped
	}
	if err != nil || each || !a.OnScreen() {
		for _, why := range targets.Skipped {
			a.Notice("skipped " + why)
		}
		a.Notice(targets.Notices...)
	}
	if err != nil {
		return err
	}
	c := comparison.New(targets, limits)
	if !each && a.OnScreen() {
		return a.Show(func(h *shell.Host) shell.Screen { return compare.NewScreen(h, c) })
	}
	done := a.Progress(func() string {
		finished, all := c.Progress()
		return fmt.Sprintf("%d of %d runs", finished, all)
	})
	c.Run(a.Context)
	done()
	totals := c.Totals()
	if !each {
		a.printComparison(totals)
	}
	for i := 0; each && i < len(targets.List); i++ {
		if i > 0 && !a.JSON {
			a.Print("")
		}
		a.printComparison(c.Of(i))
	}
	if slices.ContainsFunc(totals.Tallies, func(t comparison.Tally) bool { return t.Stopped > 0 }) {
		return dialogue.ExitStopped
	}
	return nil
}

type comparisonLine struct {
	Target      string          `json:"target"`
	Group       string          `json:"group"`
	Name        string          `json:"name"`
	Algorithm   string          `json:"algorithm"`
	Method      learner.Method  `json:"counterexamples,omitempty"`
	Queries     regular.Queries `json:"queries"`
	Positive    bool            `json:"positive"`
	Negative    bool            `json:"negative"`
	Membership  int             `json:"membershipQueries"`
	Equivalence int             `json:"equivalenceQueries"`
	Effort      int             `json:"effort"`
	Resets      int             `json:"resets,omitempty"`
	Examples    int             `json:"examples"`
	MeanLength  float64         `json:"meanLength"`
	Longest     int             `json:"longest"`
	States      int             `json:"states"`
	Verdict     string          `json:"verdict"`
	Targets     int             `json:"targets"`
	Exact       int             `json:"exact"`
	Stopped     int             `json:"stopped"`
	Cause       string          `json:"cause,omitempty"`
}

func (a *app) printComparison(v comparison.View) {
	if !a.JSON {
		const width = 80
		a.Print(compare.Lines(v, width)...)
		return
	}
	for i, row := range v.Rows {
		t := v.Tallies[i]
		line := comparisonLine{
			Target: v.Name, Group: row.Group.String(), Name: row.Name, Algorithm: row.Algorithm,
			Method: row.Method, Queries: row.Queries, Positive: row.Positive, Negative: row.Negative,
			Membership: t.Counts.Membership, Equivalence: t.Counts.Equivalence, Effort: t.Counts.Effort(),
			Resets: t.Counts.Resets, Examples: t.Examples,
			MeanLength: math.Round(100*t.MeanLength()) / 100, Longest: t.Counts.Longest, States: t.States,
			Verdict: t.Verdict().String(), Targets: t.Runs, Exact: t.Exact, Stopped: t.Stopped, Cause: t.Cause,
		}
		dialogue.PrintJSON(a.Console, line)
	}
}
