package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pupil/automata"
)

// A SampleKind is a format in which a sample can be written.
type SampleKind uint8

const (
	SignedLines SampleKind = iota // "+ a b", as StaMinA has it
	Abbadingo                     // a header, then "1 2 a b"
	CSV                           // a header, then "ab,1"; safe to open in a spreadsheet
)

func (k SampleKind) String() string { return [...]string{"+/- lines", "Abbadingo", "CSV"}[k] }

// WriteSample writes the positive words and then the negative ones. It refuses
// a sample that Parse would not read back as the same words.
func WriteSample(s automata.Sample, kind SampleKind) ([]byte, error) {
	var out bytes.Buffer
	records := [][]string{{"word", "label"}}
	switch {
	case kind == CSV:
	case kind == Abbadingo:
		fmt.Fprintln(&out, s.Len(), s.Alphabet.Len())
	case s.Len() == 0:
		return nil, errors.New("the sample has no words, so +/- lines would be an empty file; " +
			"export as Abbadingo or CSV")
	}
	for w, in := range s.All() {
		digit, sign := "0", "-"
		if in {
			digit, sign = "1", "+"
		}
		switch kind {
		case SignedLines:
			fmt.Fprintln(&out, strings.Join(append([]string{sign}, s.Alphabet.Spell(w)...), " "))
		case Abbadingo:
			fmt.Fprintln(&out, strings.Join(append([]string{digit, fmt.Sprint(len(w))}, s.Alphabet.Spell(w)...), " "))
		case CSV:
			records = append(records, []string{TextCell(s.Alphabet.Format(w)), digit})
		}
	}
	if kind == CSV {
		data, err := WriteCSV(records)
		if err != nil {
			return nil, err
		}
		out.Write(data)
	}
	if err := checkReadBack(s, kind, out.String()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// checkReadBack asks the reader itself, so that no list of its rules is kept here.
func checkReadBack(s automata.Sample, kind SampleKind, text string) error {
	instead := Abbadingo
	if kind == Abbadingo {
		instead = SignedLines
	}
	for _, symbol := range s.Alphabet.Symbols() {
		if hasBlank(symbol) {
			return fmt.Errorf("the symbol %s has a blank, which separates symbols in every sample format; rename it",
				quote(symbol))
		}
	}
	back, err := Parse("the export", text, nil)
	if err != nil {
		return fmt.Errorf("%v cannot hold this sample (%v); export as %v", kind, err, instead)
	}
	read := slices.Concat(back.Sample.Positive, back.Sample.Negative)
	for i, w := range slices.Concat(s.Positive, s.Negative) {
		var got automata.Word
		if i < len(read) && len(back.Sample.Positive) == len(s.Positive) {
			got = read[i]
		}
		for j, l := range w {
			if len(got) != len(w) || back.Sample.Alphabet.Symbol(got[j]) != s.Alphabet.Symbol(l) {
				lost := lostSymbol(s.Alphabet.Spell(w[j:]), back.Sample.Alphabet)
				return unwritable(kind.String(), lost, instead.String())
			}
		}
	}
	return nil
}

// lostSymbol returns the first of the symbols that the alphabet lacks, or else the first.
func lostSymbol(symbols []string, alphabet *automata.Alphabet) string {
	return symbols[max(0, slices.IndexFunc(symbols, func(symbol string) bool {
		return !slices.Contains(alphabet.Symbols(), symbol)
	}))]
}
