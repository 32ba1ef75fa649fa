package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"pupil/automata"
)

// ParseWords reads a plain list, a word a line, whose words are all in the
// language or all outside it. The other arguments are those of Parse.
func ParseWords(name, text string, in bool, known *automata.Alphabet) (File, error) {
	src := source{name, unixLines(text)}
	if src.automatonReader() != nil {
		return File{}, src.errorf(place{}, "this is an automaton, not a list of words; give it with --target")
	}
	if src.hasLabels(known) {
		return File{}, src.errorf(place{}, "these words have labels; give the file with --sample, or name its signs with --alphabet if they are symbols")
	}
	v := negative
	if in {
		v = positive
	}
	l := &layout{name: "a list of words"}
	title := src.listTitle()
	if title.line > 0 {
		l.notices = src.titleNotices([]row{title})
	}
	if number := src.blankLine(); number > 0 {
		l.notices = append(l.notices, src.noticef(place{line: number}, "blank lines are skipped; write ε for the empty word"))
	}
	semicolons := splitBySemicolons(src, known)
	if strings.Contains(src.text, ",") && known == nil {
		l.notices = append(l.notices, src.noticef(src.at(strings.Index(src.text, ",")), "commas are read as symbols; put a word on each line, and blanks between long symbols"))
	}
	l.rows = func(visit func(row) error) error {
		for number, line := range src.lines() {
			if number == title.line || isProse(line) {
				continue
			}
			if len(line) > 2 && line[0] == '"' && line[len(line)-1] == '"' { // a spreadsheet's cell
				line = strings.TrimSpace(strings.ReplaceAll(line[1:len(line)-1], `""`, `"`))
			}
			if semicolons {
				line = strings.TrimSpace(strings.ReplaceAll(line, ";", " "))
			}
			if err := visit(row{line: number, word: unguard(line), verdict: v}); err != nil {
				return err
			}
		}
		return nil
	}
	return src.collect(l, known, semicolons)
}

// hasLabels reports whether a supposed list is clearly a labelled sample.
func (s source) hasLabels(known *automata.Alphabet) bool {
	head := s.head()
	if len(head) == 0 || len(head[0].word) > maxLineBytes {
		return false
	}
	if known != nil {
		if _, err := known.ParseWord(head[0].word); err == nil {
			return false
		}
	}
	counted, _ := s.abbadingo(head)
	signed := s.signed(head)
	t := s.bestTable()
	const telling = 3 // fewer lines fit a table by chance
	return signed != nil && signed.fit == 1 || len(head) >= telling && (counted != nil && counted.fit == 1 || t != nil && t.fit > 0.99 && t.separator != ' ')
}

// isProse tells a comment from a word that begins with the symbol #.
func isProse(line string) bool {
	text, marked := strings.CutPrefix(line, "# ")
	return marked && countFields(text) < (utf8.RuneCountInString(text)+1)/2
}

// listTitle returns the first line if it names the list, as "Positive examples"
// does, and has a character that no word below it has.
func (s source) listTitle() row {
	for number, line := range s.lines() {
		_, rest, _ := strings.Cut(s.text, line)
		if len(line) > maxSymbolBytes || strings.TrimSpace(rest) == "" || isProse(line) {
			break
		}
		names := func(field string) bool {
			return isWordHeading(field) || hasAnyPrefix(heading(field), "positive", "negative", "accepted", "rejected", "sample")
		}
		rest = rest[:min(len(rest), maxLineBytes)]
		if slices.ContainsFunc(strings.Fields(line), names) && strings.ContainsFunc(line, func(r rune) bool { return r != ' ' && !strings.ContainsRune(rest, r) }) {
			return row{line: number, word: line}
		}
		break
	}
	return row{}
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
