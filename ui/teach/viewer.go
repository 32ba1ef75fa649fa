// Package teach is the screen on which a regular language is learned, live or
// in replay.
package teach

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/learner"
	"pupil/sessions"
	"pupil/ui/board"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
	"pupil/ui/shell"
)

// A viewer moves a cursor over steps and shows the board there. The live
// screen and the replay are both one.
type viewer struct {
	host   *shell.Host
	board  *board.Board
	player *shell.Player

	steps      []*sessions.Step
	open       *sessions.Step // the question after the steps, if one waits
	hypotheses []int          // the steps that are one
	cursor     int
	notes      map[string]string
	// extend, if set, works out more steps once the cursor has passed the last.
	// It moves the cursor over them until stop says so, and reports whether
	// there are any.
	extend func(steps int, stop func(*sessions.Step) bool) bool

	trial *shell.Field // the word being tried; nil if none is
	place placement

	pictures board.Pictures
	layout   shell.Job
	wanted   uint64 // the picture that is shown or on its way
}

func (v *viewer) init(h *shell.Host, setup sessions.Setup) {
	v.host, v.board = h, board.New(setup, h.Empty)
	v.board.ASCII = h.ASCII
	v.player = shell.NewPlayer(h, v.play)
}

func (v *viewer) len() int {
	if v.open != nil {
		return len(v.steps) + 1
	}
	return len(v.steps)
}

func (v *viewer) at(i int) *sessions.Step {
	if i == len(v.steps) {
		return v.open
	}
	return v.steps[i]
}

func (v *viewer) atFront() bool { return v.cursor == v.len()-1 }

func isHypothesis(step *sessions.Step) bool {
	switch step.Event.(type) {
	case learner.Hypothesis, learner.Finished:
		return true
	}
	return false
}

// setSteps replaces the steps, which usually only adds to them.
func (v *viewer) setSteps(steps []*sessions.Step, open *sessions.Step) {
	from := len(v.steps)
	if from > len(steps) || from > 0 && steps[from-1] != v.steps[from-1] {
		from, v.hypotheses = 0, nil
	}
	for i := from; i < len(steps); i++ {
		if isHypothesis(steps[i]) {
			v.hypotheses = append(v.hypotheses, i)
		}
	}
	v.steps, v.open = steps, open
}

func (v *viewer) seek(i int) {
	if v.len() > 0 {
		v.cursor = min(max(i, 0), v.len()-1)
		v.board.Seek(v.at(v.cursor))
		v.board.Note = v.note(v.at(v.cursor))
	}
}

func (v *viewer) note(step *sessions.Step) string { return step.Note(v.notes, v.board.Scene.Alphabet) }

func (v *viewer) hasNote(step *sessions.Step) bool { return v.note(step) != "" }

// travel moves up to limit steps, forwards or backwards, until stop says so. It
// reports whether the cursor could have gone further.
func (v *viewer) travel(by, limit int, stop func(*sessions.Step) bool) bool {
	i := v.cursor
	defer func() { v.seek(i) }()
	for ; limit > 0; limit-- {
		if i+by < 0 || i+by >= v.len() {
			return by > 0 && v.extend != nil && v.extend(limit, stop)
		}
		if i += by; stop(v.at(i)) {
			return false
		}
	}
	return true
}

const unlimited = 1 << 30

func never(*sessions.Step) bool { return false }

// jump returns the action of a pair of keys that travel.
func (v *viewer) jump(limit int, stop func(*sessions.Step) bool) func(by int) {
	return func(by int) {
		v.player.Pause()
		v.travel(by, limit, stop)
	}
}

// play stops at a note, to leave time to read it.
func (v *viewer) play(steps int) bool { return v.travel(1, steps, v.hasNote) }

func (v *viewer) askStep() {
	v.player.Pause()
	v.host.Ask("Go to step", "", func(text string) error {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 1 || n > v.len() {
			return fmt.Errorf("give a number from 1 to %d", v.len())
		}
		v.seek(n - 1)
		return nil
	})
}

func (v *viewer) stepKeys() []shell.Key {
	return shell.Explained(shell.Pair("left", "right", "←/→", "step", v.jump(1, never)), "one step back or forward; no answer is changed")
}

