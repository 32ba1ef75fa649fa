package format

import (
	"regexp"
	"slices"
	"strings"

	"pupil/automata"
)

// Without a known alphabet, some words have two readings. The sample's other
// words may settle which is meant; if they do not, the file is refused.

// maxEmptyBytes spares longer words the comparison with each spelling of the empty word.
const maxEmptyBytes = len(`$\varepsilon$`)

// lettersUsed marks the letters of the words that count.
func lettersUsed(s automata.Sample, counts func(automata.Word) bool) []bool {
	used := make([]bool, s.Alphabet.Len())
	for w := range s.All() {
		if counts(w) {
			for _, l := range w {
				used[l] = true
			}
		}
	}
	return used
}

// refuseDoubtfulEmpty stops at a word such as eps or $, unless other words have all its symbols.
func (f File) refuseDoubtfulEmpty(src source, doubtful []row) error {
	if len(doubtful) == 0 {
		return nil
	}
	alphabet := f.Sample.Alphabet
	isDoubtful := func(w automata.Word) bool {
		return len(w) <= maxEmptyBytes && automata.MayBeEmptyWord(strings.Join(alphabet.Spell(w), ""))
	}
	used := lettersUsed(f.Sample, func(w automata.Word) bool { return !isDoubtful(w) })
	for _, r := range doubtful {
		w, err := alphabet.ParseWord(r.word)
		if err != nil || slices.ContainsFunc(w, func(l automata.Letter) bool { return !used[l] }) {
			return src.errorf(src.find(r.line, r.word), "%w", &automata.DoubtfulEmptyError{Text: r.word})
		}
	}
	return nil
}

// stray matches what people and their tools put among words: a name for the
// empty word or for a missing cell, a total, or the heading of a section.
var stray = regexp.MustCompile(`(?i)^[(<\[]?(?:empty(?: word| string)?|null|none|nan|n/?a|∅|''|“”|total|` +
	`(?:positive|negative|accepted|rejected)s?(?: examples| words| strings)?)[)>\]:]?$`)

// programList matches a word as Python or JSON writes a list.
var programList = regexp.MustCompile(`^\[['"].*['"]\]$`)

// refuseStrays stops at a row that is likely no word: a stray of which most symbols are in no other word.
func (f File) refuseStrays(src source, novel []row) error {
	for _, r := range novel {
		if programList.MatchString(r.word) {
			return src.errorf(src.find(r.line, r.word), "%s is a list as a program prints it; "+
				"write just its symbols, with blanks between them, or else it %w",
				quote(r.word), automata.ErrNeedsAlphabet)
		}
		// Among long symbols, empty and null are likely names.
		if !stray.MatchString(r.word) || f.Sample.Len() == 1 || f.Sample.Alphabet.Spaced() && !hasBlank(r.word) {
			continue
		}
		own, _ := f.Sample.Alphabet.ParseWord(r.word)
		used := lettersUsed(f.Sample, func(w automata.Word) bool { return !slices.Equal(w, own) })
		strange := slices.DeleteFunc(slices.Clone(own), func(l automata.Letter) bool { return used[l] })
		if 2*len(strange) > len(own) || strings.HasSuffix(r.word, ":") && len(strange) > 0 {
			return src.errorf(src.find(r.line, r.word), "%s has symbols that no other word has, so it may be no word; "+
				"write ε for the empty word, remove a heading or a total, or else it %w",
				quote(r.word), automata.ErrNeedsAlphabet)
		}
	}
	return nil
}

// checkRunTogether stops at a word such as ab beside a b, which is a symbol only for
// want of blanks. The sample is the file's own, or one that includes it.
func (f *File) checkRunTogether(s automata.Sample) error {
	if !f.origin.guessed || !s.Alphabet.Spaced() {
		return nil
	}
	used := lettersUsed(s, func(w automata.Word) bool { return len(w) > 1 })
	var parts []string
	for l, symbol := range s.Alphabet.Symbols() {
		if used[l] || isCharacter(symbol) {
			parts = append(parts, symbol)
		}
	}
	certain, err := automata.NewAlphabet(parts...)
	if err != nil || certain.Len() == s.Alphabet.Len() {
		return err
	}
	for e, w := range f.words() {
		if len(w) != 1 {
			continue
		}
		symbol := f.Sample.Alphabet.Symbol(w[0])
		split, _ := certain.ParseWord(symbol)
		if len(split) == 1 || len(split) == 0 && !spells(certain, symbol) {
			continue
		}
		src, at := source{name: f.Name}, place{int(e.line), 1}
		if !f.origin.signed || !certain.Spaced() {
			return src.errorf(at, "%s could be one symbol or several, since other words have blanks between theirs; "+
				"put blanks in it too, or else it %w", quote(symbol), automata.ErrNeedsAlphabet)
		}
		// Signs before long symbols show StaMinA's format, in which only blanks separate.
		f.Notices = append(f.Notices,
			src.noticef(at, "%s is read as one symbol, as in StaMinA's format", quote(symbol)))
		f.origin.guessed = false
		break
	}
	return nil
}

// hasRemark reports whether a word with blanks has just one #, before prose, as in "ab # even" or "# ab".
func hasRemark(word string) bool {
	before, after, found := strings.Cut(word, "#")
	if !found || !hasBlank(word) || strings.Contains(after, "#") ||
		before != "" && strings.TrimSpace(before) == before {
		return false
	}
	return slices.ContainsFunc(strings.Fields("#"+after), func(field string) bool { return !isCharacter(field) })
}
