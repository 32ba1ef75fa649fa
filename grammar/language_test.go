package grammar

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var background = context.Background()

var section2 = []string{`a -> t/A, B\t, C/(E/E), (C/D)/D`, `b -> A, B, t/C, D, (E/E)/D`}

func TestSection2Grammar(t *testing.T) {
	g := grammarOf(section2...)
	sentences, structures := must(g.Sentences(background, 30, 100)), must(g.Structures(background, 4, 4))
	if got := fmt.Sprint(sentences.Sentences()); got != "[a b b a b a b b]" || !sentences.Complete {
		t.Errorf("sentences %s, complete %v", got, sentences.Complete)
	}
	if len(structures.Structures) != 4 || !structures.Complete {
		t.Errorf("structures %+v", structures)
	}
	if must(g.Sentences(background, 3, 100)).Complete || must(g.Sentences(background, 30, 2)).Complete {
		t.Error("a listing that was cut short is called complete")
	}
	if g.MaxValue() != 5 || g.SumValue() != 9 || g.PowerSum(2).Int64() != 41 || math.Abs(g.Norm(2)-math.Sqrt(41)) > 1e-9 || g.Norm(1000) != 5 {
		t.Errorf("values %d, %d, %v", g.MaxValue(), g.SumValue(), g.Norm(2))
	}
}

func TestPrimitivesAreConstants(t *testing.T) {
	if g := grammarOf("a -> t/X", "b -> Y"); g.Accepts(Sentence{"a", "b"}) || g.Accepts(nil) || g.Parse(nil).OK {
		t.Error("accepted")
	}
}

