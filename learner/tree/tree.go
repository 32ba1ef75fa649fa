// Package tree learns a DFA with a discrimination tree: the observation pack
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

// Learn asks membership and equivalence queries until the teacher accepts.
func Learn(ctx context.Context, o *learner.Oracle) (learner.Result, error) {
	Start(o)
	return Continue(ctx, o, nil, 0)
}

// Start opens a run that asks both kinds of query.
func Start(o *learner.Oracle) {
	if o.Watched() {
		o.Emit(learner.Started{
			Queries:  learner.Queries{Membership: true, Equivalence: true},
			Positive: len(o.Sample.Positive), Negative: len(o.Sample.Negative),
		})
	}
}

// Continue is Learn for a run that another learner has started and taken
// through so many rounds. If it is stopped while its own hypothesis fits fewer
// of the known words than guess does, the result is guess, which may be nil.
func Continue(ctx context.Context, o *learner.Oracle, guess *automata.DFA, rounds int) (learner.Result, error) {
	o.StopOn(ctx)
	p := &pack{ctx: ctx, o: o, h: automata.NewDFA(o.Alphabet, 0), rounds: rounds}
	p.nodes = []node{{suffix: o.Known().Suffix(automata.Word{})}}
	verdict, err := p.learn()
	h := p.h
	if h.Len() == 0 {
		h = automata.NewDFA(o.Alphabet, 1)
	}
	if err != nil && guess != nil && fitsBetter(o.Known(), guess, h) {
		h = guess
	}
	return o.Finish(h, verdict, p.rounds, err)
}

// maxJudgedLetters bounds the known words that fitsBetter reads, so that stopping stays quick.
const maxJudgedLetters = 10_000_000

// fitsBetter reports whether guess gets more known words right than h does.
func fitsBetter(known *learner.Known, guess, h *automata.DFA) bool {
	lead, letters := 0, 0
	for w, in := range known.All() {
		if letters += len(w); letters > maxJudgedLetters {
			break
		}
		lead += side(guess.Accepts(w) == in) - side(h.Accepts(w) == in)
	}
	return lead > 0
}

// A pack is a discrimination tree and the hypothesis that it implies.
type pack struct {
	ctx    context.Context
	o      *learner.Oracle
	h      *automata.DFA // total at all times, so that a run can stop anywhere
	nodes  []node
	states []state
	closed automata.State // the moves of the states before it have been sifted
	rounds int

	nextInto []move        // by move: the next in the list of moves into its state
	word     automata.Word // scratch for the word being sifted
	prober   prober
}

// A node is a leaf until it gets a suffix.
type node struct {
	suffix   learner.Suffix
	children [2]learner.TreeNode // Out and In; 0 where there is none
	state    automata.State      // of a leaf
}

type state struct {
	access    automata.Word
	known     learner.Node // of access
	leaf      learner.TreeNode
	firstInto move // heads the list of moves that a split must sift again
}

// A move is an index into the hypothesis's Next.
type move int32

const noMove move = -1

func side(in bool) int {
	if in {
		return 1
	}
	return 0
}

func (p *pack) isLeaf(n learner.TreeNode) bool {
	return n != learner.TreeRoot && p.nodes[n].suffix.Word == nil
}

func (p *pack) access(q automata.State) automata.Word { return p.states[q].access }

func (p *pack) learn() (learner.Verdict, error) {
	if _, err := p.sift(learner.Sift{Word: automata.Word{}, From: automata.NoState}, learner.Root, learner.TreeRoot); err != nil {
		return learner.Stopped, err
	}
	for {
		if err := p.close(); err != nil {
			return learner.Stopped, err
		}
		p.rounds++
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
			if c = j.Counterexample; p.o.Counts.Equivalence == judged {
				p.gatherSuspects()
			}
			p.suspect(c)
		}
		if err := p.refine(c); err != nil {
			return learner.Stopped, err
		}
	}
}

// close sifts the moves of every new state.
func (p *pack) close() error {
	for ; int(p.closed) < len(p.states); p.closed++ {
		for a := range p.o.Alphabet.Len() {
			if err := p.decide(move(int(p.closed)*p.o.Alphabet.Len()+a), learner.TreeRoot); err != nil {
				return err
			}
		}
	}
	return p.ctx.Err()
}

