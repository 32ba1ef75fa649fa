package comparison

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/teacher"
)

// Limits stop a run that would not end in reasonable time.
type Limits struct {
	Budget  int           // most words to ask, and most examples to give; 0 for no limit
	Timeout time.Duration // for one run; 0 for no limit
}

// DefaultLimits let the thrifty learners finish on a thousand states.
var DefaultLimits = Limits{Budget: 500_000, Timeout: 10 * time.Second}

// A Tally adds up the finished runs of one row.
type Tally struct {
	Runs, Exact, Stopped int
	Counts               learner.Counts
	Examples             int
	States               int    // of the results
	Cause                string // why a run stopped, if any did
}

// Verdict returns the weakest verdict of the runs.
func (t Tally) Verdict() learner.Verdict {
	switch {
	case t.Stopped > 0:
		return learner.Stopped
	case t.Exact < t.Runs:
		return learner.Consistent
	}
	return learner.Exact
}

// MeanLength returns the mean length of the words asked, or 0 if there are none.
func (t Tally) MeanLength() float64 {
	return float64(t.Counts.Letters) / float64(cmp.Or(t.Counts.Resets, t.Counts.Membership, 1))
}

// Cost is all that the teacher gave: answers and examples.
func (t Tally) Cost() int { return t.Counts.Effort() + t.Examples }

func (t *Tally) add(run Tally) {
	t.Runs += run.Runs
	t.Exact += run.Exact
	t.Stopped += run.Stopped
	t.Examples += run.Examples
	t.States += run.States
	t.Counts.Membership += run.Counts.Membership
	t.Counts.Equivalence += run.Counts.Equivalence
	t.Counts.Resets += run.Counts.Resets
	t.Counts.Letters += run.Counts.Letters
	t.Counts.Longest = max(t.Counts.Longest, run.Counts.Longest)
	// The least cause rather than the first, so that the order of finishing does not show.
	if t.Cause == "" || run.Cause != "" && run.Cause < t.Cause {
		t.Cause = run.Cause
	}
}

// A Comparison is every row run on every target. Its methods may be called
// from any goroutine.
type Comparison struct {
	Rows    []Row
	Targets Targets
	limits  Limits
	waiting chan task // closed, and with room for all; a target's samples are freed with its last task

	mutex    sync.Mutex
	finished int
	totals   []Tally   // by row
	each     [][]Tally // by target and row
}

type task struct {
	target  int
	rows    []int // that are the same run under different names
	samples sampler
}

// New returns a comparison in which nothing has run yet.
func New(targets Targets, limits Limits) *Comparison {
	c := &Comparison{Rows: allRows(), Targets: targets, limits: limits}
	if targets.List[0].DFA.IsMealy() {
		unfit := func(r Row) bool { return r.Group == Sources || r.merges() || !r.learner().Mealy }
		c.Rows = slices.DeleteFunc(c.Rows, unfit)
	}
	c.totals = make([]Tally, len(c.Rows))
	var slow []task // which must not hold the others up
	runs := distinctRuns(c.Rows)
	c.waiting = make(chan task, len(targets.List)*len(runs))
	defer close(c.waiting)
	for t, target := range targets.List {
		c.each = append(c.each, make([]Tally, len(c.Rows)))
		samples := newSampler(target.DFA)
		for _, rows := range runs {
			if c.Rows[rows[0]].learner().Slow {
				slow = append(slow, task{target: t, rows: rows})
			} else {
				c.waiting <- task{t, rows, samples}
			}
		}
	}
	for _, t := range slow {
		c.waiting <- t
	}
	return c
}

// distinctRuns groups the rows that differ only in name, as a special case does from its method.
func distinctRuns(rows []Row) (runs [][]int) {
	place := map[Row]int{}
	for i, r := range rows {
		r.Group, r.Name, r.About, r.Algorithm = 0, "", "", cmp.Or(r.learner().CaseOf, r.learner()).Name
		if _, seen := place[r]; !seen {
			place[r], runs = len(runs), append(runs, nil)
		}
		runs[place[r]] = append(runs[place[r]], i)
	}
	return runs
}

