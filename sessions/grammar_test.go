package sessions_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions"
)

// grammarSteps writes each step of a history as its anchor and the kind of its event.
func grammarSteps(h sessions.GrammarHistory) (steps []string) {
	for step := range h.Len() {
		steps = append(steps, fmt.Sprintf("%s: %T", h.Anchor(step), h.Event(step)))
	}
	return steps
}

func grammarOutcome(end grammar.Event) string {
	switch e := end.(type) {
	case sessions.Concluded:
		return fmt.Sprint(e.Answer, " ", e.Cover)
	case sessions.Solved:
		return e.Failed.Failure.String()
	case sessions.Parsed:
		return fmt.Sprint(e.Phrase, " ", e.Parse.OK)
	case sessions.Generated:
		return fmt.Sprint(e.Listing.Sentences())
	}
	return fmt.Sprintf("%T", end)
}

func followGrammar(t *testing.T, h sessions.GrammarHistory, log *sessions.Log, watch sessions.GrammarWatch) sessions.GrammarHistory {
	t.Helper()
	h.Setup = log.Header.Grammar
	h, err := h.Follow(t.Context(), log.InForce(), watch)
	if err != nil {
		t.Fatal(err)
	}
	h.Record(log)
	return h
}

func rereadGrammar(t *testing.T, log *sessions.Log) *sessions.Log {
	t.Helper()
	data, err := log.Bytes()
	if err == nil {
		log, err = sessions.Decode("copy", bytes.NewReader(data))
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	return log
}

// Saved sessions must keep opening, whatever becomes of the search.
func TestSavedGrammarSessionsOpenWhole(t *testing.T) {
	for name, want := range map[string]struct {
		rounds, notes int
		outcome       string
	}{
		"learn":    {9, 1, "sessions.Played"},
		"strings":  {3, 0, "yes []"},
		"stopped":  {1, 0, "unknown []"},
		"reduce":   {1, 0, "yes [3]"},
		"unify":    {1, 0, "occurs check"},
		"parse":    {1, 0, "runs john false"},
		"generate": {1, 0, "[a a a a a a]"},
	} {
		t.Run(name, func(t *testing.T) {
			log, err := sessions.Read(filepath.Join("testdata", "grammar", name+".jsonl"))
			if err != nil || len(log.Notices) > 0 {
				t.Fatal(err, log)
			}
			h, err := sessions.ReplayGrammar(t.Context(), log, sessions.GrammarWatch{})
			if got := grammarOutcome(h.Last().End); err != nil || len(h.Rounds) != want.rounds || got != want.outcome {
				t.Errorf("%d rounds, ending in %s, %v; want %+v", len(h.Rounds), got, err, want)
			}
			notes := 0
			for step := range h.Len() {
				if log.Notes()[h.Anchor(step)] != "" {
					notes++
				}
			}
			if notes != want.notes {
				t.Errorf("%d steps have a note, want %d", notes, want.notes)
			}
		})
	}
}

func randomStructure(rng *rand.Rand, words, leaves int) *grammar.Structure {
	if leaves == 1 {
		return grammar.Word(fmt.Sprint("w", rng.IntN(words)))
	}
	left := 1 + rng.IntN(leaves-1)
	return grammar.Apply(grammar.Forward+grammar.Kind(rng.IntN(2)), randomStructure(rng, words, left), randomStructure(rng, words, leaves-left))
}

func randomGrammarRecord(rng *rand.Rand, sentences bool) sessions.Record {
	var m sessions.GrammarMove
	switch s := randomStructure(rng, 4, 1+rng.IntN(3)); rng.IntN(9) {
	case 0:
		return sessions.Record{Kind: sessions.Undo}
	case 1:
		return sessions.Record{Kind: sessions.Redo}
	case 2:
		m.Solve = &[]sessions.GrammarProblem{{}, {Max: 2}, {Least: sessions.LeastSum}, {Manual: true}, {Max: 2, Steps: new(1)}}[rng.IntN(5)]
	case 3:
		m.Parse = s.Sentence().String()
	case 4, 5:
		m.Unify = &sessions.GrammarPair{Word: s.Sentence()[0], Types: [2]int{1, 2}}
	default:
		if m.Add = []string{s.String()}; sentences {
			m.Add[0] = s.Sentence().String()
		}
	}
	return sessions.Record{Kind: sessions.Move, Move: &m}
}

func TestResumedAndTakenOverGrammarSessionsHaveTheLiveSteps(t *testing.T) {
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 5))
		log := sessions.NewGrammar("random", sessions.GrammarSetup{Strings: seed%4 == 0})
		live := followGrammar(t, sessions.GrammarHistory{}, log, sessions.GrammarWatch{})
		for range 14 {
			if r := randomGrammarRecord(rng, live.Setup.Strings); r.Move == nil || live.Last().Allows(live.Setup, *r.Move) == nil {
				log.Append(r)
				live = followGrammar(t, live, log, sessions.GrammarWatch{})
			}
			if state := live.Last(); state.Guess != nil && !state.Guess.Generates(state.Structures...) {
				t.Fatalf("seed %d: the guess does not generate the sample", seed)
			}
		}
		saved := rereadGrammar(t, log)
		replay, err := sessions.ReplayGrammar(t.Context(), saved, sessions.GrammarWatch{})
		if err != nil {
			t.Fatal(seed, err)
		}
		for _, other := range []*sessions.Log{saved, replay.TakeOver(saved, replay.Len()-1)} {
			resumed := followGrammar(t, sessions.GrammarHistory{}, other, sessions.GrammarWatch{})
			if got, want := grammarSteps(resumed), grammarSteps(live); !slices.Equal(got, want) {
				t.Fatalf("seed %d: resumed as\n%v\nand was\n%v", seed, got, want)
			}
		}
		anchors := map[string]bool{}
		for step := range live.Len() {
			anchors[live.Anchor(step)] = true
		}
		if len(anchors) != live.Len() {
			t.Fatalf("seed %d: two steps share an anchor: %v", seed, grammarSteps(live))
		}
	}
}

