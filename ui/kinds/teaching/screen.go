// Package teaching is the screen and the lines in which a regular language is learned.
package teaching

import (
	"context"
	"slices"
	"sync/atomic"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/sessions/run"
	"pupil/ui/board"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
	"pupil/ui/exportmenu"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// A Screen is the player.Face of a learning session.
type Screen struct {
	*player.Player[learner.Event]
	board     *board.Board
	trial     *shell.Field // the word being tried; nil if none is
	objecting bool         // it is asked for as a counterexample
	picking   *picking     // nil unless that word names a state to merge
	drawings  player.Drawings

	// The rest is of a live session.
	timeline *regular.Timeline
	position regular.Position
	slips    []regular.Fact                // answers that the referee disputes
	awaited  atomic.Pointer[automata.Word] // from the program
}

func newScreen(h *shell.Host, log *sessions.Log, notices ...string) *Screen {
	s := &Screen{board: board.New(regular.SetupOf(log), h.Wording)}
	s.Player, s.board.ASCII = player.New(h, log, s, notices...), h.ASCII
	s.Questions = s.board
	if s.board.Scene.Setup.Classes != nil { // most moves of a format fail
		s.board.Sink = diagram.SinkHidden
	}
	return s
}

// newReplay returns the screen that shows a learning session as it happened.
func newReplay(h *shell.Host, log *sessions.Log) player.Screen {
	s := newScreen(h, log)
	s.board.Target = regular.TutorOf(log).DFA
	s.Replay(func(ctx context.Context, log *sessions.Log) (run.History[learner.Event], error) {
		history, err := regular.Replay(ctx, log)
		return history.History, err
	})
	return s
}

// Show implements player.Face.
func (s *Screen) Show(step *regular.Step, note string) {
	s.board.Seek(step)
	s.board.Note = note
}

// IsResult implements player.Face.
func (s *Screen) IsResult(step *regular.Step) bool {
	switch step.Event.(type) {
	case learner.Hypothesis, learner.Finished:
		return true
	}
	return false
}

// Close implements shell.Closer.
func (s *Screen) Close() {
	s.drawings.Wait()
	s.Player.Close()
}

// Arrange implements player.Face.
func (s *Screen) Arrange(shared player.Keys) []shell.Key {
	switch {
	case s.picking != nil:
		return s.pickingKeys()
	case s.IsLive():
		return s.liveKeys(shared)
	case s.Len() == 0:
		return []shell.Key{shared.Back}
	case s.trial != nil:
		return s.trialKeys()
	}
	refuse := func() {
		s.Host.Notify("A replay changes nothing. Resume the session to add notes or answers, or press " +
			s.Host.KeyName("b") + " to branch off here.")
	}
	takeOver := shell.Bind("b", "take over from here", func() { s.goOnWith(regular.Reclaim(s.Branch())) }).
		Explained("answer from here on, in a new session")
	return slices.Concat(shared.Step, shared.Play, []shell.Key{s.pickKey(), takeOver},
		s.jumpKeys(shared),
		[]shell.Key{shell.Bind("t", "try a word", func() { s.StartWord("") }), shell.Bind("e", "export", s.export)},
		[]shell.Key{shell.Bind("m y n u", "", refuse)}, s.lookKeys(), []shell.Key{shared.Back})
}

// goOnWith leaves a replay for a branch of it.
func (s *Screen) goOnWith(branch *sessions.Log) {
	s.TakeOver(branch, func(log *sessions.Log) shell.Screen { return NewLive(s.Host, log, nil) })
}

func (s *Screen) export() {
	s.Pause()
	exportmenu.Offer(s.Host, s.Log(), s.Cursor()+1, board.ExportsAt(s.Step()))
}

func (s *Screen) jumpKeys(shared player.Keys) []shell.Key {
	turns := shell.Pair("[", "]", "[ ]", "question", s.Jump(regular.IsTurn))
	hypotheses := shell.Pair("{", "}", "{ }", s.reword("hypothesis"), s.Jump(s.IsResult))
	return slices.Concat(shell.Explained(turns, "to the previous or next question or merge"),
		shell.Explained(hypotheses, s.reword("to the previous or next hypothesis")), shared.Seek)
}

// lookKeys change how the step is shown.
func (s *Screen) lookKeys() []shell.Key {
	b := s.board
	keys := shell.Pair("up", "down", "↑/↓", "select a row or a state, to light its path", b.Move)
	keys = append(keys,
		shell.Bind("esc", "", func() {
			b.Selected, b.Deck.Zoomed, b.LastProposal = nil, false, false
		}).If(b.Selected != nil || b.Deck.Zoomed || b.LastProposal),
		shell.Bind("o", "show the algorithm's outline, or the sets", func() { b.Outline = !b.Outline }),
		shell.Bind("p", s.reword("show the last proposal, or the present automaton"),
			func() { b.LastProposal = !b.LastProposal }).If(b.Scene.Proposal.DFA != nil),
		shell.Bind("d", "hide or show the sink (the dead state)", func() {
			hidden := b.Sink == diagram.SinkHidden ||
				b.Sink == diagram.SinkAuto && b.Picture != nil && b.Picture.HidesSink()
			b.Sink = diagram.SinkHidden
			if hidden {
				b.Sink = diagram.SinkShown
			}
		}),
		shell.Bind("v", "draw the automaton to fit, at full size, or as a table", func() {
			b.View = (b.View + 1) % (diagram.ViewTable + 1)
			s.Host.Notify([...]string{
				diagram.ViewAuto:  "The automaton is drawn to fit.",
				diagram.ViewPan:   "The automaton is drawn at full size; shift and the arrows pan in its pane.",
				diagram.ViewTable: "The automaton is shown as a table.",
			}[b.View])
		}),
	)
	return append(shell.Quiet(keys...), shell.DeckKeys(&b.Deck)...)
}

// Prepare implements shell.Preparer.
func (s *Screen) Prepare(width, height int) {
	if s.Len() == 0 {
		s.Frame(player.Frame{Hint: faint("opening…")}, width, height)
		return
	}
	b, counts := s.board, s.board.Scene.Counts
	if s.IsLive() && s.AtFront() {
		counts = s.position.Counts
	}
	f := player.Frame{Subject: "learner: " + narrate.Algorithm(b.Scene.Setup), Panes: b.Draw}
	f.Tally = s.reword(board.Tally(b.Scene.Setup, counts))
	const margins = 4
	if draw.Heading(s.Position.Title, f.Subject).Width()+s.Status(f.Tally).Width()+margins > width {
		f.Subject = "" // the title matters more
	}
	if s.IsLive() {
		s.coach()
		f.Caption, f.Hint = s.caption(width), s.hint()
	} else {
		f.Caption, f.Hint = narrate.Caption(b.Scene), faint(s.replayHint())
	}
	s.runTrial()
	if s.trial != nil {
		f.Prompt, f.Hint = s.trialLines(width)
	}
	panes := s.Frame(f, width, height)
	s.drawings.Show(s.Host, b, b.Request(panes.W, panes.H))
}

// reword puts a text of pupil's own into the terms of the book in use.
func (s *Screen) reword(text string) string { return s.board.Scene.Book.Reword(text) }

func faint(text string) draw.Line { return draw.Text(text, draw.Faint) }

func (s *Screen) replayHint() string {
	key := s.Host.KeyName
	switch {
	case s.AtFront() && s.Position.Waiting:
		return "The session ends at this open question. " + key("b") + " goes on from here in a new one."
	case s.AtFront():
		return "The end. home returns to the start."
	case len(s.Position.Notes) > 0:
		return "enter goes to the next note, the right arrow to the next step."
	}
	return key("[") + " and " + key("]") + " jump by question, " + key("{") + " and " + key("}") +
		s.reword(" by hypothesis.")
}

// Point implements shell.Pointer.
func (s *Screen) Point(m tea.MouseEvent) {
	m = s.PointAtFrame(m, s.picking == nil)
	if s.Len() > 0 && shell.PointAt(&s.board.Deck, m) {
		s.board.Click(m.X, m.Y)
		s.clickState()
	}
}

// Help implements shell.Guide.
func (s *Screen) Help() []draw.Line {
	mouse := faint("The mouse selects rows and states, scrolls panes, and seeks on the progress line.")
	return append(narrate.Glossary(s.board.Scene), nil, mouse)
}
