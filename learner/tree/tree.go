// Package tree learns a DFA or a Mealy machine with a discrimination tree: the observation pack
// of Howar (2012), which joins the tree of Kearns and Vazirani (1994) to the
// counterexample search of Rivest and Schapire (1993).
//
// Where an observation table asks every row about every suffix, a word here is
// asked only about the suffixes on its own way down the tree.
package tree

import (
	"context"

	"pupil/automata"
	"pupil/learner"
)

// Algorithm describes this learner.
var Algorithm = &learner.Algorithm{Name: "tree", Title: "tree", Learn: learner.Plain(Learn), Mealy: true}

// Learn asks membership and equivalence queries until the teacher accepts.
func Learn(ctx context.Context, o *learner.Oracle) (learner.Result, error) {
	o.Start(learner.Queries{Membership: true, Equivalence: true})
	return Continue(ctx, o, nil, 0)
}

// Continue is Learn for a run that another learner has started and taken
// through so many rounds. If it is stopped while its own hypothesis fits fewer
// of the known words than guess does, the result is guess, which may be nil.
func Continue(ctx context.Context, o *learner.Oracle, guess *automata.DFA, rounds int) (learner.Result, error) {
	p := NewPack(ctx, o)
	verdict, err := p.Learn(p.Resift)
	h := p.Hypothesis()
	if err != nil && guess != nil && fitsBetter(o.Known(), guess, h) {
		h = guess
	}
	return o.Finish(h, verdict, rounds+p.Rounds, err)
}

// maxJudgedLetters bounds the known words that fitsBetter reads, so that stopping stays quick.
const maxJudgedLetters = 10_000_000

// fitsBetter reports whether guess gets more known words right than h does.
func fitsBetter(known *learner.Known, guess, h *automata.DFA) bool {
	lead, letters := 0, 0
	for w, in := range known.All() {
		letters += len(w)
		if letters > maxJudgedLetters {
			break
		}
		if guess.Accepts(w) == in {
			lead++
		}
		if h.Accepts(w) == in {
			lead--
		}
	}
	return lead > 0
}

// Learn proposes hypotheses until one is accepted. Each counterexample splits
// a leaf, and settle must then take every move to a leaf again.
func (p *Pack) Learn(settle func(fork Node) error) (learner.Verdict, error) {
	defer p.o.Spread(p.h)
	if _, err := p.sift(Sift{Word: automata.Word{}, From: automata.NoState}, learner.Root, Root, toLeaf); err != nil {
		return learner.Stopped, err
	}
	for {
		if err := p.Close(); err != nil {
			return learner.Stopped, err
		}
		p.Rounds++
		p.o.Spread(p.h)
		c, err := p.probe()
		if err != nil {
			return learner.Stopped, err
		}
		if c == nil {
			judged := p.o.Counts.Equivalence
			j, err := p.challenge()
			if err != nil || j.Ruling != learner.Refuted {
				return j.Verdict(), err
			}
			if p.o.Counts.Equivalence == judged {
				p.gatherSuspects(j.Counterexample)
			}
			c = j.Counterexample
			p.suspect(c)
		}
		if err := p.refine(c, settle); err != nil {
			return learner.Stopped, err
		}
	}
}

// refine lets a counterexample split a class of letters, or else a leaf.
func (p *Pack) refine(c automata.Word, settle func(fork Node) error) error {
	c, err := p.o.Typify(c, p.addLetter)
	if c == nil {
		return err
	}
	fork, err := p.Split(c)
	if err != nil {
		return err
	}
	return settle(fork)
}

func (p *Pack) challenge() (learner.Judgement, error) {
	h := p.h
	if p.o.Watched() {
		h = h.Clone()
		access := make([]automata.Word, len(p.states))
		for q, s := range p.states {
			access[q] = s.access
		}
		p.o.Emit(learner.Hypothesis{DFA: h, Access: access})
	}
	return p.o.Challenge(h)
}

// Split finds the move on which the counterexample c goes wrong, makes that
// move's word a new state, and splits the leaf of the state that it led to.
// The other moves into that state stay at the fork.
func (p *Pack) Split(c automata.Word) (fork Node, _ error) {
	at, err := learner.Bisect(p.o, p.h, p.Access, c)
	if err != nil {
		return 0, err
	}
	from, a, suffix := p.h.Run(p.h.Start, c[:at-1]), c[at-1], c[at:].Concat(nil)
	old := p.h.Step(from, a)
	fork = p.Leaf(old)
	oldLabel, newLabel := p.h.Answer(p.h.Start, c), p.o.TrueLabel(p.h, c)
	if p.o.Mealy() { // where the search ended, the output may be a third one
		oldLabel = p.o.Known().Below(p.states[old].known, suffix)
	}

	p.Nodes[fork].Suffix = p.o.Known().Suffix(suffix)
	oldLeaf := p.addLeaf(fork, oldLabel, old)
	fresh := p.addState(p.Access(from).Extend(a), p.o.Known().Child(p.states[from].known, a), p.h.Accepting[old])
	newLeaf := p.addLeaf(fork, newLabel, fresh)
	copy(p.h.Moves(fresh), p.h.Moves(old)) // the best guess until they are sifted
	if p.o.Mealy() {
		copy(p.h.OutputsOf(fresh), p.h.OutputsOf(old))
	}
	p.h.Moves(from)[a] = fresh
	p.release(p.move(from, a), fork)
	if p.o.Watched() {
		p.o.Emit(LeafSplit{Node: fork, Suffix: suffix, Old: oldLeaf, New: newLeaf, From: from, Letter: a})
	}
	return fork, nil
}
