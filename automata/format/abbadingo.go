package format

import (
	"strconv"
	"strings"
)

// maxTitleLines is how many lines may stand above a sample's first word.
const maxTitleLines = 5

// abbadingo recognises a header "count alphabet-size" over lines of
// "label length symbol ...". It returns nil for other files.
func (s source) abbadingo(head []row) (*layout, error) {
	title := 0
	for title < min(len(head), maxTitleLines) && !isNumber(head[title].word[:1]) && head[title].word[0] != '-' &&
		head[title].word[0] != '+' {
		title++
	}
	if title == len(head) {
		return nil, nil
	}
	header, body := head[title], head[title+1:]
	first, size := cutField(header.word)
	size, _, _ = strings.Cut(size, ":") // FlexFringe may name attributes here
	first, _, _ = strings.Cut(first, ":")
	if !isNumber(first) || !isNumber(size) || first[0] == '0' && first != "0" {
		return nil, nil
	}
	announced, _ := strconv.Atoi(first)
	// Lines that fit, that would without a label, that have symbols, and that define a state.
	var fit, bare, long, states int
	for _, r := range body {
		label, length, word := cutAbbadingo(r.word)
		length, _, _ = strings.Cut(length, ":")
		symbols := countFields(word)
		if length == strconv.Itoa(symbols) {
			fit++
		}
		if label == strconv.Itoa(countFields(r.word)-1) {
			bare++
		}
		if symbols > 0 && isNumber(length) {
			long++
		}
		if (length == "true" || length == "false") && (word == "true" || word == "false") {
			states++
		}
	}
	switch {
	case states > 0:
		return nil, s.errorf(place{header.line, 1},
			"this is an automaton in StaMinA's ADL format; convert it to DOT. %s", formsRead)
	case bare == len(body) && fit < bare && long > 0:
		return nil, s.errorf(place{body[0].line, 1},
			"the lines have a length but no label, as in PAutomaC files; put 1 (positive) or 0 (negative) before each")
	case len(body) == 0 && announced > 0, long == 0 && (fit < len(body) || announced != len(body)),
		title > 0 && fit < len(body), fit == 0 && announced != len(body):
		return nil, nil // two columns of numbers, or a plain list
	}
	l := &layout{
		name:    "an Abbadingo sample",
		counted: true,
		fit:     float64(fit) / float64(max(1, len(body))),
		notices: s.titleNotices(head[:title]),
	}
	l.rows = func(visit func(row) error) error {
		words, err := s.abbadingoRows(l, header.line, visit)
		if err == nil && words != announced {
			l.notices = append(l.notices, s.noticef(place{line: header.line},
				"the header announces %s, but the file has %d; it may have been cut short or edited",
				count(announced, "word"), words))
		}
		return err
	}
	return l, nil
}

func (s source) abbadingoRows(l *layout, header int, visit func(row) error) (words int, err error) {
	annotated := strings.Contains(s.text, "/") || strings.Contains(s.text, ":")
	noticed := false
	for number, line := range s.lines() {
		if number <= header || line[0] == '#' {
			continue
		}
		words++
		label, length, word := cutAbbadingo(line)
		if annotated {
			bare := withoutAttributes(word)
			if !noticed && bare != strings.Join(strings.Fields(word), " ") {
				l.notices = append(l.notices, s.noticef(place{line: number},
					"what follows : or / in a symbol is dropped, as FlexFringe's attributes and data"))
				noticed = true
			}
			label, length, word = withoutAttributes(label), withoutAttributes(length), bare
		}
		stated, err := strconv.Atoi(length)
		if err != nil {
			return 0, s.errorf(s.find(number, length),
				"expected a label, a length and the symbols, as in \"1 2 a b\", but found %s", quote(line))
		}
		r := row{line: number, word: word, verdict: verdictOf(label), length: stated}
		switch {
		case label == "-1", r.verdict == noVerdict && isNumber(label): // the words of a test set, or of a third class
			r.verdict = unlabelled
		case r.verdict == noVerdict:
			return 0, s.errorf(place{number, 1}, "%s is no label; use 1 or 0, or -1 to leave the word out",
				quote(label))
		}
		if err := visit(r); err != nil {
			return 0, err
		}
	}
	return words, nil
}

func cutAbbadingo(line string) (label, length, word string) {
	label, rest := cutField(line)
	length, word = cutField(rest)
	return label, length, word
}

// withoutAttributes drops what FlexFringe lets follow a field: sym:attribute and sym/data.
func withoutAttributes(text string) string {
	fields := strings.Fields(text)
	for i, field := range fields {
		if end := strings.IndexAny(field, "/:"); end > 0 && end < len(field)-1 {
			fields[i] = field[:end]
		}
	}
	return strings.Join(fields, " ")
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// countFields counts the blank-separated fields of a text.
func countFields(text string) (fields int) {
	for range strings.FieldsSeq(text) {
		fields++
	}
	return fields
}

func (s source) titleNotices(title []row) []string {
	var notices []string
	for _, r := range title {
		notices = append(notices, s.noticef(place{line: r.line}, "skipped %s as a title", quote(r.word)))
	}
	return notices
}
