package learner

import (
	"context"
	"errors"
	"fmt"

	"pupil/automata"
)

// An Oracle stands between a learner and its Teacher. It remembers every
// answer so that no word is asked twice, counts questions, keeps the budget
// and reports each exchange to the observer. One Oracle serves one run.
type Oracle struct {
	Alphabet *automata.Alphabet
	Sample   automata.Sample // known from the start
	Budget   int             // most membership queries to ask; 0 for no limit
	Observer func(Event)     // nil if nobody watches
	Counts   Counts
	Picks    []Pick        // for a learner that merges states, in order
	NFA      *automata.NFA // the latest hypothesis, of a learner whose hypotheses are nondeterministic
	// Explanations are the likeliest languages that fit all the answers, or all but
	// one that may be a slip, if the learner has found those on its way.
	Explanations []Rival

	ctx      context.Context
	teacher  Teacher
	system   *system // nil unless it is a Mealy machine
	known    *Known
	classes  classes
	last     refutation
	skipped  map[string]bool // by Word.Key
	passed   *Coverage       // of the latest judgement
	sampling sampling
}

// A Rival is a language that the teacher may have in mind.
type Rival struct {
	DFA  *automata.DFA // minimal, numbered breadth-first
	Odds float64       // its share of the weight of all rivals, from 0 to 1
}

// ErrTooManyAnswers stops a run before Known overflows.
var ErrTooManyAnswers = errors.New("the answers have outgrown the memory set aside for them; learn a smaller language or set a budget")

// NewOracle returns an oracle that knows the sample, whose alphabet is that of
// the run. The teacher may be nil if no question will be asked.
func NewOracle(teacher Teacher, sample automata.Sample) *Oracle {
	return &Oracle{Alphabet: sample.Alphabet, Sample: sample, ctx: context.Background(), teacher: teacher}
}

// StopOn lets ctx cut short a long check of the known words. Challenge then
// returns its error, and Refute finds nothing.
func (o *Oracle) StopOn(ctx context.Context) { o.ctx = ctx }

// Known returns the sample and the answers so far. It is built on first use,
// since state merging keeps the sample in a tree of its own.
func (o *Oracle) Known() *Known {
	if o.known == nil {
		o.known = NewKnown(o.Alphabet.Len())
		for w, in := range o.Sample.All() {
			o.known.Set(w, in)
		}
	}
	return o.known
}

// Watched reports whether events are wanted. Learners check it before they
// build one, so that an unwatched run pays nothing for them.
func (o *Oracle) Watched() bool { return o.Observer != nil }

// Emit passes an event to the observer. Call it only if Watched.
func (o *Oracle) Emit(e Event) { o.Observer(e) }

// Start opens a run that is offered these queries.
func (o *Oracle) Start(offered Queries) {
	if o.Watched() {
		used := Queries{offered.Membership, offered.Membership && offered.Equivalence}
		o.Emit(Started{used, len(o.Sample.Positive), len(o.Sample.Negative), used != offered})
	}
}

// Ask reports whether prefix followed by suffix is in the language, from memory if it can.
func (o *Oracle) Ask(prefix, suffix automata.Word, why Purpose) (bool, error) {
	label, err := o.Label(prefix, suffix, why)
	return label == In, err
}

// Label is Ask for a learner of both kinds of machine.
func (o *Oracle) Label(prefix, suffix automata.Word, why Purpose) (Label, error) {
	return o.ask(&Cell{Prefix: prefix, Suffix: Suffix{Word: suffix}, Why: why}, Suffix{Word: prefix.Concat(suffix)})
}

// AskBelow is Label for a learner that holds the prefix's node in Known and uses
// the suffix often.
func (o *Oracle) AskBelow(node Node, prefix automata.Word, suffix Suffix, why Purpose) (Label, error) {
	return o.ask(&Cell{Node: node, Prefix: prefix, Suffix: suffix, Why: why}, suffix)
}

// ask is given the rest of a cell's word from its node on.
func (o *Oracle) ask(c *Cell, rest Suffix) (Label, error) {
	if !o.Mealy() {
		return o.settle(c, &rest, o.Known().find(c.Node, rest))
	}
	output, isNew, err := o.askOutputs(c.Node, rest.Word, c.Prefix, c.Suffix.Word, c.Why)
	if err == nil && o.Watched() {
		o.Emit(Asked{Query: c.query(), Output: output, New: isNew})
	}
	return output, err
}

// settle answers a cell that has been looked for in the trie.
func (o *Oracle) settle(c *Cell, rest *Suffix, found finding) (label Label, err error) {
	label = found.label
	if label == Unknown && o.known.annex != nil {
		label = o.known.inAnnex(c)
	}
	isNew := label == Unknown
	if isNew {
		label, err = o.AskNew(c)
		if err != nil {
			return Unknown, err
		}
	}
	if found.label == Unknown {
		o.known.put(found.node, *rest, found.depth, label)
	}
	if o.Watched() {
		o.Emit(c.Asked(label, isNew))
	}
	return label, nil
}

// Asked returns the event for a cell's answer, which must be known by then.
func (c *Cell) Asked(label Label, isNew bool) Asked {
	return Asked{Query: c.query(), In: label == In, New: isNew}
}

func (c *Cell) query() Query { return newQuery(c.Prefix, c.Suffix.Word, c.Why) }

