package sessions

// A QuizSetup is all that a quiz starts from.
type QuizSetup struct{}

func (s *QuizSetup) check() error { return nil }

// A QuizGuess is something that a student says in a quiz.
type QuizGuess struct{}

func (s *QuizSetup) checkGuess(QuizGuess) error { return nil }
