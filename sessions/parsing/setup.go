// Package parsing is the kind of session in which sentences are parsed with a
// given grammar, or a treebank's derivation is gone through: its set-up, the
// requests of a person, and the steps that they lead to on the timeline.
package parsing

import (
	"context"
	"encoding/json"
	"errors"

	"pupil/grammar"
	"pupil/grammar/treebank"
	"pupil/sessions"
	"pupil/sessions/categorial"
)

func init() { sessions.Register(func() sessions.Setup { return new(Setup) }) }

const task = "parse"

// A Setup is all that a parsing session starts from, as text.
type Setup struct {
	Task         string `json:"task"` // always "parse"
	Notation     string `json:"notation,omitempty"`
	SentenceType string `json:"sentenceType,omitempty"`
	// Lines are the sentences and structures to parse first, with this choice.
	Lines []string `json:"lines,omitempty"`
	Choice
	// Just one of these is set: a grammar's file, or a tree of a treebank.
	Grammar    string `json:"grammar,omitempty"`
	Derivation string `json:"derivation,omitempty"`

	grammar *grammar.Grammar
	tree    *grammar.Derivation
	style   grammar.Style
}

// A Choice says how to parse, and which derivation to show.
type Choice struct {
	Rules    string `json:"rules,omitempty"`    // as [grammar.ParseRules] reads them; the grammar's own if absent
	Reading  int    `json:"reading,omitempty"`  // counted from 1; the first if absent
	Spurious bool   `json:"spurious,omitempty"` // every derivation counts as a reading
}

func (c Choice) check() (err error) {
	if c.Reading < 0 {
		return errors.New("readings count from 1")
	}
	if c.Rules != "" {
		_, err = grammar.ParseRules(c.Rules)
	}
	return err
}

// ForGrammar returns the set-up for parsing with a grammar.
func ForGrammar(g *grammar.Grammar) *Setup {
	style := g.Style()
	return &Setup{
		Task: task, Notation: style.Notation.String(), SentenceType: style.Sentence,
		Grammar: g.String(), grammar: g, style: style,
	}
}

// ForTree returns the set-up for going through one derivation of a treebank.
func ForTree(tree treebank.Tree, style grammar.Style) *Setup {
	return &Setup{
		Task: task, Notation: style.Notation.String(), SentenceType: style.Sentence,
		Derivation: tree.Text, tree: tree.Derivation, style: style,
	}
}

// New starts a parsing session in memory.
func New(title string, setup *Setup) *sessions.Log {
	return sessions.Start(sessions.Header{Title: title, Setup: setup})
}

// SetupOf returns what a session of this kind started from.
func SetupOf(log *sessions.Log) *Setup { return log.Header.Setup.(*Setup) }

// Key implements sessions.Setup. Parsing is one task of the grammar mode.
func (*Setup) Key() string { return "grammar" }

// Claims implements sessions.Claimant.
func (*Setup) Claims(setup json.RawMessage) bool {
	var given struct{ Task string }
	return json.Unmarshal(setup, &given) == nil && given.Task == task
}

// Check implements sessions.Setup, and reads the texts.
func (s *Setup) Check() (err error) {
	chosen := grammar.Style{Sentence: s.SentenceType}
	if s.Notation != "" {
		chosen.Notation, err = grammar.ParseNotation(s.Notation)
	}
	if err = errors.Join(err, chosen.Check(), s.Choice.check()); err != nil {
		return err
	}
	if s.Derivation != "" {
		return s.readTree(chosen)
	}
	if s.grammar, err = grammar.ReadGrammar("grammar", s.Grammar, chosen); err != nil {
		return err
	}
	s.style = s.grammar.Style()
	for _, line := range s.Lines {
		if _, err := categorial.ReadAnyPhrase("lines", line, s.grammar); err != nil {
			return err
		}
	}
	return nil
}

func (s *Setup) readTree(chosen grammar.Style) error {
	bank, err := treebank.Read("derivation", s.Derivation)
	if err != nil {
		return err
	}
	if len(bank.Trees) > 1 || s.Grammar != "" || len(s.Lines) > 0 {
		return errors.New(`"derivation" holds just one tree, and goes with no "grammar" or "lines"`)
	}
	s.tree, s.style = bank.Trees[0].Derivation, chosen.Or(bank.Style())
	return nil
}

// Style returns how the session writes types.
func (s *Setup) Style() grammar.Style { return s.style }

// Lexicon returns the grammar to parse with, and nil for a treebank's derivation.
func (s *Setup) Lexicon() *grammar.Grammar { return s.grammar }

// Found returns the session's grammar, for a command that is given the session in its place.
func (s *Setup) Found(context.Context, *sessions.Log) (*grammar.Grammar, error) {
	return s.grammar, nil
}

// RulesOf returns the rules that a checked choice stands for.
func (s *Setup) RulesOf(c Choice) grammar.Rules {
	for _, list := range []string{c.Rules, s.Rules} {
		rules, err := grammar.ParseRules(list)
		if err == nil {
			return rules
		}
	}
	if s.grammar == nil {
		return s.tree.Rules()
	}
	return s.grammar.Calculus().Rules
}

// A Request is what a person asks to see: the one move of a parsing session.
type Request struct {
	Parse string `json:"parse"`
	Choice
}

// Record returns the record that makes the request.
func (r Request) Record() sessions.Record { return sessions.MoveRecord(r) }

// RequestIn returns the request of a record, or nil.
func RequestIn(r sessions.Record) *Request { return sessions.MoveIn[Request](r) }

// Decode implements sessions.Setup.
func (s *Setup) Decode(line []byte) (sessions.Record, error) {
	return sessions.DecodeMove(line, func(r *Request) error {
		if s.grammar == nil {
			return sessions.Move.Foreign()
		}
		_, err := categorial.ReadAnyPhrase("parse", r.Parse, s.grammar)
		return errors.Join(err, r.check())
	})
}
