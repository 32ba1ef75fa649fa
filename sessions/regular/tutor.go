package regular

import (
	"context"
	"errors"
	"fmt"

	"pupil/automata"
	"pupil/grammar"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/run"
	"pupil/teacher"
)

// Teacher returns the automatic teacher that a tutor describes, for a run with
// a budget of membership queries, and a function that ends it. A Program is
// started from the command.
func (t Tutor) Teacher(
	ctx context.Context, alphabet *automata.Alphabet, budget int, command *teacher.Command,
) (_ learner.Teacher, release func(), _ error) {
	var source teacher.Source
	release = func() {}
	switch t.Kind {
	case Target:
		return teacher.NewTarget(t.DFA), release, nil
	case Grammar:
		g, err := grammar.ReadGrammar(t.Name, t.Grammar, grammar.Style{})
		if err != nil {
			return nil, nil, err
		}
		parser, err := teacher.NewGrammar(g)
		if err != nil {
			return nil, nil, err
		}
		parser.Alphabet, source = alphabet, parser
	default:
		program, err := teacher.StartProgram(ctx, command.Line, alphabet, command.Timeout)
		if err != nil {
			return nil, nil, err
		}
		program.Awaiting = command.Awaiting
		source, release = program, func() { program.Close() }
	}
	tester := teacher.NewTester(ctx, source)
	tester.Seed = t.Seed
	tester.AllowFor(budget, alphabet)
	return tester, release, nil
}

// dismiss ends the automatic teacher, if one is at work.
func (l *learning) dismiss() {
	if l.source != nil {
		l.release()
		l.source = nil
	}
	if l.system != nil {
		l.system.Close()
		l.system = nil
	}
}

// isAutomatic reports whether the tutor in force answers a question unaided.
func (l *learning) isAutomatic(question learner.Event) bool {
	tutor := l.facts.tutor
	_, isProposal := question.(learner.Proposing)
	switch {
	case tutor.Kind == Person, tutor.MembershipOnly && isProposal:
		return false
	case tutor.Kind == Program:
		return l.command != nil
	}
	return true
}

// consult puts a question to the automatic teacher and logs the answer.
func (l *learning) consult(question learner.Event, stage run.Stage[learner.Event]) (err error) {
	if l.Mealy() {
		return l.consultOutputs(question, stage)
	}
	if l.source == nil {
		if l.source, l.release, err = l.facts.tutor.Teacher(l.ctx, l.Alphabet(), l.budget, l.command); err != nil {
			return err
		}
	}
	var r sessions.Record
	switch q := question.(type) {
	case learner.Asking:
		in, err := l.source.Member(q.Word, nil)
		if err != nil {
			return err
		}
		r = l.labelling(Answer, q.Word, in)
	case learner.Proposing:
		j, err := l.source.Equivalent(q.DFA)
		if err != nil {
			return err
		}
		r, err = l.judging(q.DFA, j)
		if conflict, ok := errors.AsType[*ConflictError](err); ok {
			return fmt.Errorf("%s now answers otherwise for %s than the session or its sample records; "+
				"use the teacher as it was, or start a new session",
				l.facts.tutor.Name, conflict.Alphabet.Format(conflict.Fact.Word))
		} else if err != nil {
			return err
		}
	}
	l.facts.add(stage.Record(r))
	return nil
}
