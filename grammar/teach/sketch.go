package teach

import (
	"math"
	"math/rand/v2"
	"slices"

	"pupil/grammar"
)

// A sketch gives the words of the examples the templates of a textbook, as few and as familiar as it can,
// and so gives each sentence a structure. That is coarser than a guess, as it knows no agreement. But
// it is so much quicker that it can change its mind about all the sentences with a word at once.
type sketch struct {
	chart
	known     evidence
	random    *rand.Rand
	sentences []sketched
	negatives []sketched
	words     []sketchedWord
	leafCount int // of the sentences

	entries int
	holders []int // by template: the words that have it
	phrases []int // by template: the phrases that have it

	noise   []float32
	rows    [mostSketched][]float32 // room for the costs of a sentence's words
	opening []float32               // room for the cost of a new entry, by template
}

type sketched struct {
	grammar.Example
	number int   // among the positive examples
	words  []int // by position
	tags   tagging
}

type sketchedWord struct {
	uses      []int32   // by template
	templates []int     // those with a use
	barred    []float32 // by template: impossible if a fixed entry rules it out
	sentences []int
}

const (
	mostSketched = 16 // words of a sentence
	mostRetagged = 12 // sentences in one move
	noiseLength  = 4096

	sketchChoiceCost = 0.8
	negativeCost     = 3.0 // of a wrong sentence that is generated. It may be wrong only for its agreement.
	firstHeat        = 2.0 // about the rise in cost that a move may bring at the start
)

func newSketch(known evidence, random *rand.Rand) *sketch {
	s := &sketch{chart: chart{textbook: theTextbook()}, known: known, random: random}
	size := len(s.templates)
	s.holders, s.phrases, s.opening = make([]int, size), make([]int, size), make([]float32, size)
	for i := range s.rows {
		s.rows[i] = make([]float32, size)
	}
	for range noiseLength + size {
		s.noise = append(s.noise, float32(random.NormFloat64()))
	}
	numbers, free := map[string]int{}, make([]float32, size)
	fixed := grammar.New(known.style, known.sample.Fixed...)
	numbered := func(e grammar.Example, number int) sketched {
		made := sketched{Example: e, number: number}
		for _, text := range e.Words {
			_, had := numbers[text]
			if !had {
				numbers[text] = len(s.words)
				barred := s.bar(free, fixed.Types(text))
				s.words = append(s.words, sketchedWord{uses: make([]int32, size), barred: barred})
			}
			made.words = append(made.words, numbers[text])
		}
		return made
	}
	for number, p := range known.positives {
		if len(p.Words) <= mostSketched {
			s.join(numbered(p.Example, number))
		}
	}
	for _, e := range known.negatives {
		if len(e.Words) <= mostSketched {
			s.negatives = append(s.negatives, numbered(e, 0))
		}
	}
	return s
}

// bar returns the costs with those of the templates that fit none of some fixed types made impossible.
func (s *sketch) bar(costs []float32, fixed []grammar.Type) []float32 {
	if fixed == nil {
		return costs
	}
	costs = slices.Clone(costs)
	for i, e := range s.templates {
		if !slices.ContainsFunc(fixed, func(t grammar.Type) bool { return e.fits(t, s.known.style.Sentence) }) {
			costs[i] = impossible
		}
	}
	return costs
}

func (s *sketch) join(e sketched) {
	for _, w := range slices.Compact(slices.Sorted(slices.Values(e.words))) {
		s.words[w].sentences = append(s.words[w].sentences, len(s.sentences))
	}
	s.sentences, s.leafCount = append(s.sentences, e), s.leafCount+len(e.words)
}

// retag gives a sentence other tags, or none.
func (s *sketch) retag(e *sketched, tags tagging) {
	s.tally(e, -1)
	e.tags = tags
	s.tally(e, 1)
}

func (s *sketch) tally(e *sketched, change int) {
	for _, tag := range e.tags {
		s.phrases[tag.template] += change
		if tag.kind != grammar.Primitive {
			continue
		}
		w := &s.words[e.words[tag.position]]
		wasUnused := w.uses[tag.template] == 0
		w.uses[tag.template] += int32(change)
		switch {
		case wasUnused:
			w.templates = append(w.templates, tag.template)
		case w.uses[tag.template] == 0:
			w.templates = slices.DeleteFunc(w.templates, func(t int) bool { return t == tag.template })
		default:
			continue
		}
		s.entries += change
		s.holders[tag.template] += change
	}
}

// add tags a sentence in about the cheapest way that fits an example of it, if any does.
func (s *sketch) add(e *sketched, as grammar.Example) {
	for t := range s.templates {
		share := wordShare + float64(count(s.holders[t] == 0))
		s.opening[t] = float32(entryCost + share*s.templates[t].cost)
	}
	for position, number := range e.words {
		w, row, noise := &s.words[number], s.rows[position], s.noise[s.random.IntN(noiseLength):]
		first := slices.Index(e.words, number)
		if first < position {
			copy(row, s.rows[first])
			continue
		}
		for t := range row {
			row[t] = s.opening[t] + w.barred[t] + noise[t]
		}
		for _, t := range w.templates {
			row[t] = noise[t]
		}
	}
	if s.fill(as, s.rows[:len(e.words)]) {
		s.retag(e, s.cheapest(make(tagging, 0, 2*len(e.words)), 0, len(e.words), 0))
	}
}

