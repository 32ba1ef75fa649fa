package grammars

import (
	"slices"

	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds/parser"
	"pupil/ui/shell"
)

func (s *Screen) trialKey() shell.Key {
	return shell.Bind("t", "parse", s.startTrial).
		Explained("type a sentence, and see whether this step's grammar parses it").If(s.board.Grammar() != nil)
}

func (s *Screen) startTrial() {
	s.Pause()
	g := s.board.Grammar()
	s.trial.Start(s.Host, g, func() { s.board.Trial = nil }, func(phrase categorial.Phrase) func() draw.Line {
		parsed := phrase.Parse(g)
		return func() draw.Line {
			s.board.Trial = &parsed
			return grammarboard.ParseVerdict(g.Style(), parsed)
		}
	})
}

func (s *Screen) trialKeys() []shell.Key {
	readings := shell.Bind("down", "readings and rules", func() {
		phrase, ok := s.trial.Phrase()
		if ok {
			parser.Open(s.Host, s.Position.Title, s.board.Grammar(), phrase.String())
		}
	}).As("↓").Explained("open the sentence in the parser, to go through its readings or try more rules")
	return slices.Concat([]shell.Key{readings}, s.trial.Keys(&s.board.Deck))
}

func (s *Screen) keepTrial() {
	phrase, ok := s.trial.Phrase()
	if !ok {
		return
	}
	if err := s.move(categorial.Move{Parse: phrase.String()}, atResult); err != nil {
		s.trial.Refuse(err)
		return
	}
	s.trial.End()
}

// Field implements shell.Typist.
func (s *Screen) Field() *shell.Field { return s.trial.Field }
