package elicit

import (
	"context"
	"slices"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions"
)

// A reader answers the learner from the facts, as far as they are read.
type reader struct {
	*facts
	untold []*Fact // read, but not asked for
	done   int     // actions that have been looked at for more than their facts
}

// start returns the sample that the run begins with.
func (r *reader) start() grammar.Sample {
	r.ReadTo(r.given - 1)
	r.done = r.given
	sample := grammar.Sample{Fixed: r.fixed}
	for _, fact := range r.Untold() {
		if fact.Source == "" {
			sample.Examples = append(sample.Examples, fact.Example())
		} else {
			r.untold = append(r.untold, fact)
		}
	}
	return sample
}

// answer returns what the log says to a question, if it says anything.
func (r *reader) answer(q teach.Question) (teach.Answer, bool) {
	for {
		r.untold = append(r.untold, r.Untold()...)
		for _, find := range []func(teach.Question) (teach.Answer, bool){r.verdict, r.act, r.remind} {
			answer, found := find(q)
			if found {
				return answer, true
			}
		}
		if !r.Unread() {
			return teach.Answer{}, false
		}
		r.Next()
	}
}

// verdict looks for an answer to just this question.
func (r *reader) verdict(q teach.Question) (teach.Answer, bool) {
	for i, fact := range r.untold {
		answer := teach.Answer{Verdict: fact.Verdict}
		asked := fact.Source == Answer || fact.Source == Skip
		switch {
		case asked && slices.Equal(fact.Given.Words, q.Sentence):
		case fact.Source == Refute && q.Proposal != nil && !q.Proposal.Agrees(fact.Example()):
			answer = teach.Answer{Verdict: teach.No, Counterexample: fact.Example()}
		default:
			continue
		}
		if q.Check(answer) == nil {
			r.untold = slices.Delete(r.untold, i, i+1)
			return answer, true
		}
	}
	return teach.Answer{}, false
}

// act looks for an action that is no fact. One that has lost its sense through an amendment is passed over.
func (r *reader) act(q teach.Question) (teach.Answer, bool) {
	for r.done < r.Read() {
		action := r.actions[r.done]
		r.done++
		answer := answerOf(action, r.setup)
		isLast := r.done == len(r.actions)
		switch {
		case action.Kind == Add && answer.More.Fixed != nil, action.Kind == Rename:
		case action.Kind == Accept && isLast && q.Proposal != nil && q.Proposal.IsRenamingOf(r.Accepted):
		default:
			continue
		}
		if q.Check(answer) == nil {
			return answer, true
		}
	}
	return teach.Answer{}, false
}

// remind gives the learner, as examples, the facts that it has not asked for.
func (r *reader) remind(q teach.Question) (answer teach.Answer, found bool) {
	for _, fact := range r.untold {
		if fact.Verdict != teach.Skip {
			answer.More.Examples = append(answer.More.Examples, fact.Example())
		}
	}
	r.untold = nil
	return answer, q.Check(answer) == nil
}

// comparedWords is the length up to which a grammar judges a proposal.
const comparedWords = 10

// Objection returns the shortest example that a proposal gets wrong by a target, with
// the right label. It is a structure if the proposal misses it.
func Objection(ctx context.Context, target, proposal *grammar.Grammar) (grammar.Example, bool) {
	compared, _ := grammar.CompareSentences(ctx, target, proposal, comparedWords) // what it got through agrees
	e := compared.Difference.Example()
	if compared.InFirst {
		return target.Analyse(e).Example(), true
	}
	return e.Negated(), compared.Difference != nil
}

// consult returns what a grammar says to a question.
func (s *Setup) consult(ctx context.Context, target *grammar.Grammar, q teach.Question) sessions.Record {
	if q.Sentence != nil {
		return record(Answer, Said{Sentence: q.Sentence, In: new(target.Accepts(q.Sentence))})
	}
	proposal := q.Proposal
	if proposal == nil {
		proposal = grammar.New(s.Style())
	}
	e, differ := Objection(ctx, target, proposal)
	if s.Strings {
		e = grammar.Example{Words: e.Words, Negative: e.Negative}
	}
	switch {
	case !differ:
		return record(Accept, Said{Grammar: proposal.String()})
	case proposal.CheckWords(e.Words) != nil:
		return record(Add, Said{Line: e.String()})
	}
	return record(Refute, Said{Line: e.String()})
}

func record(kind sessions.Kind, said Said) sessions.Record {
	return sessions.Record{Kind: kind, Action: &said}
}
