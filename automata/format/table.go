package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pupil/automata"
)

// A table is one way to read a text as columns of words and labels.
type table struct {
	source
	separator   rune
	word, label int     // columns
	width       int     // cells past this many must be empty
	first       int     // the line of the first word
	above       []cells // titles and the header
	fit         float64 // the share of the first rows that have a label where expected
	fault       error   // why the text, though a table, has no one reading
}

const (
	leastFit  = 0.5 // a reading must do better than this
	headedFit = 2   // a header that names the columns outweighs any count
)

// bestTable tries each separator on the text's opening. It returns nil if the text is no table.
func (s source) bestTable() *table {
	var best *table
	for _, separator := range separators {
		head := s.firstRows(separator)
		for _, t := range s.readings(separator, head) {
			t.measure(head)
			switch {
			case t.fit <= leastFit:
			case best == nil || t.fit > best.fit:
				best = &t
			case t.fit == best.fit && t.fit != headedFit && (separator != ' ' || best.separator == ' '):
				// Blanks also follow other separators, so they are no rival to those.
				best.fault = s.errorf(place{t.first, 1},
					"this could be %s, or %s; add a header line that names the columns word and label",
					best.name(), t.name())
			}
		}
	}
	if best == nil {
		return s.unclearTable()
	}
	return best
}

// readings lists where the words and labels may be.
func (s source) readings(separator rune, head []cells) []table {
	margin := 100 // empty columns on the left
	for i, c := range head {
		if i <= maxTitleLines && (separator != ' ' || len(c.text) == 2) {
			t, headed := s.headedTable(separator, head, i)
			if headed {
				return []table{t}
			}
		}
		if len(c.text) > 1 {
			margin = min(margin, slices.IndexFunc(c.text, func(cell string) bool { return cell != "" }), len(c.text)-2)
		}
	}
	wordFirst := table{source: s, separator: separator, word: margin, label: margin + 1, width: margin + 2}
	labelFirst := wordFirst
	labelFirst.word, labelFirst.label = margin+1, margin
	return []table{wordFirst, labelFirst}
}

// headedTable reports whether head[i] names the columns of words and labels.
func (s source) headedTable(separator rune, head []cells, i int) (table, bool) {
	header, rows := head[i], head[i+1:]
	t := table{source: s, separator: separator, width: len(header.text), first: header.line + 1}
	if len(header.text) > 1 && slices.ContainsFunc(header.text, isFlexFringeHeading) {
		t.fault = s.errorf(place{header.line, 1}, "this is FlexFringe's CSV, with a row for each symbol, "+
			"which pupil does not read; give the traces in Abbadingo's format, or a row for each word under word,label")
		return t, true
	}
	words, _ := strongest(header, wordClaim)
	labels := labelColumns(header, rows)
	if len(words) == 0 || len(labels) == 0 {
		return t, false
	}
	t.word, t.label = words[0], labels[0]
	switch {
	case i > 0 && t.fits(header) && t.fits(head[i-1]):
		return t, false // one more row, whose word happens to be "word"
	case i > 0 && !isComment(head[i-1]) && len(head[i-1].text) == t.width && t.fits(head[i-1]):
		t.fault = s.errorf(place{header.line, 1}, "this header has a labelled row above it; "+
			"move the header to the top, or put # before a title")
	case len(words) > 1:
		t.fault = s.twoColumns(header, words, "words", "word")
	case len(labels) > 1:
		t.fault = s.twoColumns(header, labels, "labels", "label")
	case len(rows) > 2 && rows[0].at(t.word) == "" && rows[0].at(t.label) == "-" && t.labelsAreNumbers(rows[1:]):
		t.fault = s.errorf(place{rows[0].line, 1}, "this row could be part of the header, or the empty word; "+
			"remove it, or write ε and 0")
	}
	return t, true
}

// unclearTable recognises rows that are evidently a table's, though nothing says which columns to use.
func (s source) unclearTable() *table {
	for _, separator := range strings.TrimSuffix(separators, " ") {
		head := slices.DeleteFunc(s.firstRows(separator), isComment)
		top := slices.IndexFunc(head, func(c cells) bool { return len(c.text) > 1 })
		if top < 0 || top > maxTitleLines || len(head)-top < 2 {
			continue
		}
		header, rows := head[top], head[top+1:]
		if slices.ContainsFunc(rows, func(c cells) bool { return len(c.text) != len(header.text) }) {
			continue
		}
		labels := 0
		for column := range header.text {
			if holdsLabels(rows, column) {
				labels++
			}
		}
		if slices.ContainsFunc(header.text, isWordHeading) ||
			len(header.text) > 2 && 0 < labels && labels < len(header.text) {
			return &table{separator: separator, fit: leastFit, fault: s.errorf(place{header.line, 1},
				`this is a table of %d columns between %s, but no header says which two to use; `+
					`name them "word" and "label"`,
				len(header.text), separatorName(separator))}
		}
	}
	return nil
}

func (t *table) fits(c cells) bool {
	return len(c.text) <= t.width && verdictOf(c.at(t.label)) != noVerdict && (len(c.text) > 1 || t.label == 0)
}

func (t *table) labelsAreNumbers(rows []cells) bool {
	return !slices.ContainsFunc(rows, func(c cells) bool { return !isNumber(c.at(t.label)) })
}

