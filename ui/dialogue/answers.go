package dialogue

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"pupil/teacher"
	"pupil/ui/terms"
)

// Cut splits a line's first word off, in small letters.
func Cut(line string) (first, rest string) {
	if i := strings.IndexFunc(line, unicode.IsSpace); i >= 0 {
		line, rest = line[:i], strings.TrimSpace(line[i:])
	}
	return strings.ToLower(line), rest
}

// CutLast splits a line's last word off.
func CutLast(line string) (rest, last string) {
	i := strings.LastIndexFunc(line, unicode.IsSpace)
	return line[:max(i, 0)], line[i+1:]
}

// A Topic reads the answers of a person who teaches a language, and words the refusals.
type Topic struct {
	Noun     string // a member of the language: a word or a sentence
	Commands string // what can be said besides an answer
	Book     terms.Book
}

// quoted is as much of a line as a refusal repeats.
const quoted = 40

// Verdict reads a yes or a no about a subject.
func (t Topic) Verdict(line, subject string) (yes bool, err error) {
	yes, understood := teacher.ParseAnswer(line)
	if !understood {
		err = fmt.Errorf("%.*q is no answer about %s; say y, n or skip. Also, %s", quoted, line, subject, t.Commands)
	}
	return yes, err
}

// Judgement reads the answer to a proposal. A no may lack its counterexample.
func (t Topic) Judgement(line string) (accepted bool, counterexample string, err error) {
	first, rest := Cut(line)
	yes, understood := teacher.ParseAnswer(first)
	switch {
	case yes && rest == "" && first != "yes":
		advice := "this is a proposal, not a question about a " + t.Noun + "; to accept it, say yes in full"
		err = errors.New(t.Book.Reword(advice))
	case !understood || yes && rest != "":
		advice := "is no answer to a proposal; say yes, or no and a " + t.Noun + " that it gets wrong"
		err = fmt.Errorf("%.*q %s. Also, %s", quoted, line, t.Book.Reword(advice), t.Commands)
	}
	return yes, rest, err
}