// Run does every run, on all cores. Once ctx ends, the rest count as stopped.
func (c *Comparison) Run(ctx context.Context) {
	var all sync.WaitGroup
	for range Workers() {
		all.Go(func() { c.Work(ctx) })
	}
	all.Wait()
}

// Workers stops short of a large machine's cores, since each run needs memory.
func Workers() int { return min(runtime.GOMAXPROCS(0), 8) }

// Work does runs until none is waiting.
func (c *Comparison) Work(ctx context.Context) {
	for t := range c.waiting {
		run, err := c.run(ctx, t)
		if err != nil {
			run.Stopped, run.Cause = 1, c.whyStopped(err)
		}
		c.mutex.Lock()
		for _, row := range t.rows {
			c.finished++
			c.each[t.target][row] = run
			c.totals[row].add(run)
		}
		c.mutex.Unlock()
	}
}

// run returns what a task cost, also if an error stopped it.
func (c *Comparison) run(ctx context.Context, t task) (Tally, error) {
	tally, target := Tally{Runs: 1}, c.Targets.List[t.target]
	if ctx.Err() != nil {
		return tally, ctx.Err()
	}
	s, err := c.Rows[t.rows[0]].setup(target, t.samples, c.limits.Budget)
	if err != nil {
		return tally, err
	}
	tally.Examples = s.Sample.Len()
	if s.Budget > 0 && tally.Examples > s.Budget {
		return tally, fmt.Errorf("the sample is larger than the budget of %d words", s.Budget)
	}
	if c.limits.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.limits.Timeout)
		defer cancel()
	}
	result, err := s.Learn(ctx, s.Oracle(teacher.NewTarget(target.DFA)))
	tally.Counts, tally.States = result.Counts, result.DFA.Len()
	if err == nil && regular.Confirm(result, target.DFA).Verdict == learner.Exact {
		tally.Exact = 1
	}
	return tally, err
}

func (c *Comparison) whyStopped(err error) string {
	switch {
	case errors.Is(err, learner.ErrBudget):
		return fmt.Sprintf("the budget of %d words was used up", c.limits.Budget)
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("the time limit of %v was reached", c.limits.Timeout)
	case errors.Is(err, context.Canceled):
		return "the comparison was interrupted"
	}
	return err.Error()
}

// Progress counts the runs.
func (c *Comparison) Progress() (finished, all int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.finished, len(c.Rows) * len(c.Targets.List)
}

// A View is the results so far of one target, or the totals of all.
type View struct {
	Name    string
	Targets []Target
	Rows    []Row
	Tallies []Tally // by row
}

// Totals returns the results so far, summed over the targets.
func (c *Comparison) Totals() View {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return View{c.Targets.Name, c.Targets.List, c.Rows, slices.Clone(c.totals)}
}

// Of returns the results so far of one target.
func (c *Comparison) Of(target int) View {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return View{c.Targets.List[target].Name, c.Targets.List[target : target+1], c.Rows, slices.Clone(c.each[target])}
}

// Setup returns that of one run, for someone who wants to watch it.
func (c *Comparison) Setup(row, target int) (regular.Setup, error) {
	t := c.Targets.List[target]
	return c.Rows[row].setup(t, newSampler(t.DFA), c.limits.Budget)
}

// Hardest returns the target on which a row did worst: one that it missed, and
// among equals the costliest.
func (c *Comparison) Hardest(row int) (target int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for t := range c.each {
		run, worst := c.each[t][row], c.each[target][row]
		if cmp.Or(cmp.Compare(run.Runs-run.Exact, worst.Runs-worst.Exact), cmp.Compare(run.Cost(), worst.Cost())) > 0 {
			target = t
		}
	}
	return target
}