func TestHowFarParsingGot(t *testing.T) {
	g := grammarOf("john -> np", `loves -> (np\t)/np`)
	describe := func(p Parse) (text string) {
		for _, piece := range p.Pieces {
			text += fmt.Sprintf("%v:%v ", piece.Structure, piece.Type)
		}
		return text + fmt.Sprint(p.OK)
	}
	for got, want := range map[string]string{
		describe(g.Parse(strings.Fields("loves john ? john loves john"))):  `fa(loves,john):np\t ?:? ba(john,fa(loves,john)):t false`,
		describe(g.ParseStructure(sampleOf("fa(john,fa(loves,john))")[0])): `john:np fa(loves,john):np\t false`,
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func randomGrammar(random *rand.Rand) *Grammar {
	var randomType func(depth int) Type
	randomType = func(depth int) Type {
		if depth <= 0 || random.IntN(4) == 0 {
			return Atom([]string{"t", "A"}[random.IntN(2)])
		}
		return Functor(Kind(1+random.IntN(2)), randomType(depth-1), randomType(depth-1-random.IntN(2)))
	}
	var entries []Entry
	for i := range 7 {
		entries = append(entries, Entry{[]string{"b", "a"}[i%2], []Type{randomType(random.IntN(3))}})
	}
	return New(Style{}, entries...)
}

// allStructures returns every structure over a and b, smallest first.
func allStructures(leaves int) []*Structure {
	bySize := [][]*Structure{nil, {Word("a"), Word("b")}}
	for size := 2; size <= leaves; size++ {
		bySize = append(bySize, nil)
		for split := 1; split < size; split++ {
			for _, left := range bySize[split] {
				for _, right := range bySize[size-split] {
					bySize[size] = append(bySize[size], FA(left, right), BA(left, right))
				}
			}
		}
	}
	return slices.Concat(bySize...)
}

func naiveTypes(g *Grammar, s *Structure) (types []Type) {
	if s.kind == Primitive {
		return g.Types(s.word)
	}
	rights := naiveTypes(g, s.right)
	for _, left := range naiveTypes(g, s.left) {
		for _, right := range rights {
			if s.kind == Forward && left.Kind() == Forward && left.Argument() == right {
				types = append(types, left.Result())
			} else if s.kind == Backward && right.Kind() == Backward && right.Argument() == left {
				types = append(types, right.Result())
			}
		}
	}
	return types
}

func checkDerivation(t *testing.T, g *Grammar, d *Derivation) {
	t.Helper()
	for _, n := range d.Nodes() {
		if n.Left == nil && !slices.Contains(g.Types(n.Word()), n.Type) {
			t.Fatalf("%v does not have %v", n.Word(), n.Type)
		} else if functor, argument := byRole(n.Kind(), n.Left, n.Right); n.Left != nil && functor.Type != Functor(n.Kind(), n.Type, argument.Type) {
			t.Fatalf("%v and %v do not give %v", functor.Type, argument.Type, n.Type)
		}
	}
}

func TestLanguagesAgreeWithTryingEveryStructure(t *testing.T) {
	all, random := allStructures(4), rand.New(rand.NewPCG(1, 2))
	shortlex := func(a, b Sentence) int { return 2*(len(a)-len(b)) + slices.Compare(a, b) }
	previous, previousSentences := randomGrammar(random), []Sentence(nil)
	for round := range 120 {
		g := randomGrammar(random)
		members := slices.DeleteFunc(slices.Clone(all), func(s *Structure) bool { return !slices.Contains(naiveTypes(g, s), Atom("t")) })
		sentences := Distinct(Listing{Structures: members}.Sentences())
		slices.SortFunc(sentences, shortlex)
		for _, s := range all {
			_, inLanguage := slices.BinarySearchFunc(sentences, s.Sentence(), shortlex)
			byWords, byStructure := g.Parse(s.Sentence()), g.ParseStructure(s)
			if g.Accepts(s.Sentence()) != inLanguage || byWords.OK != inLanguage || g.Generates(s) != slices.Contains(members, s) || byStructure.OK != g.Generates(s) {
				t.Fatalf("%vis wrong on %v", g, s)
			}
			for _, piece := range append(byWords.Pieces, byStructure.Pieces...) {
				checkDerivation(t, g, piece)
			}
		}
		limit := 1 + round%30
		if got := must(g.Sentences(background, 4, limit)).Sentences(); !slices.EqualFunc(got, sentences[:min(limit, len(sentences))], slices.Equal) {
			t.Fatalf("%vlists %q, want %q", g, got, sentences)
		}
		if got := must(g.Structures(background, 4, 1000)).Structures; len(Distinct(got)) != len(members) || len(got) != len(members) || !g.Generates(got...) {
			t.Fatalf("%vlists %v, want %v", g, got, members)
		}
		outside := must(g.Outside(background, previous))
		first := slices.IndexFunc(members, func(s *Structure) bool { return !previous.Generates(s) })
		if outside != nil && (!g.Generates(outside) || previous.Generates(outside)) || first >= 0 && (outside == nil || outside.leaves != members[first].leaves) {
			t.Fatalf("%vagainst\n%vgives %v", g, previous, outside)
		}
		if c := must(CompareSentences(background, g, previous, 4)); round > 0 && (c.Difference == nil) != slices.EqualFunc(sentences, previousSentences, slices.Equal) ||
			c.Difference != nil && (g.Accepts(c.Difference) != c.InFirst || previous.Accepts(c.Difference) == c.InFirst) {
			t.Fatalf("%vagainst\n%vgives %+v", g, previous, c)
		}
		previous, previousSentences = g, sentences
	}
}

func TestSameSentencesFromOtherStructures(t *testing.T) {
	right, left := grammarOf("a -> t, t/t"), grammarOf(`a -> t, t\t`)
	if got := must(right.Outside(background, left)); got.String() != "fa(a,a)" {
		t.Errorf("got %v", got)
	}
	if got := must(CompareSentences(background, right, left, 9)); got.Difference != nil || got.Agree != 9 || got.Complete {
		t.Errorf("got %+v", got)
	}
	if g := grammarOf(section2...); !must(CompareSentences(background, g, g.Renamed(), 20)).Complete {
		t.Error("a finite language is not wholly equal to itself")
	}
}

func balanced(n int) (*Grammar, Sentence) {
	return grammarOf("a -> t/B, (t/B)/t", "b -> B"), slices.Concat(slices.Repeat(Sentence{"a"}, n), slices.Repeat(Sentence{"b"}, n))
}

func TestLongSentences(t *testing.T) {
	g, s := balanced(150)
	if !g.Accepts(s) || g.Accepts(s[1:]) || len(g.Parse(s[1:]).Pieces) != 2 {
		t.Error("wrong across the words of a bitset")
	}
}

func BenchmarkAccepts(b *testing.B) {
	for _, n := range []int{5, 50, 500} {
		g, s := balanced(n)
		for name, g := range map[string]*Grammar{"balanced": g, "ambiguous": grammarOf(`a -> t, t/t, t\t`, `b -> t, (t\t)/t`)} {
			b.Run(fmt.Sprint(name, "/words=", 2*n), func(b *testing.B) {
				for b.Loop() {
					g.Accepts(s)
				}
			})
		}
	}
}
