package export_test

import (
	"fmt"
	"testing"

	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/regular"
	"pupil/ui/export"
)

// BenchmarkExports renders each export of a classroom session, and of one with about ten times the steps.
func BenchmarkExports(b *testing.B) {
	grammarSample := func(size int) *sessions.Log {
		var lines []string
		for i := range size {
			lines = append(lines, fmt.Sprintf("ba(fa(the,n%d),fa(v%d,fa(the,n%d)))", i, i/2, i+1))
		}
		return categorial.New("", categorial.Setup{Lines: lines})
	}
	for _, session := range []struct {
		name string
		log  *sessions.Log
	}{
		{"table/usual", taught(b, "", randomDFA(6), "genmodel", regular.Both)},
		{"table/tenfold", taught(b, "", randomDFA(40), "genmodel", regular.Both)},
		{"merging/usual", taught(b, "", endsInABB(), "genmodel", regular.NoQueries)},
		{"merging/tenfold", taught(b, "", randomDFA(12), "genmodel", regular.NoQueries)},
		{"grammar/usual", grammarSample(3)},
		{"grammar/tenfold", grammarSample(30)},
	} {
		for i, offer := range sourceOf(session.log, 0).Offers {
			b.Run(fmt.Sprint(session.name, "/", offer.Part, offer.Extension), func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(len(must(sourceOf(session.log, 0).Offers[i].Render(b.Context())))), "bytes")
				}
			})
		}
	}
}

// BenchmarkLongestSession renders the page and the recording of as many steps as they may have.
func BenchmarkLongestSession(b *testing.B) {
	for _, run := range []struct {
		algorithm string
		states    int
		queries   regular.Queries
	}{
		{"genmodel", 260, regular.Both},
		{"tree", 260, regular.Both},
		{"rpni", 120, regular.NoQueries},
		{"edsm", 700, regular.NoQueries},
	} {
		log := taught(b, "", randomDFA(run.states), run.algorithm, run.queries)
		for _, extension := range []string{".html", ".cast"} {
			b.Run(run.algorithm+extension, func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(len(render(b, sourceOf(log, export.MostSteps).Offers, extension, 0))), "bytes")
				}
			})
		}
	}
}
