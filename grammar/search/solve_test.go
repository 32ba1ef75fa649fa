package search

import (
	"context"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pupil/grammar"
)

var measures = []Class{{Measure: Max}, {Measure: Sum}, {Measure: Holder, P: 2}, {Measure: Holder, P: 3}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func structures(lines ...string) []*grammar.Structure {
	return must(grammar.ReadStructures("test", strings.Join(lines, "\n")))
}

func sentences(lines ...string) []grammar.Example {
	return must(grammar.Reading{Strings: true}.Sample("test", strings.Join(lines, "\n"))).Examples
}

// solve also checks that a grammar is in the class that was asked for.
func solve(t testing.TB, p Problem) Result {
	t.Helper()
	result := must(Solve(context.Background(), p, Watch{}))
	if p.Least {
		p.Class.K = result.Upper
	}
	outside := result.Answer == Yes && p.Target == nil && !p.Class.Contains(result.Grammar)
	if outside || result.Answer == No && result.Reason == nil {
		t.Fatalf("%v%v in %v: bad result %+v", p.Structures, p.Sentences, p.Class, result)
	}
	return result
}

// checkOptimum asks for the least bound, and for the classes on both sides of it.
func checkOptimum(t *testing.T, p Problem, want int) {
	t.Helper()
	p.Least = true
	if got := solve(t, p); got.Answer != Yes || got.Lower != want || got.Upper != want {
		t.Fatalf("%v%v: least %+v is %v in [%d,%d], want %d", p.Structures, p.Sentences, p.Class, got.Answer, got.Lower, got.Upper, want)
	}
	p.Least = false
	for p.Class.K = max(1, want-1); p.Class.K <= want+1; p.Class.K++ {
		checkAnswer(t, p, p.Class.K >= want)
	}
}

func checkAnswer(t *testing.T, p Problem, want bool) {
	t.Helper()
	got := solve(t, p)
	if got.Answer == Unknown || got.Answer == Yes != want || p.Steps != nil && got.Steps > *p.Steps {
		t.Fatalf("%+v: %v in %d steps, want %v\n%v", p, got.Answer, got.Steps, want, got.Grammar)
	}
}

func TestCases(t *testing.T) {
	var cases []struct {
		ID, Input, Class, Answer string
		Sample                   []string
		K, P, Optimum            int
		U                        *int
		LeastSteps               *int     `json:"least_steps"`
		Rigid                    []string `json:"rigid_grammar"`
	}
	if err := json.Unmarshal(must(os.ReadFile("testdata/categorial-cases.json")), &cases); err != nil || len(cases) != 40 {
		t.Fatalf("read %d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		t.Run(c.ID, func(t *testing.T) {
			p := Problem{Class: Class{map[string]Measure{"max": Max, "sum": Sum, "holder": Holder}[c.Class], c.K, c.P}}
			if c.Input == "strings" {
				p.Sentences = sentences(c.Sample...)
			} else {
				p.Structures = structures(c.Sample...)
			}
			checkOptimum(t, p, c.Optimum)
			p.Steps = c.U
			checkAnswer(t, p, c.Answer == "yes")
			if c.Rigid != nil {
				want := must(grammar.ReadGrammar("test", strings.Join(c.Rigid, "\n"), grammar.Style{})).Renamed()
				if got := solve(t, p).Grammar; got.String() != want.String() {
					t.Errorf("got\n%vwant\n%v", got, want)
				}
			}
			for steps := 0; c.LeastSteps != nil && steps <= *c.LeastSteps; steps++ {
				p.Steps = &steps
				checkAnswer(t, p, steps == *c.LeastSteps)
			}
		})
	}
}

func TestStructuresAgreeWithAllPartitions(t *testing.T) {
	for seed := range 400 {
		sample := seeded(seed).sample(6+seed%7, 5, 2+seed%4)
		for i, want := range refLeast([][]*grammar.Structure{sample}, measures) {
			checkOptimum(t, Problem{Structures: sample, Class: measures[i]}, want)
		}
	}
}

func TestSentencesAgreeWithAllStructures(t *testing.T) {
	for seed := range 120 {
		sample := sentencesOf(seeded(seed).sample(5+seed%4, 4, 2+seed%3))
		for i, want := range refLeast(analysesOf(sample), measures) {
			checkOptimum(t, Problem{Sentences: sample, Class: measures[i]}, want)
		}
	}
}

