package parsing

import (
	"context"
	"fmt"

	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/run"
)

// A Moment is one beat of a round. The opening has no round.
type Moment struct {
	Round *Round
	Beat
	name string
}

// A Step is one moment with all that led to it.
type Step = run.Step[Moment]

// MomentOf returns what a step shows. An undo or a redo shows the step before it.
func MomentOf(step *Step) Moment {
	if step.Aside != nil {
		return step.Previous.Event
	}
	return step.Event
}

// Landmark implements run.Landmarker, with "start", "parse john runs" and
// "parsed john runs". A name that comes again is numbered, as in "parse john runs #2".
func (*Setup) Landmark(step *Step) string { return step.Event.name }

// NewTimeline returns a timeline at the start of a parsing session's run.
func NewTimeline(ctx context.Context, log *sessions.Log) *run.Timeline[Moment] {
	return run.New(ctx, log, newRequestRun(log), run.Options{})
}

// Replay works out a parsing session as it happened. It writes nothing.
func Replay(ctx context.Context, log *sessions.Log) (run.History[Moment], error) {
	return run.Replay(ctx, log, newRequestRun(log))
}

// A requestRun is the run.Kind of a parsing session.
type requestRun struct {
	*Setup
	run.Unasked[Moment]
	parser   *Parser
	requests []Request          // the set-up's, and then those in force
	rounds   map[Request]*Round // so that an undo parses nothing again
}

func newRequestRun(log *sessions.Log) *requestRun {
	return &requestRun{Setup: SetupOf(log), parser: NewParser(SetupOf(log)), rounds: map[Request]*Round{}}
}

func (p *requestRun) Begin(log *sessions.Log) {
	p.requests = nil
	if p.tree != nil {
		p.requests = []Request{{}}
	}
	for _, line := range p.Lines {
		p.requests = append(p.requests, Request{line, p.Choice})
	}
	for _, r := range log.InForce() {
		p.Take(r)
	}
}

func (p *requestRun) Take(r sessions.Record) bool {
	p.requests = append(p.requests, *RequestIn(r))
	return true
}

func (p *requestRun) Run(ctx context.Context, stage run.Stage[Moment]) {
	if p.tree == nil {
		stage.Emit(Moment{name: "start"})
	}
	uses := map[string]int{}
	for i := 0; ctx.Err() == nil; i++ {
		for i == len(p.requests) {
			if stage.Wait() != nil {
				return
			}
		}
		round := p.round(p.requests[i])
		name := round.Phrase.String()
		uses[name]++
		if uses[name] > 1 {
			name = fmt.Sprint(name, " #", uses[name])
		}
		for _, beat := range round.Beats {
			m := Moment{Round: round, Beat: beat}
			switch beat.Stage {
			case LookingUp:
				m.name = "parse " + name
			case Concluding:
				m.name = "parsed " + name
			}
			stage.Emit(m)
		}
	}
}

func (p *requestRun) round(r Request) *Round {
	switch {
	case p.rounds[r] != nil:
	case p.tree != nil:
		p.rounds[r] = p.parser.Walk(Given(p.tree))
	default:
		phrase, _ := categorial.ReadAnyPhrase("", r.Parse, p.grammar) // it was read when it was asked for
		p.rounds[r] = p.parser.Walk(p.parser.Answer(phrase, r.Choice))
	}
	return p.rounds[r]
}
