package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/automata/format"
	"pupil/grammar"
	"pupil/ui/scene"
)

// A Source is a language as a person gives it: a file or else a regular expression.
type Source struct {
	File, Regex string
	Syntax      automata.Syntax
	OrMealy     bool // the file may hold a Mealy machine
}

// A Language is a Source that has been read.
type Language struct {
	Name    string
	Regex   string // empty for a file
	DFA     *automata.DFA
	Notices []string
}

// AsMealy checks that it is a Mealy machine, and puts its inputs in the order of an alphabet, which may be nil.
func (l *Language) AsMealy(inputs *automata.Alphabet) (err error) {
	if !l.DFA.IsMealy() {
		return fmt.Errorf("%s accepts or rejects words, and a Mealy machine, with outputs, is needed here", l.Name)
	}
	if l.DFA, err = l.DFA.Reordered(cmp.Or(inputs, l.DFA.Alphabet)); err != nil {
		return fmt.Errorf("%s: %w", l.Name, err)
	}
	return nil
}

// ErrSample says that a Source's file holds labelled words.
var ErrSample = errors.New("this is a sample")

// Load reads the source. A learning session stands for its result. The
// alphabet, which may be nil, guides the reading.
func (s Source) Load(alphabet *automata.Alphabet, stdin io.Reader) (Language, error) {
	if s.File == "" {
		read, err := automata.ReadRegex(s.Regex, s.Syntax, alphabet)
		return Language{Name: s.Regex, Regex: s.Regex, DFA: read.DFA, Notices: read.Notices}, PlaceInRegex(err)
	}
	c, err := Read(s.File, stdin)
	if err != nil {
		return Language{}, err
	}
	var f format.File
	if c.Log != nil {
		f, err = Learned(context.Background(), s.File, c.Log)
	} else if grammar.OpensAsGrammar(c.Text) && c.Kind(grammar.Style{}) == Grammar {
		err = fmt.Errorf("%s: this is a categorial grammar, and an automaton is needed here; "+
			"`pupil learn --grammar` takes it as a teacher", s.File)
	} else if f, err = format.Parse(s.File, c.Text, alphabet); err == nil && f.DFA == nil {
		err = fmt.Errorf("%s: %w (%s), and an automaton is needed here", s.File, ErrSample, f.Reading)
	}
	if err == nil && f.DFA.IsMealy() && !s.OrMealy {
		err = fmt.Errorf("%s: this is a Mealy machine, and an automaton that accepts or rejects is needed here", s.File)
	}
	return Language{Name: Stem(s.File), DFA: f.DFA, Notices: f.Notices}, err
}

// PlaceInRegex gives an error from reading an expression the form of one from a file.
func PlaceInRegex(err error) error {
	if fault, ok := errors.AsType[*automata.RegexError](err); ok {
		return fmt.Errorf("regex:1:%d: %w", fault.Column, fault.Cause)
	}
	return err
}

// Examples are a sample with the files that it came from.
type Examples struct {
	automata.Sample
	Notices []string
	files   []format.File
}

// fault returns an error about one word, with its place.
func (e Examples) fault(w automata.Word, problem string) error {
	place := cmp.Or(format.Place(e.files, e.Alphabet.Spell(w)), "the sample")
	return fmt.Errorf("%s: the word %q %s", place, scene.Notation{Alphabet: e.Alphabet}.Short(w), problem)
}

// ReadSample joins files of labelled words and plain lists into one sample.
func ReadSample(
	labelled, positive, negative []string, alphabet *automata.Alphabet, stdin io.Reader,
) (e Examples, err error) {
	for i, path := range slices.Concat(labelled, positive, negative) {
		text, err := ReadText(path, stdin)
		if err != nil {
			return e, err
		}
		var f format.File
		if i < len(labelled) {
			f, err = format.Parse(path, text, alphabet)
		} else {
			f, err = format.ParseWords(path, text, i < len(labelled)+len(positive), alphabet)
		}
		if err != nil {
			return e, withFlag(err)
		}
		if f.DFA != nil {
			return e, fmt.Errorf("%s: this is an automaton (%s), and a sample is needed here; "+
				"an automaton goes with --target", path, f.Reading)
		}
		e.files = append(e.files, f)
	}
	e.Sample, err = format.Combine(e.files...)
	for _, f := range e.files {
		e.Notices = slices.Concat(e.Notices, f.Notices, []string{f.ReadAs()})
	}
	return e, err
}

// withFlag says how to give a file that went to the wrong reader.
func withFlag(err error) error {
	switch {
	case errors.Is(err, format.ErrUnlabelled):
		return fmt.Errorf("%w. Give plain lists of words with --positive and --negative", err)
	case errors.Is(err, format.ErrLabelled):
		return fmt.Errorf("%w; give the file with --sample, or name its signs with --alphabet if they are symbols", err)
	case errors.Is(err, format.ErrAutomaton):
		return fmt.Errorf("%w; give it with --target", err)
	}
	return err
}

// Stem returns a file's name without its folder and extension, to title things
// by. A session keeps no more of a path than this.
func Stem(path string) string {
	if path == "-" {
		return "standard input"
	}
	name := filepath.Base(path)
	if stem := strings.TrimSuffix(name, filepath.Ext(name)); stem != "" {
		return stem
	}
	return name
}
