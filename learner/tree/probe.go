package tree

import (
	"math/rand/v2"

	"pupil/automata"
	"pupil/learner"
)

const (
	// probeFrom is the number of states, beyond what a person teaches, from
	// which the tree looks for counterexamples itself. A challenge reads every
	// answer and usually yields one state, so a run of them takes quadratic time.
	probeFrom = 64
	// triesPerFind is the effort of the proposal that a find saves.
	triesPerFind = 3
	// statesPerTry sets the tries granted after probing has run dry: the
	// larger the hypothesis, the costlier the challenge that they may save.
	statesPerTry = 16
	// probeLength lets a probe cross enough moves to meet a wrong one even when
	// few are left.
	probeLength = 24
)

// A prober holds the words that test a large hypothesis.
type prober struct {
	random   rand.PCG
	tries    int
	suspects []suspect
}

type suspect struct {
	word  automata.Word
	label learner.Label
}

// below returns a number under n. The generator's bits are fixed by its
// definition, so a run replays on any machine.
func (p *prober) below(n int) int { return int(p.random.Uint64() % uint64(n)) }

// suspect notes a word that the hypothesis gets wrong. One refinement may not
// put it right.
func (p *Pack) suspect(c automata.Word) {
	if len(p.states) >= probeFrom {
		p.prober.suspects = append(p.prober.suspects, suspect{c, p.o.TrueLabel(p.h, c)})
	}
}

// gatherSuspects notes the known words that the hypothesis gets wrong, in one
// pass. Where a challenge has found the least there are usually many.
func (p *Pack) gatherSuspects(least automata.Word) {
	if len(p.states) < probeFrom {
		return
	}
	for w, label := range p.o.Known().Labels() {
		if len(w) < len(least) {
			continue
		}
		if len(p.prober.suspects) >= len(p.states) || p.ctx.Err() != nil {
			return
		}
		if p.h.Answer(p.h.Start, w) != label {
			p.suspect(w.Concat(nil))
		}
	}
}

// probe looks for a counterexample without a proposal: a suspect that is still
// one, or else a state's access word followed by a random suffix. It returns
// nil if it finds none.
func (p *Pack) probe() (automata.Word, error) {
	for ; len(p.prober.suspects) > 0; p.prober.suspects = p.prober.suspects[:len(p.prober.suspects)-1] {
		if last := p.prober.suspects[len(p.prober.suspects)-1]; p.h.Answer(p.h.Start, last.word) != last.label {
			return p.found(last.word, learner.FromAnswer), nil
		}
	}
	if len(p.states) < probeFrom || p.o.Mealy() { // whose letters are all paid for
		return nil, nil
	}
	suffix := make(automata.Word, probeLength)
	for p.prober.tries > 0 {
		p.prober.tries--
		q := automata.State(p.prober.below(len(p.states)))
		for i := range suffix {
			suffix[i] = automata.Letter(p.prober.below(p.o.Alphabet.Len()))
		}
		label, err := p.o.AskBelow(p.states[q].known, p.Access(q), learner.Suffix{Word: suffix}, learner.ForSearch)
		if err != nil {
			return nil, err
		}
		if label != p.h.Answer(q, suffix) {
			p.prober.tries += triesPerFind
			c := p.Access(q).Concat(suffix)
			p.suspect(c)
			return p.found(c, learner.FromSearch), nil
		}
	}
	p.prober.tries = len(p.states) / statesPerTry
	return nil, nil
}

func (p *Pack) found(c automata.Word, origin learner.Origin) automata.Word {
	if p.o.Watched() {
		p.o.Emit(p.o.Found(p.h, c, origin))
	}
	return c
}