func (p *pack) challenge() (learner.Judgement, error) {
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

// refine finds the move on which the counterexample c goes wrong, makes that
// move's word a new state, and splits the leaf of the state that it led to.
func (p *pack) refine(c automata.Word) error {
	at, err := learner.Bisect(p.o, p.h, p.access, c)
	if err != nil {
		return err
	}
	from, a, suffix := p.h.Run(p.h.Start, c[:at-1]), c[at-1], c[at:].Concat(nil)
	wrong := move(int(from)*p.o.Alphabet.Len() + int(a))
	old := p.h.Next[wrong]
	fork, newIn := p.states[old].leaf, !p.h.Accepts(c)

	p.nodes[fork].suffix = p.o.Known().Suffix(suffix)
	oldLeaf := p.addLeaf(fork, !newIn, old)
	fresh := p.addState(p.access(from).Extend(a), p.o.Known().Child(p.states[from].known, a), p.h.Accepting[old])
	newLeaf := p.addLeaf(fork, newIn, fresh)
	copy(p.h.Moves(fresh), p.h.Moves(old)) // the best guess until they are sifted
	p.h.Next[wrong] = fresh
	if p.o.Watched() {
		p.o.Emit(learner.LeafSplit{Node: fork, Suffix: suffix, Old: oldLeaf, New: newLeaf, From: from, Letter: a})
	}

	next := p.states[old].firstInto
	p.states[old].firstInto = noMove
	for m := next; m != noMove; m = next {
		next = p.nextInto[m]
		if m != wrong {
			if err := p.decide(m, fork); err != nil {
				return err
			}
		}
	}
	return nil
}

// decide sifts a move's word from a node down, and points the move at the
// state that it reaches.
func (p *pack) decide(m move, from learner.TreeNode) error {
	letters := move(p.o.Alphabet.Len())
	q, a := automata.State(m/letters), automata.Letter(m%letters)
	p.word = append(append(p.word[:0], p.access(q)...), a)
	states := len(p.states)
	to, err := p.sift(learner.Sift{Word: p.word, From: q, Letter: a}, p.o.Known().Child(p.states[q].known, a), from)
	if err != nil {
		return err
	}
	p.h.Next[m] = to
	if len(p.states) == states { // a state's own word never leaves it
		p.nextInto[m], p.states[to].firstInto = p.states[to].firstInto, m
	}
	return nil
}

// sift sends a word, whose place among the known words is given, from n down
// to a leaf and returns that leaf's state.
func (p *pack) sift(s learner.Sift, known learner.Node, n learner.TreeNode) (automata.State, error) {
	if p.o.Watched() {
		s.Word = s.Word.Concat(nil)
		p.o.Emit(learner.SiftBegun{Sift: s, Node: n})
	}
	for !p.isLeaf(n) {
		if err := p.ctx.Err(); err != nil {
			return 0, err
		}
		in, err := p.o.AskBelow(known, s.Word, p.nodes[n].suffix, learner.ForSift)
		if err != nil {
			return 0, err
		}
		if p.nodes[n].children[side(in)] == 0 { // only at the root, so in is the word's own label
			leaf := p.addLeaf(n, in, p.addState(s.Word.Concat(nil), known, in))
			if p.o.Watched() {
				p.o.Emit(learner.LeafAdded{Leaf: leaf})
			}
		}
		child := p.nodes[n].children[side(in)]
		if p.o.Watched() {
			p.o.Emit(learner.Descended{Sift: s, Parent: n, Node: child, In: in})
		}
		n = child
	}
	if p.o.Watched() {
		p.o.Emit(learner.Sifted{Sift: s, Node: n, To: p.nodes[n].state})
	}
	return p.nodes[n].state, nil
}

func (p *pack) addState(access automata.Word, known learner.Node, accepts bool) automata.State {
	q := automata.State(len(p.states))
	p.states = append(p.states, state{access: access, known: known, firstInto: noMove})
	p.h.Accepting = append(p.h.Accepting, accepts)
	for range p.o.Alphabet.Len() {
		p.h.Next = append(p.h.Next, q)
		p.nextInto = append(p.nextInto, noMove)
	}
	return q
}

func (p *pack) addLeaf(parent learner.TreeNode, in bool, q automata.State) learner.Leaf {
	n := learner.TreeNode(len(p.nodes))
	p.nodes = append(p.nodes, node{state: q})
	p.nodes[parent].children[side(in)], p.states[q].leaf = n, n
	return learner.Leaf{Node: n, Parent: parent, In: in, State: q, Access: p.access(q)}
}
