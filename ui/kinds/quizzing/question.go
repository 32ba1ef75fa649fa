package quizzing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/grammar"
	"pupil/sessions/quiz"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/terms"
)

// A Voice puts one quiz into words and reads the student's, for the screen and
// for the dialogues alike.
type Voice struct {
	scene.Notation
	setup *quiz.Setup
	// The language last described, and its expression.
	described *automata.DFA
	regex     string
}

// NewVoice returns the voice of a quiz. It speaks in the quiz's terms, unless the wording names others.
func NewVoice(setup *quiz.Setup, wording terms.Wording) *Voice {
	wording.Book = cmp.Or(wording.Book, terms.Book(max(slices.Index(terms.Names, setup.Terms), 0)))
	if slices.ContainsFunc(setup.Problems(), func(p quiz.Problem) bool { return p.Merge != nil }) {
		wording.Book = wording.Book.ForMerging()
	}
	return &Voice{Notation: scene.Notation{Alphabet: setup.Letters(), Wording: wording}, setup: setup}
}

func (v *Voice) word(w automata.Word) draw.Span { return narrate.Strong(v.Short(w)) }

func written(t grammar.Type) draw.Span { return narrate.Strong(t.String()) }

// joined writes a word that is made of two parts, as in ab·a.
func (v *Voice) joined(prefix, suffix automata.Word) draw.Span {
	return narrate.Strong(v.Short(prefix) + "·" + v.Short(suffix))
}

func (v *Voice) list(words []automata.Word) string {
	if len(words) == 0 {
		return "none"
	}
	names := make([]string, len(words))
	for i, w := range words {
		names[i] = v.Word(w)
	}
	return strings.Join(names, ", ")
}

// startsOver reports whether a question's table cannot have grown from that of the question before.
func (v *Voice) startsOver(p quiz.Problem) bool {
	number := p.Solution.Question
	if p.Table == nil || number == 1 || v.setup.Language == nil { // an exam's tables are all apart
		return false
	}
	extends := func(now, before []automata.Word) bool {
		return len(now) >= len(before) && slices.EqualFunc(now[:len(before)], before, slices.Equal)
	}
	before := v.setup.Problems()[number-2].Table
	return before != nil && !(extends(p.Table.Red, before.Red) && extends(p.Table.Columns, before.Columns))
}

// subjects are the words that a question names, in the order in which its texts do.
func (v *Voice) subjects(p quiz.Problem) []draw.Span {
	switch {
	case p.Ask == quiz.AskMerge:
		return []draw.Span{v.word(p.Merge.Blue), v.word(p.Merge.Red), v.word(p.Merge.Blue)}
	case p.Table != nil:
		return []draw.Span{v.word(p.Table.Counterexample)}
	}
	return nil
}

// Question asks in one line.
func (v *Voice) Question(p quiz.Problem) draw.Line {
	question := v.Book.Line(narrate.Say(questions[p.Ask], v.subjects(p)...))
	if v.startsOver(p) {
		return narrate.Then(narrate.Say("This is {}.", narrate.Strong("another table")), question)
	}
	return question
}

// Rule recalls what a student needs to know for a question.
func (v *Voice) Rule(p quiz.Problem) []draw.Line {
	rule := narrate.Say(rules[p.Ask], v.subjects(p)...)
	if p.Ask == quiz.AskCounterexample && p.Examples != nil {
		rule = narrate.Say("The automaton is wrong about one of the teacher's words. Run them through it.")
	}
	if v.startsOver(p) {
		return v.Book.Lines([]draw.Line{narrate.Say("The last table is put aside."), rule})
	}
	return []draw.Line{v.Book.Line(rule)}
}

// Given returns what a question tells in words, beside its table or its automaton.
func (v *Voice) Given(p quiz.Problem) []draw.Line {
	switch {
	case p.Types != nil:
		return []draw.Line{
			narrate.Say("First type: {}", written(p.Types.A)),
			narrate.Say("Second type: {}", written(p.Types.B)),
		}
	case p.Ask == quiz.AskNextMerge:
		red := draw.Text("RED, in order: ", draw.Red).Add(v.list(p.Merge.RedWords), draw.Strong)
		return append([]draw.Line{red}, v.Examples(p.Merge)...)
	case p.Merge != nil:
		return v.Examples(p.Merge)
	case p.Examples != nil:
		return []draw.Line{v.labels(p)}
	case p.Table == nil:
		return append([]draw.Line{narrate.Say("The language:")}, v.Language(p.Language)...)
	}
	return nil
}

// labels gives the teacher's answers about the examples.
func (v *Voice) labels(p quiz.Problem) draw.Line {
	sides := map[bool][]automata.Word{}
	for _, w := range p.Examples {
		in := p.Language.Accepts(w)
		sides[in] = append(sides[in], w)
	}
	return narrate.Say("The teacher says {}: {}; {}: {}.", narrate.Label(true), narrate.Strong(v.list(sides[true])),
		narrate.Label(false), narrate.Strong(v.list(sides[false])))
}

// howToType says what form an answer has, unless it is one word or a choice.
func (v *Voice) howToType(p quiz.Problem) string {
	switch {
	case p.Ask == quiz.AskCells:
		return "Type 0 or 1 for each ?, row by row."
	case p.Ask == quiz.AskAutomaton:
		example := strings.Repeat("0 ", min(v.Alphabet.Len(), 3)) + "n"
		return "For each state, type where its moves lead and then y or n, as in: " + example
	case p.Ask == quiz.AskNextMerge:
		return `Type "WORD into WORD", or "WORD red" if no merge holds.`
	case p.Ask.WantsSet():
		return "Type the words, with commas between them."
	}
	return ""
}

// Language describes a language: in its own words, or else by an
// expression and its moves.
func (v *Voice) Language(d *automata.DFA) []draw.Line {
	if v.setup.About != "" {
		return []draw.Line{
			narrate.Say("Over {}, {}.", narrate.Plain(v.Alphabet.String()),
				narrate.Strong(strings.TrimSuffix(v.setup.About, "."))),
		}
	}
	if v.described != d {
		v.described, v.regex = d, v.Regex(d)
	}
	if v.regex != "" {
		return []draw.Line{narrate.Say("Over {}, the words that match {}",
			narrate.Plain(v.Alphabet.String()), narrate.Strong(v.regex))}
	}
	a := scene.FromDFA(d.Minimal())
	for q := range a.States {
		a.States[q].Name = fmt.Sprint("s", q) // the hypothesis has the q's
	}
	return append([]draw.Line{narrate.Say("The words that this automaton accepts.")}, narrate.Moves(a)...)
}

// Examples lists the sample of a merge.
func (v *Voice) Examples(m *quiz.Merge) []draw.Line {
	return []draw.Line{
		draw.Text("Negative: ", draw.No).Add(v.list(m.Sample.Negative), draw.Strong),
		draw.Text("Positive: ", draw.Yes).Add(v.list(m.Sample.Positive), draw.Plain),
	}
}

// outcomes explains the choices of a question whether types unify.
var outcomes = []string{"yes", `no: / meets \`, "no: t meets a functor", "no: a variable would contain itself"}

// Outcomes lists the numbered choices of a question whether types unify.
func Outcomes() (lines []draw.Line) {
	for i, text := range outcomes {
		lines = append(lines, draw.Text(fmt.Sprint(i+1, "  "), draw.Accent).Add(text, draw.Plain))
	}
	return lines
}
