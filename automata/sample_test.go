package automata_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
)

var sampleKinds = []automata.SampleKind{automata.Representative, automata.Separative, automata.Characteristic}

func sampleOf(alphabet *automata.Alphabet, positive, negative []string) automata.Sample {
	s := automata.Sample{Alphabet: alphabet}
	for _, text := range positive {
		s.Positive = append(s.Positive, alphabet.MustWord(text))
	}
	for _, text := range negative {
		s.Negative = append(s.Negative, alphabet.MustWord(text))
	}
	return s
}

func mustCheck(t testing.TB, d *automata.DFA, s automata.Sample, kind automata.SampleKind) automata.SampleReport {
	t.Helper()
	report, err := automata.CheckSample(d, s, kind)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestCheckSampleCases(t *testing.T) {
	var cases []struct {
		ID                 string
		Target             *automata.DFA
		Positive, Negative []string
		Checks             map[string]bool
	}
	data, err := os.ReadFile("testdata/sample-checks.json")
	if err := errors.Join(err, json.Unmarshal(data, &cases)); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		for _, kind := range sampleKinds {
			report := mustCheck(t, c.Target, sampleOf(c.Target.Alphabet, c.Positive, c.Negative), kind)
			if want := c.Checks[kind.String()]; (report.Total == 0) != want {
				t.Errorf("%s: %v should be %v; found %v", c.ID, kind, want, report.Findings)
			}
		}
	}
}

func TestFindingsInWords(t *testing.T) {
	for _, c := range []struct {
		regex              string
		kind               automata.SampleKind
		positive, negative string
		want               string
	}{
		{"ab*", automata.Representative, "a c", "abb", "c is labelled positive, but the target rejects it\n" +
			"abb is labelled negative, but the target accepts it\n" +
			"no positive word takes the move on b from the state of a; add ab as positive"},
		{"ab?", automata.Representative, "ab", "", "no positive word ends in the accepting state of a; add a as positive"},
		{"(aa)*", automata.Separative, "", "", "no negative word tells the state of ε from the state of a; add a as negative"},
		{"(aa)*", automata.Characteristic, "ε", "a", "no positive word starts with a; add aa as positive\n" +
			"aa is in the language but not among the positive words; add aa as positive\n" +
			"no suffix gives a and aa opposite labels; add aa as positive and a as negative"},
	} {
		d := mustParse(t, c.regex, auto, nil)
		sample := sampleOf(automata.MustAlphabet("abc"), strings.Fields(c.positive), strings.Fields(c.negative))
		if c.kind == automata.Separative {
			sample = automata.Sample{}
		}
		var lines []string
		for _, f := range mustCheck(t, d, sample, c.kind).Findings {
			lines = append(lines, f.String())
		}
		if got := strings.Join(lines, "\n"); got != c.want {
			t.Errorf("%s, %v:\n%s\nwant:\n%s", c.regex, c.kind, got, c.want)
		}
	}
}

// kernelOf returns ε and each access word with a letter, if they lead to a live state.
func kernelOf(d *automata.DFA) []automata.Word {
	kernel, live := []automata.Word{{}}, d.Live()
	for _, u := range d.AccessWords() {
		for a := range automata.Letter(d.Alphabet.Len()) {
			kernel = append(kernel, u.Extend(a))
		}
	}
	return slices.DeleteFunc(kernel, func(x automata.Word) bool { return !live[d.Run(d.Start, x)] })
}

// naiveSample follows the definitions pair by pair. d is minimal.
func naiveSample(d *automata.DFA, kind automata.SampleKind) []automata.Word {
	var words []automata.Word
	nothing, live := automata.NewDFA(d.Alphabet, 1), d.Live()
	prefixes := d.AccessWords()
	if kind != automata.Separative {
		prefixes = kernelOf(d)
	}
	for _, x := range prefixes {
		p := d.Run(d.Start, x)
		if completion, _ := automata.Distinguish(d, p, nothing, 0); kind != automata.Separative {
			words = append(words, x.Concat(completion))
		}
		for q, u := range d.AccessWords() {
			switch v, differ := automata.Distinguish(d, p, d, automata.State(q)); {
			case differ && kind == automata.Separative && !d.Accepts(x.Concat(v)):
				words = append(words, x.Concat(v))
			case differ && kind == automata.Characteristic && live[q]:
				words = append(words, x.Concat(v), u.Concat(v))
			}
		}
	}
	slices.SortFunc(words, automata.Compare)
	return slices.CompactFunc(words, slices.Equal)
}

