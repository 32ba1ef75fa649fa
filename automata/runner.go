package automata

const (
	// blockLength is the letters that a Runner takes in one step. A look-up
	// costs about as much as six single steps.
	blockLength = 32
	// maxLeaps keeps a Runner within about 20 MB.
	maxLeaps = 1 << 17
)

// A Runner runs one automaton on many long words that have parts in common, as
// the cells of a table do. It remembers where each block of letters has led.
// It is for one goroutine, and the automaton must not change under it.
type Runner struct {
	dfa     *DFA
	settled []bool // by state; nil until a long word needs it
	leaps   map[leap]State
	last    Word    // the latest prefix but for its last letter, or one that begins with it
	along   []State // after each of its prefixes
	sweep   sweep
}

type leap struct {
	block [blockLength]Letter
	from  State
}

// Runner returns a Runner that remembers nothing yet.
func (d *DFA) Runner() *Runner {
	return &Runner{dfa: d, leaps: map[leap]State{}, along: []State{d.Start}}
}

// Settled reports whether a DFA's state accepts every word or none.
func (r *Runner) Settled(q State) bool {
	if r.settled == nil {
		r.settle()
	}
	return r.settled[q]
}

func (r *Runner) settle() {
	r.settled = make([]bool, r.dfa.Len())
	if r.dfa.IsMealy() {
		return
	}
	opposite := r.dfa.Clone()
	for q, accepts := range opposite.Accepting {
		opposite.Accepting[q] = !accepts
	}
	mayAccept, mayReject := r.dfa.Live(), opposite.Live()
	for q := range r.settled {
		r.settled[q] = mayAccept[q] != mayReject[q]
	}
}

// A sweep is a short suffix that comes after many prefixes in turn, as a new column does.
type sweep struct {
	suffix  uint64 // its letters, each one higher
	uses    int
	accepts []bool // by the state before it; empty until that pays
}

// Accepts reports whether a DFA accepts a prefix followed by a suffix.
func (r *Runner) Accepts(prefix, suffix Word) bool {
	const longest = 4 // letters, of 16 bits
	if len(suffix) > longest {
		return r.dfa.Accepting[r.Reach(prefix, suffix)]
	}
	s, key := &r.sweep, uint64(0)
	for _, a := range suffix {
		key = key<<16 | uint64(a+1)
	}
	if key != s.suffix {
		s.suffix, s.uses, s.accepts = key, 0, s.accepts[:0]
	}
	s.uses++
	if s.uses == r.dfa.Len()/4 { // in order, the states miss the cache far less than they do when asked for
		for q := range State(r.dfa.Len()) {
			s.accepts = append(s.accepts, r.dfa.Accepting[r.dfa.Run(q, suffix)])
		}
	}
	q := r.after(prefix)
	if len(s.accepts) > 0 {
		return s.accepts[q]
	}
	return r.dfa.Accepting[r.dfa.Run(q, suffix)]
}

// Reach returns the state after a prefix and a suffix. It is fastest if the prefix is much like the one before.
func (r *Runner) Reach(prefix, suffix Word) State { return r.Run(r.after(prefix), suffix) }

func (r *Runner) after(prefix Word) State {
	if len(prefix) == 0 {
		return r.dfa.Start
	}
	stem := prefix[:len(prefix)-1] // which the rows of a table share in turn
	if len(stem) > len(r.last) || stem.memory() != r.last[:len(stem)].memory() {
		shared := stem.Shared(r.last)
		r.last, r.along = append(r.last[:shared], stem[shared:]...), r.along[:shared+1]
		for i := shared; i < len(stem); i++ {
			r.along = append(r.along, r.dfa.Step(r.along[i], stem[i]))
		}
	}
	return r.dfa.Step(r.along[len(stem)], prefix[len(stem)])
}

// Run is DFA.Run, but may stop in any Settled state. Blocks are counted from the
// end of the word, so that words with a common suffix share them.
func (r *Runner) Run(q State, w Word) State {
	if len(w) < blockLength {
		return r.dfa.Run(q, w)
	}
	for ; len(w)%blockLength > 0 && !r.Settled(q); w = w[1:] {
		q = r.dfa.Step(q, w[0])
	}
	for ; len(w) > 0 && !r.Settled(q); w = w[blockLength:] {
		key := leap{[blockLength]Letter(w), q}
		to, found := r.leaps[key]
		if !found {
			if len(r.leaps) == maxLeaps {
				clear(r.leaps)
			}
			to = r.dfa.Run(q, w[:blockLength])
			r.leaps[key] = to
		}
		q = to
	}
	return q
}
