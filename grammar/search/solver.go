package search

import "pupil/grammar"

// A solver searches one class from structures.
//
// Each word has slots: occurrences known to need different types. Every other
// occurrence is open until its type equals that of a slot. An occurrence that
// can join no slot becomes one, and if the class has no room for it, that is a
// dead end. So the only choice is "these two occurrences share a type", and no
// two branches differ only in how slots are numbered.
//
// Bindings remember which choices caused them. At a dead end the solver learns
// the combination to blame, never tries it again, and jumps back past the
// choices that played no part: clause learning, with unification as the theory.
type solver struct {
	*run
	nogoods
	class  Class
	budget *budget
	seeder *seeder
	leaves []grammar.Leaf

	words       []word
	occurrences []occurrence
	order       []leafID      // the open occurrences, then the others, latest first
	open        int           // how many are open
	crowded     grammar.Cause // why all words need the slots that they have

	agenda []agendaItem
	bump   float64 // what the next dead end adds to a weight

	queue    []leafID // occurrences whose candidates may have changed
	bindings int      // how many bindings have woken their watchers
	watched  []int32  // by variable: its latest watch, or 0
	watches  []watch
	touched  []grammar.Term

	levels  []level
	options []leafID // backs candidates.slots
	saved   []savedCandidates
	opened  []openedSlot
}

type word struct {
	occurrences []leafID
	slots       []leafID
	cause       grammar.Cause // why the slots differ
	open        int
	full        bool // whether it had no room when last looked at
}

type occurrence struct {
	candidates
	position      int32 // in solver.order
	agendaIndex   int32
	queued        bool
	everSeparated bool    // most never are, which spares looking up their pairs
	partner       leafID  // the slot that it last joined
	weight        float64 // grows with the dead ends that it has a part in
}

// candidates are the slots that an occurrence can still join.
type candidates struct {
	slots   []leafID
	seen    int32         // how many slots of the word have been tried
	cause   grammar.Cause // why not the others
	promise float64
}

// A watch wakes an occurrence when a variable is bound.
type watch struct {
	variable   grammar.Term
	occurrence leafID
	earlier    int32
}

// A level is what to return to when a choice is undone.
type level struct {
	mark                                            grammar.Mark
	open, watches, options, saved, opened, literals int
}

type savedCandidates struct {
	occurrence leafID
	candidates
}

type openedSlot struct {
	word           *word
	cause, crowded grammar.Cause
}

func newSolver(r *run, class Class, occurrences [][]leafID) *solver {
	leaves := r.work.Leaves()
	s := &solver{
		run: r, class: class, budget: newBudget(class, len(occurrences)), seeder: newSeeder(r), leaves: leaves,
		nogoods: nogoods{index: map[[2]leafID]literal{}}, bump: 1,
		words: make([]word, len(occurrences)), occurrences: make([]occurrence, len(leaves)),
		order: make([]leafID, len(leaves)), open: len(leaves),
		watched: make([]int32, r.work.Terms()), watches: make([]watch, 1),
	}
	for i, list := range occurrences {
		s.words[i] = word{occurrences: list, open: len(list)}
	}
	for i := range leaves {
		s.order[i], s.occurrences[i] = leafID(i), occurrence{
			position: int32(i), partner: -1, agendaIndex: unscheduled, weight: 1,
		}
	}
	return s
}

const (
	firstRestart   = 100 // dead ends
	restartGrowth  = 1.2
	leavesPerCheck = 200
)

