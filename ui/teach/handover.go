package teach

import (
	"pupil/sessions"
	"pupil/ui/ask"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/setup"
	"pupil/ui/shell"
)

func (l *Live) offerHandOver() {
	l.halt()
	tutor := l.position.Tutor
	l.host.Choose("Hand over", []draw.Line{narrate.Say("Let a regular expression or an automaton answer from here on. The answers so far stay, and you can take over again.")},
		shell.Bind("r", "a regular expression", func() { ask.Regex(l.host, l.board.Scene.Alphabet, l.chooseRole) }),
		shell.Bind("f", "a file: JFLAP, DOT or JSON", func() { ask.Automaton(l.host, l.board.Scene.Alphabet, l.chooseRole) }),
		shell.Bind("enter", "the referee, "+tutor.Name, func() { l.chooseRole(setup.Language{Name: tutor.Name, DFA: tutor.DFA}) }).If(tutor.DFA != nil))
}

func (l *Live) chooseRole(language setup.Language) {
	as := func(kind sessions.TutorKind, membershipOnly bool) func() {
		return func() {
			l.settleDisputes(sessions.Tutor{Kind: kind, Name: language.Name, DFA: language.DFA, MembershipOnly: membershipOnly})
		}
	}
	l.host.Choose("What should "+draw.Truncate(language.Name, 30)+" do?", nil,
		shell.Bind("enter", "answer everything from here on", as(sessions.Target, false)),
		shell.Bind("m", "answer the questions about words; I judge the proposals", as(sessions.Target, true)).If(l.board.Scene.Setup.Queries == sessions.Both),
		shell.Bind("r", "referee: I go on answering, and it flags my slips", as(sessions.Person, false)))
}

// settleDisputes hands over once the answers so far agree with the new tutor.
func (l *Live) settleDisputes(tutor sessions.Tutor) {
	var disputed []sessions.Fact
	if tutor.Kind == sessions.Target {
		disputed = sessions.Disputed(l.timeline.Facts(), tutor.DFA)
	}
	l.decide(tutor, disputed, nil)
}

// decide asks about the disputed facts one at a time. Those to be amended are
// collected, so that cancelling halfway changes nothing.
func (l *Live) decide(tutor sessions.Tutor, disputed, amend []sessions.Fact) {
	if len(disputed) == 0 {
		l.handOver(tutor, amend)
		return
	}
	s, name := l.board.Scene, draw.Truncate(tutor.Name, 24)
	text := []draw.Line{narrate.Say("{} disagrees with {}:", narrate.Strong(name), narrate.Plain(narrate.Count(len(disputed), "answer")))}
	const shown = 6
	for i, f := range disputed[:min(len(disputed), shown)] {
		mark := "  "
		if i == 0 {
			mark = "▸ "
		}
		text = append(text, narrate.Say(mark+"{}: you said {}, it says {}", narrate.Strong(s.Short(f.Word)), narrate.Label(f.In), narrate.Label(!f.In)))
	}
	keep := func(n int) func() {
		return func() {
			tutor.DFA = sessions.Overrule(tutor.DFA, disputed[:n])
			l.decide(tutor, disputed[n:], amend)
		}
	}
	yield := func(n int) func() { return func() { l.decide(tutor, disputed[n:], append(amend, disputed[:n]...)) } }
	l.host.Choose("Which stands?", text,
		shell.Bind("c", "change this answer: "+name+" is right", yield(1)),
		shell.Bind("k", "keep this answer, as an exception to it", keep(1)),
		shell.Bind("C", "change them all", yield(len(disputed))).If(len(disputed) > 1),
		shell.Bind("K", "keep them all", keep(len(disputed))).If(len(disputed) > 1))
}

func (l *Live) handOver(tutor sessions.Tutor, amend []sessions.Fact) {
	l.act(func(t *sessions.Timeline) error {
		for _, f := range amend {
			if err := t.Tell(f.Word, !f.In); err != nil {
				return err
			}
		}
		return t.HandOver(tutor)
	}, nil)
}

func (l *Live) takeOver() { l.handOver(sessions.Tutor{}, nil) }
