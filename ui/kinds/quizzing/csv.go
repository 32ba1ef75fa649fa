package quizzing

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"pupil/automata/format"
	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/export"
)

// CSV returns a row for each hand-in, with 1, 0 or nothing for each question. One that is not marked has no score.
func (r Report) CSV() ([]byte, error) {
	head := []string{"student", "account", "score", "out of"}
	questions := 0
	for _, h := range r.HandIns {
		questions = max(questions, len(h.Marks.Answers))
	}
	for i := range questions {
		head = append(head, fmt.Sprint("Q", i+1))
	}
	records := [][]string{append(head, "notes", "quiz", "file")}
	add := func(start []string, notes, quiz, file string) {
		start[0], start[1] = textCell(start[0]), textCell(start[1])
		start = append(start, make([]string, len(head)-len(start))...)
		records = append(records, append(start, textCell(notes), quiz, textCell(file)))
	}
	for _, h := range r.HandIns {
		row := []string{h.Student, h.Account, fmt.Sprint(h.Marks.Score.Right), fmt.Sprint(h.Marks.Score.Questions)}
		which, notes := "quiz "+h.Quiz, h.Notes
		if h.Copy > 0 {
			which = fmt.Sprintf("exam %s, copy %d", h.Quiz, h.Copy)
		}
		if h.Marks.Setup.Reversed() {
			notes = append([]string{Standing(h.Marks)}, notes...)
		}
		add(append(row, spelledVerdicts(h, "1", "0", "")...), strings.Join(notes, "; "), which, h.File)
	}
	for _, o := range r.Unmarked() {
		add([]string{o.Account, o.Account}, "not marked, "+o.Fault.String()+": "+o.Why, "", o.File)
	}
	return format.WriteCSV(records)
}

// textCell keeps text from being taken for a formula, a number or a date. What starts with a
// letter and has brackets, a colon or an extension is none of them, and needs no guard.
func textCell(text string) string {
	text = strings.TrimSpace(draw.Clean(text))
	first, _ := utf8.DecodeRuneInString(text)
	marked := strings.ContainsAny(text, "(_") || strings.Contains(text, ": ")
	if unicode.IsLetter(first) && (marked || strings.HasSuffix(text, sessions.Extension)) {
		return text
	}
	return format.TextCell(text)
}

// CheckCSV refuses a path that the marks cannot go to.
func CheckCSV(path string, inputs ...string) error {
	if !strings.EqualFold(filepath.Ext(path), ".csv") {
		return fmt.Errorf("%s: the name must end in .csv", path)
	}
	return export.Protect(path, inputs...)
}

// Save writes the CSV.
func (r Report) Save(path string) error {
	data, err := r.CSV()
	if err != nil {
		return err
	}
	return export.Write(path, data)
}
