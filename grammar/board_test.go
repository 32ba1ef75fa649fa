package grammar

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func fold(b *Board, events []Event) *Board {
	for _, e := range events {
		b.Apply(e)
	}
	return b
}

func boardOf(lines ...string) *Board {
	b := NewBoard(Style{})
	return fold(b, b.Add(sampleOf(lines...)...))
}

func trace(events []Event) string {
	var parts []string
	for _, event := range events {
		switch e := event.(type) {
		case Compared:
			parts = append(parts, fmt.Sprintf("%v=%v", e.A, e.B))
		case Checked:
			parts = append(parts, fmt.Sprintf("%v∉%v", e.Variable, e.In))
		case Bound:
			parts = append(parts, fmt.Sprintf("%v←%v", e.Variable, e.To))
		case Failed:
			parts = append(parts, fmt.Sprintf("%v(%v,%v)", e.Failure, e.A, e.B))
		default:
			parts = append(parts, reflect.TypeOf(e).Name())
		}
	}
	return strings.Join(parts, " ")
}

func TestUnificationOpensIntoSteps(t *testing.T) {
	for sample, want := range map[string]string{
		"ba(fa(a,b),c) ba(fa(a,d),e)": "Began A/B=C/D A=C C←A B=D D←B Unified",
		"fa(b,a) fa(a,c)":             "Began A=t/B A∉t/B A←t/B Unified",
		"fa(a,b) ba(b,a)":             `Began t/A=B\t slash clash(t/A,B\t)`,
		"fa(a,b) fa(fa(a,b),b)":       "Began t/A=(t/B)/C t=t/B constant clash(t,t/B)",
		"fa(a,a)":                     "Began t/A=A occurs check(A,t/A)",
		"fa(a,b) fa(c,fa(a,a))":       "Began t/A=B/C t=B B←t A=C C←A Unified",
	} {
		if got := trace(must(boardOf(strings.Fields(sample)...).Unify("a", 0, 1))); got != want {
			t.Errorf("%s:\n got %s\nwant %s", sample, got, want)
		}
	}
}

func TestFailedMoveLeavesTheBoardAsItWas(t *testing.T) {
	b := boardOf("fa(x,fa(a,b))", "fa(y,fa(a,c))", "fa(b,x)", "c")
	fold(fold(b, must(b.Unify("b", 0, 1))), must(b.Unify("c", 0, 1)))
	before, events := b.Grammar().String(), must(b.Unify("a", 0, 1))
	if got := trace(events); !strings.HasSuffix(got, "C←A t/E=t constant clash(t/E,t) Undone") {
		t.Errorf("got %s", got)
	}
	if fold(b, events).Grammar().String() != before {
		t.Errorf("got\n%v", b.Grammar())
	}
	for _, bad := range []struct {
		word string
		i, j int
	}{{"z", 0, 1}, {"y", 0, 1}, {"a", 1, 1}, {"a", 0, 2}, {"a", -1, 0}} {
		if _, err := b.Unify(bad.word, bad.i, bad.j); err == nil {
			t.Errorf("%v is allowed", bad)
		}
	}
}

func nodeTypes(b *Board) map[Node]Type {
	types := map[Node]Type{}
	for i := range b.Structures() {
		for index, d := range b.Derivation(i).Nodes() {
			types[Node{i, index}] = d.Type
		}
	}
	return types
}

func substitute(t Type, e Bound) Type {
	switch {
	case t == e.Variable:
		return e.To
	case t.IsZero() || t.Kind() == Primitive:
		return t
	}
	return Functor(t.Kind(), substitute(t.Result(), e), substitute(t.Argument(), e))
}

