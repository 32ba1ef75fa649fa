package teaching

import (
	"errors"
	"fmt"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/sessions/run"
	"pupil/ui/draw"
	"pupil/ui/shell"
	"pupil/ui/views/merging"
)

// A picking is the class choosing two states to merge. It names each in the field in which words are tried.
type picking struct {
	after *regular.Step // the automaton is as this step left it
	first automata.Word // nil until one state is chosen
}

func (s *Screen) pickKey() shell.Key {
	return shell.Bind("c", "pick a merge", s.startPicking).
		Explained("let the class pick two states to merge, in place of the learner's next choice").
		If(s.board.Scene.Setup.Merges())
}

func (s *Screen) startPicking() {
	after := regular.TurnStart(s.Step())
	switch err := s.board.Scene.Setup.CheckPicking(); {
	case err != nil:
		s.Host.Warn(err)
	case after == nil:
		s.Host.Notify("There are no states yet. The right arrow builds the prefix tree.")
	default:
		s.picking = &picking{after: after}
		s.askState()
	}
}

func (s *Screen) askState() {
	s.StartWord("")
	s.trial.Placeholder = "type its word, click it, or use ↑/↓"
	s.Show(run.After[learner.Event](s.picking.after, merging.Choosing{First: s.picking.first}), "")
}

func (s *Screen) stopPicking() {
	s.picking, s.trial = nil, nil
	s.Seek(s.Cursor())
}

// namedState returns the state in the field, by the word that it is known by.
func (s *Screen) namedState() (automata.Word, error) {
	w, err := s.triedWord()
	if err != nil {
		return nil, err
	}
	state, found := s.board.Scene.View.(merging.Namer).StateAt(w)
	switch {
	case !found:
		return nil, fmt.Errorf("%s leads to no state", s.board.Scene.Short(w))
	case s.picking.first != nil && slices.Equal(state, s.picking.first):
		return nil, errors.New("that is the first state again; pick another")
	}
	return state, nil
}

func (s *Screen) pickingKeys() []shell.Key {
	action := "this one"
	if s.picking.first != nil {
		action = "merge them"
	}
	take, cancel := shell.Bind("enter", action, s.takeState), shell.Bind("esc", "cancel", s.stopPicking)
	return append([]shell.Key{take, cancel}, shell.Pair("up", "down", "↑/↓", "state", s.browseStates)...)
}

func (s *Screen) browseStates(by int) {
	states := slices.DeleteFunc(slices.Clone(s.board.Automaton().Access), func(w automata.Word) bool {
		return s.picking.first != nil && slices.Equal(w, s.picking.first)
	})
	if len(states) == 0 {
		return
	}
	named, err := s.namedState()
	i := slices.IndexFunc(states, func(w automata.Word) bool { return slices.Equal(w, named) })
	if err != nil || i < 0 {
		i, by = 0, 0
	}
	s.trial.Set(s.board.Scene.Word(states[(i+by+len(states))%len(states)]))
}

// clickState takes the state that a click has selected.
func (s *Screen) clickState() {
	if s.picking != nil && s.board.Selected != nil {
		s.trial.Set(s.board.Scene.Word(s.board.Selected))
		s.board.Selected = nil
		s.takeState()
	}
}

func (s *Screen) takeState() {
	state, err := s.namedState()
	switch {
	case err != nil:
		s.Host.Warn(err)
	case s.picking.first == nil:
		s.picking.first = state
		s.askState()
	default:
		s.merge(s.board.Scene.Setup.Picking(s.picking.after, s.picking.first, state))
	}
}

// merge logs a pick. A replay changes nothing, so there it begins a new session.
func (s *Screen) merge(pick sessions.Record) {
	s.stopPicking()
	if s.IsLive() {
		s.Apply(pick, s.SeekFront)
		return
	}
	branch := s.Branch()
	branch.Append(pick)
	s.goOnWith(branch)
}

// pickingLines returns the field, and which state its word leads to.
func (s *Screen) pickingLines(width int) (prompt, hint draw.Line) {
	n, label := s.board.Scene.Notation, " Merge which state? "
	if s.picking.first != nil {
		label = " Merge " + n.Short(s.picking.first) + " with which state? "
	}
	prompt = s.fieldLine(label, width)
	state, err := s.namedState()
	if err != nil {
		return prompt, draw.Text("! "+err.Error(), draw.Warn)
	}
	return prompt, faint("enter takes the state ").Add(n.Short(state), draw.Lit)
}
