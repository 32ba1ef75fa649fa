package setup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/automata/format"
)

// A Source is a language as a person gives it: a file or else a regular expression.
type Source struct {
	File, Regex string
	Syntax      automata.Syntax
}

// A Language is a Source that has been read.
type Language struct {
	Name    string
	Regex   string // empty for a file
	DFA     *automata.DFA
	Notices []string
}

// ErrSample says that a Source's file holds labelled words.
var ErrSample = errors.New("this is a sample")

// Load reads the source. A learning session stands for its result. The
// alphabet, which may be nil, guides the reading.
func (s Source) Load(alphabet *automata.Alphabet, stdin io.Reader) (Language, error) {
	if s.File == "" {
		d, err := automata.ParseRegex(s.Regex, s.Syntax, alphabet)
		if fault, ok := errors.AsType[*automata.RegexError](err); ok {
			err = fmt.Errorf("regex:1:%d: %w", fault.Column, fault.Cause)
		}
		return Language{Name: s.Regex, Regex: s.Regex, DFA: d}, err
	}
	c, err := Read(s.File, stdin)
	if err != nil {
		return Language{}, err
	}
	var f format.File
	if c.Log != nil {
		f, err = Learned(context.Background(), s.File, c.Log)
	} else if f, err = format.Parse(s.File, c.Text, alphabet); err == nil && f.DFA == nil {
		err = fmt.Errorf("%s: %w (%s), and an automaton is needed here", s.File, ErrSample, f.Reading)
	}
	return Language{Name: Stem(s.File), DFA: f.DFA, Notices: f.Notices}, err
}

// ReadSample joins files of labelled words and plain lists into one sample.
func ReadSample(labelled, positive, negative []string, alphabet *automata.Alphabet, stdin io.Reader) (sample automata.Sample, notices []string, err error) {
	var files []format.File
	for _, path := range labelled {
		text, err := ReadText(path, stdin)
		if err != nil {
			return sample, nil, err
		}
		f, err := format.Parse(path, text, alphabet)
		if err != nil {
			return sample, nil, err
		}
		if f.DFA != nil {
			return sample, nil, fmt.Errorf("%s: this is an automaton (%s), and a sample is needed here; an automaton goes with --target", path, f.Reading)
		}
		files = append(files, f)
	}
	for i, path := range slices.Concat(positive, negative) {
		text, err := ReadText(path, stdin)
		if err != nil {
			return sample, nil, err
		}
		f, err := format.ParseWords(path, text, i < len(positive), alphabet)
		if err != nil {
			return sample, nil, err
		}
		files = append(files, f)
	}
	for _, f := range files {
		notices = append(notices, f.Notices...)
	}
	sample, err = format.Combine(files...)
	return sample, notices, err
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
