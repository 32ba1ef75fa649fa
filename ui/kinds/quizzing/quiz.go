// Package quizzing has the screens and the words of quizzes.
package quizzing

import (
	"fmt"

	"pupil/sessions"
	"pupil/sessions/quiz"
	"pupil/ui/narrate"
)

// IsNew reports whether a quiz has neither an answer nor a file that was chosen for it.
func IsNew(log *sessions.Log) bool { return len(log.Records()) == 0 && log.Path() == "" }

// Status gives the score in a few words, and the digest that tells quizzes apart.
func Status(log *sessions.Log) string {
	m := quiz.MarksOf(log)
	if m.Setup.Exam != nil {
		return fmt.Sprintf("%s (exam %s, copy %d)", Standing(m), m.Setup.Exam.ID, m.Setup.Exam.Copy)
	}
	return Standing(m) + " (quiz " + m.Score.Quiz + ")"
}

func (v *Voice) score(m quiz.Marks) string { return "Score: " + v.Book.Reword(Standing(m)) + "." }

// Standing gives the score in a few words.
func Standing(m quiz.Marks) string {
	s := m.Score
	cost := narrate.Count(s.Membership, "word") + ", " + narrate.Count(s.Equivalence, "proposal")
	switch {
	case m.HandedIn:
		return fmt.Sprintf("%d of %d answered, and handed in", s.Answered, s.Questions)
	case m.Setup.Exam != nil:
		return fmt.Sprintf("%d of %d answered", s.Answered, s.Questions)
	case m.Setup.Reversed() && s.Right > 0:
		return "found with " + cost
	case m.Setup.Reversed() && s.Finished():
		return "gave up after " + cost
	case m.Setup.Reversed():
		return "so far " + cost
	case s.Finished():
		return fmt.Sprintf("%d of %d right", s.Right, s.Questions)
	}
	return fmt.Sprintf("%d of %d right, %d to go", s.Right, s.Questions, s.Questions-s.Answered)
}
