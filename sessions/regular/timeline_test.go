package regular

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/learner"
	"pupil/learner/frugal"
	"pupil/learner/genmodel"
	"pupil/learner/tree"
	"pupil/sessions"
)

// A class teaches a target through a timeline, not always correctly.
type class struct {
	testing.TB
	*Timeline
	target *automata.DFA
	rng    *rand.Rand
}

func newClass(t testing.TB, setup Setup, target *automata.DFA, seed uint64) class {
	setup.Sample.Alphabet = target.Alphabet
	c := class{t, NewTimeline(t.Context(), New("test", setup), Options{}), target, automatatest.Rand(seed)}
	t.Cleanup(c.Close)
	c.Settle()
	return c
}

func (c class) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
	c.Settle()
}

// reply answers the open question truly. A true counterexample may show up an earlier slip.
func (c class) reply() {
	c.Helper()
	if q, ok := c.question().(learner.Asking); ok {
		if f, known := c.facts.find(q.Word); known {
			c.Fatalf("%v is asked again, though %+v is in force", q.Word, f)
		}
		c.must(c.Answer(c.target.Accepts(q.Word)))
		return
	}
	w, differ := automata.Difference(c.target, Proposal(c.Position().Open))
	if !differ {
		c.must(c.Accept())
		return
	}
	err := c.Refute(w)
	if _, conflict := errors.AsType[*ConflictError](err); conflict {
		err = c.Tell(w, c.target.Accepts(w))
	}
	c.must(err)
}

func (c class) finish() learner.Finished {
	c.Helper()
	for c.outcome == nil {
		c.reply()
	}
	return *c.outcome
}

// fumble does one thing that a person might, right or wrong.
func (c class) fumble() {
	_, asking := c.question().(learner.Asking)
	facts := c.Facts()
	switch choice := c.rng.IntN(12); {
	case choice == 0 && asking:
		c.must(c.Answer(c.rng.IntN(2) == 0))
	case choice == 0 && c.Position().Open != nil:
		c.must(c.Accept())
	case choice == 1 && c.Timeline.Log().CanUndo():
		c.must(c.Undo())
	case choice <= 3 && c.Timeline.Log().CanRedo():
		c.must(c.Redo())
	case choice == 4 && len(facts) > 0:
		f := facts[c.rng.IntN(len(facts))]
		c.must(c.Tell(f.Word, !f.In))
	case choice == 5:
		c.must(c.Tell(automatatest.RandomWord(c.rng, c.target.Alphabet.Len(), c.rng.IntN(6)), c.rng.IntN(2) == 0))
	case c.Position().Open != nil:
		c.reply()
	}
}

func events(steps []*Step) (all []learner.Event) {
	for _, step := range steps {
		all = append(all, step.Event)
	}
	return all
}

