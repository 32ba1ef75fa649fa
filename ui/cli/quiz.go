package cli

import (
	"github.com/spf13/cobra"

	"pupil/sessions"
)

func (a *app) quizCommand() *cobra.Command { return &cobra.Command{Use: "quiz"} }

func (a *app) resumeQuiz(log *sessions.Log) error { return nil }

func (a *app) printQuizReplay(log *sessions.Log) error { return nil }
