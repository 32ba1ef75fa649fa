package teaching

import (
	"slices"
	"unicode"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// This file has the screen's ways to give the outputs of a Mealy machine.

// askedOutput returns the word whose last output is the open question, or nil.
func (s *Screen) askedOutput() automata.Word {
	q, asking := s.question().(learner.Asking)
	if !asking || !s.IsLive() || !s.board.Scene.Setup.Mealy() {
		return nil
	}
	return q.Word
}

// numbersAnswer reports whether an output's number answers at once. Beside an
// output such as 250 it cannot, since a digit may then begin a name.
func (s *Screen) numbersAnswer() bool {
	return !slices.ContainsFunc(s.board.Scene.Outputs(), func(output automata.Output) bool {
		name := output.String()
		return len(name) > 1 && unicode.IsDigit(rune(name[0]))
	})
}

// outputSymbols are the keys that begin an output: all but ? for help and the numbers that answer.
func (s *Screen) outputSymbols() []string {
	commands := []string{"?"}
	if s.numbersAnswer() {
		commands = append(commands, s.board.Scene.Outputs().Numbers()...)
	}
	visible, _ := automata.ExpandRanges("!-~")
	return slices.DeleteFunc(visible, func(key string) bool { return slices.Contains(commands, key) })
}

func (s *Screen) outputKeys(w automata.Word) []shell.Key {
	keys := []shell.Key{shell.Bind("enter", "type an output", func() { s.typeOutput(w, "") })}
	legend := s.board.Scene.Outputs()
	for i, number := range legend.Numbers() {
		answer := shell.Bind(number, "the output is "+legend[i].String(), func() { s.tellOutput(w, legend[i]) })
		keys = append(keys, answer.Quiet().If(len(number) == 1 && s.numbersAnswer()))
	}
	return keys
}

// outputChoices follows the question in a banner with so many columns left.
func (s *Screen) outputChoices(room int) string {
	legend, choices, before := s.board.Scene.Outputs(), "", "   "
	if !s.numbersAnswer() {
		before += "#"
	}
	for i, number := range legend.Numbers() {
		choices += before + number + " " + legend[i].String()
	}
	if draw.Width(choices) > room {
		return ""
	}
	return choices
}

func (s *Screen) outputHint() draw.Line {
	switch {
	case len(s.board.Scene.Outputs()) == 0:
		return faint("Type the output, and enter. If nothing comes out, enter twice.")
	case s.numbersAnswer():
		return faint("Press the number of an output. For a new one, press enter and type it.")
	}
	return faint("Type the output, or # and its number, and enter.")
}

func (s *Screen) typeOutput(w automata.Word, begun string) {
	scene := s.board.Scene
	s.Host.Ask("The output", begun, func(text string) error {
		output, err := scene.Outputs().Parse(text)
		if err == nil {
			s.tellOutput(w, output)
		}
		return err
	}, narrate.AskOutput(scene.Notation, w), faint("No text means that nothing does, which shows as ε."))
}

func (s *Screen) tellOutput(w automata.Word, output automata.Output) {
	s.act(func(t *regular.Timeline) error { return t.TellOutput(w, output) }, nil)
}

// isFalseAlarm reports whether a proposal is open again, as a counterexample gave just what it says.
func isFalseAlarm(open *regular.Step) bool {
	if open == nil || open.Previous == nil || regular.Proposal(open) == nil {
		return false
	}
	last, asked := open.Previous.Event.(learner.Asked)
	return asked && last.Purpose == learner.ForCounterexample
}

const falseAlarm = "This machine gives those outputs too, so that was no counterexample."

// subject names what a session is about.
func subject(setup regular.Setup) string {
	if setup.Mealy() {
		return "machine"
	}
	return "language"
}
