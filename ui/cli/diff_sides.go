package cli

import (
	"cmp"
	"errors"
	"fmt"

	"pupil/automata"
	"pupil/automata/format"
	"pupil/grammar"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/ui/dialogue"
	"pupil/ui/draw"
	"pupil/ui/setup"
)

// A side is one of the two things that diff compares: an automaton, a sample
// or a grammar.
type side struct {
	name    string // a path, a session's name or a regex
	isRegex bool

	format.File
	text    string // of an automaton's or a sample's file
	grammar *grammar.Grammar
}

func (s *side) String() string {
	const longestRegex = 60
	switch {
	case s.isRegex:
		return "the regex " + draw.Truncate(s.name, longestRegex)
	case s.name == "-":
		return "standard input"
	}
	return s.name
}

// symbols returns nil for a grammar, and for a regex not yet read.
func (s *side) symbols() *automata.Alphabet {
	if s.DFA != nil {
		return s.DFA.Alphabet
	}
	return s.Sample.Alphabet
}

// A sharedAlphabet is the alphabet over which two sides are compared.
type sharedAlphabet struct {
	alphabet *automata.Alphabet // nil for grammars
	unnamed  []string           // its symbols that only a wildcard stands for
}

// readSides reads both sides, each in the light of the other's symbols.
func (a *app) readSides(sides [2]*side, f diffFlags) (sharedAlphabet, error) {
	if sides[0].name == "-" && sides[1].name == "-" {
		return sharedAlphabet{}, errors.New("only one side can come from standard input")
	}
	chosen, err := setup.ParseAlphabet(f.alphabet)
	if err != nil {
		return sharedAlphabet{}, err
	}
	for _, s := range sides {
		if !s.isRegex {
			if err := a.readSide(s, chosen, f.style); err != nil {
				return sharedAlphabet{}, err
			}
		}
	}
	for i, s := range sides {
		other := sides[1-i]
		if s.grammar != nil && other.grammar == nil {
			return sharedAlphabet{}, fmt.Errorf("%s is a categorial grammar and %s is not; "+
				"a grammar can be compared only with another", s, other)
		}
		if s.isMealy() && !other.isMealy() {
			return sharedAlphabet{}, fmt.Errorf("%s is a Mealy machine and %s is not; "+
				"one can be compared only with another", s, other)
		}
		// Only the other side can tell that coin is one symbol and not four.
		if guide := other.symbols(); chosen == nil && s.text != "" && guide != nil && guide.Spaced() &&
			!s.symbols().Spaced() {
			if s.File, err = format.Parse(s.name, s.text, guide); err != nil {
				return sharedAlphabet{}, err
			}
		}
	}
	return readRegexes(sides, f.syntax, chosen)
}

// readRegexes reads the sides that are expressions, over the symbols of both
// sides. A chosen alphabet limits what they may use.
func readRegexes(sides [2]*side, syntax automata.Syntax, chosen *automata.Alphabet) (sharedAlphabet, error) {
	joiner := automata.Joiner{Known: chosen}
	for _, s := range sides {
		if own := s.symbols(); own != nil {
			var err error
			if joiner.Known, err = cmp.Or(joiner.Known, own).Union(own); err != nil {
				return sharedAlphabet{}, err
			}
		}
	}
	blame := func(i int, err error) error {
		if sides[1-i].isRegex {
			return fmt.Errorf("%w (in the %s regex)", err, sideNames[i])
		}
		return err
	}
	for i, s := range sides {
		if s.isRegex && chosen == nil {
			if err := joiner.AddRegex(s.name, syntax); err != nil {
				return sharedAlphabet{}, blame(i, setup.PlaceInRegex(err))
			}
		}
	}
	alphabet, unnamed, err := joiner.Alphabet()
	if err != nil {
		return sharedAlphabet{}, err
	}
	for i, s := range sides {
		if s.isRegex {
			language, err := setup.Source{Regex: s.name, Syntax: syntax}.Load(alphabet, nil)
			if err != nil {
				return sharedAlphabet{}, blame(i, err)
			}
			s.DFA, s.Notices = language.DFA, language.Notices
		}
	}
	return sharedAlphabet{alphabet, unnamed}, nil
}

func (a *app) readSide(s *side, alphabet *automata.Alphabet, style grammar.Style) error {
	if s.name == "" {
		return errors.New("a file's name is empty")
	}
	path, found := setup.Find(a.Store, s.name)
	if !found {
		return fmt.Errorf("%s: there is no such file or session; a regular expression needs --regex before it", s.name)
	}
	c, err := a.read(path)
	if err != nil {
		return err
	}
	switch c.Kind(style) {
	case setup.Session:
		err = a.readSessionSide(s, c.Log)
	case setup.Grammar, setup.Treebank:
		s.grammar, err = categorial.ReadGrammar(s.name, c.Text, style)
	default:
		s.text = c.Text
		s.File, err = format.Parse(s.name, c.Text, alphabet)
	}
	if s.grammar != nil && s.grammar.CheckClassical() != nil {
		return fmt.Errorf("%s: %w", s.name, grammar.ErrNotClassical)
	}
	return err
}

func (a *app) readSessionSide(s *side, log *sessions.Log) (err error) {
	if source, ok := log.Header.Setup.(setup.GrammarSource); ok {
		s.Notices, err = log.Notices, a.readGrammarResult(s, source, log)
	} else {
		s.File, err = setup.Learned(a.Context, s.name, log)
	}
	if a.Context.Err() != nil {
		return dialogue.ExitStopped
	}
	return err
}

func (a *app) readGrammarResult(s *side, source setup.GrammarSource, log *sessions.Log) (err error) {
	s.grammar, err = source.Found(a.Context, log)
	if err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	if s.grammar == nil {
		return fmt.Errorf("%s: this session ended with no grammar, so there is nothing to compare", s.name)
	}
	return nil
}
