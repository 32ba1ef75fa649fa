package grammarboard

import (
	"fmt"
	"slices"

	"pupil/grammar"
)

// A search takes sentences up in an order of its own. The person sees theirs.

// numbers returns, for each structure on the board, the index of its example in the sample,
// or the size of the sample for one that is no example.
func (b *Board) numbers() []int {
	examples := b.round.Sample.Examples
	numbers := make([]int, b.board.Structures())
	if len(examples) == len(b.round.Structures) || len(examples) == 0 {
		for i := range numbers {
			numbers[i] = i
		}
		return numbers
	}
	byWords := map[string][]int{}
	for i, e := range examples {
		if !e.Negative {
			byWords[e.Words.String()] = append(byWords[e.Words.String()], i)
		}
	}
	for i := range numbers {
		placed := b.board.Structure(i).Example()
		alike := byWords[placed.Words.String()]
		at := slices.IndexFunc(alike, func(n int) bool { return examples[n].Covers(placed) })
		numbers[i] = len(examples)
		if at >= 0 {
			numbers[i] = alike[at]
			byWords[placed.Words.String()] = slices.Delete(alike, at, at+1)
		}
	}
	return numbers
}

// leafed returns the structure that browsing has reached from one, in the order of the sample.
func (b *Board) leafed(from int, numbers []int) int {
	if b.browsed == 0 {
		return from
	}
	order := inOrder(numbers)
	return order[b.browsedTo(slices.Index(order, from), len(order))]
}

// inOrder returns the structures by their numbers.
func inOrder(numbers []int) []int {
	order := make([]int, len(numbers))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(x, y int) int { return numbers[x] - numbers[y] })
	return order
}

func (b *Board) structureTitle(number int) string {
	if number == b.round.Size() {
		return "A sentence that you said yes to"
	}
	return fmt.Sprintf("Structure %d of %d", number+1, b.round.Size())
}

// presentExample returns the index of the example that the step is about, or -1.
func (b *Board) presentExample() int {
	if b.board == nil || len(b.nodes) == 0 || b.structure < 0 || b.structure >= b.board.Structures() {
		return -1
	}
	return b.numbers()[b.structure]
}

// inSampleOrder sorts the rows of a lexicon by where their words first stand in the sample.
func (b *Board) inSampleOrder(rows []grammar.Row) []grammar.Row {
	if len(b.round.Sentences) == 0 && !b.teaches() {
		return rows
	}
	if b.ranks == nil {
		b.ranks = map[string]int{}
		for rank, word := range b.round.Sample.Vocabulary().Words() {
			b.ranks[word] = rank
		}
	}
	return slices.SortedStableFunc(slices.Values(rows), func(x, y grammar.Row) int {
		return b.ranks[x.Word] - b.ranks[y.Word]
	})
}

// positiveNumber returns the index in the sample of its i-th positive example.
func (b *Board) positiveNumber(i int) int {
	for at, e := range b.round.Sample.Examples {
		if at > i {
			break
		}
		if e.Negative {
			i++
		}
	}
	return i
}
