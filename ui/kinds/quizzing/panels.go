package quizzing

import (
	"fmt"
	"slices"

	"pupil/grammar"
	"pupil/sessions/quiz"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

func textPanel(title string, paragraphs ...draw.Line) document.Panel {
	return document.Titled(title, document.Paragraphs(paragraphs...)...)
}

// diagramPanel is the board's automaton under another title.
func (s *Screen) diagramPanel(title string) document.Panel {
	p := s.board.DiagramPanel()
	states := narrate.Count(len(s.board.Automaton().States), "state")
	p.Title = draw.Text(s.voice.Book.Reword(title), draw.Strong).Add(" · "+states, draw.Faint)
	return p
}

func (s *Screen) questionPanels() document.Panels {
	p, mark := s.problem(), s.mark()
	v := s.voice
	text := textPanel("How it works", v.Rule(p)...)
	if mark != nil {
		text = textPanel("Why", v.Reason(p, *mark)...)
	}
	switch {
	case p.Types != nil:
		types := textPanel("Two types", slices.Concat(parts(p.Types.A), parts(p.Types.B))...)
		rule := textPanel("How it works", v.Rule(p)...)
		if mark != nil {
			return document.Panels{types, text, rule}
		} else if p.Ask == quiz.AskUnify {
			return document.Panels{types, textPanel("Choose", append([]draw.Line{nil}, Outcomes()...)...), rule}
		}
		return document.Panels{types, s.withheld("Why", "The bindings show once you have answered."), rule}
	case p.Merge != nil:
		title := "Before the merge"
		if mark != nil && p.Merge.Witness != nil {
			title = "The merge, refused"
		} else if mark != nil && p.Merge.Red == nil {
			title = "No merge holds"
		} else if mark != nil {
			title = "After the merge"
		}
		return document.Panels{textPanel("Examples", v.Given(p)...), s.diagramPanel(title), text}
	case p.Table == nil && p.Examples != nil:
		return document.Panels{v.wordsPanel(p), s.diagramPanel("Hypothesis"), text}
	case p.Table == nil:
		return document.Panels{textPanel("The language", v.Language(p.Language)...), s.diagramPanel("Hypothesis"), text}
	}
	return s.tablePanels(p, mark, text)
}

func (s *Screen) tablePanels(p quiz.Problem, mark *quiz.Mark, text document.Panel) document.Panels {
	v, t := s.voice, p.Table
	hidden := mark == nil && t.Counterexample == nil
	table, beside := s.board.TablePanel(hidden).Footed("1 = in, 0 = out"), s.diagramPanel("Hypothesis")
	switch {
	case p.Ask == quiz.AskCells:
		beside = v.wordsPanel(p)
		if hidden {
			table = s.filling(p).filled(table, t)
		}
	case p.Ask == quiz.AskAutomaton && hidden:
		beside = v.movesPanel(t, s.filling(p))
	case hidden:
		beside = s.withheld("Hypothesis", "The automaton shows once you have answered.")
	case len(t.Inconsistencies) > 0 && p.Ask != quiz.AskColumn:
		beside = document.Titled(v.Book.Reword("Hypothesis"), document.Placeholder("Only a consistent table has one."))
	case mark == nil:
		text = textPanel("How it works", append(v.Given(p), v.Rule(p)...)...)
	}
	return document.Panels{table, beside, text}
}

// wordsPanel has the teacher's words one below the other, where they are easy to tell apart.
func (v *Voice) wordsPanel(p quiz.Problem) document.Panel {
	var in, out []string
	width := len("in")
	for _, w := range p.Examples {
		if p.Language.Accepts(w) {
			in, width = append(in, v.Word(w)), max(width, draw.Width(v.Word(w)))
		} else {
			out = append(out, v.Word(w))
		}
	}
	width += 3
	lines := []draw.Line{draw.Text(draw.Pad("in", width), draw.Yes).Add("out", draw.No)}
	rows := max(len(in), len(out))
	in, out = append(in, make([]string, rows-len(in))...), append(out, make([]string, rows-len(out))...)
	for i := range rows {
		lines = append(lines, draw.Text(draw.Pad(in[i], width)+out[i], draw.Strong))
	}
	return document.Titled("The teacher says", document.Typed(0, lines...))
}

// filling is what is being typed or else, in an exam, what has been answered.
func (s *Screen) filling(p quiz.Problem) filling {
	f := filling{typing: s.waiting()}
	if s.field != nil {
		f.entries = entries(p.Table, s.field.Text())
	} else if s.exam() && isAnswer(s.answered()) {
		f.entries = entries(p.Table, s.voice.given(p, s.answered()))
	}
	return f
}

// withheld stands for a pane that would give the answer away. An exam has the student's answer there.
func (s *Screen) withheld(title, promise string) document.Panel {
	if !s.exam() {
		return document.Titled(s.voice.Book.Reword(title), document.Placeholder(promise))
	}
	return document.Titled("Your answer", document.Placeholder(s.voice.given(s.problem(), s.answered())))
}

// parts writes a type, and under it the halves of a functor.
func parts(t grammar.Type) []draw.Line {
	lines := []draw.Line{nil, draw.Text(t.String(), draw.Strong)}
	if t.Kind() == grammar.Primitive {
		return lines
	}
	return append(lines, draw.Text("├ gives "+t.Result().String(), draw.Faint),
		draw.Text("╰ takes "+t.Argument().String(), draw.Faint))
}

func (s *Screen) scorePanel() document.Panel {
	var lines []draw.Line
	for i, p := range s.marks.Setup.Problems() {
		mark, question := s.marks.Answers[i], s.voice.Question(p)
		if p.Types != nil {
			question = narrate.Say("Unify {} with {}.", written(p.Types.A), written(p.Types.B))
		}
		sign, answer := answeredMark(mark), draw.Text("  "+s.voice.given(p, mark), draw.Accent)
		if !s.exam() {
			sign, answer = tick(mark), draw.Text("  "+s.voice.said(p, mark.Guess), draw.Faint)
		}
		number := draw.Text(fmt.Sprintf(" %2d  ", i+1), draw.Faint)
		lines = append(lines, slices.Concat(draw.Line{sign}, number, question, answer))
	}
	if s.handedIn != "" {
		lines = append(lines, nil, narrate.Say(fileToHandIn+"{}", narrate.Strong(s.handedIn)))
	}
	return textPanel("Your answers", lines...)
}

func (s *Screen) reversedPanels() document.Panels {
	sofar := s.marks.After(s.page)
	var lines []draw.Line
	for _, turn := range sofar.Turns {
		if turn.Guess.DFA != nil {
			lines = append(lines, draw.Line{tick(&turn)}.Add("   "+turn.Guess.Name, draw.Faint))
		}
		if !turn.Right && !turn.Guess.Pass {
			label := narrate.Label(turn.In)
			label.Text = draw.Pad(label.Text, 4)
			lines = append(lines, draw.Line{label, s.voice.word(turn.Word)})
		}
	}
	if lines == nil {
		lines = []draw.Line{draw.Text("Nothing yet.", draw.Faint)}
	}
	known := document.Titled("What you know", document.Typed(len(lines)-1, lines...))
	counts := document.Titled("Questions asked", document.Fitted(func(width, _ int) []document.Block {
		const figures = 28
		return []document.Block{document.Typed(0, s.voice.Rivals(sofar, width-figures)...)}
	}))
	switch {
	case s.atEnd():
		secret := s.diagramPanel("The language")
		return document.Panels{textPanel("The secret", s.voice.Language(s.marks.Setup.Language)...), secret, counts}
	case s.board != nil:
		return document.Panels{known, s.diagramPanel("Your last proposal"), counts}
	}
	return document.Panels{known, textPanel("You are the learner", s.voice.Task()), counts}
}
