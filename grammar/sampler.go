package grammar

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Sampler draws structures from a grammar. The same grammar always gives the same draws.
type Sampler struct {
	*Grammar
	random   *rand.Rand
	words    [][]string // by type: the words that have it
	functors [][]typeID // by type: the functors that give it
	shortest []int      // by type: the fewest words of a phrase that has it
}

const noPhrase = math.MaxInt32

// Sampler returns a new sampler for g.
func (g *Grammar) Sampler() *Sampler {
	s := &Sampler{
		Grammar: g, random: rand.New(rand.NewPCG(1, 1)),
		words: make([][]string, len(g.shapes)), functors: make([][]typeID, len(g.shapes)),
		shortest: slices.Repeat([]int{noPhrase}, len(g.shapes)),
	}
	for _, e := range g.entries {
		for _, id := range g.lexicon[e.Word].set {
			s.words[id], s.shortest[id] = append(s.words[id], e.Word), 1
		}
	}
	useful := g.usefulFunctors()
	for _, functor := range useful {
		result := g.shapes[functor].result
		s.functors[result] = append(s.functors[result], functor)
	}
	for shorter := true; shorter; {
		shorter = false
		for _, functor := range slices.Backward(useful) {
			result := g.shapes[functor].result
			if s.applied(functor) < s.shortest[result] {
				s.shortest[result], shorter = s.applied(functor), true
			}
		}
	}
	return s
}

// applied is the fewest words of a functor together with its argument.
func (s *Sampler) applied(functor typeID) int {
	return s.shortest[functor] + s.shortest[s.shapes[functor].argument]
}

// Draw returns a structure of the language with at most so many words, or nil if there is none.
func (s *Sampler) Draw(most int) *Structure {
	if s.shortest[s.sentence] > most {
		return nil
	}
	return s.draw(s.sentence, most)
}

func (s *Sampler) draw(goal typeID, most int) *Structure {
	words, functors := s.words[goal], s.functors[goal]
	// Many words of one type must not crowd out the phrases that have it.
	wordShare := min(len(words), 2*len(functors)+1)
	for {
		pick := s.random.IntN(wordShare + len(functors))
		if pick < wordShare {
			return Word(words[s.random.IntN(len(words))])
		}
		functor := functors[pick-wordShare]
		if s.applied(functor) > most {
			continue
		}
		f := s.shapes[functor]
		spare := s.random.IntN(most - s.applied(functor) + 1)
		head := s.draw(functor, s.shortest[functor]+spare)
		left, right := byRole(f.kind, head, s.draw(f.argument, most-head.Leaves()))
		return Apply(f.kind, left, right)
	}
}

// Showcase returns up to so many short sentences that between them use as many entries
// and applications of g as they can, the shortest first. It leaves out those to avoid, unless
// there are no others.
func (g *Grammar) Showcase(count int, avoid func(Sentence) bool) []Sentence {
	const draws, longest = 400, 12
	sampler := g.Sampler()
	var pool, avoided []*Structure
	seen := map[string]bool{}
	for i := range draws {
		s := sampler.Draw(max(1+i*longest/draws, min(sampler.shortest[g.sentence], MaxNegative)))
		if s == nil || seen[s.Sentence().String()] {
			continue
		}
		seen[s.Sentence().String()] = true
		if avoid(s.Sentence()) {
			avoided = append(avoided, s)
		} else {
			pool = append(pool, s)
		}
	}
	if len(pool) == 0 {
		pool = avoided
	}
	return g.varied(pool, count)
}

// varied picks, again and again, the structure that shows the most that is new for its length.
func (g *Grammar) varied(pool []*Structure, count int) (picked []Sentence) {
	type use = wordType // without a word for an application
	uses := make([][]use, len(pool))
	for i, s := range pool {
		for _, node := range g.ParseStructure(s).Pieces[0].Nodes() {
			for _, u := range []use{{node.word, node.Type}, {"", node.Type}} {
				if !slices.Contains(uses[i], u) {
					uses[i] = append(uses[i], u)
				}
			}
		}
	}
	shown := map[use]float64{}
	for len(picked) < min(count, len(pool)) {
		best, most := 0, -1.0
		for i, s := range pool {
			news := 0.0
			for _, u := range uses[i] {
				news += 1 / (1 + 3*shown[u])
			}
			news /= math.Pow(float64(s.Leaves()), 1.2)
			if uses[i] != nil && news > most {
				best, most = i, news
			}
		}
		for _, u := range uses[best] {
			shown[u]++
		}
		picked, uses[best] = append(picked, pool[best].Sentence()), nil
	}
	slices.SortStableFunc(picked, func(a, b Sentence) int { return len(a) - len(b) })
	return picked
}
