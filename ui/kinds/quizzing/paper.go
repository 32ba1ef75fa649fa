package quizzing

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/sessions"
	"pupil/sessions/quiz"
	"pupil/ui/dialogue"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/export"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// exports offers a quiz's worksheet and, unless it is an exam, its answer key.
func exports(log *sessions.Log, o export.Options) export.Source {
	marks := quiz.MarksOf(log)
	v, title := NewVoice(marks.Setup, o.Wording), log.Header.Title
	source := export.Source{Reading: "a quiz", ASCII: o.ASCII, Stepless: true}
	source.Summary = export.Showing(func() []document.Block { return v.summary(marks) })
	source.AddDocument(export.WorksheetPart, func(context.Context) (document.Document, error) {
		return document.Document{Title: title, Blocks: v.worksheet(marks.Setup.Exam)}, nil
	})
	if marks.Setup.Exam != nil {
		source.Reading = "an exam"
		return source
	}
	source.AddDocument(export.SolutionPart, func(context.Context) (document.Document, error) {
		return document.Document{Title: title + ": answer key", Blocks: v.answerKey()}, nil
	})
	return source
}

// keyExports offers the answers to all copies of an exam, and their worksheets.
func keyExports(log *sessions.Log, o export.Options) export.Source {
	exam, err := quiz.ExamOf(log)
	source := export.Source{Reading: "a key", ASCII: o.ASCII, Stepless: true}
	each := func(title string, part func(*Voice, quiz.Stamp) []document.Block) export.Lazy[document.Document] {
		return func(ctx context.Context) (d document.Document, _ error) {
			if err != nil {
				return d, err
			}
			d.Title = title
			for i := 0; i < len(exam.Copies) && ctx.Err() == nil; i++ {
				d.Add(part(NewVoice(exam.Copies[i], o.Wording), quiz.Stamp{ID: exam.Key.ID, Copy: i + 1})...)
			}
			return d, ctx.Err()
		}
	}
	answers := each(log.Title()+": answer key", func(v *Voice, stamp quiz.Stamp) []document.Block {
		return append([]document.Block{document.GoodBreak, document.Heading(stamped(stamp))}, v.answerKey()...)
	})
	source.Summary = answers
	source.AddDocument(export.SolutionPart, answers)
	source.AddDocument(export.WorksheetPart, each("", func(v *Voice, stamp quiz.Stamp) []document.Block {
		return append([]document.Block{document.NewSheet(stamped(stamp)), document.Heading(log.Title())},
			v.worksheet(&stamp)...)
	}))
	return source
}

func stamped(stamp quiz.Stamp) string { return fmt.Sprintf("Copy %d of exam %s", stamp.Copy, stamp.ID) }

// summary lists what has been answered, and gives nothing away.
func (v *Voice) summary(marks quiz.Marks) []document.Block {
	var lines []draw.Line
	for _, turn := range marks.Turns {
		lines = append(lines, v.Reply(turn))
	}
	for _, answer := range v.answers(marks) {
		lines = append(lines, draw.Text(answer, draw.Plain))
	}
	return document.Paragraphs(append(lines, narrate.Say("-o FILE.tex or -o FILE.md writes its worksheet."))...)
}

const pen = "________________________"

func (v *Voice) worksheet(stamp *quiz.Stamp) []document.Block {
	name := draw.Text("Name: "+pen+pen, draw.Plain)
	blocks := []document.Block{document.Paragraph(name)}
	if stamp != nil {
		blocks = append(blocks, document.Faint(stamped(*stamp)+". Each question stands alone."))
	}
	if v.setup.Reversed() {
		const task = "Your teacher has a language over {} in mind. Ask whether words are in it, and write the " +
			"answers down. Then propose the language. If you are wrong, you get the shortest counterexample."
		return append(blocks, document.Paragraph(narrate.Say(task, narrate.Strong(v.Alphabet.String()))))
	}
	explained := map[string]bool{}
	for i, p := range v.setup.Problems() {
		number := draw.Text(fmt.Sprint(i+1, "."), draw.Strong)
		blocks = append(blocks, document.GoodBreak, document.Paragraph(narrate.Then(number, v.Question(p))))
		for _, line := range v.Rule(p) {
			if !explained[line.String()] {
				blocks, explained[line.String()] = append(blocks, document.Paragraph(line)), true
			}
		}
		blocks = append(blocks, v.material(p)...)
		blocks = append(blocks, answerSpace(p)...)
	}
	return blocks
}