func TestStepsAgreeWithAllSequences(t *testing.T) {
	for seed := range 150 {
		p := Problem{Structures: seeded(seed).sample(7, 3, 3), Class: measures[seed%3]}
		samples := [][]*grammar.Structure{p.Structures}
		if seed%2 == 0 {
			p.Structures, p.Sentences = nil, sentencesOf(p.Structures)
			samples = analysesOf(p.Sentences)
		}
		p.Class.K = refLeast(samples, []Class{p.Class})[0] + seed%5/4
		for steps := range 4 {
			p.Steps = &steps
			checkAnswer(t, p, slices.ContainsFunc(samples, func(sample []*grammar.Structure) bool {
				words, _ := refForm(sample)
				return refSteps(words, substitution{}, p.Class, steps)
			}))
		}
	}
}

// Samples too large for the reference are where nogoods matter. An unsound one
// would lose the planted grammar, or make the answer depend on the order of lines.
func TestLearningLosesNoGrammar(t *testing.T) {
	deadEnds := 0
	for seed := range 30 {
		g, k := seeded(seed), 2+seed%2
		result := solve(t, Problem{Structures: g.planted(10, k, 80, 2, 7), Class: Class{K: k}})
		if deadEnds += result.DeadEnds; result.Answer != Yes {
			t.Fatalf("seed %d: %v for a planted %d-valued grammar", seed, result.Answer, k)
		}
		checkAnswer(t, Problem{Sentences: sentencesOf(g.planted(10, 1, 10, 3, 6)), Class: Rigid()}, true)

		p := Problem{Structures: g.sample(32, 5, 5), Class: measures[seed%3], Least: true}
		want := solve(t, p).Upper
		slices.Reverse(p.Structures)
		checkOptimum(t, p, want)
	}
	if deadEnds < 100 {
		t.Errorf("only %d dead ends: the samples are too easy to test learning", deadEnds)
	}
}

func TestMinimalHasNoGrammarStrictlyInside(t *testing.T) {
	inside := func(a, b *grammar.Grammar) bool { return must(a.Outside(context.Background(), b)) == nil }
	improved := 0
	for seed := range 120 {
		p := Problem{Structures: seeded(seed).sample(9, 4, 3), Class: measures[seed%2], Least: true}
		p.Class.K, p.Least = solve(t, p).Upper+seed%3/2, false
		fast := solve(t, p)
		p.Minimal = true
		got := solve(t, p)
		words, names := refForm(p.Structures)
		if !inside(fast.Grammar, got.Grammar) {
			improved++
		}
		eachUnifier(words, func(s substitution) {
			if !refWithin(p.Class, s.values(words)) {
				return
			}
			if rival := refGrammar(names, words, s); got.Choice != Minimal || inside(rival, got.Grammar) && !inside(got.Grammar, rival) {
				t.Fatalf("%v in %v: %v\n%vbut less is generated by\n%v", p.Structures, p.Class, got.Choice, got.Grammar, rival)
			}
		})
	}
	if improved == 0 {
		t.Error("the fast search was always minimal: the samples test nothing")
	}
}

func TestGuessIsKeptWhileItFits(t *testing.T) {
	guess := must(grammar.ReadGrammar("test", `a -> (t\t)\t, t\t`+"\n"+`c -> t\t`, grammar.Style{}))
	p := Problem{Structures: structures("ba(ba(c,a),a)", "ba(a,a)"), Class: Class{K: 2}, Minimal: true, Guess: guess}
	if got := solve(t, p); got.Choice != Kept || got.Grammar != guess {
		t.Errorf("a guess that fits gave way to the %v\n%v", got.Choice, got.Grammar)
	}
	p.Structures = append(p.Structures, grammar.Word("c"))
	if got := solve(t, p); got.Choice != Minimal {
		t.Errorf("a guess that misses c is %v", got.Choice)
	}
}

