package quizzes

import (
	"cmp"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"

	"pupil/automata"
	"pupil/sessions/quiz"
)

// A card is a question that may be dealt.
type card struct {
	quiz.Question
	size   int    // how much there is to read
	steps  int    // how much there is to do, as in the letters of a counterexample
	choice string // its answer, if that is one of a few
	// Cards that share a source, such as a language or a table, could give each other's answers away.
	sources []string
}

// A pool collects different questions about languages over one alphabet.
type pool struct {
	alphabet *automata.Alphabet
	rng      *rand.Rand
	cards    map[quiz.Ask][]card
	seen     map[string]bool
	refusal  error // of the last question that made no sense
}

func newPool(alphabet *automata.Alphabet, rng *rand.Rand) *pool {
	return &pool{alphabet: alphabet, rng: rng, cards: map[quiz.Ask][]card{}, seen: map[string]bool{}}
}

// solve works a question out, and reports whether it makes sense and shows something new.
func (p *pool) solve(q quiz.Question) (quiz.Problem, bool) {
	alone := quiz.Setup{Alphabet: p.alphabet.Symbols(), Questions: []quiz.Question{q}}
	if err := alone.Check(); err != nil {
		p.refusal = err
		return quiz.Problem{}, false
	}
	shown := asJSON(alone.Paper(quiz.Stamp{}).Questions)
	isNew := !p.seen[shown]
	p.seen[shown] = true
	return alone.Problems()[0], isNew
}

func asJSON[T any](value T) string {
	text, _ := json.Marshal(value) // questions have nothing that JSON cannot hold
	return string(text)
}

func (p *pool) add(c card) { p.cards[c.Ask] = append(p.cards[c.Ask], c) }

// A pile is cards of like size that have the same choice for an answer, if they have any.
type pile struct {
	cards []card
	next  int
}

// piles returns a pile for each answer to a kind of question. They are all of
// about one size, so that copies are alike and size says nothing of the answer.
func (p *pool) piles(ask quiz.Ask) (piles []*pile) {
	byChoice := map[string][]card{}
	steps := commonSteps(p.cards[ask])
	for _, c := range p.cards[ask] {
		if c.steps == steps {
			byChoice[c.choice] = append(byChoice[c.choice], c)
		}
	}
	size := commonSize(byChoice)
	distance := func(c card) int { return max(c.size-size, size-c.size) }
	for _, choice := range slices.Sorted(maps.Keys(byChoice)) {
		cards := byChoice[choice]
		nearest := slices.MinFunc(cards, func(a, b card) int { return cmp.Compare(distance(a), distance(b)) })
		cards = slices.DeleteFunc(cards, func(c card) bool { return distance(c) > max(distance(nearest), size/leeway) })
		p.rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		piles = append(piles, &pile{cards: cards})
	}
	return piles
}

func commonSteps(cards []card) (best int) {
	counts := map[int]int{}
	for _, c := range cards {
		counts[c.steps]++
		if counts[c.steps] > counts[best] {
			best = c.steps
		}
	}
	return best
}

// leeway is the part of the common size by which a card may differ from it.
const leeway = 5

// commonSize returns the size near which the rarest answer has the most cards, and of such the least.
func commonSize(byChoice map[string][]card) (best int) {
	sizes := map[string]map[int]int{}
	all := map[int]bool{}
	for choice, cards := range byChoice {
		sizes[choice] = map[int]int{}
		for _, c := range cards {
			sizes[choice][c.size]++
			all[c.size] = true
		}
	}
	most := -1
	for _, size := range slices.Sorted(maps.Keys(all)) {
		var counts []int
		for _, bySize := range sizes {
			near := 0
			for other := size - size/leeway; other <= size+size/leeway; other++ {
				near += bySize[other]
			}
			counts = append(counts, near)
		}
		if slices.Min(counts) > most {
			best, most = size, slices.Min(counts)
		}
	}
	return best
}

// draw takes the next card whose sources are not used yet, and reports whether there is one.
func (p *pile) draw(used map[string]bool) (card, bool) {
	for range p.cards {
		c := p.cards[p.next%len(p.cards)]
		p.next++
		if !slices.ContainsFunc(c.sources, func(source string) bool { return used[source] }) {
			for _, source := range c.sources {
				used[source] = true
			}
			return c, true
		}
	}
	return card{}, false
}

// dealer returns a function that deals one copy: a question for each ask of a plan, as far as there are cards.
func (p *pool) dealer(plan []quiz.Ask) func() []quiz.Question {
	piles := map[quiz.Ask][]*pile{}
	for _, ask := range plan {
		if piles[ask] == nil {
			piles[ask] = p.piles(ask)
		}
	}
	return func() (questions []quiz.Question) {
		used := map[string]bool{}
		for _, ask := range plan {
			for _, i := range p.rng.Perm(len(piles[ask])) {
				c, found := piles[ask][i].draw(used)
				if found {
					questions = append(questions, c.Question)
					break
				}
			}
		}
		return questions
	}
}

func spell(alphabet *automata.Alphabet, words []automata.Word) (all [][]string) {
	for _, w := range words {
		all = append(all, alphabet.Spell(w))
	}
	return all
}

// inOrder spells words in order, each once, so that their places say nothing.
func inOrder(alphabet *automata.Alphabet, words []automata.Word) [][]string {
	return spell(alphabet, quiz.Sorted(words))
}

func randomWord(rng *rand.Rand, alphabet *automata.Alphabet, length int) automata.Word {
	w := make(automata.Word, length)
	for i := range w {
		w[i] = automata.Letter(rng.IntN(alphabet.Len()))
	}
	return w
}
