package search

import (
	"cmp"
	"slices"

	"pupil/grammar"
)

// An analyser searches one class from sentences. It never lists their
// structures. It parses one sentence after another from the top down, unifying
// as it goes, and each time picks the sentence with the fewest parses left.
type analyser struct {
	*run
	quiet     *grammar.Workspace
	budget    *budget
	slots     [][]grammar.Term // by group of words: its types so far
	words     []string
	overdrawn bool        // by the fixed entries alone
	types     int         // in all slots
	sentences []*sentence // most troublesome first
	parsed    []*sentence // in the order of choice

	slashes    int  // the most that a type may have in this round, or 0 for any
	confined   bool // whether that has cut anything off
	fuel       int  // steps of parsing left
	accept     func() (stop bool)
	informed   bool // whether the sample has more than plain sentences
	everyParse bool // whether to try even those that can lead to no new grammar
	narrated   bool // whether the observer is shown each parse that is tried
}

const (
	// Counting parses is only a guide to what to try next, so it is cut short.
	mostParses      = 64
	mostCounted     = 24 // sentences
	countingFuel    = 20_000
	fuelPerEffort   = 1000 // about the steps of parsing between two dead ends
	firstFuel       = 2500 // for each sentence
	fuelPerNegative = 10
)

func newAnalyser(r *run, class Class) *analyser {
	numbered, words := r.numberWords()
	groups := 1 + r.groupOfWord(len(words)-1)
	a := &analyser{
		run: r, quiet: r.scratch(nil), budget: newBudget(class, groups), words: words,
		slots: make([][]grammar.Term, groups),
	}
	a.informed = r.isConstrained() || slices.ContainsFunc(r.Sentences,
		func(e grammar.Example) bool { return !e.IsPlain() })
	for word, types := range r.fixed {
		slots := &a.slots[r.groupOfWord(word)]
		for _, t := range types {
			if !slices.Contains(*slots, t) {
				a.overdrawn = a.overdrawn || !a.budget.allows(len(*slots))
				a.budget.spend(len(*slots))
				*slots = append(*slots, t)
			}
		}
	}
	for i, text := range r.Sentences {
		a.sentences = append(a.sentences, newSentence(text, numbered[i]))
	}
	slices.SortStableFunc(a.sentences, func(x, y *sentence) int { return len(x.words) - len(y.words) })
	return a
}

// numberWords numbers the fixed words as a workspace does, and then the others.
func (r *run) numberWords() (numbered [][]int, words []string) {
	numbers := map[string]int{}
	number := func(word string) int {
		_, known := numbers[word]
		if !known {
			numbers[word], words = len(words), append(words, word)
		}
		return numbers[word]
	}
	for _, e := range r.Fixed {
		number(e.Word)
	}
	for _, s := range r.Sentences {
		line := make([]int, len(s.Words))
		for i, word := range s.Words {
			line[i] = number(word)
		}
		numbered = append(numbered, line)
	}
	return numbered, words
}

func (r *run) attemptSentences(class Class, effort int) (v verdict) {
	a := newAnalyser(r, class)
	if a.overdrawn {
		return verdict{answer: No, reason: FixedTooLarge{class}}
	}
	if a.budget.overdrawn() {
		return verdict{answer: No, reason: TooManyWords{len(a.slots), class}}
	}
	if !a.informed && class.admits(slices.Repeat([]int{2}, len(a.slots))) {
		return r.rightBranching()
	}
	a.narrated = r.observed()
	a.accept = func() bool {
		v = a.solution()
		return true
	}
	if a.deepen(min(effort, unlimited/fuelPerEffort) * fuelPerEffort) {
		v.answer = No
	}
	return v
}

// solution is the verdict once every sentence is parsed.
func (a *analyser) solution() verdict {
	structures := make([]*grammar.Structure, len(a.parsed))
	for i, s := range a.parsed {
		structures[i] = s.structure()
	}
	if !a.narrated {
		a.work.Add(structures...)
		a.unifyFrom(0)
	}
	return a.found(structures, Consistent)
}

