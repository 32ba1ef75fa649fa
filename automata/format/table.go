package format

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A table is a guess at how a text sets out words and labels in columns.
type table struct {
	source
	separator   rune
	word, label int     // columns
	width       int     // cells past this many must be empty
	first       int     // the line of the first word
	above       []cells // titles and the header
	fit         float64 // the share of the first rows that have a label where expected
}

// cells is a row of a table, trimmed, without its empty cells at the end.
type cells struct {
	line int
	text []string
}

func (c cells) at(column int) string {
	if column < len(c.text) {
		return c.text[column]
	}
	return ""
}

const unclosedQuote = `a cell runs past the end of its line; look for a " that is not closed`

func separatorName(separator rune) string {
	return map[rune]string{'\t': "tabs", ',': "commas", ';': "semicolons", ':': "colons", '|': "bars", ' ': "blanks"}[separator]
}

// eachRow passes on the rows that are not empty, reusing their storage.
func (s source) eachRow(separator rune, visit func(cells) error) error {
	// A quote can carry a row over any number of lines, so rows need a bound of their own.
	bounded := &io.LimitedReader{R: strings.NewReader(s.text)}
	reader := csv.NewReader(bounded)
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		bounded.N = maxLines + 2*maxLineBytes // blank lines count too
		start := reader.InputOffset()
		record, err := reader.Read()
		if bounded.N == 0 {
			return s.errorf(s.at(int(start)), unclosedQuote)
		} else if err == io.EOF {
			return nil
		} else if err != nil {
			return s.errorf(place{}, "%v", err)
		}
		for i, cell := range record {
			record[i] = strings.TrimSpace(cell)
		}
		for len(record) > 0 && record[len(record)-1] == "" {
			record = record[:len(record)-1]
		}
		if len(record) > 0 {
			line, _ := reader.FieldPos(0)
			if err := visit(cells{line, record}); err != nil {
				return err
			}
		}
	}
}

// bestTable tries each separator on the text's opening. It returns nil if none gives a column of labels.
func (s source) bestTable() *table {
	const lookedBytes, lookedRows = 256 << 10, 2000
	opening := s
	if len(s.text) > lookedBytes {
		opening.text = s.text[:strings.LastIndexByte(s.text[:lookedBytes], '\n')+1]
	}
	var best *table
	for _, separator := range "\t,;:| " {
		if !strings.ContainsRune(opening.text, separator) {
			continue
		}
		var head []cells
		_ = opening.eachRow(separator, func(c cells) error { // the real reading reports any fault
			if head = append(head, cells{c.line, slices.Clone(c.text)}); len(head) == lookedRows {
				return io.EOF
			}
			return nil
		})
		for _, t := range s.guesses(separator, head) {
			if t.measure(head); t.fit > 0.5 && (best == nil || t.fit > best.fit) {
				best = &t
			}
		}
	}
	return best
}

// guesses lists where the words and labels may be, the likeliest first.
func (s source) guesses(separator rune, head []cells) []table {
	margin := 100 // empty columns on the left
	for i, c := range head {
		if i <= maxTitleLines {
			word, label := slices.IndexFunc(c.text, isWordHeading), slices.IndexFunc(c.text, isLabelHeading)
			if word >= 0 && label >= 0 && (separator != ' ' || len(c.text) == 2) {
				return []table{{source: s, separator: separator, word: word, label: label, width: len(c.text), first: c.line + 1}}
			}
		}
		if len(c.text) > 1 {
			margin = min(margin, slices.IndexFunc(c.text, func(cell string) bool { return cell != "" }), len(c.text)-2)
		}
	}
	wordFirst := table{source: s, separator: separator, word: margin, label: margin + 1, width: margin + 2}
	labelFirst := wordFirst
	labelFirst.word, labelFirst.label = margin+1, margin
	// Where both columns could be labels, as in "true,1", the digit is the word.
	if len(head) > 0 && isNumber(head[len(head)-1].at(margin+1)) && len(head[len(head)-1].at(margin)) > 1 {
		return []table{labelFirst, wordFirst}
	}
	return []table{wordFirst, labelFirst}
}

func heading(cell string) string { return strings.ToLower(strings.Trim(cell, "#?:*_ ")) }

func isWordHeading(cell string) bool {
	return slices.Contains([]string{"word", "string", "input", "trace", "sequence", "text", "example", "sentence"}, strings.TrimSuffix(heading(cell), "s"))
}

