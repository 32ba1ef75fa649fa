package learners_test

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/learner"
	"pupil/learner/merge"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/teacher"
	"pupil/ui/board"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/export"
	"pupil/ui/modes/learners"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/terms"
)

// Every test here runs on each registered learner, in each way that it can be set up.

// A trial is one way to learn one seeded target.
type trial struct {
	regular.Setup
	name string
}

// trials gives each way to learn so many targets, but a slow learner only two.
func trials(t *testing.T, targets int) (all []trial) {
	for _, l := range learners.All {
		var ways []regular.Setup
		if l.Needs != learner.SamplesAlone {
			ways = append(ways, regular.Setup{})
		}
		for _, method := range l.Methods[min(1, len(l.Methods)):] {
			ways = append(ways, regular.Setup{Method: method})
		}
		if l.Needs == learner.AnySources {
			ways = append(ways, regular.Setup{Queries: regular.MembershipOnly})
		}
		if l.Needs != learner.BothQueries {
			ways = append(ways, regular.Setup{Queries: regular.NoQueries})
		}
		if l.Mealy {
			ways = append(ways, regular.Setup{Machine: regular.Mealy})
		}
		for _, setup := range ways {
			for seed := 0; seed < targets && (seed < 2 || !l.Slow); seed++ {
				target := automatatest.RandomDFA(automatatest.Rand(uint64(seed)), 2+(seed+3)%6, 2).Minimal()
				if setup.Mealy() {
					target = automatatest.RandomMealy(automatatest.Rand(uint64(seed)), target.Alphabet, 2+(seed+3)%6, 3)
				}
				setup.Algorithm, setup.Sample = l.Name, automata.Sample{Alphabet: target.Alphabet}
				setup.Tutor = regular.Tutor{Kind: regular.Target, DFA: target}
				if setup.Queries != regular.Both {
					setup.Sample = must(automata.BuildSample(target, automata.Characteristic))
				}
				if err := setup.Check(); err != nil {
					t.Fatal(err)
				}
				all = append(all, trial{setup, fmt.Sprint(l.Name, " ", setup.Method, " ", setup.Queries, " ", setup.Machine, " seed ", seed)})
			}
		}
	}
	return all
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// settle runs a session to its end.
func settle(t *testing.T, log *sessions.Log) []*regular.Step {
	timeline := regular.NewTimeline(t.Context(), log, regular.Options{})
	defer timeline.Close()
	timeline.Settle()
	return timeline.Position().Steps
}

func (tr trial) run(t *testing.T) (*sessions.Log, []*regular.Step) {
	log := regular.New(tr.name, tr.Setup)
	return log, settle(t, log)
}

func events(steps []*regular.Step) (events []learner.Event) {
	for _, step := range steps {
		events = append(events, step.Event)
	}
	return events
}

func TestEachIsIntroduced(t *testing.T) {
	for _, l := range learners.All {
		texts := []string{l.Title, l.About.Offered, l.About.Compared}
		for _, method := range l.Methods {
			texts = append(texts, learners.Usual.AboutMethod[method].Offered, learners.Usual.AboutMethod[method].Compared)
		}
		if slices.Contains(texts, "") || scene.LearnerOf(regular.Setup{Algorithm: l.Name}) != l {
			t.Errorf("%s lacks a text, or a name of its own: %q", l.Name, texts)
		}
	}
}

func TestEachIsRightWatchedOrNot(t *testing.T) {
	for _, tr := range trials(t, 20) {
		result := must(tr.Learn(t.Context(), tr.Oracle(teacher.NewTarget(tr.Tutor.DFA))))
		_, differ := automata.Difference(result.DFA, tr.Tutor.DFA)
		if differ && tr.Learner().Needs != learner.SamplesAlone { // to which a sample promises nothing
			t.Errorf("%s: the result is not the target", tr.name)
		}
		for w, in := range tr.Sample.All() {
			if result.DFA.Accepts(w) != in {
				t.Errorf("%s: the result gets the example %v wrong", tr.name, w)
			}
		}
		_, steps := tr.run(t)
		if end := steps[len(steps)-1].Event.(learner.Finished); !reflect.DeepEqual(end.DFA, result.DFA) || end.Rounds != result.Rounds {
			t.Errorf("%s: a watched run ends differently", tr.name)
		}
	}
}

func TestEveryStepIsNarratedAndTrue(t *testing.T) {
	for _, tr := range trials(t, 8) {
		_, steps := tr.run(t)
		s := scene.Of(tr.Setup, terms.Wording{})
		for _, step := range steps {
			s.Seek(step)
			if fault := cmp.Or(narrationFault(s), automatonFault(s), tableFault(s), setsFault(s)); fault != "" {
				t.Fatalf("%s, step %d, %T: %s", tr.name, step.Number, step.Event, fault)
			}
		}
	}
}

func narrationFault(s *scene.Scene) string {
	a := narrate.Step(s)
	outline, terms := s.View.Guide()
	switch {
	case a.Text.Width() == 0 || a.Caption.Width() == 0 || a.Caption.String() == a.Text.String():
		return "it needs a caption, and a reason that says more"
	case !slices.ContainsFunc(outline, func(l scene.OutlineLine) bool { return l.Procedure == a.Procedure }):
		return "the outline lacks " + string(a.Procedure)
	case len(terms) == 0:
		return "no term is explained"
	}
	return ""
}

func automatonFault(s *scene.Scene) string {
	switch e := s.Step.Event.(type) {
	case merge.Refused:
		if !s.Automaton().DFA().Accepts(e.Witness) {
			return "the trial on show rejects its witness"
		}
	case learner.Hypothesis:
		if !reflect.DeepEqual(s.View.Automaton().DFA().Minimal(), e.DFA.Minimal()) {
			return "the view's own automaton is not the hypothesis"
		}
	}
	return ""
}

func tableFault(s *scene.Scene) string {
	work := s.View.Work(scene.Look{})
	if work.RowWord == nil {
		return ""
	}
	table := work.Blocks[0].(document.Table)
	for column := table.Stub; column < table.Columns; column++ {
		suffix := must(s.Alphabet.ParseWord(table.Cell(document.Head, column).Text))
		for row := range table.Rows {
			if w := work.RowWord(row).Concat(suffix); isWrong(table.Cell(row, column).Text, s.Setup.Tutor.DFA, w) {
				return "the cell of " + s.Word(w) + " is wrong"
			}
		}
	}
	return ""
}

func isWrong(cell string, target *automata.DFA, w automata.Word) bool {
	if target.IsMealy() {
		return cell != "·" && cell != target.Answer(target.Start, w).String()
	}
	return cell == map[bool]string{true: "1", false: "0"}[!target.Accepts(w)]
}

func setsFault(s *scene.Scene) string {
	if view, ok := s.View.(scene.SetsView); ok {
		for _, set := range view.Sets(scene.Subject{}, math.MaxInt, math.MaxInt) {
			if set.Size != set.Listed {
				return fmt.Sprintf("%s is said to have %d words, and lists %d", set.Label.Text, set.Size, set.Listed)
			}
		}
	}
	return ""
}

// show returns all that a viewer gets of a step, but for the layout of the automaton.
func show(b *board.Board, step *regular.Step) string {
	b.Seek(step)
	c := draw.NewCanvas(120, 36)
	b.Draw(c)
	return fmt.Sprint(c.String(), b.Scene.Counts, b.Automaton(), b.Request(120, 36).Key(), narrate.Step(b.Scene))
}

func TestAStepLooksTheSameHoweverItIsReached(t *testing.T) {
	rng := automatatest.Rand(1)
	for _, tr := range trials(t, 4) {
		_, steps := tr.run(t)
		b := board.New(tr.Setup, terms.Wording{})
		var forward []string
		for _, step := range steps {
			forward = append(forward, show(b, step))
		}
		for i, n := 0, 0; n < 60; n++ {
			i = []int{rng.IntN(len(steps)), max(i-1-rng.IntN(3), 0), max(i-1, 0)}[n%3]
			if got := show(b, steps[i]); got != forward[i] {
				t.Fatalf("%s, step %d:\n%s\nbut going forward it was\n%s", tr.name, i+1, got, forward[i])
			}
		}
	}
}

func TestEachIsDrawnWhileItSamples(t *testing.T) {
	for _, tr := range trials(t, 1) {
		if tr.Queries != regular.Both || tr.Mealy() {
			continue
		}
		tr.PAC = &learner.PAC{Epsilon: 0.3, Delta: 0.3}
		_, steps := tr.run(t)
		b := board.New(tr.Setup, terms.Wording{})
		for _, step := range steps {
			show(b, step)
			if fault := narrationFault(b.Scene); fault != "" {
				t.Fatalf("%s, step %d, %T: %s", tr.name, step.Number, step.Event, fault)
			}
		}
	}
}

// A kill leaves a file that ends anywhere after its header.
func TestEachReplaysAndResumesAfterAKill(t *testing.T) {
	for _, tr := range trials(t, 2) {
		log, steps := tr.run(t)
		data := must(log.Bytes())
		header := bytes.IndexByte(data, '\n') + 1
		for _, end := range []int{header + (len(data)-header)/3, header + (len(data)-header)*3/4} {
			resumed := settle(t, must(sessions.Decode("log", bytes.NewReader(data[:end]))))
			if !reflect.DeepEqual(events(resumed), events(steps)) {
				t.Errorf("%s: cut after %d bytes, it goes on otherwise", tr.name, end)
			}
		}
		replayed := must(regular.Replay(t.Context(), must(sessions.Decode("log", bytes.NewReader(data)))))
		if !reflect.DeepEqual(events(replayed.Steps), events(steps)) {
			t.Errorf("%s: the replay has other steps", tr.name)
		}
	}
}

func TestEachIsExportedInEveryFormat(t *testing.T) {
	for _, tr := range trials(t, 1) {
		log, steps := tr.run(t)
		s := scene.Of(tr.Setup, terms.Wording{})
		s.Seek(steps[len(steps)/2])
		title := s.View.Work(scene.Look{}).Title[0].Text
		for _, offer := range board.Exports(log, export.Options{}).Offers {
			data, err := offer.Render(t.Context())
			hasWork := offer.Part == export.HandoutPart || offer.Extension == ".html" || offer.Extension == ".cast"
			if err != nil || len(data) == 0 || hasWork && !bytes.Contains(data, []byte(title)) {
				t.Errorf("%s, %v: %v, or it lacks the pane %q", tr.name, offer, err, title)
			}
		}
	}
}