// opensWithHeader reports whether the first of the rows has a name for the
// labels that happens to be a label, though not of the kind below: x,y or w,in over ab,yes.
func (t *table) opensWithHeader(rows []cells) bool {
	name := rows[0].at(t.label)
	family := labelFamily(name)
	nameLike := family >= 0 && !slices.Contains([]string{"true", "false", "yes", "no", "+", "-"}, strings.ToLower(name))
	if isWordHeading(rows[0].at(t.word)) && isNegated(name) {
		return true
	}
	return len(rows) > 1 && (nameLike || isWordHeading(rows[0].at(t.word))) &&
		!slices.ContainsFunc(rows[1:], func(c cells) bool { return labelFamily(c.at(t.label)) == family })
}

// header returns the row above the first word, if it has a cell for each column.
func (t *table) header() cells {
	if len(t.above) == 0 || len(t.above[len(t.above)-1].text) != t.width {
		return cells{}
	}
	return t.above[len(t.above)-1]
}

// measure finds the first word and how well the rows from there on fit.
func (t *table) measure(head []cells) {
	headed := t.first > 0
	var rows, fitting, paired int
	for i, c := range head {
		switch fits := t.fits(c); {
		case c.line < t.first:
			t.above = append(t.above, c)
		case !fits && isComment(c):
		case t.first == 0 && (!fits || t.opensWithHeader(head[i:])):
			t.above = append(t.above, c)
		default:
			rows++
			if t.first == 0 {
				t.first = c.line
			}
			if fits {
				fitting++
			}
			if len(c.text) > 1 {
				paired++
			}
		}
	}
	switch header := t.header(); {
	case headed && (fitting > 0 || t.separator != ' ' && (rows == 0 || !isComment(header))):
		t.fit = headedFit
	case paired == 0 || len(t.above) > min(maxTitleLines, fitting+1):
	case isLabelHeading(header.at(t.word)) || isWordHeading(header.at(t.label)):
		// The header has the columns the other way round.
	case isWordHeading(header.at(t.word)) && isBookkeeping(header.at(t.label)):
	case t.separator == ' ' && (fitting < rows || len(t.above) > 0 || 2*paired <= rows):
		// Blanks also separate symbols, so they make a table only if every row agrees.
	default:
		t.fit = float64(fitting) / (float64(rows) + 0.01*float64(len(t.above)))
		if isNegated(header.at(t.label)) {
			t.fault = t.errorf(place{header.line, 1}, "under %s, a label could mean its opposite; "+
				`name the column "label", with 1 for the words in the language`, quote(header.at(t.label)))
		}
	}
}

// name says which dialect and columns are used.
func (t *table) name() string {
	column := func(i int) string {
		name := t.header().at(i)
		if name == "" {
			return strconv.Itoa(i + 1)
		}
		return quote(name)
	}
	return fmt.Sprintf("a table between %s, with words in column %s and labels in column %s",
		separatorName(t.separator), column(t.word), column(t.label))
}

func (t *table) layout(known *automata.Alphabet) *layout {
	l := &layout{name: t.name()}
	l.rows = func(visit func(row) error) error { return t.rows(known, visit) }
	for _, c := range t.above {
		named := isWordHeading(c.at(t.word)) || isLabelHeading(c.at(t.label))
		if !named {
			title := row{line: c.line, word: strings.Join(c.text, string(t.separator))}
			l.notices = append(l.notices, t.titleNotices([]row{title})...)
		}
		if t.fit != headedFit && (!named || t.fits(c)) {
			l.title = append(l.title, row{line: c.line, word: c.at(t.word)})
		}
	}
	return l
}

func (t *table) rows(known *automata.Alphabet, visit func(row) error) error {
	if t.fault != nil {
		return t.fault
	}
	header := t.header()
	return t.eachRow(t.separator, func(c cells) error {
		if c.line < t.first || isComment(c) && !t.fits(c) {
			return nil
		}
		cell, label := c.at(t.word), c.at(t.label)
		v := verdictOf(label)
		switch {
		case len(c.text) > t.width:
			return t.tooWide(c)
		case slices.Equal(c.text, header.text), v == noVerdict && isWordHeading(cell) && isLabelHeading(label):
			return nil // the header again, where two files were joined
		case v == noVerdict && c.line == header.line+1 && strings.Trim(cell+label, ":-") == "" && label != "":
			return nil // the rule under a header in Markdown
		case label == "":
			return t.errorf(place{c.line, 1}, "the word %s has no label; add 1 or 0, or ? to leave the word out, "+
				"with the same separator as the other rows", quote(cell))
		case v == noVerdict:
			return t.errorf(t.find(c.line, label), "%s is no label; use 1/0, true/false, yes/no or +/-", quote(label))
		}
		word, err := t.cellWord(c.line, cell, known)
		if err != nil {
			return err
		}
		return visit(row{line: c.line, word: word, verdict: v})
	})
}

func (t *table) tooWide(c cells) error {
	return t.errorf(t.find(c.line, c.text[t.width]), "this row has %d cells between %s where %d are expected; "+
		"put quotes around a word that holds %q", len(c.text), separatorName(t.separator), t.width, t.separator)
}
