package quizzing

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pupil/sessions/quiz"
	"pupil/sessions/run"
	"pupil/ui/dialogue"
	"pupil/ui/narrate"
	"pupil/ui/player"
)

// An examiner is the dialogue.Speaker of an exam.
type examiner struct {
	speaker
	chosen   int    // the question that the student has gone back to, from 1; else 0
	handedIn string // the file
}

// holdExam asks an exam's questions, until it is handed in or the input ends. It returns the file that was handed in.
func (d speaker) holdExam() string {
	e := &examiner{speaker: d}
	dialogue.Converse(d.Console, d.timeline.Timeline, e, func() {
		if e.Open() != "" {
			d.say(narrate.Say(examRules + " `question N` goes back to one."))
		}
	})
	return e.handedIn
}

const examRules = "This exam shows no marks, and you can change your answers until you hand it in."

var errNoUndo = errors.New("an exam has no undo; go back to the question and answer it again")

// current returns the index of the question to answer, or -1 if it is time to hand in.
func (d *examiner) current() int {
	if d.chosen > 0 {
		return d.chosen - 1
	}
	return d.timeline.Marks().Open()
}

func (d *examiner) Recap([]*run.Step[quiz.Page]) {}

func (d *examiner) Open() string {
	switch {
	case d.timeline.Marks().HandedIn:
		return ""
	case d.current() < 0:
		return "the call to hand in"
	}
	return fmt.Sprint("question ", d.current()+1)
}

func (d *examiner) Ask() {
	marks := d.timeline.Marks()
	if d.current() >= 0 {
		d.pose(marks, d.current())
		return
	}
	const text = "Say `question N` to change an answer, or `hand in NAME` with your name."
	q := questionLine{Ask: "handin", Text: text, Given: d.answers(marks)}
	dialogue.PrintEither(d.Console, []questionLine{q}, slices.Concat([]string{""}, q.Given, []string{text}))
}

func (d *examiner) Command(line string) (string, error) {
	command, err := d.command(line, d.current())
	if err != nil {
		return "", errNoUndo
	}
	return command, nil
}

func (d *examiner) Amend(string, bool) error { return errNoUndo }

func (d *examiner) Hear(line string) (err error) {
	marks, i := d.timeline.Marks(), d.current()
	command, _ := d.Command(line) // a refused one does not come here
	first, rest := dialogue.Cut(command)
	second, name := dialogue.Cut(rest)
	g := quiz.Guess{Question: i + 1, Pass: true}
	switch {
	case first == "question":
		n, err := strconv.Atoi(rest)
		if err != nil || n < 1 || n > len(marks.Answers) {
			return fmt.Errorf("give the number of a question, from 1 to %d", len(marks.Answers))
		}
		d.chosen = n
		return nil
	case first == "hand" && second == "in":
		return d.handIn(name)
	case i < 0:
		return errors.New("every question has had its turn")
	case first != "skip" || rest != "":
		g, err = d.Parse(marks.Setup.Problems()[i], line)
	case marks.Answers[i] != nil:
		g = marks.Answers[i].Guess // to skip a question is to leave it as it is
	}
	if err == nil {
		d.timeline.Apply(g.Record())
		d.chosen = 0
	}
	return err
}

func (d *examiner) handIn(name string) error {
	signed, err := sign(d.timeline.Log(), name)
	if err != nil {
		return err
	}
	path := player.FreeName(signed.Title())
	if err := HandOut(signed, path); err != nil {
		return err
	}
	d.handedIn = path
	d.timeline.Apply(quiz.HandIn(strings.TrimSpace(name)))
	return nil
}

// answers lists what a student has said in an exam.
func (v *Voice) answers(marks quiz.Marks) (lines []string) {
	for i, p := range marks.Setup.Problems() {
		lines = append(lines, fmt.Sprintf("%2d  %s: %s", i+1, v.Topic(p.Ask), v.given(p, marks.Answers[i])))
	}
	return lines
}

// given writes an answer to an exam, which may be missing.
func (v *Voice) given(p quiz.Problem, m *quiz.Mark) string {
	if !isAnswer(m) {
		return "no answer"
	}
	return v.said(p, m.Guess)
}

func isAnswer(m *quiz.Mark) bool { return m != nil && !m.Guess.Pass }

func (d speaker) concludeExam(marks quiz.Marks, file string) {
	type examLine struct {
		Exam      *quiz.Stamp `json:"exam"`
		Questions int         `json:"questions"`
		Answered  int         `json:"answered"`
		HandedIn  bool        `json:"handedIn"`
		File      string      `json:"file,omitempty"`
	}
	line := examLine{marks.Setup.Exam, marks.Score.Questions, marks.Score.Answered, marks.HandedIn, file}
	dialogue.PrintEither(d.Console, []examLine{line}, []string{"", Standing(marks) + "."})
}
