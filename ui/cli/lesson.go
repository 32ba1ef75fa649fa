package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/ui/draw"
	"pupil/ui/home"
	"pupil/ui/shell"
)

func (a *app) lessonCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lesson [NAME|FILE]",
		Short: "Follow a short guided lesson",
		Long: `Follow a lesson: a run of a real learner, with notes at the steps that matter. No
name lists the lessons. Any session with notes is a lesson too; its file is only read.`,
		Example: "  pupil lesson first-steps\n  pupil lesson rpni --plain\n  pupil lesson week3.jsonl",
		Args:    cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
			for _, l := range lessons.All() {
				names = append(names, cobra.CompletionWithDesc(l.Name, l.Title))
			}
			return names, cobra.ShellCompDirectiveDefault
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.listLessons()
			}
			i := lessons.Find(args[0])
			switch {
			case i < 0:
				return a.ownLesson(args[0])
			case a.onScreen():
				return a.show(func(h *shell.Host) shell.Screen { return home.StartLesson(h, i) })
			}
			all := lessons.All()
			err := a.printLesson(all[i].Open())
			if err == nil && i+1 < len(all) {
				a.notice("Next: pupil lesson " + all[i+1].Name)
			}
			return err
		},
	}
	a.outputFlags(cmd)
	return cmd
}

func (a *app) listLessons() error {
	if a.onScreen() {
		return a.show(home.Lessons)
	}
	all, lines := lessons.All(), []string{"Lessons, for `pupil lesson NAME`:"}
	for i, l := range all {
		lines = append(lines, fmt.Sprintf("%3d  %s%s: %s", i+1, draw.Pad(l.Name, 18), l.Title, l.About))
	}
	printEither(a, all, lines)
	return nil
}

func (a *app) ownLesson(name string) error {
	path, err := a.Store.Find(name)
	if err != nil || name == "" {
		return fmt.Errorf("%s: there is no such lesson or file; `pupil lesson` lists the lessons", name)
	}
	log, err := sessions.Read(path)
	switch {
	case err != nil:
		return err
	case log.Header.Quiz != nil:
		return fmt.Errorf("%s: this is a quiz; take it with `pupil quiz`", path)
	case a.onScreen():
		return a.show(func(h *shell.Host) shell.Screen { return home.Lesson(h, log) })
	}
	return a.printLesson(log)
}

// printLesson holds a lesson as a dialogue, or prints it. JSON has no line for a
// note, so there the notes go to standard error.
func (a *app) printLesson(log *sessions.Log) error {
	if a.json {
		a.noticeNotes(log)
	}
	if !lessons.Interactive(log) {
		return a.replay(log)
	}
	err := a.teach(log, runFlags{}, nil)
	if note := log.Notes()["end"]; err == nil && note != "" && !a.json {
		a.print("Note: " + note)
	}
	return err
}

func (a *app) noticeNotes(log *sessions.Log) {
	told := map[string]bool{}
	for _, r := range log.Records() {
		if note := log.Notes()[r.At]; r.Kind == sessions.Note && note != "" && !told[r.At] {
			told[r.At] = true
			a.notice("Note at " + r.At + ": " + note)
		}
	}
}