func TestStoppedLongSearchKeepsBoundedStepsAndReplaysTheSame(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	setup := sessions.GrammarSetup{Problem: sessions.GrammarProblem{Least: sessions.LeastSum}}
	for range 60 {
		setup.Lines = append(setup.Lines, randomStructure(rng, 12, 5).String())
	}
	log := sessions.NewGrammar("long", setup)
	stopped, stop := context.WithCancel(t.Context())
	defer stop()
	live := followGrammar(t, sessions.GrammarHistory{}, log, sessions.GrammarWatch{Stop: stopped.Done(), Begun: func(sessions.GrammarHistory) { stop() }})
	if end := live.Last().End.(sessions.Concluded); end.Answer != search.Unknown || live.Len() > 30_000 {
		t.Fatalf("%v after %d steps", end.Answer, live.Len())
	}
	replay, err := sessions.ReplayGrammar(t.Context(), rereadGrammar(t, log), sessions.GrammarWatch{})
	if err != nil || !slices.Equal(grammarSteps(replay), grammarSteps(live)) || grammarOutcome(replay.Last().End) != "unknown []" {
		t.Errorf("the replay has %d steps and the run had %d; %v", replay.Len(), live.Len(), err)
	}
}

func TestRecordedGrammarStandsWhereTheSearchFindsAnother(t *testing.T) {
	log := sessions.NewGrammar("other", sessions.GrammarSetup{Lines: []string{"fa(a,b)", "fa(a,fa(a,b))"}, Problem: sessions.GrammarProblem{Max: 3}})
	const recorded = "a -> t/t\nb -> t\n"
	log.Append(sessions.Record{Kind: sessions.Move, Auto: true, Move: &sessions.GrammarMove{Result: &sessions.GrammarResult{Answer: "yes", Grammar: recorded}}})
	state := followGrammar(t, sessions.GrammarHistory{}, log, sessions.GrammarWatch{}).Last()
	if state.Guess.String() != recorded || state.Board.Grammar().String() != recorded {
		t.Errorf("the answer is\n%vand the board ends at\n%v", state.Guess, state.Board.Grammar())
	}
}

