package teaching

import (
	"pupil/sessions/regular"
	"pupil/ui/ask"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

func (s *Screen) offerHandOver() {
	s.Pause()
	tutor, mealy, fromFile := s.position.Tutor, s.board.Scene.Setup.Mealy(), ask.Automaton
	alphabet := s.board.Scene.Alphabet
	if mealy {
		fromFile = ask.Mealy
	}
	s.Host.Choose("Hand over", []draw.Line{
		narrate.Say("Let a regular expression or an automaton answer from here on. " +
			"The answers so far stay, and you can take over again."),
	},
		shell.Bind("r", "a regular expression", func() {
			ask.Regex(s.Host, "Regular expression", alphabet, s.chooseRole)
		}).If(!mealy),
		shell.Bind("f", "a file: JFLAP, DOT or JSON", func() { fromFile(s.Host, alphabet, s.chooseRole) }),
		shell.Bind("enter", "the referee, "+tutor.Name, func() {
			s.chooseRole(setup.Language{Name: tutor.Name, DFA: tutor.DFA})
		}).If(tutor.DFA != nil))
}

func (s *Screen) chooseRole(language setup.Language) {
	as := func(kind regular.TutorKind, membershipOnly bool) func() {
		tutor := regular.Tutor{Kind: kind, Name: language.Name, DFA: language.DFA, MembershipOnly: membershipOnly}
		return func() { s.settleDisputes(tutor) }
	}
	s.Host.Choose("What should "+draw.Truncate(language.Name, 30)+" do?", nil,
		shell.Bind("enter", "answer everything from here on", as(regular.Target, false)),
		shell.Bind("m", s.reword("answer the questions about words; I judge the proposals"),
			as(regular.Target, true)).If(s.board.Scene.Setup.Queries == regular.Both),
		shell.Bind("r", "referee: I go on answering, and it flags my slips", as(regular.Person, false)))
}

// settleDisputes hands over once the answers so far agree with the new tutor.
func (s *Screen) settleDisputes(tutor regular.Tutor) {
	var disputed []regular.Fact
	if tutor.Kind == regular.Target {
		disputed = regular.Disputed(s.timeline.Facts(), tutor.DFA)
	}
	s.decide(tutor, disputed, nil)
}

// decide asks about the disputed facts one at a time. Those to be amended are
// collected, so that cancelling halfway changes nothing.
func (s *Screen) decide(tutor regular.Tutor, disputed, amend []regular.Fact) {
	if len(disputed) == 0 {
		s.handOver(tutor, amend)
		return
	}
	name := draw.Truncate(tutor.Name, 24)
	text := []draw.Line{
		narrate.Say("{} disagrees with {}:", narrate.Strong(name), narrate.Counted(len(disputed), "answer")),
	}
	const shown = 6
	for i, f := range disputed[:min(len(disputed), shown)] {
		mark := "  "
		if i == 0 {
			mark = "▸ "
		}
		text = append(text, narrate.Say(mark+"{}: you said {}, it says {}",
			narrate.Strong(s.board.Scene.Short(f.Word)), narrate.Answer(f.Label()),
			narrate.Answer(tutor.DFA.Answer(tutor.DFA.Start, f.Word))))
	}
	keep := func(n int) func() {
		return func() {
			tutor.DFA = regular.Overrule(tutor.DFA, disputed[:n])
			s.decide(tutor, disputed[n:], amend)
		}
	}
	yield := func(n int) func() { return func() { s.decide(tutor, disputed[n:], append(amend, disputed[:n]...)) } }
	s.Host.Choose("Which stands?", text,
		shell.Bind("c", "change this answer: "+name+" is right", yield(1)),
		shell.Bind("k", "keep this answer, as an exception to it", keep(1)).If(!tutor.DFA.IsMealy()),
		shell.Bind("C", "change them all", yield(len(disputed))).If(len(disputed) > 1),
		shell.Bind("K", "keep them all", keep(len(disputed))).If(len(disputed) > 1 && !tutor.DFA.IsMealy()))
}

func (s *Screen) handOver(tutor regular.Tutor, amend []regular.Fact) {
	s.act(func(t *regular.Timeline) error {
		for _, f := range amend {
			var err error
			if f.Output.Named() {
				err = t.TellOutput(f.Word, tutor.DFA.Answer(tutor.DFA.Start, f.Word))
			} else {
				err = t.Tell(f.Word, !f.In)
			}
			if err != nil {
				return err
			}
		}
		return t.HandOver(tutor)
	}, nil)
}

func (s *Screen) takeOver() { s.handOver(regular.Tutor{}, nil) }
