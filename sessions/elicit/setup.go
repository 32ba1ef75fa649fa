// Package elicit is the kind of session in which a person teaches a categorial grammar by saying
// yes and no, as a speaker does for a linguist: its set-up, what can be said, and its run on the
// timeline. Its steps are those of package categorial, so the same board shows them.
package elicit

import (
	"encoding/json"
	"errors"
	"fmt"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions"
	"pupil/sessions/categorial"
)

func init() { sessions.Register(func() sessions.Setup { return new(Setup) }) }

// A Setup is all that a session starts from, as a person would write it.
type Setup struct {
	Notation     string   `json:"notation,omitempty"`
	SentenceType string   `json:"sentenceType,omitempty"`
	Lines        []string `json:"lines,omitempty"`   // examples and fixed entries
	Strings      bool     `json:"strings,omitempty"` // a bracket that stands alone is a word
	Tutor        *Tutor   `json:"teacher,omitempty"`
}

// A Tutor is a grammar that answers in the person's place.
type Tutor struct {
	Name    string `json:"name,omitempty"`
	Grammar string `json:"grammar,omitempty"` // as a file; with none, the person answers
	// Referee leaves the answers to the person, and only points out their slips.
	Referee bool `json:"referee,omitempty"`
}

// read returns nil if the tutor has no grammar.
func (t *Tutor) read() (*grammar.Grammar, error) {
	if t == nil || t.Grammar == "" {
		return nil, nil
	}
	return categorial.ReadClassical("teacher", t.Grammar, grammar.Style{})
}

// Target returns the grammar of a tutor that has been checked, or nil.
func (t *Tutor) Target() *grammar.Grammar {
	g, _ := t.read()
	return g
}

// Key implements sessions.Setup.
func (*Setup) Key() string { return "teach" }

// New starts a session in memory.
func New(title string, setup Setup) *sessions.Log {
	return sessions.Start(sessions.Header{Title: title, Setup: &setup})
}

// SetupOf returns what a session of this kind started from.
func SetupOf(log *sessions.Log) *Setup { return log.Header.Setup.(*Setup) }

// NewSetup returns the set-up for a sample.
func NewSetup(style grammar.Style, sample grammar.Sample) Setup {
	style = style.WithDefaults()
	return Setup{Notation: style.Notation.String(), SentenceType: style.Sentence, Lines: sample.Lines(style.Notation)}
}

// Load returns the set-up for the text of a file, and notices of how that was read.
// What chosen leaves open of the style comes from the file's comments.
func Load(file, text string, chosen grammar.Style, strings bool) (s Setup, notices []string, err error) {
	style, err := grammar.ReadStyle(file, text, chosen)
	if err != nil {
		return s, nil, err
	}
	reading := grammar.Reading{Notation: style.Notation, Strings: strings}
	sample, notices, err := categorial.ReadSample(file, text, reading)
	if err != nil {
		return s, nil, err
	}
	if !strings {
		var changes []grammar.Respelling
		sample, changes = sample.Respelled(grammar.Sample{})
		for _, c := range changes {
			notices = append(notices,
				fmt.Sprintf("%q is read as %q; --strings keeps every spelling.", c.Written, c.Read))
		}
	}
	if err := teach.CheckSample(style, sample); err != nil {
		return s, nil, fmt.Errorf("%s: %w", file, err)
	}
	s = NewSetup(style, sample)
	s.Strings = strings
	return s, append(notices, categorial.Slips(sample, style)...), nil
}

// Shown returns the set-up by which the session's steps are shown.
func (s *Setup) Shown() *categorial.Setup {
	return &categorial.Setup{Notation: s.Notation, SentenceType: s.SentenceType, Strings: s.Strings, Mixed: true}
}

// Style returns how the session writes types, with no field left zero.
func (s *Setup) Style() grammar.Style { return s.Shown().Style() }

// Read reads lines of examples and fixed entries.
func (s *Setup) Read(lines ...string) (grammar.Sample, error) {
	return categorial.ReadLines(lines, s.Shown().Reading())
}

// Check implements sessions.Setup.
func (s *Setup) Check() error {
	_, unread := s.Tutor.read()
	if err := errors.Join(s.Shown().Check(), unread); err != nil {
		return err
	}
	sample, err := s.Read(s.Lines...)
	if err != nil {
		return err
	}
	return teach.CheckSample(s.Style(), sample)
}

// Landmark implements run.Landmarker.
func (s *Setup) Landmark(step *categorial.Step) string { return s.Shown().Landmark(step) }

// These are the session's actions, with the fields of Said that each uses.
const (
	Answer   sessions.Kind = "answer"  // Sentence was asked; In is the answer
	Skip     sessions.Kind = "skip"    // Sentence was asked, and gets no answer
	Refute   sessions.Kind = "refute"  // Line, with its label, is a counterexample to a proposal
	Accept   sessions.Kind = "accept"  // Grammar was proposed and is right
	Add      sessions.Kind = "add"     // Line is one more example or fixed entry
	Amend    sessions.Kind = "amend"   // Sentence has had the label In all along
	Rename   sessions.Kind = "rename"  // Names are a variable and its new name
	HandOver sessions.Kind = "teacher" // Tutor answers from here on
)

// Said is what the teacher said in one action.
type Said struct {
	Sentence grammar.Sentence `json:"sentence,omitempty"`
	In       *bool            `json:"in,omitempty"`
	Line     string           `json:"line,omitempty"`
	Grammar  string           `json:"grammar,omitempty"`
	Names    []string         `json:"names,omitempty"`
	Tutor    *Tutor           `json:"teacher,omitempty"`
}

// SaidIn returns the action of a record, which is empty if it has none.
func SaidIn(r sessions.Record) *Said {
	said, ok := r.Action.(*Said)
	if !ok {
		return &Said{}
	}
	return said
}

// Encode implements sessions.Action.
func (said *Said) Encode(lines *json.Encoder, r sessions.Record) error {
	return lines.Encode(&struct {
		Kind sessions.Kind `json:"kind"` // first, for people who read the file
		*Said
		sessions.Record
	}{r.Kind, said, r})
}

// Decode implements sessions.Setup.
func (s *Setup) Decode(line []byte) (sessions.Record, error) {
	var r struct {
		sessions.Record
		Said
	}
	if err := json.Unmarshal(line, &r); err != nil || !r.Kind.IsAction() {
		return r.Record, err
	}
	r.Action = &r.Said
	return r.Record, s.checkAction(r.Kind, &r.Said)
}

func (s *Setup) checkAction(kind sessions.Kind, said *Said) (err error) {
	switch kind {
	case Answer, Amend, Skip:
		words, err := grammar.ReadSentence("sentence", "+ "+said.Sentence.String())
		if err != nil || len(words) != len(said.Sentence)+1 || len(words) == 1 || kind != Skip && said.In == nil {
			return fmt.Errorf(`%q needs "sentence", a list of words, and unless it is skipped "in"`, kind)
		}
	case Refute, Add:
		var sample grammar.Sample
		sample, err = s.Read(said.Line)
		if err == nil && kind == Refute && len(sample.Examples) == 0 {
			err = fmt.Errorf(`%q needs an example as its "line"`, kind)
		}
	case Accept:
		_, err = grammar.ReadGrammar("grammar", said.Grammar, s.Style())
	case Rename:
		if len(said.Names) != 2 {
			return fmt.Errorf(`%q needs two "names"`, kind)
		}
		_, err = grammar.ReadName(said.Names[1])
	case HandOver:
		_, err = said.Tutor.read()
	default:
		err = kind.Foreign()
	}
	return err
}
