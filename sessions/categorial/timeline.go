// Package categorial is the kind of session in which categorial grammars are
// learned and used: its set-up, the moves of a person, and the rounds of steps
// that they lead to on the timeline.
package categorial

import (
	"context"
	"fmt"
	"time"

	"pupil/grammar"
	"pupil/sessions"
	"pupil/sessions/run"
)

// A Moment is one event of a round.
type Moment struct {
	Round *Round
	Index int
}

// Event returns what happens.
func (m Moment) Event() grammar.Event { return m.Round.Events[m.Index] }

// A Step is one moment with all that led to it.
type Step = run.Step[Moment]

// MomentOf returns what a step shows. An undo, a redo or another aside is a round of one
// event that leaves the state as it is.
func MomentOf(step *Step) Moment {
	if step.Aside == nil {
		return step.Event
	}
	last := step.Previous.Event.Round
	return Moment{
		Round: &Round{From: last.Board, Events: []grammar.Event{Corrected{Aside: *step.Aside}}, State: last.State},
	}
}

// A Timeline is the run of a grammar session.
type Timeline struct {
	*run.Timeline[Moment]
	*moveRun
}

// A Position is where a Timeline stands.
type Position struct {
	run.Position[Moment]
	Last   *Round // an empty one before the first
	Broken error  // why the steps stop short of the moves in force
}

// NewTimeline returns a timeline at the start of a grammar session's run. Unless
// it is passive, a search ends by Watch.Stop and not by ctx, to have a result to keep.
func NewTimeline(ctx context.Context, log *sessions.Log, options run.Options) *Timeline {
	p := newMoveRun(log)
	if p.Searches() && !options.Passive {
		ctx = context.WithoutCancel(ctx)
	}
	return &Timeline{run.New(ctx, log, p, options), p}
}

// Position returns where the timeline stands.
func (t *Timeline) Position() Position { return Position{t.Timeline.Position(), t.last, t.broken} }

// Make makes a move that the latest round Allows.
func (t *Timeline) Make(m Move) { t.Apply(m.Record()) }

// Found returns the grammar after a session's moves in force, or nil. It writes nothing.
func (*Setup) Found(ctx context.Context, log *sessions.Log) (*grammar.Grammar, error) {
	t := NewTimeline(ctx, log.Copy(), run.Options{Passive: true, Blind: true})
	defer t.Close()
	t.Settle()
	// After a search that failed, the lexicon is only where it gave up.
	if end, searched := t.last.End.(Concluded); searched {
		return end.Grammar, t.broken
	}
	return t.last.Grammar, t.broken
}

// Replay works out a grammar session as it happened, with the moves that were
// undone. It writes nothing. A move that cannot be made has no steps, and gives the error.
func Replay(ctx context.Context, log *sessions.Log) (run.History[Moment], error) {
	p := newMoveRun(log)
	history, err := run.Replay(ctx, log, p)
	if err != nil {
		return history, err
	}
	return history, p.broken
}

// A moveRun is the run.Kind of a grammar session.
type moveRun struct {
	*Setup
	run.Unasked[Moment]
	// Watch follows the rounds that are worked out next.
	Watch Watch

	log     *sessions.Log     // whole, even while a replay feeds it record by record
	results map[*Move]*Result // as the log has them
	rounds  map[turn]*Round   // so that an undo repeats no search
	start   *Round
	moves   []*Move // in force; the first is nil, for the opening round
	last    *Round
	broken  error
}

type turn struct {
	before *Round
	move   *Move
}

func newMoveRun(log *sessions.Log) *moveRun {
	return &moveRun{Setup: SetupOf(log), log: log, rounds: map[turn]*Round{}, start: &Round{}}
}

func (p *moveRun) Begin(log *sessions.Log) {
	p.moves, p.last, p.broken, p.results = []*Move{nil}, p.start, nil, map[*Move]*Result{}
	for _, r := range log.InForce() {
		p.Take(r)
	}
	var before *Move
	for _, r := range p.log.Records() {
		if m := MoveIn(r); m != nil {
			p.results[before], before = m.Result, m
		}
	}
}

func (p *moveRun) Take(r sessions.Record) bool {
	if m := MoveIn(r); m.Result == nil {
		p.moves = append(p.moves, m)
	}
	return true
}

func (p *moveRun) Run(ctx context.Context, stage run.Stage[Moment]) {
	for i := 0; ; i++ {
		for i == len(p.moves) {
			if stage.Wait() != nil {
				return
			}
		}
		began := time.Now()
		round, err := p.round(ctx, p.moves[i])
		if err != nil && i > 0 && ctx.Err() == nil {
			err = fmt.Errorf("move %d of the session cannot be made: %w", i, err)
		}
		if err != nil {
			p.broken = err
			return
		}
		p.last = round
		if i+1 == len(p.moves) && !stage.Passive && !stage.Abandoned() {
			p.record(stage, time.Since(began))
		}
		for index := range round.Events {
			stage.Emit(Moment{round, index})
		}
	}
}

// round works out what a move leads to, or the opening round.
func (p *moveRun) round(ctx context.Context, move *Move) (*Round, error) {
	key := turn{p.last, move}
	if known := p.rounds[key]; known != nil {
		return known, nil
	}
	w := roundWork{
		Round: &Round{Move: move, Start: p.last.Start + len(p.last.Events)},
		ctx:   ctx, setup: p.Setup, before: p.last, recorded: p.results[move], watch: p.Watch,
	}
	var err error
	if move == nil {
		err = w.open()
	} else {
		err = w.move(*move)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err == nil {
		p.rounds[key] = w.Named(p.last)
	}
	return w.Round, err
}

// LongSearch is how long a search may take before it is too costly to repeat or to step through.
const LongSearch = time.Second

// record logs how the latest search ended, unless the log has that already or
// would lose what can be redone.
func (p *moveRun) record(stage run.Stage[Moment], took time.Duration) {
	move, result := p.last.Move, p.last.unrecorded
	if result == nil || p.results[move] != nil || p.log.CanRedo() {
		return
	}
	p.results[move] = result
	stage.Record(Move{Result: result}.Record())
	// Merely looking at an example leaves no file.
	if move == nil && took < LongSearch && result.Shown == nil {
		p.log.Postpone()
	}
}
