package lessons_test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/grammar"
	"pupil/grammar/search"
	grammarteach "pupil/grammar/teach"
	"pupil/learner"
	"pupil/learner/lsharp"
	"pupil/learner/merge"
	"pupil/learner/nlstar"
	"pupil/learner/observation"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/sessions/lessons"
	"pupil/sessions/parsing"
	"pupil/sessions/regular"
	"pupil/sessions/run"
	"pupil/ui/document"
	"pupil/ui/kinds/teaching"
	_ "pupil/ui/modes/learners"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/terms"
)

// A claim is some words of a note, and the fact of its step that makes them true.
type claim struct{ says, fact string }

// claims has an entry for each note of each lesson, in the order of the steps.
var claims = map[string][]claim{
	"first-steps": {
		{"begins with the empty word", "asks ε"}, {"Does a end in ab", "asks a"}, {"And b", "asks b"},
		{"rejects everything", "proposes ∅"}, {"cutting your counterexample down", "asks ab to minimize"},
		{"a new column, b", "asks bb; RED ε; columns ε b"}, {"Row a matched no RED row", "asks aa; RED ε a;"},
		{"Row ab has turned RED", "asks aba; RED ε a ab;"}, {"A new guess", "proposes (a|b)*ab"}, {"is (a|b)*ab", "exact (a|b)*ab"},
	},
	"format": {
		{"$120 and $3.50", "asks $1.0;"}, {"leading zero", "asks $0060;"}, {"a second point", "asks $1.10.03;"},
		{"after the point", "asks $0.100;"}, {"so pupil proposes", `proposes \$[0-9]+(\.[0-9]{2})?;`},
		{`Nine answers gave you \$[0-9]+(\.[0-9]{2})?`, "9 words, 1 proposals, exact"},
	},
	"lstar": {
		{"about to learn", "start"}, {"Each BLUE row", "b is out; RED ε; columns ε; 3 rows"}, {"new state q1", "promotes a; RED ε a;"},
		{"just two kinds", "hypothesis of 2 states; RED ε a; columns ε;"}, {"objects with ba", "refuted by ba"}, {"b, and now ba", "promotes ba; RED ε a b ba; columns ε;"},
		{"a and b have equal rows", "a and b differ after a"}, {"becomes a column", "column a for a and b"}, {"b and ba", "column b for b and ba; RED ε a b ba; columns ε a b;"},
		{"four states", "hypothesis of 4 states"}, {"18 words and 2 proposals", "18 words, 2 proposals, exact"},
	},
	"angluin": {
		{"Angluin's paper", "start"}, {"This is T1", "1 is out; RED ε; columns ε; 3 rows"}, {"M1", "hypothesis of 2 states; RED ε 0;"},
		{"answers with 11", "refuted by 11"}, {"T3", "0 and 1 differ after 0; RED ε 0 1 11; columns ε;"},
		{"four RED words", "hypothesis of 3 states; RED ε 0 1 11; columns ε 0;"}, {"answers with 011", "refuted by 011"},
		{"T5", "1 and 01 differ after 1"}, {"six RED words", "hypothesis of 4 states; RED ε 0 1 01 11 011; columns ε 0 1;"},
		{"25 words and 3 proposals", "25 words, 3 proposals, exact"},
	},
	"higuera": {
		{"aaa, aaba, bba and bbaba", "start with aaa aaba bba bbaba in, with a bb aab aba out"}, {"11 states", "tree of 11 states"},
		{"a is accepted too", "refuses a into ε for a"}, {"does not fit into a", "refuses b into a for aba"},
		{"fits into b", "keeps aa into b"}, {"bb fits into a", "keeps bb into a"}, {"three states", "consistent"},
	},
	"vending": {
		{"on the first coin", "asks coin"}, {"the button gives nothing", "asks button"}, {"second coin", "asks coin coin"},
		{"one state", "proposes"}, {"a new output: tea", "asks coin coin button"},
		{"coin button, has become a column", "asks button coin button…columns coin button coin button;"},
		{"Row coin has become a state", "asks coin coin coin; RED ε coin;"}, {"Three states", "proposes…RED ε coin coin coin;"},
		{"a Mealy machine", "2 proposals, exact"},
	},
	"lsharp": {
		{"with no table", "start"}, {"so far just ε", "hypothesis of 1 state"}, {"objects with ab", "refuted by ab"},
		{"a is apart from ε", "promotes a"}, {"aa had two candidates", "aab is in"}, {"a third state", "promotes ab"},
		{"frontier word b", "bb is out"}, {"10 words and 2 proposals", "10 words, 2 proposals, exact"},
	},
	"nlstar": {
		{"third letter from the end", "start"}, {"no 1 yet", "RED ε; columns ε; 3 rows"},
		{"a, aa and aaa", "column aaa; RED ε; columns ε a aa aaa;"}, {"Row a covers row ε", "a is prime by aa"},
		{"Row aa is new", "ab is out; RED ε a;"}, {"Row ab is prime too", "ab is prime by a;"},
		{"Four prime rows", "RED ε a ab abb;"}, {"after 23 words", "23 words, 2 proposals, exact (a|b)*a(a|b)(a|b)"},
	},
	"minimize": {
		{"one counterexample to five methods", "start"}, {"rejects abbbbaa", "refuted by abbbbaa"}, {"abbbaa is still in", "swaps ab for a before bbbaa: same"},
		{"swapping aa for a flips", "swaps aa for a before a: flips"}, {"row aa from row a", "column a for aa and a"},
		{"14 words, and a table of 7 rows and 2 columns", "14 words, 2 proposals, exact…columns ε a; 7 rows"},
	},
	"prefixes": {
		{"as rows", "start"}, {"starting with ab", "promotes ab; RED ε a ab;"}, {"six new RED rows", "RED ε a ab abb abbb abbbb abbbba abbbbaa;"},
		{"a and abbbba have equal rows", "a and abbbba differ after a"}, {"25 words and 17 rows", "25 words…17 rows"},
	},
	"suffixes": {
		{"turned into columns", "start"}, {"the very first, a", "column a; RED ε a; columns ε a;"}, {"seven new columns", "columns ε a aa baa bbaa bbbaa bbbbaa abbbbaa;"},
		{"third state", "promotes aa; RED ε a aa;"}, {"34 words", "34 words…bbbbaa abbbbaa; 7 rows"},
	},
	"tail": {
		{"adds suffixes too", "start"}, {"a is RED, and ab is BLUE", "refuted by abbbbaa; RED ε a;"}, {"five suffixes", "columns ε a aa baa bbaa bbbaa;"},
		{"26 words and 6 columns", "26 words…columns ε a aa baa bbaa bbbaa;"},
	},
	"binary": {
		{"halving the word", "start"}, {"abb leads to the state a", "cuts abb for a: same"}, {"replaces abbbba by a", "cuts abbbba for a: flips"},
		{"12 words", "12 words…columns ε a; 7 rows"},
	},
	"membership-alone": {
		{"may only ask about words", "start"}, {"three noes", "b is out; RED ε; columns ε; 3 rows"}, {"rejects everything", "hypothesis of 1 states"},
		{"it stops, wrong", "3 words, 0 proposals, consistent ∅"},
	},
	"positive-sample": {
		{"use every move", "start with baabab abbab in, representative"}, {"abbab is in the sample", "finds abbab in the sample"}, {"the column b", "column b"},
		{"after 13 words", "hypothesis of 3 states…13 asked"}, {"59 more words", "72 words, 0 proposals, exact (a|b)*ab"},
	},
	"negative-sample": {
		{"b, abb and the empty word", "start with ε b abb out, separative"}, {"rejects everything", "hypothesis of 1 states"}, {"gives ab", "finds ab by search"},
		{"Three states", "hypothesis of 3 states"}, {"in 16 words", "16 words, 0 proposals, exact"},
	},
	"rpni": {
		{"b, ab, bb and bab", "start with b ab bb bab in, with ε a ba out…characteristic"}, {"a tree", "tree of 7 states"}, {"shortest BLUE word, a", "tries a into ε"},
		{"loop on a", "keeps a into ε"}, {"the empty word is a negative", "refuses b into ε for ε"}, {"b turns RED", "promotes b"}, {"ba goes into the start", "keeps ba into ε"},
		{"have become two", "keeps bb into b, leaving 2"}, {"end in b", "exact (a|b)*b"},
	},
	"weak-sample": {
		{"tells both states apart", "start with aaa in, with ε out, representative, separative;"}, {"so it is refused", "refuses a into ε for ε"},
		{"the start comes first", "tries aa into ε"}, {"wrong merge stands", "keeps aa into ε"}, {"odd length", "consistent (aa)*a"},
	},
	"anbn": {
		{"just as many b's", "start"}, {"objects with aabb", "refuted by aabb; RED ε a;"}, {"column bb", "promotes aa…columns ε bb;"}, {"with aaabbb", "refuted by aaabbb; RED ε a b aa;"},
		{"the column bbb", "promotes aaa;…bbb;"}, {"And again", "promotes aaaa;"}, {"the fifth, after just 3 proposals", "proposes…RED ε a b aa aaa aaaa;"},
	},
	"agreement": {
		{"sg for singular", "start"}, {"“owl” is one", "this owl: compares N[sg] with N[sg]"},
		{"sg and pl clash", "this owls: feature clash"}, {"two types", "ann feeds the owls: looks up"},
		{"bare NP", "feeds the owls: matches NP with NP[pl]"}, {"whole type of “hoot”", `binds var to NP[pl]\S`},
		{"“hoots” is not", "false…hoots and hoot"},
	},
	"extraction": {
		{"The goal here is a noun", "start"}, {"Two more rules", "false, needing [>T >B]"},
		{"Type raising", "ann: >T"}, {"Composition joins", "ann feeds: >B gives S/NP"},
		{"feed(ann,x)", `true…\x.(owl(x) & feed(ann,x))`}, {"one more word", "thinks ann feeds: >B"},
		{"any depth", "true…think(bob,feed(ann,x))"},
	},
	"rigid": {
		{"gives each word a type", "start"}, {"root gets t", "root of ba(fa(the,cat),sleeps)"}, {`it must be A\t`, `functor A\t`},
		{"general form", `the -> A/B, C/D…sleeps -> A\t, E…well -> E\(C\t)`}, {"“the” has two", "unifies A/B with C/D for the"}, {"With B for D", "binds D to B…cat -> B…dog -> B"},
		{`E becomes A\t`, `binds E to A\t…well -> (A\t)\(A\t)`}, {"One type for each word", "yes, max 1"}, {"yet it parses", "parses the cat sleeps well well: true"},
	},
	"unification": {
		{"has four types", "unifies t/A with C/(E/E)"}, {"Here it becomes t", "binds C to t"}, {"A becomes E/E", "gives t/(E/E)"}, {"First", `slash clash of t/A and B\t`},
		{"results are t and C/D", "constant clash of t and C/D"}, {"become C/D", "occurs check of C and C/D"}, {"no rigid grammar", "gives ?"},
	},
	"k-valued": {
		{"one verb in two ways", "start"}, {"never be one", `slash clash of A\t and (A\t)/C`}, {"both places of “eats”", "search.Seeded"}, {"“ann” has kept two", "yes, max 2, sum 6…ann -> A, B"},
		{"least sum is 5", "yes, max 2, sum 5…ann -> A…bob -> A"}, {"the answer is no", "no for [2 2]"}, {"7 fits", "yes, max 2, sum 5, squares 7 for [3 2]"},
	},
	"teach-grammar": {
		{"“ann” joins subjects and objects", `him loves she: false…ann -> A…loves -> (A\t)/A`},
		{"tests all four", "she loves ann soundly: true, by 4"},
		{"a subject, NP, and an object, A", "proposal…she -> NP…ann -> NP, A…him -> A"}, {"it took a no", "accepted"},
	},
	"hitting-set": {
		{"Does one number hit", "start"}, {"padding like this one", "gives v1 in ba(x,v1) of 42"}, {"for v3", "gives v3 in ba(x,fa(ba(x,fa(v3,x)),x))"},
		{"its chooser", "gives e1 in…e1,fa(c1,x)),fa(c1,x)),fa(c1,x)),fa(u1,x))"}, {"the sink of e1", "gives e1 in…fa(tt,t)…fa(ttt,t)"}, {"that of c1", "gives c in fa(c,fa(c1,x))"},
		{"Padding leaves c", "gives c in ba(x,c)"}, {"three picks", "unified c, leaving 2"}, {"vertex 3", "yes, max 2…cover [3]"},
	},
}

