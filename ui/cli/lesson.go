package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/ui/dialogue"
	"pupil/ui/draw"
	"pupil/ui/home"
	"pupil/ui/kinds"
	"pupil/ui/modes"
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
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
			for _, l := range lessons.Listed() {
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
			case a.OnScreen():
				return a.Show(func(h *shell.Host) shell.Screen { return home.StartLesson(h, i) })
			}
			all := lessons.All()
			next := ""
			if i+1 < len(all) {
				next = "Next: pupil lesson " + all[i+1].Name
			}
			return a.printLesson(home.OpenLesson(all[i], a.Wording), next)
		},
	}
	a.outputFlags(cmd)
	return cmd
}

func (a *app) listLessons() error {
	if a.OnScreen() {
		return a.Show(home.Lessons)
	}
	all, lines, heading := lessons.Listed(), []string{"Lessons, for `pupil lesson NAME`:"}, ""
	for i, l := range all {
		if l.Course != heading {
			heading = l.Course
			lines = append(lines, heading)
		}
		lines = append(lines, fmt.Sprintf("%3d  %s%s: %s", i+1, draw.Pad(l.Name, 18), l.Title, a.Book.Reword(l.About)))
	}
	dialogue.PrintEither(a.Console, all, lines)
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
	case modes.Of(log).Lesson == nil:
		return fmt.Errorf("%s: this is a %s; take it with `pupil %[2]s`", path, log.Header.Setup.Key())
	case a.OnScreen():
		return a.Show(func(h *shell.Host) shell.Screen { return home.Lesson(h, log, shell.Key{}) })
	}
	return a.printLesson(log, "")
}

// printLesson holds a lesson as a dialogue, or prints it. JSON has no line for a
// note, so there the notes go to standard error. Next is said once the lesson is done.
func (a *app) printLesson(log *sessions.Log, next string) (err error) {
	if a.JSON {
		a.noticeNotes(log)
	}
	kind := modes.Of(log)
	switch {
	case kind.Lesson.Asks(log):
		return a.holdLesson(log, next)
	case a.JSON || kind.Lesson.PrintNotes == nil || len(log.Notes()) == 0:
		err = kind.Review(a.Console, log)
	default:
		err = kind.Lesson.PrintNotes(a.Console, log)
	}
	if err == nil {
		a.Notice(next)
	}
	return err
}

// holdLesson lets the student answer. The last note is for the right result only.
func (a *app) holdLesson(lesson *sessions.Log, next string) error {
	log, kind := lessons.Attempt(lesson, a.Store), modes.Of(lesson)
	defer log.Close()
	kinds.NoticeUnfinished(a.Console, log, kind.Lesson.Attempt)
	log.Notices = lesson.Notices
	if err := kind.Resume(a.Console, log, kinds.Flags{}); err != nil {
		return err
	}
	if object := kind.Lesson.Objection; object != nil && object(a.Console, log) != "" {
		a.Notice(object(a.Console, log), "To take the yes back: pupil resume --undo")
		return nil
	}
	if note := log.Notes()["end"]; note != "" && !a.JSON {
		a.Print("Note: " + note)
	}
	a.Notice(next)
	return nil
}

func (a *app) noticeNotes(log *sessions.Log) {
	told := map[string]bool{}
	for _, r := range log.Records() {
		if note := log.Notes()[r.At]; r.Kind == sessions.Note && note != "" && !told[r.At] {
			told[r.At] = true
			a.Notice("Note at " + r.At + ": " + note)
		}
	}
}