// cost is that of the lexicon, and of the examples given the lexicon, much as for a census.
func (s *sketch) cost() float64 {
	ways := slices.Clone(s.holders)
	for t := range s.templates {
		if s.phrases[t] > 0 && s.templates[t].result >= 0 {
			ways[s.templates[t].result]++
		}
	}
	entries := float64(s.entries)
	cost := entryCost * entries
	for t, phrases := range s.phrases {
		if s.holders[t] > 0 {
			holders := float64(s.holders[t])
			cost += s.templates[t].cost*(1+wordShare*holders) + rarityCost*holders*math.Log(entries/holders)
		}
		if ways[t] > 1 {
			cost += sketchChoiceCost * float64(phrases) * math.Log(float64(ways[t]))
		}
	}
	return cost
}

// overgeneration is the cost of the negative examples that the lexicon generates. It stops counting past a most.
func (s *sketch) overgeneration(most float64) (cost float64) {
	for i := 0; i < len(s.negatives) && cost <= most; i++ {
		e := s.negatives[i]
		for position, number := range e.words {
			row := s.rows[position]
			for t := range row {
				row[t] = impossible
			}
			for _, t := range s.words[number].templates {
				row[t] = 0
			}
		}
		cost += negativeCost * float64(count(s.fill(e.Example, s.rows[:len(e.words)])))
	}
	return cost
}

// draw tags all sentences afresh, short ones first and by the given structures where it can, and improves on that.
func (s *sketch) draw(from parsing, effort int) {
	for i := range s.sentences {
		s.retag(&s.sentences[i], nil)
	}
	order := s.random.Perm(len(s.sentences))
	halfLength := func(i int) int { return len(s.sentences[i].words) / 2 }
	slices.SortStableFunc(order, func(a, b int) int { return halfLength(a) - halfLength(b) })
	for _, i := range order {
		e := &s.sentences[i]
		if from[e.number] != nil {
			s.add(e, from[e.number].Example())
		}
	}
	for _, i := range order {
		e := &s.sentences[i]
		if e.tags == nil {
			s.add(e, e.Example)
		}
	}
	s.anneal(effort)
}

// anneal tags some sentences anew, again and again. It goes back if that costs more, at first not always.
func (s *sketch) anneal(effort int) {
	const moveEffort = 10
	lexical := s.cost()
	present, start := lexical+s.overgeneration(math.Inf(1)), s.effort
	for ; len(s.sentences) > 0 && s.effort < start+effort; s.effort += moveEffort {
		heat := firstHeat * (1 - float64(s.effort-start)/float64(effort))
		undo := s.move()
		most, cost := present+heat*s.random.ExpFloat64(), s.cost()
		if math.Abs(cost-lexical) < negligible {
			continue
		}
		total := cost + s.overgeneration(most-cost)
		if total <= most {
			lexical, present = cost, total
		} else {
			undo()
		}
	}
}

// move tags anew some of the sentences that share one or two words.
func (s *sketch) move() (undo func()) {
	var block []int
	words := s.sentences[s.random.IntN(len(s.sentences))].words
	for range 1 + s.random.IntN(2) {
		block = append(block, s.words[words[s.random.IntN(len(words))]].sentences...)
	}
	s.effort += len(block)
	slices.Sort(block)
	block = slices.Compact(block)
	s.random.Shuffle(len(block), func(i, j int) { block[i], block[j] = block[j], block[i] })
	block = block[:min(len(block), 1+s.random.IntN(mostRetagged))]
	before := make([]tagging, len(block))
	for i, at := range block {
		before[i] = s.sentences[at].tags
		s.retag(&s.sentences[at], nil)
	}
	for _, at := range block {
		s.add(&s.sentences[at], s.sentences[at].Example)
	}
	return func() {
		for i, at := range block {
			s.retag(&s.sentences[at], before[i])
		}
	}
}

// parsing returns the structure of each example that has tags.
func (s *sketch) parsing() parsing {
	structures := parsing{}
	for _, e := range s.sentences {
		if e.tags != nil {
			structures[e.number], _ = e.tags.structure(e.Words)
		}
	}
	return structures
}

// guess gives the phrases of the given examples one type if they have one template, as far as the negative
// examples allow. The sentences that were asked join in if they must. It returns nil if that will not do.
func (s *sketch) guess(given []int, effort int) *guess {
	tags, chosen, all := map[int]tagging{}, s.parsing(), slices.Clone(given)
	for _, e := range s.sentences {
		tags[e.number] = e.tags
		if s.known.positives[e.number].number == 0 {
			all = append(all, e.number)
		}
	}
	for _, order := range [][]int{given, all} {
		var structures []*grammar.Structure
		for _, example := range order {
			structures = append(structures, chosen[example])
		}
		if slices.Contains(structures, nil) {
			return nil
		}
		g := newGuess(s.known, order, structures)
		templates := make([]int, len(g.phrases))
		for i, p := range g.phrases {
			templates[i] = len(s.templates) + i
			if p.structure != nil {
				templates[i] = tags[p.example][p.node].template
			}
		}
		g.adopt(slices.Concat(g.givenPairs(), g.pairsOf(templates)))
		g.retract(s.random, effort)
		s.effort += g.effort
		if g.agrees() {
			return g
		}
	}
	return nil
}
