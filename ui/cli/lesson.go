package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) lessonCommand() *cobra.Command { return &cobra.Command{Use: "lesson"} }
