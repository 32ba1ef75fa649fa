package genmodel

import (
	"math/bits"
	"slices"

	"pupil/automata"
	"pupil/learner"
)

// Estimate returns about how many membership queries a run without equivalence
// queries asks if it finds so many states: every row and prefix of a positive
// word, times every column and suffix of an example.
func Estimate(sample automata.Sample, states int) int {
	prefixes := countPrefixes(slices.Clone(sample.Positive))
	suffixes := 0
	if sample.Len() > 0 {
		suffixes = countPrefixes(reversals(sample))
	}
	return (states*sample.Alphabet.Len() + 1 + prefixes) * (states + suffixes)
}

// countPrefixes counts ε and the distinct prefixes of words, which it sorts.
func countPrefixes(words []automata.Word) int {
	count := 1
	for w, shared := range unshared(words) {
		count += len(w) - shared
	}
	return count
}

// Limits are the most that a run can need. Zero means that no bound is claimed.
type Limits struct{ Rounds, Equivalence, Membership int }

// Bounds returns the limits that theory sets for a run with this result. A
// stopped run has none, and membership queries are bounded only for Minimize
// and Binary, which add one column for each counterexample.
func Bounds(sample automata.Sample, queries learner.Queries, method Method, result learner.Result) Limits {
	if result.Verdict == learner.Stopped {
		return Limits{}
	}
	if !queries.Membership {
		return Limits{Rounds: 2*countPrefixes(slices.Clone(sample.Positive)) - 1}
	}
	n := result.DFA.Len()
	limits := Limits{Rounds: 2*n - 1}
	cells := (n*sample.Alphabet.Len() + 1) * n
	if queries.Equivalence {
		limits.Equivalence = n
	} else {
		cells = Estimate(sample, n)
	}
	// A counterexample is the teacher's, an example or a word that was asked.
	longest := max(result.Counts.LongestCounterexample, result.Counts.Longest, 1)
	for w := range sample.All() {
		longest = max(longest, len(w))
	}
	switch method {
	case Minimize:
		limits.Membership = cells + (n-1)*longest
	case Binary:
		limits.Membership = cells + (n-1)*bits.Len(uint(longest-1))
	}
	return limits
}
