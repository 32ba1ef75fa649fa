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
		return File{}, src.errorf(place{}, "%w, not a list of words", ErrAutomaton)
	}
	if err := src.refuseLabels(known); err != nil {
		return File{}, err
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
		l.notices = append(l.notices, src.noticef(place{line: number},
			"blank lines are skipped; write ε for the empty word"))
	}
	semicolons := src.maySeparate(";", known)
	if semicolons {
		l.between = separatorName(';')
	}
	if src.maySeparate(",", known) {
		return File{}, src.errorf(src.at(strings.Index(src.text, ",")),
			"this comma could be a symbol, or separate symbols, "+
				"words or columns; write a word a line, "+
				"with blanks between long symbols and quotes around a word with a comma")
	}
	if strings.Contains(src.text, ",") && known == nil {
		l.notices = append(l.notices, src.noticef(src.at(strings.Index(src.text, ",")),
			"commas are read as symbols; put a word on each line, and blanks between long symbols"))
	}
	l.rows = func(visit func(row) error) error {
		for number, line := range src.lines() {
			if number == title.line || isProse(line) {
				continue
			}
			line, _ = unquoteCell(line)
			if semicolons {
				line = strings.TrimSpace(strings.ReplaceAll(line, ";", " "))
			}
			word, err := src.cellWord(number, line, known)
			if err != nil {
				return err
			}
			if err := visit(row{line: number, word: word, verdict: v}); err != nil {
				return err
			}
		}
		return nil
	}
	return src.collect(l, known, semicolons)
}

// refuseLabels stops at a supposed list that is clearly a labelled sample or a table.
func (s source) refuseLabels(known *automata.Alphabet) error {
	head := s.head()
	if len(head) == 0 || len(head[0].word) > maxLineBytes {
		return nil
	}
	if known != nil {
		if _, err := known.ParseWord(head[0].word); err == nil {
			return nil
		}
	}
	const telling = 3 // fewer lines fit a table by chance
	counted, _ := s.abbadingo(head)
	signed := s.signed(head)
	t := s.bestTable()
	tabled := t != nil && (t.fit == headedFit || t.separator != ' ' && len(head) >= telling)
	switch {
	case tabled && t.fault != nil:
		return t.fault
	case tabled && t.fit > 0.99, signed != nil && signed.fit == 1,
		len(head) >= telling && counted != nil && counted.fit == 1:
		return s.errorf(place{}, "%w", ErrLabelled)
	}
	return nil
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
			return isWordHeading(field) ||
				hasAnyPrefix(heading(field), "positive", "negative", "accepted", "rejected", "sample")
		}
		rest = rest[:min(len(rest), maxLineBytes)]
		if slices.ContainsFunc(strings.Fields(line), names) && strings.ContainsFunc(line, func(r rune) bool {
			return r != ' ' && !strings.ContainsRune(rest, r)
		}) {
			return row{line: number, word: line}
		}
		break
	}
	return row{}
}

// maySeparate reports whether a list has a sign only where it could separate, as in a;b;c.
func (s source) maySeparate(sign string, known *automata.Alphabet) bool {
	if known != nil && spells(known, sign) || !strings.Contains(s.text, sign) {
		return false
	}
	inside := false
	for _, line := range s.lines() {
		text, quoted := unquoteCell(line)
		if isProse(line) || quoted && sign == "," { // a spreadsheet quotes a cell for the sake of its comma
			continue
		}
		if strings.HasPrefix(text, sign) || strings.Contains(text, sign+sign) ||
			hasBlank(strings.ReplaceAll(text, sign+" ", sign)) {
			return false
		}
		inside = inside || strings.Contains(strings.TrimSuffix(text, sign), sign)
	}
	return inside
}

// blankLine returns the number of the first blank line, or 0.
func (s source) blankLine() int {
	number := 0
	for line := range strings.Lines(s.text) {
		number++
		if strings.TrimSpace(line) == "" {
			return number
		}
	}
	return 0
}
