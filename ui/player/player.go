// Package player is the one screen on which sessions of every kind are run and
// replayed. It has the cursor, playing, undo, notes, saving and branching. A kind
// embeds a Player in its Face, and adds its board and its own keys.
package player

import (
	"context"
	"fmt"
	"strings"
	"time"

	"pupil/sessions"
	"pupil/sessions/run"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// A Face is the screen of one kind of session, whose events have type E.
type Face[E any] interface {
	shell.Screen
	shell.Typist
	// Show puts a step on the board, with its note.
	Show(step *run.Step[E], note string)
	// IsResult picks the steps that the progress line marks.
	IsResult(*run.Step[E]) bool
	// Arrange returns the keys that work now: its own, and those that it wants of the shared ones.
	Arrange(Keys) []shell.Key
}

// A Player moves a cursor over the steps of a session.
type Player[E any] struct {
	Host     *shell.Host
	Position run.Position[E] // in a replay, Steps is its whole history
	// Slow is set while work takes long enough to say so.
	Slow bool
	// Questions says what the room can be asked. It is nil for a kind that has nothing to ask.
	Questions narrate.Asker[E]

	face    Face[E]
	names   run.Landmarker[E]
	log     *sessions.Log // touched only by work, or while there is none
	cursor  int
	results []int // the steps that are one
	playback
	framing
	coaching
	room[E]

	live *live[E] // nil in a replay
	// The rest is of a replay.
	history run.History[E]
	loading shell.Job
}

// patience is how long keys wait for work before the screen says so.
const patience = 200 * time.Millisecond

// New returns a player with no steps, until it is told to Replay or to Run.
func New[E any](h *shell.Host, log *sessions.Log, face Face[E], notices ...string) *Player[E] {
	h.Notify(strings.Join(append(notices, log.Notices...), " "))
	h.Spare(log.Header.Setup)
	p := &Player[E]{Host: h, face: face, names: run.NamesOf[E](log), log: log, playback: playback{speed: usualSpeed}}
	p.Position.Title, p.Position.Notes = log.Title(), log.Notes()
	return p
}

// Replay shows the session as it happened, and never writes to it.
func (p *Player[E]) Replay(replay func(context.Context, *sessions.Log) (run.History[E], error)) {
	p.Host.After(patience, func() { p.Slow = p.loading.Running() })
	p.loading.Start(p.Host, func(ctx context.Context) func() {
		history, err := replay(ctx, p.log)
		return func() {
			p.Host.Warn(err)
			position := p.Position
			position.Steps, position.Waiting = history.Steps, history.Last.Open != nil
			p.history, p.Slow = history, false
			p.Adopt(position)
		}
	})
}

// IsLive reports whether the session goes on here, and is not replayed.
func (p *Player[E]) IsLive() bool { return p.live != nil }

// Log returns the session. It is not to be used while work is under way.
func (p *Player[E]) Log() *sessions.Log { return p.log }

// Adopt replaces the steps, which usually only adds to them.
func (p *Player[E]) Adopt(position run.Position[E]) {
	known, steps := len(p.Position.Steps), position.Steps
	if known > len(steps) || known > 0 && steps[known-1] != p.Position.Steps[known-1] {
		known, p.results = 0, nil
	}
	for i := known; i < len(steps); i++ {
		if p.face.IsResult(steps[i]) {
			p.results = append(p.results, i)
		}
	}
	p.Position = position
	p.Seek(p.cursor)
}

// Len counts the steps, the open question included.
func (p *Player[E]) Len() int {
	if p.Position.Open != nil {
		return len(p.Position.Steps) + 1
	}
	return len(p.Position.Steps)
}

// Cursor returns the index of the step on show.
func (p *Player[E]) Cursor() int { return p.cursor }

// Step returns the step on show.
func (p *Player[E]) Step() *run.Step[E] { return p.at(p.cursor) }

func (p *Player[E]) at(i int) *run.Step[E] {
	if i == len(p.Position.Steps) {
		return p.Position.Open
	}
	return p.Position.Steps[i]
}

// AtFront reports whether the latest step is on show.
func (p *Player[E]) AtFront() bool { return p.cursor == p.Len()-1 }

// Seek moves to a step, or to the nearest that there is.
func (p *Player[E]) Seek(i int) {
	if p.Len() == 0 {
		return
	}
	p.cursor = min(max(i, 0), p.Len()-1)
	if p.posed != p.Step() {
		p.posed = nil
	}
	if p.withholds() {
		p.face.Show(p.question().Step, "") // the note may give the answer away
	} else {
		p.face.Show(p.Step(), p.note(p.Step()))
	}
}

// SeekFront moves to the latest step.
func (p *Player[E]) SeekFront() { p.Seek(p.Len() - 1) }

func (p *Player[E]) note(step *run.Step[E]) string { return step.Note(p.Position.Notes, p.names) }

func (p *Player[E]) hasNote(step *run.Step[E]) bool { return p.note(step) != "" }

// Branch returns a new session in memory that goes on from the step on show of a replay.
func (p *Player[E]) Branch() *sessions.Log {
	if p.withholds() {
		return p.history.Branch(p.log, p.cursor-1) // so that the room gives the answer
	}
	return p.history.Branch(p.log, p.cursor)
}

// TakeOver leaves a replay for the screen that goes on with a branch of it.
func (p *Player[E]) TakeOver(branch *sessions.Log, open func(*sessions.Log) shell.Screen) {
	branch.KeepIn(p.Host.Store)
	p.Host.Replace(p.face, open(branch))
	p.Host.Notify("This is a new session; the original stays as it is.")
}

// Busy implements shell.Waiter.
func (p *Player[E]) Busy() bool {
	if p.live == nil {
		return p.loading.Running() && !p.Slow
	}
	return p.looking.Running() || p.live.busy && !(p.Slow && p.live.Browsable)
}

// Close implements shell.Closer.
func (p *Player[E]) Close() {
	p.Pause()
	p.loading.Wait()
	p.looking.Wait()
	if p.live != nil {
		p.closeSession()
	}
}

// where says which step is on show, or else what moves them.
func (p *Player[E]) where() string {
	step := fmt.Sprint("step ", p.cursor+1)
	switch {
	case p.live != nil && (p.Slow && !p.live.Browsable || p.live.advancing):
		return step + " thinking…"
	case p.playing:
		return fmt.Sprintf("%s ▶ %g/s", step, speeds[p.speed])
	case p.live != nil && p.AtFront() && (p.Position.Open != nil || !p.Position.Waiting):
		return step // more may follow
	}
	return fmt.Sprint(step, " of ", p.Len())
}