func TestReasons(t *testing.T) {
	none := 0
	for want, p := range map[string]Problem{
		`t/A and A\t take their arguments on opposite sides`: {Structures: structures("fa(a,b)", "ba(b,a)"), Class: Rigid()},
		"t is a constant, and cannot become the functor t/A": {Structures: structures("fa(a,b)", "a"), Class: Rigid()},
		"A occurs in t/A": {Structures: structures("fa(a,a)"), Class: Rigid()},
		`these 3 types of "a" clash pairwise: t/A, B\t, t`: {Structures: structures("fa(a,b)", "ba(b,a)", "a"), Class: Class{K: 2}},
		`these 2 types of "a" clash pairwise: t/A, t`:      {Structures: structures("fa(a,b)", "a"), Class: Class{Sum, 2, 0}},
		"Each of the 2 words needs a type":                 {Sentences: sentences("a b"), Class: Class{Sum, 1, 0}},
		"Every way to reach a rigid grammar":               {Sentences: sentences("a", "a a"), Class: Rigid()},
		"with t and t/t, every string":                     {Sentences: sentences("a", "a a"), Class: Class{K: 2}},
		"the number of steps that it takes is more than 0": {Structures: structures("fa(a,b)", "fa(a,c)"), Class: Rigid(), Steps: &none},
	} {
		if got := solve(t, p).Reason.Explain(grammar.Lambek); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

func TestBadProblemsAreRefused(t *testing.T) {
	one, minus, a := 1, -1, structures("a")
	for want, p := range map[string]Problem{
		"sample is empty":   {Class: Rigid()},
		"both":              {Structures: a, Sentences: sentences("a"), Class: Rigid()},
		"bound is 0":        {Structures: a},
		"power":             {Structures: a, Class: Class{Holder, 2, 0}},
		"steps is -1":       {Structures: a, Class: Rigid(), Steps: &minus},
		"given class":       {Structures: a, Least: true, Steps: &one},
		"undecidable":       {Sentences: sentences("a"), Class: Rigid(), Minimal: true},
		"sentence 1 is":     {Sentences: []grammar.Example{{}}, Class: Rigid()},
		"not a primitive: ": {Structures: a, Class: Rigid(), Style: grammar.Style{Sentence: "S/NP"}},
	} {
		if _, err := Solve(context.Background(), p, Watch{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestHolderBoundIsExact(t *testing.T) {
	// 2^200 + 1 is over 2^200, which floating point cannot see.
	checkOptimum(t, Problem{Structures: structures("fa(a,b)", "a"), Class: Class{Measure: Holder, P: 200}}, 3)
}

func TestStoppedSearchKeepsItsBounds(t *testing.T) {
	sample := seeded(1).planted(20, 3, 300, 2, 7)
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	got := must(Solve(ctx, Problem{Structures: sample, Class: Class{Measure: Sum}, Least: true}, Watch{Progress: func(p Progress) {
		if p.Upper > 0 {
			stop()
		}
	}}))
	if got.Answer != Unknown || got.Lower < 20 || got.Lower >= got.Upper || got.Grammar.SumValue() != got.Upper {
		t.Errorf("got %v in [%d,%d]", got.Answer, got.Lower, got.Upper)
	}
	for _, p := range []Problem{
		{Structures: sample, Class: Rigid()}, {Structures: sample, Class: Class{K: 3}},
		{Structures: sample, Least: true}, {Sentences: sentencesOf(sample), Class: Rigid()},
	} {
		if got := must(Solve(ctx, p, Watch{})); got.Answer != Unknown {
			t.Errorf("%v: %v after the context has ended", p.Class, got.Answer)
		}
	}
}

func TestEventsFoldToTheResult(t *testing.T) {
	kinds, two := map[reflect.Type]bool{}, 2
	for seed := range 240 {
		p := Problem{Structures: seeded(seed).sample(8+seed%23, 4, 4), Class: measures[seed%3], Least: true}
		if seed%4 == 0 {
			p.Structures, p.Sentences = nil, sentencesOf(seeded(seed).sample(min(8+seed%23, 14), 4, 4))
		}
		if least := solve(t, p); seed%5 > 0 {
			p.Least, p.Class.K = false, max(1, least.Upper-seed%5/4)
		}
		if small := seed%23 < 3 && !p.Least; small && seed%2 == 0 {
			p.Steps = &two
		} else {
			p.Minimal = small && p.Sentences == nil
		}
		board, depth := grammar.NewBoard(p.Style), 0
		var last grammar.Event
		got := must(Solve(context.Background(), p, Watch{Observe: func(event grammar.Event) {
			board.Apply(event)
			last, kinds[reflect.TypeOf(event)] = event, true
			switch e := event.(type) {
			case Chose:
				depth = e.Depth
			case Analysed:
				depth = e.Depth
			case Backtracked:
				if e.From != depth || e.To >= e.From {
					t.Fatalf("seed %d: %+v at depth %d", seed, e, depth)
				}
				depth = e.To
			}
		}}))
		quiet := solve(t, p)
		if last.(Finished).Result.Answer != quiet.Answer || got.Progress != quiet.Progress {
			t.Fatalf("seed %d: observed %+v, unobserved %+v", seed, got, quiet)
		}
		if got.Answer == Yes && (board.Grammar().Renamed().String() != quiet.Grammar.String() || got.Grammar.String() != quiet.Grammar.String()) {
			t.Fatalf("seed %d: the board has\n%vbut the result is\n%v", seed, board.Grammar(), quiet.Grammar)
		}
	}
	for _, e := range []grammar.Event{Trying{}, Seeded{}, Opened{}, Forced{}, Separated{}, Chose{}, Analysed{}, Overfull{}, Unparsable{}, Backtracked{}, Restarted{}, Replaying{}} {
		if !kinds[reflect.TypeOf(e)] {
			t.Errorf("no sample gave a %T", e)
		}
	}
}