// reopen returns the session as another process would read it.
func reopen(t testing.TB, log *sessions.Log) *sessions.Log {
	t.Helper()
	data, err := log.Bytes()
	if err == nil {
		log, err = sessions.Decode("log", bytes.NewReader(data))
	}
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func (c class) checkResumesAlike() {
	c.Helper()
	resumed := NewTimeline(c.Context(), reopen(c.TB, c.Timeline.Log()), Options{})
	defer resumed.Close()
	resumed.Settle()
	if !reflect.DeepEqual(events(resumed.Position().Steps), events(c.Position().Steps)) || !reflect.DeepEqual(resumed.question(), c.question()) {
		data, _ := c.Timeline.Log().Bytes()
		c.Fatalf("resumed:\n%v\nlive:\n%v\nlog:\n%s", events(resumed.Position().Steps), events(c.Position().Steps), data)
	}
}

// The registry imports this package, so its own tests cannot import that.
func init() {
	Register(genmodel.Algorithm, genmodel.Algorithm, genmodel.LStar, tree.Algorithm, frugal.Algorithm)
}

func TestAnyMixOfMistakesEndsLikeACleanRun(t *testing.T) {
	setups := []Setup{{}, {Algorithm: "tree"}, {Algorithm: "lstar"}, {Method: "binary"}, {Method: "suffixes"}}
	for seed := range uint64(200) {
		setup, fumbles := setups[seed%uint64(len(setups))], 40
		if seed%100 == 0 {
			setup, fumbles = Setup{Algorithm: "frugal"}, 8
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			target := automatatest.RandomDFA(automatatest.Rand(seed), 1+int(seed%5), 2)
			c := newClass(t, setup, target, seed)
			for range fumbles {
				c.fumble()
				c.checkResumesAlike()
			}
			for _, f := range Disputed(c.Facts(), target) {
				c.must(c.Tell(f.Word, !f.In))
			}
			if end := c.outcome; end != nil {
				// A hasty acceptance goes as soon as a fact is against it.
				if w, differ := automata.Difference(end.DFA, target); differ {
					c.must(c.Tell(w, target.Accepts(w)))
				}
			}
			end := c.finish()
			for w, differ := automata.Difference(end.DFA, target); differ; w, differ = automata.Difference(end.DFA, target) {
				c.must(c.Tell(w, target.Accepts(w)))
				end = c.finish()
			}
			if !reflect.DeepEqual(end.DFA, target.Minimal()) || end.Verdict != learner.Exact {
				t.Fatalf("ended on %+v, want %+v", end.Result, target.Minimal())
			}
			c.checkResumesAlike()
			history, err := Replay(t.Context(), reopen(t, c.Timeline.Log()))
			if err != nil || !reflect.DeepEqual(events(history.Last.Steps), events(c.Position().Steps)) {
				t.Fatalf("the replay ends elsewhere than the live run: %v", err)
			}
			enough := 1 + c.rng.IntN(len(history.Steps))
			opening, err := Opening(t.Context(), c.Timeline.Log(), enough)
			if err != nil || len(opening) < enough || !reflect.DeepEqual(events(opening), events(history.Steps[:len(opening)])) {
				t.Fatalf("the opening of %d steps has %d, or others than the replay: %v", enough, len(opening), err)
			}
		})
	}
}

func TestEveryResultAgreesWithEveryFactWithoutProposals(t *testing.T) {
	for seed := range uint64(100) {
		target := automatatest.RandomDFA(automatatest.Rand(seed), 3, 2)
		sample, _ := automata.BuildSample(target, automata.Representative)
		c := newClass(t, Setup{Sample: sample, Queries: []Queries{MembershipOnly, NoQueries}[seed%2], Budget: 300}, target, seed)
		for range 25 {
			c.fumble()
			c.checkResumesAlike()
		}
		if end := c.finish(); end.Verdict != learner.Stopped && len(Disputed(c.Facts(), end.DFA)) > 0 {
			t.Fatalf("seed %d: the result goes against %+v", seed, Disputed(c.Facts(), end.DFA))
		}
	}
}

