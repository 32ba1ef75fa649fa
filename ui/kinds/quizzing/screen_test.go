package quizzing_test

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/sessions/quiz"
	"pupil/sessions/quizzes"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/kinds/quizzing"
	"pupil/ui/shell"
)

// answered returns a quiz that has had a guess at everything.
func answered(t testing.TB, q lessons.Quiz, subject quizzes.Subject) *sessions.Log {
	log, err := quizzes.Compose(t.Context(), q, subject)
	if err != nil {
		t.Fatal(err)
	}
	s := quiz.SetupOf(log)
	say := func(g quiz.Guess) { log.Append(g.Record()) }
	for i, p := range s.Problems() {
		p.Solution.Pass = i%3 == 2
		say(p.Solution)
	}
	if s.Reversed() {
		say(quiz.Guess{Word: []string{}})
		opposite := *s.Language
		opposite.Accepting = make([]bool, s.Language.Len())
		say(quiz.Guess{DFA: &opposite, Name: "\x1b[2J"})
		say(quiz.Guess{DFA: s.Language, Name: "mine"})
	}
	return log
}

// pages returns what a replay shows, page by page.
func pages(t *testing.T, log *sessions.Log, width, height int) (shown []string) {
	h := shell.NewHost(t.Context(), shell.Preferences{}, shell.NewTheme(io.Discard, shell.Dark, false))
	defer h.Shutdown()
	h.Open(quizzing.Replay(h, log))
	h.Update(tea.WindowSizeMsg{Width: width, Height: height})
	marks := quiz.MarksOf(log)
	for range 2*len(marks.Answers) + len(marks.Turns) + 1 {
		shown = append(shown, h.Canvas().String())
		h.Update(tea.KeyMsg{Type: tea.KeyRight})
	}
	return shown
}

func TestNoPaneGivesAnAnswerAway(t *testing.T) {
	telltale := regexp.MustCompile(`new +│|=q\d|Right|answer is|Bind \S+ ←|types become|refused|stands|tells|: q0→q.*it (accepts|rejects)`)
	for _, q := range lessons.Quizzes() {
		log := answered(t, q, quizzes.Subject{})
		for _, size := range [][2]int{{80, 24}, {140, 45}, {40, 14}} {
			shown := pages(t, log, size[0], size[1])
			for i, p := range quiz.SetupOf(log).Problems() {
				asked := shown[2*i]
				if p.Ask == quiz.AskSuffix {
					// Its equal rows and the counterexample's path are given.
					asked = strings.NewReplacer("=q", "", "→", "").Replace(asked)
				}
				if found := telltale.FindString(asked); found != "" {
					t.Errorf("%s, question %d shows %q:\n%s", q.Kind, i+1, found, shown[2*i])
				}
				if p.Table != nil && !telltale.MatchString(shown[2*i+1]) {
					t.Errorf("%s, question %d hides its solution:\n%s", q.Kind, i+1, shown[2*i+1])
				}
			}
			for i, page := range shown[:len(quiz.MarksOf(log).Turns)] {
				if strings.Contains(page, "last letter") {
					t.Errorf("turn %d tells the secret:\n%s", i+1, page)
				}
			}
		}
	}
}

func TestBuiltInQuizzesNeedNoScrollingAt80x24(t *testing.T) {
	for _, q := range lessons.Quizzes() {
		subjects := []quizzes.Subject{{}}
		for _, l := range lessons.Languages() {
			if q.Language != "" && q.Kind != lessons.ReverseQuiz {
				subjects = append(subjects, quizzes.BuiltIn(l))
			}
		}
		for _, subject := range subjects {
			for _, page := range pages(t, answered(t, q, subject), 80, 24) {
				if strings.Contains(page, "▼ ─╯") || strings.Contains(page, "▶ ─╯") {
					t.Errorf("a pane is cut off:\n%s", page)
				}
			}
		}
	}
}

func TestEverySizeHasAFrameOfThatSize(t *testing.T) {
	for _, q := range lessons.Quizzes() {
		log := answered(t, q, quizzes.Subject{})
		for _, size := range [][2]int{{1, 1}, {2, 30}, {9, 5}, {30, 3}, {79, 23}, {300, 100}} {
			for _, page := range pages(t, log, size[0], size[1]) {
				for line := range strings.SplitSeq(page, "\n") {
					if draw.Width(line) > size[0] || strings.Contains(line, "\x1b") {
						t.Fatalf("%s at %v:\n%s", q.Kind, size, page)
					}
				}
			}
		}
	}
}

// exam returns one of a kind of quiz, or of a table with a method.
func exam(t testing.TB, name string, method learner.Method) *quiz.Exam {
	kind, _ := lessons.FindQuiz(name)
	subject := quizzes.Subject{Seed: new(uint64)}
	if kind.Language != "" {
		subject.Language = lessons.Languages()[0].DFA()
	}
	if method != "" {
		subject.Course = &regular.Setup{Method: method}
	}
	e, err := quizzes.SetExam(t.Context(), kind, subject, "", 1)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func exams(t testing.TB) []*quiz.Exam {
	all := []*quiz.Exam{exam(t, "merge", ""), exam(t, "unify", ""), exam(t, "counterexample", "")}
	for _, method := range regular.MethodNames() {
		all = append(all, exam(t, "table", learner.Method(method)))
	}
	return all
}

func TestAnExamShowsNoMarkAndItsKeyShowsAll(t *testing.T) {
	marked := regexp.MustCompile(`[✓✗]|Right|Wrong|answer is|new +│|─ Why|Score`)
	for _, e := range exams(t) {
		paper, _ := e.Paper(1)
		var solutions []quiz.Guess
		for _, p := range e.Copies[0].Problems() {
			solutions = append(solutions, p.Solution)
			paper.Append(p.Solution.Record())
		}
		for _, page := range pages(t, paper, 80, 24)[:len(solutions)+1] {
			if marked.MatchString(page) {
				t.Errorf("the exam shows %q:\n%s", marked.FindString(page), page)
			}
		}
		for i, page := range pages(t, e.Answered("", 1, solutions), 80, 24) {
			if i%2 == 1 && !strings.Contains(page, "Right: ") {
				t.Errorf("the key does not show the answer:\n%s", page)
			}
		}
	}
}

// Any quiz that can be read can be marked and shown.
func FuzzQuizFile(f *testing.F) {
	for _, q := range lessons.Quizzes() {
		data, _ := answered(f, q, quizzes.Subject{}).Bytes()
		f.Add(data)
	}
	for _, e := range []*quiz.Exam{exam(f, "merge", ""), exam(f, "table", "prefixes")} {
		paper, _ := e.Paper(1)
		for _, log := range []*sessions.Log{paper, e.Answered("", 1, nil)} {
			data, _ := log.Bytes()
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		log, err := sessions.Decode("quiz", bytes.NewReader(data))
		if err != nil || !quiz.Is(log) {
			return
		}
		if s := quiz.MarksOf(log).Score; s.Right > s.Answered || s.Answered > s.Questions {
			t.Errorf("%+v", s)
		}
		pages(t, log, 80, 24)
	})
}