// regularFact describes a step of a regular-language learner, and the table there.
func regularFact(s *scene.Scene) string {
	words := func(list []automata.Word) string {
		names := make([]string, len(list))
		for i, w := range list {
			names[i] = s.Word(w)
		}
		return strings.Join(names, " ")
	}
	effect := map[bool]string{true: "same", false: "flips"}
	trial := func() string { return strings.Replace(words(narrate.Step(s).Rows), " ", " into ", 1) }
	var fact string
	switch e := s.Step.Event.(type) {
	case learner.Started:
		var about []string
		for i, half := range [][]automata.Word{s.Setup.Sample.Positive, s.Setup.Sample.Negative} {
			if len(half) > 0 {
				about = append(about, "with "+words(half)+[]string{" in", " out"}[i])
			}
		}
		for kind := automata.Representative; about != nil && s.Setup.Tutor.DFA != nil && kind <= automata.Characteristic; kind++ {
			if report, err := automata.CheckSample(s.Setup.Tutor.DFA, s.Setup.Sample, kind); err == nil && report.Total == 0 {
				about = append(about, kind.String())
			}
		}
		fact = "start " + strings.Join(about, ", ")
	case learner.Asking:
		fact = "asks " + s.Word(e.Word)
		if e.Purpose == observation.ForMinimize {
			fact += " to minimize"
		}
	case learner.Asked:
		fact = s.Word(e.Word) + " is out"
		if e.In {
			fact = s.Word(e.Word) + " is in"
		}
	case learner.Proposing:
		fact = "proposes " + s.Regex(e.DFA)
	case merge.Promoted:
		fact = "promotes " + s.Word(e.Word)
	case lsharp.Promoted:
		fact = "promotes " + s.Word(e.Word)
	case nlstar.PrimeFound:
		fact = s.Word(e.Word) + " is prime by " + s.Word(e.Own)
	case observation.Promoted:
		fact = "promotes " + s.Word(e.Word)
	case learner.Hypothesis:
		fact = fmt.Sprintf("hypothesis of %d states", e.DFA.Len())
	case learner.EquivalenceAsked:
		fact = "refuted by " + s.Word(e.Counterexample)
	case learner.CounterexampleFound:
		fact = "finds " + s.Word(e.Word) + map[learner.Origin]string{learner.FromSample: " in the sample", learner.FromSearch: " by search"}[e.Origin]
	case observation.InconsistencyFound:
		fact = fmt.Sprintf("%s and %s differ after %s", s.Word(e.Row), s.Word(e.Other), s.Alphabet.Symbol(e.Letter))
	case observation.ColumnAdded:
		fact = "column " + s.Word(e.Suffix)
		if e.Separates {
			fact += " for " + s.Word(e.Row) + " and " + s.Word(e.From)
		}
	case observation.MinimizeStep:
		fact = fmt.Sprintf("swaps %s for %s before %s: %s", s.Word(e.Row), s.Word(e.Rep), s.Word(e.Suffix), effect[e.Same])
	case learner.BisectStep:
		fact = fmt.Sprintf("cuts %s for %s: %s", s.Word(e.Counterexample[:e.Mid]), s.Word(e.Access), effect[e.Same])
	case merge.TreeBuilt:
		fact = fmt.Sprintf("tree of %d states", len(e.Parent))
	case merge.Tried:
		fact = "tries " + trial()
	case merge.Kept:
		fact = fmt.Sprintf("keeps %s, leaving %d", trial(), s.Automaton().Size)
	case merge.Refused:
		fact = "refuses " + trial() + " for " + s.Word(e.Witness)
	case learner.Finished:
		fact = fmt.Sprintf("%d words, %d proposals, %v %s", e.Counts.Membership, e.Counts.Equivalence, e.Verdict, s.Regex(e.DFA))
	}
	var red, columns []string
	t, isTable := s.View.Work(scene.Look{}).Blocks[0].(document.Table)
	if !isTable {
		return fact + ";"
	}
	for row := range t.Groups[1].First {
		red = append(red, t.Cell(row, 0).Text)
	}
	for column := t.Stub; column < t.Columns; column++ {
		columns = append(columns, t.Cell(document.Head, column).Text)
	}
	return fmt.Sprintf("%s; RED %s; columns %s; %d rows; %d asked",
		fact, strings.Join(red, " "), strings.Join(columns, " "), t.Rows, s.Counts.Membership)
}

