package automata_test

import (
	"encoding/json"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
)

// smallDFAs yields random automata of up to six states, with every word that is
// short enough to matter.
func smallDFAs(seed uint64) iter.Seq2[*automata.DFA, []automata.Word] {
	return func(yield func(*automata.DFA, []automata.Word) bool) {
		rng, words := automatatest.Rand(seed), [][]automata.Word{automatatest.AllWords(1, 6), automatatest.AllWords(2, 6), automatatest.AllWords(3, 5)}
		for i := range 400 {
			d := automatatest.RandomDFA(rng, 1+rng.IntN(6), 1+i%3)
			if d.Start = automata.State(rng.IntN(d.Len())); !yield(d, words[i%3]) {
				return
			}
		}
	}
}

// firstOf returns the first word with a property, or nil.
func firstOf(words []automata.Word, holds func(automata.Word) bool) automata.Word {
	if i := slices.IndexFunc(words, holds); i >= 0 {
		return words[i]
	}
	return nil
}

func TestMinimalHasOneStateForEachResidual(t *testing.T) {
	for d, words := range smallDFAs(10) {
		m, residuals := d.Minimal(), map[string]bool{}
		for _, u := range d.AccessWords() {
			var row []byte
			for _, w := range words {
				if row = fmt.Append(row, d.Accepts(u.Concat(w))); m.Accepts(u.Concat(w)) != d.Accepts(u.Concat(w)) {
					t.Fatalf("minimising %v changes the language", *d)
				}
			}
			residuals[string(row)] = true
		}
		if m.Len() != len(residuals) || !slices.IsSortedFunc(m.AccessWords(), automata.Compare) || !reflect.DeepEqual(m, m.Minimal()) {
			t.Fatalf("%v minimises to %v", *d, *m)
		}
	}
}

func TestSearchesFindTheLeastWords(t *testing.T) {
	for d, words := range smallDFAs(11) {
		access, live, least := d.AccessWords(), d.Live(), map[[2]automata.State]automata.Word{}
		for _, split := range d.Splits() {
			for _, p := range split.Accept {
				for _, q := range split.Reject {
					least[[2]automata.State{p, q}], least[[2]automata.State{q, p}] = split.Suffix, split.Suffix
				}
			}
		}
		for p := range automata.State(d.Len()) {
			if want := firstOf(words, func(w automata.Word) bool { return d.Run(d.Start, w) == p }); !reflect.DeepEqual(access[p], want) {
				t.Fatalf("%v: state %d is reached by %v, want %v", *d, p, access[p], want)
			}
			if live[p] != (firstOf(words, func(w automata.Word) bool { return d.Accepting[d.Run(p, w)] }) != nil) {
				t.Fatalf("%v: state %d live: %v", *d, p, live[p])
			}
			for q := range automata.State(d.Len()) {
				want := firstOf(words, func(w automata.Word) bool { return d.Accepting[d.Run(p, w)] != d.Accepting[d.Run(q, w)] })
				got, differ := automata.Distinguish(d, p, d, q)
				if split := least[[2]automata.State{p, q}]; differ != (want != nil) || !reflect.DeepEqual(got, want) || !reflect.DeepEqual(split, want) {
					t.Fatalf("%v: %d and %d differ on %v, split on %v, want %v", *d, p, q, got, split, want)
				}
			}
		}
	}
}

func TestWordsAreTheLeast(t *testing.T) {
	const limit = 7
	for d, words := range smallDFAs(12) {
		for _, accepted := range []bool{true, false} {
			want := slices.DeleteFunc(slices.Clone(words), func(w automata.Word) bool { return d.Accepts(w) != accepted })
			got := slices.DeleteFunc(d.Words(accepted, limit), func(w automata.Word) bool { return len(w) > len(words[len(words)-1]) })
			if want = want[:min(limit, len(want))]; !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("%v: got %v, want %v", *d, got, want)
			}
		}
	}
}

