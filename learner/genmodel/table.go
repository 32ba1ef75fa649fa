package genmodel

import (
	"context"
	"iter"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/observation"
)

// A table is the observation table, with which GENMODEL uses membership
// queries. A row has the class of its contents; cells.go says where the cells are.
type table struct {
	ctx         context.Context
	oracle      *learner.Oracle
	known       *learner.Known
	letters     int
	equivalence bool
	method      learner.Method

	rows    []row // ε, then the successors of each RED word in order of promotion
	red     []redWord
	order   []redID // the RED words as inOrder last met them
	columns []learner.Suffix
	cells   cells
	classes classes
	states  []redID // a RED word for each distinct row; all of them, except under Prefixes

	loan automata.Word // the word that was borrowed last,
	lent redID         // which is a successor of this one

	last       *automata.DFA // the hypothesis of the last closed table
	justClosed bool          // closure has run since the last update
	// challenged is the hypothesis while an equivalence query judges it and the table stands still.
	challenged *automata.DFA
	verdict    learner.Verdict
	pool       *searchPool // built when it is first needed
}

type (
	rowID   int32
	redID   int32
	classID int32
)

// notRed marks a BLUE row.
const notRed redID = -1

type row struct {
	node   learner.Node
	class  classID
	filled int32 // cells asked so far
	red    redID
}

type redWord struct {
	word automata.Word
	row  rowID
}

// FirstColumns returns the columns that a table starts with: ε or, for the
// outputs of a Mealy machine, each letter.
func FirstColumns(alphabet *automata.Alphabet, mealy bool) (columns []automata.Word) {
	if !mealy {
		return []automata.Word{{}}
	}
	for a := range automata.Letter(alphabet.Len()) {
		columns = append(columns, automata.Word{a})
	}
	return columns
}

// newTable is INIT: RED is {ε}, with the first columns.
func newTable(ctx context.Context, o *learner.Oracle, equivalence bool, method learner.Method) *table {
	o.StopOn(ctx)
	t := &table{
		ctx: ctx, oracle: o, known: o.Known(), letters: o.Alphabet.Len(), equivalence: equivalence, method: method,
		rows:    []row{{node: learner.Root}},
		classes: newClasses(),
		states:  []redID{0},
		loan:    automata.Word{0},
		last:    o.NewHypothesis(1),
	}
	for _, e := range FirstColumns(o.Alphabet, o.Mealy()) {
		t.insertColumn(learner.Suffix{Word: e})
	}
	if !o.Mealy() {
		t.known.Attach(t)
	}
	if o.Watched() {
		o.Emit(observation.RowsAdded{Words: []automata.Word{{}}})
	}
	t.makeRed(0, automata.Word{})
	return t
}

// successor returns the row of a RED word followed by a letter.
func (t *table) successor(r redID, a automata.Letter) rowID {
	return rowID(1 + int(r)*t.letters + int(a))
}

// origin is the inverse of successor. The row must not be that of ε.
func (t *table) origin(s rowID) (redID, automata.Letter) {
	return redID(uint32(s-1) / uint32(t.letters)), automata.Letter(uint32(s-1) % uint32(t.letters))
}

// borrow returns the word of a row, valid until the next call. Rows come mostly in
// order, so it edits one word that stays in the cache, where the RED words of a chain would not.
func (t *table) borrow(s rowID) automata.Word {
	if s == 0 {
		return automata.Word{}
	}
	r, a := t.origin(s)
	if r != t.lent {
		t.lend(r)
	}
	t.loan[len(t.loan)-1] = a
	return t.loan
}

// lend makes the loan a RED word with room for one more letter.
func (t *table) lend(r redID) {
	above, last := t.origin(t.red[r].row)
	if r > 0 && above == t.lent {
		t.loan = append(t.loan[:len(t.loan)-1], last, 0)
	} else {
		t.loan = append(append(t.loan[:0], t.red[r].word...), 0)
	}
	t.lent = r
}

