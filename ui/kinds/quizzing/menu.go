package quizzing

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/sessions/quiz"
	"pupil/sessions/quizzes"
	"pupil/ui/ask"
	"pupil/ui/narrate"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

// Menu returns the list of quizzes.
func Menu(h *shell.Host) shell.Screen {
	m := shell.NewMenu(h, "Quizzes", "Each answer is marked at once, with the reason. A quiz saves itself.")
	for _, q := range lessons.Quizzes() {
		m.Add(q.Title, h.Wording.Book.Reword(q.About), func() { h.Open(subjects(h, q)) })
	}
	m.Add("A quiz from a file", "one that was handed out to you", func() {
		h.PickFile("Choose a quiz", func(path string) {
			shell.Await(h, "Opening "+path, func(context.Context) (*sessions.Log, error) { return Take(path) },
				func(log *sessions.Log) { start(h, log) })
		})
	})
	m.Add("Mark a folder", "the class's marks, and what to teach again", func() { askFolder(h) })
	return m
}

// Take returns the questions of a quiz file as a new quiz in memory. An exam that has answers is
// a student's own work, and goes on in its file.
func Take(path string) (*sessions.Log, error) {
	log, err := sessions.Read(path)
	switch {
	case err != nil:
		return nil, err
	case !quiz.Is(log):
		return nil, fmt.Errorf("%s: this session is no quiz; open it with `pupil lesson` or `pupil replay`", path)
	case quiz.SetupOf(log).Exam != nil && len(log.Records()) > 0:
		return sessions.Open(path)
	}
	fresh := sessions.Start(log.Header)
	if len(log.Records()) > 0 {
		fresh.Notices = []string{path + " has answers already, and this is a new attempt; " +
			"`pupil resume` goes on with those."}
	}
	return fresh, nil
}

func start(h *shell.Host, log *sessions.Log) {
	if log.Path() == "" {
		log.KeepIn(h.Store)
	}
	h.Open(Resume(h, log))
}

// A chooser finds out what a quiz is to be about, by asking if need be.
type chooser func(use func(quizzes.Subject))

// subjects lists what a quiz can be about. Each can be taken, or written to a file.
func subjects(h *shell.Host, q lessons.Quiz) shell.Screen {
	m := shell.NewMenu(h, q.Title, "What should it be about?")
	compose := func(choose chooser, use func(*shell.Host, *sessions.Log)) {
		choose(func(subject quizzes.Subject) {
			work := func(ctx context.Context) (*sessions.Log, error) { return quizzes.Compose(ctx, q, subject) }
			shell.Await(h, "Composing the quiz", work, func(log *sessions.Log) { use(h, log) })
		})
	}
	add := func(name, about string, choose chooser) {
		take := func() { compose(choose, start) }
		export := shell.Bind("e", "export it to hand out", func() { compose(choose, askHandOut) })
		m.Items = append(m.Items, shell.Item{Name: name, About: about, Open: take, Keys: []shell.Key{export}})
	}
	random := func(use func(quizzes.Subject)) { askSeed(h, use) }
	if q.Kind == lessons.UnifyQuiz {
		add("Built-in types", "each way to succeed and to fail", func(use func(quizzes.Subject)) {
			use(quizzes.Subject{})
		})
		add("Random types", "drawn from a seed", random)
		return m
	}
	languages := lessons.Languages()
	for i, l := range languages {
		name, about := l.Name, strings.TrimPrefix(l.About, "the ")
		if q.Kind == lessons.ReverseQuiz {
			name, about = fmt.Sprint("Secret ", i+1), []string{"easy", "harder", "hard"}[3*i/len(languages)]
		}
		add(name, about, func(use func(quizzes.Subject)) { use(quizzes.BuiltIn(l)) })
	}
	if q.Kind != lessons.ReverseQuiz {
		m.Select(slices.IndexFunc(languages, func(l lessons.Language) bool { return l.Name == q.Language }))
	}
	add("A random language", "drawn from a seed", random)
	add("A regular expression", "one of your own", func(use func(quizzes.Subject)) {
		ask.Regex(h, "Regular expression", nil, func(l setup.Language) { use(Own(l)) })
	})
	add("An automaton", "from a JFLAP, DOT or JSON file", func(use func(quizzes.Subject)) {
		ask.Automaton(h, nil, func(l setup.Language) { use(Own(l)) })
	})
	return m
}

// Own returns a lecturer's language as a subject.
func Own(l setup.Language) quizzes.Subject {
	subject := quizzes.Subject{Language: l.DFA, Name: l.Name}
	if l.Regex != "" {
		subject.About = "the words that match " + l.Regex
	}
	return subject
}

func askSeed(h *shell.Host, use func(quizzes.Subject)) {
	suggestion := strconv.Itoa(rand.IntN(10000))
	h.Ask("Seed", "", func(text string) error {
		seed, err := strconv.ParseUint(cmp.Or(strings.TrimSpace(text), suggestion), 10, 64)
		if err != nil {
			return errors.New("give a whole number, 0 or more")
		}
		use(quizzes.Subject{Seed: &seed})
		return nil
	}, narrate.Say("The same number gives everyone the same quiz.")).Field().Placeholder = suggestion
}
