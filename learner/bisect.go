package learner

import "pupil/automata"

// Bisect is Rivest and Schapire's search for the place where h goes wrong on
// its counterexample c. Replacing the first i letters of c by the access word
// of the state that they reach keeps c's label at i = 0 and changes it at
// i = len(c), so it changes between some split-1 and split. The suffix
// c[split:] then tells the state reached on c[:split] from the word that the
// last of those moves stands for. It takes ⌈log2 len(c)⌉ queries at most.
func Bisect(o *Oracle, h *automata.DFA, access func(automata.State) automata.Word, c automata.Word) (split int, err error) {
	label := !h.Accepts(c)
	lo, hi, atLo := 0, len(c), h.Start
	for hi-lo > 1 {
		mid := (lo + hi) / 2
		atMid := h.Run(atLo, c[lo:mid])
		u := access(atMid)
		in, err := o.Ask(u, c[mid:], ForBisect)
		if err != nil {
			return 0, err
		}
		if o.Watched() {
			o.Emit(BisectStep{c, lo, mid, hi, u, in == label})
		}
		if in == label {
			lo, atLo = mid, atMid
		} else {
			hi = mid
		}
	}
	return hi, nil
}
