package cli_test

import (
	"fmt"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/automata/format"
)

// mustRun runs pupil to its end and checks the exit code.
func (d desk) mustRun(code int, args ...string) {
	d.Helper()
	cmd := d.command(args...)
	if output, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != code {
		d.Fatalf("pupil %q: %v, want exit code %d\n%s", args, err, code, output)
	}
}

func (d desk) writeAutomaton(name string, dfa *automata.DFA) {
	d.Helper()
	data, err := format.WriteJSON(dfa)
	if err != nil {
		d.Fatal(err)
	}
	d.write(name, string(data))
}

// benchmarkOnTargets times a run for each number of states. It finds a random
// automaton as first.json, and as second.json with one state's label changed.
func benchmarkOnTargets(b *testing.B, sizes []int, run func(desk)) {
	for _, states := range sizes {
		b.Run(fmt.Sprint(states, "-states"), func(b *testing.B) {
			d, rng := newDesk(b), automatatest.Rand(1)
			target := automatatest.RandomDFA(rng, 1, 2)
			for target.Len() != states {
				target = automatatest.RandomDFA(rng, states+states/4, 2).Minimal()
			}
			d.writeAutomaton("first.json", target)
			target.Accepting[states-1] = !target.Accepting[states-1]
			d.writeAutomaton("second.json", target)
			for b.Loop() {
				run(d)
			}
		})
	}
}

// BenchmarkDiff times the whole process.
func BenchmarkDiff(b *testing.B) {
	benchmarkOnTargets(b, []int{10, 100, 10_000}, func(d desk) { d.mustRun(1, "diff", "first.json", "second.json") })
}
