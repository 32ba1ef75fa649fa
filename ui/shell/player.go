package shell

import (
	"fmt"
	"time"
)

// speeds are the steps a second that a Player offers.
var speeds = [...]float64{0.5, 1, 2, 4, 10, 30, 200, 2000}

// A Player moves a screen through its steps by itself.
type Player struct {
	host    *Host
	forward func(steps int) (more bool)
	speed   int // index into speeds
	playing bool
	run     int // tells the present timer from earlier ones
}

// NewPlayer returns a paused player. Forward moves the screen on, and reports
// whether playing should go on.
func NewPlayer(h *Host, forward func(steps int) (more bool)) *Player {
	return &Player{host: h, forward: forward, speed: 2}
}

// Playing reports whether the player is running.
func (p *Player) Playing() bool { return p.playing }

// Pause stops the player.
func (p *Player) Pause() { p.playing = false }

// Play starts the player with a step at once.
func (p *Player) Play() {
	p.playing = true
	p.run++
	p.tick(p.run)
}

func (p *Player) tick(run int) {
	if !p.playing || run != p.run {
		return
	}
	// Past the frame rate, a tick takes several steps.
	const frames = 30
	speed := speeds[p.speed]
	steps := max(int(speed/frames), 1)
	if p.playing = p.forward(steps); p.playing {
		p.host.After(time.Duration(float64(steps)/speed*float64(time.Second)), func() { p.tick(run) })
	}
}

// Keys returns the keys that play, pause and set the speed.
func (p *Player) Keys() []Key {
	speed := Explained(Pair("-", "+ =", "-/+", "speed", func(by int) {
		p.speed = min(max(p.speed+by, 0), len(speeds)-1)
		if !p.playing {
			p.host.Notify(fmt.Sprintf("Speed: %g steps a second. Space plays.", speeds[p.speed]))
		}
	}), "play slower or faster")
	if p.playing {
		return append([]Key{Bind("space", "pause", p.Pause)}, speed...)
	}
	return append([]Key{Bind("space", "play", p.Play).Explained("play the steps, or pause")}, Quiet(speed...)...)
}
