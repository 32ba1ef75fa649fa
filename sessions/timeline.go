package sessions

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"runtime/debug"
	"slices"
	"time"

	"pupil/automata"
	"pupil/learner"
	"pupil/teacher"
)

// ErrStopped is the cause of a run that the person ended early.
var ErrStopped = errors.New("stopped on request")

// Options adjusts a Timeline.
type Options struct {
	Command *teacher.Command // answers while the session's tutor is a Program
	Blind   bool             // keep no steps, since nobody will look at them
	passive bool             // never ask an automatic teacher
}

// A Timeline drives a learner over a log. It must be closed, and is not safe
// for concurrent use; a Position may be read anywhere.
type Timeline struct {
	ctx     context.Context
	log     *Log
	options Options

	facts   *facts
	source  learner.Teacher // of the tutor in force, once needed
	release func()          // ends that teacher
	reader  *reader
	resume  func() (struct{}, bool)
	abandon func()
	cancel  context.CancelCauseFunc

	steps   []*Step
	former  []*Step // of the run before, for as long as this one repeats them
	kept    int     // how many steps the two runs share
	asking  learner.Event
	open    *Step
	outcome *learner.Finished
}

// A Position is where a Timeline stands.
type Position struct {
	Steps            []*Step
	Open             *Step             // a learner.Asking or learner.Proposing that waits for the person
	Outcome          *learner.Finished // set once the run is over
	Tutor            Tutor
	Counts           learner.Counts // of the questions in force
	Budget           int
	CanUndo, CanRedo bool
	Title            string
	Notes            map[string]string
}

// Running reports whether Advance would go further.
func (p Position) Running() bool { return p.Open == nil && p.Outcome == nil }

// Objection returns the referee's least counterexample to the open proposal, if there is one.
func (p Position) Objection() (automata.Word, bool) {
	if p.Tutor.DFA == nil || p.Open == nil || p.Open.Proposal() == nil {
		return nil, false
	}
	return automata.Difference(p.Tutor.DFA, p.Open.Proposal())
}

// NewTimeline returns a timeline at the start of a learning session's run.
func NewTimeline(ctx context.Context, log *Log, options Options) *Timeline {
	t := &Timeline{ctx: ctx, log: log, options: options}
	t.restart()
	return t
}

// Log returns the session.
func (t *Timeline) Log() *Log { return t.log }

// Setup returns what the run started from.
func (t *Timeline) Setup() Setup { return *t.log.Header.Learn }

// Position returns where the timeline stands.
func (t *Timeline) Position() Position {
	return Position{
		Steps: slices.Clip(t.steps), Open: t.open, Outcome: t.outcome,
		Tutor: t.facts.tutor, Counts: t.facts.counts, Budget: t.log.budget, CanUndo: t.log.CanUndo(), CanRedo: t.log.CanRedo(),
		Title: t.log.Title(), Notes: t.log.Notes(),
	}
}

// Facts returns every labelled word in force, the sample's last.
func (t *Timeline) Facts() []Fact { return t.facts.list() }

// Advance runs the learner for at most so many steps, or up to one that stop
// picks, or until it needs the person or ends. It returns sooner if that takes
// long, so that automatic answers reach the disk and a screen can show progress.
func (t *Timeline) Advance(steps int, stop func(*Step) bool) {
	before := len(t.steps)
	t.runUntil(func() bool {
		return len(t.steps)-before >= steps || len(t.steps) > before && stop(t.steps[len(t.steps)-1])
	})
}

// CatchUp runs the learner until it needs the person, ends, or would go on by
// itself: with an automatic teacher and the log read, or merging states.
func (t *Timeline) CatchUp() {
	for !t.runUntil(func() bool {
		tutor := t.facts.tutor
		alone := tutor.Kind != Person && !tutor.MembershipOnly && t.reader.read == len(t.facts.actions) && t.facts.acceptance() < 0
		return len(t.steps) > 0 && (alone || t.Setup().Merges())
	}) {
	}
}

// Settle runs the learner until it needs the person or ends.
func (t *Timeline) Settle() {
	for !t.runUntil(func() bool { return false }) {
	}
}

// runUntil reports false if it ran out of time first.
func (t *Timeline) runUntil(enough func() bool) bool {
	defer t.log.Flush()
	const slice = 100 * time.Millisecond
	for start := time.Now(); t.open == nil && t.outcome == nil && !enough(); t.resume() {
		if time.Since(start) > slice {
			return false
		}
	}
	return true
}

