package lsharp

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/lsharp"
	"pupil/ui/scene"
)

// A view is the observation tree, with its basis and frontier.
type view struct {
	scene.Notation
	scene *scene.Scene
	tree  *learner.Trie // going back leaves nodes, but no labels
	basis []automata.Word
	moves []*move       // as in an automaton's Next
	last  *automata.DFA // the latest hypothesis, until it is mended
}

// A move is a successor of a basis word.
type move struct {
	word       automata.Word
	state      automata.State // if it is in the basis itself, and else NoState
	candidates []automata.State
	apart      []lsharp.Apart
}

func newView(s *scene.Scene) scene.View {
	sample := learner.NewOracle(nil, s.Setup.Sample).Known().Trie()
	return &view{Notation: s.Notation, scene: s, tree: sample}
}

func (v *view) move(m lsharp.Move) *move { return v.moves[int(m.From)*v.Alphabet.Len()+int(m.Letter)] }

func (v *view) label(w automata.Word) learner.Label { return v.tree.Below(learner.Root, w) }

func (v *view) Apply(event learner.Event) {
	switch e := event.(type) {
	case learner.Asked:
		v.learn(e.Word, e.Label())
	case learner.Volunteered:
		v.learn(e.Word, e.Label())
	case learner.EquivalenceAsked:
		for i, output := range e.Outputs {
			v.learn(e.Counterexample[:i+1], output)
		}
		if e.Ruling == learner.Refuted {
			v.learn(e.Counterexample, v.scene.Counterexample.Label())
		}
	case learner.Hypothesis:
		scene.Set(v.scene, &v.last, e.DFA)
	case lsharp.Narrowed:
		m := v.move(e.Move)
		scene.Set(v.scene, m, move{m.word, m.state, e.Candidates, slices.Concat(m.apart, e.Lost)})
		scene.Set(v.scene, &v.last, nil)
		v.scene.MoveOn()
	case lsharp.Promoted:
		v.promote(e)
	case learner.ClassSplit:
		scene.Set(v.scene, &v.last, nil)
		for _, q := range v.states() { // the moves on a new class may lead anywhere
			scene.Set(v.scene, &v.move(lsharp.Move{From: q, Letter: e.Odd[e.At]}).candidates, v.states())
		}
	}
}

func (v *view) learn(w automata.Word, label learner.Label) {
	n := v.tree.Reach(learner.Root, w)
	if v.tree.Label(n) == learner.Unknown {
		v.tree.SetLabel(n, label)
		v.scene.OnUndo(func() { v.tree.SetLabel(n, learner.Unknown) })
	}
}

func (v *view) promote(e lsharp.Promoted) {
	s, fresh := v.scene, automata.State(len(v.basis))
	if own := v.moveOf(e.Word); own != nil {
		scene.Set(s, &own.state, fresh)
	}
	for _, name := range e.Alike {
		m := v.move(name)
		scene.Set(s, &m.candidates, append(slices.Clip(m.candidates), fresh))
	}
	scene.Set(s, &v.basis, append(v.basis, e.Word))
	all, moves := v.states(), v.moves
	for a := range automata.Letter(v.Alphabet.Len()) {
		moves = append(moves, &move{word: e.Word.Extend(a), state: automata.NoState, candidates: all})
	}
	scene.Set(s, &v.moves, moves)
	scene.Set(s, &v.last, nil)
	s.Grow(len(v.basis))
}

func (v *view) states() (all []automata.State) {
	for q := range automata.State(len(v.basis)) {
		all = append(all, q)
	}
	return all
}

// leaving returns the move by which a word leaves the basis, or its last move if it stays. It is nil for ε.
func (v *view) leaving(w automata.Word) (m *move) {
	for q := automata.State(0); len(w) > 0 && q != automata.NoState && len(v.basis) > 0; w = w[1:] {
		m = v.move(lsharp.Move{From: q, Letter: w[0]})
		q = m.state
	}
	return m
}

// moveOf returns the move whose word is w, or nil.
func (v *view) moveOf(w automata.Word) *move {
	m := v.leaving(w)
	if m == nil || len(m.word) < len(w) {
		return nil
	}
	return m
}

// Automaton has a move wherever a word that has been asked has one candidate.
func (v *view) Automaton() (a scene.Automaton) {
	if len(v.basis) == 0 {
		return v.scene.Unstarted()
	}
	a.Alphabet = v.Alphabet
	a.Grow(len(v.basis))
	for _, w := range v.basis {
		a.Add(w, v.label(w) == learner.In)
	}
	for _, m := range v.moves {
		to, label := m.state, v.label(m.word)
		if to == automata.NoState && len(m.candidates) == 1 && label != learner.Unknown {
			to = m.candidates[0]
		}
		a.Next = append(a.Next, to)
		if v.scene.Setup.Mealy() {
			a.Outputs = append(a.Outputs, label)
		}
	}
	if v.last != nil {
		a.Next, a.Outputs = v.last.Next, v.last.Outputs
	}
	a.MarkPending()
	return a
}
