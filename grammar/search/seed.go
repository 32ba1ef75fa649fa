package search

import (
	"math/rand/v2"
	"slices"

	"pupil/grammar"
)

// seedOrders is how many orders the greedy search for clashing types tries.
const seedOrders = 12

// tellingSlashes is where counting how much a type says stops.
const tellingSlashes = 8

// A seeder finds occurrences whose types clash pairwise. Each of them needs a
// type of its own, which bounds the word's value from below.
type seeder struct {
	*run
	random  *rand.Rand
	touched []grammar.Term
}

func newSeeder(r *run) *seeder { return &seeder{run: r, random: rand.New(rand.NewPCG(1, 1))} }

// clashing returns a large such set, not empty, of at most enough occurrences.
func (s *seeder) clashing(occurrences []leafID, enough int) (best []leafID) {
	order, leaves := slices.Clone(occurrences), s.work.Leaves()
	enough = min(enough, len(order))
	// Big types go first: the more a type says, the more it clashes with.
	slices.SortStableFunc(order, func(a, b leafID) int {
		return s.work.Slashes(leaves[b].Term, tellingSlashes) - s.work.Slashes(leaves[a].Term, tellingSlashes)
	})
	for range min(seedOrders, len(order)) {
		set := []leafID{order[0]}
		for _, candidate := range order[1:] {
			if len(set) == enough || !s.tick() {
				return set
			}
			fits := func(member leafID) bool { return s.unifiable(leaves[member], leaves[candidate]) }
			if !slices.ContainsFunc(set, fits) {
				set = append(set, candidate)
			}
		}
		if len(set) > len(best) {
			best = set
		}
		s.random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	}
	return best
}

func (s *seeder) unifiable(a, b grammar.Leaf) bool {
	var outcome grammar.Outcome
	outcome, s.touched = s.work.Try(a.Term, b.Term, s.touched[:0])
	return outcome.Failure == grammar.NoFailure
}

// seed gives each word, as its slots, the most pairwise clashing types that it
// can find, where that is more than it has. It needs all choices to be undone.
// It reports whether the class has room for them.
func (s *solver) seed() (fits bool) {
	mark := s.work.Mark()
	for i := range s.words {
		w := &s.words[i]
		if w.open == 0 || s.carefree(w) {
			continue
		}
		if s.hasFixed(w) {
			if len(w.slots) == 0 && !s.reslot(w, s.fixedSlots(w)) {
				return false
			}
			continue
		}
		candidates := slices.Clone(w.slots)
		for _, o := range w.occurrences {
			if s.isOpen(o) {
				candidates = append(candidates, o)
			}
		}
		set := s.seeder.clashing(candidates, min(s.class.K, len(candidates))+1)
		s.work.Undo(mark) // drops the causes of the clashes, which no choice has a part in
		if len(set) <= len(w.slots) {
			continue
		}
		if s.observed() && len(set) > 1 {
			s.watch.Observe(Seeded{Group: s.groupOf(set...)})
		}
		if !s.reslot(w, set) {
			return false
		}
	}
	return true
}

// fixedSlots returns one leaf for each fixed type of a word.
func (s *solver) fixedSlots(w *word) (slots []leafID) {
	for _, id := range w.occurrences {
		repeats := func(slot leafID) bool { return s.leaves[slot].Term == s.leaves[id].Term }
		if int(id) < s.work.GivenLeaves() && !slices.ContainsFunc(slots, repeats) {
			slots = append(slots, id)
		}
	}
	return slots
}

// reslot replaces the slots of a word, and reports whether the class has room.
func (s *solver) reslot(w *word, slots []leafID) bool {
	for has, o := range w.slots {
		s.budget.refund(has)
		s.reopen(o)
	}
	w.slots = slots
	for has, o := range slots {
		if !s.budget.allows(has) {
			w.slots = slots[:has+1]
			return false
		}
		s.budget.spend(has)
		s.close(o)
	}
	for _, o := range w.occurrences {
		s.occurrences[o].candidates = candidates{}
	}
	s.slotsChanged(w)
	return true
}

// clashingSlots is the reason why the first seeds do not fit.
func (s *solver) clashingSlots() Reason {
	reason := Clashing{Class: s.class}
	for _, w := range s.words {
		if len(w.slots) > s.class.K || len(w.slots) > 1 && s.budget.shared() {
			group := s.groupOf(w.slots...)
			reason.Entries = append(reason.Entries, grammar.Entry{Word: group.Word, Types: group.Types})
		}
	}
	return reason
}
