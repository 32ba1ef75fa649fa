package teach

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"pupil/grammar"
)

// A rival is a grammar that agrees with the evidence, by the types of the phrases.
type rival struct {
	types []int
	cost  float64
}

const (
	patience    = 40 // rounds without a cheaper grammar
	resumptions = 15 // rounds that start from the last guess, and not from the present one
	mostDropped = 6  // words, examples or pairs in one round
	mostPairs   = 25 // that a round tries, besides those that it has just parted
	mostOthers  = 20 // categories that a variable may be merged into
	// A grammar that costs this much more is about a third as likely.
	temperature = 1.73
)

// refine looks for a cheaper grammar than the draft. Each round takes back some unifications at
// random and makes any that pay; it goes on from there unless the grammar has become much dearer.
func (l *learner) refine(g *guess, random *rand.Rand, effort int) {
	resuming := g.effort + effort/2
	effort += g.effort
	stated, resumed := g.statedPairs(), g.resumed(l.guess)
	best, least := g.pairs, g.cost()+l.costOfChange(g)
	current, present, before := best, least, slices.Clone(g.census.types)
	for round, idle := 0, 0; idle < patience && g.effort < effort && l.ctx.Err() == nil; round, idle = round+1, idle+1 {
		if round > 0 && round <= resumptions && resumed != nil && g.effort < resuming {
			g.adopt(slices.Concat(stated, resumed))
			g.cost()
			before = slices.Clone(g.census.types)
			g.retract(random, effort)
		} else if round > 0 {
			g.adopt(slices.Concat(stated, g.without(current, random)))
		}
		cost := g.simplify(random, effort, before) + l.costOfChange(g)
		g.effort += len(l.board.steps)
		if !g.agrees() {
			continue
		}
		types := slices.Clone(g.census.types)
		if !slices.ContainsFunc(g.rivals, func(r rival) bool { return slices.Equal(r.types, types) }) {
			g.rivals = append(g.rivals, rival{types, cost})
		}
		if cost < present+random.ExpFloat64() {
			g.adopt(g.pairsOf(types))
			current, present, before = g.pairs, cost, types
		}
		if cost < least-negligible {
			best, least, idle = current, cost, 0
		}
	}
	g.adopt(best)
}

// resumed returns the pairs of the last guess, and those of the draft for the examples that are new since.
func (g *guess) resumed(last *guess) (pairs []pair) {
	if last == nil {
		return nil
	}
	pairs = g.linkedPairs(last.links)
	for _, p := range g.pairs {
		if !last.has(g.phrases[p[0]].spot) || !last.has(g.phrases[p[1]].spot) {
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// retract drops one of the pairs that are to blame for a negative example,
// until none is generated or the effort is spent.
func (g *guess) retract(random *rand.Rand, effort int) {
	for {
		g.cost()
		g.effort += parseEffort * len(g.known.negatives)
		generated, cause := g.spans.FirstGenerated(g.work, g.lexicon(), g.known.negatives)
		blamed := g.work.Assumptions(nil, cause)
		if generated < 0 || len(blamed) == 0 || g.effort >= effort {
			return
		}
		at := blamed[random.IntN(len(blamed))]
		g.adopt(slices.Delete(slices.Clone(g.pairs), at, at+1))
	}
}

// statedPairs returns what the teacher's renaming has made one, as far as the present grammar agrees.
func (g *guess) statedPairs() []pair {
	isOther := func(k link) bool { return !k.stated || !g.holds(k) }
	return g.linkedPairs(slices.DeleteFunc(slices.Clone(g.known.equations), isOther))
}

func (g *guess) phraseAt(s spot) int {
	if s.structure != nil {
		return g.offsets[s.example] + s.node
	}
	return slices.IndexFunc(g.phrases, func(p phrase) bool { return p.spot == s })
}

// without leaves out the pairs of a few words, of a few examples, or just any few.
func (g *guess) without(pairs []pair, random *rand.Rand) []pair {
	if len(pairs) == 0 {
		return nil
	}
	key := [...]func(pair) int{
		func(p pair) int { return g.phrases[p[1]].word },
		func(p pair) int { return g.phrases[p[1]].example },
		func(p pair) int { return p[1] },
	}[random.IntN(3)]
	dropped := make([]int, 1+random.IntN(mostDropped))
	for i := range dropped {
		dropped[i] = key(pairs[random.IntN(len(pairs))])
	}
	return slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool {
		return slices.Contains(dropped, key(p)) || g.phrases[p[0]].word != g.phrases[p[1]].word && random.IntN(2) == 0
	})
}

// simplify makes unifications that lower the cost, first within words and then across them, and returns
// the cost. Before has the types of the phrases in the grammar that was taken apart.
func (g *guess) simplify(random *rand.Rand, effort int, before []int) float64 {
	cost := g.cost()
	for _, candidates := range []func() []pair{g.wordPairs, g.wordPairs, g.categoryPairs} {
		pairs := candidates()
		random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
		others := 0
		pairs = slices.DeleteFunc(pairs, func(p pair) bool {
			wereApart := before[p[0]] != before[p[1]]
			others += count(wereApart)
			return wereApart && others > mostPairs
		})
		for _, p := range g.byGain(pairs, cost, random, effort) {
			mark := g.work.Mark()
			if g.effort >= effort || g.work.Equal(g.phrases[p[0]].term, g.phrases[p[1]].term) || !g.unify(p) {
				continue
			}
			lower := g.cost()
			if lower < cost-negligible && !g.overgenerates() {
				cost = lower
			} else {
				g.work.Undo(mark)
			}
		}
		g.cost()
	}
	return cost
}

// byGain returns the pairs that lower the cost, roughly the best first.
func (g *guess) byGain(pairs []pair, cost float64, random *rand.Rand, effort int) []pair {
	after, mark := map[pair]float64{}, g.work.Mark()
	pairs = slices.DeleteFunc(pairs, func(p pair) bool {
		defer g.work.Undo(mark)
		if g.effort >= effort || !g.unify(p) {
			return true
		}
		lower := g.cost()
		after[p] = lower + temperature*random.ExpFloat64()
		return lower >= cost
	})
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(after[a], after[b]) })
	return pairs
}

