package grammars

import (
	"context"
	"slices"

	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/sessions/run"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// A teachScreen is the player.Face of a session in which a grammar is taught.
// It has the board and the field for parsing of a Screen.
type teachScreen struct {
	*Screen

	// The rest is of a live session.
	taught    *elicit.Timeline
	position  elicit.Position
	slips     []elicit.Fact // answers that the referee disputes
	objection string        // the referee's, to an accepted lexicon
}

func newTeachScreen(h *shell.Host, log *sessions.Log) *teachScreen {
	s := &teachScreen{Screen: &Screen{setup: elicit.SetupOf(log).Shown()}}
	s.attach(player.New(h, log, s))
	return s
}

func replayTeaching(h *shell.Host, log *sessions.Log) player.Screen {
	s := newTeachScreen(h, log)
	s.Replay(elicit.Replay)
	return s
}

// newTeaching returns the screen that goes on with a session. It closes the session.
func newTeaching(h *shell.Host, log *sessions.Log) *teachScreen {
	s := newTeachScreen(h, log)
	s.Run(func(ctx context.Context) player.Driver[categorial.Moment] {
		s.taught, s.ctx = elicit.NewTimeline(ctx, log, run.Options{}), ctx
		return player.Driver[categorial.Moment]{
			Timeline: s.taught.Timeline, CatchUp: s.taught.CatchUp, Observe: s.observeTeaching, Farewell: s.farewell,
		}
	})
	s.CatchUp(func() {
		s.SeekFront()
		_, wanted := s.question().(teach.Wanted)
		if wanted {
			s.askExamples()
		}
	})
	return s
}

func (s *teachScreen) observeTeaching() func() {
	p := s.taught.Position()
	var slips []elicit.Fact
	objection := ""
	if p.Tutor.Referee {
		slips, objection = elicit.Disputed(s.taught.Facts(), p.Target), tooSoon(s.ctx, p.Summary)
	}
	return func() { s.position, s.slips, s.objection = p, slips, objection }
}

func (s *teachScreen) farewell() string {
	if s.position.Accepted != nil {
		return narrate.Saved("replay", s.Log(), s.Host.Store)
	}
	return narrate.Saved("resume", s.Log(), s.Host.Store)
}

// question returns the open question if it is on the screen.
func (s *teachScreen) question() grammar.Event {
	if !s.IsLive() || s.Position.Open == nil || !s.AtFront() {
		return nil
	}
	return s.Position.Open.Event.Event()
}

func isQuestion(step *categorial.Step) bool {
	switch categorial.MomentOf(step).Event().(type) {
	case teach.Wanted, teach.Asked, teach.Proposed, teach.Accepted:
		return true
	}
	return false
}

// Arrange implements player.Face.
func (s *teachScreen) Arrange(shared player.Keys) []shell.Key {
	switch {
	case s.Len() == 0:
		return []shell.Key{shared.Back}
	case s.Slow:
		return []shell.Key{shell.Bind("q", "", s.Host.Quit).Urgent().If(!s.Unsaved())} // other keys wait
	case s.trial.IsOpen():
		return slices.Concat(s.counterexampleKeys(), s.trial.Keys(&s.board.Deck))
	case s.IsLive():
		return s.teachingKeys(shared)
	}
	takeOver := shell.Bind("b", "take over", func() {
		s.TakeOver(elicit.Reclaim(s.Branch()), func(log *sessions.Log) shell.Screen { return newTeaching(s.Host, log) })
	}).Explained("answer from here on, in a new session")
	return s.replayKeys(shared, takeOver, grammarboard.TeachingExports, s.viewKeys(isQuestion, "question"))
}

// Prepare implements shell.Preparer.
func (s *teachScreen) Prepare(width, height int) {
	if s.IsLive() {
		s.coach()
	}
	f := s.frame(s.teachingHint(), width)
	answers := ""
	switch s.question().(type) {
	case teach.Asked:
		answers = "no"
	case teach.Proposed:
		answers = "no, it gets a sentence wrong"
	}
	if answers != "" {
		f.Caption = f.Caption.Add(s.Host.YesNo(answers, width-draw.BannerMargin-f.Caption.Width()), draw.Plain)
	}
	s.Frame(f, width, height)
}

// Symbols implements shell.Speller: at a proposal, any sentence can be typed at once.
func (s *teachScreen) Symbols() []string {
	proposal, proposing := s.question().(teach.Proposed)
	if !proposing {
		return nil
	}
	return append(proposal.Grammar.Words(), "(")
}

// StartWord implements shell.Speller.
func (s *teachScreen) StartWord(text string) {
	s.startTrial()
	s.trial.Set(text)
}

// coach replaces a lesson's note while the referee objects, since the notes describe the run with right answers.
func (s *teachScreen) coach() {
	undo := s.Host.KeyName("u")
	s.OffLesson = len(s.slips) > 0 || s.objection != ""
	switch {
	case len(s.Position.Notes) == 0 || !s.AtFront():
	case len(s.slips) > 0:
		s.board.Note = slipText(s.slips[0]) + " Press " + undo + " until this note goes away, and the lesson goes on."
	case s.objection != "":
		s.board.Note = s.objection + " Press " + undo + " to take the yes back."
	}
}

func slipText(f elicit.Fact) string {
	if f.Verdict == teach.Yes {
		return "The referee says that “" + f.Given.Words.String() + "” is no sentence."
	}
	return "The referee says that “" + f.Given.Words.String() + "” is a sentence."
}

func (s *teachScreen) teachingHint() draw.Line {
	switch {
	case s.Len() == 0:
		return faint("opening…")
	case !s.IsLive():
		return faint("[ and ] jump from question to question; b goes on from here in a new session.")
	case s.Slow:
		return faint("Keys wait until this is done.")
	case !s.AtFront():
		return faint("This is an earlier step; end skips to the latest.")
	case len(s.slips) > 0:
		slip := slipText(s.slips[len(s.slips)-1])
		return draw.Text("! "+slip+" "+s.Host.KeyName("u")+" takes an answer back.", draw.Warn)
	case s.objection != "":
		return draw.Text("! "+s.objection, draw.Warn)
	case s.position.Running():
		return faint("The right arrow takes one step, space plays, end runs to the result.")
	}
	switch s.question().(type) {
	case teach.Asked:
		return faint("space shows the unifications that lead to it, step by step.")
	case teach.Proposed:
		// Only the lexicon's words are known not to be commands.
		hint := "type a sentence; if its first word is new, press " + s.Host.KeyName("n") + " before it"
		return draw.Text("Parse › ", draw.Accent).Add(hint, draw.Faint)
	case teach.Wanted:
		return faint("a adds an example.")
	}
	return faint("a adds an example, and the teaching goes on; e exports the lexicon.")
}