func (s *solver) solve(effort int) verdict {
	if !s.seed() {
		return verdict{answer: No, reason: s.clashingSlots()}
	}
	patience, sinceRestart, seededAt := float64(firstRestart), 0, 0
	unchecked, complete := 0, false
	for {
		blamed, deadEnd := s.propagate()
		// The check costs a pass over the sample, so a large one gets it only now and then, and in the end.
		unchecked++
		if !deadEnd && (complete || unchecked*leavesPerCheck >= len(s.leaves)) {
			blamed, deadEnd = s.refutation()
			unchecked = 0
		}
		switch {
		case s.stopped:
			return verdict{}
		case deadEnd:
			s.progress.DeadEnds++
			if !s.learn(blamed) {
				return verdict{answer: No}
			}
			effort--
			if effort < 0 {
				return verdict{}
			}
			sinceRestart, complete = sinceRestart+1, false
		case complete:
			return s.found(s.Structures, Consistent)
		case float64(sinceRestart) > patience:
			patience, sinceRestart = patience*restartGrowth, 0
			s.restart()
		case len(s.levels) == 0 && sinceRestart == 0 && seededAt < s.bindings:
			// What is now certain makes types more specific, so more of them clash.
			seededAt = s.bindings
			if !s.seed() {
				return verdict{answer: No}
			}
		default:
			complete = !s.choose()
		}
	}
}

func (s *solver) restart() {
	if s.observed() {
		s.watch.Observe(Restarted{})
	}
	s.backtrack(0)
	s.forget()
}

// backtrack keeps only the first depth choices.
func (s *solver) backtrack(depth int) {
	if depth >= len(s.levels) {
		return
	}
	to := s.levels[depth]
	s.levels = s.levels[:depth]
	s.work.Undo(to.mark)
	s.bindings = len(s.work.Bindings())
	s.unassign(to.literals)
	for i := len(s.watches) - 1; i >= to.watches; i-- {
		s.watched[s.watches[i].variable] = s.watches[i].earlier
	}
	for i := len(s.saved) - 1; i >= to.saved; i-- {
		s.occurrences[s.saved[i].occurrence].candidates = s.saved[i].candidates
		if s.isOpen(s.saved[i].occurrence) {
			s.schedule(s.saved[i].occurrence)
		}
	}
	for ; s.open < to.open; s.open++ {
		s.wordOf(s.order[s.open]).open++
		s.schedule(s.order[s.open])
	}
	for i := len(s.opened) - 1; i >= to.opened; i-- {
		w := s.opened[i].word
		w.slots, w.cause, s.crowded = w.slots[:len(w.slots)-1], s.opened[i].cause, s.opened[i].crowded
		s.budget.refund(len(w.slots))
	}
	if s.budget.shared() && len(s.opened) > to.opened {
		for i := range s.words {
			s.words[i].full = !s.budget.allows(len(s.words[i].slots))
		}
	}
	s.watches, s.options = s.watches[:to.watches], s.options[:to.options]
	s.saved, s.opened = s.saved[:to.saved], s.opened[:to.opened]
	for _, id := range s.queue {
		s.occurrences[id].queued = false
	}
	s.queue = s.queue[:0]
}

func (s *solver) wordOf(id leafID) *word { return &s.words[s.groupOfWord(s.leaves[id].Word)] }

// hasRoom reports whether an occurrence may become one more slot.
func (s *solver) hasRoom(id leafID) bool {
	return !s.isFixed(s.leaves[id].Word) && s.budget.allows(len(s.wordOf(id).slots))
}

// refutation returns the choices to blame if the grammar generates a negative example.
func (s *solver) refutation() (blamed []int, deadEnd bool) {
	generated, cause := s.overgeneration(s.work)
	if generated < 0 {
		return nil, false
	}
	if s.observed() {
		s.watch.Observe(Overgenerated{Example: s.Negatives[generated]})
	}
	return s.work.Assumptions(s.blamed[:0], cause), true
}

func (s *solver) pair(a, b leafID) Pair { return s.pairOf(s.leaves[a], s.leaves[b]) }

func (s *solver) isOpen(id leafID) bool { return int(s.occurrences[id].position) < s.open }

func (s *solver) close(id leafID) {
	s.open--
	s.wordOf(id).open--
	s.moveToBorder(id)
}

// reopen undoes close out of turn, which is safe only while no choice is in force.
func (s *solver) reopen(id leafID) {
	s.moveToBorder(id)
	s.open++
	s.wordOf(id).open++
}

func (s *solver) moveToBorder(id leafID) {
	from, other := s.occurrences[id].position, s.order[s.open]
	s.order[from], s.occurrences[other].position = other, from
	s.order[s.open], s.occurrences[id].position = id, int32(s.open)
}