// grammarFact describes a step of a grammar session, and the lexicon there.
func grammarFact(setup *categorial.Setup, at categorial.Moment) string {
	r, index, board := at.Round, at.Index, grammar.NewBoard(setup.Style())
	if r.From != nil {
		board = r.From.Clone()
		for _, e := range r.Events[:index+1] {
			board.Apply(e)
		}
	}
	fact := fmt.Sprintf("%T", r.Events[index])
	switch e := r.Events[index].(type) {
	case categorial.Posed:
		fact = "start"
	case grammar.Rooted:
		fact = fmt.Sprint("root of ", e.Structure)
	case grammar.Grew:
		fact = fmt.Sprint("functor ", e.Functor)
	case grammar.Assigned:
		fact = fmt.Sprintf("gives %s in %v of %d", e.Word, r.Structures[e.Node.Structure], len(r.Structures))
	case grammar.Began:
		fact = fmt.Sprintf("unifies %v with %v for %s", e.A, e.B, e.Word)
	case grammar.Bound:
		fact = fmt.Sprintf("binds %v to %v", e.Variable, e.To)
	case grammar.Unified:
		fact = fmt.Sprintf("unified %s, leaving %d", e.Word, len(board.Grammar().Types(e.Word)))
	case grammar.Failed:
		fact = fmt.Sprintf("%v of %v and %v", e.Failure, e.A, e.B)
	case categorial.Solved:
		fact = fmt.Sprint("gives ", e.Type)
	case categorial.Parsed:
		fact = fmt.Sprintf("parses %v: %v", e.Phrase, e.IsVerdict() && e.Parse.OK)
	case categorial.Concluded:
		if fact = e.Answer.String(); e.Answer == search.Yes {
			fact += fmt.Sprintf(", max %d, sum %d, squares %v", e.Grammar.MaxValue(), e.Grammar.SumValue(), e.Grammar.PowerSum(2))
		}
		fact += fmt.Sprintf(" for %v, cover %v", r.Problem.Holder, e.Cover)
	}
	return fact + "; " + strings.ReplaceAll(board.Grammar().String(), "\n", "; ")
}