func TestBuildSampleFollowsTheDefinitions(t *testing.T) {
	rng := automatatest.Rand(6)
	for range 400 {
		d := automatatest.RandomDFA(rng, 1+rng.IntN(8), 1+rng.IntN(3))
		if rng.IntN(2) == 0 {
			d = d.Over(automatatest.Letters(4))
		}
		for _, kind := range sampleKinds {
			s, err := automata.BuildSample(d, kind)
			got := slices.SortedFunc(slices.Values(slices.Concat(s.Positive, s.Negative)), automata.Compare)
			if want := naiveSample(d.Minimal(), kind); err != nil || !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("%v for %v: got %v, %v; want %v", kind, *d, got, err, want)
			}
			if report := mustCheck(t, d, s, kind); report.Total > 0 {
				t.Fatalf("%v for %v: %v", kind, *d, report.Findings)
			}
		}
	}
}

// naivePairs counts the pairs that a sample leaves untold. d is minimal.
func naivePairs(d *automata.DFA, s automata.Sample, kind automata.SampleKind) (untold int) {
	live, access := d.Live(), d.AccessWords()
	// tells reports whether some negative word x·v has u·v accepted, as the kind demands.
	tells := func(x, u automata.Word) bool {
		for _, w := range s.Negative {
			for i := range len(w) + 1 {
				other := u.Concat(w[i:])
				if kind == automata.Separative && d.Run(d.Start, w[:i]) == d.Run(d.Start, x) && d.Accepts(other) ||
					slices.Equal(w[:i], x) && slices.ContainsFunc(s.Positive, func(p automata.Word) bool { return slices.Equal(p, other) }) {
					return true
				}
			}
		}
		return false
	}
	prefixes := access
	if kind == automata.Characteristic {
		prefixes = kernelOf(d)
	}
	for _, x := range prefixes {
		p := int(d.Run(d.Start, x))
		for q, u := range access {
			counted := q < p || q > p && !slices.Equal(x, access[p])
			if counted && (live[q] || kind == automata.Separative) && !tells(x, u) && !tells(u, x) {
				untold++
			}
		}
	}
	return untold
}

func TestCheckSampleFindsEachGapAndItsRemedy(t *testing.T) {
	rng := automatatest.Rand(7)
	for range 300 {
		d := automatatest.RandomDFA(rng, 1+rng.IntN(6), 2).Minimal()
		for _, kind := range sampleKinds {
			s := automata.Sample{Alphabet: d.Alphabet}
			for _, w := range automatatest.AllWords(2, 4) {
				if keep := rng.IntN(3) == 0; keep && d.Accepts(w) {
					s.Positive = append(s.Positive, w)
				} else if keep {
					s.Negative = append(s.Negative, w)
				}
			}
			mended, pairs := s, 0
			for _, f := range mustCheck(t, d, s, kind).Findings {
				mended.Positive, mended.Negative = append(mended.Positive, f.Remedy.Positive...), append(mended.Negative, f.Remedy.Negative...)
				if f.Kind == automata.Unseparated || f.Kind == automata.Undistinguished {
					pairs++
				}
			}
			if want := naivePairs(d, s, kind); kind != automata.Representative && pairs != want {
				t.Fatalf("%v for %v and %v: %d pairs, want %d", kind, *d, s, pairs, want)
			}
			if report := mustCheck(t, d, mended, kind); report.Total > 0 {
				t.Fatalf("%v for %v: the remedies leave %v", kind, *d, report.Findings)
			}
		}
	}
}

func TestSampleLimits(t *testing.T) {
	large := automatatest.RandomDFA(automatatest.Rand(8), 2*automata.MaxSampleStates, 2)
	_, checking := automata.CheckSample(large, automata.Sample{}, automata.Separative)
	_, building := automata.BuildSample(mustParse(t, "(a{1000})*", auto, nil), automata.Separative)
	if !errors.Is(checking, automata.ErrTooLarge) || !errors.Is(building, automata.ErrTooLarge) {
		t.Errorf("got %v and %v", checking, building)
	}
	report := mustCheck(t, mustParse(t, "(a{100})*", auto, nil), automata.Sample{}, automata.Separative)
	if report.Total != 100*99/2 || len(report.Findings) != automata.MaxFindings {
		t.Errorf("%d findings listed of %d", len(report.Findings), report.Total)
	}
}

func BenchmarkSamples(b *testing.B) {
	for _, size := range [][2]int{{1000, 2}, {1000, 10}, {2000, 26}} {
		d := automatatest.RandomDFA(automatatest.Rand(9), size[0], size[1])
		for _, kind := range sampleKinds {
			name := fmt.Sprintf("n%d-k%d/%v", size[0], size[1], kind)
			var s automata.Sample
			b.Run(name+"/build", func(b *testing.B) {
				for b.Loop() {
					s, _ = automata.BuildSample(d, kind)
				}
				b.ReportMetric(float64(s.Len()), "words")
			})
			b.Run(name+"/check", func(b *testing.B) {
				for b.Loop() {
					mustCheck(b, d, s, kind)
				}
			})
		}
	}
}
