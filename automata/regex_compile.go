package automata

import (
	"fmt"
	"regexp/syntax"
)

// maxRegexNFA bounds the parts and moves of an expression with its counts
// written out: twenty for each character of the longest one.
const maxRegexNFA = 20 * MaxRegexLength

func (r *reading) compile() (*DFA, error) {
	if r.fault != nil {
		return nil, r.fault
	}
	t := thompson{NFA: NewNFA(r.alphabet), letters: map[string][]Letter{}}
	start, end := t.AddState(), t.AddState()
	t.Starts, t.Accepting[end] = []State{start}, true
	t.connect(r.tree.Simplify(), start, end)
	if t.size > maxRegexNFA {
		return nil, fmt.Errorf("the expression is %w: with its counts and classes written out it has over %d parts; "+
			"use a smaller one", ErrTooLarge, maxRegexNFA)
	}
	return t.Determinize()
}

// thompson builds the NFA of an expression.
type thompson struct {
	*NFA
	letters map[string][]Letter // by class
	size    int
}

// connect adds paths from one state to another that spell the words of re. It
// adds no move into from or out of to, so that alternatives can share both.
func (t *thompson) connect(re *syntax.Regexp, from, to State) {
	t.size++
	if t.size > maxRegexNFA {
		return
	}
	switch re.Op {
	case syntax.OpNoMatch:
	case syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		t.match(rangesOf(re, 0), from, to)
	case syntax.OpLiteral:
		t.chain(len(re.Rune), from, to, func(i int, p, q State) { t.match(rangesOf(re, i), p, q) })
	case syntax.OpConcat:
		t.chain(len(re.Sub), from, to, func(i int, p, q State) { t.connect(re.Sub[i], p, q) })
	case syntax.OpAlternate, syntax.OpCapture, syntax.OpQuest:
		for _, sub := range re.Sub {
			t.connect(sub, from, to)
		}
	case syntax.OpStar, syntax.OpPlus:
		enter, leave := t.AddState(), t.AddState()
		t.AddEmptyMove(from, enter)
		t.connect(re.Sub[0], enter, leave)
		t.AddEmptyMove(leave, enter)
		t.AddEmptyMove(leave, to)
	default: // the empty word, or an anchor at the edge
		t.AddEmptyMove(from, to)
	}
	if re.Op == syntax.OpQuest || re.Op == syntax.OpStar {
		t.AddEmptyMove(from, to)
	}
}

func (t *thompson) chain(links int, from, to State, link func(i int, p, q State)) {
	for i := 0; i < links && t.size <= maxRegexNFA; i++ {
		next := to
		if i < links-1 {
			next = t.AddState()
		}
		link(i, from, next)
		from = next
	}
}

func (t *thompson) match(ranges runeRanges, from, to State) {
	letters, known := t.letters[string(ranges)]
	if !known {
		letters = ranges.lettersIn(t.Alphabet)
		t.letters[string(ranges)] = letters
	}
	t.size += len(letters) + len(ranges)/2
	for _, l := range letters {
		t.AddMove(from, l, to)
	}
}
