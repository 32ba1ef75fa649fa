package teaching

import (
	"context"
	"errors"
	"fmt"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/teacher"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// NewLive returns the screen for a learning session, which it closes in the
// end. The command, which may be nil, runs the session's teacher.
func NewLive(h *shell.Host, log *sessions.Log, command *teacher.Command, notices ...string) *Screen {
	s := newScreen(h, log, notices...)
	if command != nil {
		command.Awaiting = func(w automata.Word) { s.awaited.Store(&w) }
	}
	s.Run(func(ctx context.Context) player.Driver[learner.Event] {
		s.timeline = regular.NewTimeline(ctx, log, regular.Options{Command: command})
		return player.Driver[learner.Event]{
			Timeline: s.timeline.Timeline, CatchUp: s.timeline.CatchUp, Observe: s.observe, Farewell: s.farewell,
		}
	})
	s.CatchUp(s.SeekFront)
	return s
}

func (s *Screen) observe() func() {
	s.timeline.RaiseDoubt()
	p := s.timeline.Position()
	var slips []regular.Fact
	if p.Tutor.Kind == regular.Person && p.Tutor.DFA != nil {
		slips = regular.Disputed(s.timeline.Facts(), p.Tutor.DFA)
	}
	return func() { s.position, s.slips, s.board.Target = p, slips, p.Tutor.DFA }
}

func (s *Screen) farewell() string {
	if s.finished() {
		return narrate.Saved("replay", s.Log(), s.Host.Store)
	}
	return howToResume(s.Log(), s.Host.Store, s.position)
}

// act is Player.Act for an action that ends the trial of a word. An error goes
// to failed, or is shown if that is nil.
func (s *Screen) act(action func(*regular.Timeline) error, failed func(error)) {
	s.ActThen(func() error { return action(s.timeline) }, func(err error) {
		switch {
		case err == nil:
			s.trial = nil
			s.SeekFront()
		case failed != nil:
			failed(err)
		default:
			s.Host.Warn(err)
		}
	})
}

func (s *Screen) finished() bool {
	end := s.position.Outcome
	return end != nil && end.Verdict != learner.Stopped
}

// question returns the open question if it is on the screen.
func (s *Screen) question() learner.Event {
	if s.Position.Open == nil || !s.AtFront() {
		return nil
	}
	return s.Position.Open.Event
}

// caption is the step in a line, with the keys that answer it.
func (s *Screen) caption(width int) draw.Line {
	if d := s.doubted(); d != nil {
		return narrate.Doubt(s.board.Scene.Notation, *d)
	}
	caption, no := narrate.Caption(s.board.Scene), "no"
	switch s.question().(type) {
	case nil:
		return caption
	case learner.Asking:
		if s.askedOutput() != nil {
			return caption.Add(s.outputChoices(width-draw.BannerMargin-caption.Width()), draw.Plain)
		}
	case learner.Proposing:
		no += ", it gets a word wrong"
	}
	return caption.Add(s.Host.YesNo(no, width-draw.BannerMargin-caption.Width()), draw.Plain)
}

func (s *Screen) hint() draw.Line {
	scene, p := s.board.Scene, s.position
	asking, isAsking := s.question().(learner.Asking)
	_, isProposing := s.question().(learner.Proposing)
	key, awaited := s.Host.KeyName, s.awaited.Load()
	switch {
	case s.Slow && p.Tutor.Kind == regular.Program && awaited != nil:
		return faint("Waiting for the program to answer about " + scene.Short(*awaited) + ". " + key("q") +
			" quits; other keys wait.")
	case s.Slow:
		return faint("Keys wait until this is done.")
	case !s.AtFront():
		return faint("This is an earlier step; end returns to the latest.")
	case s.doubted() != nil:
		return s.doubtHint(*p.Doubt)
	case len(s.slips) > 0:
		slip := s.slips[len(s.slips)-1]
		return draw.Text(fmt.Sprintf("! The referee says that %s %s. %s takes an answer back; %s changes any.",
			scene.Short(slip.Word), narrate.Said(p.Tutor.DFA, slip.Word).Text, key("u"), key("h")), draw.Warn)
	case s.askedOutput() != nil:
		return s.outputHint()
	case isFalseAlarm(s.Position.Open):
		return draw.Text("! "+falseAlarm, draw.Warn)
	case isProposing && scene.Setup.Mealy():
		return faint("Type inputs to see what the machine puts out.")
	case isAsking && len(asking.Word) == 0:
		return faint(scene.Word(nil) + " is the empty word, the one with no letters.")
	case isAsking && key("y")+key("n") != "yn" && scene.Counts.Membership == 0:
		return faint("A key that begins one of your symbols types it, so its command takes ctrl.")
	case isAsking:
		return s.unsureHint()
	case isProposing && scene.Classes == nil && (scene.Counts.Equivalence >= 4 || scene.Hypothesis.DFA.Len() >= 10):
		return faint("Not every language has an automaton. If yours has none, " + key("s") + " stops here.")
	case isProposing:
		return faint("Type any word to see it run through the automaton.")
	case p.Running() && scene.Setup.Merges() && p.CanUndo:
		return faint("The right arrow takes a step, " + key("]") + " goes to the verdict, " + key("u") +
			" undoes your choice.")
	case p.Running():
		return faint("The right arrow takes one step, space plays, end runs to the result.")
	case p.Outcome != nil && errors.Is(p.Outcome.Cause, learner.ErrBudget):
		return faint(key("c") + " doubles the budget and goes on.")
	}
	return nil
}

func (s *Screen) tell(w automata.Word, in bool) {
	s.act(func(t *regular.Timeline) error { return t.Tell(w, in) }, nil)
}
