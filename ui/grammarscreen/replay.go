package grammarscreen

import (
	"context"
	"slices"

	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/exportmenu"
	"pupil/ui/grammarboard"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

type replay struct {
	viewer
	log     *sessions.Log
	loading shell.Job
	waited  bool // long enough to let the person leave
}

// Replay returns the screen that shows a grammar session as it happened. It never writes to the session.
func Replay(h *shell.Host, log *sessions.Log) shell.Screen {
	r := &replay{log: log}
	r.init(h, log)
	h.After(patience, func() { r.waited = true })
	r.loading.Start(h, func(ctx context.Context) func() {
		history, err := sessions.ReplayGrammar(ctx, log, sessions.GrammarWatch{})
		return func() {
			h.Warn(err)
			r.show(history, 0)
		}
	})
	return r
}

// Busy implements shell.Waiter.
func (r *replay) Busy() bool { return r.loading.Running() && !r.waited }

// Close implements shell.Closer.
func (r *replay) Close() {
	r.player.Pause()
	r.endTrial()
	r.loading.Wait()
}

func (r *replay) takeOver() {
	branch := r.board.History().TakeOver(r.log, r.board.Step())
	branch.KeepIn(r.host.Store)
	land := atStart
	if r.isResult(r.board.Step()) && r.board.History().Setup.Searches() {
		land = atResult // an undo is no step of the new session
	}
	_, within := r.board.History().Locate(r.board.Step())
	r.host.Replace(r, newLive(r.host, branch, land, within))
	r.host.Notify("This is a new session; the original stays as it is.")
}

func (r *replay) export() {
	r.player.Pause()
	exportmenu.OfferGrammar(r.host, r.log, r.board.Step())
}

// Keys implements shell.Screen.
func (r *replay) Keys() []shell.Key {
	switch {
	case r.board == nil:
		return []shell.Key{r.host.Back(r)}
	case r.trial != nil:
		return r.trialKeys()
	}
	return slices.Concat(r.stepKeys(), []shell.Key{shell.Bind("b", "take over", r.takeOver).Explained("make your own moves from here on, in a new session")}, r.jumpKeys(),
		[]shell.Key{r.trialKey(), shell.Bind("e", "export", r.export).Explained("export this step or the whole session")}, r.lookKeys(), []shell.Key{r.host.Back(r)})
}

// AtEnd reports whether the last step is on show, so that a lesson can lead on.
func (r *replay) AtEnd() bool { return r.board != nil && r.atFront() && r.trial == nil }

// Draw implements shell.Screen.
func (r *replay) Draw(c draw.Canvas) {
	if r.board == nil {
		text := "This session has no step to show."
		if r.loading.Running() {
			text = "opening…"
		}
		c.Centre(c.H/2, faint(text))
		return
	}
	hint := "{ and } jump from result to result; b goes on from here in a new session."
	if r.atFront() && r.board.Grammar() != nil {
		hint = "The end. t parses a sentence of your own; b goes on in a new session."
	} else if r.atFront() {
		hint = "The end. home returns to the start; b goes on from here in a new session."
	} else if len(r.notes) > 0 {
		hint = "enter goes to the next note, → to the next step."
	}
	r.draw(c, frame{title: r.log.Title(), status: draw.Text(r.afterTally()+"replay", draw.Faint), hint: faint(hint)})
}

// afterTally returns what sets a status apart from the tally, if there is one.
func (v *viewer) afterTally() string {
	if v.board.Tally() == "" {
		return ""
	}
	return " · "
}

// Status says in a few words how far a grammar session has come, from its records alone.
func Status(log *sessions.Log) string {
	setup := log.Header.Grammar
	what, problem, moves, answer := "grammar "+setup.Task.String(), setup.Problem, 0, ""
	for _, r := range log.InForce() {
		switch m := r.Move; {
		case m.Result != nil:
			answer = m.Result.Answer
			continue
		case m.Solve != nil:
			problem = *m.Solve
		case m.Unify != nil:
			problem = sessions.GrammarProblem{Manual: true}
		}
		if moves++; r.Move.Parse == "" {
			answer = ""
		}
	}
	if setup.Task == sessions.LearnGrammar {
		what = "grammar, " + grammarboard.Goal(problem)
	}
	if answer != "" {
		return what + ": " + answer
	} else if moves == 0 {
		return what
	}
	return what + ", " + narrate.Count(moves, "move")
}
