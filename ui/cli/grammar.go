package cli

import (
	"github.com/spf13/cobra"

	"pupil/sessions"
)

func (a *app) grammarCommand() *cobra.Command { return &cobra.Command{Use: "grammar"} }

func (a *app) resumeGrammar(log *sessions.Log) error { return nil }

func (a *app) printGrammarReplay(log *sessions.Log) error { return nil }
