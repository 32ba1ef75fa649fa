package quiz

import (
	"errors"
	"fmt"

	"pupil/automata"
	"pupil/learner/observation"
)

func (s *Setup) solveTable(q Question, p *Problem) (err error) {
	if p.Table, err = s.readTable(q, p.Language); err != nil {
		return err
	}
	t := p.Table
	closed, consistent := len(t.New) == 0, len(t.Inconsistencies) == 0
	switch {
	case q.Ask == AskCells:
		return s.solveCells(q, p)
	case q.Ask == AskClosed:
		p.Solution.Choice = YesOrNo(closed)
	case q.Ask == AskConsistent:
		p.Solution.Choice = YesOrNo(consistent)
	case q.Ask == AskPromote && closed:
		return errors.New("the table is closed, so no row turns RED")
	case q.Ask == AskPromote:
		p.Solution.Word = s.alphabet.Spell(t.New[0])
	case q.Ask == AskColumn && consistent:
		return errors.New("the table is consistent, so it needs no column")
	case q.Ask == AskColumn:
		p.Solution.Word = s.alphabet.Spell(mending(t.Inconsistencies[0]))
	case !closed:
		return errors.New("the table is not closed, so it has no hypothesis")
	case !consistent:
		return errors.New("the table is not consistent, so it has no hypothesis")
	case q.Ask == AskAutomaton:
		p.Solution.DFA = t.Closed.DFA
	default:
		return s.solveRefinement(q, p)
	}
	return nil
}

// mending returns the column that tells the equal rows of an inconsistency apart.
func mending(i observation.InconsistencyFound) automata.Word {
	return automata.Word{i.Letter}.Concat(i.Suffix)
}

func (s *Setup) solveCells(q Question, p *Problem) error {
	t := p.Table
	blank, err := s.words("blank", q.Blank, maxList)
	if err != nil {
		return err
	}
	if len(blank) == 0 {
		return errors.New(`it needs "blank" rows`)
	}
	t.Blank = Sorted(blank)
	for _, w := range t.Blank {
		if !Has(t.Blue, w) {
			return fmt.Errorf(`"blank": %s is no BLUE row`, s.alphabet.Format(w))
		}
		for _, e := range t.Columns {
			if !Has(p.Examples, w.Concat(e)) {
				return fmt.Errorf(`"examples" lacks %s, which a blank cell needs`, s.alphabet.Format(w.Concat(e)))
			}
		}
		p.Solution.Cells += t.Cells(w)
	}
	return nil
}

// solveRefinement works out what a counterexample adds to the table.
func (s *Setup) solveRefinement(q Question, p *Problem) error {
	t := p.Table
	c, err := s.word(q.Word, maxWord)
	if err != nil {
		return err
	}
	if t.Closed.DFA.Accepts(c) == p.Language.Accepts(c) {
		return fmt.Errorf("%s is no counterexample", s.alphabet.Format(c))
	}
	t.Counterexample = c
	if q.Ask.Swaps() {
		t.swap()
		p.Solution.Word = s.alphabet.Spell(t.Swaps[t.Taken-1].Suffix)
		p.Examples = append(p.Examples, c)
		for _, swap := range t.Swaps {
			p.Examples = append(p.Examples, swap.Rep.Concat(swap.Suffix))
		}
		p.Examples = Sorted(p.Examples) // so that the list does not point at the answer
		return nil
	}
	if q.Ask == AskTail {
		c = c[t.BluePrefix(c):]
	}
	for length := 1; length <= len(c); length++ {
		added, present := c[len(c)-length:], t.Columns
		if q.Ask == AskPrefixes {
			added, present = c[:length], t.Red
		}
		if !Has(present, added) {
			p.Solution.Words = append(p.Solution.Words, s.alphabet.Spell(added))
		}
	}
	if p.Solution.Words == nil {
		return errors.New("the counterexample adds nothing to the table")
	}
	return nil
}

// RightColumns returns every right answer to a question that may have several columns for one, and else nil.
func (t *Table) RightColumns(ask Ask) (columns []automata.Word) {
	switch ask {
	case AskColumn:
		for _, i := range t.Inconsistencies {
			columns = append(columns, mending(i))
		}
	case AskBreakpoint:
		same := true
		for _, swap := range t.Swaps {
			if swap.Same != same {
				columns = append(columns, swap.Suffix)
			}
			same = swap.Same
		}
	}
	return Sorted(columns)
}