// rightBranching is the solution that always exists: the last word of a sentence
// has the sentence type, and every other word takes the rest as its argument.
func (r *run) rightBranching() verdict {
	var structures []*grammar.Structure
	var isLast []bool
	for _, example := range r.Sentences {
		s := example.Words
		structure := grammar.Word(s[len(s)-1])
		for _, word := range slices.Backward(s[:len(s)-1]) {
			structure, isLast = grammar.FA(grammar.Word(word), structure), append(isLast, false)
		}
		structures, isLast = append(structures, structure), append(isLast, true)
	}
	r.show(structures, pairsBy(r.Problem, r.scratch(structures).Leaves(), isLast))
	v := r.found(structures, Consistent)
	v.reason = AlwaysYes{r.work.Type(grammar.SentenceTerm)}
	return v
}

// deepen searches in rounds, small types first: they are far fewer, and make the
// grammars that people expect. Rounds with no bound on types take turns with
// them, as those prove a no soonest. It reports whether there is no solution.
func (a *analyser) deepen(fuel int) (impossible bool) {
	smallest := 1
	for portion := firstFuel * max(mostCounted, len(a.sentences)); ; portion += portion / 2 {
		for turn := 0; turn < 3; turn++ {
			a.slashes = [...]int{smallest, smallest + 1, 0}[turn]
			if a.narrated {
				a.watch.Observe(Restarted{Slashes: a.slashes})
			}
			a.fuel, a.confined = portion, false
			cutShort := a.descend()
			fuel -= portion - a.fuel
			switch {
			case cutShort && a.fuel > 0:
				return false // accepted or stopped
			case !cutShort && !a.confined:
				return true
			case fuel <= 0:
				return false
			case !cutShort:
				smallest, turn = a.slashes+1, -1
			}
			a.reset()
		}
	}
}

// descend parses the remaining sentences in every way, until it is cut short.
func (a *analyser) descend() (cutShort bool) {
	if a.overgenerates() {
		return a.stopped || a.fuel <= 0
	}
	if len(a.parsed) == len(a.sentences) {
		a.fuel = max(a.fuel, 1)
		return a.accept()
	}
	next, fits := a.mostConstrained()
	if next == nil {
		return a.stopped || a.fuel <= 0
	}
	next.parsed, a.parsed = true, append(a.parsed, next)
	before, exhausted := a.lexicon(), false
	cutShort = a.parse(next, func() bool {
		if !fits {
			return a.follow(next)
		}
		// A parse that asks nothing of the lexicon is as good as any other.
		if !a.unchangedSince(before) {
			return false
		}
		exhausted = !a.follow(next)
		return true
	})
	next.parsed, a.parsed = false, a.parsed[:len(a.parsed)-1]
	return cutShort && !exhausted
}

// overgenerates reports whether the parses so far generate a negative example, which is a dead end.
func (a *analyser) overgenerates() bool {
	if len(a.Negatives) == 0 {
		return false
	}
	lexicon := a.quiet.Lexicon()
	for _, s := range a.parsed {
		for i, word := range s.words {
			t, text := a.slots[a.groupOfWord(word)][s.slots[i]], a.words[word]
			if !slices.Contains(lexicon[text], t) {
				lexicon[text] = append(lexicon[text], t)
			}
		}
	}
	a.fuel -= fuelPerNegative * len(a.Negatives)
	a.stopped = a.stopped || a.ctx.Err() != nil
	generated, _ := a.spans.FirstGenerated(a.quiet, lexicon, a.Negatives)
	if generated < 0 {
		return false
	}
	a.progress.DeadEnds++
	if a.narrated {
		a.watch.Observe(Overgenerated{Example: a.Negatives[generated]})
	}
	return true
}

// follow goes on from the present parse of the latest sentence.
func (a *analyser) follow(s *sentence) (cutShort bool) {
	a.progress.Choices++
	if !a.narrated {
		return a.descend()
	}
	mark, first, structure := a.work.Mark(), len(a.work.Leaves()), s.structure()
	a.watch.Observe(Analysed{Structure: structure, Depth: len(a.parsed)})
	a.work.Add(structure)
	a.unifyFrom(first)
	if a.descend() {
		return true
	}
	a.watch.Observe(Backtracked{From: len(a.parsed), To: len(a.parsed) - 1})
	a.work.Undo(mark)
	return false
}

