package categorial

import (
	"errors"
	"fmt"
	"strings"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions"
)

// A Task says what a grammar session is about.
type Task uint8

const (
	LearnGrammar Task = iota
	UnifyTypes
	GenerateLanguage
	ReduceHypergraph
)

var taskNames = []string{"learn", "unify", "generate", "reduce"}

func (t Task) String() string               { return taskNames[t] }
func (t Task) MarshalText() ([]byte, error) { return []byte(t.String()), nil }
func (t *Task) UnmarshalText(text []byte) error {
	return sessions.Named(t, "grammar task", taskNames, text)
}

// A Setup is all that a grammar session starts from. It holds text as a
// person would write it, so that a session can be read and written in an editor.
type Setup struct {
	Task         Task   `json:"task"`
	Notation     string `json:"notation,omitempty"`
	SentenceType string `json:"sentenceType,omitempty"`

	// Lines are the sample to learn from, the types to unify two by two, or the edges of the hypergraph.
	Lines []string `json:"lines,omitempty"`
	// Atoms are the names, besides the sentence type, that are no variables in the types to unify.
	Atoms []string `json:"atoms,omitempty"`
	// Upcoming are more lines of the sample, for the person to add one at a time.
	Upcoming []string `json:"upcoming,omitempty"`
	// Strings says that the sample, or the language to list, is sentences and not structures.
	Strings bool `json:"strings,omitempty"`
	// Mixed lets the sample have labels, brackets and fixed entries, and without Strings sentences too.
	Mixed   bool    `json:"mixed,omitempty"`
	Problem Problem `json:"problem,omitzero"`
	Timeout float64 `json:"timeout,omitempty"` // seconds for each search; 0 for no limit

	Grammar  string `json:"grammar,omitempty"` // to generate or play with, as a grammar file
	MaxWords int    `json:"maxWords,omitempty"`
	Limit    int    `json:"limit,omitempty"`
	Cover    int    `json:"cover,omitempty"`
}

// Style returns how the session writes types, with no field left zero.
func (s *Setup) Style() grammar.Style {
	notation, _ := grammar.ParseNotation(s.Notation) // none is the default, and check refuses a wrong one
	return grammar.Style{Notation: notation, Sentence: s.SentenceType}.WithDefaults()
}

// SetStyle chooses how the session writes types.
func (s *Setup) SetStyle(style grammar.Style) {
	style = style.WithDefaults()
	s.Notation, s.SentenceType = style.Notation.String(), style.Sentence
}

// Searches reports whether the session looks for a grammar, rather than uses a given one or none.
func (s *Setup) Searches() bool { return s.Task == LearnGrammar || s.Task == ReduceHypergraph }

// New starts a grammar session in memory.
func New(title string, setup Setup) *sessions.Log {
	return sessions.Start(sessions.Header{Title: title, Setup: &setup})
}

// Check implements sessions.Setup.
func (s *Setup) Check() error {
	_, err := s.read()
	return err
}

// read returns the state before anything is worked out.
func (s *Setup) read() (state State, err error) {
	if s.Notation != "" {
		_, err = grammar.ParseNotation(s.Notation)
	}
	if err = errors.Join(err, s.Style().Check(), s.Problem.Check(s.Strings)); err != nil {
		return state, err
	}
	state.Problem = s.Problem
	switch s.Task {
	case LearnGrammar:
		return s.readSample(state)
	case UnifyTypes:
		_, err = s.ReadTypes(s.Lines)
	case GenerateLanguage:
		state.Grammar, err = grammar.ReadGrammar("grammar", s.Grammar, s.Style())
		if err == nil && min(s.MaxWords, s.Limit) < 1 {
			err = errors.New(`"generate" needs "maxWords" and "limit" of at least 1`)
		}
		if err == nil {
			err = state.Grammar.CheckListable()
		}
	case ReduceHypergraph:
		var graph search.Hypergraph
		if graph, err = search.ReadHypergraph("lines", strings.Join(s.Lines, "\n")); err == nil {
			state.reduction, err = search.Reduce(graph, s.Cover)
		}
		if err == nil {
			state.Structures = grammar.Distinct(state.reduction.Structures)
			state.Problem = Problem{Max: state.reduction.Class.K}
		}
	}
	return state, err
}

