package cli_test

import (
	"testing"

	"pupil/automata/automatatest"
)

// The sample goes through a file, which holds less than a Sample does: no
// alphabet beyond the letters that occur.
func TestBuiltSamplesMakeTheirLearnerExact(t *testing.T) {
	t.Parallel()
	d, files := newDesk(t), []string{"words.txt", "words.csv", "words.abbadingo"}
	for i, language := range automatatest.Classroom() {
		d.writeAutomaton("target.json", language.DFA)
		file := files[i/3%len(files)]
		learn := []string{"learn", "--sample", file, "-o", "learned.json"}
		kind := []string{"representative", "separative", "characteristic"}[i%3]
		if kind != "characteristic" {
			learn = append(learn, "--target", "target.json", "--queries", "membership")
		}
		d.mustRun(0, "sample", "target.json", "--kind", kind, "-o", file)
		d.mustRun(0, learn...)
		d.mustRun(0, "diff", "learned.json", "target.json")
	}
}

// BenchmarkSample times the whole process that builds a characteristic sample.
func BenchmarkSample(b *testing.B) {
	benchmarkOnTargets(b, []int{10, 100}, func(d desk) { d.mustRun(0, "sample", "first.json") })
}

// BenchmarkSampleCheck times two processes: one builds a sample, and one checks it.
func BenchmarkSampleCheck(b *testing.B) {
	benchmarkOnTargets(b, []int{10, 100}, func(d desk) {
		d.mustRun(0, "sample", "first.json", "-o", "words.txt")
		d.mustRun(0, "sample", "first.json", "--check", "words.txt", "--kind", "characteristic")
	})
}
