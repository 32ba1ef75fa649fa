package player

import (
	"context"
	"strings"

	"pupil/sessions"
	"pupil/sessions/run"
	"pupil/ui/narrate"
)

// A Driver is a kind's timeline, with what a live screen needs to know of it.
type Driver[E any] struct {
	*run.Timeline[E]
	// Begin, if set, is called on the UI loop before each action.
	Begin func()
	// CatchUp runs on after an action, as far as the run goes by itself.
	CatchUp func()
	// Observe looks at the timeline after work, off the UI loop. What it returns runs on the loop.
	Observe func() (adopt func())
	// Farewell says, once the session is closed and saved, how to come back to it.
	Farewell func() string
	// Browsable lets keys work during slow work. Otherwise they wait, in order.
	Browsable bool
}

type live[E any] struct {
	Driver[E] // touched only by work, or while there is none
	cancel    context.CancelFunc

	busy      bool
	jobs      int
	running   <-chan struct{}
	advance   int // tells the present run of extend from earlier ones
	advancing bool

	saveError error // as of the last work
	path      string
}

// Run lets the session go on here, and closes it in the end. The timeline
// stands still until the first Act, and its context ends with the screen.
func (p *Player[E]) Run(start func(context.Context) Driver[E]) {
	ctx, cancel := context.WithCancel(p.Host.Context)
	p.live = &live[E]{Driver: start(ctx), cancel: cancel}
}

// Working reports whether the timeline is at work, so that no action can be taken.
func (p *Player[E]) Working() bool { return p.live != nil && p.live.busy }

// work runs a job on the timeline off the UI loop, shows where that leaves it,
// and passes on the job's error.
func (p *Player[E]) work(job func() error, then func(error)) {
	l := p.live
	l.busy = true
	l.jobs++
	l.running = p.Host.Go(func() func() {
		err := job()
		position, adopt := l.Position(), l.Observe()
		return func() {
			l.busy, p.Slow = false, false
			adopt()
			p.Adopt(position)
			p.checkSaving()
			then(err)
		}
	})
	p.watch(l.jobs)
}

// watch has the screen drawn anew for as long as a job is slow, since what it waits for may change.
func (p *Player[E]) watch(job int) {
	p.Host.After(patience, func() {
		if p.live.busy && p.live.jobs == job {
			p.Slow = true
			p.watch(job)
		}
	})
}

// Act does something of the person's, lets the run catch up with it, and shows the latest step.
func (p *Player[E]) Act(action func() error) {
	p.ActThen(action, func(err error) {
		p.Host.Warn(err)
		if err == nil {
			p.SeekFront()
		}
	})
}

// ActThen is Act for a caller that takes the action's error and moves the cursor itself.
func (p *Player[E]) ActThen(action func() error, then func(error)) {
	p.Pause()
	if p.live.Begin != nil {
		p.live.Begin()
	}
	p.work(func() error {
		err := action()
		p.live.CatchUp()
		return err
	}, then)
}

// Do is ActThen for an action that cannot fail.
func (p *Player[E]) Do(action, then func()) {
	p.ActThen(func() error {
		action()
		return nil
	}, func(error) { then() })
}

// CatchUp lets the run go as far as it does by itself, as a screen does on opening.
func (p *Player[E]) CatchUp(then func()) { p.Do(func() {}, then) }

// Apply is Do for a record of the person's.
func (p *Player[E]) Apply(r sessions.Record, then func()) { p.Do(func() { p.live.Apply(r) }, then) }

// extend lets an automatic run go further, a slice at a time, so that keys work
// in between. It reports whether there may be more steps.
func (p *Player[E]) extend(steps int, stop func(*run.Step[E]) bool) bool {
	l := p.live
	if l == nil || l.busy || !p.Position.Running() {
		return p.Working() && !l.Browsable
	}
	l.advance++
	advance, playing, before := l.advance, p.playing, p.Len()
	// A jump must not run far past its goal: the teacher's answers are logged.
	p.work(func() error {
		l.Advance(steps, stop)
		return nil
	}, func(error) {
		p.SeekFront()
		p.pose()
		if stop(p.Step()) || !p.Position.Running() {
			p.Pause()
			return
		}
		left := steps - (p.Len() - before)
		l.advancing = left > 0 && !playing && advance == l.advance
		if l.advancing {
			p.Host.After(0, func() {
				if advance == l.advance {
					p.extend(left, stop)
				}
			})
		}
	})
	return true
}

func (p *Player[E]) annotate() {
	p.Pause()
	step := p.Step()
	p.Host.Ask("Note on this step", p.note(step), func(text string) error {
		p.work(func() error {
			p.live.Annotate(step, strings.TrimSpace(text))
			return nil
		}, p.Host.Warn)
		return nil
	}, narrate.Say("It shows whenever this step does, also in replay and in handouts. No text removes it."))
}

func (p *Player[E]) closeSession() {
	p.live.cancel()
	<-p.live.running
	p.live.Close()
	if err := p.log.SaveError(); err != nil {
		p.Host.Farewell = "The latest answers were not saved: " + err.Error()
	} else if p.log.Path() != "" {
		p.Host.Farewell = p.live.Farewell()
	}
}
