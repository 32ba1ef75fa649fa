package scene

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
)

// A Set is the first few words of a set, and its size.
type Set struct {
	Words []automata.Word
	Size  int
	// Endless is set if the set goes on past Size, how far is not known.
	Endless bool
}

// Sets are the word sets of GENMODEL.
type Sets struct{ Red, Blue, White, Columns, Positive, Negative Set }

// sampleIndex answers questions about the sample without scanning it.
type sampleIndex struct {
	labels   *learner.Known
	positive []automata.Word // in dictionary order
	prefixes int             // of the positive words, ε included
}

func (s *Scene) index() *sampleIndex {
	if s.sample == nil {
		sorted := slices.SortedFunc(slices.Values(s.Setup.Sample.Positive), slices.Compare)
		s.sample = &sampleIndex{learner.NewOracle(nil, s.Setup.Sample).Known(), sorted, 1}
		var last automata.Word
		for _, w := range sorted {
			s.sample.prefixes += len(w) - w.Shared(last)
			last = w
		}
	}
	return s.sample
}

func (x *sampleIndex) isPrefix(w automata.Word) bool {
	i, _ := slices.BinarySearchFunc(x.positive, w, slices.Compare)
	return i < len(x.positive) && x.positive[i].Shared(w) == len(w)
}

// Sets returns the sets, with at most limit words of each.
func (s *Scene) Sets(limit int) Sets {
	t := s.Observations()
	words := func(rows []*Row) Set {
		set := Set{Size: len(rows)}
		for _, r := range rows[:min(limit, len(rows))] {
			set.Words = append(set.Words, r.Word)
		}
		return set
	}
	first := func(all []automata.Word) Set { return Set{Words: all[:min(limit, len(all))], Size: len(all)} }
	sets := Sets{Red: words(t.Red), Blue: words(t.Blue), Columns: first(t.Columns), Positive: first(s.Setup.Sample.Positive), Negative: first(s.Setup.Sample.Negative)}
	if s.Merging != nil {
		sets.White = s.Merging.white(t, limit)
	} else if t.Len() > 0 {
		sets.White = s.white(limit)
	}
	return sets
}

// white is the prefixes of X+ that are no rows. Without X+ it is BLUE·Σ, the
// supply that refills BLUE.
func (s *Scene) white(limit int) Set {
	t, letters := &s.Table, s.Alphabet.Len()
	wanted := func(automata.Word) bool { return true }
	set := Set{Size: len(t.Blue) * letters}
	fromSample := len(s.Setup.Sample.Positive) > 0
	if fromSample {
		wanted, set.Size = s.index().isPrefix, s.index().prefixes
		for i := range t.Len() {
			if wanted(t.At(i).Word) {
				set.Size--
			}
		}
	}
	parents := t.Blue
	if last := t.States[len(t.States)-1]; fromSample && letters > 0 && t.Row(last.Word.Extend(0)) == nil {
		parents = slices.Insert(slices.Clone(parents), place(parents, last.Word), last) // its BLUE rows are the next step
	}
	// Merging those with the words found so far visits all parents in order.
	for blue, white := 0, 0; len(set.Words) < limit; {
		var parent automata.Word
		if more := fromSample && white < len(set.Words); blue < len(parents) && (!more || automata.Compare(parents[blue].Word, set.Words[white]) < 0) {
			parent, blue = parents[blue].Word, blue+1
		} else if more {
			parent, white = set.Words[white], white+1
		} else {
			break
		}
		for a := range automata.Letter(letters) {
			if w := parent.Extend(a); len(set.Words) < limit && wanted(w) {
				set.Words = append(set.Words, w)
			}
		}
	}
	return set
}

// Observations returns the observation table. While states are merged it is
// read off the automaton, and a cell is filled only if its word is an example.
func (s *Scene) Observations() *Table {
	m := s.Merging
	if m == nil {
		return &s.Table
	}
	t := newTable()
	t.Columns = s.Table.Columns
	var words []automata.Word
	for _, q := range slices.Concat(m.Red, m.Blue()) {
		words = append(words, m.Word(q))
	}
	t.addRows(words)
	for _, w := range words[1:len(m.Red)] {
		t.promote(w)
	}
	return &t
}

// Cell returns a cell of the table that Observations returned.
func (s *Scene) Cell(r *Row, column int) learner.Label {
	if s.Merging == nil {
		return r.Cell(column)
	}
	return s.index().labels.Label(r.Word.Concat(s.Table.Columns[column]))
}
