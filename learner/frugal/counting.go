package frugal

import (
	"slices"

	"pupil/automata"
)

// A test is a condition on a count, as a machine that reads one tally at a time.
type test struct {
	tally   func(count int) int
	accepts func(count int) bool
}

// withTail extends the odds of the first few numbers, evenly, to all that a
// rival has the states to count.
func withTail(odds ...float64) []float64 {
	const numbers = maxRivalStates - 2
	rest := 1.0
	for _, share := range odds {
		rest -= share
	}
	return append(odds, slices.Repeat([]float64{rest / float64(numbers-len(odds))}, numbers-len(odds))...)
}

// remainders calls visit with each modulus and remainder, and its odds.
func remainders(visit func(modulus, remainder int, odds float64)) {
	for i, odds := range withTail(0.41, 0.29, 0.12, 0.09, 0.025, 0.025) {
		modulus := i + 2
		visit(modulus, 0, odds*0.6)
		for r := 1; r < modulus; r++ {
			visit(modulus, r, odds*0.4/float64(modulus-1))
		}
	}
}

// tests returns the conditions "r modulo m", "at least", "at most" and "exactly".
func tests() (all []weighted[test]) {
	remainders(func(modulus, remainder int, odds float64) {
		all = append(all, weighted[test]{test{func(n int) int { return (n + 1) % modulus }, func(n int) bool { return n == remainder }}, odds * 0.5})
	})
	for i, odds := range withTail(0.26, 0.32, 0.23, 0.085, 0.045, 0.02) {
		bound := i + 1
		tally := func(n int) int { return min(n+1, bound+1) }
		all = append(all,
			weighted[test]{test{tally, func(n int) bool { return n >= bound }}, odds * 0.18},
			weighted[test]{test{tally, func(n int) bool { return n <= bound }}, odds * 0.14},
			weighted[test]{test{tally, func(n int) bool { return n == bound }}, odds * 0.18})
	}
	return all
}

// counters says a test on the length, or on how often a letter or word occurs.
func (w *writer) counters() {
	conditions := tests()
	count := func(word []class, odds float64) {
		ends := w.endsWith(word)
		for _, t := range conditions {
			w.say(machine{
				func(memory, a int) int {
					n, q := memory/maxRivalStates, ends.Step(automata.State(memory%maxRivalStates), automata.Letter(a))
					if ends.Accepting[q] {
						n = t.value.tally(n)
					}
					return n*maxRivalStates + int(q)
				},
				func(memory int) bool { return t.value.accepts(memory / maxRivalStates) },
			}, odds*t.weight)
		}
	}
	count([]class{w.any}, prior.counter*0.25)
	w.words(prior.counter*0.75, []float64{0.84, 0.13, 0.03}, count)
}

// runs says a test on the length of every run of a letter.
func (w *writer) runs() {
	conditions := tests()
	w.words(prior.runs, []float64{1}, func(letter []class, odds float64) {
		for _, t := range conditions {
			// The memory is 0 outside a run, and else one more than its count.
			mayEnd := func(memory int) bool { return memory == 0 || t.value.accepts(memory-1) }
			w.say(machine{
				func(memory, a int) int {
					switch {
					case letter[0].has(a):
						return t.value.tally(max(memory-1, 0)) + 1
					case mayEnd(memory):
						return 0
					}
					return dead
				},
				mayEnd,
			}, odds*t.weight)
		}
	})
}

// numbers takes the letters for digits, and says the remainder of the number
// that they write or of their sum.
func (w *writer) numbers() {
	for _, base := range []weighted[int]{{w.letters, 0.8}, {1, 0.2}} {
		remainders(func(modulus, remainder int, odds float64) {
			w.say(machine{
				func(n, digit int) int { return (n*base.value + digit) % modulus },
				func(n int) bool { return n == remainder },
			}, prior.number*base.weight*odds)
		})
	}
}

// balances counts one letter up and another down. It says the remainder of the
// difference, or that it stays within bounds and perhaps ends at 0.
func (w *writer) balances() {
	w.words(prior.balance, []float64{0, 1}, func(pair []class, odds float64) {
		if pair[0] == pair[1] {
			return
		}
		odds *= float64(w.letters) / float64(w.letters-1)
		change := func(a int) int { return int(pair[0]>>a&1) - int(pair[1]>>a&1) }
		remainders(func(modulus, remainder int, share float64) {
			w.say(machine{
				func(n, a int) int { return (n + modulus + change(a)) % modulus },
				func(n int) bool { return n == remainder },
			}, odds*0.4*share)
		})
		for i, share := range []float64{0.2, 0.4, 0.3, 0.1} {
			high := i + 1
			for _, low := range []weighted[int]{{0, 0.7}, {-high, 0.3}} {
				// The memory is twice the difference, which keeps it clear of dead.
				step := func(memory, a int) int {
					if n := memory/2 + change(a); low.value <= n && n <= high {
						return 2 * n
					}
					return dead
				}
				w.say(machine{step, func(memory int) bool { return memory == 0 }}, odds*0.4*share*low.weight)
				w.say(machine{step, func(int) bool { return true }}, odds*0.2*share*low.weight)
			}
		}
	})
}
