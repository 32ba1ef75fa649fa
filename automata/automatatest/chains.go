package automatatest

import "pupil/automata"

// Chains returns languages of about so many states in a row. They are the worst
// case for a learner that asks: as many suffixes as states, and words as long.
func Chains(states int) []Language {
	last := states - 1
	word := chain(password(states), 2, last-1, func(int) int { return last })
	word.Moves(automata.State(last))[password(states)[last]] = automata.State(last)
	return []Language{
		{"cycle", Counter(states, 1)},
		{"counter", Counter(states, 2)},
		{"lock", Lock(states)},
		{"waiting", chain(password(states), 2, last, func(q int) int { return q })},
		{"word", word},
		{"depth", chain(make(automata.Word, states), 2, 0, func(q int) int { return max(q-1, 0) })},
	}
}

// Counter counts the letter a round a ring of states, and accepts in the last.
func Counter(states, letters int) *automata.DFA {
	return chain(make(automata.Word, states), letters, states-1, func(q int) int { return q })
}

// Lock accepts after a random password over two letters. A slip starts it again.
func Lock(states int) *automata.DFA {
	return chain(password(states), 2, states-1, func(int) int { return 0 })
}

func password(length int) automata.Word { return RandomWord(Rand(1), 2, length) }

// chain goes round a ring on the letters of way, and to stray on all others.
func chain(way automata.Word, letters, accepting int, stray func(q int) int) *automata.DFA {
	d := automata.NewDFA(Letters(letters), len(way))
	for q, on := range way {
		moves := d.Moves(automata.State(q))
		for a := range moves {
			moves[a] = automata.State(stray(q))
		}
		moves[on] = automata.State((q + 1) % len(way))
	}
	d.Accepting[accepting] = true
	return d
}