func TestDifferenceOnTheEmptyWord(t *testing.T) {
	if w, differ := automata.Difference(mustParse(t, "a*", auto, nil), mustParse(t, "a+", auto, nil)); !differ || len(w) != 0 {
		t.Errorf("got %v, %v", w, differ)
	}
}

func TestOverKeepsTheSpelling(t *testing.T) {
	wider := declared("cxba")
	for d, words := range smallDFAs(13) {
		wide, sample := d.Over(wider), automata.Sample{Alphabet: d.Alphabet, Positive: words}.Over(wider)
		for i, w := range sample.Positive {
			if wider.Format(w) != d.Alphabet.Format(words[i]) || wide.Accepts(w) != d.Accepts(words[i]) || wide.Accepts(w.Extend(1)) {
				t.Fatalf("%v over %v is wrong on %v", *d, wider, w)
			}
		}
	}
}

func TestJSON(t *testing.T) {
	for d := range smallDFAs(14) {
		var back automata.DFA
		if data, _ := json.Marshal(d); json.Unmarshal(data, &back) != nil || !reflect.DeepEqual(&back, d) {
			t.Fatalf("%s reads back as %v", data, back)
		}
	}
	for text, says := range map[string]string{
		`{"alphabet":["a"],"accepting":[],"next":[[0]]}`:                 `needs "alphabet", "start"`,
		`{"alphabet":["a"],"start":1,"accepting":[],"next":[[0]]}`:       `"start" names state 1`,
		`{"alphabet":["a"],"start":0,"accepting":[-1],"next":[[0]]}`:     `"accepting" names state -1`,
		`{"alphabet":["a"],"start":0,"accepting":[],"next":[[0],[2]]}`:   `row 1 of "next" names state 2`,
		`{"alphabet":["a"],"start":0,"accepting":[],"next":[[0,0]]}`:     `has 2 entries`,
		`{"alphabet":["a","a"],"start":0,"accepting":[],"next":[[0,0]]}`: `twice`,
	} {
		if err := json.Unmarshal([]byte(text), new(automata.DFA)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestDeterminizeAgreesWithSearch(t *testing.T) {
	const empty = 2
	type move struct{ from, letter, to int }
	rng, words := automatatest.Rand(15), automatatest.AllWords(2, 6)
	for range 300 {
		n, states := automata.NewNFA(automatatest.Letters(2)), rng.IntN(6)
		for range states {
			q := n.AddState()
			if n.Accepting[q] = rng.IntN(3) == 0; rng.IntN(3) == 0 {
				n.Starts = append(n.Starts, q)
			}
		}
		moves := make([]move, 3*states)
		for i := range moves {
			m := move{rng.IntN(states), rng.IntN(3), rng.IntN(states)}
			if moves[i] = m; m.letter == empty {
				n.AddEmptyMove(automata.State(m.from), automata.State(m.to))
			} else {
				n.AddMove(automata.State(m.from), automata.Letter(m.letter), automata.State(m.to))
			}
		}
		d, err := n.Determinize()
		if err != nil {
			t.Fatal(err)
		}
		for _, w := range words {
			tried := map[[2]int]bool{}
			var accepts func(q, read int) bool
			accepts = func(q, read int) bool {
				if tried[[2]int{q, read}] {
					return false
				}
				tried[[2]int{q, read}] = true
				return read == len(w) && n.Accepting[q] || slices.ContainsFunc(moves, func(m move) bool {
					return m.from == q && (m.letter == empty && accepts(m.to, read) || read < len(w) && m.letter == int(w[read]) && accepts(m.to, read+1))
				})
			}
			if d.Accepts(w) != slices.ContainsFunc(n.Starts, func(q automata.State) bool { return accepts(int(q), 0) }) {
				t.Fatalf("%v is wrong on %v", *n, w)
			}
		}
	}
}

func BenchmarkMinimal(b *testing.B) {
	d := automatatest.RandomDFA(automatatest.Rand(16), 10_000, 10)
	for b.Loop() {
		d.Minimal()
	}
}