func (v *viewer) jumpKeys() []shell.Key {
	keys := shell.Explained(shell.Pair("[", "]", "[ ]", "question", v.jump(unlimited, (*sessions.Step).IsTurn)), "to the previous or next question or merge")
	keys = append(keys, shell.Explained(shell.Pair("{", "}", "{ }", "hypothesis", v.jump(unlimited, isHypothesis)), "to the previous or next hypothesis")...)
	if len(v.notes) > 0 {
		toNote := v.jump(unlimited, v.hasNote)
		keys = append(keys, shell.Bind("enter", "to the next note", func() { toNote(1) }).Quiet(), shell.Bind("backspace", "to the previous note", func() { toNote(-1) }).Quiet())
	}
	return append(keys, shell.Quiet(append(shell.Pair("home", "end", "home/end", "first and last step", v.jump(unlimited, never)),
		shell.Bind("g", "go to a step by number", v.askStep))...)...)
}

// lookKeys change how the step is shown.
func (v *viewer) lookKeys() []shell.Key {
	b := v.board
	keys := shell.Pair("up", "down", "↑/↓", "select a row or a state, to light its path", b.Move)
	keys = append(keys,
		shell.Bind("esc", "", func() { b.Selected, b.Deck.Zoomed, b.LastProposal = nil, false, false }).If(b.Selected != nil || b.Deck.Zoomed || b.LastProposal),
		shell.Bind("o", "show the algorithm's outline, or the sets", func() { b.Outline = !b.Outline }),
		shell.Bind("p", "show the last proposal, or the present automaton", func() { b.LastProposal = !b.LastProposal }).If(b.Scene.Proposal.DFA != nil),
		shell.Bind("d", "hide or show the sink (the dead state)", func() {
			hidden := b.Sink == diagram.SinkHidden || b.Sink == diagram.SinkAuto && b.Picture != nil && strings.Contains(b.Picture.Note(), "sink")
			b.Sink = map[bool]diagram.SinkMode{true: diagram.SinkShown, false: diagram.SinkHidden}[hidden]
		}),
		shell.Bind("v", "draw the automaton to fit, at full size, or as a table", func() {
			b.View = (b.View + 1) % (diagram.ViewTable + 1)
			v.host.Notify([...]string{diagram.ViewAuto: "The automaton is drawn to fit.", diagram.ViewPan: "The automaton is drawn at full size; H J K L pan in its pane.", diagram.ViewTable: "The automaton is shown as a table."}[b.View])
		}),
	)
	return append(shell.Quiet(keys...), shell.DeckKeys(&b.Deck)...)
}

// prepare lays the screen out and asks for the picture that it will need.
func (v *viewer) prepare(width, height int, caption draw.Line) {
	v.place = arrange(width, height, caption)
	v.runTrial()
	b := v.board
	request := b.Request(v.place.board.W, v.place.board.H)
	if request.Key() == v.wanted {
		return
	}
	v.wanted = request.Key()
	if picture := v.pictures.Cached(request); picture != nil {
		v.layout.Cancel()
		b.Picture, b.Stale = picture, false
		return
	}
	b.Stale = true
	v.layout.Start(v.host, func(ctx context.Context) func() {
		picture := v.pictures.Layout(ctx, request)
		return func() { b.Picture, b.Stale = picture, false }
	})
}

// Point implements shell.Pointer.
func (v *viewer) Point(m tea.MouseEvent) {
	if bar := v.place.bar; bar.Contains(m.X, m.Y) && m.Button == tea.MouseButtonLeft {
		v.seek((m.X - bar.X) * (v.len() - 1) / max(bar.W-1, 1))
		return
	}
	if m.Y -= v.place.board.Y; v.len() > 0 && shell.PointAt(&v.board.Deck, m) {
		v.board.Click(m.X, m.Y)
	}
}

// Help implements shell.Guide.
func (v *viewer) Help() []draw.Line {
	return slices.Concat(glossary(v.board.Scene), []draw.Line{nil, draw.Text("The mouse selects rows and states, scrolls panes, and seeks on the progress line.", draw.Faint)})
}
