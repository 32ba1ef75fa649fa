package setup

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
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
	DFA     *automata.DFA
	Notices []string
}

// Load reads the source. The alphabet, which may be nil, guides the reading.
func (s Source) Load(alphabet *automata.Alphabet, stdin io.Reader) (Language, error) {
	if s.File == "" {
		d, err := automata.ParseRegex(s.Regex, s.Syntax, alphabet)
		if fault, ok := errors.AsType[*automata.RegexError](err); ok {
			err = fmt.Errorf("regex:1:%d: %w", fault.Column, fault.Cause)
		}
		return Language{Name: s.Regex, DFA: d}, err
	}
	f, err := ReadFile(s.File, alphabet, stdin)
	if err == nil && f.DFA == nil {
		err = fmt.Errorf("%s: this is a sample (%s), and an automaton is needed here; a sample goes with --sample", s.File, f.Reading)
	}
	return Language{Stem(s.File), f.DFA, f.Notices}, err
}

// ReadFile reads an automaton or a labelled sample, "-" from stdin.
func ReadFile(path string, alphabet *automata.Alphabet, stdin io.Reader) (format.File, error) {
	text, err := format.ReadText(path, stdin)
	if err != nil {
		return format.File{}, err
	}
	return format.Parse(path, text, alphabet)
}

// ReadSample joins files of labelled words and plain lists into one sample.
func ReadSample(labelled, positive, negative []string, alphabet *automata.Alphabet, stdin io.Reader) (sample automata.Sample, notices []string, err error) {
	var files []format.File
	for _, path := range labelled {
		f, err := ReadFile(path, alphabet, stdin)
		if err != nil {
			return sample, nil, err
		}
		if f.DFA != nil {
			return sample, nil, fmt.Errorf("%s: this is an automaton (%s), and a sample is needed here; an automaton goes with --target", path, f.Reading)
		}
		files = append(files, f)
	}
	for i, path := range append(positive[:len(positive):len(positive)], negative...) {
		text, err := format.ReadText(path, stdin)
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
