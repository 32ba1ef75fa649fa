package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pupil/sessions/quiz"
	"pupil/sessions/quiz/marking"
	"pupil/ui/dialogue"
	"pupil/ui/kinds/quizzing"
	"pupil/ui/shell"
)

func (a *app) markCommand() *cobra.Command {
	var key, output string
	cmd := &cobra.Command{
		Use:   "mark FOLDER",
		Short: "Mark the quizzes that were handed in, and say what to teach again",
		Long: `Mark what was handed in. FOLDER may also be a zip file. Folders and zips in it are
looked through, as Moodle and Canvas deliver them, and nothing is unpacked or changed.

An exam needs its --key; without one, practice quizzes are marked. Every file that
is damaged, doubled or foreign is named.`,
		Example: `  pupil mark handed-in --key week3/key.jsonl
  pupil mark submissions.zip --key week3/key.jsonl -o marks.csv`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("mark needs one folder or zip file; see `pupil mark --help`")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error { return a.mark(args[0], key, output) },
	}
	once(cmd.Flags(), &key, "key", "the `file` key.jsonl that was written with the exam")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write a row for each hand-in to this .csv `file`")
	a.outputFlags(cmd)
	return cmd
}

func (a *app) mark(folder, key, output string) (err error) {
	if output != "" {
		if err := quizzing.CheckCSV(output, key, folder); err != nil {
			return err
		}
	}
	var exam *quiz.Exam
	if key != "" {
		if exam, err = marking.ReadKey(key); err != nil {
			return err
		}
	}
	done := a.Progress(func() string { return "marking" })
	sheet, err := marking.Mark(a.Context, folder, exam)
	done()
	switch {
	case a.Context.Err() != nil:
		return dialogue.ExitStopped
	case err != nil:
		return err
	case output == "" && a.OnScreen():
		return a.Show(func(h *shell.Host) shell.Screen { return quizzing.Marks(h, folder, sheet) })
	}
	report := quizzing.Report{Sheet: sheet, Wording: a.Wording}
	report.Print(a.Console)
	switch {
	case len(sheet.HandIns) == 0 && sheet.NeedsKey():
		return fmt.Errorf("%s: these are exams; give their key with --key", folder)
	case len(sheet.HandIns) == 0:
		return fmt.Errorf("%s: nothing here could be marked", folder)
	case output == "":
		return nil
	}
	if err := report.Save(output); err != nil {
		return err
	}
	a.Notice("Wrote " + output + ".")
	return nil
}
