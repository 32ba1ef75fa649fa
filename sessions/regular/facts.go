package regular

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/run"
)

// A Fact is a word with its label in force.
type Fact struct {
	Word    automata.Word
	In      bool
	Output  automata.Output // of a Mealy machine, in place of In
	Source  sessions.Kind   // Answer, Refute, Volunteer or Amend: how it first came up
	Auto    bool            // an automatic teacher gave it
	Sample  bool            // it is a word of the sample
	Amended bool
	Upheld  bool // it was doubted, and the person stood by it
	Skipped bool // the person does not know, and In is only a guess

	refuted *automata.DFA // the proposal that it is a counterexample to, or nil
}

// facts is what the actions in force say, whatever their order.
type facts struct {
	run.Facts[Fact]
	setup      Setup
	actions    []sessions.Record
	tutor      Tutor
	counts     learner.Counts
	rules      []Rule
	anySkipped bool
	packed     bool  // the answers of an Answers record are only counted
	accepts    []int // the Accept actions
	// early is the last action that amends a word which no earlier one labels, as
	// a word of the sample, or -1. It has no place in the dialogue to wait for.
	early int
}

// newFacts leaves packed answers as they are if that is wanted and nobody has had a hand in the session.
func newFacts(log *sessions.Log, leavePacked bool) *facts {
	setup, inForce := SetupOf(log), withoutForgotten(log.InForce())
	f := &facts{setup: setup, tutor: setup.Tutor, early: -1, actions: make([]sessions.Record, 0, len(inForce))}
	f.packed = leavePacked && !log.CanUndo()
	for _, r := range inForce {
		f.add(r)
	}
	return f
}

// add takes in an action, and reports whether it changes what an earlier one said.
func (f *facts) add(r sessions.Record) (amends bool) {
	if hasOutputs(r.Kind) {
		return f.addOutputs(r)
	}
	if r.Kind == Answers && !f.packed {
		f.counts.Membership += SaidIn(r).Count - f.unpack(r)
		return false
	}
	said, index := SaidIn(r), len(f.actions)
	if labels(r.Kind) && said.In != nil { // a skimmed record has no word
		amends = f.label(r)
	} else {
		f.Pass()
	}
	if said.Upheld != nil {
		f.uphold(said.Upheld)
	}
	switch r.Kind {
	case All:
		amends = f.addRule(r)
	case Answer, Skip:
		f.counts.Membership++
	case Answers:
		f.counts.Membership += said.Count
	case Refute:
		f.counts.Equivalence++
	case Accept:
		f.counts.Equivalence++
		// Tests that all had one answer confirm nothing, so the proposal stays open.
		if !said.Tested || said.DFA.IsMealy() || said.DFA.Minimal().Len() > 1 {
			f.accepts = append(f.accepts, index)
		}
	case HandOver:
		f.tutor = *said.Tutor
	}
	f.actions = append(f.actions, r)
	return amends
}

func (f *facts) label(r sessions.Record) (amends bool) {
	said := SaidIn(r)
	w, _ := f.setup.Alphabet().Word(said.Word) // checked when the record was read or made
	key := w.Key()
	amends = r.Kind == Amend
	if f.anySkipped {
		earlier, _ := f.Find(key)
		amends = amends || earlier != nil && earlier.Skipped
	}
	fact, isNew := f.Add(key, amends)
	if isNew {
		*fact = Fact{Word: w, Source: r.Kind, Auto: r.Auto, refuted: said.DFA}
	}
	if isNew && amends {
		f.early = len(f.actions)
	}
	if amends {
		fact.refuted = nil
	}
	fact.Amended = fact.Amended || r.Kind == Amend && !fact.Skipped
	fact.In, fact.Skipped = *said.In, r.Kind == Skip || r.Kind == Guess
	f.anySkipped = f.anySkipped || fact.Skipped
	return amends
}

// acceptance returns the latest Accept that no fact contradicts, or -1.
func (f *facts) acceptance() int {
	for _, index := range slices.Backward(f.accepts) {
		if f.agreeWith(SaidIn(f.actions[index]).DFA) {
			return index
		}
	}
	return -1
}

func (f *facts) agreeWith(d *automata.DFA) bool {
	for fact := range f.All() {
		if !fact.Skipped && d.Answer(d.Start, fact.Word) != fact.Label() {
			return false
		}
	}
	return f.keepsRules(d)
}

func (f *facts) keepsRules(d *automata.DFA) bool {
	return !slices.ContainsFunc(f.rules, func(rule Rule) bool {
		_, broken := rule.breach(d)
		return broken
	})
}

// list returns the facts in the order in which they came up, then the sample.
func (f *facts) list() []Fact {
	var list []Fact
	for fact := range f.All() {
		if !fact.Skipped {
			list = append(list, *fact)
		}
	}
	for w, in := range f.setup.Sample.All() {
		if amended, _ := f.Find(w.Key()); amended == nil {
			list = append(list, Fact{Word: w, In: in, Sample: true})
		}
	}
	return list
}

// find returns what is in force for a word, if anything.
func (f *facts) find(w automata.Word) (Fact, bool) {
	if found, _ := f.Find(w.Key()); found != nil {
		return *found, !found.Skipped
	}
	in, found := f.setup.Sample.Label(w)
	return Fact{Word: w, In: in, Sample: true}, found
}

// sample returns the sample as amended. State merging asks nothing, so there
// every fact counts as an example.
func (f *facts) sample() automata.Sample {
	given := f.setup.Sample
	if f.Len() == 0 {
		return given
	}
	if f.setup.Merges() {
		return sampleOf(given.Alphabet, f.list())
	}
	out := automata.Sample{Alphabet: given.Alphabet}
	for w, in := range given.All() {
		if amended, _ := f.Find(w.Key()); amended != nil {
			in = amended.In
		}
		out.Add(w, in)
	}
	return out
}

// Disputed returns the facts that a target labels otherwise.
func Disputed(facts []Fact, target *automata.DFA) []Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f Fact) bool {
		return target.Answer(target.Start, f.Word) == f.Label()
	})
}

// Overrule returns the target's language, changed to agree with some facts.
func Overrule(target *automata.DFA, facts []Fact) *automata.DFA {
	return target.Overruled(sampleOf(target.Alphabet, facts))
}

func sampleOf(alphabet *automata.Alphabet, facts []Fact) automata.Sample {
	sample := automata.Sample{Alphabet: alphabet}
	for _, f := range facts {
		sample.Add(f.Word, f.In)
	}
	return sample
}

// alike reports whether two automata have one language.
func alike(a, b *automata.DFA) bool {
	_, differ := automata.Difference(a, b)
	return !differ
}