func isLabelHeading(cell string) bool {
	cell = heading(cell)
	return hasAnyPrefix(cell, "label", "accept", "class", "member", "in language", "in_language", "is_") ||
		slices.Contains([]string{"result", "output", "answer", "expected", "verdict", "target", "valid", "positive"}, cell)
}

func (t *table) fits(c cells) bool {
	return len(c.text) <= t.width && verdictOf(c.at(t.label)) != noVerdict && (len(c.text) > 1 || t.label == 0)
}

func isComment(c cells) bool { return strings.HasPrefix(c.text[0], "#") }

// headsNumbers reports whether the first of the rows is a header whose name
// for the labels happens to be a label, as in x,y or w,accepted.
func (t *table) headsNumbers(rows []cells) bool {
	name := rows[0].at(t.label)
	return len(rows) > 1 && (isLabelHeading(name) || heading(name) == "y") && !slices.ContainsFunc(rows[1:], func(c cells) bool {
		label := strings.ToLower(c.at(t.label))
		return !isNumber(label) && label != "true" && label != "false"
	})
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
		case t.first == 0 && (!fits || t.headsNumbers(head[i:])):
			t.above = append(t.above, c)
		default:
			if rows++; t.first == 0 {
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
	switch {
	case headed && (fitting > 0 || rows == 0 || !isComment(t.above[len(t.above)-1])):
		t.fit = 2 // a header that names the columns outweighs any count
	case paired == 0 || len(t.above) > min(maxTitleLines, fitting+1):
	case t.separator == ' ' && (fitting < rows || len(t.above) > 0 || 2*paired <= rows):
		// Blanks also separate symbols, so they make a table only if every row agrees.
	default:
		t.fit = float64(fitting) / (float64(rows) + 0.01*float64(len(t.above)))
	}
}

func (t *table) layout() *layout {
	order := "word and label"
	if t.label < t.word {
		order = "label and word"
	}
	l := &layout{name: fmt.Sprintf("a table of %s between %s", order, separatorName(t.separator)), rows: t.rows}
	for _, c := range t.above {
		if isWordHeading(c.at(t.word)) || isLabelHeading(c.at(t.label)) {
			continue
		}
		l.notices = append(l.notices, t.titleNotices([]row{{line: c.line, word: strings.Join(c.text, string(t.separator))}})...)
		if t.fit <= 1 {
			l.title = append(l.title, row{line: c.line, word: c.at(t.word)})
		}
	}
	return l
}

func (t *table) rows(visit func(row) error) error {
	return t.eachRow(t.separator, func(c cells) error {
		if c.line < t.first || isComment(c) && !t.fits(c) {
			return nil
		}
		word, label := c.at(t.word), c.at(t.label)
		v := verdictOf(label)
		switch {
		case slices.ContainsFunc(c.text, func(cell string) bool { return strings.Contains(cell, "\n") }):
			return t.errorf(place{c.line, 1}, unclosedQuote)
		case len(c.text) > t.width:
			return t.errorf(t.find(c.line, c.text[t.width]), "this row has %d cells between %s where %d are expected; put quotes around a word that holds %q", len(c.text), separatorName(t.separator), t.width, t.separator)
		case v == noVerdict && isWordHeading(word) && isLabelHeading(label):
			return nil // the header again, where two files were joined
		case label == "":
			return t.errorf(place{c.line, 1}, "the word %s has no label; add 1 or 0, or ? to leave the word out, with the same separator as the other rows", quote(word))
		case v == noVerdict:
			return t.errorf(t.find(c.line, label), "%s is no label; use 1/0, true/false, yes/no or +/-", quote(label))
		}
		return visit(row{line: c.line, word: unguard(word), verdict: v})
	})
}

// needsGuard reports whether a spreadsheet might take the text for a number, a date, a truth value or a formula.
func needsGuard(text string) bool {
	return text != "" && (strings.ContainsAny(text, "0123456789") || strings.ContainsAny(text[:1], "=+-@'#") || strings.EqualFold(text, "true") || strings.EqualFold(text, "false"))
}

// TextCell returns a CSV cell that a spreadsheet keeps as text, and never takes for a formula or a number.
func TextCell(text string) string {
	if needsGuard(text) {
		return "'" + text
	}
	return text
}

// unguard undoes the two ways to keep a cell as text: '007 and ="007".
func unguard(cell string) string {
	if rest, ok := strings.CutPrefix(cell, "'"); ok && needsGuard(rest) {
		return rest
	}
	if len(cell) >= len(`=""`) && strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`) {
		return cell[2 : len(cell)-1]
	}
	return cell
}