// wordPairs returns each two types of one word, by the last census.
func (g *guess) wordPairs() (pairs []pair) {
	entries := g.census.entries
	for i, a := range entries {
		for j := i + 1; j < len(entries) && g.phrases[entries[j]].word == g.phrases[a].word; j++ {
			pairs = append(pairs, pair{a, entries[j]})
		}
	}
	return pairs
}

// categoryPairs pairs each variable with each common type that is a primitive or a
// result, by the last census. No word may connect the two: if "soundly" was only ever seen after "and",
// nothing says that "sleeps soundly" is of the category of "sleeps".
func (g *guess) categoryPairs() (pairs []pair) {
	others := slices.DeleteFunc(slices.Clone(g.census.categories), func(c category) bool {
		return c.phrases == 0 || g.census.categories[c.result].kind != grammar.Primitive && c.kind != grammar.Primitive
	})
	slices.SortStableFunc(others, func(a, b category) int { return b.phrases - a.phrases })
	for at, variable := range others {
		for i := 0; variable.isVariable && i < min(len(others), mostOthers); i++ {
			if i < at || !others[i].isVariable {
				pairs = append(pairs, pair{others[i].first, variable.first})
			}
		}
	}
	return pairs
}

// agrees reports whether the grammar of the last census keeps to the fixed entries, and has the
// sentences that the teacher said yes to. Its other examples hold by construction.
func (g *guess) agrees() bool {
	lexicon := g.lexicon()
	return g.census.unfixed == 0 && !g.overgenerates() &&
		!slices.ContainsFunc(g.known.positives, func(p positive) bool {
			if p.number > 0 {
				return false
			}
			g.effort += parseEffort
			g.spans.Reset(g.work, p.Example, lexicon.Along(p.Words))
			_, ok := g.spans.Sentence()
			return !ok
		})
}

// support is the share of the rivals, weighed by their costs, in which two phrases have one type.
func (g *guess) support(p pair) float64 {
	least := math.Inf(1)
	for _, r := range g.rivals {
		least = min(least, r.cost)
	}
	with, all := negligible, negligible
	for _, r := range g.rivals {
		weight := math.Exp((least - r.cost) / temperature)
		all += weight
		with += weight * float64(count(r.types[p[0]] == r.types[p[1]]))
	}
	return with / all
}
