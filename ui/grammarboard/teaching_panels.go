package grammarboard

import (
	"slices"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions/categorial"
	"pupil/ui/document"
	"pupil/ui/draw"
)

// proposal returns the lexicon that the step puts to the teacher or ends with, and the sentences to go with it.
func (b *Board) proposal() (*grammar.Grammar, []grammar.Sentence) {
	var g *grammar.Grammar
	switch e := b.Event().(type) {
	case teach.Proposed:
		return e.Grammar, e.Sentences
	case teach.Accepted:
		g = e.Result.Grammar
	case teach.Stopped:
		g = e.Result.Grammar
	}
	if g != nil && b.showcase == nil {
		b.showcase = g.Showcase(teach.Showcased, func(grammar.Sentence) bool { return false })
	}
	return g, b.showcase
}

func (b *Board) listedPanel() document.Panel {
	var lines []draw.Line
	_, sentences := b.proposal()
	for _, s := range sentences {
		lines = append(lines, draw.Text(s.String(), draw.Plain))
	}
	return document.Titled("Some of its sentences", document.Wrapped(lines...))
}

// teachingPanel shows the trial of a question, and otherwise what the teacher has said.
func (b *Board) teachingPanel(sampleShown bool) document.Panel {
	switch e := b.Event().(type) {
	case teach.Asked:
		return document.Titled("On trial", document.Wrapped(b.TrialLines(e)...))
	case teach.Lost:
		return languagePanel(categorial.Shortest{Lost: e.Sentences})
	}
	if sampleShown {
		return b.applicationRules()
	}
	return b.saidPanel()
}

// answers returns those that were given up to the step.
func (b *Board) answers() []teach.Answered {
	answers := b.round.Teaching.Answers
	isAnswer := func(e grammar.Event) bool { _, ok := e.(teach.Answered); return ok }
	if slices.ContainsFunc(b.round.Events[b.applied:], isAnswer) {
		return answers[:len(answers)-1]
	}
	return answers
}

// answersGiven counts the verdicts on sentences and on proposals up to the step.
func (b *Board) answersGiven() int {
	given := len(b.answers()) + b.round.Teaching.Proposals
	for _, e := range b.round.Events[b.applied:] {
		switch e.(type) {
		case teach.Refuted, teach.Accepted:
			given--
		}
	}
	return given
}

func (b *Board) saidPanel() document.Panel {
	examples, answers := b.round.Sample.Examples, b.answers()
	total, present := len(examples)+len(answers), b.presentExample()
	follow := total - 1
	if present >= 0 {
		follow = present
	}
	return ListPanel("Examples and answers", total, follow, func(i int) draw.Line {
		if i < len(examples) {
			return Pointed(
				i == present,
				Numbered(i).Add(examples[i].String(), draw.Plain),
			)
		}
		answer := answers[i-len(examples)]
		return Pointed(false, append(VerdictMark(answer.Verdict), plain(answer.Sentence.String())))
	})
}

// VerdictMark starts the line of a sentence.
func VerdictMark(v teach.Verdict) draw.Line {
	switch v {
	case teach.Yes:
		return draw.Text("✓ ", draw.Yes)
	case teach.No:
		return draw.Text("✗ ", draw.No)
	}
	return draw.Text("? ", draw.Warn)
}
