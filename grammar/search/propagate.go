package search

import (
	"slices"

	"pupil/grammar"
)

// propagate draws every conclusion from the choices so far. At a dead end it
// returns the literals, all true, that cannot hold together.
func (s *solver) propagate() (blamed []int, deadEnd bool) {
	for s.tick() {
		switch {
		case s.applied < len(s.trail):
			s.applied++
			blamed, deadEnd = s.apply(s.trail[s.applied-1])
			if deadEnd {
				return blamed, true
			}
		case s.bindings < len(s.work.Bindings()):
			variable := s.work.Bindings()[s.bindings]
			s.bindings++
			for i := s.watched[variable]; i != 0; i = s.watches[i].earlier {
				s.wake(s.watches[i].occurrence)
			}
		case len(s.queue) > 0:
			id := s.queue[0]
			s.queue, s.occurrences[id].queued = s.queue[1:], false
			if cause, fits := s.examine(id); !fits {
				s.reward(id)
				return s.work.Assumptions(s.blamed[:0], cause), true
			}
		default:
			return nil, false
		}
	}
	return nil, false
}

// apply acts on a literal that has become true.
func (s *solver) apply(l literal) (blamed []int, deadEnd bool) {
	a := s.atoms[l.atom()]
	s.wake(a.slot)
	s.wake(a.joiner)
	if s.observed() && !l.shares() {
		s.watch.Observe(Separated{Pair: s.pair(a.slot, a.joiner)})
	}
	if l.shares() {
		if s.observed() && a.why.implied {
			if pair := s.pair(a.slot, a.joiner); pair.A != pair.B {
				s.watch.Observe(Forced{Pair: pair, Learned: a.why.nogood != nil})
			}
		}
		s.occurrences[a.joiner].partner = a.slot
		outcome := s.work.Unify(s.leaves[a.slot], s.leaves[a.joiner], s.causeOf(l))
		if outcome.Failure != grammar.NoFailure {
			return s.work.Assumptions(s.blamed[:0], outcome.Cause), true
		}
	}
	return s.checkNogoods(l)
}

func (s *solver) wake(id leafID) {
	if o := &s.occurrences[id]; !o.queued && s.isOpen(id) {
		o.queued, s.queue = true, append(s.queue, id)
	}
}

// slotsChanged wakes the occurrences of a word, and of each word that has just
// lost its room for another slot.
func (s *solver) slotsChanged(changed *word) {
	for _, id := range changed.occurrences {
		s.wake(id)
	}
	if !s.budget.shared() || len(changed.slots) < 2 {
		return
	}
	for i := range s.words {
		w := &s.words[i]
		wasFull := w.full
		w.full = !s.budget.allows(len(w.slots))
		if w.full && !wasFull {
			for _, id := range w.occurrences {
				s.wake(id)
			}
		}
	}
}

// examine tries an occurrence against the slots of its word, and acts if it has
// no choice. If it has no place at all, the cause says why.
func (s *solver) examine(id leafID) (cause grammar.Cause, fits bool) {
	if !s.isOpen(id) {
		return grammar.NoCause, true
	}
	w := s.wordOf(id)
	left, settled := s.narrow(id, w)
	room := s.hasRoom(id)
	switch {
	case settled:
		s.close(id)
	case len(left.slots) == 0 && room:
		s.openSlot(id, w, left.cause)
	case len(left.slots) == 0:
		if s.observed() {
			s.watch.Observe(Overfull{Group: s.groupOf(append(slices.Clone(w.slots), id)...)})
		}
		return s.work.Join(left.cause, s.whyFull(w)), false
	case len(left.slots) == 1 && !room:
		s.close(id)
		s.assign(s.same(left.slots[0], id), justification{implied: true, cause: s.work.Join(left.cause, s.whyFull(w))})
	default:
		s.remember(id, left)
	}
	return grammar.NoCause, true
}

// narrow returns the slots that an occurrence can still join, and leaves in
// s.touched the variables on which that depends. It reports instead if the
// occurrence already has the type of a slot.
func (s *solver) narrow(id leafID, w *word) (left candidates, settled bool) {
	before, start := s.occurrences[id].candidates, len(s.options)
	left = candidates{seen: int32(len(w.slots)), cause: before.cause}
	s.touched = s.touched[:0]
	for _, slots := range [...][]leafID{before.slots, w.slots[before.seen:]} {
		for _, slot := range slots {
			if !s.mayHave(s.leaves[id].Word, s.leaves[slot].Term) {
				continue
			}
			outcome, touched := s.work.Try(s.leaves[slot].Term, s.leaves[id].Term, s.touched)
			if outcome.Failure != grammar.NoFailure {
				left.cause = s.work.Join(left.cause, outcome.Cause)
			} else if len(touched) == len(s.touched) {
				s.options = s.options[:start]
				return left, true
			} else if cause, separated := s.separated(slot, id); separated {
				left.cause = s.work.Join(left.cause, cause)
			} else {
				s.options, s.touched = append(s.options, slot), touched
			}
		}
	}
	left.slots = s.options[start:]
	if left.seen == before.seen && len(left.slots) == len(before.slots) {
		s.options, left = s.options[:start], before
	}
	return left, false
}

// remember keeps the candidates of an occurrence until a variable in s.touched
// is bound. Binding any other can only lead to a failed occurs check, which the
// unification itself will find.
func (s *solver) remember(id leafID, left candidates) {
	o := &s.occurrences[id]
	if len(s.levels) > 0 {
		s.saved = append(s.saved, savedCandidates{id, o.candidates})
	}
	o.candidates = left
	o.promise = s.promise(id)
	s.schedule(id)
	for _, variable := range s.touched {
		if latest := s.watched[variable]; latest == 0 || s.watches[latest].occurrence != id {
			s.watched[variable], s.watches = int32(len(s.watches)), append(s.watches, watch{variable, id, latest})
		}
	}
}

func (s *solver) openSlot(id leafID, w *word, cause grammar.Cause) {
	s.opened = append(s.opened, openedSlot{w, w.cause, s.crowded})
	s.budget.spend(len(w.slots))
	w.slots, w.cause, s.crowded = append(w.slots, id), s.work.Join(w.cause, cause), s.work.Join(s.crowded, cause)
	s.close(id)
	s.slotsChanged(w)
	if s.observed() {
		s.watch.Observe(Opened{Group: s.groupOf(w.slots...)})
	}
}

// whyFull returns the cause of a word's having no room for another slot.
func (s *solver) whyFull(w *word) grammar.Cause {
	if s.budget.shared() {
		return s.crowded
	}
	return w.cause
}
