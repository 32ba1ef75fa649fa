package parseboard

import (
	"context"

	"pupil/grammar"
	"pupil/grammar/treebank"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/parsing"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/draw/derivation"
	"pupil/ui/export"
	"pupil/ui/grammarboard"
)

// Exports returns those of a parsing session.
func Exports(log *sessions.Log, o export.Options) export.Source {
	setup := parsing.SetupOf(log)
	b := &exported{Board: New(setup)}
	b.session = &export.Session[parsing.Moment]{Log: log, Options: o, Board: b, Names: setup, Replay: parsing.Replay}
	source := b.session.Source("a grammar session")
	source.AddDerivations(export.At(b.session, func() (export.Gallery, error) { return b.gallery(), nil }))
	g := setup.Lexicon()
	if g != nil {
		source.Grammar = func(context.Context) (*grammar.Grammar, error) { return g, nil }
		grammarboard.AddLexicon(&source, source.Grammar)
	}
	return source
}

// exported is a Board as an export.Board.
type exported struct {
	*Board
	session *export.Session[parsing.Moment]
	step    *parsing.Step
}

func (b *exported) Show(step *parsing.Step, note string) {
	b.Seek(step)
	b.step, b.Note = step, note
}

func (b *exported) Record(_ context.Context, c draw.Canvas) { b.Draw(c) }

// IsResult reports whether a step is the outcome of a move.
func IsResult(step *parsing.Step) bool {
	return step.Aside != nil || step.Event.Stage == parsing.Concluding
}

// IsMilestone reports whether a step ends something whole: a bar, or a parse.
func IsMilestone(step *parsing.Step) bool {
	return step.Event.Stage != parsing.Meeting && step.Event.Stage != parsing.Unifying
}

func (b *exported) Account() export.Account {
	a := export.Account{Subject: b.Subject(), Status: b.Tally(), Note: b.Note}
	a.Caption, a.Reason = b.Tell()
	a.Milestone, a.Result = IsMilestone(b.step), IsResult(b.step)
	return a
}

func (b *exported) Summary() document.Panels {
	return append(grammarboard.DerivationPanels(b.gallery(), ""), grammarboard.PrintedLexicon(b.Setup.Lexicon())...)
}

// gallery has the step's derivation, and at the end of a session that of each parse.
func (b *exported) gallery() export.Gallery {
	var outcomes []parsing.Outcome
	for _, step := range b.session.Steps() {
		if b.session.Step == 0 && step.Event.Stage == parsing.Concluding && step.Event.Round.Refused == nil {
			outcomes = append(outcomes, step.Event.Round.Outcome)
		}
	}
	if b.session.Step != 0 && b.at.Round != nil && b.at.Round.Refused == nil {
		outcomes = append(outcomes, b.at.Round.Outcome)
	}
	return GalleryOf(b.Setup.Style(), len(outcomes), func(i int) parsing.Outcome { return outcomes[i] })
}

// GalleryOf returns the figures of some outcomes.
func GalleryOf(style grammar.Style, total int, outcome func(i int) parsing.Outcome) export.Gallery {
	return grammarboard.Gallery(total, func(i int) derivation.Figure {
		return Figure(outcome(i), style.Notation.Format, document.WidestDerivation, false)
	})
}

// Handout tells each step of a short session, and of a long one its verdicts and notes.
func (b *exported) Handout(h *export.Handout, steps []*parsing.Step) (told []*parsing.Step, _ func(last bool)) {
	const short = 400 // steps
	tell := grammarboard.OpenHandout(h, b.Setup.Style(), "")
	for i, step := range steps {
		if len(steps) <= short || IsResult(step) || b.session.Note(step) != "" || i == 0 || i == len(steps)-1 {
			told = append(told, step)
		}
	}
	return told, func(last bool) {
		tell(b.session.Number(b.step), b.Account())
		round := b.at.Round
		switch {
		case b.step.Aside != nil:
		case round == nil:
			h.Insert(grammarboard.PrintedLexicon(b.Setup.Lexicon()))
		case round.Refused == nil && (last || IsResult(b.step)):
			h.Insert(document.Derivations{Figure(round.Outcome, b.format, document.WidestDerivation, false)})
		}
	}
}

// TreebankExports returns those of a treebank's file.
func TreebankExports(bank *treebank.Treebank, style grammar.Style, o export.Options) export.Source {
	gallery := GalleryOf(
		style,
		len(bank.Trees),
		func(i int) parsing.Outcome { return parsing.Given(bank.Trees[i].Derivation) },
	)
	source := export.Source{ASCII: o.ASCII}
	source.Summary = export.Showing(func() (blocks []document.Block) {
		const shown = 3
		for _, notice := range categorial.ReductionNotices(bank, bank.Reduce()) {
			blocks = append(blocks, document.Paragraph(draw.Text(notice, draw.Plain)))
		}
		figures, _ := gallery(shown)
		return append(
			blocks,
			figures,
			document.Faint(
				"`pupil grammar browse` goes through its derivations, and `pupil grammar learn` learns from it.",
			),
		)
	})
	source.AddDerivations(func(context.Context) (export.Gallery, error) { return gallery, nil })
	return source
}
