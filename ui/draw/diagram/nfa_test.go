package diagram

import (
	"slices"
	"strings"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/ui/draw"
)

func TestAnNFAHasEveryMoveAndStart(t *testing.T) {
	for seed := range uint64(20) {
		rng, n, moves := automatatest.Rand(seed), automata.NewNFA(automata.MustAlphabet("ab")), 0
		states := 1 + automata.State(seed%5)
		for q := range states {
			n.AddState()
			if rng.IntN(2) == 0 {
				n.Starts = append(n.Starts, q)
			}
			for move := range 2 * states {
				if rng.IntN(3) == 0 {
					n.AddMove(q, automata.Letter(move%2), move/2)
					moves++
				}
			}
		}
		g := FromNFA(n)
		for _, e := range g.Edges() {
			for _, a := range e.Letters {
				if slices.Contains(n.Targets(e.From, a), e.To) {
					moves--
				}
			}
		}
		for _, view := range []ViewMode{ViewAuto, ViewTable} {
			c := draw.NewCanvas(100, 30)
			Layout(t.Context(), g, Options{Width: c.W, Height: c.H, View: view}).Draw(c, Marks{})
			if moves != 0 || strings.Count(c.String(), "▷") != len(n.Starts) {
				t.Fatalf("%v lacks %d moves, or a start:\n%s", n, moves, c.String())
			}
		}
	}
}

func TestGraphsOfNFAsAreEqualIfTheirMovesAre(t *testing.T) {
	alphabet := automata.MustAlphabet("ab")
	graph := func(targets ...automata.State) Graph {
		n := automata.NewNFA(alphabet)
		n.Starts = []automata.State{n.AddState(), n.AddState()}
		for _, to := range targets {
			n.AddMove(0, 0, to)
		}
		return FromNFA(n)
	}
	if !graph(0, 1).Equal(graph(0, 1)) || graph(0, 1).Equal(graph(0)) {
		t.Error("equality must follow the moves")
	}
}
