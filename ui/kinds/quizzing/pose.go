package quizzing

import (
	"fmt"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/sessions/quiz"
	"pupil/ui/dialogue"
	"pupil/ui/narrate"
)

// questionLine is a question of a quiz, with all that is needed to answer it.
type questionLine struct {
	Ask      string        `json:"ask"`
	Question int           `json:"question,omitempty"`
	Text     string        `json:"text"`
	Given    []string      `json:"given,omitempty"`
	Choices  []string      `json:"choices,omitempty"`
	Alphabet []string      `json:"alphabet,omitempty"`
	Columns  [][]string    `json:"columns,omitempty"`
	Rows     []rowLine     `json:"rows,omitempty"`
	Word     []string      `json:"word,omitzero"`
	DFA      *automata.DFA `json:"dfa,omitempty"`
	Types    []string      `json:"types,omitempty"`
	Said     *quiz.Guess   `json:"said,omitempty"` // so far, in an exam
}

type rowLine struct {
	Word  []string `json:"word"`
	Red   bool     `json:"red"`
	Cells string   `json:"cells"`
}

// pose prints the i-th question, or the invitation to ask if i is -1.
func (d speaker) pose(marks quiz.Marks, i int) {
	if i < 0 {
		text := fmt.Sprintf("Say a word, or: regex EXPRESSION, file FILE, %s (to give up), %s.",
			d.spelled("skip", i), d.spelled("stop", i))
		dialogue.PrintEither(d.Console, []questionLine{
			{Ask: "query", Text: text, Alphabet: d.Alphabet.Symbols()},
		}, []string{text})
		return
	}
	p, asked := marks.Setup.Problems()[i], marks.Setup.Questions[i]
	q := questionLine{Ask: p.Ask.String(), Question: i + 1, Text: d.Question(p).String(), Choices: p.Ask.Choices(),
		Columns: asked.Columns, Word: asked.Word, DFA: p.Hypothesis, Types: asked.Types}
	if p.Table != nil {
		d.describeTable(p, &q)
	}
	q.Given = append(q.Given, dialogue.Texts(d.Given(p))...)
	if p.Merge != nil || p.Hypothesis != nil {
		moves := narrate.Moves(d.questionBoard(p, nil).Automaton())
		q.Given = slices.Concat(q.Given, []string{"The automaton:"}, dialogue.Texts(moves))
	}
	q.Given = append(q.Given, dialogue.Texts(d.Rule(p))...)
	if p.Ask == quiz.AskUnify {
		q.Given = append(q.Given, dialogue.Texts(Outcomes())...)
	}
	if d.howToType(p) != "" {
		q.Given = append(q.Given, d.howToType(p))
	}
	if marks.Setup.Exam != nil && isAnswer(marks.Answers[i]) {
		q.Said = &marks.Answers[i].Guess
		q.Given = append(q.Given, "Your answer: "+d.said(p, *q.Said))
	}
	lines := []string{"", fmt.Sprintf("Question %d of %d.", i+1, len(marks.Answers))}
	lines = append(lines, dialogue.Indented(q.Given)...)
	how := map[int]string{0: " (type it, or " + d.spelled("skip", i) + ")", 2: " (y/n)", 4: " (1-4)"}[len(q.Choices)]
	dialogue.PrintEither(d.Console, []questionLine{q}, append(lines, q.Text+how))
}

func (d speaker) describeTable(p quiz.Problem, q *questionLine) {
	t := p.Table
	q.Given = []string{narrate.Columns(d.Voice.Notation, t.Columns)}
	for i, w := range t.Rows() {
		row := rowLine{d.Alphabet.Spell(w), i < len(t.Red), t.Cells(w)}
		if quiz.Has(t.Blank, w) {
			row.Cells = strings.Repeat("?", len(t.Columns))
		}
		line := narrate.Row(d.Voice.Notation, w, row.Red, strings.Split(row.Cells, ""))
		q.Rows, q.Given = append(q.Rows, row), append(q.Given, line)
	}
	if p.Ask == quiz.AskAutomaton {
		q.Given = append(q.Given, fmt.Sprintf("The states, from q0 on, are the rows %s. The moves are on %s.",
			d.list(t.States), strings.Join(d.Alphabet.Symbols(), ", ")))
	}
}
