package grammars

import (
	"fmt"
	"sync/atomic"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/run"
	"pupil/ui/dialogue"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds"
)

// NeedsSteps reports whether anybody will see the steps, now or in a replay.
func (r *Run) NeedsSteps() bool { return r.OnScreen() || r.Explain || r.Session != "" }

// watchSearch shows a search's progress until done is called.
func watchSearch(c *dialogue.Console) (report func(search.Progress), done func()) {
	var latest atomic.Pointer[search.Progress]
	latest.Store(&search.Progress{})
	done = c.Progress(func() string { return progressText(*latest.Load()) })
	return func(p search.Progress) { latest.Store(&p) }, done
}

// Solve answers a problem with nobody watching and nothing logged.
func (r *Run) Solve(state categorial.State) (err error) {
	report, done := watchSearch(r.Console)
	state.End, err = state.Solve(r.Context, &r.Setup, report)
	done()
	if err != nil {
		return err
	}
	return r.finish(state)
}

// Keep gives a new session its file: that of --session, or on a screen one in the store.
func (r *Run) Keep(log *sessions.Log) error {
	if r.Session != "" {
		return log.SaveAs(r.Session)
	}
	if r.OnScreen() {
		log.KeepIn(r.Store)
	}
	return nil
}

// Start runs a new session, on the screen or in lines.
func (r *Run) Start() error {
	log := categorial.New(r.Title, r.Setup)
	if err := r.Keep(log); err != nil {
		return err
	}
	defer log.Close()
	lines := func(_ *dialogue.Console, log *sessions.Log) error { return r.inLines(log, true) }
	return kinds.Present(r.Console, log, NewLive, lines, func(live *Screen) error {
		if r.Output == "" {
			return nil
		}
		if written, err := r.writeOutput(live.Outcome()); written || err != nil {
			return err
		}
		return dialogue.ExitStopped
	})
}

func (r *Run) failed(log *sessions.Log, err error) error {
	if r.Context.Err() != nil {
		return dialogue.ExitStopped
	}
	if log.Path() != "" {
		err = fmt.Errorf("%s: %w", log.Path(), err)
	}
	return err
}

// printGuesses prints, as comments of the grammar that follows, how the guess converged.
func (r *Run) printGuesses(state categorial.State) {
	lost := false
	for _, guess := range state.Guesses {
		verdict := guess.Answer.String()
		if guess.Answer == search.Yes {
			verdict = "the same guess"
			if guess.Changed {
				verdict = "a new guess"
			}
		}
		if len(guess.Lost) > 0 {
			lost, verdict = true, verdict+", which loses "+grammarboard.SomeOf(guess.Lost).Text
		}
		r.Print("# After " + grammarboard.ExampleCount(&r.Setup, state, guess.Size) + ": " + verdict + ".")
	}
	if lost && !r.Merge {
		r.Print("# With --merge, pupil goes on merging to bring lost sentences back.")
	}
}

// inLines works out a session and prints where it stands. A new one also gets its upcoming lines.
func (r *Run) inLines(log *sessions.Log, isNew bool) error {
	t := categorial.NewTimeline(r.Context, log, run.Options{})
	defer t.Close()
	report, done := watchSearch(r.Console)
	// Ctrl-C ends a search like a timeout, with a result to print and keep.
	t.Watch = categorial.Watch{Stop: r.Context.Done(), Progress: report}
	for t.Settle(); isNew && r.Context.Err() == nil && t.Position().Waiting; t.Settle() {
		if r.Merge && t.Position().Last.CanMerge() {
			t.Make(categorial.Move{Merge: true})
			continue
		}
		next := t.Position().Last.Next(t.Setup)
		if next == "" {
			break
		}
		t.Make(categorial.Move{Add: []string{next}})
	}
	done()
	p := t.Position()
	switch {
	case p.Broken != nil:
		return r.failed(log, p.Broken)
	case r.JSON:
	case r.Explain:
		r.narrate(p.Steps, log, func(*categorial.Step) bool { return true })
	case isNew && r.Setup.Task == categorial.UnifyTypes:
		r.narrate(p.Steps, log, func(step *categorial.Step) bool { return step.Number < len(p.Steps) })
	case isNew && p.Last.Move != nil:
		r.printGuesses(p.Last.State)
	}
	if err := dialogue.SavedWhole(log); err != nil {
		return err
	}
	return r.finishSteps(p.Steps)
}

// narrate prints the caption of some steps and of those with a note, and with --explain their reasons.
func (r *Run) narrate(steps []*categorial.Step, log *sessions.Log, shown func(*categorial.Step) bool) {
	board, told := grammarboard.New(&r.Setup), map[string]bool{}
	board.ASCII = r.ASCII
	// After Ctrl-C the result still follows.
	_ = dialogue.Narrate(r.Console, log, steps, func(step *categorial.Step, noted bool) {
		if !noted && !shown(step) {
			return
		}
		board.Seek(step)
		r.Print(board.Caption().String())
		if reason := board.Reason().String(); r.Explain && !told[reason] {
			told[reason] = true
			r.Print("  " + reason)
		}
	})
}

// finishSteps prints the latest result of a session.
func (r *Run) finishSteps(steps []*categorial.Step) error {
	return r.finish(categorial.MomentOf(steps[len(steps)-1]).Round.State)
}

// printReplay prints what happened in a session and then its outcome. Like
// every replay it ends with status 0, whatever the answer was.
func printReplay(c *dialogue.Console, log *sessions.Log) error {
	r := &Run{Console: c, Setup: *categorial.SetupOf(log)}
	history, err := categorial.Replay(c.Context, log)
	if err != nil {
		return r.failed(log, err)
	}
	if c.JSON {
		dialogue.PrintMoves(c, log, personsMove)
	} else {
		c.Print(log.Title() + ": " + Status(log))
		r.narrate(history.Steps, log, func(step *categorial.Step) bool {
			// One word of a general form says little.
			_, assigned := categorial.MomentOf(step).Event().(grammar.Assigned)
			return r.Setup.Task == categorial.UnifyTypes || grammarboard.IsMilestone(step) && !assigned
		})
	}
	if err := r.finishSteps(history.Steps); err != dialogue.ExitNo && err != dialogue.ExitStopped {
		return err
	}
	return nil
}

// personsMove returns the move of a record, unless pupil wrote it.
func personsMove(r sessions.Record) *categorial.Move {
	move := categorial.MoveIn(r)
	if move == nil || move.Result != nil {
		return nil
	}
	return move
}
