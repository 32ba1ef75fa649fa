// Package grammars is the screen and the lines in which categorial grammars are
// learned and used, and the menu that leads to them.
package grammars

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/grammar/search"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/export"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds/parser"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// A Screen is the player.Face of a grammar session.
type Screen struct {
	*player.Player[categorial.Moment]
	setup *categorial.Setup
	board *grammarboard.Board
	trial parser.Trial

	// The rest is of a live session.
	timeline *categorial.Timeline
	ctx      context.Context // ends when the screen closes
	last     *categorial.Round
	broken   error      // why the steps stop short of the moves in force
	next     string     // the upcoming line of the sample
	search   *searchJob // the latest
}

func newScreen(h *shell.Host, log *sessions.Log) *Screen {
	s := &Screen{setup: categorial.SetupOf(log), last: &categorial.Round{}}
	s.attach(player.New(h, log, s))
	return s
}

// attach gives the screen its player and a board.
func (s *Screen) attach(p *player.Player[categorial.Moment]) {
	s.Player, s.board = p, grammarboard.New(s.setup)
	s.Questions, s.board.ASCII = s.board, p.Host.ASCII
}

// newReplay returns the screen that shows a grammar session as it happened.
func newReplay(h *shell.Host, log *sessions.Log) player.Screen {
	s := newScreen(h, log)
	s.Replay(categorial.Replay)
	return s
}

// Show implements player.Face.
func (s *Screen) Show(step *categorial.Step, note string) {
	s.board.Seek(step)
	s.board.Note = note
}

// IsResult implements player.Face.
func (s *Screen) IsResult(step *categorial.Step) bool {
	return grammarboard.IsResult(categorial.MomentOf(step).Event())
}

func (s *Screen) isChoice(step *categorial.Step) bool {
	switch categorial.MomentOf(step).Event().(type) {
	case search.Chose, search.Analysed, search.Backtracked, search.Trying:
		return true
	}
	return s.IsResult(step)
}

// Close implements shell.Closer.
func (s *Screen) Close() {
	s.trial.End()
	s.Player.Close()
}

// Arrange implements player.Face.
func (s *Screen) Arrange(shared player.Keys) []shell.Key {
	var stop []shell.Key
	if s.Working() {
		stop = append(stop, shell.Bind("esc", "stop the search", s.search.stop).If(s.Slow))
	}
	switch {
	case s.Len() == 0:
		return append(stop, shared.Back)
	case s.Working():
		return slices.Concat(stop, shared.Step, s.jumpKeys(shared), s.lookKeys())
	case s.trial.IsOpen():
		keep := shell.Bind("enter", "show the steps", s.keepTrial).If(s.IsLive() && s.AtFront() && s.broken == nil)
		return append([]shell.Key{keep}, s.trialKeys()...)
	case s.board.Pick != nil:
		return s.pickKeys()
	case s.IsLive():
		return s.liveKeys(shared)
	}
	takeOver := shell.Bind("b", "take over", s.takeOver).Explained("make your own moves from here on, in a new session")
	return s.replayKeys(shared, takeOver, grammarboard.Exports, s.lookKeys())
}

func (s *Screen) replayKeys(
	shared player.Keys, takeOver shell.Key, exports export.Exports, view []shell.Key,
) []shell.Key {
	return slices.Concat(shared.Step, []shell.Key{takeOver}, s.jumpKeys(shared),
		[]shell.Key{s.trialKey(), s.ExportKey(exports)}, view, []shell.Key{shared.Back})
}

// jumpKeys come first while there are steps ahead, and are left to the help page at the front.
func (s *Screen) jumpKeys(shared player.Keys) []shell.Key {
	whole := "unification"
	if s.setup.Task == categorial.GenerateLanguage {
		whole = "sentence"
	}
	wholes := shell.Pair("up", "down", "↑/↓", "whole "+whole, s.Jump(grammarboard.IsMilestone))
	explanation := "back or forward by a whole " + whole + ", skipping its single steps"
	return slices.Concat(shell.Explained(wholes, explanation), shared.Play, shared.Seek)
}

func (s *Screen) lookKeys() []shell.Key { return s.viewKeys(s.isChoice, "choice of the search") }

// viewKeys change what is shown. Two of them jump to the turning points, which have a name.
func (s *Screen) viewKeys(isTurn func(*categorial.Step) bool, turn string) []shell.Key {
	b := s.board
	return shell.Quiet(slices.Concat(
		shell.Pair("[", "]", "[ ]", "previous or next "+turn, s.Jump(isTurn)),
		shell.Pair("{", "}", "{ }", "previous or next result", s.Jump(s.IsResult)),
		shell.Pair("O", "o", "o/O", "look at the next or previous structure", b.Browse),
		[]shell.Key{shell.Bind("esc", "", func() { b.Deck.Zoomed = false }).If(b.Deck.Zoomed)},
		shell.DeckKeys(&b.Deck))...)
}

func (s *Screen) takeOver() {
	land, within := atStart, categorial.MomentOf(s.Step()).Index
	if s.IsResult(s.Step()) && s.setup.Searches() {
		land = atResult // an undo is no step of the new session
	}
	s.TakeOver(s.Branch(), func(branch *sessions.Log) shell.Screen { return newLive(s.Host, branch, land, within) })
}

// Point implements shell.Pointer.
func (s *Screen) Point(m tea.MouseEvent) {
	shell.PointAt(&s.board.Deck, s.PointAtFrame(m, s.board.Pick == nil && !s.trial.IsOpen()))
}

// Prepare implements shell.Preparer.
func (s *Screen) Prepare(width, height int) {
	if s.Working() && s.Slow {
		s.showBegun()
	}
	s.Frame(s.frame(s.hint(), width), width, height)
}

func (s *Screen) frame(hint draw.Line, width int) player.Frame {
	f := player.Frame{Hint: hint}
	if s.Len() > 0 {
		f.Subject, f.Tally, f.Caption, f.Panes = s.board.Subject(), s.board.Tally(), s.board.Caption(), s.board.Draw
	}
	if s.trial.IsOpen() {
		s.trial.Fill(&f, width)
	} else if s.board.Pick != nil {
		f.Caption = s.pickCaption()
	}
	return f
}

func faint(text string) draw.Line { return draw.Text(text, draw.Faint) }

func (s *Screen) hint() draw.Line {
	switch {
	case s.IsLive():
		return s.liveHint()
	case s.Len() == 0 && s.Slow:
		return faint("opening…")
	case s.Len() == 0:
		return nil
	case s.AtFront() && s.board.Grammar() != nil:
		return faint("The end. t parses a sentence of your own; b goes on in a new session.")
	case s.AtFront():
		return faint("The end. home returns to the start; b goes on from here in a new session.")
	case len(s.Position.Notes) > 0:
		return faint("enter goes to the next note, → to the next step.")
	}
	return faint("{ and } jump from result to result; b goes on from here in a new session.")
}
