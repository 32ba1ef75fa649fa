package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/sessions/quiz"
	"pupil/sessions/quiz/marking"
	"pupil/sessions/quizzes"
	"pupil/ui/dialogue"
	"pupil/ui/kinds/quizzing"
)

func (a *app) setExam(name string, f quizFlags) error {
	kind, builtIn := lessons.FindQuiz(name)
	switch {
	case !builtIn:
		return fmt.Errorf("%s: --exam needs the name of a quiz; `pupil quiz` lists them", name)
	case f.output == "":
		return errors.New("--exam writes a file for each student and the key; name a new folder with -o")
	}
	if err := checkNewFolder(f.output); err != nil {
		return err
	}
	subject, err := a.quizSubject(f)
	if err != nil {
		return err
	}
	if subject.Seed == nil {
		subject.Seed = new(rand.Uint64N(1 << 53)) // which any reader of JSON keeps exactly
	}
	done := a.Progress(func() string { return "composing the exam" })
	exam, err := quizzes.SetExam(a.Context, kind, subject, f.title, f.copies)
	done()
	if a.Context.Err() != nil {
		return dialogue.ExitStopped
	} else if err != nil {
		return err
	}
	files, err := writeExam(exam, f.output)
	if err != nil {
		return err
	}
	a.reportExam(exam, filepath.Join(f.output, marking.KeyFile), files)
	return nil
}

// checkNewFolder keeps an earlier exam's key from being lost, and two exams from being mixed.
func checkNewFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case len(entries) > 0:
		return fmt.Errorf("%s: the folder is not empty, and is left as it is; choose a new one", folder)
	}
	return nil
}

// writeExam puts the copies in a folder of their own, which can be handed out whole without the key.
func writeExam(exam *quiz.Exam, folder string) (files []string, err error) {
	students := filepath.Join(folder, "students")
	if err := os.MkdirAll(students, 0o777); err != nil {
		return nil, err
	}
	if err := quizzing.HandOut(exam.Log(), filepath.Join(folder, marking.KeyFile)); err != nil {
		return nil, err
	}
	digits := len(fmt.Sprint(len(exam.Copies)))
	for number := 1; number <= len(exam.Copies); number++ {
		paper, err := exam.Paper(number)
		if err != nil {
			return nil, err
		}
		path := filepath.Join(students, fmt.Sprintf("copy-%0*d%s", digits, number, sessions.Extension))
		if err := quizzing.HandOut(paper, path); err != nil {
			return nil, err
		}
		files = append(files, path)
	}
	return files, nil
}

func (a *app) reportExam(exam *quiz.Exam, key string, files []string) {
	type examLine struct {
		Exam      string   `json:"exam"`
		Seed      uint64   `json:"seed"`
		Questions int      `json:"questions"`
		Key       string   `json:"key"`
		Files     []string `json:"files"`
	}
	line := examLine{exam.Key.ID, exam.Key.Seed, len(exam.Copies[0].Questions), key, files}
	report(a, line, []string{
		fmt.Sprintf("Exam %s has %d questions in each copy (seed %d).", line.Exam, line.Questions, line.Seed),
		fmt.Sprintf("Give each student one of the %d files in %s. They take it with `pupil quiz FILE`.",
			len(files), filepath.Dir(files[0])),
		"Keep " + key + " to yourself:",
		"  pupil mark FOLDER --key " + key + " -o marks.csv",
		"  pupil show " + key + " --what worksheet -o worksheets.tex",
		"  pupil show " + key + " --what solution -o answers.tex",
	})
}
