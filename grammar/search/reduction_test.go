package search

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pupil/grammar"
)

func TestExample30(t *testing.T) {
	r := must(Reduce(must(ReadHypergraph("test", "1 2 3\r\n\n# comment\n2, 3, 3\n3 4 # last ")), 1))
	words := len(grammar.GeneralForm(grammar.Style{}, r.Structures...).Words())
	if len(r.Structures) != 42 || r.leaves != 207 || words != 56 {
		t.Errorf("%d structures, %d leaves, %d words; want 42, 207, 56", len(r.Structures), r.leaves, words)
	}
	if _, cover, err := r.Solve(context.Background(), Watch{}); !slices.Equal(cover, []string{"3"}) {
		t.Errorf("cover %v, error %v; want 3", cover, err)
	}
}

func TestReductionAgreesWithBruteForce(t *testing.T) {
	for seed := range 200 {
		h := seeded(seed).hypergraph(4+seed%5, 2+seed%8, 1+seed%3/2, 3)
		least := refCoverSize(h)
		for size := max(1, least-1); size <= least+1; size++ {
			result, cover, err := must(Reduce(h, size)).Solve(context.Background(), Watch{})
			if size < least && result.Answer != No || size >= least && (len(cover) > size || !h.HitBy(cover)) {
				t.Fatalf("%v, size %d of %d: %v, cover %v, error %v", h, size, least, result.Answer, cover, err)
			}
		}
	}
}

func TestReductionLimits(t *testing.T) {
	for want, h := range map[string]Hypergraph{
		"at least one edge": {},
		"the limit is 998":  seeded(1).hypergraph(2000, 1, 2000, 2000),
		"leaves":            seeded(1).hypergraph(900, 20, 900, 900),
	} {
		if _, err := Reduce(h, 900); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestWitnessesGenerateExactlyUpToN(t *testing.T) {
	for n := 1; n <= 9; n++ {
		g := must(Witness(n, grammar.Style{}))
		listing := must(g.Sentences(context.Background(), 20, 20))
		if len(listing.Structures) != n || listing.Structures[n-1].Leaves() != n || !listing.Complete || g.SumValue() > n+1 {
			t.Errorf("witness %d generates %v:\n%v", n, listing.Sentences(), g)
		}
	}
	text := must(Witness(MaxWitness, grammar.Style{})).String()
	if back := must(grammar.ReadGrammar("test", text, grammar.Style{})); back.String() != text {
		t.Error("the largest witness does not read back")
	}
}

func FuzzReadHypergraph(f *testing.F) {
	f.Add("1 2 3\n2,3\n# c\n(")
	f.Add("a b\nb c")
	f.Fuzz(func(t *testing.T, text string) {
		h, err := ReadHypergraph("fuzz", text)
		if err == nil && !h.HitBy(h.Vertices()) {
			t.Errorf("%q has an empty edge", text)
		}
	})
}