// parsingFact describes a step of a parsing session.
func parsingFact(m parsing.Moment) string {
	switch m.Stage {
	case parsing.Opening:
		return "start"
	case parsing.LookingUp:
		return fmt.Sprint(m.Round.Phrase, ": looks up")
	case parsing.Concluding:
		r := m.Round
		return fmt.Sprint(r.OK, ", needing ", r.Why.Needs.Signs(), " in ", r.Phrase, " ", r.Trees[0].Meaning)
	}
	bar := m.Round.Bars[m.Bar]
	fact := fmt.Sprint(bar.Rule, " gives ", bar.Type)
	if m.Stage == parsing.Unifying {
		switch e := bar.Unified.Steps[m.Seen-1].(type) {
		case grammar.Compared:
			fact = fmt.Sprintf("compares %v with %v", e.A, e.B)
		case grammar.Matched:
			fact = fmt.Sprintf("matches %v with %v", e.A, e.B)
		case grammar.Bound:
			fact = fmt.Sprintf("binds %v to %v", e.Variable, e.To)
		case grammar.Failed:
			fact = e.Failure.String()
		}
	}
	return fmt.Sprint(bar.Sentence(), ": ", fact)
}

// teach answers an interactive lesson as its referee would, but for a first
// counterexample, and returns the steps at which a person stops.
func teach(t *testing.T, log *sessions.Log, counterexample string) (stops []*regular.Step) {
	timeline, referee := regular.NewTimeline(t.Context(), log, regular.Options{}), regular.SetupOf(log).Tutor.DFA
	defer timeline.Close()
	for timeline.Settle(); timeline.Position().Open != nil; timeline.Settle() {
		open := timeline.Position().Open
		stops = append(stops, open)
		var err error
		if q, isWord := open.Event.(learner.Asking); isWord && referee.IsMealy() {
			err = timeline.TellOutput(q.Word, referee.Answer(referee.Start, q.Word))
		} else if isWord {
			err = timeline.Answer(referee.Accepts(q.Word))
		} else if _, differ := automata.Difference(referee, regular.Proposal(open)); differ {
			err = timeline.Refute(referee.Alphabet.MustWord(counterexample))
		} else {
			err = timeline.Accept()
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	steps := timeline.Position().Steps
	return append(stops, steps[len(steps)-1])
}

// elicited is noted for a lesson in which the student teaches a grammar, as its referee would.
func elicited(t *testing.T, log *sessions.Log, setup *elicit.Setup) (found []claim, endsInNote bool) {
	timeline := elicit.NewTimeline(t.Context(), log, run.Options{})
	defer timeline.Close()
	note := func(step *categorial.Step, fact string) {
		lexicon := strings.ReplaceAll(step.Event.Round.Board.Grammar().String(), "\n", "; ")
		found = append(found, claim{step.Note(log.Notes(), setup), fact + "; " + lexicon})
	}
	for timeline.Settle(); timeline.Position().Open != nil; timeline.Settle() {
		open, answer := timeline.Position().Open, timeline.Accept
		if q, isSentence := open.Event.Event().(grammarteach.Asked); isSentence {
			yes := setup.Tutor.Target().Accepts(q.Sentence)
			note(open, fmt.Sprintf("%v: %v, by %d", q.Sentence, yes, len(q.Trial)))
			answer = func() error { return timeline.Answer(elicit.VerdictOf(yes)) }
		} else {
			note(open, "proposal")
		}
		if err := answer(); err != nil {
			t.Fatal(err)
		}
	}
	p := timeline.Position()
	if wrong, differ := elicit.Objection(t.Context(), p.Target, p.Accepted); differ {
		t.Errorf("the referee objects with %v", wrong)
	}
	note(p.Steps[len(p.Steps)-1], "accepted")
	return found, found[len(found)-1].says != ""
}

// noted returns each note with the fact of its step, and whether the last step has one.
func noted(t *testing.T, log *sessions.Log, counterexample string) (found []claim, endsInNote bool) {
	if setup, ok := log.Header.Setup.(*elicit.Setup); ok {
		return elicited(t, log, setup)
	}
	if setup, ok := log.Header.Setup.(*parsing.Setup); ok {
		h, err := parsing.Replay(t.Context(), log)
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range h.Steps {
			note := step.Note(log.Notes(), setup)
			endsInNote = note != ""
			if endsInNote {
				found = append(found, claim{note, parsingFact(step.Event)})
			}
		}
		return found, endsInNote
	}
	if setup, ok := log.Header.Setup.(*categorial.Setup); ok {
		h, err := categorial.Replay(t.Context(), log)
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range h.Steps {
			note := step.Note(log.Notes(), setup)
			if endsInNote = note != ""; endsInNote {
				found = append(found, claim{note, grammarFact(setup, categorial.MomentOf(step))})
			}
		}
		return found, endsInNote
	}
	view := scene.Of(regular.SetupOf(log), terms.Wording{Book: terms.Kasprzik})
	history, err := regular.Replay(t.Context(), log)
	if err != nil {
		t.Fatal(err)
	}
	if teaching.Kind.Lesson.Asks(log) {
		history.Steps = teach(t, log, counterexample)
	}
	for _, step := range history.Steps {
		note := step.Note(log.Notes(), view.Setup)
		if endsInNote = note != ""; endsInNote {
			view.Seek(step)
			found = append(found, claim{note, regularFact(view)})
		}
	}
	return found, endsInNote
}

// check compares notes with claims. In a fact, … stands for any text.
func check(t *testing.T, found, want []claim) {
	t.Helper()
	if len(found) != len(want) {
		t.Fatalf("%d notes are reached, and %d are claimed", len(found), len(want))
	}
	for i, c := range want {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(c.fact), "…", ".*")
		if !strings.Contains(found[i].says, c.says) || !regexp.MustCompile(pattern).MatchString(found[i].fact) {
			t.Errorf("note %d should say %q at %q, but is\n%s\nat %s", i+1, c.says, c.fact, found[i].says, found[i].fact)
		}
	}
}

func TestEachNoteIsAtTheStepThatItDescribes(t *testing.T) {
	all := lessons.All()
	if len(all) != len(claims) {
		t.Errorf("%d lessons, but claims for %v", len(all), slices.Sorted(maps.Keys(claims)))
	}
	for _, l := range all {
		t.Run(l.Name, func(t *testing.T) {
			log := l.Open()
			found, endsInNote := noted(t, log, cmp.Or(map[string]string{"vending": "coin coin button"}[l.Name], "bab"))
			if len(found) != len(log.Notes()) || !endsInNote {
				t.Errorf("%d of %d notes are reached; the last step has one: %v", len(found), len(log.Notes()), endsInNote)
			}
			check(t, found, claims[l.Name])
		})
	}
}

func TestFirstStepsHoldsForAnyCounterexample(t *testing.T) {
	first := lessons.All()[0]
	referee := regular.SetupOf(first.Open()).Tutor.DFA
	for _, w := range referee.Words(true, 40) {
		want := claims[first.Name]
		if len(w) == 2 {
			want = slices.Delete(slices.Clone(want), 4, 5) // ab needs no cutting down
		}
		found, _ := noted(t, first.Open(), referee.Alphabet.Format(w))
		check(t, found, want)
	}
}

func TestNotesLabelWordsTruly(t *testing.T) {
	label, checked := regexp.MustCompile(`\b([ab01]{2,}) is (?:still )?(in|out)\b`), 0
	for _, l := range lessons.All() {
		log := l.Open()
		for _, note := range log.Notes() {
			for _, m := range label.FindAllStringSubmatch(note, -1) {
				d := regular.SetupOf(log).Tutor.DFA
				if checked++; d.Accepts(d.Alphabet.MustWord(m[1])) != (m[2] == "in") {
					t.Errorf("%s says that %s", l.Name, m[0])
				}
			}
		}
	}
	if checked < 8 {
		t.Errorf("only %d labels were found", checked)
	}
}

func TestLanguagesAreWhatTheySay(t *testing.T) {
	count := strings.Count
	rules := map[string]func(w string) bool{
		"ends-ab":       func(w string) bool { return strings.HasSuffix(w, "ab") },
		"a-then-b":      func(w string) bool { return count(w, "ba") == 0 },
		"no-bb":         func(w string) bool { return count(w, "bb") == 0 },
		"threes":        func(w string) bool { return count(w, "a")%3 == 0 },
		"two-a":         func(w string) bool { return count(w, "a") == 2 },
		"has-aba":       func(w string) bool { return count(w, "aba") > 0 },
		"second-last-a": func(w string) bool { return len(w) > 1 && w[len(w)-2] == 'a' },
		"even-even":     func(w string) bool { return count(w, "a")%2 == 0 && count(w, "b")%2 == 0 },
		"same-ends":     func(w string) bool { return w != "" && w[0] == w[len(w)-1] },
		"binary-threes": func(w string) bool {
			n := 0
			for _, digit := range w {
				n = 2*n + int(digit-'0')
			}
			return n%3 == 0
		},
	}
	for _, l := range lessons.Languages() {
		d := l.DFA()
		for _, w := range automatatest.AllWords(2, 8) {
			if text := strings.Join(d.Alphabet.Spell(w), ""); d.Accepts(w) != rules[l.Name](text) {
				t.Fatalf("%s is wrong about %q", l.Name, text)
			}
		}
	}
}

// Notes are also read in line mode and in handouts, where there are no keys to press.
func TestNotesNameNoKeys(t *testing.T) {
	key := regexp.MustCompile(`(?i)\b(press|enter|esc|scroll)\b|[←→]`)
	for _, l := range lessons.All() {
		for at, note := range l.Open().Notes() {
			if key.MatchString(note) {
				t.Errorf("%s at %s: %s", l.Name, at, note)
			}
		}
	}
}
