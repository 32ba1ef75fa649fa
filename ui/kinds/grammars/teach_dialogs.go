package grammars

import (
	"cmp"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions/elicit"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds/parser"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// askExamples asks for one line after another, until an empty one.
func (s *teachScreen) askExamples() { s.askExample("", nil) }

func (s *teachScreen) askExample(text string, refusal error) {
	s.Pause()
	help := lineHelp()
	if refusal != nil {
		help = append(help, draw.Text("! "+parser.WithoutPlace(refusal).Error(), draw.Warn))
	}
	title := "Give me a sentence"
	given := s.position.Examples
	if given > 0 {
		title = narrate.Count(given, "example") + " so far. Another, or enter to go on"
	}
	s.Host.Ask(title, text, func(text string) error {
		if strings.TrimSpace(text) == "" {
			return nil
		}
		s.ActThen(func() error { return s.taught.Add(text) }, func(err error) {
			if err == nil {
				text = ""
				s.SeekFront()
			}
			s.askExample(text, err)
		})
		return nil
	}, help...)
}

func (s *teachScreen) canRename() bool {
	return s.question() != nil && s.board.Grammar() != nil && len(s.board.Grammar().Primitives()) > 0
}

func (s *teachScreen) askName() {
	askRenaming(s.Host, s.board.Grammar(), func(variable, name string) error {
		s.Act(func() error { return s.taught.Rename(variable, name) })
		return nil
	})
}

// listAnswers shows all that was said, the latest first. Enter changes one.
func (s *teachScreen) listAnswers() {
	s.Pause()
	m := shell.NewMenu(s.Host, "Examples and answers", "enter turns one round, and all the others stand.")
	for _, f := range slices.Backward(s.taught.Facts()) {
		about := map[string]string{"answer": "asked", "skip": "skipped", "refute": "a counterexample"}[string(f.Source)]
		about = cmp.Or(about, "an example")
		if f.Amended {
			about += ", changed"
		}
		m.Add(grammarboard.VerdictMark(f.Verdict).String()+draw.Truncate(f.Given.Words.String(), 48), about, func() {
			s.Host.Close(m)
			s.Act(func() error { return s.taught.Amend(f.Given.Words, f.Verdict != teach.Yes) })
		})
	}
	if len(m.Items) == 0 {
		s.Host.Notify("Nothing has been said yet.")
		return
	}
	s.Host.Open(m)
}

func (s *teachScreen) offerHandOver() {
	s.Pause()
	read := func(path string) (elicit.Tutor, error) { return ReadTutor(path, grammar.Style{}) }
	shell.PickAndRead(s.Host, "A grammar to hand over to", read, func(tutor elicit.Tutor) {
		referee := tutor
		referee.Referee = true
		s.Host.Choose("What should "+draw.Truncate(tutor.Name, 30)+" do?", nil,
			shell.Bind("enter", "answer everything from here on", func() { s.settleDisputes(tutor) }),
			shell.Bind("r", "referee: I go on answering, and it flags my slips", func() { s.handOver(referee, nil) }))
	})
}

// settleDisputes hands over once the answers so far agree with the new tutor.
func (s *teachScreen) settleDisputes(tutor elicit.Tutor) {
	const shown = 6
	disputed := elicit.Disputed(s.taught.Facts(), tutor.Target())
	if len(disputed) == 0 {
		s.handOver(tutor, nil)
		return
	}
	text := []draw.Line{narrate.Say("{} disagrees with {}:",
		narrate.Strong(tutor.Name), narrate.Counted(len(disputed), "answer"))}
	for _, f := range disputed[:min(len(disputed), shown)] {
		text = append(text, append(grammarboard.VerdictMark(f.Verdict), narrate.Strong(f.Given.Words.String())))
	}
	s.Host.Choose("Which stands?", text,
		shell.Bind("c", "change them, and hand over", func() { s.handOver(tutor, disputed) }),
		shell.Bind("k", "keep them, and go on answering myself", func() {}))
}

func (s *teachScreen) handOver(tutor elicit.Tutor, amend []elicit.Fact) {
	s.Act(func() error {
		for _, f := range amend {
			if err := s.taught.Amend(f.Given.Words, f.Verdict != teach.Yes); err != nil {
				return err
			}
		}
		return s.taught.HandOver(tutor)
	})
}
