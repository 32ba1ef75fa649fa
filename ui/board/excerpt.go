package board

import (
	"slices"

	"pupil/automata"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
)

// excerptStates is how much of a large prefix tree can be read on a slide.
const excerptStates = 24

// excerpt keeps the start, the states that a step is about, then RED and BLUE
// ones, then the least others. As on the screen, one that loses an edge is pending.
func excerpt(g diagram.Graph, marks diagram.Marks) (diagram.Graph, diagram.Marks) {
	rank := func(q automata.State) int {
		if q == g.Start {
			return 0
		}
		return 1 + slices.Index([]draw.Style{draw.Red, draw.Blue, draw.Plain}, marks.States[q])
	}
	var byRank [4][]automata.State
	for q := range automata.State(len(g.States)) {
		r := rank(q)
		byRank[r] = append(byRank[r], q)
	}
	kept := slices.Concat(byRank[:]...)[:min(len(g.States), excerptStates)]
	slices.Sort(kept)

	part, letters := diagram.Graph{Alphabet: g.Alphabet}, g.Alphabet.Len()
	own := diagram.Marks{States: map[automata.State]draw.Style{}, Moves: map[diagram.Move]draw.Style{}}
	for i, q := range kept {
		node, from := g.States[q], automata.State(i)
		own.States[from] = marks.States[q]
		if q == g.Start {
			part.Start = from
		}
		for letter, to := range g.Next[int(q)*letters:][:letters] {
			j, shown := slices.BinarySearch(kept, to)
			if !shown {
				j, node.Pending = int(automata.NoState), node.Pending || to != automata.NoState
			}
			part.Next = append(part.Next, automata.State(j))
			a := automata.Letter(letter)
			own.Moves[diagram.Move{From: from, Letter: a}] = marks.Moves[diagram.Move{From: q, Letter: a}]
		}
		part.States = append(part.States, node)
	}
	return part, own
}
