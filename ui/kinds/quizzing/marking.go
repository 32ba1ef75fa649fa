package quizzing

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"pupil/sessions/quiz"
	"pupil/sessions/quiz/marking"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

func askFolder(h *shell.Host) {
	prompt := h.Ask("Mark a folder", "", func(text string) error {
		folder := shell.ExpandHome(cmp.Or(strings.TrimSpace(text), "."))
		if _, err := os.Stat(folder); err != nil {
			return errors.New(folder + ": there is no such folder or zip file")
		}
		markFolder(h, folder, nil)
		return nil
	}, narrate.Say("The folder or the zip file with what was handed in. It is only read."))
	prompt.Field().Placeholder = "a path, or just enter for the present folder"
}

func markFolder(h *shell.Host, folder string, exam *quiz.Exam) {
	mark := func(ctx context.Context) (*marking.Sheet, error) { return marking.Mark(ctx, folder, exam) }
	shell.Await(h, "Marking "+folder, mark, func(sheet *marking.Sheet) { h.Open(Marks(h, folder, sheet)) })
}

// Marks returns the screen that lists the hand-ins of a folder. Each opens as a replay, at its score.
func Marks(h *shell.Host, folder string, sheet *marking.Sheet) shell.Screen {
	const nameWidth = 24
	r := Report{sheet, h.Wording}
	title := "Marks of " + folder
	if folder == "." {
		title = "Marks of the present folder"
	}
	m := shell.NewMenu(h, title, r.headline())
	page := func(name, about string, lines []draw.Line) {
		m.Add(name, about, func() {
			h.Open(shell.NewPage(h, name, func(width int) []draw.Line { return wrapLong(width, lines) }))
		})
	}
	if sheet.NeedsKey() {
		m.Add("Choose the key", "there are exams here, which only their key can mark", func() {
			shell.PickAndRead(h, "Choose the key", marking.ReadKey, func(exam *quiz.Exam) {
				h.Close(m)
				markFolder(h, folder, exam)
			})
		})
	}
	lessons := r.lessons()
	if len(lessons) > 0 {
		page("What to teach again", worst(lessons), r.teachAgain())
	}
	unmarked := r.unmarked()
	if len(unmarked) > 0 || len(sheet.HandIns) == 0 {
		page("What is not marked", faults(sheet), unmarked)
	}
	for _, handIn := range sheet.HandIns {
		m.Add(draw.Truncate(handIn.Name(), nameWidth), result(handIn), func() {
			s := Replay(h, handIn.Log)
			s.SeekFront()
			h.Open(s)
			h.Notify(strings.Join(append(slices.Clip(handIn.Notes), handIn.File), "; "))
		})
	}
	m.Settings = []shell.Key{shell.Bind("e", "export as CSV", func() { askCSV(h, r) }).If(len(sheet.HandIns) > 0)}
	return m
}

// wrapLong leaves the lines that fit as they are, with their columns.
func wrapLong(width int, lines []draw.Line) (wrapped []draw.Line) {
	for _, line := range lines {
		if line.Width() <= width {
			wrapped = append(wrapped, line)
		} else {
			wrapped = append(wrapped, line.Wrap(width)...)
		}
	}
	return wrapped
}

func worst(lessons []lesson) string {
	if len(lessons) > 1 || len(lessons[0].tallies) == 0 {
		return "each quiz, by question"
	}
	l, t := lessons[0], lessons[0].tallies[0]
	return fmt.Sprintf("%s: %d of %d right", l.voice.Topic(t.Ask), t.Right, len(l.class))
}

func faults(sheet *marking.Sheet) string {
	counts := map[marking.Fault]int{}
	for _, o := range sheet.Others {
		counts[o.Fault]++
	}
	var parts []string
	for _, fault := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprint(counts[fault], " ", fault))
	}
	if len(sheet.Missing()) > 0 {
		parts = append(parts, copies(len(sheet.Missing()))+" missing")
	}
	return cmp.Or(strings.Join(parts, ", "), "there is no file here")
}

func askCSV(h *shell.Host, r Report) {
	h.Ask("Write the marks to", "marks.csv", func(text string) error {
		path := shell.ExpandHome(strings.TrimSpace(text))
		if _, err := os.Lstat(path); err == nil {
			return errors.New(path + ": the file exists and is left as it is; choose another name")
		}
		err := CheckCSV(path)
		if err == nil {
			err = r.Save(path)
		}
		if err == nil {
			h.Notify("Wrote " + path + ".")
		}
		return err
	}, narrate.Say("A row for each hand-in and a column for each question, for a spreadsheet."))
}
