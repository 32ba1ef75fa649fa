package quiz

import (
	"errors"
	"fmt"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/merge"
)

// A Decision merges a BLUE word into a RED one or, with no Into, makes it RED.
type Decision struct {
	Word []string `json:"word"`
	Into []string `json:"into,omitzero"`
}

// A Merge is a step of RPNI that a question is about.
type Merge struct {
	Sample        automata.Sample // each half in order
	Blue, Red     automata.Word   // Red is nil if Blue turns RED
	Before, Trial []learner.Event // from the prefix tree on, and the merge up to its verdict
	Witness       automata.Word   // the least negative example that it would accept; nil if it holds
	// Renamed is set if folds have left one of its RED or BLUE words drawn under another's name.
	Renamed bool

	// The rest is set if the question is which step comes next.
	RedWords []automata.Word // before the step, in order of promotion
	Refusals []Refusal       // of Blue, by the RED states before Red
	standing *merge.Automaton
}

// A Refusal is a RED state that cannot take a BLUE one, and the negative example that forbids it.
type Refusal struct{ Red, Witness automata.Word }

func (s *Setup) solveMerge(q Question, p *Problem) (err error) {
	if q.Examples == nil {
		if p.Examples, err = s.sample("examples", s.Examples); err != nil {
			return err
		}
	}
	if len(q.Merges) > maxList || q.Ask == AskMerge && (len(q.Merges) == 0 || q.Merges[len(q.Merges)-1].Into == nil) {
		return fmt.Errorf(`"merges" needs 1 to %d entries, the last one with "into"`, maxList)
	}
	m := &Merge{Sample: automata.Sample{Alphabet: s.alphabet}}
	for _, w := range p.Examples {
		m.Sample.Add(w, p.Language.Accepts(w))
	}
	p.Merge = m
	folded, holds, err := s.follow(m, q.Merges)
	switch {
	case err != nil:
		return err
	case q.Ask == AskMerge:
		m.Witness = m.witness()
		p.Solution.Choice = YesOrNo(holds)
		return nil
	case !holds:
		return fmt.Errorf("the earlier merge of %s does not hold", s.alphabet.Format(m.Blue))
	}
	if m.standing, _, err = s.follow(&Merge{Sample: m.Sample}, q.Merges); err != nil {
		return err
	}
	if err := m.takeNextStep(folded); err != nil {
		return err
	}
	p.Solution.Word = s.alphabet.Spell(m.Blue)
	if m.Red != nil {
		p.Solution.Into = s.alphabet.Spell(m.Red)
	}
	return nil
}

// follow carries decisions out on the prefix tree, and reports whether the last holds.
func (s *Setup) follow(m *Merge, decisions []Decision) (folded *merge.Automaton, holds bool, err error) {
	positive := automata.Sample{Alphabet: s.alphabet, Positive: m.Sample.Positive}
	folded = merge.New(positive, func(e learner.Event) { m.Trial = append(m.Trial, e) })
	holds = true
	for _, decision := range decisions {
		if !holds {
			return nil, false, fmt.Errorf("the earlier merge of %s does not hold", s.alphabet.Format(m.Blue))
		}
		m.Before, m.Trial = append(m.Before, m.Trial...), nil
		if holds, err = s.decide(folded, m, decision); err != nil {
			return nil, false, err
		}
	}
	return folded, holds, nil
}

func (m *Merge) witness() automata.Word {
	refusal, _ := m.Trial[len(m.Trial)-1].(merge.Refused)
	return refusal.Witness
}

// takeNextStep merges the least BLUE word into the first RED state that allows it, or else promotes it.
func (m *Merge) takeNextStep(folded *merge.Automaton) error {
	m.Before, m.Blue, m.Red = append(m.Before, m.Trial...), nil, nil
	for n := automata.State(0); int(n) < folded.Len() && m.Blue == nil; n++ {
		if !isRed(folded, folded.Word(n)) {
			m.Blue = folded.Word(n)
		}
	}
	if m.Blue == nil {
		return errors.New("every state is RED, so no merge comes next")
	}
	for _, red := range folded.Red() {
		m.RedWords = append(m.RedWords, append(automata.Word{}, folded.Name(red)...))
	}
	blue := m.blue(folded)
	for i, red := range folded.Red() {
		m.Trial = nil
		if folded.Merge(blue, red, m.Sample.Negative) {
			m.Red = m.RedWords[i]
			return nil
		}
		m.Refusals = append(m.Refusals, Refusal{m.RedWords[i], m.witness()})
	}
	m.Trial = nil
	folded.Promote(blue)
	return nil
}

func (m *Merge) blue(folded *merge.Automaton) merge.Blue {
	blue := merge.Blue{State: folded.Run(m.Blue), Name: m.Blue}
	m.Renamed = m.Renamed || !slices.Equal(folded.Word(blue.State), m.Blue)
	return blue
}

// IsBlue reports whether a word leads to a BLUE state before the next step.
func (m *Merge) IsBlue(w automata.Word) bool { return isBlue(m.standing, w) }

// IsRed reports whether it leads to a RED one.
func (m *Merge) IsRed(w automata.Word) bool { return isRed(m.standing, w) }

// SameState reports whether two words lead to one state before the next step. A nil word leads to none.
func (m *Merge) SameState(a, b automata.Word) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return m.standing.Run(a) == m.standing.Run(b)
}

func isRed(folded *merge.Automaton, w automata.Word) bool {
	return folded.Run(w) != automata.NoState && folded.IsRed(folded.Run(w))
}

func isBlue(folded *merge.Automaton, w automata.Word) bool {
	return folded.Run(w) != automata.NoState && !isRed(folded, w) && isRed(folded, w[:len(w)-1])
}

// decide carries out one decision, and notes its words in m.
func (s *Setup) decide(folded *merge.Automaton, m *Merge, d Decision) (holds bool, err error) {
	if m.Blue, err = s.word(d.Word, maxWord); err != nil {
		return false, err
	}
	if !isBlue(folded, m.Blue) {
		return false, fmt.Errorf("%s is not BLUE when its turn comes", s.alphabet.Format(m.Blue))
	}
	blue := m.blue(folded)
	if d.Into == nil {
		folded.Promote(blue)
		return true, nil
	}
	if m.Red, err = s.word(d.Into, maxWord); err != nil {
		return false, err
	}
	if !isRed(folded, m.Red) {
		return false, fmt.Errorf("%s is not RED when its turn comes", s.alphabet.Format(m.Red))
	}
	return folded.Merge(blue, folded.Run(m.Red), m.Sample.Negative), nil
}
