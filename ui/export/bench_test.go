package export_test

import (
	"fmt"
	"testing"

	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/regular"
	"pupil/ui/export"
)

func grammarSample(size int) *sessions.Log {
	var lines []string
	for i := range size {
		lines = append(lines, fmt.Sprintf("ba(fa(the,n%d),fa(v%d,fa(the,n%d)))", i, i/2, i+1))
	}
	return categorial.New("", categorial.Setup{Lines: lines})
}

// BenchmarkExports renders each export of a classroom session, and of one with about ten times the steps.
func BenchmarkExports(b *testing.B) {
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
	for _, session := range []struct {
		name string
		log  *sessions.Log
	}{
		{"genmodel", taught(b, "", randomDFA(260), "genmodel", regular.Both)},
		{"tree", taught(b, "", randomDFA(260), "tree", regular.Both)},
		{"nlstar", taught(b, "", randomDFA(130), "nlstar", regular.Both)},
		{"rpni", taught(b, "", randomDFA(120), "rpni", regular.NoQueries)},
		{"edsm", taught(b, "", randomDFA(700), "edsm", regular.NoQueries)},
		{"grammar", grammarSample(190)},
	} {
		offers := func() export.Offers { return sourceOf(session.log, export.MostSteps).Offers }
		for _, extension := range []string{".html", ".cast"} {
			b.Run(session.name+extension, func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(len(render(b, offers(), extension, 0))), "bytes")
				}
			})
		}
	}
}
