package quizzing

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"pupil/sessions"
	"pupil/sessions/quiz"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// HandOut writes a quiz to a new file, and closes it.
func HandOut(log *sessions.Log, path string) error {
	defer log.Close()
	err := log.SaveAs(path)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: the file exists and is left as it is; choose another name", path)
	}
	return err
}

// askFile asks for a new file, and writes a quiz there.
func askFile(h *shell.Host, title string, log *sessions.Log, written func(path string), explanation draw.Line) {
	h.Ask(title, player.FreeName(log.Title()), func(path string) error {
		path = shell.ExpandHome(strings.TrimSpace(path))
		if _, name := filepath.Split(path); name == "" {
			return errors.New("give the name of a new file")
		}
		path = strings.TrimSuffix(path, sessions.Extension) + sessions.Extension
		err := HandOut(log, path)
		if err == nil {
			written(path)
		}
		return err
	}, explanation)
}

func askHandOut(h *shell.Host, log *sessions.Log) {
	askFile(h, "Write the quiz to", log, func(path string) {
		h.Notify("Written. Students take it with: pupil quiz " + path)
	},
		narrate.Say("The file has no answers yet. It does hold the solution, so it is for practice; "+
			"`pupil quiz NAME --exam` sets homework."))
}

// sign returns a copy of the answers under the student's name. The name comes
// first, since lists and file names cut a long title short.
func sign(log *sessions.Log, name string) (*sessions.Log, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return nil, errors.New("type your name, so that the lecturer knows whose answers these are")
	}
	marks := quiz.MarksOf(log)
	signed := log.Branch(log.Header.Title, len(log.Records()))
	if marks.Setup.Exam != nil { // the lecturer gets neither notes nor earlier answers
		signed = sessions.Start(log.Header)
		for _, g := range marks.Guesses() {
			signed.Append(g.Record())
		}
		signed.Append(quiz.HandIn(name))
	}
	signed.Append(sessions.Record{Kind: sessions.Title, Text: name + " · " + signed.Title()})
	return signed, nil
}

func (s *Screen) handIn() {
	const use = "It goes into the title and the name of the file that you send your lecturer."
	explanation := []draw.Line{narrate.Say(use)}
	closes := s.exam() && !s.marks.HandedIn
	if closes {
		explanation = append(explanation, narrate.Say("{}. After this, no answer can be changed.",
			narrate.Strong(Standing(s.marks))))
	}
	s.Host.Ask("Hand in: your name", s.marks.Student, func(name string) error {
		signed, err := sign(s.Log(), name)
		if err != nil {
			return err
		}
		askFile(s.Host, "Hand in: the file", signed, func(path string) {
			s.handedIn = path
			if whole, err := filepath.Abs(path); err == nil {
				s.handedIn = whole
			}
			if closes {
				s.Apply(quiz.HandIn(strings.TrimSpace(name)), s.SeekFront)
			}
			s.Host.Notify("Written. Send your lecturer " + path)
		}, narrate.Say("Your answers are written to this new file as {}.", narrate.Strong(signed.Title())))
		return nil
	}, explanation...)
}

const fileToHandIn = "The file to hand in is "

// Farewell says where a saved quiz is, and how to go on with one that is not finished.
func Farewell(log *sessions.Log, store sessions.Store) string {
	saved := narrate.Saved("resume", log, store)
	switch {
	case log.Path() != "" && quiz.MarksOf(log).Over():
		return fileToHandIn + log.Path()
	case saved != "" && quiz.SetupOf(log).Exam != nil:
		return saved + "\nIt is not handed in yet. " +
			"That writes the file to send; the one that you were given stays empty."
	}
	return saved
}

// farewell does not send a student off with the store's file, which has the same name for everyone.
func (s *Screen) farewell() string {
	store := s.Host.Store
	switch {
	case s.handedIn != "":
		return fileToHandIn + s.handedIn
	case s.marks.Over() && filepath.Dir(s.Log().Path()) == store.Dir:
		return narrate.Saved("resume", s.Log(), store) + "\nThere, w hands it in under your name."
	}
	return Farewell(s.Log(), store)
}
