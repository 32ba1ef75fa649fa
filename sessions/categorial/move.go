package categorial

import (
	"errors"
	"slices"

	"pupil/grammar"
	"pupil/sessions"
)

func init() { sessions.Register(func() sessions.Setup { return new(Setup) }) }

// Key implements sessions.Setup.
func (*Setup) Key() string { return "grammar" }

// SetupOf returns what a session of this kind started from.
func SetupOf(log *sessions.Log) *Setup { return log.Header.Setup.(*Setup) }

// A Move is something that a person does in a grammar session, or what a
// search found after it. Just one field is set.
type Move struct {
	Add    []string `json:"add,omitempty"` // lines for the sample, or two more types to unify
	Unify  *Pair    `json:"unify,omitempty"`
	Solve  *Problem `json:"solve,omitempty"` // start again from the general form
	Retry  bool     `json:"retry,omitempty"` // search again, with no time limit
	Parse  string   `json:"parse,omitempty"`
	Rename []string `json:"rename,omitempty"` // a variable, and its new name
	Merge  bool     `json:"merge,omitempty"`  // go on merging, to regain the sentences that the last guess lost
	Result *Result  `json:"result,omitempty"`
}

// A Pair is two of a word's present types, counted from 1.
type Pair struct {
	Word  string `json:"word"`
	Types [2]int `json:"types"`
}

// Record returns the record that makes the move.
func (m Move) Record() sessions.Record { return sessions.MoveRecord(m) }

// MoveIn returns the move of a record, or nil.
func MoveIn(r sessions.Record) *Move { return sessions.MoveIn[Move](r) }

// Decode implements sessions.Setup.
func (*Setup) Decode(line []byte) (sessions.Record, error) {
	return sessions.DecodeMove(line, (*Move).check)
}

func (m *Move) check() error {
	given := countTrue(len(m.Add) > 0, m.Unify != nil, m.Solve != nil, m.Retry,
		m.Parse != "", m.Rename != nil, m.Merge, m.Result != nil)
	if given != 1 {
		const fields = `"add", "unify", "solve", "retry", "parse", "rename", "merge" and "result"`
		return errors.New("a move needs just one of " + fields)
	}
	if m.Result != nil {
		_, err := m.Result.read(grammar.Style{})
		return err
	}
	return nil
}

// Searches reports whether the move leads to a new guess.
func (m *Move) Searches() bool { return len(m.Add) > 0 || m.Solve != nil || m.Retry }

func countTrue(conditions ...bool) int {
	return len(slices.DeleteFunc(conditions, func(holds bool) bool { return !holds }))
}
