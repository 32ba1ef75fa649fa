package regular

import (
	"context"
	"errors"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/run"
	"pupil/teacher"
)

// A learning is the run.Kind of a learning session.
type learning struct {
	Setup
	ctx     context.Context // of automatic teachers
	command *teacher.Command
	blind   bool
	log     *sessions.Log

	facts   *facts
	budget  int
	source  learner.Teacher // of the tutor in force, once needed
	release func()          // ends that teacher
	system  *teacher.System // the program behind a Mealy machine, once needed
	trace   trace
	outcome *learner.Finished
	oracle  *learner.Oracle // of the latest run
}

func (l *learning) Begin(log *sessions.Log) {
	l.log, l.facts = log, newFacts(log, l.blind && l.Tutor.answersAll() && !l.Mealy())
	l.budget, l.outcome = log.Budget(l.Budget), nil
}

func (l *learning) Take(r sessions.Record) bool {
	if r.Kind == HandOver {
		l.dismiss()
	}
	return r.Kind != Pick && !l.facts.add(r)
}

func (l *learning) Shows(record run.Aside, first *Step) run.Showing {
	if record.Kind == Pick || record.Subject.Kind == Pick {
		return run.AsFork
	}
	if first == nil || record.Kind == All || record.Kind == Uphold {
		return run.AsAside
	}
	if _, volunteered := first.Event.(learner.Volunteered); volunteered || IsQuestion(first) {
		return run.AsAnswer
	}
	return run.AsAside
}

func (l *learning) Run(ctx context.Context, stage run.Stage[learner.Event]) {
	defer l.dismiss()
	var asking learner.Event // as the learner put it, with its purpose
	r := &reader{facts: l.facts}
	answerer, done := l.teacherFor(r, stage)
	r.oracle = learner.NewOracle(answerer, r.sample())
	l.oracle = r.oracle
	r.ReadTo(r.early)
	if l.Mealy() {
		r.readOutputs(ctx)
	}
	r.oracle.Budget, r.oracle.Picks = l.budget, l.facts.picks()
	r.await = func(question learner.Event) error {
		if ctx.Err() == nil && !stage.Passive && l.isAutomatic(question) {
			return l.consult(question, stage)
		}
		l.logTrace(stage)
		if r.packed { // nothing observes the learner
			asking = question
		}
		return stage.Ask(asking)
	}
	if !stage.Blind || !l.Merges() && !r.packed {
		r.oracle.Observer = func(e learner.Event) {
			switch e.(type) {
			case learner.Asking, learner.Proposing:
				asking = e
			case learner.Finished: // added below, with the session's own counts
			default:
				stage.Emit(r.withBasis(e))
			}
			if remindsAfter(l.Setup, e) {
				r.remind()
			}
		}
	}
	result, err := l.Learn(ctx, r.oracle)
	done()
	l.logTrace(stage)
	if stage.Abandoned() {
		return
	}
	if errors.Is(err, errOtherOrder) {
		l.facts = newFacts(l.log, false)
		l.Run(ctx, stage)
		return
	}
	if errors.Is(err, context.Canceled) {
		err = context.Cause(ctx)
	}
	result.Counts.Membership = l.facts.counts.Membership
	if l.facts.anySkipped {
		result.Counts.Skipped = len(l.facts.skipped())
	}
	if !l.Mealy() || l.Tutor.Kind != Program { // whose refuted proposals are not logged
		result.Counts.Equivalence = l.facts.counts.Equivalence
	}
	l.outcome = &learner.Finished{Result: Confirm(result, l.facts.tutor.DFA), Cause: err}
	l.outcome.Unaided = l.unaided(ctx, r.oracle)
	stage.End(*l.outcome)
}

// remindsAfter reports whether a learner gets the facts that it has not asked
// for after an event. All get them before a proposal. An eager one gets them sooner.
func remindsAfter(setup Setup, e learner.Event) bool {
	switch e.(type) {
	case learner.Hypothesis:
		return !setup.Merges()
	case learner.Started, learner.Asked:
		return setup.Learner().Eager
	}
	return false
}

// Confirm compares a result with a target, if one is known. An unconfirmed
// result that equals it is exact, and an accepted one that differs is not. One
// that passed its random words keeps that verdict, which allows for some error.
func Confirm(result learner.Result, target *automata.DFA) learner.Result {
	if target != nil && result.Verdict != learner.Stopped && result.Guarantee == nil {
		result.Verdict = learner.Exact
		if !alike(result.DFA, target) {
			result.Verdict = learner.Consistent
		}
	}
	return result
}
