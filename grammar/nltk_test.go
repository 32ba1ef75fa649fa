package grammar_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pupil/grammar"
)

func TestBrokenLexicons(t *testing.T) {
	for text, want := range map[string]string{
		":- S\na => NP":             "g:2:6: NP is neither an atom nor a family",
		":- S\na => (S/S":           "g:2:6: unbalanced brackets",
		":- S\na => S[sg":           "g:2:10: the line ends where a comma or the ]",
		":- S\na => var[sg]":        "g:2:6: only an atom can have features",
		":- S\na S":                 "g:2:1: write one word and its type",
		":- S\na => S {\\x.f(x}":    "g:2:15: the meaning ends where a )",
		":- S\na => S {f":           "g:2:8: this { is never closed",
		":- S N":                    "g:1:6: found 'N' where a comma",
		":- S":                      "g:1:1: the lexicon has no words",
		"V :: S\n:- S":              "g:1:1: declare the atoms",
		":- S, N\na => N":           "g:1:4: no type ends in the sentence type S",
		"family N {\n entry: n;\n}": "g:1:1: this is an OpenCCG grammar",
		"% x\nlex(a, np, a).":       "g:2:1: this is a Grail grammar",
	} {
		_, err := grammar.ReadGrammar("g", text, grammar.Style{})
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestWritingForNLTK(t *testing.T) {
	g := lexicon("a -> A1, np[sg], var", `b -> A1\t, np\t, Ab\t`)
	text := must(g.FormatNLTK())
	if !strings.Contains(text, ":- t, Abx, npsg, varx, np, Ab\n") || !strings.Contains(text, `b => t\Abx`) {
		t.Errorf("got\n%s", text)
	}
	if back := lexicon(text); back.CheckClassical() != nil || back.SumValue() != 6 {
		t.Errorf("read back as\n%v", back)
	}
	if text := lexicon(":- S1", "a => S1/S1[3sg]").String(); !strings.Contains(text, "a => S1/S1[3sg]") {
		t.Errorf("a session would rename the types:\n%s", text)
	}
	for _, lines := range [][]string{{`"#" -> t`}, {"# variables: X Y", "a -> t, X/Y"}, {"# features: ccgbank", "a -> t[X]"}} {
		if text, err := lexicon(lines...).FormatNLTK(); err == nil {
			t.Errorf("wrote\n%s", text)
		}
	}
}

func FuzzLexicon(f *testing.F) {
	f.Add(testdata("agreement.ccg"))
	f.Add(":- S,N\nF :: S/,N[a,b]\nw => F\\_var {\\x y.(exists z.f(z,x) & -y)}\nv=>N{n} # note")
	f.Add("# variables: X\n# features: ccgbank\n# rules: B\nw -> t[X]/X {\\x.x(x)}, t[a, b]")
	f.Fuzz(func(t *testing.T, text string) {
		g, err := grammar.ReadGrammar("g", text, grammar.Style{})
		if err != nil {
			return
		}
		back, err := grammar.ReadGrammar("g", g.String(), grammar.Style{})
		if err != nil || back.String() != g.String() {
			t.Fatalf("%v is read back as %v, %v", g, back, err)
		}
		words := g.Words()[:min(3, len(g.Words()))]
		a, err := g.NewParser(grammar.AllRules).Analyse(grammar.Example{Words: slices.Concat(words, words[:1])})
		if err == nil && a.OK != (a.Readings.N > 0) {
			t.Fatalf("%v gives %+v", g, a)
		}
	})
}

type nltkJob struct {
	Lexicon   string   `json:"lexicon"`
	Rules     string   `json:"rules"`
	Sentences []string `json:"sentences"`
}

type nltkAnswer struct {
	OK      bool
	Seconds float64
}

// askNLTK runs the Python that PUPIL_NLTK names, and skips the test if there is none.
func askNLTK[T any](t testing.TB, jobs []nltkJob) (answer T) {
	t.Helper()
	python := os.Getenv("PUPIL_NLTK")
	if python == "" {
		t.Skip("set PUPIL_NLTK to a Python that has NLTK")
	}
	command := exec.Command(python, "testdata/nltk_peer.py")
	command.Stdin, command.Stderr = bytes.NewReader(must(json.Marshal(jobs))), os.Stderr
	if err := json.Unmarshal(must(command.Output()), &answer); err != nil {
		t.Fatal(err)
	}
	return answer
}

// nearby returns the sentences that the grammar has words for, and each with a word changed, moved or left out.
func nearby(g *grammar.Grammar, sentences []string, random *rand.Rand) (all []string) {
	known := g.Words()
	for _, sentence := range sentences {
		words := strings.Fields(sentence)
		if slices.ContainsFunc(words, func(word string) bool { return g.Types(word) == nil }) {
			continue
		}
		all = append(all, sentence)
		for i := range words {
			changed, moved, j := slices.Clone(words), slices.Clone(words), random.IntN(len(words))
			changed[i] = known[random.IntN(len(known))]
			moved[i], moved[j] = moved[j], moved[i]
			all = append(all, strings.Join(changed, " "), strings.Join(moved, " "),
				strings.Join(slices.Delete(slices.Clone(words), i, i+1), " "))
		}
	}
	return all
}

func TestAgainstNLTKOnItsOwnLexicons(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var jobs []nltkJob
	for _, own := range askNLTK[[]nltkJob](t, nil) {
		g := lexicon(own.Lexicon)
		own.Sentences = append(own.Sentences, "the boys see the peach", "the boy eats", "we sleep",
			"that is the cake which we will persuade the chef to cook",
			"that is the cake which we will persuade the chef to give the children")
		near := nearby(g, own.Sentences, random)
		examples := slices.DeleteFunc(own.Sentences, func(s string) bool { return !slices.Contains(near, s) })
		// What pupil writes must mean the same to NLTK.
		jobs = append(jobs, nltkJob{own.Lexicon, "application", near}, nltkJob{own.Lexicon, "all", examples},
			nltkJob{g.String(), "application", near})
	}
	compared, accepted := map[string]int{}, map[string]int{}
	for i, answers := range askNLTK[[][]nltkAnswer](t, jobs) {
		job := jobs[i]
		for j, answer := range answers {
			compared[job.Rules]++
			if answer.OK {
				accepted[job.Rules]++
			}
			if analyse(t, lexicon(job.Lexicon), must(grammar.ParseRules(job.Rules)), job.Sentences[j]).OK != answer.OK {
				t.Errorf("under %s NLTK says %v to %q", job.Rules, answer.OK, job.Sentences[j])
			}
		}
	}
	t.Logf("%d lexicons; compared %v, of which NLTK accepts %v", len(jobs)/3, compared, accepted)
}
