package regular

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"pupil/automata"
	"pupil/learner"
)

// A Setup is all that a run of a regular-language learner starts from.
type Setup struct {
	Sample    automata.Sample `json:"-"` // its alphabet is that of the run, even if it has no words
	Machine   Machine         `json:"machine,omitempty"`
	Algorithm string          `json:"algorithm"`       // the name of a registered one; "" for the usual
	Method    learner.Method  `json:"counterexamples"` // "" for the learner's usual
	Queries   Queries         `json:"queries"`
	Budget    int             `json:"budget,omitempty"` // most membership queries, or resets and inputs; 0 for no limit
	Tutor     Tutor           `json:"teacher"`
	PAC       *learner.PAC    `json:"pac,omitempty"` // if set, random words stand in for proposals
	// Classes part the alphabet into letters that count as alike at first. They are nil if none do.
	Classes []automata.Class `json:"-"`
}

// A Tutor describes who answers. A program's command is left out on purpose:
// it may hold secrets, and opening a session must never run anything.
type Tutor struct {
	Kind TutorKind `json:"kind"`
	Name string    `json:"name,omitempty"`
	// DFA is that of a Target. With a Person, it is the referee that checks the answers.
	DFA            *automata.DFA `json:"dfa,omitempty"`
	Grammar        string        `json:"grammar,omitempty"`        // of a Grammar, as a grammar file
	MembershipOnly bool          `json:"membershipOnly,omitempty"` // the person still judges proposals
	Seed           uint64        `json:"seed,omitempty"`           // of the tests
	Thorough       bool          `json:"thorough,omitempty"`       // test a Mealy machine until the budget is spent
}

// answersAll reports whether the person has nothing to answer.
func (t Tutor) answersAll() bool { return t.Kind != Person && !t.MembershipOnly }

// Alphabet returns the alphabet of the run.
func (s Setup) Alphabet() *automata.Alphabet { return s.Sample.Alphabet }

// Merges reports whether the run merges states rather than asks questions.
func (s Setup) Merges() bool { return !s.Queries.Allowed().Membership }

// Check reports choices that do not go together, in the terms of the flags.
func (s Setup) Check() error {
	if s.Budget < 0 {
		return errors.New("the budget cannot be negative")
	}
	return cmp.Or(s.checkMachine(), s.checkLearner(), s.checkSampling(), s.Tutor.check(s.Alphabet()))
}

func (t Tutor) check(alphabet *automata.Alphabet) error {
	if t.Kind == Target && t.DFA == nil || t.DFA != nil && !t.DFA.Alphabet.Equal(alphabet) {
		return errors.New(`the teacher needs a "dfa" over the session's alphabet`)
	}
	return nil
}

// setupJSON is a Setup with its words spelled out.
type setupJSON struct {
	Alphabet []string `json:"alphabet"`
	plainSetup
	Classes  [][]string `json:"classes,omitempty"`
	Positive [][]string `json:"positive,omitempty"`
	Negative [][]string `json:"negative,omitempty"`
}

type plainSetup Setup

func (s Setup) MarshalJSON() ([]byte, error) {
	spell := func(words []automata.Word) (spelled [][]string) {
		for _, w := range words {
			spelled = append(spelled, s.Alphabet().Spell(w))
		}
		return spelled
	}
	s.Algorithm, s.Method = s.Learner().Name, s.Settings().Method
	return json.Marshal(setupJSON{
		Alphabet: s.Alphabet().Symbols(), plainSetup: plainSetup(s), Classes: s.spellClasses(),
		Positive: spell(s.Sample.Positive), Negative: spell(s.Sample.Negative),
	})
}

func (s *Setup) UnmarshalJSON(data []byte) error {
	var in setupJSON
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	alphabet, err := automata.NewAlphabet(in.Alphabet...)
	if err != nil {
		return err
	}
	*s = Setup(in.plainSetup)
	s.Sample.Alphabet = alphabet
	if err := s.readClasses(in.Classes); err != nil {
		return err
	}
	seen := learner.NewKnown(alphabet.Len())
	read := func(spelled [][]string) (words []automata.Word, err error) {
		for _, symbols := range spelled {
			w, err := alphabet.Word(symbols)
			if err != nil {
				return nil, err
			}
			if seen.Label(w) != learner.Unknown {
				return nil, fmt.Errorf("the sample has the word %s twice", alphabet.Format(w))
			}
			seen.Set(w, true)
			words = append(words, w)
		}
		return words, nil
	}
	if s.Sample.Positive, err = read(in.Positive); err != nil {
		return err
	}
	s.Sample.Negative, err = read(in.Negative)
	return err
}