// material is what a question shows on paper.
func (v *Voice) material(p quiz.Problem) []document.Block {
	blocks := document.Paragraphs(v.Given(p)...)
	if p.Types != nil {
		return blocks
	}
	b := v.questionBoard(p, nil)
	var panels document.Panels
	if p.Table != nil {
		panels = append(panels, filling{paper: true}.filled(b.TablePanel(true), p.Table).Footed("1 = in, 0 = out"))
	}
	switch {
	case p.Ask == quiz.AskAutomaton:
		panels = append(panels, v.movesPanel(p.Table, filling{paper: true}))
	case p.Merge != nil:
		panels = append(panels, document.Titled("Before the merge", document.Diagram{Graph: b.Automaton().Graph}))
	case p.Table == nil || p.Table.Counterexample != nil:
		title := v.Book.Reword("Hypothesis")
		panels = append(panels, document.Titled(title, document.Diagram{Graph: b.Automaton().Graph}))
	}
	return append(blocks, panels)
}

func answerSpace(p quiz.Problem) []document.Block {
	space := draw.Text("Answer: "+pen, draw.Plain)
	switch {
	case p.Ask == quiz.AskCells || p.Ask == quiz.AskAutomaton:
		return nil
	case p.Ask == quiz.AskUnify:
		return []document.Block{document.ListOf(Outcomes()...), document.Paragraph(space)}
	case p.Ask.Choices() != nil:
		space = draw.Text("Answer (yes or no): "+pen, draw.Plain)
	}
	return []document.Block{document.Paragraph(space)}
}

func (v *Voice) answerKey() []document.Block {
	if v.setup.Reversed() {
		return document.Paragraphs(v.Language(v.setup.Language)...)
	}
	var fields document.Fields
	for i, p := range v.setup.Problems() {
		right := quiz.Mark{Guess: p.Solution, Right: true, Word: v.setup.Read(p.Solution.Word)}
		solution := draw.Text(v.Topic(p.Ask)+": ", draw.Plain).Add(v.solution(p), draw.Strong).Add(".", draw.Plain)
		text := narrate.Then(slices.Concat([]draw.Line{solution}, v.Reason(p, right), v.alternatives(p))...)
		fields = append(fields, document.Field{Label: narrate.Strong(fmt.Sprint(i + 1)), Text: text})
	}
	return []document.Block{fields}
}

// solution writes an answer for someone who marks with a pen.
func (v *Voice) solution(p quiz.Problem) string {
	if p.Ask != quiz.AskAutomaton {
		return v.said(p, p.Solution)
	}
	return strings.Join(dialogue.Texts(narrate.Moves(scene.FromHypothesis(p.Table.Closed, scene.Complete))), "; ")
}

// alternatives says what else is right.
func (v *Voice) alternatives(p quiz.Problem) []draw.Line {
	if p.Ask == quiz.AskUnifier {
		return []draw.Line{narrate.Say("Other names for the variables are right too.")}
	}
	if p.Table == nil {
		return nil
	}
	first := v.setup.Read(p.Solution.Word)
	isFirst := func(w automata.Word) bool { return slices.Equal(w, first) }
	others := slices.DeleteFunc(p.Table.RightColumns(p.Ask), isFirst)
	if len(others) == 0 {
		return nil
	}
	return []draw.Line{narrate.Say("Also right: {}.", narrate.Strong(v.list(others)))}
}
