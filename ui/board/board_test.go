package board_test

import (
	"strings"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/ui/board"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
	"pupil/ui/terms"
)

// The board's part of an 80x24 terminal.
const width, height = 80, 19

func learn(t testing.TB, target *automata.DFA, algorithm string) (*board.Board, []*regular.Step) {
	setup := regular.Setup{Sample: automata.Sample{Alphabet: target.Alphabet}, Algorithm: algorithm, Tutor: regular.Tutor{Kind: regular.Target, DFA: target}}
	timeline := regular.NewTimeline(t.Context(), regular.New("", setup), regular.Options{})
	defer timeline.Close()
	timeline.Settle()
	return board.New(setup, terms.Wording{}), timeline.Position().Steps
}

func show(t *testing.T, b *board.Board, pictures *board.Pictures, step *regular.Step) string {
	b.Seek(step)
	b.Picture = pictures.Layout(t.Context(), b.Request(width, height))
	c := draw.NewCanvas(width, height)
	b.Draw(c)
	return c.String()
}

func TestClassroomHypothesesAreDiagramsAt80x24(t *testing.T) {
	for _, language := range automatatest.Classroom() {
		for _, algorithm := range []string{"genmodel", "tree"} {
			b, steps := learn(t, language.DFA, algorithm)
			var pictures board.Pictures
			for _, step := range steps {
				if h, ok := step.Event.(learner.Hypothesis); ok && h.DFA.Len() <= 6 {
					if screen := show(t, b, &pictures, step); b.Picture.Form() > diagram.Compact {
						t.Errorf("%s, %v:\n%s", language.Name, algorithm, screen)
					}
				}
			}
		}
	}
}

func TestAPictureDoesNotDependOnWhatWasSeenBefore(t *testing.T) {
	b, steps := learn(t, automatatest.RandomDFA(automatatest.Rand(3), 7, 2), "genmodel")
	var watched board.Pictures
	for i, step := range steps {
		if screen := show(t, b, &watched, step); i%9 == 0 {
			if fresh := show(t, board.New(b.Scene.Setup, terms.Wording{}), new(board.Pictures), step); fresh != screen {
				t.Fatalf("step %d, watched:\n%s\nresumed:\n%s", step.Number, screen, fresh)
			}
		}
	}
}

func TestRowsAndStatesLightEachOther(t *testing.T) {
	target, _ := automata.ParseRegex("(a|b)*ab", automata.SyntaxAuto, nil)
	b, steps := learn(t, target, "genmodel")
	var pictures board.Pictures
	last := steps[len(steps)-3]
	show(t, b, &pictures, last)
	for _, focus := range []int{board.WorkPane, board.AutomatonPane} {
		b.Selected, b.Deck.Focus = nil, focus
		b.Move(1)
		b.Move(1)
		b.Move(1)
		if screen := show(t, b, &pictures, last); !strings.Contains(screen, "▸ab ") || !strings.Contains(screen, "[q2]") || !strings.Contains(screen, "ab: q0→q1→q2") {
			t.Errorf("selected in pane %d:\n%s", focus, screen)
		}
	}
}

func TestATableGetsTheRowsThatItNeeds(t *testing.T) {
	target, _ := automata.ParseRegex("(a|b)*abba", automata.SyntaxAuto, nil)
	b, steps := learn(t, target, "genmodel")
	screen := show(t, b, new(board.Pictures), steps[len(steps)-3])
	if strings.Count(screen, "=q") != 6 || strings.Contains(screen, "▼ ─╯") || !strings.Contains(screen, "Why") {
		t.Errorf("five states have six other rows:\n%s", screen)
	}
}

func TestAnAutomatonWithoutStatesHasNothingToSelect(t *testing.T) {
	target, _ := automata.ParseRegex("(a|b)*ab", automata.SyntaxAuto, nil)
	b, steps := learn(t, target, "nlstar")
	empty := 0
	for _, step := range steps {
		b.Seek(step)
		if len(b.Automaton().Access) > 0 {
			continue
		}
		empty++
		b.Deck.Focus = board.AutomatonPane
		show(t, b, new(board.Pictures), step)
		b.Move(1)
		for cell := range width * height {
			if cell%width > width/2 {
				b.Click(cell%width, cell/width)
			}
		}
		if b.Selected != nil {
			t.Errorf("step %d: selected %v", step.Number, b.Selected)
		}
	}
	if empty == 0 {
		t.Error("no step had an empty automaton")
	}
}
