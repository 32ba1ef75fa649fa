package player

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"pupil/sessions"
	"pupil/sessions/run"
	"pupil/ui/export"
	"pupil/ui/exportmenu"
	"pupil/ui/shell"
)

// Keys are those that every kind of session has. Each is off where it does not apply.
type Keys struct {
	Step, Play, Seek             []shell.Key
	Undo, Redo, Note, Keep, Back shell.Key
}

// Keys implements shell.Screen.
func (p *Player[E]) Keys() []shell.Key {
	if p.live != nil && p.live.advancing && !p.Slow {
		return []shell.Key{shell.Bind("space esc", "pause", p.Pause)}
	}
	acts := p.live != nil && !p.live.busy
	always := func(*run.Step[E]) bool { return true }
	keys := p.face.Arrange(Keys{
		Step: shell.Explained(shell.Pair("left", "right", "←/→", "step", p.Jump(always)),
			"one step back or forward; no answer is changed"),
		Play: p.playKeys(),
		Seek: p.seekKeys(),
		Undo: shell.Bind("u", "undo", func() { p.Act(p.live.Undo) }).
			Explained("take back your last answer, as often as you like").If(acts && p.Position.CanUndo),
		Redo: shell.Bind("r", "redo", func() { p.Act(p.live.Redo) }).
			Explained("restore what was last taken back").If(acts && p.Position.CanRedo),
		Note: shell.Bind("m", "attach a note to this step, to show in replay", p.annotate).Quiet().If(acts),
		Keep: shell.Bind("w", "keep the session in another file", p.askPlace).Quiet().If(acts),
		Back: p.Host.Back(p.face),
	})
	// It stands with the jumps from question to question, where a wide line of keys has room for it.
	jumps := slices.IndexFunc(keys, func(k shell.Key) bool { return slices.Contains(k.Keys(), "[") })
	if jumps < 0 {
		jumps = len(keys)
	}
	keys = slices.Insert(keys, jumps, p.roomKey())
	if p.lesson && p.face.Field() == nil {
		return p.lessonKeys(keys)
	}
	return keys
}

// ReplayKey opens the replay of a live session over it.
func (p *Player[E]) ReplayKey(open func(*shell.Host, *sessions.Log) Screen) shell.Key {
	return shell.Bind("R", "replay the session, with what was undone", func() {
		p.Pause()
		p.Host.Open(open(p.Host, p.log.Copy()))
	}).If(p.IsLive())
}

// ExportKey leaves out what a live session has undone, so that the steps are numbered as on the screen.
func (p *Player[E]) ExportKey(exports export.Exports) shell.Key {
	return shell.Bind("e", "export", func() {
		p.Pause()
		log := p.log
		if p.IsLive() {
			log = log.WithoutUndone()
		}
		exportmenu.Offer(p.Host, log, p.cursor+1, exports)
	}).Explained("export this step or the whole session")
}

// travel moves up to limit steps, forwards or backwards, until stop says so. It
// reports whether the cursor could go further.
func (p *Player[E]) travel(by, limit int, stop func(*run.Step[E]) bool) bool {
	i, stopped := p.cursor, false
	for ; limit > 0 && !stopped && i+by >= 0 && i+by < p.Len(); limit-- {
		i += by
		stopped = stop(p.at(i))
	}
	advanced := i > p.cursor
	p.Seek(i)
	if advanced {
		p.pose()
	}
	if limit == 0 || stopped {
		return !stopped
	}
	return by > 0 && p.extend(limit, stop)
}

// Jump returns the action of a Pair of keys that move to the nearest step that stop picks.
func (p *Player[E]) Jump(stop func(*run.Step[E]) bool) func(by int) {
	return func(by int) {
		p.Pause()
		if by < 0 || !p.reveal() {
			p.travel(by, math.MaxInt, stop)
		}
	}
}

func never[E any](*run.Step[E]) bool { return false }

// seekKeys go to the ends, to a step by number, and to the notes. They are all left to the help page.
func (p *Player[E]) seekKeys() []shell.Key {
	noted := len(p.Position.Notes) > 0
	toEnd := func(by int) {
		p.reveal()
		p.Jump(never)(by)
	}
	return shell.Quiet(append(shell.Pair("home", "end", "home/end", "to the first or last step", toEnd),
		shell.Bind("g", "to a step by number", p.askStep),
		shell.Bind("enter", "to the next note", func() { p.Jump(p.halts())(1) }).If(noted),
		shell.Bind("backspace", "to the previous note", func() { p.Jump(p.hasNote)(-1) }).If(noted))...)
}

func (p *Player[E]) askStep() {
	p.Pause()
	p.Host.Ask("Go to step", "", func(text string) error {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		more := p.live != nil && p.Position.Running()
		switch {
		case err != nil || n < 1:
			return errors.New("give the number of a step; the first is 1")
		case n > p.Len() && !more:
			return fmt.Errorf("give a number from 1 to %d", p.Len())
		}
		p.Seek(n - 1)
		p.travel(1, n-1-p.cursor, never)
		return nil
	})
}

// speeds are the steps a second that playing offers.
var speeds = [...]float64{0.5, 1, 2, 4, 10, 30, 200, 2000}

const usualSpeed = 2

type playback struct {
	speed   int // index into speeds
	playing bool
	timer   int // tells the present timer from earlier ones
}

// Pause stops whatever moves the screen by itself.
func (p *Player[E]) Pause() {
	p.playing = false
	if p.live != nil {
		p.live.advance++
		p.live.advancing = false
	}
}

// Play moves through the steps, the first at once. It stops at a note, to leave time to read it,
// and at a question for the room.
func (p *Player[E]) Play() {
	p.playing = true
	p.timer++
	p.tick(p.timer)
}

func (p *Player[E]) tick(timer int) {
	if !p.playing || timer != p.timer {
		return
	}
	// Past the frame rate, a tick takes several steps.
	const frames = 30
	speed := speeds[p.speed]
	steps := max(int(speed/frames), 1)
	if p.reveal() {
		p.playing = !p.hasNote(p.Step())
	} else {
		p.playing = p.travel(1, steps, p.halts())
	}
	if p.playing {
		p.Host.After(time.Duration(float64(steps)/speed*float64(time.Second)), func() { p.tick(timer) })
	}
}

func (p *Player[E]) playKeys() []shell.Key {
	speed := shell.Explained(shell.Pair("-", "+ =", "-/+", "speed", func(by int) {
		p.speed = min(max(p.speed+by, 0), len(speeds)-1)
		if !p.playing {
			p.Host.Notify(fmt.Sprintf("Speed: %g steps a second. Space plays.", speeds[p.speed]))
		}
	}), "play slower or faster")
	if p.playing {
		return append([]shell.Key{shell.Bind("space", "pause", p.Pause)}, speed...)
	}
	play := shell.Bind("space", "play", p.Play).Explained("play the steps, or pause")
	return append([]shell.Key{play}, shell.Quiet(speed...)...)
}
