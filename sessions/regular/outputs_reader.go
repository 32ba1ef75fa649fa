package regular

import (
	"context"
	"errors"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/blackbox"
	"pupil/sessions"
	"pupil/sessions/run"
	"pupil/teacher"
)

// An outputReader is the reader of a Mealy machine. A program's proposals are
// tested through the learner's own oracle, so each test is a question like any
// other: it is logged, counts towards the budget, and is never sent twice.
type outputReader struct {
	*reader
	ctx     context.Context
	tester  *blackbox.Tester
	testing bool
	passed  *automata.DFA // is not tested again after a deferral

	tutor   Tutor // as far as the actions have been read
	scanned int
}

// An outputQuestion is an Asking with the outputs that came before.
type outputQuestion struct {
	learner.Asking
	earlier []automata.Output
}

var errHandedOver = errors.New("the program is no longer the teacher")

// readOutputs turns a new reader into that of a Mealy machine.
func (r *reader) readOutputs(ctx context.Context) {
	outputs := &outputReader{reader: r, ctx: ctx, tester: blackbox.New(r.setup.Tutor.Seed), tutor: r.setup.Tutor}
	outputs.tester.Thorough = r.setup.Tutor.Thorough
	r.oracle = learner.NewMealyOracle(outputs, r.setup.Alphabet())
}

// byProgram reports whether a program is the teacher where the run has read to.
func (r *outputReader) byProgram() bool {
	for ; r.scanned < r.Read(); r.scanned++ {
		if r.actions[r.scanned].Kind == HandOver {
			r.tutor = *SaidIn(r.actions[r.scanned]).Tutor
		}
	}
	return r.tutor.Kind == Program
}

// Output implements learner.Transducer.
func (r *outputReader) Output(w automata.Word, earlier []learner.Label) (learner.Label, error) {
	key := w.Key()
	for {
		asked, read := r.Find(key)
		var err error
		switch {
		case read:
			return asked.Output, nil
		case r.testing && !r.byProgram():
			err = errHandedOver
		case r.Unread():
			r.Next()
		case !r.byProgram() && r.acceptance() >= 0: // the session was recorded with another order of questions
			accepted := SaidIn(r.actions[r.acceptance()]).DFA
			return accepted.Answer(accepted.Start, w), nil
		default:
			err = r.await(outputQuestion{learner.Asking{Query: learner.Query{Word: w.Concat(nil)}}, earlier})
		}
		if err != nil {
			return learner.Unknown, err
		}
	}
}

// Equivalent implements learner.Teacher.
func (r *outputReader) Equivalent(h *automata.DFA) (learner.Judgement, error) {
	if r.byProgram() && (r.passed == nil || !alike(r.passed, h)) {
		r.testing = true
		j, err := r.tester.Judge(r.ctx, r.oracle, h)
		r.testing = false
		if err == nil && j.Ruling == learner.Refuted {
			r.counts.Equivalence++ // which no record does
		}
		if !errors.Is(err, errHandedOver) && (err != nil || j.Ruling == learner.Refuted) {
			return j, err
		}
		if err == nil {
			r.passed = h.Clone()
		}
	}
	for {
		if r.remind() {
			return learner.Judgement{Ruling: learner.Deferred}, nil
		}
		if index := r.acceptance(); index >= 0 && index < r.Read() {
			j := judgeBy(SaidIn(r.actions[index]), h)
			if j.Ruling != learner.Refuted || !r.byProgram() {
				return j, nil
			}
		}
		if !r.Unread() {
			if err := r.await(learner.Proposing{DFA: h}); err != nil {
				return learner.Judgement{}, err
			}
			continue
		}
		action, _ := r.Next()
		if r.actions[action].Kind != Differ {
			continue
		}
		said := SaidIn(r.actions[action])
		r.ReadTo(action + len(said.Outputs))
		if alike(said.DFA, h) {
			return r.counterexample(said), nil
		}
	}
}

// counterexample returns that of a Differ action, with its outputs as they stand.
func (r *outputReader) counterexample(said *Said) learner.Judgement {
	c, _ := r.setup.Alphabet().Word(said.Word)
	j := learner.Judgement{Ruling: learner.Refuted, Counterexample: c}
	for i := range c {
		fact, read := r.Find(c[:i+1].Key())
		if !read {
			break
		}
		j.Outputs = append(j.Outputs, fact.Output)
	}
	return j
}

// A trace is the outputs of a program that are known, but not yet logged. They
// make one record, which ends at the next reset.
type trace struct {
	word    automata.Word
	outputs []automata.Output
}

func (l *learning) logTrace(stage run.Stage[learner.Event]) {
	if l.trace.outputs != nil && !stage.Abandoned() {
		stage.Record(l.outputting(Output, l.trace.word, l.trace.outputs...))
	}
	l.trace = trace{}
}

// consultOutputs is consult for a Mealy machine.
func (l *learning) consultOutputs(question learner.Event, stage run.Stage[learner.Event]) (err error) {
	tutor := l.facts.tutor
	var r sessions.Record
	switch q := question.(type) {
	case outputQuestion:
		if tutor.Kind == Program {
			return l.askSystem(q, stage)
		}
		r = l.outputting(Output, q.Word, tutor.DFA.Answer(tutor.DFA.Start, q.Word))
	case learner.Proposing:
		j := learner.Judgement{Ruling: learner.Passed} // or the tests would have refuted it
		if tutor.Kind == Target {
			j, _ = teacher.NewTarget(tutor.DFA).Equivalent(q.DFA)
		}
		if r, err = l.judging(q.DFA, j); err != nil {
			return err
		}
	}
	l.logTrace(stage)
	l.facts.add(stage.Record(r))
	return nil
}

func (l *learning) askSystem(q outputQuestion, stage run.Stage[learner.Event]) (err error) {
	if l.system == nil {
		system, err := teacher.StartSystem(l.ctx, l.command.Line, l.Alphabet(), l.command.Timeout)
		if err != nil {
			return err
		}
		l.system = system
	}
	if len(q.Word) != len(l.trace.word)+1 || q.Word.Shared(l.trace.word) < len(l.trace.word) {
		l.logTrace(stage)
	}
	if l.command.Awaiting != nil {
		l.command.Awaiting(q.Word)
	}
	output, err := l.system.Output(q.Word, q.earlier)
	if fault, ok := errors.AsType[*teacher.TraceError](err); ok && fault.Fault == teacher.Changed {
		l.logTrace(stage) // either output may be the stray one, so a resumed session trusts neither
		stage.Record(l.outputting(Forget, q.Word[:len(fault.Inputs)+1]))
	}
	if err != nil {
		return err
	}
	l.trace = trace{q.Word, append(l.trace.outputs, output)}
	l.facts.addOutput(q.Word, output, sessions.Record{Kind: Output, Auto: true})
	return nil
}
