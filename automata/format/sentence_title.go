package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file has what stands around sentences in a handout: a title, and the numbers of the examples.

var (
	numbering = regexp.MustCompile(`^(?:(?:\(?(?:\d+[a-z]?|[a-z])\)|(?:\d+|[a-z])\.|•)\s+|\d+\t\s*)+`)
	underline = regexp.MustCompile(`^(?:={3,}|-{3,})$`)
	titleNoun = regexp.MustCompile(`(?i)\b(?:sentences|examples|sample|corpus|data|grammar|fragment|exercise|` +
		`homework|(?:week|lecture|set|part) \d+)\b`)
)

// sentenceTitle returns the lines at the top that are a title: one that is underlined, or the
// only one to end in a colon. A first line that may be either a title or a sentence is refused.
func (s source) sentenceTitle() ([]row, error) {
	head := s.head()
	if len(head) < 2 {
		return nil, nil
	}
	first := head[0]
	below := func(has func(string) bool) bool {
		return slices.ContainsFunc(head[1:], func(r row) bool { return has(r.word) })
	}
	endsInColon := func(line string) bool { return strings.HasSuffix(line, ":") }
	switch {
	case underline.MatchString(head[1].word):
		return head[:2], nil
	case !unicode.IsUpper([]rune(first.word)[0]) || s.isSentenceHeader(first.word):
		return nil, nil
	case endsInColon(first.word) && !below(endsInColon):
		return head[:1], nil
	}
	noun := strings.ToLower(titleNoun.FindString(first.word))
	hasNoun := func(line string) bool { return strings.Contains(strings.ToLower(line), noun) }
	last := len(head) - 1
	standsApart := last > 1 && head[1].line > first.line+1 && head[last].line-head[1].line == last-1
	sharesWord := func(line string) bool {
		return slices.ContainsFunc(strings.Fields(first.word), func(word string) bool {
			return slices.Contains(strings.Fields(line), word)
		})
	}
	if noun != "" && !below(hasNoun) || standsApart && !below(sharesWord) {
		return nil, s.errorf(place{first.line, 1}, "this could be a title or a sentence; "+
			"put # before it if it is a title, or + if it is a sentence")
	}
	return nil, nil
}
