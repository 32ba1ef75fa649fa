package elicit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/run"
)

// A teaching is the run.Kind of the session.
type teaching struct {
	*Setup
	facts *facts
	// The rounds that were worked out, so that an undo leads back to the very same steps.
	rounds map[turn]*categorial.Round
	first  *categorial.Round // an empty one, before all others

	memory teach.Memory

	question teach.Question // the latest
	outcome  *Outcome
}

// A turn is the round that ended in a question, and the answer as text.
type turn struct {
	before *categorial.Round
	answer string
}

// An Outcome is how a run ended.
type Outcome struct {
	teach.Result
	Cause error // nil if a proposal was accepted
}

func newTeaching(log *sessions.Log) *teaching {
	first := &categorial.Round{State: categorial.State{Teaching: &categorial.Teaching{}}}
	return &teaching{Setup: SetupOf(log), rounds: map[turn]*categorial.Round{}, first: first}
}

func (t *teaching) Begin(log *sessions.Log) { t.facts, t.outcome = newFacts(log), nil }

func (t *teaching) Take(r sessions.Record) bool {
	if r.Kind != Amend {
		t.facts.add(r)
	}
	return r.Kind != Amend
}

func (t *teaching) Shows(record run.Aside, first *categorial.Step) run.Showing {
	switch {
	case record.Subject.Action != nil:
		return run.AsAsideOnly
	case first == nil:
		return run.AsAside
	}
	return run.AsAnswer
}

// mostAutomatic bounds the answers of a grammar in one run, as the learner need not converge.
const mostAutomatic = 2000

var errTooManyQuestions = fmt.Errorf("the grammar has answered %d questions, which is the limit", mostAutomatic)

func (t *teaching) Run(ctx context.Context, stage run.Stage[categorial.Moment]) {
	p := &roundMaker{teaching: t, ctx: ctx, stage: stage, reader: reader{facts: t.facts}}
	sample := p.reader.start()
	p.turn = turn{t.first, teach.Answer{More: sample}.Text(t.Style().Notation)}
	p.note(categorial.Posed{})
	result, err := t.memory.Learn(ctx, t.Style(), sample, p.ask, p.note)
	if stage.Abandoned() {
		return
	}
	if errors.Is(err, context.Canceled) {
		err = context.Cause(ctx)
	}
	if err != nil {
		p.turn, p.events = turn{p.last(), "stop: " + err.Error()}, nil
		p.note(teach.Stopped{Result: result, Cause: err})
	}
	end := p.emitRound()
	t.outcome = &Outcome{result, err}
	stage.End(end)
}

// ask shows the steps up to a question, and the question itself once it has an answer.
func (p *roundMaker) ask(q teach.Question) (teach.Answer, error) {
	question := p.emitRound()
	p.question = q
	answer, err := p.await(q, question)
	if err == nil {
		p.stage.Emit(question)
		p.turn = turn{question.Round, answer.Text(p.Style().Notation)}
	}
	return answer, err
}

func (p *roundMaker) await(q teach.Question, shown categorial.Moment) (answer teach.Answer, err error) {
	for err == nil && p.ctx.Err() == nil {
		logged, found := p.reader.answer(q)
		switch {
		case found:
			return logged, nil
		case p.automatic == mostAutomatic:
			return answer, errTooManyQuestions
		case p.facts.Accepted != nil:
			// The session was recorded with other questions, so the accepted grammar answers these.
			p.automatic++
			return answerOf(p.consult(p.ctx, p.facts.Accepted, q), p.Setup), nil
		case p.facts.IsAutomatic() && !p.stage.Passive:
			p.automatic++
			err = p.answerByTutor(q)
		default:
			err = p.stage.Ask(shown)
		}
	}
	return answer, cmp.Or(err, p.ctx.Err())
}

func (p *roundMaker) answerByTutor(q teach.Question) error {
	said := p.consult(p.ctx, p.facts.Target, q)
	if p.ctx.Err() != nil {
		return p.ctx.Err()
	}
	if err := q.Check(answerOf(said, p.Setup)); err != nil {
		return fmt.Errorf("%s cannot go on: %w", p.facts.Tutor.Name, err)
	}
	p.facts.add(p.stage.Record(said))
	return nil
}

// answerOf returns what an action says to the open question.
func answerOf(r sessions.Record, setup *Setup) (answer teach.Answer) {
	said := SaidIn(r)
	line, _ := setup.Read(said.Line)
	switch r.Kind {
	case Answer:
		answer.Verdict = VerdictOf(*said.In)
	case Skip:
		answer.Verdict = teach.Skip
	case Accept:
		answer.Verdict = teach.Yes
	case Refute:
		answer.Verdict, answer.Counterexample = teach.No, line.Examples[0]
	case Add:
		answer.More = line
	case Rename:
		answer.Rename = grammar.Binding{Variable: grammar.Atom(said.Names[0]), To: grammar.Atom(said.Names[1])}
	}
	return answer
}

// A roundMaker gathers the events of a run into rounds, each of which ends in a question.
type roundMaker struct {
	*teaching
	ctx       context.Context
	stage     run.Stage[categorial.Moment]
	reader    reader
	automatic int // answers that no person gave

	turn   turn // that leads to the next round
	events []grammar.Event
}

func (p *roundMaker) note(event grammar.Event) { p.events = append(p.events, event) }

// last returns the round of the latest question.
func (p *roundMaker) last() *categorial.Round {
	round := p.rounds[p.turn]
	if round == nil {
		return p.turn.before
	}
	return round
}

// emitRound emits the events since the last answer, but for the last one, which it returns.
func (p *roundMaker) emitRound() categorial.Moment {
	round := p.rounds[p.turn]
	if round == nil {
		round = p.gather()
		p.rounds[p.turn] = round
	}
	p.events = nil
	for i := range len(round.Events) - 1 {
		p.stage.Emit(categorial.Moment{Round: round, Index: i})
	}
	return categorial.Moment{Round: round, Index: len(round.Events) - 1}
}

func (p *roundMaker) gather() *categorial.Round {
	before := p.turn.before
	round := &categorial.Round{From: before.Board, Start: before.Start + len(before.Events), State: before.State}
	if round.From == nil {
		round.From = grammar.NewBoard(p.Style())
	}
	said := *before.Teaching
	round.Teaching, round.Board = &said, round.From.Clone()
	for _, event := range p.events {
		switch e := event.(type) {
		case teach.Told:
			round.Sample = e.Sample
			if before == p.first {
				continue // the opening step tells of it
			}
		case teach.Answered:
			said.Answers = append(slices.Clip(said.Answers), e)
		case teach.Refuted, teach.Accepted:
			said.Proposals++
		}
		round.Events = append(round.Events, event)
		if !p.stage.Blind {
			round.Board.Apply(event)
		}
	}
	return round.Named(before)
}