// cutsSpares reports whether a parse that changes no slot is as good as any. If words share
// their slots it may still give a word a type, and so generate a negative example.
func (a *analyser) cutsSpares() bool {
	return !a.everyParse && (a.Class.Measure != Distinct || len(a.Negatives) == 0)
}

// A lexiconState tells whether a parse has changed the types of the words.
type lexiconState struct{ terms, bindings, types int }

func (a *analyser) lexicon() lexiconState {
	return lexiconState{a.quiet.Terms(), len(a.quiet.Bindings()), a.types}
}

func (a *analyser) unchangedSince(before lexiconState) bool {
	isOld := func(v grammar.Term) bool { return int(v) < before.terms }
	return a.types == before.types && !slices.ContainsFunc(a.quiet.Bindings()[before.bindings:], isOld)
}

// mostConstrained returns the remaining sentence with the fewest parses for the
// trouble that it has given, or nil if one has no parse. It reports whether that
// sentence fits the lexicon as it is.
func (a *analyser) mostConstrained() (best *sentence, fits bool) {
	bestScore, before, counted := float64(mostParses), a.lexicon(), 0
	for _, s := range a.sentences {
		if s.parsed {
			continue
		}
		counted++
		if counted > mostCounted {
			break
		}
		parses, enough := 0, min(mostParses, bestScore*s.weight)
		spare := max(0, a.fuel-countingFuel)
		a.fuel -= spare
		cutShort := a.parse(s, func() bool {
			parses, fits = parses+1, a.cutsSpares() && a.unchangedSince(before)
			return fits || float64(parses) >= enough
		})
		a.fuel += spare
		switch {
		case a.stopped || a.fuel <= 0:
			return nil, false
		case !cutShort && parses == 0:
			a.blame(s)
			return nil, false
		case fits || !cutShort && parses == 1:
			return s, fits
		case cutShort:
			parses = mostParses + len(s.words)
		}
		if score := float64(parses) / s.weight; best == nil || score < bestScore {
			best, bestScore = s, score
		}
	}
	return best, false
}

// blame notes a dead end at a sentence, which is tried earlier from now on.
func (a *analyser) blame(s *sentence) {
	a.progress.DeadEnds++
	s.weight++
	slices.SortStableFunc(a.sentences, func(x, y *sentence) int { return cmp.Compare(y.weight, x.weight) })
	if a.narrated {
		a.watch.Observe(Unparsable{Sentence: s.example.Words})
	}
}

// unifyFrom repeats the unifications of the present parses, from a leaf on, in
// the run's workspace, which must hold their general form.
func (a *analyser) unifyFrom(first int) {
	var slots []int
	for word, types := range a.fixed {
		for _, t := range types {
			slots = append(slots, slices.Index(a.slots[a.groupOfWord(word)], t))
		}
	}
	for _, earlier := range a.parsed {
		slots = append(slots, earlier.slots...)
	}
	for _, pair := range pairsBy(a.Problem, a.work.Leaves(), slots) {
		if int(pair[1]) >= first {
			unify(a.work, pair)
		}
	}
}

// eachAnalysis calls try, until it returns true, with each way to give the
// sentences structures that have a grammar in the class.
func (r *run) eachAnalysis(try func([]*grammar.Structure) bool) {
	a := newAnalyser(r, r.Class)
	a.fuel, a.everyParse = unlimited, true
	inOrder, tried := slices.Clone(a.sentences), map[string]bool{}
	a.accept = func() bool {
		structures, key := make([]*grammar.Structure, len(inOrder)), ""
		for i, s := range inOrder {
			structures[i] = s.structure()
			key += structures[i].String() + "\n"
		}
		fresh := !tried[key]
		tried[key] = true
		return fresh && try(structures)
	}
	a.descend()
}
