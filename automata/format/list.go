package format

import (
	"fmt"
	"slices"
	"strings"

	"pupil/automata"
)

// ParseWords reads a plain list, a word a line, whose words are all in the
// language or all outside it. The other arguments are those of Parse.
func ParseWords(name, text string, in bool, known *automata.Alphabet) (File, error) {
	src := source{name, unixLines(text)}
	if src.automatonReader() != nil {
		return File{}, src.errorf(place{}, "this is an automaton, not a list of words; give it with --target")
	}
	v := negative
	if in {
		v = positive
	}
	l := &layout{name: "a list of words"}
	semicolons := splitBySemicolons(src, known)
	l.rows = func(visit func(row) error) error {
		for number, line := range src.lines() {
			if semicolons {
				line = strings.TrimSpace(strings.ReplaceAll(line, ";", " "))
			}
			if err := visit(row{number, unguard(line), v}); err != nil {
				return err
			}
		}
		return nil
	}
	if number := src.blankLine(); number > 0 {
		l.notices = append(l.notices, src.noticef(place{line: number}, "blank lines are skipped; write ε for the empty word"))
	}
	return src.collect(l, known, semicolons)
}

// splitBySemicolons reports whether a list is written as a;b;c throughout.
func splitBySemicolons(s source, known *automata.Alphabet) bool {
	if known != nil && spells(known, ";") || !strings.Contains(s.text, ";") {
		return false
	}
	inside := false
	for _, line := range s.lines() {
		if line[0] == ';' || strings.Contains(line, ";;") || hasBlank(strings.ReplaceAll(line, "; ", ";")) {
			return false
		}
		inside = inside || strings.Contains(line[:len(line)-1], ";")
	}
	return inside
}

// blankLine returns the number of the first blank line, or 0.
func (s source) blankLine() int {
	number := 0
	for line := range strings.Lines(s.text) {
		if number++; strings.TrimSpace(line) == "" {
			return number
		}
	}
	return 0
}

// Combine joins samples that Parse and ParseWords returned, over the union of
// their alphabets and without repeats. If blanks separate the symbols of one
// file, they separate those of all, as they would within one file.
func Combine(files ...File) (automata.Sample, error) {
	files = slices.Clone(files)
	spaced := slices.ContainsFunc(files, func(f File) bool { return f.origin.spaced })
	alphabet, err := automata.NewAlphabet()
	words, letters := 0, 0
	for i, f := range files {
		if f.DFA != nil {
			return automata.Sample{}, source{name: f.Name}.errorf(place{}, "this is an automaton, not a sample; give it with --target")
		}
		if spaced && f.origin.respace != nil {
			if files[i], err = f.origin.respace(); err != nil {
				return automata.Sample{}, err
			}
		}
		if alphabet, err = alphabet.Union(files[i].Sample.Alphabet); err != nil {
			return automata.Sample{}, source{name: f.Name}.errorf(place{}, "%v", err)
		}
		if entries := files[i].origin.entries; len(entries) > 0 {
			words, letters = words+len(entries), letters+int(entries[len(entries)-1].end)
		}
	}
	if len(files) == 1 {
		return files[0].Sample, nil
	}
	set := newWordSet(words, letters)
	for i := range files {
		if err := set.addFile(files, i, alphabet); err != nil {
			return automata.Sample{}, err
		}
	}
	return set.sample(alphabet), err
}

// addFile adds the words of files[i], respelled in the joint alphabet.
func (s *wordSet) addFile(files []File, i int, joint *automata.Alphabet) error {
	f := files[i]
	letters, err := joint.Word(f.Sample.Alphabet.Symbols())
	if err != nil {
		return err
	}
	rest := f.Sample
	for _, e := range f.origin.entries {
		side := &rest.Negative
		if e.positive {
			side = &rest.Positive
		}
		w := (*side)[0]
		*side = (*side)[1:]
		for _, l := range w {
			s.letters = append(s.letters, letters[l])
		}
		e.file = uint16(i)
		if earlier := s.close(e); earlier >= 0 && s.entries[earlier].positive != e.positive {
			first := s.entries[earlier]
			return source{name: f.Name}.bothLabels(place{int(e.line), 1}, f.Sample.Alphabet.Format(w), e.positive, fmt.Sprintf("at %s:%d", files[first.file].Name, first.line))
		}
	}
	return nil
}
