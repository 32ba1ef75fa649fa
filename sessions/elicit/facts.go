package elicit

import (
	"cmp"
	"slices"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions"
	"pupil/sessions/run"
)

// A Fact is what the teacher says of one example or sentence, as it stands after any amendment.
type Fact struct {
	Given   grammar.Example
	Verdict teach.Verdict
	Source  sessions.Kind // empty for a line of the set-up
	Auto    bool
	Amended bool
}

// Example returns the example with its present label. To call a structure wrong
// that was given as right is to say that its words are no sentence.
func (f Fact) Example() grammar.Example {
	e := f.Given
	if f.Verdict == teach.No && !e.Negative {
		e = e.Words.Example()
	}
	e.Negative = f.Verdict == teach.No
	return e
}

// VerdictOf returns Yes or No.
func VerdictOf(yes bool) teach.Verdict {
	if yes {
		return teach.Yes
	}
	return teach.No
}

// Counts are the questions that were answered or skipped.
type Counts struct{ Sentences, Proposals int }

// The facts are the actions in force, after one for each example of the set-up.
type facts struct {
	run.Facts[Fact]
	setup   *Setup
	actions []sessions.Record
	given   int // actions that stand for the set-up
	fixed   []grammar.Entry
	Summary
}

func newFacts(log *sessions.Log) *facts {
	f := &facts{setup: SetupOf(log)}
	f.handOver(f.setup.Tutor)
	sample, _ := f.setup.Read(f.setup.Lines...) // checked with the set-up
	for _, e := range sample.Examples {
		f.state(sessions.Record{}, e)
	}
	f.given, f.fixed = len(sample.Examples), sample.Fixed
	f.actions = make([]sessions.Record, f.given)
	for _, r := range log.InForce() {
		f.add(r)
	}
	return f
}

// add takes in an action, which was checked when it was made or read.
func (f *facts) add(r sessions.Record) {
	said := SaidIn(r)
	f.actions, f.Accepted = append(f.actions, r), nil
	if r.Kind == Answer || r.Kind == Skip {
		f.Sentences++
	} else if r.Kind == Refute || r.Kind == Accept {
		f.Proposals++
	}
	line, _ := f.setup.Read(said.Line)
	switch {
	case r.Kind == Amend:
		f.amend(r)
	case said.Sentence != nil:
		e := said.Sentence.Example()
		e.Negative = said.In != nil && !*said.In
		f.state(r, e)
	case len(line.Examples) > 0:
		f.state(r, line.Examples[0])
	default:
		f.Pass()
	}
	if r.Kind == HandOver {
		f.handOver(said.Tutor)
	} else if r.Kind == Accept {
		f.Accepted, _ = grammar.ReadGrammar("grammar", said.Grammar, f.setup.Style())
	}
}

func (f *facts) handOver(tutor *Tutor) { f.Tutor, f.Target = *cmp.Or(tutor, &Tutor{}), tutor.Target() }

// keyOf keeps a skip apart from what is said of its sentence later.
func keyOf(e grammar.Example, skipped bool) string {
	if skipped {
		return "\n" + e.Text()
	}
	return e.Text()
}

func (f *facts) state(r sessions.Record, e grammar.Example) {
	fact, isNew := f.Add(keyOf(e, r.Kind == Skip), false)
	if isNew {
		f.Examples++
		*fact = Fact{Given: e, Verdict: VerdictOf(!e.Negative), Source: r.Kind, Auto: r.Auto}
	}
	if r.Kind == Skip {
		fact.Verdict = teach.Skip
	}
}

// amend changes all that was said of a sentence, but for structures of it that were given as wrong.
func (f *facts) amend(r sessions.Record) {
	said, stated := SaidIn(r), false
	for _, fact := range slices.Collect(f.All()) {
		isWrongStructure := fact.Given.Negative && !fact.Given.IsPlain()
		if !slices.Equal(fact.Given.Words, said.Sentence) || isWrongStructure {
			continue
		}
		if !stated {
			f.Add(keyOf(fact.Given, fact.Source == Skip), true)
		}
		fact.Verdict, fact.Amended, stated = VerdictOf(*said.In), true, true
	}
	if !stated {
		e := said.Sentence.Example()
		e.Negative = !*said.In
		f.state(r, e)
	}
}

func (f *facts) list() (all []Fact) {
	for fact := range f.All() {
		all = append(all, *fact)
	}
	return all
}

// sample returns everything that the teacher has said.
func (f *facts) sample() grammar.Sample {
	sample := grammar.Sample{Fixed: slices.Clone(f.fixed)}
	for _, r := range f.actions {
		if r.Kind == Add {
			line, _ := f.setup.Read(SaidIn(r).Line)
			sample.Fixed = append(sample.Fixed, line.Fixed...)
		}
	}
	for fact := range f.All() {
		if fact.Verdict != teach.Skip {
			sample.Examples = append(sample.Examples, fact.Example())
		}
	}
	return sample
}

// Disputed returns the facts that a grammar disagrees with. A structure that it lacks
// is no dispute if it has the sentence.
func Disputed(all []Fact, g *grammar.Grammar) []Fact {
	return slices.DeleteFunc(slices.Clone(all), func(f Fact) bool {
		e := f.Example()
		return f.Verdict == teach.Skip || e.Negative && !e.IsPlain() || g.Accepts(e.Words) != e.Negative
	})
}

// A Summary is how far a session has come, from its records alone.
type Summary struct {
	Counts
	Examples int              // and answers
	Accepted *grammar.Grammar // by the last action
	Tutor    Tutor
	Target   *grammar.Grammar // the tutor's
}

// Summarise needs no run.
func Summarise(log *sessions.Log) Summary { return newFacts(log).Summary }

// IsAutomatic reports whether a grammar answers.
func (s Summary) IsAutomatic() bool { return s.Target != nil && !s.Tutor.Referee }