func regex(t testing.TB, text string) *automata.DFA {
	d, err := automata.ParseRegex(text, automata.SyntaxGo, automata.MustAlphabet("ab"))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestHandOverAndUndoTakeTheAutomaticAnswersAlong(t *testing.T) {
	c := newClass(t, Setup{}, regex(t, "(a|b)*abb"), 1)
	c.must(c.Answer(true)) // wrong
	tutor := Tutor{Kind: Target, Name: "regex", DFA: c.target}
	if c.HandOver(tutor) == nil {
		t.Fatal("a target that disputes an answer was let in")
	}
	tutor.DFA = Overrule(c.target, Disputed(c.Facts(), c.target))
	c.must(c.HandOver(tutor))
	if want := regex(t, "|(a|b)*abb"); !reflect.DeepEqual(c.outcome.DFA, want) {
		t.Fatalf("learned %+v, want the target with ε added", c.outcome.DFA)
	}
	c.must(c.Undo())
	if p := c.Position(); p.Tutor.Kind != Person || p.Counts.Membership != 1 || p.Open == nil {
		t.Fatalf("after undo: %+v", p)
	}
}

func TestFrugalsRivalsFitTheAnswersThatAnAmendmentLeaves(t *testing.T) {
	c := newClass(t, Setup{Algorithm: "frugal"}, regex(t, "(a|b)*aab(a|b)*"), 1)
	for range 5 {
		c.reply()
	}
	first := c.Facts()[0]
	c.must(c.Tell(first.Word, !first.In))
	var last frugal.RivalsWeighed
	for _, step := range c.Position().Steps {
		if weighed, ok := step.Event.(frugal.RivalsWeighed); ok {
			last = weighed
		}
	}
	for _, rival := range last.Leading {
		if disputed := Disputed(c.Facts(), rival.DFA); len(disputed) > 0 {
			t.Fatalf("a rival goes against %+v", disputed)
		}
	}
}

func TestReplayShowsMistakesAndBranchesBeforeAnAnswer(t *testing.T) {
	c := newClass(t, Setup{}, regex(t, "a*"), 1)
	c.must(c.Answer(false))
	c.must(c.Undo())
	c.reply()
	c.Annotate(c.Position().Open, "the first letter")
	c.finish()
	history, _ := Replay(t.Context(), c.Timeline.Log())
	var story []string
	noted := -1
	for i, step := range history.Steps {
		if asked, ok := step.Event.(learner.Asked); ok && len(asked.Word) == 0 {
			story = append(story, fmt.Sprint(asked.In))
		} else if step.Aside != nil {
			story = append(story, string(step.Aside.Kind))
		}
		if step.Note(c.Timeline.Log().Notes(), c.Setup) == "the first letter" {
			noted = i
		}
	}
	if fmt.Sprint(story) != "[false undo true]" || noted < 0 {
		t.Fatalf("story %v, note at %d", story, noted)
	}
	branch := NewTimeline(t.Context(), Reclaim(history.Branch(c.Timeline.Log(), noted)), Options{})
	defer branch.Close()
	if branch.Settle(); c.target.Alphabet.Format(branch.question().(learner.Asking).Word) != "a" {
		t.Fatalf("the branch opens on %v", branch.question())
	}
}

func TestASessionOutlivesAChangeInTheOrderOfQuestions(t *testing.T) {
	c := newClass(t, Setup{}, regex(t, "(a|b)*a(a|b)"), 1)
	want := c.finish()
	log := reopen(t, c.Timeline.Log())
	log.Header.Setup.(*Setup).Algorithm = "tree"
	history, _ := Replay(t.Context(), log)
	shown := 0
	for _, step := range history.Steps {
		if IsTurn(step) {
			shown++
		}
	}
	if end := history.Last.Outcome; end == nil || !reflect.DeepEqual(end.DFA, want.DFA) || shown < len(log.Records()) {
		t.Fatalf("outcome %+v; %d of %d records shown", end, shown, len(log.Records()))
	}
}

// long returns a session of at least so many steps, with ten corrections in it.
func long(b *testing.B, steps int) []byte {
	c := newClass(b, Setup{}, automatatest.RandomDFA(automatatest.Rand(7), steps/16, 2), 7)
	for next := steps / 10; len(c.Position().Steps) < steps; c.reply() {
		if len(c.Position().Steps) > next {
			next += steps / 10
			c.must(c.Undo())
		}
	}
	data, _ := c.Timeline.Log().Bytes()
	return data
}

func BenchmarkOpen(b *testing.B) {
	for _, steps := range []int{10_000, 100_000} {
		data := long(b, steps)
		b.Run(fmt.Sprintf("resume/%d", steps), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				log, _ := sessions.Decode("log", bytes.NewReader(data))
				t := NewTimeline(b.Context(), log, Options{})
				t.Settle()
				t.Close()
			}
		})
		b.Run(fmt.Sprintf("replay/%d", steps), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				log, _ := sessions.Decode("log", bytes.NewReader(data))
				if _, err := Replay(b.Context(), log); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