// word returns the word of a row, to keep.
func (t *table) word(s rowID) automata.Word {
	if s == 0 {
		return automata.Word{}
	}
	r, a := t.origin(s)
	return t.red[r].word.Extend(a)
}

// state returns the state whose row equals s, or NoState.
func (t *table) state(s rowID) automata.State { return t.classes.at(t.rows[s].class).state }

// access returns the RED word of a state.
func (t *table) access(q automata.State) automata.Word { return t.red[t.states[q]].word }

// inOrder yields all rows in order, which is breadth-first through RED. If the
// loop makes the current row RED, its successors come in their turn.
func (t *table) inOrder() iter.Seq[rowID] {
	return func(yield func(rowID) bool) {
		if !yield(0) {
			return
		}
		t.order = append(t.order[:0], 0)
		for i := 0; i < len(t.order); i++ {
			first := t.successor(t.order[i], 0)
			for _, a := range t.oracle.Letters() {
				s := first + rowID(a)
				if !yield(s) {
					return
				}
				if r := t.rows[s].red; r != notRed {
					t.order = append(t.order, r)
				}
			}
		}
	}
}

// redThenBlue yields the RED rows in order, and then the BLUE ones.
func (t *table) redThenBlue(yield func(rowID) bool) {
	if len(t.order) < len(t.red) {
		for range t.inOrder() { // which renews the order
		}
	}
	for _, r := range t.order {
		if !yield(t.red[r].row) {
			return
		}
	}
	for _, r := range t.order {
		first := t.successor(r, 0)
		for _, a := range t.oracle.Letters() {
			if s := first + rowID(a); t.rows[s].red == notRed && !yield(s) {
				return
			}
		}
	}
}

// successors yields the rows of a RED word followed by each letter.
func (t *table) successors(r redID) iter.Seq[rowID] {
	return func(yield func(rowID) bool) {
		for _, a := range t.oracle.Letters() {
			if !yield(t.successor(r, a)) {
				return
			}
		}
	}
}

// promote moves a BLUE word to RED and its successors, with no cells yet, to BLUE.
func (t *table) promote(s rowID, reason observation.Promotion) {
	w := t.word(s)
	if t.oracle.Watched() {
		t.oracle.Emit(observation.Promoted{Word: w, Reason: reason})
	}
	t.makeRed(s, w)
}

func (t *table) makeRed(s rowID, w automata.Word) {
	t.release(s)
	t.rows[s].red = redID(len(t.red))
	t.red = append(t.red, redWord{w, s})
	if cap(t.rows)-len(t.rows) < t.letters { // doubling copies less than append would
		t.rows = slices.Grow(t.rows, len(t.rows))
	}
	for a := range automata.Letter(t.letters) {
		t.rows = append(t.rows, row{node: t.known.Child(t.rows[s].node, a), red: notRed})
	}
	t.cells.makeRoom(len(t.rows))
	if t.oracle.Watched() && t.letters > 0 {
		var words []automata.Word
		for _, a := range t.oracle.Letters() {
			words = append(words, w.Extend(a))
		}
		t.oracle.Emit(observation.RowsAdded{Words: words})
	}
}

// addLetter shows the rows of a new class. They have been there unused, and update fills them.
func (t *table) addLetter(a automata.Letter) error {
	if t.oracle.Watched() {
		var words []automata.Word
		for _, r := range t.red {
			words = append(words, r.word.Extend(a))
		}
		t.oracle.Emit(observation.RowsAdded{Words: words})
	}
	return nil
}

// addColumn adds e unless it is a column already. If separated is not nil, it
// gives two rows that are known to differ at e.
func (t *table) addColumn(e learner.Suffix, separated *[2]rowID) {
	if t.insertColumn(e) && t.oracle.Watched() {
		event := observation.ColumnAdded{Suffix: e.Word}
		if separated != nil {
			event.Separates, event.Row, event.From = true, t.word(separated[0]), t.word(separated[1])
		}
		t.oracle.Emit(event)
	}
}

