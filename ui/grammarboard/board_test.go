package grammarboard_test

import (
	"fmt"
	"iter"
	"regexp"
	"strings"
	"testing"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/grammar/teach"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/sessions/run"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds/grammars"
)

// A cursor moves a board over the steps of a session.
type cursor struct {
	*grammarboard.Board
	steps []*categorial.Step
}

func (c cursor) Len() int   { return len(c.steps) }
func (c cursor) Seek(i int) { c.Board.Seek(c.steps[i]) }

func (c cursor) Steps() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range c.steps {
			if c.Seek(i); !yield(i) {
				return
			}
		}
	}
}

func open(t testing.TB, setup categorial.Setup) cursor {
	t.Helper()
	history, err := categorial.Replay(t.Context(), categorial.New("test", setup))
	if err != nil {
		t.Fatal(err)
	}
	return cursor{grammarboard.New(&setup), history.Steps}
}

func picture(b cursor, width, height int) string {
	c := draw.NewCanvas(width, height)
	b.Draw(c)
	return c.String()
}

func seekCaption(t *testing.T, b cursor, caption string) {
	t.Helper()
	for range b.Steps() {
		if b.Caption().String() == caption {
			return
		}
	}
	t.Fatalf("no step says %q", caption)
}

func expectAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from\n%s", part, text)
		}
	}
}

func TestEveryStepOfEveryExampleIsToldAndLooksTheSameFromBothSides(t *testing.T) {
	sizes := [][2]int{{1, 1}, {3, 3}, {9, 5}, {40, 10}, {70, 12}, {130, 36}}
	for _, example := range grammars.Examples() {
		b := open(t, example.Setup(grammar.Style{}))
		pictures, stride := map[int]string{}, 1+b.Len()/100
		for step := range b.Steps() {
			if b.Caption() == nil || b.Reason() == nil {
				t.Fatalf("%s: step %d, %T, is not told", example.Name, step, b.Event())
			}
			if size := sizes[step/stride%len(sizes)]; step%stride == 0 {
				picture(b, size[0], size[1])
				pictures[step] = picture(b, 80, 19)
			}
		}
		for step := (b.Len() - 1) / stride * stride; step >= 0; step -= stride {
			if b.Seek(step); picture(b, 80, 19) != pictures[step] {
				t.Fatalf("%s: step %d was\n%s\nand going back is\n%s", example.Name, step, pictures[step], picture(b, 80, 19))
			}
		}
	}
}

func TestBindingRipplesThroughLexiconAndTrees(t *testing.T) {
	b := open(t, grammars.Examples()[0].Setup(grammar.Style{}))
	seekCaption(t, b, "Bind C ← A.")
	expectAll(t, picture(b, 80, 19),
		`«A/B»   B    A\t     «A/D»   D      E    E\(A\t)`,
		`•fast   E\(A\t)`, ` swims  A\t  E`, "a  «A»/D", "✓ A ≟ C   bind C ← A", "σ = { C ← A }", "changes fast as well")
}

func TestFailureBracketsTheOffendingSubterms(t *testing.T) {
	b := open(t, categorial.Setup{Lines: []string{"fa(fa(f,a),b)", "fa(ba(c,f),b)", "fa(g,ba(x,fa(h,y)))", "fa(g,fa(fa(h,y),z))"}})
	b.Seek(b.Len() - 1)
	expectAll(t, picture(b, 100, 24), "f  «(t/A)/B»", `f  «D\(t/C)»`, `/ against \`, "no unifier")

	b = open(t, categorial.Setup{Notation: "steedman", Lines: []string{"fa(fa(h,y),z)", "ba(x,fa(h,y))"}})
	b.Seek(b.Len() - 1)
	expectAll(t, picture(b, 100, 24), "h  «t/A»/B", `h  «t\C»/D`)
}

func TestTheSearchExampleBacktracks(t *testing.T) {
	for _, example := range grammars.Examples() {
		if example.Name != "k-valued" {
			continue
		}
		b := open(t, example.Setup(grammar.Style{}))
		for range b.Steps() {
			if _, ok := b.Event().(search.Backtracked); ok {
				return
			}
		}
	}
	t.Error("no step backtracks: the example needs another sample")
}

func TestHugeTypesAreShownByName(t *testing.T) {
	var setup categorial.Setup
	for i := range 60 {
		setup.Lines = append(setup.Lines, fmt.Sprintf("fa(z%d,fa(fa(w%d,w%[1]d),w%[1]d))", i, i+1))
	}
	b := open(t, setup)
	for step := b.Len() - 12; step < b.Len(); step++ {
		b.Seek(step)
		if told := b.Caption().String() + b.Reason().String(); len(told) > 600 {
			t.Errorf("step %d takes %d bytes to tell", step, len(told))
		}
		expectAll(t, picture(b, 80, 40), "@")
	}
}

func TestWordsStayInViewAboveADeepTree(t *testing.T) {
	line := "last"
	for i := range 200 {
		line = fmt.Sprintf("fa(w%d,%s)", i, line)
	}
	b := open(t, categorial.Setup{Lines: []string{line}})
	b.Seek(1)
	rows := strings.Split(picture(b, 80, 19), "\n")
	expectAll(t, rows[1], " w")
	expectAll(t, strings.Join(rows[2:10], "\n"), "«t»")
}

func ExampleLay() {
	s, _ := grammar.ReadStructure("", "ba(john,fa(loves,mary))")
	g := grammar.GeneralForm(grammar.Style{}, s)
	fmt.Println(strings.Join(grammarboard.Lay(grammar.Lambek.Format, g.ParseStructure(s).Pieces...).Lines(), "\n"))
	// Output:
	// john   loves   mary
	//  A    (A\t)/B   B
	//       ─────────── >
	//            A\t
	// ───────────────── <
	//          t
}

func BenchmarkStepAndDraw(b *testing.B) {
	for _, structures := range []int{10, 1000, categorial.MaxSteppedWords / 4} {
		b.Run(fmt.Sprint(structures), func(b *testing.B) {
			var setup categorial.Setup
			for i := range structures {
				setup.Lines = append(setup.Lines, fmt.Sprintf("ba(fa(the,n%d),fa(v%d,m%d))", i%20, i/20%20, i/400))
			}
			board := open(b, setup)
			step := board.Len() / 2
			for b.Loop() {
				step = board.Len()/2 + (step+1)%(board.Len()/4)
				board.Seek(step)
				picture(board, 120, 35)
			}
		})
	}
}

func TestTheTeachersSentenceIsShownWhileItIsSpokenOf(t *testing.T) {
	setup := elicit.Setup{Lines: []string{"(John sleeps)", "(Mary sleeps)", "(John (loves Mary))", "((the man) sleeps)"}}
	timeline := elicit.NewTimeline(t.Context(), elicit.New("test", setup), run.Options{})
	defer timeline.Close()
	for timeline.Settle(); timeline.Answer(teach.No) == nil; {
		timeline.Settle()
	}
	if err := timeline.Refute("the man loves John"); err != nil {
		t.Fatal(err)
	}
	timeline.Settle()
	b, shown := cursor{grammarboard.New(setup.Shown()), timeline.Position().Steps}, 0
	for range b.Steps() {
		if _, refuted := b.Event().(teach.Refuted); refuted {
			shown++
			if screen := picture(b, 100, 30); !regexp.MustCompile(`│ +the +man +loves +John +│`).MatchString(screen) {
				t.Errorf("the counterexample is not drawn:\n%s", screen)
			}
		}
	}
	if shown != 1 {
		t.Errorf("%d steps refute a proposal", shown)
	}
}
