package quizzing

import (
	"fmt"
	"math"
	"strings"

	"pupil/sessions/quiz"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/setup"
)

// Task says what to do when the roles are reversed.
func (v *Voice) Task() draw.Line {
	return narrate.Say("pupil has a language over {} in mind. Ask whether words are in it, then propose the language. "+
		"If you are wrong, you get the shortest counterexample. Try to ask less than the learners do.",
		narrate.Strong(v.Alphabet.String()))
}

// Member reads a word to ask about.
func (v *Voice) Member(text string) (quiz.Guess, error) {
	w, err := v.parseWord(text)
	if err != nil {
		return quiz.Guess{}, err
	}
	g := quiz.Guess{Word: v.Alphabet.Spell(w)}
	return g, v.setup.CheckGuess(g)
}

// Proposal makes a language into a proposal over the quiz's alphabet.
func (v *Voice) Proposal(l setup.Language) (quiz.Guess, error) {
	for _, symbol := range l.DFA.Alphabet.Symbols() {
		if _, known := v.Alphabet.Letter(symbol); !known {
			const foreign = "%s uses %s, and the words of this quiz are over %v"
			return quiz.Guess{}, fmt.Errorf(foreign, l.Name, symbol, v.Alphabet)
		}
	}
	g := quiz.Guess{DFA: l.DFA.Over(v.Alphabet).Minimal(), Name: l.Name}
	return g, v.setup.CheckGuess(g)
}

// Reply answers one turn of the student's.
func (v *Voice) Reply(m quiz.Mark) draw.Line {
	name := narrate.Strong(draw.Truncate(m.Guess.Name, 40))
	switch {
	case m.Guess.Pass:
		return narrate.Say("You gave up.")
	case m.Right:
		return narrate.Say("Yes: {} is the language.", name)
	case m.Guess.DFA != nil:
		return narrate.Say("No: {} is {}, but {} {} it.",
			v.word(m.Word), narrate.Label(m.In), name, narrate.Outcome(!m.In))
	}
	return narrate.Say("{} is {}.", v.word(m.Word), narrate.Label(m.In))
}

// Rivals sets the student's counts beside each learner's, with bars of a width.
func (v *Voice) Rivals(m quiz.Marks, barWidth int) []draw.Line {
	const nameWidth = 10
	rows := append([]quiz.Learner{
		{Name: "you", Membership: m.Score.Membership, Equivalence: m.Score.Equivalence},
	}, m.Setup.Learners...)
	total := func(r quiz.Learner) float64 { return float64(r.Membership) + float64(r.Equivalence) }
	most := 1.0
	for _, r := range rows {
		most = max(most, total(r))
	}
	lines := []draw.Line{draw.Text(draw.Pad("", nameWidth)+v.Book.Reword("words  proposals"), draw.Faint)}
	for i, r := range rows {
		style := draw.Plain
		if i == 0 {
			style = draw.Lit
		}
		line := draw.Text(fmt.Sprintf("%s%5d  %9d", draw.Pad(r.Name, nameWidth), r.Membership, r.Equivalence), style)
		if barWidth > 0 {
			line = line.Add("  "+strings.Repeat("■", int(math.Ceil(total(r)/most*float64(barWidth)))), style)
		}
		lines = append(lines, line)
	}
	return lines
}