// Random play: each binding must change exactly the types that it says it does,
// and a board folded later from a clone must end up the same.
func TestBoardFollowsEveryEvent(t *testing.T) {
	all, random := allStructures(4), rand.New(rand.NewPCG(3, 4))
	for range 100 {
		b, sample := NewBoard(Style{}), []*Structure(nil)
		var ledger Ledger
		for range 8 {
			var events []Event
			if len(sample) > 0 && random.IntN(3) > 0 {
				events, _ = b.Unify("a", random.IntN(3), random.IntN(4)) // a pair that is not there is no move
			} else {
				sample = append(sample, all[random.IntN(len(all))])
				events = b.Add(sample...)
			}
			earlier := b.Clone()
			for _, event := range events {
				before := b.Lexicon()
				checkEvent(t, b, event)
				if !ledger.Note(event) && !reflect.DeepEqual(b.Lexicon(), before) {
					t.Fatalf("%v: the ledger misses that %T changes the lexicon", sample, event)
				}
				if random.IntN(2) == 0 && !reflect.DeepEqual(ledger.Rows(b), b.Lexicon()) {
					t.Fatalf("%v: after %T the ledger has %v", sample, event, ledger.Rows(b))
				}
			}
			if !reflect.DeepEqual(nodeTypes(fold(earlier, events)), nodeTypes(b)) || !b.Grammar().Generates(sample...) || b.Structures() != len(Distinct(sample)) {
				t.Fatalf("%v: the board has\n%v", sample, b.Grammar())
			}
			for i := range b.Structures() {
				checkDerivation(t, b.Grammar(), b.Derivation(i))
			}
		}
	}
}

func checkEvent(t *testing.T, b *Board, event Event) {
	before := nodeTypes(b)
	b.Apply(event)
	bound, isBound := event.(Bound)
	if !isBound {
		return
	}
	after := nodeTypes(b)
	for node, now := range after {
		if now != substitute(before[node], bound) || b.Changed(node) != (now != before[node]) {
			t.Fatalf("%+v turned %v into %v, changed %v", bound, before[node], now, b.Changed(node))
		}
	}
	for _, row := range b.Lexicon() {
		for _, cell := range row.Cells {
			if cell.Type != after[cell.Nodes[0]] || cell.Changed != slices.ContainsFunc(cell.Nodes, b.Changed) {
				t.Fatalf("%+v: cell %+v", bound, cell)
			}
		}
	}
	if bindings := b.Substitution(); bindings[len(bindings)-1] != (Binding{bound.Variable, bound.To}) {
		t.Fatalf("%+v: substitution %v", bound, bindings)
	}
}

func TestGeneralFormGrowsDownward(t *testing.T) {
	b := NewBoard(Style{Sentence: "B"})
	var got []string
	for _, event := range b.Add(sampleOf("ba(fa(a,man),swims)")...) {
		b.Apply(event)
		var types []string
		for _, d := range b.Derivation(0).Nodes() {
			types = append(types, d.Type.String())
		}
		got = append(got, strings.Join(types, " "))
	}
	if want := []string{"B ? ? ? ?", `B A ? ? A\B`, `B A A/C C A\B`}; !slices.Equal(slices.Compact(got), want) {
		t.Errorf("got %q", got)
	}
}

func TestGeneralFormGeneratesExactlyTheSample(t *testing.T) {
	sample := allStructures(3)
	if got := must(GeneralForm(Style{}, sample...).Structures(background, 9, 999)); !got.Complete || len(got.Structures) != len(sample) {
		t.Errorf("%d structures from %d", len(got.Structures), len(sample))
	}
}

func TestExponentialTypesStayShared(t *testing.T) {
	learn := func(n int) *Grammar {
		w := NewWorkspace(Style{}, nil)
		for i := range n {
			w.Add(sampleOf(fmt.Sprintf("fa(z%d,fa(fa(w%d,w%[1]d),w%[1]d))", i, i+1))...)
		}
		if clash := must(w.MakeRigid(background)); clash != nil {
			t.Fatal(clash)
		}
		return w.Grammar()
	}
	if size := learn(10).Types("w10")[0].Size(); size != 4093 {
		t.Errorf("size %d", size)
	}
	g := learn(200)
	text := g.String()
	if len(text) > 20_000 || grammarOf(text).Types("w200")[0] != g.Types("w200")[0] || !strings.Contains(g.Types("w200")[0].String(), " where @1 = ") {
		t.Errorf("%d bytes", len(text))
	}
}
