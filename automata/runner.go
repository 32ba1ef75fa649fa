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
	dfa   *DFA
	leaps map[leap]State
}

type leap struct {
	block [blockLength]Letter
	from  State
}

// Runner returns a Runner that remembers nothing yet.
func (d *DFA) Runner() *Runner { return &Runner{d, map[leap]State{}} }

// Run is DFA.Run. Blocks are counted from the end of the word, so that words
// with a common suffix share them.
func (r *Runner) Run(q State, w Word) State {
	odd := len(w) % blockLength
	q = r.dfa.Run(q, w[:odd])
	for w = w[odd:]; len(w) > 0; w = w[blockLength:] {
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
