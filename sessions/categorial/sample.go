package categorial

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"pupil/automata/format"
	"pupil/grammar"
	"pupil/grammar/search"
)

// ReadSample reads a sample as people type or save it. The notices say how it was read.
func ReadSample(file, text string, reading grammar.Reading) (sample grammar.Sample, notices []string, err error) {
	text, notices, err = asSample(file, text, reading.Strings)
	if err == nil && !reading.IsFormal(text) {
		var more []string
		text, more, err = markedLines(file, text)
		notices = append(notices, more...)
	}
	if err == nil {
		sample, err = reading.Sample(file, text)
	}
	return sample, notices, err
}

// markedLines rewrites a list or a table of sentences as lines of a sample. Each
// stays on the line that it came from, for the sake of errors.
func markedLines(file, text string) (string, []string, error) {
	f, err := format.ParseSentences(file, text)
	var lines strings.Builder
	line := 1
	for _, s := range f.Sentences {
		example := grammar.Example{Words: grammar.Sentence{s.Text}, Negative: s.Negative}
		lines.WriteString(strings.Repeat("\n", s.Line-line) + example.String())
		line = s.Line
	}
	return lines.String(), f.Notices, err
}

// ReadLines reads the lines that a session stores.
func ReadLines(lines []string, reading grammar.Reading) (all grammar.Sample, err error) {
	for _, line := range lines {
		one, err := reading.Line("example", line)
		if err != nil {
			return all, err
		}
		all.Examples, all.Fixed = append(all.Examples, one.Examples...), append(all.Fixed, one.Fixed...)
	}
	return all, nil
}

// Slips returns notices of what may be mistakes: fixed entries in another style,
// and the first few negative examples with a word that no other line has.
func Slips(sample grammar.Sample, style grammar.Style) (notices []string) {
	const told = 3
	if advice := sample.StyleAdvice(style); advice != "" {
		notices = append(notices, advice)
	}
	negatives := sample.Negatives()
	if len(negatives) == 0 {
		return notices
	}
	vocabulary := sample.Vocabulary()
	for _, e := range negatives {
		err := vocabulary.CheckWords(e.Words)
		if err != nil && len(notices) < told {
			notices = append(notices, fmt.Sprintf("%q rules nothing out, as it has the %v.", e.String(), err))
		}
	}
	return notices
}

// Reading says how the session's lines are read.
func (s *Setup) Reading() grammar.Reading {
	return grammar.Reading{Notation: s.Style().Notation, Strings: s.Strings}
}

func (s *Setup) readLines(lines []string) (sample grammar.Sample, err error) {
	if s.Mixed {
		return ReadLines(lines, s.Reading())
	}
	for _, line := range lines {
		example, err := s.readBare(line)
		if err != nil {
			return sample, err
		}
		sample.Examples = append(sample.Examples, example)
	}
	return sample, nil
}

// readBare reads a line in which no sign is a label and no bracket groups words.
func (s *Setup) readBare(line string) (grammar.Example, error) {
	if s.Strings {
		sentence, err := grammar.ReadSentence("sentence", line)
		return sentence.Example(), err
	}
	structure, err := grammar.ReadStructure("structure", line)
	if err != nil {
		return grammar.Example{}, err
	}
	return structure.Example(), nil
}

// with returns the state with more lines in its sample.
func (s State) with(setup *Setup, lines []string) (State, error) {
	more, err := setup.readLines(lines)
	if err != nil {
		return s, err
	}
	s = s.withSample(setup, s.Sample.Join(more))
	both := s.Sample.Contradiction()
	if both != nil {
		return s, both
	}
	return s, nil
}

func (s State) withSample(setup *Setup, sample grammar.Sample) State {
	p := search.Problem{}.WithSample(sample)
	s.Sample, s.Structures, s.Sentences = sample, p.Structures, p.Sentences
	if setup.Strings {
		s.Structures, s.Sentences = nil, sample.Positives()
	}
	return s
}

// checkAdded reports why lines cannot join the sample.
func (s State) checkAdded(setup *Setup, lines []string) error {
	larger, err := s.with(setup, lines)
	if err != nil {
		return err
	}
	sameFixed := fmt.Sprint(larger.Sample.Fixed) == fmt.Sprint(s.Sample.Fixed)
	switch {
	case !sameFixed && setup.Grammar != "":
		return errors.New("this session starts from a whole grammar, so no entry can be fixed")
	case sameFixed && larger.Size() == s.Size():
		return errors.New("the sample has that already, and a repeat teaches nothing")
	}
	if setup.Strings && s.Problem.Manual {
		return nil // the search takes over again
	}
	return larger.check(setup, s.Problem)
}

// check reports a problem that does not go with the sample.
func (s State) check(setup *Setup, p Problem) error {
	if p.Reach != "" && len(s.Sample.Fixed) > 0 {
		return errors.New("the general form has no fixed entry, so leave those out to reach a grammar")
	}
	if len(s.Sample.Fixed) > 0 {
		if err := s.search(setup).Conflict(context.Background()); err != nil {
			return err
		}
	}
	if _, err := p.target(setup.Style()); err != nil {
		return err
	}
	return p.Check(setup.Strings || len(s.Sentences) > 0)
}

// Next returns the first upcoming line that the sample lacks, or "".
func (s State) Next(setup *Setup) string {
	if len(setup.Upcoming) == 0 {
		return ""
	}
	has := map[string]bool{}
	for _, e := range s.Sample.Examples {
		has[e.String()] = true
	}
	for _, line := range setup.Upcoming {
		alone, _ := setup.readLines([]string{line}) // checked with the set-up
		if len(alone.Examples) > 0 && !has[alone.Examples[0].String()] {
			return line
		}
	}
	return ""
}

// Size counts the examples of the sample.
func (s State) Size() int { return max(len(s.Sample.Examples), len(s.Structures)) }

// HasPositives reports whether there is anything to generate.
func (s State) HasPositives() bool { return len(s.Structures)+len(s.Sentences) > 0 }

// Words counts the words of the positive examples, with repeats.
func (s State) Words() (n int) {
	for _, structure := range s.Structures {
		n += structure.Leaves()
	}
	for _, sentence := range s.Sentences {
		n += len(sentence.Words)
	}
	return n
}

// target returns the grammar to reach, or nil. Its text states its own style.
func (p Problem) target(style grammar.Style) (*grammar.Grammar, error) {
	if p.Reach == "" {
		return nil, nil
	}
	g, err := ReadClassical("reach", p.Reach, grammar.Style{})
	if err != nil {
		return nil, err
	}
	if g.Style().Sentence != style.Sentence {
		return nil, fmt.Errorf("the grammar to reach has the sentence type %s, and the sample has %s",
			g.Style().Sentence, style.Sentence)
	}
	return grammar.New(style, g.Entries()...), nil
}