// Stop ends the run with the best hypothesis so far. Nothing is logged, so
// Continue or a later resume goes on from the open question.
func (t *Timeline) Stop() {
	t.cancel(ErrStopped)
	t.open = nil
	t.Settle()
}

// Continue goes on with a run that was stopped.
func (t *Timeline) Continue() { t.restart() }

// Close ends the learner and closes the log.
func (t *Timeline) Close() {
	t.abandon()
	t.dismiss()
	t.log.Close()
}

// restart begins the run anew over the actions now in force.
func (t *Timeline) restart() {
	if t.abandon != nil {
		t.abandon()
	}
	t.dismiss()
	t.facts = newFacts(t.Setup(), t.log.InForce())
	t.steps, t.former, t.kept, t.open, t.outcome = nil, t.steps, 0, nil, nil
	t.reader = &reader{facts: t.facts}
	ctx, cancel := context.WithCancelCause(t.ctx)
	resume, stop := iter.Pull(func(yield func(struct{}) bool) { t.run(ctx, yield) })
	t.resume, t.cancel, t.abandon = resume, cancel, func() { cancel(nil); stop() }
}

// run is the coroutine. It yields after each step and at each open question.
func (t *Timeline) run(ctx context.Context, yield func(struct{}) bool) {
	defer func() {
		if cause := recover(); cause != nil {
			panic(fmt.Sprintf("%v\n\nin the learner:\n%s", cause, debug.Stack()))
		}
	}()
	wanted := true
	pause := func() { wanted = wanted && yield(struct{}{}) }

	r, setup := t.reader, t.Setup()
	r.oracle = learner.NewOracle(r, t.facts.sample())
	r.oracle.Budget = t.log.budget
	r.await = func(question learner.Event) error {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if t.isAutomatic(question) {
			return t.consult(question)
		}
		t.open = t.follow(t.asking)
		pause()
		return nil
	}
	if !t.options.Blind || !setup.Merges() {
		r.oracle.Observer = func(e learner.Event) {
			switch e.(type) {
			case learner.Asking, learner.Proposing:
				t.asking = e
			case learner.Finished: // added below, with the session's own counts
			default:
				if wanted {
					t.addStep(e)
					pause()
				}
			}
			if remindsAfter(setup, e) {
				r.remind()
			}
		}
	}
	r.start()
	result, err := setup.Learn(ctx, r.oracle)
	if !wanted {
		return
	}
	if errors.Is(err, context.Canceled) {
		err = context.Cause(ctx)
	}
	result.Counts.Membership, result.Counts.Equivalence = t.facts.counts.Membership, t.facts.counts.Equivalence
	t.outcome = &learner.Finished{Result: Confirm(result, t.facts.tutor.DFA), Cause: err}
	t.addStep(*t.outcome)
	t.dismiss()
}

// remindsAfter reports whether a learner gets the facts that it has not asked
// for after an event. All get them before a proposal. Frugal gets them sooner,
// since it chooses each question by everything that is known.
func remindsAfter(setup Setup, e learner.Event) bool {
	switch e.(type) {
	case learner.Hypothesis:
		return !setup.Merges()
	case learner.Started, learner.Asked:
		return setup.Algorithm == Frugal
	}
	return false
}

// follow returns a step that comes after the latest one.
func (t *Timeline) follow(e learner.Event) *Step {
	step := &Step{Event: e, Number: len(t.steps) + 1}
	if len(t.steps) > 0 {
		step.Previous = t.steps[len(t.steps)-1]
	}
	return step
}

// addStep reuses the former run's steps up to the first that differs, so that
// views can tell what an undo or an amendment left untouched.
func (t *Timeline) addStep(e learner.Event) {
	switch {
	case t.options.Blind:
	case t.kept < len(t.former) && reflect.DeepEqual(t.former[t.kept].Event, e):
		t.steps = append(t.steps, t.former[t.kept])
		t.kept++
	default:
		t.steps, t.former = append(t.steps, t.follow(e)), nil
	}
}

// Confirm compares a result with a target, if one is known. An unconfirmed
// result that equals it is exact, and an accepted one that differs is not.
func Confirm(result learner.Result, target *automata.DFA) learner.Result {
	if target != nil && result.Verdict != learner.Stopped {
		result.Verdict = learner.Exact
		if _, differ := automata.Difference(result.DFA, target); differ {
			result.Verdict = learner.Consistent
		}
	}
	return result
}
