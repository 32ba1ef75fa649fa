package teach

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pupil/grammar"
)

// A lesson is a grammar to teach, which is compared with a proposal up to a length.
type lesson struct {
	name   string
	target *grammar.Grammar
	length int
	plain  bool // examples and counterexamples come without their structures
}

func (l lesson) examples(seed uint64) grammar.Sample {
	sample := examplesOf(l.target, seed)
	for i := 0; l.plain && i < len(sample.Examples); i++ {
		sample.Examples[i] = sample.Examples[i].Words.Example()
	}
	return sample
}

func readLessons(t testing.TB, set string) (lessons []lesson) {
	text, err := os.ReadFile("testdata/" + set + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range strings.Split(string(text), "\n== ")[1:] {
		head, entries, _ := strings.Cut(part, "\n")
		name, length, _ := strings.Cut(head, " ")
		l := lesson{name: name, target: mustGrammar(t, entries)}
		l.length, _ = strconv.Atoi(length)
		lessons = append(lessons, l)
	}
	return lessons
}

func mustGrammar(t testing.TB, text string) *grammar.Grammar {
	g, err := grammar.ReadGrammar("grammar", text, grammar.Style{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustSample(t testing.TB, lines ...string) grammar.Sample {
	sample, err := grammar.Reading{}.Sample("sample", strings.Join(lines, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return sample
}

// examplesOf draws structures until they use every entry, and drops half of those whose entries the others use too.
func examplesOf(g *grammar.Grammar, seed uint64) (sample grammar.Sample) {
	random, sampler := rand.New(rand.NewPCG(seed, 2)), g.Sampler()
	for range seed * 50 {
		sampler.Draw(8)
	}
	entriesOf := func(s *grammar.Structure) (entries []string) {
		for _, node := range g.ParseStructure(s).Pieces[0].Nodes() {
			if node.Left == nil {
				entries = append(entries, node.Word()+" "+node.Type.String())
			}
		}
		return slices.Compact(slices.Sorted(slices.Values(entries)))
	}
	uses := map[string]int{}
	var drawn []*grammar.Structure
	for range 40 * g.SumValue() {
		s := sampler.Draw(2 + random.IntN(9))
		if s != nil && slices.ContainsFunc(entriesOf(s), func(entry string) bool { return uses[entry] == 0 }) {
			drawn = append(drawn, s)
			for _, entry := range entriesOf(s) {
				uses[entry]++
			}
		}
	}
	for _, s := range drawn {
		needed := slices.ContainsFunc(entriesOf(s), func(entry string) bool { return uses[entry] == 1 })
		if needed || random.IntN(2) == 0 {
			sample.Examples = append(sample.Examples, s.Example())
			continue
		}
		for _, entry := range entriesOf(s) {
			uses[entry]--
		}
	}
	return sample
}

var errGaveUp = errors.New("too many questions")

// A truthful teacher answers by a lesson, and checks that each proposal agrees with all that was said.
type truthful struct {
	lesson
	t         testing.TB
	said      []grammar.Example
	patience  int
	questions []string
}

func (u *truthful) answer(q Question) (Answer, error) {
	if len(u.questions) == u.patience {
		return Answer{}, errGaveUp
	}
	if q.Proposal == nil {
		e := q.Sentence.Example()
		if slices.ContainsFunc(u.said, func(said grammar.Example) bool { return slices.Equal(said.Words, e.Words) }) {
			u.t.Errorf("%s: asked %q, which was known", u.name, q.Sentence)
		}
		e.Negative = !u.target.Accepts(q.Sentence)
		u.said, u.questions = append(u.said, e), append(u.questions, e.String())
		if e.Negative {
			return Answer{Verdict: No}, nil
		}
		return Answer{Verdict: Yes}, nil
	}
	for _, e := range u.said {
		if !q.Proposal.Agrees(e) {
			u.t.Fatalf("%s: the proposal disagrees with %v:\n%v", u.name, e, q.Proposal)
		}
	}
	compared, err := grammar.CompareSentences(u.t.Context(), u.target, q.Proposal, u.length)
	if err != nil || compared.Difference == nil {
		u.questions = append(u.questions, "accepted")
		return Answer{Verdict: Yes}, err
	}
	e := compared.Difference.Example()
	if compared.InFirst && !u.plain {
		e = u.target.Analyse(e).Example()
	}
	answer := Answer{Verdict: No, Counterexample: e}
	e.Negative = !compared.InFirst
	u.said, u.questions = append(u.said, e), append(u.questions, fmt.Sprint("refuted by ", e))
	return answer, nil
}

func (l lesson) teach(t testing.TB, sample grammar.Sample, emit grammar.Observer) (Result, []string, error) {
	teacher := &truthful{lesson: l, t: t, said: slices.Clone(sample.Examples), patience: 150}
	result, err := new(Memory).Learn(t.Context(), grammar.Style{}, sample, teacher.answer, emit)
	return result, teacher.questions, err
}

func ignore(grammar.Event) {}

func effort(r Result) int { return r.Sentences + 3*r.Proposals }
