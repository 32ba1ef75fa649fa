package quizzing

import (
	"slices"

	"pupil/automata"
	"pupil/grammar"
	"pupil/sessions/quiz"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

// said writes an answer.
func (v *Voice) said(p quiz.Problem, g quiz.Guess) string {
	switch {
	case g.Pass:
		return "skipped"
	case p.Ask == quiz.AskUnify:
		return outcomes[slices.Index(p.Ask.Choices(), g.Choice)]
	case p.Ask.Choices() != nil:
		return g.Choice
	case p.Ask == quiz.AskUnifier:
		return g.Type
	case p.Ask == quiz.AskCells:
		return typedCells(p.Table, g.Cells)
	case p.Ask == quiz.AskAutomaton:
		return typedMoves(g.DFA)
	case p.Ask.WantsSet():
		return v.list(v.setup.ReadSet(g.Words))
	}
	w := v.Short(v.setup.Read(g.Word))
	switch {
	case p.Ask == quiz.AskNextMerge && g.Into == nil:
		return w + " turns RED"
	case p.Ask == quiz.AskNextMerge:
		return w + " into " + v.Short(v.setup.Read(g.Into))
	}
	return w
}

// Verdict says in one line whether an answer is right, and else what is.
func (v *Voice) Verdict(p quiz.Problem, m quiz.Mark) draw.Line {
	said, solution := narrate.Strong(v.said(p, m.Guess)), narrate.Strong(v.said(p, p.Solution))
	truth := narrate.Say("The answer is {}.", solution)
	if p.Ask == quiz.AskCounterexample && p.Examples == nil {
		truth = narrate.Say("The shortest counterexample is {}.", solution)
	}
	switch {
	case m.Right:
		return narrate.Say("Right: {}.", said)
	case m.Guess.Pass:
		return narrate.Then(narrate.Say("Skipped."), truth)
	case p.Ask == quiz.AskUnify || p.Ask == quiz.AskAutomaton:
		return narrate.Then(narrate.Say("Wrong."), truth)
	}
	return narrate.Then(narrate.Say("Wrong: you said {}.", said), truth)
}

// Reason explains the solution, and what is amiss with a wrong answer.
func (v *Voice) Reason(p quiz.Problem, m quiz.Mark) []draw.Line { return v.Book.Lines(v.reason(p, m)) }

func (v *Voice) reason(p quiz.Problem, m quiz.Mark) []draw.Line {
	missed := !m.Right && !m.Guess.Pass
	switch {
	case p.Table != nil:
		return v.tableReason(p, m)
	case p.Ask == quiz.AskNextMerge:
		return []draw.Line{v.nextMerge(p.Merge)}
	case p.Merge != nil:
		return []draw.Line{v.triedMerge(p.Merge)}
	case p.Ask == quiz.AskUnifier && missed && p.Types.IsCommonInstance(m.Guess.Type):
		const narrow = "Both types can become yours, but it is not the most general one: it binds more than they need."
		return append([]draw.Line{narrate.Say(narrow)}, unification(p.Types)...)
	case p.Types != nil:
		return unification(p.Types)
	}
	judge := func(w automata.Word, link string) draw.Line {
		return narrate.Say("{} is {}, "+link+" the automaton {} it.",
			v.word(w), narrate.Label(p.Language.Accepts(w)), narrate.Outcome(p.Hypothesis.Accepts(w)))
	}
	least := v.setup.Read(p.Solution.Word)
	switch {
	case missed:
		return []draw.Line{
			narrate.Then(judge(m.Word, "and"), narrate.Say("So it is right about your word.")), judge(least, "but"),
		}
	case m.Right && len(m.Word) > len(least) && p.Examples == nil:
		return []draw.Line{judge(m.Word, "but"), narrate.Say("The shortest counterexample is {}.", v.word(least))}
	case m.Right:
		return []draw.Line{judge(m.Word, "but")}
	}
	return []draw.Line{judge(least, "but")}
}

func (v *Voice) triedMerge(m *quiz.Merge) draw.Line {
	outcome := "still rejects every negative example. So the merge stands."
	if m.Witness != nil {
		outcome = "accepts {}, a negative example. So the merge is refused and taken back."
	}
	return narrate.Say("With {} merged into {} and everything folded, the automaton "+outcome,
		v.word(m.Blue), v.word(m.Red), v.word(m.Witness))
}

func (v *Voice) nextMerge(m *quiz.Merge) draw.Line {
	line := narrate.Say("The first BLUE state is {}.", v.word(m.Blue))
	for _, r := range m.Refusals {
		line = narrate.Then(line, narrate.Say("Merging it into {} would accept {}.", v.word(r.Red), v.word(r.Witness)))
	}
	if m.Red == nil {
		return narrate.Then(line, narrate.Say("No merge holds, so it turns RED."))
	}
	return narrate.Then(line, narrate.Say("Merging it into {} accepts no negative example.", v.word(m.Red)))
}

func (v *Voice) closure(t *quiz.Table) draw.Line {
	if len(t.New) > 0 {
		return narrate.Say("The BLUE row {} has the cells {}, and no RED row has. "+
			"So the table is not closed: {} turns RED, as a new state.",
			v.word(t.New[0]), narrate.Strong(t.Cells(t.New[0])), v.word(t.New[0]))
	}
	const shown = 6
	line := narrate.Say("Each BLUE row equals a RED one")
	for i, w := range t.Blue[:min(len(t.Blue), shown)] {
		separator := "; "
		if i == 0 {
			separator = ": "
		}
		line = append(line, narrate.Say(separator+"{} matches {}", v.word(w), v.word(t.Twin(w)))...)
	}
	if len(t.Blue) > shown {
		line = line.Add("; and so on", draw.Plain)
	}
	if t.Closed.DFA == nil {
		return line.Add(". So the table is closed, although it is not consistent.", draw.Plain)
	}
	return line.Add(". So the table is closed, and its automaton can be read off.", draw.Plain)
}

func (v *Voice) swaps(t *quiz.Table) (line draw.Line) {
	label := !t.Closed.DFA.Accepts(t.Counterexample)
	for _, s := range t.Swaps[:t.Taken] {
		before, after := v.joined(s.Row, s.Suffix), v.joined(s.Rep, s.Suffix)
		if s.Same {
			line = narrate.Then(line, narrate.Say("{} becomes {}, still {}.", before, after, narrate.Label(label)))
		} else {
			line = narrate.Then(line, narrate.Say("{} is {} but {} is {}. "+
				"So the suffix {} tells {} from {}, and their rows now differ.",
				before, narrate.Label(label), after, narrate.Label(!label),
				v.word(s.Suffix), v.word(s.Row), v.word(s.Rep)))
		}
	}
	return line
}

var clashes = map[grammar.Failure]string{
	grammar.SlashClash:    "{} meets {}. Their slashes point different ways, and no binding turns a slash round.",
	grammar.ConstantClash: "{} meets {}. t is a constant, so it can never become a functor.",
	grammar.OccursCheck: "{} meets {}, which contains it. " +
		"The type would have to be infinite: the occurs check fails.",
}

func unification(u *quiz.Types) (lines []draw.Line) {
	for _, b := range u.Bindings {
		lines = append(lines, narrate.Say("Bind {} ← {}.", written(b.Variable), written(b.To)))
	}
	if why, failed := clashes[u.Failed.Failure]; failed {
		return append(lines, narrate.Say(why, written(u.Failed.A), written(u.Failed.B)))
	}
	return append(lines, narrate.Say("Both types become {}.", written(u.Unified)))
}