func (s *Setup) readSample(state State) (State, error) {
	state, err := state.with(s, s.Lines)
	whole := state
	if err == nil && len(s.Upcoming) > 0 {
		whole, err = state.with(s, s.Upcoming)
	}
	if err == nil && s.Grammar != "" {
		_, err = grammar.ReadGrammar("grammar", s.Grammar, s.Style())
	}
	if err == nil && s.Grammar != "" && !s.Problem.Manual {
		err = errors.New(`a "grammar" to start from is for manual play`)
	}
	if err != nil {
		return state, err
	}
	return state, whole.check(s, s.Problem)
}

// ReadTypes reads the types to unify, two by two.
func (s *Setup) ReadTypes(lines []string) (pairs [][2]grammar.Type, err error) {
	if len(lines) == 0 || len(lines)%2 != 0 {
		return nil, fmt.Errorf("each unification needs two types, and there are %d in all", len(lines))
	}
	pairs = make([][2]grammar.Type, len(lines)/2)
	for i := 0; err == nil && i < len(lines); i++ {
		which := []string{"first type", "second type"}[i%2]
		pairs[i/2][i%2], err = grammar.ReadType(which, lines[i], s.Style().Notation)
	}
	return pairs, err
}

// A Problem says which grammar to look for. Its fields are the flags of
// `pupil grammar learn`, and its zero value asks for a rigid one.
type Problem struct {
	Max     int    `json:"max,omitempty"`
	Sum     int    `json:"sum,omitempty"`
	Holder  [2]int `json:"holder,omitzero"` // the bound and the power
	Types   int    `json:"types,omitempty"` // distinct ones in the whole lexicon
	Reach   string `json:"reach,omitempty"` // a grammar file, which the steps must lead to
	Least   Least  `json:"least,omitempty"`
	Steps   *int   `json:"steps,omitempty"`
	Minimal bool   `json:"minimal,omitempty"`
	Manual  bool   `json:"manual,omitempty"` // stop at the general form: the person unifies
}

// Least says which number to make as small as it can be, if any.
type Least uint8

const (
	NoLeast Least = iota
	LeastMax
	LeastSum
	LeastTypes
)

// LeastNames is indexed by Least.
var LeastNames = []string{"", "max", "sum", "types"}

func (l Least) MarshalText() ([]byte, error) { return []byte(LeastNames[l]), nil }
func (l *Least) UnmarshalText(text []byte) error {
	return sessions.Named(l, "number to minimise", LeastNames, text)
}

// Search returns the problem as the search takes it, without sample or style.
func (p Problem) Search() search.Problem {
	class := search.Rigid()
	switch {
	case p.Max != 0:
		class.K = p.Max
	case p.Sum != 0 || p.Least == LeastSum:
		class = search.Class{Measure: search.Sum, K: p.Sum}
	case p.Types != 0 || p.Least == LeastTypes:
		class = search.Class{Measure: search.Distinct, K: p.Types}
	case p.Holder != [2]int{}:
		class = search.Class{Measure: search.Holder, K: p.Holder[0], P: p.Holder[1]}
	}
	return search.Problem{Class: class, Least: p.Least != NoLeast, Steps: p.Steps, Minimal: p.Minimal}
}

// IsRigid reports whether the problem is the one that needs no search on structures.
func (p Problem) IsRigid() bool {
	return !p.Manual && p.Least == NoLeast && p.Steps == nil && p.Search().Class == search.Rigid()
}

// Check reports a problem that is badly put, for sentences or for structures.
func (p Problem) Check(sentences bool) error {
	bounds := countTrue(p.Max != 0, p.Sum != 0, p.Holder != [2]int{}, p.Types != 0, p.Least != NoLeast,
		p.Reach != "", p.Manual)
	switch {
	case bounds > 1:
		return errors.New("choose just one of max, sum, holder, types, least, reach and manual")
	case p.Reach != "" && (p.Steps == nil || sentences):
		return errors.New("reaching a grammar needs a number of steps, and structures to make the general form of")
	case p.Manual && sentences:
		return errors.New("manual play starts from the general form, which needs structures and not sentences")
	}
	probe := p.Search()
	probe.Structures = []*grammar.Structure{grammar.Word("a")}
	if sentences {
		probe.Structures, probe.Sentences = nil, []grammar.Example{grammar.Word("a").Example()}
	}
	return probe.Check()
}
