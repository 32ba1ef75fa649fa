// Package comparison runs every learner, counterexample method and combination of
// information sources on the same targets, and adds up what each run cost.
package comparison

import (
	"cmp"
	"strings"
	"sync"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/ui/modes/learners"
)

// A Group is the rows that vary one choice.
type Group uint8

const (
	Learners Group = iota
	Methods
	Sources
)

func (g Group) String() string { return [...]string{"learners", "methods", "sources"}[g] }

// A Row is one way to learn.
type Row struct {
	Group              Group
	Name               string
	Algorithm          string
	Method             learner.Method // "" if it plays no part
	Queries            regular.Queries
	Positive, Negative bool // whether it is given examples with that label
	About              string
}

// allRows returns every way to learn, group by group. The sources come in fours
// that differ only in their examples.
func allRows() []Row {
	var rows, unasking []Row
	for _, l := range learners.All {
		r := Row{Name: l.Name, Algorithm: l.Name, About: l.About.Compared}
		if l.Needs == learner.SamplesAlone {
			r.Queries, r.Positive, r.Negative = regular.NoQueries, true, true
			unasking = append(unasking, r)
		} else {
			rows = append(rows, r.withUsualMethod())
		}
	}
	rows = append(rows, unasking...)
	usual := learners.Usual
	for _, method := range usual.Methods {
		r := Row{Group: Methods, Name: string(method), Algorithm: usual.Name, Method: method}
		r.About = usual.AboutMethod[method].Compared
		rows = append(rows, r)
	}
	for queries := range regular.Queries(len(regular.QueriesNames)) {
		for examples := range ExamplesChoices {
			r := Row{Group: Sources, Algorithm: usual.Name, Queries: queries}
			r.Positive, r.Negative = examples&1 != 0, examples&2 != 0
			r.Name = cmp.Or(strings.TrimSpace(r.QueriesName()+" "+examplesNames[examples]), "nothing")
			r.About = r.aboutSources()
			rows = append(rows, r.withUsualMethod())
		}
	}
	return rows
}

var examplesNames = [...]string{"", "X+", "X-", "X+ X-"}

// ExamplesChoices counts none, positive, negative and both.
const ExamplesChoices = len(examplesNames)

// QueriesName abbreviates the queries that the row may ask.
func (r Row) QueriesName() string {
	return [...]string{
		regular.Both:            "EQ MQ",
		regular.MembershipOnly:  "MQ",
		regular.EquivalenceOnly: "EQ",
		regular.NoQueries:       "",
	}[r.Queries]
}

func (r Row) learner() *learner.Algorithm { return regular.Setup{Algorithm: r.Algorithm}.Learner() }

func (r Row) withUsualMethod() Row {
	if methods := r.learner().Methods; methods != nil && !r.merges() {
		r.Method = methods[0]
	}
	return r
}

func (r Row) aboutSources() string {
	var about string
	switch examples := r.Positive || r.Negative; {
	case r.Queries == regular.Both && !examples:
		about = "Questions about words (MQ) and proposals (EQ) are always enough, with no example at all."
	case r.Queries == regular.Both:
		about = "With both kinds of question, examples are free answers and free counterexamples, " +
			"so they tend to save words and proposals."
	case r.merges() && r.Positive && r.Negative:
		about = "A characteristic sample is enough with no question at all: this is RPNI."
	case r.merges() && r.Positive:
		about = "With no negative example nothing forbids a merge, so the result is every word over the letters used."
	case r.merges():
		about = "With no positive example and no MQ, the only sensible guess is the empty language."
	case r.Positive && r.Negative:
		about = "Examples stand in for proposals. " +
			"Here the positive ones are representative and the negative ones separative; either alone is enough."
	case r.Positive:
		about = "Representative positive examples (X+), which use every move and accepting state, " +
			"stand in for proposals: with MQ they are enough."
	case r.Negative:
		about = "Separative negative examples (X-), which tell every two states apart, " +
			"stand in for proposals: with MQ they are enough."
	default:
		about = "Questions about words alone never reveal a mistake, so the result has at most 2 states."
	}
	if r.Queries == regular.EquivalenceOnly {
		about += " EQ goes unused without MQ."
	}
	return about
}

func (r Row) merges() bool { return !r.Queries.Allowed().Membership }

// A sampler builds each kind of sample of one target once, when it is first wanted.
type sampler [automata.Characteristic + 1]func() (automata.Sample, error)

func newSampler(target *automata.DFA) (s sampler) {
	for kind := range s {
		s[kind] = sync.OnceValues(func() (automata.Sample, error) {
			return automata.BuildSample(target, automata.SampleKind(kind))
		})
	}
	return s
}

// setup gives the row the examples that theory says are enough for it.
func (r Row) setup(target Target, samples sampler, budget int) (regular.Setup, error) {
	s := regular.Setup{
		Sample: automata.Sample{Alphabet: target.DFA.Alphabet}, Algorithm: r.Algorithm, Method: r.Method,
		Queries: r.Queries, Budget: budget,
		Tutor: regular.Tutor{Kind: regular.Target, Name: target.Name, DFA: target.DFA},
	}
	s.ChooseClasses()
	if target.DFA.IsMealy() {
		s.Machine = regular.Mealy
	}
	positive, negative := samples[automata.Representative], samples[automata.Separative]
	if r.merges() && r.Positive && r.Negative {
		positive, negative = samples[automata.Characteristic], samples[automata.Characteristic]
	}
	if r.Positive {
		built, err := positive()
		if err != nil {
			return s, err
		}
		s.Sample.Positive = built.Positive
	}
	if r.Negative {
		built, err := negative()
		if err != nil {
			return s, err
		}
		s.Sample.Negative = built.Negative
	}
	return s, nil
}
