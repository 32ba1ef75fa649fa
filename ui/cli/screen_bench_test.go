package cli_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"pupil/automata/automatatest"
	"pupil/ui/termtest"
)

// These benchmarks time the real program on a terminal, from the key to the
// changed screen. That includes the wait for the next frame.

func BenchmarkFirstFrame(b *testing.B) {
	for name, args := range map[string][]string{"home": nil, "learn": {"learn", "--alphabet", "ab"}, "grammar": {"grammar"}} {
		b.Run(name, func(b *testing.B) {
			for d := newDesk(b); b.Loop(); {
				u := d.open(80, 24, args...)
				u.see("pupil", "q quit")
				b.StopTimer()
				u.Close()
				b.StartTimer()
			}
		})
	}
}

// writeTarget writes a random target and returns its file's name.
func (d desk) writeTarget(states, letters int) string {
	data, _ := json.Marshal(automatatest.RandomDFA(automatatest.Rand(uint64(states)), states, letters).Minimal())
	name := fmt.Sprintf("n%d-k%d.json", states, letters)
	d.write(name, string(data))
	return name
}

var stepCounter = regexp.MustCompile(`step \d+`)

// timeKeys presses the keys in turn, each of which must change the step.
func (u user) timeKeys(b *testing.B, keys ...string) {
	var worst time.Duration
	for i := 0; b.Loop(); i++ {
		before, start := stepCounter.FindString(u.Screen()), time.Now()
		u.press(keys[i%len(keys)])
		if _, err := u.Until(func(screen string) bool { return stepCounter.FindString(screen) != before }); err != nil {
			b.Fatal(err)
		}
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

func BenchmarkKeyToFrame(b *testing.B) {
	b.Run("answer-undo", func(b *testing.B) {
		u := newDesk(b).open(80, 24, "learn", "--alphabet", "ab")
		u.see("Is  ε  in")
		u.timeKeys(b, "y", "u")
	})
	// A table has a row for each state and letter.
	for _, states := range []int{5, 620, 6200} {
		d := newDesk(b)
		if err := d.command("learn", "--target", d.writeTarget(states, 2), "--session", "s.jsonl").Run(); err != nil {
			b.Fatal(err)
		}
		for name, keys := range map[string][]string{
			"step": append(strings.Split(strings.Repeat(termtest.Left+" ", 20), " ")[:20], strings.Split(strings.Repeat(termtest.Right+" ", 20), " ")[:20]...),
			"seek": {"{", "{", termtest.Home, termtest.End},
		} {
			b.Run(fmt.Sprintf("%s/%d-states", name, states), func(b *testing.B) {
				u := desk{b, d.dir}.open(120, 40, "replay", "s.jsonl")
				u.see("step 1 ")
				u.press(termtest.End, "Verdict")
				u.timeKeys(b, keys...)
			})
		}
	}
}

// BenchmarkIdle reports the share of a core that an open question costs.
func BenchmarkIdle(b *testing.B) {
	cost := func(idle time.Duration) time.Duration {
		u := newDesk(b).open(80, 24, "learn", "--alphabet", "ab")
		u.see("Is  ε  in")
		time.Sleep(idle)
		u.quit()
		return u.Cmd.ProcessState.UserTime() + u.Cmd.ProcessState.SystemTime()
	}
	const idle = 5 * time.Second
	for b.Loop() {
		b.ReportMetric(100*(cost(idle)-cost(0)).Seconds()/idle.Seconds(), "%-of-a-core")
	}
}
