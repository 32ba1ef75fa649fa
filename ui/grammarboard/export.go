package grammarboard

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/draw/derivation"
	"pupil/ui/export"
)

// Exports returns those of a grammar session.
func Exports(log *sessions.Log, o export.Options) export.Source {
	return exports(categorial.SetupOf(log), &session{Log: log, Options: o, Replay: categorial.Replay})
}

// TeachingExports returns those of a session in which a grammar is taught.
func TeachingExports(log *sessions.Log, o export.Options) export.Source {
	return exports(elicit.SetupOf(log).Shown(), &session{Log: log, Options: o, Replay: elicit.Replay})
}

type session = export.Session[categorial.Moment]

func exports(setup *categorial.Setup, s *session) export.Source {
	b := &exported{Board: New(setup), session: s}
	s.Board, s.Names = b, setup
	source := b.session.Source("a grammar session")
	source.Grammar = export.At(b.session, func() (*grammar.Grammar, error) { return b.Grammar(), nil })
	if setup.Task != categorial.UnifyTypes {
		source.AddDerivations(export.At(b.session, func() (export.Gallery, error) { return b.gallery(), nil }))
		AddLexicon(&source, source.Grammar)
	}
	return source
}

// exported is a Board as an export.Board.
type exported struct {
	*Board
	session *session
	step    *categorial.Step
}

// Twin implements export.Sharer.
func (b *exported) Twin() export.Board[categorial.Moment] {
	return &exported{Board: New(b.Setup), session: b.session}
}

// Forget implements export.Sharer. A step of a grammar looks the same however it is reached.
func (b *exported) Forget() {}

func (b *exported) Show(step *categorial.Step, note string) {
	b.Seek(step)
	b.step, b.Note = step, note
}

func (b *exported) Record(_ context.Context, c draw.Canvas) { b.Draw(c) }

func (b *exported) Account() export.Account {
	a := export.Account{Subject: b.Subject(), Status: b.Tally(), Note: b.Note}
	a.Caption, a.Reason = b.tell()
	a.Milestone, a.Result = IsMilestone(b.step), IsResult(b.Event())
	return a
}

func (b *exported) Panels() (upper, lower document.Panels) {
	return b.upperPanels(onPage), document.Panels{b.workPanel(false), b.whyPanel()}
}

// Summary shows the derivations and the lexicon, as far as there are any.
func (b *exported) Summary() document.Panels {
	return append(DerivationPanels(b.gallery(), ""), PrintedLexicon(b.Grammar())...)
}

// gallery has the step's derivations, and at a result those of the whole sample or listing.
func (b *exported) gallery() export.Gallery {
	format := b.style.Notation.Format
	each := func(total int, root func(i int) *grammar.Derivation) export.Gallery {
		return Gallery(total, func(i int) derivation.Figure { return Lay(format, root(i)) })
	}
	under := func(g *grammar.Grammar, all []*grammar.Structure) export.Gallery {
		return each(len(all), func(i int) *grammar.Derivation { return g.ParseStructure(all[i]).Pieces[0] })
	}
	var own []*grammar.Derivation
	for _, t := range b.view().trees {
		own = append(own, t.root)
	}
	switch e := b.Event().(type) {
	case categorial.Parsed: // the pieces of one that fails stay together
		return Gallery(1, func(int) derivation.Figure { return Lay(format, own...) })
	case categorial.Generated:
		if IsResult(e) {
			return under(b.round.Grammar, e.Listing.Structures)
		}
	case categorial.Concluded:
		if b.board == nil && e.Grammar != nil {
			return under(e.Grammar, e.Structures)
		}
	}
	if IsResult(b.Event()) && b.board != nil {
		order := inOrder(b.numbers())
		return each(len(order), func(i int) *grammar.Derivation { return b.board.Derivation(order[i]) })
	}
	return each(len(own), func(i int) *grammar.Derivation { return own[i] })
}

// Handout tells a short session in detail, and a long one by its milestones.
func (b *exported) Handout(h *export.Handout, steps []*categorial.Step) (told []*categorial.Step, _ func(bool)) {
	const short = 400 // steps
	details := len(b.session.Steps()) <= short
	remark := ""
	if !details {
		remark = "The session is long, so only its milestones and notes are told."
	}
	tell := OpenHandout(h, b.style, remark)
	for i, step := range steps {
		wanted := details
		switch categorial.MomentOf(step).Event().(type) {
		case grammar.Grew, grammar.Assigned, categorial.Parsed: // the derivation shows these
			wanted = false
		}
		if wanted || IsMilestone(step) || b.session.Note(step) != "" || i == len(steps)-1 {
			told = append(told, step)
		}
	}
	var round *categorial.Round
	rounds, hasRounds := 0, slices.ContainsFunc(b.session.Steps()[1:], startsRound)
	return told, func(last bool) {
		if hasRounds && b.round != round {
			round, rounds = b.round, rounds+1
			h.Insert(document.Heading(fmt.Sprint("Round ", rounds)))
		}
		a := export.Account{Note: b.Note, Result: IsResult(b.Event()) || last}
		a.Caption, a.Reason = b.tell()
		tell(b.session.Number(b.step), a)
		panels := b.illustration(a.Result, details)
		if len(panels) > 0 {
			h.Insert(panels)
		}
	}
}

// OpenHandout writes the opening of a grammar's handout, and returns what tells the step with a number.
func OpenHandout(h *export.Handout, style grammar.Style, remark string) (tell func(number int, a export.Account)) {
	opening := StyleText(style) + " The numbers are the steps of the replay. " + remark
	h.Insert(document.Paragraph{plain(strings.TrimSpace(opening))})
	said := map[string]bool{}
	return func(number int, a export.Account) {
		text := a.Caption
		if a.Result || !said[a.Reason.String()] { // a reason that comes again word for word is known
			text, said[a.Reason.String()] = then(text, a.Reason), true
		}
		h.Tell(number, number, text)
		if a.Note != "" {
			h.Insert(document.Note(a.Note))
		}
	}
}

func startsRound(step *categorial.Step) bool { return categorial.MomentOf(step).Index == 0 }

// illustration shows what a step has finished, if it is a result or details are wanted.
func (b *exported) illustration(result, details bool) document.Panels {
	switch b.Event().(type) {
	case categorial.Corrected:
		return nil
	case teach.Proposed:
		return append(PrintedLexicon(b.Grammar()), b.listedPanel())
	case teach.Asked:
		return append(DerivationPanels(b.gallery(), ""), b.teachingPanel(false))
	case categorial.Parsed:
		return DerivationPanels(b.gallery(), "")
	case categorial.Generated:
		if result {
			return DerivationPanels(b.gallery(), "")
		}
	case categorial.Posed:
		if b.Setup.Task == categorial.GenerateLanguage {
			return PrintedLexicon(b.Grammar())
		}
	case grammar.Assigned:
		result = result || details && !b.teaches()
	case grammar.Unified:
		if details && !result && !b.teaches() {
			return PrintedLexicon(b.Grammar())
		}
	}
	if result {
		return b.Summary()
	}
	return nil
}
