package cli

import (
	"context"
	"fmt"
	"sync/atomic"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions"
	"pupil/ui/grammarboard"
	"pupil/ui/grammarscreen"
	"pupil/ui/shell"
)

// needsSteps reports whether anybody will see the steps, now or in a replay.
func (r *grammarRun) needsSteps() bool { return r.onScreen() || r.explain || r.session != "" }

// watchSearch shows a search's progress until done is called.
func (a *app) watchSearch() (report func(search.Progress), done func()) {
	var latest atomic.Pointer[search.Progress]
	latest.Store(&search.Progress{})
	return func(p search.Progress) { latest.Store(&p) }, a.progress(func() string { return grammarscreen.ProgressText(*latest.Load()) })
}

// solve answers a problem with nobody watching and nothing logged.
func (r *grammarRun) solve(state sessions.GrammarState) (err error) {
	report, done := r.watchSearch()
	state.End, err = state.Solve(r.ctx, &r.setup, report)
	if done(); err != nil {
		return err
	}
	return r.finish(state)
}

// start runs a new session, on the screen or in lines.
func (r *grammarRun) start() error {
	log := sessions.NewGrammar(r.title, r.setup)
	if r.session != "" {
		if err := log.SaveAs(r.session); err != nil {
			return err
		}
	} else if r.onScreen() {
		log.KeepIn(r.Store)
	}
	defer log.Close()
	if !r.onScreen() {
		return r.runInLines(log, true)
	}
	var live *grammarscreen.Live
	err := r.show(func(h *shell.Host) shell.Screen {
		live = grammarscreen.NewLive(h, log)
		return live
	})
	if err != nil || r.output == "" {
		return err
	}
	if written, err := r.writeOutput(live.Outcome()); written || err != nil {
		return err
	}
	return exitStopped
}

// runInLines works out a session and prints where it stands. A new one also gets its upcoming lines.
func (r *grammarRun) runInLines(log *sessions.Log, isNew bool) error {
	history := sessions.GrammarHistory{Setup: log.Header.Grammar}
	// Ctrl-C ends a search like a timeout, with a result to print and keep.
	ctx := r.ctx
	if history.Setup.Searches() {
		ctx = context.WithoutCancel(ctx)
	}
	for more := true; more; {
		report, done := r.watchSearch()
		longer, err := history.Follow(ctx, log.InForce(), sessions.GrammarWatch{Stop: r.ctx.Done(), Progress: report})
		if done(); err != nil {
			return r.failed(log, err)
		}
		history = longer
		history.Record(log)
		next := history.Last().Next(history.Setup)
		if more = isNew && next != "" && r.ctx.Err() == nil; more {
			log.Append(sessions.Record{Kind: sessions.Move, Move: &sessions.GrammarMove{Add: []string{next}}})
		}
	}
	switch {
	case r.json:
	case r.explain:
		r.narrateGrammar(history, log, true, func(int) bool { return true })
	case isNew && r.setup.Task == sessions.UnifyTypes:
		r.narrateGrammar(history, log, false, func(step int) bool { return step < history.Len()-1 })
	case isNew && len(history.Rounds) > 1:
		r.printGuesses(history)
	}
	if err := savedWhole(log); err != nil {
		return err
	}
	return r.finishHistory(history)
}

func (r *grammarRun) failed(log *sessions.Log, err error) error {
	if r.ctx.Err() != nil {
		return exitStopped
	}
	if log.Path() != "" {
		err = fmt.Errorf("%s: %w", log.Path(), err)
	}
	return err
}

// narrateGrammar prints the caption of some steps and of those with a note, and if asked their reasons.
func (a *app) narrateGrammar(history sessions.GrammarHistory, log *sessions.Log, reasons bool, shown func(step int) bool) {
	board, told := grammarboard.New(history, log.Notes()), map[string]bool{}
	board.ASCII = a.ASCII
	for step := 0; step < history.Len() && a.ctx.Err() == nil; step++ {
		note := board.NoteAt(step)
		if note == "" && !shown(step) {
			continue
		}
		board.Seek(step)
		a.print(board.Caption().String())
		if reason := board.Reason().String(); reasons && !told[reason] {
			told[reason] = true
			a.print("  " + reason)
		}
		if note != "" {
			a.print("Note: " + note)
		}
	}
}

// printGuesses prints, as comments of the grammar that follows, how the guess converged.
func (r *grammarRun) printGuesses(history sessions.GrammarHistory) {
	for _, guess := range history.Last().Guesses {
		verdict := guess.Answer.String()
		if guess.Answer == search.Yes {
			verdict = "the same guess"
			if guess.Changed {
				verdict = "a new guess"
			}
		}
		r.print("# After " + grammarboard.SampleSize(&r.setup, guess.Size) + ": " + verdict + ".")
	}
}

// finishHistory prints the outcome of a session: every parse, or else the latest result.
func (r *grammarRun) finishHistory(history sessions.GrammarHistory) error {
	if r.setup.Task != sessions.ParsePhrases {
		return r.finish(history.Last().GrammarState)
	}
	var status error
	r.announceStyle()
	for step := range history.Len() {
		if parsed, ok := history.Event(step).(sessions.Parsed); ok && parsed.IsVerdict() && !r.printParse(parsed) {
			status = exitNo
		}
	}
	return status
}

func (a *app) resumeGrammar(log *sessions.Log) error {
	return (&grammarRun{app: a, setup: *log.Header.Grammar}).runInLines(log, false)
}

// printGrammarReplay prints what happened in a session and then its outcome. Like
// every replay it ends with status 0, whatever the answer was.
func (a *app) printGrammarReplay(log *sessions.Log) error {
	r := &grammarRun{app: a, setup: *log.Header.Grammar}
	history, err := sessions.ReplayGrammar(a.ctx, log, sessions.GrammarWatch{})
	if err != nil {
		return r.failed(log, err)
	}
	if a.json {
		a.printMoves(history)
	} else {
		a.print(log.Title() + ": " + grammarscreen.Status(log))
		a.narrateGrammar(history, log, false, func(step int) bool {
			_, assigned := history.Event(step).(grammar.Assigned) // one word of a general form says little
			return r.setup.Task == sessions.UnifyTypes || grammarboard.IsMilestone(history, step) && !assigned
		})
	}
	if err := r.finishHistory(history); err != exitNo && err != exitStopped {
		return err
	}
	return nil
}

func (a *app) printMoves(history sessions.GrammarHistory) {
	type moveLine struct {
		Move       *sessions.GrammarMove `json:"move"`
		Correction string                `json:"correction,omitempty"`
	}
	for _, round := range history.Rounds[1:] {
		line := moveLine{Move: round.Move}
		if back, ok := round.Events[0].(sessions.TookBack); ok {
			kind := sessions.Undo
			if back.Restored {
				kind = sessions.Redo
			}
			line = moveLine{back.Move, kind.String()}
		}
		printJSON(a, line)
	}
}