// ask is ASK for a word whose node in Known is at hand, followed by e.
func (t *table) ask(node learner.Node, w automata.Word, e learner.Suffix, why learner.Purpose) (learner.Label, error) {
	if err := t.ctx.Err(); err != nil {
		return learner.Unknown, err
	}
	return t.oracle.AskBelow(node, w, e, why)
}

// update fills the RED rows, then the BLUE ones.
func (t *table) update() error {
	t.justClosed = false
	if err := t.fillAll(t.redThenBlue); err != nil {
		return err
	}
	// Rows that differ stay different, so every state keeps its RED word.
	for q, r := range t.states {
		t.classes.at(t.rows[t.red[r].row].class).state = automata.State(q)
	}
	for _, r := range t.red {
		if t.state(r.row) == automata.NoState {
			t.addState(r.row)
		}
	}
	return nil
}

func (t *table) addState(s rowID) {
	t.classes.at(t.rows[s].class).state = automata.State(len(t.states))
	t.states = append(t.states, t.rows[s].red)
}

func (t *table) closed() bool {
	// A row with no cells is that of a letter which another stands for.
	return t.justClosed || !slices.ContainsFunc(t.rows, func(r row) bool {
		return r.filled > 0 && t.classes.at(r.class).state == automata.NoState
	})
}

// closure promotes the least offending word until there is none. One pass in
// order does that: a promotion never makes an earlier row offend, and the rows
// that it adds come later.
func (t *table) closure() error {
	for s := range t.inOrder() {
		if t.state(s) != automata.NoState {
			continue
		}
		t.promote(s, observation.RowIsNew)
		t.addState(s)
		if err := t.fillAll(t.successors(t.rows[s].red)); err != nil {
			return err
		}
	}
	t.justClosed = true
	return nil
}

// hypothesis reads the automaton off the table. Where an interrupted table
// leaves a move open, it goes where the last hypothesis took that word.
func (t *table) hypothesis() *automata.DFA {
	h := t.oracle.NewHypothesis(len(t.states))
	for q, r := range t.states {
		h.Accepting[q] = t.known.Below(t.rows[t.red[r].row].node, nil) == learner.In
		moves := h.Moves(automata.State(q))
		for _, a := range t.oracle.Letters() {
			s := t.successor(r, a)
			if h.IsMealy() {
				h.OutputsOf(automata.State(q))[a] = t.known.Below(t.rows[s].node, nil)
			}
			moves[a] = t.state(s)
			if moves[a] == automata.NoState {
				moves[a] = t.last.Run(t.last.Start, t.borrow(s))
			}
		}
	}
	t.oracle.Spread(h)
	return h
}

func (t *table) result() (*automata.DFA, learner.Verdict) { return t.hypothesis(), t.verdict }

// findNext looks for a counterexample to the closed table's hypothesis: among
// the known words, and then from the teacher or by a search.
func (t *table) findNext() (automata.Word, bool, error) {
	if err := t.ctx.Err(); err != nil {
		return nil, false, err
	}
	h := t.hypothesis()
	t.last = h
	if t.oracle.Watched() {
		access := make([]automata.Word, h.Len())
		for q := range access {
			access[q] = t.access(automata.State(q))
		}
		t.oracle.Emit(learner.Hypothesis{DFA: h, Access: access})
	}
	if t.equivalence {
		t.challenged = h
		j, err := t.oracle.Challenge(h)
		t.challenged = nil
		t.verdict = j.Verdict()
		return j.Counterexample, j.Ruling == learner.Refuted, err
	}
	t.verdict = learner.Consistent
	if c, found := t.oracle.Refute(h); found {
		return c, true, nil
	}
	if c, found, err := t.search(h); found || err != nil {
		return c, found, err
	}
	// The teacher may have volunteered a word during the search.
	c, found := t.oracle.Refute(h)
	return c, found, t.ctx.Err()
}
