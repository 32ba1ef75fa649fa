package cli

import (
	"errors"
	"fmt"

	"pupil/automata"
	"pupil/grammar"
	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/sessions/quiz"
	"pupil/ui/export"
	"pupil/ui/home"
	"pupil/ui/kinds/grammars"
	"pupil/ui/modes"
)

type shownSessionLine struct {
	Kind    string        `json:"kind"`
	Session string        `json:"session"` // the key of its header
	Title   string        `json:"title"`
	Status  string        `json:"status"`
	DFA     *automata.DFA `json:"dfa,omitempty"`
	Mealy   *automata.DFA `json:"mealy,omitempty"`
	Score   *quiz.Score   `json:"score,omitempty"`
	*grammars.LexiconFields
}

func (a *app) exportOptions(f showFlags) export.Options {
	return export.Options{
		Step: f.step, Notice: a.Notice, Wording: a.Wording, ASCII: a.ASCII, Width: f.width, Height: f.height,
	}
}

// lessonInput is the last thing that a name may mean.
func (a *app) lessonInput(name string, f showFlags) (input, error) {
	i := lessons.Find(name)
	if i < 0 {
		return input{}, fmt.Errorf("%s: there is no such file, session or lesson; "+
			"a regular expression needs --regex before it", name)
	}
	in := a.sessionInput(home.OpenLesson(lessons.All()[i], a.Wording), f)
	in.name = "the lesson " + lessons.All()[i].Name
	return in, nil
}

func (a *app) sessionInput(log *sessions.Log, f showFlags) input {
	a.Spare(log.Header.Setup)
	kind, key := modes.Of(log), log.Header.Setup.Key()
	line := shownSessionLine{Kind: "session", Session: key, Title: log.Title(), Status: kind.Status(log)}
	if kind.Score != nil {
		line.Score = kind.Score(log)
	}
	source := kind.Exports(log, a.exportOptions(f))
	in := input{Source: source, hasSteps: !source.Stepless, notices: log.Notices}
	in.Reading = fmt.Sprintf("%s, “%s” (%s)", in.Reading, line.Title, line.Status)
	in.printJSON = func() (err error) {
		if source.DFA != nil {
			line.DFA, err = source.DFA(a.Context)
		} else if source.Grammar != nil {
			var g *grammar.Grammar
			g, err = source.Grammar(a.Context)
			line.LexiconFields = grammars.LexiconOf(g)
		}
		if err != nil && !errors.Is(err, export.ErrUnfinished) {
			return err
		}
		if line.DFA != nil && line.DFA.IsMealy() {
			line.DFA, line.Mealy = nil, line.DFA
		}
		return printing(a, line)()
	}
	return in
}