func TestSentencesWithPunctuationSurviveSaving(t *testing.T) {
	log := sessions.NewGrammar("odd", sessions.GrammarSetup{Strings: true, Lines: []string{`well, (he) "said`, "@1 -> fa("}, Problem: sessions.GrammarProblem{Max: 2}})
	live := followGrammar(t, sessions.GrammarHistory{}, log, sessions.GrammarWatch{})
	resumed := followGrammar(t, sessions.GrammarHistory{}, rereadGrammar(t, log), sessions.GrammarWatch{})
	if !slices.Equal(grammarSteps(resumed), grammarSteps(live)) {
		t.Errorf("resumed as %v", grammarSteps(resumed))
	}
}

func TestUnifierOfGivenTypesMakesThemEqual(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var random func(depth int) grammar.Type
	random = func(depth int) grammar.Type {
		if depth == 0 || rng.IntN(3) == 0 {
			return grammar.Atom([]string{"t", "C", "B", "A", "np"}[rng.IntN(5)])
		}
		return grammar.Functor(grammar.Forward+grammar.Kind(rng.IntN(2)), random(depth-1), random(depth-1))
	}
	outcomes := map[grammar.Failure]bool{}
	for range 500 {
		a, b := random(3), random(3)
		log := sessions.NewGrammar("", sessions.GrammarSetup{Task: sessions.UnifyTypes, Lines: []string{a.String(), b.String()}})
		end := followGrammar(t, sessions.GrammarHistory{}, log, sessions.GrammarWatch{}).Last().End.(sessions.Solved)
		outcomes[end.Failed.Failure] = true
		if apply := sessions.Substitute(end.Substitution); !end.Type.IsZero() && (apply(a) != end.Type || apply(b) != end.Type) {
			t.Fatalf("%v does not make %v and %v into %v", end.Substitution, a, b, end.Type)
		}
	}
	if len(outcomes) != 4 {
		t.Errorf("only these outcomes came up: %v", outcomes)
	}
}

func TestDamagedGrammarSessionsNameTheFault(t *testing.T) {
	const header = `{"pupil":"session","version":1,"title":"x","grammar":`
	const sound = `{"task":"learn","lines":["fa(a,b)"]}}` + "\n"
	for text, want := range map[string]string{
		`{"task":"guess"}}`:                                                             `x:1: this line is damaged ("guess" is no grammar task`,
		`{"task":"learn","lines":["fa(a"]}}`:                                            "structure:1:",
		`{"task":"learn","problem":{"max":2,"sum":3}}}`:                                 "just one of",
		`{"task":"unify","lines":["A"]}}`:                                               "two types",
		`{"task":"generate","grammar":"a -> t"}}`:                                       "maxWords",
		sound + `{"kind":"move","move":{}}`:                                             "x:2: this line is damaged (a move needs",
		sound + `{"kind":"move","move":{"result":{"answer":"yes"}}}`:                    `with a "grammar"`,
		sound + `{"kind":"move","move":{"parse":"c"}}`:                                  `move 1 of the session cannot be made: sentence:1:1: unknown word "c"`,
		sound + `{"kind":"move","move":{"unify":{"word":"a","types":[1,2]}}}`:           "only one type",
		sound + `{"kind":"move","move":{"result":{"answer":"yes","grammar":"a -> t"}}}`: "does not generate the sample",
	} {
		log, err := sessions.Decode("x", strings.NewReader(header+text+"\n"))
		if err == nil {
			_, err = sessions.ReplayGrammar(t.Context(), log, sessions.GrammarWatch{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %s", text, err, want)
		}
	}
}
