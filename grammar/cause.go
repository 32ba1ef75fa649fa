package grammar

// A Cause is a set of assumptions, which the caller numbers as it likes.
// Bindings and failures remember their causes, so that a search can tell which
// of its choices are to blame. A Cause lasts until its Workspace is undone to a
// moment before it was made.
type Cause int32

// NoCause is the empty set: what has no cause holds whatever was chosen.
const NoCause Cause = 0

// A positive Cause indexes the pair whose union it is; a negative one is a
// single assumption.
type causePair struct {
	a, b  Cause
	taken bool
}

// Assumption returns the set of the one assumption n ≥ 0.
func Assumption(n int) Cause { return Cause(-1 - n) }

// Join returns the union of two causes, in constant time.
func (w *Workspace) Join(a, b Cause) Cause {
	if a == NoCause || a == b {
		return b
	}
	if b == NoCause {
		return a
	}
	w.causes = append(w.causes, causePair{a: a, b: b})
	return Cause(len(w.causes) - 1)
}

// Assumptions appends the members of c to list, perhaps with repeats.
func (w *Workspace) Assumptions(list []int, c Cause) []int {
	list = w.take(list, c)
	w.release(c)
	return list
}

func (w *Workspace) take(list []int, c Cause) []int {
	if c < 0 {
		return append(list, int(-1-c))
	}
	if pair := &w.causes[c]; c != NoCause && !pair.taken {
		pair.taken = true
		return w.take(w.take(list, pair.a), pair.b)
	}
	return list
}

func (w *Workspace) release(c Cause) {
	if c > 0 && w.causes[c].taken {
		w.causes[c].taken = false
		w.release(w.causes[c].a)
		w.release(w.causes[c].b)
	}
}
