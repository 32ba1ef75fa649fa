package cli

import (
	"errors"
	"fmt"

	"pupil/automata"
	"pupil/sessions"
	"pupil/ui/export"
	"pupil/ui/export/document"
	"pupil/ui/home"
	"pupil/ui/narrate"
	"pupil/ui/quiz"
)

type shownSessionLine struct {
	Kind    string        `json:"kind"`
	Session string        `json:"session"` // learn, grammar or quiz
	Title   string        `json:"title"`
	Status  string        `json:"status"`
	DFA     *automata.DFA `json:"dfa,omitempty"`
	Score   *quiz.Score   `json:"score,omitempty"`
}

func (a *app) exportOptions(f showFlags) export.Options {
	return export.Options{Empty: a.Empty, ASCII: a.ASCII, Width: f.width, Height: f.height}
}

func (a *app) sessionExhibit(log *sessions.Log, f showFlags) exhibit {
	line := shownSessionLine{Kind: "session", Title: log.Title(), Status: home.Status(log)}
	e := exhibit{notices: log.Notices}
	describe := func(kind, what string) {
		line.Session, e.reading = kind, fmt.Sprintf("%s, “%s” (%s)", what, line.Title, line.Status)
	}
	var session export.Session
	switch {
	case log.Header.Learn != nil:
		learning := &export.Learning{Log: log, Options: a.exportOptions(f), Number: f.step}
		describe("learn", "a session of "+narrate.Algorithm(*log.Header.Learn))
		session, e.printJSON = learning, func() (err error) {
			if line.DFA, err = learning.DFA(a.ctx); err != nil && !errors.Is(err, export.ErrUnfinished) {
				return err
			}
			return printing(line)()
		}
		if f.output != "" && f.step == 0 && !log.Header.Learn.Merges() && log.Summary().States == 0 && log.Header.Learn.Queries == sessions.Both {
			e.notices = append(e.notices, "The session is not finished, so its automaton is only the best hypothesis so far.")
		}
	default:
		describe("quiz", "a quiz")
		line.Score = new(quiz.Mark(log))
		e.printJSON, e.whyNoOffers = printing(line), "a quiz has nothing to export; `pupil replay --plain` prints its questions and answers"
		e.document = holding(func() []document.Block {
			return []document.Block{document.Paragraph(narrate.Say("`pupil replay` shows its questions and answers."))}
		})
		return e
	}
	e.hasSteps, e.offers = true, session.Offers()
	e.document = func(part export.Part) (document.Document, error) { return session.Document(a.ctx, part) }
	return e
}
