package regular

import (
	"context"
	"math"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/doubt"
	"pupil/sessions"
	"pupil/sessions/run"
	"pupil/teacher"
)

// A Step is one event of a learner, with all that led to it.
type Step = run.Step[learner.Event]

// A History is a learning session as it happened.
type History struct {
	run.History[learner.Event]
	Last Position
}

// Options adjust a Timeline.
type Options struct {
	run.Options
	Command *teacher.Command // answers while the session's tutor is a Program
}

// A Timeline is the run of a learner, with what a person can say to it.
type Timeline struct {
	*run.Timeline[learner.Event]
	*learning
	raised  raisedDoubt
	guessed *automata.DFA // the language of the latest guesses
}

// A Position is where a Timeline stands. Its Open step is a learner.Asking or a learner.Proposing.
type Position struct {
	run.Position[learner.Event]
	Outcome *learner.Finished // set once the run is over
	Tutor   Tutor
	Counts  learner.Counts // of the questions in force
	Budget  int
	Doubt   *doubt.Suspect // raised with the open question, or nil
}

// Objection returns the referee's least counterexample to the open proposal, if there is one.
func (p Position) Objection() (automata.Word, bool) {
	if p.Tutor.DFA == nil || p.Open == nil || Proposal(p.Open) == nil {
		return nil, false
	}
	return automata.Difference(p.Tutor.DFA, Proposal(p.Open))
}

// NewTimeline returns a timeline at the start of a learning session's run.
func NewTimeline(ctx context.Context, log *sessions.Log, options Options) *Timeline {
	l := &learning{Setup: SetupOf(log), ctx: ctx, command: options.Command, blind: options.Blind}
	return &Timeline{Timeline: run.New(ctx, log, l, options.Options), learning: l}
}

// Position returns where the timeline stands.
func (t *Timeline) Position() Position {
	p := t.position(t.Timeline.Position())
	if p.Open == t.raised.at {
		p.Doubt = t.raised.suspect
	}
	return p
}

func (l *learning) position(p run.Position[learner.Event]) Position {
	return Position{Position: p, Outcome: l.outcome, Tutor: l.facts.tutor, Counts: l.facts.counts, Budget: l.budget}
}

// Facts returns every labelled word in force, the sample's last.
func (t *Timeline) Facts() []Fact { return t.facts.list() }

// CatchUp runs the learner until it needs the person, ends, or would go on by
// itself: with an automatic teacher and the log read, or merging states past the picks.
func (t *Timeline) CatchUp() {
	if t.Merges() {
		t.SettleOr(t.reachedPick())
		return
	}
	t.SettleOr(func() bool { return t.facts.tutor.answersAll() && !t.facts.Unread() && t.facts.acceptance() < 0 })
}

// Replay works out a session's history. It asks no teacher and writes nothing.
func Replay(ctx context.Context, log *sessions.Log) (History, error) {
	l := &learning{Setup: SetupOf(log), ctx: ctx}
	history, err := run.Replay(ctx, log, l)
	return History{history, l.position(history.Last)}, err
}

// Opening returns the first steps of a session's history: at least so many, if it has them.
func Opening(ctx context.Context, log *sessions.Log, enough int) ([]*Step, error) {
	if slices.ContainsFunc(log.Records(), func(r sessions.Record) bool { return r.Kind == Pick }) {
		enough = math.MaxInt
	}
	history, err := run.Opening(ctx, log, &learning{Setup: SetupOf(log), ctx: ctx}, enough)
	return history.Steps, err
}

// Reclaim makes the person the teacher of a branch, and returns it.
func Reclaim(branch *sessions.Log) *sessions.Log {
	if TutorOf(branch).Kind != Person {
		branch.Append(sessions.Record{Kind: HandOver, Action: &Said{Tutor: &Tutor{}}})
	}
	return branch
}

// Outcome returns where a session stands, as a result: if a question is open,
// the best hypothesis so far. It asks no teacher and writes nothing.
func Outcome(ctx context.Context, log *sessions.Log) (learner.Finished, Position) {
	t := NewTimeline(ctx, log.Copy(), Options{Options: run.Options{Passive: true, Blind: true}})
	defer t.Close()
	t.Settle()
	t.Stop()
	return *t.outcome, t.Position()
}
