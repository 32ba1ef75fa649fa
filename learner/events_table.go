package learner

import "pupil/automata"

// RowsAdded reports new rows of the observation table, before any of their
// cells is asked. They are BLUE, but for the row of ε, which starts RED. The
// table starts with no rows and the column ε.
type RowsAdded struct{ Words []automata.Word }

// ColumnAdded reports a new column, before any of its cells is asked. If
// Separates is set, it is known to tell the rows Row and From apart.
type ColumnAdded struct {
	Suffix    automata.Word
	Separates bool
	Row, From automata.Word
}

// Promoted reports that a word became RED, and so a state.
type Promoted struct {
	Word   automata.Word
	Reason Promotion
	Node   automata.State // with NoMergeAllowed: the node that Word now leads to
}

// A Promotion says why a word became RED.
type Promotion uint8

const (
	RowIsNew       Promotion = iota // its row equals no RED row
	IsPrefix                        // it is a prefix of the counterexample
	NoMergeAllowed                  // every RED state refused to merge with it
)

// MinimizeStep reports one pass of MINIMIZE: in the counterexample Row·Suffix,
// the BLUE word Row was replaced by Rep, the RED word with the same row.
type MinimizeStep struct {
	Row, Rep, Suffix automata.Word
	Same             bool // the label stayed, so Rep·Suffix is a counterexample too
}

// InconsistencyFound reports two equal RED rows whose successors on Letter
// differ in the column Suffix.
type InconsistencyFound struct {
	Row, Other automata.Word
	Letter     automata.Letter
	Suffix     automata.Word
}

func (RowsAdded) event()          {}
func (ColumnAdded) event()        {}
func (Promoted) event()           {}
func (MinimizeStep) event()       {}
func (InconsistencyFound) event() {}
