package dialogue

import (
	"errors"
	"fmt"

	"pupil/sessions"
	"pupil/sessions/run"
	"pupil/teacher"
)

// A Speaker has the words of one kind of session, whose events have type E.
type Speaker[E any] interface {
	// Recap tells the steps since the last question.
	Recap(steps []*run.Step[E])
	// Open names what waits for an answer, or returns "" if nothing does.
	Open() string
	// Ask prints the open question.
	Ask()
	// Command returns a line as one of the commands that every dialogue has, or "" if
	// it can be none. An error refuses the command.
	Command(line string) (string, error)
	// Hear acts on any other line.
	Hear(line string) error
	// Amend changes the answer about a subject, as typed, or adds one.
	Amend(subject string, yes bool) error
}

// Commands says what can be said besides an answer.
const Commands = "at any question you can say: undo, redo, amend WORD y|n (to change or add an answer), " +
	"note TEXT, save FILE, or stop"

type conversation[E any] struct {
	*Console
	timeline *run.Timeline[E]
	speaker  Speaker[E]
	told     int  // steps that have been spoken of
	unsaved  bool // as of the last look
}

// Converse runs a session in lines or in JSON, until it ends or the input does.
// Greet is called once the first question is known.
func Converse[E any](c *Console, t *run.Timeline[E], s Speaker[E], greet func()) {
	d := &conversation[E]{Console: c, timeline: t, speaker: s}
	d.skipSteps()
	greet()
	for {
		p := d.settle()
		s.Recap(p.Steps[min(d.told, len(p.Steps)):])
		d.told = len(p.Steps)
		if p.Over || s.Open() == "" {
			return
		}
		c.printNote(latest(p).Note(p.Notes, run.NamesOf[E](t.Log())))
		s.Ask()
		line, more := c.ReadLine()
		if !more {
			c.Notice("The input ended before " + s.Open() + " was answered.")
			t.Stop()
		} else if err := d.hear(line); err != nil {
			c.refuse(err)
		}
	}
}

func latest[E any](p run.Position[E]) *run.Step[E] {
	if p.Open != nil {
		return p.Open
	}
	return p.Steps[len(p.Steps)-1]
}

// settle lets the run go on, and says at once if saving has begun to fail.
func (d *conversation[E]) settle() run.Position[E] {
	done := d.Progress(func() string { return "learning" })
	d.timeline.Settle()
	done()
	err := d.timeline.Log().SaveError()
	if err != nil && !d.unsaved {
		const advice = "Your answers are still in memory; to keep them elsewhere, type: save FILE"
		d.Notice("Not saved: " + err.Error() + ". " + advice)
	}
	d.unsaved = err != nil
	return d.timeline.Position()
}

// skipSteps keeps a run that starts, or starts again, from being told.
func (d *conversation[E]) skipSteps() { d.told = len(d.settle().Steps) }

func (d *conversation[E]) hear(line string) error {
	text, err := d.speaker.Command(line)
	if err != nil {
		return err
	}
	t, empty := d.timeline, d.EmptyWord()
	command, rest := Cut(text)
	switch {
	case command == "undo" && rest == "":
		err = t.Undo()
	case command == "redo" && rest == "":
		err = t.Redo()
	case command == "amend":
		subject, answer := CutLast(rest)
		yes, understood := teacher.ParseAnswer(answer)
		if subject == "" || !understood {
			return errors.New("amend takes a word and then y or n, as in: amend " + empty + " y")
		}
		err = d.speaker.Amend(subject, yes)
	case command == "note" && rest != "":
		t.Annotate(latest(t.Position()), rest)
	case command == "save" && rest != "":
		err = t.Log().SaveAs(rest)
	case (command == "stop" || command == "quit") && rest == "":
		t.Stop()
	case command == "help" && !d.JSON:
		d.Print("Besides answering, " + Commands + ". The empty word is " + empty + ".")
	default:
		return d.speaker.Hear(line)
	}
	if err == nil {
		d.skipSteps()
	}
	return err
}

func (c *Console) refuse(err error) {
	type errorLine struct {
		Error string `json:"error"`
	}
	PrintEither(c, []errorLine{{err.Error()}}, []string{"Error: " + err.Error()})
}

// SavedWhole returns the error to end with if some records are in memory only.
func SavedWhole(log *sessions.Log) error {
	if err := log.SaveError(); err != nil {
		return fmt.Errorf("the session is not saved whole: %w", err)
	}
	return nil
}

// SavedIfBegun is SavedWhole, but a session that never got a file ends with just a notice.
func (c *Console) SavedIfBegun(log *sessions.Log) error {
	err := SavedWhole(log)
	if err != nil && log.Path() == "" {
		c.Notice(err.Error())
		return nil
	}
	return err
}