// AskNew puts a word that is not known to the teacher of a language. The
// caller keeps the answer, as only an Annex can, and reports it.
func (o *Oracle) AskNew(c *Cell) (Label, error) {
	if o.Budget > 0 && o.Counts.Membership >= o.Budget {
		return Unknown, ErrBudget
	}
	if o.known.full() {
		return Unknown, ErrTooManyAnswers
	}
	if o.Watched() {
		o.Emit(Asking{c.query()})
	}
	in, err := o.teacher.Member(c.Prefix, c.Suffix.Word)
	if err != nil {
		return Unknown, err
	}
	o.last.note(c.Prefix, c.Suffix.Word, in)
	length := len(c.Prefix) + len(c.Suffix.Word)
	o.Counts.Membership++
	o.Counts.Letters += length
	o.Counts.Longest = max(o.Counts.Longest, length)
	return LabelOf(in), nil
}

// Tell records a label that no question asked for. A Teacher may call it while
// it considers a question about another word. A known word keeps its label.
func (o *Oracle) Tell(w automata.Word, in bool) {
	o.Explanations = nil
	if o.Known().Label(w) != Unknown {
		return
	}
	o.known.Set(w, in)
	o.last.note(w, nil, in)
	if o.Watched() {
		o.Emit(Volunteered{Word: w, In: in})
	}
}

// Refute returns the least known word that h gets wrong. It costs no query.
func (o *Oracle) Refute(h *automata.DFA) (automata.Word, bool) {
	c, _ := o.refute(h)
	return c, c != nil
}

func (o *Oracle) refute(h *automata.DFA) (c automata.Word, err error) {
	c = o.last.least
	if !o.last.standsFor(h) {
		c, err = o.Known().audit(o.ctx, h)
		o.last = newRefutation(h, c)
	}
	if c != nil && o.Watched() {
		o.Emit(o.Found(h, c, o.origin(c)))
	}
	return c, err
}

// TrueLabel returns the label of a counterexample to h. That of a Mealy machine must be known.
func (o *Oracle) TrueLabel(h *automata.DFA, c automata.Word) Label {
	if o.Mealy() {
		return o.known.Label(c)
	}
	return LabelOf(!h.Accepts(c))
}

// Found returns the event for a counterexample that cost no proposal.
func (o *Oracle) Found(h *automata.DFA, c automata.Word, origin Origin) CounterexampleFound {
	label := o.TrueLabel(h, c)
	if o.Mealy() {
		return CounterexampleFound{Word: c, Origin: origin, Output: label}
	}
	return CounterexampleFound{Word: c, Origin: origin, In: label == In}
}

func (o *Oracle) origin(w automata.Word) Origin {
	if _, found := o.Sample.Label(w); found {
		return FromSample
	}
	return FromAnswer
}

// Challenge looks for a word that h gets wrong: among the known words first,
// then by an equivalence query or the random words in its place. The ruling is never Deferred, and a
// counterexample is known afterwards. An observer keeps h, so a watched
// learner must not change it later.
func (o *Oracle) Challenge(h *automata.DFA) (Judgement, error) {
	if o.sampling.PAC != nil {
		return o.sample(h)
	}
	for {
		if c, err := o.refute(h); c != nil || err != nil {
			return Judgement{Ruling: Refuted, Counterexample: c}, err
		}
		if o.Watched() {
			o.Emit(Proposing{h})
		}
		j, err := o.teacher.Equivalent(h)
		if err != nil {
			return Judgement{}, err
		}
		if j.Ruling == Deferred {
			continue
		}
		c := j.Counterexample
		if j.Ruling == Refuted && o.Mealy() {
			wrong, err := o.trace(h, &j)
			if err != nil {
				return Judgement{}, err
			}
			if !wrong {
				continue
			}
		} else if j.Ruling == Refuted {
			if o.known.Label(c) != Unknown {
				return Judgement{}, &ContradictionError{o.Alphabet.Format(c), h.Accepts(c)}
			}
			o.known.Set(c, !h.Accepts(c))
		}
		o.Counts.LongestCounterexample = max(o.Counts.LongestCounterexample, len(j.Counterexample))
		o.Counts.Equivalence++
		o.passed = j.Coverage
		if o.Watched() {
			o.Emit(EquivalenceAsked{h, j})
		}
		return j, nil
	}
}

// Finish builds a run's result from its last hypothesis and reports it. With a
// cause the verdict is Stopped.
func (o *Oracle) Finish(h *automata.DFA, verdict Verdict, rounds int, cause error) (Result, error) {
	if cause != nil {
		verdict = Stopped
	}
	if h.IsMealy() {
		h = fillOutputs(h)
	}
	result := Result{h.Minimal(), verdict, o.Counts, rounds, o.passed, o.sampling.passed, o.NFA}
	if o.Watched() {
		o.Emit(Finished{Result: result, Cause: cause})
	}
	return result, cause
}

// Verdict is the verdict of a run that ends on this judgement.
func (j Judgement) Verdict() Verdict {
	if j.Ruling == Passed {
		return Tested
	}
	return Exact
}

// A ContradictionError says that a teacher went back on an answer.
type ContradictionError struct {
	Word  string
	WasIn bool
}

func (e *ContradictionError) Error() string {
	was := "outside"
	if e.WasIn {
		was = "in"
	}
	return fmt.Sprintf("the counterexample %s contradicts an earlier answer or the sample, which put it %s the language", e.Word, was)
}
